"""The lift's views. Those that start-up does not need are imported when first used."""

from liftgui.puzzles.search.method import SearchMethod
from liftgui.puzzles.solution import Solution
from liftgui.rendering.lift.building import BuildingLayout
from liftgui.rendering.renderer import Renderer
from liftgui.rendering.views import usual_views
lazy from liftgui.puzzles.lift.search_timeline import LiftSearchTimeline
lazy from liftgui.puzzles.lift.solution import LiftSolution
lazy from liftgui.rendering.search.renderer import SearchRenderer


def search_picture(ride: Solution, method: SearchMethod, given: str | None) -> Renderer:
    assert isinstance(ride, LiftSolution)
    return SearchRenderer(LiftSearchTimeline(ride, method, given), BuildingLayout)


LIFT_VIEWS = usual_views(BuildingLayout, search_picture)

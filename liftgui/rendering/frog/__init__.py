"""The frog's views. Those that start-up does not need are imported when first used."""

from liftgui.core.message import Message
from liftgui.puzzles.search.method import BREADTH_FIRST, SearchMethod
from liftgui.puzzles.solution import Solution
from liftgui.rendering.frog.river import RiverLayout
from liftgui.rendering.renderer import Renderer
from liftgui.rendering.views import View, usual_views
lazy from liftgui.puzzles.frog.arithmetic import FormulaTimeline
lazy from liftgui.puzzles.frog.grid import WIDEST_GRID, GridTimeline
lazy from liftgui.puzzles.frog.search_timeline import FrogSearchTimeline
lazy from liftgui.puzzles.frog.solution import FrogSolution
lazy from liftgui.rendering.frog.arithmetic import FormulaRenderer
lazy from liftgui.rendering.frog.grid import GridRenderer
lazy from liftgui.rendering.frog.river_map import RiverMapRenderer
lazy from liftgui.rendering.search.renderer import SearchRenderer


def search_picture(crossing: Solution, method: SearchMethod, given: str | None) -> Renderer:
    assert isinstance(crossing, FrogSolution)
    if method is not BREADTH_FIRST:
        return SearchRenderer(FrogSearchTimeline(crossing, method, given), RiverLayout)
    if crossing.rocks <= WIDEST_GRID:
        return GridRenderer(GridTimeline(crossing), RiverLayout)
    return FormulaRenderer(FormulaTimeline(crossing), RiverLayout)


def map_picture(crossing: Solution) -> Renderer:
    return RiverMapRenderer(crossing)


FROG_VIEWS = usual_views(RiverLayout, search_picture) | {
    "map": View.plain(Message("Map"), map_picture)
}

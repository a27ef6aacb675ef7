"""The ways of looking at a solution that every puzzle has."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.puzzles.game import Game
from liftgui.puzzles.search.method import BREADTH_FIRST, SearchMethod
from liftgui.puzzles.solution import Solution
from liftgui.rendering.renderer import Renderer
from liftgui.rendering.routes import GameRenderer, route_picture
from liftgui.rendering.world_layout import WorldLayout

ROUTE, SEARCH, TRY = "route", "search", "try"

type SearchMaker = Callable[[Solution, SearchMethod, str | None], Renderer]


class View(NamedTuple):
    """A way of looking at a solution: its title, and how its picture is made."""

    title: Message
    make: SearchMaker

    @staticmethod
    def plain(title: Message, make: Callable[[Solution], Renderer]) -> View:
        """Make a view whose picture does not depend on the method."""
        return View(title, lambda solution, _method, _given: make(solution))

    def picture(
        self, solution: Solution, method: SearchMethod = BREADTH_FIRST, given: str | None = None
    ) -> Renderer:
        """Make the picture. `given`, a program's answer, picks the method's variant to show."""
        return self.make(solution, method, given)


def usual_views(stage_type: type[WorldLayout], search: SearchMaker) -> dict[str, View]:
    def game(solution: Solution) -> Renderer:
        return GameRenderer(Game(solution), stage_type)

    return {
        ROUTE: View.plain(Message("Route"), partial(route_picture, stage_type)),
        SEARCH: View(Message("Search"), search),
        TRY: View.plain(Message("Try it"), game),
    }

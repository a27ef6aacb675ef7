"""The frog's wrong searches as stories. The right one is told by the grid and the arithmetic."""

from liftgui.core.message import Message
from liftgui.puzzles.frog.methods import RIGHT
from liftgui.puzzles.frog.solution import FrogSolution
from liftgui.puzzles.frog.sums import length
from liftgui.puzzles.search.method import BREADTH_FIRST, SearchMethod
from liftgui.puzzles.search.timeline import SearchResult, SearchTimeline
from liftgui.puzzles.timeline import Question


class FrogSearchTimeline(SearchTimeline):
    """A wrong search of the river, told in rocks and jumps."""

    depth_title = Message("jump")

    def __init__(self, crossing: FrogSolution, method: SearchMethod, given: str | None) -> None:
        right = SearchResult(BREADTH_FIRST, RIGHT, RIGHT.search(crossing.case))
        super().__init__(crossing, SearchResult.by(method, crossing.case, given), right)

    def name(self, place: int) -> Message:
        return Message("rock {rock}", rock=place) if place else Message("the left bank")

    def at_depth(self, depth: int) -> Message:
        return Message("at jump {number}", number=depth)

    def describe_stride(self, place: int, depth: int) -> Message:
        jump = depth + 1
        return Message("Next is jump {number}, of {metres} m.", number=jump, metres=length(jump))

    def _ask_what_joins(self, number: int) -> Question:
        """Give the jump's length too: unlike a floor's K, it is not written on the stage."""
        question, taken = super()._ask_what_joins(number), self.event(number)
        stride = self.describe_stride(taken.target, self.tree.depths[taken.node])
        return question._replace(prompt=stride.then(question.prompt))

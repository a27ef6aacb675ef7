"""Every short river at once: the fewest jumps for each N and M."""

from collections.abc import Sequence
from functools import cache

from liftgui.core.message import Message
from liftgui.puzzles.frog.sums import shortest_route
from liftgui.puzzles.solution import UNREACHABLE, Solution
from liftgui.puzzles.timeline import Timeline, TimelineStep

LONGEST_MAPPED = 60


@cache
def fewest_jumps() -> dict[tuple[int, int], int]:
    rivers = range(1, LONGEST_MAPPED + 1)
    return {(n, m): shortest_route(n, m)[0] for n in rivers for m in range(1, n + 1)}


class RiverMapTimeline(Timeline):
    """A story with no steps, which holds the answers that the map shows."""

    def __init__(self, solution: Solution) -> None:
        super().__init__(solution, steps=0)
        self.jumps = fewest_jumps()
        # From this N on, every rock can be reached.
        self.threshold = 1 + max(n for (n, _), jumps in self.jumps.items() if jumps == UNREACHABLE)

    def step(self, number: int) -> TimelineStep:
        rocks, gift = self.solution.case.header
        caption = Message(
            "N = {rocks}, M = {gift}: {answer}. From N = {n} on, the frog can reach every rock. "
            "Click a square to load its case.",
            rocks=rocks,
            gift=gift,
            answer=self.solution.answer(),
            n=self.threshold,
        )
        return TimelineStep(Message("Map"), caption)

    def focus(self, number: int) -> Sequence[int]:
        return (self.solution.goal,)

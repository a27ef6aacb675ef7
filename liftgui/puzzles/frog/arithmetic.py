"""The frog's sums as a story, for rivers too long for a grid."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from liftgui.core.message import Message, listed
from liftgui.puzzles.frog.solution import FrogSolution
from liftgui.puzzles.frog.sums import least_root, length
from liftgui.puzzles.timeline import Timeline, TimelineStep

PROSE = (
    Message("k jumps forward end on k²"),
    Message("for k in 1, 2, 3, …:"),
    Message("    if k² < M: too short"),
    Message("    if k² − M is odd: wrong parity"),
    Message("    S ← (k² − M) / 2"),
    Message("    turn back jumps that sum to S"),
    Message("    if all stay on the rocks: yes"),
)


class FormulaLine(NamedTuple):
    """One line of the calculation, and the step that explains it."""

    step: TimelineStep
    working: Message  # the sum, as it would stand on a blackboard
    holds: bool | None  # whether this k works, or None if that is not yet known
    rock: int  # where the frog ends, with the jumps chosen so far


class FormulaTimeline(Timeline):
    """A story that tries each number of jumps, k, until one of them works."""

    title = Message("Sums")

    def __init__(self, crossing: FrogSolution) -> None:
        self.crossing = crossing
        self.gift = crossing.goal
        self.deductions = list(self._deduce())
        super().__init__(crossing, len(self.deductions) - 1)

    def code(self, language: str) -> dict[int, Message]:
        return dict(enumerate(PROSE))

    def step(self, number: int) -> TimelineStep:
        return self.deductions[number].step

    def focus(self, number: int) -> Sequence[int]:
        return self.deductions[max(number - 1, 0)].rock, self.deductions[number].rock, self.gift

    def _deduce(self) -> Iterator[FormulaLine]:
        caption = Message(
            "The river is too long for a grid, but needs none: "
            "k jumps, all forward, end on rock k²."
        )
        working = Message("1 + 3 + 5 + … + (2k − 1) = k²")
        yield FormulaLine(TimelineStep(Message("Start"), caption, [0]), working, None, 0)
        least = least_root(self.gift)
        if least > 1:
            yield self._too_short(least - 1)
        for k in range(least, self.crossing.moves + 1):
            yield self._wrong_parity(k) if (k - self.gift) % 2 else self._backward_sum(k)
        yield from self._turns()

    def _too_short(self, k: int) -> FormulaLine:
        values = {"k": k, "square": k * k, "gift": self.gift}
        caption = Message(
            "With k = {k} or less the frog gets no further than rock {square}: short of the gift.",
            **values,
        )
        step = TimelineStep(Message("k ≤ {k}: too short", k=k), caption, [2])
        return FormulaLine(step, Message("{k}² = {square} < {gift}", **values), False, k * k)

    def _wrong_parity(self, k: int) -> FormulaLine:
        values = {"k": k, "gift": self.gift, "over": k * k - self.gift}
        caption = Message(
            "k = {k} overshoots by {over} m, which is odd. Turning a jump back takes off twice "
            "its length, which is even.",
            **values,
        )
        step = TimelineStep(Message("k = {k}: wrong parity", k=k), caption, [3])
        return FormulaLine(step, Message("{k}² − {gift} = {over}", **values), False, k * k)

    def _backward_sum(self, k: int) -> FormulaLine:
        owed, works = (k * k - self.gift) // 2, k == self.crossing.moves
        values = {"k": k, "gift": self.gift, "backward_sum": owed}
        if works:
            label = Message("k = {k}: turn back {backward_sum} m", **values)
            caption = Message(
                "With k = {k}, the backward jumps must add up to {backward_sum} m.", **values
            )
        else:
            label = Message("k = {k}: no legal jumps add up", k=k)
            caption = Message(
                "With k = {k}, the backward jumps must add up to {backward_sum} m. No set "
                "of different "
                "jumps does so and keeps the frog off the banks.",
                **values,
            )
        working = Message("({k}² − {gift}) / 2 = {backward_sum}", **values)
        step = TimelineStep(label, caption, [4 if works else 5])
        return FormulaLine(step, working, None if works else False, k * k)

    def _turns(self) -> Iterator[FormulaLine]:
        crossing, rock = self.crossing, self.crossing.moves**2
        for jump in crossing.backward_moves:
            metres = length(jump)
            caption = crossing.describe_move(jump, crossing.place(jump - 1), crossing.place(jump))
            step = TimelineStep(Message("Jump {number} goes back", number=jump), caption, [5])
            working = Message(
                "{rock} − 2 × {metres} = {end}", rock=rock, metres=metres, end=rock - 2 * metres
            )
            rock -= 2 * metres
            yield FormulaLine(step, working, None, rock)
        total = crossing.count(crossing.moves)
        caption = Message("Every smaller k fails, so it takes no fewer than {jumps}.", jumps=total)
        working = Message(
            "backward: {jumps}", jumps=listed(crossing.backward_moves) or Message("none")
        )
        yield FormulaLine(TimelineStep(total, caption, [6]), working, True, rock)

"""The frog's layers as a story: a grid of states, filled a jump at a time."""

from collections.abc import Sequence

from liftgui.core.message import Message, listed
from liftgui.puzzles.frog.methods import RIGHT
from liftgui.puzzles.frog.solution import FrogSolution
from liftgui.puzzles.frog.sums import length
from liftgui.puzzles.search.log import EventKind
from liftgui.puzzles.search.method import BREADTH_FIRST
from liftgui.puzzles.solution import DIRECTIONS
from liftgui.puzzles.timeline import Question, Timeline, TimelineStep

WIDEST_GRID = 100


class GridTimeline(Timeline):
    """The frog's breadth-first search as a story, with a step for each layer."""

    title = BREADTH_FIRST.title
    waiting_title = Message("Layer")
    predictable = True
    has_program = True

    def __init__(self, crossing: FrogSolution) -> None:
        self.crossing = crossing
        self.layers = crossing.layers
        self._first_visits: dict[int, int] = {}
        for jump, layer in enumerate(self.layers):
            for rock in layer:
                self._first_visits.setdefault(rock, jump)
        super().__init__(crossing, len(self.layers))  # The last step gives the verdict.
        # A "no" ends on a jump that has nowhere to land.
        self.jumps = crossing.moves if crossing.reachable else self.steps

    def code(self, language: str) -> dict[int, Message]:
        return RIGHT.written_in(language)

    def rocks_after(self, number: int) -> Sequence[int]:
        """The rocks on which the frog can stand once this step is over."""
        if number == self.steps:
            return self.layers[-1] if self.crossing.reachable else ()
        return self.layers[number]

    def focus(self, number: int) -> Sequence[int]:
        return 0, self.crossing.rocks + 1

    def earlier_visit(self, rock: int, jump: int) -> int | None:
        """The first jump before this one that can land on the same rock."""
        first = self._first_visits[rock]
        return first if first < jump else None

    def dead_end(self, rock: int, jump: int) -> bool:
        metres = length(jump + 1)
        stuck = rock - metres < 1 and rock + metres > self.crossing.rocks
        return stuck and rock != self.crossing.goal

    def states_before_gift(self) -> list[tuple[int, int]]:
        """The states, reached or not, from which the next jump would land on the gift."""
        gift = self.crossing.goal
        return [
            (rock, jump)
            for jump in range(1, len(self.layers))
            for direction in DIRECTIONS
            if 1 <= (rock := gift + direction * length(jump + 1)) <= self.crossing.rocks
            and (rock - jump) % 2 == 0  # A rock has the same parity as its jump.
        ]

    def step(self, number: int) -> TimelineStep:
        crossing = self.crossing
        if number == 0:
            return TimelineStep(Message("Start"), crossing.opening(), RIGHT.lines(EventKind.START))
        if number < self.steps:
            rocks = listed(self.layers[number], 5)
            label = Message("Jump {number}: {rocks}", number=number, rocks=rocks)
            # One step empties the queue of a layer, and leaves the next layer in it.
            return TimelineStep(
                label,
                self._describe_layer(number),
                RIGHT.lines(EventKind.TAKE, EventKind.DROP, EventKind.KEEP),
            )
        if crossing.reachable:
            return TimelineStep(
                Message("The route"), self._describe_route(), RIGHT.lines(EventKind.ARRIVE)
            )
        verdict = Message(
            "Jump {number} has nowhere to land. The frog reached no state from which a jump lands "
            "on rock {gift}; any such state is drawn hollow.",
            number=number,
            gift=crossing.goal,
        )
        return TimelineStep(Message("The layer is empty"), verdict, RIGHT.lines(EventKind.END))

    def _describe_layer(self, jump: int) -> Message:
        caption = self.crossing.describe_layer(jump)
        if again := [rock for rock in self.layers[jump] if self.earlier_visit(rock, jump)]:
            note = Message(
                "Seen before, but new states, as the next jump differs: {rocks}.",
                rocks=listed(again),
            )
            return caption.then(note)
        return caption

    def _describe_route(self) -> Message:
        crossing = self.crossing
        found = Message("The gift is first reached at jump {number}.", number=crossing.moves)
        for jump in range(1, crossing.moves):
            if earlier := self.earlier_visit(crossing.place(jump), jump):
                note = Message(
                    "The route leaves rock {rock} by {later} m. A search that crossed it off "
                    "at jump {earlier} would only ever leave it by {sooner} m.",
                    rock=crossing.place(jump),
                    later=length(jump + 1),
                    earlier=earlier,
                    sooner=length(earlier + 1),
                )
                return found.then(note)
        return found

    def question(self, number: int) -> Question | None:
        jump = number + 1
        if number == 0 or jump > self.jumps:
            return None
        landings = self.rocks_after(jump)
        reason = Message(
            "From {rocks}, go {metres} m either way, and keep what lies from 1 to {n}.",
            metres=length(jump),
            rocks=listed(self.layers[number]),
            n=self.crossing.rocks,
        )
        prompt = Message(
            "Jump {number} is {metres} m long. On which rocks can it land?",
            number=jump,
            metres=length(jump),
        )
        return Question(prompt, landings, reason)

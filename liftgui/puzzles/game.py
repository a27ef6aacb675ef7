"""The learner's own attempt at a case, with hints."""

from bisect import bisect_left
from typing import NamedTuple

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.puzzles.solution import DIRECTIONS, UNREACHABLE, Solution
from liftgui.puzzles.timeline import MoveTimeline, TimelineStep

LARGEST_HINTED = 10**6  # The search behind a hint needs N bits for each layer.


class Hint(NamedTuple):
    """Advice to the learner, and the direction of a best move if there is one."""

    advice: Message
    direction: int | None = None


class Game(MoveTimeline):
    """The learner's moves so far. A game never changes: a move returns a new one."""

    def __init__(self, solution: Solution, places: tuple[int, ...] = ()) -> None:
        self.places = places or (solution.start,)
        super().__init__(solution, len(self.places) - 1)

    @property
    def won(self) -> bool:
        return self.places[-1] == self.solution.goal

    def place(self, made: int) -> int:
        return self.places[made]

    def target(self, direction: int) -> int:
        here = self.places[-1]
        return here + direction * self.solution.stride(here, self.steps)

    def objection(self, direction: int) -> Message | None:
        """Why a move in this direction is not allowed, or None if it is."""
        if self.won:
            return Message("The goal is reached. Undo or restart to play on.")
        return self.solution.objection(self.places[-1], self.steps, direction)

    def options(self) -> dict[int, int]:
        """The target of each legal move, by direction."""
        return {way: self.target(way) for way in DIRECTIONS if not self.objection(way)}

    def moved(self, direction: int) -> Game:
        if objection := self.objection(direction):
            raise UserError(objection)
        return Game(self.solution, (*self.places, self.target(direction)))

    def rewound(self, made: int) -> Game:
        """The game as it stood after `made` moves."""
        return Game(self.solution, self.places[: max(made, 0) + 1])

    def demonstrated(self) -> Game | None:
        """The game one move further along a shortest route, or None if it is over.

        A game that has strayed first goes back to the route. With no route, any new place will do.
        """
        solution = self.solution
        if self.won:
            return None
        if not solution.reachable:
            ways = (way for way, target in self.options().items() if target not in self.places)
            return next(map(self.moved, ways), None)
        for made, place in enumerate(self.places):
            if place != solution.place(made):
                return self.rewound(made - 1)
        return Game(solution, (*self.places, solution.place(self.steps + 1)))

    def step(self, number: int) -> TimelineStep:
        label, caption, _ = super().step(number)
        if number == self.steps:
            caption = caption.then(self._status())
        return TimelineStep(label, caption)

    def focus(self, number: int) -> tuple[int, int]:
        places = list(super().focus(number))
        if number == self.steps:
            places += self.options().values()
        return min(places), max(places)

    def _status(self) -> Message:
        count, fewest = self.solution.count, self.solution.moves
        if not self.won:
            return Message("Your move.") if self.options() else Message("No move is left.")
        if self.steps == fewest:
            return Message("You made it in {actual}: none can do better!", actual=count(fewest))
        return Message(
            "You made it in {actual}, but it can be done in {min_moves}.",
            actual=count(self.steps),
            min_moves=count(fewest),
        )

    def hint(self) -> Hint:
        solution = self.solution
        if self.won:
            return Hint(self._status())
        if not solution.reachable:
            return Hint(solution.why_not())
        if solution.case.size > LARGEST_HINTED:
            return Hint(Message("Hints are given for N up to {maximum}.", maximum=LARGEST_HINTED))
        ways = [
            (left, direction)
            for direction, target in self.options().items()
            if (left := solution.fewest_from(target, self.steps + 1)) != UNREACHABLE
        ]
        if not ways:
            return Hint(self._undo_advice())
        left, direction = min(ways)
        advice = Message(
            "Best now: {heading}, to {target}. The goal is {distance} away.",
            heading=solution.direction_name(direction),
            target=self.target(direction),
            distance=solution.count(left + 1),
        )
        return Hint(advice, direction)

    def _undo_advice(self) -> Message:
        """Tell the learner how many moves to undo to bring the goal back within reach."""

        def lost(made: int) -> bool:
            return self.solution.fewest_from(self.places[made], made) == UNREACHABLE

        fatal_move = bisect_left(range(self.steps), True, key=lost)
        return Message(
            "The goal is out of reach from here. Undo {moves}.",
            moves=self.solution.count(self.steps - fatal_move + 1),
        )

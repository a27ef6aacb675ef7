"""Stories: what the player steps through. Step 0 is the scene before anything has happened."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from liftgui.core.message import Message, listed
from liftgui.puzzles.solution import Solution

MOST_SAMPLED = 2000  # The extent of a long route is estimated from this many of its moves.
LONGEST_LIST = 18  # the most characters that a list of places may take in a step's label
LONGEST_LABELLED = 10**7  # Two places this large do not fit in a step's label.


def sampled(first: int, last: int, most: int) -> list[int]:
    """About `most` evenly spaced steps from first to last, including both."""
    return [*range(first, last, (last - first) // most + 1), last]


def outline(place: Callable[[int], str], moves: int, most: int, parting: int = 0) -> str:
    """A route's places in order, or at most so many: its ends, and those from `parting` on."""
    made = range(moves + 1)
    if len(made) <= most:
        stretches = [made]
    elif parting < most // 2 - 1 or parting > moves - most // 2:
        stretches = [made[: most // 2], made[-(most // 2) :]]
    else:
        stretches = [made[:1], made[max(parting, 1) : moves][: most - 2], made[-1:]]
    text = place(0)
    for before, after in pairwise(chain(*stretches)):
        text += f" → {place(after)}" if after == before + 1 else f" → … → {place(after)}"
    return text


class TimelineStep(NamedTuple):
    """What the window says about one step of a story."""

    label: Message  # a few words, for the step list
    caption: Message
    lines: Sequence[int] = ()  # the numbers of the lines of the story's code that this step runs


class Question(NamedTuple):
    """A question that asks the learner to predict the next places, with its answer."""

    prompt: Message
    answer: Sequence[int]  # The places are in the order in which the search comes to them.
    reason: Message


class Timeline(ABC):
    """A numbered series of steps, each with a caption and places to keep in sight."""

    title: Message | None = None  # the name of the method that it plays
    has_program = False  # whether its code is a program, which comes in several languages
    wrong_lines: Sequence[int] = ()  # the lines of the code that differ from the right search's
    predictable = False  # whether it has questions to ask
    right_by_luck = False  # whether it plays a wrong method that happens to be right here

    def __init__(self, solution: Solution, steps: int, landmarks: Sequence[int] = ()) -> None:
        self.solution = solution
        self.steps = steps
        self.landmarks = landmarks  # the steps to slow down for

    @abstractmethod
    def step(self, number: int) -> TimelineStep: ...

    @abstractmethod
    def focus(self, number: int) -> Sequence[int]:
        """The places that must be in sight during a step."""

    def code(self, language: str) -> dict[int, Message]:
        """The lines of code to show, by their numbers."""
        return {}

    def final_focus(self) -> Sequence[int]:
        """The places that must be in sight once the story is over."""
        return self.focus(self.steps)

    def question(self, number: int) -> Question | None:
        """What a learner can be asked to predict, once this step is over."""
        return None


class MoveTimeline(Timeline):
    """A story in which each step is one move of the traveller."""

    @abstractmethod
    def place(self, made: int) -> int: ...

    def step(self, number: int) -> TimelineStep:
        if number == 0:
            return TimelineStep(Message("Start"), self.solution.opening())
        origin, target = self.place(number - 1), self.place(number)
        label = Message(
            "{origin} → {target}", origin=origin if origin < LONGEST_LABELLED else "", target=target
        )
        return TimelineStep(label, self.solution.describe_move(number, origin, target))

    def focus(self, number: int) -> tuple[int, int]:
        return self.place(max(number - 1, 0)), self.place(number)


class RouteTimeline(MoveTimeline):
    """A shortest route to the goal."""

    def __init__(self, solution: Solution) -> None:
        super().__init__(solution, solution.moves, solution.backward_moves)

    def place(self, made: int) -> int:
        return self.solution.place(made)

    def step(self, number: int) -> TimelineStep:
        step = super().step(number)
        if 1 < number == self.steps:
            total = Message("That makes {summary}", summary=self.summary())
            return step._replace(caption=step.caption.then(total))
        return step

    def final_focus(self) -> Sequence[int]:
        turns = [made for turn in self.solution.backward_moves for made in (turn - 1, turn)]
        return [self.place(made) for made in (*sampled(0, self.steps, MOST_SAMPLED), *turns)]

    def summary(self) -> Message:
        moves, turns = self.solution.count(self.steps), self.solution.backward_moves
        if not turns:
            return Message("{moves} in all.", moves=moves)
        if len(turns) == 1:
            return Message("{moves} in all; number {turn} goes back.", moves=moves, turn=turns[0])
        return Message("{moves} in all; numbers {turns} go back.", moves=moves, turns=listed(turns))

    def outline(self, most: int, write: Callable[[int], str] = str) -> str:
        return outline(lambda made: write(self.place(made)), self.steps, most)


class FloodFillTimeline(Timeline):
    """A story that visits all that can be reached, a layer at a time, to prove a "no"."""

    def __init__(self, solution: Solution) -> None:
        super().__init__(solution, solution.last_layer() + 1)

    def step(self, number: int) -> TimelineStep:
        solution = self.solution
        if number == 0:
            return TimelineStep(Message("Start"), solution.opening())
        if number == self.steps:
            return TimelineStep(Message("Nothing more"), solution.why_not())
        places = listed(solution.layer(number), 5)
        label = Message("Reach {positions}", positions=places)
        if len(places) > LONGEST_LIST:
            label = Message("Reach {count} more", count=len(solution.layer(number)))
        return TimelineStep(label, solution.describe_layer(number))

    def focus(self, number: int) -> Sequence[int]:
        if number == self.steps:
            return 1, self.solution.case.size
        return self.solution.layer(number) or (self.solution.start,)

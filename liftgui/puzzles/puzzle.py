"""What the rest of the program knows about a puzzle."""

from array import array
from collections.abc import Callable, Iterable
from typing import NamedTuple
lazy from random import Random

from liftgui.core.message import Message, with_commas
from liftgui.core.progress import Progress
from liftgui.puzzles.case import Batch, Case
from liftgui.puzzles.solution import Solution

UP_TO_SIZE = 0  # A field with this as its `most` may not exceed the case's N.

type RandomCase = Callable[[Random, int], Case]  # The number is the case's size.


class HeaderField(NamedTuple):
    """One number of a case's header, which must be from 1 to `most`."""

    name: str
    meaning: Message
    most: int

    def fault(self, value: int, size: int) -> Message | None:
        if value < 1:
            return Message("{name} is {value}, but must be at least 1", name=self.name, value=value)
        if self.most == UP_TO_SIZE and value > size:
            return Message(
                "{name} is {value}, but must be at most N, which is {size}",
                name=self.name,
                value=value,
                size=size,
            )
        if self.most != UP_TO_SIZE and value > self.most:
            return Message(
                "{name} is {value}, but the limit is {maximum}",
                name=self.name,
                value=value,
                maximum=self.most,
            )
        return None


class BodyField(NamedTuple):
    """The list of N numbers that follows a header."""

    name: str
    meaning: Message
    place: Message  # what each number belongs to, such as "floor"


class Puzzle(NamedTuple):
    """A puzzle's input format, its examples and its solvers."""

    name: str
    title: Message
    rules: Message  # two sentences long
    fields: tuple[HeaderField, ...]  # The first is the size, and the last is the goal.
    body: BodyField | None
    terminator: str
    judge_size: int  # the largest N that the judge sets
    # Each example's title, by file name. The first is the statement's sample.
    examples: dict[str, Message]
    solve: Callable[[Case], Solution]
    count_moves: Callable[[Batch, Progress], array[int]]
    # This gives each case's fewest moves and its route.
    find_routes: Callable[[Batch], Iterable[tuple[int, list[int]]]]
    route_key: str  # the key of that route in the output of `solve --json`
    judge_line: Callable[[int], str]  # turns the fewest moves into the judge's answer
    random_case: RandomCase

    def describe(self, case: Case) -> Message:
        header = zip(self.fields, case.header, strict=True)
        numbers = ", ".join(f"{field.name} = {with_commas(value)}" for field, value in header)
        return Message("{puzzle}: {numbers}", puzzle=self.title, numbers=numbers)

    def batch(self, cases: Iterable[Case]) -> Batch:
        numbers, starts = array("q"), array("q", [0])
        for case in cases:
            numbers.extend(case.header)
            numbers.extend(case.body)
            starts.append(len(numbers))
        return Batch(len(self.fields), memoryview(numbers), starts)

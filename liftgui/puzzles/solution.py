"""A solved case, in the words that every puzzle shares.

place      where the traveller can stand, numbered from 1 to the case's size: a floor, a rock
move       a change of place: a press, a jump
made       how many moves the traveller has made
layer      the places that a breadth-first search reaches in the same number of moves
direction  ONWARD to higher places, or BACK to lower ones
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from liftgui.core.message import Message
from liftgui.puzzles.case import Case

UNREACHABLE = -1
ONWARD, BACK = DIRECTIONS = (1, -1)


class Solution(ABC):
    """A solved case, which knows its puzzle's rules, what the search found, and how to say it."""

    case: Case
    start: int
    goal: int
    moves: int  # the fewest, or UNREACHABLE
    backward_moves: Sequence[int] = ()  # The player slows down for the moves with these numbers.

    @property
    def reachable(self) -> bool:
        return self.moves != UNREACHABLE

    def answer(self) -> Message:
        return self.count(self.moves) if self.reachable else Message("Out of reach")

    # The rules

    @abstractmethod
    def stride(self, place: int, made: int) -> int:
        """The length of the next move."""

    @abstractmethod
    def objection(self, place: int, made: int, direction: int) -> Message | None:
        """Why the next move cannot go in this direction, if it cannot."""

    @abstractmethod
    def fewest_from(self, place: int, made: int) -> int:
        """The fewest further moves to the goal, or UNREACHABLE."""

    # What the search found

    @abstractmethod
    def place(self, made: int) -> int:
        """The place on a shortest route after `made` moves."""

    @abstractmethod
    def last_layer(self) -> int:
        """The number of the last layer. Only a search that missed the goal is asked for it."""

    @abstractmethod
    def layer(self, made: int) -> Sequence[int]:
        """The places that the search reached in exactly `made` moves."""

    @abstractmethod
    def first_layer(self, low: int, high: int) -> int | None:
        """The number of the first layer that holds any place from low to high."""

    # The words

    @abstractmethod
    def count(self, moves: int) -> Message:
        """A number of moves in words, such as "3 presses"."""

    @abstractmethod
    def opening(self) -> Message:
        """The caption before the first move."""

    @abstractmethod
    def describe_move(self, number: int, origin: int, target: int) -> Message: ...

    @abstractmethod
    def describe_layer(self, made: int) -> Message: ...

    @abstractmethod
    def why_not(self) -> Message:
        """The reason why the goal is out of reach."""

    @abstractmethod
    def direction_name(self, direction: int) -> Message:
        """The name of a direction, as on a button."""

"""A search to be worked by hand, in a table."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.puzzles.solution import Solution

NOTHING = "–"  # This stands in a cell that has no place to list.


class Exercise(NamedTuple):
    """What a puzzle's worksheet asks, and how its table is filled in."""

    largest: int  # the largest N that fits a page
    instructions: Message
    question: Message
    columns: Sequence[tuple[Message, int]]  # each column's heading, and its share of the width
    row_count: Callable[[int], int]  # It takes only N, so that a blank table gives nothing away.
    filled_rows: Callable[[Solution], Iterable[Sequence[object]]]

"""Cases as bare numbers, the same for every puzzle.

header  the numbers on a case's first line; the first of them is its size, N
body    the list that follows, if the puzzle has one; it holds N numbers

The `solve` command does not import `dataclasses`, `pathlib` or `random`, as each takes longer to
import than most files take to solve.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator

from liftgui.core.progress import Progress
from liftgui.core.sorting import gathered

MOST_CASES = 10**6
MOST_DIGITS = 18  # Every number must fit in 64 bits.
NUMBERS_PER_REPORT = 2**17


class Case:
    """One input to a puzzle: a header and perhaps a body."""

    def __init__(self, header: Iterable[int], body: Iterable[int] = ()) -> None:
        self.header = tuple(header)
        self.body = array("q", body)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Case) and (self.header, self.body) == (other.header, other.body)

    def __repr__(self) -> str:
        return f"Case({self.header}, {self.body.tolist()})"

    @property
    def size(self) -> int:
        return self.header[0]

    def with_header(self, index: int, value: int) -> Case:
        return Case((*self.header[:index], value, *self.header[index + 1 :]), self.body)

    def with_body(self, index: int, value: int) -> Case:
        changed = Case(self.header, self.body)
        changed.body[index] = value
        return changed


class Batch:
    """Many cases in one buffer: case i is `numbers[starts[i]:starts[i + 1]]`."""

    def __init__(self, header_length: int, numbers: memoryview, starts: array[int]) -> None:
        self.header_length = header_length
        self.numbers = numbers
        self.starts = starts

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, index: int) -> Case:
        header = self.header(index)
        body = self.numbers[self.starts[index] + len(header) : self.starts[index + 1]]
        return Case(header, array("q", body.tobytes()))

    def __iter__(self) -> Iterator[Case]:
        return map(self.__getitem__, range(len(self)))

    def header(self, index: int) -> tuple[int, ...]:
        start = self.starts[index]
        return tuple(self.numbers[start : start + self.header_length])

    def sizes(self) -> array[int]:
        return gathered(self.numbers, self.starts[:-1])

    def parts(self, progress: Progress) -> Iterator[Batch]:
        """Yield the cases in parts that are quick to solve, and report progress before each."""
        first = 0
        while first < len(self):
            progress(first / len(self))
            last = bisect_left(self.starts, self.starts[first] + NUMBERS_PER_REPORT, hi=len(self))
            yield Batch(self.header_length, self.numbers, self.starts[first : last + 1])
            first = last

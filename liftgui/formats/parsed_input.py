"""What was read, from one file or from a set of them."""

from array import array
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple
lazy from pathlib import Path

from liftgui.core.message import Message
from liftgui.formats.parser import TooManyCasesError
from liftgui.puzzles.case import MOST_CASES, Batch
from liftgui.puzzles.puzzle import Puzzle

NUMBERS_AT_ONCE = 2**17  # A copy holds the GIL, so a long one is made in parts.

type LazyPath = Path  # A NamedTuple would import pathlib to read its fields, but not through this.


class CaseFile(NamedTuple):
    """One file of cases within a set."""

    name: str  # the path within the set, with "/" after each folder
    rows: range  # the indexes of its cases in the set's batch
    terminated: bool
    answer_name: str = ""  # the file of answers that was read for it, if any


class FileSetState(NamedTuple):
    """What saving needs to know of a set's files. A name is a path within the set."""

    roots: Mapping[str, LazyPath]  # the folder or the zip that each beginning of a name stands for
    stamps: Mapping[LazyPath, tuple[int, int] | None]  # of each file or zip that was read
    names: Collection[str]  # of every file, read or not
    annotated: Collection[str]  # the names of the files that hold more than cases or answers
    checksums: Mapping[str, int | None] = frozendict()  # of each file that was read from a zip
    sizes: Mapping[str, int] = frozendict()  # of each file that was read, in bytes once unpacked


class ParsedInput(NamedTuple):
    """The cases that were read, with their answers and what the user should be told."""

    puzzle: Puzzle
    batch: Batch
    notices: Sequence[Message] = ()
    terminated: bool = True  # whether the puzzle's terminator followed the cases
    skipped_lines: bool = False  # whether there was other text, which saving would lose
    files: Sequence[CaseFile] = ()  # empty for one plain file
    # A case's answer is "" if its file of answers was too short, and None if it has no such file.
    answers: Sequence[str | None] | None = None
    surplus: int = 0  # how many answers had no case
    on_disk: FileSetState | None = None  # None for one plain file


class BatchBuilder:
    """Gathers batches into one."""

    def __init__(self) -> None:
        self._numbers = array("q")
        self._starts = array("q", [0])

    def add(self, batch: Batch) -> range:
        """Append the batch, and return the indexes that its cases now have."""
        first, offset = len(self._starts) - 1, len(self._numbers)
        if first + len(batch) > MOST_CASES:
            raise TooManyCasesError
        for start in range(0, len(batch.numbers), NUMBERS_AT_ONCE):
            self._numbers.frombytes(batch.numbers[start : start + NUMBERS_AT_ONCE].cast("B"))
        self._starts.extend(offset + start for start in batch.starts[1:])
        return range(first, first + len(batch))

    def batch(self, puzzle: Puzzle) -> Batch:
        return Batch(len(puzzle.fields), memoryview(self._numbers), self._starts)

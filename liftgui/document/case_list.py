"""The open cases and their answers, kept as columns of plain data with no Qt."""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cache, lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple
lazy from hashlib import sha256

from liftgui.core.progress import Progress, portion
from liftgui.document.form_text import FormText
from liftgui.formats.parsed_input import CaseFile, ParsedInput
from liftgui.formats.writer import NUMBERS_AT_ONCE, batch_pieces, case_pieces
from liftgui.puzzles.case import Case
from liftgui.puzzles.puzzle import Puzzle

PENDING = -2  # A case that is not solved yet has this as its number of moves.
UNMARKED, MATCH, MISMATCH = range(3)
ROWS_AT_ONCE = 2**13  # A call into C holds the GIL until it ends, so calls are kept short.
MOST_SMALL_NUMBERS = 20_000  # A list with more numbers is not kept in the settings.
BYTES_PER_ROW = 40  # A row takes about this much in the columns, apart from its case.


class ActualAnswer(NamedTuple):
    """An answer from the user's file or program, to be compared with the right one."""

    line: str  # The line is empty if the answers ran out before this case.
    comparison_number: int  # Undo can restore an answer from a comparison that has been replaced.


class CaseEntry(NamedTuple):
    """A row of the list: a case, and all that goes with it when it is moved or restored."""

    case: Case
    file: CaseFile | None = None  # Only the cases of a set have a file.
    given: ActualAnswer | None = None
    draft: FormText | None = None  # While there is unfinished text, `case` is out of date.


class AnswerComparison(NamedTuple):
    """The given answers by row, each marked as a match or a mismatch."""

    lines: list[str | None]  # A row with no answer to compare has None.
    marks: bytearray
    surplus: int = 0  # This many answers came after the last case.
    ran_out: bool = False  # Some case got an empty line, as the answers ended too soon.
    is_own: bool = False  # The answers are those that came with the cases, and not the user's pick.


class CaseList:
    """A document's cases, with a column each for their moves, sizes, files and marks."""

    def __init__(self, contents: ParsedInput, progress: Progress) -> None:
        self.puzzle = contents.puzzle
        self.terminated = contents.terminated
        self._batch = batch = contents.batch
        # Copying a big case out of the batch is slow, so the last one is kept.
        self._case_in_batch = lru_cache(maxsize=1)(batch.__getitem__)
        self._segments = Segments([range(len(batch))])
        self.moves = self.puzzle.count_moves(batch, progress)
        self.sizes = batch.sizes()
        self.files = [file for file in contents.files for _ in file.rows]  # Only a set has any.
        self.comparison = AnswerComparison([None] * len(batch), bytearray(len(batch)), is_own=True)
        self._comparison_number = 0
        if contents.answers is not None:
            comparison = self.compared(contents.answers, portion(progress, 1, 1), contents.surplus)
            self.comparison = comparison._replace(is_own=True)

    @classmethod
    def of(cls, puzzle: Puzzle, cases: Iterable[Case], progress: Progress) -> CaseList:
        return cls(ParsedInput(puzzle, puzzle.batch(cases)), progress)

    def __len__(self) -> int:
        return len(self._segments)

    def __iter__(self) -> Iterator[Case]:
        return map(self.case, range(len(self)))

    @property
    def marks(self) -> bytearray:
        return self.comparison.marks

    def case(self, row: int) -> Case:
        stored = self._segments.at(row)
        return self._case_in_batch(stored) if isinstance(stored, int) else stored.case

    def header(self, row: int) -> tuple[int, ...]:
        stored = self._segments.at(row)
        return self._batch.header(stored) if isinstance(stored, int) else stored.case.header

    def file(self, row: int) -> CaseFile | None:
        return self.files[row] if self.files else None

    def draft(self, row: int) -> FormText | None:
        edited = self._segments.edited.get(row)
        return edited.draft if edited else None

    def given(self, row: int) -> ActualAnswer | None:
        line = self.comparison.lines[row]
        return None if line is None else ActualAnswer(line, self._comparison_number)

    def entry(self, row: int) -> CaseEntry:
        return CaseEntry(self.case(row), self.file(row), self.given(row), self.draft(row))

    def unfinished_rows(self) -> list[int]:
        return sorted(row for row, entry in self._segments.edited.items() if entry.draft)

    def pending_rows(self) -> list[int]:
        edited = self._segments.edited
        return [row for row in edited if self.moves[row] == PENDING and not self.draft(row)]

    def all_moves(self) -> array[int]:
        moves = self.moves[:]
        for row in self.pending_rows():
            moves[row] = self.puzzle.solve(self.case(row)).moves
        return moves

    def nbytes(self) -> int:
        """Return roughly how much memory the list takes."""
        edited = sum(8 * len(entry.case.body) for entry in self._segments.edited.values())
        return self._batch.numbers.nbytes + edited + BYTES_PER_ROW * len(self)

    def is_small(self) -> bool:
        """Whether the cases can be kept in the settings, and solved without slowing a launch."""
        in_bodies = sum(self.sizes) if self.puzzle.body else 0
        return len(self) * len(self.puzzle.fields) + in_bodies <= MOST_SMALL_NUMBERS

    def text(self, progress: Progress, file: CaseFile | None = None) -> Iterator[str]:
        """Yield the cases, or those of one file, in the judge's format, a piece at a time."""
        file = file or self.as_one_file("")
        written, total = 0, len(self._batch.numbers)
        for segment in self._segments.between(file.rows.start, file.rows.stop):
            if isinstance(segment, range):
                pieces = batch_pieces(self._batch, segment)
            else:
                pieces = case_pieces(segment.case)
            for piece in pieces:
                progress(min(written / total, 1))
                written += NUMBERS_AT_ONCE
                yield piece
        if file.terminated:
            yield self.puzzle.terminator + "\n"

    def digest(self, file: CaseFile) -> bytes:
        """Return a hash of the file's numbers, which tells whether its cases have changed."""
        numbers, starts = self._batch.numbers, self._batch.starts
        digest = sha256(bytes([file.terminated]))
        for segment in self._segments.between(file.rows.start, file.rows.stop):
            if isinstance(segment, range):
                digest.update(numbers[starts[segment.start] : starts[segment.stop]])
            else:
                digest.update(array("q", segment.case.header))
                digest.update(segment.case.body)
        return digest.digest()

    def as_one_file(self, name: str) -> CaseFile:
        return CaseFile(name, range(len(self)), self.terminated)

    def case_files(self) -> list[CaseFile]:
        """Return the files of the set, each with the rows that it holds after the edits."""
        files, start = [], 0
        for file, rows in groupby(self.files):
            end = start + sum(1 for _ in rows)
            files.append(file._replace(rows=range(start, end)))
            start = end
        return files

    def edited_rows(self) -> list[int]:
        return list(self._segments.edited)

    def snapshot(self) -> CaseList:
        """Return a copy that a worker can read while editing goes on."""
        other = copy(self)
        other.moves = self.moves[:]
        other.files = self.files[:]
        return other

    def splice(self, row: int, removed: int, entries: list[CaseEntry]) -> None:
        """Replace `removed` rows, from `row` on, with entries that are not solved yet."""
        rows = slice(row, row + removed)
        self._segments = self._segments.spliced(row, removed, entries)
        self.sizes[rows] = array("q", [entry.case.size for entry in entries])
        self.moves[rows] = array("q", [PENDING] * len(entries))
        if self.files:
            self.files[rows] = [entry.file for entry in entries if entry.file]
        self.comparison.lines[rows] = [self._current_line(entry.given) for entry in entries]
        self.marks[rows] = bytes(len(entries))

    def set_moves(self, row: int, moves: int) -> None:
        self.moves[row] = moves
        self.marks[row] = self._mark(moves, self.comparison.lines[row])

    def compared(
        self, answers: Sequence[str | None], progress: Progress, surplus: int = 0
    ) -> AnswerComparison:
        """Mark the answers against the right ones, and leave the list unchanged."""
        mark = cache(self._mark)
        marks = bytearray()
        ran_out = False
        lines: list[str | None] = []
        for start in range(0, len(self), ROWS_AT_ONCE):
            progress(start / len(self))
            moves = self.moves[start : start + ROWS_AT_ONCE]
            chunk = list(answers[start : start + len(moves)])
            chunk += [""] * (len(moves) - len(chunk))
            lines += chunk
            marks.extend(map(mark, moves, chunk, strict=True))
            ran_out = ran_out or "" in chunk
        surplus += max(len(answers) - len(self), 0)
        return AnswerComparison(lines, marks, surplus, ran_out)

    def set_comparison(self, comparison: AnswerComparison) -> None:
        self.comparison = comparison
        self._comparison_number += 1
        # An edited row may have been solved since the comparison was made.
        for row in self._segments.edited:
            self.set_moves(row, self.moves[row])

    def _current_line(self, given: ActualAnswer | None) -> str | None:
        return given.line if given and given.comparison_number == self._comparison_number else None

    def _mark(self, moves: int, line: str | None) -> int:
        if line is None or moves == PENDING:
            return UNMARKED
        return MATCH if line == self.puzzle.judge_line(moves) else MISMATCH


class Segments:
    """The rows of a list, as ranges of the batch that was read with edited entries between them.

    An edit makes a new `Segments`, so a worker can go on reading the old one.
    """

    def __init__(self, segments: list[range | CaseEntry]) -> None:
        self._segments = segments
        lengths = (len(segment) if isinstance(segment, range) else 1 for segment in segments)
        self._starts = [0, *accumulate(lengths)]
        self.edited = {
            row: segment
            for row, segment in zip(self._starts, segments, strict=False)
            if not isinstance(segment, range)
        }

    def __len__(self) -> int:
        return self._starts[-1]

    def at(self, row: int) -> int | CaseEntry:
        """Return the row's index in the batch or, if the row was edited, its entry."""
        index = bisect_right(self._starts, row) - 1
        segment = self._segments[index]
        return segment[row - self._starts[index]] if isinstance(segment, range) else segment

    def between(self, first: int, end: int) -> list[range | CaseEntry]:
        segments: list[range | CaseEntry] = []
        for start, segment in zip(self._starts, self._segments, strict=False):
            if not isinstance(segment, range):
                if first <= start < end:
                    segments.append(segment)
            elif part := segment[max(first - start, 0) : max(end - start, 0)]:
                segments.append(part)
        return segments

    def spliced(self, row: int, removed: int, added: list[CaseEntry]) -> Segments:
        return Segments([*self.between(0, row), *added, *self.between(row + removed, len(self))])

"""Rows of numbers to one puzzle's cases.

A kernel takes cases for as long as they are well formed. Where it stops, this module finds why.
"""

from array import array
from bisect import bisect_left

from liftgui.core.cython_support import zeros
from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.formats.kernels import take_cases
from liftgui.formats.scanner import NumberRows, refusal_at
from liftgui.puzzles.case import MOST_CASES, Batch
from liftgui.puzzles.puzzle import Puzzle


class TooManyCasesError(UserError):
    """A file or a set has more cases than the limit."""

    def __init__(self) -> None:
        super().__init__(
            Message("it has more cases than the limit of {maximum}", maximum=MOST_CASES)
        )


class NoCasesError(UserError):
    """A text has no cases."""

    def __init__(self) -> None:
        super().__init__(Message("it has no cases"))


class UnknownPuzzleError(UserError):
    """The numbers do not show which puzzle they are for, so the user must choose."""


def choose_puzzle(rows: NumberRows, puzzles: list[Puzzle]) -> Puzzle:
    """Return the one of `puzzles` whose header has as many numbers as the first row."""
    count = rows.bounds[1]
    fitting = [puzzle for puzzle in puzzles if len(puzzle.fields) == count]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise make_ambiguity_error(rows)
    if not any(rows.row(0)):
        raise NoCasesError
    error_message = not_a_header(count, puzzles)
    raise refusal_at(rows.lines[0], add_count_hint(error_message) if count == 1 else error_message)


def make_ambiguity_error(rows: NumberRows) -> UnknownPuzzleError:
    count = count_of_numbers(rows.bounds[1])
    fault = Message("has {numbers}, which fit more than one puzzle", numbers=count)
    return UnknownPuzzleError(refusal_at(rows.lines[0], fault).message)


def add_count_hint(error_message: Message) -> Message:
    return Message(
        "{error} (if the first number is a count of the cases, remove it)", error=error_message
    )


def not_a_header(count: int, puzzles: list[Puzzle]) -> Message:
    return Message(
        "has {numbers}, but a case starts with “{header}” on a line of its own",
        numbers=count_of_numbers(count),
        header="” / “".join(" ".join(field.name for field in each.fields) for each in puzzles),
    )


def count_of_numbers(count: int) -> Message:
    return Message("1 number") if count == 1 else Message("{count} numbers", count=count)


class CaseParser:
    """Groups rows into cases as the scanner delivers them, and refuses the first fault."""

    def __init__(self, puzzle: Puzzle, rows: NumberRows) -> None:
        self.puzzle = puzzle
        self.rows = rows
        self.row = 0  # the first row that belongs to no case yet
        self.starts = array("q", [0])

    @property
    def rows_left(self) -> int:
        return len(self.rows.lines) - self.row

    @property
    def terminated(self) -> bool:
        return self.rows_left > 0 and not any(self.rows.row(self.row))

    def advance(self, rows: NumberRows) -> bool:
        """Take the cases scanned so far. Return whether more rows could change the result."""
        self.rows = rows
        values, bounds, _ = rows
        limits = array("q", [field.most for field in self.puzzle.fields])
        ends = zeros(self.rows_left)
        self.row, taken = take_cases(
            values, bounds, self.row, limits, self.puzzle.body is not None, ends
        )
        self.starts += ends[:taken]
        self._check_count()
        if self.rows_left == 0:
            return True
        if self.terminated:
            return self.rows_left == 1
        self._check_header()
        return self._body_end() >= bounds[-2]

    def finish(self, scan_error: UserError | None) -> Batch:
        """Return the cases. `scan_error` is given if the scan stopped before the text ended."""
        if not self.terminated:
            self._check_ending(scan_error)
        return Batch(len(self.puzzle.fields), self.rows.values[: self.starts[-1]], self.starts)

    def _check_ending(self, scan_error: UserError | None) -> None:
        """Check cases that have no terminator line. In the examples, a slash ends a line."""
        if self.rows_left:
            values, bounds, _ = self.rows
            surplus = bounds[-1] - self._body_end()
            if surplus == 1 and values[bounds[-1] - 1] == 0:
                # 2 1 2 / 1 1 0: the terminator stands on the list's line.
                self.starts.append(self._body_end())
                self._check_count()
            elif surplus > 0:
                # 2 1 2 / 1 1 1 / x: the list is too long, and that fault comes first.
                raise self._miscount(self.row)
            elif not scan_error:
                # 3 1 2 / 1 1: the text ends before the list does.
                raise self._miscount(self.row)
        if scan_error:
            # 3 1 2 / 1 x 1: the list is short only because of the word.
            raise scan_error
        if not self.rows_left:
            # 3 1 2 / 1 1 1 is complete, but 3 1 2 / 1 1 / 0 is ambiguous.
            self._check_lone_zero()

    def _body_end(self) -> int:
        """Return the index in the values at which the next case should end."""
        values, bounds, _ = self.rows
        return bounds[self.row + 1] + values[bounds[self.row]]

    def _check_count(self) -> None:
        if len(self.starts) - 1 > MOST_CASES:
            raise TooManyCasesError

    def _check_header(self) -> None:
        header, line = self.rows.row(self.row), self.rows.lines[self.row]
        if len(header) != len(self.puzzle.fields):
            raise refusal_at(line, not_a_header(len(header), [self.puzzle]))
        for field, value in zip(self.puzzle.fields, header, strict=True):
            if fault := field.fault(value, header[0]):
                raise refusal_at(line, Message("says that {error}", error=fault))

    def _check_lone_zero(self) -> None:
        """Refuse a last line of 0 that could be either a list's last value or the terminator."""
        last = len(self.rows.lines) - 1
        header = bisect_left(self.rows.bounds, self.starts[-2])
        if last > header + 1 and self.rows.row(last).tolist() == [0]:
            advice = Message(
                "{error}. If the 0 on line {line} is the last value, add another 0 to end the file",
                error=self._miscount(header, last).message,
                line=str(self.rows.lines[last]),
            )
            raise UserError(advice)

    def _miscount(self, header: int, after: int | None = None) -> UserError:
        """Describe a body of the wrong length, which lies between rows `header` and `after`."""
        values, bounds, lines = self.rows
        assert self.puzzle.body, "only a body can have the wrong length"
        size, start = values[bounds[header]], bounds[header + 1]
        if after is None:
            after = self._likely_row_after(header)
        found = {"count": bounds[after] - start, "name": self.puzzle.body.name, "size": size}
        if after == header + 1:
            fault = Message("says that N is {size}, but no values of {name} follow", **found)
            return refusal_at(lines[header], fault)
        if after > header + 2:
            fault = Message("starts a list of {count} values of {name}, but N is {size}", **found)
        elif found["count"] == 1:
            fault = Message("has 1 value of {name}, but N is {size}", **found)
        else:
            fault = Message("has {count} values of {name}, but N is {size}", **found)
        return refusal_at(lines[header + 1], fault)

    def _likely_row_after(self, header: int) -> int:
        """Guess where a body of the wrong length ends: at the line end nearest to N values."""
        values, bounds, lines = self.rows
        expected_end = bounds[header + 1] + values[bounds[header]]
        after = min(bisect_left(bounds, expected_end), len(lines))
        shortfall, excess = expected_end - bounds[after - 1], abs(bounds[after] - expected_end)
        if after > header + 2 and shortfall <= excess:
            after -= 1
        if after > header + 2 and self.rows.row(after - 1).tolist() == [0]:
            after -= 1  # That row is the terminator.
        return after

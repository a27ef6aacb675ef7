"""Text to rows of numbers. The scan stops at the first token that is not a number.

A row is the numbers of one line. Blank lines make no row.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from liftgui.core.cython_support import workspace
from liftgui.core.errors import UserError
from liftgui.core.message import Message, shortened
from liftgui.formats.kernels import scan
from liftgui.formats.source import MOST_BYTES, TextSource
from liftgui.puzzles.case import MOST_DIGITS

UNICODE_SPACES = "\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
ZERO_WIDTH_SPACES = "\u200b\ufeff"
WIDE_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")
SEPARATORS = ' \t\v\f\x1a,;()[]{}"'
WIDE_SEPARATORS = "，；、（）［］｛｝【】" + UNICODE_SPACES + ZERO_WIDTH_SPACES
# Each character maps to exactly one, so positions in the text do not change.
TO_ASCII = WIDE_DIGITS | str.maketrans(WIDE_SEPARATORS, " " * len(WIDE_SEPARATORS))
TOKEN = re.compile(f"[^\n{re.escape(SEPARATORS + WIDE_SEPARATORS)}]+")
NUMBER = re.compile("[0-9０-９]+")
THOUSANDS = re.compile(r"(?<![\d,])\d{1,3}(,\d{3})+(?![\d,])")

IS_SEPARATOR = bytes(chr(byte) in SEPARATORS for byte in range(256))
LONGEST_PEEK = 1000  # This many characters of a line are enough to tell a title from a fault.
MOST_NUMBERS = MOST_BYTES // 2
FIRST_ROWS = 512  # With this much room at first, a small file needs no second buffer.
GROWTH = 8  # A full buffer grows by this factor.


class InvalidToken(NamedTuple):
    """The token at which a scan stopped: a word, a sign, or a number with too many digits."""

    line: int
    rest_of_line: str  # the token and all that follows it
    starts_line: bool

    def fault(self) -> Message:
        token = TOKEN.findall(self.rest_of_line)[0]
        shown = "".join(char if char.isprintable() else "\ufffd" for char in shortened(token, 20))
        if NUMBER.fullmatch(token):
            return Message(
                "“{token}” is too long: a number may have 18 digits at most", token=shown
            )
        return Message("“{token}” is not a whole number, 0 or more", token=shown)

    def refusal(self) -> UserError:
        return UserError(Message("line {line}: {error}", line=str(self.line), error=self.fault()))


def refusal_at(line: int, fault: Message) -> UserError:
    return UserError(Message("line {line} {error}", line=str(line), error=fault))


class NumberRows(NamedTuple):
    """The numbers of a text: row r is `values[bounds[r]:bounds[r + 1]]`, from line `lines[r]`."""

    values: memoryview
    bounds: Sequence[int]
    lines: Sequence[int]

    def row(self, index: int) -> memoryview:
        return self.values[self.bounds[index] : self.bounds[index + 1]]


class Scanner:
    """Reads the numbers of a source into rows, one piece of text at a time."""

    def __init__(self, source: TextSource) -> None:
        self._pieces = iter(source.pieces)
        self._line_numbers = source.line_numbers
        # A workspace takes memory only as it is written, so reserve the most that could be needed.
        self._values = workspace("q", source.size // 2 + MOST_DIGITS)
        self._bounds = workspace("q", FIRST_ROWS)
        self._lines = workspace("q", FIRST_ROWS)
        self._value_count = 0
        self._row_count = 0
        self._line = 1
        self.non_number: InvalidToken | None = None
        self.unread = ""

    @property
    def rows(self) -> NumberRows:
        """The rows so far. The values also include those of an unfinished last line."""
        lines: Sequence[int] = self._lines[: self._row_count]
        if self._line_numbers:
            lines = [self._line_numbers[line - 1] for line in lines]
        return NumberRows(
            self._values[: self._value_count], self._bounds[: self._row_count + 1], lines
        )

    @property
    def line(self) -> int:
        """The number of the line that the unread text starts on, as the user would count it."""
        return self._line_numbers[self._line - 1] if self._line_numbers else self._line

    def peek_line(self) -> str:
        """Return the start of the next line that is not blank, or "" at the end of the text."""
        while True:
            blank = len(self.unread) - len(self.unread.lstrip(SEPARATORS + WIDE_SEPARATORS + "\n"))
            self._line += self.unread.count("\n", 0, blank)
            self.unread = self.unread[blank:]
            if "\n" in self.unread or len(self.unread) >= LONGEST_PEEK or not self._read_piece():
                return self.unread[:LONGEST_PEEK].partition("\n")[0]

    def skip_line(self) -> None:
        """Skip the line that `peek_line` returned, which must be shorter than LONGEST_PEEK."""
        self.unread = self.unread.partition("\n")[2]
        self._line += 1

    def scan_pieces(self) -> Iterator[NumberRows]:
        """Scan to the end or to a non-number, and yield the rows so far after each piece."""
        while True:
            self._scan()
            # The kernel leaves the first digits of a number unread if a piece ends within it.
            if len(self.unread) > MOST_DIGITS or not NUMBER.fullmatch(self.unread or "0"):
                starts_line = self._value_count == self._bounds[self._row_count]
                self.non_number = InvalidToken(self.line, self.peek_line(), starts_line)
            yield self.rows
            if self.non_number or not self._read_piece():
                return

    def _read_piece(self) -> bool:
        piece = next(self._pieces, None)
        self.unread += piece or ""
        return piece is not None

    def _scan(self) -> None:
        text = self.unread if self.unread.isascii() else self.unread.translate(TO_ASCII)
        more = len(text) // 2 + 1  # A number and its separator take at least two characters.
        self._values = _with_room(self._values, self._value_count, more)
        self._bounds = _with_room(self._bounds, self._row_count + 1, more)
        self._lines = _with_room(self._lines, self._row_count, more)
        read, self._value_count, self._row_count, self._line = scan(
            text.encode("ascii", "replace"),
            IS_SEPARATOR,
            self._values,
            self._bounds,
            self._lines,
            self._value_count,
            self._row_count,
            self._line,
        )
        self.unread = self.unread[read:]


def _with_room(numbers: memoryview, used: int, more: int) -> memoryview:
    """Return the buffer, or a larger copy of it, with room for `more` numbers."""
    if len(numbers) >= used + more:
        return numbers
    larger = workspace("q", max(min(GROWTH * (used + more), MOST_NUMBERS), used + 2 * more))
    larger[:used] = numbers[:used]
    return larger

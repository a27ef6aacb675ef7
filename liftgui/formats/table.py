"""Reads a table whose header row names its columns, such as a spreadsheet's `Case,N,M,Answer`."""

import csv
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from liftgui.core.errors import UserError
from liftgui.core.message import Message, listed, shortened
from liftgui.formats.fields import read_list, read_number
from liftgui.formats.parsed_input import ParsedInput
from liftgui.formats.parser import NoCasesError, TooManyCasesError, UnknownPuzzleError
from liftgui.formats.scanner import NUMBER, refusal_at
from liftgui.formats.source import TextSource
from liftgui.formats.table_header import TableHeader, is_blank_line, strip_cells
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.case import MOST_CASES, Batch
from liftgui.puzzles.puzzle import Puzzle

ELLIPSES = "...", "…"
MAX_QUOTE_LENGTH = 60


def read_table(source: TextSource, header: TableHeader, puzzle: Puzzle | None) -> ParsedInput:
    """Read a case from each row below `header`. With no `puzzle`, the column names decide."""
    row_parser = RowParser(header, _choose_puzzle(header, puzzle))
    notices = list(row_parser.iter_notices())
    numbers, starts = array("q"), array("q", [0])
    rows = _iter_rows(source, header)
    note_lines = []
    for line, cells in rows:
        if _is_note(cells, header):
            note_lines.append(line)
            continue
        try:
            values = row_parser.parse_row(cells)
        except UserError as error:
            message = Message("line {line}: {error}", line=str(line), error=error.message)
            raise UserError(message) from None
        if values is None:
            break
        if values:
            numbers.extend(values)
            starts.append(len(numbers))
        if len(starts) - 1 > MOST_CASES:
            raise TooManyCasesError
    if not numbers:
        raise NoCasesError
    if note_lines:
        notices.append(Message("skipped lines of text: {lines}", lines=listed(note_lines)))
    for line, _ in islice(rows, 1):
        notice = Message("skipped line {line} onward, after the end of the cases", line=str(line))
        notices.append(notice)
    batch = Batch(len(row_parser.puzzle.fields), memoryview(numbers), starts)
    return ParsedInput(row_parser.puzzle, batch, notices, skipped_lines=True)


class RowParser:
    """Takes the numbers of one puzzle's case from the named columns of a row."""

    def __init__(self, header: TableHeader, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._header = header
        self._field_columns = [header.find_columns(field.name)[0] for field in puzzle.fields]
        self._body_columns = header.find_list_columns(puzzle.body.name) if puzzle.body else []
        self._used_columns = {*self._field_columns, *self._body_columns}
        last_ignored = max((index for index, _ in self._iter_ignored_columns()), default=-1)
        # A list that has the last columns may go on into further cells.
        body_start = min(self._body_columns, default=-1)
        is_in_order = self._body_columns == sorted(self._body_columns)
        self._body_overflows = is_in_order and body_start > max(last_ignored, *self._field_columns)
        # Between spaces, a cell of several words counts as several cells.
        self._ends_in_words = header.delimiter == " " and last_ignored > max(self._used_columns)

    def _iter_ignored_columns(self) -> Iterator[tuple[int, str]]:
        for index, name in enumerate(self._header.names):
            if index not in self._used_columns and name not in ("", *ELLIPSES):
                yield index, name

    def iter_notices(self) -> Iterator[Message]:
        yield Message(
            "read as a table, with its header on line {line}", line=str(self._header.line)
        )
        if ignored := [name for _, name in self._iter_ignored_columns()]:
            quoted_names = shortened(", ".join(ignored), MAX_QUOTE_LENGTH)
            yield Message("ignored columns: {names}", names=quoted_names)

    def parse_row(self, cells: list[str]) -> Sequence[int] | None:
        """Return the case's numbers: none if the row has no case, and None for the terminator."""
        cells = cells + [""] * (len(self._header.names) - len(cells))
        texts = [cells[index] for index in self._field_columns]
        body_cells = [cells[index] for index in self._body_columns]
        if self._body_overflows:
            body_cells = cells[min(self._body_columns) :]
        if "".join(cells).strip("0") == "":
            return None
        if not any(texts) and not any(body_cells):
            return ()
        self._check_alignment(cells)
        fields = self.puzzle.fields
        values = [_read_cell(text, field.name) for text, field in zip(texts, fields, strict=True)]
        if not any(values):
            return None
        for field, value in zip(fields, values, strict=True):
            if error_message := field.fault(value, values[0]):
                raise UserError(error_message)
        return array("q", values) + self._parse_body(body_cells, size=values[0])

    def _check_alignment(self, cells: list[str]) -> None:
        """Raise if a separator within a cell may have moved the numbers to other columns."""
        if self._ends_in_words:
            if not all(map(NUMBER.fullmatch, cells[: min(self._used_columns)])):
                raise UserError(
                    Message("the columns are unclear: separate them with commas or tabs")
                )
        elif any(cells[len(self._header.names) :]) and not self._body_overflows:
            raise UserError(Message("the row has more cells than the header has columns"))

    def _parse_body(self, cells: list[str], size: int) -> array[int]:
        if not self.puzzle.body:
            return array("q")
        text = " ".join(cells).replace("\n", " ") + "\n"
        values = read_list(TextSource([text], len(text)), self.puzzle.fields[0].most)
        if len(values) != size:
            error_message = Message(
                "the row has {count} values of {name}, but N is {size}",
                count=len(values),
                name=self.puzzle.body.name,
                size=size,
            )
            raise UserError(error_message)
        return values


def _is_note(cells: list[str], header: TableHeader) -> bool:
    """Whether the row is a line of words, such as "Made by Li", and not a row with a typo."""
    is_one_phrase = header.delimiter == " " or sum(map(bool, cells)) == 1
    return is_one_phrase and not NUMBER.search("".join(cells))


def _read_cell(text: str, name: str) -> int:
    try:
        return read_number(text, name)
    except UserError as error:
        error.message = Message(
            "{error}, and the cell has “{text}”",
            error=error.message,
            text=shortened(text, MAX_QUOTE_LENGTH),
        )
        raise


def _choose_puzzle(header: TableHeader, chosen: Puzzle | None) -> Puzzle:
    candidates = [chosen] if chosen else list(PUZZLES.values())
    matching = list(filter(header.has_columns, candidates))
    if not matching:
        error_message = Message(
            "is a table's header, and must name the columns “{names}”",
            names="” / “".join(", ".join(_get_column_names(puzzle)) for puzzle in candidates),
        )
        raise refusal_at(header.line, error_message)
    if len(matching) > 1:
        error_message = Message("names the columns of more than one puzzle")
        raise UnknownPuzzleError(refusal_at(header.line, error_message).message)
    for name in _get_column_names(matching[0]):
        if len(header.find_columns(name)) > 1:
            raise refusal_at(header.line, Message("has two columns named {name}", name=name))
    return matching[0]


def _get_column_names(puzzle: Puzzle) -> list[str]:
    return [part.name for part in (*puzzle.fields, puzzle.body) if part]


def _iter_rows(source: TextSource, header: TableHeader) -> Iterator[tuple[int, list[str]]]:
    """Yield the line number and the cells of each row that is neither blank nor a header."""
    lines = islice(_iter_lines(source.pieces), header.line, None)
    reader = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    line = header.line + 1
    try:
        for row in reader:
            cells = strip_cells(row)
            text = "".join(cells)
            if cells != header.names and (NUMBER.search(text) or not is_blank_line(text)):
                yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error:
        raise refusal_at(line, Message("has a quotation mark that is out of place")) from None


def _iter_lines(chunks: Iterable[str]) -> Iterator[str]:
    parts: list[str] = []
    for chunk in chunks:
        *line_ends, unfinished = chunk.split("\n")
        for line_end in line_ends:
            yield "".join([*parts, line_end]).strip(" ") + "\n"
            parts = []
        parts.append(unfinished)

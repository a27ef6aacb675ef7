"""Finds the header row that makes a text a table, and the columns that it names."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from liftgui.formats.scanner import NUMBER, SEPARATORS, TOKEN
from liftgui.formats.source import MOST_BYTES
from liftgui.formats.statements.blocks import TWO_NUMBERS, is_data, page_lines
from liftgui.formats.statements.detection import LONGEST_STATEMENT, MOST_TITLES, WORD
from liftgui.formats.statements.markup import RULE, is_mark
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.puzzle import Puzzle

DELIMITERS = ",;\t|， "
MARKDOWN_EMPHASIS = "*`$"
MAX_FIELD_COUNT = max(len(puzzle.fields) for puzzle in PUZZLES.values())

csv.field_size_limit(MOST_BYTES)  # One cell may hold a million values of K.


class TableHeader(NamedTuple):
    """The header row of a table."""

    line: int
    delimiter: str
    names: list[str]

    def find_columns(self, name: str) -> list[int]:
        """Return the index of each column called `name`, in any letter case."""
        return [index for index, cell in enumerate(self.names) if cell.upper() == name]

    def find_list_columns(self, name: str) -> list[int]:
        """Return the columns of the list `name`: one such as K or K[i], or K1, K2 and so on."""
        pattern = rf"(?i){name}(?:[_ \[]?(?:(?P<number>\d+)|[ins])\]?|\d*\W.*)?"
        matches = enumerate(re.fullmatch(pattern, cell) for cell in self.names)
        numbers = {index: match["number"] for index, match in matches if match}
        if all(numbers.values()):
            return sorted(numbers, key=lambda index: int(numbers[index]))
        return list(numbers)

    def is_in_judge_order(self, puzzle: Puzzle) -> bool:
        """Whether the names are only the puzzle's own, in the order of the judge's format."""
        list_columns = self.find_list_columns(puzzle.body.name) if puzzle.body else []
        names = [name.upper() for name in self.names[: min(list_columns, default=None)] if name]
        return names == [field.name for field in puzzle.fields]

    def has_columns(self, puzzle: Puzzle) -> bool:
        has_body = not puzzle.body or self.find_list_columns(puzzle.body.name)
        return bool(has_body) and all(self.find_columns(field.name) for field in puzzle.fields)


def find_table_header(text: str) -> TableHeader | None:
    """Return the header of the table that `text`, the start of a file, holds below any titles."""
    numbered_lines = enumerate(text.split("\n"), 1)
    lines = [(number, line) for number, line in numbered_lines if not is_blank_line(line)]
    for index, (number, line) in enumerate(lines[:MOST_TITLES]):
        for delimiter in filter(line.__contains__, DELIMITERS):
            rest = (row for _, row in islice(lines, index + 1, None))
            header = TableHeader(number, delimiter, next(_split_rows([line], delimiter)))
            rows = _split_rows(rest, delimiter)
            if _is_header(header, rows) and not _has_sample_below(text, header):
                return header
        if is_data(line):
            break
    return None


def is_blank_line(line: str) -> bool:
    """Whether the line is empty, a code fence, or the rule under a Markdown table's header."""
    return is_mark(line) or bool(re.fullmatch(RULE, line.strip(SEPARATORS).replace("|", "")))


def strip_cells(row: list[str]) -> list[str]:
    return [cell.strip().strip(MARKDOWN_EMPHASIS) for cell in row]


def _split_rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    stripped_lines = (line.strip(" ") for line in lines)
    for row in csv.reader(stripped_lines, delimiter=delimiter, skipinitialspace=True):
        yield strip_cells(row)


def _is_header(header: TableHeader, rows: Iterator[list[str]]) -> bool:
    """Whether the line names the columns of `rows`, and is not a title above the judge's format."""
    first_row = next(rows, [])
    if header.delimiter != " " and not NUMBER.search("".join(first_row)):
        first_row = next(rows, [])  # That was a row of units, which `read_table` reports.
    first_text = " ".join(first_row)
    names = list(filter(None, header.names))
    if not NUMBER.search(first_text):
        return False
    is_full_row = len(first_row) >= len(header.names) and re.search(TWO_NUMBERS, first_text)
    if header.delimiter == " " and not is_full_row:  # Any sentence has spaces.
        return False
    later_rows = list(islice(rows, MOST_TITLES))
    for puzzle in filter(header.is_in_judge_order, PUZZLES.values()):
        has_wrapped_case = len(TOKEN.findall(first_text)) == len(puzzle.fields)
        if has_wrapped_case or (header.delimiter == " " and not later_rows):
            return False
    if any(map(header.has_columns, PUZZLES.values())):
        return True
    # A table with other names must be rejected, as its rows could pass for cases of the lift.
    if header.delimiter == " " or is_data(" ".join(header.names)) or not is_data(first_text):
        return False
    if len(names) > MAX_FIELD_COUNT:
        return len(first_row) >= len(header.names)
    widths = {len(row) for row in (header.names, first_row, *later_rows)}
    return len(names) == MAX_FIELD_COUNT and bool(later_rows) and len(widths) == 1


def _has_sample_below(text: str, header: TableHeader) -> bool:
    """Whether the table is part of a statement, as one of subtasks is."""
    if len(text) > LONGEST_STATEMENT:
        return False
    lines = [line.text for line in page_lines(text) if line.number > header.line]
    return any(
        re.search(WORD, above)
        and len(NUMBER.findall(above)) < 2
        and not re.search("[,;\t]", above + below)
        and is_data(below)
        for above, below in pairwise(lines)
    )

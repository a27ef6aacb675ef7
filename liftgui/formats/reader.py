"""The one reader of cases, for files, pipes and the clipboard."""

import re

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.formats.parsed_input import BatchBuilder, ParsedInput
from liftgui.formats.parser import CaseParser, NoCasesError, add_count_hint, choose_puzzle
from liftgui.formats.scanner import (
    LONGEST_PEEK,
    NUMBER,
    SEPARATORS,
    THOUSANDS,
    InvalidToken,
    Scanner,
    refusal_at,
)
from liftgui.formats.single_line import has_leading_count, parse_single_line
from liftgui.formats.source import TextSource
from liftgui.formats.statements import detection, markup
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.puzzle import Puzzle
lazy from liftgui.formats.statements.samples import read_page
lazy from liftgui.formats.table import read_table
lazy from liftgui.formats.table_header import find_table_header

OUTPUT_HEADING = re.compile(detection.OUTPUT)
SPACED_NUMBERS = re.compile(r"\d[\s;\"]+\d|\",|,\"")


def read(source: TextSource, puzzle: Puzzle | None = None) -> ParsedInput:
    """Read plain data, a table or a statement's samples. With no puzzle, the text decides."""
    source, text = detection.peek_text(source)
    if text and (header := find_table_header(text)):
        return read_table(source, header, puzzle)
    if not 0 < len(text) <= detection.LONGEST_STATEMENT:
        return _read_data(source, puzzle)

    found = read_page(text)
    if not found.samples:
        return _read_data(source, puzzle)
    joiner, notices = BatchBuilder(), list(found.notices())
    for sample in found.samples:
        contents = _read_data(sample.source, puzzle)
        puzzle = contents.puzzle
        joiner.add(contents.batch)
        notices += contents.notices
    batch = joiner.batch(contents.puzzle)
    return ParsedInput(contents.puzzle, batch, notices, contents.terminated, skipped_lines=True)


def _read_data(source: TextSource, puzzle: Puzzle | None) -> ParsedInput:
    scanner = Scanner(source)
    notices: list[Message] = []
    most_titles = 0 if source.line_numbers else detection.MOST_TITLES  # A page's sample has none.
    while _is_title(text := scanner.peek_line()) and len(notices) < most_titles:
        notices.append(Message("skipped line {line}, a title", line=str(scanner.line)))
        scanner.skip_line()
    _check_commas(text, scanner.line)
    puzzles = [puzzle] if puzzle else list(PUZZLES.values())
    parser = None
    for rows in scanner.scan_pieces():
        # A text of one line is parsed differently, so wait for a number on a second line.
        if rows.lines and len(rows.values) > rows.bounds[1]:
            parser = parser or CaseParser(choose_puzzle(rows, puzzles), rows)
            if not parser.advance(rows):
                break

    rows = scanner.rows
    non_number = _unread_token(scanner)
    scan_error = _scan_error(non_number) if non_number else None
    if not rows.lines:
        raise scan_error or NoCasesError()
    try:
        parser = parser or parse_single_line(rows, puzzles)
        batch = parser.finish(scan_error)
    except UserError as error:
        if len(rows.lines) == 1 and has_leading_count(rows, puzzles):
            error.message = add_count_hint(error.message)
        raise
    if not batch:
        raise NoCasesError
    if parser.terminated and parser.rows_left > 1:
        notices.append(_skipped_from(rows.lines[parser.row + 1]))
    elif non_number:
        notices.append(_skipped_from(non_number.line))
    terminated = parser.rows_left > 0
    return ParsedInput(parser.puzzle, batch, notices, terminated, skipped_lines=bool(notices))


def _unread_token(scanner: Scanner) -> InvalidToken | None:
    """Return the token that stopped the scan, unless it is only a mark that closes the text."""
    token = scanner.non_number
    if token and token.starts_line and markup.is_mark(token.rest_of_line):
        scanner.skip_line()
        if not scanner.peek_line():
            return None
    return token


def _scan_error(token: InvalidToken) -> UserError | None:
    """Return the refusal for a token, or None if it is a heading for output, which ends data."""
    if token.starts_line and OUTPUT_HEADING.search(token.rest_of_line):
        return None
    refusal = token.refusal()
    if "\ufffd" in token.rest_of_line:
        return UserError(Message("{error}. Save the file as UTF-8", error=refusal.message))
    return refusal


def _skipped_from(line: int) -> Message:
    return Message("skipped line {line} onward, after the end of the cases", line=str(line))


def _is_title(text: str) -> bool:
    """Whether a line above the data is words, to be skipped."""
    if re.fullmatch(detection.NUMBERED_TITLE, text.strip(SEPARATORS)):
        return True
    if NUMBER.match(text) or not 0 < len(text) < LONGEST_PEEK:
        return False
    is_remark = re.match(markup.MARGIN, text) and re.search(detection.WORD, text)
    return bool(is_remark) or len(NUMBER.findall(text)) <= 1


def _check_commas(text: str, line: int) -> None:
    """The first line decides the puzzle, so "1,200 1,100" must not pass for four numbers."""
    if (grouped := THOUSANDS.search(text)) and SPACED_NUMBERS.search(text):
        fault = Message(
            "has “{token}”, which could be one number or several: write it without commas",
            token=grouped[0][:30],
        )
        raise refusal_at(line, fault)

"""Parses a text that has all its numbers on one line, so that only their values show the cases."""

from array import array

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.formats.parser import (
    CaseParser,
    TooManyCasesError,
    UnknownPuzzleError,
    choose_puzzle,
    count_of_numbers,
    make_ambiguity_error,
)
from liftgui.formats.scanner import NumberRows, refusal_at
from liftgui.puzzles.case import MOST_CASES
from liftgui.puzzles.puzzle import Puzzle


def parse_single_line(rows: NumberRows, puzzles: list[Puzzle]) -> CaseParser:
    """Return the parser of the one puzzle that the numbers fit."""
    if rows.bounds[1] <= max(len(puzzle.fields) for puzzle in puzzles):
        return _parse_rows(rows, choose_puzzle(rows, puzzles))
    if len(puzzles) == 1:
        return _parse_rows(_split_into_rows(rows, puzzles[0]), puzzles[0])
    parsers = [parser for puzzle in puzzles if (parser := _try_parse(rows, puzzle))]
    if len(parsers) > 1:
        raise make_ambiguity_error(rows)
    line, count = rows.lines[0], count_of_numbers(rows.bounds[1])
    if not parsers:
        fault = Message("has {numbers}, which are not whole cases of any puzzle", numbers=count)
        raise refusal_at(line, fault)
    if _has_header_value_above_size(parsers[0]):
        fault = Message(
            "has {numbers}, which fit a puzzle only with a start or a goal above N", numbers=count
        )
        raise UnknownPuzzleError(refusal_at(line, fault).message)
    return parsers[0]


def has_leading_count(rows: NumberRows, puzzles: list[Puzzle]) -> bool:
    """Whether the line's first number is the count of the cases that follow it."""
    rest = NumberRows(rows.values[1:], [0, rows.bounds[1] - 1], rows.lines)
    parsers = filter(None, (_try_parse(rest, puzzle) for puzzle in puzzles))
    return any(len(parser.starts) - 1 == rows.values[0] > 0 for parser in parsers)


def _has_header_value_above_size(parser: CaseParser) -> bool:
    """Such a case is valid, but almost any numbers make one, so it does not identify its puzzle."""
    values, field_count = parser.rows.values, len(parser.puzzle.fields)
    return any(
        max(values[start : start + field_count]) > values[start] for start in parser.starts[:-1]
    )


def _try_parse(rows: NumberRows, puzzle: Puzzle) -> CaseParser | None:
    """Return the parser if the numbers are whole cases of `puzzle`."""
    try:
        parser = _parse_rows(_split_into_rows(rows, puzzle), puzzle)
    except TooManyCasesError:
        raise
    except UserError:
        return None
    return parser if parser.terminated or not parser.rows_left else None


def _parse_rows(rows: NumberRows, puzzle: Puzzle) -> CaseParser:
    parser = CaseParser(puzzle, rows)
    parser.advance(rows)
    return parser


def _split_into_rows(rows: NumberRows, puzzle: Puzzle) -> NumberRows:
    """Split one long row where this puzzle's lines would end."""
    values, end = rows.values, rows.bounds[1]
    bounds = array("q", [0])
    while (start := bounds[-1]) < end and len(bounds) <= 2 * MOST_CASES + 2:
        size = values[start]
        bounds.append(min(start + len(puzzle.fields), end) if size else end)
        if puzzle.body and bounds[-1] < end:
            bounds.append(min(bounds[-1] + size, end))
    return NumberRows(values, bounds, [rows.lines[0]] * (len(bounds) - 1))

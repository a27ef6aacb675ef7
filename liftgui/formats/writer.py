"""Writing cases and answers in the judge's format."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from liftgui.formats.kernels import format_each
from liftgui.puzzles.case import Batch, Case
from liftgui.puzzles.puzzle import Puzzle

NUMBERS_AT_ONCE = 2**14  # Formatting holds the GIL, so a long text is made in pieces.


def spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def case_pieces(case: Case) -> Iterator[str]:
    yield spaced(case.header) + "\n"
    for start in range(0, len(case.body), NUMBERS_AT_ONCE):
        end = start + NUMBERS_AT_ONCE
        separator = " " if end < len(case.body) else "\n"
        yield " ".join(format_each(case.body[start:end], str)) + separator


def batch_pieces(batch: Batch, rows: range) -> Iterator[str]:
    """Yield the text of consecutive cases. This is quicker than `case_pieces` on each one."""
    line_ends = _line_ends(batch, rows)
    line_end = next(line_ends, None)
    stop = batch.starts[rows.stop]
    for start in range(batch.starts[rows.start], stop, NUMBERS_AT_ONCE):
        end = min(start + NUMBERS_AT_ONCE, stop)
        words = format_each(batch.numbers[start:end], "%d ".__mod__)
        while line_end is not None and line_end <= end:
            last = line_end - 1 - start
            words[last] = words[last].replace(" ", "\n")
            line_end = next(line_ends, None)
        yield "".join(words)


def _line_ends(batch: Batch, rows: range) -> Iterator[int]:
    """Yield the index in the batch's numbers at which each line ends."""
    for row in rows:
        header_end, case_end = batch.starts[row] + batch.header_length, batch.starts[row + 1]
        yield header_end
        if case_end > header_end:
            yield case_end


def file_pieces(puzzle: Puzzle, cases: Iterable[Case], terminated: bool = True) -> Iterator[str]:
    for case in cases:
        yield from case_pieces(case)
    if terminated:
        yield puzzle.terminator + "\n"


def file_text(puzzle: Puzzle, cases: Iterable[Case], terminated: bool = True) -> str:
    return "".join(file_pieces(puzzle, cases, terminated))


def answers_pieces(puzzle: Puzzle, moves: Sequence[int]) -> Iterator[str]:
    @cache
    def line(count: int) -> str:
        return puzzle.judge_line(count) + "\n"

    for start in range(0, len(moves), NUMBERS_AT_ONCE):
        yield "".join(format_each(array("q", moves[start : start + NUMBERS_AT_ONCE]), line))


def answers_text(puzzle: Puzzle, moves: Sequence[int]) -> str:
    return "".join(answers_pieces(puzzle, moves))

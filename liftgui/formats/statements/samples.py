"""Choosing the samples among the blocks of numbers in a statement, Markdown or a program.

The surest blocks are samples: those with both a heading for input and an answer, or else with
either, or else all. So is a block that has an answer, shares a heading with one of those, or is
fenced straight after a sample. Any other line that might be a case is named as not read.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from liftgui.core.errors import UserError
from liftgui.core.message import Message, listed
from liftgui.formats.scanner import NUMBER, refusal_at
from liftgui.formats.source import TextSource
from liftgui.formats.statements.blocks import (
    ENDS_IN_NUMBERS,
    MISTYPED,
    TWO_NUMBERS,
    NumberBlock,
    find_blocks,
    input_heading,
    is_data,
    page_lines,
)
from liftgui.formats.statements.detection import INPUT, LONGEST_STATEMENT, OUTPUT, peek_text
from liftgui.formats.statements.markup import TextLine

MOST_SAMPLES = 100


class ParsedStatement(NamedTuple):
    """The samples of a page, and the numbers of the other lines that might be cases."""

    samples: list[NumberBlock]
    passed_over: list[int]

    def notices(self) -> Iterator[Message]:
        yield Message("lines read: {lines}", lines=", ".join(each.span for each in self.samples))
        if self.passed_over:
            lines = listed(self.passed_over)
            yield Message("lines with numbers that were not read: {lines}", lines=lines)


def is_statement(text: str) -> bool:
    """Whether the text is a page with samples, and not just numbers that have a label."""
    _, text = peek_text(TextSource([text + "\n"]))
    if len(text) > LONGEST_STATEMENT:
        return False
    blocks = [block for block in find_blocks(page_lines(text)) if block.has_data]
    return len(blocks) > 1 or any(map(_sureness, blocks))


def read_page(text: str) -> ParsedStatement:
    lines = page_lines(text)
    samples = _choose(list(find_blocks(lines)), lines)
    if len(samples) > MOST_SAMPLES:
        raise UserError(
            Message("it has more samples than the limit of {maximum}", maximum=MOST_SAMPLES)
        )
    read = {line.number for block in samples for line in block.lines}
    return ParsedStatement(samples, sorted({*_doubtful(lines)} - read))


def _sureness(block: NumberBlock) -> int:
    return bool(block.heading) + block.is_answered


def _choose(blocks: list[NumberBlock], lines: list[TextLine]) -> list[NumberBlock]:
    with_data = [block for block in blocks if block.has_data]
    best = max(map(_sureness, with_data), default=0)
    surest = [block for block in with_data if _sureness(block) == best]
    headings = {block.heading for block in surest} - {""}
    sequels = {block.sequel for block in surest} - {""}
    kept = (line for line in lines if not _is_remark(line))
    previous = {below: above for above, below in pairwise(kept)}
    samples: list[NumberBlock] = []
    for block in blocks:
        first = block.lines[0]
        is_next = bool(samples) and previous.get(first) == samples[-1].lines[-1]
        goes_on = is_next and first.enclosures > 0
        is_sure = _sureness(block) == best or block.is_answered or block.sequel in sequels
        if block.heading in headings or (block.has_data and (is_sure or goes_on)):
            if is_next:
                _check_marks(samples[-1].lines[-1], first)
            samples.append(block)
    return samples


def _is_remark(line: TextLine) -> bool:
    """Whether the line is a comment within a code fence."""
    return line.enclosures > 1 and not is_data(line.text)


def _check_marks(above: TextLine, below: TextLine) -> None:
    """Refuse cases of which only some are commented out, as those may be meant to be left out."""
    if below.marks_above == above.marks_above + 1:
        raise refusal_at(below.number, Message("is marked differently from the cases above it"))


def _doubtful(lines: list[TextLine]) -> Iterator[int]:
    """Yield the number of each line that looks like a case, or has digits where one might stand."""
    for at, (number, text, _, _) in enumerate(lines):
        is_heading = re.search(f"{INPUT}|{OUTPUT}", text) and len(NUMBER.findall(text)) < 2
        if is_heading or not NUMBER.search(text):
            continue
        is_above_data = any(is_data(line.text) for line in lines[at + 1 : at + 2])
        is_like_case = re.search(f"{TWO_NUMBERS}|{ENDS_IN_NUMBERS}|^({MISTYPED})$", text)
        if is_data(text) or is_like_case or is_above_data or input_heading(lines, at):
            yield number

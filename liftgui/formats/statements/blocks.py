"""Finding a page's blocks of numbers, and what stands above and below each.

A block is a run of lines of numbers. A line that is nearly numbers belongs to it, so that a typo is
refused and not taken for a title.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from liftgui.formats.scanner import NUMBER, TOKEN
from liftgui.formats.source import TextSource
from liftgui.formats.statements.detection import (
    INPUT,
    LONGEST_HEADING,
    NUMBERED_TITLE,
    OUTPUT,
    WORD,
    is_numbers,
)
from liftgui.formats.statements.markup import TextLine, bare_lines
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.puzzle import Puzzle
from liftgui.puzzles.solution import UNREACHABLE

LEADING_WORDS = 3  # A heading names its subject within this many words.
MOST_LINES_TO_ANSWER = 4  # A heading, a button and a file's name may stand before the answer.

ONE_NUMBER = r"[,;]*-?\d+\W*"
TWO_NUMBERS = r"(?<!\S)\d+\s+\d+(?!\S)"
ENDS_IN_NUMBERS = r"(\d\s+|[,;\t])\d+$"  # The last may have a spreadsheet's cell.
MISTYPED = r"\d+(\D{1,2}\d+)+\D?|\d+\s+\S+(\s+\S+)?|\d+\s*\t.*"  # as in 9.5, 1O 1O and 12 two
LOOK_ALIKES = r"(\d|[\dlIOSZ]+\s)[\d\slIOSZ]+"  # as in 9S and lZ Z
PROSE = rf"{WORD}|[<$\\]"  # A formula, such as 1<=N, is prose too.
HEADING_AND_CASE = rf"(?P<heading>\D{{0,20}}{INPUT}(?:\s*#\d+)?[^\d#]{{0,10}}?)\s+(?P<case>\d.*)"
COLUMN_GAP = r"\s*\t\s*|\s{3,}"


class NumberBlock(NamedTuple):
    """Consecutive lines of numbers."""

    lines: list[TextLine]
    heading: str  # the wording of the heading that calls it input, or ""
    sequel: str  # the wording of the line below it, or ""
    is_answered: bool  # It starts with a whole case, and an answer to that puzzle follows.

    @property
    def has_data(self) -> bool:
        return any(is_data(line.text) for line in self.lines)

    @property
    def source(self) -> TextSource:
        text = "".join(line.text + "\n" for line in self.lines)
        numbers = [line.number for line in self.lines]
        return TextSource([text], len(text), numbers)

    @property
    def span(self) -> str:
        first, last = self.lines[0].number, self.lines[-1].number
        return f"{first}-{last}" if last > first else str(first)


def page_lines(page: str) -> list[TextLine]:
    """Return the page's lines. One such as "Input: 9 5" or "Sample Input 9 5" becomes two."""
    return [
        line._replace(text=text) for line in bare_lines(page) for text in _split_label(line.text)
    ]


def _split_label(text: str) -> list[str]:
    label, _, rest = text.replace("：", ":").partition(":")
    is_split = is_numbers(rest) or (NUMBER.search(rest) and re.search(INPUT, label))
    if is_split and re.search(WORD, label):
        return [label, rest.strip()]
    if (match := re.fullmatch(HEADING_AND_CASE, text)) and is_data(match["case"]):
        # In "Sample Input 2 9 5", the 2 is more likely the sample's number than an N.
        size, *others = map(int, NUMBER.findall(match["case"][:LONGEST_HEADING])[:3])
        if size >= max(others, default=0):
            return [match["heading"], match["case"]]
    return [text]


def find_blocks(lines: list[TextLine]) -> Iterator[NumberBlock]:
    kinds = zip(_numeric(lines), (line.marks_above for line in lines), strict=True)
    end = 0
    for (is_numeric, _), run in groupby(kinds):
        start, end = end, end + len(list(run))
        if not is_numeric:
            continue
        whole = _without_gutter(lines[start:end])
        above = [line.text[: LONGEST_HEADING + 1] for line in lines[max(start - 2, 0) : start]]
        below = [line.text for line in lines[end : end + MOST_LINES_TO_ANSWER]]
        cases = (_heads_two_columns(above) and _first_column(whole)) or whole
        is_answered = cases != whole or _is_answered(cases, below)
        block = NumberBlock(
            cases, input_heading(lines, start), _wording("".join(below[:1])), is_answered
        )
        # Numbers that are not data may be a sample gone wrong, unless they only label the next one.
        if block.has_data or not any(map(is_data, below[:1])):
            yield block


def is_data(text: str) -> bool:
    """Whether the line is numbers, perhaps with a typo, or with something else after them."""
    tokens = TOKEN.findall(text[:LONGEST_HEADING])
    if len(tokens) < 2 or not any(map(NUMBER.fullmatch, tokens)):
        return False
    is_nearly_numbers = all(re.search(r"\d|^[A-Za-z]$", token) for token in tokens)
    return is_nearly_numbers or bool(re.match(TWO_NUMBERS, text))


def input_heading(lines: list[TextLine], at: int) -> str:
    """Return the wording of a heading for input that is above a line, or above its button."""
    for line in reversed(lines[max(at - 2, 0) : at]):
        words = line.text.split(maxsplit=LEADING_WORDS)
        if re.search(INPUT, " ".join(words[:LEADING_WORDS])):
            return _wording(line.text) if len(line.text) <= LONGEST_HEADING else ""
        if len(words) > 1:
            break
    return ""


def _wording(text: str) -> str:
    """Return what "Input 1" and "Input 2 (hard)" have in common: the letters before a number."""
    from_first_letter = re.sub(r"^[\W\d]+", "", text[:LONGEST_HEADING])
    start = takewhile(lambda char: not (char.isnumeric() or char in "(（"), from_first_letter)
    return "".join(filter(str.isalpha, start)).lower()


def _numeric(lines: list[TextLine]) -> Iterator[bool]:
    """Say of each line whether it is in a block."""
    data_marks = [line.marks_above if is_data(line.text) else None for line in lines]
    padded = [None, *data_marks, None]  # The first line and the last get neighbours.
    wordings = Counter(NUMBER.sub("", line.text).strip() for line in lines)
    for at, (_, text, marks, _) in enumerate(lines):
        is_after_data, is_itself_data, is_before_data = (m == marks for m in padded[at : at + 3])
        is_misread = (is_after_data or is_before_data) and re.fullmatch(LOOK_ALIKES, text)
        if not is_after_data and re.fullmatch(NUMBERED_TITLE, text):
            yield False
        elif is_itself_data or is_misread or re.fullmatch(f"{ONE_NUMBER}|{MISTYPED}", text):
            yield True
        elif not NUMBER.search(text):
            yield False
        elif is_before_data:
            # Between cases, "Case 2" is a heading only if there is another like it.
            is_heading = wordings[NUMBER.sub("", text).strip()] > 1 or re.search(INPUT, text)
            has_label = re.search(ENDS_IN_NUMBERS, text)  # LIFT.IN 5 1 5
            yield bool(has_label or (is_after_data and not is_heading))
        else:
            yield bool(is_after_data or input_heading(lines, at)) and not re.search(PROSE, text)


def _without_gutter(block: list[TextLine]) -> list[TextLine]:
    """Leave out the line numbers that a blog's box of code has before or after its lines."""
    half = len(block) // 2
    gutter = [str(number) for number in range(1, half + 1)]
    for numbers, rest in (block[:half], block[half:]), (block[half:], block[:half]):
        if len(rest) == half > 1 and [line.text for line in numbers] == gutter:
            return rest
    return block


def _puzzle_of(block: list[TextLine]) -> Puzzle | None:
    """Return the puzzle whose cases start with as many numbers as the block's data does."""
    first = next((line.text for line in block if is_data(line.text)), "")
    width = len(TOKEN.findall(first))
    return next((puzzle for puzzle in PUZZLES.values() if len(puzzle.fields) == width), None)


def _is_answer(text: str, puzzle: Puzzle) -> bool:
    answers = {puzzle.judge_line(moves) for moves in (UNREACHABLE, 0)}
    return re.sub(r"^\d+$", "0", text.rpartition(":")[2].strip()) in answers


def _is_answered(block: list[TextLine], below: list[str]) -> bool:
    """Whether a case has its answer below. A table may be followed by a number by chance."""
    puzzle = _puzzle_of(block)
    if not puzzle:
        return False
    header, *rest = (TOKEN.findall(line.text) for line in block[:2])
    is_whole = not puzzle.body or header[:1] == [str(len(values)) for values in rest]
    texts = takewhile(lambda text: not is_data(text), below)
    return is_whole and any(_is_answer(text, puzzle) for text in texts)


def _heads_two_columns(above: list[str]) -> bool:
    """Whether the lines end in the headings of a table that has the answers beside the cases."""
    if above and len(re.split(COLUMN_GAP, above[-1])) == 2:
        return True
    return bool(re.search(f"{INPUT}[^\n]*\\s[^\n]*{OUTPUT}[^\n]{{0,10}}$", "\n".join(above)))


def _first_column(block: list[TextLine]) -> list[TextLine]:
    """Return a table's cases without its answers, or nothing if its other cells are cases too."""
    gap = rf"{COLUMN_GAP}|\s(?=[A-Za-z]{{3}})"  # A copy from a PDF has one space before an answer.
    cells = []
    for line in block:
        first, *others = re.split(gap, line.text)
        if others and (is_data(" ".join(others)) or not (is_data(first) or first == "0")):
            return []
        cells.append(line._replace(text=first))
    if not is_data(cells[0].text):
        return []
    puzzle = _puzzle_of(cells)
    return list(_without_answers(cells, puzzle)) if puzzle else cells


def _without_answers(cells: list[TextLine], puzzle: Puzzle) -> Iterator[TextLine]:
    """Leave out the answers, which a browser copies below their cases, and any terminator 0."""
    size = None  # After a case's first line, this is how long its list should be.
    for cell in cells:
        if size == ["1"] or not _is_answer(cell.text, puzzle):
            yield cell
            size = TOKEN.findall(cell.text)[:1] if puzzle.body and not size else None

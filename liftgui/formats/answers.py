"""Files of answers, a line to a case, as a judge expects them or a program printed them."""

import re
import sys
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.formats.datasets.pairing import FileRole, answer_name, parse_name
from liftgui.formats.scanner import NUMBER, UNICODE_SPACES, WIDE_DIGITS, ZERO_WIDTH_SPACES
from liftgui.formats.source import StrPath, TextSource
from liftgui.formats.statements.detection import INPUT, LONGEST_HEADING, MOST_TITLES, OUTPUT
from liftgui.formats.statements.markup import is_mark
from liftgui.puzzles.case import MOST_CASES
from liftgui.puzzles.puzzle import Puzzle
from liftgui.puzzles.solution import UNREACHABLE

ANSWER_SUFFIXES = ".out", ".ans", ".OUT", ".ANS"
LONGEST_ANSWER = 200  # Lines are cut to this length, because a longer one is wrong anyway.
PADDING = ' \t\v\f\x1a,;"'  # DOS and spreadsheets leave these around a line.
INVISIBLE = ZERO_WIDTH_SPACES + "\xad\u200c\u200d\u200e\u200f\u2060"
PLAIN = WIDE_DIGITS | str.maketrans(UNICODE_SPACES, " " * len(UNICODE_SPACES), INVISIBLE)
COPY = "copy|复制|複製"  # Web pages put a button with this label beside a sample.
# A wrong answer may say "output" too, so a heading may have only these words beside that one.
HEADING_WORDS = rf"samples?|examples?|[样樣范範示]例|</?\w+>|[\W\d_一二三四五]|{COPY}"
HEADING_WORDS += "|the|for|test|data|standard|stdin|stdout|数据|資料"
COLOUR_CODE = r"\x1b\[[\d;]*m"
LOOK_ALIKES = str.maketrans("‘’‛′ʼ´`＇！ǃ‐‑‒–—−－аеоурсΟοОΜМ", "''''''''!!-------aeoypcOoOMM")


class ParsedAnswers(NamedTuple):
    """A file of answers, fitted to a number of cases."""

    given: list[str]  # one for each case, or "" where the file was too short
    surplus: int = 0  # how many answers had no case
    notices: Sequence[Message] = ()

    def miscount(self) -> Iterator[Message]:
        if self.surplus:
            yield Message("more answers than cases, by {count}", count=self.surplus)
        elif not self.given[-1]:
            yield Message("fewer answers than cases, by {count}", count=self.given.count(""))


def is_answer_file(path: Path) -> bool:
    return parse_name(path.name).role is FileRole.ANSWERS and not path.is_dir()


def answers_beside(file: StrPath) -> Path | None:
    cases = Path(file)
    if is_answer_file(cases):
        return None
    candidates = [cases.with_name(answer_name(cases.name))]
    candidates += (cases.with_suffix(suffix) for suffix in ANSWER_SUFFIXES)
    return next((path for path in candidates if path.is_file()), None)


def read_answers(source: TextSource) -> list[str]:
    """Return the lines that are not blank, without their padding."""
    answers: list[str] = []
    unfinished = ""
    for piece in source.pieces:
        plain = piece if piece.isascii() else piece.translate(PLAIN)
        text = unfinished.lstrip(PADDING)[:LONGEST_ANSWER] + plain
        *lines, unfinished = text.split("\n")
        texts = (line.strip(PADDING)[:LONGEST_ANSWER] for line in lines)
        answers += map(sys.intern, filter(None, texts))
        if len(answers) > MOST_CASES + MOST_TITLES:
            raise UserError(
                Message("it has more lines than the limit of {maximum}", maximum=MOST_CASES)
            )
    return answers


def answers_for(source: TextSource, puzzle: Puzzle, count: int) -> ParsedAnswers:
    """Read the answers to `count` cases, without the titles and marks around them."""
    lines, notices = read_answers(source), []
    if lines and not (is_answer(lines[0], puzzle) and len(lines) <= count):
        kept = _under_headings(lines, puzzle)
        # A title could be a wrong answer, so it is dropped only if there are too many lines.
        titles = 0
        while len(kept) - titles > count and _is_title(kept[titles], puzzle):
            titles += 1
        del kept[:titles]
        if len(kept) < len(lines):
            skipped = len(lines) - len(kept)
            notices.append(Message("lines skipped as not answers: {count}", count=skipped))
        lines = kept
    surplus = max(len(lines) - count, 0)
    del lines[count:]  # A copy of a million lines would hold the GIL too long.
    lines += [""] * (count - len(lines))
    return ParsedAnswers(lines, surplus, notices)


def is_answer(line: str, puzzle: Puzzle) -> bool:
    """Whether the line could be right for some case."""
    is_count = line.isdigit() and len(line) <= LONGEST_ANSWER
    return is_count or line in (puzzle.judge_line(0), puzzle.judge_line(UNREACHABLE))


def _is_title(line: str, puzzle: Puzzle) -> bool:
    return not (is_answer(_as_seen(line), puzzle) or re.match(r"\W?\d", line))


def _is_heading(line: str, subject: str) -> bool:
    """Whether the line is just a heading such as "Sample Output #1", for INPUT or for OUTPUT."""
    if len(line) > LONGEST_HEADING or not re.search(subject, line):
        return False
    rest = re.sub(f"{subject}|{HEADING_WORDS}", "", line, flags=re.IGNORECASE)
    return not rest and len(NUMBER.findall(line)) <= 1


def _under_headings(lines: list[str], puzzle: Puzzle) -> list[str]:
    """Drop the marks. If there are headings for output, keep only the lines under them."""
    words = {line for line in set(lines) if not is_answer(line, puzzle)}
    marks = {line for line in words if is_mark(line) or re.fullmatch(f"(?i){COPY}", line)}
    outputs = {line for line in words if _is_heading(line, OUTPUT)}
    lines = [line for line in lines if line not in marks]
    if not outputs:
        return lines
    is_statement = any(_is_heading(line, INPUT) for line in words)
    kept, is_under_heading = [], not is_statement
    for line in lines:
        if line in outputs:
            is_under_heading = True
        elif is_statement and _is_title(line, puzzle):
            is_under_heading = False
        elif is_under_heading:
            kept.append(line)
    return kept


def _as_seen(text: str) -> str:
    """Reduce the text to what the eye sees, so that two texts that look alike become equal."""
    plain = re.sub(COLOUR_CODE, "", text).translate(PLAIN).translate(LOOK_ALIKES)
    return " ".join("".join(filter(str.isprintable, word)) for word in plain.split()).strip()


def hidden_difference(expected: str, got: str) -> Message | None:
    """Say where two lines differ if they look the same, or else return None."""
    if expected == got or _as_seen(expected) != _as_seen(got):
        return None
    at = next(at for at, (one, other) in enumerate(zip_longest(expected, got)) if one != other)
    if got[at : at + 1] in ("", " ", "\t") or _as_seen(got[at]) == got[at]:
        return Message("The spacing differs, at character {position}.", position=at + 1)
    code = f"U+{ord(got[at]):04X}"
    if not _as_seen(got[at]):
        return Message(
            "Character {position} is {code}, which cannot be seen.", position=at + 1, code=code
        )
    return Message(
        "Character {position} is {actual} ({code}), which only looks like {expected}.",
        position=at + 1,
        actual=got[at],
        code=code,
        expected=_as_seen(got[at]),
    )

"""Telling a page, such as a problem's statement, from plain data. `samples` reads a page."""

from itertools import chain

from liftgui.formats.scanner import NUMBER, TOKEN
from liftgui.formats.source import TextSource

LONGEST_STATEMENT = 2**18  # A text of more characters is taken for data, and is read in pieces.
LONGEST_HEADING = 60
MOST_TITLES = 100

# These patterns are left uncompiled, because a file of plain numbers needs none of them.
INPUT, OUTPUT = "(?i:inputs?|[输輸]入)", "(?i:outputs?|[输輸]出)"
WORD = r"[A-Za-z]{3}|[^\x00-\x7f\d\s]"
YEAR, MONTH_NAME = r"(?:19|20)\d\d", "(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
DATE = (
    rf"{YEAR}[-/.年][01]?\d[-/.月][0-3]?\d|[0-3]?\d[-/.][0-3]?\d[-/.]{YEAR}|"
    rf"[0-3]?\d {MONTH_NAME},? {YEAR}"
)
TIME = r"[T ]+\d\d?:\d\d(?::\d\d)?"
# These titles start with a number, as a case with a typo does: "2026-10-05", "10120 - Gift?!".
NUMBERED_TITLE = rf"(?:{DATE})(?:{TIME})?\D*|\d{{3,5}}\s*[-–—:：.]\s*(?=\D*(?:{WORD}))\D+"


def peek_text(source: TextSource) -> tuple[TextSource, str]:
    """Return the source, still unread, and its text, or "" if it starts with numbers.

    A text longer than `LONGEST_STATEMENT` is cut at some point after that length.
    """
    pieces, text = iter(source.pieces), ""
    for piece in pieces:
        text += piece
        first, line_end, _ = text[:LONGEST_STATEMENT].lstrip().partition("\n")
        is_too_long = len(text) > LONGEST_STATEMENT
        is_data = (line_end or is_too_long) and is_numbers(first)
        if is_data or is_too_long:
            return TextSource(chain([text], pieces), source.size), "" if is_data else text
    return TextSource([text], source.size), text


def is_numbers(line: str) -> bool:
    """Whether the line is two or more numbers. One alone may be an answer or a problem's ID."""
    tokens = TOKEN.findall(line[:LONGEST_HEADING])
    return len(tokens) > 1 and all(map(NUMBER.fullmatch, tokens))

"""A page as lines of bare text, without the markup of HTML, Markdown or a program's comments.

A mark opens or closes a code fence or a block comment. A margin starts every line of a quotation
or a comment, as "> " and "// " do.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

lazy from liftgui.formats.statements.html_text import html_lines

# These patterns are left uncompiled, because a file of plain numbers needs none of them.
MARGIN = r"\s*(//+|#+|>+|\*(?![*/)])|%+)"
OPENING_MARK = r"\s*((```+|~~~+)[\w+ ]*$|/\*+|\(\*|'''|\"\"\"|<!--|(<pre>|<code>)+)"
CLOSING_MARK = r"(```+|~~~+|\*+/|\*\)|'''|\"\"\"|-->|(</pre>|</code>)+)\s*$"
LONGEST_MARK = 20
RULE = r"[\s\-=_:*]*"  # A line of only these characters is blank, or it underlines or divides.
HTML = r"(?i)</\w+>|<(br|p|pre)\b|&#?\w+;"


class TextLine(NamedTuple):
    """A line of a page that is not blank."""

    number: int
    text: str
    marks_above: int  # A change of margin counts as a mark too.
    enclosures: int  # Marks around it count as one, and a margin as one.


def is_mark(line: str) -> bool:
    return bool(re.fullmatch(OPENING_MARK, line.strip()) or re.match(CLOSING_MARK, line.strip()))


def bare_lines(page: str) -> Iterator[TextLine]:
    marks, margin_changes, last_margin = 0, 0, ""
    for number, line in _numbered_lines(page):
        margin, text = _split_start(MARGIN, line)
        opening, text = _split_start(OPENING_MARK, text)
        closing = re.search(CLOSING_MARK, text[-LONGEST_MARK:])
        text = text.removesuffix(closing[0]) if closing else text
        text = re.sub(r"`|\*\*", " ", text).replace("|", "\t").strip()
        marks += bool(opening)
        if not re.fullmatch(RULE, text):
            margin_changes += margin != last_margin
            last_margin = margin
            yield TextLine(number, text, marks + margin_changes, bool(margin) + marks % 2)
        marks += bool(closing)


def _numbered_lines(page: str) -> Iterable[tuple[int, str]]:
    if not re.search(HTML, page):
        return enumerate(page.split("\n"), 1)

    return html_lines(page)


def _split_start(pattern: str, line: str) -> tuple[str, str]:
    found = re.match(pattern, line)
    return (found[0].strip(), line[found.end() :]) if found else ("", line)

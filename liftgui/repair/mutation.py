"""A change to a source, as edits of its text and as the lines that the user is shown."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from liftgui.syntax.lexer import Token
from liftgui.syntax.parser import StatementNode

MOST_LINES = 3  # A fix changes so many lines at most.


class TextEdit(NamedTuple):
    """New text for a stretch of the source."""

    start: int
    end: int
    text: str


# A guess is a change within one statement: its cost, and its edits.
type Mutations = Iterator[tuple[float, Sequence[TextEdit]]]


class Mutation(NamedTuple):
    """One guess at a slip."""

    cost: float  # The likelier the slip, and the more natural its cure, the lower this is.
    edits: Sequence[TextEdit]
    touched: Sequence[StatementNode]  # The meaning of no other statement changes.

    def lines(self, source: str) -> list[ChangedLine]:
        return changed_lines(source, edited(source, self.edits))

    def is_small(self, source: str) -> bool:
        return sum(each.after.count("\n") + 1 for each in self.lines(source)) <= MOST_LINES


class ChangedLine(NamedTuple):
    """A whole line, and the lines that replace it, of which there may be none."""

    line: int
    before: str
    after: str


def replacement(tokens: Sequence[Token], text: str) -> TextEdit:
    return TextEdit(tokens[0].start, tokens[-1].end, text)


def edited(text: str, edits: Iterable[TextEdit], start: int = 0, end: int | None = None) -> str:
    """Return a stretch of the text, or all of it, with the edits made."""
    pieces: list[str] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        pieces += text[start : edit.start], edit.text
        start = edit.end
    return "".join(pieces) + text[start:end]


def changed_lines(source: str, changed: str) -> list[ChangedLine]:
    old, new = source.split("\n"), changed.split("\n")
    replacements = [[line] for line in old]
    matcher = SequenceMatcher(a=old, b=new, autojunk=False)
    for tag, first, stop, new_first, new_stop in matcher.get_opcodes():
        added = new[new_first:new_stop]
        if tag == "insert" and first == 0:
            replacements[0] = added + replacements[0]
        elif tag != "equal":
            for index in range(first, stop):
                replacements[index] = added[index - first :][:1]
            replacements[stop - 1] += added[stop - first :]  # New lines join the one above.
    return [
        ChangedLine(number, before, "\n".join(after))
        for number, (before, after) in enumerate(zip(old, replacements, strict=True), 1)
        if after != [before]
    ]

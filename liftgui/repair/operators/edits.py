"""Where a statement can be put, and the edits that add, remove or swap code in its own layout."""

from typing import NamedTuple

from liftgui.repair.mutation import TextEdit, replacement
from liftgui.syntax.parser import StatementNode
from liftgui.syntax.source_index import SourceIndex, Tokens


class InsertionPoint(NamedTuple):
    """Room for a new statement, just before or after one that is there."""

    beside: StatementNode
    is_after: bool

    @property
    def offset(self) -> int:
        return self.beside.end if self.is_after else self.beside.start


def gaps_of(outline: SourceIndex) -> list[InsertionPoint]:
    """Return the gaps in the order of the text. None lies between a head and its block."""
    gaps = []
    for statement in outline.code:
        is_body = statement.is_block and statement.word != "repeat"
        if statement.parent and statement.parent.is_code and not is_body:
            gaps.append(InsertionPoint(statement, True))
            if not statement.is_member or statement is statement.siblings[0]:
                gaps.append(InsertionPoint(statement, False))
    return sorted(gaps, key=lambda gap: (gap.offset, -gap.beside.start))


def margins(text: str, start: int, end: int) -> tuple[str, str]:
    """Return what lies before and after a stretch, on its first and last lines."""
    return text[:start].rpartition("\n")[2], text[end:].partition("\n")[0]


def insertion(outline: SourceIndex, gap: InsertionPoint, text: str) -> list[TextEdit]:
    dialect, start, end = outline.dialect, gap.beside.start, gap.beside.end
    left, right = margins(outline.lexed.masked, start, end)
    ending = "" if outline.text[end - 1] in ";}" else ";"
    if not gap.beside.is_member:
        before, after = (" ", f"{ending} {text} ") if gap.is_after else (f" {text} ", " ")
        opening, closing = dialect.opening + before, after + dialect.closing
        return [TextEdit(start, start, opening), TextEdit(end, end, closing)]
    if left.strip() or right.strip(" \t;"):
        inline = f"{ending} {text}" if gap.is_after else text.rstrip(";") + "; "
        return [TextEdit(gap.offset, gap.offset, inline)]
    text = text.replace("\n", "\n" + left)
    if not gap.is_after:
        return [TextEdit(start, start, f"{text}\n{left}")]
    separator = ";" if dialect.has_separator_semicolons and ";" not in right else ""
    line_end = end + len(right)
    return [TextEdit(end, end, separator), TextEdit(line_end, line_end, f"\n{left}{text}")]


def removal(outline: SourceIndex, start: int, end: int) -> TextEdit:
    left, right = margins(outline.text, start, end)
    if left.strip() or right.strip(" \t;"):
        return TextEdit(start, end + len(right) - len(right.lstrip("; ")), "")
    first, last = start - len(left), end + len(right)
    # The line end above goes with it, as a new line may be added at the one below.
    return TextEdit(first - 1, last, "") if first else TextEdit(first, last + 1, "")


def swap(outline: SourceIndex, one: Tokens, other: Tokens) -> list[TextEdit]:
    return [replacement(one, outline.spelling(other)), replacement(other, outline.spelling(one))]

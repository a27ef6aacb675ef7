"""The changes to the order and nesting of statements."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from liftgui.repair.mutation import MOST_LINES, Mutation, TextEdit
from liftgui.repair.operators.edits import InsertionPoint, gaps_of, insertion, margins, removal
from liftgui.syntax.parser import StatementNode
from liftgui.syntax.source_index import SourceIndex

FARTHEST_MOVE = 14  # A statement is moved past so many gaps at most.


def statement_slips(outline: SourceIndex) -> Iterator[Mutation]:
    gaps = gaps_of(outline)
    for statement in outline.code:
        yield from _stray_words(outline, statement)
        if statement.is_member and InsertionPoint(statement, True) in gaps:
            yield from _misplaced(outline, statement, gaps)
            yield from _wrong_extent(outline, statement)


def _stray_words(outline: SourceIndex, statement: StatementNode) -> Iterator[Mutation]:
    """A stray `else` or `;`, or a missing `else`."""
    for token in statement.tokens:
        is_empty_body = statement.word == ";" and not statement.is_member
        if token.text == ";" and (is_empty_body or outline.before[token] in ("then", "do", "else")):
            block = statement if statement.is_block else statement.block
            yield Mutation(0.5, [TextEdit(token.start, token.end, "")], [block])
        if token.text == "else" and statement.word == "if" and outline.dialect.opening:
            end = statement.children[0].end
            separator = TextEdit(end, end, ";" if outline.dialect.has_separator_semicolons else "")
            edits = separator, removal(outline, token.start, token.end)
            yield Mutation(1, edits, [statement.block])
    if statement.is_block and outline.dialect.has_braces:
        for first, second in pairwise(statement.children):
            if first.word == "if" and not second.declares:
                yield Mutation(
                    2.5, [TextEdit(second.start, second.start, "else ")], [first, second]
                )


def _misplaced(
    outline: SourceIndex, statement: StatementNode, gaps: Sequence[InsertionPoint]
) -> Iterator[Mutation]:
    """A statement that is needless, or that belongs elsewhere, as one wrongly indented does."""
    text = outline.text[statement.start : statement.end]
    if text.count("\n") >= MOST_LINES or statement.is_function:
        return
    gone = removal(outline, statement.start, statement.end)
    if not statement.declares:
        yield Mutation(4, [gone], [statement])
    indentation, _ = margins(outline.text, statement.start, statement.end)
    text = text.replace("\n" + indentation, "\n")
    if outline.dialect.has_separator_semicolons:
        text += ";"
    needs = [] if statement.children else outline.used(statement)
    uses = outline.uses(statement) if statement.declares else []
    home = gaps.index(InsertionPoint(statement, True))
    for index, gap in enumerate(gaps):
        beside, distance = gap.beside, abs(index - home)
        if distance > FARTHEST_MOVE or beside.function is not statement.function:
            continue
        scope = range(gap.offset, beside.block.end if beside.is_member else 0)
        keeps_names = outline.can_name(needs, gap.offset) and all(u.start in scope for u in uses)
        if statement in beside.lineage() or not keeps_names:
            continue
        added = insertion(outline, gap, text)
        cost = (2.5 if beside.parent is statement.parent else 1.5) + 0.3 * distance
        if statement.declares:
            cost += 1
        yield Mutation(cost, [gone, *added], [statement, beside])
        if not statement.declares and not statement.children:
            yield Mutation(cost + 4, added, [beside])


def _wrong_extent(outline: SourceIndex, statement: StatementNode) -> Iterator[Mutation]:
    """A body that lacks its braces, or whose closing brace is too early or too late."""
    dialect, siblings = outline.dialect, statement.siblings
    if not dialect.opening or not statement.children or statement.is_block:
        return
    body = statement.children[-1]
    lasts = siblings[siblings.index(statement) + 1 :][:3]
    if body.is_block:
        cost, first_edit = 3.5, removal(outline, body.tokens[-1].start, body.end)
        lasts += body.children[-4:-1]
    else:
        cost, first_edit = 2.5, TextEdit(body.start, body.start, dialect.opening + " ")
    for last in lasts:
        closing = TextEdit(last.end, last.end, " " + dialect.closing)
        yield Mutation(cost, [first_edit, closing], [statement.block])

"""The changes to the test of an `if`, a `while` or a conditional expression."""

from itertools import combinations, pairwise

from liftgui.repair.mutation import Mutations, TextEdit, replacement
from liftgui.repair.operators.edits import swap
from liftgui.syntax.lexer import bracketed, closer_of, parts
from liftgui.syntax.parser import StatementNode
from liftgui.syntax.source_index import SourceIndex, Tokens, VariableKind

CONNECTIVES = "&&", "||", "and", "or"


def condition_guesses(outline: SourceIndex, statement: StatementNode) -> Mutations:
    if statement.word not in ("if", "elif", "while"):
        yield from _conditional_expressions(outline, statement.tokens)
        return
    if outline.dialect.has_braces:
        whole = next(bracketed(statement.tokens), statement.tokens)
    else:
        whole = next(parts(statement.tokens[1:], ":", "then", "do"))
    yield from _wrong_tests(outline, whole)
    yield from _missing_tests(outline, statement, whole)


def _conditional_expressions(outline: SourceIndex, tokens: Tokens) -> Mutations:
    """The test of `a ? b : c`, or of `b if a else c`, is the wrong way round."""
    for index, token in enumerate(tokens):
        last = closer_of(tokens, index + 1) if outline.after.get(token) == "(" else index
        if outline.before.get(token) == "if" or outline.after.get(tokens[last]) == "?":
            yield 3, [TextEdit(token.start, token.start, outline.dialect.negation)]


def _wrong_tests(outline: SourceIndex, whole: Tokens) -> Mutations:
    """A test is the wrong way round, too late or needless."""
    dialect, tests = outline.dialect, list(parts(whole, *CONNECTIVES))
    for test in (*tests, whole):
        spelling = outline.spelling(test)
        is_bare = len(list(parts(test, *dialect.comparisons, *CONNECTIVES))) == 1
        negated = dialect.negation + (spelling if is_bare else f"({spelling})")
        if test[0].text != dialect.negation.strip():
            yield 2.5 if is_bare else 4, [replacement(test, negated)]
    for test in tests:
        yield from _wrong_bound(outline, test)
    for one, other in combinations(tests, 2):
        yield 3, swap(outline, one, other)
    for one, other in pairwise(tests):
        yield 4, [TextEdit(one[0].start, other[0].start, "")]
        yield 4, [TextEdit(one[-1].end, other[-1].end, "")]


def _missing_tests(outline: SourceIndex, statement: StatementNode, whole: Tokens) -> Mutations:
    """It does not test for an empty queue, an end of the range, the terminator or a mark."""
    dialect, text, start = outline.dialect, outline.spelling(whole), whole[0].start

    def both(first: str, second: str) -> list[TextEdit]:
        return [replacement(whole, dialect.conjunction_format.format(first, second))]

    if statement.word == "while":
        for name in outline.visible(start, VariableKind.OBJECT):
            yield 4, both(dialect.not_empty.format(name), text)
    values = [outline.spelling(each) for each in outline.operands(statement)]
    values += (each.text for each in whole if outline.shapes.get(each.text) == VariableKind.PLAIN)
    for value in dict.fromkeys(values):
        bounds = [f"{value} <= {name}" for name in outline.visible(start, VariableKind.PLAIN)]
        for bound in (f"{value} >= 1", f"{value} >= 0", *bounds):
            yield 7, both(bound, text)
        if value.isidentifier() and dialect.has_braces:
            yield 5, both(text, value)
        for array in outline.visible(start, VariableKind.ARRAY):
            yield 6.5, both(text, f"{dialect.negation}{array}[{value}]")


def _wrong_bound(outline: SourceIndex, test: Tokens) -> Mutations:
    """The test of one end of the range is pasted, where that of the other end belongs."""
    if test[0].text == "(" and closer_of(test, 0) == len(test) - 1:
        test = test[1:-1]
    sides = list(parts(test, "<", "<=", ">", ">="))
    if len(sides) == 2:
        names = outline.visible(test[0].start, VariableKind.PLAIN)
        for bound in (">= 1", "< 1", *(f"{sign} {name}" for name in names for sign in ("<=", ">"))):
            yield 3.8, [replacement(test[len(sides[0]) :], bound)]

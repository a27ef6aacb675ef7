"""The changes within one statement. Those to its variables and operands are written here."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise

from liftgui.repair.mutation import MOST_LINES, Mutation, Mutations, TextEdit, replacement
from liftgui.repair.operators.conditions import condition_guesses
from liftgui.repair.operators.edits import swap
from liftgui.repair.operators.tokens import word_guesses
from liftgui.syntax.lexer import Token, TokenKind, bracketed, parts
from liftgui.syntax.parser import StatementNode
from liftgui.syntax.source_index import SourceIndex, Tokens, VariableKind

OWN_BUILD = 1.5  # A change outside the functions takes a compile of its own, so it waits.
NEARBY = 0.7  # A variable costs this much less if the head above names it.
UNFAMILIAR = 0.6  # A change costs this much more for each pair of neighbours that is new.
MOST_SWAPPED_NAMES, MOST_SWAPPED_ARGUMENTS = 12, 6


def expression_slips(outline: SourceIndex) -> Iterator[Mutation]:
    for statement in outline.code:
        for slips in (_variables, _operands, _surplus_terms, _swaps, condition_guesses, _pasted):
            for cost, edits in slips(outline, statement):
                yield Mutation(cost, edits, [statement])
    for statement in outline.statements:
        for cost, edits in word_guesses(outline, statement.tokens, statement.is_code):
            yield Mutation(cost + (0 if statement.is_code else OWN_BUILD), edits, [statement])
    for macro in outline.lexed.macros:
        for cost, edits in word_guesses(outline, macro, is_code=False):
            yield Mutation(cost + OWN_BUILD, edits, [])


def _strangeness(outline: SourceIndex, token: Token, word: str) -> float:
    """Programs repeat themselves, so a word is likelier beside those that it has stood beside."""
    pairs = (outline.before.get(token), word), (word, outline.after.get(token))
    return UNFAMILIAR * sum(pair not in outline.pairs for pair in pairs)


def _variables(outline: SourceIndex, statement: StatementNode) -> Mutations:
    """A wrong variable, field or constant."""
    heads = [each for each in statement.ancestors() if not each.is_block][:1]
    nearby = {token.text for head in heads for token in head.tokens}
    for token in outline.used(statement):
        others, cost = [], 2.0
        if outline.is_variable(token):
            others = outline.visible(token.start, outline.shapes[token.text])
        elif _is_field(outline, token):
            others = sorted(outline.fields)
        elif token.kind == TokenKind.NUMBER:
            others, cost = outline.visible(token.start, VariableKind.PLAIN), 2.5
        for other in others:
            discount = NEARBY if other in nearby else 0
            yield (
                cost + (_strangeness(outline, token, other) - discount),
                [replacement([token], other)],
            )


def _is_field(outline: SourceIndex, token: Token) -> bool:
    return outline.is_member(token) and token.text in outline.fields and outline.after[token] != "("


def _pasted(outline: SourceIndex, statement: StatementNode) -> Mutations:
    """A variable or a sign that is left wrong all through a pasted head, or a whole statement."""
    yield from _repeated(outline, outline.used(statement), cost=3)
    if statement.children:
        inside = [*each.tokens for each in statement.walk()]
        yield from _repeated(outline, inside, cost=3.8)


def _repeated(outline: SourceIndex, tokens: Tokens, cost: float) -> Mutations:
    alike = defaultdict(list)
    for token in tokens:
        if outline.is_variable(token):
            alike[token.text, ""].append(token)
        elif token.text in ("+", "-"):
            alike[token.text, outline.after[token]].append(token)
    for (word, _), repeats in alike.items():
        if len(repeats) > 1 and outline.spelling(repeats).count("\n") <= MOST_LINES:
            shape = outline.shapes.get(word)
            others = outline.visible(repeats[0].start, shape) if shape else ["+", "-"]
            for other in others:
                yield cost, [replacement([each], other) for each in repeats]


def _operands(outline: SourceIndex, statement: StatementNode) -> Mutations:
    """An off-by-one, or one value in the place of another."""
    function = [each for each in statement.function.walk() if each.is_code]
    values = {
        outline.spelling(value): value for each in function for value in outline.operands(each)
    }
    for operand in outline.operands(statement):
        for cost, text in _other_values(outline, operand, values):
            yield cost, [replacement(operand, text)]


def _other_values(
    outline: SourceIndex, operand: Tokens, values: dict[str, Tokens]
) -> Iterator[tuple[float, str]]:
    text, start = outline.spelling(operand), operand[0].start
    neighbours = {outline.before.get(operand[0]), outline.after.get(operand[-1])}
    awkwardness = 1 if neighbours & {"*", "/", "-"} else 0
    for cost, one in ((2.5, "+ 1"), (3, "- 1")):
        yield cost + awkwardness, f"{text} {one}"
        if "*" in neighbours:
            yield cost + 1.5, f"({text} {one})"
    yield 3.5, "0"
    yield 3.5, "1"
    for other, value in values.items():
        if len(operand) + len(value) > 2 and outline.can_name(value, start):
            yield 4.5 if text in other or other in text else 6, other
    for array in outline.visible(start, VariableKind.ARRAY):
        yield 6, f"{array}[{text}]"
    for name in outline.visible(start, VariableKind.PLAIN):
        yield 7.5, f"{text} + {name}"


def _surplus_terms(outline: SourceIndex, statement: StatementNode) -> Mutations:
    tokens = statement.tokens
    numbers = ([token] for token in tokens if token.kind == TokenKind.NUMBER)
    for term in (*outline.operands(statement), *numbers):
        index = tokens.index(term[0])
        if index > 1 and tokens[index - 1].text in ("+", "-", "*"):
            cost = 1.4 if term[0].kind == TokenKind.NUMBER else 3.5
            yield cost, [TextEdit(tokens[index - 2].end, term[-1].end, "")]


def _swaps(outline: SourceIndex, statement: StatementNode) -> Mutations:
    """Two variables or arguments in each other's places, or `[i++]` for `[++i]`."""
    for first, second in _swappable(outline, statement):
        if any(token.kind == TokenKind.STRING for token in (*first, *second)):
            continue
        one, other = outline.spelling(first), outline.spelling(second)
        # A swap is more likely to be a cure, not a second slip, if it restores the usual order.
        cost = 2.0 if _rank_in_order(outline, other) < _rank_in_order(outline, one) else 2.6
        if outline.reads_input(statement):
            cost += 0.3
        yield cost, swap(outline, first, second)
    for left, right in pairwise(statement.tokens):
        has_name = TokenKind.NAME in (left.kind, right.kind)
        is_step = has_name and {left.text, right.text} & {"++", "--"}
        if is_step and outline.before.get(left) == "[":
            yield 2, swap(outline, [left], [right])


def _swappable(outline: SourceIndex, statement: StatementNode) -> Iterator[tuple[Tokens, Tokens]]:
    tokens = statement.tokens
    names = [token for token in outline.used(statement) if outline.is_variable(token)]
    for one, other in combinations(names[:MOST_SWAPPED_NAMES], 2):
        if outline.shapes[one.text] == outline.shapes[other.text]:
            yield [one], [other]
    for inside in bracketed(tokens):
        yield from combinations(list(parts(inside, ","))[:MOST_SWAPPED_ARGUMENTS], 2)
    for first, second in combinations(outline.operands(statement), 2):
        if tokens.index(second[0]) - tokens.index(first[-1]) == 2:  # They share an operator.
            yield first, second


def _rank_in_order(outline: SourceIndex, text: str) -> int:
    name = text.lstrip("&")
    if name in ("a", "b", "A", "B"):
        return ord(name)
    found = re.search(rf"(?<!\w){re.escape(name)}(?!\w)", outline.lexed.masked)
    return found.start() if found else 0

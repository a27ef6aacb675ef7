"""The changes to one operator, keyword or number."""

from liftgui.repair.mutation import Mutations, TextEdit, replacement
from liftgui.syntax.lexer import Token, TokenKind
from liftgui.syntax.source_index import SourceIndex, Tokens

# The words of each group are mistaken for one another. A dialect adds its own.
CONFUSIONS = "+ -, += -=, min max, break continue, if while"
# The first word of each pair is written where the second belongs.
CORRECTIONS = "* +, + *, == =, = ==, = +=, += =, *= +=, |= ="


def word_guesses(outline: SourceIndex, tokens: Tokens, is_code: bool) -> Mutations:
    dialect = outline.dialect
    confusions = f"{CONFUSIONS}, {dialect.confusions}".split(", ")
    groups = [dialect.comparisons, *map(str.split, confusions)]
    for token in tokens:
        word = token.text
        if token.kind == TokenKind.NUMBER and word.isdecimal():
            yield from _number(outline, token, is_code)
        if word in dialect.narrow_types:
            yield 5, [replacement([token], dialect.wide_type)]
        if token.kind == TokenKind.TYPE or (word in ("<<", ">>") and _is_stream(tokens)):
            continue
        for other in (*group for group in groups if word in group):
            is_reversed = word in dialect.comparisons and other[0] != word[0]
            yield 2 if is_reversed or word == "if" else 1, [replacement([token], other)]
        if is_code:
            yield from _operator(outline, token, first_word=tokens[0].text)


def _operator(outline: SourceIndex, token: Token, first_word: str) -> Mutations:
    word = token.text
    for wrong, right in map(str.split, CORRECTIONS.split(", ")):
        if word == wrong and outline.dialect.assign == "=":
            assigns_in_test = word == "=" and first_word in ("if", "while")
            yield 1 if assigns_in_test else 4, [replacement([token], right)]
    if word in ("!", "-", "~"):
        yield 2, [replacement([token], "")]
    if word == "not":
        yield 2, [TextEdit(token.start, token.end + 1, "")]  # Its space goes with it.
    if word == "in" and first_word != "for":
        yield 2, [replacement([token], "not in")]
    argument = outline.dialect.pop_front_argument
    if word == "pop" and argument and outline.text.startswith("()", token.end):
        yield 2, [TextEdit(token.end + 1, token.end + 1, argument)]


def _is_stream(tokens: Tokens) -> bool:
    return any(token.text in ("cin", "cout") for token in tokens)


def _number(outline: SourceIndex, token: Token, is_code: bool) -> Mutations:
    value, before = int(token.text), outline.before.get(token)
    is_size = value > 9 and not is_code  # `size_slips` has better guesses at these.
    yield 6 if is_size else 1.5, [replacement([token], str(value + 1))]
    if value and not is_size:
        yield 1.5, [replacement([token], str(value - 1))]
    if value < 3 and before not in ("+", "-", "["):
        yield 2.5, [replacement([token], "-1")]
    if value == 1 and before == "-":
        yield 2, [TextEdit(token.start - 1, token.end, "0")]
    if value < 9 and is_code:
        for other in {value + 2, abs(value - 2)}:
            yield 4.5, [replacement([token], str(other))]
    if before in ("**", "<<"):  # An infinity may be written as a power.
        yield 2, [replacement([token], "9" if before == "**" else "30")]
    if outline.after.get(token) == "<<" and outline.dialect.long_suffix:
        yield 2, [replacement([token], token.text + outline.dialect.long_suffix)]
    if value == 0 and is_code and before == ",":
        yield 4.5, [replacement([token], "0x3f")]

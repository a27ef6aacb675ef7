"""Splits a source into words and symbols. Pygments says what is a comment, a string or a type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from io import StringIO

from pygments.lexers import get_lexer_by_alias

from liftgui.syntax.dialects import BlockStyle, Dialect

# Pygments splits `<=` in two and joins the `-1` of `b-1`, so the code itself is split here.
TOKEN = re.compile(
    r'"+|\d\w*(?:\.\d\w*)?|\w+|[=!]==|[-+*/%<>=!:|&^]=|<<|>>|<>|&&|\|\||\+\+|--|->|=>|::|//|\*\*|\S'
)
CONDITIONAL = re.compile(r"(?im)^[ \t]*#[ \t]*(if|endif).*|\{\$(if|endif)[^}]*\}")
DEFINITION = re.compile(r"""(?m)^[ \t]*#[ \t]*define[ \t]+\w+(?:\(.*?\))?([^"'/\n]+)""")
STRING_LITERAL = re.compile(r"""(["'])(?:\\.|(?!\1).)*\1""")
OPENERS, CLOSERS = ("(", "[", "{"), (")", "]", "}")


class TokenKind(Enum):
    """What a token is."""

    NAME = auto()
    NUMBER = auto()
    STRING = auto()
    TYPE = auto()
    DIRECTIVE = auto()
    OTHER = auto()  # This is a keyword or a symbol.


@dataclass(eq=False)
class Token:
    """A word or a symbol, and where it lies in the source."""

    text: str  # This is in lower case if the language ignores case.
    start: int
    end: int
    kind: TokenKind


class LexedSource:
    """A source's tokens, and three masked copies of its text in which offsets do not change.

    uncommented  comments are blank
    code         also, each string is all quotation marks
    masked       also, directives and the code that their conditions govern are blank
    """

    def __init__(self, text: str, dialect: Dialect) -> None:
        self._dialect = dialect
        self._kinds: dict[int, TokenKind] = {}
        self.uncommented, code, self.masked = self._mask(text)
        # Pygments does not lex the inside of a directive.
        self.code = re.sub(dialect.directive_pattern, _mask_strings, code)
        if dialect.block_style is not BlockStyle.INDENTATION:  # There, `# if` is a comment.
            self._mask_conditionals(text)
        self.tokens = self._split(self.masked, 0, len(text))
        self.macros = [
            self._split(text, *found.span(1)) for found in DEFINITION.finditer(self.uncommented)
        ]
        _mark_type_arguments(self.tokens)
        if dialect.has_contextual_keywords:
            names = re.findall(r"(\w+)\s*(?:\[.*\]\s*)?:=", self.masked.lower())
            for token in self.tokens:
                if token.text in names:
                    token.kind = TokenKind.NAME

    def iter_all_tokens(self) -> Iterator[Token]:
        """Yield the tokens of every conditional branch too, and each directive as one token."""
        offset = 0
        for match in re.finditer(self._dialect.directive_pattern, self.code):
            yield from self._split(self.code, offset, match.start())
            start, offset = match.end() - len(match[0].lstrip()), match.end()
            yield Token(match[0].strip(), start, offset, TokenKind.DIRECTIVE)
        yield from self._split(self.code, offset, len(self.code))

    def _mask(self, text: str) -> tuple[str, str, str]:
        """Return `uncommented`, `code` and `masked`, and record the kind of each keyword."""
        uncommented, code, masked = StringIO(), StringIO(), StringIO()
        lexer = get_lexer_by_alias(self._dialect.lexer)
        for _, token_type, chunk in lexer.get_tokens_unprocessed(text + "\n"):
            kind = ".".join(token_type)
            if kind.startswith(("Keyword.Type", "Keyword.Declaration")):
                self._kinds[masked.tell()] = TokenKind.TYPE
            elif kind.startswith(("Keyword", "Operator")):
                self._kinds[masked.tell()] = TokenKind.OTHER
            if kind.startswith("Comment") and not kind.startswith("Comment.Preproc"):
                chunk = _blank(chunk)
            uncommented.write(chunk)
            if kind.startswith("Literal.String"):
                chunk = '"' * len(chunk)
            code.write(chunk.lower() if self._dialect.ignores_case else chunk)
            masked.write(_blank(chunk) if kind.startswith("Comment") else chunk)
        return uncommented.getvalue(), code.getvalue(), masked.getvalue()

    def _mask_conditionals(self, text: str) -> None:
        starts = []
        for found in CONDITIONAL.finditer(text):
            if (found[1] or found[2]).lower() == "if":
                starts.append(found.start())
            elif starts:
                start, end, masked = starts.pop(), found.end(), self.masked
                self.masked = masked[:start] + _blank(masked[start:end]) + masked[end:]

    def _split(self, text: str, start: int, end: int) -> list[Token]:
        tokens = []
        for found in TOKEN.finditer(text, start, end):
            word = found[0].lower() if self._dialect.ignores_case else found[0]
            if word.isidentifier() and word not in ("true", "false"):
                kind = self._kinds.get(found.start(), TokenKind.NAME)
            elif word[0].isdigit():
                kind = TokenKind.NUMBER
            else:
                kind = TokenKind.STRING if word[0] == '"' else TokenKind.OTHER
            tokens.append(Token(word, *found.span(), kind))
        return tokens


def _blank(text: str) -> str:
    return re.sub(".", " ", text)


def _mask_strings(directive: re.Match[str]) -> str:
    return STRING_LITERAL.sub(lambda match: '"' * len(match[0]), directive[0])


def _mark_type_arguments(tokens: Sequence[Token]) -> None:
    """The `<` and `>` of `queue<node>` are no comparisons, and its names are no variables."""
    for first, name in enumerate(tokens[:-1]):
        if name.kind != TokenKind.NAME or tokens[first + 1].text != "<":
            continue
        depth = 0
        for last, token in enumerate(tokens[first + 1 : first + 30], first + 1):
            depth += {"<": 1, ">": -1, "<>": 0, ">>": -2}.get(token.text, 0)
            if token.kind == TokenKind.OTHER and token.text not in "< >> , :: [ ] *":
                break
            if depth <= 0:
                for each in tokens[first : last + 1]:
                    if each.kind != TokenKind.NUMBER:
                        each.kind = TokenKind.TYPE
                break


def closer_of(tokens: Sequence[Token], opener: int) -> int:
    """Return the index of the bracket that closes this one, or else of the last token."""
    depth = 0
    for index in range(opener, len(tokens)):
        depth += (tokens[index].text in OPENERS) - (tokens[index].text in CLOSERS)
        if depth == 0:
            return index
    return len(tokens) - 1


def bracketed(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Yield what lies within each pair of brackets."""
    for index, token in enumerate(tokens):
        if token.text in OPENERS:
            yield tokens[index + 1 : closer_of(tokens, index)]


def parts(tokens: Sequence[Token], *separators: str) -> Iterator[Sequence[Token]]:
    """Split at the separators that are in no brackets. No part is empty."""
    first = index = 0
    while index <= len(tokens):
        if index == len(tokens) or tokens[index].text in separators:
            if first < index:
                yield tokens[first:index]
            first = index + 1
        elif tokens[index].text in OPENERS:
            index = closer_of(tokens, index)
        index += 1

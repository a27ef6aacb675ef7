"""What the changes need to know of a source: its statements, its operands and its variables."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise

from liftgui.syntax.dialects import Dialect
from liftgui.syntax.lexer import LexedSource, Token, TokenKind, closer_of, parts
from liftgui.syntax.parser import StatementNode, parse

type Tokens = Sequence[Token]

DOTS = ".", "->", "::"
LIBRARY_NAMES = re.compile(
    "std|cin|cout|endl|stdin|stdout|EOF|NULL|System|Math|Arrays|Integer|String|sys|int|str|_|"
    "__name__|console|process|Number|input|output|fs|io|os"
)
READS = re.compile(r"(?i)\b(scanf\w*|cin|read\w*|input|next\w+\(|split|stdin)")


class VariableKind(Enum):
    """How a variable is used. One is only put in the place of another of its shape."""

    PLAIN = auto()
    ARRAY = auto()
    OBJECT = auto()


class SourceIndex:
    """A source, read for changing."""

    def __init__(self, text: str, lexed: LexedSource, dialect: Dialect) -> None:
        self.text, self.lexed, self.dialect = text, lexed, dialect
        self.root = parse(lexed, dialect)
        self.statements = list(self.root.walk())
        self.code = [each for each in self.statements if each.is_code and each.word != "def"]
        self.pairs = {(first.text, second.text) for first, second in pairwise(lexed.tokens)}
        self.before = {second: first.text for first, second in pairwise(lexed.tokens)}
        self.after = {first: second.text for first, second in pairwise(lexed.tokens)}
        members = filter(self.is_member, lexed.tokens)
        self.fields = {each.text for each in members if self.after.get(each) not in ("(", ".")}
        self.shapes = self._shapes()
        self.assignments = list(self._assignments())
        self._scopes: dict[str, list[range]] = defaultdict(list)
        for statement in self.statements:
            for token in statement.tokens:
                if self.is_variable(token):
                    self._scopes[token.text].append(self._scope(token, statement))

    def spelling(self, tokens: Tokens) -> str:
        return self.text[tokens[0].start : tokens[-1].end]

    def is_member(self, token: Token) -> bool:
        return self.before.get(token) in DOTS

    def is_variable(self, token: Token) -> bool:
        return (
            token.text in self.shapes and token.kind == TokenKind.NAME and not self.is_member(token)
        )

    def visible(self, offset: int, shape: VariableKind) -> list[str]:
        """Return the variables of a shape that can be named at an offset in the text."""
        return [
            name for name in self.shapes if self.shapes[name] == shape and self._sees(name, offset)
        ]

    def can_name(self, tokens: Tokens, offset: int) -> bool:
        return all(self._sees(token.text, offset) for token in tokens if self.is_variable(token))

    def uses(self, declaration: StatementNode) -> list[Token]:
        """Return the later tokens of its block that name what a statement declares."""
        used = self.used(declaration)
        names = {token.text for token in declaration.tokens if token not in used}
        end = declaration.parent.end if declaration.parent else 0
        later = (token for token in self.lexed.tokens if declaration.end <= token.start < end)
        return [token for token in later if token.text in names and self.is_variable(token)]

    def reads_input(self, statement: StatementNode) -> bool:
        return bool(statement.tokens and READS.search(self.spelling(statement.tokens)))

    def used(self, statement: StatementNode) -> list[Token]:
        """Return a statement's tokens, without the names that it declares."""
        tokens = statement.tokens
        declared = {
            name for kind, name in pairwise(tokens) if kind.kind in (TokenKind.TYPE, TokenKind.NAME)
        }
        if statement.declares:
            declared.update(part[0] for part in parts(tokens, ","))
        return [token for token in tokens if token.kind != TokenKind.NAME or token not in declared]

    def operands(self, statement: StatementNode) -> Iterator[Tokens]:
        """Yield each value that is read, such as `n`, `k[i]`, `now.step` or `len(k)`."""
        tokens, used = statement.tokens, self.used(statement)
        for first, token in enumerate(tokens):
            is_value = self.is_variable(token) or token.text == "len"
            if not is_value or token not in used or self.before.get(token) in (">>", "&", "++"):
                continue
            last = first
            while last + 2 < len(tokens) and tokens[last + 1].text in ("[", "(", *DOTS):
                last = last + 2 if tokens[last + 1].text in DOTS else closer_of(tokens, last + 1)
            is_whole = last > first or self.shapes.get(token.text) == VariableKind.PLAIN
            is_set = self.after.get(tokens[last]) in (self.dialect.assign, "++", "--", "+=", "-=")
            if is_whole and not is_set and first > 0:
                yield tokens[first : last + 1]

    def _assignments(self) -> Iterator[tuple[str, bool, Tokens]]:
        """Yield each variable that is set, whether the whole of it is, and its new value."""
        for statement in self.statements:
            for part in parts(statement.tokens, ",", ";"):
                *targets, value = list(parts(part, self.dialect.assign)) or [part]
                for target in targets:
                    is_whole = target[-1].kind == TokenKind.NAME
                    yield target[-1 if is_whole else 0].text, is_whole, value

    def _sees(self, name: str, offset: int) -> bool:
        return any(offset in scope for scope in self._scopes[name])

    def _scope(self, token: Token, statement: StatementNode) -> range:
        """A name that is seen anywhere can be named from there to the end of its block."""
        if self.dialect.has_function_scope:
            return range(statement.function.start, statement.function.end + 1)
        block = next(each for each in statement.lineage() if each.children or not each.parent)
        return range(token.end, block.end + 1)

    def _shapes(self) -> dict[str, VariableKind]:
        followers = defaultdict(set)
        for statement in self.code:
            for token in statement.tokens:
                if token.kind == TokenKind.NAME and not self.is_member(token):
                    followers[token.text].add(self.after.get(token, ""))
        names = [pair for pair in pairwise(self.lexed.tokens) if pair[0].kind == pair[1].kind]
        types = {
            first.text
            for first, second in names
            if first.kind == TokenKind.NAME and "\n" not in self.text[first.end : second.start]
        }
        shapes = {}
        for name, following in followers.items():
            if name in types or following <= {"(", "{"} or LIBRARY_NAMES.fullmatch(name):
                continue
            is_object = following.intersection(DOTS) or ("in", name) in self.pairs
            other = VariableKind.OBJECT if is_object else VariableKind.PLAIN
            shapes[name] = VariableKind.ARRAY if "[" in following else other
        return shapes

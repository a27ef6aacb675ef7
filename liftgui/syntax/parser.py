"""Groups tokens into a tree of statements, by braces, by `begin` and `end`, or by indentation.

The source is known to compile. What is misread only yields changes that do not.
"""

from collections.abc import Callable, Iterator

from liftgui.syntax.dialects import BlockStyle, Dialect
from liftgui.syntax.lexer import CLOSERS, OPENERS, LexedSource, Token, TokenKind, closer_of

LOOPS = "for", "while", "do", "repeat"
CONTROLS = *LOOPS, "if", "elif", "else", "switch", "try", "catch", "except", "finally", "with"


class StatementNode:
    """A statement or a block, with the tokens that are its own and not its children's."""

    def __init__(self, parent: StatementNode | None, is_block: bool = False) -> None:
        self.parent = parent
        self.is_block = is_block
        self.is_code: bool = bool(parent and parent.is_code)  # Code runs; the rest only declares.
        self.is_function = False
        self.tokens: list[Token] = []
        self.children: list[StatementNode] = []
        self.start = self.end = 0

    @property
    def word(self) -> str:
        return self.tokens[0].text if self.tokens else ""

    @property
    def is_member(self) -> bool:
        """Whether it is one of a block's statements, and not the lone body of an `if` or a loop."""
        return bool(self.parent and self.parent.is_block)

    @property
    def declares(self) -> bool:
        words = [token for token in self.tokens if token.text not in ("std", "::", "[", "]", "*")]
        kinds = [token.kind for token in words[:2]]
        is_typed = kinds[:1] == [TokenKind.TYPE] or self.word in ("const", "static", "struct")
        return is_typed or (kinds == [TokenKind.NAME] * 2 and not self._is_indexed())

    def _is_indexed(self) -> bool:
        return self.tokens[1].text == "[" and self.tokens[2].text != "]"

    @property
    def function(self) -> StatementNode:
        """The function that it is in, or else the whole source."""
        return next(each for each in self.lineage() if each.is_function or not each.parent)

    @property
    def block(self) -> StatementNode:
        return next(each for each in self.ancestors() if each.is_block)

    @property
    def siblings(self) -> list[StatementNode]:
        return self.parent.children if self.parent else [self]

    def ancestors(self) -> list[StatementNode]:
        return self.parent.lineage() if self.parent else []

    def lineage(self) -> list[StatementNode]:
        return [self, *self.ancestors()]

    def walk(self) -> Iterator[StatementNode]:
        yield self
        for child in self.children:
            yield from child.walk()


def parse(lexed: LexedSource, dialect: Dialect) -> StatementNode:
    parser = PARSERS[dialect.block_style](lexed, dialect)
    root = StatementNode(None, is_block=True)
    root.is_code = dialect.has_top_level_code
    root.end = len(lexed.masked)
    while parser.word:
        parser.child(root, parser.outermost)
    return root


class Parser:
    """Gives the tokens to statements, from first to last."""

    def __init__(self, lexed: LexedSource, dialect: Dialect) -> None:
        self.tokens, self.masked, self.dialect = lexed.tokens, lexed.masked, dialect
        self.at = 0

    @property
    def word(self) -> str:
        return self.tokens[self.at].text if self.at < len(self.tokens) else ""

    def starts_line(self) -> bool:
        gap = self.masked[self.tokens[self.at - 1].end : self.tokens[self.at].start]
        return "\n" in gap

    def take(self, into: StatementNode) -> None:
        if self.word:
            into.tokens.append(self.tokens[self.at])
            self.at += 1

    def take_group(self, into: StatementNode) -> None:
        """Take a token and, if it is a bracket, all up to its partner."""
        last = closer_of(self.tokens, self.at) if self.word in OPENERS else self.at
        for _ in range(self.at, last + 1):
            self.take(into)

    def take_until(self, into: StatementNode, *words: str) -> None:
        while self.word not in (*words, ""):
            self.take_group(into)

    def child(self, parent: StatementNode, fill: Callable[[StatementNode], None]) -> None:
        child, first = StatementNode(parent), self.at
        fill(child)
        if self.at > first:
            child.start, child.end = self.tokens[first].start, self.tokens[self.at - 1].end
            parent.children.append(child)

    def outermost(self, new: StatementNode) -> None:
        self.statement(new)

    def statement(self, new: StatementNode) -> None:
        raise NotImplementedError


class BraceParser(Parser):
    """Reads C and the languages that look like it."""

    def statement(self, new: StatementNode) -> None:
        if self.word == "{":
            self._block(new)
        elif self.word in CONTROLS or (new.is_code and self._is_loop_macro()):
            self._control(new)
        else:
            self._simple(new)

    def _block(self, new: StatementNode) -> None:
        new.is_block = True
        new.is_code |= bool(new.parent and new.parent.is_function)
        self.take(new)
        while self.word not in ("}", ""):
            self.child(new, self.statement)
        self.take(new)

    def _is_loop_macro(self) -> bool:
        name, *rest = self.tokens[self.at :]
        if name.kind != TokenKind.NAME or not rest or rest[0].text != "(":
            return False
        following = "".join(token.text for token in rest[closer_of(rest, 0) + 1 :][:1])
        return not self.dialect.has_optional_semicolons and (
            following == "{" or following.isidentifier()
        )

    def _control(self, new: StatementNode) -> None:
        self.take(new)
        if self.word == "(":
            self.take_group(new)
        if new.word == "switch":
            self.take_group(new)  # Its labels cannot be copied one at a time.
            return
        self.child(new, self.statement)
        if (new.word, self.word) == ("if", "else"):
            self.take(new)
            self.child(new, self.statement)
        while new.word == "try" and self.word in ("catch", "finally"):
            self.take_until(new, "{")
            self.child(new, self.statement)
        if new.word == "do":
            self._simple(new)

    def _simple(self, new: StatementNode) -> None:
        """Read up to a semicolon, or to the end of the body of a function or a class."""
        depth = 0
        while self.word:
            if self.word == "{" and self._opens_body():
                words = [token.text for token in new.tokens]
                new.is_function = "(" in words or "=>" in words
                self.child(new, self._block)
                if depth == 0 and "=" not in words and self.word != ";":
                    return
                continue
            depth += (self.word in OPENERS) - (self.word in CLOSERS)
            self.take(new)
            if depth <= 0 and (new.tokens[-1].text == ";" or self._ends_without_semicolon()):
                return

    def _opens_body(self) -> bool:
        inside = self.tokens[self.at : closer_of(self.tokens, self.at)]
        return any(token.text in (";", "return", *CONTROLS) for token in inside)

    def _ends_without_semicolon(self) -> bool:
        if self.word in ("}", ""):
            return True
        last = self.tokens[self.at - 1]
        is_whole = last.kind != TokenKind.OTHER or last.text.isalpha() or last.text in ") ] } ++ --"
        is_new = self.word.isidentifier() and self.starts_line()
        return self.dialect.has_optional_semicolons and is_whole and is_new


class PascalParser(Parser):
    """Reads Pascal, whose semicolons lie between statements and so belong to the block."""

    ENDS = ";", "end", "else", "until"

    def outermost(self, new: StatementNode) -> None:
        if self.word == "begin":
            new.is_code = True
            self.statement(new)
        elif self.word in ("procedure", "function"):
            new.is_function = True
            self.take(new)
            self.take_until(new, "begin", "forward", "procedure", "function")
            while self.word in ("procedure", "function", ";"):
                self.child(new, self.outermost)
            self.child(new, self.outermost)
        else:
            self.take_until(new, ";", "begin")
            if self.word == ";":
                self.take(new)

    def statement(self, new: StatementNode) -> None:
        if self.word in ("begin", "repeat"):
            new.is_block = True
            self.take(new)
            while self.word not in ("end", "until", ""):
                self.child(new, self.statement)
                if self.word in (";", "else"):
                    self.take(new)
            self.take(new)
            if new.word == "repeat":
                self.take_until(new, *self.ENDS)
        elif self.word in ("if", "while", "for", "with"):
            self.take_until(new, "then", "do")
            self.take(new)
            self.child(new, self.statement)
            if (new.word, self.word) == ("if", "else"):
                self.take(new)
                self.child(new, self.statement)
        elif self.word == "case":
            depth = 0
            while self.word and (depth or not new.tokens):
                depth += (self.word in ("case", "begin")) - (self.word == "end")
                self.take(new)
        else:
            self.take_until(new, *self.ENDS)


class IndentationParser(Parser):
    """Reads Python. An `elif` or an `else` is a statement of its own."""

    def statement(self, new: StatementNode) -> None:
        column, is_compound = self._column(), self.word in (*CONTROLS, "def", "class")
        new.is_function = self.word == "def"
        self.take_group(new)
        while self.word and (not self.starts_line() or new.tokens[-1].text == "\\"):
            if new.tokens[-1].text == (":" if is_compound else ";"):
                break
            self.take_group(new)
        if is_compound:
            self.child(new, lambda block: self._block(block, column))

    def _block(self, new: StatementNode, outer_column: int) -> None:
        new.is_block = True
        while self.word and self._column() > outer_column:
            self.child(new, self.statement)

    def _column(self) -> int:
        start = self.tokens[self.at].start
        return start - self.masked.rfind("\n", 0, start)


PARSERS = {
    BlockStyle.BRACES: BraceParser,
    BlockStyle.BEGIN_END: PascalParser,
    BlockStyle.INDENTATION: IndentationParser,
}

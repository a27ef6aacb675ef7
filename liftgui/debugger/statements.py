"""Cuts a source into statements, and finds those that only read the input or fill an array.

A debugger knows nothing smaller than a line, so it is given a copy with one statement a line.
"""

import io
import re
import tokenize
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.core.programming_language import LanguageId
from liftgui.syntax.dialects import DIALECTS
from liftgui.syntax.lexer import LexedSource, TokenKind

FILLING_STOPS = 40  # A loop that fills an array is followed so far, and the rest is one leap.

LOOP_MACRO = re.compile(
    r"#\s*define\s+(?P<name>\w+)\((?P<parameters>[\w\s,]*)\)\s*(?P<loop>(?:for|while)\b[^#]*)$"
)
STRING = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""")
OPENS = re.compile(r"(?i)(.*\{|begin|repeat)$")
CLOSES = re.compile(r"(?i)\}|(end|until)\b")
CONTROLS = re.compile(r"(?i)(for|while|if|elif|else|switch)\b")
IS_PUNCTUATION = re.compile(r"(?i)([{};.\s]|begin\b|end\b|else\b:?|do\b|repeat\b)*$")
READS = re.compile(r"(?i)\b(f?scanf(_s)?|getchar|read|readln|readline|input) ?\(|\b[cf]in ?>>")
READER = re.compile(r"(?i)\b(\w*(read|scan|in|rd)\w*|[gn]c|getch\w*) ?\(.*\{")
READS_CHARACTER = re.compile(r"\b(getch\w*|getc|fread|[gn]c) ?\(")
FILLS = re.compile(r"(?i)\b(?:memset|memcpy|fill|fill_n|fillchar|filld?word) ?\( ?&?(\w+)")
SETS_CELLS = re.compile(r"((\w+(\[[\w ,]+\])+(\.\w+)? ?:?= ?)+[^\[\],;]+[,;]? ?)+$")


class CollapsedBlockKind(Enum):
    """Work that is shown as one step, however many lines it runs."""

    READING = Message("Reading the input")
    READING_DIGITS = Message("Reading a number")  # Such a function is run without stops.
    FILLING = Message("Filling an array")


class SourceStatement(NamedTuple):
    """A simple statement, the head of a compound one, or a brace."""

    line: int
    code: str
    chore: CollapsedBlockKind | None = None
    loop: int | None = None  # This is the index of the loop that does the chore.

    @property
    def text(self) -> str:
        """The code, without what its strings hold."""
        return STRING.sub('""', self.code)

    @property
    def is_punctuation(self) -> bool:
        return bool(IS_PUNCTUATION.match(self.code))

    @property
    def filling_loop(self) -> int | None:
        return self.loop if self.chore == CollapsedBlockKind.FILLING else None


class SourceToken(NamedTuple):
    """A word, a string or a sign."""

    line: int
    text: str
    gap: str  # This is a space if anything blank comes before it.
    is_directive: bool = False


def c_statements(source: str) -> list[SourceStatement]:
    tokens = _with_loops_expanded(list(_tokens(source, LanguageId.CPP)))
    cuts, brackets, start = set(), list[int](), 0
    for index, token in enumerate(tokens):
        if index in cuts:
            start = index
        is_nested = bool(brackets)
        if token.text in ("(", "[") or (token.text == "{" and not _is_block(tokens, index)):
            brackets.append(index)
        elif token.text in (")", "]", "}") and is_nested:
            brackets.pop()
            if not brackets and token.text == ")" and CONTROLS.match(tokens[start].text):
                cuts.add(index + 1)
        elif token.is_directive or (token.text == "}" and not is_nested):
            cuts |= {index, index + 1}
        elif token.text in (";", "{", "else", "do") and not is_nested:
            cuts.add(index + 1)
    return _cut(tokens, cuts)


def pascal_statements(source: str) -> list[SourceStatement]:
    tokens = list(_tokens(source, LanguageId.PASCAL))
    spellings: dict[str, str] = {}
    cuts, depth = set(), 0
    for index, token in enumerate(tokens):
        word = token.text.lower()
        if word.isidentifier():  # Pascal ignores case, so each name keeps its first spelling.
            tokens[index] = token._replace(text=spellings.setdefault(word, token.text))
        depth += (word == "(") - (word == ")")
        if token.is_directive or word in ("begin", "end", "else", "repeat", "until"):
            cuts.add(index)
        opens_body = word in ("begin", "then", "else", "do", "of", "repeat")
        if token.is_directive or opens_body or (word == ";" and not depth):
            cuts.add(index + 1)
    return _cut(tokens, cuts)


def python_statements(source: str) -> list[SourceStatement]:
    """Each logical line is a statement, and braces stand for the indentation."""
    tokens, cuts, end = list[SourceToken](), set(), (0, 0)
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type in (tokenize.INDENT, tokenize.DEDENT):
            tokens.append(SourceToken(0, "{" if token.type == tokenize.INDENT else "}", gap=""))
        if token.type in (tokenize.INDENT, tokenize.DEDENT, tokenize.NEWLINE):
            cuts.add(len(tokens))
        elif token.type != tokenize.COMMENT and token.string.strip():
            gap = "" if token.start == end else " "
            tokens.append(SourceToken(token.start[0], token.string, gap))
            end = token.end
    return _cut(tokens, cuts)


def _tokens(source: str, language_id: LanguageId) -> Iterator[SourceToken]:
    """Yield the tokens as they are spelled, without comments or line continuations."""
    lexed = LexedSource(source, DIALECTS[language_id])
    line, offset, previous_end = 1, 0, 0
    for token in lexed.iter_all_tokens():
        if token.text == "\\":
            continue
        line += source.count("\n", offset, token.start)
        text = lexed.uncommented[token.start : token.end].rstrip()
        gap = " " if token.start > previous_end else ""
        yield SourceToken(line, text, gap, token.kind is TokenKind.DIRECTIVE)
        offset, previous_end = token.start, token.end


def _with_loops_expanded(tokens: list[SourceToken]) -> list[SourceToken]:
    """Write out each macro such as `rep(i, 1, n)`, so that its loop is followed like any other."""
    defined = [LOOP_MACRO.match(token.text) for token in tokens if token.is_directive]
    counts = Counter(re.findall(r"(?m)^#\s*define\s+(\w+)", "\n".join(t.text for t in tokens)))
    # Only the compiler knows which of two definitions holds.
    macros = {found["name"]: found for found in defined if found and counts[found["name"]] == 1}
    expanded, index = [], 0
    while index < len(tokens):
        use, macro = tokens[index], macros.get(tokens[index].text)
        index += 1
        if not (macro and index < len(tokens) and tokens[index].text == "("):
            expanded.append(use)
            continue
        arguments, index = _arguments(tokens, index)
        given = dict(zip(re.findall(r"\w+", macro["parameters"]), arguments, strict=False))
        for word in _tokens(f" {macro['loop']}", LanguageId.CPP):
            for rank, piece in enumerate(given.get(word.text, [word])):
                expanded.append(piece._replace(line=use.line, gap=piece.gap if rank else word.gap))
    return expanded


def _arguments(tokens: Sequence[SourceToken], opening: int) -> tuple[list[list[SourceToken]], int]:
    """Return the arguments of a macro, and the index after its closing bracket."""
    arguments: list[list[SourceToken]] = [[]]
    depth = 0
    for index in range(opening + 1, len(tokens)):
        depth += (tokens[index].text == "(") - (tokens[index].text == ")")
        if depth < 0:
            return arguments, index + 1
        if tokens[index].text == "," and depth == 0:
            arguments.append([])
        else:
            arguments[-1].append(tokens[index])
    return arguments, len(tokens)


def _is_block(tokens: Sequence[SourceToken], opening: int) -> bool:
    """Tell the brace of a block from that of an initialiser, which holds no semicolon."""
    depth = 0
    for index in range(opening, len(tokens)):
        depth += (tokens[index].text == "{") - (tokens[index].text == "}")
        if depth == 0:
            return index == opening + 1 and tokens[opening - 1].text == ")"
        if tokens[index].text == ";":
            break
    return True


def _cut(tokens: Sequence[SourceToken], cuts: set[int]) -> list[SourceStatement]:
    starts = sorted((cuts | {0}) - {len(tokens)})
    statements = []
    for start, end in zip(starts, [*starts[1:], len(tokens)], strict=False):
        code = "".join(token.gap + token.text for token in tokens[start:end])
        statements.append(SourceStatement(tokens[start].line, code.strip()))
    return _with_chores(statements)


def _with_chores(statements: list[SourceStatement]) -> list[SourceStatement]:
    for index, statement in enumerate(statements):
        if statement.chore:
            continue
        end = _end_of(statements, index)
        if chore := _chore_of_block(statements[index:end]):
            for inner in range(index, end):
                statements[inner] = statements[inner]._replace(chore=chore, loop=index)
        elif READS.search(statement.text):
            statements[index] = statement._replace(chore=CollapsedBlockKind.READING)
        elif FILLS.search(statement.text):
            statements[index] = statement._replace(chore=CollapsedBlockKind.FILLING)
    return statements


def _chore_of_block(block: Sequence[SourceStatement]) -> CollapsedBlockKind | None:
    """Recognise a `for` loop that does nothing else, and a function that reads digit by digit."""
    head, *body = texts = [each.text for each in block if not each.is_punctuation] or [""]
    if READER.search(head) and "main" not in head:
        return CollapsedBlockKind.READING_DIGITS if any(map(READS_CHARACTER.search, body)) else None
    if not re.match(r"(?i)for\b", head):
        return None
    work = [text for text in texts if not CONTROLS.match(text) or re.search(r"\[|: \w", text)]
    if work and all(READS.search(t) or FILLS.search(t) or SETS_CELLS.match(t) for t in work):
        return (
            CollapsedBlockKind.READING
            if any(map(READS.search, work))
            else CollapsedBlockKind.FILLING
        )
    return None


def _end_of(statements: Sequence[SourceStatement], start: int) -> int:
    """Return the index after a statement and all that it governs."""
    depth = 0
    for index in range(start, len(statements)):
        code = statements[index].code
        depth += bool(OPENS.match(code)) - bool(CLOSES.match(code))
        is_head = CONTROLS.match(code) and re.search(r"(?i)(\)|:|then|else|do)$", code)
        following = statements[index + 1].code if index + 1 < len(statements) else ""
        has_else = re.match(r"(?i)el(se|if)\b", following)
        if depth <= 0 and not is_head and not has_else:
            return index + 1
    return len(statements)

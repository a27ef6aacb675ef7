"""Each language's syntax, and the code that a mutation may add in it. `{0}` stands for a name."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from liftgui.core.programming_language import LanguageId

MEMSETS = tuple(f"memset({{0}}, {byte}, sizeof({{0}}))" for byte in ("0", "-1", "0x3f"))


class BlockStyle(Enum):
    """How a language delimits a block of statements."""

    BRACES = auto()
    BEGIN_END = auto()
    INDENTATION = auto()


class Dialect(NamedTuple):
    """The spellings of one language. The defaults are those of C."""

    lexer: str  # Pygments knows the language by this name.
    confusions: str  # The words of each group are mistaken for one another.
    block_style: BlockStyle = BlockStyle.BRACES
    directive_pattern: str = "(?!)"  # This regex matches a preprocessor directive.
    ignores_case: bool = False
    has_contextual_keywords: bool = False  # A keyword such as Pascal's `far` may name a variable.
    has_top_level_code: bool = False  # Statements outside any function are executed.
    has_function_scope: bool = False  # A variable is visible in its whole function.
    has_optional_semicolons: bool = False
    has_separator_semicolons: bool = False  # A semicolon separates statements, and ends none.
    opening: str = "{"
    closing: str = "}"
    terminator: str = ";"
    assign: str = "="
    truths: Sequence[str] = ("1", "0")
    negation: str = "!"
    comparisons: Sequence[str] = ("<", "<=", ">", ">=", "==", "!=")
    returns: Sequence[str] = ("return", "return 0")
    returning: str = "return {0}"
    array_resets: Sequence[str] = MEMSETS
    object_resets: Sequence[str] = ()
    pops: Sequence[str] = ()
    not_empty: str = "!{0}.empty()"
    steps: Sequence[str] = ("{0}++", "{0}--")
    narrow_types: Sequence[str] = ("char", "short", "bool", "byte")
    wide_type: str = "int"
    long_suffix: str = ""  # After a number, this gives it 64 bits.
    adders: Sequence[str] = ()  # These methods put an item into a set or a queue.

    conjunction_format: str = "{} && {}"
    pop_front_argument: str = ""  # With this argument, `pop()` takes the first element.

    @property
    def has_braces(self) -> bool:
        return self.block_style is BlockStyle.BRACES


C = Dialect(
    "c",
    "&& ||, & &&, | ||, ++ --, << >>, true false",
    directive_pattern=r"(?m)^[ \t]*#(?:.*\\\n)*.*",
    long_suffix="LL",
)
DIALECTS = {
    LanguageId.C: C,
    LanguageId.CPP: C._replace(
        lexer="cpp",
        confusions=f"{C.confusions}, front back, first second, push_back push_front, "
        "pop_front pop_back, greater less",
        object_resets=("{0}.clear()", "while (!{0}.empty()) {0}.pop()"),
        pops=("{0}.pop()", "{0}.pop_front()"),
        adders=("insert", "push", "push_back"),
    ),
    LanguageId.JAVA: Dialect(
        "java",
        f"{C.confusions}, poll peek pollLast, pollFirst pollLast, removeFirst removeLast, "
        "addLast addFirst, push add, print println",
        truths=("true", "false", "1", "0"),
        array_resets=tuple(
            f"java.util.Arrays.fill({{0}}, {value})"
            for value in ("false", "0", "-1", "Integer.MAX_VALUE")
        ),
        object_resets=("{0}.clear()",),
        pops=("{0}.poll()",),
        not_empty="!{0}.isEmpty()",
        adders=("add",),
        long_suffix="L",
    ),
    LanguageId.JAVASCRIPT: Dialect(
        "javascript",
        f"{C.confusions}, pop shift, push unshift",
        has_top_level_code=True,
        has_optional_semicolons=True,
        truths=("true", "0"),
        comparisons=("<", "<=", ">", ">=", "===", "!==", "==", "!="),
        array_resets=("{0}.fill(0)", "{0}.fill(-1)", "{0}.length = 0"),
        object_resets=("{0}.clear()",),
        not_empty="{0}.length",
        adders=("add", "push"),
    ),
    LanguageId.PYTHON: Dialect(
        "python",
        "and or, / //, << >>, & |, any all, True False, pop popleft, append appendleft, if elif",
        block_style=BlockStyle.INDENTATION,
        has_top_level_code=True,
        has_function_scope=True,
        opening="",
        closing="",
        terminator="",
        truths=("True", "False", "1", "0"),
        negation="not ",
        not_empty="{0}",
        conjunction_format="{} and {}",
        pop_front_argument="0",
        returns=("return", "exit()"),
        array_resets=("{0}.clear()",),
        object_resets=("{0}.clear()",),
        steps=("{0} += 1", "{0} -= 1"),
        adders=("add", "append"),
    ),
    LanguageId.PASCAL: Dialect(
        "delphi",
        "and or, true false, to downto, inc dec, read readln, write writeln, div mod, exit halt",
        block_style=BlockStyle.BEGIN_END,
        directive_pattern=r"\{\$[^}]*\}",
        ignores_case=True,
        has_contextual_keywords=True,
        has_separator_semicolons=True,
        narrow_types=("byte", "shortint", "integer"),
        wide_type="longint",
        opening="begin",
        closing="end",
        assign=":=",
        truths=("true", "false", "1", "0"),
        negation="not ",
        conjunction_format="({}) and ({})",
        comparisons=("<", "<=", ">", ">=", "=", "<>"),
        returns=("exit", "halt"),
        returning="exit({0})",
        array_resets=tuple(f"fillchar({{0}}, sizeof({{0}}), {n})" for n in (0, 255, 63, 1)),
        steps=("inc({0})", "dec({0})"),
    ),
}

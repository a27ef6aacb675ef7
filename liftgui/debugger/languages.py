"""What the debugger needs to know of each language that it supports."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from liftgui.core.programming_language import LanguageId
from liftgui.debugger.assignments import is_c_target, is_pascal_target, is_python_target
from liftgui.debugger.instrumentation import c_copy, pascal_copy
from liftgui.debugger.statements import (
    SourceStatement,
    c_statements,
    pascal_statements,
    python_statements,
)


class GdbSettings(NamedTuple):
    """How a native program is built for gdb, and how gdb is set up for it."""

    instrument_source: Callable[[Sequence[SourceStatement]], str]
    compiler_flags: str
    commands: Sequence[str] = ()
    has_uppercase_symbols: bool = False


class DebugLanguage(NamedTuple):
    """How a language's statements are split and evaluated. The defaults are those of C."""

    split_statements: Callable[[str], list[SourceStatement]]
    is_assignment_target: Callable[[str, str], bool]
    gdb: GdbSettings | None  # Python is traced by its own hook.
    assignment_terminators: str = ";,"
    has_single_equals: bool = False  # `=` compares, and case is ignored.
    has_floor_division: bool = False
    has_chained_comparisons: bool = False
    has_inline_if: bool = False  # It has `if a: b` and `b if a else c`.
    has_negative_indexes: bool = False
    has_rebindable_names: bool = False  # An assignment may bind a name to another object.
    has_implicit_locals: bool = False  # A method's fields and a lambda's captures are in scope.


C_LANGUAGE = DebugLanguage(
    c_statements,
    is_c_target,
    # A variable in a register has no address to identify it by.
    GdbSettings(c_copy, "-g -O0 -Dregister="),
)
DEBUG_LANGUAGES = {
    LanguageId.C: C_LANGUAGE,
    LanguageId.CPP: C_LANGUAGE._replace(has_implicit_locals=True),
    LanguageId.PASCAL: DebugLanguage(
        pascal_statements,
        is_pascal_target,
        GdbSettings(
            pascal_copy,
            "-gw2 -O- -Xs-",
            # Its values are then printed as C's are, but with their own indexes.
            commands=("-gdb-set language c", "-gdb-set print array-indexes on"),
            has_uppercase_symbols=True,
        ),
        has_single_equals=True,
    ),
    LanguageId.PYTHON: DebugLanguage(
        python_statements,
        is_python_target,
        gdb=None,
        assignment_terminators=";",
        has_floor_division=True,
        has_chained_comparisons=True,
        has_inline_if=True,
        has_negative_indexes=True,
        has_rebindable_names=True,
    ),
}

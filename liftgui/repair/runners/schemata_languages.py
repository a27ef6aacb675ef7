"""The languages whose mutants are run as schemata, and how each selects a mutant."""

from liftgui.core.resources import read_support_file
from liftgui.judge.compilers.configuration import BuildContext
from liftgui.repair.runners.schemata import SchemaSyntax, SchemataRunner

# Only the two ends of a compiler's messages are kept, so it must say one line for each error.
TERSE_GCC = "-fno-diagnostics-show-caret", "-ftrack-macro-expansion=0", "-fcompare-debug-second"
TERSE_CLANG = "-fno-caret-diagnostics", "-ferror-limit=0", "-fshow-overloads=best"

BRACES = SchemaSyntax(
    "{{ if ($ >= {} && $ <= {}) {{",
    "if ($ == {0}) {{ /*change {0}*/\n{1}\n}}",
    "} else /*change 0*/ {",
    " } }",
)


class CSchemataRunner(SchemataRunner):
    """Runs C and C++ mutants."""

    switch = BRACES._replace(
        files={"selector.h": b"extern int liftgui_change;\n"},
        flags=("-includeselector.h", "-w", "-pipe"),
        quick=("-O0",),
    )

    def get_selector_flags(self, context: BuildContext) -> list[str]:
        """Compile the selector apart, as its headers could clash with the program's names."""
        command = context.tool, *context.flags, "-w", "-c", "-xc", "selector.c"
        self.compile(context, command, {"selector.c": read_support_file("selector.c")})
        is_gcc = context.succeeds([context.tool, *TERSE_GCC, "-E", "-xc", "-"])
        message_flags = TERSE_GCC if is_gcc else TERSE_CLANG
        return [*message_flags, "-xnone", str(context.folder / "selector.o")]


class JavaScriptSchemataRunner(SchemataRunner):
    """Runs JavaScript mutants."""

    switch = BRACES._replace(number="(globalThis.liftgui ??= +process.env.LIFTGUI_CHANGE)")
    least_seconds = 0.15  # Node takes this long to start.


class PascalSchemataRunner(SchemataRunner):
    """Runs Pascal mutants."""

    switch = SchemaSyntax(
        "begin if ($ >= {}) and ($ <= {}) then begin",
        "if $ = {0} then begin (*change {0}*)\n{1}\nend;",
        "end else (*change 0*) begin ",
        " end end",
        files={"selector.pas": read_support_file("selector.pas")},
        flags=("-Faselector", "-Se1000", "-v0e"),
        quick=("-O-",),
    )

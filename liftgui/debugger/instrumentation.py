"""The copy of a source that gdb is given, with one statement a line and streams of its own."""

import re
from collections.abc import Sequence

from liftgui.debugger.statements import SourceStatement
from liftgui.debugger.values import CPP_CONTAINERS

TYPE_OR_NAMESPACE = re.compile(r"\b(struct|class|union|namespace|extern)\b[^(]*$")
DECLARES_CONTAINER = re.compile(rf"(std::)?({CPP_CONTAINERS}) ?<")
# A copy tells by these tests that gdb is running it, as only then does it get the file or argument.
C_IS_TRACED = 'fopen("../input", "r")'
PASCAL_IS_TRACED = "system.paramcount > 0"
NO_OPERATION = "int liftgui_stop = 0; (void)liftgui_stop;"
# The traced copy opens its own streams, as an old gdb on Windows cannot redirect them. With no
# buffer, the size of the output tells what has been printed. Run without gdb, it keeps its buffers.
C_STREAMS = f"""
#include <stdio.h>
__attribute__((constructor(101))) static void liftgui_streams(void) {{
    if (!{C_IS_TRACED}) return;
    freopen("../input", "r", stdin);
    setvbuf(freopen("../output", "w", stdout), 0, _IONBF, 0);
    setvbuf(freopen("../errors", "w", stderr), 0, _IONBF, 0);
}}
#ifdef _GLIBCXX_IOSTREAM
static bool liftgui_unbuffered = {C_IS_TRACED} && std::cout.setf(std::ios::unitbuf);
#endif
"""
PASCAL_FLUSH = f"if {PASCAL_IS_TRACED} then system.flush(system.output)"
PASCAL_STREAMS = (
    f" if {PASCAL_IS_TRACED} then begin"
    " system.assign(system.input, '../input'); system.reset(system.input);"
    " system.assign(system.output, '../output'); system.rewrite(system.output) end;"
)


def c_copy(statements: Sequence[SourceStatement]) -> str:
    """Return the source to be traced, in which statement i is on line i + 1."""
    lines = [re.sub(r"\\\n|\n", " ", statement.code) for statement in statements]
    openings: list[int] = []
    for index, code in enumerate(lines):
        # An empty branch or a jump may compile to nothing, leaving no place for a breakpoint.
        is_empty_branch = code == ";" and re.match(r"if\b", lines[index - 1])
        if is_empty_branch or code in ("continue;", "break;"):
            lines[index] = f"{{ {NO_OPERATION} {code} }}"
        elif code.endswith("{"):
            openings.append(index)
        elif code == "}" and openings and _has_destructors(lines[openings.pop() : index]):
            # An old compiler would count the destructors as part of the block's last statement.
            lines[index] = f"{NO_OPERATION} }}"
    unbuffered = rf"\1, {C_IS_TRACED} && setvbuf(stdout, 0, _IONBF, 0);"
    return re.sub(r"(?m)^(freopen ?\(.*stdout ?\));$", unbuffered, "\n".join(lines)) + C_STREAMS


def _has_destructors(block: Sequence[str]) -> bool:
    return not TYPE_OR_NAMESPACE.search(block[0]) and any(map(DECLARES_CONTAINER.match, block[1:]))


def pascal_copy(statements: Sequence[SourceStatement]) -> str:
    lines = [statement.code for statement in statements]
    for index, code in enumerate(lines):
        if re.match(r"(?i)write(ln)?\b", code):
            end = ";" if code.endswith(";") else ""
            lines[index] = f"begin {code}; {PASCAL_FLUSH} end{end}"
    depth = 0
    for index in reversed(range(len(lines))):  # The main block is the last.
        code = statements[index].code.lower()
        depth += bool(re.match(r"end\b", code)) - bool(re.match(r"(begin|case|try)\b", code))
        if depth == 0 and code == "begin":
            lines[index] += PASCAL_STREAMS
            break
    return "\n".join(lines)

"""What HDU's compilers, Visual C++ and an old MinGW, accept and the standard does not."""

import re
import sys
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.judge.compilers.source import SourceCode


class CompilerExtension(NamedTuple):
    """A non-standard form, and its replacement, which takes one line so that line numbers hold."""

    pattern: str
    standard: str
    is_always_replaced: bool = False  # Left as it is, it would compile and then misbehave.


class SourceVariant(NamedTuple):
    """The code to compile, and a note of the extensions that it relies on."""

    code: bytes
    notes: list[Message]


EXTENSIONS = (
    CompilerExtension(r"(?<=[ \t])_tmain\b", "main"),
    CompilerExtension(r"\b_TCHAR\b", "char"),
    CompilerExtension(
        r"\bvoid[ \t]+main(?=\s*\(\s*(?:void)?\s*\))",
        "void void_main(void); int main(void) { void_main(); return 0; } void void_main",
        is_always_replaced=True,
    ),
    CompilerExtension(
        r"\bvoid[ \t]+main(?=\s*\(\s*int)",
        "void void_main(int, char **); "
        "int main(int count, char **words) { void_main(count, words); return 0; } void void_main",
        is_always_replaced=True,
    ),
    CompilerExtension(r"(?<!define )(?<!long )\b__?int64\b", "long long"),
    CompilerExtension(r"%I64(?=[diux])", "%ll", is_always_replaced=True),
    CompilerExtension(r"(?<!define )\b(f?scanf|f?printf)_s\b", r"\1"),
    CompilerExtension(r'(?i)["<](?:stdafx|pch|tchar)\.h[">]', "<stdio.h>"),
    CompilerExtension(r'(?i)["<](?:conio|windows)\.h[">]', "<stdlib.h>"),
    CompilerExtension(
        r'(?i)(?:std::)?\bsystem[ \t]*\([ \t]*"[ \t]*pause[^"\n]*"[ \t]*\)',
        "(void)0",
        is_always_replaced=True,
    ),
    CompilerExtension(
        r"(?m)(?<![^\s;{}])_?getch\(\)(?=;[\s}]*(?:return 0;[\s}]*)?\Z)",
        "(void)0",
        is_always_replaced=sys.platform == "win32",
    ),
)


def versions(source: SourceCode) -> list[SourceVariant]:
    """The source is tried as it is first, since it may define such a name for itself."""
    uncommented = source.uncommented()
    used = {}
    for extension in EXTENSIONS:
        found = re.search(extension.pattern, uncommented)
        if found and not (source.path.parent / found[0].strip('"')).is_file():
            used[extension] = found[0].strip('"<>') if found[0][0] in '"<' else found[0]
    unavoidable = {
        extension: name for extension, name in used.items() if extension.is_always_replaced
    }
    cautious, thorough = _replaced(source, unavoidable), _replaced(source, used)
    if sys.platform == "win32":  # MinGW takes most extensions, so compiling says nothing of them.
        cautious = cautious._replace(notes=thorough.notes)
    return [cautious] if unavoidable == used else [cautious, thorough]


def _replaced(source: SourceCode, extensions: dict[CompilerExtension, str]) -> SourceVariant:
    code = source.code
    for extension in extensions:
        code = re.sub(extension.pattern.encode(), extension.standard.encode(), code)
    note = Message(
        "It uses {extensions}. That is not standard: HDU takes it, but other judges may not.",
        extensions=", ".join(extensions.values()),
    )
    return SourceVariant(code, [note] if extensions else [])

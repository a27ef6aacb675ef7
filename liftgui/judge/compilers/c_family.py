"""C and C++: a plain build, as on a judge, and one with sanitizers beside it."""

import re
import sys
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from liftgui.core.message import Message
from liftgui.judge.compilers.configuration import (
    BINARY,
    SANITIZED_BINARY,
    ZEROED_BINARY,
    BuildConfiguration,
    BuildContext,
    SanitizedConfiguration,
)
from liftgui.judge.compilers.extensions import SourceVariant, versions
from liftgui.judge.compilers.shim_headers import (
    FEW_HEADERS_OPTION,
    STAND_IN_FOLDER,
    STUB_OPTIONS,
    stand_ins,
)
from liftgui.judge.process.job import MIB

USUAL_STANDARDS = "17", "14", "11"  # Most judges use C++17, and newer headers compile more slowly.
NEW_STANDARDS = "26", "23", "20", "2a"
OLD_STANDARDS = "14", "11", "98"  # Later ones take `size`, `visit` and `next`, and drop `gets`.
COMES_WITH_IOSTREAM = "cstdio", "cstdlib", "cstring", "climits", "cmath"  # Visual C++ adds them.
OLD_C = "-fgnu89-inline", "-Wno-error=implicit-int", "-Wno-error=implicit-function-declaration"
# Old C has these too. They are errors from GCC 14 on, or in Clang; not every compiler knows each.
OLD_C_WARNINGS = (
    "return-mismatch",
    "return-type",
    "int-conversion",
    "incompatible-pointer-types",
    "declaration-missing-parameter-type",
)

PLAIN = "-O2", "-Wall", "-Wno-unused-result"
SANITIZED = "-O0", "-g1", "-w", "-fno-sanitize-recover=all"
HARMLESS = "-fno-sanitize=vla-bound,nonnull-attribute"  # An array or a copy may have length 0.
SANITIZERS = "-fsanitize=address,undefined", HARMLESS, "-D_GLIBCXX_ASSERTIONS"
FEW_SANITIZERS = (
    "-fsanitize=bounds,return,integer-divide-by-zero",
    "-D_GLIBCXX_DEBUG",
    *STUB_OPTIONS,
)
HARDENING = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"
FIRST_HARDENED_LIBCPP = 180000
FILL_UNSET = "-ftrivial-auto-var-init=pattern"
ZEROED = "-O0", "-w", "-ftrivial-auto-var-init=zero"
SANITIZED_STACK_FACTOR = 4  # Sanitizers make every stack frame larger.
LARGEST_LINKED_STACK = 512 * MIB

NO_POINTERS = Message(
    "This compiler has no sanitizers. Array indexes, division by zero and missing returns were "
    "checked, but stray pointers and overflow were not looked for."
)
NO_CONTAINERS = Message(
    "This compiler's library has no checks, so a bad index into a vector or an empty queue may "
    "have gone unnoticed."
)
NO_UNSET = Message("This compiler cannot fill unset variables, so they may have gone unnoticed.")

_probed: dict[tuple[str, ...], bool] = {}  # A search for a fix builds many times over.


def c_recipes(context: BuildContext) -> Iterator[BuildConfiguration]:
    options = (f"-Wno-error={warning}" for warning in OLD_C_WARNINGS)
    old_c = [*OLD_C, *(option for option in options if _accepts(context, option))]
    for standard in ("gnu11", "gnu2x"):
        if standard != "gnu11" and not _accepts(context, f"-std={standard}"):
            return  # An old compiler's complaint at the option would hide the source's own errors.
        for version in versions(context.source):
            yield _recipe(context, "program.c", version, ["-xc", f"-std={standard}", *old_c])


def cpp_recipes(context: BuildContext) -> Iterator[BuildConfiguration]:
    for dialect, notes in _cpp_dialects(context):
        for code, extensions in versions(context.source):
            yield _recipe(context, "program.cpp", SourceVariant(code, extensions + notes), dialect)


def _cpp_dialects(context: BuildContext) -> Iterator[tuple[list[str], list[Message]]]:
    for years in (USUAL_STANDARDS, NEW_STANDARDS):
        options = (f"-std=gnu++{year}" for year in years)
        if newest := next((option for option in options if _accepts(context, option)), None):
            yield [newest], []
    for year in OLD_STANDARDS:
        note = Message(
            "It compiles as C++{year}, but not to the newest standard. Choose an old compiler on "
            "the judge.",
            year=year,
        )
        yield [f"-std=gnu++{year}"], [note]
    if "iostream" in context.source.text:
        note = Message(
            "It leaves out a header, such as <cstring>, that HDU's compilers bring in with "
            "<iostream>. Other judges may not."
        )
        headers = [f"-include{header}" for header in COMES_WITH_IOSTREAM]
        for year in ("11", "98"):
            yield [f"-std=gnu++{year}", *headers], [note]


def _recipe(
    context: BuildContext, name: str, version: SourceVariant, dialect: Sequence[str]
) -> BuildConfiguration:
    start = context.tool, *dialect, "-DONLINE_JUDGE"
    folders = "-iquote", str(context.source.path.parent), "-idirafter", STAND_IN_FOLDER
    headers = {}

    def command(options: Sequence[str], binary: str, stack_factor: int = 1) -> list[str]:
        stack = _stack(context.memory_limit * stack_factor)
        return [*start, *options, *folders, name, *stack, *context.flags, "-o", binary, "-lm"]

    def precompiled(options: Sequence[str]) -> list[str]:
        """Add the folder in which a header that was precompiled with these options is kept."""
        compiler = [*start, *options, *context.flags]
        if not context.header_folder or not _can_use_precompiled_header(context):
            return list(options)
        folder = context.header_folder / f"{zlib.crc32(repr(compiler).encode()):x}"
        headers[folder / "bits/stdc++.h.gch"] = compiler
        return [*options, f"-I{folder}"]

    fills_unset = _accepts(context, FILL_UNSET)
    sanitized = [*SANITIZED, FILL_UNSET] if fills_unset else [*SANITIZED]
    unset = [] if fills_unset else [NO_UNSET]
    hardening, containers = _library_checks(context) if name == "program.cpp" else ([], [])
    thorough = precompiled([*sanitized, *SANITIZERS, *hardening])
    fallback = [*sanitized, *FEW_SANITIZERS, *hardening]
    zeroed = [[*ZEROED, FEW_HEADERS_OPTION], [*ZEROED]] if fills_unset else []
    return BuildConfiguration(
        {name: version.code, **stand_ins(context.source.text)},
        command(precompiled(PLAIN), BINARY),
        notes=version.notes,
        sanitized=[
            SanitizedConfiguration(
                command(options, SANITIZED_BINARY, SANITIZED_STACK_FACTOR), blind_spots
            )
            for options, blind_spots in (
                (thorough, [*unset, *containers]),
                (fallback, [NO_POINTERS, *unset, *containers]),
            )
        ],
        zeroed=[command(options, ZEROED_BINARY) for options in zeroed],
        headers=headers,
    )


def _can_use_precompiled_header(context: BuildContext) -> bool:
    """Only GCC finds a precompiled header by itself, and only before any other code."""
    first = re.match(r'\s*#\s*include\s*[<"]bits/stdc\+\+\.h', context.source.uncommented())
    return bool(first) and not _may_be_clang(context)


def _library_checks(context: BuildContext) -> tuple[list[str], list[Message]]:
    """Return libc++'s own options, as it ignores libstdc++'s, or else what it cannot check."""
    if not _may_be_clang(context):
        return [], []
    probe = context.tool, *context.flags, "-xc++", "-includecstddef", "-dM", "-E", "-"
    found = re.search(r"_LIBCPP_VERSION (\d+)", context.run(probe).output)
    if not found:
        return [], []
    return ([HARDENING], []) if int(found[1]) >= FIRST_HARDENED_LIBCPP else ([], [NO_CONTAINERS])


def _may_be_clang(context: BuildContext) -> bool:
    return "clang" in Path(context.tool).resolve().name or sys.platform == "darwin"


def _accepts(context: BuildContext, option: str) -> bool:
    probe = context.tool, option, "-E", "-xc++" if "++" in option else "-xc", "-"
    if probe in _probed:
        return _probed[probe]
    outcome = context.run(probe)
    is_accepted = outcome.status == 0 and "unknown warning option" not in outcome.errors
    # A failure that does not name the option may be temporary, so it is not remembered.
    if is_accepted or any(part in outcome.errors for part in option.split("=")):
        _probed[probe] = is_accepted
    return is_accepted


def _stack(mib: int) -> list[str]:
    """Linux takes the stack's size from the limits of the run; the others, from the binary."""
    size = min(mib * MIB, LARGEST_LINKED_STACK)
    options = {"win32": [f"-Wl,--stack,{size}"], "darwin": [f"-Wl,-stack_size,{size:#x}"]}
    return options.get(sys.platform, [])

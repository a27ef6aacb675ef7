"""How each language other than C, C++ and Java is built."""

import re
import sys
from collections.abc import Iterator

from liftgui.core.message import Message
from liftgui.judge.compilers.configuration import (
    BINARY,
    SANITIZED_BINARY,
    BuildConfiguration,
    BuildContext,
    SanitizedConfiguration,
)
from liftgui.judge.process.job import MIB

PASCAL_QUIET = "-l-", "-v0ew", "-vm5037,5090"  # Those two warn of globals, which start at zero.
PASCAL_STACK = 63 * MIB  # Free Pascal allows no more. Linux goes by the limits of the run.
PYTHON_COMPILE = (
    "import sys; sys.tracebacklimit = 0; "
    "compile(open('program.py', 'rb').read(), 'program.py', 'exec')"
)
# The source's folder is searched last, as it may well hold a queue.py or a random.py.
# No name is imported, or a program that forgot to would pass.
PYTHON_START = (
    "__import__('sys').path.append(__import__('sys').argv.pop()); "
    "__file__ = __import__('sys').argv.pop(); "
    "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))"
)


def python_recipes(context: BuildContext) -> Iterator[BuildConfiguration]:
    paths = str(context.folder / "program.py"), str(context.source.path.parent)
    yield BuildConfiguration(
        {"program.py": context.source.code},
        [context.tool, *context.flags, "-c", PYTHON_COMPILE],
        [context.tool, "-B", *context.flags, "-c", PYTHON_START, *paths],
    )


def pascal_recipes(context: BuildContext) -> Iterator[BuildConfiguration]:
    delphi = Message("It compiles only as Delphi's Pascal, which a judge may not offer.")
    (context.folder / "sanitized").mkdir(exist_ok=True)  # The two builds must not share files.
    for mode, notes in (("-Mfpc", []), ("-Mdelphi", [delphi])):
        start = context.tool, mode, *PASCAL_QUIET, "-dONLINE_JUDGE", f"-Cs{PASCAL_STACK}"
        end = *context.flags, "solution.pas"
        checked = *start, "-Cr", "-gl", "-FUsanitized", f"-o{SANITIZED_BINARY}"
        yield BuildConfiguration(
            {"solution.pas": context.source.code},
            [*start, "-O2", f"-o{BINARY}", *end],
            notes=notes,
            sanitized=[SanitizedConfiguration([*checked, *end])],
        )


def go_recipes(context: BuildContext) -> Iterator[BuildConfiguration]:
    has_cache = context.succeeds([context.tool, "list", "errors"])  # A home may be read-only.
    yield BuildConfiguration(
        {"program.go": context.source.text.encode()},
        [context.tool, "build", *context.flags, "-o", BINARY, "program.go"],
        environment={} if has_cache else {"GOCACHE": str(context.folder / "cache")},
    )


def rust_recipes(context: BuildContext) -> Iterator[BuildConfiguration]:
    has_edition = any(flag.startswith("--edition") for flag in context.flags)
    editions = [[]] if has_edition else [[f"--edition={year}"] for year in (2021, 2024, 2015)]
    for edition in editions:
        yield BuildConfiguration(
            {"program.rs": context.source.text.encode()},
            [context.tool, "-O", *edition, *context.flags, "-o", BINARY, "program.rs"],
        )


def javascript_recipes(context: BuildContext) -> Iterator[BuildConfiguration]:
    yield _script_or_module(context, "program.cjs")
    yield _script_or_module(context, "program.mjs")


def _script_or_module(context: BuildContext, name: str) -> BuildConfiguration:
    code, options = context.source.code, list(context.flags)
    if sys.platform == "win32":  # beecrowd's template reads /dev/stdin, which Windows lacks.
        code = re.sub(rb"""(["'])/dev/stdin\1""", b"0", code)
    if sys.platform == "linux":
        options.insert(0, f"--stack-size={context.stack_size // 1024 // 2}")  # KiB
    return BuildConfiguration(
        {name: code},
        [context.tool, *context.flags, "--check", name],
        [context.tool, *options, str(context.folder / name)],
    )

"""Builds the user's file into something that can be run."""

import math
import os
import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from liftgui.core.errors import UserError
from liftgui.core.message import Message, shortened
from liftgui.judge.compilers.configuration import (
    BINARY,
    SANITIZED_BINARY,
    ZEROED_BINARY,
    BuildConfiguration,
    BuildContext,
)
from liftgui.judge.compilers.languages import Language, language_names, language_of
from liftgui.judge.compilers.program import Program
from liftgui.judge.compilers.source import SourceCode, read_source
from liftgui.judge.compilers.tools import compiler_beside, find_tool, is_executable
from liftgui.judge.process.environment import get_private_environment, get_search_path
from liftgui.judge.process.job import ProcessResult
from liftgui.judge.process.monitor import ProcessMonitor
from liftgui.judge.process.runner import ProcessRunner
from liftgui.judge.request import USUAL_MEMORY, CheckRequest

# A compiler's driver prints these when the system, not the source, has stopped it.
BROKEN_COMPILER = re.compile(
    "(?i)internal compiler error|signal terminated program|no space left on device|disk quota|"
    "disk full|not enough space on the disk"
)
LONGEST_QUOTE = 500
NO_SANITIZERS = Message(
    "It could not be built with checks, so undefined behaviour was not looked for."
)


class CompileError(Exception):
    """No recipe compiles the source. The program has the compiler's messages, and cannot run."""

    def __init__(self, program: Program) -> None:
        self.program = program


class SanitizedBuild(NamedTuple):
    """The command of a build with sanitizers, if there is one, and what it cannot see."""

    command: Sequence[str] | None
    blind_spots: Sequence[Message] = ()


class BuildSet:
    """The builds of a program that needs no compiler, which has only the plain one."""

    def __init__(self, plain: Program) -> None:
        self.plain = plain

    def finish_sanitized(self) -> SanitizedBuild:
        """Wait for the build with sanitizers, which was started beside the plain one."""
        return SanitizedBuild(None)

    def compile_zeroed(self) -> Sequence[str] | None:
        """Build a version in which unset variables hold 0, and return its command."""
        return None


class CompiledBuildSet(BuildSet):
    """The builds of a program whose compiler can also put sanitizers into it."""

    def __init__(
        self,
        plain: Program,
        context: BuildContext,
        recipe: BuildConfiguration,
        started: ProcessMonitor,
    ) -> None:
        super().__init__(plain)
        self._context = context
        self._recipe = recipe
        self._started = started
        self._sanitized: SanitizedBuild | None = None

    def finish_sanitized(self) -> SanitizedBuild:
        self._sanitized = self._sanitized or self._first_sanitized_to_compile()
        return self._sanitized

    def compile_zeroed(self) -> Sequence[str] | None:
        if any(map(self._context.succeeds, self._recipe.zeroed)):
            return [str(self._context.folder / ZEROED_BINARY)]
        return None

    def _first_sanitized_to_compile(self) -> SanitizedBuild:
        context = self._context
        command = [str(context.folder / SANITIZED_BINARY)]
        best, *others = self._recipe.sanitized
        if context.runner.finish(self._started).status == 0:
            return SanitizedBuild(command, best.blind_spots)
        for other in others:
            if context.succeeds(other.compile):
                return SanitizedBuild(command, other.blind_spots)
        return SanitizedBuild(None, [NO_SANITIZERS])


def build(request: CheckRequest, runner: ProcessRunner) -> BuildSet:
    path = request.program.absolute()
    if path.is_dir():
        raise UserError(Message("{file} is a folder. Choose the program's own file", file=path))
    if request.source is None and not path.is_file():
        raise UserError(Message("{file}: there is no such file", file=path))
    if language := language_of(path):
        return _compile(language, build_context(language, request, runner), request.sanitize)
    if request.tool:
        command = [_named_tool(request.tool), *_split(request.flags), str(path)]
        return BuildSet(Program(command, [path], is_native=False))
    if not is_executable(path):
        fault = Message(
            "{file} is neither an executable nor a source in one of these: {languages}",
            file=path.name,
            languages=language_names(),
        )
        raise UserError(fault)
    with path.open("rb") as stream:
        is_script = stream.read(2) == b"#!" or path.suffix.lower() in (".bat", ".cmd")
    return BuildSet(Program([str(path)], [path], is_native=not is_script))


def build_context(language: Language, request: CheckRequest, runner: ProcessRunner) -> BuildContext:
    path, text = request.program.absolute(), request.source
    source = read_source(path) if text is None else SourceCode(path, text, text.encode())
    if request.tool:
        tool = compiler_beside(_named_tool(request.tool), language.counterparts)
    else:
        tool = _usual_tool(language)
    # MinGW's compiler, and what it builds, must find the libraries beside it before any others.
    environment = {"PATH": os.pathsep.join([str(Path(tool).parent), *get_search_path()])}
    folder = runner.new_path()
    folder.mkdir()
    memory, flags = request.memory_limit or USUAL_MEMORY, _split(request.flags)
    return BuildContext(
        source,
        tool,
        flags,
        memory,
        folder,
        environment,
        runner,
        request.header_folder,
        request.home_directory,
    )


def _compile(language: Language, context: BuildContext, sanitize: bool) -> BuildSet:
    """Use the first recipe that compiles. If none does, report the one that got furthest."""
    failed = []
    for index, recipe in enumerate(language.recipes(context)):
        plain = _start(recipe, context)
        sanitized = None
        if sanitize and recipe.sanitized:
            sanitized = context.start(recipe.sanitized[0].compile)
        outcome = context.runner.finish(plain)
        program = _program(language, context, recipe, outcome)._replace(recipe_index=index)
        if _has_compiled(outcome):
            program = recipe.finish(program) if recipe.finish else program
            if sanitized:
                return CompiledBuildSet(program, context, recipe, sanitized)
            return BuildSet(program)
        failed.append(program)
        if sanitized:
            context.runner.stop(sanitized)
    _refuse_if_nothing_compiles(language, context)
    raise CompileError(max(failed, key=lambda each: each.line_of_compile_error() or math.inf))


def _refuse_if_nothing_compiles(language: Language, context: BuildContext) -> None:
    """A broken toolchain, or a flag that it does not know, is not the program's fault."""
    text = language.empty_program
    context = context._replace(source=SourceCode(context.source.path, text, text.encode()))
    outcome = context.runner.finish(_start(next(language.recipes(context)), context))
    if not _has_compiled(outcome):
        fault = Message(
            "{tool} cannot build even an empty program here, so yours was not judged. It says: "
            "{error}",
            tool=Path(context.tool).name,
            error=shortened((outcome.output + outcome.errors).strip(), LONGEST_QUOTE),
        )
        raise UserError(fault)


def _start(recipe: BuildConfiguration, context: BuildContext) -> ProcessMonitor:
    write_files(recipe.files, context.folder)
    environment = {**context.environment, **recipe.environment}
    return context._replace(environment=environment).start(recipe.compile)


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _program(
    language: Language, context: BuildContext, recipe: BuildConfiguration, outcome: ProcessResult
) -> Program:
    messages = (outcome.output + outcome.errors).replace(f"{context.folder}{os.sep}", "")
    return Program(
        command=recipe.command or [str(context.folder / BINARY)],
        contents=[context.folder / recipe.copy_name, context.folder / BINARY],
        is_native=language.is_native,
        runtime_memory=language.runtime_memory,
        environment=get_run_environment(context, recipe),
        source=context.source.text,
        name=context.source.path.name,
        copy_name=recipe.copy_name,
        messages=messages.replace("\r", ""),
        notes=recipe.notes,
    )


def get_run_environment(context: BuildContext, recipe: BuildConfiguration) -> dict[str, str]:
    environment = {**context.environment, **recipe.environment}
    if context.home_directory:
        environment |= get_private_environment(context.home_directory)
    return environment


def _has_compiled(outcome: ProcessResult) -> bool:
    is_broken = BROKEN_COMPILER.search(outcome.output + outcome.errors)
    if outcome.exceeded or outcome.status < 0 or (outcome.status and is_broken):
        raise UserError(Message("The compiler ran out of time, memory or disk space"))
    return outcome.status == 0


def _named_tool(name: str) -> str:
    if found := find_tool([os.path.expanduser(name)]):  # noqa: PTH111 (a Path would drop "./")
        return found
    raise UserError(Message("{tool} is not installed, or is not on the PATH", tool=name))


def _usual_tool(language: Language) -> str:
    if found := find_tool(language.tools):
        return found
    fault = Message(
        "{language} needs {tool}, which is not installed. Get it from {site}, or on Debian and "
        "Ubuntu with: sudo apt install {package}",
        language=language.name,
        tool=language.tools[0],
        site=language.site,
        package=language.package,
    )
    raise UserError(fault)


def _split(flags: str) -> list[str]:
    """Split the flags as a shell would, but keep backslashes, for the paths of Windows."""
    try:
        return shlex.split(flags.replace("\\", "\\\\"))
    except ValueError:
        raise UserError(Message("The flags have a quotation mark that is never closed")) from None

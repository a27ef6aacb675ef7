"""A recipe is one way to build a source. Each language makes its recipes from a context."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.judge.compilers.program import Program
from liftgui.judge.compilers.source import SourceCode
from liftgui.judge.process.job import LARGEST_STACK, MIB, Job, ProcessResult, ResourceLimits
from liftgui.judge.process.monitor import ProcessMonitor
from liftgui.judge.process.runner import ProcessRunner

BINARY = "program.exe"
SANITIZED_BINARY = "sanitized.exe"
ZEROED_BINARY = "zeroed.exe"
BUILD_LIMITS = ResourceLimits(seconds=120, memory=4096 * MIB, stack=64 * MIB, output=None)


class BuildContext(NamedTuple):
    """What is to be built, with which compiler or interpreter, and where."""

    source: SourceCode
    tool: str
    flags: Sequence[str]
    memory_limit: int  # MiB
    folder: Path
    environment: Mapping[str, str]
    runner: ProcessRunner
    header_folder: Path | None  # Precompiled headers are kept here between checks.
    home_directory: Path | None  # The program, but not its compiler, gets it as HOME and TMPDIR.

    @property
    def stack_size(self) -> int:
        """The stack limit of a run, in bytes."""
        return min(self.memory_limit * MIB, LARGEST_STACK)

    def start(self, command: Sequence[str]) -> ProcessMonitor:
        return self.runner.start(Job(command, BUILD_LIMITS, self.environment, folder=self.folder))

    def run(self, command: Sequence[str]) -> ProcessResult:
        return self.runner.finish(self.start(command))

    def succeeds(self, command: Sequence[str]) -> bool:
        return self.run(command).status == 0


class SanitizedConfiguration(NamedTuple):
    """How to compile SANITIZED_BINARY, which stops at what the language leaves undefined."""

    compile: Sequence[str]
    blind_spots: Sequence[Message] = ()


class BuildConfiguration(NamedTuple):
    """One way to build a source. A language offers several, if its programs come in dialects."""

    files: Mapping[str, bytes]  # These are written first, starting with the copy of the source.
    compile: Sequence[str]
    command: Sequence[str] = ()  # Without one, BINARY is run.
    finish: Callable[[Program], Program] | None = None  # It adds what is known only once compiled.
    environment: Mapping[str, str] = frozendict()
    notes: Sequence[Message] = ()
    sanitized: Sequence[SanitizedConfiguration] = ()  # The most thorough comes first.
    # Any of these compiles ZEROED_BINARY, whose unset variables hold 0. The quickest is first.
    zeroed: Sequence[Sequence[str]] = ()
    # These commands precompile the header, by its path.
    headers: Mapping[Path, Sequence[str]] = frozendict()

    @property
    def copy_name(self) -> str:
        return next(iter(self.files))

"""What is to be run, and what came of it."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

MIB = 2**20
LARGEST_STACK = 1024 * MIB  # Java, Node and the sanitizers cannot start with a larger one.


class LimitKind(Enum):
    """A limit that a run can exceed."""

    TIME = auto()
    IDLE = auto()  # The process neither works nor ends.
    MEMORY = auto()
    OUTPUT = auto()


class ResourceLimits(NamedTuple):
    """What one run may use: seconds of the processor's time, and otherwise bytes."""

    seconds: float
    memory: int
    stack: int
    output: int | None  # A compiler has no such limit.


class Job(NamedTuple):
    """A command to run, with its input and its limits."""

    command: Sequence[str]
    limits: ResourceLimits
    environment: Mapping[str, str] = frozendict()
    input: str = ""
    input_file: str | None = None  # The input is also written to this file.
    folder: Path | None = None  # By default it works in an empty folder.


class StreamPaths(NamedTuple):
    """The files that serve as a run's standard streams."""

    input: Path
    output: Path
    errors: Path


class ResourceUsage(NamedTuple):
    """The processor's time that a run took, and its peak memory in bytes."""

    seconds: float
    memory: int

    def at_least(self, other: ResourceUsage) -> ResourceUsage:
        return ResourceUsage(max(self.seconds, other.seconds), max(self.memory, other.memory))


class ProcessResult(NamedTuple):
    """How a run ended, and what it wrote."""

    status: int
    output: str
    errors: str
    exceeded: LimitKind | None
    usage: ResourceUsage
    files: Mapping[str, str]  # These are the texts that it left in its folder, by name.
    has_read_input: bool = False  # This is never set on a disk that keeps no times of access.

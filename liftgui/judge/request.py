"""What the user asks of a check."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from liftgui.formats.parsed_input import CaseFile
from liftgui.puzzles.case import Case
from liftgui.puzzles.puzzle import Puzzle

USUAL_SECONDS = 2.0
USUAL_MEMORY = 256  # MiB

# The user may choose limits within these bounds, in the window and on the command line alike.
MOST_SECONDS = 3600
LEAST_MEMORY, MOST_MEMORY = 16, 65536  # MiB


class CaseCollection(Protocol):
    """Cases that can be counted and gone through, without all being held at once."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Case]: ...


@dataclass(frozen=True)
class CheckRequest:
    """The program to check and the options. What is left out is found by experiment."""

    program: Path
    puzzle: Puzzle | None = None
    one_case: bool = False
    time_limit: float | None = None  # By default, both limits are the judge's.
    memory_limit: int | None = None  # MiB
    flags: str = ""  # These go to the compiler, or else the interpreter.
    tool: str = ""  # This replaces the usual compiler or interpreter.
    cases: CaseCollection | None = None  # These replace the built-in suite.
    files: Sequence[CaseFile] = ()  # If the cases came from files, each file is one run.
    first: Sequence[Case] = ()  # An earlier counterexample is tried before the rest.
    source: str | None = None  # This text is built in place of the file's, which need not exist.
    sanitize: bool = True
    header_folder: Path | None = None  # This is the folder of a HeaderCache.
    home_directory: Path | None = None  # It replaces the user's home and temporary directories.

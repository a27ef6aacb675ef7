"""A program that has been built, and what its compiler said about it."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from liftgui.core.message import Message

# These warnings foretell a fault wherever they are. Others matter only on the line of a crash.
GRAVE = re.compile(
    r"uninitialized|return-type|array-bounds|aggressive-loop|stringop-overflow|-Wformat=|"
    r"-Wformat\]|memset-|sequence-point|suggest parentheses around assignment|misleading-indent|"
    r"not seem to be initialized"
)
# Python's tracebacks begin in the command that starts the program.
STARTING_FRAME = re.compile(r'(?m)^([ |]*)File "<string>", line 1, in <module>.*\n(?:\1  .*\n)*')


class CompilerWarning(NamedTuple):
    """One warning about a line of the user's source."""

    line: int
    text: str

    @property
    def is_grave(self) -> bool:
        return bool(GRAVE.search(self.text))


class Program(NamedTuple):
    """A command that runs the user's program, with the source that it was built from."""

    command: Sequence[str]
    contents: Sequence[Path]  # The program's strings can be found in these files.
    is_native: bool
    runtime_memory: int = 0  # Its virtual machine may take so many MiB beyond the limit.
    environment: Mapping[str, str] = frozendict()
    source: str = ""  # An executable has none.
    name: str = ""
    copy_name: str = ""  # Compilers and tracebacks know the source by this name.
    messages: str = ""
    notes: Sequence[Message] = ()
    recipe_index: int = 0  # This one of the language's configurations built it.

    def warnings(self) -> list[CompilerWarning]:
        pattern = rf"(?im)^{re.escape(self.copy_name)}[:(](\d+)\S* warning: .*"
        matches = re.finditer(pattern, self.messages)
        return [CompilerWarning(int(found[1]), found[0]) for found in matches]

    def line_in(self, text: str) -> int | None:
        """Find the user's innermost line in a stack trace. Python prints it last, others first."""
        if not self.copy_name:
            return None
        name = re.escape(self.copy_name)
        if lines := re.findall(rf'{name}", line (\d+)', text):
            return int(lines[-1])
        found = re.search(rf"{name}[:(](\d+)|line (\d+) of \S*{name}", text)
        return int(found[1] or found[2]) if found else None

    def line_of_compile_error(self) -> int | None:
        first = re.search(r"(?im)^.*\b(?:error|fatal)\b[:[]", self.messages)
        from_error = self.line_in(self.messages[first.start() :]) if first else None
        return from_error or self.line_in(self.messages)

    def with_users_name(self, text: str) -> str:
        """Put the name of the user's file in place of its copy's."""
        return text.replace(self.copy_name, self.name)

    def in_users_terms(self, errors: str) -> str:
        """Rewrite a run's errors as if the user's own file had been run, and not a copy."""
        if not self.copy_name:
            return errors
        errors = errors.replace(f"{self.contents[0].parent}{os.sep}", "")
        return self.with_users_name(STARTING_FRAME.sub("", errors))

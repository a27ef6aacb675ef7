"""The user's file, read once."""

import re
from codecs import BOM_UTF8
from pathlib import Path
from typing import NamedTuple

import webencodings

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.judge.process.job import MIB

LONGEST_SOURCE = 16 * MIB
COMMENT_OR_STRING = re.compile(r'//.*|/\*[\s\S]*?\*/|("(?:\\.|[^"\\\n])*")')


class SourceCode(NamedTuple):
    """A source file, as text to show and as bytes to compile."""

    path: Path
    text: str
    code: bytes  # These are as saved, unless a byte order mark says how to make them UTF-8.

    def uncommented(self) -> str:
        """Return the text without its comments, which are taken to be like C's."""
        return COMMENT_OR_STRING.sub(lambda found: found[1] or " ", self.text)


def read_source(path: Path) -> SourceCode:
    try:
        with path.open("rb") as stream:
            saved = stream.read(LONGEST_SOURCE + 1)
    except OSError as error:
        fault = Message("{file}: it cannot be read ({reason})", file=path, reason=error.strerror)
        raise UserError(fault) from None
    if len(saved) > LONGEST_SOURCE:
        fault = Message("it is over the limit of {maximum} MiB", maximum=LONGEST_SOURCE // MIB)
        raise UserError(Message("{file}: {error}", file=path.name, error=fault))
    text, encoding = webencodings.decode(saved, "utf-8")
    code = saved.removeprefix(BOM_UTF8) if encoding.name == "utf-8" else text.encode()
    return SourceCode(path, text.replace("\r\n", "\n"), code)

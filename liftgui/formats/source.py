"""Files and pipes as pieces of text, so that reading can report progress and stop early."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from io import IncrementalNewlineDecoder
from typing import IO, NamedTuple

import webencodings

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress, ignore_progress

MOST_BYTES = 256 * 2**20
PIECE = 2**17  # A piece of this size stays in the processor's cache from decoding to scanning.

type StrPath = str | os.PathLike[str]


class TextSource(NamedTuple):
    """A text that arrives in pieces. Every line of it ends in a bare line feed."""

    pieces: Iterable[str]
    size: int = 0  # or 0 if it is not known
    line_numbers: Sequence[int] = ()  # of its lines, if they were taken from a longer text


class TooLargeError(UserError):
    """A text or a set is larger than the limit."""

    def __init__(self) -> None:
        super().__init__(Message("it is over the limit of {maximum} MiB", maximum=MOST_BYTES >> 20))


class NotTextError(UserError):
    """A file holds something other than text, such as a program or a picture."""

    def __init__(self) -> None:
        super().__init__(Message("it is not a text file"))


def is_zip(path: StrPath) -> bool:
    return os.path.splitext(path)[1].lower() == ".zip" and not os.path.isdir(path)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise TooLargeError


def from_text(text: str, progress: Progress = ignore_progress) -> TextSource:
    check_size(len(text))
    pieces = (text[at : at + PIECE] for at in range(0, len(text), PIECE))
    return TextSource(_checked_pieces(pieces, len(text), progress), len(text))


def from_stream(
    stream: IO[bytes], size: int = 0, progress: Progress = ignore_progress
) -> TextSource:
    check_size(size)
    chunks = iter(partial(stream.read, PIECE), b"")
    pieces, _ = webencodings.iter_decode(chunks, webencodings.UTF8)
    return TextSource(_checked_pieces(pieces, size, progress), size)


@contextmanager
def from_file(path: StrPath, progress: Progress = ignore_progress) -> Iterator[TextSource]:
    with refusing_read_errors(path):
        if os.path.isdir(path):
            raise UserError(Message("it is a folder, not a file"))
        with open(path, "rb") as stream:
            yield from_stream(stream, os.path.getsize(path), progress)


@contextmanager
def refusing_read_errors(file: StrPath, in_full: bool = False) -> Iterator[None]:
    """Turn any failure to read the file into a refusal that names it.

    A fault in what the file holds gives only the last part of its path, unless `in_full`.
    """
    try:
        yield
    except FileNotFoundError:
        raise UserError(Message("{file}: there is no such file", file=file)) from None
    except OSError as error:
        fault = Message("{file}: it cannot be read ({reason})", file=file, reason=error.strerror)
        raise UserError(fault) from None
    except UserError as refusal:
        name = file if in_full else os.path.basename(os.path.abspath(file))
        refusal.message = Message("{file}: {error}", file=name, error=refusal.message)
        raise


def _checked_pieces(pieces: Iterable[str], size: int, progress: Progress) -> Iterator[str]:
    """Unify the line ends, report progress, and refuse what is too large or is not text."""
    newlines = IncrementalNewlineDecoder(None, translate=True)
    seen, text = 0, ""
    for piece in pieces:
        seen += len(piece)
        check_size(seen)
        if "\0" in piece:
            raise NotTextError
        progress(seen / max(size, seen, 1))
        text = newlines.decode(piece)
        yield text
    if not text.endswith("\n"):
        yield "\n"

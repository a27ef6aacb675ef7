"""Keeps a save from writing a file or a set that is too large to be opened again."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.formats.datasets.discovery import MOST_FILES, TooManyFilesError
from liftgui.formats.source import MOST_BYTES, TooLargeError

type Files = Iterable[tuple[str, Iterable[bytes]]]  # each file's name, and its content in pieces


def enforce_limits(target: Path, files: Files, file_count: int = 0, byte_count: int = 0) -> Files:
    """Yield `files`, and raise as soon as they exceed the reader's limits.

    `file_count` and `byte_count` are those of the files that stay in the set unchanged.
    """

    def count_bytes(chunks: Iterable[bytes]) -> Iterator[bytes]:
        nonlocal byte_count
        for chunk in chunks:
            byte_count += len(chunk)
            if byte_count > MOST_BYTES:
                raise make_write_error(target, TooLargeError().message)
            yield chunk

    for total_count, (name, chunks) in enumerate(files, file_count + 1):
        if total_count > MOST_FILES:
            raise make_write_error(target, TooManyFilesError().message)
        yield name, count_bytes(chunks)


def make_write_error(target: Path, reason: Message) -> UserError:
    return UserError(Message("{file} could not be written: {reason}", file=target, reason=reason))

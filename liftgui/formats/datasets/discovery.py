"""Finding the files of a set: in folders, in zips or on their own."""

import os
import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import lru_cache, partial
from io import BufferedReader, FileIO
from pathlib import Path
from stat import S_ISREG
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.core.transaction import FileSignature, stamp, stamp_from
from liftgui.formats.source import PIECE, is_zip, refusing_read_errors

MOST_FILES = 10_000
HIDDEN = re.compile(r"(?:^|/)(?:__MACOSX|\.[^./])")  # Systems and tools leave such files behind.

ENCRYPTED_FLAG, UTF8_NAME_FLAG = 0x1, 0x800
LONGEST_ZIP_INDEX = 400 * MOST_FILES  # An entry takes about 100 bytes.
ZIP_INDEX_SIGNATURE = b"PK\1\2"
ZIP_ERRORS = BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError


class TooManyFilesError(UserError):
    """A set has more files or folders than the limit."""

    def __init__(self) -> None:
        super().__init__(
            Message("it has more files than the limit of {maximum}", maximum=MOST_FILES)
        )


class FileEntry(NamedTuple):
    """One file of a set, on disk or in a zip."""

    name: str  # the path within the set, with "/" after each folder
    size: int  # in bytes, once unpacked
    path: Path  # the file itself, or the zip that holds it
    stamp: FileSignature  # that of `path`, taken before anything is read
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    checksum: int | None = None  # Only a file in a zip has one.


def find_entries(
    paths: Sequence[Path], zips: ExitStack, progress: Progress
) -> dict[str, FileEntry]:
    """Return the files at or under the paths, by name. Zips stay open until `zips` is closed."""
    entries: dict[str, FileEntry] = {}
    for path, name in zip(paths, relative_names(paths), strict=True):
        prefix = name + "/" if len(paths) > 1 else ""
        with refusing_read_errors(path):
            if path.is_dir():
                found = _folder_entries(path, prefix)
            elif is_zip(path):
                found = _zip_entries(path, prefix, zips)
            else:
                found = iter([_disk_entry(name, path)])
            for entry in found:
                progress(0)  # This lets the user cancel a long search.
                if entry.name in entries:
                    raise UserError(Message("it has two files named {file}", file=entry.name))
                entries[entry.name] = entry
                if len(entries) > MOST_FILES:
                    raise TooManyFilesError
    return entries


def relative_names(paths: Sequence[Path]) -> list[str]:
    """Return each path without the folders that all of them have in common."""
    split = [path.absolute().parts for path in paths]
    shared = 1  # A root or a drive is never part of a name.
    while all(len(parts) > shared + 1 and parts[shared] == split[0][shared] for parts in split):
        shared += 1
    return ["/".join(parts[shared:]) for parts in split]


def _folder_entries(top: Path, prefix: str) -> Iterator[FileEntry]:
    pending = [(top, prefix)]
    folder_count = 0
    while pending:
        folder, prefix = pending.pop()
        with os.scandir(folder) as items:
            for item in items:
                if HIDDEN.search(item.name):
                    continue
                if item.is_dir(follow_symlinks=False):
                    pending.append((folder / item.name, f"{prefix}{item.name}/"))
                    folder_count += 1
                    if folder_count > MOST_FILES:
                        raise TooManyFilesError
                else:
                    yield _disk_entry(prefix + item.name, folder / item.name)


def _disk_entry(name: str, path: Path) -> FileEntry:
    try:
        status = path.stat()
        stamped = stamp_from(status)
    except OSError:  # A broken link is a fault only if it is read.
        status, stamped = path.lstat(), None

    def open_file() -> IO[bytes]:
        if not S_ISREG(status.st_mode):  # A pipe might never end.
            raise UserError(Message("it is not an ordinary file"))
        return FileIO(path)

    return FileEntry(name, status.st_size, path, stamped, open_file)


class _IndexLimitedFile(BufferedReader):
    """A zip on disk that refuses a huge index, which ZipFile would take many seconds to parse."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > LONGEST_ZIP_INDEX:  # ZipFile reads the whole index in one call.
            raise TooManyFilesError
        return super().read(size)


def _zip_entries(path: Path, prefix: str, zips: ExitStack) -> Iterator[FileEntry]:
    stamped = stamp(path)
    file = zips.enter_context(_IndexLimitedFile(FileIO(path)))
    try:
        archive = zips.enter_context(ZipFile(file))
        # If a comment's length is damaged, the comment swallows the entries after it.
        if any(ZIP_INDEX_SIGNATURE in info.comment for info in archive.infolist()):
            raise BadZipFile
    except ZIP_ERRORS:
        raise UserError(Message("it is not a zip, or it is damaged")) from None
    for info in archive.infolist():
        name = name_in_zip(info)
        if not name.endswith("/") and not HIDDEN.search(name):
            open_file = partial(_open_in_zip, archive, info)
            yield FileEntry(prefix + name, info.file_size, path, stamped, open_file, info.CRC)


def checksums_in(path: Path) -> Mapping[str, int | None]:
    """Return the checksum of each file that the zip has now. A zip that is spoiled has none."""
    return _checksums(path, stamp(path))


@lru_cache(maxsize=1)
def _checksums(path: Path, _version: FileSignature) -> Mapping[str, int | None]:
    with suppress(OSError, UserError), ExitStack() as zips:
        return {entry.name: entry.checksum for entry in _zip_entries(path, "", zips)}
    return {}


def name_in_zip(info: ZipInfo) -> str:
    """Decode a file's name. With no flag, a Mac writes UTF-8 and Windows in China writes GBK."""
    name = info.orig_filename
    if info.filename != ZipInfo(name).filename:  # An extra field gives the name in Unicode.
        name = info.filename
    elif not (name.isascii() or info.flag_bits & UTF8_NAME_FLAG):
        raw = name.encode("cp437")
        try:
            name = raw.decode("utf-8")
        except UnicodeDecodeError:
            name = raw.decode("gbk", "replace")
    return name.replace("\\", "/").removeprefix("./")


@contextmanager
def _open_in_zip(archive: ZipFile, info: ZipInfo) -> Iterator[IO[bytes]]:
    if info.flag_bits & ENCRYPTED_FLAG:
        raise UserError(Message("it is locked with a password: unpack the zip first"))
    # With any other method, ZipFile does not limit how much one read unpacks.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UserError(Message("it is packed by an unusual method: unpack the zip first"))
    try:
        with archive.open(info) as stream:
            yield stream
            while stream.read(PIECE):  # ZipFile tests the checksum only at the end of the file.
                pass
    except ZIP_ERRORS:
        raise UserError(Message("it is damaged in the zip")) from None

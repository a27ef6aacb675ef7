"""Writing a zip, which may keep the other files of an older one."""

import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo, is_zipfile

from liftgui.core.message import Message
from liftgui.formats.datasets.discovery import ENCRYPTED_FLAG, ZIP_ERRORS, name_in_zip
from liftgui.formats.datasets.limits import Files, make_write_error

READABLE = 0o644 << 16  # The judge's own user must be able to read the files.
COPIED_ATTRIBUTES = "compress_type", "comment", "create_system", "external_attr", "file_size"


def pack(target: BinaryIO, files: Files) -> None:
    with ZipFile(target, "w") as archive:
        for name, pieces in files:
            _add(archive, name, pieces)


def repack(target: BinaryIO, old: Path, changes: Mapping[str, Iterable[bytes] | None]) -> None:
    """Write the old zip with some files replaced, added or, given None, removed."""
    if not is_zipfile(old):  # Another program has deleted it or spoiled it.
        pack(target, ((name, pieces) for name, pieces in changes.items() if pieces is not None))
        return
    waiting = dict(changes)
    with ZipFile(old) as before, ZipFile(target, "w") as after:
        after.comment = before.comment
        for info in before.infolist():
            name = name_in_zip(info)
            if name not in changes:
                if not _try_copy_member(before, info, after):
                    reason = Message(
                        "{name} in it is encrypted, damaged or named in an unknown encoding. "
                        "Use Save Cases As",
                        name=name,
                    )
                    raise make_write_error(old, reason)
            elif (pieces := waiting.pop(name, None)) is not None:
                _add(after, name, pieces, info.external_attr)
        for name, pieces in waiting.items():
            if pieces is not None:
                _add(after, name, pieces)


def _try_copy_member(source: ZipFile, info: ZipInfo, target: ZipFile) -> bool:
    """Recompress a member under its decoded name. Return False if either would be lost."""
    name = name_in_zip(info) or info.filename  # The entry "./" has no other name.
    if info.flag_bits & ENCRYPTED_FLAG or "\N{REPLACEMENT CHARACTER}" in name:
        return False
    copy = ZipInfo(name, info.date_time)
    for attribute in COPIED_ATTRIBUTES:
        setattr(copy, attribute, getattr(info, attribute))
    try:
        with source.open(info) as reader, target.open(copy, "w") as writer:
            shutil.copyfileobj(reader, writer)
    except ZIP_ERRORS:
        return False
    return True


def _add(archive: ZipFile, name: str, pieces: Iterable[bytes], mode: int = READABLE) -> None:
    info = ZipInfo(name)  # It has no date, so the same tests make the same bytes.
    info.compress_type = ZIP_DEFLATED
    info.external_attr = mode if mode >> 16 else READABLE  # A zip from Windows has no modes.
    with archive.open(info, "w") as file:
        file.writelines(pieces)

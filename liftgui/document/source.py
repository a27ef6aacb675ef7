"""The files that a document came from, and what each held. Nothing here needs Qt."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from liftgui.core.message import Message, verbatim
from liftgui.core.transaction import FileSignature, stamp, stamps_of
from liftgui.document.case_list import CaseList
from liftgui.formats.parsed_input import CaseFile, FileSetState
from liftgui.formats.source import is_zip
lazy from liftgui.formats.datasets.discovery import checksums_in

LAST_NUMBER = re.compile(r"[0-9]+(?=[^0-9/]*$)")  # A folder's name is not searched.


class DocumentSource(NamedTuple):
    """The files that a document was last read from or saved to, a lone file being a set of one."""

    paths: tuple[Path, ...]  # The user chose these: a file, a folder, a zip, or several files.
    disk: FileSetState
    files: dict[str, CaseFile]  # The files of cases are kept by their names within the set.
    digests: dict[str, bytes]  # Each of those files held cases with this digest.

    @classmethod
    def of(
        cls, paths: Iterable[Path], disk: FileSetState, cases: CaseList, files: list[CaseFile]
    ) -> DocumentSource:
        digests = {file.name: cases.digest(file) for file in files}
        return cls(tuple(paths), disk, {file.name: file for file in files}, digests)

    @property
    def name(self) -> Message:
        return name_of(self.paths)

    def is_at(self, path: Path) -> bool:
        return list(map(os.path.realpath, self.paths)) == [os.path.realpath(path)]

    def files_of(self, cases: CaseList) -> list[CaseFile]:
        """Return the files as the edits have left them, with the answers that each has now."""
        files = cases.case_files() or [cases.as_one_file(next(iter(self.files)))]
        return [
            file._replace(answer_name=self.files.get(file.name, file).answer_name) for file in files
        ]

    def locate(self, name: str) -> tuple[Path, str]:
        """Return the file's path and "", or else the zip that it is in and its name there."""
        start = max(filter(name.startswith, self.disk.roots), key=len)
        root, rest = self.disk.roots[start], name.removeprefix(start)
        return (root, rest) if is_zip(root) else (root / rest, "")

    def stamps_now(self) -> dict[Path, FileSignature]:
        return stamps_of(self.disk.stamps)

    def checksum_now(self, name: str) -> int | None:
        """Return the file's checksum, or None if no zip has the file."""
        path, in_zip = self.locate(name)
        return _checksums_in(path).get(in_zip) if in_zip else None

    def has_changed(self, name: str) -> bool:
        path, in_zip = self.locate(name)
        if in_zip:
            return self.checksum_now(name) != self.disk.checksums.get(name)
        return stamp(path) != self.disk.stamps.get(path)

    def exists(self, name: str) -> bool:
        path, in_zip = self.locate(name)
        return in_zip in _checksums_in(path) if in_zip else os.path.lexists(path)

    def includes(self, path: Path) -> bool:
        """Whether this file holds some of the cases."""
        held = {self.locate(name)[0] for name in self.files} if path.exists() else ()
        return any(each.exists() and each.samefile(path) for each in held)

    def is_in_the_way(self, file: CaseFile) -> bool:
        """Whether the file is yet to be written, and another has taken its name or its answers'."""
        names = filter(None, (file.name, file.answer_name))
        return file.name not in self.files and any(map(self.exists, names))

    def new_file(self, like: CaseFile, cases: CaseList) -> CaseFile:
        """Return a file beside `like`, with a number that no name here or on disk has."""
        listed = {file.name for file in cases.files}
        names = [*listed, *self.disk.names]
        for path, in_zip in map(self.locate, filter(None, (like.name, like.answer_name))):
            names += _checksums_in(path) if in_zip else (x.name for x in path.parent.glob("*"))
        taken = set(map(int, re.findall("[0-9]+", " ".join(names))))
        number = next(each for each in count(len(listed) + 1) if each not in taken)
        answer_name = like.answer_name and _numbered(like.answer_name, number)
        return like._replace(name=_numbered(like.name, number), answer_name=answer_name)


def name_of(paths: Sequence[Path]) -> Message:
    return (
        verbatim(paths[0].name) if len(paths) == 1 else Message("{count} files", count=len(paths))
    )


def _checksums_in(path: Path) -> Mapping[str, int | None]:
    return checksums_in(path)


def _numbered(name: str, number: int) -> str:
    """Put the number in place of the file's last one, or else before its suffix."""
    if old := LAST_NUMBER.search(name):
        return name[: old.start()] + str(number).zfill(len(old[0])) + name[old.end() :]
    return re.sub(r"(?=(\.[^./]*)?$)", str(number), name, count=1)

"""Writing files so that a failure or a cancel leaves all of them as they were."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from liftgui.core.errors import UserError
from liftgui.core.message import Message

SYNCS_AT_ONCE = 32  # A disk takes little longer over many syncs together than over one.

# A stamp is a file's time and size, or None if there is no file.
type FileSignature = tuple[int, int] | None
type Inode = tuple[int, int]  # a device's number, and a file's number on it
type FileSignatures = Mapping[Path, FileSignature]


def stamp(path: Path) -> FileSignature:
    try:
        return stamp_from(path.stat())
    except OSError:
        return None


def stamp_from(status: os.stat_result) -> FileSignature:
    return status.st_mtime_ns, status.st_size


def stamps_of(paths: Iterable[Path]) -> dict[Path, FileSignature]:
    return {path: stamp(path) for path in paths}


class ConflictError(UserError):
    """Files were in the way, so nothing was written. A second try may expect their `stamps`."""

    def __init__(self, stamps: FileSignatures) -> None:
        super().__init__(Message("{file} already exists", file=next(iter(stamps))))
        self.stamps = stamps


class FileReplacement(NamedTuple):
    """One file that a transaction replaces, adds or removes."""

    target: Path
    draft: Path  # No file is here if the target is to be removed.


class Transaction:
    """A `with` block whose files are written as hidden drafts, and take their places at its end.

    An existing file is replaced or removed only if it has the stamp that `expected` gives it, or
    if `expected` is None.
    """

    def __init__(self, expected: FileSignatures | None, make_folders: bool = False) -> None:
        self.stamps: dict[
            Path, FileSignature
        ] = {}  # These are the stamps that the files end up with.
        self._expected = expected
        self._make_folders = make_folders
        self._swaps: dict[Path, FileReplacement] = {}
        self._spared: set[Path] = set()
        self._staging: dict[Path, Path] = {}  # Each folder gets a hidden one for its drafts.

    def __enter__(self) -> Transaction:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        try:
            if not failure:
                self._commit()
        finally:
            for staging in self._staging.values():
                shutil.rmtree(staging, ignore_errors=True)

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        target = Path(os.path.realpath(path))  # A link is kept, and the file behind it is replaced.
        with refusing_write_errors(path):
            draft = self._add(path, target)
            with draft.open("xb") as file:
                yield file
            if target.exists():
                shutil.copymode(target, draft)
        self.stamps[path] = stamp(draft)

    def remove(self, path: Path) -> None:
        with refusing_write_errors(path):
            if os.path.lexists(path):
                self._add(path, _place(path))

    def spare(self, paths: Iterable[Path]) -> None:
        """Name files that must not change through a link to another that is written or removed."""
        self._spared.update(paths)

    def _add(self, path: Path, target: Path) -> Path:
        """Note a change to the target, and return the path for its draft."""
        if target.exists() and not _is_writable_file(target):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        folder = next(filter(Path.exists, target.parents)) if self._make_folders else target.parent
        if folder not in self._staging:
            self._staging[folder] = folder / f".liftgui-{os.urandom(6).hex()}"
            self._staging[folder].mkdir()
        draft = self._staging[folder] / str(len(self._swaps))
        self._swaps[path] = FileReplacement(target, draft)
        return draft

    def _check(self, paths: Iterable[Path]) -> None:
        if self._expected is not None:
            stamps = stamps_of(paths).items()
            known = self._expected
            if others := {path: now for path, now in stamps if now not in (None, known.get(path))}:
                raise ConflictError(others)

    def _check_links(self) -> None:
        changed: dict[Path | Inode, Path] = {
            swap.target: path for path, swap in self._swaps.items()
        }
        changed |= {inode: path for path in self.stamps for inode in _get_shared_inodes(path)}
        for path in [*self._swaps, *sorted(self._spared - self._swaps.keys())]:
            is_removed = path in self._swaps and path not in self.stamps
            places: Sequence[Path | Inode] = (
                [_place(path)] if is_removed else [*_places(path), *_get_shared_inodes(path)]
            )
            for place in places:
                if (other := changed.get(place, path)) != path:
                    fault = Message(
                        "{file} and {other} are linked, so changing one would change the other. "
                        "Put a copy in place of the link first.",
                        file=path,
                        other=other,
                    )
                    raise UserError(fault)

    def _sync_draft(self, path: Path) -> None:
        with refusing_write_errors(path), self._swaps[path].draft.open("r+b") as file:
            os.fsync(file.fileno())

    def _commit(self) -> None:
        self._check_links()
        with ThreadPoolExecutor(SYNCS_AT_ONCE) as threads:
            list(threads.map(self._sync_draft, self.stamps))
        self._check(self._swaps)
        # If even the undoing fails, the hidden folders stay, because the old files are in them.
        staging, self._staging = self._staging, {}
        undo = ExitStack()
        try:
            for path, swap in self._swaps.items():
                self._check([path])
                with refusing_write_errors(path):
                    _swap(swap, undo, is_only=len(self._swaps) == 1)
        except BaseException:
            undo.close()
            self._staging = staging
            raise
        self._staging = staging
        for folder in {*staging, *(swap.target.parent for swap in self._swaps.values())}:
            _sync_folder(folder)


def save(path: Path, pieces: Iterable[bytes]) -> None:
    """Write one file, whatever it holds now."""
    with Transaction(None) as transaction, transaction.open(path) as file:
        file.writelines(pieces)


@contextmanager
def refusing_write_errors(path: Path) -> Iterator[None]:
    """Turn any failure to write the file into a refusal that names it."""
    try:
        yield
    except OSError as error:
        fault = Message("{file} could not be written: {reason}", file=path, reason=error.strerror)
        raise UserError(fault) from None


def _place(path: Path) -> Path:
    """Return where the file itself is, even if it is a link."""
    return Path(os.path.realpath(path.parent), path.name)


def _places(path: Path) -> list[Path]:
    """Return the file's place, and each one that it leads to if it is a link."""
    places = [_place(path)]
    while (last := places[-1]).is_symlink() and last not in places[:-1]:
        places.append(_place(last.parent / last.readlink()))
    return places


def _get_shared_inodes(path: Path) -> list[Inode]:
    """Return the file's inode if it has other hard links, or else nothing."""
    with suppress(OSError):
        if (status := path.stat()).st_nlink > 1:
            return [(status.st_dev, status.st_ino)]
    return []


def _is_writable_file(path: Path) -> bool:
    # The mode is tested too, because the system lets an administrator write any file.
    return path.is_file() and os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def _swap(swap: FileReplacement, undo: ExitStack, is_only: bool) -> None:
    """Put a draft in place. Unless the file has hard links, even a kill leaves it whole."""
    target, draft = swap
    backup = draft.with_name(f"{draft.name}-old")
    if not draft.exists():
        target.replace(backup)
        undo.callback(backup.replace, target)
    elif not target.exists():
        _make_folder(target.parent, undo)
        draft.replace(target)
        undo.callback(target.unlink)
    elif target.stat().st_nlink > 1:  # A rename would leave the other hard links with the old file.
        shutil.copy2(target, backup)
        undo.callback(_overwrite_file, target, backup)
        _overwrite_file(target, draft)
    elif is_only:  # No later swap can fail, so this one needs no backup.
        draft.replace(target)
    else:
        try:
            os.link(target, backup)
        except OSError:  # Some disks, such as memory sticks, have no hard links.
            shutil.copy2(target, backup)
        draft.replace(target)
        undo.callback(backup.replace, target)


def _overwrite_file(target: Path, source: Path) -> None:
    """Give `target` the content and modification time of `source`, and keep its inode."""
    with source.open("rb") as reader, target.open("r+b") as writer:
        shutil.copyfileobj(reader, writer)
        writer.truncate()
        os.fsync(writer.fileno())
    with suppress(PermissionError):  # Only its owner may set a file's time.
        os.utime(target, ns=(source.stat().st_atime_ns, source.stat().st_mtime_ns))


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError), ExitStack() as stack:  # Windows cannot open a folder to sync it.
        descriptor = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, descriptor)
        os.fsync(descriptor)

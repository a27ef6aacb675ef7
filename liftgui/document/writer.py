"""The tasks that write cases in a worker. Nothing here needs Qt.

A task loses nothing in a file unless `approved` has that file's present stamp. Otherwise it writes
nothing, and raises a Conflict that names the files. The modules for zips and for sets are imported
late, because launch does not need them.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import partial, reduce
from pathlib import Path

from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.core.transaction import ConflictError, FileSignatures, Transaction, stamps_of
from liftgui.document.case_list import CaseList
from liftgui.document.source import DocumentSource
from liftgui.formats.answers import is_answer_file
from liftgui.formats.datasets.pairing import first_names
from liftgui.formats.parsed_input import FileSetState
from liftgui.formats.source import is_zip
from liftgui.formats.writer import answers_pieces
from liftgui.puzzles.puzzle import Puzzle
from liftgui.testdata.judge_test import JudgeTest
lazy from liftgui.formats.datasets.limits import enforce_limits
lazy from liftgui.formats.datasets.writer import write_set
lazy from liftgui.formats.datasets.zip_writer import repack

MOST_NAMES = 60  # A question that named more files would not fit on the screen.

type Changes = dict[str, Iterable[bytes] | None]  # A file that is to be removed has no content.
type Tests = Callable[[Progress], Iterable[JudgeTest]]


def write_file(
    path: Path, cases: CaseList, approved: FileSignatures, progress: Progress
) -> DocumentSource:
    with _naming_files(), Transaction(approved) as transaction, transaction.open(path) as file:
        [(_, pieces)] = enforce_limits(path, [(path.name, map(str.encode, cases.text(progress)))])
        file.writelines(pieces)
    disk = FileSetState({"": path.parent}, transaction.stamps, [], [])
    return DocumentSource.of([path], disk, cases, [cases.as_one_file(path.name)])


def write_tests(
    path: Path, puzzle: Puzzle, tests: Tests, approved: FileSignatures, progress: Progress
) -> None:
    with _naming_files():
        write_set(path, puzzle, tests(progress), approved)


@contextmanager
def _naming_files() -> Iterator[None]:
    try:
        yield
    except ConflictError as conflict:
        files = first_names([path.name for path in conflict.stamps], MOST_NAMES)
        conflict.message = Message("Saving would lose all that is now in {files}.", files=files)
        raise


def rewrite(
    origin: DocumentSource,
    cases: CaseList,
    restore: bool,
    approved: FileSignatures,
    progress: Progress,
) -> DocumentSource:
    """Write the files whose cases have changed, with their answers, and return the new origin.

    With `restore`, files that another program has spoiled are written too. A test that another
    program has removed stays so, unless it was edited or the whole set is gone.
    """
    disk = origin.disk
    after = DocumentSource.of(origin.paths, disk, cases, origin.files_of(cases))
    changes = _limit_changes(origin, dict(_changes(origin, after, cases, restore, progress)))
    found = stamps_of({origin.locate(name)[0] for name in changes})
    risky = (
        name
        for name, pieces in changes.items()
        if pieces is None or name in disk.annotated or origin.has_changed(name)
    )
    unsafe = {origin.locate(name)[0] for name in risky}
    expected = {path: now for path, now in found.items() if path not in unsafe}
    is_set = bool(cases.files)
    try:
        with Transaction({**expected, **approved}, make_folders=is_set) as transaction:
            _write(transaction, origin, changes)
    except ConflictError as conflict:
        conflict.message = _losses(origin, changes, conflict.stamps)
        raise
    removed = found.keys() - transaction.stamps.keys()
    stamps = {path: known for path, known in disk.stamps.items() if path not in removed}
    # A zip that another program has added to keeps its old stamp, so that it is read again.
    unread = {path for path in found if is_zip(path) and found[path] != disk.stamps.get(path)}
    stamps |= {path: new for path, new in transaction.stamps.items() if path not in unread}
    disk = disk._replace(
        stamps=stamps,
        annotated={*disk.annotated} - {*changes},
        checksums={**disk.checksums, **{name: origin.checksum_now(name) for name in changes}},
    )
    paths = [path for path in origin.paths if path.exists()]
    return after._replace(paths=(*paths, *_unlisted(transaction.stamps, origin.paths)), disk=disk)


def _unlisted(written: Iterable[Path], picked: Collection[Path]) -> list[Path]:
    """Return the new files that a reload would miss, as the user picked their neighbours singly."""
    outside = [path for path in written if {path, *path.parents}.isdisjoint(picked)]
    if any(map(is_answer_file, picked)):
        return outside
    return [path for path in outside if not is_answer_file(path)]  # A reload finds their answers.


def _changes(
    before: DocumentSource,
    after: DocumentSource,
    cases: CaseList,
    restore: bool,
    progress: Progress,
) -> Iterator[tuple[str, Iterable[bytes] | None]]:
    moves = cases.all_moves()
    may_be_gone = restore or not any(path.exists() for path in before.paths)
    is_gone = may_be_gone and not any(map(before.exists, before.files))
    for name, file in after.files.items():
        is_spoiled = restore and before.exists(name) and before.has_changed(name)
        if is_gone or is_spoiled or after.digests[name] != before.digests.get(name):
            yield name, map(str.encode, cases.text(progress, file))
            if file.answer_name:
                answers = answers_pieces(cases.puzzle, moves[file.rows.start : file.rows.stop])
                yield file.answer_name, map(str.encode, answers)
    for name, file in before.files.items():
        if name not in after.files:
            yield name, None
            if file.answer_name:
                yield file.answer_name, None


def _limit_changes(origin: DocumentSource, changes: Changes) -> Changes:
    """Return `changes`, which now raise if the set would be too large to open."""
    disk = origin.disk
    written = [(name, pieces) for name, pieces in changes.items() if pieces is not None]
    unchanged_count = sum(name not in changes for name in disk.names)
    unchanged_bytes = sum(size for name, size in disk.sizes.items() if name not in changes)
    return changes | dict(
        enforce_limits(origin.paths[0], written, unchanged_count, unchanged_bytes)
    )


def _write(transaction: Transaction, origin: DocumentSource, changes: Changes) -> None:
    names = (name for file in origin.files.values() for name in (file.name, file.answer_name))
    transaction.spare(origin.locate(name)[0] for name in names if name)
    zips: dict[Path, Changes] = defaultdict(dict)
    for name, pieces in changes.items():
        path, name_in_zip = origin.locate(name)
        if name_in_zip:
            zips[path][name_in_zip] = pieces
        elif pieces is None:
            transaction.remove(path)
        else:
            with transaction.open(path) as file:
                file.writelines(pieces)
    for path, inside in zips.items():
        with transaction.open(path) as file:
            repack(file, path, inside)


def _losses(origin: DocumentSource, changes: Changes, paths: Collection[Path]) -> Message:
    """Say what the changes would lose in each of these files and zips."""
    names = [name for name in changes if origin.locate(name)[0] in paths]
    deleted = [name for name in names if changes[name] is None]
    annotated = [name for name in names if changes[name] and name in origin.disk.annotated]
    overwritten = list(filter(origin.has_changed, names))
    named = partial(first_names, most=MOST_NAMES)
    losses = []
    if deleted:
        losses.append(Message("Saving would delete {files}.", files=named(deleted)))
    if annotated:
        loss = Message(
            "Saving would rewrite {files} in the judge's format, and lose any other lines or "
            "columns.",
            files=named(annotated),
        )
        losses.append(loss)
    if overwritten or not losses:
        files = named(overwritten or names)
        losses.append(
            Message("Saving would lose another program's changes to {files}.", files=files)
        )
    return reduce(Message.then, losses)

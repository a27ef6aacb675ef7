"""Writing tests as new pairs of files, to a folder or a zip."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path, PureWindowsPath

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress, ignore_progress, portion
from liftgui.core.transaction import FileSignatures, Transaction
from liftgui.formats.datasets.discovery import MOST_FILES
from liftgui.formats.datasets.limits import Files, enforce_limits, make_write_error
from liftgui.formats.datasets.pairing import FileRole, answer_name, pair_files, parse_name
from liftgui.formats.datasets.zip_writer import pack
from liftgui.formats.source import is_zip
from liftgui.formats.writer import answers_pieces, batch_pieces
from liftgui.puzzles.case import Batch
from liftgui.puzzles.puzzle import Puzzle
from liftgui.testdata.judge_test import JudgeTest

MOST_TESTS = MOST_FILES // 2


def write_set(
    target: Path, puzzle: Puzzle, tests: Iterable[JudgeTest], expected: FileSignatures | None
) -> None:
    """Write each test and its answers, over only the files that a `Transaction` is to expect."""
    rest = iter(tests)
    first = next(rest)
    files = _checked(target, _set_files(puzzle, chain([first], rest)))
    with Transaction(expected, make_folders=not is_zip(target)) as transaction:
        if is_zip(target):
            with transaction.open(target) as file:
                pack(file, files)
            return
        _write_each(transaction, target, files)
        written = transaction.stamps
        for folder in {path.parent for path in written}:
            old = [path for path in sorted(folder.glob("*")) if path.is_file()]
            # Named tests may be only some of the folder's, so the others stay.
            outdated = _rival_answers(folder, old, written) if first.name else _numbered(old)
            for path in outdated:
                if not _is_among(path, written):
                    transaction.remove(path)
            transaction.spare(
                path for path in old if parse_name(path.name).role is not FileRole.OTHER
            )


def write_pair(
    target: Path,
    puzzle: Puzzle,
    test: JudgeTest,
    expected: FileSignatures | None,
    progress: Progress = ignore_progress,
) -> Path:
    """Write one file of cases, and its answers beside it. Return the path of the answers."""
    if parse_name(target.name).role is FileRole.ANSWERS:
        raise UserError(Message("{file} is a name for answers, not for cases", file=target.name))
    named = test._replace(name=target.name, answer_name=answer_name(target.name))
    with Transaction(expected) as transaction:
        files = _checked(target, _test_files(puzzle, named, progress))
        _write_each(transaction, target.parent, files)
    return target.with_name(named.answer_name)


def _set_files(puzzle: Puzzle, tests: Iterable[JudgeTest]) -> Files:
    for number, test in enumerate(tests, 1):
        named = test._replace(name=test.name or f"{number}.in")
        yield from _test_files(puzzle, named, ignore_progress)


def _test_files(puzzle: Puzzle, test: JudgeTest, progress: Progress) -> Files:
    batch = puzzle.batch(test.cases)
    text = _text(batch, portion(progress, 0, 0.8))
    ending = [puzzle.terminator + "\n"] if test.terminated else []
    yield test.name, map(str.encode, chain(text, ending))
    moves = puzzle.count_moves(batch, portion(progress, 0.8, 1))
    yield test.answer_name or answer_name(test.name), map(str.encode, answers_pieces(puzzle, moves))


def _text(batch: Batch, progress: Progress) -> Iterator[str]:
    for part in batch.parts(progress):
        yield from batch_pieces(part, range(len(part)))


def _checked(target: Path, files: Files) -> Files:
    """Pass the files on, but refuse a set that is over a limit or has an unsafe name."""
    taken: set[str] = set()
    for name, pieces in enforce_limits(target, files):
        path = PureWindowsPath(name)  # A Windows path knows drives and both kinds of slash.
        if path.anchor or ".." in path.parts or name.lower() in taken:
            reason = Message("a file in it cannot be named {name}", name=name)
            raise make_write_error(target, reason)
        taken.add(name.lower())
        yield name, pieces


def _write_each(transaction: Transaction, folder: Path, files: Files) -> None:
    for name, pieces in files:
        with transaction.open(folder / name) as file:
            file.writelines(pieces)


def _numbered(old: list[Path]) -> list[Path]:
    """Return the numbered tests. Left in place, an old 21.in would join 20 new ones."""
    return [path for path in old if re.fullmatch(r"(?i)\d+\.(in|out|ans)", path.name)]


def _rival_answers(folder: Path, old: list[Path], written: FileSignatures) -> Iterator[Path]:
    """Yield the old answers to tests that are written anew, such as 1.out beside a new 1.ans."""
    new = {path.name for path in written if path.parent == folder}
    keys = {parse_name(name).key for name in new}
    pairs = pair_files({*new, *(path.name for path in old)})
    in_use = {pair.answers for pair in pairs if pair.cases not in new}
    for path in old:
        name = parse_name(path.name)
        if name.role is FileRole.ANSWERS and name.key in keys and path.name not in in_use:
            yield path


def _is_among(path: Path, written: FileSignatures) -> bool:
    """Whether the file is being rewritten. On some disks, 1.IN and 1.in are one file."""
    twin = path.with_name(path.name.lower())
    return path in written or (twin in written and twin.exists() and twin.samefile(path))

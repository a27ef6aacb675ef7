"""Reading many files as one set. Each fault and notice names its file."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress, portion
from liftgui.formats.answers import (
    ParsedAnswers,
    answers_beside,
    answers_for,
    is_answer,
    is_answer_file,
)
from liftgui.formats.datasets.discovery import FileEntry, find_entries, relative_names
from liftgui.formats.datasets.pairing import FilePair, first_names, pair_files
from liftgui.formats.parsed_input import BatchBuilder, CaseFile, FileSetState, ParsedInput
from liftgui.formats.reader import read
from liftgui.formats.source import (
    NotTextError,
    StrPath,
    TextSource,
    check_size,
    from_stream,
    is_zip,
    refusing_read_errors,
)
from liftgui.puzzles.puzzle import Puzzle

MOST_NOTICES = 5


def read_files(
    named: Sequence[StrPath], puzzle: Puzzle | None, progress: Progress, with_answers: bool
) -> ParsedInput:
    paths = [Path(path) for path in named]
    if with_answers and not any(map(is_answer_file, paths)):
        files = [path for path in paths if path.is_file() and not is_zip(path)]
        paths = list(dict.fromkeys([*paths, *filter(None, map(answers_beside, files))]))
    with ExitStack() as zips:
        entries = find_entries(paths, zips, progress)
        pairs = pair_files(entries, chosen=entries.keys() & relative_names(paths))
        used = {name: entries[name] for pair in pairs for name in pair if name}
        whole = paths[0] if len(paths) == 1 else paths[0].absolute().parent
        with refusing_read_errors(whole):
            check_size(sum(entry.size for entry in used.values()))
        reader = DatasetReader(used, progress)
        contents = reader.read_cases(pairs, puzzle)
        if contents is None:
            with refusing_read_errors(whole):
                raise UserError(Message("it has no files of cases, such as 1.in or input1.txt"))
        paired = {name for file in contents.files for name in (file.name, file.answer_name)}
        if with_answers and any(file.answer_name for file in contents.files):
            contents = reader.add_answers(contents)
    notices = _abridged(reader.notices)
    if others := entries.keys() - paired:
        notices.append(Message("passed over {files}", files=first_names(others)))
    stamps = {entry.path: entry.stamp for entry in used.values()}
    checksums = {name: entry.checksum for name, entry in used.items()}
    sizes = {name: entry.size for name, entry in used.items()}
    on_disk = FileSetState(_roots(paths), stamps, list(entries), reader.annotated, checksums, sizes)
    return contents._replace(notices=notices, on_disk=on_disk)


def _roots(paths: Sequence[Path]) -> dict[str, Path]:
    roots = {}
    for path, name in zip(paths, relative_names(paths), strict=True):
        if path.is_dir() or is_zip(path):
            roots[name + "/" if len(paths) > 1 else ""] = path
        else:
            roots[name.removesuffix(path.name)] = path.parent
    return roots


class DatasetReader:
    """Reads a set's files in turn, collecting their cases and notices and reporting progress."""

    def __init__(self, entries: dict[str, FileEntry], progress: Progress) -> None:
        self.notices: list[Message] = []
        self.annotated: set[str] = set()
        self._entries = entries
        self._progress = progress
        self._bytes_read = 0
        self._total_bytes = sum(entry.size for entry in entries.values()) or 1
        self._joiner = BatchBuilder()
        self._files: list[CaseFile] = []

    def read_cases(self, pairs: list[FilePair], puzzle: Puzzle | None) -> ParsedInput | None:
        """Return the cases, or None if no file is text. The first file decides the puzzle."""
        for pair in pairs:
            with suppress(NotTextError):
                puzzle = self._read_file(pair, puzzle)
        if not (puzzle and self._files):
            return None
        terminated = all(file.terminated for file in self._files)
        batch = self._joiner.batch(puzzle)
        return ParsedInput(puzzle, batch, terminated=terminated, files=self._files)

    def add_answers(self, contents: ParsedInput) -> ParsedInput:
        given: list[str | None] = [None] * len(contents.batch)
        files, surplus = list(contents.files), 0
        for index, file in enumerate(files):
            if not file.answer_name:
                continue
            try:
                answers = self._read_answers(file.answer_name, contents.puzzle, len(file.rows))
            except UserError as refusal:  # The cases still open, because a.out may be a program.
                self.notices.insert(0, refusal.message)
                files[index] = file._replace(answer_name="")
            else:
                given[file.rows.start : file.rows.stop] = answers.given
                surplus += answers.surplus
        if unpaired := [file.name for file in contents.files if not file.answer_name]:
            notice = Message("found no answers to {files}", files=first_names(unpaired))
            self.notices.insert(0, notice)
        return contents._replace(files=files, answers=given, surplus=surplus)

    def _read_file(self, pair: FilePair, puzzle: Puzzle | None) -> Puzzle:
        name = pair.cases
        with refusing_read_errors(name, in_full=True), self._entries[name].open() as stream:
            contents = read(self._source(name, stream), puzzle)
            rows = self._joiner.add(contents.batch)
        self._files.append(CaseFile(name, rows, contents.terminated, pair.answers))
        if contents.skipped_lines:
            self.annotated.add(name)
        self._add_notices(name, contents.notices)
        return contents.puzzle

    def _read_answers(self, name: str, puzzle: Puzzle, count: int) -> ParsedAnswers:
        with refusing_read_errors(name, in_full=True), self._entries[name].open() as stream:
            answers = answers_for(self._source(name, stream), puzzle, count)
        self._add_notices(name, [*answers.notices, *answers.miscount()])
        lines = set(answers.given) - {""}
        if answers.notices or answers.surplus or not all(is_answer(line, puzzle) for line in lines):
            self.annotated.add(name)
        return answers

    def _source(self, name: str, stream: IO[bytes]) -> TextSource:
        size = self._entries[name].size
        start = self._bytes_read / self._total_bytes
        self._bytes_read += size
        end = self._bytes_read / self._total_bytes
        return from_stream(stream, size, portion(self._progress, start, end))

    def _add_notices(self, name: str, notices: Sequence[Message]) -> None:
        for notice in notices:
            self.notices.append(Message("{file}: {error}", file=name, error=notice))


def _abridged(notices: list[Message]) -> list[Message]:
    if len(notices) <= MOST_NOTICES + 1:
        return notices
    more = Message("{count} more notices like these", count=len(notices) - MOST_NOTICES)
    return [*notices[:MOST_NOTICES], more]

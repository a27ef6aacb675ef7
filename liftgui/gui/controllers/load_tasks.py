"""The tasks that read and solve cases in a worker, from files, a paste or an example."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.core.progress import Progress, portion
from liftgui.core.resources import RESOURCES
from liftgui.core.transaction import stamps_of
from liftgui.document.case_list import CaseList
from liftgui.document.source import DocumentSource
from liftgui.formats.loader import read_set
from liftgui.formats.parsed_input import FileSetState
from liftgui.formats.reader import read
from liftgui.formats.source import from_file, from_text, is_zip
from liftgui.gui.cases.document import Document
from liftgui.gui.cases.undo_stack import DocumentState
from liftgui.puzzles.case import Batch
from liftgui.puzzles.puzzle import Puzzle
lazy from liftgui.formats.answers import answers_beside

READING_SHARE = 0.6  # Reading fills this much of the progress bar, and solving the rest.


class LoadedCases(NamedTuple):
    """Cases that have been read and solved, and are ready to be put in their document."""

    cases: CaseList
    notices: list[Message]  # The first notice says where the cases came from.
    origin: DocumentSource | None = None
    row: int = 0
    worth_keeping: bool = False
    is_lent: bool = False
    only_copy: bool = False

    def install(self, document: Document) -> None:
        document.load(
            DocumentState(self.cases, self.origin, self.row, self.worth_keeping, self.is_lent)
        )
        if self.only_copy:
            document.mark_only_copy()


def from_paths(
    paths: Sequence[Path], row: int, puzzle: Puzzle | None, progress: Progress
) -> LoadedCases:
    are_files = not any(path.is_dir() or is_zip(path) for path in paths)
    beside = filter(None, map(answers_beside, paths)) if are_files else ()
    stamps = stamps_of([*paths, *beside])  # Stamps taken first reveal a change during the reading.
    contents = read_set(paths, puzzle, portion(progress, 0, READING_SHARE))
    name = contents.files[0].name if contents.files else paths[0].name
    annotated = [name] if contents.skipped_lines else []
    disk = contents.on_disk or FileSetState({"": paths[0].parent}, {}, [], annotated)
    if are_files and len(contents.files) == 1:  # The answers may be the user's own output.
        contents = contents._replace(files=())
    cases = CaseList(contents, portion(progress, READING_SHARE, 1))
    files = list(contents.files) or [cases.as_one_file(name)]
    origin = DocumentSource.of(paths, disk._replace(stamps={**disk.stamps, **stamps}), cases, files)
    notices = [Message("Opened {file}", file=origin.name), *contents.notices]
    return LoadedCases(cases, notices, origin, row, worth_keeping=True)


def from_paste(text: str, puzzle: Puzzle | None, progress: Progress) -> LoadedCases:
    contents = read(from_text(text, portion(progress, 0, READING_SHARE)), puzzle)
    cases = CaseList(contents._replace(terminated=True), portion(progress, READING_SHARE, 1))
    return LoadedCases(
        cases, [Message("Pasted cases"), *contents.notices], worth_keeping=len(cases) > 1
    )


def from_example(name: str, row: int, puzzle: Puzzle, progress: Progress) -> LoadedCases:
    cases = CaseList(read_set([example_path(name)], puzzle), progress)
    return LoadedCases(cases, [puzzle.examples[name]], row=row, is_lent=True)


def example_path(name: str) -> Path:
    return RESOURCES / "examples" / f"{name}.txt"


def sample(puzzle: Puzzle) -> Batch:
    """Return the cases of the puzzle's first example, which is the statement's sample."""
    with from_file(example_path(next(iter(puzzle.examples)))) as source:
        return read(source, puzzle).batch

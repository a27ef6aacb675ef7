"""Where cases are saved and how they are split into files, with the dialogs that ask."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from pathlib import Path

from PySide6.QtWidgets import QWidget

from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.document.case_list import CaseList
from liftgui.formats.source import is_zip
from liftgui.gui.widgets import dialogs
from liftgui.gui.widgets.controls import EnumComboBox
from liftgui.gui.widgets.dialogs import FormDialog
from liftgui.puzzles.case import Case
from liftgui.testdata.judge_test import JudgeTest


class Destination(Enum):
    """Where cases are saved or generated. The value is the label."""

    WINDOW = Message("Cases in the window")
    FILE = Message("One file of cases")
    ZIP = Message("Pairs in a zip")
    DIRECTORY = Message("Pairs in a folder")


class FileLayout(Enum):
    """How cases are split into the files of a data set. The value is the label."""

    UNCHANGED = Message("The same files, with the right answers")
    SINGLE_FILE = Message("All cases in one file")
    ONE_CASE = Message("One case a file, no terminator (Luogu)")
    ONE_TERMINATED_CASE = Message("One case a file, with the terminator")


class SaveAsDialog(FormDialog):
    """The dialog that asks where cases go, and how they are split into pairs of files."""

    def __init__(
        self, parent: QWidget, is_set: bool, chosen: Callable[[Destination, FileLayout], object]
    ) -> None:
        super().__init__(parent, Message("Save Cases"))
        splits = [FileLayout.ONE_CASE, FileLayout.ONE_TERMINATED_CASE]
        layouts = [FileLayout.UNCHANGED, *splits] if is_set else [*splits, FileLayout.SINGLE_FILE]
        targets = Destination.FILE, Destination.ZIP, Destination.DIRECTORY
        self.target = self.add(EnumComboBox(Message("Destination"), targets))
        self.files = self.add(EnumComboBox(Message("Files"), layouts))
        self.target.choose(Destination.ZIP if is_set else Destination.FILE)
        self._follow_target()
        self.target.currentIndexChanged.connect(self._follow_target)
        self.accepted.connect(lambda: chosen(self.target.chosen, self.files.chosen))

    def _follow_target(self) -> None:
        self.files.setEnabled(self.target.chosen is not Destination.FILE)


def choose_path(
    parent: QWidget, kind: Destination, near: Path, chosen: Callable[[Path], object]
) -> None:
    """Ask for a file, a zip or a folder. The save itself asks about what it would replace."""
    title = Message("Save Cases")
    if kind is Destination.DIRECTORY:
        dialogs.choose_paths(parent, title, near, chosen, dialogs.FOLDER)
    elif kind is Destination.ZIP:
        proposal = _as_zip(near if near.is_dir() else near.with_suffix(""))
        zips = [dialogs.FileType(Message("Zip"), ".zip")]
        dialogs.choose_target(
            parent, title, proposal, lambda path: chosen(_as_zip(path)), zips, confirm=False
        )
    else:
        proposal = near.with_suffix(".in") if near.is_dir() or is_zip(near) else near
        dialogs.choose_target(parent, title, proposal, chosen, confirm=False)


def _as_zip(path: Path) -> Path:
    """Add the suffix, which a file dialog leaves off a name with a dot in it, such as v1.2."""
    return path if is_zip(path) else path.with_name(path.name + ".zip")


def tests_of(cases: CaseList, layout: FileLayout, progress: Progress) -> Iterator[JudgeTest]:
    """Split the cases into files in the way that `layout` names."""

    def cases_in(rows: Iterable[int]) -> Iterator[Case]:
        for row in rows:
            progress(row / len(cases))
            yield cases.case(row)

    every_row = range(len(cases))
    if layout is FileLayout.SINGLE_FILE:
        yield JudgeTest(cases_in(every_row), cases.terminated)
    elif layout is FileLayout.UNCHANGED:
        for file in cases.case_files():
            yield JudgeTest(cases_in(file.rows), file.terminated, file.name, file.answer_name)
    else:
        for case in cases_in(every_row):
            yield JudgeTest([case], terminated=layout is FileLayout.ONE_TERMINATED_CASE)

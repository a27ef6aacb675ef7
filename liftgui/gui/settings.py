"""What is remembered from one start to the next."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from liftgui.core.errors import UserError
from liftgui.core.progress import ignore_progress
from liftgui.document.case_list import CaseList
from liftgui.formats.parsed_input import ParsedInput
from liftgui.formats.reader import read
from liftgui.formats.source import from_text
from liftgui.formats.writer import file_text
from liftgui.gui.cases.document import Document
from liftgui.gui.cases.undo_stack import DocumentState
from liftgui.gui.controllers.load_tasks import sample
from liftgui.puzzles.puzzle import Puzzle
from liftgui.puzzles.solution import UNREACHABLE

MOST_RECENT = 8


class Settings(QSettings):
    """The contents of liftgui.ini, in which a damaged value reads as its default."""

    def __init__(self) -> None:
        super().__init__(
            QSettings.Format.IniFormat, QSettings.Scope.UserScope, "liftgui", "liftgui"
        )

    def choice[Option](self, key: str, options: Iterable[Option], default: Option) -> Option:
        """Return the option that is stored under `key`, or `default` if none of them is."""
        stored = str(self.value(key)).lower()
        return next((option for option in options if str(option).lower() == stored), default)

    def geometry(self) -> QByteArray:
        stored = self.value("geometry")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def cases(self, puzzle: Puzzle) -> DocumentState:
        """Return the cases that were last on show, or else the puzzle's sample."""
        stored = str(self.value(f"case/{puzzle.name}", ""))
        try:
            batch = read(from_text(stored), puzzle).batch if stored else sample(puzzle)
        except UserError:
            batch = sample(puzzle)
        cases = CaseList(ParsedInput(puzzle, batch), ignore_progress)
        first_yes = next((row for row, moves in enumerate(cases.moves) if moves != UNREACHABLE), 0)
        row = self.choice(f"row/{puzzle.name}", range(len(cases)), first_yes)
        return DocumentState(cases, None, row, worth_keeping=False)

    def remember_cases(self, document: Document) -> None:
        """Store the latest cases that the user is never asked to save, as no file holds them."""
        puzzle, cases, row = document.puzzle, document.cases, document.current
        if document.worth_keeping:
            earlier = (each for each in document.history.replaced() if not each.worth_keeping)
            if own := next(earlier, None):
                cases, row = own.cases, own.row
            elif document.unsaved:  # The user has chosen to discard these.
                return
            else:
                cases, row = CaseList.of(puzzle, [document.case], ignore_progress), 0
        if cases.is_small() and not cases.draft(row):
            self.setValue(f"case/{puzzle.name}", file_text(puzzle, cases))
            self.setValue(f"row/{puzzle.name}", row)

    def recent(self) -> list[Path]:
        stored = self.value("recent")
        names = stored if isinstance(stored, list) else [stored]  # Qt unwraps a list of one.
        return [Path(name) for name in names if name and isinstance(name, str)][:MOST_RECENT]

    def remember_file(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent()])
        self.setValue("recent", [str(each) for each in paths][:MOST_RECENT])

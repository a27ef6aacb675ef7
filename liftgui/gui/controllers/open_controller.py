"""Opening cases and answers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress, portion
from liftgui.document.case_list import AnswerComparison, CaseList
from liftgui.formats.parser import UnknownPuzzleError
from liftgui.formats.source import from_file
from liftgui.gui.cases.document import Document
from liftgui.gui.controllers.load_tasks import LoadedCases, from_example, from_paste, from_paths
from liftgui.gui.controllers.save_controller import SaveController, SuccessCallback
from liftgui.gui.widgets import dialogs
from liftgui.gui.workers import WorkerGroup
from liftgui.puzzles.case import Case
from liftgui.puzzles.puzzle import Puzzle
lazy from liftgui.formats.answers import ParsedAnswers, answers_for

READING = Message("Reading…")
UNDO_ENDS_LOAN = Message("Undo brings your own cases back")


class OpenController(QObject):
    """The commands that read cases or answers into a document. One that fails changes nothing."""

    noticed = Signal(object)  # The status bar should show this list of Messages.
    opened = Signal(object)  # This Path was opened.

    def __init__(
        self,
        window: QWidget,
        documents: dict[str, Document],
        saving: SaveController,
        workers: WorkerGroup,
    ) -> None:
        super().__init__(window)
        self.window = window
        self.documents = documents
        self.saving = saving
        self.worker = workers.add()

    def choose_files(self, near: Path | None) -> None:
        dialogs.choose_paths(self.window, Message("Open Cases"), near, self.open, dialogs.FILES)

    def choose_folder(self, near: Path | None) -> None:
        dialogs.choose_paths(self.window, Message("Open Folder"), near, self.open, dialogs.FOLDER)

    def open(self, *paths: Path) -> None:
        self._read(partial(from_paths, [path.absolute() for path in paths], 0))

    def reload(self, document: Document) -> None:
        if origin := document.origin:
            self._read(partial(from_paths, origin.paths, document.current), document.puzzle)

    def open_example(
        self, puzzle: Puzzle, name: str, row: int = 0, then: SuccessCallback = None
    ) -> None:
        self.load(READING, partial(from_example, name, row, puzzle), then)

    def lend(self, puzzle: Puzzle, case: Case, notice: Message = UNDO_ENDS_LOAN) -> None:
        """Show a case of our choosing, which must not pass for an edit of the user's cases."""

        def work(progress: Progress) -> LoadedCases:
            return LoadedCases(CaseList.of(puzzle, [case], progress), [notice], is_lent=True)

        self.load(READING, work)

    def paste(self) -> None:
        self.open_text(QGuiApplication.clipboard().text())

    def open_text(self, text: str) -> None:
        self._read(partial(from_paste, text))

    def close_file(self, document: Document) -> None:
        """Replace the document's cases with the current case alone, which then has no file."""
        self.lend(document.puzzle, document.case, Message("No file is open"))

    def choose_answers(self, document: Document) -> None:
        title, compare = Message("Compare with Answers"), partial(self.compare, document)
        dialogs.choose_paths(self.window, title, document.path, compare)

    def compare(self, document: Document, path: Path) -> None:
        cases, revision = document.cases.snapshot(), document.revision

        def work(progress: Progress) -> tuple[ParsedAnswers, AnswerComparison]:
            with from_file(path, portion(progress, 0, 0.5)) as source:
                answers = answers_for(source, cases.puzzle, len(cases))
            comparison = cases.compared(answers.given, portion(progress, 0.5, 1), answers.surplus)
            return answers, comparison

        def done(result: tuple[ParsedAnswers, AnswerComparison]) -> None:
            answers, comparison = result
            if revision != document.revision:  # An edit made meanwhile may have moved the rows.
                self.compare(document, path)
                return
            document.compare(comparison)
            self.noticed.emit([Message("Compared with {file}", file=path.name), *answers.notices])

        self.worker.run(READING, work, done)

    def load(
        self,
        label: Message,
        work: Callable[[Progress], LoadedCases],
        then: SuccessCallback = None,
        refused: Callable[[UserError], object] | None = None,
    ) -> None:
        """Run `work`, ask about any unsaved work that its cases would replace, and install them."""

        def done(loaded: LoadedCases) -> None:
            document = self.documents[loaded.cases.puzzle.name]
            origin = document.origin

            def go_on() -> None:
                if document.origin is origin:
                    self._install(loaded, document, then)
                else:  # The document was just saved, perhaps over the file that was read.
                    self.load(label, work, then, refused)

            self.saving.ask_about_unsaved([document], go_on)

        self.worker.run(label, work, done, refused)

    def _read(
        self, reader: Callable[[Puzzle | None, Progress], LoadedCases], puzzle: Puzzle | None = None
    ) -> None:
        """Bring in the reader's cases, asking which puzzle they are for if it cannot tell."""

        def refused(refusal: UserError) -> None:
            if isinstance(refusal, UnknownPuzzleError):
                question = Message("{error}. Which puzzle is it?", error=refusal.message)
                puzzles = (document.puzzle for document in self.documents.values())
                answers = [(each.title, partial(self._read, reader, each)) for each in puzzles]
                dialogs.ask(self.window, question, answers)
            else:
                fault = Message("The cases were not read.\n\n{error}", error=refusal.message)
                dialogs.tell(self.window, fault)

        self.load(READING, partial(reader, puzzle), refused=refused)

    def _install(self, loaded: LoadedCases, document: Document, then: SuccessCallback) -> None:
        loaded.install(document)
        document.show_requested.emit()
        self.noticed.emit(loaded.notices)
        if loaded.origin and len(loaded.origin.paths) == 1:
            self.opened.emit(loaded.origin.paths[0])
        if then:
            then()

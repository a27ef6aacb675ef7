"""Puts the input that breaks a program in the scene, compared with what the program printed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from liftgui.core.message import Message, verbatim
from liftgui.core.progress import Progress, ignore_progress
from liftgui.document.case_list import MISMATCH, CaseList
from liftgui.gui.cases.document import Document
from liftgui.gui.controllers.load_tasks import LoadedCases
from liftgui.gui.controllers.open_controller import READING, OpenController
from liftgui.gui.player.viewer import Viewer, ViewRequest
from liftgui.gui.workers import WorkerGroup
from liftgui.judge.report import CheckReport
from liftgui.judge.verdict import lines_of
from liftgui.rendering import SEARCH

KEPT_OPEN = Message("The open cases are unsaved, so they stay. Play It shows the failing input.")


class FailingInputController(QObject):
    """Opens a report's input in its tab, and knows whether it is still there."""

    opened = Signal()  # The input has taken the place of the open cases.
    replaced = Signal()  # Other cases have taken its place.

    def __init__(self, parent: QObject, opening: OpenController, workers: WorkerGroup) -> None:
        super().__init__(parent)
        self.opening = opening
        self.worker = workers.add()
        self._compared: tuple[Document, CaseList] | None = None
        self._open: tuple[CheckReport, Document, int] | None = None  # It ends with the revision.
        for document in opening.documents.values():
            document.loaded.connect(self.replaced)

    def is_open(self, report: CheckReport, document: Document) -> bool:
        return self._open == (report, document, document.revision)

    def open(self, report: CheckReport, viewer: Viewer, then: Callable[[], object]) -> None:
        """Open the input at the user's request, which may raise a question about unsaved work."""

        def opened() -> None:
            self._note(report, viewer.document)
            then()

        self.worker.cancel()
        if self.is_open(report, viewer.document):
            viewer.document.show_requested.emit()
            then()
        else:
            self.opening.load(READING, partial(_load, report), opened)

    def offer(self, report: CheckReport, viewer: Viewer) -> None:
        """Open the input unasked, but never in place of unsaved work."""
        document, revision = viewer.document, viewer.document.revision

        def done(loaded: LoadedCases) -> None:
            document.finish_typing()
            if document.unsaved:
                self.opening.noticed.emit([KEPT_OPEN])
            elif document.revision == revision and not QApplication.activeModalWidget():
                focused = QApplication.focusWidget()
                loaded.install(document)
                document.show_requested.emit()
                self.opening.noticed.emit(loaded.notices)
                self._note(report, document)
                play(report, viewer)
                if focused and focused.isVisible():
                    focused.setFocus()

        self.worker.run(READING, partial(_load, report), done)

    def withdraw_output(self) -> None:
        """A wrong answer must not stand beside another program's verdict, or its trace."""
        self.worker.cancel()
        if self._compared:
            document, cases = self._compared
            blank = cases.compared([None] * len(cases), ignore_progress)
            if document.cases is cases:
                document.compare(blank)
                self.opening.noticed.emit([verbatim("")])
            else:  # Undo may yet bring these cases back.
                cases.set_comparison(blank)
        self._compared = None

    def _note(self, report: CheckReport, document: Document) -> None:
        self._compared = document, document.cases
        self._open = report, document, document.revision
        self.opened.emit()


def play(report: CheckReport, viewer: Viewer) -> None:
    """Play the wrong search that the program is, or else the right route."""
    if report.cause and report.cause.method:
        viewer.show_as(ViewRequest(SEARCH, report.cause.method.name, match_output=True))
    else:
        viewer.show_as(ViewRequest())


def _load(report: CheckReport, progress: Progress) -> LoadedCases:
    assert report.puzzle and report.failure, "only a failure has an input"
    cases = CaseList.of(report.puzzle, report.failure.cases, progress)
    if (output := report.failure.final_output) is not None:
        lines = [line.strip() for line in lines_of(output) if line]
        cases.set_comparison(cases.compared(lines, progress))
    row = max(cases.marks.find(MISMATCH), 0)
    return LoadedCases(
        cases, [Message("The input that breaks your program")], row=row, is_lent=True
    )

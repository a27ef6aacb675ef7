"""Check My Program: choose a program, judge it, and step through the input that breaks it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.document.case_list import CaseList
from liftgui.gui.checker.debugger_panel import DebuggerPanel
from liftgui.gui.checker.failing_input import FailingInputController, play
from liftgui.gui.checker.options import CheckOptionsForm
from liftgui.gui.checker.program_field import ProgramField
from liftgui.gui.checker.repair_panel import RepairPanel
from liftgui.gui.checker.report_view import ReportView
from liftgui.gui.checker.source_watcher import SourceWatcher
from liftgui.gui.controllers.open_controller import OpenController
from liftgui.gui.player.viewer import Viewer
from liftgui.gui.widgets import dialogs
from liftgui.gui.widgets.controls import CollapsibleSection, EnumComboBox, button
from liftgui.gui.widgets.layouts import WrappingRow, column, row
from liftgui.gui.workers import WorkerGroup
from liftgui.judge.check import check
from liftgui.judge.compilers.header_cache import HeaderCache
from liftgui.judge.compilers.languages import language_names, language_of
from liftgui.judge.report import CheckReport
from liftgui.judge.request import CheckRequest
from liftgui.puzzles.case import Case
from liftgui.puzzles.puzzle import Puzzle
from liftgui.qt.translation import set_texts

CASES_EMS = 15  # With less width than this for the choice of cases, the buttons go under it.
INSTRUCTIONS = Message(
    "Choose, drop or paste your solution, just as you submit it, and press Run. It may be in "
    "{languages}, or an executable. It runs on this computer, with your own rights.",
    languages=language_names(),
)


class CaseSource(Enum):
    """The cases that a check runs. The value is the label."""

    SUITE = Message("Built-in suite")
    OPEN_CASES = Message("The open cases")
    SAME_CASES = Message("The same cases again")


class CheckPanel(QWidget):
    """Runs a check in a worker, and shows either its report or the stepper."""

    _previewed = Signal(object, object)  # From the worker, the Request and its Report so far.

    def __init__(
        self,
        viewer_of: Callable[[Puzzle | None], Viewer],
        opening: OpenController,
        settings: QSettings,
        workers: WorkerGroup,
    ) -> None:
        """`viewer_of` returns a puzzle's viewer or, for None, the one on show."""
        super().__init__()
        self.viewer_of = viewer_of
        self.opening = opening
        self.worker = workers.add()
        self.header_worker = workers.add()
        self.headers = HeaderCache()
        self.destroyed.connect(self.headers.close)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.headers.close)
        self.report: CheckReport | None = None
        self._request: CheckRequest | None = None  # This is the check that is under way.
        self._checked: CheckRequest | None = None  # This is the check that the report is about.
        self._counterexample: list[Case] = []  # The next check tries these cases first.
        self._last_cases: CaseList | None = None  # None stands for the built-in suite.
        self._has_switched_cases = False
        self.failing_input = FailingInputController(self, opening, workers)
        self.program = ProgramField(settings)
        self.cases = EnumComboBox(Message("Cases"), CaseSource)
        self.options = CheckOptionsForm()
        self.fix_finder = RepairPanel(workers)
        self.stepper = DebuggerPanel(workers)
        self._watcher = SourceWatcher(self)
        self._lay_out()
        self._connect()
        self._reset()

    def _lay_out(self) -> None:
        self.start = button(Message("Run"), self._run_or_stop)
        tip = Message("Run your program line by line, on the case in the scene")
        self.step = button(Message("Step Through"), self.step_through, tip)
        tip = Message("Run your program line by line, on this input")
        self.step_failure = button(Message("Step Through It"), self._step_through_failure, tip)
        self.play = button(Message("Play It"), self._play, Message("Show this input in its tab"))
        self.copy = button(Message("Copy"), self._copy, Message("Copy this input"))
        self.save = button(Message("Save…"), self._save, Message("Save this input"))
        actions = QWidget()
        row(self.step_failure, self.play, self.copy, self.save, on=actions).setSpacing(3)
        self.view = ReportView(self.fix_finder, actions)
        starts = QWidget()
        row(self.start, self.step, on=starts).setContentsMargins(4, 0, 0, 0)
        self.checking = QWidget()
        column(
            self.program,
            WrappingRow(self.cases, starts, grow=self.cases, least=CASES_EMS),
            CollapsibleSection(Message("Options"), self.options),
            self.view,
            grow=self.view,
            on=self.checking,
        )
        column(self.checking, self.stepper, on=self)
        self.setMinimumWidth(280)
        self.setFocusProxy(self.program)

    def _connect(self) -> None:
        self.program.path.returnPressed.connect(self.run)
        self.program.changed.connect(self._reset)
        self.worker.interrupted.connect(self._stop)
        self._previewed.connect(self._show_preview, Qt.ConnectionType.QueuedConnection)
        self.worker.changed.connect(self._update_start_button)
        self.failing_input.opened.connect(self._switch_cases)
        self.failing_input.replaced.connect(self._switch_cases_back)
        self._watcher.edited.connect(self.view.stale.show)
        self.fix_finder.line_shown.connect(self._mark_line)
        self.stepper.changed.connect(self.arrange)
        self.stepper.noticed.connect(self.opening.noticed)
        self.stepper.traced.connect(self._follow_trace)
        self.arrange()

    def arrange(self) -> None:
        """Show the source while the scene shows its trace, and the check at any other time."""
        is_stepping = self.stepper.is_on_show
        (self.checking if is_stepping else self.stepper).hide()
        (self.stepper if is_stepping else self.checking).show()

    def set_program(self, path: Path) -> None:
        self.program.set_file(path)

    def run(self) -> None:
        try:
            request = self._chosen_request()
            cases = self._chosen_cases()
        except UserError as refusal:
            self._refuse(refusal)
            return
        if not request:
            return
        if cases:
            request = replace(request, puzzle=cases.puzzle, cases=cases)
        else:
            request = replace(request, first=self._counterexample)
        self._last_cases = cases
        self._show_status(Message("Checking…"))
        self.failing_input.withdraw_output()
        self.header_worker.cancel()
        request = replace(request, header_folder=self.headers.folder)
        self._request = self._checked = request
        work = partial(_check, request, cases, partial(self._previewed.emit, request))
        self.worker.run(Message("Checking…"), work, self._finish, self._refuse)

    def step_through(self) -> None:
        """Trace the open case or, while the failing input is open, all the cases of that."""
        report = self.report
        try:
            if not (request := self._chosen_request()):
                return
        except UserError as refusal:
            self._refuse(refusal)
            return
        viewer = self.viewer_of(request.puzzle or (report.puzzle if report else None))
        document = viewer.document
        document.finish_typing()
        document.show_requested.emit()
        request = replace(request, puzzle=document.puzzle)
        if document.entry.draft:
            dialogs.tell(self, Message("Mend the form to see the answer."))
        elif report and self.failing_input.is_open(report, document):
            self.stepper.start(viewer, request, report)
        else:
            self.stepper.start(viewer, request, None)

    def _chosen_request(self) -> CheckRequest | None:
        """Return the program with its options. If there is none yet, ask for it."""
        if file := self.program.file():
            return replace(self.options.request(file), source=self.program.source)
        if self.program.source is None:
            self.program.browse()
        self.program.setFocus()
        return None

    def _chosen_cases(self) -> CaseList | None:
        """Return the cases to check with, or None for the built-in suite."""
        if self.cases.chosen is CaseSource.SUITE:
            return None
        if self.cases.chosen is CaseSource.SAME_CASES:
            return self._last_cases
        document = self.viewer_of(None).document
        if unfinished := document.show_unfinished():
            raise UserError(unfinished)
        return document.cases.snapshot()

    def _run_or_stop(self) -> None:
        if self.worker.tasks:
            self.worker.interrupt()
        else:
            self.run()

    def _update_start_button(self) -> None:
        set_texts(self.start, text=Message("Stop") if self.worker.tasks else Message("Run"))

    def _switch_cases(self) -> None:
        """The failing input must not pass for the open cases that it has just replaced."""
        if self.cases.chosen is CaseSource.OPEN_CASES:
            self.cases.choose(CaseSource.SAME_CASES)
            self._has_switched_cases = True

    def _switch_cases_back(self) -> None:
        if self._has_switched_cases and self.cases.chosen is CaseSource.SAME_CASES:
            self.cases.choose(CaseSource.OPEN_CASES)
        self._has_switched_cases = False

    def _reset(self) -> None:
        """Drop the last check, as a verdict must not stand beside another program's name."""
        self.worker.cancel()
        self.failing_input.withdraw_output()
        self._counterexample = []
        self._show_status(INSTRUCTIONS)

    def _refuse(self, refusal: UserError) -> None:
        self._show_status(refusal.message)

    def _show_status(self, status: Message) -> None:
        self.report = None
        self._request = None
        self._watcher.forget()
        self.stepper.stop()
        self.fix_finder.offer(None)
        self.view.show_status(status)

    def _stop(self) -> None:
        """A verdict that was sure already stays, with what had been found so far."""
        self._request = None
        if self.report:
            self._show_report(self.report)
        else:
            self._show_status(Message("Cancelled: no verdict."))

    def _show_preview(self, request: CheckRequest, report: CheckReport) -> None:
        if request is self._request:
            self._show_report(report)

    def _finish(self, report: CheckReport) -> None:
        request, self._request = self._request, None
        self._show_report(report)
        if request and "bits/stdc++.h" in report.source:
            prepare = partial(self.headers.prepare, request)
            label = Message("Preparing for the next check…")
            self.header_worker.run(label, prepare, done=lambda _: None, refused=lambda _: None)

    def _show_report(self, report: CheckReport) -> None:
        self.report = report
        if report.failure:
            self._counterexample = report.failure.cases
        is_final = self._request is None
        self.view.show_report(report, is_final)
        self._mark_line()
        if is_final and self._checked:
            self._watcher.watch(self._checked, report.source)
            self.fix_finder.offer((self._checked, report))
            if report.failure and self.isVisible() and not self.stepper.viewer:
                self.failing_input.offer(report, self.viewer_of(report.puzzle))

    def _mark_line(self) -> None:
        """Mark the line that the search has found, or else the one that the check has."""
        report, story = self.report, self.stepper.story
        if report and self._checked and (line := self.fix_finder.line or report.line):
            language = language_of(self._checked.program)
            self.view.show_line(report.source, language.name if language else "", line)
            if story and story.trace.source == report.source:
                self.stepper.source.faulty_line = line

    def _follow_trace(self, source: str) -> None:
        self._mark_line()
        if self.report and self.report.source != source:
            self.failing_input.withdraw_output()

    def _open_failure(self, then: Callable[[CheckReport, Viewer], object]) -> None:
        if (report := self.report) and report.failure:
            viewer = self.viewer_of(report.puzzle)
            self.failing_input.open(report, viewer, partial(then, report, viewer))

    def _play(self) -> None:
        self._open_failure(play)

    def _step_through_failure(self) -> None:
        self._open_failure(lambda *_: self.step_through())

    def _copy(self) -> None:
        if self.report and self.report.failure:
            QGuiApplication.clipboard().setText(self.report.failure.input)

    def _save(self) -> None:
        if self.report and (failure := self.report.failure):
            write = partial(self.opening.saving.write, text=lambda _: [failure.input])
            dialogs.choose_target(self, Message("Save Input"), Path("counterexample.in"), write)


def _check(
    request: CheckRequest,
    cases: CaseList | None,
    preview: Callable[[CheckReport], object],
    progress: Progress,
) -> CheckReport:
    return check(replace(request, files=cases.case_files() if cases else ()), progress, preview)

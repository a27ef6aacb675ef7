"""Stepping through a program: its trace plays in the scene, and its source follows here."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message, shortened, verbatim
from liftgui.core.progress import Progress
from liftgui.debugger.trace import trace
from liftgui.debugger.values import summary
from liftgui.gui.checker.report_view import TitledTextBox
from liftgui.gui.checker.source_view import SourceView
from liftgui.gui.checker.source_watcher import SourceWatcher
from liftgui.gui.player.viewer import Viewer, ViewRequest
from liftgui.gui.widgets.controls import button
from liftgui.gui.widgets.labels import ColouredLabel, label, scaled
from liftgui.gui.widgets.layouts import column, row
from liftgui.gui.workers import WorkerGroup
from liftgui.judge.compilers.builder import CompileError
from liftgui.judge.report import CheckReport
from liftgui.judge.request import CheckRequest
from liftgui.judge.verdict import Verdict
from liftgui.puzzles.case import Case
from liftgui.qt.translation import say, set_texts
from liftgui.rendering import ROUTE, VIEWS
from liftgui.rendering.trace.chips import AccessKind, Chip
from liftgui.rendering.trace.renderer import TraceRenderer
from liftgui.rendering.trace.timeline import TraceTimeline, in_one_line

TRACING = Message("Running it line by line…")
PASSES_HERE = Message("It printed the right answer in this run, but see why the check failed it.")
MOST_VALUES = 24
LONGEST_STATUS, LONGEST_PRINTED = 600, 1000  # characters


class DebuggerPanel(QWidget):
    """Traces a program in a worker, and drops the trace once its case or its file is edited."""

    changed = Signal()  # `is_on_show` may have changed.
    noticed = Signal(object)  # The status bar should show this list of Messages.
    traced = Signal(object)  # This source has been traced.

    def __init__(self, workers: WorkerGroup) -> None:
        super().__init__()
        self.worker = workers.add()
        self.viewer: Viewer | None = None  # This is None unless a program is being stepped through.
        self.story: TraceTimeline | None = None
        self._request: CheckRequest | None = None
        self._edition = 0, 0  # These are the document's revision and row when the trace began.
        self._shown: int | None = None
        self._watcher = SourceWatcher(self)
        self.back = button(Message("‹ Back"), self._go_back, Message("Back to the check"))
        self.name = label(bold=True)
        self.name.setMinimumWidth(1)
        self.status = ColouredLabel("ink")
        self.status.setWordWrap(True)
        self.status.setFont(scaled(self.font(), 1, bold=True))
        self.source = SourceView()
        self.input = TitledTextBox(Message("Input"), lines=3)
        self.printed = TitledTextBox(Message("Printed so far"), lines=3)
        self.expected = TitledTextBox(Message("Expected"), lines=3)
        self.errors = TitledTextBox(Message("Standard error"))
        self.run = QWidget()
        texts = row(self.input, self.printed, self.expected)
        for index, share in enumerate((4, 3, 3)):
            texts.setStretch(index, share)
        column(self.source, self.errors, texts, grow=self.source, on=self.run)
        heading = row(self.back, self.name, grow=self.name)
        column(heading, self.run, self.status, None, grow=self.run, on=self)

        self.worker.interrupted.connect(self.stop)
        self._watcher.edited.connect(self._drop_stale_trace)

    @property
    def is_on_show(self) -> bool:
        """Whether the scene is showing the trace, or is waiting for it."""
        viewer = self.viewer
        return bool(viewer and viewer.isVisible() and (viewer.shows_program or not self.story))

    def start(self, viewer: Viewer, request: CheckRequest, report: CheckReport | None) -> None:
        """Trace the viewer's current case or, given a report, the failing input that is open."""
        self.stop()
        document = viewer.document
        self.viewer, self._request = viewer, request
        self._edition = document.revision, document.current
        document.chosen.connect(self._follow_case)
        viewer.changed.connect(self.changed)
        viewer.player.moved.connect(self._show_step)
        set_texts(self.name, text=verbatim(request.program.name))
        self._show_status(TRACING)
        work = partial(_picture, request, report, document.case, document.current)
        self.worker.run(TRACING, work, self._show_picture, lambda r: self._show_status(r.message))

    def stop(self) -> None:
        if viewer := self.viewer:
            viewer.document.chosen.disconnect(self._follow_case)
            viewer.changed.disconnect(self.changed)
            viewer.player.moved.disconnect(self._show_step)
            self.viewer = self.story = self._request = self._shown = None
            self.worker.cancel()
            self._watcher.forget()
            viewer.show_program(None)
            self.changed.emit()

    def _go_back(self) -> None:
        """Keep a finished trace, to which the Program view returns."""
        if self.viewer and self.story:
            self.viewer.show_as(ViewRequest(ROUTE))
        else:
            self.stop()

    def _follow_case(self) -> None:
        document = self.viewer and self.viewer.document
        if document and self._edition != (document.revision, document.current):
            self.stop()

    def _drop_stale_trace(self) -> None:
        self.stop()
        self.noticed.emit([Message("The program has been edited. Step through it again.")])

    def _show_status(self, status: Message) -> None:
        self.run.hide()
        self.status.colour = "ink"
        set_texts(self.status, text=status)
        self.status.show()
        self.changed.emit()

    def _show_picture(self, picture: TraceRenderer) -> None:
        assert self.viewer and self._request, "stopping cancels the task"
        self.story = picture.story
        result = picture.story.trace
        self.source.show_source(result.source, result.language)
        self.input.show_text(result.input)
        self.expected.show_text(result.expected)
        self.errors.show_text(result.errors)
        self.status.colour = "success" if result.verdict == Verdict.AC else "error"
        set_texts(self.status, text=result.ending)
        self.run.show()
        self.viewer.show_program(picture)
        self.traced.emit(result.source)
        self._watcher.watch(self._request, result.source)

    def _show_step(self) -> None:
        viewer, story = self.viewer, self.story
        if not (viewer and story and viewer.picture and viewer.picture.story is story):
            return
        number = viewer.player.moment.without_glide().end
        if number == self._shown:
            return
        self._shown, run, is_over = number, story.runs[number], number == story.steps
        self.status.setVisible(is_over)
        self.errors.setVisible(is_over and bool(story.trace.errors))
        printed = story.trace.output if is_over else story.printed(number)
        self.printed.show_text(printed[-LONGEST_PRINTED:])
        self.printed.text.moveCursor(QTextCursor.MoveOperation.End)
        used = [Chip(text, AccessKind.USED) for text in story.used(number)[:MOST_VALUES]]
        changed = [Chip(text, AccessKind.SET) for text in summary(run.changed)[:MOST_VALUES]]
        if news := story.news(number):
            changed.append(
                Chip(say(Message("prints {text}", text=in_one_line(news))), AccessKind.SET)
            )
        values = [*used, Chip("→"), *changed] if used and changed else [*used, *changed]
        self.source.show_run(range(run.line, run.last_line + 1) if run.line else range(0), values)


def _picture(
    request: CheckRequest, report: CheckReport | None, case: Case, row: int, progress: Progress
) -> TraceRenderer:
    assert request.puzzle, "the open case tells the puzzle"
    failure = report.failure if report else None
    cases = failure.cases if failure else [case]
    try:
        result = trace(request, cases, failure.test.terminated if failure else None, progress)
    except CompileError as error:
        said = shortened(error.program.with_users_name(error.program.messages), LONGEST_STATUS)
        raise UserError(Message("It does not compile.\n\n{messages}", messages=said)) from None
    if report and report.source == result.source and result.verdict == Verdict.AC:
        # Another build has other garbage in its unset variables, and may have more luck.
        result = replace(result, ending=PASSES_HERE, verdict=None)
    solutions = [request.puzzle.solve(each) for each in cases]
    story = TraceTimeline(result, request.program.name, solutions, row if failure else 0)
    route = VIEWS[request.puzzle.name][ROUTE].picture(story.solution)
    return TraceRenderer(story, route.stage_type)

"""The search for a slip, whose result is given away a little at a time."""

from enum import Enum
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from liftgui.core.message import Message
from liftgui.gui.checker.report_view import TitledTextBox
from liftgui.gui.widgets.controls import button
from liftgui.gui.widgets.labels import label
from liftgui.gui.widgets.layouts import column, row
from liftgui.gui.workers import WorkerGroup
from liftgui.judge.report import CheckReport
from liftgui.judge.request import CheckRequest
from liftgui.judge.verdict import Verdict
from liftgui.qt.translation import set_texts
from liftgui.repair.search import RepairResult, suggest

SEARCHING = Message("Looking for a small change that makes it pass…")


class RepairAction(Enum):
    """What the button does next. The value is its label."""

    FIND = Message("Find the Slip")
    CANCEL = Message("Cancel")
    SHOW_LINE = Message("Show the line")
    SHOW_CHANGE = Message("Show the change")


class RepairPanel(QWidget):
    """Has one button, which starts the search, then shows the line, and then the change."""

    line_shown = Signal()

    def __init__(self, workers: WorkerGroup) -> None:
        super().__init__()
        self.worker = workers.add()
        self.line: int | None = None  # This is None until the user has asked for it.
        self._check: tuple[CheckRequest, CheckReport] | None = None
        self._suggestion: RepairResult | None = None
        self._next: RepairAction | None = None
        self.button = button(RepairAction.FIND.value, self._go_on)
        self.summary = label(wrap=True)
        self.before = TitledTextBox(Message("Before"), colour="error")
        self.after = TitledTextBox(Message("After"), colour="success")
        self.change = QWidget()
        column(self.before, self.after, on=self.change)
        column(self.summary, row(self.button, None), self.change, on=self)
        self.worker.interrupted.connect(lambda: self._offer(RepairAction.FIND))
        self.offer(None)

    def offer(self, check: tuple[CheckRequest, CheckReport] | None) -> None:
        """Forget the last search, and offer one of the program that this check has failed."""
        self.worker.cancel()
        self._check, self._suggestion, self.line = check, None, None
        self.change.hide()
        self._offer(RepairAction.FIND)
        self.setVisible(bool(check and check[1].failure and check[1].verdict != Verdict.CE))

    def _offer(self, action: RepairAction | None, summary: Message | None = None) -> None:
        self._next = action
        for widget, text in (
            (self.button, action.value if action else None),
            (self.summary, summary),
        ):
            widget.setVisible(text is not None)
            if text:
                set_texts(widget, text=text)

    def _go_on(self) -> None:
        found = self._suggestion
        if self._next is RepairAction.CANCEL:
            self.worker.interrupt()
        elif self._next is RepairAction.FIND and self._check:
            self._offer(RepairAction.CANCEL, SEARCHING)
            work = partial(suggest, *self._check)
            self.worker.run(
                SEARCHING, work, self._finish, lambda r: self._offer(RepairAction.FIND, r.message)
            )
        elif self._next is RepairAction.SHOW_LINE and found:
            self.line = found.line
            where = Message("Look at line {line}.", line=found.line)
            self._offer(RepairAction.SHOW_CHANGE if found.fix else None, found.summary.then(where))
            self.line_shown.emit()
        elif found:
            self.before.show_text(_numbered([(each.line, each.before) for each in found.fix]))
            self.after.show_text(_numbered([(each.line, each.after) for each in found.fix]))
            self.button.hide()
            self.change.show()

    def _finish(self, suggestion: RepairResult) -> None:
        self._suggestion = suggestion
        self._offer(RepairAction.SHOW_LINE if suggestion.line else None, suggestion.summary)


def _numbered(lines: list[tuple[int, str]]) -> str:
    """Keep the indentation, which may be all that has changed."""
    rows = (
        f"{'' if index else number:>3}  {text}"
        for number, texts in lines
        for index, text in enumerate(texts.expandtabs(4).splitlines())
    )
    return "\n".join(rows)

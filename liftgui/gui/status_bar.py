"""The status bar: notices on the left, and the progress of slow work on the right."""

from functools import reduce

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar, QWidget

from liftgui.core.message import Message, verbatim
from liftgui.gui.widgets.controls import button
from liftgui.gui.widgets.dialogs import plain_tip
from liftgui.gui.widgets.labels import label
from liftgui.gui.widgets.layouts import row
from liftgui.gui.workers import WorkerGroup
from liftgui.qt.translation import say, set_texts

SHOW_AFTER_MS, REFRESH_MS = 250, 100
TICKS = 1000


class ProgressIndicator(QWidget):
    """A progress bar with Cancel, which appears once a task has run for a while."""

    def __init__(self, workers: WorkerGroup) -> None:
        super().__init__(visible=False)
        self.workers = workers
        self.label = label()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setMaximumWidth(160)
        set_texts(self.bar, accessibleName=Message("Progress"))
        self.cancel_button = button(Message("Cancel"), self.cancel)
        row(self.label, self.bar, self.cancel_button, on=self)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._refresh)
        workers.changed.connect(self._show_or_hide)

    def cancel(self) -> None:
        """Cancel only the task on show, as the user may want the others finished."""
        if self.isVisible() and (busy := self.workers.busy()):
            busy[0].interrupt()

    def _show_or_hide(self) -> None:
        if not self.workers.busy():
            self._timer.stop()
            self.hide()
        elif not self._timer.isActive():
            self._timer.start(SHOW_AFTER_MS)

    def _refresh(self) -> None:
        if busy := self.workers.busy():
            task = busy[0].tasks[0]
            set_texts(self.label, text=task.label)
            self.bar.setMaximum(0 if task.fraction is None else TICKS)
            self.bar.setValue(round(TICKS * (task.fraction or 0)))
            self._timer.setInterval(REFRESH_MS)
            self.show()


class StatusBar(QStatusBar):
    """Shows the latest notice, and the progress of slow work."""

    def __init__(self, workers: WorkerGroup) -> None:
        super().__init__()
        self.activity = ProgressIndicator(workers)
        self.notice = label()
        self.notice.setMinimumWidth(1)  # A long notice must not widen the window.
        # The scene must not shift when the progress bar appears.
        line = self.fontMetrics().height()
        self.setFixedHeight(line + 10)
        self.activity.cancel_button.setMaximumHeight(line + 5)
        self.activity.bar.setMaximumHeight(line)
        self.setContentsMargins(8, 0, 0, 0)
        self.addWidget(self.notice, 1)
        self.addPermanentWidget(self.activity)

    def clear_notice(self) -> None:
        set_texts(self.notice, text=verbatim(""))
        self.notice.setToolTip("")

    def notify(self, notices: list[Message]) -> None:
        whole = reduce(lambda a, b: Message("{first}; {second}", first=a, second=b), notices)
        set_texts(self.notice, text=whole)
        self.notice.setToolTip(plain_tip(say(whole)))

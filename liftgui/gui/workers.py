"""Worker threads. Their results and errors are delivered on the window's thread."""

import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import CancelledError, Progress
from liftgui.gui import thread_policy


@dataclass(eq=False)
class Task:
    """One piece of work given to a worker, with its callbacks and its progress."""

    label: Message
    done: Callable[[Any], object]
    refused: Callable[[UserError], object] | None
    fraction: float | None = None
    cancelled: bool = False

    def report(self, fraction: float) -> None:
        if self.cancelled:
            raise CancelledError
        with thread_policy.paint_lock:
            self.fraction = fraction


class Worker(QObject):
    """A thread that runs tasks in order. A new task cancels the others, unless `must_finish`."""

    changed = Signal()
    failed = Signal(object)  # It carries the Message of a refusal that had no handler.
    interrupted = Signal()
    _ended = Signal(object, object)

    def __init__(self, parent: QObject, must_finish: bool) -> None:
        super().__init__(parent)
        self.must_finish = must_finish
        self.tasks: list[Task] = []  # Cancelled tasks leave this list at once.
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run[Result](
        self,
        label: Message,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        refused: Callable[[UserError], object] | None = None,
    ) -> Task:
        """Run `work` on the thread, then pass its result to `done` or its refusal to `refused`."""
        if not self.must_finish:
            self.cancel()
        task = Task(label, done, refused)
        self.tasks.append(task)
        thread_policy.task_started(task)
        self._thread.submit(self._perform, task, work)
        self.changed.emit()
        return task

    def cancel(self) -> None:
        for task in self.tasks:
            task.cancelled = True
        self.tasks.clear()
        self.changed.emit()

    def interrupt(self) -> None:
        """Cancel the tasks at the user's request, and signal that this happened."""
        if self.tasks:
            self.interrupted.emit()
            self.cancel()

    def stop(self) -> None:
        self.cancel()
        self._thread.shutdown()
        thread_policy.resume_collector_if_idle()

    def _perform(self, task: Task, work: Callable[[Progress], object]) -> None:
        try:
            outcome = None if task.cancelled else work(task.report)
        except (CancelledError, UserError) as error:
            outcome = error.with_traceback(None)  # The traceback may hold a whole file's numbers.
        except Exception as error:
            traceback.print_exc()
            outcome = UserError(Message("Something went wrong: {error}", error=repr(error)))
        thread_policy.task_ended(task)
        self._ended.emit(task, outcome)

    def _deliver(self, task: Task, outcome: object) -> None:
        thread_policy.resume_collector_if_idle()
        if task.cancelled:
            return
        self.tasks.remove(task)
        if not isinstance(outcome, UserError):
            task.done(outcome)
        elif task.refused:
            task.refused(outcome)
        else:
            self.failed.emit(outcome.message)
        self.changed.emit()


class WorkerGroup(QObject):
    """All the workers of a window, with their signals gathered in one place."""

    changed = Signal()
    failed = Signal(object)
    interrupted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._all: list[Worker] = []

    def add(self, *, must_finish: bool = False) -> Worker:
        """Make a worker. Quitting waits for one that must finish, and cancels any other."""
        worker = Worker(self, must_finish)
        worker.changed.connect(self.changed)
        worker.failed.connect(self.failed)
        worker.interrupted.connect(self.interrupted)
        self._all.append(worker)
        return worker

    def busy(self) -> list[Worker]:
        return [worker for worker in self._all if worker.tasks]

    def must_finish_first(self) -> bool:
        """Say whether quitting has to wait for a task."""
        return any(worker.must_finish for worker in self.busy())

    def interrupt_optional_tasks(self) -> None:
        for worker in self.busy():
            if not worker.must_finish:
                worker.interrupt()

    def stop(self) -> None:
        for worker in self._all:
            worker.stop()

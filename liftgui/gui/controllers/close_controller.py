"""The window closes only when every file is written, and unsaved work is saved or discarded."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QSessionManager
from PySide6.QtWidgets import QDialog, QWidget

from liftgui.gui.controllers.save_controller import SaveController
from liftgui.gui.workers import WorkerGroup


class CloseController(QObject):
    """Decides whether the window may close, and closes it later if it must wait."""

    def __init__(self, window: QWidget, saving: SaveController, workers: WorkerGroup) -> None:
        super().__init__(window)
        self.window = window
        self.saving = saving
        self.workers = workers
        self.documents = list(saving.documents.values())
        self._waiting = False
        self._discarding = False
        workers.changed.connect(self._resume)
        workers.failed.connect(self._stop_waiting)
        workers.interrupted.connect(self._stop_waiting)

    def may_close(self) -> bool:
        """Say whether the window may close now. If not, try again once the obstacle has gone."""
        if self.workers.must_finish_first():
            self._waiting = True
            return False
        if self._has_unsaved() and not self._discarding:
            self.saving.ask_about_unsaved(self.documents, then=self._close_anyway)
            return False
        return True

    def end_session(self, manager: QSessionManager) -> None:
        """Stop a logout or a shutdown if it would lose work."""
        if self.workers.must_finish_first() or self._has_unsaved():
            manager.allowsInteraction()  # Only a program that has asked this may cancel.
            manager.cancel()
            self.window.close()

    def interrupt(self) -> None:
        """Answer a signal to end. Tasks stop first, as the process may be killed at any time."""
        self.workers.interrupt_optional_tasks()
        if not self._has_open_dialog():
            self.window.close()

    def _has_unsaved(self) -> bool:
        for document in self.documents:
            document.finish_typing()
        return any(document.unsaved for document in self.documents)

    def _has_open_dialog(self) -> bool:
        return any(dialog.isVisible() for dialog in self.window.findChildren(QDialog))

    def _resume(self) -> None:
        if self._waiting and not self.workers.must_finish_first():
            self._waiting = False
            if not self._has_open_dialog():
                self.window.close()

    def _stop_waiting(self) -> None:
        self._waiting = False

    def _close_anyway(self) -> None:
        self._discarding = True
        self.window.close()
        self._discarding = False

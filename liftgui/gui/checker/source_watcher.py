"""Notices when a program's file no longer holds the source that was run."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from liftgui.core.errors import UserError
from liftgui.judge.compilers.source import read_source
from liftgui.judge.request import CheckRequest


class SourceWatcher(QFileSystemWatcher):
    """Watches one program at a time, until its first edit."""

    edited = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._watched: tuple[Path, str] | None = None
        self.fileChanged.connect(self._compare)

    def watch(self, request: CheckRequest, source: str) -> None:
        """Pasted source has no file, and an executable has no source."""
        self.forget()
        if source and request.source is None:
            self._watched = request.program, source
            self._compare()

    def forget(self) -> None:
        self._watched = None
        if self.files():
            self.removePaths(self.files())

    def _compare(self) -> None:
        if not self._watched:
            return
        path, source = self._watched
        try:
            is_same = read_source(path).text == source
        except UserError:
            is_same = False
        if is_same:
            self.addPath(str(path))  # An editor may have replaced the watched file.
        else:
            self.forget()
            self.edited.emit()

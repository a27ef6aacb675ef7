"""Watching a document's files for changes made by another program."""

from functools import partial

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.transaction import FileSignatures
from liftgui.document.source import DocumentSource
from liftgui.gui.cases.document import Document
from liftgui.gui.controllers.load_tasks import LoadedCases, from_paths
from liftgui.gui.controllers.save_controller import SaveController
from liftgui.gui.widgets import dialogs
from liftgui.gui.workers import WorkerGroup
lazy from liftgui.formats.datasets.pairing import first_names

DEBOUNCE_MS = 200  # An editor may save in several steps, so a check waits for the last.
# The system has few watches to spare. Other files are checked when the window is activated.
MOST_WATCHED = 100


class FileWatcher(QObject):
    """A watcher follows a document's files, and asks before it gives up edits for their cases."""

    noticed = Signal(object)  # The status bar should show this list of Messages.

    def __init__(
        self, window: QWidget, document: Document, saving: SaveController, workers: WorkerGroup
    ) -> None:
        super().__init__(window)
        self.window = window
        self.document = document
        self.saving = saving
        self.worker = workers.add()
        self._watched: DocumentSource | None = None
        self._handled: object = None  # This is kept so that a change is handled only once.
        self._file_watcher = QFileSystemWatcher(self)
        self._debounce = QTimer(self, singleShot=True, interval=DEBOUNCE_MS)
        self._file_watcher.fileChanged.connect(self.check_soon)
        self._file_watcher.directoryChanged.connect(self.check_soon)
        self._debounce.timeout.connect(self._check)
        document.title_changed.connect(self._follow_origin)
        document.history.cleanChanged.connect(self.check_soon)
        saving.rewritten.connect(self._follow_save)

    def check_soon(self) -> None:
        if self.document.origin:
            self._debounce.start()

    def _follow_origin(self) -> None:
        if self._watched is not self.document.origin:
            # Undo may bring back cases that a reload replaced, and they must not be replaced again.
            self._handled = self._state() if self.document.only_copy else None
            self._watch()
            self.check_soon()  # Undo may have brought back an origin that has changed since.

    def _state(self) -> tuple[FileSignatures, bool]:
        """Return the files' stamps, and whether edits alone stand in the way of a reload."""
        document = self.document
        stamps = document.origin.stamps_now() if document.origin else {}
        return stamps, document.edited and not document.only_copy

    def _watch(self) -> None:
        """Set the watches afresh, as a file that has been replaced is no longer watched."""
        self._watched = origin = self.document.origin
        for path in self._file_watcher.files() + self._file_watcher.directories():
            self._file_watcher.removePath(path)
        if origin:
            for each in list(dict.fromkeys([*origin.paths, *origin.disk.stamps]))[:MOST_WATCHED]:
                self._file_watcher.addPath(str(each))

    def _check(self) -> None:
        origin = self.document.origin
        if origin is None or not self.window.isVisible():
            return
        if self.saving.worker.tasks or QApplication.activeModalWidget():
            self.check_soon()
            return
        self._watch()
        state = self._state()
        if state[0] != origin.disk.stamps and state != self._handled:
            self._handled = state
            self._read_again(origin)

    def _follow_save(self, document: Document) -> None:
        """Read a set that was just saved, as its answers have changed."""
        if document is self.document and document.origin:
            if document.cases.files:
                self._read_again(document.origin, after_saving=True)
            else:
                self._check()

    def _read_again(self, origin: DocumentSource, after_saving: bool = False) -> None:
        document, revision = self.document, self.document.revision

        def is_outdated() -> bool:
            document.finish_typing()
            is_busy = self.saving.worker.tasks or QApplication.activeModalWidget()
            if is_busy or document.origin is not origin or document.revision != revision:
                self._handled = None
                self.check_soon()
                return True
            return False

        def done(loaded: LoadedCases) -> None:
            if is_outdated() or not loaded.origin:
                return
            old, new = origin.digests, loaded.origin.digests
            changed = [name for name in old | new if old.get(name) != new.get(name)]
            if not changed:
                self._take_answers(loaded, loaded.origin, after_saving)
            elif document.edited:
                question = Message(
                    "Another program has changed {file}. Reload it, and lose your edits here?",
                    file=first_names(changed),
                )
                reload = Message("Reload"), partial(self._install, loaded, origin)
                dialogs.ask(self.window, question, [reload], risky=True)
            else:
                self._install(loaded, origin)

        def refused(refusal: UserError) -> None:
            if not is_outdated():
                document.mark_only_copy()
                kept = Message("Kept the cases as they were, as {error}", error=refusal.message)
                self.noticed.emit([kept])

        work = partial(from_paths, origin.paths, 0, document.puzzle)
        self.worker.run(Message("Reading…"), work, done, refused)

    def _install(self, loaded: LoadedCases, origin: DocumentSource) -> None:
        document = self.document
        if document.edited:
            loaded._replace(row=document.current).install(document)
        else:
            document.refresh(loaded.cases, loaded.origin)
        reloaded = Message("Reloaded {file}, which had changed", file=origin.name)
        self.noticed.emit([reloaded, *loaded.notices[1:]])

    def _take_answers(
        self, loaded: LoadedCases, origin: DocumentSource, after_saving: bool
    ) -> None:
        """Follow files whose cases are as they were. The choice and the history stay."""
        document, fresh = self.document, loaded.cases.comparison
        if document.edited:  # The answers would not fit the rows, so they wait for a save.
            return
        document.mark_saved(origin, document.revision)
        lines, marks = [], bytearray()
        for file in origin.files_of(document.cases):  # A new file may be listed out of order.
            rows = origin.files[file.name].rows
            lines += fresh.lines[rows.start : rows.stop]
            marks += fresh.marks[rows.start : rows.stop]
        comparison = fresh._replace(lines=lines, marks=marks)
        if document.cases.comparison.is_own and comparison != document.cases.comparison:
            document.compare(comparison)
            if not after_saving:
                self.noticed.emit([Message("Compared again, as the answers had changed")])

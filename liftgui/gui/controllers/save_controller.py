"""Saving cases and answers."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress, portion
from liftgui.core.transaction import ConflictError, FileSignatures, Transaction, stamps_of
from liftgui.document.source import DocumentSource, name_of
from liftgui.formats.source import is_zip
from liftgui.formats.writer import answers_pieces
from liftgui.gui.cases.document import Document
from liftgui.gui.controllers import destinations
from liftgui.gui.controllers.destinations import Destination, FileLayout
from liftgui.gui.controllers.load_tasks import LoadedCases, from_paths
from liftgui.gui.widgets import dialogs
from liftgui.gui.workers import Task, WorkerGroup
lazy from liftgui.document.writer import rewrite, write_file, write_tests

SAVING = Message("Saving…")
type SuccessCallback = (
    Callable[[], object] | None
)  # A follow-up is called only if its command succeeds.
type TextChunks = Callable[[Progress], Iterable[str]]


class SaveController(QObject):
    """The commands that save a document, and the question asked before unsaved work is lost."""

    noticed = Signal(object)  # The status bar should show this list of Messages.
    saved = Signal(object)  # A document was saved to this Path.
    rewritten = Signal(object)  # This Document was saved back to its files.

    def __init__(
        self, window: QWidget, documents: dict[str, Document], workers: WorkerGroup
    ) -> None:
        super().__init__(window)
        self.window = window
        self.documents = documents
        self.worker = workers.add(must_finish=True)
        self._last_write: Task | None = None

    def ask_about_unsaved(self, documents: Sequence[Document], then: Callable[[], object]) -> None:
        """Ask about any unsaved work, then call `then` unless the user cancels or a save fails."""
        if not documents:
            then()
            return
        document = documents[0]
        go_on = partial(self.ask_about_unsaved, documents[1:], then)
        discard = Message("Discard"), go_on
        document.finish_typing()
        if unfinished := document.show_unfinished():
            question = unfinished.then(Message("Discard your changes?"))
            dialogs.ask(self.window, question, [discard], risky=True)
        elif document.unsaved:
            document.show_requested.emit()
            name = document.origin.name if document.origin else Message("these cases")
            answers = [(Message("Save"), partial(self.save_cases, document, go_on)), discard]
            dialogs.ask(self.window, Message("Save your changes to {name}?", name=name), answers)
        else:
            go_on()

    def save_cases(self, document: Document, then: SuccessCallback = None) -> None:
        """Save the cases back to their files, or ask for a file if they have none."""
        cases = document.cases

        def try_again(_: None) -> None:
            if document.cases is cases:
                self.save_cases(document, then)

        if self._refuse_if_unfinished(document):
            return
        if self._last_write in self.worker.tasks:
            # What has to be written depends on what the earlier save leaves in the files.
            self.worker.run(SAVING, lambda _: None, try_again)
        elif document.origin is None:
            self._choose_path(document, then, Destination.FILE, FileLayout.SINGLE_FILE)
        else:
            document.rename_files_in_the_way()
            task = partial(rewrite, document.origin, cases.snapshot(), document.only_copy)
            elsewhere = Message("Save As…"), partial(self.save_as, document, then)
            self.run(task, self._on_saved(document, then), [elsewhere])

    def save_as(self, document: Document, then: SuccessCallback = None) -> None:
        if not self._refuse_if_unfinished(document):
            chosen = partial(self._choose_path, document, then)
            destinations.SaveAsDialog(self.window, bool(document.cases.files), chosen).open()

    def save_answers(self, document: Document) -> None:
        def write(path: Path) -> None:
            cases = document.cases.snapshot()
            self.write(path, lambda _: answers_pieces(cases.puzzle, cases.all_moves()))

        if not self._refuse_if_unfinished(document):
            near = suggested_path(document).with_suffix(".out")
            dialogs.choose_target(self.window, Message("Save Answers"), near, write)

    def write(self, path: Path, text: TextChunks) -> None:
        """Save text other than a document's cases, but never over a file that is open."""
        confirmed = stamps_of([path])  # The file dialog has just asked about replacing the file.

        def task(approved: FileSignatures, progress: Progress) -> None:
            with Transaction({**confirmed, **approved}) as writing, writing.open(path) as file:
                file.writelines(map(str.encode, text(progress)))

        if not self.refuse_if_open(path):
            self.run(task, lambda _: self.report_saved(path))

    def run[Result](
        self,
        task: Callable[[FileSignatures, Progress], Result],
        done: Callable[[Result], object],
        other_answers: Sequence[dialogs.Answer] = (),
        approved: FileSignatures | None = None,
    ) -> None:
        """Run a task that writes. If it meets a conflict, ask, and run it again with approval."""

        def refused(refusal: UserError) -> None:
            if isinstance(refusal, ConflictError):
                more = {**(approved or {}), **refusal.stamps}
                anyway = Message("Save Anyway"), partial(self.run, task, done, other_answers, more)
                dialogs.ask(self.window, refusal.message, [*other_answers, anyway], risky=True)
            else:
                self.worker.failed.emit(refusal.message)

        self._last_write = self.worker.run(SAVING, partial(task, approved or {}), done, refused)

    def refuse_if_open(self, path: Path) -> bool:
        """If a document's cases are in this file, tell the user and return True."""
        is_open = any(
            each.origin and each.origin.includes(path) for each in self.documents.values()
        )
        if is_open:
            fault = Message("{file} holds the open cases. Choose another name.", file=path.name)
            dialogs.tell(self.window, fault)
        return is_open

    def report_saved(self, path: Path) -> None:
        self.noticed.emit([Message("Saved {file}", file=path.name)])

    def _refuse_if_unfinished(self, document: Document) -> bool:
        """If a case has unfinished text, show it to the user and return True."""
        if unfinished := document.show_unfinished():
            dialogs.tell(self.window, unfinished.then(Message("Mend it, or undo it, to save.")))
        return unfinished is not None

    def _choose_path(
        self, document: Document, then: SuccessCallback, kind: Destination, layout: FileLayout
    ) -> None:
        def chosen(path: Path) -> None:
            is_set, is_file = bool(document.cases.files), kind is Destination.FILE
            keeps_files = (not is_set) if is_file else layout is FileLayout.UNCHANGED
            if is_file and is_zip(path):
                fault = Message("To make a zip, choose Save Cases As, and then Pairs in a zip.")
                dialogs.tell(self.window, fault)
            elif keeps_files and document.origin and document.origin.is_at(path):
                self.save_cases(document, then)
            elif is_file and not is_set:
                task = partial(write_file, path, document.cases.snapshot())
                self.run(task, self._on_saved(document, then))
            else:
                self._save_and_open(document, then, path, None if is_file else layout)

        destinations.choose_path(self.window, kind, suggested_path(document), chosen)

    def _save_and_open(
        self, document: Document, then: SuccessCallback, path: Path, layout: FileLayout | None
    ) -> None:
        """Save the cases as pairs or, with no layout, as one file, and show their new files."""
        cases, revision, row = document.cases.snapshot(), document.revision, document.current

        def task(approved: FileSignatures, progress: Progress) -> LoadedCases:
            if layout:
                tests = partial(destinations.tests_of, cases, layout)
                write_tests(path, cases.puzzle, tests, approved, portion(progress, 0, 0.8))
            else:
                write_file(path, cases, approved, portion(progress, 0, 0.8))
            try:
                return from_paths([path], row, cases.puzzle, portion(progress, 0.8, 1))
            except UserError as refusal:  # A folder may hold other files, and faulty ones.
                fault = Message(
                    "{file} was written, but cannot be opened.\n\n{error}",
                    file=path.name,
                    error=refusal.message,
                )
                raise UserError(fault) from None

        def done(loaded: LoadedCases) -> None:
            document.finish_typing()
            if revision == document.revision:
                loaded.install(document)
            self._finish(document, then, [path])

        self.run(task, done)

    def _on_saved(
        self, document: Document, then: SuccessCallback
    ) -> Callable[[DocumentSource], None]:
        """Return the callback for a save of the document as it is now."""
        cases, revision = document.cases, document.revision

        def saved(origin: DocumentSource) -> None:
            if document.cases is cases:  # Other cases may have been opened during the save.
                document.mark_saved(origin, revision)
                self.rewritten.emit(document)
            self._finish(document, then, origin.paths)

        return saved

    def _finish(self, document: Document, then: SuccessCallback, paths: Sequence[Path]) -> None:
        self.noticed.emit([Message("Saved {file}", file=name_of(paths))])
        if len(paths) == 1:
            self.saved.emit(paths[0])
        if then:
            # The user may have made new edits during the save.
            self.ask_about_unsaved([document], then)


def suggested_path(document: Document) -> Path:
    return document.path or Path(f"{document.puzzle.name}.in")

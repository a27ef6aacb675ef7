"""The document, which the table, the form and the viewer show and ask for changes."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.document.case_list import PENDING, AnswerComparison, CaseEntry, CaseList
from liftgui.document.form_text import FormText, parse_draft
from liftgui.document.source import DocumentSource
from liftgui.gui.cases.undo_stack import (
    DocumentState,
    EditRowCommand,
    InsertOrDeleteCommand,
    ReplaceCasesCommand,
    UndoStack,
)
from liftgui.gui.workers import WorkerGroup
from liftgui.puzzles.case import Case
from liftgui.puzzles.solution import Solution


class Document(QObject):
    """The one owner of a tab's cases, their origin, the choice, the edits and the solution."""

    loaded = Signal()  # Other cases have replaced all the old ones.
    spliced = Signal(object)  # Rows have changed. The value is the row put in, or None.
    answers_changed = Signal()  # Answers or marks have changed.
    chosen = Signal()  # Another entry is current, or the same one is to be played again.
    solved = Signal()  # The solution of the current case is ready.
    unsolved = Signal(object)  # No solution will come, and this Message says why.
    title_changed = Signal()  # The origin or `unsaved` may have changed, and with them the title.
    commit_requested = Signal()  # Any open editor must commit its text now.
    show_requested = Signal()  # The window should bring this document's tab to the front.

    def __init__(self, cases: CaseList, workers: WorkerGroup, parent: QObject) -> None:
        super().__init__(parent)
        self.puzzle = cases.puzzle
        self.cases = cases
        self.current = 0
        self.solution: Solution | None = None
        self.origin: DocumentSource | None = None
        self.worth_keeping = False  # If not set, the settings keep the cases, if they are small.
        self._is_lent = False  # If set, we chose the cases, as we do an example or a failing input.
        self.only_copy = False  # If set, no file holds these cases, even without the edits.
        self.revision = 0  # A task compares this to tell whether the cases changed while it ran.
        self.history = UndoStack(self)
        self.history.indexChanged.connect(self._follow_history)
        self._arriving: DocumentState | None = (
            None  # These cases are being swapped in by the history.
        )
        self._worker = workers.add()
        cancelled = UserError(Message("Cancelled."))
        self._worker.interrupted.connect(lambda: self._report_unsolved(cancelled))

    @property
    def entry(self) -> CaseEntry:
        return self.cases.entry(self.current)

    @property
    def case(self) -> Case:
        return self.cases.case(self.current)

    @property
    def path(self) -> Path | None:
        return self.origin.paths[0] if self.origin else None

    @property
    def edited(self) -> bool:
        if self.cases.unfinished_rows():
            return True
        if self.history.isClean():
            return False
        return self.worth_keeping or (self.history.has_edits() and not self.cases.is_small())

    @property
    def unsaved(self) -> bool:
        return self.edited or self.only_copy

    @property
    def is_on_loan(self) -> bool:
        """Whether the cases are of our choosing, and the user has not edited them."""
        return self._is_lent and not self.history.has_edits()

    def finish_typing(self) -> None:
        self.commit_requested.emit()

    def show_unfinished(self) -> Message | None:
        """Choose the first case with unfinished text, if any, and return what is wrong with it."""
        for row in self.cases.unfinished_rows():
            if draft := self.cases.draft(row):
                self.choose(row)
                self.show_requested.emit()
                fault = next(iter(parse_draft(draft, self.puzzle).faults.values()))
                return Message("Case {number} is unfinished: {error}.", number=row + 1, error=fault)
        return None

    # Loading and saving

    def load(self, opened: DocumentState) -> None:
        """Replace all the cases. Undo brings the old ones back, unless one file follows another."""
        self.end_loan()
        is_all_on_disk = self.origin and not self.only_copy and not self.history.count()
        is_dispensable = opened.cases is self.cases or (opened.origin and is_all_on_disk)
        self.history.add(ReplaceCasesCommand(self._swap, opened))
        if is_dispensable:
            self.history.clear()

    def end_loan(self) -> None:
        """Go back to the user's own cases, so that they stay one Undo away."""
        while self.is_on_loan and self.history.canUndo():
            self.history.undo()

    def refresh(self, cases: CaseList, origin: DocumentSource | None) -> None:
        """Replace unedited cases with what their files now hold. All that came before is kept."""
        opened = DocumentState(cases, origin, self.current, worth_keeping=True)
        if not self.history.is_between_replacements():
            # The edits in the history belong to the old cases, which no file holds any longer.
            self.only_copy = True
            self.history.add(ReplaceCasesCommand(self._swap, opened))
        else:
            self._swap(opened)
            self._follow_history()

    def _swap(self, new: DocumentState) -> DocumentState:
        old = DocumentState(
            self.cases,
            self.origin,
            self.current,
            self.worth_keeping,
            self._is_lent,
            self.only_copy,
            self.history.isClean(),
        )
        self._arriving = new
        self.cases = new.cases
        self.origin = new.origin
        self.current = min(new.row, len(new.cases) - 1)
        self.worth_keeping = new.worth_keeping
        self._is_lent = new.is_lent
        self.only_copy = new.only_copy
        self.revision += 1
        self.solution = None
        self.loaded.emit()
        self.choose(self.current)
        return old

    def _follow_history(self) -> None:
        """Restore the saved state of cases that were swapped in. Qt tracks only one such state."""
        arrived, self._arriving = self._arriving, None
        if arrived and arrived.is_clean:
            self.history.setClean()
        elif arrived:
            self.history.resetClean()
        self.title_changed.emit()

    def rename_files_in_the_way(self) -> None:
        """Give another name to each new file whose name has been taken on disk since."""
        for row in self.cases.edited_rows():
            file = self.cases.file(row)
            if file and self.origin and self.origin.is_in_the_way(file):
                renamed = self.origin.new_file(file, self.cases)
                self.cases.files = [renamed if each == file else each for each in self.cases.files]
                self.answers_changed.emit()

    def mark_only_copy(self) -> None:
        self.only_copy = True
        self.title_changed.emit()

    def mark_saved(self, origin: DocumentSource, revision: int) -> None:
        """Record a save of `revision`. Any edit made since then is still unsaved."""
        if self.origin:
            self.history.follow_save(self.origin, origin)
        self.origin = origin
        self.worth_keeping = True
        self._is_lent = self.only_copy = False
        if revision == self.revision:
            self.history.setClean()
        else:
            self.history.resetClean()
        self.title_changed.emit()

    # Choosing and editing

    def choose(self, row: int) -> None:
        if row != self.current:
            self.solution = None
        self.current = row
        self.chosen.emit()
        if self.cases.draft(row):
            self.unsolved.emit(Message("Mend the form to see the answer."))
        elif self.solution:
            self.solved.emit()
        self._solve_next()

    def compare(self, comparison: AnswerComparison) -> None:
        self.cases.set_comparison(comparison)
        self.answers_changed.emit()
        self.choose(self.current)

    def type(self, draft: FormText, field: int | None) -> None:
        """Put the form's text in the current row: as a case if it is valid, or else as a draft."""
        if case := parse_draft(draft, self.puzzle).case:
            self.change(case, field)
        else:
            self._push_change(CaseEntry(self.case, draft=draft), field)

    def change(self, case: Case, field: int | None = None) -> None:
        """Replace the current case. Changing it back to what it just was counts as an undo."""
        present = self.entry
        last = self.history.last()
        if _holds(present, case):
            self.choose(self.current)
        elif (
            isinstance(last, EditRowCommand)
            and last.row == self.current
            and _holds(last.swapped(present), case)
        ):
            self.history.undo()  # Unlike a new edit, this restores the case's mark.
        else:
            self._push_change(CaseEntry(case), field)

    def insert(self, case: Case, draft: FormText | None = None) -> None:
        self.worth_keeping = True
        file = self.cases.file(self.current)
        if self.origin and file and not file.terminated and len(file.rows) == 1:
            # A judge reads only one case from such a file.
            file = self.origin.new_file(file, self.cases)
        entry = CaseEntry(case, file, draft=draft)
        self.history.add(InsertOrDeleteCommand(self.cases, self._splice, self.current + 1, entry))

    def duplicate(self) -> None:
        self.insert(self.case, self.entry.draft)

    def delete(self) -> None:
        self.history.add(InsertOrDeleteCommand(self.cases, self._splice, self.current, None))

    def _push_change(self, entry: CaseEntry, field: int | None) -> None:
        self.history.add(EditRowCommand(self.cases, self._splice, self.current, entry, field))

    def _splice(self, row: int, removed: int, entries: list[CaseEntry]) -> None:
        self.cases.splice(row, removed, entries)
        self.revision += 1
        self.solution = None
        self.current = min(row, len(self.cases) - 1)
        self.spliced.emit(row if entries else None)
        self.choose(self.current)  # The listing may just have moved the choice to a row it shows.

    # Solving

    def _solve_next(self) -> None:
        """Solve the current case first, and then any that the user left before it was solved."""
        rows = self.cases.pending_rows()
        if self.solution is None and not self.cases.draft(self.current):
            rows.insert(0, self.current)
        self._worker.cancel()
        if rows:
            case, solve = self.cases.case(rows[0]), self.puzzle.solve
            done = partial(self._take_solution, rows[0])
            self._worker.run(
                Message("Solving…"), lambda _: solve(case), done, self._report_unsolved
            )

    def _take_solution(self, row: int, solution: Solution) -> None:
        if row == self.current:
            self.solution = solution
            self.solved.emit()
        if self.cases.moves[row] == PENDING:
            self.cases.set_moves(row, solution.moves)
            self.answers_changed.emit()
        self._solve_next()

    def _report_unsolved(self, refusal: UserError) -> None:
        if self.solution is None:
            self.unsolved.emit(refusal.message)


def _holds(entry: CaseEntry, case: Case) -> bool:
    return entry.draft is None and entry.case == case

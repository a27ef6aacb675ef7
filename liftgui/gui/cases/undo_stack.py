"""The edits that can be undone, and the history that keeps them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QUndoCommand, QUndoStack

from liftgui.document.case_list import CaseEntry, CaseList
from liftgui.document.form_text import FormText, ListCells
from liftgui.document.source import DocumentSource
from liftgui.puzzles.case import Case

MOST_EDITS = 500
MOST_BYTES = 64 * 2**20  # The history keeps no more than this, unless its last edit alone is more.
BLOCK = 1024  # A patch compares and stores a list in blocks of this many values.
NEVER_MERGED = -1  # Qt never merges commands that have this id.

# The arguments are those of `CaseList.splice`.
type Splice = Callable[[int, int, list[CaseEntry]], None]


class UndoCommand(QUndoCommand):
    """An edit swaps what it stores with what the document holds, so undo and redo are the same."""

    def undo(self) -> None:
        self.redo()

    def nbytes(self) -> int:
        """Return roughly how much memory the edit keeps from being freed."""
        raise NotImplementedError


class UndoStack(QUndoStack):
    """A document's edits, of which the oldest are forgotten when they take too much memory."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, undoLimit=MOST_EDITS)

    def add(self, edit: UndoCommand) -> None:
        """Make the edit, and keep it."""
        self.push(edit)
        kept = 0
        for index in reversed(range(self.count())):
            if not (older := self._edit_at(index)):
                break
            kept += older.nbytes()
            if kept > MOST_BYTES and index < self.count() - 1:
                # Qt cannot drop a command from the bottom of a stack, so it is emptied instead.
                older.setObsolete(True)
                vars(older).clear()

    def last(self) -> UndoCommand | None:
        """Return the edit that would be undone."""
        return self._edit_at(self.index() - 1)

    def has_edits(self) -> bool:
        """Whether the open cases have been edited since they replaced others."""
        return self.index() > 0 and not isinstance(self.last(), ReplaceCasesCommand)

    def replaced(self) -> Iterator[DocumentState]:
        """Yield the cases that Undo could bring back, the latest first."""
        edits = map(self._edit_at, reversed(range(self.index())))
        return (edit.outside for edit in edits if isinstance(edit, ReplaceCasesCommand))

    def is_between_replacements(self) -> bool:
        """Whether no edit, made or undone, belongs to the open cases."""
        neighbours = self.last(), self._edit_at(self.index())
        return all(isinstance(edit, ReplaceCasesCommand | None) for edit in neighbours)

    def end_merging(self) -> None:
        """Let the next change be undone on its own, even if it is to the same field."""
        if isinstance(last := self.last(), EditRowCommand):
            last.field = None

    def follow_save(self, before: DocumentSource, after: DocumentSource) -> None:
        """Tell the cases that could come back from these same files what the files now hold."""
        for edit in map(self._edit_at, range(self.count())):
            if not (isinstance(edit, ReplaceCasesCommand) and (known := edit.outside.origin)):
                continue
            if known.paths == after.paths and known.digests == before.digests:
                is_clean = edit.outside.is_clean and known.digests == after.digests
                edit.outside = edit.outside._replace(origin=after, is_clean=is_clean)

    def canUndo(self) -> bool:
        return self.last() is not None

    def undo(self) -> None:
        if self.canUndo():
            super().undo()
            self.end_merging()

    def _edit_at(self, index: int) -> UndoCommand | None:
        edit = self.command(index)
        return edit if isinstance(edit, UndoCommand) and not edit.isObsolete() else None


class DocumentState(NamedTuple):
    """All that a document gives up when other cases are loaded into it."""

    cases: CaseList
    origin: DocumentSource | None
    row: int
    worth_keeping: bool
    is_lent: bool = False
    only_copy: bool = False
    is_clean: bool = True


class ReplaceCasesCommand(UndoCommand):
    """An edit that puts other cases in place of all the open ones."""

    def __init__(
        self, swap: Callable[[DocumentState], DocumentState], opened: DocumentState
    ) -> None:
        super().__init__()
        self.swap = swap
        self.outside = opened

    def redo(self) -> None:
        self.outside = self.swap(self.outside)

    def nbytes(self) -> int:
        return self.outside.cases.nbytes()


class InsertOrDeleteCommand(UndoCommand):
    """An edit that inserts the given entry or, given None, deletes the row."""

    def __init__(self, cases: CaseList, splice: Splice, row: int, entry: CaseEntry | None) -> None:
        super().__init__()
        self.cases = cases
        self.splice = splice
        self.row = row
        self.outside = entry  # The edit holds the entry while the list does not.

    def redo(self) -> None:
        if entry := self.outside:
            self.outside = None
            self.splice(self.row, 0, [entry])
        else:
            self.outside = self.cases.entry(self.row)
            self.splice(self.row, 1, [])

    def nbytes(self) -> int:
        entry = self.outside
        return 8 * len(entry.case.body) + _draft_bytes(entry.draft) if entry else 0


class EditRowCommand(UndoCommand):
    """An edit of one row. Successive changes to the same field are undone together."""

    def __init__(
        self, cases: CaseList, splice: Splice, row: int, entry: CaseEntry, field: int | None
    ) -> None:
        super().__init__()
        self.cases = cases
        self.splice = splice
        self.row = row
        self.field = field
        self._keep(entry, base=cases.entry(row))

    def swapped(self, present: CaseEntry) -> CaseEntry:
        """Return the entry that would replace `present` if this edit were undone or redone."""
        case = self._patch.applied_to(present.case)
        return CaseEntry(case, present.file, self._given, self._draft)

    def redo(self) -> None:
        present = self.cases.entry(self.row)
        other = self.swapped(present)
        self._keep(present, base=other)
        self.splice(self.row, 1, [other])

    def nbytes(self) -> int:
        return 8 * BLOCK * len(self._patch.blocks) + _draft_bytes(self._draft)

    def id(self) -> int:
        return NEVER_MERGED if self.isObsolete() or self.field is None else self.field

    def mergeWith(self, later: QUndoCommand) -> bool:
        if not isinstance(later, EditRowCommand) or later.row != self.row:
            return False
        present = self.cases.entry(self.row)
        before_both = self.swapped(later.swapped(present))
        self._keep(before_both, base=present)
        return True

    def _keep(self, entry: CaseEntry, base: CaseEntry) -> None:
        """Store `entry` as its difference from `base`, which is what the list will hold."""
        self._patch = CasePatch(base.case, entry.case)
        self._given = entry.given
        self._draft = entry.draft


def _draft_bytes(draft: FormText | None) -> int:
    return 8 * len(draft.body.values) if draft and isinstance(draft.body, ListCells) else 0


class CasePatch:
    """The difference between two cases, so that the history need not copy a big case whole."""

    def __init__(self, source: Case, target: Case) -> None:
        self.header = target.header
        self.length = len(target.body)
        self.blocks = {}
        for start in range(0, self.length, BLOCK):
            block = target.body[start : start + BLOCK]
            if block != source.body[start : start + BLOCK]:
                self.blocks[start] = block

    def applied_to(self, source: Case) -> Case:
        target = Case(self.header, source.body)
        del target.body[self.length :]
        for start, block in self.blocks.items():
            target.body[start : start + BLOCK] = block
        return target

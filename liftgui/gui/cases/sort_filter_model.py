"""Filtering and sorting the table of cases."""

from array import array
from bisect import insort
from collections.abc import Sequence
from copy import copy
from functools import partial

from PySide6.QtCore import QObject, Signal

from liftgui.core.cython_support import zeros
from liftgui.core.message import Message
from liftgui.core.sorting import gathered, ordered, rows_with
from liftgui.document.case_list import MISMATCH
from liftgui.gui.cases.document import Document
from liftgui.gui.workers import WorkerGroup
from liftgui.puzzles.solution import UNREACHABLE

NUMBER, FILE, MARK, CASE, ANSWER, MOVES = range(6)
ALL, ONLY_UNREACHABLE, ONLY_MISMATCHED = range(3)
FILTERS = [Message("All"), Message("Unreachable"), Message("Mismatched")]
MOST_SORTED_AT_ONCE = 20_000  # More rows than this are sorted in a worker.
DELETED = -1  # A deleted row has this number until it is taken out of the list.


class SortFilterModel(QObject):
    """The rows that the table shows, in order. They include the current case, or are empty."""

    arranged = Signal()

    def __init__(self, document: Document, workers: WorkerGroup) -> None:
        super().__init__(document)
        self.document = document
        self.rows: Sequence[int] = range(len(document.cases))
        self.position: int | None = 0  # This is the index of the current case in `rows`.
        self._arranged_count = len(document.cases)  # `rows` was made from this many cases.
        self._worker = workers.add()
        self._filter = ALL
        self._column = NUMBER
        self._descending = False
        self._pinned: int | None = None  # The row being edited is listed whatever the filter.
        document.loaded.connect(self._start_afresh)
        document.spliced.connect(self._follow_splice)
        document.answers_changed.connect(self._arrange_soon)
        document.chosen.connect(self._follow_choice)

    def sort(self, column: int, descending: bool) -> None:
        self._column = column
        self._descending = descending
        self._arrange_soon()

    def set_filter(self, choice: int) -> None:
        self._filter = choice
        self._pinned = None
        self.position = None  # If the filter hides the current case, the first row is chosen.
        self._arrange_soon()

    def choose_at(self, position: int) -> None:
        self.position = position
        self.document.choose(self.rows[position])

    def choose_neighbour(self, offset: int) -> None:
        if self.position is not None:
            self.choose_at((self.position + offset) % len(self.rows))

    def choose_next_mismatch(self) -> bool:
        """Choose the next mismatched case, wrapping around. Return whether there was one."""
        marks = self.document.cases.marks
        for start in (self.document.current + 1, 0):
            if (found := marks.find(MISMATCH, start)) >= 0:
                self.document.choose(found)
                return True
        return False

    def _start_afresh(self) -> None:
        self._filter = ALL
        self._pinned = None
        self._show(range(len(self.document.cases)))
        self._arrange_soon()

    def _follow_splice(self, new_row: int | None) -> None:
        self._pinned = new_row
        keep_position = new_row is None and self._column != NUMBER
        if self._arranged_count == len(self.document.cases):
            self._arrange_soon()
        elif self._sorts_slowly() and isinstance(self.rows, array):
            self._show(self._renumbered(self.rows, new_row), keep_position)
            self._arrange_soon()
        else:
            self._arrange(keep_position)

    def _renumbered(self, rows: array[int], new_row: int | None) -> array[int]:
        """Return the rows in their old order, with `new_row` put in or, for None, one taken out."""
        count = len(self.document.cases)
        new_numbers = rows_with(zeros(count), 0)  # This is a quick way to list range(count).
        if new_row is not None:
            del new_numbers[new_row]
            rows = gathered(memoryview(new_numbers), rows)
            rows.insert(0 if self.position is None else self.position + 1, new_row)
            return rows
        was_last = self.position is not None and rows[self.position] == count
        new_numbers.insert(count if was_last else self.document.current, DELETED)
        rows = gathered(memoryview(new_numbers), rows)
        if (position := _position_of(rows, DELETED)) is not None:
            del rows[position]
        return rows

    def _follow_choice(self) -> None:
        current = self.document.current
        if self.position is None or self.rows[self.position] != current:
            self.position = _position_of(self.rows, current)
        if self.position is None and self.rows:
            self._pinned = current
            self._arrange()

    def _sorts_slowly(self) -> bool:
        return self._keys() is not None and len(self.document.cases) > MOST_SORTED_AT_ONCE

    def _arrange(self, keep_position: bool = False) -> None:
        self._show(_sorted(self._filtered(), self._keys(), self._descending), keep_position)

    def _arrange_soon(self) -> None:
        """Arrange a long list in a worker. Call this only if the old rows can stay meanwhile."""
        if self._sorts_slowly():
            sort = partial(_sorted, self._filtered(), copy(self._keys()), self._descending)
            self._worker.run(Message("Sorting…"), lambda _: sort(), self._show)
        else:
            self._arrange()

    def _show(self, rows: Sequence[int], keep_position: bool = False) -> None:
        """List these rows. With `keep_position`, choose the case now at the old position."""
        self._worker.cancel()
        before = self.position or 0
        self.rows = rows
        self._arranged_count = len(self.document.cases)
        self.position = None if keep_position else _position_of(rows, self.document.current)
        if self.position is None and rows:
            self.position = min(before, len(rows) - 1)
        self.arranged.emit()
        if self.position is not None and rows[self.position] != self.document.current:
            self.choose_at(self.position)

    def _filtered(self) -> Sequence[int]:
        cases = self.document.cases
        if self._filter == ALL:
            return range(len(cases))
        if self._filter == ONLY_UNREACHABLE:
            rows = rows_with(cases.moves, UNREACHABLE)
        else:
            rows = rows_with(cases.marks, MISMATCH)
        if self._pinned is not None and _position_of(rows, self._pinned) is None:
            insort(rows, self._pinned)
        return rows

    def _keys(self) -> array[int] | bytearray | None:
        cases = self.document.cases
        if self._column == MARK:
            return cases.marks
        if self._column == CASE:
            return cases.sizes
        return cases.moves if self._column in (ANSWER, MOVES) else None


def _sorted(
    rows: Sequence[int], keys: array[int] | bytearray | None, descending: bool
) -> Sequence[int]:
    ascending = rows if keys is None else ordered(rows, keys)
    return ascending[::-1] if descending else ascending


def _position_of(rows: Sequence[int], row: int) -> int | None:
    if isinstance(rows, array):
        return next(iter(rows_with(rows, row)), None)
    return rows.index(row)

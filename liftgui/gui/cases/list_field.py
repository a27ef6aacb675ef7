"""The form's field for a case's list, such as the lift's K."""

from array import array
from contextlib import suppress

from PySide6.QtCore import QAbstractTableModel, QMimeData, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeySequence, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget, QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.document.form_text import ListCells
from liftgui.formats.fields import read_list
from liftgui.formats.scanner import NUMBER
from liftgui.formats.source import from_text
from liftgui.formats.writer import spaced
from liftgui.gui.widgets.controls import Index, Role, TableView, button
from liftgui.gui.widgets.keys import ShortcutOverrideFilter, leave_shortcuts
from liftgui.gui.widgets.layouts import column, row
from liftgui.gui.workers import Worker
from liftgui.puzzles.puzzle import BodyField
from liftgui.qt.translation import set_texts
lazy from liftgui.formats.statements.samples import is_statement

MOST_AS_TEXT = 2000  # A list of more values is shown as a table.
LONGEST_PASTE = 20_000  # Text of more characters is read in a worker, and not inserted.
NO_CELLS = ListCells(array("q"), {})


class ListText(QPlainTextEdit):
    """The editor for a short list, which passes on any paste that it cannot hold."""

    overflowed = Signal(object)  # A paste would have made this text, which is too long.
    statement_pasted = Signal(object)  # This text, a whole problem statement, was pasted.
    pointed = Signal(object)  # The cursor is on the value at this position, or has left (None).

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        leave_shortcuts(self)
        self.cursorPositionChanged.connect(self.point)

    def insertFromMimeData(self, source: QMimeData) -> None:
        cursor, text, pasted = self.textCursor(), self.toPlainText(), source.text()
        whole = text[: cursor.selectionStart()] + pasted + text[cursor.selectionEnd() :]
        if is_statement(pasted):
            self.statement_pasted.emit(pasted)
        elif len(whole) > LONGEST_PASTE:
            self.overflowed.emit(whole)
        else:
            self.insertPlainText(pasted)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.point()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit(None)

    def point(self) -> None:
        """Signal the value under the cursor. A cursor between two values is on the second."""
        cursor = self.textCursor().position()
        passed = [value for value in NUMBER.finditer(self.toPlainText()) if value.end() < cursor]
        self.pointed.emit(len(passed) + 1)


class CellModel(QAbstractTableModel):
    """A list as a table of two columns, position and value."""

    edited = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cells = NO_CELLS

    def show_cells(self, cells: ListCells) -> None:
        if cells != self.cells:
            self.beginResetModel()
            self.cells = cells
            self.endResetModel()

    def rowCount(self, _parent: Index | None = None) -> int:
        return len(self.cells.values)

    def columnCount(self, _parent: Index | None = None) -> int:
        return 2

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.column() == 0:
            return Qt.ItemFlag.ItemIsEnabled
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in (Role.DisplayRole, Role.EditRole):
            return None
        if index.column() == 0:
            return str(index.row() + 1)
        return self.cells.mistyped.get(index.row(), str(self.cells.values[index.row()]))

    def setData(self, index: Index, text: str, role: int = Role.EditRole) -> bool:
        self.cells = self.cells.with_text(index.row(), text)
        self.edited.emit()
        return True


class ListField(QStackedWidget):
    """A list shown as text or, if it is too long for a text editor to stay quick, as a table."""

    edited = Signal()
    refused = Signal(object)  # A paste met this Refusal, and changed nothing.

    def __init__(self, body: BodyField, most: int, worker: Worker) -> None:
        super().__init__()
        self.most = most
        self.worker = worker
        name = Message("{name}: {meaning}", name=body.name, meaning=body.meaning)
        self.text = ListText()
        set_texts(self.text, accessibleName=name, placeholderText=Message("Type or paste a list"))
        self.model = CellModel(self)
        self.table = TableView(name)
        self.table.setModel(self.model)
        self.table.horizontalHeader().hide()
        self.table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # The last column stretches from nothing, as a wider one would scroll the first from sight.
        self.table.setColumnWidth(0, self.fontMetrics().horizontalAdvance(f"{most}00"))
        self.table.setColumnWidth(1, 0)
        paste, clear = button(Message("Paste"), self.paste), button(Message("Clear"), self.clear)
        page = QWidget()
        row(self.table, column(paste, clear, None), on=page)
        self.addWidget(self.text)
        self.addWidget(page)
        self.setFocusProxy(self.text)
        self.setFixedHeight(6 * self.fontMetrics().lineSpacing() + 12)

        ShortcutOverrideFilter(self.table, {QKeySequence.StandardKey.Paste: self.paste})
        self.text.textChanged.connect(self.edited)
        self.text.overflowed.connect(self._read_long)
        self.model.edited.connect(self.edited)

    @property
    def content(self) -> str | ListCells:
        return self.text.toPlainText() if self.currentWidget() is self.text else self.model.cells

    def show_content(self, content: str | ListCells) -> None:
        if isinstance(content, ListCells) and not content.mistyped:
            content = self._as_text(content.values) or content
        if content == self.content:
            return
        text, cells = (content, NO_CELLS) if isinstance(content, str) else ("", content)
        with QSignalBlocker(self.text):
            self.text.setPlainText(text)
            self.text.moveCursor(QTextCursor.MoveOperation.End)
            self.text.verticalScrollBar().setValue(0)
        if self.text.hasFocus():
            self.text.point()
        self.model.show_cells(cells)
        self.setCurrentIndex(0 if isinstance(content, str) else 1)
        if cells.mistyped:
            self.table.scrollTo(self.model.index(min(cells.mistyped), 1))

    def finish_typing(self) -> None:
        if self.table.state() == TableView.State.EditingState:
            self.table.setFocus()  # A cell's editor commits its text when it loses the focus.

    def paste(self) -> None:
        self._read_long(QGuiApplication.clipboard().text())

    def clear(self) -> None:
        self._edit("")

    def _edit(self, content: str | ListCells) -> None:
        self.show_content(content)
        self.edited.emit()

    def _as_text(self, values: array[int]) -> str | None:
        """Return the typed text if it means these values, or else new text, or None if too long."""
        typed = self.text.toPlainText()
        with suppress(UserError):
            if values == read_list(from_text(typed), self.most):
                return typed
        return spaced(values) if len(values) <= MOST_AS_TEXT else None

    def _read_long(self, text: str) -> None:
        most = self.most
        self.worker.run(
            Message("Reading…"),
            lambda progress: read_list(from_text(text, progress), most),
            lambda values: self._edit(ListCells(values, {})),
            self.refused.emit,
        )

"""The form in which the current case is edited."""

from array import array
from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message, verbatim
from liftgui.document.form_text import FormText, ListCells, ParsedFormText, parse_draft
from liftgui.gui.cases.document import Document
from liftgui.gui.cases.list_field import ListField
from liftgui.gui.widgets.controls import button, text_field
from liftgui.gui.widgets.labels import ColouredLabel, ErrorLabel, label
from liftgui.gui.widgets.layouts import row
from liftgui.gui.workers import WorkerGroup
from liftgui.puzzles.puzzle import BodyField
from liftgui.qt.translation import set_texts

FILLER = 1  # A list that is too short is filled with this value.


class CaseForm(QWidget):
    """A field for each number of the puzzle's header, and one for its list if it has one."""

    statement_pasted = Signal(object)  # This text, a problem statement, was pasted in the list.
    pointed = Signal(object)  # The cursor is on the value of this place, or has left (None).

    def __init__(self, document: Document, workers: WorkerGroup) -> None:
        super().__init__()
        self.document = document
        self.puzzle = puzzle = document.puzzle
        self.worker = workers.add()
        self.edits = [
            text_field(Message("{name}: {meaning}", name=field.name, meaning=field.meaning))
            for field in puzzle.fields
        ]
        self.error_labels = [ErrorLabel() for _ in range(len(puzzle.fields) + 1)]
        self.body = puzzle.body and ListField(puzzle.body, puzzle.fields[0].most, self.worker)
        self.body_note = ColouredLabel("muted")
        self.resize_body = button(verbatim(""), self._resize_body)
        self.adopt_length = button(verbatim(""), self._adopt_length)
        self.random = button(
            Message("Random"), self.randomise, Message("Make an interesting case of size N")
        )
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setVerticalSpacing(4)
        self.grid.setColumnStretch(2, 1)
        self.grid.addLayout(row(label(Message("Case"), bold=True), None, self.random), 0, 0, 1, 3)
        for index, (field, edit) in enumerate(zip(puzzle.fields, self.edits, strict=True)):
            note = ColouredLabel("muted")
            set_texts(note, text=field.meaning)
            self._add_title(field.name, note, span=1)
            self.grid.addWidget(edit, self.grid.rowCount() - 1, 2)
            self._add_wide(self.error_labels[index])
            edit.textEdited.connect(partial(self._send_draft, index))
        if puzzle.body and self.body:
            self._add_body(puzzle.body, self.body)
        document.chosen.connect(self._show_current)

    def randomise(self) -> None:
        size = self._parsed().header[0]
        random_case = self.puzzle.random_case
        if size is None:
            self.edits[0].setFocus()
        else:
            self.worker.run(
                Message("Generating…"), lambda _: random_case(Random(), size), self.document.change
            )

    def type_value(self, place: int, text: str) -> None:
        """Change one value of the list to text that was typed on the scene."""
        cells = ListCells(self.document.case.body, {}).with_text(place - 1, text)
        self.document.type(self._draft()._replace(body=cells), None)

    def _add_body(self, body: BodyField, field: ListField) -> None:
        self._add_title(body.name, self.body_note, span=2)
        field.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._add_wide(field)
        self._add_wide(self.error_labels[-1])
        self.grid.addLayout(row(self.resize_body, self.adopt_length), self.grid.rowCount(), 0, 1, 3)
        field.edited.connect(partial(self._send_draft, len(self.edits)))
        self.document.commit_requested.connect(field.finish_typing)
        field.text.statement_pasted.connect(self.statement_pasted)
        field.refused.connect(self._refuse_body)
        field.text.pointed.connect(partial(self._show_place, body))
        self._show_place(body, None)

    def _add_title(self, name: str, note: QWidget, span: int) -> None:
        line = self.grid.rowCount()
        self.grid.addWidget(label(verbatim(name), bold=True), line, 0)
        self.grid.addWidget(note, line, 1, 1, span)

    def _add_wide(self, widget: QWidget) -> None:
        self.grid.addWidget(widget, self.grid.rowCount(), 0, 1, 3)

    def _draft(self) -> FormText:
        header = tuple(edit.text() for edit in self.edits)
        return FormText(header, self.body.content if self.body else "")

    def _parsed(self) -> ParsedFormText:
        return parse_draft(self._draft(), self.puzzle)

    def _send_draft(self, field: int | None, _text: str = "") -> None:
        self.document.type(self._draft(), field)

    def _show_current(self) -> None:
        self.worker.cancel()
        entry = self.document.entry
        case = entry.case
        draft = entry.draft or FormText(self._header_texts(case.header), ListCells(case.body, {}))
        for edit, text in zip(self.edits, draft.header, strict=True):
            if edit.text() != text:
                edit.setText(text)
        if self.body:
            self.body.show_content(draft.body)
        self._show_faults(self._parsed())

    def _header_texts(self, header: tuple[int, ...]) -> tuple[str, ...]:
        """Return the header as text, keeping what the user typed wherever it means the same."""
        typed = zip(self.edits, self._parsed().header, header, strict=True)
        return tuple(edit.text() if read == value else str(value) for edit, read, value in typed)

    def _show_faults(self, parsed: ParsedFormText) -> None:
        for field, error_label in enumerate(self.error_labels):
            error_label.show_error(parsed.faults.get(field))
        if not self.puzzle.body:
            return
        name, size = self.puzzle.body.name, parsed.header[0]
        count = None if parsed.body is None else len(parsed.body)
        differ = size is not None and count is not None and size != count
        self.resize_body.setVisible(differ)
        self.adopt_length.setVisible(differ and count != 0)
        fill = Message("Fill {name} with {filler}s", name=name, filler=FILLER)
        trim = Message("Trim {name}", name=name)
        set_texts(self.resize_body, text=fill if (size or 0) > (count or 0) else trim)
        set_texts(self.adopt_length, text=Message("Set N to {count}", count=count))

    def _show_place(self, body: BodyField, place: int | None) -> None:
        where = Message("{position} {number}", position=body.place, number=place)
        set_texts(self.body_note, text=body.meaning if place is None else where)
        self.pointed.emit(place)

    def _refuse_body(self, refusal: UserError) -> None:
        fault = Message("The list is unchanged, as {error}", error=refusal.message)
        self.error_labels[-1].show_error(fault)

    def _resize_body(self) -> None:
        parsed = self._parsed()
        size, values = parsed.header[0], parsed.body
        if self.body and size and values is not None:
            resized = values[:size] + array("q", [FILLER]) * (size - len(values))
            self.body.show_content(ListCells(resized, {}))
            self._send_draft(None)

    def _adopt_length(self) -> None:
        self.edits[0].setText(str(len(self._parsed().body or ())))
        self._send_draft(None)

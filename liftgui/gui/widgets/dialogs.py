"""Dialogs that do not block: each calls back with the user's answer."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple
lazy from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QMessageBox,
    QToolButton,
    QWidget,
)

from liftgui.core.message import Message
from liftgui.gui.widgets.labels import ErrorLabel
from liftgui.gui.widgets.layouts import column
from liftgui.qt.translation import say

type Answer = tuple[Message, Callable[[], object]]  # An answer is a button's text and its effect.

ONE_FILE = QFileDialog.FileMode.ExistingFile
FILES = QFileDialog.FileMode.ExistingFiles
FOLDER = QFileDialog.FileMode.Directory


class FileType(NamedTuple):
    """A kind of file that a dialog offers to save."""

    title: Message
    suffix: str
    chosen: Callable[[Path], object] | None = None  # This is called in place of the dialog's own.


def plain_tip(text: str) -> str:
    """Return a tooltip that shows this text as it is, and not as markup."""
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>"


def _box(parent: QWidget, icon: QMessageBox.Icon, message: Message) -> QMessageBox:
    box = QMessageBox(icon, "liftgui", "", parent=parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(say(message))
    return box


def tell(
    parent: QWidget, message: Message, icon: QMessageBox.Icon = QMessageBox.Icon.Warning
) -> None:
    _box(parent, icon, message).open()


def ask(
    parent: QWidget, question: Message, answers: Sequence[Answer], *, risky: bool = False
) -> None:
    """Offer the answers and Cancel. The default is the first answer, or Cancel if `risky`."""
    box = _box(parent, QMessageBox.Icon.Question, question)
    effects = {
        box.addButton(say(text), QMessageBox.ButtonRole.AcceptRole): effect
        for text, effect in answers
    }
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(cancel if risky else next(iter(effects)))

    def answered() -> None:
        for choice, effect in effects.items():
            if choice is box.clickedButton():
                effect()

    box.finished.connect(answered)
    box.open()


def choose_paths(
    parent: QWidget,
    title: Message,
    near: Path | None,
    chosen: Callable[..., object],
    mode: QFileDialog.FileMode = ONE_FILE,
) -> None:
    """Ask what to open, and call `chosen` with each path as an argument."""
    dialog = _file_dialog(parent, title, near, chosen)
    dialog.setFileMode(mode)
    _open_file_dialog(dialog)


def choose_target(
    parent: QWidget,
    title: Message,
    proposal: Path,
    chosen: Callable[[Path], object],
    kinds: Sequence[FileType] = (),
    confirm: bool = True,
) -> None:
    """Ask where to save. With `confirm`, ask again before overwriting."""
    filters = {f"{say(kind.title)} (*{kind.suffix})": kind for kind in kinds}

    def accepted(path: Path) -> None:
        kind = filters.get(dialog.selectedNameFilter())
        save = kind.chosen if kind and kind.chosen else chosen
        save(path)

    dialog = _file_dialog(parent, title, proposal, accepted)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not confirm)
    if kinds:
        dialog.setNameFilters(list(filters))
        dialog.setDefaultSuffix(kinds[0].suffix)
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(filters[name].suffix))
    dialog.selectFile(proposal.name)
    _open_file_dialog(dialog)


def _file_dialog(
    parent: QWidget, title: Message, near: Path | None, chosen: Callable[..., object]
) -> QFileDialog:
    dialog = QFileDialog(parent, say(title), str(near.parent) if near else "")
    dialog.finished.connect(dialog.deleteLater)
    # Qt's own translations lack these two labels.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, say(Message("Look in:")))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, say(Message("File type:")))

    def accepted() -> None:
        paths = [Path(name) for name in dialog.selectedFiles()]
        chosen(*(paths if dialog.fileMode() == FILES else paths[:1]))

    dialog.accepted.connect(accepted)
    return dialog


def _open_file_dialog(dialog: QFileDialog) -> None:
    """Open the dialog. If it is Qt's own, redraw its black arrows in the text's colour."""
    dialog.open()
    for name, arrow in (
        ("backButton", Qt.ArrowType.LeftArrow),
        ("forwardButton", Qt.ArrowType.RightArrow),
        ("toParentButton", Qt.ArrowType.UpArrow),
    ):
        if button := dialog.findChild(QToolButton, name):
            button.setArrowType(arrow)


class FormDialog(QDialog):
    """A dialog with a row for each field, and room under them for an error."""

    def __init__(self, parent: QWidget, title: Message) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(title))
        self.setMinimumWidth(360)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.error_label = ErrorLabel()
        self._form = QFormLayout()
        column(self.error_label, buttons, on=self).insertLayout(0, self._form)

    def add[Field: QWidget](self, field: Field) -> Field:
        """Add a row for the field, labelled with its accessible name."""
        self._form.addRow(field.accessibleName(), field)
        return field

"""The program to check: a file, or source that is pasted into the panel."""

import re
from pathlib import Path

from PySide6.QtCore import QMimeData, QSettings, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from liftgui.core.message import Message, verbatim
from liftgui.core.programming_language import LanguageId
from liftgui.gui.checker.source_view import SourceView
from liftgui.gui.widgets import dialogs
from liftgui.gui.widgets.controls import ComboBox, button, text_field
from liftgui.gui.widgets.keys import ShortcutOverrideFilter, leave_shortcuts
from liftgui.gui.widgets.layouts import column, row
from liftgui.judge.compilers.languages import LANGUAGES, Language
from liftgui.qt.translation import set_texts

LANGUAGE = Message("Language")
LONGEST_PASTE = 100_000  # characters
VISIBLE_LINES = 9
PASTED_FOLDER = Path("pasted source")  # Nothing is read from this folder, or written to it.
# The first of these signs that a source shows tells its language.
SIGNS = {
    LanguageId.JAVA: r"static\s+(public\s+)?void\s+main|\b(System\.out|IO)\.print",
    LanguageId.GO: r"(?m)^package main",
    LanguageId.RUST: r"\bfn main\b",
    LanguageId.CPP: (
        r"using namespace|std::|# *include *<(\w+|bits.*)>|(?s:\A(?!.*stdbool).*\bbool \w)"
    ),
    LanguageId.C: r"# *include *<",
    LanguageId.PASCAL: r"(?im)\bend\s*\.\s*$",
    LanguageId.JAVASCRIPT: r"\brequire\(|console\.log",
}


class SourceEditor(SourceView):
    """A box for pasted source, which can be corrected in place."""

    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(False)
        self.setAcceptDrops(False)  # A dropped file must reach the window.
        self.setMaximumHeight(VISIBLE_LINES * self.fontMetrics().lineSpacing())
        set_texts(self, placeholderText=Message("Paste your source here"))
        leave_shortcuts(self)

    def insertFromMimeData(self, data: QMimeData) -> None:
        if len(data.text()) > LONGEST_PASTE:
            fault = Message(
                "Over {maximum} characters cannot be pasted. Choose the file.",
                maximum=LONGEST_PASTE,
            )
            dialogs.tell(self, fault)
        else:
            self.textCursor().insertText(data.text())


class ProgramField(QWidget):
    """Holds a file's name and a pasted source, and remembers both from one start to the next."""

    changed = Signal()

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self.settings = settings
        self.path = text_field(Message("Program"), Message("Your program's file"))
        self.path.setText(str(settings.value("program", "")))
        self.path.setAcceptDrops(False)  # A dropped file must reach the window.
        self.box = SourceEditor()
        self.box.setPlainText(str(settings.value("pasted/source", "")))
        names = [verbatim(each.name) for each in LANGUAGES]
        self.language = ComboBox(LANGUAGE, [LANGUAGE, *names])
        self.paste = button(Message("Paste"), self._toggle, Message("Paste source, with no file"))
        self.paste.setCheckable(True)
        self._text: str | None = None
        browse = button(Message("Browse…"), self.browse)
        fields = row(self.path, self.language, browse, self.paste, grow=self.path)
        fields.setStretchFactor(self.language, 1)
        column(fields, self.box, on=self)

        ShortcutOverrideFilter(self.path, {QKeySequence.StandardKey.Paste: self._paste_in_path})
        self.path.textChanged.connect(self.changed)
        self.box.textChanged.connect(self._keep_text)
        self.language.currentIndexChanged.connect(self._follow_language)
        self._keep_text()
        self.box.document().clearUndoRedoStacks()  # Undo must not take away the margin.
        self._switch(settings.value("pasted/chosen") in (True, "true"))

    @property
    def source(self) -> str | None:
        """The pasted source, unless the file is to be used."""
        return self._text if self.paste.isChecked() else None

    def file(self) -> Path | None:
        """Return the program's file or, for pasted source, a name that has the right suffix."""
        if self.source is not None:
            name = f"Main{self._language().suffixes[0]}"
            return PASTED_FOLDER / name if self.source.strip() else None
        name = self.path.text().strip().strip('"')
        self.settings.setValue("program", name)
        return Path(name).expanduser() if name else None

    def set_file(self, path: Path) -> None:
        self.path.setText(str(path))
        self._switch(False)

    def browse(self) -> None:
        near = Path(self.path.text()) if self.path.text() else None
        dialogs.choose_paths(self, Message("Program"), near, self.set_file)

    def _language(self) -> Language:
        text = self._text or ""
        told = next(
            (name for name, sign in SIGNS.items() if re.search(sign, text)), LanguageId.PYTHON
        )
        guess = Message("Looks like {language}", language=told.value)
        self.language.rename(0, guess if text else LANGUAGE)
        if index := self.language.currentIndex():
            return LANGUAGES[index - 1]
        return next(language for language in LANGUAGES if language.id is told)

    def _toggle(self) -> None:
        self._switch(self.paste.isChecked())
        self.setFocus()
        if self.source == "" and "\n" in QGuiApplication.clipboard().text():
            self.box.paste()

    def _paste_in_path(self) -> None:
        """Text of several lines is source. Any source that it would replace is shown first."""
        if "\n" not in QGuiApplication.clipboard().text().strip():
            self.path.paste()
            return
        self._switch(True)
        self.box.setFocus()
        self.box.selectAll()
        if not self._text:
            self.box.paste()

    def _switch(self, is_pasted: bool) -> None:
        self.paste.setChecked(is_pasted)
        self.settings.setValue("pasted/chosen", is_pasted)
        self.path.setVisible(not is_pasted)
        self.language.setVisible(is_pasted)
        self.box.setVisible(is_pasted)
        self.setFocusProxy(self.box if is_pasted else self.path)
        self.changed.emit()

    def _keep_text(self) -> None:
        if self.box.toPlainText() != self._text:  # A change of colours is signalled too.
            self._text = self.box.toPlainText()
            self.settings.setValue("pasted/source", self._text)
            self._follow_language()

    def _follow_language(self) -> None:
        self.box.colour_as(self._language().name)
        self.changed.emit()

"""The options of a check. None is required, as the checker detects what it can."""

from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QSpinBox, QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.gui.widgets.controls import ComboBox, text_field
from liftgui.gui.widgets.labels import label
from liftgui.judge.request import LEAST_MEMORY, MOST_MEMORY, MOST_SECONDS, CheckRequest
from liftgui.puzzles import PUZZLES
from liftgui.qt.translation import set_texts

PUZZLE, TIME, MEMORY = Message("Puzzle"), Message("Time limit"), Message("Memory limit")
FLAGS, TOOL = Message("Flags"), Message("Tool")
JUDGES = Message("The judge's")  # A limit of 0 is shown as this.


class SecondsSpinBox(QDoubleSpinBox):
    """A field in which 1.5 and 1,5 mean the same, whatever the system's locale."""

    def __init__(self) -> None:
        super().__init__(maximum=MOST_SECONDS)
        self.setLocale(QLocale.c())

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return super().validate(text.replace(",", "."), position)


class CheckOptionsForm(QWidget):
    """A form with the same options and bounds as `liftgui check`."""

    def __init__(self) -> None:
        super().__init__()
        self._puzzles = [None, *PUZZLES.values()]
        self.puzzle = ComboBox(
            PUZZLE, [Message("Whichever it solves"), *(p.title for p in PUZZLES.values())]
        )
        self.time_limit = SecondsSpinBox()
        set_texts(
            self.time_limit, accessibleName=TIME, suffix=Message(" s"), specialValueText=JUDGES
        )
        self.memory_limit = QSpinBox(maximum=MOST_MEMORY, singleStep=32, suffix=" MiB")
        set_texts(self.memory_limit, accessibleName=MEMORY, specialValueText=JUDGES)
        self.flags = text_field(FLAGS, Message("for the compiler: -std=c++11"))
        self.tool = text_field(TOOL, Message("clang++, pypy3, python2…"))
        self.one_case = QCheckBox()
        set_texts(self.one_case, text=Message("Always one case a run"))
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(3)
        form.addRow(label(PUZZLE), self.puzzle)
        form.addRow(label(TIME), self.time_limit)
        form.addRow(label(MEMORY), self.memory_limit)
        form.addRow(label(FLAGS), self.flags)
        form.addRow(label(TOOL), self.tool)
        form.addRow(self.one_case)

    def request(self, program: Path) -> CheckRequest:
        seconds, mebibytes = self.time_limit.value(), self.memory_limit.value()
        if 0 < mebibytes < LEAST_MEMORY:
            raise UserError(
                Message("The memory limit must be at least {minimum} MiB.", minimum=LEAST_MEMORY)
            )
        return CheckRequest(
            program,
            puzzle=self._puzzles[self.puzzle.currentIndex()],
            one_case=self.one_case.isChecked(),
            time_limit=seconds or None,
            memory_limit=mebibytes or None,
            flags=self.flags.text().strip(),
            tool=self.tool.text().strip(),
        )

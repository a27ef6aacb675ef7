"""Buttons, fields, lists and tabs that follow the language and share keys with the menus."""

from collections.abc import Callable, Iterable
from enum import Enum

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QTabBar,
    QTableView,
    QToolButton,
    QWidget,
)

from liftgui.core.message import Message
from liftgui.gui.widgets.keys import keep_keys, leave_shortcuts
from liftgui.gui.widgets.labels import scaled
from liftgui.gui.widgets.layouts import column
from liftgui.qt.translation import say, set_texts
from liftgui.rendering.theme import faded, theme_of

type Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

FEWEST_ROWS = 5
PADDING = 14  # A button or a tab is at least this many pixels wider than its text.


class Button(QPushButton):
    """A button as wide as its text needs, which gives up half its padding where room is short."""

    def __init__(self) -> None:
        super().__init__(autoDefault=False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text()) + 2 * PADDING
        return QSize(width, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(PADDING, 0)


def button(text: Message, clicked: Callable[[], object], tip: Message | None = None) -> QPushButton:
    widget = Button()
    set_texts(widget, text=text)
    if tip:
        set_texts(widget, toolTip=tip)
    widget.clicked.connect(lambda: clicked())
    keep_keys(widget, Qt.Key.Key_Space)
    return widget


def text_field(name: Message, hint: Message | None = None) -> QLineEdit:
    field = QLineEdit()
    set_texts(field, accessibleName=name)
    if hint:
        set_texts(field, placeholderText=hint)
    leave_shortcuts(field)
    return field


class ComboBox(QComboBox):
    """A drop-down list that follows the language."""

    def __init__(self, name: Message, options: list[Message]) -> None:
        super().__init__()
        self.options = list(options)
        self.addItems([say(option) for option in options])
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        set_texts(self, accessibleName=name, toolTip=name)
        keep_keys(self, Qt.Key.Key_Space)

    def rename(self, index: int, option: Message) -> None:
        self.options[index] = option
        self.setItemText(index, say(option))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for index, option in enumerate(self.options):
                self.setItemText(index, say(option))
        super().changeEvent(event)


class EnumComboBox[Option: Enum](ComboBox):
    """A drop-down list of enum members, whose values are their labels."""

    def __init__(self, name: Message, members: Iterable[Option]) -> None:
        self._members = list(members)
        super().__init__(name, [member.value for member in self._members])

    @property
    def chosen(self) -> Option:
        return self._members[self.currentIndex()]

    def choose(self, member: Option) -> None:
        self.setCurrentIndex(self._members.index(member))


class CollapsibleSection(QWidget):
    """A title that shows or hides its content when it is clicked."""

    toggled = Signal(bool)  # The content has been shown, or hidden.

    def __init__(self, title: Message, content: QWidget) -> None:
        super().__init__()
        self.content = content
        self.title = QToolButton(autoRaise=True)
        self.title.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.title.setIconSize(QSize(9, 9))
        self.title.clicked.connect(lambda: self.set_expanded(not self.expanded))
        set_texts(self.title, text=title)
        keep_keys(self.title, Qt.Key.Key_Space)
        column(self.title, content, on=self).setSpacing(2)
        self.set_expanded(False)

    @property
    def expanded(self) -> bool:
        return not self.content.isHidden()

    def set_expanded(self, shown: bool) -> None:
        self.content.setVisible(shown)
        self.title.setArrowType(Qt.ArrowType.DownArrow if shown else Qt.ArrowType.RightArrow)
        self.toggled.emit(shown)


class TabStrip(QTabBar):
    """A flat tab bar that underlines the current tab."""

    def __init__(self, name: Message) -> None:
        super().__init__(usesScrollButtons=False, drawBase=False, expanding=False)
        set_texts(self, accessibleName=name)
        keep_keys(self, Qt.Key.Key_Left, Qt.Key.Key_Right)

    def tabSizeHint(self, index: int) -> QSize:
        bold = QFontMetrics(scaled(self.font(), 1, bold=True))
        return QSize(bold.horizontalAdvance(self.tabText(index)) + PADDING, bold.height() + 12)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index)

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, chosen = theme_of(self.palette()), self.tabRect(self.currentIndex())
        with QPainter(self) as painter:
            if self.hasFocus():
                painter.fillRect(chosen, faded(theme.onward, 0.2))
            painter.fillRect(chosen.adjusted(4, chosen.height() - 3, -4, 0), theme.onward)
            for index in range(self.count()):
                is_current = index == self.currentIndex()
                painter.setFont(scaled(self.font(), 1, bold=is_current))
                painter.setPen(theme.onward if is_current else theme.ink)
                painter.drawText(
                    self.tabRect(index), Qt.AlignmentFlag.AlignCenter, self.tabText(index)
                )


class TableView(QTableView):
    """A table whose rows have one height, so that a million of them stay quick."""

    def __init__(self, name: Message) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        set_texts(self, accessibleName=name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setCornerButtonEnabled(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        self.horizontalHeader().setHighlightSections(False)  # Qt would query every row for it.
        self.horizontalHeader().setStretchLastSection(True)

    def sizeHint(self) -> QSize:
        """Ask for only a few rows, so that the column around the table seldom has to scroll."""
        return QSize(0, FEWEST_ROWS * self.verticalHeader().defaultSectionSize())

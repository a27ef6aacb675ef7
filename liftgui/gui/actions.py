"""Menu items that act on the current tab, and are enabled only when they can."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from liftgui.core.message import Message
from liftgui.gui.tabs import PuzzleTab, PuzzleTabWidget
from liftgui.qt.translation import set_texts

Key = QKeySequence.StandardKey
type OnTab = Callable[[PuzzleTab], object]


class Menu(QMenu):
    """A menu whose items are handed the current tab."""

    def __init__(
        self, parent: QMenu | QMenuBar, title: Message, window: QWidget, tabs: PuzzleTabWidget
    ) -> None:
        super().__init__(parent)
        self._window = window
        self._tabs = tabs
        self._conditions: dict[QAction, OnTab] = {}
        set_texts(self, title=title)
        parent.addMenu(self)
        tabs.changed.connect(self._enable)

    def submenu(self, title: Message) -> Menu:
        return Menu(self, title, self._window, self._tabs)

    def add(
        self, text: Message, effect: OnTab, *keys: str | Key, when: OnTab | None = None
    ) -> QAction:
        """Add an item that calls `effect`, and is enabled only while `when` holds."""
        action = QAction(self._window)
        set_texts(action, text=text)
        action.setShortcuts([sequence for key in keys for sequence in _sequences(key)])
        action.triggered.connect(lambda: self._perform(effect, when))
        self.addAction(action)
        self._window.addAction(action)  # The shortcut must work with the menu bar hidden too.
        if when:
            self._conditions[action] = when
            action.setEnabled(bool(when(self._tabs.current)))
        return action

    def add_toggle(self, text: Message, effect: Callable[[bool], None], *keys: str) -> QAction:
        action = self.add(text, lambda _: None, *keys)
        action.setCheckable(True)
        action.toggled.connect(effect)
        return action

    def _perform(self, effect: OnTab, condition: OnTab | None) -> None:
        tab = self._tabs.current
        tab.document.finish_typing()  # This can change whether the condition holds.
        if condition is None or condition(tab):
            effect(tab)

    def _enable(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition(self._tabs.current)))


def _sequences(key: str | Key) -> list[QKeySequence]:
    return QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]

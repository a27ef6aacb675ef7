"""The menus' shortcuts are window-wide. A widget with the focus can claim some keys back."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

type Key = Qt.Key | QKeySequence.StandardKey

# On X11, a text field takes Ctrl with these letters for editing, but the menus need them.
EMACS_KEYS = Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_K


class ShortcutOverrideFilter(QObject):
    """Takes keys from the menus, and gives each to its handler or, if None, to the widget."""

    def __init__(self, widget: QWidget, handlers: dict[Key, Callable[[], object] | None]) -> None:
        super().__init__(widget)
        self.handlers = handlers
        self.active = True
        widget.installEventFilter(self)

    def eventFilter(self, _widget: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not self.active:
            return False
        for key, handler in self.handlers.items():
            if not _matches(event, key):
                continue
            if event.type() == QEvent.Type.ShortcutOverride:
                event.accept()
                return True
            if event.type() == QEvent.Type.KeyPress and handler:
                handler()
                return True
        return False


def _matches(event: QKeyEvent, key: Key) -> bool:
    if isinstance(key, QKeySequence.StandardKey):
        return event.matches(key)
    return event.key() == key and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier


def keep_keys(widget: QWidget, *keys: Qt.Key) -> None:
    """Give the widget these keys when Tab reaches it. A click does not give it the focus."""
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    ShortcutOverrideFilter(widget, dict.fromkeys(keys))


class MenuShortcutFilter(QObject):
    """Stops a text field from taking EMACS_KEYS away from the menus."""

    def eventFilter(self, _widget: QObject, event: QEvent) -> bool:
        return (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.modifiers() == Qt.KeyboardModifier.ControlModifier
            and event.key() in EMACS_KEYS
        )


def leave_shortcuts(field: QWidget) -> None:
    field.installEventFilter(MenuShortcutFilter(field))

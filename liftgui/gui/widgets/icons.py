"""Buttons whose icons are drawn, and not loaded."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QToolButton,
)

from liftgui.core.message import Message
from liftgui.gui.widgets.keys import keep_keys
from liftgui.qt.translation import set_texts
from liftgui.rendering.canvas import Points, path_through


def _rectangle(left: float, top: float, width: float, height: float) -> Points:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _mirrored(polygons: list[Points]) -> list[Points]:
    return [[(-x, y) for x, y in polygon] for polygon in polygons]


_NEXT: list[Points] = [[(-2, -6), (4, 0), (-2, 6), (-3.5, 4.5), (1, 0), (-3.5, -4.5)]]
ICONS: dict[str, list[Points]] = {
    "play": [[(-4, -7), (7, 0), (-4, 7)]],
    "pause": [_rectangle(-6, -6, 4, 12), _rectangle(2, -6, 4, 12)],
    "next": _NEXT,
    "previous": _mirrored(_NEXT),
    "plus": [_rectangle(-5, -1, 10, 2), _rectangle(-1, -5, 2, 10)],
    "close": [[(-5, -4), (-4, -5), (5, 4), (4, 5)], [(5, -4), (4, -5), (-5, 4), (-4, 5)]],
    "minus": [_rectangle(-5, -1, 10, 2)],
}


class IconButton(QToolButton):
    """A flat button with one of ICONS, drawn in the text's colour and sharp at any scale."""

    def __init__(self, icon_name: str, name: Message, clicked: Callable[[], object]) -> None:
        super().__init__(autoRaise=True)
        self.setMinimumSize(26, 26)
        self.set_icon(icon_name, name)
        self.clicked.connect(lambda: clicked())
        keep_keys(self, Qt.Key.Key_Space)

    def set_icon(self, icon_name: str, name: Message) -> None:
        self.icon_name = icon_name
        set_texts(self, accessibleName=name, toolTip=name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() // 2, self.height() // 2)
            for polygon in ICONS[self.icon_name]:
                painter.fillPath(path_through(polygon), self.palette().buttonText())

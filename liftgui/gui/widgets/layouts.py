"""Rows and columns. The part `grow` takes the spare room, and the widget `on` gets the layout."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

type Part = QWidget | QBoxLayout | None  # None stands for empty space that stretches.


def row(*parts: Part, grow: Part = None, on: QWidget | None = None) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, grow, on)


def column(*parts: Part, grow: Part = None, on: QWidget | None = None) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, grow, on)


def scrolling(content: QWidget) -> QScrollArea:
    """Wrap the content so that it scrolls where it is too big, and never enlarges the window."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


class WrappingRow(QWidget):
    """A row that becomes a column when the part `grow` would be narrower than `least` ems."""

    def __init__(self, *parts: QWidget, grow: QWidget, least: int) -> None:
        super().__init__()
        self.least = least
        self.others = [part for part in parts if part is not grow]
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._layout = row(*parts, grow=grow, on=self)
        self._layout.setSpacing(2)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            room = self.contentsRect().width() - sum(
                part.sizeHint().width() for part in self.others
            )
            fits, direction = room >= ems(self, self.least), QBoxLayout.Direction
            self._layout.setDirection(direction.LeftToRight if fits else direction.TopToBottom)
        return super().event(event)


def ems(widget: QWidget, count: int) -> int:
    """Return a length in pixels that grows with the widget's font."""
    return count * widget.fontInfo().pixelSize()


def _filled(
    layout: QBoxLayout, parts: tuple[Part, ...], grow: Part, on: QWidget | None
) -> QBoxLayout:
    if on:
        on.setLayout(layout)
    is_dialog = on and on.isWindow() and on.parent()
    if not is_dialog:
        layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        stretch = 1 if part is grow else 0
        if part is None:
            layout.addStretch()
        elif isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        else:
            layout.addLayout(part, stretch)
    return layout

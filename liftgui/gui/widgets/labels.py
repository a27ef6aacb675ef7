"""Labels, all of which show their text as plain text."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from liftgui.core.message import Message
from liftgui.qt.translation import set_texts
from liftgui.rendering.canvas import write_fitted
from liftgui.rendering.theme import faded, theme_of

CAPTION_LINES = 2.1


def label(text: Message | None = None, *, wrap: bool = False, bold: bool = False) -> QLabel:
    widget = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if bold:
        font = QFont()
        font.setBold(True)  # The label inherits all else, including its size.
        widget.setFont(font)
    if text:
        set_texts(widget, text=text)
    return widget


def scaled(font: QFont, factor: float, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPointSizeF(font.pointSizeF() * factor)
    font.setBold(bold)
    return font


class Caption(QLabel):
    """The words under the scene, in a label of fixed height whose text shrinks to fit."""

    def __init__(self, scale: float) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, alignment=Qt.AlignmentFlag.AlignCenter)
        self.right: bool | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_scale(scale)

    def set_scale(self, scale: float) -> None:
        self.setFont(scaled(QFont(), scale))
        self.setFixedHeight(round(CAPTION_LINES * self.fontMetrics().lineSpacing()))

    def show_text(self, text: Message, right: bool | None) -> None:
        """Show the text: on a solid card if it marks a guess right, on a dashed one if wrong."""
        self.right = right
        set_texts(self, text=text)

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, room = theme_of(self.palette()), self.rect()
        fonts = (scaled(self.font(), 0.92**shrinks) for shrinks in range(9))
        with QPainter(self) as painter:
            if self.right is not None:
                colour = theme.success if self.right else theme.error
                paint_card(painter, room, colour, dashed=not self.right)
                painter.setPen(theme.ink)
                room.adjust(8, 3, -8, -3)
            write_fitted(painter, QRectF(room), self.alignment(), self.text(), fonts)


def paint_card(painter: QPainter, rect: QRect, colour: QColor, dashed: bool = False) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, 2, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    painter.setBrush(faded(colour, 0.12))
    painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 6, 6)


class ColouredLabel(QLabel):
    """A label in one of the current theme's named colours."""

    def __init__(self, colour: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.colour = colour

    def paintEvent(self, _event: QPaintEvent) -> None:
        flags = self.alignment() | (Qt.TextFlag.TextWordWrap if self.wordWrap() else 0)
        with QPainter(self) as painter:
            painter.setPen(getattr(theme_of(self.palette()), self.colour))
            painter.drawText(self.contentsRect(), flags, self.text())


class ErrorLabel(ColouredLabel):
    """An error message under a field, hidden while there is no error."""

    def __init__(self) -> None:
        super().__init__("error")
        self.setWordWrap(True)
        self.hide()

    def show_error(self, fault: Message | None) -> None:
        if fault:
            set_texts(self, text=fault)
        self.setVisible(fault is not None)

"""Short drawing calls over QPainter, and labels that never overlap or get cut off."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
)

from liftgui.rendering.theme import Theme, faded

type Paint = QColor | QGradient | None
type Points = Sequence[tuple[float, float]]

MONO_FAMILIES = ["Consolas", "Menlo", "DejaVu Sans Mono", "monospace"]
TEXT = 12  # This is the size of ordinary text. A view magnifies it to at least its own font's.
HAIRLINE = 0  # A line of this width is one pixel wide at any scale, and is much quicker to draw.
CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
NO_BRUSH, NO_PEN = Qt.BrushStyle.NoBrush, Qt.PenStyle.NoPen  # Qt's enums are slow to look up.
ROUNDED = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
# These are the priorities of labels. Of two labels that overlap, the earlier priority wins.
ESSENTIAL, USEFUL, ORDINARY, OPTIONAL = range(4)


class Label(NamedTuple):
    """A piece of text that waits to be written if there is room for it."""

    priority: int
    box: QRectF
    text: str
    colour: QColor
    size: int
    bold: bool
    fill: QColor | None
    outline: QColor | None


def font(size: int, bold: bool, mono: bool = False) -> QFont:
    face = QFont()
    if mono:
        face.setFamilies(MONO_FAMILIES)
        face.setStyleHint(QFont.StyleHint.Monospace)
    face.setPixelSize(size)
    face.setBold(bold)
    # Unhinted text keeps its proportions when it is scaled.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return face


@lru_cache(maxsize=4096)
def text_width(text: str, size: int = TEXT, bold: bool = False, mono: bool = False) -> float:
    return QFontMetricsF(font(size, bold, mono)).horizontalAdvance(text)


def elided(text: str, width: float, size: int, bold: bool = False, mono: bool = False) -> str:
    """The text, cut short with an ellipsis if it is wider than this."""
    if text_width(text, size, bold, mono) <= width:
        return text
    return QFontMetricsF(font(size, bold, mono)).elidedText(
        text, Qt.TextElideMode.ElideRight, width
    )


def write_fitted(
    painter: QPainter, room: QRectF, alignment: Qt.AlignmentFlag, text: str, fonts: Iterable[QFont]
) -> None:
    """Write the text in the first of the fonts that fits, or else in the last."""
    flags = alignment | Qt.TextFlag.TextWordWrap
    for face in fonts:
        painter.setFont(face)
        if QFontMetricsF(face).boundingRect(room, flags, text).height() <= room.height():
            break
    painter.drawText(room, flags, text)


def around(x: float, y: float, width: float, height: float) -> QRectF:
    """A rectangle centred on (x, y)."""
    return QRectF(x - width / 2, y - height / 2, width, height)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


def path_through(points: Points) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    return path


class Canvas:
    """A painter for one frame, which draws shapes at once and writes its labels last."""

    def __init__(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter = painter
        self.area = area
        self.theme = theme
        self._labels: list[Label] = []
        self._taken: list[QRectF] = []

    def box(
        self,
        rect: QRectF,
        fill: Paint,
        radius: float = 0,
        outline: QColor | None = None,
        width: float = 1,
    ) -> None:
        if isinstance(fill, QColor) and not (radius or outline):
            self.painter.fillRect(rect, fill)  # This is several times quicker.
            return
        self._set_style(fill, outline, width)
        self.painter.drawRoundedRect(rect, radius, radius)

    def boxes(
        self,
        rects: Iterable[QRectF],
        fill: QColor,
        radius: float,
        outline: QColor | None = None,
        width: float = 1,
    ) -> None:
        """Draw many boxes in one style, which is quicker than drawing them one by one."""
        self._set_style(fill, outline, width)
        for rect in rects:
            if radius or outline:
                self.painter.drawRoundedRect(rect, radius, radius)
            else:
                self.painter.fillRect(rect, fill)

    def halo(self, rect: QRectF) -> None:
        """Draw a glowing outline around a small thing."""
        colour = self.theme.goal
        self.box(rect.adjusted(-3, -3, 3, 3), faded(colour, 0.12), 6, colour, 2)

    def oval(
        self, rect: QRectF, fill: Paint, outline: QColor | None = None, width: float = 1
    ) -> None:
        self._set_style(fill, outline, width)
        self.painter.drawEllipse(rect)

    def shape(
        self,
        form: QPainterPath | Points,
        fill: Paint,
        outline: QColor | None = None,
        width: float = 1,
    ) -> None:
        self._set_style(fill, outline, width)
        self.painter.drawPath(
            form if isinstance(form, QPainterPath) else path_through([*form, form[0]])
        )

    def line(
        self, form: QPainterPath | Points, colour: QColor, width: float = 1, dashed: bool = False
    ) -> None:
        pen = _pen(colour, width)
        if dashed:
            pen.setDashPattern([2.5, 2.5])
        self.painter.strokePath(form if isinstance(form, QPainterPath) else path_through(form), pen)

    def hairlines(self, lines: Sequence[QLineF], colour: QColor) -> None:
        self.painter.setPen(_pen(colour, HAIRLINE))
        self.painter.drawLines(lines)

    def arrowhead(self, tip: QPointF, degrees: float, colour: QColor, scale: float) -> None:
        with self.moved(tip.x(), tip.y(), scale) as painter:
            painter.rotate(degrees)
            self.shape([(2, 0), (-10, -5.5), (-7.5, 0), (-10, 5.5)], colour)

    def grip(self, x: float, y: float, vertical: bool) -> None:
        """Draw a small two-headed arrow, which says that the thing beside it can be dragged."""
        colour = self.theme.ink
        with self.moved(x, y, 0.9) as painter:
            painter.rotate(90 if vertical else 0)
            self.box(around(0, 0, 24, 11), faded(self.theme.paper, 0.85), 5.5)
            self.line([(-5, 0), (5, 0)], colour, 1.6)
            for side in (-1, 1):
                self.shape([(9.5 * side, 0), (4 * side, -3.8), (4 * side, 3.8)], colour)

    def cross(self, x: float, y: float, size: float, colour: QColor, width: float = 1) -> None:
        for slope in (size / 2, -size / 2):
            self.line([(x - size / 2, y - slope), (x + size / 2, y + slope)], colour, width)

    def text(
        self, text: str, rect: QRectF, colour: QColor, size: int = TEXT, bold: bool = False
    ) -> None:
        """Write centred text at once. Unlike a label, it shows even if it overlaps."""
        self.texts([(text, rect)], colour, size, bold)

    def texts(
        self, texts: Iterable[tuple[str, QRectF]], colour: QColor, size: int, bold: bool = False
    ) -> None:
        self.painter.setFont(font(size, bold))
        self.painter.setPen(colour)
        for text, rect in texts:
            self.painter.drawText(rect, CENTRED, text)

    @contextmanager
    def within(self, area: QRectF) -> Iterator[None]:
        """Confine drawing and labels to one part of the picture."""
        whole, self.area = self.area, area
        self.painter.save()
        self.painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        try:
            yield
        finally:
            self.painter.restore()
            self.area = whole

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1) -> Iterator[QPainter]:
        """Draw with the origin at (x, y), and scaled."""
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.scale(scale, scale)
        try:
            yield self.painter
        finally:
            self.painter.restore()

    def reserve(self, rect: QRectF) -> None:
        """Keep labels off this part of the picture."""
        self._taken.append(rect)

    def label(
        self,
        text: str,
        x: float,
        y: float,
        colour: QColor,
        *,
        size: int = TEXT,
        bold: bool = False,
        fill: QColor | None = None,
        outline: QColor | None = None,
        priority: int = ORDINARY,
        anchor: float = 0.5,
        tight: bool = False,
    ) -> None:
        """Queue a label.

        `anchor` is the share of its width that lies to the left of x. A `tight` label is only as
        tall as its digits, so that a column of numbers can be closely set.
        """
        width, height = text_width(text, size, bold), 0.85 * size if tight else size + 1.0
        if fill:
            height += 5
            width = max(width + 9, height)
        box = QRectF(x - anchor * width, y - height / 2, width, height)
        if priority == ESSENTIAL and self.area.contains(x, y):
            box.moveLeft(clamp(box.left(), self.area.left() + 2, self.area.right() - width - 2))
        if self.area.contains(box):
            self._labels.append(Label(priority, box, text, colour, size, bold, fill, outline))

    def hint(self, text: str, x: float, y: float, anchor: float) -> None:
        """Queue a quiet note on what the mouse can do."""
        fill = faded(self.theme.paper, 0.85)
        self.label(text, x, y, self.theme.muted, fill=fill, priority=USEFUL, anchor=anchor)

    def write_labels(self) -> list[Label]:
        """Write the labels that find room, the most important first, and return them."""
        written = []
        for label in sorted(self._labels, key=lambda label: label.priority):
            box = label.box
            if not any(map(box.intersects, self._taken)):
                self._taken.append(box.adjusted(-1, 0, 1, 0))
                if label.fill:
                    self.box(box, label.fill, box.height() / 2, label.outline, 1.5)
                self.text(label.text, box, label.colour, label.size, label.bold)
                written.append(label)
        return written

    def _set_style(self, fill: Paint, outline: QColor | None, width: float) -> None:
        self.painter.setBrush(fill or NO_BRUSH)
        self.painter.setPen(_pen(outline, width) if outline else NO_PEN)


def _pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, *ROUNDED)

"""Values as small labelled boxes, set in rows like words."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from liftgui.rendering.canvas import TEXT, Canvas, elided, font, text_width
from liftgui.rendering.theme import mixed

ROW, GAP, PADDING = 23, 4, 5
UNCLIPPED = Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine


class AccessKind(Enum):
    """What a program has done with a value."""

    NONE = auto()
    WRITTEN = auto()  # It set the value in an earlier step.
    USED = auto()
    SET = auto()


class Chip(NamedTuple):
    """A value, or else a bare word between values."""

    text: str
    touch: AccessKind | None = None


def paint_value(canvas: Canvas, box: QRectF, text: str, touch: AccessKind | None) -> None:
    """Draw a value that has just been set as lit, and one that has just been used in a frame."""
    theme = canvas.theme
    fills: dict[AccessKind | None, QColor] = {
        AccessKind.NONE: mixed(theme.paper, theme.muted, 0.13),
        AccessKind.WRITTEN: mixed(theme.paper, theme.lit, 0.3),
        AccessKind.SET: theme.lit,
    }
    if touch == AccessKind.USED:
        canvas.box(box.adjusted(0.5, 0.5, -0.5, -0.5), theme.paper, 3, theme.onward, 1.5)
    elif touch:
        canvas.box(box, fills[touch], 3 if touch == AccessKind.SET else 0)
    inks = {AccessKind.USED: theme.onward, AccessKind.SET: theme.on_lit, None: theme.muted}
    if text:
        canvas.painter.setFont(font(TEXT, touch in (AccessKind.USED, AccessKind.SET), mono=True))
        canvas.painter.setPen(inks.get(touch, theme.ink))
        shown = elided(text, box.width() + 0.5, TEXT, mono=True)
        canvas.painter.drawText(box, Qt.AlignmentFlag.AlignCenter | UNCLIPPED, shown)


def in_rows(chips: Sequence[Chip], width: float) -> list[list[Chip]]:
    rows: list[list[Chip]] = []
    room = 0.0
    for chip in chips:
        if not rows or _width(chip) > room:
            rows.append([])
            room = width
        rows[-1].append(chip)
        room -= _width(chip) + GAP
    return rows


def paint_chips(canvas: Canvas, area: QRectF, chips: Sequence[Chip]) -> None:
    """Draw the rows that fit, with the first value just set, and an ellipsis for any others."""
    more = Chip("…")
    rows, most = in_rows(chips, area.width()), max(round(area.height() / ROW), 1)
    if len(rows) > most:
        rows = in_rows(chips, area.width() - 2 * (_width(more) + GAP))
        lit = (
            index for index, row in enumerate(rows) if any(c.touch == AccessKind.SET for c in row)
        )
        first = max(next(lit, 0) - most + 1, 0)
        if first > 0:
            rows[first].insert(0, more)
        if first + most < len(rows):
            rows[first + most - 1].append(more)
        rows = rows[first : first + most]
    for index, row in enumerate(rows):
        x, y = area.left(), area.top() + index * ROW + GAP / 2
        for chip in row:
            box = QRectF(x, y, min(_width(chip), area.right() - x), ROW - GAP)
            paint_value(canvas, box, chip.text, chip.touch)
            x = box.right() + GAP


def _width(chip: Chip) -> float:
    return text_width(chip.text, mono=True) + (2 * PADDING if chip.touch else 1)

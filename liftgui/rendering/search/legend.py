"""The legend: a sample of each mark that a search's picture makes, beside its meaning."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from liftgui.core.message import Message
from liftgui.qt.translation import say
from liftgui.rendering.canvas import TEXT, Canvas, around, clamp, elided, text_width

ROW, MARGIN = 18, 8
SAMPLE, GAP = 18, 5  # the width of a sample, and the gap after it


class LegendEntry(NamedTuple):
    """A mark's meaning, and how to draw a sample of it in a box."""

    meaning: Message
    paint: Callable[[Canvas, QRectF], None]


def _flow(entries: Sequence[LegendEntry], width: float) -> Iterator[tuple[float, int]]:
    """Wrap the entries into rows, and yield the x and the row of each."""
    x, row = 0.0, 0
    for entry in entries:
        needed = SAMPLE + GAP + text_width(say(entry.meaning))
        if x and x + needed > width - 2 * MARGIN:
            x, row = 0, row + 1
        yield x, row
        x += needed + 3 * GAP


def legend_height(entries: Sequence[LegendEntry], width: float) -> float:
    return ROW * max(row + 1 for _, row in _flow(entries, width)) + MARGIN


def paint_legend(canvas: Canvas, panel: QRectF, entries: Sequence[LegendEntry]) -> None:
    """Draw the entries in a column if the panel is tall enough, or else in wrapped rows."""
    is_tall = panel.height() >= legend_height(entries, 0)
    spots = list(_flow(entries, 0 if is_tall else panel.width()))
    pitch = clamp((panel.height() - MARGIN) / (spots[-1][1] + 1), TEXT + 2, 1.5 * ROW)
    for entry, (x, row) in zip(entries, spots, strict=True):
        left, y = panel.left() + MARGIN + x, panel.top() + MARGIN / 2 + (row + 0.5) * pitch
        if y + TEXT / 2 < panel.bottom():
            entry.paint(canvas, around(left + SAMPLE / 2, y, SAMPLE, TEXT))
            left += SAMPLE + GAP
            meaning = elided(say(entry.meaning), panel.right() - left - 1, TEXT)
            canvas.label(meaning, left, y, canvas.theme.ink, anchor=0)

"""The code panel: a story's program, with the running lines lit and the wrong lines marked."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt

from liftgui.rendering.canvas import TEXT, Canvas, clamp, elided, font, text_width
from liftgui.rendering.theme import faded, mixed

LARGEST_FONT = 16
LEADING = 1.22  # a line's height, as a multiple of its font size
PADDING, GUTTER = 5, 17
LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip


def code_size(lines: Sequence[str], size: int) -> QSizeF:
    """The panel that these lines need in this font size."""
    widest = max(text_width(line, size, mono=True) for line in lines)
    return QSizeF(GUTTER + widest + 2 * PADDING, len(lines) * size * LEADING + 2 * PADDING)


def fitting_font(lines: Sequence[str], room: QSizeF, largest: int = LARGEST_FONT) -> int:
    """The largest font size in which these lines fit the room, but no smaller than TEXT."""
    for size in range(largest, TEXT, -1):
        needed = code_size(lines, size)
        if needed.width() <= room.width() + 1 and needed.height() <= room.height() + 1:
            return size
    return TEXT


def paint_code(
    canvas: Canvas,
    panel: QRectF,
    code: Mapping[int, str],
    lit: Collection[int],
    wrong_lines: Collection[int],
    followed: Collection[int],
) -> None:
    """Draw the code. If the panel is too short for it all, it scrolls to the followed lines."""
    theme, lines = canvas.theme, list(code.values())
    canvas.box(panel, mixed(theme.paper, theme.muted, 0.06))
    size, height = fitting_font(lines, panel.size()), panel.height() - 2 * PADDING
    rows = int(clamp((height + 1) / (size * LEADING), 1, len(lines)))
    middle = next((index for index, number in enumerate(code) if number in followed), 0)
    first = int(clamp(middle - (rows - 1) // 2, 0, len(lines) - rows))
    pitch = height / rows
    for index, (number, line) in enumerate(list(code.items())[first : first + rows]):
        top = panel.top() + PADDING + index * pitch
        row, wrong = QRectF(panel.left(), top, panel.width(), pitch), number in wrong_lines
        if number in lit:
            canvas.box(row, faded(theme.lit, 0.3 if theme.dark else 0.55))
        elif wrong:
            canvas.box(row, faded(theme.error, 0.1))
        if wrong:
            canvas.text("≠", QRectF(row.left() + 2, top, GUTTER - 4, pitch), theme.error, bold=True)
        room = row.adjusted(GUTTER, 0, 0, 0)
        canvas.painter.setFont(font(size, wrong, mono=True))
        canvas.painter.setPen(theme.error if wrong else theme.ink)
        canvas.painter.drawText(room, LEFT, elided(line, room.width(), size, wrong, mono=True))

"""The drawings around the building: sky, street, roof and car."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient

from liftgui.rendering.canvas import Canvas, around
from liftgui.rendering.theme import faded, mixed

CAR_WIDTH = 70
CLOUDS = [(0.10, 0.16, 1.0), (0.86, 0.30, 0.8), (0.05, 0.62, 0.6), (0.93, 0.80, 0.7)]
SKYLINE = [58, 96, 44, 120, 72, 104, 52, 84, 132, 64, 92]


def paint_sky(canvas: Canvas, altitude: float) -> None:
    """Draw the sky. Its clouds drift past as `altitude` goes from 0 to 1 up the building."""
    area, theme = canvas.area, canvas.theme
    sky = QLinearGradient(area.topLeft(), area.bottomLeft())
    sky.setStops([(0, theme.sky), (1, theme.haze)])
    canvas.box(area, sky)
    if theme.dark:
        for star in range(1, 50):
            x, y = star * 0.7549 % 1 * area.width(), star * star * 0.5698 % 1 * area.height()
            size = 1.2 + star % 3 / 2
            canvas.oval(around(area.left() + x, area.top() + y, size, size), faded(theme.ink, 0.5))
        return
    white = mixed(theme.haze, theme.paper, 0.7)
    for across, down, scale in CLOUDS:
        y = (down + altitude * scale) % 1.2 - 0.1
        with canvas.moved(
            area.left() + across * area.width(), area.top() + y * area.height(), scale
        ):
            canvas.box(QRectF(-42, 0, 84, 18), white, 9)
            canvas.oval(around(-12, 0, 36, 32), white)
            canvas.oval(around(14, 3, 28, 24), white)


def paint_street(canvas: Canvas, ground: float) -> None:
    area, theme = canvas.area, canvas.theme
    distant = mixed(theme.haze, theme.muted, 0.09)
    for index, left in enumerate(range(int(area.left()) - 10, int(area.right()), 46)):
        height = SKYLINE[index % len(SKYLINE)]
        canvas.box(QRectF(left, ground - height, 41, height), distant)
    for share, scale in ((0.05, 1.0), (0.12, 0.7), (0.9, 0.85)):
        with canvas.moved(area.left() + share * area.width(), ground, scale):
            canvas.box(QRectF(-2.5, -22, 5, 22), theme.trim)
            canvas.oval(around(0, -34, 32, 36), theme.grass)
    depth = max(area.bottom() - ground, 0)
    canvas.box(QRectF(area.left(), ground, area.width(), depth), theme.sand)
    canvas.box(QRectF(area.left(), ground, area.width(), 6), theme.grass)


def paint_roof(canvas: Canvas, left: float, right: float, top: float, hut: float) -> None:
    theme, middle = canvas.theme, (left + right) / 2
    canvas.line([(right - 22, top), (right - 22, top - 11)], theme.trim, 2)
    canvas.oval(around(right - 22, top - 12, 6, 6), theme.back)
    canvas.box(QRectF(middle - hut / 2, top - 12, hut, 12), theme.wall, 0, theme.trim, 1.5)
    canvas.box(QRectF(middle - hut / 2 - 5, top - 15, hut + 10, 4), theme.trim, 2)
    canvas.box(QRectF(left - 7, top - 4, right - left + 14, 5), theme.trim, 2)


def paint_car(canvas: Canvas, body: QRectF, display: str, doors_open: float, pressed: int) -> None:
    """Draw the car. `pressed` is the direction whose button is lit, or 0."""
    theme, dark = canvas.theme, QColor("#161b26")
    canvas.box(body, theme.steel, 5, dark, 1.5)

    screen = QRectF(body.left() + 4, body.top() + 4, body.width() - 8, 15)
    canvas.box(screen, dark, 3)
    if display:
        canvas.text(display, screen, theme.lit, bold=True)

    doorway = QRectF(body.left() + 6, screen.bottom() + 3, 40, body.height() - 26)
    canvas.box(doorway, mixed(theme.lit, QColor("white"), 0.55))
    x, feet, height = doorway.center().x(), doorway.bottom(), min(doorway.height() - 3, 38)
    canvas.oval(around(x, feet - 0.84 * height, 0.3 * height, 0.3 * height), theme.shaft)
    canvas.box(
        QRectF(x - 0.2 * height, feet - 0.64 * height, 0.4 * height, 0.64 * height), theme.shaft, 3
    )
    leaf, door = 20 - 15 * doors_open, mixed(theme.steel, theme.shaft, 0.3)
    for left in (doorway.left(), doorway.right() - leaf):
        canvas.box(QRectF(left, doorway.top(), leaf, doorway.height()), door, 0, theme.shaft, 0.8)

    for direction in (1, -1):
        lit = direction == pressed
        with canvas.moved(body.right() - 12, doorway.center().y() - 8 * direction):
            if lit:
                canvas.oval(around(0, 0, 21, 21), faded(theme.lit, 0.6))
            canvas.oval(around(0, 0, 14, 14), theme.lit if lit else door, dark, 0.8)
            arrow = [(0, -4 * direction), (4, 2.6 * direction), (-4, 2.6 * direction)]
            canvas.shape(arrow, dark if lit else theme.steel)

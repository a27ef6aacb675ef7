"""The drawings of the river: water, banks, rocks, the gift and the frog."""

from math import ceil, floor, log2, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainterPath

from liftgui.rendering.camera import Axis
from liftgui.rendering.canvas import Canvas, Points, around
from liftgui.rendering.playback import between
from liftgui.rendering.theme import faded, mixed

# The joints of a leg, sitting and in full leap. The frog faces right, with its feet at (0, 0).
HIND_LEG = (
    [(-13, -11), (1, -12), (-14, -2), (0, -1)],
    [(-15, -15), (-27, -11), (-39, -12), (-47, -7)],
)
FRONT_LEG = [(9, -15), (12, -7), (12, -1), (17, -1)], [(9, -17), (16, -11), (24, -10), (28, -8)]


def _noise(seed: float) -> float:
    """A number from 0 to 1 that looks random, but is always the same for one seed."""
    return sin(seed * 12.9898) * 43758.5453 % 1


def paint_water(canvas: Canvas, area: QRectF, axis: Axis) -> None:
    theme = canvas.theme
    water = QLinearGradient(area.topLeft(), area.bottomLeft())
    water.setStops([(0, theme.water), (1, theme.deep)])
    canvas.box(area, water)
    # Ripples are fixed to the river, so they show the camera's motion.
    # Zooming out fades every second ripple away.
    level = log2(20 / axis.pitch)
    spacing, (low, high) = 2.0 ** ceil(level), axis.sight(80)
    for index in range(floor(low / spacing), ceil(high / spacing)):
        place = index * spacing
        x, y = axis.pixel(place), area.top() + _noise(place) * area.height()
        ripple = QPainterPath()
        ripple.moveTo(x - 13, y)
        ripple.quadTo(x - 6.5, y + 5, x, y)
        ripple.quadTo(x + 6.5, y + 5, x + 13, y)
        strength = ceil(level) - level if index % 2 else 1
        canvas.line(ripple, faded(mixed(theme.water, QColor("white"), 0.5), 0.6 * strength), 1.6)


def paint_bank(canvas: Canvas, area: QRectF, shore: float, inland: int) -> None:
    """Draw a bank. `inland` is -1 for the left bank and 1 for the right."""
    theme = canvas.theme
    far = area.left() if inland < 0 else area.right()
    if (far - shore) * inland < -30:
        return
    foam = faded(mixed(theme.water, QColor("white"), 0.5), 0.5)
    for setback, colour in ((-5, foam), (0, theme.sand), (11, theme.grass)):
        edge = [
            (shore + inland * (setback + 3 + 3 * sin(y / 23 + setback / 9 + inland)), y)
            for y in (between(area.top(), area.bottom(), index / 48) for index in range(49))
        ]
        canvas.shape(
            [*edge, (far + 40 * inland, area.bottom()), (far + 40 * inland, area.top())], colour
        )
    blade = mixed(theme.grass, QColor("black"), 0.22)
    for tuft in range(1, int(area.height() / 40)):
        x = shore + inland * (27 + 30 * _noise(tuft + inland / 3))
        y = area.top() + 40 * tuft
        canvas.line(
            [(x - 4, y - 6), (x - 1, y), (x, y - 9), (x + 1, y), (x + 5, y - 5)], blade, 1.2
        )


def paint_rock(canvas: Canvas, top: QRectF, face: QColor) -> None:
    side, depth = mixed(face, canvas.theme.shaft, 0.45), top.height() * 0.22
    if top.width() > 14:
        wash = top.adjusted(-depth / 2, depth, depth / 2, 1.6 * depth)
        canvas.oval(wash, faded(canvas.theme.shaft, 0.14))
    canvas.oval(top.adjusted(0, depth / 2, 0, depth), side)
    canvas.oval(top, face)


def paint_gift(canvas: Canvas, paper: QColor, ribbon: QColor, opened: bool) -> None:
    """Draw the gift, about 30 units wide, standing on (0, 0)."""
    if opened:
        with canvas.moved(0, -15) as painter:
            for _ in range(9):
                canvas.line([(26, 0), (33, 0)], canvas.theme.back, 2.2)
                painter.rotate(-22.5)
    edge = paper.darker(150)
    canvas.box(QRectF(-13, -20, 26, 20), paper, 2, edge)
    canvas.box(QRectF(-15, -26, 30, 8), paper.lighter(115), 2, edge)
    canvas.box(QRectF(-2.5, -26, 5, 26), ribbon)
    for side in (-1, 1):
        loop = QPainterPath()
        loop.moveTo(0, -26)
        loop.cubicTo(6 * side, -42, 19 * side, -29, 0, -26)
        canvas.shape(loop, ribbon, ribbon.darker(140))


def paint_frog(canvas: Canvas, leap: float) -> None:
    """Draw the frog, about 50 units long. `leap` runs from 0, sitting, to 1, stretched out."""
    skin = canvas.theme.frog
    edge, belly = skin.darker(210), mixed(skin, QColor("#fff7cf"), 0.75)

    def leg(poses: tuple[Points, Points], width: float) -> None:
        joints = [
            (between(x0, x1, leap), between(y0, y1, leap))
            for (x0, y0), (x1, y1) in zip(*poses, strict=True)
        ]
        for colour, extra in ((edge, 2.4), (skin.darker(108), 0)):
            canvas.line(joints[1:], colour, 3.2 + extra)
            canvas.line(joints[:2], colour, width + extra)

    canvas.oval(around(18, -36, 11, 12), skin, edge, 1.2)
    canvas.oval(around(19, -36.5, 6.5, 7.5), QColor("white"))
    canvas.oval(around(20.2, -36.5, 3.4, 4.4), QColor("#14210f"))
    body = QPainterPath()
    body.moveTo(-21, -8)
    body.cubicTo(-21, -22, -8, -30, 2, -33)
    body.cubicTo(12, -37, 28, -33, 28, -25)
    body.cubicTo(28, -19, 19, -17, 15, -11)
    body.cubicTo(9, -2, -21, 1, -21, -8)
    canvas.shape(body, skin, edge, 1.2)
    chest = QPainterPath()
    chest.moveTo(26, -22)
    chest.cubicTo(22, -18, 18, -16.5, 14.4, -11.4)
    chest.cubicTo(11, -6.5, 2, -4, -4, -4)
    chest.cubicTo(0, -14, 10, -22, 26, -22)
    canvas.shape(chest, belly)
    for x, y, size in ((-11, -21, 4.5), (-4, -26, 3.5), (-3, -20, 3)):
        canvas.oval(around(x, y, size, size * 0.8), skin.darker(125))
    smile = QPainterPath()
    smile.moveTo(27, -24)
    smile.quadTo(18, -20.5, 11, -25)
    canvas.line(smile, edge, 1.2)
    canvas.oval(around(8.5, -35, 13, 13.5), skin, edge, 1.2)
    canvas.oval(around(9.3, -35.3, 8.6, 9.2), QColor("white"))
    canvas.oval(around(10.6, -35.2, 4.4, 5.4), QColor("#14210f"))
    leg(FRONT_LEG, 3.8)
    leg(HIND_LEG, 9)

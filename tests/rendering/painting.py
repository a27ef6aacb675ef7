"""Pictures painted as the window paints them, to be looked at."""

from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from liftgui.puzzles.search.method import BREADTH_FIRST
from liftgui.puzzles.search.registry import METHODS
from liftgui.rendering import ROUTE, SEARCH, VIEWS
from liftgui.rendering.renderer import Frame
from liftgui.rendering.theme import LIGHT
from tests.oracles import LADDER, building

AREA = QRectF(0, 0, 500, 450)
WIDE = QRectF(0, 0, 1080, 480)

CASES = {
    "lift sample": building([3, 3, 1, 2, 5], 1, 5),
    "one floor": building([0], 1, 1),
    "A above the roof": building([1, 10**17], 9, 1),
    "B above the roof": building([1, 1], 1, 200),
    "200 floors": LIFT.random_case(Random(1), 200),
    "ladder": LADDER,
    "10^5 floors": LIFT.random_case(Random(1), 10**5),
    "10^5 presses": building([1] * 10**5, 1, 10**5),
    "10^5 floors, no": building([2] * 10**5, 1, 10**5),
    "one rock": Case((1, 1)),
    "frog sample": Case((12, 2)),
    "48 34": Case((48, 34)),
    "10^6 rocks": Case((10**6, 999_999)),
    "10^12 rocks": Case((10**12, 10**12 - 2)),
}
FAST_CASE_NAMES = "lift sample", "frog sample"  # `every_picture` marks the other cases as slow.


def picture_of(case, view=ROUTE, method=BREADTH_FIRST):
    puzzle = LIFT if case.body else FROG
    return VIEWS[puzzle.name][view].picture(puzzle.solve(case), method)


def moments(pace, count):
    return [pace.moment(pace.time_at(pace.beats * index / count)) for index in range(count + 1)]


def frame_of(picture, moment, area=AREA, camera=None, **more):
    return Frame(area, moment, camera or picture.following(moment, area), **more)


class Painted(QPainter):
    """A painted frame: its image, its labels, and every text with its box."""

    def __init__(self, picture, frame, theme=LIGHT):
        self.image = QImage(frame.area.size().toSize(), QImage.Format.Format_ARGB32)
        self.image.fill(0)
        self.writing = []
        super().__init__(self.image)
        with self:
            self.labels = picture.paint(self, frame, theme)

    def drawText(self, box, flags, text):
        self.writing.append((text, self.transform().mapRect(box)))
        super().drawText(box, flags, text)

    def texts(self, within=None):
        return [text for text, box in self.writing if not within or within.contains(box.center())]

    def count(self, colour, within=None):
        """Count the pixels of about this colour."""
        box = (within or QRectF(self.image.rect())).toRect() & self.image.rect()
        part = self.image.copy(box)
        pixels = bytes(part.constBits())
        blue, green, red = colour.blue(), colour.green(), colour.red()
        return sum(
            abs(b - blue) + abs(g - green) + abs(r - red) < 40
            for b, g, r in zip(pixels[::4], pixels[1::4], pixels[2::4], strict=True)
        )


def every_picture():
    for name, case in CASES.items():
        puzzle = LIFT if case.body else FROG
        for view in VIEWS[puzzle.name]:
            for method in METHODS[puzzle.name] if view == SEARCH else [BREADTH_FIRST]:
                marks = [] if name in FAST_CASE_NAMES else [pytest.mark.slow]
                yield pytest.param(
                    case, view, method, id=f"{name}, {view}, {method.name}", marks=marks
                )

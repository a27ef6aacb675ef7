"""The building. From left to right, a floor has windows, its number, the shaft, K and windows."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from liftgui.core.message import Message, with_commas
from liftgui.puzzles.solution import Solution
from liftgui.qt.translation import say
from liftgui.rendering.camera import Camera
from liftgui.rendering.canvas import ORDINARY, TEXT, USEFUL, Canvas, around, clamp, text_width
from liftgui.rendering.lift import art
from liftgui.rendering.playback import PlaybackPosition, between
from liftgui.rendering.theme import faded, mixed
from liftgui.rendering.world_layout import Highlight, Highlighter, HitTestResult, WorldLayout

DETAILED_PITCH = 10.5  # From this pitch up, every floor is drawn and labelled.
LEAST_ARC_ROOM = 22
WIDTH_SHARE = 0.56  # The wings gain windows until the building has this share of the width.
FRIEZE = 16  # the height of the band under the roof that names the columns
PIT = 19  # the depth of the shaft below the ground
START_FIELD, GOAL_FIELD = 1, 2


class BuildingWidths(NamedTuple):
    """The widths of the building's parts. SLIM is used where FULL does not fit."""

    car: float
    bay: float  # the room for one window
    largest_text: int

    @property
    def shaft(self) -> float:
        return self.car * 1.11

    def text_for(self, floors: int) -> int:
        return self.largest_text if floors < 1000 else TEXT

    def column_for(self, floors: int) -> float:
        """The width of the column of floor numbers, and of the column of K."""
        widest = f"±{with_commas(max(floors - 1, 10))}"
        return text_width(widest, self.text_for(floors), True) + self.bay / 4

    def least_total(self, floors: int) -> float:
        return self.shaft + 2 * (self.bay + self.column_for(floors))


FULL = BuildingWidths(art.CAR_WIDTH, bay=54, largest_text=18)
SLIM = BuildingWidths(24, bay=34, largest_text=TEXT)


class BuildingLayout(WorldLayout):
    """The lift's stage: floors up a vertical axis, with arcs on both sides."""

    vertical = True
    margins = (22, 34)
    legible_pitch, comfortable_pitch, usual_pitch, largest_pitch = DETAILED_PITCH, 14, 30, 120

    def __init__(self, solution: Solution, area: QRectF, camera: Camera) -> None:
        super().__init__(solution, area, camera)
        roomy = area.width() >= FULL.least_total(self.size) + 2 * LEAST_ARC_ROOM
        self.widths = widths = FULL if roomy else SLIM
        self.shaft = widths.shaft
        self.window_width = widths.bay - (12 if roomy else 6)
        self.column = widths.column_for(self.size)
        self.middle = area.center().x() - (8 if roomy and camera.span < self.size else 0)
        lobby = self.shaft / 2 + self.column
        bays = max(round((WIDTH_SHARE * area.width() / 2 - lobby) / widths.bay), 1)
        self.left = self.middle - lobby - bays * widths.bay
        self.right = self.middle + lobby + bays * widths.bay
        # Each wing lists the x of its windows, from the shaft outward.
        self.wings = [
            [self.middle + side * (lobby + (bay + 0.5) * widths.bay) for bay in range(bays)]
            for side in (-1, 1)
        ]
        self.number_x = self.middle - (self.shaft + self.column) / 2
        self.k_x = self.middle + (self.shaft + self.column) / 2
        self.detailed = self.axis.pitch >= DETAILED_PITCH
        plinth = max(0, 6 - self.axis.pitch / 2)  # room for the end floors' labels
        self.ground = min(self.pixel(0.5) + plinth, area.bottom() + 200)
        self.roof = max(self.pixel(self.size + 0.5) - plinth, area.top() - 200)
        # The frieze stays in sight when the roof does not.
        top = max(self.roof - FRIEZE, area.top())
        self.frieze = QRectF(self.left, top, self.right - self.left, FRIEZE)
        self.text_size = int(clamp(0.6 * self.axis.pitch, TEXT, widths.text_for(self.size)))

    @classmethod
    def width_range(cls, size: int) -> tuple[float, float]:
        return (
            SLIM.least_total(size) + 2 * LEAST_ARC_ROOM,
            FULL.least_total(size) + 4 * LEAST_ARC_ROOM,
        )

    def arc_side(self, onward: bool) -> tuple[float, float]:
        room = clamp(0.85 * (self.left - self.area.left()) - 10, 8, 220)
        return (self.right + 3, room) if onward else (self.left - 3, -room)

    def arc_text(self, number: int, stride: int) -> str:
        return with_commas(number)

    def paint(
        self, canvas: Canvas, highlighter: Highlighter, named: set[int], choices: Sequence[int] = ()
    ) -> None:
        theme, top = canvas.theme, self.roof - FRIEZE
        height = self.ground - top
        art.paint_sky(canvas, self.axis.camera.low / self.size)
        art.paint_street(canvas, self.ground)
        canvas.box(QRectF(self.left, top, self.right - self.left, height), theme.wall)
        if self.detailed:
            for floor in self.ticks(1):
                self._paint_floor(canvas, floor, highlighter(floor, floor), floor in named)
        else:
            self._paint_ruler(canvas, highlighter, named, choices)
        self._paint_frieze(canvas)
        for wall in (self.left, self.right):
            canvas.box(QRectF(wall - 1, top, 2, height), theme.trim)
        art.paint_roof(canvas, self.left, self.right, top, hut=self.shaft + 18)
        shaft = QRectF(self.middle - self.shaft / 2, top - 9, self.shaft, height + 9 + PIT)
        canvas.box(shaft, theme.shaft, 3)
        for rail in (shaft.left() + 5, shaft.right() - 6):
            canvas.box(
                QRectF(rail, shaft.top() + 4, 1, shaft.height() - 8), faded(theme.steel, 0.25)
            )
        canvas.oval(around(self.middle, top + 1, 14, 14), theme.shaft, theme.steel, 2)

    def _paint_frieze(self, canvas: Canvas) -> None:
        canvas.box(self.frieze, mixed(canvas.theme.wall, canvas.theme.trim, 0.35))
        canvas.reserve(self.frieze.adjusted(0, 0, 0, -0.5))
        self._paint_heading(canvas, say(Message("floor")), self.number_x)
        self._paint_heading(canvas, "K", self.k_x)

    def paint_note_heading(self, canvas: Canvas) -> None:
        if self.detailed:
            heading = say(Message("distance"))
            if text_width(heading) > self.widths.bay:
                heading = "dist"  # This is its name in the code.
            self._paint_heading(canvas, heading, self.wings[0][0])

    def _paint_heading(self, canvas: Canvas, text: str, x: float) -> None:
        box = around(x, self.frieze.center().y(), text_width(text), FRIEZE)
        canvas.text(text, box, canvas.theme.ink)

    def _wing(self, windows: list[float], y: float, height: float) -> QRectF:
        """The box around all the windows of one wing, at this y."""
        width = abs(windows[-1] - windows[0]) + self.window_width
        return around((windows[0] + windows[-1]) / 2, y, width, height)

    def _paint_floor(
        self, canvas: Canvas, floor: int, highlight: Highlight | None, named: bool
    ) -> None:
        theme, y, pitch = canvas.theme, self.pixel(floor), self.axis.pitch
        slab = around(self.middle, y + pitch / 2, self.right - self.left, 1)
        canvas.box(slab, mixed(theme.wall, theme.trim, 0.4))
        height = min(0.8 * pitch, 0.5 * pitch + 8, 1.6 * self.window_width)
        note = highlight.note if highlight else ""
        for wing in self.wings:
            if highlight and highlight.waiting:
                canvas.box(self._wing(wing, y, height), theme.paper, height / 2, theme.back, 1.6)
                continue
            for x in wing:
                window = around(x, y, self.window_width, height)
                canvas.box(window, theme.lit if highlight else theme.glass)
                if pitch > 44 and not (note and x == self.wings[0][0]):
                    canvas.box(around(x, y, 2, height), theme.wall)
                    canvas.box(around(x, y - height / 6, self.window_width, 2), theme.wall)
                    canvas.box(around(x, window.bottom() + 1, window.width() + 6, 3), theme.trim)
        if highlight and note and text_width(note, self.text_size, True) <= self.window_width:
            x, ink = self.wings[0][0], theme.ink if highlight.waiting else theme.on_lit
            canvas.label(note, x, y, ink, size=self.text_size, bold=True, tight=True)
        self._label(canvas, floor, named)

    def _paint_ruler(
        self, canvas: Canvas, highlighter: Highlighter, named: set[int], choices: Sequence[int]
    ) -> None:
        """Draw floors that are too thin to tell apart as strips of windows beside a scale."""
        theme, pitch, windows = canvas.theme, self.axis.pitch, [*self.wings[0], *self.wings[1]]
        for x in windows:
            left = x - self.window_width / 2
            strip = QRectF(left, self.roof, self.window_width, self.ground - self.roof)
            canvas.box(strip, theme.glass)
        for low, high, waiting in self.lit_stretches(highlighter):
            top, height = self.pixel(high + 0.5), (high - low + 1) * pitch
            width = self.window_width / 2 if waiting else self.window_width
            bands = (QRectF(x - width / 2, top, width, height + 0.5) for x in windows)
            canvas.boxes(bands, theme.back if waiting else theme.lit, 0)
        for floor in self.ticks(self.axis.round_stride(9)):
            gap = around(self.middle, self.pixel(floor + 0.5), self.right - self.left, 2)
            canvas.box(gap, theme.wall)
        for floor in (*choices, *named, *self.ticks(self.axis.round_stride(30))):
            if 1 <= floor <= self.size:
                self._label(canvas, floor, floor in named)

    def _label(self, canvas: Canvas, floor: int, named: bool) -> None:
        theme, y, size = canvas.theme, self.pixel(floor), self.text_size
        write = partial(
            canvas.label,
            size=size,
            bold=named,
            priority=USEFUL if named else ORDINARY,
            tight=self.detailed,
        )
        if not (named or self.detailed):
            write(with_commas(floor), self.number_x, y, theme.muted)
            return
        k = self.solution.stride(floor, 0)
        stride = f"±{with_commas(k)}" if k else "0"
        if k >= self.size and text_width(stride, size, named) > self.column:
            stride = "≥ N"
        write(with_commas(floor), self.number_x, y, theme.ink)
        write(stride, self.k_x, y, theme.ink)

    def _badge(self, field: int) -> QRectF:
        """The box of the A or the B. If its floor is out of sight, it is at the picture's edge."""
        solution, floor = self.solution, self.solution.case.header[field]
        side = -1 if field == START_FIELD else 1
        y = self.pixel(floor) if floor <= self.size else self.roof - 26
        if floor > self.size or not self.frieze.bottom() < y < self.area.bottom() - 14:
            y = clamp(y, self.area.top() + 28, self.area.bottom() - 28)
            beside = min(self.right + 24, self.area.right() - 15) - self.middle
            return around(self.middle + side * beside, y, 24, 24)
        close = abs(self.pixel(solution.start) - self.pixel(solution.goal)) < 26
        shift = 0.65 * self.widths.bay if close and field == GOAL_FIELD else 0
        size = clamp(0.5 * self.axis.pitch, 24, 32) if self.widths is FULL else 21
        return around(self.wings[1][0] + shift, y, size, size)

    def paint_ends(self, canvas: Canvas, *, won: bool = False, unreached: bool = False) -> None:
        theme = canvas.theme
        goal_colour = theme.muted if unreached else theme.goal
        for field, letter in ((START_FIELD, "A"), (GOAL_FIELD, "B")):
            badge, floor = self._badge(field), self.solution.case.header[field]
            colour = theme.start if field == START_FIELD else goal_colour
            x, y = badge.center().x(), badge.center().y()
            with canvas.moved(x, y, badge.width() / 24):
                if floor <= self.size and abs(self.pixel(floor) - y) > 1:
                    way = 1 if self.pixel(floor) > y else -1
                    canvas.shape([(0, 22 * way), (5, 16 * way), (-5, 16 * way)], colour)
                if field == START_FIELD:
                    canvas.oval(around(0, 0, 22, 22), colour, theme.paper, 1.5)
                else:
                    if won:
                        canvas.oval(around(0, 0, 42, 42), faded(colour, 0.2), colour, 1.5)
                    canvas.shape([(0, -14), (14, 0), (0, 14), (-14, 0)], colour, theme.paper, 1.5)
            canvas.text(letter, badge, theme.paper, max(int(0.55 * badge.width()), TEXT), True)
            canvas.reserve(badge.adjusted(4, 4, -4, -4))

    def paint_handles(self, canvas: Canvas, with_hint: bool) -> None:
        theme, pitch = canvas.theme, self.axis.pitch
        if self.detailed:  # Each K stands in a box like that of a text field.
            height = min(pitch - 2, self.text_size + 10)
            boxes = (
                around(self.k_x, self.pixel(at), self.column - 7, height) for at in self.ticks(1)
            )
            fields = (box for box in boxes if box.top() >= self.frieze.bottom())
            canvas.boxes(fields, faded(theme.paper, 0.8), 0)
        if not with_hint:
            return
        for field in (START_FIELD, GOAL_FIELD):
            badge = self._badge(field)
            if self.left < badge.center().x() < self.right:
                x = badge.left() - 5 if field == START_FIELD else badge.right() + 9
                canvas.grip(x, badge.center().y(), vertical=True)
        canvas.hint(say(Message("Drag A or B")), self.area.left() + 6, self.area.bottom() - 10, 0)
        if self.detailed:
            x, y = self.area.right() - 26, self.area.bottom() - 10
            canvas.hint(say(Message("Double-click a K")), x, y, 1)

    def paint_traveller(
        self, canvas: Canvas, origin: int, target: int, moment: PlaybackPosition, direction: int = 0
    ) -> None:
        floor = between(origin, target, moment.travel)
        y = self.pixel(floor)
        if origin > self.size or not self.area.top() - 60 < y < self.area.bottom() + 200:
            return
        moving = origin != target and moment.fraction < 1
        doors = 1 - moment.under_way if moving else 1
        pressed = direction if moving or origin == target else 0
        scale = self.widths.car / art.CAR_WIDTH
        car = around(0, 0, art.CAR_WIDTH, clamp((self.axis.pitch - 6) / scale, 58, 84))
        body = around(self.middle, y, scale * car.width(), scale * car.height())
        body.moveBottom(min(body.bottom(), self.ground + PIT))
        cable = QRectF(self.middle - 0.75, self.roof - 8, 1.5, max(body.top() - self.roof + 8, 0))
        canvas.box(cable, canvas.theme.steel)
        if self.axis.pitch < body.height():
            for side in (-1, 1):  # Arrows point at the car's floor, as the car covers several.
                x = self.middle + side * self.shaft / 2
                with canvas.moved(x, y, max(scale, 0.6)):
                    canvas.shape([(5 * side, 0), (-4 * side, -7), (-4 * side, 7)], canvas.theme.ink)
        with canvas.moved(self.middle, body.center().y(), scale):
            legible = self.widths is FULL and self.area.top() < body.top() < self.area.bottom() - 20
            display = str(round(floor)) if legible else ""
            art.paint_car(canvas, car, display, 0 if moment.gliding else doors, pressed)
        canvas.reserve(body)

    def paint_ring(self, canvas: Canvas, place: int) -> None:
        width, height = self.right - self.left + 8, max(self.axis.pitch, 14)
        y = clamp(self.pixel(place), self.area.top() - height, self.area.bottom() + height)
        colour = canvas.theme.goal
        canvas.box(around(self.middle, y, width, height), faded(colour, 0.12), 5, colour, 2.5)

    def spot(self, point: QPointF) -> HitTestResult:
        for field in (GOAL_FIELD, START_FIELD):
            if self._badge(field).contains(point):
                return HitTestResult(
                    self.nearest(point), field, tip=Message("Drag to another floor")
                )
        if not self.roof - 6 <= point.y() <= self.ground + 6:
            return HitTestResult()
        if self.detailed and abs(point.x() - self.k_x) <= self.column / 2:
            return HitTestResult(
                self.nearest(point), on_body=True, tip=Message("Double-click to change K")
            )
        return HitTestResult(self.nearest(point))

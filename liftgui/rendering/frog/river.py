"""The river: a row of rocks from the left bank to the right."""

from collections.abc import Sequence
from math import ceil, inf, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF

from liftgui.core.message import Message, with_commas
from liftgui.puzzles.frog.sums import length
from liftgui.puzzles.solution import Solution
from liftgui.qt.translation import say
from liftgui.rendering.camera import Camera
from liftgui.rendering.canvas import ESSENTIAL, TEXT, USEFUL, Canvas, around, clamp, text_width
from liftgui.rendering.frog import art
from liftgui.rendering.moves import SHORTEST_BOLD_ARC
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.theme import faded, mixed
from liftgui.rendering.world_layout import Highlight, Highlighter, HitTestResult, WorldLayout

DETAILED_PITCH = 5  # From this pitch up, every rock is drawn.
GIFT_FIELD = 1
LONGEST_NUMBERED = 100  # A river of up to this many rocks has them all numbered, given the room.
MOST_NUMBER_ROWS, NUMBER_ROW = 3, 13  # Numbers that do not fit on their rocks zigzag under them.
GIFT_LIFT = 44  # The frog holds the opened gift this far above its rock.
SPRITES_HEIGHT = 104  # the height of the frog with the opened gift above it


class RiverLayout(WorldLayout):
    """The frog's stage: rocks along a horizontal axis, with arcs above and below."""

    vertical = False
    margins = (72, 58)
    legible_pitch, comfortable_pitch, usual_pitch, largest_pitch = 19, 24, 40, 90

    def __init__(self, solution: Solution, area: QRectF, camera: Camera) -> None:
        super().__init__(solution, area, camera)
        self.row = area.top() + max(0.52 * area.height(), min(92, area.height() - 52))
        self.rock_width = clamp(0.86 * self.axis.pitch, 4, min(62, area.height() / 3))
        self.sprite_scale = clamp(min(self.axis.pitch, area.height() / 4) / 42, 0.8, 1.25)
        self.sprite_scale = min(self.sprite_scale, (self.row - area.top()) / SPRITES_HEIGHT)
        fitting = (self.rock_width - 2) / text_width(str(self.size), 100, True) * 100
        self.text_size = int(clamp(min(fitting, self.rock_width / 3), TEXT, 18))
        self.numbers_fit = fitting >= TEXT
        zigzags = self.size <= LONGEST_NUMBERED and self._rows_for(1) < MOST_NUMBER_ROWS
        self.number_rows = self._rows_for(1) if zigzags and not self.numbers_fit else 0
        self.feet_y = self.row - (0.2 * self.rock_width + 2 if self.numbers_fit else 1)

    def pixel(self, place: float) -> float:
        """The x of a place. A place beyond the rocks is well inland at any zoom."""
        if place <= 0:
            return self.axis.pixel(0.5) - 38
        if place > self.size:
            return self.axis.pixel(self.size + 0.5) + 32
        return self.axis.pixel(place)

    def arc_side(self, onward: bool) -> tuple[float, float]:
        if onward:
            return self.feet_y - 4, -clamp(self.feet_y - self.area.top() - 56, 26, 170)
        base = self.row + 0.4 * self.rock_width + 5 + NUMBER_ROW * self.number_rows
        return base, clamp(self.area.bottom() - base - 44, 12, 160)

    def arc_text(self, number: int, stride: int) -> str:
        return say(Message("{metres} m", metres=stride))

    def paint(
        self, canvas: Canvas, highlighter: Highlighter, named: set[int], choices: Sequence[int] = ()
    ) -> None:
        axis = self.axis
        art.paint_water(canvas, self.area, axis)
        gap = 4 if axis.pitch >= DETAILED_PITCH else 16
        shores = axis.pixel(0.5) - gap, axis.pixel(self.size + 0.5) + gap
        art.paint_bank(canvas, self.area, shores[0], inland=-1)
        art.paint_bank(canvas, self.area, shores[1], inland=1)
        named = {rock for rock in (*named, self.solution.goal) if self._in_sight(rock)}
        widest = text_width(with_commas(min(self.size, int(axis.sight(60).high))), TEXT, True)
        stride = axis.round_stride(widest + 14)
        if axis.pitch >= DETAILED_PITCH:
            for rock in self.ticks(1):
                self._paint_rock(canvas, rock, self.rock_width, highlighter(rock, rock))
        else:
            self._paint_ruler(canvas, shores, stride)
            for rock in named:
                self._paint_rock(canvas, rock, 26, highlighter(rock, rock))
        if self.numbers_fit:
            self._number_on_rocks(canvas, highlighter, named)
        elif self.number_rows:
            self._number_in_rows(canvas, self.ticks(1), named)
        elif len(choices) > 2:
            self._number_in_rows(canvas, choices, named)
        else:
            self._number_as_scale(canvas, stride, named, choices)

    def _number_on_rocks(self, canvas: Canvas, highlighter: Highlighter, named: set[int]) -> None:
        theme, size = canvas.theme, self.text_size
        for rock in self.ticks(1):
            highlight = highlighter(rock, rock)
            ink = theme.on_lit if highlight and not highlight.waiting else theme.ink
            y = self.row + size / 2 - 5
            canvas.label(str(rock), self.pixel(rock), y, ink, size=size, bold=rock in named)

    def _rows_for(self, stride: int) -> int:
        """How many rows it takes to number rocks that are this far apart."""
        return ceil((text_width("00") + 3) / (stride * self.axis.pitch))

    def _number_in_rows(self, canvas: Canvas, rocks: Sequence[int], named: set[int]) -> None:
        """Number evenly spaced rocks, in as many rows as keep the numbers apart."""
        stride = rocks[1] - rocks[0] if len(rocks) > 1 else 1
        rows, top = self._rows_for(stride), self.row + 0.4 * self.rock_width + 4
        stems = []
        for rock in rocks:
            x, y = self.pixel(rock), top + NUMBER_ROW * ((rock - 1) // stride % rows)
            stems.append(QLineF(x, top - 2, x, y + 1))
            anchor = 1 / max(len(str(rock)), 2)  # A third digit sticks out at the free end.
            ink, bold = canvas.theme.ink, rock in named
            canvas.label(str(rock), x, y + 8, ink, bold=bold, anchor=anchor, tight=True)
        if rows < MOST_NUMBER_ROWS:  # More stems would cross the numbers above them.
            canvas.hairlines(stems, faded(canvas.theme.muted, 0.6))

    def _number_as_scale(
        self, canvas: Canvas, stride: int, named: set[int], choices: Sequence[int]
    ) -> None:
        theme, y = canvas.theme, min(self.row + 0.4 * self.rock_width + 20, self.area.bottom() - 28)
        # The gift's rock is labelled first, so that its label wins when there is no room for two.
        for rock in sorted(named, key=lambda rock: rock != self.solution.goal):
            text, x = with_commas(rock), self.pixel(rock)
            canvas.label(text, x, y, theme.ink, bold=True, fill=theme.paper, priority=ESSENTIAL)
        for rock in filter(self._in_sight, set(choices) - named):
            canvas.label(with_commas(rock), self.pixel(rock), y + 18, theme.ink, priority=USEFUL)
        for rock in self.ticks(stride):
            canvas.label(with_commas(rock), self.pixel(rock), y, theme.muted)

    def _in_sight(self, rock: int) -> bool:
        return 1 <= rock <= self.size and self.area.left() < self.pixel(rock) < self.area.right()

    def _paint_rock(
        self, canvas: Canvas, rock: int, width: float, highlight: Highlight | None
    ) -> None:
        top = around(self.pixel(rock), self.row, width, max(0.64 * width, min(width, 9)))
        art.paint_rock(canvas, top, canvas.theme.lit if highlight else canvas.theme.stone)
        if highlight and highlight.waiting:
            canvas.oval(top, canvas.theme.paper, canvas.theme.back, 2)

    def _paint_ruler(self, canvas: Canvas, shores: tuple[float, float], stride: int) -> None:
        """Draw rocks that are too close to tell apart as a causeway with a scale."""
        theme = canvas.theme
        left, right = max(shores[0], self.area.left() - 9), min(shores[1], self.area.right() + 9)
        side = mixed(theme.stone, theme.shaft, 0.45)
        canvas.box(QRectF(left, self.row - 2, right - left, 8), side, 3)
        canvas.box(QRectF(left, self.row - 4, right - left, 8), theme.stone, 3)
        for rock in self.ticks(self.axis.round_stride(7)):
            canvas.box(around(self.pixel(rock), self.row, 1, 8), faded(side, 0.6))
        for rock in self.ticks(stride):
            canvas.box(QRectF(self.pixel(rock) - 0.75, self.row - 4, 1.5, 17), theme.muted)

    def _gift(self) -> QRectF:
        """The gift's box. If its rock is out of sight, it is in the nearer top corner."""
        x, size = self.pixel(self.solution.goal), 34 * self.sprite_scale
        if self._in_sight(self.solution.goal):
            return around(x, self.feet_y - size / 2, size, size)
        x = clamp(x, self.area.left() + 34, self.area.right() - 34)
        return around(x, self.area.top() + 24, 24, 24)

    def paint_ends(self, canvas: Canvas, *, won: bool = False, unreached: bool = False) -> None:
        theme, gift = canvas.theme, self._gift()
        paper, ribbon = (
            (mixed(theme.shaft, theme.muted, 0.4), theme.muted)
            if unreached
            else (theme.goal, theme.lit)
        )
        x, y = gift.center().x(), gift.center().y()
        if not self._in_sight(self.solution.goal):
            way = 1 if x > self.area.center().x() else -1
            canvas.shape([(x + 26 * way, y), (x + 17 * way, y - 6), (x + 17 * way, y + 6)], paper)
        elif won:
            gift.translate(0, -GIFT_LIFT * self.sprite_scale)
        with canvas.moved(x, gift.bottom(), gift.width() / 34):
            art.paint_gift(canvas, paper, ribbon, opened=won)
        canvas.reserve(gift.adjusted(0, 0, 0, -4))

    def paint_handles(self, canvas: Canvas, with_hint: bool) -> None:
        if not with_hint:
            return
        gift = self._gift()
        if self._in_sight(self.solution.goal):
            y = self.row + 0.5 * self.rock_width + (8 if self.numbers_fit else 36)
            canvas.grip(gift.center().x(), y, vertical=False)
        hint = say(Message("Drag the gift to another rock"))
        canvas.hint(hint, self.area.center().x(), self.area.top() + 14, 0.5)

    def paint_traveller(
        self,
        canvas: Canvas,
        origin: int,
        target: int,
        moment: PlaybackPosition,
        direction: int = 0,
        largest_scale: float = inf,
    ) -> None:
        arc, travel = self.arc(origin, target), moment.travel
        leaping = direction != 0 and origin != target
        leap = sin(pi * travel) ** 0.5 if leaping and 0 < travel < 1 else 0
        flight = arc._replace(base=self.feet_y, bulge=arc.bulge + arc.base - self.feet_y)
        feet = flight.point(travel) if leaping else flight._replace(bulge=0).point(travel)
        if not self.area.adjusted(-60, 0, 60, 0).contains(feet):
            return
        facing, scale = direction or 1, min(self.sprite_scale, largest_scale)
        slope = (flight.angle(travel) + 90) % 180 - 90
        with canvas.moved(feet.x(), feet.y(), scale) as painter:
            painter.rotate(leap * (0.6 * slope + 14 * facing))
            painter.scale(facing, 1)
            art.paint_frog(canvas, leap)
        canvas.reserve(around(feet.x(), feet.y() - 23 * scale, 44 * scale, 38 * scale))

    def paint_turns(self, canvas: Canvas, turns: Sequence[int]) -> None:
        theme, place = canvas.theme, self.solution.place
        small = [
            turn
            for turn in turns
            if self._in_sight(place(turn)) and length(turn) * self.axis.pitch < SHORTEST_BOLD_ARC
        ]
        for index, turn in enumerate(small):
            # Each label hangs lower than the last, as several jumps can fall on one pixel.
            x, y = self.pixel(place(turn)), self.row + 60 + 21 * index
            canvas.line([(x, self.row), (x, y)], theme.back, 1.5)
            canvas.oval(around(x, self.row, 8, 8), theme.back, theme.paper, 1.5)
            text = Message("Jump {number}: {metres} m back", number=turn, metres=length(turn))
            canvas.label(
                say(text), x, y, theme.paper, bold=True, fill=theme.back, priority=ESSENTIAL
            )

    def paint_ring(self, canvas: Canvas, place: int) -> None:
        if self._in_sight(place):
            width, colour = max(self.rock_width, 8) + 9, canvas.theme.goal
            ring = around(self.pixel(place), self.row + 2, width, max(0.8 * width, 22))
            canvas.oval(ring, faded(colour, 0.15), colour, 2.5)

    def spot(self, point: QPointF) -> HitTestResult:
        if self._gift().adjusted(0, -GIFT_LIFT * self.sprite_scale, 0, 0).contains(point):
            return HitTestResult(
                self.solution.goal, GIFT_FIELD, tip=Message("Drag to another rock")
            )
        on_water = self.pixel(0) + 24 < point.x() < self.pixel(self.size + 1) - 16
        return HitTestResult(self.nearest(point) if on_water else None)

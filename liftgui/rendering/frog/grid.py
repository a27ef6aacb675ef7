"""The frog's states under the river: rock across, jump number down."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from liftgui.core.message import Message
from liftgui.puzzles.frog.grid import GridTimeline
from liftgui.puzzles.frog.sums import length
from liftgui.rendering.canvas import HAIRLINE, OPTIONAL, TEXT, USEFUL, Canvas, around, clamp
from liftgui.rendering.frog.river import RiverLayout
from liftgui.rendering.moves import direction_of
from liftgui.rendering.playback import PlaybackPosition, between
from liftgui.rendering.renderer import Frame
from liftgui.rendering.search.legend import LegendEntry
from liftgui.rendering.search.panels import (
    STATUS_HEIGHT,
    PanelLayout,
    PanelRenderer,
    PanelRequirements,
    river_height,
    under_stage,
)
from liftgui.rendering.search.status import lay_out_chips, paint_waiting
from liftgui.rendering.theme import faded, mixed
from liftgui.rendering.world_layout import Highlight, WorldLayout

MOST_BOLD_JUMPS = 24  # If more lines than this join two rows, they are hairlines.
ROOMY_WIDTH, ROOMY_HEIGHT = 17, 13  # A square needs this much room to hold its rock's number.
LEAST_PITCH, LARGEST_PITCH = 20, 46  # While the grid grows, its rows are this far apart.
FROG_LENGTH = 44
GRID_HEIGHT = 190  # The code gives up room until the grid has this much.


class GridRenderer(PanelRenderer):
    """A picture of the frog's breadth-first search, which gains a row at each jump."""

    story: GridTimeline

    def lay_out(self, area: QRectF) -> PanelLayout:
        above = river_height(area) + GRID_HEIGHT
        needs = PanelRequirements(self.code_lines(), self.legend(over=True), STATUS_HEIGHT, above)
        return under_stage(area, needs)

    def legend(self, over: bool) -> list[LegendEntry]:
        def state(canvas: Canvas, box: QRectF, again: bool = False) -> None:
            _paint_states(canvas, [box], canvas.theme.lit, again)

        def dead_end(canvas: Canvas, box: QRectF) -> None:
            _paint_dead_end(canvas, box.center().x(), box.center().y())

        def route(canvas: Canvas, box: QRectF) -> None:
            _paint_states(canvas, [box], canvas.theme.goal, again=False)

        entries = [
            LegendEntry(Message("state"), state),
            LegendEntry(Message("same rock again"), partial(state, again=True)),
            LegendEntry(Message("dead end"), dead_end),
        ]
        if over and self.solution.reachable:
            entries.append(LegendEntry(Message("route"), route))
        elif over:
            entries.append(LegendEntry(Message("one jump away from the gift"), _paint_hollow))
        return entries

    def draw(self, canvas: Canvas, stage: WorldLayout, moment: PlaybackPosition) -> None:
        assert isinstance(stage, RiverLayout)
        crossing, layer = self.story.crossing, self.story.rocks_after(moment.reached)
        over = self.at_last_step(moment)
        won = over and crossing.reachable
        # A rock has the same parity as the jump that lands on it.
        choices = () if over else range(moment.reached % 2 + 1, crossing.rocks + 1, 2)
        stage.paint(canvas, lambda rock, _: Highlight() if rock in layer else None, set(), choices)
        if over or moment.end == 0:
            frog = crossing.goal if won else crossing.start
            stage.paint_traveller(canvas, frog, frog, moment)
        else:
            self._paint_frogs(canvas, stage, moment)
        stage.paint_ends(canvas, won=won, unreached=over and not won)

    def _paint_frogs(self, canvas: Canvas, river: RiverLayout, moment: PlaybackPosition) -> None:
        """Draw a frog jumping to each rock of the layer. A crowd of them is drawn smaller."""
        origins = {target: origin for origin, target in _jumps(self.story, moment.end)}
        scale = clamp(0.6 * river.size * river.axis.pitch / len(origins) / FROG_LENGTH, 0.35, 1)
        for target, origin in sorted(origins.items()):
            direction = direction_of(origin, target)
            river.paint_traveller(canvas, origin, target, moment, direction, scale)

    def draw_panels(self, canvas: Canvas, frame: Frame, panels: PanelLayout) -> None:
        if panels.sheet.height() > LEAST_PITCH:
            with canvas.within(panels.sheet):
                GridLayout(self.story, canvas, self.stage(frame), frame.moment).paint()
        status, layer = panels.status, self.story.rocks_after(frame.moment.reached)
        chips = lay_out_chips(status, len(layer), layer.__getitem__)
        paint_waiting(canvas, status, self.story.waiting_title, len(layer), chips, frame.pointed)


class GridLayout:
    """The grid of states, laid out for one frame."""

    def __init__(
        self, grid: GridTimeline, canvas: Canvas, stage: WorldLayout, moment: PlaybackPosition
    ) -> None:
        self.grid = grid
        self.canvas = canvas
        self.stage = stage
        self.moment = moment
        self.sheet = canvas.area
        self.theme = canvas.theme
        self.crossing = grid.crossing
        # The rows so far fill the sheet, and then scroll. The finished grid is seen whole.
        self.over, height = moment.end == grid.steps, self.sheet.height() - 8
        if self.over:
            rows = float(grid.jumps)
            self.pitch = min(height / rows, LARGEST_PITCH)
        else:
            rows = max(between(moment.start, moment.end, moment.travel), 1)
            self.pitch = clamp(height / rows, LEAST_PITCH, LARGEST_PITCH)
        self.top = self.sheet.top() + 4 - max(rows * self.pitch - height, 0)
        self.first = int((self.sheet.top() - self.top) / self.pitch) + 1  # the first row in sight
        # The rocks of a layer are never neighbours, so a square may be wider than its column.
        layers = grid.layers[self.first : moment.end + 1]
        gap = min((high - low for layer in layers for low, high in pairwise(layer)), default=4)
        self.width = clamp(0.9 * gap * stage.axis.pitch, 5, clamp(1.8 * stage.axis.pitch, 22, 32))
        self.height = clamp(min(0.6 * self.pitch + 4, self.pitch - 1), 3, 28)
        self.roomy = self.width >= ROOMY_WIDTH and self.height >= ROOMY_HEIGHT
        if not self.roomy:
            self.width = self.height = min(self.width, self.height + 1)

    def square(self, rock: int, jump: int) -> QRectF:
        y = self.top + max((jump - 0.5) * self.pitch, -4)
        return around(self.stage.pixel(rock), y, self.width, self.height)

    def paint(self) -> None:
        grid, moment, over = self.grid, self.moment, self.over
        latest = min(moment.end, grid.jumps)
        self._paint_background(latest)
        few = sum(map(len, grid.layers[self.first : latest + 1])) <= MOST_BOLD_JUMPS
        for jump in range(self.first if few else max(moment.end, 1), latest + 1):
            self._paint_jumps(jump, moment.travel if jump == moment.end else 1)
        route = []
        if over:
            route = [self.crossing.place(jump) for jump in range(self.crossing.moves + 1)]
        if route:
            centres = [self.square(rock, jump).center() for jump, rock in enumerate(route)]
            self.canvas.line(
                [(at.x(), at.y()) for at in centres], self.theme.goal, 3 if self.roomy else 2
            )
        elif over:
            for rock, jump in grid.states_before_gift():
                _paint_hollow(self.canvas, self.square(rock, jump))
        for jump in range(self.first, min(moment.reached + 1, len(grid.layers))):
            self._paint_layer(jump, jump < moment.reached, route[jump] if route else None)

    def _paint_background(self, latest: int) -> None:
        canvas, theme, sheet = self.canvas, self.theme, self.sheet
        x, height = self.stage.pixel(self.crossing.goal), sheet.height()
        column = around(x, sheet.top() + height / 2, max(self.stage.axis.pitch, 5), height)
        canvas.box(column, faded(theme.goal, 0.2))
        for jump in range(self.first, latest + 1):
            y, current = self.square(1, jump).center().y(), jump == latest
            if jump % 2:
                canvas.box(
                    around(sheet.center().x(), y, sheet.width(), self.pitch),
                    faded(theme.muted, 0.08),
                )
            ink, priority = (theme.ink, USEFUL) if current else (theme.muted, OPTIONAL)
            text, x = f"{jump}: ±{length(jump)}", sheet.left() + 6
            canvas.label(text, x, y, ink, bold=current, anchor=0, priority=priority)

    def _paint_jumps(self, jump: int, drawn: float) -> None:
        jumps = list(_jumps(self.grid, jump))
        for origin, target in jumps:
            start, end = self.square(origin, jump - 1).center(), self.square(target, jump).center()
            tip = between(start.x(), end.x(), drawn), between(start.y(), end.y(), drawn)
            width = HAIRLINE if len(jumps) > MOST_BOLD_JUMPS else 1.7
            colour = self.theme.move_colour(target - origin)
            self.canvas.line([(start.x(), start.y()), tip], colour, width)

    def _paint_layer(self, jump: int, passed: bool, route_rock: int | None) -> None:
        canvas, theme, grid = self.canvas, self.theme, self.grid
        others = [rock for rock in grid.layers[jump] if rock != route_rock]
        size = int(clamp(0.55 * min(self.width, self.height), TEXT, 16))
        for rocks, fill, ink in (
            (others, mixed(theme.lit, theme.paper, 0.2) if passed else theme.lit, theme.on_lit),
            ([route_rock] if route_rock else [], theme.goal, theme.paper),
        ):
            squares = {rock: self.square(rock, jump) for rock in rocks}
            for again in (False, True):
                alike = [
                    squares[rock] for rock in rocks if bool(grid.earlier_visit(rock, jump)) == again
                ]
                _paint_states(canvas, alike, fill, again)
            for rock, square in squares.items():
                if passed and grid.dead_end(rock, jump):
                    _paint_dead_end(canvas, square.right() + 6, square.center().y())
            if self.roomy:
                whole = (rock for rock in rocks if self.sheet.contains(squares[rock]))
                canvas.texts(((str(rock), squares[rock]) for rock in whole), ink, size)


def _jumps(grid: GridTimeline, jump: int) -> Iterator[tuple[int, int]]:
    """Yield the origin and the target of each way to make this jump."""
    for origin in grid.layers[jump - 1]:
        for target in (origin - length(jump), origin + length(jump)):
            if 1 <= target <= grid.crossing.rocks:
                yield origin, target


def _paint_states(canvas: Canvas, squares: list[QRectF], fill: QColor, again: bool) -> None:
    """Draw states as squares, or rounded if their rocks were visited before."""
    if squares:
        radius = min(squares[0].width(), squares[0].height()) / 2 if again else 0
        canvas.boxes(squares, fill, radius, fill.darker(170 if again else 135), HAIRLINE)


def _paint_dead_end(canvas: Canvas, x: float, y: float) -> None:
    canvas.cross(x, y, 6, canvas.theme.error, 1.7)


def _paint_hollow(canvas: Canvas, square: QRectF) -> None:
    canvas.box(square, None, 0, canvas.theme.goal, 1.5)

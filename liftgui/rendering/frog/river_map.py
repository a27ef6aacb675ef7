"""The map of all short rivers: N down, M across, coloured by the fewest jumps."""

from itertools import groupby
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor

from liftgui.core.message import Message
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog.river_map import LONGEST_MAPPED, RiverMapTimeline
from liftgui.puzzles.solution import UNREACHABLE, Solution
from liftgui.qt.translation import say
from liftgui.rendering.camera import Axis, Camera
from liftgui.rendering.canvas import ESSENTIAL, TEXT, Canvas
from liftgui.rendering.frog.river import RiverLayout
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.renderer import Frame, Renderer
from liftgui.rendering.theme import Theme, mixed
from liftgui.rendering.world_layout import HitTestResult, WorldLayout

# Each shade is darker than the last, so that colour-blind eyes can order them too.
SHADES = QColor("#fdf0b0"), QColor("#56b9ad"), QColor("#3d55b5")
FEWEST_ROWS = 6
NUMBERED = 17  # A square needs this many pixels each way to show its number of jumps.


class RiverMapLayout:
    """The map's layout: the rows in the camera's sight, and the columns that they need."""

    def __init__(self, area: QRectF, camera: Camera) -> None:
        self.rect = area.adjusted(44, 14, -16, -26)
        self.down = Axis(camera, self.rect.top(), self.rect.bottom(), vertical=True)
        columns = Camera(0.5, camera.high)
        self.across = Axis(columns, self.rect.left(), self.rect.right(), vertical=False)
        self.rows = range(max(floor(camera.low), 1), min(ceil(camera.high), LONGEST_MAPPED) + 1)

    def cell(self, n: int, m: int) -> QRectF:
        corner = self.across.pixel(m - 0.5), self.down.pixel(n - 0.5)
        return QRectF(*corner, self.across.pitch, self.down.pitch)


class RiverMapRenderer(Renderer):
    """A still picture with a square for each short river and each gift."""

    story: RiverMapTimeline
    still = True
    is_all_stage = False

    def __init__(self, solution: Solution) -> None:
        super().__init__(RiverMapTimeline(solution), RiverLayout)
        self.most_jumps = max(self.story.jumps.values())

    def whole(self, area: QRectF) -> Camera:
        return Camera(0.5, LONGEST_MAPPED + 0.5)

    def closest_span(self, area: QRectF) -> float:
        return FEWEST_ROWS

    def fits(self, area: QRectF) -> bool:
        return RiverMapLayout(area, self.whole(area)).down.pitch >= NUMBERED

    def following(self, moment: PlaybackPosition, area: QRectF) -> Camera:
        return self.whole(area)

    def axis(self, frame: Frame) -> Axis:
        return RiverMapLayout(frame.area, frame.camera).down

    def spot(self, frame: Frame, point: QPointF) -> HitTestResult:
        plot = RiverMapLayout(frame.area, frame.camera)
        n, m = round(plot.down.place(point)), round(plot.across.place(point))
        if (n, m) not in self.story.jumps or not plot.rect.contains(point):
            return HitTestResult()
        jumps = self.story.jumps[n, m]
        answer = Message("out of reach") if jumps == UNREACHABLE else self.solution.count(jumps)
        tip = Message("N = {n}, M = {m}: {answer}", n=n, m=m, answer=answer)
        return HitTestResult(case=Case((n, m)), tip=tip)

    def draw(self, canvas: Canvas, stage: WorldLayout, moment: PlaybackPosition) -> None:
        theme, area = canvas.theme, canvas.area
        plot = RiverMapLayout(area, stage.axis.camera)
        canvas.box(area, theme.paper)
        with canvas.within(plot.rect):
            self._paint_cells(canvas, plot)
            threshold = plot.cell(self.story.threshold, 1)
            y, right = threshold.top(), plot.rect.right()
            canvas.line([(threshold.left(), y), (right, y)], theme.error, 2)
            text = f"N = {self.story.threshold}"
            canvas.label(
                text,
                right,
                y - 12,
                theme.error,
                bold=True,
                fill=theme.paper,
                anchor=1,
                priority=ESSENTIAL,
            )
        if (header := self.solution.case.header) in self.story.jumps:
            chosen = plot.cell(*header)
            if plot.rect.contains(chosen.center()):
                canvas.box(chosen.adjusted(-2, -2, 2, 2), None, 2, theme.paper, 5)
                canvas.box(chosen.adjusted(-2, -2, 2, 2), None, 2, theme.goal, 2.5)

        canvas.label("N", area.left() + 12, plot.rect.center().y(), theme.ink, bold=True)
        canvas.label("M", area.left() + 30, area.bottom() - 14, theme.ink, bold=True)
        for n in plot.down.ticks(plot.down.round_stride(24), LONGEST_MAPPED, 0):
            if plot.rect.top() <= (y := plot.down.pixel(n)) <= plot.rect.bottom():
                canvas.label(str(n), plot.rect.left() - 5, y, theme.muted, anchor=1)
        for m in plot.across.ticks(plot.across.round_stride(24), LONGEST_MAPPED, 0):
            canvas.label(str(m), plot.across.pixel(m), plot.rect.bottom() + 12, theme.muted)
        if stage.axis.camera == self.whole(area):  # Zoomed in, the squares would lie under the key.
            self._paint_key(canvas)

    def _paint_cells(self, canvas: Canvas, plot: RiverMapLayout) -> None:
        theme, fewest = canvas.theme, self.story.jumps
        shades = {jumps: self._shade(jumps, theme) for jumps in set(fewest.values())}
        reach = min(plot.across.pitch, plot.down.pitch, 16) * 0.3
        crosses, numbers = [], []
        for m in range(1, plot.rows.stop):
            column = [(fewest[n, m], n) for n in plot.rows if n >= m]
            for jumps, alike in groupby(column, key=lambda cell: cell[0]):
                rows = [n for _, n in alike]
                run = plot.cell(rows[0], m).united(plot.cell(rows[-1], m))
                # The extra pixel hides the seams between runs.
                canvas.painter.fillRect(run.adjusted(0, 0, 1, 1), shades[jumps])
                if jumps == UNREACHABLE:
                    x = run.center().x()
                    for y in map(plot.down.pixel, rows):
                        crosses += [
                            QLineF(x - reach, y - way, x + reach, y + way)
                            for way in (reach, -reach)
                        ]
                elif min(plot.across.pitch, plot.down.pitch) >= NUMBERED:
                    numbers += [(jumps, plot.cell(n, m)) for n in rows]
        canvas.hairlines(crosses, theme.error)
        darkest_pale = 0.7 * self.most_jumps
        on_pale = [(str(jumps), box) for jumps, box in numbers if jumps < darkest_pale]
        on_dark = [(str(jumps), box) for jumps, box in numbers if jumps >= darkest_pale]
        canvas.texts(on_pale, theme.on_lit, TEXT)
        canvas.texts(on_dark, QColor("white"), TEXT)

    def _shade(self, jumps: int, theme: Theme) -> QColor:
        if jumps == UNREACHABLE:
            return theme.paper
        pale, middle, deep = SHADES
        share = 2 * (jumps - 1) / (self.most_jumps - 1)
        return mixed(pale, middle, share) if share < 1 else mixed(middle, deep, share - 1)

    def _paint_key(self, canvas: Canvas) -> None:
        theme, top = canvas.theme, canvas.area.top() + 22
        width = min(22, 0.6 * canvas.area.width() / self.most_jumps)
        left = canvas.area.right() - 14 - width * self.most_jumps
        canvas.label(say(Message("Fewest jumps")), left, top, theme.ink, bold=True, anchor=0)
        for jumps in range(1, self.most_jumps + 1):
            swatch = QRectF(left + width * (jumps - 1), top + 12, width, 14)
            canvas.box(swatch, self._shade(jumps, theme))
            canvas.label(str(jumps), swatch.center().x(), swatch.bottom() + 10, theme.muted)
        left += width * self.most_jumps / 2
        canvas.cross(left + 6, top + 58, 6, theme.error)
        canvas.label(say(Message("out of reach")), left + 18, top + 58, theme.muted, anchor=0)

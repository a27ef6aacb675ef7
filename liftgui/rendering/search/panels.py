"""The panels of a search's picture.

stage   the building or the river
sheet   the search itself: a tree, a grid or sums
status  what waits in the queue and, at the end, how the search came out
code    the program, with the running line lit
legend  what the marks mean
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from liftgui.puzzles.search.method import CPP
from liftgui.qt.translation import current_language, say
from liftgui.rendering.canvas import TEXT, Canvas, clamp
from liftgui.rendering.renderer import Frame, Renderer
from liftgui.rendering.search.code import code_size, fitting_font, paint_code
from liftgui.rendering.search.legend import LegendEntry, legend_height, paint_legend
from liftgui.rendering.theme import faded
from liftgui.rendering.world_layout import HitTestResult

WIDE = 860  # From this width up, the code stands beside a horizontal stage.
STATUS_HEIGHT, OUTCOMES_HEIGHT = 48, 72
LEAST_STATUS_WIDTH, LEAST_LEGEND_WIDTH, LEAST_SHEET_HEIGHT = 270, 96, 150
FOOT_SHARE = 0.46  # Code at the foot scrolls, rather than take more of the height than this.
LEAST_ABOVE_CODE = 210
LOW_STAGE_HEIGHT = 190  # A taller stage would cost the code too many lines, so its camera follows.


class PanelLayout(NamedTuple):
    """The rectangles of a search's picture. A panel for which there is no room is empty."""

    stage: QRectF
    sheet: QRectF
    status: QRectF
    code: QRectF
    legend: QRectF


class PanelRequirements(NamedTuple):
    """What the panels must hold."""

    code: Sequence[str]
    legend: Sequence[LegendEntry]
    status_height: float
    picture_height: float = 0  # Code at the foot gives up lines to leave this for the picture.


def cut_left(rect: QRectF, width: float) -> tuple[QRectF, QRectF]:
    width = round(width)  # A fraction of a pixel would show as a seam.
    return rect.adjusted(0, 0, width - rect.width(), 0), rect.adjusted(width, 0, 0, 0)


def cut_top(rect: QRectF, height: float) -> tuple[QRectF, QRectF]:
    height = round(height)
    return rect.adjusted(0, 0, 0, height - rect.height()), rect.adjusted(0, height, 0, 0)


def cut_bottom(rect: QRectF, height: float) -> tuple[QRectF, QRectF]:
    return cut_top(rect, rect.height() - height)


def river_height(area: QRectF) -> float:
    return clamp(0.28 * area.height(), 84, 132)


def beside_stage(area: QRectF, stage_size: QSizeF, needs: PanelRequirements) -> PanelLayout:
    """Lay the panels out to the right of a vertical stage, which is legible at this size."""
    stage_width = min(stage_size.width(), 0.65 * area.width())
    code = _foot_code(area, needs)
    if area.width() - stage_width >= code.width() + LEAST_LEGEND_WIDTH:
        stage, rest = cut_left(area, stage_width)
        sheet, *foot = _cut_foot(rest, code, needs)
    else:
        if stage_size.height() <= LOW_STAGE_HEIGHT:
            code = _foot_code(area, needs._replace(picture_height=stage_size.height() + 2))
        rest, *foot = _cut_foot(area, code, needs)
        stage, sheet = cut_left(rest, stage_width)
    return PanelLayout(stage, sheet, *foot)


def under_stage(area: QRectF, needs: PanelRequirements) -> PanelLayout:
    """Lay the panels out under a horizontal stage."""
    if area.width() < WIDE:
        rest, *foot = _cut_foot(area, _foot_code(area, needs), needs)
        return PanelLayout(*cut_top(rest, min(river_height(area), rest.height())), *foot)
    room = QSizeF(area.width() / 3, area.height() / 2)
    code = code_size(needs.code, fitting_font(needs.code, room))
    main, side = cut_left(area, area.width() - max(code.width(), LEAST_STATUS_WIDTH))
    code_panel, rest = cut_top(side, min(1.25 * code.height(), 0.56 * area.height()))
    status, legend = cut_bottom(rest, legend_height(needs.legend, rest.width()))
    return PanelLayout(*cut_top(main, river_height(area)), status, code_panel, legend)


def _foot_code(area: QRectF, needs: PanelRequirements) -> QSizeF:
    """The size of the code when it stands at the foot of the picture."""
    room = QSizeF(area.width() / 3, 0.4 * area.height())
    code = code_size(needs.code, fitting_font(needs.code, room, largest=TEXT + 1))
    spare, above = area.width() - code.width(), needs.picture_height
    if spare < LEAST_STATUS_WIDTH:
        above += needs.status_height
    if spare < LEAST_LEGEND_WIDTH:
        above += legend_height(needs.legend, area.width())
    left = area.height() - max(above, LEAST_ABOVE_CODE)
    height = clamp(left, area.height() / 5, FOOT_SHARE * area.height())
    return code.boundedTo(QSizeF(area.width(), height))


def _cut_foot(
    area: QRectF, size: QSizeF, needs: PanelRequirements
) -> tuple[QRectF, QRectF, QRectF, QRectF]:
    """Return what is left above the foot, and the foot's status, code and legend."""
    rest, foot = cut_bottom(area, size.height())
    code, spare = cut_left(foot, size.width())
    status, legend = cut_bottom(spare, legend_height(needs.legend, spare.width()))
    if status.width() >= LEAST_STATUS_WIDTH and status.height() >= OUTCOMES_HEIGHT:
        return rest, status, code, legend
    rest, status = cut_bottom(rest, needs.status_height)
    if spare.width() >= LEAST_LEGEND_WIDTH:
        return rest, status, code, spare
    shorter, legend = cut_bottom(rest, legend_height(needs.legend, rest.width()))
    if shorter.height() >= LEAST_SHEET_HEIGHT:
        return shorter, status, foot, legend
    return rest, status, foot, QRectF()


class PanelRenderer(Renderer):
    """A picture whose stage shares its area with a sheet, a status, the code and a legend."""

    is_all_stage = False
    code_language = CPP
    _laid_out: tuple[tuple[QRectF, str, str], PanelLayout] | None = None

    @abstractmethod
    def lay_out(self, area: QRectF) -> PanelLayout: ...

    @abstractmethod
    def draw_panels(self, canvas: Canvas, frame: Frame, panels: PanelLayout) -> None:
        """Draw the sheet and the status."""

    def legend(self, over: bool) -> Sequence[LegendEntry]:
        """The marks to explain. More of them may appear once the story is over."""
        return ()

    def code(self) -> dict[int, str]:
        return {number: say(line) for number, line in self.story.code(self.code_language).items()}

    def code_lines(self) -> list[str]:
        return list(self.code().values())

    def panels(self, area: QRectF) -> PanelLayout:
        """The layout for this area. A frame asks for it many times, so the latest is kept."""
        key, latest = (area, current_language(), self.code_language), self._laid_out
        if latest is None or latest[0] != key:
            latest = self._laid_out = key, self.lay_out(area)
        return latest[1]

    def stage_area(self, area: QRectF) -> QRectF:
        return self.panels(area).stage

    def draw_beside(self, canvas: Canvas, frame: Frame) -> None:
        panels, moment = self.panels(frame.area), frame.moment
        edged = [panel for panel in (panels.status, panels.code, panels.legend) if panel.isValid()]
        for panel in (panels.sheet, *edged):
            canvas.painter.fillRect(panel.adjusted(-0.5, -0.5, 0.5, 0.5), canvas.theme.paper)
        self.draw_panels(canvas, frame, panels)
        lit = () if moment.gliding else self.story.step(moment.end).lines
        wrong = self.story.wrong_lines
        followed = wrong if wrong and moment.end in (0, self.story.steps) else lit
        paint_code(canvas, panels.code, self.code(), lit, wrong, followed)
        if panels.legend.isValid():
            paint_legend(canvas, panels.legend, self.legend(self.at_last_step(moment)))
        for panel in edged:
            edge = faded(canvas.theme.muted, 0.25)
            canvas.box(QRectF(panel.left(), panel.top(), panel.width(), 1), edge)
            canvas.box(QRectF(panel.left(), panel.top(), 1, panel.height()), edge)

    def spot(self, frame: Frame, point: QPointF) -> HitTestResult:
        if self.stage_area(frame.area).contains(point):
            return super().spot(frame, point)
        return HitTestResult(self.place_beside(frame, point), beside_stage=True)

    def place_beside(self, frame: Frame, point: QPointF) -> int | None:
        """The place that is shown at a point outside the stage, if any."""
        return None

"""A story on a stage: where the camera goes, and what is drawn at any moment."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from liftgui.core.message import Message
from liftgui.puzzles.solution import Solution
from liftgui.puzzles.timeline import Timeline, sampled
from liftgui.rendering.camera import Axis, Camera
from liftgui.rendering.canvas import TEXT, Canvas, Label, around, clamp
from liftgui.rendering.playback import PlaybackPosition, PlaybackSchedule, ease
from liftgui.rendering.theme import Theme, faded
from liftgui.rendering.world_layout import HitTestResult, WorldLayout

POINTED_OPACITY = 0.55  # The ring under the pointer is fainter than that of a chosen place.
WHOLE_WORLD_SHARE = 0.6  # A camera that needs more of the world than this shows all of it.
MINIMAP_THICKNESS, MINIMAP_INSET = 14, 8


class Minimap:
    """The whole world as a thin strip, which shows where the camera and the traveller are."""

    def __init__(self, stage: WorldLayout, whole: Camera) -> None:
        self.stage = stage
        area = stage.area.adjusted(MINIMAP_INSET, MINIMAP_INSET, -MINIMAP_INSET, -MINIMAP_INSET)
        if stage.vertical:
            self.across = area.right() - MINIMAP_THICKNESS / 2
            ends = area.bottom() - 9, area.top() + 9
        else:
            self.across = area.bottom() - MINIMAP_THICKNESS / 2
            ends = area.left() + 9, area.right() - 9
        self.axis = Axis(whole, *ends, stage.vertical)
        self.rect = self._stretch(whole, padding=9)

    def paint(self, canvas: Canvas, visited: Iterable[int], here: float) -> None:
        theme, solution = canvas.theme, self.stage.solution
        canvas.reserve(self.rect)
        canvas.box(
            self.rect, faded(theme.paper, 0.8), MINIMAP_THICKNESS / 2, faded(theme.muted, 0.5)
        )
        for place in visited:
            canvas.oval(self._dot(place, 4), faded(theme.muted, 0.6))
        sight = self._stretch(self.stage.axis.camera, padding=6)
        canvas.box(sight, faded(theme.onward, 0.18), 4, theme.onward, 1.5)
        canvas.oval(self._dot(solution.start, 9), theme.start)
        goal = self._dot(solution.goal, 0).center()
        x, y = goal.x(), goal.y()
        canvas.shape([(x - 6, y), (x, y - 6), (x + 6, y), (x, y + 6)], theme.goal)
        canvas.oval(self._dot(here, 7), theme.lit, theme.on_lit)

    def _dot(self, place: float, size: float) -> QRectF:
        centre = self.axis.point(self.axis.pixel(min(place, self.axis.camera.high)), self.across)
        return around(centre.x(), centre.y(), size, size)

    def _stretch(self, camera: Camera, padding: float) -> QRectF:
        low, high = sorted(map(self.axis.pixel, camera))
        return QRectF(
            self.axis.point(low - padding, self.across - MINIMAP_THICKNESS / 2),
            self.axis.point(high + padding, self.across + MINIMAP_THICKNESS / 2),
        )


class Frame(NamedTuple):
    """All that a picture needs to draw itself once: the area, the moment and the camera."""

    area: QRectF
    moment: PlaybackPosition
    camera: Camera
    ringed: frozenset[int] = frozenset()
    pointed: int | None = None  # the place under the pointer
    smallest_text: float = TEXT  # the size that is magnified to that of the view's own font
    editable: bool = False  # whether to show what the mouse can change

    @property
    def marked(self) -> set[int]:
        return {place for place in (*self.ringed, self.pointed) if place is not None}


class Renderer(ABC):
    """A story on a stage, which can be drawn at any moment and through any camera."""

    still = False  # A still picture has no timeline.
    is_all_stage = True  # whether the stage has the whole area to itself

    def __init__(self, story: Timeline, stage_type: type[WorldLayout]) -> None:
        self.story = story
        self.solution = story.solution
        self.stage_type = stage_type
        self.pace = PlaybackSchedule(story.steps, story.landmarks)
        # The camera at a knot covers the beats on both sides, so a beat is in sight throughout.
        beats = [self._cover_steps(sampled(*ends, 16)) for ends in pairwise(self.pace.knots)]
        beats = beats or [self._cover_steps([0])]
        self._final_camera = self._cover(story.final_focus())
        self._keyframes = [
            Camera(min(before.low, after.low), max(before.high, after.high))
            for before, after in pairwise([beats[0], *beats, beats[-1]])
        ]

    @abstractmethod
    def draw(self, canvas: Canvas, stage: WorldLayout, moment: PlaybackPosition) -> None:
        """Draw the stage and what is on it."""

    def draw_beside(self, canvas: Canvas, frame: Frame) -> None:  # noqa: B027
        """Draw in the part of the picture that the stage does not take."""

    def stage_area(self, area: QRectF) -> QRectF:
        return area

    def paint(self, painter: QPainter, frame: Frame, theme: Theme) -> list[Label]:
        canvas, stage, moment = Canvas(painter, frame.area, theme), self.stage(frame), frame.moment
        with canvas.within(stage.area):
            self.draw(canvas, stage, moment)
            if frame.editable:
                stage.paint_handles(canvas, with_hint=self.is_all_stage)
            for place in frame.marked:
                painter.setOpacity(1 if place in frame.ringed else POINTED_OPACITY)
                stage.paint_ring(canvas, place)
            painter.setOpacity(1)
            if minimap := self.minimap(frame):
                visited = [self.minimap_place(step) for step in sampled(0, moment.reached, 40)]
                minimap.paint(canvas, visited, here=visited[-1])
        self.draw_beside(canvas, frame)
        return canvas.write_labels()

    def at_last_step(self, moment: PlaybackPosition) -> bool:
        return moment.end == self.story.steps

    def solution_at(self, moment: PlaybackPosition) -> Solution:
        """The solved case that is on the stage. A story may go through several."""
        return self.solution

    def minimap_place(self, step: int) -> int:
        """The place that stands for a step on the minimap."""
        return self.story.focus(step)[-1]

    def caption(self, moment: PlaybackPosition) -> Message:
        if moment.gliding:
            return Message(
                "Skipping ahead, from step {first} to {last}…", first=moment.start, last=moment.end
            )
        return self.story.step(moment.end).caption

    def stage(self, frame: Frame) -> WorldLayout:
        return self.stage_type(self.solution, self.stage_area(frame.area), frame.camera)

    def axis(self, frame: Frame) -> Axis:
        """The axis along which a drag or the wheel moves the camera."""
        return self.stage(frame).axis

    def minimap(self, frame: Frame) -> Minimap | None:
        whole = self.whole(frame.area)
        if self.is_all_stage and frame.camera.span < 0.999 * whole.span:
            return Minimap(self.stage(frame), whole)
        return None

    def spot(self, frame: Frame, point: QPointF) -> HitTestResult:
        return self.stage(frame).spot(point)

    def whole(self, area: QRectF) -> Camera:
        """The camera that shows the whole world."""
        size, least = self.solution.case.size, self.closest_span(area)
        spare = max(0.0, least - size)
        below = 0 if self.stage_type.vertical else spare / 2
        return Camera(0.5 - below, size + 0.5 + spare - below)

    def magnification(self, size: QSizeF, usual: float, least: float) -> float:
        """How far to enlarge the picture: as usual, or less if the whole world is then legible."""
        stage = self.stage_type
        needed = self.solution.case.size * stage.comfortable_pitch + sum(stage.margins)
        reduced = clamp((size.height() if stage.vertical else size.width()) / needed, least, usual)
        helps = self.is_all_stage and self.fits(QRectF(QPointF(), size / reduced))
        return reduced if helps else usual

    def fits(self, area: QRectF) -> bool:
        """Whether the whole world is legible at once."""
        return self.whole(area).span <= self._span(area, self.stage_type.legible_pitch)

    def closest_span(self, area: QRectF) -> float:
        return self._span(area, self.stage_type.largest_pitch)

    def allowed(self, camera: Camera, area: QRectF) -> Camera:
        """The nearest camera that stays in the world and is not too close."""
        return camera.within(self.whole(area), self.closest_span(area))

    def following(self, moment: PlaybackPosition, area: QRectF) -> Camera:
        """The camera that keeps the action in sight."""
        whole = self.whole(area)
        if self.fits(area):
            return whole
        usual = self._span(area, self.stage_type.usual_pitch)

        def framed(camera: Camera) -> Camera:
            return (
                whole
                if camera.span > WHOLE_WORLD_SHARE * whole.span
                else camera.within(whole, usual)
            )

        if moment.beat is None:
            if self.at_last_step(moment):
                return framed(self._final_camera)
            return framed(self._cover_steps([moment.end]))
        beat = int(clamp(moment.beat, 0, len(self._keyframes) - 2))
        before, after = map(framed, self._keyframes[beat : beat + 2])
        return before.towards(after, ease(moment.beat - beat))

    def _cover_steps(self, steps: Iterable[int]) -> Camera:
        return self._cover([place for step in steps for place in self.story.focus(step)])

    def _cover(self, places: Sequence[int]) -> Camera:
        """The smallest camera that shows all of these places."""
        low, high = min(places), max(places)
        size = self.solution.case.size
        return Camera(min(low, size) - 0.5, min(high, size) + 0.5)

    def _span(self, area: QRectF, pitch: float) -> float:
        """How many places are in sight at this many pixels per place."""
        first, last = self.stage_type.ends(self.stage_area(area), self.solution.case.size)
        return max(abs(last - first), 1) / pitch

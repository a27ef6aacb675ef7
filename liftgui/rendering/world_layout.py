"""Stages: a puzzle's world laid out for one frame, and the arcs of the moves on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from math import atan2, ceil, degrees, sqrt
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from liftgui.core.message import Message
from liftgui.puzzles.case import Case
from liftgui.puzzles.solution import Solution
from liftgui.rendering.camera import Axis, Camera
from liftgui.rendering.canvas import TEXT, Canvas, clamp
from liftgui.rendering.playback import PlaybackPosition, between

THINNEST_BAND = 2  # pixels
MOST_HEADROOM = 44  # A low building leaves up to this many more pixels for sky and street.
CANVAS_MARGIN = 120  # The canvas may reach this many pixels past the camera's ends.


class Arc(NamedTuple):
    """The curve of a move: a parabola beside the axis, of which only the part in sight is drawn."""

    axis: Axis
    start: float  # pixels along the axis
    end: float
    base: float  # pixels across it
    bulge: float

    def point(self, fraction: float) -> QPointF:
        return self._control_point(fraction, fraction)

    def angle(self, fraction: float) -> float:
        heading = self._control_point(fraction, 1) - self._control_point(fraction, 0)
        return degrees(atan2(heading.y(), heading.x()))

    def in_sight(self) -> tuple[float, float]:
        """The fractions at which the arc enters and leaves the canvas."""
        low, high = sorted((self.axis.first, self.axis.last))
        length = (self.end - self.start) or 1e-9
        enters, leaves = sorted(
            clamp((edge - self.start) / length, 0, 1)
            for edge in (low - CANVAS_MARGIN, high + CANVAS_MARGIN)
        )
        return enters, leaves

    def paint(
        self, canvas: Canvas, colour: QColor, width: float, drawn: float = 1, dashed: bool = False
    ) -> None:
        enters, leaves = self.in_sight()
        leaves = min(leaves, drawn)
        if enters >= leaves:
            return
        path = QPainterPath(self.point(enters))
        tip = self.point(leaves)
        path.quadTo(self._control_point(enters, leaves), tip)
        canvas.line(path, colour, width, dashed)
        if leaves == drawn and width > 1:
            canvas.arrowhead(tip, self.angle(leaves), colour, 0.55 + width / 6)

    def _control_point(self, s: float, t: float) -> QPointF:
        """The Bézier control point of the part from s to t. If s = t, it lies on the arc."""
        along = between(self.start, self.end, (s + t) / 2)
        return self.axis.point(along, self.base + 2 * self.bulge * (s + t - 2 * s * t))


class Highlight(NamedTuple):
    """How a place that has been reached is marked."""

    note: str = ""
    waiting: bool = False  # The search has found the place, but has not yet moved on from it.


# A highlighter gives the one highlight that stands for all the places from low to high.
type Highlighter = Callable[[int, int], Highlight | None]


class HitTestResult(NamedTuple):
    """What lies under the pointer."""

    place: int | None = None
    field: int | None = None  # the index of the header's number that a drag from here changes
    on_body: bool = False  # whether this is the place's number in the body, which can be edited
    case: Case | None = None  # the case that a click loads
    tip: Message | None = None
    beside_stage: bool = False  # whether this is beside the stage, where there is no camera to move


class WorldLayout(ABC):
    """A puzzle's world, laid out for one frame. Its pitch is the pixels from place to place."""

    vertical: ClassVar[bool]
    margins: ClassVar[tuple[float, float]]  # pixels kept beyond the camera's low and high ends
    legible_pitch: ClassVar[float]  # A world that fits at this pitch is always shown whole.
    comfortable_pitch: ClassVar[float]  # A picture is magnified less, to fit at this pitch.
    usual_pitch: ClassVar[float]  # The camera follows a story at this pitch, if it can.
    largest_pitch: ClassVar[float]  # The user can zoom in no further.

    def __init__(self, solution: Solution, area: QRectF, camera: Camera) -> None:
        self.solution = solution
        self.area = area
        self.size = solution.case.size
        self.text_size = TEXT
        self.axis = Axis(camera, *self.ends(area, self.size), self.vertical)

    @classmethod
    def ends(cls, area: QRectF, size: int) -> tuple[float, float]:
        """The pixels at which the camera's low and high ends lie."""
        low, high = cls.margins
        if cls.vertical:
            spare = clamp(area.height() - low - high - size * cls.usual_pitch, 0, MOST_HEADROOM)
            return area.bottom() - low - 0.3 * spare, area.top() + high + 0.7 * spare
        return area.left() + low, area.right() - high

    @classmethod
    def width_range(cls, size: int) -> tuple[float, float]:
        """The least width and the preferred width of a vertical stage."""
        return 0, 0

    def ticks(self, stride: int) -> range:
        return self.axis.ticks(stride, self.size, max(self.margins))

    def _bands(self) -> Iterator[tuple[int, int]]:
        """Yield the first and last place of each run in sight that is thick enough to be seen."""
        # A band's length is a power of two, so that bands keep their ends as the camera zooms.
        run = 1 << (ceil(THINNEST_BAND / self.axis.pitch) - 1).bit_length()
        low, high = self.axis.sight(max(self.margins))
        start = max(0, int(low) - 1) // run * run + 1
        for first in range(start, min(self.size, ceil(high)) + 1, run):
            yield first, min(first + run - 1, self.size)

    def lit_stretches(self, highlighter: Highlighter) -> Iterator[tuple[int, int, bool]]:
        """Merge thin places into highlighted stretches, and yield (first, last, waiting)."""

        def waiting(band: tuple[int, int]) -> bool | None:
            highlight = highlighter(*band)
            return highlight.waiting if highlight else None

        for state, alike in groupby(self._bands(), waiting):
            if state is not None:
                bands = list(alike)
                yield bands[0][0], bands[-1][1], state

    def pixel(self, place: float) -> float:
        return self.axis.pixel(place)

    def arc(self, origin: float, target: float) -> Arc:
        start, end = self.pixel(origin), self.pixel(target)
        base, room = self.arc_side(onward=target > origin)
        length = abs(end - start)
        share = min(1.1 * sqrt(length / abs(self.axis.last - self.axis.first)), 1)
        largest_bulge = 16 + 0.9 * length
        return Arc(self.axis, start, end, base, clamp(room * share, -largest_bulge, largest_bulge))

    def nearest(self, point: QPointF) -> int:
        return int(clamp(round(self.axis.place(point)), 1, self.size))

    def paint_turns(self, canvas: Canvas, turns: Sequence[int]) -> None:  # noqa: B027
        """Point out the backward moves whose arcs are too small to see."""

    def paint_note_heading(self, canvas: Canvas) -> None:  # noqa: B027
        """Name the column of the highlights' notes, which are distances, if there is one."""

    @abstractmethod
    def arc_side(self, onward: bool) -> tuple[float, float]:
        """The base of this direction's arcs across the axis, and how far they may bulge."""

    @abstractmethod
    def arc_text(self, number: int, stride: int) -> str: ...

    @abstractmethod
    def paint(
        self, canvas: Canvas, highlighter: Highlighter, named: set[int], choices: Sequence[int] = ()
    ) -> None:
        """Draw the scenery and its places.

        The named places stand out at any zoom. The choices, from which a learner may be asked to
        pick, are numbered like any other place.
        """

    @abstractmethod
    def paint_handles(self, canvas: Canvas, with_hint: bool) -> None:
        """Show what can be dragged or edited and, with a hint, say how."""

    @abstractmethod
    def paint_ends(self, canvas: Canvas, *, won: bool = False, unreached: bool = False) -> None:
        """Draw the marks of the start and the goal."""

    @abstractmethod
    def paint_traveller(
        self, canvas: Canvas, origin: int, target: int, moment: PlaybackPosition, direction: int = 0
    ) -> None:
        """Draw the traveller between two places. `direction` is 0 unless it makes a move."""

    @abstractmethod
    def paint_ring(self, canvas: Canvas, place: int) -> None:
        """Draw a ring around a place."""

    @abstractmethod
    def spot(self, point: QPointF) -> HitTestResult: ...

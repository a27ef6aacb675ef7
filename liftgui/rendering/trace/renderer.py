"""A program's run: the stage, its lanes beside the places, and a tray with its other variables."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from math import ceil, floor, inf

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from liftgui.core.message import Message
from liftgui.debugger.values import CompoundKind, CompoundValue, as_text, is_collection
from liftgui.puzzles.solution import Solution
from liftgui.qt.translation import say
from liftgui.rendering.camera import Axis, Camera
from liftgui.rendering.canvas import HAIRLINE, TEXT, Canvas, Label, around, clamp, text_width
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.renderer import Frame, Renderer
from liftgui.rendering.theme import Theme, faded
from liftgui.rendering.trace.array_columns import ArrayColumn
from liftgui.rendering.trace.chips import ROW, AccessKind, Chip, paint_chips, paint_value
from liftgui.rendering.trace.timeline import TraceTimeline
from liftgui.rendering.world_layout import Highlight, HitTestResult, WorldLayout

INDEX = ArrayColumn("i")  # This lane numbers the cells of the others.
LEAST_RIVER = 130  # pixels
LARGEST_PITCH = 64
LEAST_LANE, WIDEST_COLUMN, WIDEST_LANE = 46, 50, 100  # A table's columns are kept narrow.
MOST_PILES = 3
LONGEST_WHOLE = 16  # cells
MARGIN = 8
ORDERS = {
    CompoundKind.QUEUE: Message("front first"),
    CompoundKind.HEAP: Message("top first, then unsorted"),
    CompoundKind.STACK: Message("top last"),
}


class TraceRenderer(Renderer):
    """A picture of a program's variables, after each line that it runs."""

    story: TraceTimeline
    is_all_stage = False

    def __init__(self, story: TraceTimeline, stage_type: type[WorldLayout]) -> None:
        super().__init__(story, stage_type)
        is_crowded = story.lanes and stage_type.vertical  # A cell is taller than a floor's label.
        self._least_pitch = stage_type.comfortable_pitch if is_crowded else stage_type.legible_pitch
        self._thickness = {lane: self._measure(lane) for lane in (INDEX, *story.lanes)}

    def paint(self, painter: QPainter, frame: Frame, theme: Theme) -> list[Label]:
        frame = frame._replace(moment=frame.moment.without_glide(), editable=False)
        return super().paint(painter, frame, theme)

    def caption(self, moment: PlaybackPosition) -> Message:
        moment, count = moment.without_glide(), len(self.story.solutions)
        if count == 1 or self.at_last_step(moment):
            return super().caption(moment)
        number = self.story.case_at(moment.end) + 1
        case = Message("Case {number} of {count}.", number=number, count=count)
        return case.then(super().caption(moment))

    def solution_at(self, moment: PlaybackPosition) -> Solution:
        return self.story.solution_at(moment.without_glide().end)

    def stage(self, frame: Frame) -> WorldLayout:
        solution = self.story.solution_at(frame.moment.end)
        return self.stage_type(solution, self.stage_area(frame.area), frame.camera)

    def spot(self, frame: Frame, point: QPointF) -> HitTestResult:
        return HitTestResult()

    def whole(self, area: QRectF) -> Camera:
        """The cells just past both ends are in sight too, since many slips touch them."""
        beyond = 1 if self.story.lanes else 0
        span = max(self.story.size + 2 * beyond, self.closest_span(area))
        low = 0.5 - beyond if self.stage_type.vertical else (self.story.size + 1 - span) / 2
        return Camera(low, low + span)

    def closest_span(self, area: QRectF) -> float:
        return self._span(area, LARGEST_PITCH)

    def fits(self, area: QRectF) -> bool:
        return self.whole(area).span <= self._span(area, self._least_pitch)

    def stage_area(self, area: QRectF) -> QRectF:
        tray, lanes = self._tray(area), self._lanes_room(area)
        if self.stage_type.vertical:
            return area.adjusted(0, 0, -lanes, -tray.height())
        return area.adjusted(0, 0, 0, -lanes - tray.height())

    def draw(self, canvas: Canvas, stage: WorldLayout, moment: PlaybackPosition) -> None:
        story, number = self.story, moment.end
        reached = story.reached[story.case_at(number)]
        lit = [place for place, step in reached.items() if step <= number]

        def highlighter(low: int, high: int) -> Highlight | None:
            return Highlight() if any(low <= place <= high for place in lit) else None

        origin, target = story.standing[moment.start], story.standing[number]
        stage.paint(canvas, highlighter, {target})
        stage.paint_ends(canvas)
        stage.paint_traveller(canvas, origin, target, moment)

    def draw_beside(self, canvas: Canvas, frame: Frame) -> None:
        stage, tray = self.stage(frame), self._tray(frame.area)
        corner = stage.area.topRight() if stage.vertical else stage.area.bottomLeft()
        sheet = QRectF(corner, tray.topRight())
        for part in (sheet, tray):
            canvas.box(part, canvas.theme.paper)
        if self.story.lanes:
            with canvas.within(sheet):
                self._paint_lanes(canvas, stage.axis, frame.moment.end)
        self._paint_tray(canvas, tray, frame.moment.end)

    # The lanes

    def _measure(self, lane: ArrayColumn) -> float:
        """The width of a lane beside the floors, or the height of one under the rocks."""
        if not self.stage_type.vertical:
            return ROW
        if lane is INDEX:
            return text_width(str(self.story.size + 1), mono=True) + 2 * MARGIN
        runs = self.story.runs[:: len(self.story.runs) // 20 + 1] + self.story.runs[-1:]
        places = range(1, min(self.story.size, 20) + 1)
        texts = {lane.text(run.variables, at) or "" for run in runs for at in places}
        texts = {_abridged(text, WIDEST_COLUMN) if lane.is_of_a_table else text for text in texts}
        widest = max(text_width(text, mono=True) for text in (*texts, lane.name, lane.suffix))
        return clamp(widest + MARGIN + 3, LEAST_LANE, WIDEST_LANE)

    def _lanes_room(self, area: QRectF) -> float:
        wanted = sum(self._thickness.values()) + MARGIN if self.story.lanes else 0
        if self.stage_type.vertical:
            spare = area.width() - self.stage_type.width_range(self.story.size)[0]
        else:
            spare = area.height() - self._tray(area).height() - LEAST_RIVER
        return min(wanted, max(spare, sum(list(self._thickness.values())[:2])))

    def _lanes_in_sight(self, room: float, touched: set[ArrayColumn]) -> Sequence[ArrayColumn]:
        """Leave out lanes from the end until the rest fit, but the touched ones last of all."""
        lanes = list(self._thickness)
        idle = [lane for lane in self.story.lanes if lane not in touched]
        for lane in reversed([*filter(touched.__contains__, lanes), *idle]):
            if sum(map(self._thickness.__getitem__, lanes)) > room + 1 and len(lanes) > 2:
                lanes.remove(lane)
        return lanes

    def _paint_lanes(self, canvas: Canvas, axis: Axis, number: int) -> None:
        story, sheet = self.story, canvas.area
        variables, size = story.runs[number].variables, story.solution_at(number).case.size
        written = story.written[story.case_at(number)]
        touches = dict.fromkeys(story.cells_used(number), AccessKind.USED)
        touches |= dict.fromkeys(story.cells_set(number), AccessKind.SET)
        across, end = axis.split(sheet.topLeft())[1], axis.split(sheet.bottomRight())[1]
        lanes = self._lanes_in_sight(end - across, {lane for lane, _ in touches})
        is_legible = axis.pitch >= self._least_pitch - 1
        places: Sequence[int] = story.focus(number)  # From afar, only these can be told apart.
        if is_legible:
            low, high = axis.sight(max(self.stage_type.margins))
            places = range(max(floor(low), 0), min(ceil(high), size + 1) + 1)
        length = clamp(axis.pitch, 14, 44) if axis.vertical else max(axis.pitch, 19)
        for lane in lanes:
            thickness = self._thickness[lane]
            for place in places:
                text = str(place) if lane is INDEX else lane.text(variables, place)
                if text is None:
                    continue
                is_written = text and written.get((lane, place), inf) <= number
                touch: AccessKind | None = AccessKind.WRITTEN if is_written else AccessKind.NONE
                if lane is INDEX or (touch == AccessKind.NONE and not 1 <= place <= size):
                    touch = None
                centre = axis.point(axis.pixel(place), across + thickness / 2)
                sides = axis.point(length - 2, thickness - 3)
                box = around(centre.x(), centre.y(), sides.x(), sides.y())
                text = _abridged(text, box.width())
                paint_value(canvas, box, text, touches.get((lane, place), touch))
            self._paint_heading(canvas, lane, across, axis.pixel(size + 1) - length / 2)
            across += thickness

    def _paint_heading(self, canvas: Canvas, lane: ArrayColumn, across: float, top: float) -> None:
        """Name a lane at its start or, beside the floors, above `top` if that is in sight."""
        sheet, name = canvas.area, lane.variable if lane is INDEX else lane.name
        if self.stage_type.vertical:
            box = QRectF(across, sheet.top(), self._thickness[lane], 32 if lane.suffix else 20)
            box.moveBottom(max(top, box.bottom()))
            text = f"{name}\n{lane.suffix}".strip()
        else:
            text = name + lane.suffix
            width = max(text_width(text, bold=True) + MARGIN, self.stage_type.margins[0] - MARGIN)
            box = QRectF(sheet.left(), across, width, ROW)
        canvas.box(box, canvas.theme.paper)
        canvas.text(
            text, box, canvas.theme.muted if lane is INDEX else canvas.theme.ink, TEXT, True
        )

    # The tray

    def _tray(self, area: QRectF) -> QRectF:
        is_roomy = area.height() > 14 * ROW
        rows = min(len(self.story.piles), MOST_PILES if is_roomy else 1) + (2 if is_roomy else 1)
        return area.adjusted(0, area.height() - rows * ROW - MARGIN, 0, 0)

    def _paint_tray(self, canvas: Canvas, tray: QRectF, number: int) -> None:
        run = self.story.runs[number]
        touches = {cell.variable: AccessKind.USED for cell in run.used}
        touches |= {cell.variable: AccessKind.SET for cell in run.changed}
        edge = [(tray.left(), tray.top()), (tray.right(), tray.top())]
        canvas.line(edge, faded(canvas.theme.muted, 0.4), HAIRLINE)
        room = tray.adjusted(MARGIN, MARGIN / 2, -MARGIN, -MARGIN / 2)
        piles = [name for name in self.story.piles if is_collection(run.variables.get(name))]
        most = min(MOST_PILES, round(room.height() / ROW) - 1)
        for name in sorted(sorted(piles, key=lambda name: name not in touches)[:most]):
            row = QRectF(room.left(), room.top(), room.width(), ROW)
            paint_chips(canvas, row, self._pile(name, number))
            room.setTop(row.bottom())
        scalars = [
            Chip(f"{name} = {as_text(value)}", touches.get(name, AccessKind.NONE))
            for name, value in run.variables.items()
            if value is not None and not is_collection(value)
        ]
        paint_chips(canvas, room, scalars)

    def _pile(self, name: str, number: int) -> list[Chip]:
        """The pile's name and its items, of which the new ones are lit."""
        run, old = self.story.runs[number], self.story.runs[number - 1].variables.get(name)
        pile = run.variables[name]
        assert isinstance(pile, CompoundValue)
        touches = {c.keys[0]: AccessKind.USED for c in run.used if c.variable == name and c.keys}
        touches |= {c.keys[0]: AccessKind.SET for c in run.changed if c.variable == name and c.keys}
        kept = Counter(map(as_text, old.cells.values() if isinstance(old, CompoundValue) else ()))
        is_changed = not pile.has_named_cells and any(c.variable == name for c in run.changed)
        chips = []
        for key, item in pile.cells.items():
            text = as_text(item)
            kept[text] -= 1
            touch = (
                AccessKind.SET
                if is_changed and kept[text] < 0
                else touches.get(key, AccessKind.NONE)
            )
            index = f"[{key!r}] " if pile.has_named_cells else ""
            chips.append(Chip(index + text, touch))
        items = list(pile.cells.values())
        if (
            pile.kind == CompoundKind.ARRAY and len(items) > LONGEST_WHOLE
        ):  # Its spare cells are left out.
            while (
                chips and chips[-1].touch == AccessKind.NONE and items[len(chips) - 1] == items[-1]
            ):
                chips.pop()
        if pile.is_cut or len(chips) < len(items):
            chips.append(Chip("…"))
        order = f" ({say(ORDERS[pile.kind])})" if pile.kind in ORDERS else ""
        return [Chip(f"{name}{order}:"), *(chips or [Chip(say(Message("empty")))])]


def _abridged(text: str, width: float) -> str:
    """Shorten a truth value to its initial, and a large number to its power of ten."""
    if text.lower() in ("true", "false") and text_width("false", mono=True) + 4 > width:
        return text[0].upper()
    if text_width(text, mono=True) > width and text.lstrip("-").isdecimal() and len(text) > 4:
        return f"{Decimal(text):.0e}".replace("e+", "e")
    return text

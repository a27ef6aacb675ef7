"""A search, event by event: on the stage, as a tree, in its queue and in its code."""

from bisect import bisect_left
from functools import lru_cache, partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF

from liftgui.core.message import Message, with_commas
from liftgui.puzzles.search.log import EventKind, SearchEvent, SearchTree
from liftgui.puzzles.search.timeline import SearchTimeline
from liftgui.qt.translation import say
from liftgui.rendering.camera import Axis, Camera
from liftgui.rendering.canvas import (
    ESSENTIAL,
    OPTIONAL,
    TEXT,
    USEFUL,
    Canvas,
    clamp,
    elided,
    text_width,
)
from liftgui.rendering.moves import paint_move, paint_route
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.renderer import Frame
from liftgui.rendering.search.legend import LegendEntry
from liftgui.rendering.search.panels import (
    OUTCOMES_HEIGHT,
    STATUS_HEIGHT,
    PanelLayout,
    PanelRenderer,
    PanelRequirements,
    beside_stage,
    under_stage,
)
from liftgui.rendering.search.status import (
    QueueChip,
    lay_out_chips,
    paint_outcomes,
    paint_waiting,
    paint_work,
)
from liftgui.rendering.search.tree import TreePainter, tree_legend, tree_room
from liftgui.rendering.search.tree_layout import lay_out
from liftgui.rendering.theme import faded
from liftgui.rendering.world_layout import Highlight, WorldLayout

SMALL_CASE = 16  # With up to this many places, the stage has its full width if that can be spared.
ROOMY_SHEET, LEAST_TREE_HEIGHT = 660, 50
OVERSHOOT = 26  # A move that leaves the world is drawn this many pixels past its end.
NARROWEST_BAR = 3
LEAST_DEPTHS, LEAST_NODES = 10, 4  # The bar chart's scales run at least this far.


class SearchRenderer(PanelRenderer):
    """A picture of a search story."""

    story: SearchTimeline

    def __init__(self, story: SearchTimeline, stage_type: type[WorldLayout]) -> None:
        super().__init__(story, stage_type)
        self.tree = story.tree
        self._layout = lru_cache(maxsize=4)(partial(lay_out, story.tree))
        # A tree builds its indexes when first asked. Asking now keeps the first frame quick.
        self.tree.node_at(1, self.solution.case.size, 1)
        self.tree.layer(0)

    def lay_out(self, area: QRectF) -> PanelLayout:
        compared = len(self.story.outcomes) > 1
        status_height = OUTCOMES_HEIGHT if compared else STATUS_HEIGHT
        needs = PanelRequirements(self.code_lines(), self.legend(over=True), status_height)
        if not self.stage_type.vertical:
            return under_stage(area, needs)
        least, full = self.stage_type.width_range(self.solution.case.size)
        spare = area.width() >= full + ROOMY_SHEET and self.solution.case.size <= SMALL_CASE
        arc_room = clamp((area.width() - least) / 12, 0, 44)
        margins = sum(self.stage_type.margins)
        height = self.solution.case.size * self.stage_type.legible_pitch + margins
        return beside_stage(area, QSizeF(full if spare else least + arc_room, height), needs)

    def legend(self, over: bool) -> list[LegendEntry]:
        return tree_legend(self.solution)

    def draw(self, canvas: Canvas, stage: WorldLayout, moment: PlaybackPosition) -> None:
        story, tree = self.story, self.tree
        moment = moment.without_glide()
        event, settled = story.event(moment.end), story.event(moment.reached)

        def highlighter(low: int, high: int) -> Highlight | None:
            node = tree.node_at(low, high, settled.found)
            if node is None:
                return None
            return Highlight(str(tree.depths[node]), waiting=tree.take_order[node] >= settled.taken)

        origin, target = self._traveller(story.event(moment.start)), self._traveller(event)
        stride = self.solution.stride(target, tree.depths[event.node])
        choices = (target - stride, target + stride) if event.act is EventKind.TAKE else ()
        stage.paint(canvas, highlighter, {target, event.target}, choices)
        stage.paint_note_heading(canvas)
        if lit := story.known_route_depths(moment.end):
            paint_route(canvas, stage, story.outcomes[0].place, lit[1:])
        if event.act is EventKind.WALK_BACK:
            number = stage.arc_text(lit[1], abs(origin - target))
            paint_move(canvas, stage, target, tree.places[event.node], number)
        if event.direction and target <= stage.size:
            self._paint_try(canvas, stage, event, moment.travel)
        won = target == self.solution.goal and moment.travel == 1
        stage.paint_ends(canvas, won=won, unreached=event.act is EventKind.END and not lit)
        stage.paint_traveller(canvas, origin, target, moment, event.direction)

    def _traveller(self, event: SearchEvent) -> int:
        return event.target if event.act is EventKind.WALK_BACK else self.tree.places[event.node]

    def _paint_try(
        self, canvas: Canvas, stage: WorldLayout, move: SearchEvent, drawn: float
    ) -> None:
        theme, kept = canvas.theme, move.act is EventKind.KEEP
        beyond = OVERSHOOT / stage.axis.pitch
        target = clamp(move.target, 0.5 - beyond, stage.size + 0.5 + beyond)
        arc = stage.arc(self.tree.places[move.node], target)
        colour = theme.move_colour(move.direction) if kept else theme.muted
        arc.paint(canvas, colour, 3 if kept else 2, drawn, dashed=not kept)
        if drawn > 0.5:
            apex, mark = arc.point(0.5), "✓" if kept else "✕"
            canvas.label(mark, apex.x(), apex.y(), theme.paper, fill=colour, priority=ESSENTIAL)

    def draw_panels(self, canvas: Canvas, frame: Frame, panels: PanelLayout) -> None:
        story, settled = self.story, self.story.event(frame.moment.reached)
        if panels.sheet.height() >= LEAST_TREE_HEIGHT:
            with canvas.within(panels.sheet):
                if drawing := self._tree_drawing(frame):
                    drawing.paint(canvas, frame.marked)
                else:
                    _paint_layer_sizes(canvas, panels.sheet, story, settled)
        if self.at_last_step(frame.moment):
            paint_outcomes(canvas, panels.status, self.solution, story.outcomes)
        else:
            count, chips = settled.found - settled.taken, self._chips(frame)
            paint_waiting(canvas, panels.status, story.waiting_title, count, chips, frame.pointed)
            paint_work(canvas, panels.status, story.method.title, settled.taken)

    def _tree_drawing(self, frame: Frame) -> TreePainter | None:
        """The tree at this frame, or None once it has more nodes than its layout holds."""
        sheet, moment = self.panels(frame.area).sheet, frame.moment
        room = tree_room(sheet)
        # A growing tree scrolls in ordinary text. A finished one may shrink, to be seen whole.
        least_font = ceil(frame.smallest_text) if self.at_last_step(moment) else TEXT
        layout = self._layout(max(room.width(), 1), max(room.height(), 20), least_font)
        if self.story.event(moment.without_glide().end).found > len(layout.centres):
            return None
        return TreePainter(self.story, layout, sheet, moment)

    def _chips(self, frame: Frame) -> list[QueueChip]:
        if self.at_last_step(frame.moment):
            return []
        nodes = self.tree.waiting(self.story.event(frame.moment.reached))
        ends = Message("front"), Message("back")
        if self.tree.stack:
            ends = Message("top"), Message("bottom")
        status = self.panels(frame.area).status
        return lay_out_chips(status, len(nodes), lambda index: self.tree.places[nodes[index]], ends)

    def place_beside(self, frame: Frame, point: QPointF) -> int | None:
        for chip in self._chips(frame):
            if chip.box.contains(point):
                return chip.place
        drawing = self._tree_drawing(frame)
        return drawing.place_at(point) if drawing else None


def _layer_size(tree: SearchTree, depth: int, event: SearchEvent) -> tuple[int, int]:
    """Count the nodes of this depth that have been taken, and those that have been found."""
    layer = tree.layer(depth)
    found = bisect_left(layer, event.found)
    if tree.stack:
        return sum(tree.take_order[node] < event.taken for node in layer[:found]), found
    return bisect_left(layer, event.taken), found


def _paint_layer_sizes(
    canvas: Canvas, sheet: QRectF, story: SearchTimeline, event: SearchEvent
) -> None:
    """Draw a tree that is too large to show as a bar chart of its layers' sizes."""
    theme, tree = canvas.theme, story.tree
    deepest = tree.deepest(event.found)
    stride = 1 << int(deepest * NARROWEST_BAR / sheet.width()).bit_length()
    sizes = {depth: _layer_size(tree, depth, event) for depth in range(0, deepest + 1, stride)}
    most = max(LEAST_NODES, *(found for _, found in sizes.values()))
    plot = sheet.adjusted(text_width(with_commas(most)) + 14, 28, -16, -20)
    across = Axis(Camera(0, max(deepest, LEAST_DEPTHS) + stride), plot.left(), plot.right(), False)
    up = Axis(Camera(0, most), plot.bottom(), plot.top(), True)

    for count in up.ticks(up.round_stride(28), most, 0):
        canvas.box(QRectF(plot.left(), up.pixel(count), plot.width(), 0.7), faded(theme.muted, 0.2))
        x, y = plot.left() - 5, up.pixel(count)
        canvas.label(with_commas(count), x, y, theme.muted, anchor=1)
    width = stride * across.pitch
    width += -1 if width > 5 else 0.5  # Wide bars stand apart, and thin ones overlap.
    for depth, (taken, found) in sizes.items():
        for low, high, colour in ((0, taken, theme.lit), (taken, found, theme.back)):
            if high > low:
                bar = QRectF(across.pixel(depth), up.pixel(high), width, (high - low) * up.pitch)
                canvas.painter.fillRect(bar, colour)
    canvas.box(QRectF(plot.left(), plot.bottom(), plot.width(), 1), theme.muted)
    gap = text_width(with_commas(deepest)) + 16
    for depth in (0, *across.ticks(across.round_stride(gap), deepest, 0)):
        x = across.pixel(depth + 0.5)
        canvas.label(with_commas(depth), x, plot.bottom() + 10, theme.muted, priority=OPTIONAL)

    title = Message("{count} found, by {depth}", count=event.found, depth=story.depth_title)
    x, y = sheet.left() + 8, sheet.top() + 13
    canvas.label(
        elided(say(title), sheet.width() - 12, TEXT, True),
        x,
        y,
        theme.ink,
        bold=True,
        anchor=0,
        priority=USEFUL,
    )

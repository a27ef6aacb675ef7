"""A search tree at one moment: its nodes, the arrows from their parents, and the dropped moves."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from liftgui.core.message import Message
from liftgui.puzzles.search.log import EventKind, SearchEvent
from liftgui.puzzles.search.timeline import SearchTimeline
from liftgui.puzzles.solution import DIRECTIONS, Solution
from liftgui.qt.translation import say
from liftgui.rendering.canvas import (
    ESSENTIAL,
    OPTIONAL,
    TEXT,
    USEFUL,
    Canvas,
    around,
    clamp,
    text_width,
)
from liftgui.rendering.playback import PlaybackPosition, between
from liftgui.rendering.search.legend import LegendEntry
from liftgui.rendering.search.tree_layout import TreeLayout
from liftgui.rendering.theme import faded, mixed

HEADER = 20
FADING_STEPS = 7  # A dropped move fades out over this many steps.
FOLLOWED_AT = 0.75  # A scrolling tree keeps the running node at this share of the sheet's width.
MOST_ARROWS = 40  # A larger tree has plain lines instead of arrows.
DOT = 6
NARROWEST_COLUMN = 10


def tree_room(sheet: QRectF) -> QRectF:
    return sheet.adjusted(6, HEADER + 2, -6, -4)


def tree_legend(solution: Solution) -> list[LegendEntry]:
    """The marks of the tree, which are also those of the stage and of the queue."""

    def waiting(canvas: Canvas, box: QRectF) -> None:
        canvas.box(box, canvas.theme.paper, box.height() / 2, canvas.theme.back, 1.6)

    def taken(canvas: Canvas, box: QRectF) -> None:
        canvas.box(box, canvas.theme.lit, 2)

    def current(canvas: Canvas, box: QRectF) -> None:
        canvas.box(box, canvas.theme.lit, 2, canvas.theme.ink, 1.6)

    def route(canvas: Canvas, box: QRectF) -> None:
        canvas.box(box, canvas.theme.goal, 2)

    def dropped(canvas: Canvas, box: QRectF) -> None:
        canvas.cross(box.center().x(), box.center().y(), 8, canvas.theme.error, 2)

    def move(direction: int, canvas: Canvas, box: QRectF) -> None:
        colour, y = canvas.theme.move_colour(direction), box.center().y()
        canvas.line([(box.left(), y), (box.right() - 3, y)], colour, 2)
        canvas.arrowhead(QPointF(box.right() - 1, y), 0, colour, 0.7)

    return [
        LegendEntry(Message("waiting"), waiting),
        LegendEntry(Message("current"), current),
        LegendEntry(Message("taken"), taken),
        LegendEntry(Message("route"), route),
        *(LegendEntry(solution.direction_name(way), partial(move, way)) for way in DIRECTIONS),
        LegendEntry(Message("dropped"), dropped),
    ]


class TreePainter:
    """A search tree at one moment, scrolled or squeezed to fit its sheet."""

    def __init__(
        self, story: SearchTimeline, layout: TreeLayout, sheet: QRectF, moment: PlaybackPosition
    ) -> None:
        self.story = story
        self.tree = story.tree
        self.layout = layout
        self.sheet = sheet
        self.moment = moment.without_glide()
        self.event = story.event(self.moment.end)
        self.settled = story.event(self.moment.reached)
        self.room = tree_room(sheet)
        excess = layout.width - self.room.width()
        # A tree too wide for the sheet scrolls. At the end it is squeezed in as dots, if they fit.
        squeezable = self.room.width() / len(layout.columns) >= NARROWEST_COLUMN
        self.squeezed = excess > 0.5 and squeezable and self.event.act is EventKind.END
        self.stretch = self.room.width() / layout.width if self.squeezed else 1
        self.left = self.room.left()
        if excess < 0:
            self.left -= excess / 2
        elif not self.squeezed:
            self.left -= clamp(self._followed_x() - FOLLOWED_AT * self.room.width(), 0, excess)

    def _followed_x(self) -> float:
        """The x of the running node's column, which moves smoothly from step to step."""
        before, after = (
            self.layout.columns[self.tree.depths[self.story.event(step).node]]
            for step in (self.moment.start, self.moment.end)
        )
        return between(before, after, self.moment.travel)

    def box(self, node: int) -> QRectF:
        x, y = self.layout.centres[node]
        size = (DOT, DOT) if self.squeezed else (self.layout.node_width, self.layout.node_height)
        return around(self.left + x * self.stretch, self.room.top() + y, *size)

    def boxes(self) -> dict[int, QRectF]:
        """The boxes of the nodes found so far that are wholly in sight."""
        boxes = ((node, self.box(node)) for node in range(self.settled.found))
        return {node: box for node, box in boxes if self.sheet.contains(box)}

    def place_at(self, point: QPointF) -> int | None:
        for node, box in self.boxes().items():
            if box.adjusted(-1, -1, 1, 1).contains(point):
                return self.tree.places[node]
        return None

    def paint(self, canvas: Canvas, marked: set[int]) -> None:
        """Draw the tree, with a halo around each node of the marked places."""
        tree, boxes = self.tree, self.boxes()
        route = [tree.route_node(depth) for depth in self.story.known_route_depths(self.moment.end)]
        self._paint_columns(canvas)
        self._paint_arrows(canvas, boxes)
        for node in route[1:]:
            if node in boxes or tree.parents[node] in boxes:
                ends = self.box(tree.parents[node]), self.box(node)
                self._paint_arrow(canvas, *ends, canvas.theme.goal)
        for age, drop in self._drops():
            self._paint_drop(canvas, drop, age)
        if self.event.act is EventKind.KEEP:
            ends = self.box(self.event.node), self.box(self.event.found - 1)
            self._paint_arrow(
                canvas, *ends, canvas.theme.move_colour(self.event.direction), self.moment.travel
            )
        self._paint_nodes(canvas, boxes, set(route))
        for node, box in boxes.items():
            if tree.places[node] in marked:
                canvas.halo(box)
                if self.squeezed:
                    self._label_node(canvas, node, ESSENTIAL)
        if self.squeezed and route:  # More labels would hide dots, and make the route look shorter.
            for node in (route[0], route[-1]):
                self._label_node(canvas, node, USEFUL)

    def _drops(self) -> list[tuple[int, SearchEvent]]:
        """The dropped moves to show, each with its age in steps."""
        now, story = self.moment.end, self.story
        if self.event.act is EventKind.END:
            return [(0, story.fatal_drop)] if story.fatal_drop else []
        recent = ((age, story.event(now - age)) for age in range(min(FADING_STEPS, now) + 1))
        return [(age, event) for age, event in recent if event.act is EventKind.DROP]

    def _paint_columns(self, canvas: Canvas) -> None:
        theme, sheet, y = canvas.theme, self.sheet, self.sheet.top() + HEADER / 2 + 1
        running = self.tree.depths[self.event.node]
        if self.event.act is not EventKind.END:
            x = self.left + self.layout.columns[running]
            reach = abs(self.box(self.event.node).center().x() - x) + self.layout.node_width / 2 + 3
            canvas.box(
                around(x, sheet.center().y(), 2 * reach, sheet.height()), faded(theme.muted, 0.08)
            )
        titled = False
        for depth in range(self.tree.deepest(self.settled.found) + 1):
            x, text = self.left + self.layout.columns[depth] * self.stretch, str(depth)
            bold = depth == running
            is_crowded = self.squeezed and (depth % 5 != 0 or abs(depth - running) < 3)
            if x < sheet.left() + 8 or (is_crowded and not bold):
                continue
            ink, priority = (theme.ink, USEFUL) if bold else (theme.muted, OPTIONAL)
            if not titled:
                text, priority, titled = self._title(depth), ESSENTIAL, True
            canvas.label(text, x, y, ink, bold=bold, priority=priority)

    def _title(self, depth: int) -> str:
        """Name the first column in sight. Its number is left off if it would sit over the next."""
        name = say(self.story.depth_title)
        numbered = f"{name} {depth}   "  # The spaces keep the next number from running on.
        width = text_width(numbered, bold=True)
        x, *later = (self.left + each * self.stretch for each in self.layout.columns[depth:])
        right = max(x + width / 2, self.sheet.left() + width)
        return f"{name}   " if later and right > later[0] else numbered

    def _paint_arrows(self, canvas: Canvas, boxes: dict[int, QRectF]) -> None:
        tree, theme = self.tree, canvas.theme
        onward: list[QLineF] = []
        back: list[QLineF] = []
        for node in range(1, self.settled.found):
            parent = tree.parents[node]
            if node not in boxes and parent not in boxes:
                continue
            start, end = boxes.get(parent) or self.box(parent), boxes.get(node) or self.box(node)
            change = tree.places[node] - tree.places[parent]
            if self.layout.size > TEXT and len(boxes) <= MOST_ARROWS:
                self._paint_arrow(canvas, start, end, theme.move_colour(change), width=1.7)
            else:
                (onward if change > 0 else back).append(_edge(start, end))
        canvas.hairlines(onward, theme.onward)
        canvas.hairlines(back, theme.back)

    def _paint_arrow(
        self,
        canvas: Canvas,
        start: QRectF,
        end: QRectF,
        colour: QColor,
        drawn: float = 1,
        width: float = 3,
    ) -> None:
        edge = _edge(start, end)
        tip = edge.pointAt(drawn)
        canvas.line([(edge.x1(), edge.y1()), (tip.x(), tip.y())], colour, width)
        if drawn > 0.2 and self.layout.size > TEXT:
            canvas.arrowhead(tip, -edge.angle(), colour, 0.5 + width / 8)

    def _paint_drop(self, canvas: Canvas, move: SearchEvent, age: int) -> None:
        """Draw a dropped move: a curve to the node that was seen first, or else a stub."""
        start = self.box(move.node)
        inside = 1 <= move.target <= self.story.solution.case.size
        seen = self.tree.node_at(move.target, move.target, move.found) if inside else None
        if seen is None or seen == move.node:
            rise = -move.direction * 0.6 * start.height()
            end = start.center() + QPointF(start.width() / 2 + self.layout.size, rise)
            bend, mark_at = end, 1.0
        else:
            end = self.box(seen).center()
            # The curve bows, so that it does not run through other nodes or along an arrow.
            upright = abs(end.x() - start.center().x()) < start.width()
            bow = QPointF(2 * start.width(), 0) if upright else QPointF(0, -2 * start.height())
            if not self.room.contains((start.center() + end) / 2 + bow / 2):
                bow = -bow
            bend, mark_at = (start.center() + end) / 2 + bow, 0.5
        path = QPainterPath(start.center())
        path.quadTo(bend, end)
        strength = 0.7 * (1 - age / (FADING_STEPS + 1)) if age else self.moment.travel
        colour, mark = faded(canvas.theme.error, strength), path.pointAtPercent(mark_at)
        if self.event.act is EventKind.END and mark_at < 1:
            mark = self._clearest_point(path)
        canvas.line(path, colour, 1.7, dashed=True)
        canvas.cross(mark.x(), mark.y(), 0.55 * self.layout.size, colour, 2)

    def _clearest_point(self, path: QPainterPath) -> QPointF:
        """A cross on a node or an arrow would seem to strike that out, and not its own curve."""
        near = path.boundingRect().adjusted(-60, -60, 60, 60)
        obstacles = [path.pointAtPercent(0)]
        for node, box in self.boxes().items():
            if near.contains(box.center()):
                arrow = QLineF(self.box(max(self.tree.parents[node], 0)).center(), box.center())
                obstacles += map(arrow.pointAt, (0, 0.25, 0.5, 0.75, 1))
        points = (path.pointAtPercent(step / 20) for step in range(2, 19))
        return max(points, key=lambda point: min(QLineF(point, at).length() for at in obstacles))

    def _paint_nodes(self, canvas: Canvas, boxes: dict[int, QRectF], route: set[int]) -> None:
        theme, tree, layout = canvas.theme, self.tree, self.layout
        waiting = {node for node in boxes if tree.take_order[node] >= self.settled.taken} - route
        taken = boxes.keys() - waiting - route
        roomy = layout.size > TEXT
        corner = 3 if roomy else 0
        lit = mixed(theme.lit, theme.paper, 0.2) if route else theme.lit
        for nodes, fill, outline, ink, radius in (
            (taken, lit, None, theme.on_lit, corner),
            (waiting, theme.paper, theme.back, theme.ink, layout.node_height / 2),
            (route & boxes.keys(), theme.goal, None, theme.paper, corner),
        ):
            canvas.boxes(
                (boxes[node] for node in nodes), fill, radius, outline, 1.6 if roomy else 1
            )
            if not self.squeezed:
                texts = ((str(tree.places[node]), boxes[node]) for node in nodes)
                canvas.texts(texts, ink, layout.size, bold=roomy)
        if self.event.node in boxes and self.event.act is not EventKind.END:
            ring = boxes[self.event.node].adjusted(-1.5, -1.5, 1.5, 1.5)
            canvas.box(ring, None, 4, theme.ink, 2 if roomy else 1.5)

    def _label_node(self, canvas: Canvas, node: int, priority: int) -> None:
        theme, at, text = canvas.theme, self.box(node).center(), str(self.tree.places[node])
        x = clamp(at.x(), self.sheet.left() + 18, self.sheet.right() - 18)
        canvas.label(text, x, at.y(), theme.paper, fill=theme.goal, priority=priority)


def _edge(start: QRectF, end: QRectF) -> QLineF:
    return QLineF(start.right(), start.center().y(), end.left(), end.center().y())

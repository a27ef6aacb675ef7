"""Drawing moves on a stage: each is an arc, and those too small to see merge into a trail."""

from collections.abc import Callable

from liftgui.puzzles.solution import BACK, ONWARD
from liftgui.puzzles.timeline import sampled
from liftgui.rendering.canvas import ESSENTIAL, HAIRLINE, USEFUL, Canvas, clamp
from liftgui.rendering.world_layout import WorldLayout

MOST_ARCS = 200
MOST_BOLD_ARCS = 40  # Wide curves are slow to draw, so older arcs are hairlines.
MOST_LABELLED_ARCS = 20
LARGEST_LABEL = 15
SHORTEST_BOLD_ARC = 12  # pixels
SHORTEST_ARC = 3  # Moves of fewer pixels than this merge into a trail.


def direction_of(origin: int, target: int) -> int:
    """ONWARD or BACK, or 0 if the traveller stays in its place."""
    if origin == target:
        return 0
    return ONWARD if target > origin else BACK


def paint_move(
    canvas: Canvas,
    stage: WorldLayout,
    origin: int,
    target: int,
    text: str = "",
    *,
    age: int = 0,
    drawn: float = 1,
    dashed: bool = False,
) -> None:
    """Draw a move's arc and label. The arc thins with `age`, the number of moves since."""
    arc, theme = stage.arc(origin, target), canvas.theme
    enters, leaves = arc.in_sight()
    if enters == leaves:
        return
    colour = theme.move_colour(target - origin)
    recent = age == 0 or (age < MOST_BOLD_ARCS and abs(arc.end - arc.start) >= SHORTEST_BOLD_ARC)
    if recent:
        arc.paint(canvas, colour, 2.2 if age or dashed else 4, drawn, dashed)
    else:
        arc.paint(canvas, colour, HAIRLINE)
    middle = (enters + leaves) / 2
    if text and drawn >= min(middle + 0.15, leaves) and recent:
        apex = arc.point(middle)
        ink, fill = (colour, theme.paper) if age or dashed else (theme.paper, colour)
        canvas.label(
            text,
            apex.x(),
            apex.y(),
            ink,
            size=min(stage.text_size, LARGEST_LABEL),
            bold=True,
            fill=fill,
            outline=colour,
            priority=USEFUL if age else ESSENTIAL,
        )


def paint_route(
    canvas: Canvas, stage: WorldLayout, place: Callable[[int], int], moves: range, drawn: float = 1
) -> None:
    """Draw these moves of a route. `drawn` is the share of the last one that is drawn."""
    if not moves:
        return
    shown = moves[-MOST_ARCS:]
    places = {made: place(made) for made in range(shown.start - 1, shown.stop)}

    def pixels(origin: int, target: int) -> float:
        return abs(stage.pixel(target) - stage.pixel(origin))

    small = {made for made in shown[:-1] if pixels(places[made - 1], places[made]) < SHORTEST_ARC}
    if len(small) < len(shown) / 2:
        small.clear()  # A few small moves can still be told apart.
    left_out = 0 if shown == moves else shown.start - 1
    trailed = max(small, default=left_out)  # the last move that the trail stands for
    if trailed:
        _paint_trail(canvas, stage, [place(made) for made in sampled(moves.start - 1, trailed, 60)])
    for made in shown:
        if made in small:
            continue
        origin, target = places[made - 1], places[made]
        age = moves[-1] - made
        if made in stage.solution.backward_moves:
            age = min(age, 1)
        text = stage.arc_text(made, abs(target - origin)) if age < MOST_LABELLED_ARCS else ""
        paint_move(canvas, stage, origin, target, text, age=age, drawn=1 if age else drawn)


def _paint_trail(canvas: Canvas, stage: WorldLayout, places: list[int]) -> None:
    """Draw a line along the stretch covered by moves that are too small or too many."""
    heading = places[-1] - places[0]
    base, _ = stage.arc_side(onward=heading > 0)
    low, high = stage.axis.sight(max(stage.margins))
    ends = [clamp(place, low, high) for place in (min(places), max(places))]
    points = [stage.axis.point(stage.pixel(end), base) for end in ends]
    if points[0] != points[1]:
        canvas.line([(at.x(), at.y()) for at in points], canvas.theme.move_colour(heading), 3)

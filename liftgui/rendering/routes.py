"""The pictures that every puzzle has: its route, the picture of a "no", and the learner's game."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice

from liftgui.puzzles.game import Game
from liftgui.puzzles.solution import DIRECTIONS, Solution
from liftgui.puzzles.timeline import FloodFillTimeline, MoveTimeline, RouteTimeline, sampled
from liftgui.rendering.canvas import Canvas
from liftgui.rendering.moves import (
    MOST_ARCS,
    MOST_BOLD_ARCS,
    SHORTEST_BOLD_ARC,
    direction_of,
    paint_move,
    paint_route,
)
from liftgui.rendering.playback import PlaybackPosition, between
from liftgui.rendering.renderer import Renderer
from liftgui.rendering.world_layout import Highlight, WorldLayout


class MoveRenderer(Renderer):
    """A picture of a traveller that makes one move in each step."""

    story: MoveTimeline

    def minimap_place(self, step: int) -> int:
        return self.story.place(step)

    def draw(self, canvas: Canvas, stage: WorldLayout, moment: PlaybackPosition) -> None:
        if moment.gliding:  # Show the move that the glide is passing.
            moment = PlaybackPosition.at(between(moment.start, moment.end, moment.travel))
        place = self.story.place
        origin, target = place(moment.start), place(moment.end)
        offered = self.offered(moment)
        lately = range(moment.reached + 1)[-MOST_ARCS:]
        visited = sorted(map(place, {*sampled(0, moment.reached, 2 * MOST_ARCS), *lately}))

        def highlighter(low: int, high: int) -> Highlight | None:
            if any(low <= option <= high for option in offered):
                return Highlight(waiting=True)
            return Highlight() if bisect_left(visited, low) < bisect_right(visited, high) else None

        # Seen from afar, a move's two ends fall together, and only one can be labelled.
        apart = abs(stage.pixel(target) - stage.pixel(origin)) >= SHORTEST_BOLD_ARC
        stage.paint(canvas, highlighter, named={origin if apart else target, target, *offered})
        paint_route(canvas, stage, place, range(1, moment.end + 1), moment.travel)
        for option in offered:
            paint_move(canvas, stage, target, option, dashed=True)
        stage.paint_ends(canvas, won=target == self.solution.goal and moment.travel == 1)
        stage.paint_traveller(canvas, origin, target, moment, direction_of(origin, target))

    def offered(self, moment: PlaybackPosition) -> list[int]:
        """The places that the traveller may go to next."""
        return []


class RouteRenderer(MoveRenderer):
    """A picture of a shortest route, with its backward jumps pointed out."""

    def draw(self, canvas: Canvas, stage: WorldLayout, moment: PlaybackPosition) -> None:
        super().draw(canvas, stage, moment)
        stage.paint_turns(
            canvas, [turn for turn in self.solution.backward_moves if turn <= moment.reached]
        )


class GameRenderer(MoveRenderer):
    """A picture of the learner's game, with the legal moves as dashed arcs."""

    story: Game

    def offered(self, moment: PlaybackPosition) -> list[int]:
        at_rest = self.at_last_step(moment) and moment.fraction == 1
        return list(self.story.options().values()) if at_rest else []


class FloodFillRenderer(Renderer):
    """A picture of a "no", in which every place that can be reached lights up."""

    def draw(self, canvas: Canvas, stage: WorldLayout, moment: PlaybackPosition) -> None:
        solution = self.solution

        def highlighter(low: int, high: int) -> Highlight | None:
            layer = solution.first_layer(low, high)
            return None if layer is None or layer > moment.reached else Highlight(str(layer))

        stage.paint(canvas, highlighter, named={solution.start})
        stage.paint_note_heading(canvas)
        latest = moment.without_glide().end
        moves = list(islice(self._moves(latest, stage.axis.pitch), MOST_ARCS // 2))
        # A building's last step keeps every arc, to show that none leads to a dark floor.
        keeps_every_arc = stage.vertical and self.at_last_step(moment)
        if len(moves) > MOST_BOLD_ARCS and not keeps_every_arc:  # Older arcs would hide the new.
            moves = [move for move in moves if move[0] == latest]
        for index, (layer, origin, target) in enumerate(moves):
            drawn = moment.travel if layer == moment.end else 1
            paint_move(canvas, stage, origin, target, age=index + 1, drawn=drawn)
        stage.paint_ends(canvas, unreached=self.at_last_step(moment))
        stage.paint_traveller(canvas, solution.start, solution.start, PlaybackPosition.at(0))

    def _moves(self, latest: int, pitch: float) -> Iterator[tuple[int, int, int]]:
        """Yield the layer, origin and target of each move into the latest layers, newest first."""
        solution = self.solution
        for layer in range(latest, max(latest - MOST_ARCS, 0), -1):
            for origin in solution.layer(layer - 1):
                stride = solution.stride(origin, layer - 1)
                if 0 < stride * pitch < 0.1:
                    return
                for direction in DIRECTIONS:
                    if not solution.objection(origin, layer - 1, direction):
                        yield layer, origin, origin + direction * stride


def route_picture(stage_type: type[WorldLayout], solution: Solution) -> Renderer:
    if solution.reachable:
        return RouteRenderer(RouteTimeline(solution), stage_type)
    return FloodFillRenderer(FloodFillTimeline(solution), stage_type)

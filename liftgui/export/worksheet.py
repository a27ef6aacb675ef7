"""A worksheet to print: an A4 page for each case, and then the same pages filled in, as the key."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.export.formats import pdf, save_drawing, wrong_ending
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import exercise as frog
from liftgui.puzzles.lift import exercise as lift
from liftgui.puzzles.puzzle import Puzzle
from liftgui.puzzles.search.exercise import Exercise
from liftgui.puzzles.timeline import RouteTimeline
from liftgui.qt.translation import say
from liftgui.rendering import ROUTE, VIEWS
from liftgui.rendering.canvas import Canvas, font, text_width, write_fitted
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.renderer import Frame, Renderer
from liftgui.rendering.search.panels import cut_bottom, cut_left, cut_top
from liftgui.rendering.theme import LIGHT, Theme

EXERCISES = {"lift": lift.EXERCISE, "frog": frog.EXERCISE}
MOST_CASES = 20

# Lengths are in points.
A4 = QPageSize(QPageSize.PageSizeId.A4)
BODY = QRectF(A4.rectPoints()).adjusted(40, 36, -40, -36)
BUILDING_WIDTH, ROOF_AND_STREET, RIVER_HEIGHT, TALLEST_ROW = 190, 70, 124, 30
STAGE_SCALE = 0.7
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter

# Each colour becomes a grey, and those that cover large areas become white, to spare the toner.
_GREYS = {name: colour.lightness() for name, colour in LIGHT._asdict().items()}
_GREYS |= dict.fromkeys(("ink", "on_lit", "onward", "back", "start", "goal"), 0)
_GREYS |= dict.fromkeys(("sky", "haze", "wall", "water", "deep"), 255)
_GREYS |= dict.fromkeys(("glass", "grass", "sand"), 238) | {"lit": 185, "shaft": 150}
PRINT = Theme(**{name: QColor(grey, grey, grey) for name, grey in _GREYS.items()})


def listed_cases(puzzle: Puzzle, rows: Sequence[int], case_at: Callable[[int], Case]) -> list[Case]:
    """Return the cases in these rows of a file, or refuse them if they cannot make a worksheet."""
    if not 1 <= len(rows) <= MOST_CASES:
        fault = Message(
            "a worksheet holds 1 to {maximum} cases, not {count}",
            maximum=MOST_CASES,
            count=len(rows),
        )
        raise UserError(fault)
    largest = EXERCISES[puzzle.name].largest
    for row in rows:
        if (size := case_at(row).size) > largest:
            fault = Message(
                "case {number} is too large to work by hand: N is {size}, but a worksheet's limit "
                "is {maximum}",
                number=row + 1,
                size=size,
                maximum=largest,
            )
            raise UserError(fault)
    return [case_at(row) for row in rows]


def export_worksheet(puzzle: Puzzle, cases: Sequence[Case], path: Path, progress: Progress) -> None:
    if path.suffix.lower() != ".pdf":
        raise wrong_ending(path, [".pdf"])
    routes = [VIEWS[puzzle.name][ROUTE].picture(puzzle.solve(case)) for case in cases]
    pages = [
        ExercisePage(puzzle, EXERCISES[puzzle.name], number, route, is_key).paint
        for is_key in (False, True)
        for number, route in enumerate(routes, 1)
    ]
    save_drawing(path, partial(pdf, A4, pages), progress)


class ExercisePage(NamedTuple):
    """One case's page, blank or filled in."""

    puzzle: Puzzle
    exercise: Exercise
    number: int
    route: Renderer
    is_key: bool

    def paint(self, painter: QPainter) -> None:
        canvas = Canvas(painter, BODY, PRINT)
        title, rest = cut_top(BODY, 28)
        rules, rest = cut_top(rest, 36)
        instructions, rest = cut_top(rest, 58)
        rest, answer = cut_bottom(rest.adjusted(0, 6, 0, 0), 64)
        if self.route.stage_type.vertical:
            stage, table = cut_left(rest, BUILDING_WIDTH)
            floors = self.route.solution.case.size
            stage.setHeight(min(stage.height(), ROOF_AND_STREET + floors * TALLEST_ROW))
        else:
            stage, table = cut_top(rest, RIVER_HEIGHT)
        self._paint_title(canvas, title)
        _write(canvas, rules, say(self.puzzle.rules), size=11)
        _write(canvas, instructions, say(self.exercise.instructions))
        self._paint_table(canvas, table)
        self._paint_answer(canvas, answer)
        self._paint_stage(painter, stage.adjusted(0, 0, -8, -8))

    def _paint_title(self, canvas: Canvas, room: QRectF) -> None:
        words = {"number": self.number, "case": self.puzzle.describe(self.route.solution.case)}
        title = Message("Exercise {number} · {case}", **words)
        if self.is_key:
            title = Message("Key to exercise {number} · {case}", **words)
        else:
            room, name = cut_left(room, room.width() - 170)
            _paint_blank(canvas, name, Message("Name:"))
        _write(canvas, room, say(title), size=14, bold=True)

    def _paint_table(self, canvas: Canvas, room: QRectF) -> None:
        exercise, solution = self.exercise, self.route.solution
        headings, shares = zip(*exercise.columns, strict=True)
        filled = exercise.filled_rows(solution) if self.is_key else ()
        texts = dict(enumerate([[*map(say, headings)], *filled]))
        count = 1 + exercise.row_count(solution.case.size)
        height = min(room.height() / count, TALLEST_ROW)
        for row in range(count):
            left, cells = room.left(), dict(enumerate(texts.get(row, ())))
            for column, share in enumerate(shares):
                width = room.width() * share / sum(shares)
                cell = QRectF(left, room.top() + row * height, width, height)
                canvas.box(cell, None, 0, PRINT.ink, 0.5)
                _write(canvas, cell.adjusted(3, 0, 0, 0), str(cells.get(column, "")), bold=row == 0)
                left += width

    def _paint_answer(self, canvas: Canvas, room: QRectF) -> None:
        solution = self.route.solution
        first, second = cut_top(room, room.height() / 2)
        if not self.is_key:
            _paint_blank(canvas, first, self.exercise.question)
            _paint_blank(canvas, second, Message("A shortest route:"))
            return
        if solution.reachable:
            places = RouteTimeline(solution).outline(most=solution.moves + 1)
            reason = Message("A shortest route: {positions}", positions=places)
        else:
            reason = solution.why_not()
        answer = Message("Answer: {answer}", answer=solution.answer())
        _write(canvas, first, say(answer), size=11, bold=True)
        _write(canvas, second, say(reason), size=11)

    def _paint_stage(self, painter: QPainter, room: QRectF) -> None:
        """Draw the bare building or river or, in the key, the route on it."""
        route, solution = self.route, self.route.solution
        area = QRectF(QPointF(), room.size() / STAGE_SCALE)
        frame = Frame(area, PlaybackPosition.at(route.story.steps), route.whole(area))
        canvas = Canvas(painter, area, PRINT)
        with canvas.moved(room.left(), room.top(), STAGE_SCALE), canvas.within(area):
            stage = route.stage(frame)
            if self.is_key:
                route.draw(canvas, stage, frame.moment)
            else:
                stage.paint(canvas, lambda _low, _high: None, set())
                stage.paint_ends(canvas)
                stage.paint_traveller(
                    canvas, solution.start, solution.start, PlaybackPosition.at(0)
                )
            canvas.write_labels()


def _write(canvas: Canvas, room: QRectF, text: str, size: int = 10, bold: bool = False) -> None:
    canvas.painter.setPen(PRINT.ink)
    fonts = (font(smaller, bold) for smaller in range(size, 5, -1))
    write_fitted(canvas.painter, room, LEFT, text, fonts)


def _paint_blank(canvas: Canvas, room: QRectF, prompt: Message) -> None:
    """Write a prompt, and rule a line after it for the pupil to write on."""
    _write(canvas, room, say(prompt), size=11)
    left, y = room.left() + text_width(say(prompt), 11) + 6, room.center().y() + 7
    canvas.line([(left, y), (room.right(), y)], PRINT.ink, 0.5)

"""The status panel: what waits to be searched and, at the end, how each search came out."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QRectF

from liftgui.core.message import Message
from liftgui.puzzles.search.summary import SearchSummary, parting_of
from liftgui.puzzles.solution import Solution
from liftgui.qt.translation import say
from liftgui.rendering.canvas import TEXT, USEFUL, Canvas, clamp, elided, text_width

MARGIN, GAP = 8, 3
MOST_CHIP_ROWS = 6
LARGEST_FONT, LARGEST_CHIP_FONT = 16, 22
CHIP_HEIGHT = 1.7  # as a multiple of the font size
MOST_ROUTE_PLACES = 24


class QueueChip(NamedTuple):
    """A place or a word in the row that shows a queue or a stack."""

    box: QRectF
    text: str
    place: int | None  # None for a word between the places


def _font_size(panel: QRectF) -> int:
    return int(clamp(min(panel.height() / 8, panel.width() / 22), TEXT, LARGEST_FONT))


def _title_row(panel: QRectF) -> QRectF:
    row = panel.adjusted(MARGIN, 1, -MARGIN, 0)
    row.setHeight(1.9 * _font_size(panel))
    return row


def lay_out_chips(
    panel: QRectF, count: int, place: Callable[[int], int], ends: Sequence[Message] = ()
) -> list[QueueChip]:
    """Lay out `count` places in rows, between the names of the two ends.

    If they do not all fit, an ellipsis stands for those in the middle.
    """
    room = panel.adjusted(MARGIN, _title_row(panel).height() + 1, -MARGIN, -2)
    # A short queue is written large. A chip takes about six squares of its font size.
    filling = min(
        sqrt(max(room.width() * room.height(), 0) / (6 * count + 24)), room.height() / 2.5
    )
    size = int(clamp(filling, _font_size(panel), LARGEST_CHIP_FONT))
    height = CHIP_HEIGHT * size
    rows = max(min(int((room.height() + GAP) / (height + GAP)), MOST_CHIP_ROWS), 1)

    def width(item: int | str) -> float:
        if isinstance(item, str):
            return text_width(item, _font_size(panel)) + 4
        return max(text_width(str(item), size, True) + 10, height)

    def wrapped(items: list[int | str]) -> list[QueueChip]:
        """Wrap the items into rows, and leave out those that do not fit."""
        chips, x, row = [], room.left(), 0
        for index, item in enumerate(items):
            kept_together = items[index:] if ends and index == len(items) - 2 else [item]
            if x + sum(width(each) + GAP for each in kept_together) - GAP > room.right():
                x, row = room.left(), row + 1
            if row == rows:
                break
            box = QRectF(x, room.top() + row * (height + GAP), width(item), height)
            chips.append(QueueChip(box, str(item), None if isinstance(item, str) else item))
            x = box.right() + GAP
        return chips

    if count == 0:
        return wrapped([say(Message("empty"))])
    front, back = [say(end) for end in ends[:1]], [say(end) for end in ends[1:]]
    most = int(rows * room.width() / (height + GAP))
    places = [place(index) for index in range(min(count, most))]
    leading: list[int | str] = [*front, *places]
    items = [*leading, *back]
    chips = wrapped(items)
    shown = len(chips)
    # Drop places from the middle until the last one fits too.
    while shown > 1 and (len(chips) < len(items) or count > most):
        shown, most = shown - 1, count
        items = [*leading[:shown], "…", place(count - 1), *back]
        chips = wrapped(items)
    return chips


def paint_waiting(
    canvas: Canvas,
    panel: QRectF,
    title: Message,
    count: int,
    chips: list[QueueChip],
    pointed: int | None,
) -> None:
    theme, size = canvas.theme, _font_size(panel)
    heading = say(Message("{title} ({count})", title=title, count=count))
    x, y = panel.left() + MARGIN, _title_row(panel).center().y()
    canvas.label(heading, x, y, theme.ink, size=size, bold=True, anchor=0, priority=USEFUL)
    places = [chip for chip in chips if chip.place is not None]
    height = places[0].box.height() if places else CHIP_HEIGHT * size
    canvas.boxes((chip.box for chip in places), theme.paper, height / 2, theme.back, 1.6)
    for chip in places:
        if chip.place == pointed:
            canvas.halo(chip.box)
    numbers = ((chip.text, chip.box) for chip in places)
    canvas.texts(numbers, theme.ink, round(height / CHIP_HEIGHT), bold=True)
    words = ((chip.text, chip.box) for chip in chips if chip.place is None)
    canvas.texts(words, theme.muted, size)


def paint_work(canvas: Canvas, panel: QRectF, method: Message, taken: int) -> None:
    """Write how many nodes have been taken, after the method's name if there is room."""
    row, size = _title_row(panel), _font_size(panel)
    work = say(Message("{count} taken", count=taken))
    with canvas.within(panel):
        for text in (f"{say(method)} · {work}", work):
            x, y = row.right(), row.center().y()
            canvas.label(text, x, y, canvas.theme.muted, size=size, anchor=1)


def paint_outcomes(
    canvas: Canvas, panel: QRectF, solution: Solution, outcomes: Sequence[SearchSummary]
) -> None:
    """Write each search's name and answer, its work, and its route."""
    theme, room = canvas.theme, panel.adjusted(MARGIN, 3, -MARGIN, -3)
    lines = 3 if room.height() >= 3 * 20 * len(outcomes) else 2
    pitch = min(room.height() / ((lines + 0.25) * len(outcomes) - 0.25), 26)
    widest = max(text_width(_heading(each, solution), 100, True) for each in outcomes) / 100
    size = int(clamp(min(pitch - 4, room.width() / widest - 0.2), TEXT, LARGEST_FONT))
    left, y = room.left() + size + 2, room.top() + pitch / 2
    parting = parting_of(outcomes)
    for outcome in outcomes:
        colour, right = theme.success if outcome.correct else theme.error, room.right()
        head, work = _heading(outcome, solution), say(outcome.work())
        if (excess := text_width(head, size, True) - room.width()) > 0:
            title = say(outcome.method.title)
            short = elided(title, text_width(title, size, True) - excess, size, True)
            head = head.replace(title, short)
        canvas.label(head, room.left(), y, colour, size=size, bold=True, anchor=0)
        # Without a line of its own, the work shares the answer's line or the route's.
        work_width = text_width(f"  {work}", size)
        if lines == 3:
            y += pitch
            canvas.label(work, left, y, theme.muted, size=size, anchor=0)
        elif widest * size + work_width < room.width():
            canvas.label(work, right, y, theme.muted, size=size, anchor=1)
        else:
            canvas.label(work, right, y + pitch, theme.muted, size=size, anchor=1)
            right -= work_width
        if route := _fitted_route(outcome, parting, right - left, size):
            canvas.label(route, left, y + pitch, theme.ink, size=size, anchor=0)
        y += 2.25 * pitch


def _heading(outcome: SearchSummary, solution: Solution) -> str:
    mark = {True: "✓", False: "✕", None: "■"}[outcome.correct]
    said = Message(
        "{method}: {answer}", method=outcome.method.title, answer=outcome.answer(solution)
    )
    return f"{mark} {say(said)}"


def _fitted_route(outcome: SearchSummary, parting: int, width: float, size: int) -> str:
    """Close up the spaces before leaving places out, and keep those where the routes part."""
    for most in range(MOST_ROUTE_PLACES, 1, -1):
        route = outcome.route(most, parting)
        for text in (route, route.replace(" ", "")):
            if text_width(text, size) <= width:
                return text
    return ""

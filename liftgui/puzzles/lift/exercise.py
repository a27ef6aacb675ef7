"""The lift's search by hand: a row for each floor that leaves the queue."""

from collections.abc import Iterator
from itertools import groupby

from liftgui.core.message import Message, listed
from liftgui.puzzles.lift.methods import RIGHT
from liftgui.puzzles.search.exercise import NOTHING, Exercise
from liftgui.puzzles.search.log import EventKind, SearchEvent
from liftgui.puzzles.solution import Solution


def _filled_rows(ride: Solution) -> Iterator[tuple[object, ...]]:
    def outcome(press: SearchEvent) -> str:
        if not 1 <= press.target <= ride.case.size:
            return NOTHING
        return str(press.target) if press.act is EventKind.KEEP else f"({press.target})"

    log = RIGHT.search(ride.case)
    for node, (take, *presses) in groupby(log.events[1:], lambda event: event.node):
        if take.act is EventKind.ARRIVE:
            yield take.target, log.depths[node]
        else:
            queue = listed([log.places[each] for each in log.waiting(presses[-1])], ride.case.size)
            yield take.target, log.depths[node], *map(outcome, presses), queue or NOTHING


EXERCISE = Exercise(
    largest=30,
    instructions=Message(
        "The queue starts with A, at distance 0. In each row, take the floor at its front, and "
        "write where UP and DOWN lead, in that order. A new floor joins the back of the queue, at "
        "the next distance. Put brackets around a floor that has been in the queue, and write – "
        "for one outside the building. Stop when you take B, or when the queue is empty."
    ),
    question=Message("The fewest presses, or “out of reach”:"),
    columns=(
        (Message("Take"), 3),
        (Message("Distance"), 4),
        (Message("UP"), 3),
        (Message("DOWN"), 3),
        (Message("The queue afterwards"), 9),
    ),
    row_count=lambda floors: floors,
    filled_rows=_filled_rows,
)

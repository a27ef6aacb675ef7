"""The frog's search by hand: a row for each jump."""

from collections.abc import Iterator

from liftgui.core.message import Message, listed
from liftgui.puzzles.frog.sums import length
from liftgui.puzzles.search.exercise import NOTHING, Exercise
from liftgui.puzzles.solution import Solution


def _filled_rows(crossing: Solution) -> Iterator[tuple[object, ...]]:
    last = crossing.moves if crossing.reachable else crossing.last_layer()
    for jump in range(1, last + 1):
        yield jump, length(jump), listed(crossing.layer(jump), crossing.case.size)
    if not crossing.reachable:
        yield last + 1, length(last + 1), NOTHING


EXERCISE = Exercise(
    largest=50,
    instructions=Message(
        "The rocks are 1 metre apart, and jump 1 lands on rock 1. In each row, list every rock on "
        "which the jump can land, going either way from a rock of the row above. A rock may come "
        "up again in a later row. Stop when you list the gift's rock, M, or when a row is empty."
    ),
    question=Message("The fewest jumps, or “out of reach”:"),
    columns=((Message("Jump"), 1), (Message("Metres"), 1), (Message("It can land on"), 7)),
    row_count=lambda rocks: rocks // 2 + 1,  # This jump is too long to join two rocks.
    filled_rows=_filled_rows,
)

"""A solved frog case. The left bank is place 0.

A route from the bank comes from `sums.py`. The grid and the hints use a breadth-first search
instead, whose state is a rock and the number of jumps made.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property
lazy from random import Random

from liftgui.core.cython_support import zeros
from liftgui.core.message import Message, listed
from liftgui.core.progress import Progress
from liftgui.puzzles.case import Batch, Case
from liftgui.puzzles.frog.sums import count_each, length, rock_after, shortest_route
from liftgui.puzzles.solution import ONWARD, UNREACHABLE, Solution

YES, NO = "Let me try!", "Don't make fun of me!"


class FrogSolution(Solution):
    """A solved frog case: the fewest jumps, and which of them go backward."""

    start = 0
    backward_moves: tuple[int, ...]

    def __init__(self, case: Case) -> None:
        self.case = case
        self.rocks, self.goal = case.header
        self.moves, backward = shortest_route(self.rocks, self.goal)
        self.backward_moves = tuple(backward)

    def stride(self, place: int, made: int) -> int:
        return length(made + 1)

    def objection(self, place: int, made: int, direction: int) -> Message | None:
        metres = self.stride(place, made)
        if place + direction * metres > self.rocks:
            return Message(
                "{metres} m forward from rock {rock} lands on the right bank, which ends the game.",
                metres=metres,
                rock=place,
            )
        if place + direction * metres >= 1:
            return None
        if made == 0:
            return Message("The first jump must go forward, to rock 1.")
        return Message(
            "{metres} m back from rock {rock} lands on the left bank, which ends the game.",
            metres=metres,
            rock=place,
        )

    def fewest_from(self, place: int, made: int) -> int:
        if made <= self.moves and place == self.place(made):
            return self.moves - made
        for jumps, layer in enumerate(layers_from(self.rocks, self.goal, place, made)):
            if layer >> self.goal & 1:
                return jumps
        return UNREACHABLE

    def place(self, made: int) -> int:
        return rock_after(made, self.backward_moves)

    @cached_property
    def layers(self) -> list[list[int]]:
        """The rocks after each number of jumps. Only short rivers need it; every "no" is short."""
        return [rocks_in(layer) for layer in layers_from(self.rocks, self.goal, rock=0, made=0)]

    def last_layer(self) -> int:
        return len(self.layers) - 1

    def layer(self, made: int) -> Sequence[int]:
        return self.layers[made]

    def first_layer(self, low: int, high: int) -> int | None:
        for made, layer in enumerate(self.layers):
            if any(low <= rock <= high for rock in layer):
                return made
        return None

    def count(self, moves: int) -> Message:
        return Message("1 jump") if moves == 1 else Message("{count} jumps", count=moves)

    def opening(self) -> Message:
        return Message("The frog is on the left bank. The gift is on rock {gift}.", gift=self.goal)

    def describe_move(self, number: int, origin: int, target: int) -> Message:
        values = {"number": number, "metres": length(number), "origin": origin, "target": target}
        if origin == 0:
            return Message("Jump 1: 1 m forward, from the bank to rock 1.")
        if target > origin:
            return Message(
                "Jump {number}: {metres} m forward, from rock {origin} to {target}.", **values
            )
        return Message("Jump {number}: {metres} m back, from rock {origin} to {target}.", **values)

    def describe_layer(self, made: int) -> Message:
        return Message(
            "Jump {number} covers {metres} m. It can land on: {rocks}.",
            number=made,
            metres=length(made),
            rocks=listed(self.layers[made]),
        )

    def why_not(self) -> Message:
        return Message(
            "No way of jumping lands on rock {gift}, and by jump {number} ({metres} m) "
            "every one has hit a bank.",
            gift=self.goal,
            number=len(self.layers),
            metres=length(len(self.layers)),
        )

    def direction_name(self, direction: int) -> Message:
        return Message("Forward") if direction == ONWARD else Message("Back")


def judge_line(jumps: int) -> str:
    return NO if jumps == UNREACHABLE else YES


def count_jumps(batch: Batch, progress: Progress) -> array[int]:
    jumps = zeros(0)
    for part in batch.parts(progress):
        found = zeros(len(part))
        count_each(part.numbers, part.starts, found)
        jumps += found
    return jumps


def backward_jumps(batch: Batch) -> Iterator[tuple[int, list[int]]]:
    numbers = batch.numbers[batch.starts[0] : batch.starts[-1]]
    return map(shortest_route, numbers[::2], numbers[1::2], strict=True)


def random_river(rng: Random, rocks: int) -> Case:
    """A river whose gift, of a few tried, makes the frog turn back most often."""
    gifts = [rng.randint(min(2, rocks), rocks) for _ in range(3)]
    return Case((rocks, max(gifts, key=lambda gift: len(shortest_route(rocks, gift)[1]))))


def layers_from(rocks: int, gift: int, rock: int, made: int) -> Iterator[int]:
    """Search breadth-first from a state, until the gift is reached or no jump is left.

    Each layer is an integer whose bit r is set if the frog can stand on rock r.
    """
    river = (1 << (rocks + 1)) - 2  # bits 1 to N
    gift_bit, layer = 1 << gift, 1 << rock
    while layer:
        yield layer
        if layer & gift_bit:
            return
        made += 1
        layer = ((layer << length(made)) | (layer >> length(made))) & river


def rocks_in(layer: int) -> list[int]:
    return [rock for rock in range(layer.bit_length()) if layer >> rock & 1]

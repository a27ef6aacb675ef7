"""A solved lift case."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
lazy from random import Random

from liftgui.core.message import Message, listed
from liftgui.puzzles.case import Case
from liftgui.puzzles.lift.search import UNSEEN
from liftgui.puzzles.lift.tree import explore, route_to
from liftgui.puzzles.solution import BACK, ONWARD, Solution

BLOCK = 128  # The least rank of each block of this many floors is cached, for distant views.
LOW_BUILDING = 50  # floors


class LiftSolution(Solution):
    """A solved lift case: the search's tree and a shortest route."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.k = case.body
        self.floors, self.start, self.goal = case.header
        self.moves, self.tree = explore(self.k, self.start, self.goal)
        self.route = route_to(self.goal, self.tree) if self.moves > 0 else [self.start]

    def stride(self, place: int, made: int) -> int:
        return self.k[place - 1] if place <= self.floors else 0

    def objection(self, place: int, made: int, direction: int) -> Message | None:
        if place > self.floors:
            return self._missing(place)
        target = place + direction * self.stride(place, made)
        if target == place:
            return Message("Floor {floor} has K = 0, so its buttons do nothing.", floor=place)
        if target > self.floors:
            return Message("UP from {floor} leads to {to}: above the roof.", floor=place, to=target)
        if target < 1:
            return Message(
                "DOWN from {floor} leads to {to}: below the ground.", floor=place, to=target
            )
        return None

    def fewest_from(self, place: int, made: int) -> int:
        return explore(self.k, place, self.goal)[0]

    def place(self, made: int) -> int:
        return self.route[made]

    def last_layer(self) -> int:
        return self.tree.depth[-1] if self.tree.depth else 0

    def layer(self, made: int) -> Sequence[int]:
        queue, _, depth, _ = self.tree
        return queue[bisect_left(depth, made) : bisect_right(depth, made)]

    def first_layer(self, low: int, high: int) -> int | None:
        rank = self.first_rank(low, high)
        return None if rank == UNSEEN else self.tree.depth[rank]

    def first_rank(self, low: int, high: int) -> int:
        """The least rank among these floors. A long range is widened to whole blocks."""
        if high - low < BLOCK:
            return min(self.tree.rank[low : high + 1], default=UNSEEN)
        return min(self.block_ranks[low // BLOCK : high // BLOCK + 1], default=UNSEEN)

    @cached_property
    def block_ranks(self) -> list[int]:
        rank = self.tree.rank
        return [min(rank[low : low + BLOCK]) for low in range(0, len(rank), BLOCK)]

    def count(self, moves: int) -> Message:
        return Message("1 press") if moves == 1 else Message("{count} presses", count=moves)

    def opening(self) -> Message:
        if self.start == self.goal:
            return Message("The lift starts at its goal, floor {floor}.", floor=self.start)
        return Message(
            "The lift starts on floor {start}. The goal is floor {goal}.",
            start=self.start,
            goal=self.goal,
        )

    def describe_move(self, number: int, origin: int, target: int) -> Message:
        return Message(
            "Press {number}: {heading} by {k}, from floor {origin} to {target}.",
            number=number,
            heading=self.direction_name(ONWARD if target > origin else BACK),
            k=abs(target - origin),
            origin=origin,
            target=target,
        )

    def describe_layer(self, made: int) -> Message:
        floors = self.layer(made)
        words = {"floors": listed(floors, 8), "presses": self.count(made)}
        if len(floors) == 1:
            return Message("Floor {floors} is first reached after {presses}.", **words)
        return Message("Floors {floors} are first reached after {presses}.", **words)

    def why_not(self) -> Message:
        if max(self.start, self.goal) > self.floors:
            return self._missing(max(self.start, self.goal))
        if len(self.tree.queue) == 1:
            return Message("Neither button can move the lift from floor {floor}.", floor=self.start)
        return Message(
            "Only {count} of the floors can be reached, and no button on them leads to the goal.",
            count=len(self.tree.queue),
        )

    def direction_name(self, direction: int) -> Message:
        return Message("UP") if direction == ONWARD else Message("DOWN")

    def _missing(self, floor: int) -> Message:
        return Message(
            "There is no floor {floor}: the top floor is {top}.", floor=floor, top=self.floors
        )


def random_building(rng: Random, floors: int) -> Case:
    """A building whose goal is the last floor that the lift can reach."""
    strides = range(1, round(floors**0.75) + 1)
    start = rng.randint(1, floors)
    # In a low building the lift is often stuck at once, so the best of a few is kept.
    tries = 3 if floors < LOW_BUILDING else 1
    candidates = (array("q", rng.choices(strides, k=floors)) for _ in range(tries))
    # No floor is numbered 0, so this search visits every floor that can be reached.
    explored = ((k, explore(k, start, goal=0)[1].queue) for k in candidates)
    k, queue = max(explored, key=lambda candidate: len(candidate[1]))
    return Case((floors, start, queue[-1]), k)

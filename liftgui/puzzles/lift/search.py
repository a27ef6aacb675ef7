# cython: annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True
"""Breadth-first search over the floors.

Floors are numbered in the order in which they join the queue; that number is a floor's *rank*.

queue   queue[rank] is the floor. Nothing is ever removed: a head moves along it
parent  parent[rank] is the rank of the floor whose button led there
depth   depth[rank] is the fewest presses to get there
rank    rank[floor], or UNSEEN
"""

from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING

from liftgui.puzzles import solution

if TYPE_CHECKING:
    from cython import nogil
else:
    from liftgui.core.cython_support import nogil

UNSEEN = 2**31 - 1
# The same under names of this module's own, which the .pxd can give a type.
NO_RANK, NO_ROUTE = UNSEEN, solution.UNREACHABLE


def search(
    k: Sequence[int],
    start: int,
    goal: int,
    queue: memoryview,
    parent: memoryview,
    depth: memoryview,
    rank: memoryview,
) -> tuple[int, int]:
    """Grow the tree until the goal leaves the queue. Returns the presses and the floors seen."""
    floors = len(k)
    if start > floors:
        return (0 if start == goal else NO_ROUTE), 0
    queue[0], parent[0], depth[0], rank[start] = start, -1, 0, 0
    head, tail = 0, 1
    while head < tail:
        floor, presses = queue[head], depth[head]
        if floor == goal:
            return presses, tail
        up, down = floor + k[floor - 1], floor - k[floor - 1]
        for button in range(2):
            target = up if button == 0 else down
            if 1 <= target <= floors and rank[target] == NO_RANK:
                queue[tail], parent[tail], depth[tail] = target, head, presses + 1
                rank[target] = tail
                tail += 1
        head += 1
    return NO_ROUTE, tail


def search_one(
    k: Sequence[int],
    start: int,
    goal: int,
    queue: memoryview,
    parent: memoryview,
    depth: memoryview,
    rank: memoryview,
) -> tuple[int, int]:
    with nogil:
        presses, seen = search(k, start, goal, queue, parent, depth, rank)
    return presses, seen


def search_each(
    numbers: memoryview,
    starts: array[int],
    presses: array[int],
    queue: memoryview,
    parent: memoryview,
    depth: memoryview,
    rank: memoryview,
) -> None:
    with nogil:
        for case in range(len(presses)):
            header = starts[case]
            start, goal = numbers[header + 1], numbers[header + 2]
            presses[case], seen = search(
                numbers[header + 3 : starts[case + 1]], start, goal, queue, parent, depth, rank
            )
            forget(queue, seen, rank)


def forget(queue: memoryview, seen: int, rank: memoryview) -> None:
    """Make the tree bare again, in no more time than it took to grow."""
    for index in range(seen):
        rank[queue[index]] = NO_RANK


def walk_back(queue: memoryview, parent: memoryview, rank: int, route: array[int]) -> None:
    with nogil:
        for index in range(len(route) - 1, -1, -1):
            route[index] = queue[rank]
            rank = parent[rank]

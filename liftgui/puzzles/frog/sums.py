# cython: annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True
"""The frog's shortest route from the bank, by arithmetic, in time that does not grow with N.

k jumps, all forward, end on rock k². Turning back jumps that add up to S metres ends on k² - 2S.
So a route is k and its backward jumps, and the shortest has the least k for which some exist.
"""

from array import array
from math import sqrt
from typing import TYPE_CHECKING

from liftgui.puzzles import solution

if TYPE_CHECKING:
    from cython import nogil
else:
    from liftgui.core.cython_support import nogil

NO_ROUTE = solution.UNREACHABLE  # a name of this module's own, which the .pxd can give a type
NO_TURN = 0
EARLIEST_TURN = 2  # the first jump must go forward


def length(jump: int) -> int:
    return 2 * jump - 1


def root(number: int) -> int:
    """The greatest k with k² <= number. A float's root is exact up to 2⁵², far past any river."""
    return int(sqrt(number))


def least_root(number: int) -> int:
    """The least k with k² >= number."""
    return root(number - 1) + 1


def fewest_jumps(rocks: int, gift: int) -> int:
    jumps = least_root(gift)
    jumps += (jumps + gift) % 2
    while length(jumps) <= rocks:
        if next_turn(rocks, jumps, (jumps * jumps - gift) // 2, 0, EARLIEST_TURN) != NO_ROUTE:
            return jumps
        jumps += 2
    return NO_ROUTE


def next_turn(rocks: int, last: int, owed: int, paid: int, first: int) -> int:
    """The earliest of some legal backward jumps, from first to last, that add up to `owed`.

    The backward jumps before `first` add up to `paid`. Between backward jumps the frog only
    advances, so it stays on the rocks if each of them takes off and lands on one.
    """
    if owed == 0:
        return NO_TURN
    # Jump j takes off from (j - 1)² - 2·paid, and lands on (j - 2)² - 2 - 2·paid.
    first = max(first, least_root(2 * paid + 3) + 2)
    latest = min(last, root(rocks + 2 * paid) + 1)
    finisher = (owed + 1) // 2
    if owed % 2 and first <= finisher <= latest:
        return finisher
    for jump in range(first, min(latest, owed // 4) + 1):  # a longer jump must still fit after it
        if next_turn(rocks, last, owed - length(jump), paid + length(jump), jump + 1) != NO_ROUTE:
            return jump
    return NO_ROUTE


def shortest_route(rocks: int, gift: int) -> tuple[int, list[int]]:
    """The fewest jumps, or UNREACHABLE, and the numbers of those that go backward."""
    jumps = fewest_jumps(rocks, gift)
    backward = []
    if jumps != NO_ROUTE:
        debt, paid, first = (jumps * jumps - gift) // 2, 0, EARLIEST_TURN
        while paid < debt:
            turn = next_turn(rocks, jumps, debt - paid, paid, first)
            backward.append(turn)
            paid, first = paid + length(turn), turn + 1
    return jumps, backward


def count_each(numbers: memoryview, starts: array[int], jumps: array[int]) -> None:
    with nogil:
        for case in range(len(jumps)):
            jumps[case] = fewest_jumps(numbers[starts[case]], numbers[starts[case] + 1])


def rock_after(jumps: int, backward: tuple[int, ...]) -> int:
    return jumps * jumps - 2 * sum(length(jump) for jump in backward if jump <= jumps)

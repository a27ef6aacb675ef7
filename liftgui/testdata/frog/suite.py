"""Frog cases that keep to the statement and find faults, and ways to make one simpler."""

from collections.abc import Iterator
from random import Random

from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.testdata.check_plan import MOST_CASES_A_RUN

LONGEST = FROG.judge_size
MID_RIVER = Case((400, 34))  # A frog that tries backward first takes 440 million steps here.
FAR_GIFT = Case((999, 996))  # A search with no marks queues over 100 million states here.
SAMPLE = Case((9, 5)), Case((12, 2))


def _rivers(lengths: range) -> list[Case]:
    return [Case((rocks, gift)) for rocks in lengths for gift in range(2, rocks + 1)]


def corner_cases() -> list[Case]:
    pairs = (2, 2), (4, 4), (8, 2), (9, 5), (12, 2), (16, 7), (24, 24), (45, 13), (48, 34), (49, 34)
    return [Case(pair) for pair in pairs]


def extreme_cases(rocks: int) -> list[Case]:
    return [Case((rocks, gift)) for gift in (2, rocks // 2, rocks)]


def slow_cases() -> Iterator[Case]:
    yield MID_RIVER
    rocks = 64
    while rocks < LONGEST:
        yield from (Case((rocks, gift)) for gift in (2, rocks - 1))
        rocks *= 2


def traps(size: int) -> list[Case]:
    """Cases that all test data should hold. The best come first, as a small set takes few."""
    rivers = [
        (26, 26),  # missed if rocks are marked without the jump number, and by most greedy frogs
        (45, 13),  # reached only by jumping on from a bank
        (48, 34),  # the last no
        (16, 7),  # missed by the other greedy frogs
        (size, size),  # the last rock of the longest river
        MID_RIVER.header,  # too slow for a frog that takes its shortcut by M
        (4, 4),  # a landing on the last rock
        (24, 6),  # a no among many yeses
        (2, 2),  # the shortest river
        (36, 34),  # a no next to the far bank
        (8, 2),  # one rock too few for the route to rock 2
        (47, 34),  # a no just before the last
        (size, 2),  # the gift next to the first rock, which takes turning back
        (49, 34),  # the first river in which every gift can be had
    ]
    return [Case((rocks, gift)) for rocks, gift in dict.fromkeys(rivers) if gift <= rocks]


def suite() -> Iterator[list[Case]]:
    rng = Random(10120)
    yield _rivers(range(2, 25))
    yield _rivers(range(25, 49))
    yield corner_cases()
    yield _rivers(range(49, 65))
    # A depth-first search that takes its shortcut by M, or from too large an N, is lost on these.
    yield [Case((rocks, 34)) for rocks in range(100, 1001, 25)]
    yield [Case((rocks, gift)) for rocks in (100, 400, 1000) for gift in range(2, 50, 4)]
    yield [Case((rocks, gift)) for rocks in (300, 500) for gift in range(2, 100)]
    # A search with no marks that takes its shortcut from too large an N is lost on a far gift.
    yield [Case((rocks, rocks - short)) for rocks in (499, 999, 1999, 9999) for short in range(6)]
    for longest in (200, 10**4, LONGEST):
        lengths = sorted(rng.randint(longest // 3, longest) for _ in range(20))
        yield [Case((rocks, rng.randint(2, rocks))) for rocks in lengths]
    yield [Case((2**bits + 9, 5)) for bits in (8, 16)]  # In a narrow type these become 9 5, a no.
    gifts = 2, 3, 5, 6, 999**2 - 1, 999**2 + 1, LONGEST - 2, LONGEST - 1, LONGEST
    yield [Case((LONGEST, gift)) for gift in gifts]


def long_run() -> list[Case]:
    """Short rivers, with a few long ones whose rocks a careless program would still remember."""
    rng = Random(2000)
    long = [Case((rocks, rng.randint(2, rocks))) for rocks in (100, 1000, 10**4, 10**5, LONGEST)]
    cases = long + rng.choices(_rivers(range(2, 56)), k=MOST_CASES_A_RUN - len(long))
    rng.shuffle(cases)
    return cases


def simpler(case: Case) -> Iterator[Case]:
    rocks, gift = case.header
    yield from _rivers(range(2, min(rocks, 6)))
    for shift in range(1, rocks.bit_length()):
        cut = rocks >> shift
        for n, m in dict.fromkeys(
            [(rocks - cut, gift), (rocks - cut, gift - cut), (rocks, gift - cut)]
        ):
            if 2 <= m <= n:
                yield Case((n, m))

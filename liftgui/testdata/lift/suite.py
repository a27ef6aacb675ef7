"""Lift cases that keep to the statement and find faults, and ways to make one simpler."""

from collections.abc import Iterator
from itertools import product
from random import Random

from liftgui.puzzles.case import Case
from liftgui.puzzles.lift import LIFT
from liftgui.puzzles.lift.methods import WRONG_METHODS
from liftgui.testdata.check_plan import MOST_CASES_A_RUN

TALLEST = LIFT.judge_size
LOWEST_MAZE = 40
SMALL_INFINITIES = 63, 99, 100, 127, 128


def building(k: list[int], start: int, goal: int) -> Case:
    return Case((len(k), start, goal), (min(stride, len(k)) for stride in k))


SAMPLE = building([3, 3, 1, 2, 5], 1, 5)
# One button leads to B and the other to a floor with no move, so a search must backtrack.
DEAD_ENDS = building([3, 1, 3], 2, 1), building([3, 1, 3], 2, 3)


def round_trip() -> Case:
    """The lift can circle for ever, and never arrive."""
    return building([1, 1, 2, 0], 1, 4)


def ladder(floors: int = TALLEST) -> Case:
    """Shortest routes double at every rung, and so does a queue that marks floors late."""
    return building(([4, 1, 2] * floors)[:floors], 2, floors)


def maze(floors: int = TALLEST) -> Case:
    """Countless routes all miss the goal. Few are shortest, so only depth-first is slow."""
    rng, strides = Random(1548), range(floors // 20, floors // 4)
    k = [rng.choice([k for k in strides if floor + k != floors]) for floor in range(1, floors + 1)]
    return building(k, floors // 2, floors)


def fan(goal: int) -> Case:
    """Every press leads to two new floors, so that nearly a hundred wait in the queue at once."""
    return building([(floor & -floor) // 2 for floor in range(1, TALLEST + 1)], 128, goal)


def back_door(floor: int) -> Case:
    """The top is reached only from one low floor of a fan, which a beam search would drop."""
    return fan(TALLEST).with_body(floor - 1, TALLEST - floor)


def spiral(floors: int = TALLEST) -> Case:
    """The one route goes 1, N, 2, N - 1 and so on, and turns round at every press."""
    middle = floors // 2 + 1
    below = [floors + 1 - 2 * floor for floor in range(1, middle)]
    above = [2 * floor - floors - 2 for floor in range(middle + 1, floors + 1)]
    return building([*below, 0, *above], 1, middle)


def near_misses() -> list[Case]:
    """A search from both ends, or by a guess of the distance left, can stop on a longer route."""
    return [
        building([1, 3, 4, 1, 3, 2, 3, 1, 1, 1, 2], 4, 10),
        building([5, 3, 2, 3, 1, 5, 4, 1, 1, 4, 1], 8, 6),
        building([4, 5, 1, 3, 4, 1, 1, 4, 5, 4, 4, 1], 3, 9),
        building([4, 1, 1, 4, 2, 2, 4, 2, 3, 1, 1, 2], 2, 12),
        building([5, 5, 4, 5, 1, 3, 4, 1, 3, 4, 1, 5], 5, 11),
    ]


def extreme_cases(floors: int) -> list[Case]:
    """The longest rides, up and down."""
    return [building([1] * floors, 1, floors), building([1] * floors, floors, 1)]


def slow_cases() -> Iterator[Case]:
    for floors in range(LOWEST_MAZE, TALLEST, 5):
        yield maze(floors)
        yield ladder(floors)


def corner_cases() -> list[Case]:
    small = [
        building([0], 1, 1),
        building([1, 0], 1, 2),  # the top floor, with no move of its own
        building([0, 1], 2, 1),
        building([2, 0, 1], 1, 2),  # above the goal, and back
        building([1, 0, 2], 3, 2),
        round_trip(),
        SAMPLE,
        building([0, 1, 1, 1, 4], 4, 1),  # the least that defeats a stack with early marks
        building([2, 5, 6, 4, 6, 1, 6, 2, 3, 1, 4, 1], 4, 12),  # every wrong search loses
    ]
    small += near_misses()
    small += (method.counterexample for method in WRONG_METHODS if method.counterexample)
    small += [_upside_down(case) for case in small[5:]]  # Some programs try DOWN first.
    tall = [*extreme_cases(TALLEST), *map(fan, (1, 67, 133, 191)), back_door(1), spiral()]
    return [*sorted(small, key=lambda case: case.size), *tall]


def _upside_down(case: Case) -> Case:
    floors, start, goal = case.header
    return building(list(reversed(case.body)), floors + 1 - start, floors + 1 - goal)


def traps(size: int) -> list[Case]:
    """Cases that all test data should hold. The best come first, as a small set takes few."""
    return [
        # Its shortest route climbs above A and B, and is missed depth first and by marking late.
        building([2, 4, 4, 3, 3, 1, 6, 1, 5, 4, 6, 2], 5, 1),
        building([1, 1, 1], 2, 2),  # A = B
        building([*[1] * (size - 1), 0], 1, size),  # the longest ride, to a top floor with K = 0
        round_trip(),
        ladder(max(size, 2)),
        maze(min(max(size, LOWEST_MAZE), TALLEST)),
        building([0], 1, 1),  # the lowest building
        back_door(67),
        building([4, 3, 1, 4], 2, 4),  # reached only if a move past the roof stops at the top
        building([1] * size, size, 1),  # the longest ride down
        building([1, 0, 1], 2, 3),  # the lift cannot start
        near_misses()[0],
        spiral(size),
    ]


def suite() -> Iterator[list[Case]]:
    rng = Random(1548)

    def scattered(floors: int, least: int, most: int) -> Case:
        k = rng.choices(range(least, most + 1), k=floors)
        return building(k, rng.randint(1, floors), rng.randint(1, floors))

    for floors in (1, 2, 3):
        places = range(1, floors + 1)
        yield [
            building(list(k), start, goal)
            for k in product(range(floors + 1), repeat=floors)
            for start, goal in product(places, places)
        ]
    yield [scattered(n, i % 2, n // (1 + i % 3) + 1) for n in range(4, 13) for i in range(120)]
    yield corner_cases()
    yield [scattered(n, 1, 5) for n in range(13, 41)]
    for least, most in ((1, 2), (0, 8), (1, 40), (0, TALLEST)):
        yield [scattered(floors, least, most) for floors in (99, 150, 199, *[TALLEST] * 12)]
    ends = list(product((1, TALLEST), repeat=2))
    yield [building([k] * TALLEST, *pair) for k in (1, 0, 2, TALLEST - 1, TALLEST) for pair in ends]
    # A program that takes one of these numbers for infinity calls such a ride impossible.
    yield [building([1] * TALLEST, 1, 1 + presses) for presses in SMALL_INFINITIES]
    yield [ladder(floors) for floors in (50, 80, 110, 140)]
    yield [ladder()]
    yield [maze()]
    # These have many routes of nearly the same length, so a search that is almost right slips.
    yield [scattered(floors, 1, 10) for floors in range(30, 55) for _ in range(40)]


def long_run() -> list[Case]:
    """Over 100,000 floors join the queue in all, yet Floyd's method has time to spare."""
    rng = Random(2000)
    small = [case for case in corner_cases() if case.size < TALLEST]
    cases = []
    for number in range(1, MOST_CASES_A_RUN + 1):
        if number % 256 == 0:  # A byte that counts cases wraps here, and meets its own old marks.
            # It rides up and down in turn, so that an old distance is not right by luck.
            cases.append(extreme_cases(TALLEST)[number // 256 % 2])
        elif number % 50 == 0:
            cases.append(rng.choice(small))
        else:
            floors = rng.randint(50, 60)
            k = rng.choices((1, 2, 3), weights=(30, 1, 1), k=floors)
            cases.append(building(k, *rng.sample((1, floors), 2)))
    return cases


def simpler(case: Case) -> Iterator[Case]:
    (floors, start, goal), k = case.header, list(case.body)
    lengths = [floors >> shift for shift in range(1, floors.bit_length())]
    for run in lengths:
        for first in range(floors - run + 1, 0, -run):
            yield from _without(case, range(first, first + run))
    for run in lengths or [1]:
        for index in range(0, floors, run):
            if any(k[index : index + run]):
                yield building(
                    [*k[:index], *[0] * len(k[index : index + run]), *k[index + run :]], start, goal
                )
    for index, stride in enumerate(k):
        for less in sorted({stride // 2, stride - 1} - {0, -1}):
            yield case.with_body(index, less)


def _without(case: Case, gone: range) -> Iterator[Case]:
    """Remove these floors: first with K as it was, then with K changed to keep its targets."""
    floors, start, goal = case.header
    kept = [floor for floor in range(1, floors + 1) if floor not in gone]

    def moved(floor: int) -> int:
        return floor - len(range(gone.start, min(floor, gone.stop)))

    ends = min(moved(start), len(kept)), min(moved(goal), len(kept))
    same = [case.body[floor - 1] for floor in kept]
    yield building(same, *ends)
    for way in (1, -1):
        mended = [
            abs(moved(floor + way * k) - moved(floor)) for floor, k in zip(kept, same, strict=True)
        ]
        if mended != same:
            yield building(mended, *ends)

from collections import deque
from heapq import heappop, heappush

import pytest

from liftgui.puzzles import PUZZLES
from liftgui.puzzles.search.registry import METHODS
from liftgui.testdata.registry import CHECK_PLANS
from liftgui.testdata.selection import suite_tests


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
def test_the_suite_and_its_simplifications_keep_to_the_statement(puzzle):
    runs = [test.cases for test in suite_tests(puzzle.name, one_case=False)]
    assert max(map(len, runs)) <= 2000
    assert 140 <= len(list(suite_tests(puzzle.name, one_case=True))) <= 160
    simpler = [case for run in runs for case in CHECK_PLANS[puzzle.name].simpler(run[-1])]
    for case in [*simpler, *(case for run in runs for case in run)]:
        least = 1 if puzzle.body else 2
        assert all(least <= number <= case.size <= puzzle.judge_size for number in case.header)
        assert all(0 <= k <= case.size == len(case.body) for k in case.body)


@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
def test_one_case_a_run_still_catches_every_wrong_search(puzzle):
    cases = [case for test in suite_tests(puzzle.name, one_case=True) for case in test.cases]
    right = [puzzle.judge_line(puzzle.solve(case).moves) for case in cases]
    for method in METHODS[puzzle.name]:
        for variant in method.variants:
            assert any(
                variant.answer(case) != line for case, line in zip(cases, right, strict=True)
            )


def presses_from(case, way):
    floors = range(1, case.size + 1)
    moves = ((x, x + sign * case.body[x - 1]) for x in floors for sign in (way, -way))
    return [(x, y) for x, y in moves if y in floors]


def from_both_ends(case, way):
    """Take one floor from each end in turn, and stop at the first meeting."""
    _, start, goal = case.header
    onward = presses_from(case, way)
    ends = [
        (deque([start]), {start: 0}, onward),
        (deque([goal]), {goal: 0}, [(y, x) for x, y in onward]),
    ]
    while start != goal and ends[0][0]:
        (queue, far, moves), (_, other, _) = ends
        ends.reverse()
        at = queue.popleft()
        for to in (y for x, y in moves if x == at):
            if to in other:
                return far[at] + 1 + other[to]
            if to not in far:
                far[to] = far[at] + 1
                queue.append(to)
    return 0 if start == goal else -1


def by_a_guess(case, way):
    """This is A*, but a floor's distance is never lowered."""
    _, start, goal = case.header
    far, heap, moves = {start: 0}, [(0, start)], presses_from(case, way)
    while heap:
        _, at = heappop(heap)
        for to in (y for x, y in moves if x == at and y not in far):
            far[to] = far[at] + 1
            heappush(heap, (far[to] + abs(to - goal) / max(case.body), to))
    return far.get(goal, -1)


def by_sweeps(case, way):
    """Sweep up and down the building, but only fifty times."""
    _, start, goal = case.header
    far, moves = {start: 0}, presses_from(case, way)
    for at, to in [*moves, *reversed(moves)] * 50:
        if at in far:
            far[to] = min(far.get(to, case.size), far[at] + 1)
    return far.get(goal, -1)


@pytest.mark.slow
@pytest.mark.parametrize("way", [1, -1], ids=["up first", "down first"])
@pytest.mark.parametrize("search", [from_both_ends, by_a_guess, by_sweeps])
def test_one_case_a_run_catches_a_search_that_is_almost_always_right(search, way):
    cases = [case for test in suite_tests("lift", one_case=True) for case in test.cases]
    wrong = [case for case in cases if search(case, way) != PUZZLES["lift"].solve(case).moves]
    assert 0 < len(wrong) < len(cases) / 10

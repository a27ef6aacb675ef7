from itertools import pairwise
from math import isqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liftgui.core.progress import ignore_progress
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG, MOST_ROCKS
from liftgui.puzzles.frog.arithmetic import FormulaTimeline
from liftgui.puzzles.frog.grid import GridTimeline
from liftgui.puzzles.frog.river_map import RiverMapTimeline
from liftgui.puzzles.frog.solution import layers_from
from liftgui.puzzles.frog.sums import least_root
from tests.oracles import fewest_jumps, frog_layers

pytestmark = pytest.mark.usefixtures("both_ways")


def solve(rocks, gift):
    return FROG.solve(Case((rocks, gift)))


@pytest.mark.parametrize("rocks", [*range(1, 130), 400, 1000, 5000])
def test_every_gift_takes_as_few_jumps_as_exhaustive_search_finds(rocks):
    fewest = fewest_jumps(rocks)
    for gift in range(1, rocks + 1):
        crossing = solve(rocks, gift)
        assert crossing.moves == fewest.get(gift, -1)
        if crossing.reachable:
            route = [crossing.place(made) for made in range(crossing.moves + 1)]
            assert [abs(b - a) for a, b in pairwise(route)] == list(range(1, 2 * len(route) - 1, 2))
            assert route[-1] == gift and all(1 <= rock <= rocks for rock in route[1:])


@pytest.mark.parametrize("gift", [2, 6, 98_595, 99_855, 99_857, 99_998, 100_000])
def test_sums_and_layers_agree_on_a_long_river(gift):
    assert solve(100_000, gift).moves == len(list(layers_from(100_000, gift, 0, 0))) - 1


@given(root=st.integers(10, 10**6 - 1), offset=st.integers(-60, 60), spare=st.integers(0, 40))
def test_routes_stay_on_the_longest_rivers(root, offset, spare):
    gift = root * root + offset
    crossing = solve(gift + spare + 9, gift)
    assert crossing.place(crossing.moves) == gift
    assert 0 <= crossing.moves - isqrt(gift - 1) - 1 <= 5
    for jump in crossing.backward_moves:
        assert 1 <= crossing.place(jump) < crossing.place(jump - 1) <= crossing.rocks


@given(st.integers(1, 10**6), st.integers(-1, 1))
def test_roots_are_exact_beside_every_square(root, offset):
    number = max(root * root + offset, 1)
    assert least_root(number) == isqrt(number - 1) + 1


def test_a_batch_agrees_with_its_cases_up_to_the_limit(monkeypatch):
    monkeypatch.setattr("liftgui.puzzles.case.NUMBERS_PER_REPORT", 15)
    rivers = [1, 9, 48, 2**31, 2**32 + 1, MOST_ROCKS]
    cases = [Case((n, m)) for n in rivers for m in (*range(1, 40), *range(n - 40, n + 1))]
    cases = [case for case in cases if 1 <= case.header[1] <= case.size]
    batch, crossings = FROG.batch(cases), [FROG.solve(case) for case in cases]
    assert list(FROG.count_moves(batch, ignore_progress)) == [each.moves for each in crossings]
    routes = [route for part in batch.parts(ignore_progress) for route in FROG.find_routes(part)]
    assert routes == [(each.moves, list(each.backward_moves)) for each in crossings]
    assert all(each.place(each.moves) == each.goal for each in crossings if each.rocks > 48)
    assert crossings[-1].moves == 10**6


@pytest.mark.parametrize("case", [(9, 5), (12, 2), (24, 24), (48, 34), (100, 71)])
def test_the_grid_holds_a_textbook_searchs_layers(case):
    grid = GridTimeline(solve(*case))
    textbook = [sorted(layer) for layer in frog_layers(case[0])]
    assert [grid.rocks_after(step) for step in range(grid.steps)] == textbook[: grid.steps]
    assert grid.solution.reachable or grid.steps == len(textbook)


def test_the_grid_explains_a_second_visit():
    grid = GridTimeline(solve(24, 24))
    assert "leaves rock 9 by 15 m" in str(grid.step(grid.steps).caption)


def test_no_state_a_jump_from_the_last_impossible_gift_is_reached():
    grid = GridTimeline(solve(48, 34))
    assert (27, 3) in grid.states_before_gift()
    assert not any(rock in grid.layers[jump] for rock, jump in grid.states_before_gift())


def test_the_arithmetic_rules_out_every_smaller_count():
    story = FormulaTimeline(solve(10**6, 999_998))
    assert [str(story.step(number).label) for number in range(1, 5)] == [
        "k ≤ 999: too short",
        "k = 1000: no legal jumps add up",
        "k = 1001: wrong parity",
        "k = 1002: turn back 2003 m",
    ]
    assert story.deductions[-1].rock == 999_998


def test_the_map_finds_the_threshold_by_itself():
    river_map = RiverMapTimeline(solve(9, 5))
    assert river_map.threshold == 49
    assert list(river_map.jumps.values()).count(-1) == 294

from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liftgui.core.progress import ignore_progress
from liftgui.puzzles.lift import LIFT
from tests.oracles import building, fewest_presses, random_building


def buildings():
    rng = Random(1)
    for floors in (1, 2, 3):
        places = range(1, floors + 2)
        for k, start, goal in product(product(range(floors + 1), repeat=floors), places, places):
            yield building(k, start, goal)
    for floors in [5, 12, 60, 200] * 60:
        yield random_building(rng, floors)


def test_routes_are_legal_and_as_short_as_exhaustive_search_finds(both_ways):
    for case in buildings():
        ride, (_, start, goal) = LIFT.solve(case), case.header
        assert ride.moves == fewest_presses(case.body, start, goal), case
        if ride.reachable:
            assert (ride.route[0], ride.route[-1], len(ride.route)) == (start, goal, ride.moves + 1)
            assert all(abs(b - a) == case.body[a - 1] for a, b in pairwise(ride.route))


def test_a_batch_keeps_nothing_from_case_to_case(both_ways, monkeypatch):
    monkeypatch.setattr("liftgui.puzzles.case.NUMBERS_PER_REPORT", 150)
    cases = list(buildings()) * 4
    expected = [fewest_presses(case.body, *case.header[1:]) for case in cases[: len(cases) // 4]]
    assert list(LIFT.count_moves(LIFT.batch(cases), ignore_progress)) == expected * 4


def test_the_largest_k_does_not_wrap_round(both_ways):
    for k in (2**32 + 1, 10**18 - 1):
        assert not LIFT.solve(building([k, 1], 1, 2)).reachable


@pytest.mark.slow
def test_a_million_floors(both_ways):
    ride = LIFT.solve(building([1] * 10**6, 10**6, 1))
    assert (ride.moves, ride.place(400_000)) == (999_999, 600_000)


sparse_k = st.integers(0, 12) | st.integers(0, 10**18 - 1)
floors = st.integers(1, 14) | st.just(10**6)


@given(st.lists(st.builds(building, st.lists(sparse_k, min_size=1), floors, floors)))
def test_one_at_a_time_and_in_a_batch_agree_with_exhaustive_search(both_ways, cases):
    batch = LIFT.batch(cases)
    expected = [fewest_presses(case.body, *case.header[1:]) for case in cases]
    assert list(LIFT.count_moves(batch, ignore_progress)) == expected
    rides = map(LIFT.solve, cases)
    routes = [(ride.moves, list(ride.route) if ride.reachable else []) for ride in rides]
    assert list(LIFT.find_routes(batch)) == routes


@pytest.mark.parametrize(("start", "goal"), [(1, 3), (3, 1)])
def test_a_floor_above_the_roof_is_given_as_the_reason(start, goal):
    assert "There is no floor 3" in str(LIFT.solve(building([1, 1], start, goal)).why_not())


@pytest.mark.parametrize("floors", [1, 2, 9, 200])
def test_a_random_building_has_a_route_and_keeps_to_the_statement(floors):
    rides = [LIFT.solve(LIFT.random_case(Random(seed), floors)) for seed in range(30)]
    assert all(ride.reachable and len(ride.k) == floors >= max(ride.k) for ride in rides)
    assert max(ride.moves for ride in rides) >= min(floors - 1, 5)

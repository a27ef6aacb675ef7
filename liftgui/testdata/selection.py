"""Splits cases into tests, each of which is one run of a program."""

from collections.abc import Iterable, Iterator
from functools import cache
from random import Random

from liftgui.puzzles.case import Case
from liftgui.testdata.check_plan import MOST_CASES_A_RUN, CheckPlan
from liftgui.testdata.judge_test import JudgeTest
from liftgui.testdata.registry import CHECK_PLANS

MOST_SINGLE_RUNS = 160  # A program that reads one case is started so many times at most.
FIRST_ROUND = 2  # So many cases of each group go first, so that most faults show early.
MOST_NUMBERS_A_RUN = 500_000  # A judge's 2,000 cases of 200 floors come to a little less.


@cache
def suite_tests(puzzle_name: str, one_case: bool) -> list[JudgeTest]:
    """Each run is shuffled, since what a case leaves behind shows when a smaller one follows."""
    plan = CHECK_PLANS[puzzle_name]
    if one_case:
        return list(split_into_tests(_sample_of(plan), one_case))
    rng = Random(puzzle_name)
    shuffled = [rng.sample(group, len(group)) for group in plan.suite()]
    return [JudgeTest(cases, terminated=True) for cases in (*shuffled, plan.long_run())]


def split_into_tests(cases: Iterable[Case], one_case: bool, name: str = "") -> Iterator[JudgeTest]:
    run: list[Case] = []
    numbers = 0
    for case in cases:
        numbers += len(case.body)
        if run and (one_case or len(run) == MOST_CASES_A_RUN or numbers > MOST_NUMBERS_A_RUN):
            yield JudgeTest(run, not one_case, name)
            run = []
            numbers = len(case.body)
        run.append(case)
    if run:
        yield JudgeTest(run, not one_case, name)


def _sample_of(plan: CheckPlan) -> list[Case]:
    """Each group of the suite is there for a reason of its own, so each gets an equal share."""
    corner_cases = plan.corner_cases()
    groups = [group for group in plan.suite() if group != corner_cases]
    room = MOST_SINGLE_RUNS - len(corner_cases)
    share = max(
        share
        for share in range(1, room + 1)
        if sum(min(share, len(group)) for group in groups) <= room
    )
    shares = [_spread(group, share) for group in groups]
    early = [*cases[:FIRST_ROUND] for cases in shares]
    late = [*cases[FIRST_ROUND:] for cases in shares]
    chosen = [*corner_cases, *early, *late]
    return [case for index, case in enumerate(chosen) if case not in chosen[:index]]


def _spread(group: list[Case], most: int) -> list[Case]:
    count = min(most, len(group))
    return [group[(index + 1) * len(group) // count - 1] for index in range(count)]

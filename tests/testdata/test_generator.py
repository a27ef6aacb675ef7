from collections import Counter
from functools import cache

import pytest

from liftgui.core.errors import UserError
from liftgui.core.progress import CancelledError, ignore_progress
from liftgui.judge.compilers.builder import build
from liftgui.judge.detection.io_style import IOStyle
from liftgui.judge.process.runner import temporary_runner
from liftgui.judge.request import CheckRequest
from liftgui.judge.submission import Submission
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from liftgui.puzzles.search.registry import METHODS
from liftgui.testdata.check_plan import MOST_CASES_A_RUN
from liftgui.testdata.generator import generate, generate_tests, most_cases
from liftgui.testdata.registry import CHECK_PLANS
from tests.judge.mistakes import FROG_MISTAKES, LIFT_MISTAKES
from tests.judge.programs import FROG_C, LIFT_NO_STL, slipped
from tests.judge.subtle_mistakes import CLEAR, FLOYD, LIFT_C, WRONG_FROGS, WRONG_LIFTS
from tests.judge.toolchains import AMPLE_SECONDS, needs

each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
NEED_MANY_CASES = "state", "terminator", "stops at a no"  # One case cannot show these mistakes.
SAMPLES = {"lift": [(5, 1, 5)], "frog": [(9, 5), (12, 2)]}


def twenty(puzzle, seed=1):
    return list(generate(puzzle, 20, puzzle.judge_size, seed))


def right_line(puzzle, case):
    return puzzle.judge_line(puzzle.solve(case).moves)


@each_puzzle
@pytest.mark.parametrize("seed", range(5))
def test_the_data_starts_with_the_sample_rises_and_rewards_no_guess(puzzle, seed):
    cases, sample = twenty(puzzle, seed), SAMPLES[puzzle.name]
    assert [case.header for case in cases[: len(sample)]] == sample
    sizes = [case.size for case in cases[len(sample) :]]
    assert sizes == sorted(sizes) and sizes[-1] == puzzle.judge_size
    answers = Counter(right_line(puzzle, case) for case in cases)
    assert right_line(puzzle, CHECK_PLANS[puzzle.name].unreachable) in answers
    assert max(answers.values()) <= (4 if puzzle is LIFT else 12)
    assert all(cases.count(case) == 1 for case in cases)


@each_puzzle
def test_a_seed_decides_the_data(puzzle):
    assert twenty(puzzle, 3) == twenty(puzzle, 3) != twenty(puzzle, 4)


@pytest.mark.slow
@each_puzzle
@pytest.mark.parametrize("one_case", [True, False])
@pytest.mark.parametrize(("count", "size"), [(1, 200), (2, 2), (3, 7), (20, 45), (60, 11)])
def test_any_request_is_met_within_the_statement(puzzle, one_case, count, size):
    tests = list(generate_tests(puzzle, count, size, 1, one_case))
    assert [test.terminated for test in tests] == [not one_case] * count
    assert max(len(test.cases) for test in tests) <= (1 if one_case else MOST_CASES_A_RUN)
    assert max(case.size for case in tests[-1].cases) == size
    least = 1 if puzzle.body else 2
    for case in (case for test in tests for case in test.cases):
        assert all(least <= number <= case.size <= size for number in case.header)
        assert all(0 <= k <= case.size == len(case.body) for k in case.body)


@each_puzzle
def test_tests_of_many_cases_hold_the_checkers_whole_suite(puzzle):
    def key(case):
        return case.header, tuple(case.body)

    tests = list(generate_tests(puzzle, 20, puzzle.judge_size, 1, one_case=False))
    held = {key(case) for test in tests for case in test.cases}
    assert held >= {key(case) for run in CHECK_PLANS[puzzle.name].suite() for case in run}
    assert held >= set(map(key, twenty(puzzle)))
    assert len(tests[-1].cases) == MOST_CASES_A_RUN


@each_puzzle
@pytest.mark.parametrize("seed", range(3))
def test_twenty_cases_catch_every_wrong_search(puzzle, seed):
    cases = twenty(puzzle, seed)
    for method in METHODS[puzzle.name]:
        for variant in method.variants:
            assert any(variant.answer(case) != right_line(puzzle, case) for case in cases), variant


@cache
def get_twenty_tests(puzzle_name, one_case):
    puzzle = PUZZLES[puzzle_name]
    return list(generate_tests(puzzle, 20, puzzle.judge_size, 1, one_case))


def named_mistakes(puzzle, file, source, mistakes):
    for name, (slips, verdicts, _, cause) in mistakes.items():
        if cause:
            one_case = name not in NEED_MANY_CASES
            values = puzzle, file, slipped(source, slips), one_case, verdicts
            yield pytest.param(*values, id=f"{puzzle.name}, {name}")


@needs("a.cpp")
@pytest.mark.usefixtures("fast_toolchains")
@pytest.mark.parametrize(
    ("puzzle", "file", "source", "one_case", "verdicts"),
    [
        *named_mistakes(LIFT, "a.cpp", LIFT_NO_STL, LIFT_MISTAKES),
        *named_mistakes(FROG, "a.c", FROG_C, FROG_MISTAKES),
        *(
            pytest.param(puzzle, "a.c", slipped(source, slips), False, "WA RE TLE MLE", id=name)
            for puzzle, source, wrong in ((LIFT, LIFT_C, WRONG_LIFTS), (FROG, FROG_C, WRONG_FROGS))
            for name, slips in wrong.items()
        ),
        pytest.param(LIFT, "a.c", slipped(LIFT_C, {CLEAR: FLOYD}), False, "AC", id="lift, Floyd"),
        pytest.param(LIFT, "a.cpp", LIFT_NO_STL, False, "AC", id="lift, right"),
        pytest.param(FROG, "a.c", FROG_C, False, "AC", id="frog, right"),
    ],
)
def test_twenty_tests_catch_every_mistake_that_the_checker_names(
    tmp_path, puzzle, file, source, one_case, verdicts
):
    (tmp_path / file).write_text(source, encoding="utf-8")
    tests = get_twenty_tests(puzzle.name, one_case)
    seconds = AMPLE_SECONDS if verdicts == "AC" else 1
    with temporary_runner(ignore_progress) as runner:
        builds = build(CheckRequest(tmp_path / file, sanitize=False), runner)
        submission = Submission(
            puzzle, builds, builds.plain, runner, IOStyle(), time_limit=seconds, memory_limit=64
        )
        failures = (trial for trial in map(submission.run, tests) if not trial.passed)
        assert next((trial.verdict.name for trial in failures), "AC") in verdicts.split()


def test_too_much_is_refused():
    for puzzle, count, size, fault in [
        (LIFT, most_cases(LIFT, 10**6) + 1, 10**6, "from 1 to 30"),
        (FROG, 0, 9, "from 1 to 1,000,000"),
        (FROG, 1, 0, "must be at least 1"),
        (LIFT, 1, 10**6 + 1, "the limit is 1,000,000"),
    ]:
        with pytest.raises(UserError, match=fault):
            next(generate(puzzle, count, size, 1))


def test_generating_can_be_cancelled():
    def cancel(fraction):
        if fraction > 0:
            raise CancelledError

    with pytest.raises(CancelledError):
        list(generate(FROG, 10**6, 10**6, 1, cancel))

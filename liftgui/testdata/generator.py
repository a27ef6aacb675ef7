"""Test data that wrong programs fail: the sample, then traps and random cases of rising size.

trap  a case made to catch a known mistake
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import merge
from itertools import chain
from operator import attrgetter
from random import Random

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress, ignore_progress
from liftgui.puzzles.case import MOST_CASES, Case
from liftgui.puzzles.puzzle import Puzzle
from liftgui.testdata.check_plan import MOST_CASES_A_RUN
from liftgui.testdata.judge_test import JudgeTest
from liftgui.testdata.registry import CHECK_PLANS
from liftgui.testdata.selection import suite_tests

MOST_NUMBERS = 30_000_000  # This keeps what is written within the reader's limit.
SMALLEST = 6  # Random cases start at this N.
CASES_A_TEST = 10  # A test has more if it holds a group of the checker's suite.
LARGEST_PICKED_SET = 1000  # In a larger set, each random case is taken as it comes.
TRIES = 20  # In a smaller one, each case is the best of so many.

by_size = attrgetter("size")


def most_cases(puzzle: Puzzle, size: int) -> int:
    return min(MOST_CASES, MOST_NUMBERS // size) if puzzle.body else MOST_CASES


def generate(
    puzzle: Puzzle, count: int, size: int, seed: int, progress: Progress = ignore_progress
) -> Iterator[Case]:
    """Yield so many cases, of which the last has N = size. A seed always gives the same."""
    _check_request(puzzle, count, size)
    sample, traps = _sample_and_traps(puzzle, size)
    fixed = [*sample, *traps][: count * 3 // 4]
    first, rest = fixed[: len(sample)], sorted(fixed[len(sample) :], key=by_size)
    randoms = _rising(puzzle, Random(seed), count - len(fixed), size, fixed)
    for index, case in enumerate(chain(first, merge(rest, randoms, key=by_size))):
        progress(index / count)
        yield case


def generate_tests(
    puzzle: Puzzle,
    count: int,
    size: int,
    seed: int,
    one_case: bool,
    progress: Progress = ignore_progress,
) -> Iterator[JudgeTest]:
    """Yield so many tests, each of one case and no terminator, or else of many cases."""
    _check_request(puzzle, count, size)
    leading_cases = generate(puzzle, count, size, seed, progress)
    if one_case:
        yield from (JudgeTest([case], terminated=False) for case in leading_cases)
        return
    rng = Random(f"company {seed}")
    sample, traps = _sample_and_traps(puzzle, size)
    # Each group can be run within the judge's limits, so each gets a test of its own if it can.
    groups = [traps, *(test.cases for test in suite_tests(puzzle.name, one_case=False))]
    first = max(count - len(groups), min(count - 1, 1))
    due: dict[int, list[Case]] = defaultdict(list)
    for number, group in enumerate(groups):
        due[first + number * (count - first) // len(groups)] += group
    room = min(CASES_A_TEST, most_cases(puzzle, size) // count)
    for index, leading in enumerate(leading_cases):
        if index == 0 and leading in sample:
            yield JudgeTest(sample, terminated=True)
            continue
        known = [case for case in due[index] if case.size <= size]
        if len(known) > MOST_CASES_A_RUN:
            known = rng.sample(known, MOST_CASES_A_RUN)
        fresh = [leading, *_rising(puzzle, rng, room - len(known) - 1, leading.size, [leading])]
        rng.shuffle(fresh)  # What a case leaves behind shows when a smaller one follows.
        yield JudgeTest([*known[: MOST_CASES_A_RUN - 1], *fresh], terminated=True)


def _check_request(puzzle: Puzzle, count: int, size: int) -> None:
    if fault := puzzle.fields[0].fault(size, size):
        raise UserError(fault)
    most = most_cases(puzzle, size)
    if not 1 <= count <= most:
        raise UserError(Message("the count must be from 1 to {maximum} at this size", maximum=most))


def _sample_and_traps(puzzle: Puzzle, size: int) -> tuple[list[Case], list[Case]]:
    plan = CHECK_PLANS[puzzle.name]
    sample = [case for case in plan.sample if case.size <= size]
    return sample, [case for case in plan.traps(size) if case.size <= size]


def _rising(
    puzzle: Puzzle, rng: Random, count: int, size: int, known: list[Case]
) -> Iterator[Case]:
    """Yield random cases, each larger than the last by the same factor."""
    smallest = min(SMALLEST, size)
    known = known.copy()
    answers = Counter(_answer(puzzle, case) for case in known if case.size <= puzzle.judge_size)
    for to_come in reversed(range(count)):
        case_size = round(size * (smallest / size) ** (to_come / max(count - 1, 1)))
        if count > LARGEST_PICKED_SET or case_size > puzzle.judge_size:
            yield _random_case(puzzle, rng, case_size, any_goal=to_come % 2 == 1)
            continue
        # The rarest answer so far is taken, so that no guess scores well.
        drawn = [_random_case(puzzle, rng, case_size, number % 2 == 1) for number in range(TRIES)]
        case = min(drawn, key=lambda case: (case in known, answers[_answer(puzzle, case)]))
        answers[_answer(puzzle, case)] += 1
        known = [*known[-TRIES:], case]
        yield case


def _answer(puzzle: Puzzle, case: Case) -> str:
    return puzzle.judge_line(puzzle.solve(case).moves)


def _random_case(puzzle: Puzzle, rng: Random, size: int, any_goal: bool) -> Case:
    case = puzzle.random_case(rng, size)
    if any_goal:
        return case.with_header(len(puzzle.fields) - 1, rng.randint(min(2, size), size))
    return case

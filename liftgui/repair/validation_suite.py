"""The tests that a changed program takes before it is worth a whole check."""

from collections.abc import Sequence
from functools import cached_property

from liftgui.core.progress import ignore_progress
from liftgui.formats.writer import answers_text, file_text
from liftgui.puzzles.case import Case
from liftgui.puzzles.puzzle import Puzzle
from liftgui.repair.runners.base import MutantRunner, MutantTest
from liftgui.testdata.generator import generate
from liftgui.testdata.selection import suite_tests

SEED = 7  # The suite has none of these cases, so a change that merely dodges it fails here.
SMALL_CASES, LARGE_CASES = 300, 40
FIRST_CASES = 30  # These small cases sift the changes that cure the input shown.
MANY_CASES_FACTOR = 4  # Cases that share a run cost less, so there are more of them.


class ValidationSuite:
    """The tests for programs of one style, in two rounds: small cases, and then all the others."""

    def __init__(self, bench: MutantRunner, one_case: bool, quick: float, slow: float) -> None:
        """A small case gets `quick` seconds, and any test `slow` at most."""
        self._puzzle, self._plan = bench.setup.puzzle, bench.plan
        self.one_case, self._quick, self._slow = one_case, quick, slow

    @cached_property
    def first(self) -> list[MutantTest]:
        small = [case for case in self._plan.corner_cases() if case.size <= self._plan.small]
        seconds = min(self._slow, self._quick * (1 if self.one_case else MANY_CASES_FACTOR))
        return self._tests([*small, *self._fresh(FIRST_CASES)], seconds)

    @cached_property
    def second(self) -> list[MutantTest]:
        count = SMALL_CASES * (1 if self.one_case else MANY_CASES_FACTOR)
        fresh = [*self._fresh(LARGE_CASES, self._puzzle.judge_size), *self._fresh(count)]
        tests = self._tests(fresh[::-1], self._slow)
        # With a run for each case, the suite would cost more here than the checks that it saves.
        suite = [] if self.one_case else suite_tests(self._puzzle.name, one_case=False)
        return tests + [self._test(list(test.cases), self._slow) for test in suite]

    @cached_property
    def singles(self) -> list[MutantTest]:
        """Tests of one case each, which show just where a program is right."""
        small = [self._test([case], self._quick) for case in self._fresh(4 * FIRST_CASES)]
        return small + [self._test([case], self._slow / 4) for case in self._plan.corner_cases()]

    def _fresh(self, count: int, size: int = 0) -> list[Case]:
        return list(generate(self._puzzle, count, size or 2 * self._plan.small, SEED))

    def _tests(self, cases: Sequence[Case], seconds: float) -> list[MutantTest]:
        runs = [[case] for case in cases] if self.one_case else [cases]
        return [self._test(run, seconds) for run in runs]

    def _test(self, cases: Sequence[Case], seconds: float) -> MutantTest:
        return make_test(self._puzzle, cases, not self.one_case, seconds)


def make_test(
    puzzle: Puzzle, cases: Sequence[Case], terminated: bool, seconds: float
) -> MutantTest:
    expected = answers_text(puzzle, puzzle.count_moves(puzzle.batch(cases), ignore_progress))
    return MutantTest(file_text(puzzle, cases, terminated), expected, seconds)

"""Shrinks a failing test to the smallest input that fails in the same way."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice
from time import monotonic

from liftgui.judge.submission import Submission, TestResult
from liftgui.puzzles.case import Case
from liftgui.testdata.judge_test import JudgeTest

SECONDS = 30.0  # Shrinking may take so long.
FEW = 40  # So many cases can be tried one by one, or together in one run.
MOST_NEEDED = 3  # A fault that needs more cases than this needs a long run, which is left as it is.
SLOW_SHARE = 1 / 20  # A case that takes this share of the time limit is clearly slow.
SLOW_TRIES = 10  # The tries on a slow program may take as long as so many clearly slow runs.

type FailurePredicate = Callable[[TestResult, TestResult], bool]


def shrink(
    submission: Submission, failure: TestResult, alike: FailurePredicate = TestResult.fails_like
) -> tuple[TestResult, bool]:
    """Return the smallest failure found, and whether the search for one ran to its end."""
    shrinker = Shrinker(submission, failure, alike)
    try:
        is_finished = shrinker.shrink()
    except TimeoutError:
        is_finished = False
    return shrinker.smallest, is_finished


class Shrinker:
    """Tries ever smaller inputs, and keeps each one that still fails in the same way."""

    def __init__(
        self, submission: Submission, failure: TestResult, alike: FailurePredicate
    ) -> None:
        self.submission = submission
        self.plan = submission.plan
        self.smallest = failure
        self._alike = alike
        self._terminated = failure.test.terminated
        self._cleared: set[str] = set()
        self._deadline = monotonic() + max(SECONDS, 4 * submission.time_limit)
        self._slow_seconds = submission.time_limit
        self._seconds_a_case = 0.0
        self._seconds_left = math.inf  # This is the processor's time that the tries may yet take.

    def shrink(self) -> bool:
        if self.smallest.over_limit:
            self._shorten_time_limit()
        self._try_likely_culprits()
        cases = self.smallest.cases
        if len(cases) > 1 and not self.smallest.over_limit and not self._fails(cases):
            return False  # The failure comes and goes, so no try would prove anything.
        while self._drop_cases():
            if not any(self._simplify(index) for index in range(len(self.smallest.cases))):
                return True
        return False

    def _shorten_time_limit(self) -> None:
        """Count a clearly slow run as a failure, since only a large input reaches the limit."""
        limit, count = self.submission.time_limit, len(self.smallest.cases)
        self._slow_seconds = self.submission.clearly_slow(SLOW_SHARE)
        self._seconds_a_case = limit / count if count > FEW else 0
        # The known cases are tried before the budget is set, as slow starts alone could use it up.
        self._try_smaller(chain(self.plan.corner_cases(), self.plan.slow_cases()))
        self._seconds_left = SLOW_TRIES * min(self._slow_seconds, limit / SLOW_TRIES)
        if len(self.smallest.cases) > 1:
            self._seconds_left += limit / 2

    def _try_likely_culprits(self) -> None:
        """Try the case of the first wrong line alone or, if the lines were lost, a few others."""
        cases = self.smallest.cases
        if len(cases) > 1 and (wrong := self.smallest.first_wrong_case()):
            self._fails([wrong])
        elif len(cases) > 1:
            self._first_to_fail([case] for case in cases[:FEW])
        self._try_smaller(self.plan.corner_cases())

    def _try_smaller(self, cases: Iterable[Case]) -> None:
        total = sum(case.size for case in self.smallest.cases)
        self._first_to_fail([case] for case in cases if case.size < total)

    def _drop_cases(self) -> bool:
        """Drop the cases that are not needed, and return whether few are left.

        Each round finds the last case that is needed, by halving the cases before it.
        """
        suspects = self.smallest.cases
        needed: list[Case] = []
        while suspects and not (needed and self._fails(needed)):
            if len(needed) == MOST_NEEDED:
                return False
            last = bisect_left(
                range(len(suspects) - 1),
                True,
                key=lambda i: self._fails(suspects[: i + 1] + needed),
            )
            needed.insert(0, suspects[last])
            suspects = suspects[:last]
        return True

    def _simplify(self, index: int) -> bool:
        """Simplify one case. After a gain, skip the bigger cuts that have just been tried."""
        before, tried = self.smallest, 0
        while True:
            cases = self.smallest.cases
            untried = islice(self.plan.simpler(cases[index]), tried, None)
            found = self._first_to_fail(
                [*cases[:index], simpler, *cases[index + 1 :]] for simpler in untried
            )
            if found is None:
                return self.smallest is not before
            tried += found

    def _fails(self, cases: list[Case]) -> bool:
        return self._first_to_fail([cases]) is not None

    def _first_to_fail(self, inputs: Iterable[list[Case]]) -> int | None:
        """Return the index of the first input that fails alike, and keep it as the smallest."""
        numbered = (each for each in enumerate(inputs) if repr(each[1]) not in self._cleared)
        at_once = 2
        while few := dict(islice(numbered, at_once)):
            at_once = min(2 * at_once, FEW)
            if self._pass_together(list(few.values())):
                self._cleared.update(map(repr, few.values()))
                continue
            tests = (JudgeTest(cases, self._terminated) for cases in few.values())
            with closing(self._limited(max(map(len, few.values()))).run_all(tests)) as trials:
                for index, trial in zip(few, trials, strict=True):
                    self._seconds_left -= trial.outcome.usage.seconds
                    if self._alike(trial, self.smallest):
                        self.smallest = trial
                        return index
                    self._cleared.add(repr(trial.cases))
                    self._check_deadline()
        return None

    def _limited(self, case_count: int) -> Submission:
        """Many cases are slow only if they take more than their share of the limit."""
        seconds = max(self._slow_seconds, case_count * self._seconds_a_case)
        return replace(self.submission, time_limit=seconds)

    def _pass_together(self, inputs: Sequence[list[Case]]) -> bool:
        """Whether the inputs all pass in one run, which saves running them one by one."""
        self._check_deadline()
        is_worth_it = len(inputs) > 2 and all(len(cases) == 1 for cases in inputs)
        reads_many = self._terminated and not self.submission.io_style.one_case
        if not (is_worth_it and reads_many) or self.smallest.over_limit:
            return False
        return self.submission.trial([case for (case,) in inputs], terminated=True).passed

    def _check_deadline(self) -> None:
        if monotonic() > self._deadline or self._seconds_left < 0:
            raise TimeoutError

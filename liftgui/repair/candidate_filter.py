"""Sifts batches of changes: by one small input, then by small cases, then by all of an exam."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from liftgui.judge.detection.judges import has_one_case_judge
from liftgui.judge.submission import TestResult
from liftgui.judge.verdict import lines_of
from liftgui.repair.mutation import Mutation, edited
from liftgui.repair.runners.base import (
    BudgetExceededError,
    MutantBatch,
    MutantJob,
    MutantRunner,
    MutantTest,
)
from liftgui.repair.validation_suite import ValidationSuite, make_test

TIMING_SECONDS = 0.5  # The program as it is gets so long, to show how long a changed one needs.
SPARE_FACTOR = 3
SECONDS_A_CHARACTER = 5e-5  # A long input gets more time.
SLOW_SECONDS = 3  # A changed program is not optimised, so its largest tests get at least so long.
MOST_CURES, MOST_MENDED = 40, 30  # So many cures, on so many failing cases, are compared.
CONTROL_WORD = re.compile(r"(?i)\b(?:break|return|exit|halt|if|while)\b")


class NotReproducedError(Exception):
    """The program does not fail again on the input shown, however it is built."""


class CandidateFilter:
    """The tests of one search, with time limits that suit the program."""

    def __init__(
        self, bench: MutantRunner, unchanged: MutantBatch | None, failure: TestResult
    ) -> None:
        self.tried = 0
        self._bench = bench
        self._cures: list[tuple[MutantBatch, int]] = []  # These have passed the opening test.
        reading = SECONDS_A_CHARACTER * len(failure.input)
        limit = bench.least_seconds if failure.over_limit else TIMING_SECONDS
        shown = MutantTest(failure.input, failure.expected, limit + reading)
        while unchanged:
            _, score = unchanged.run([MutantJob(0, [shown])] * 2)  # The first run warms the caches.
            if not score.passed:
                break
            unchanged = bench.look_closer()
        if not unchanged:
            raise NotReproducedError
        self._unchanged = unchanged
        quick = bench.least_seconds + (0 if failure.over_limit else SPARE_FACTOR * score.seconds)
        slow = max(SLOW_SECONDS, bench.request.time_limit or 0)
        self._shown = shown._replace(seconds=quick + reading)
        self._exams = [
            ValidationSuite(bench, one_case, SPARE_FACTOR * quick, slow)
            for one_case in self._styles()
        ]
        self._opening = self._choose_opening(quick)

    def survivors(self, batch: MutantBatch) -> Iterator[Mutation]:
        """Yield the changes that pass every test, the likeliest first."""
        numbers = sorted(batch.changes, key=lambda number: batch.changes[number].cost)
        at_once = self._bench.sifted_at_once
        for first in range(0, len(numbers), at_once):
            chosen = numbers[first : first + at_once]
            cures = _passing(batch, chosen, [self._opening])
            self.tried += len(chosen)
            cures = [each for each in cures if batch.changes[each].is_small(self._bench.source)]
            if not cures:
                continue
            self._cures += ((batch, number) for number in cures)
            for exam in self._exams:
                for number in _passing(batch, cures, exam.first):
                    change = batch.changes[number]
                    if self._keeps_style(change, exam) and self._finishes(batch, number, exam):
                        yield change

    def best_cure(self) -> Mutation | None:
        """Of the changes that cure the input shown and break no case, find which mends the most."""
        most, best = -1, None
        with suppress(BudgetExceededError):
            singles = self._exams[-1].singles if self._cures else []
            scores = self._unchanged.run([MutantJob(0, [test]) for test in singles])
            passed = [test for test, score in zip(singles, scores, strict=True) if score.passed]
            failed = [test for test in singles if test not in passed][:MOST_MENDED]
            for batch, number in self._cures[:MOST_CURES]:
                if _passing(batch, [number], [self._shown, *passed]):
                    scores = batch.run([MutantJob(number, [test]) for test in failed])
                    if (mended := sum(score.passed for score in scores)) > most:
                        most, best = mended, batch.changes[number]
        return best

    def _finishes(self, batch: MutantBatch, number: int, exam: ValidationSuite) -> bool:
        with self._bench.finishing():
            (score,) = batch.run([MutantJob(number, exam.second)])
        if score.passed < len(exam.second):
            exam.second.insert(0, exam.second.pop(score.passed))  # The next may well fail it too.
        return score.passed == len(exam.second)

    def _styles(self) -> list[bool]:
        """Say whether it reads one case a run. One that answers nothing may be of either style."""
        setup, request = self._bench.setup, self._bench.request
        if not (request.one_case or request.files or has_one_case_judge(setup.puzzle)):
            return [False]
        if setup.io_style.one_case:
            return [True]
        assert setup.probe, "detecting always runs one"
        outcome = setup.probe.outcome
        answers_many = len(lines_of(outcome.output)) > 1 and not outcome.exceeded
        return [False] if answers_many else [False, True]

    def _choose_opening(self, seconds: float) -> MutantTest:
        """Every change takes this test, so it must suit each style that the program may have."""
        puzzle, plan = self._bench.setup.puzzle, self._bench.plan
        if len(self._exams) > 1:
            for case in (plan.reachable, plan.unreachable):
                easy = make_test(puzzle, [case], True, seconds)
                if not _passing(self._unchanged, [0], [easy]):
                    return easy
        return self._shown

    def _keeps_style(self, change: Mutation, exam: ValidationSuite) -> bool:
        """Leaving the loop over the cases hides many a fault, and is no fix."""
        if not exam.one_case or self._bench.setup.io_style.one_case:
            return True
        source = self._bench.source
        added = Counter(CONTROL_WORD.findall(edited(source, change.edits)))
        return not added - Counter(CONTROL_WORD.findall(source))


def _passing(batch: MutantBatch, numbers: Sequence[int], tests: Sequence[MutantTest]) -> list[int]:
    scores = batch.run([MutantJob(number, tests) for number in numbers])
    return [n for n, score in zip(numbers, scores, strict=True) if score.passed == len(tests)]

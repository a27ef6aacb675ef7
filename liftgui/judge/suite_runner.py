"""Runs a check's tests, which are the built-in suite or the user's own cases."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain, islice
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.judge.process.job import ResourceUsage
from liftgui.judge.request import CheckRequest
from liftgui.judge.sanitizer import shows_a_fault, with_sanitizers
from liftgui.judge.submission import TIMEOUT_IGNORED, Submission, TestResult
from liftgui.judge.verdict import Verdict, lacks_last_line_end
from liftgui.testdata.judge_test import JudgeTest
from liftgui.testdata.selection import split_into_tests, suite_tests

NO_LAST_LINE_END = Message("Its last line has no line end, which some judges do not accept.")
CRASHED_IN_DETECTION = Message(
    "It crashed on one of the first inputs, which only find out how it reads its cases."
)


class SuiteResult(NamedTuple):
    """How one build did on the tests."""

    failure: TestResult | None = None  # This is the first, if there were several.
    notes: Sequence[Message] = ()
    usage: ResourceUsage | None = None


def run_tests(request: CheckRequest, submission: Submission, progress: Progress) -> SuiteResult:
    """Stop at the first failure, unless it is only PE or the tests are files to be counted."""
    failures: list[TestResult] = []
    remarks: dict[str, Message] = {}
    usage = ResourceUsage(0, 0)
    tests = TestSchedule(request, submission)
    probes = filter(None, (submission.probe_crash, submission.probe))
    done_already = probes if request.cases is None else []
    with closing(submission.run_all(tests.each(progress))) as trials:
        for first_try in chain(done_already, trials):
            trial = submission.retry_timeout(first_try)
            usage = usage.at_least(trial.outcome.usage)
            if not trial.passed:
                failures.append(trial)
                if not request.files and trial.verdict != Verdict.PE:
                    notes = [CRASHED_IN_DETECTION] if trial is submission.probe_crash else []
                    return SuiteResult(trial, notes, usage)
            elif not first_try.passed:
                remarks["timeout"] = TIMEOUT_IGNORED
            elif lacks_last_line_end(trial.outcome.output) and not submission.io_style.one_case:
                remarks["line end"] = NO_LAST_LINE_END
    failure = min(failures, key=lambda each: each.verdict == Verdict.PE, default=None)
    if failure and failure.verdict == Verdict.PE:
        remarks.pop("line end", None)  # The failure itself tells what is wrong with the lines.
    if request.files:
        counts = _count_files(len(request.files), failures)
    else:
        counts = [] if failure else [Message("Cases passed: {count}.", count=tests.case_count)]
    return SuiteResult(failure, [*counts, *remarks.values()], usage)


def run_tests_sanitized(
    request: CheckRequest, submission: Submission, progress: Progress
) -> SuiteResult:
    """Look for undefined behaviour in a program that has passed every test."""
    sanitized = with_sanitizers(submission, with_lines=False)
    notes = []
    if sanitized:
        unchecked = 0
        with closing(sanitized.run_all(TestSchedule(request, submission).each(progress))) as trials:
            for trial in trials:
                if _is_program_fault(sanitized, trial):
                    return SuiteResult(trial)
                if not trial.passed:
                    unchecked += len(trial.cases)
        if unchecked:
            note = Message(
                "Cases on which undefined behaviour could not be looked for: {count}.",
                count=unchecked,
            )
            notes.append(note)
    return SuiteResult(notes=[*notes, *submission.builds.finish_sanitized().blind_spots])


def _is_program_fault(sanitized: Submission, trial: TestResult) -> bool:
    """One failure is enough, unless it is a signal with no report.

    The sanitizers report every crash of the program, but can themselves crash at startup.
    """
    if trial.verdict == Verdict.RE and trial.outcome.status < 0 and not trial.outcome.errors:
        trial = sanitized.run(trial.test)
    return shows_a_fault(trial)


class TestSchedule:
    """The cases of a check, split into runs in the way that the program reads them."""

    def __init__(self, request: CheckRequest, submission: Submission) -> None:
        self._request = request
        self._one_case = submission.io_style.one_case
        header_length = len(submission.puzzle.fields)
        self._earlier = [case for case in request.first if len(case.header) == header_length]
        self._suite = suite_tests(submission.puzzle.name, self._one_case)
        if request.cases is None:
            self.case_count = sum(1 for test in self._suite for _ in test.cases)
        else:
            self.case_count = len(request.cases)

    def each(self, progress: Progress) -> Iterator[JudgeTest]:
        """The last check's counterexample comes first, as it is the likeliest to fail."""
        yield from split_into_tests(self._earlier, self._one_case)
        started = 0
        for test in self._requested():
            progress(started / self.case_count)
            started += sum(1 for _ in test.cases)
            yield test

    def _requested(self) -> Iterator[JudgeTest]:
        request = self._request
        if request.cases is None:
            yield from self._suite
            return
        cases = iter(request.cases)
        if not request.files:
            yield from split_into_tests(cases, self._one_case)
        for file in request.files:
            in_file = list(islice(cases, len(file.rows)))
            if request.one_case:
                yield from split_into_tests(in_file, one_case=True, name=file.name)
            else:
                yield JudgeTest(in_file, file.terminated, file.name)


def _count_files(total: int, failures: list[TestResult]) -> list[Message]:
    failed = list(dict.fromkeys(trial.test.name for trial in failures if trial.test.name))
    notes = [Message("Files passed: {count} of {total}.", count=total - len(failed), total=total)]
    if failed:
        notes.append(Message("The first to fail is {file}.", file=failed[0]))
    return notes

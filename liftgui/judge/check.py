"""A check, from start to end.

1. Build the program as a judge would (`building/`).
2. Detect which puzzle it solves and how it reads and writes, and so which judge's limits hold
   (`detecting/`).
3. Run every test (`testing.py`) on it, and then on a build with sanitizers (`sanitizer.py`).
4. Explain the first failure: its smallest input, its line and its cause (`explaining/`).
5. Say which judges the verdict holds for. If its way of reading or writing suits none, it is WA.

What is known of a puzzle, such as its tests and its usual mistakes, is its `CheckPlan`.
Every process, the compilers' included, is started by the one runner (`running/`).
`tracing/` and `fixing/` are no part of a check: the user may ask for them afterwards.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from liftgui.core.message import Message
from liftgui.core.progress import Progress, ignore_progress, portion
from liftgui.judge.acceptance import describe_acceptance
from liftgui.judge.compilers.builder import CompileError, build
from liftgui.judge.detection.detector import detect
from liftgui.judge.detection.io_style import IOStyle
from liftgui.judge.detection.judges import get_multi_case_judge, has_one_case_judge
from liftgui.judge.diagnosis.explain import (
    explain_compile_error,
    explain_failure,
    explain_undefined,
)
from liftgui.judge.process.runner import temporary_runner
from liftgui.judge.report import CheckReport, RunSettings
from liftgui.judge.request import CheckRequest
from liftgui.judge.submission import Submission
from liftgui.judge.suite_runner import run_tests, run_tests_sanitized
from liftgui.judge.verdict import Verdict
from liftgui.testdata.cause import Cause

# These are the fractions of the progress bar at which the tests start.
PLAIN_TESTS, SANITIZED_TESTS = 0.1, 0.6


def check(
    request: CheckRequest,
    progress: Progress = ignore_progress,
    preview: Callable[[CheckReport], object] = lambda _: None,
) -> CheckReport:
    """Judge the program. If `progress` raises, every process is ended and there is no report.

    `preview` gets a failure's report as soon as the verdict is sure, and each time that it grows.
    """
    with temporary_runner(progress) as runner:
        try:
            builds = build(request, runner)
        except CompileError as error:
            return explain_compile_error(error.program, request.puzzle)
        submission, notes = detect(request, builds, runner)
        setup = RunSettings(
            submission.puzzle, submission.io_style, submission.memory_limit, submission.probe
        )
        for report in _test_and_explain(request, submission):
            report = replace(report, setup=setup).with_notes(*builds.plain.notes, *notes)
            report = _judge_io_style(request, submission, report)
            if report.failure:
                preview(report)
        return report  # The last report knows the most.


def _test_and_explain(request: CheckRequest, submission: Submission) -> Iterator[CheckReport]:
    advance = submission.runner.advance
    plain = run_tests(request, submission, portion(advance, PLAIN_TESTS, SANITIZED_TESTS))
    notes = list(plain.notes)
    reports: Iterable[CheckReport] = [
        CheckReport(Verdict.AC, submission.puzzle, submission.program)
    ]
    if plain.failure:
        reports = explain_failure(submission, plain.failure)
    else:
        sanitized = run_tests_sanitized(request, submission, portion(advance, SANITIZED_TESTS, 1))
        notes += sanitized.notes
        if sanitized.failure:
            reports = explain_undefined(submission, sanitized.failure)
    for report in reports:
        if not plain.failure and report.verdict not in (Verdict.AC, Verdict.UB):
            notes = []  # It passed the tests, but has failed on a simpler input since.
        yield replace(report, notes=[*notes, *report.notes], usage=plain.usage)


def _judge_io_style(
    request: CheckRequest, submission: Submission, report: CheckReport
) -> CheckReport:
    """The tests fed the program in its own way. Say whether any judge would do the same."""
    style, puzzle = submission.io_style, submission.puzzle
    # With files of their own, users have said how their judge gives the cases.
    judge_is_known = request.one_case or bool(request.files)
    if fault := style.fault(judge_is_known or has_one_case_judge(puzzle)):
        return _rejected_by_every_judge(submission, report, fault)
    if report.verdict == Verdict.AC:
        return replace(report, acceptance=describe_acceptance(request, submission))
    if style.one_case and not judge_is_known:
        note = Message(
            "It was checked on one case a run, as it was not seen to answer more. {judge} gives "
            "many.",
            judge=get_multi_case_judge(puzzle).name,
        )
        return report.with_notes(note)
    return report


def _rejected_by_every_judge(
    submission: Submission, report: CheckReport, fault: Cause
) -> CheckReport:
    """The report so far is about the program's logic. Put the fault in its I/O before that."""
    failure = report.failure
    if report.verdict == Verdict.AC:
        plan = submission.plan
        cases = [plan.reachable]
        if submission.io_style.one_case:
            cases.append(plan.unreachable)
        failure = replace(submission, io_style=IOStyle()).trial(cases, terminated=True)
        note = Message("Given its input the way it wants it, its logic is right.")
    else:
        note = Message(
            "Given its input the way it wants it, it still fails, on the input shown: {verdict}.",
            verdict=report.verdict.value,
        )
    return replace(
        report,
        verdict=Verdict.WA,
        failure=failure,
        cause=fault.append_message(report.cause.message) if report.cause else fault,
        notes=[note, *report.notes],
    )

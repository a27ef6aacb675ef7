"""Turns a failure into a report, with the smallest input, the line and the cause."""

import re
from collections.abc import Iterator
from dataclasses import replace

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.formats.answers import hidden_difference
from liftgui.judge.compilers.program import Program
from liftgui.judge.diagnosis.causes import LONGEST_SHORT_RUN, find_cause
from liftgui.judge.diagnosis.diagnostics import (
    Diagnostic,
    ending_of,
    finding_in_errors,
    finding_in_warnings,
)
from liftgui.judge.diagnosis.error_patterns import (
    PYTHON_2,
    UNSET,
)
from liftgui.judge.diagnosis.reruns import (
    finding_in_memory,
    is_always_faulty,
    is_erratic,
    relies_on_unset_zeros,
)
from liftgui.judge.diagnosis.shrink import shrink
from liftgui.judge.process.job import MIB, LimitKind
from liftgui.judge.process.monitor import ProcessLauncher
from liftgui.judge.report import CheckReport
from liftgui.judge.sanitizer import shows_a_fault, with_sanitizers
from liftgui.judge.submission import SPARE_OUTPUT, Submission, TestResult
from liftgui.judge.verdict import Verdict
from liftgui.puzzles.puzzle import Puzzle
from liftgui.testdata.cause import CauseId

ENDLESS_RUN_SECONDS = 0.2  # A program that is known not to end gets so long under the sanitizers.
# No experiment may overrule these causes.
CONCLUSIVE = (
    CauseId.MISSING_RETURN,
    CauseId.UNINITIALIZED_VARIABLE,
    CauseId.UNINITIALIZED_HEAP,
    CauseId.PYTHON_2,
    CauseId.NARROW_TYPE,
)
PYTHON_2_SYNTAX = re.compile("Missing parentheses in call to|multiple exception types must be")

ERRATIC = Message(
    "It behaves differently from run to run on this same input. A judge counts any run that fails."
)
CUT_SHORT = Message("A smaller input may fail too: the search for one was cut short.")
BY_LUCK = Message(
    "Its answers were right, but by luck: another compiler or judge may give other results."
)
DEPENDS_ON_BUILD = Diagnostic(
    Message("Its answer depends on what its unset variables happen to hold."),
    cause=UNSET,
)


def explain_compile_error(program: Program, puzzle: Puzzle | None) -> CheckReport:
    cause = PYTHON_2 if PYTHON_2_SYNTAX.search(program.messages) else None
    return CheckReport(
        Verdict.CE, puzzle, program, line=program.line_of_compile_error(), cause=cause
    )


def explain_failure(submission: Submission, first: TestResult) -> Iterator[CheckReport]:
    """Explain a test that the plain build failed. Each report knows more than the one before."""
    ending = Diagnostic(_how_it_ended(submission, first))
    yield _report(submission, first, ending)

    subject, start = _build_to_shrink_on(submission, first)
    smallest, is_finished = shrink(subject, start)
    failure, notes = smallest, list[Message]()
    if subject is not submission or first.over_limit:
        failure, notes = _on_the_plain_build(submission, first, smallest)
    ending = Diagnostic(_describe_termination(submission, first, failure))
    failure = failure._replace(verdict=first.verdict)
    notes += [*_first_wrong_of_many(failure), *_invisible_difference(failure)]
    if not is_finished:
        notes.append(CUT_SHORT)
    yield _report(submission, failure, ending).with_notes(*notes)

    varies = is_erratic(subject, smallest)
    cause = None if varies else find_cause(subject, smallest)
    finding = _finding(submission, failure) or finding_in_memory(submission, failure) or ending
    if finding.is_stack_overflow:
        _refuse_if_stack_was_cut(submission)
    if cause and not (finding.cause and finding.cause.id in CONCLUSIVE):
        finding = finding._replace(cause=cause)
    if (
        failure.answered_wrongly
        and not finding.cause
        and relies_on_unset_zeros(submission, failure)
    ):
        finding = finding_in_warnings(submission.program) or DEPENDS_ON_BUILD
    if varies:
        notes.append(ERRATIC)
    yield _report(submission, failure, finding).with_notes(*notes)


def explain_undefined(submission: Submission, first: TestResult) -> Iterator[CheckReport]:
    """Explain a test that the plain build passed and the sanitized build failed."""
    sanitized = with_sanitizers(submission, with_lines=False)
    with_lines = with_sanitizers(submission, with_lines=True)
    assert sanitized and with_lines, "the failure is the sanitized build's"
    if not is_always_faulty(sanitized, first):  # A flaky failure cannot be shrunk.
        finding = finding_in_errors(first.outcome, submission.program)
        finding = finding or Diagnostic(_how_it_ended(submission, first))
        yield _report(submission, first, finding).with_notes(ERRATIC)
        return
    smallest, is_finished = shrink(sanitized, first, lambda trial, _: shows_a_fault(trial))
    plain = submission.retry_timeout(submission.run(smallest.test))
    if not plain.passed:
        yield from explain_failure(submission, plain)
        return
    outcome = with_lines.run(smallest.test).outcome
    program = submission.program
    finding = (
        finding_in_errors(outcome, program)
        or finding_in_warnings(program)
        or finding_in_memory(submission, smallest)
    )
    if not finding:
        has_crashed = smallest.outcome.status != 0
        finding = Diagnostic(ending_of(smallest.outcome)) if has_crashed else DEPENDS_ON_BUILD
    if len(smallest.cases) > 1 and (cause := find_cause(sanitized, smallest)):
        finding = finding._replace(cause=cause)
    failure = plain._replace(
        verdict=Verdict.UB, outcome=plain.outcome._replace(errors=outcome.errors)
    )
    notes = [BY_LUCK] if is_finished else [CUT_SHORT, BY_LUCK]
    yield _report(submission, failure, finding).with_notes(*notes)


def _build_to_shrink_on(submission: Submission, first: TestResult) -> tuple[Submission, TestResult]:
    """A crash is explained on the sanitized build, which fails on far smaller inputs."""
    if first.verdict == Verdict.RE and (sanitized := with_sanitizers(submission, with_lines=False)):
        trial = sanitized.run(first.test)
        if trial.verdict == Verdict.RE and is_always_faulty(sanitized, first):
            return sanitized, trial
    return submission, first


def _on_the_plain_build(
    submission: Submission, first: TestResult, smallest: TestResult
) -> tuple[TestResult, list[Message]]:
    """Return the plain build's run of the smallest input, and a note if its verdict differs.

    Shrinking runs a crash on the sanitized build, and a slow program under a shorter time limit.
    """
    if smallest.input == first.input:
        return first, []
    plain = submission.run(smallest.test)
    if plain.verdict == first.verdict:
        return plain, []
    if first.verdict == Verdict.RE:
        note = Message("It crashed on a larger input. This one goes wrong too, but may not crash.")
    elif plain.passed:
        note = Message(
            "On the input shown it is right and within the limits, but already takes {seconds} s "
            "and {memory} MiB.",
            seconds=f"{plain.outcome.usage.seconds:.3g}",
            memory=plain.outcome.usage.memory // MIB,
        )
    else:
        note = Message("On the input shown, the verdict is {verdict}.", verdict=plain.verdict.value)
    return plain, [note]


def _describe_termination(
    submission: Submission, first: TestResult, shown: TestResult
) -> Message | None:
    """Say how the run that gave the verdict ended. `shown` may be a run that ended otherwise."""
    if shown.verdict == first.verdict:
        return _how_it_ended(submission, shown)
    return Message("On a larger input: {ending}", ending=_how_it_ended(submission, first))


def _report(submission: Submission, failure: TestResult, finding: Diagnostic) -> CheckReport:
    return CheckReport(
        failure.verdict,
        submission.puzzle,
        submission.program,
        failure=failure,
        what_happened=finding.what_happened,
        line=finding.line,
        cause=finding.cause,
    )


def _refuse_if_stack_was_cut(submission: Submission) -> None:
    if (
        submission.program.is_native
        and (most := ProcessLauncher.most_stack() // MIB) < submission.memory_limit
    ):
        fault = Message(
            "It ran out of stack, but this computer allows only {maximum} MiB of that, where the "
            "check allows {limit}. Raise the limit (ulimit -s), and check again.",
            maximum=most,
            limit=submission.memory_limit,
        )
        raise UserError(fault)


def _first_wrong_of_many(failure: TestResult) -> list[Message]:
    """Only WA is meant, as a run that was stopped may have left half a line."""
    if failure.verdict != Verdict.WA or len(failure.cases) <= LONGEST_SHORT_RUN:
        return []
    wrong = [number for number, each in enumerate(failure.answers(), 1) if not each.is_right]
    if not wrong:
        return []
    return [Message("The first wrong answer is that of case {number}.", number=wrong[0])]


def _invisible_difference(failure: TestResult) -> list[Message]:
    wrong = (each for each in failure.answers() if not each.is_right)
    notes = (hidden_difference(each.right, each.given) for each in wrong)
    return [note for note in notes if note][:1]


def _finding(submission: Submission, failure: TestResult) -> Diagnostic | None:
    """Ask the sanitizers what went wrong, and failing that, the program's own runtime."""
    program = submission.program
    if sanitized := with_sanitizers(submission, with_lines=True):
        if failure.verdict == Verdict.TLE:
            sanitized = replace(sanitized, time_limit=ENDLESS_RUN_SECONDS)
        trial = sanitized.run(failure.test)
        if not trial.outcome.exceeded:
            if finding := finding_in_errors(trial.outcome, program):
                return finding
            depends_on_build = trial.outcome.status == 0 and not trial.prints_like(failure)
            if depends_on_build and (finding := finding_in_warnings(program)):
                return finding
    return None if failure.outcome.exceeded else finding_in_errors(failure.outcome, program)


def _how_it_ended(submission: Submission, failure: TestResult) -> Message | None:
    outcome = failure.outcome
    if outcome.exceeded == LimitKind.IDLE:
        return Message("It stopped working without ending, as if it were waiting for something.")
    if outcome.exceeded == LimitKind.TIME:
        return Message(
            "It was still working after {maximum} s.", maximum=f"{submission.time_limit:g}"
        )
    if outcome.exceeded == LimitKind.OUTPUT and len(outcome.output.encode()) < SPARE_OUTPUT:
        return Message("It printed too much to standard error or to files.")
    if outcome.exceeded == LimitKind.OUTPUT:
        return Message("It printed far more than the answers could need.")
    if failure.verdict == Verdict.MLE:
        return Message(
            "It needs more than {maximum} MiB of memory.", maximum=submission.memory_limit
        )
    if failure.lacks_only_last_line_end:
        return Message("Its last line has no line end.")
    if failure.verdict == Verdict.PE and len(failure.answers()) < len(failure.cases):
        return Message("Its answers run together. Each needs a line of its own.")
    return ending_of(outcome) if outcome.status else None

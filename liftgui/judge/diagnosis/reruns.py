"""Learns about a failure by running its input again: as before, or with other memory."""

import signal
from dataclasses import replace

from liftgui.judge.diagnosis.diagnostics import Diagnostic
from liftgui.judge.diagnosis.error_patterns import NEVER_STORED, TOO_DEEP, UNSET_HEAP
from liftgui.judge.sanitizer import shows_a_fault, with_sanitizers
from liftgui.judge.submission import Submission, TestResult

REPEATS = 5  # So many reruns tell a steady result from one that comes and goes.


def is_erratic(submission: Submission, failure: TestResult) -> bool:
    """Whether reruns answer differently. A run that exceeds a limit gives no answer to compare."""
    if failure.outcome.exceeded or failure.over_limit:
        return False
    reruns = list(submission.run_all([failure.test] * REPEATS))
    return any(not (again.over_limit or again.prints_like(failure)) for again in reruns)


def finding_in_memory(submission: Submission, failure: TestResult) -> Diagnostic | None:
    """See whether it passes when new memory holds zeros, or when its stack is larger."""
    with_garbage = with_sanitizers(submission, with_lines=False)
    with_zeros = with_sanitizers(submission, with_lines=False, heap_byte=0)
    if failure.outcome.exceeded or not (with_garbage and with_zeros):
        return None
    if is_always_faulty(with_garbage, failure) and _always_passes(with_zeros, failure):
        return Diagnostic(NEVER_STORED, cause=UNSET_HEAP)
    if failure.outcome.status == -signal.SIGSEGV and with_garbage.run(failure.test).passed:
        roomier = replace(submission, memory_limit=with_garbage.memory_limit)
        return (
            Diagnostic(TOO_DEEP, is_stack_overflow=True)
            if _always_passes(roomier, failure)
            else None
        )
    return None


def relies_on_unset_zeros(submission: Submission, failure: TestResult) -> bool:
    """Whether it passes when unset variables hold 0, and fails when they hold garbage."""
    with_garbage = with_sanitizers(submission, with_lines=False)
    if not with_garbage or not is_always_faulty(with_garbage, failure):
        return False
    command = submission.builds.compile_zeroed()
    if command is None:
        return False
    with_zeros = replace(submission, program=submission.program._replace(command=command))
    return _always_passes(with_zeros, failure)


def is_always_faulty(sanitized: Submission, failure: TestResult) -> bool:
    """Whether the sanitized build fails on every rerun, and so not by chance."""
    return all(shows_a_fault(sanitized.run(failure.test)) for _ in range(REPEATS))


def _always_passes(submission: Submission, failure: TestResult) -> bool:
    return all(submission.run(failure.test).passed for _ in range(REPEATS))

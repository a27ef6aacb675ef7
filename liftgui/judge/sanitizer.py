"""Runs the build that has sanitizers in it, and tells its findings from its own troubles."""

import re
from dataclasses import replace

from liftgui.judge.compilers.c_family import SANITIZED_STACK_FACTOR
from liftgui.judge.submission import Submission, TestResult
from liftgui.judge.verdict import Verdict

TIME_FACTOR = 5  # The sanitized build is not optimised, so it gets more time.
SANITIZER_MEMORY = 512  # MiB
GARBAGE_BYTE = 0xBE  # The heap is filled with this byte, which `symptoms.py` recognises.
OPTIONS = (
    "detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:"
    "detect_odr_violation=0:malloc_context_size=0:quarantine_size_mb=16:"
    "max_malloc_fill_size=1048576:print_stacktrace=1"
)
SANITIZERS_TROUBLE = re.compile(
    "Shadow memory range|ASan runtime does not|CHECK failed|failed to allocate|stack-overflow|"
    "while loading shared libraries"
)


def with_sanitizers(
    submission: Submission, with_lines: bool, heap_byte: int = GARBAGE_BYTE
) -> Submission | None:
    """Wait for the sanitized build, and return it with limits to suit, if there is one.

    Lines are optional, as looking up those of a stack trace takes far longer than the run.
    """
    command = submission.builds.finish_sanitized().command
    if command is None:
        return None
    program = submission.program
    options = f"{OPTIONS}:malloc_fill_byte={heap_byte}:symbolize={int(with_lines)}"
    environment = {**program.environment, "ASAN_OPTIONS": options, "UBSAN_OPTIONS": options}
    return replace(
        submission,
        program=program._replace(
            command=command, environment=environment, runtime_memory=SANITIZER_MEMORY
        ),
        time_limit=submission.time_limit * TIME_FACTOR,
        memory_limit=submission.memory_limit * SANITIZED_STACK_FACTOR,
    )


def shows_a_fault(trial: TestResult) -> bool:
    """Whether a sanitized run failed through the program's fault, not by being slow or large."""
    if trial.verdict == Verdict.RE:
        return not SANITIZERS_TROUBLE.search(trial.outcome.errors)
    return trial.answered_wrongly

"""Finds where in the source a program went wrong, and what happened there."""

import re
import signal
from contextlib import suppress
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.judge.compilers.program import Program
from liftgui.judge.diagnosis.error_patterns import (
    BAD_INDEX,
    ENDINGS,
    INDEX,
    NARROW_TYPE,
    NEVER_SET,
    NO_RETURN,
    RAN_OFF_THE_END,
    SHORT_INTEGER,
    SYMPTOMS,
    UNSET,
)
from liftgui.judge.process.job import ProcessResult
from liftgui.testdata.cause import Cause

PYTHON_FRAMES = re.compile(r"(?m)^Traceback \(most recent call last\):\n(?: .*\n)*")
PASCAL_RANGE_ERROR = "Runtime error 201|ERangeError"
PASCAL_STORE = re.compile(r":=|\w\(")
PASCAL_NARROW = re.compile(r"(?i)\b(integer|smallint|shortint|word|byte|maxlongint)\b|:\s*\d+\.\.")


class Diagnostic(NamedTuple):
    """What went wrong in a run, with its line and its cause if they are known."""

    what_happened: Message | None
    line: int | None = None
    cause: Cause | None = None
    is_stack_overflow: bool = False


def finding_in_errors(outcome: ProcessResult, program: Program) -> Diagnostic | None:
    """Read what the runtime or a sanitizer printed on standard error."""
    errors = outcome.errors.replace("\r", "")
    line = program.line_in(errors)
    if not outcome.status and line is None:
        return None  # A program that did not crash may print what it likes there.
    text = "".join(program.source.split("\n")[line - 1 : line]) if line else program.source
    if re.search(PASCAL_RANGE_ERROR, errors):
        return _pascal_range_error(program.source, text, line)
    # Python prints the exceptions that were handled before the fatal one, and quotes the source.
    errors = PYTHON_FRAMES.split(errors)[-1]
    for symptom in SYMPTOMS:
        if found := re.search(symptom.pattern, errors):
            cause = symptom.cause if re.search(symptom.on_line, text) else None
            return Diagnostic(symptom.what_happened(found), line, cause, symptom.is_stack_overflow)
    return None


def _pascal_range_error(source: str, text: str, line: int | None) -> Diagnostic:
    """Pascal reports a bad index and too large a value alike, so only the source can tell."""
    may_be_index = "[" in text
    may_be_value = bool(PASCAL_STORE.search(text) and PASCAL_NARROW.search(source))
    if may_be_index == may_be_value:
        return Diagnostic(Message("An index or a value was outside its declared range."), line)
    if may_be_index:
        return Diagnostic(BAD_INDEX, line, INDEX)
    types = {name.lower() for name in PASCAL_NARROW.findall(source)}
    cause = SHORT_INTEGER if types == {"integer"} else NARROW_TYPE
    return Diagnostic(Message("A value did not fit the type that was to hold it."), line, cause)


def finding_in_warnings(program: Program) -> Diagnostic | None:
    """Look for a warning that says why a program's answers change with the way it is built."""
    for warning in program.warnings():
        if "uninitialized" in warning.text:
            return Diagnostic(NEVER_SET, warning.line, UNSET)
        if "return-type" in warning.text:
            return Diagnostic(RAN_OFF_THE_END, warning.line, NO_RETURN)
    return None


def ending_of(outcome: ProcessResult) -> Message:
    if outcome.status in ENDINGS:
        return ENDINGS[outcome.status]
    with suppress(ValueError):
        return Message("It was ended by {signal}.", signal=signal.Signals(-outcome.status).name)
    return Message("It ended with exit status {status}, not 0.", status=str(outcome.status))

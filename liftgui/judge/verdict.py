"""Gives a run its verdict."""

import re
from enum import Enum

from liftgui.core.message import Message
from liftgui.judge.process.job import LimitKind, ProcessResult


class Verdict(Enum):
    """The verdicts of the online judges, and UB for answers that were right by luck."""

    AC = Message("Accepted")
    WA = Message("Wrong Answer")
    PE = Message("Presentation Error")
    TLE = Message("Time Limit Exceeded")
    MLE = Message("Memory Limit Exceeded")
    OLE = Message("Output Limit Exceeded")
    RE = Message("Runtime Error")
    UB = Message("Undefined Behaviour")
    CE = Message("Compilation Error")


LIMIT_VERDICTS = {
    LimitKind.TIME: Verdict.TLE,
    LimitKind.IDLE: Verdict.TLE,
    LimitKind.MEMORY: Verdict.MLE,
    LimitKind.OUTPUT: Verdict.OLE,
}
OUT_OF_MEMORY = re.compile(r"MemoryError|std::bad_alloc|out of memory|memory allocation of")


def lines_of(output: str) -> list[str]:
    """Split output into lines, without the trailing white space that every judge forgives."""
    output = output.rstrip()
    return [line.rstrip() for line in output.split("\n")] if output else []


def lacks_last_line_end(output: str) -> bool:
    return bool(output.strip()) and not output.rstrip(" \t\r").endswith("\n")


def judge(outcome: ProcessResult, expected: str, needs_last_line_end: bool = False) -> Verdict:
    if outcome.exceeded:
        return LIMIT_VERDICTS[outcome.exceeded]
    if outcome.status:
        return Verdict.MLE if OUT_OF_MEMORY.search(outcome.errors) else Verdict.RE
    if outcome.output == expected or lines_of(outcome.output) == lines_of(expected):
        is_cut_short = needs_last_line_end and lacks_last_line_end(outcome.output)
        return Verdict.PE if is_cut_short else Verdict.AC
    same_but_for_spaces = "".join(outcome.output.split()) == "".join(expected.split())
    return Verdict.PE if same_but_for_spaces else Verdict.WA

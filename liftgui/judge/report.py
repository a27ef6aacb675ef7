"""What a check found."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.judge.compilers.program import Program
from liftgui.judge.detection.io_style import IOStyle
from liftgui.judge.process.job import MIB, ResourceUsage
from liftgui.judge.submission import TestResult
from liftgui.judge.verdict import Verdict
from liftgui.puzzles.puzzle import Puzzle
from liftgui.puzzles.timeline import RouteTimeline
from liftgui.testdata.cause import Cause

MOST_PLACES = 16  # A longer route is shown without its middle.


class RunSettings(NamedTuple):
    """How a check ran a program, so that a search for its fix can run it in the same way."""

    puzzle: Puzzle
    io_style: IOStyle
    memory_limit: int  # MiB
    probe: TestResult | None


@dataclass(frozen=True)
class CheckReport:
    """A verdict, and all that is known about the failure behind it."""

    verdict: Verdict
    puzzle: Puzzle | None  # It is unknown if none was named and the program does not compile.
    program: Program
    acceptance: Message | None = None  # This says which judges would accept a right program.
    failure: TestResult | None = None
    what_happened: Message | None = None
    line: int | None = None
    cause: Cause | None = None
    notes: Sequence[Message] = ()
    usage: ResourceUsage | None = None  # This is the most that any one test took.
    setup: RunSettings | None = None  # A program that does not compile has none.

    def with_notes(self, *notes: Message) -> CheckReport:
        return replace(self, notes=[*self.notes, *notes])

    @property
    def headline(self) -> Message:
        return self.acceptance or self.verdict.value

    @property
    def source(self) -> str:
        return self.program.source

    @property
    def messages(self) -> str:
        """All that the compiler said."""
        return self.program.with_users_name(self.program.messages)

    @property
    def errors(self) -> str:
        """What the failing run printed on standard error."""
        return self.program.in_users_terms(self.failure.outcome.errors) if self.failure else ""

    @property
    def warnings(self) -> list[str]:
        """The compiler's warnings that bear on the verdict."""
        if self.verdict == Verdict.CE:
            return []
        warnings = self.program.warnings()
        relevant = (each.text for each in warnings if each.is_grave or each.line == self.line)
        return [self.program.with_users_name(text) for text in dict.fromkeys(relevant)]

    @property
    def seconds(self) -> float | None:
        return self.usage.seconds if self.usage else None

    @property
    def memory(self) -> float | None:
        """The peak, in MiB."""
        return self.usage.memory / MIB if self.usage else None

    @property
    def cost(self) -> Message | None:
        if not self.usage:
            return None
        return Message(
            "Slowest run: {seconds} s. Peak memory: {memory} MiB.",
            seconds=f"{self.seconds:.3f}",
            memory=f"{self.memory:.1f}",
        )

    @property
    def route(self) -> Message | None:
        """The right way through the case that was answered wrongly, or why there is none."""
        if self.verdict != Verdict.WA or not (self.failure and self.puzzle):
            return None
        solution = self.puzzle.solve(self.failure.first_wrong_case() or self.failure.cases[-1])
        if not solution.reachable:
            return Message("There is no route. {reason}", reason=solution.why_not())
        return Message(
            "The right route is {positions} ({count}).",
            positions=RouteTimeline(solution).outline(MOST_PLACES),
            count=solution.count(solution.moves),
        )

"""A built program, ready to be tried on any cases."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.core.progress import ignore_progress
from liftgui.formats.writer import answers_text, file_text
from liftgui.judge.compilers.builder import BuildSet
from liftgui.judge.compilers.program import Program
from liftgui.judge.detection.io_style import IOStyle
from liftgui.judge.detection.judges import Judge, find_judge
from liftgui.judge.process.job import LARGEST_STACK, MIB, Job, ProcessResult, ResourceLimits
from liftgui.judge.process.runner import ProcessRunner
from liftgui.judge.verdict import Verdict, judge, lines_of
from liftgui.puzzles.case import Case
from liftgui.puzzles.puzzle import Puzzle
from liftgui.testdata.check_plan import CheckPlan
from liftgui.testdata.evidence import CaseAnswer
from liftgui.testdata.judge_test import JudgeTest
from liftgui.testdata.registry import CHECK_PLANS

SPARE_OUTPUT = MIB  # A run may print this much beyond twice the right answers.
START_FACTOR = 3  # A slow run takes at least so many times as long as the program takes to start.
INTERPRETER_START = 0.2  # An interpreter is taken to start in so many seconds, unless it was timed.

TIMEOUT_IGNORED = Message(
    "One run exceeded the time limit, but passed when it was run again, so it was not counted. "
    "A judge would count it."
)


class TestResult(NamedTuple):
    """One test, as a program did on it."""

    test: JudgeTest
    input: str
    expected: str
    outcome: ProcessResult
    verdict: Verdict

    @property
    def cases(self) -> list[Case]:
        return list(self.test.cases)

    @property
    def size(self) -> int:
        return max(case.size for case in self.test.cases)

    @property
    def passed(self) -> bool:
        return self.verdict == Verdict.AC

    @property
    def over_limit(self) -> bool:
        return self.verdict in (Verdict.TLE, Verdict.MLE)

    @property
    def final_output(self) -> str | None:
        """The program's answers, or None if it exceeded a limit and so may not have finished."""
        return None if self.outcome.exceeded else self.outcome.output

    @property
    def answered_wrongly(self) -> bool:
        return self.verdict in (Verdict.WA, Verdict.PE)

    @property
    def lacks_only_last_line_end(self) -> bool:
        has_right_lines = lines_of(self.outcome.output) == lines_of(self.expected)
        return self.verdict == Verdict.PE and has_right_lines

    def fails_like(self, other: TestResult) -> bool:
        """TLE and MLE count as alike, since a runaway search may meet either limit first."""
        return self.over_limit if other.over_limit else self.verdict == other.verdict

    def prints_like(self, other: TestResult) -> bool:
        return (self.verdict, self.outcome.output) == (other.verdict, other.outcome.output)

    def answers(self) -> list[CaseAnswer]:
        """Pair the cases with the lines printed, as far as there are lines."""
        expected, given = lines_of(self.expected), lines_of(self.outcome.output)
        return list(map(CaseAnswer, self.cases, expected, given, strict=False))

    def first_wrong_case(self) -> Case | None:
        return next((each.case for each in self.answers() if not each.is_right), None)


@dataclass(frozen=True)
class Submission:
    """A program with the puzzle, the I/O style and the limits that it is judged by."""

    puzzle: Puzzle
    builds: BuildSet
    program: Program  # This is the one of the builds that is run.
    runner: ProcessRunner
    io_style: IOStyle
    time_limit: float
    memory_limit: int  # MiB
    probe: TestResult | None = None  # This easy test was run while the I/O style was detected.
    probe_crash: TestResult | None = (
        None  # This run crashed during detection, and its rerun did not.
    )

    @property
    def plan(self) -> CheckPlan:
        return CHECK_PLANS[self.puzzle.name]

    @property
    def judge(self) -> Judge | None:
        """The judge whose input format the program is run with."""
        return find_judge(self.puzzle, self.io_style.one_case, bool(self.io_style.input_file))

    def trial(self, cases: Sequence[Case], terminated: bool) -> TestResult:
        return self.run(JudgeTest(cases, terminated))

    def run(self, test: JudgeTest) -> TestResult:
        (trial,) = self.run_all([test])
        return trial

    def run_all(self, tests: Iterable[JudgeTest]) -> Generator[TestResult]:
        """Run the tests side by side, and yield their trials in order."""
        waiting: deque[tuple[JudgeTest, str, str]] = deque()

        def jobs() -> Iterator[Job]:
            for test in tests:
                text = file_text(self.puzzle, test.cases, test.terminated)
                moves = self.puzzle.count_moves(self.puzzle.batch(test.cases), ignore_progress)
                expected = answers_text(self.puzzle, moves)
                waiting.append((test, text, expected))
                yield self._job(text, expected)

        with closing(self.runner.run_all(jobs())) as outcomes:
            for outcome in map(self.io_style.with_answers, outcomes):
                test, text, expected = waiting.popleft()
                verdict = judge(outcome, expected, self.plan.needs_last_line_end)
                yield TestResult(test, text, expected, outcome, verdict)

    def retry_timeout(self, trial: TestResult) -> TestResult:
        """Rerun `trial` if it is TLE, which a busy machine can cause. Any other result stands."""
        return self.run(trial.test) if trial.verdict == Verdict.TLE else trial

    def clearly_slow(self, share: float) -> float:
        """The seconds that are too many for one case: a share of the limit, or several starts."""
        start = 0 if self.program.is_native else INTERPRETER_START
        if self.probe and not self.probe.over_limit:
            start = self.probe.outcome.usage.seconds
        return min(max(share * self.time_limit, START_FACTOR * start), self.time_limit)

    def _job(self, text: str, expected: str) -> Job:
        limits = ResourceLimits(
            seconds=self.time_limit,
            memory=(self.memory_limit + self.program.runtime_memory) * MIB,
            stack=min(self.memory_limit * MIB, LARGEST_STACK),
            output=2 * len(expected) + SPARE_OUTPUT,
        )
        program = self.program
        return Job(program.command, limits, program.environment, text, self.io_style.input_file)

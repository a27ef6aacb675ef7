"""A bench builds and runs one language's changed programs, within the search's budget."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from time import monotonic
from typing import NamedTuple

from liftgui.judge.compilers.builder import build_context, get_run_environment, write_files
from liftgui.judge.compilers.configuration import BINARY, BuildConfiguration, BuildContext
from liftgui.judge.compilers.languages import Language
from liftgui.judge.compilers.program import Program
from liftgui.judge.process.job import LARGEST_STACK, MIB, Job, ProcessResult, ResourceLimits
from liftgui.judge.process.runner import ProcessRunner
from liftgui.judge.report import CheckReport
from liftgui.judge.request import CheckRequest
from liftgui.judge.submission import SPARE_OUTPUT
from liftgui.repair.mutation import Mutation
from liftgui.syntax.source_index import SourceIndex
from liftgui.testdata.registry import CHECK_PLANS

WORK_SECONDS = 25  # The children may use so much of the processor's time in all.
PREPARING_FACTOR = 15  # They may use so many times what `prepare` took instead, if that is more.
CLOCK_FACTOR = 3  # On a busy machine the search ends after so many times its budget by the clock.
START_SECONDS = 0.001  # Starting a child takes about so much work that is not its own.
UNCHANGED = Mutation(0, (), ())


class MutantTest(NamedTuple):
    """An input, its right output, and the time that a changed program gets for it."""

    input: str
    expected: str
    seconds: float


class MutantJob(NamedTuple):
    """A change of a batch, by its index, and the tests to run on it until one fails."""

    change: int
    tests: Sequence[MutantTest]


class MutantResult(NamedTuple):
    """How many tests were passed, and how long the last one that was run took."""

    passed: int
    seconds: float


class MutantBatch(NamedTuple):
    """Changes that were built together, without those that did not compile."""

    changes: Mapping[int, Mutation]
    run: Callable[[Sequence[MutantJob]], list[MutantResult]]


class BudgetExceededError(Exception):
    """The search has had all its time."""


class MutantRunner:
    """What every language's way of trying changes shares: the compiler, the runs and the budget."""

    batch_size = 500
    sifted_at_once = 16  # So many changes are sifted before the best of them go on.
    least_seconds = 0.01  # A run of the smallest input gets at least so long.

    def __init__(
        self,
        request: CheckRequest,
        report: CheckReport,
        language: Language,
        outline: SourceIndex,
        runner: ProcessRunner,
    ) -> None:
        self.request, self.report, self.language = request, report, language
        self.outline, self.source, self.runner = outline, outline.text, runner
        assert report.setup, "a program that runs has one"
        self.setup, self.plan = report.setup, CHECK_PLANS[report.setup.puzzle.name]
        self._spent = 0.0
        self._budget = inf  # Preparing has no limit, as its cost sets the budget.
        self._is_finishing = False
        self.used = 0.0  # This is the fraction of the budget, as the progress bar shows it.
        self._began = monotonic()

    def prepare(self) -> MutantBatch | None:
        """Build the source as it is, or return None if it does not build here."""
        raise NotImplementedError

    def batches(self, changes: Sequence[Mutation]) -> Iterator[MutantBatch]:
        raise NotImplementedError

    def needs_own_build(self, change: Mutation) -> bool:
        return False

    def look_closer(self) -> MutantBatch | None:
        """Go on to a way of building that shows more faults, and prepare again, if there is one."""
        return None

    def set_budget(self) -> None:
        """Size the budget by the work so far, so that a slow compiler gets to try as much."""
        self._budget = max(WORK_SECONDS, PREPARING_FACTOR * self._spent)

    def spend(self, seconds: float) -> None:
        self._spent += seconds
        used = max(self._spent, (monotonic() - self._began) / CLOCK_FACTOR) / self._budget
        if used > 1 and not self._is_finishing:
            raise BudgetExceededError
        self.used = min(max(self.used, used), 1)
        self.runner.advance(self.used)

    @contextmanager
    def finishing(self) -> Iterator[None]:
        """Let a change that may be the fix take all its tests, even where starts are slow."""
        self.spend(0)
        self._is_finishing = True
        yield
        self._is_finishing = False

    def renew_budget(self, seconds: float) -> None:
        """Make sure that at least this many seconds of the budget are left."""
        self._spent = min(self._spent, self._budget - seconds)
        self._began = monotonic()

    def context(self, text: str, *flags: str) -> BuildContext:
        request = replace(self.request, source=text, header_folder=None)
        context = build_context(self.language, request, self.runner)
        return context._replace(flags=[*context.flags, *flags])

    def compile(
        self, context: BuildContext, command: Sequence[str], files: Mapping[str, bytes]
    ) -> ProcessResult:
        write_files(files, context.folder)
        outcome = context.run(command)
        self.spend(outcome.usage.seconds)
        return outcome

    def program(
        self, context: BuildContext, recipe: BuildConfiguration, binary: str = BINARY
    ) -> Program:
        program = self.report.program._replace(
            command=recipe.command or [str(context.folder / binary)],
            contents=[context.folder / recipe.copy_name],
            environment=get_run_environment(context, recipe),
        )
        return recipe.finish(program) if recipe.finish else program

    def limits(self, program: Program, seconds: float, output: int) -> ResourceLimits:
        in_all = self.setup.memory_limit + program.runtime_memory
        return ResourceLimits(
            seconds, in_all * MIB, min(in_all * MIB, LARGEST_STACK), 2 * output + SPARE_OUTPUT
        )

    def run_all(self, jobs: Iterable[Job]) -> Iterator[ProcessResult]:
        outcomes = self.runner.run_all(jobs)
        try:
            for outcome in outcomes:
                self.spend(outcome.usage.seconds + START_SECONDS)
                yield outcome
        finally:
            outcomes.close()

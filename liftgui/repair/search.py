"""The search for a fix, from start to end.

1. Read the source (`parsing/`), unless changing it could do harm (`safety/`).
2. List small changes, the likeliest first (`slips/`).
3. Build them in batches, and sift them (`sifting/`).
4. Give each that is left a whole check. The first to be accepted is the fix.

The search ends when the budget in `sifting/bench.py` is spent.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain
from time import monotonic

from liftgui.core.message import Message, shortened
from liftgui.core.progress import Progress, ignore_progress
from liftgui.judge.check import check
from liftgui.judge.compilers.languages import language_of
from liftgui.judge.process.runner import temporary_runner
from liftgui.judge.report import CheckReport
from liftgui.judge.request import CheckRequest
from liftgui.judge.submission import TestResult
from liftgui.judge.verdict import Verdict
from liftgui.repair.candidate_filter import CandidateFilter, NotReproducedError
from liftgui.repair.languages import REPAIR_LANGUAGES
from liftgui.repair.mutation import ChangedLine, Mutation, edited
from liftgui.repair.operators.expressions import expression_slips
from liftgui.repair.operators.omissions import omission_slips
from liftgui.repair.operators.sizes import size_slips
from liftgui.repair.operators.statements import statement_slips
from liftgui.repair.runners.base import BudgetExceededError, MutantRunner
from liftgui.repair.safety.allowlist import SafetyCheck
from liftgui.syntax.dialects import DIALECTS
from liftgui.syntax.lexer import LexedSource
from liftgui.syntax.source_index import SourceIndex
from liftgui.testdata.cause import CauseId

MOST_CHARACTERS, MOST_TOKENS = 100_000, 3000
MAX_QUOTE_LENGTH = 60
SUSPECTED = 1.5  # A change costs so much less if the failure hints at its kind.
LAST_SECONDS = 3  # At least so much work may go into finding a suspect line.


class RepairStatus(Enum):
    """The four ways in which a search ends."""

    FIX = auto()
    SUSPECT_LINE = auto()  # A change to one line helps, but no one change passes.
    NOTHING = auto()
    NOT_SEARCHED = auto()


@dataclass(frozen=True)
class RepairResult:
    """A search's result, in three parts that give away more and more."""

    result: RepairStatus
    summary: Message  # This names no line.
    line: int | None = None
    fix: Sequence[ChangedLine] = ()


def suggest(
    request: CheckRequest, report: CheckReport, progress: Progress = ignore_progress
) -> RepairResult:
    """Search the source that the report is about. If `progress` raises, every process is ended."""
    language, source = language_of(request.program), report.source
    if not report.failure:
        return _not_searched(Message("Only a program that runs and fails can be searched."))
    if report.failure.lacks_only_last_line_end:
        return _not_searched(Message("It has only to end its last line."))
    if not language or language.id not in REPAIR_LANGUAGES:
        names = ", ".join(language_id.value for language_id in REPAIR_LANGUAGES)
        return _not_searched(Message("It is not a source in one of these: {names}.", names=names))
    dialect, repair_language = DIALECTS[language.id], REPAIR_LANGUAGES[language.id]
    lexed = LexedSource(source, dialect) if len(source) <= MOST_CHARACTERS else None
    if not lexed or len(lexed.tokens) > MOST_TOKENS:
        return _not_searched(Message("The source is too long."))
    safety = SafetyCheck(lexed, repair_language.safety_rules, request.flags)
    if unsafe := safety.find_unsafe_name():
        reason = Message(
            "Line {line} uses “{name}”, which is not known to be safe in a changed program. It "
            "could affect your files.",
            line=unsafe.line,
            name=shortened(unsafe.name, MAX_QUOTE_LENGTH),
        )
        return _not_searched(reason)
    if report.setup and report.setup.io_style.fault(one_case_will_do=True):
        return _not_searched(Message("It uses a file that no judge offers. Mend that first."))
    with temporary_runner(progress) as runner:
        home_directory = runner.new_path()
        home_directory.mkdir()
        request = replace(request, home_directory=home_directory)
        outline = SourceIndex(source, lexed, dialect)
        bench = repair_language.runner_class(request, report, language, outline, runner)
        try:
            return _search(bench, safety, report.failure, progress)
        except NotReproducedError:
            return _not_searched(Message("Its failure could not be repeated."))


def _not_searched(why: Message) -> RepairResult:
    return RepairResult(RepairStatus.NOT_SEARCHED, Message("No fix was looked for.").then(why))


def _search(
    bench: MutantRunner, safety: SafetyCheck, failure: TestResult, progress: Progress
) -> RepairResult:
    sieve = CandidateFilter(bench, bench.prepare(), failure)
    bench.set_budget()
    is_complete = False
    with suppress(BudgetExceededError):
        for group in _groups(bench, _changes(bench, safety, failure, progress)):
            for change in chain.from_iterable(map(sieve.survivors, bench.batches(group))):
                if _is_accepted(bench, change, failure, progress):
                    fix = change.lines(bench.source)
                    summary = Message("One small change makes it pass the whole check.")
                    return RepairResult(RepairStatus.FIX, summary, fix[0].line, fix)
        is_complete = True
    bench.renew_budget(LAST_SECONDS)
    if cure := sieve.best_cure():
        summary = Message(
            "No one change was found that makes it pass. One cures the input shown and breaks no "
            "case that was tried, so look at its line first."
        )
        return RepairResult(RepairStatus.SUSPECT_LINE, summary, cure.lines(bench.source)[0].line)
    summary = Message(
        "No small change was found that makes it pass. Changes tried: {count}.", count=sieve.tried
    )
    if not is_complete:
        summary = summary.then(Message("The time ran out before the less likely ones."))
    return RepairResult(RepairStatus.NOTHING, summary)


def _changes(
    bench: MutantRunner, safety: SafetyCheck, failure: TestResult, progress: Progress
) -> list[Mutation]:
    """List each different change once, the likeliest first."""
    outline = bench.outline
    hardest = max(case.size for case in bench.plan.corner_cases())
    sizes = size_slips(outline, failure.size, (hardest + 1, bench.setup.puzzle.judge_size + 1))
    reads_unset = _reads_unset_variable(bench.report)
    # A missing mark or step makes a search endless, and a missing reset needs a second case.
    is_suspected = failure.over_limit or len(failure.cases) > 1 or reads_unset
    discount = SUSPECTED if is_suspected else 0
    additions = omission_slips(outline, reads_unset)
    missing = (each._replace(cost=each.cost - discount) for each in additions)
    by_text: dict[int, Mutation] = {}
    for change in chain(sizes, expression_slips(outline), statement_slips(outline), missing):
        progress(bench.used)
        if not safety.is_safe_edit(change.edits):
            continue
        key = hash(edited(bench.source, change.edits))
        if key not in by_text or change.cost < by_text[key].cost:
            by_text[key] = change
    by_text.pop(hash(bench.source), None)
    return sorted(by_text.values(), key=lambda change: change.cost)


def _groups(bench: MutantRunner, changes: Sequence[Mutation]) -> list[list[Mutation]]:
    """Group the changes that are built together. A group's turn comes with its likeliest."""
    groups: list[list[Mutation]] = []
    shared: list[Mutation] = []
    for change in changes:
        if bench.needs_own_build(change):
            groups.append([change])
        elif 0 < len(shared) < bench.batch_size:
            shared.append(change)
        else:
            groups.append(shared := [change])
    return groups


def _is_accepted(
    bench: MutantRunner, change: Mutation, failure: TestResult, progress: Progress
) -> bool:
    """Run the whole check: on the user's own cases, if there are any, and on the suite."""
    changed, began = edited(bench.source, change.edits), monotonic()
    request = replace(bench.request, source=changed, puzzle=bench.setup.puzzle)
    requests = [replace(request, first=failure.cases)]
    if request.cases is not None:
        requests.append(replace(request, cases=None, files=()))

    # A variable that is still unset can pass every test by luck, so the compiler is believed.
    harmless_warnings = 0 if _reads_unset_variable(bench.report) else _unset_warnings(bench.report)

    def give_up(_: CheckReport) -> None:
        raise MutantRejectedError

    try:
        for each in requests:
            report = check(each, lambda _: progress(bench.used), give_up)
            if report.verdict != Verdict.AC or _unset_warnings(report) > harmless_warnings:
                raise MutantRejectedError
    except MutantRejectedError:
        bench.spend(monotonic() - began)
        return False
    return True


def _reads_unset_variable(report: CheckReport) -> bool:
    return report.cause is not None and report.cause.id is CauseId.UNINITIALIZED_VARIABLE


def _unset_warnings(report: CheckReport) -> int:
    return sum("initialized" in warning for warning in report.warnings)


class MutantRejectedError(Exception):
    """A changed program has failed its check, which need not go on to explain why."""

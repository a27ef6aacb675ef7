"""A trace, from start to end.

1. Cut the source into statements (`statements.py`), and build it.
2. Detect how it wants its input, as a check does.
3. Halt it at each statement, with gdb (`native.py`) or with Python's hook (`python.py`).
4. Compare what it holds from stop to stop, which gives the steps (`steps.py`).
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress, ignore_progress
from liftgui.debugger.languages import DEBUG_LANGUAGES, DebugLanguage
from liftgui.debugger.native import run_native
from liftgui.debugger.python import run_python
from liftgui.debugger.steps import MOST_STEPS, TraceRecorder, TraceStep, folded
from liftgui.debugger.values import MOST_COLUMNS
from liftgui.formats.writer import answers_text, file_text
from liftgui.judge.compilers.builder import CompileError, build
from liftgui.judge.compilers.languages import Language, language_of
from liftgui.judge.compilers.source import read_source
from liftgui.judge.compilers.tools import find_tool
from liftgui.judge.detection.detector import detect
from liftgui.judge.diagnosis.diagnostics import ending_of, finding_in_errors
from liftgui.judge.process.environment import ENCODING
from liftgui.judge.process.job import MIB, Job, LimitKind, ProcessResult, ResourceLimits
from liftgui.judge.process.runner import ProcessRunner, temporary_runner
from liftgui.judge.request import CheckRequest
from liftgui.judge.submission import Submission
from liftgui.judge.verdict import Verdict, judge
from liftgui.puzzles.case import Case

LIMITS = ResourceLimits(seconds=30, memory=1024 * MIB, stack=256 * MIB, output=MIB)
EASY_SHARE = 0.25  # An easy case gets this share of the time limit, as the program may never end.
FEWEST_COLUMNS = 12
RIGHT_ONLY_IF_TRACED = Message(
    "Stepped through, it prints the right answer, but run normally it fails. Look for output that "
    "is left in a buffer, as in a file that is never closed, or for a variable that is never set."
)
FIRST_CASE_ONLY = Message("It was given only the first case, as it was not seen to answer more.")
PRINT_INSTEAD = Message(
    "Whatever the program prints to standard error is shown by the check, and is not judged."
)


@dataclass(frozen=True)
class Trace:
    """One run of a program, line by line."""

    source: str
    language: str
    input: str
    expected: str
    output: str
    errors: str
    steps: Sequence[TraceStep]
    ending: Message
    verdict: Verdict | None  # It is of this run alone. A run that was cut short has none.

    @cached_property
    def folded(self) -> Sequence[TraceStep]:
        """The steps without the braces, and with one for each chore."""
        return folded(self.steps)

    def printed(self, step: TraceStep) -> str:
        """Return all that has been printed by the end of a step."""
        start = self.output[: step.printed].encode(ENCODING, "replace")[: step.printed]
        return start.decode(ENCODING, "ignore").replace("\r", "")


def trace(
    request: CheckRequest,
    cases: Sequence[Case],
    terminated: bool | None = None,
    progress: Progress = ignore_progress,
) -> Trace:
    """Run the program on cases of the request's puzzle, and raise CompileError if it cannot be.

    If `terminated` is None, the program gets as many cases as it reads, ended as it likes.
    """
    language = _language(request.program)
    debug_language = DEBUG_LANGUAGES[language.id]
    gdb = _gdb(request, language) if debug_language.gdb else None
    source = read_source(request.program).text if request.source is None else request.source
    request = replace(request, sanitize=False, time_limit=None, cases=None)
    with temporary_runner(progress) as runner:
        submission, recorder = _build(request, source, debug_language, runner)
        notes: list[Message] = []
        if terminated is None:
            terminated, notes = _choose_terminator(submission)
            if submission.io_style.one_case and len(cases) > 1:
                cases = cases[:1]
                notes.append(FIRST_CASE_ONLY)
        puzzle, program = submission.puzzle, submission.program
        text = file_text(puzzle, cases, terminated)
        expected = answers_text(puzzle, puzzle.count_moves(puzzle.batch(cases), ignore_progress))
        job = Job(
            program.command, LIMITS, program.environment, text, submission.io_style.input_file
        )
        columns = min(max(FEWEST_COLUMNS, *(case.size + 3 for case in cases)), MOST_COLUMNS)
        if gdb:
            outcome, line = run_native(gdb, submission, job, recorder, columns, progress)
        else:
            outcome = run_python(submission, job, recorder, columns)
            line = program.line_in(outcome.errors) if outcome.status else None
        is_cut_short = recorder.is_full or outcome.exceeded
        verdict = None if is_cut_short else judge(outcome, expected)
        ending = _ending(submission, recorder, outcome, verdict)
        if gdb and verdict == Verdict.AC:  # gdb takes the buffers away, where output can be lost.
            untraced = submission.io_style.with_answers(runner.run(job))
            if judge(untraced, expected) != Verdict.AC:
                verdict, ending = Verdict.WA, RIGHT_ONLY_IF_TRACED
    for note in notes:
        ending = ending.then(note)
    printed = len(outcome.output.encode(ENCODING, "replace"))
    steps = recorder.end(printed, line)
    errors = _errors(submission, recorder, outcome)
    return Trace(
        source, language.name, text, expected, outcome.output, errors, steps, ending, verdict
    )


def _language(program: Path) -> Language:
    language = language_of(program)
    if language and language.id in DEBUG_LANGUAGES:
        return language
    fault = Message("Only a source in C, C++, Pascal or Python can be stepped through.")
    raise UserError(fault.then(PRINT_INSTEAD))


def _gdb(request: CheckRequest, language: Language) -> str:
    """The gdb beside the compiler comes first, as it is sure to read what that one builds."""
    compiler = find_tool([request.tool] if request.tool else language.tools)
    beside = [str(Path(compiler).with_name("gdb"))] if compiler else []
    if gdb := find_tool([*beside, "gdb"]):
        return gdb
    fault = Message(
        "Stepping through C, C++ or Pascal needs gdb, which is not installed. It comes with "
        "Dev-C++, Red Panda, Code::Blocks and MSYS2, or on Debian and Ubuntu with: sudo apt "
        "install gdb."
    )
    raise UserError(fault.then(PRINT_INSTEAD))


def _build(
    request: CheckRequest, source: str, language: DebugLanguage, runner: ProcessRunner
) -> tuple[Submission, TraceRecorder]:
    if not language.gdb:
        builds = build(request, runner)  # A source that does not compile may not split either.
        statements = language.split_statements(source)
    else:
        statements = language.split_statements(source)
        copy = language.gdb.instrument_source(statements)
        flags = f"{request.flags} {language.gdb.compiler_flags}"
        try:
            builds = build(replace(request, source=copy, flags=flags), runner)
        except CompileError:
            build(request, runner)  # This raises the error again, with the source's own lines.
            raise UserError(Message("This source cannot be cut into statements")) from None
    return detect(request, builds, runner)[0], TraceRecorder(statements, language)


def _choose_terminator(submission: Submission) -> tuple[bool, list[Message]]:
    """Say whether the input gets a closing zero, with a note if its judge would do otherwise."""
    submission = replace(submission, time_limit=submission.clearly_slow(EASY_SHARE))
    usual = not submission.io_style.one_case
    easy = [submission.plan.reachable]
    first = submission.trial(easy, usual)
    if first.passed:
        return usual, []
    other = submission.trial(easy, not usual)
    mends_its_end = other.answered_wrongly and not first.answered_wrongly
    if not (other.passed or mends_its_end):
        return usual, []
    end = submission.puzzle.terminator
    if usual:
        return False, [Message("Its input had no closing “{end}”, as it fails with one.", end=end)]
    return True, [Message("Its input had a closing “{end}”, as it fails without one.", end=end)]


def _ending(
    submission: Submission, recorder: TraceRecorder, outcome: ProcessResult, verdict: Verdict | None
) -> Message:
    if recorder.is_full:
        return Message(
            "It had not ended after {maximum} steps, which is the limit.", maximum=MOST_STEPS
        )
    if outcome.exceeded == LimitKind.MEMORY:
        return Message("It needs more than {maximum} MiB of memory.", maximum=LIMITS.memory // MIB)
    if outcome.exceeded == LimitKind.OUTPUT:
        return Message("It printed far more than the answers could need.")
    if outcome.exceeded:
        return Message(
            "It had not ended after {maximum} s, which is the limit.", maximum=LIMITS.seconds
        )
    if outcome.status:
        finding = finding_in_errors(outcome, submission.program)
        return (finding and finding.what_happened) or ending_of(outcome)
    if verdict == Verdict.AC:
        return Message("It printed the right answer.")
    return Message("What it printed is not the right answer.")


def _errors(submission: Submission, recorder: TraceRecorder, outcome: ProcessResult) -> str:
    """Speak of the user's file and its lines, not of the traced copy."""
    program = submission.program
    lines = {str(index): each.line for index, each in enumerate(recorder.statements, 1)}
    pattern = rf"(?<={re.escape(program.copy_name)}:)\d+"
    errors = re.sub(pattern, lambda found: str(lines.get(found[0], found[0])), outcome.errors)
    return program.in_users_terms(errors)

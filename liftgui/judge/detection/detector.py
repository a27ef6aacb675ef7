"""Runs a program on a few easy cases, to learn its puzzle and its I/O style."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.judge.compilers.builder import BuildSet
from liftgui.judge.detection.file_names import file_names, is_within_folder
from liftgui.judge.detection.io_style import IOStyle
from liftgui.judge.detection.judges import has_one_case_judge
from liftgui.judge.process.job import LimitKind, ProcessResult
from liftgui.judge.process.runner import ProcessRunner
from liftgui.judge.request import USUAL_MEMORY, USUAL_SECONDS, CheckRequest
from liftgui.judge.submission import TIMEOUT_IGNORED, Submission, TestResult
from liftgui.judge.verdict import Verdict, lines_of
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.case import Case
from liftgui.testdata.registry import CHECK_PLANS


class PuzzleMatch(NamedTuple):
    """How well a program's output suits a puzzle. The strongest sign comes first."""

    is_right: bool
    tells_yes_from_no: bool  # Its answers follow the cases, though their words may be wrong.
    looks_like_answers: bool
    has_a_line_each: bool


def detect(
    request: CheckRequest, builds: BuildSet, runner: ProcessRunner
) -> tuple[Submission, list[Message]]:
    """Return the program as its own judge would run it, and any notes about that."""
    style = IOStyle(request.one_case)
    limits = request.time_limit or USUAL_SECONDS, request.memory_limit or USUAL_MEMORY
    candidates = [
        Submission(puzzle, builds, builds.plain, runner, style, *limits)
        for puzzle in ([request.puzzle] if request.puzzle else PUZZLES.values())
    ]
    detector = _best_fit(candidates)
    probe = detector.probe()
    probe_crash = detector.flaky_crashes.get(detector.style.input_file)
    submission = replace(detector.submission, probe=probe, probe_crash=probe_crash)
    notes = [TIMEOUT_IGNORED] if detector.has_stalled_once else []
    if not request.puzzle and not any(detector.fit()):
        doubt = Message(
            "Its output does not show which puzzle it solves. It was checked as: {puzzle}.",
            puzzle=submission.puzzle.title,
        )
        notes.append(doubt)
    return _with_judges_limits(submission, request), notes


def _best_fit(candidates: Sequence[Submission]) -> IOStyleDetector:
    """Try the program on each puzzle, and return the best fit."""
    detectors = []
    for candidate in sorted(candidates, key=_source_has_answer_words, reverse=True):
        detector = IOStyleDetector(candidate)
        detector.find_io_style()
        detectors.append(detector)
        # The source chose this puzzle, and to try the other would cost a second time-out.
        is_endless = detector.probe().outcome.exceeded == LimitKind.TIME
        if detector.fit().is_right or (is_endless and candidate.program.source):
            break
    return max(detectors, key=IOStyleDetector.fit)


def _source_has_answer_words(submission: Submission) -> bool:
    """The likelier puzzle is tried first, as the other one's input may keep a program busy."""
    words = submission.plan.answer_words
    return bool(words) and words.lower() in submission.program.source.lower()


def _with_judges_limits(submission: Submission, request: CheckRequest) -> Submission:
    """Apply the judge's limits, which are known only for native code on cases of its size."""
    limits = submission.judge.native_limits if submission.judge else None
    largest = submission.puzzle.judge_size
    fits_the_judge = all(case.size <= largest for case in request.cases or ())
    if not (limits and submission.program.is_native and fits_the_judge):
        return submission
    return replace(
        submission,
        time_limit=request.time_limit or limits.seconds,
        memory_limit=request.memory_limit or limits.mebibytes,
    )


class IOStyleDetector:
    """Experiments on a program with one puzzle's easy cases. Their trials are cached."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.yes = submission.plan.reachable
        self.no = submission.plan.unreachable
        self.has_stalled_once = False
        self.flaky_crashes: dict[str | None, TestResult] = {}  # The key is the run's input file.
        self._trials: dict[str, TestResult] = {}

    @property
    def style(self) -> IOStyle:
        return self.submission.io_style

    def find_io_style(self) -> None:
        """Start from the style that the user asked for, and add what the experiments show."""
        if not self.probe().passed:
            self._adopt(self.style._replace(input_file=self._input_file()))
            self._adopt(self.style._replace(output_file=self._output_file()))
        if not self.probe().passed and not self.style.one_case:
            self._adopt(self.style._replace(one_case=self._reads_one_case()))
        if self._suits_a_judge_with_files():
            self._adopt(self.style._replace(one_case=True))

    def fit(self) -> PuzzleMatch:
        probe = self.probe()
        output = probe.outcome.output
        is_right = probe.passed or any(each.is_right for each in probe.answers())
        lines = lines_of(output)
        counts_match = len(lines) == len(probe.cases)
        # A probe of several cases is one yes and then noes, so only its first line should differ.
        only_first_differs = len(set(lines[1:])) == 1 and lines[0] != lines[1]
        # A lift that crashes on its own cases may still print a number for each of the frog's.
        resembled = [p for p in CHECK_PLANS.values() if re.search(p.answer_pattern, output)]
        looks_like_answers = self.submission.plan in resembled
        is_for_another_puzzle = bool(resembled) and not looks_like_answers
        return PuzzleMatch(
            is_right=is_right and not probe.outcome.exceeded,
            tells_yes_from_no=counts_match and only_first_differs,
            looks_like_answers=looks_like_answers,
            has_a_line_each=counts_match and not is_for_another_puzzle,
        )

    def _adopt(self, style: IOStyle) -> None:
        self.submission = replace(self.submission, io_style=style)

    def probe(self, style: IOStyle | None = None) -> TestResult:
        """Run the easiest test that a judge of this style could set."""
        if self.style.one_case:
            return self._trial([self.yes], style, terminated=False)
        return self._trial([self.yes, self.no, self.no], style)

    def _trial(
        self, cases: Sequence[Case], style: IOStyle | None = None, terminated: bool = True
    ) -> TestResult:
        submission = replace(self.submission, io_style=style or self.style)
        key = repr((cases, submission.io_style, terminated))
        if key not in self._trials:
            trial = submission.trial(cases, terminated)
            if trial.outcome.exceeded == LimitKind.IDLE:
                trial = submission.retry_timeout(trial)
                self.has_stalled_once |= trial.outcome.exceeded != LimitKind.IDLE
            if trial.verdict == Verdict.RE:  # A flaky crash would hide the program's I/O style.
                rerun = submission.run(trial.test)
                if not rerun.outcome.status:
                    self.flaky_crashes[submission.io_style.input_file] = trial
                    trial = rerun
            self._trials[key] = trial
        return self._trials[key]

    def _input_file(self) -> str | None:
        """Find the file that it reads in place of standard input, or whose presence matters."""
        without = self.probe()
        if _starts_right(without, without.outcome.output):
            return None
        for name in file_names(self.submission.program):
            if name in without.outcome.files or not is_within_folder(name):
                continue
            style = self.style._replace(input_file=name)
            trial = self.probe(style)
            if trial.outcome.has_read_input and not without.outcome.has_read_input:
                return name
            if _behaviour(trial) == _behaviour(without):
                continue
            again = replace(self.submission, io_style=style)
            if trial.outcome.exceeded or _behaviour(again.run(trial.test)) == _behaviour(trial):
                return name
        return None

    def _output_file(self) -> str | None:
        probe = self.probe()
        if _starts_right(probe, probe.outcome.output):
            return None
        is_silent = not probe.outcome.output.strip()
        for name, text in probe.outcome.files.items():
            # A program that reads a file and then fails may have left its answers' file empty.
            may_be_for_answers = text.strip() or self.style.input_file
            if _starts_right(probe, text) or (is_silent and may_be_for_answers):
                return name
        return None

    def _suits_a_judge_with_files(self) -> bool:
        """Such a judge gives one case in NAME.in, and takes a program that could read more."""
        style, puzzle = self.style, self.submission.puzzle
        if not (style.input_file and style.output_file and has_one_case_judge(puzzle)):
            return False
        if PurePath(style.input_file).stem != PurePath(style.output_file).stem:
            return False
        outcome = self._trial([self.yes], terminated=False).outcome
        return outcome.status == 0 and len(lines_of(outcome.output)) == 1

    def _reads_one_case(self) -> bool:
        """Whether further cases make no difference, after an answer of yes and after one of no."""
        outcome = self.probe().outcome
        if self.style.input_file and self.style.output_file and not _has_answered(outcome):
            # Its silence shows nothing, and the judges with named files give one case.
            needs_terminator = not outcome.status and self._crashes_without_terminator()
            return has_one_case_judge(self.submission.puzzle) and not needs_terminator
        if outcome.exceeded:
            return False
        for first, other in ((self.yes, self.no), (self.no, self.yes)):
            alone = _behaviour(self._trial([first]))
            followed = _behaviour(self._trial([first, other, other]))
            if (alone.printed, alone.status) != (followed.printed, followed.status):
                return False
        yes, no = self._trial([self.yes]), self._trial([self.no])
        reads_the_first = yes.passed or no.passed or yes.outcome.output != no.outcome.output
        answers_once = self.fit().looks_like_answers and not yes.outcome.status
        return reads_the_first or answers_once or self._parses_whole_input_as_one_case()

    def _crashes_without_terminator(self) -> bool:
        return self._trial([self.yes], terminated=False).verdict == Verdict.RE

    def _parses_whole_input_as_one_case(self) -> bool:
        """Such a program crashes on whatever follows the case, be it a terminator or another."""
        return (
            self._trial([self.yes]).verdict == Verdict.RE
            and self._trial([self.yes, self.no], terminated=False).verdict == Verdict.RE
            and self._trial([self.yes], terminated=False).outcome.status == 0
        )


class RunBehaviour(NamedTuple):
    """What a run did, as far as two runs are compared."""

    printed: str  # This may have gone to a file.
    status: int | None  # A run that was stopped has none.
    last_error: list[str]


def _behaviour(trial: TestResult) -> RunBehaviour:
    outcome = trial.outcome
    if outcome.exceeded:
        return RunBehaviour("", None, [])
    printed = outcome.output.strip() or "".join(outcome.files.values()).strip()
    return RunBehaviour(printed, outcome.status, lines_of(outcome.errors)[-1:])


def _has_answered(outcome: ProcessResult) -> bool:
    return not outcome.exceeded and bool(outcome.output.strip())


def _starts_right(trial: TestResult, text: str) -> bool:
    return lines_of(text)[:1] == lines_of(trial.expected)[:1]

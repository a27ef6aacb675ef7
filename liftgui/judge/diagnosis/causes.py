"""Names a failure's cause, but only where an experiment bears it out."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from time import monotonic

from liftgui.core.message import Message, shortened
from liftgui.judge.detection.file_names import paths_elsewhere
from liftgui.judge.detection.io_style import READS_ONE_CASE, reads_file
from liftgui.judge.sanitizer import shows_a_fault, with_sanitizers
from liftgui.judge.submission import Submission, TestResult
from liftgui.judge.verdict import Verdict, lines_of
from liftgui.puzzles.case import Case
from liftgui.testdata.cause import Cause, CauseId
from liftgui.testdata.evidence import CaseAnswer, Evidence
from liftgui.testdata.judge_test import JudgeTest
from liftgui.testdata.selection import split_into_tests, suite_tests

SECONDS = 20.0  # The experiments may take so long in all.
FEWEST_ANSWERS = 40  # With fewer, a pattern in the answers could be chance.
FEW_WRONG = 5  # So many wrong answers are tried again alone.
LONGEST_QUOTE = 40
LONGEST_SHORT_RUN = 10  # cases
EVIDENCE_SHARE = 1 / 8  # A case that takes this share of the limit shows a slow search.
CHOSEN_STATUSES = range(1, 256)  # A program chooses these; the rest are crashes.

NOT_THE_ONLY_FAULT = Message("It is also wrong on cases that this does not explain.")


def find_cause(submission: Submission, failure: TestResult) -> Cause | None:
    return CauseFinder(submission, failure).first_cause()


class CauseFinder:
    """Each experiment tests one possible cause of a failure, and returns it only if it holds."""

    def __init__(self, submission: Submission, failure: TestResult) -> None:
        if failure.over_limit:
            submission = replace(submission, time_limit=submission.clearly_slow(EVIDENCE_SHARE))
        self.submission = submission
        self.failure = failure
        self.plan = submission.plan
        self._answered: list[CaseAnswer] = []
        self._deadline = monotonic() + max(SECONDS, 6 * submission.time_limit)

    def first_cause(self) -> Cause | None:
        if self.failure.verdict == Verdict.PE:
            return None
        experiments: list[Callable[[], Cause | None]] = [
            self._one_case,
            self._file_elsewhere,
            self._terminator,
            self._extra_output,
            self._empty_file,
            self._silence,
            self._exit_status,
            self._last_answer_only,
            self._early_end,
        ]
        # Debug output grows with the cases and their size, which would mislead these experiments.
        if self.failure.verdict != Verdict.OLE:
            experiments += [self._long_run, self._state, self._search, self._size]
        if self.failure.over_limit and self.failure.size > self.plan.small:
            experiments = [self._search]  # The others need a failure that always recurs.
        try:
            return next(filter(None, (experiment() for experiment in experiments)), None)
        except TimeoutError:
            return None

    def _trial(self, cases: Sequence[Case], terminated: bool | None = None) -> TestResult:
        if monotonic() > self._deadline:
            raise TimeoutError
        if terminated is None:
            terminated = self.failure.test.terminated
        return self.submission.trial(cases, terminated)

    def _one_case(self) -> Cause | None:
        has_many = len(self.failure.cases) > 1
        return READS_ONE_CASE if has_many and self.submission.io_style.one_case else None

    def _file_elsewhere(self) -> Cause | None:
        """The program names a file outside its folder, and takes no notice of its input."""
        names = paths_elsewhere(self.submission.program)
        if not names:
            return None
        yes, no = self._trial([self.plan.reachable]), self._trial([self.plan.unreachable])
        ignores_input = (yes.outcome.output, yes.verdict) == (no.outcome.output, no.verdict)
        return reads_file(names[0]) if ignores_input and not yes.passed else None

    def _terminator(self) -> Cause | None:
        terminated = self.failure.test.terminated
        if self.submission.io_style.one_case and terminated:
            return None
        if len(self.failure.cases) > LONGEST_SHORT_RUN:
            return None  # A fault with the terminator would have shown on one case.
        if not self._trial(self.failure.cases, not terminated).passed:
            return None
        if self._trial(self.failure.cases).passed:
            return None  # The failure did not recur, so it is at the edge of a limit.
        end = self.submission.puzzle.terminator
        lacks_answers = len(self.failure.answers()) < len(self.failure.cases)
        if terminated and lacks_answers and self.failure.verdict == Verdict.WA:
            message = Message(
                "It prints all its answers only if the closing “{end}” is missing. Print and flush "
                "every answer before the program ends.",
                end=end,
            )
            return Cause(CauseId.TERMINATOR_LOSES_OUTPUT, message)
        if terminated:
            message = Message(
                "It fails with the closing “{end}”, and passes without it. Stop there, and print "
                "nothing.",
                end=end,
            )
            return Cause(CauseId.TERMINATOR_READ_AS_CASE, message)
        message = Message(
            "It fails on this input, which has no closing “{end}”, and passes with one. Stop at "
            "the end of the input too.",
            end=end,
        )
        return Cause(CauseId.TERMINATOR_REQUIRED, message)

    def _extra_output(self) -> Cause | None:
        """The right answers are there among other text, on this input and on the easy ones."""
        if self.failure.verdict != Verdict.WA or not (extra := _extra_in(self.failure)):
            return None
        others = self._trial([self.plan.reachable]), self._trial([self.plan.unreachable])
        if not all(other.passed or _extra_in(other) for other in others):
            return None
        if re.fullmatch(r"-?\d+", extra) or extra in lines_of("".join(o.expected for o in others)):
            message = Message(
                "It prints more lines than there are cases. Look for debug lines, for two answers "
                "to one case, or for numbers that are left unread and then taken for another case."
            )
            return Cause(CauseId.EXTRA_LINES, message)
        message = Message(
            "It prints extra text beside the answers, such as “{text}”. The judge takes all output "
            "for answers, so print nothing else.",
            text=shortened(extra, LONGEST_QUOTE),
        )
        return Cause(CauseId.EXTRA_TEXT, message)

    def _empty_file(self) -> Cause | None:
        name = self.submission.io_style.output_file
        if not name or self.failure.verdict != Verdict.WA:
            return None
        trials = self.failure, self._trial([self.plan.reachable])
        if any(trial.outcome.files.get(name) != "" for trial in trials):
            return None
        message = Message(
            "It leaves “{name}” empty. See that the answers go to that file, and that it is "
            "flushed or closed before the program ends.",
            name=name,
        )
        return Cause(CauseId.EMPTY_OUTPUT_FILE, message)

    def _silence(self) -> Cause | None:
        failure = self.failure
        if failure.verdict != Verdict.WA or failure.outcome.output.strip():
            return None
        no = self._trial([self.plan.unreachable])
        if no.outcome.output.strip() or no.expected != failure.expected:
            return None
        if not self._trial([self.plan.reachable]).passed:
            return None
        message = Message(
            "It prints nothing when the goal cannot be reached. The answer is then “{answer}”.",
            answer=no.expected.strip(),
        )
        return Cause(CauseId.NO_OUTPUT_IF_UNREACHABLE, message)

    def _exit_status(self) -> Cause | None:
        outcome = self.failure.outcome
        is_right = lines_of(outcome.output) == lines_of(self.failure.expected)
        if not is_right or outcome.errors or outcome.status not in CHOSEN_STATUSES:
            return None
        message = Message(
            "The answers are right, but a judge takes any exit status other than 0 for a crash. "
            "End the program normally, with status 0."
        )
        return Cause(CauseId.NONZERO_EXIT_CODE, message)

    def _last_answer_only(self) -> Cause | None:
        failure, yes, no = self.failure, self.plan.reachable, self.plan.unreachable
        answers_one_of_many = len(failure.answers()) == 1 and len(failure.cases) > 1
        if failure.verdict != Verdict.WA or not answers_one_of_many:
            return None
        for trial in map(self._trial, ([yes, no], [no, yes])):
            if lines_of(trial.outcome.output) != lines_of(trial.expected)[-1:]:
                return None
        message = Message("It prints only the last case's answer. Print one answer for each case.")
        return Cause(CauseId.LAST_ANSWER_ONLY, message)

    def _early_end(self) -> Cause | None:
        """The program answers some cases rightly, and then no further case makes any difference."""
        failure, answers = self.failure, self.failure.answers()
        if failure.verdict != Verdict.WA or failure.first_wrong_case():
            return None
        if not 0 < len(answers) < len(failure.cases) <= LONGEST_SHORT_RUN:
            return None
        further = self.plan.reachable, self.plan.unreachable
        if not all(self._trial([*failure.cases, case]).prints_like(failure) for case in further):
            return None
        message = Message(
            "It ends after case {number}, though more follow. Go on until the closing zero.",
            number=len(answers),
        )
        return Cause(CauseId.EARLY_EXIT, message)

    def _long_run(self) -> Cause | None:
        cases = self.failure.cases
        if len(cases) <= LONGEST_SHORT_RUN or self.failure.verdict == Verdict.TLE:
            return None
        middle = len(cases) // 2
        if not (self._is_sound(cases[:middle]) and self._is_sound(cases[middle:])):
            return None
        message = Message(
            "It is right on either half of these {count} cases, but not on all of them in one run. "
            "Look for something that fills up from case to case.",
            count=len(cases),
        )
        return Cause(CauseId.RESOURCE_LEAK, message)

    def _state(self) -> Cause | None:
        cases = self.failure.cases
        most = 2 if self.failure.over_limit else LONGEST_SHORT_RUN  # Many cases' times add up.
        if not 1 < len(cases) <= most or not all(self._is_sound([case]) for case in cases):
            return None
        if self._trial(cases).passed:
            return None
        message = Message(
            "Each of these cases is answered rightly alone, so something is kept from one case to "
            "the next. Reset all that a case changes before the next one starts."
        )
        return Cause(CauseId.STALE_STATE, message)

    def _search(self) -> Cause | None:
        if self.failure.over_limit:
            return self.plan.why_slow(self._is_too_slow)
        if self.failure.verdict != Verdict.WA:
            return None
        shown, others = _answers(self.failure), self._small_answers()
        if not shown or len(others) < FEWEST_ANSWERS:
            return None
        if cause := self.plan.why_wrong(Evidence(shown, others)):
            return cause
        cause = self.plan.why_wrong(Evidence(shown, others, among_other_faults=True))
        return cause and cause.append_message(NOT_THE_ONLY_FAULT)

    def _size(self) -> Cause | None:
        """The program passes the hardest cases just below this size, and fails at the judge's."""
        size = self.failure.size
        if self.failure.over_limit or size <= self.plan.small:
            return None
        largest = max(size, self.submission.puzzle.judge_size)
        if not self._passes_all(self.plan.extreme_cases(size - 1)):
            return None
        if self._passes_all(self.plan.extreme_cases(largest)):
            return None
        if any(not answer.is_right for answer in self._small_answers()):
            return None
        message = Message(
            "It is right on small cases, and was seen to fail from size N = {size} on. Look for "
            "a size, a type or a constant that is too small from there on.",
            size=size,
        )
        return Cause(CauseId.SIZE_THRESHOLD, message)

    def _is_sound(self, cases: Sequence[Case]) -> bool:
        """Whether it passes, and not by the luck of a stray index that spoils only later cases."""
        trial = self._trial(cases)
        if not trial.passed:
            return False
        sanitized = with_sanitizers(self.submission, with_lines=False)
        return not (sanitized and shows_a_fault(sanitized.run(trial.test)))

    def _passes_all(self, cases: Sequence[Case]) -> bool:
        return all(self._trial([case]).passed for case in cases)

    def _is_too_slow(self, case: Case) -> bool:
        return self._trial([case]).over_limit

    def _small_answers(self) -> list[CaseAnswer]:
        """Run the program on the small cases of the suite, and return its answers."""
        if not self._answered:
            one_case = self.submission.io_style.one_case or not self.failure.test.terminated
            self._answered = self._answers_to(split_into_tests(self._small(one_case), one_case))
            wrong = [each.case for each in self._answered if not each.is_right]
            if not one_case and any(self._trial([case]).passed for case in wrong[:FEW_WRONG]):
                # One case spoils the next, which would hide the fault that is shown.
                alone = (JudgeTest([case], terminated=True) for case in self._small(one_case=True))
                self._answered = self._answers_to(alone)
        return self._answered

    def _small(self, one_case: bool) -> list[Case]:
        """Return the suite's small cases: all of them, or a sample if each needs a run."""
        cases = self._small_in_suite(one_case)
        if len(cases) < FEWEST_ANSWERS:
            more = self._small_in_suite(one_case=False)
            cases += more[:: len(more) // (2 * FEWEST_ANSWERS)]
        cases += self.plan.distinguishing_cases
        return list({repr(case): case for case in cases}.values())

    def _small_in_suite(self, one_case: bool) -> list[Case]:
        tests = suite_tests(self.submission.puzzle.name, one_case)
        return [case for test in tests for case in test.cases if case.size <= self.plan.small]

    def _answers_to(self, tests: Iterable[JudgeTest]) -> list[CaseAnswer]:
        answers = []
        with closing(self.submission.run_all(tests)) as trials:
            for trial in trials:
                answers += _answers(trial)
                if monotonic() > self._deadline or trial.over_limit:
                    break
        return answers


def _answers(trial: TestResult) -> list[CaseAnswer]:
    """Return the answers only if there is a line for each case, as otherwise none is sure."""
    has_a_line_each = len(lines_of(trial.outcome.output)) == len(trial.cases)
    return trial.answers() if has_a_line_each else []


def _extra_in(trial: TestResult) -> str:
    """The first line of what is left of the output once the right answers are taken from it."""
    rest = trial.outcome.output
    for right in lines_of(trial.expected):
        found = list(re.finditer(rf"(?<![\d-]){re.escape(right)}(?=\s|$|[^\W\d])", rest))
        if not found:
            return ""
        rest = rest[: found[-1].start()] + rest[found[-1].end() :]
    return next((line.strip() for line in lines_of(rest) if line.strip()), "")

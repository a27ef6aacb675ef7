"""What a puzzle knows about testing someone else's program for it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from liftgui.puzzles.case import Case
from liftgui.testdata.cause import Cause
from liftgui.testdata.evidence import Evidence

MOST_CASES_A_RUN = 2000  # The judges set no more.


class CheckPlan(NamedTuple):
    """A puzzle's test cases, and the known mistakes in its programs."""

    needs_last_line_end: bool
    answer_pattern: str  # This regex finds something like an answer in a program's output.
    answer_words: str  # Every program for the puzzle has these words in its source.

    # Two easy cases show how a program reads and writes.
    reachable: Case
    unreachable: Case
    # The statement's sample and the traps for known mistakes go into all generated data.
    sample: Sequence[Case]
    traps: Callable[[int], list[Case]]
    # The suite comes in groups. One of them is the corner cases, which show most faults.
    suite: Callable[[], Iterator[list[Case]]]
    corner_cases: Callable[[], list[Case]]
    long_run: Callable[[], list[Case]]  # These are as many modest cases as a run may hold.
    small: int  # Cases up to this N serve as evidence of a cause.
    # These are added to that evidence, as they tell a modelled mistake from a similar fault.
    distinguishing_cases: Sequence[Case]
    extreme_cases: Callable[[int], list[Case]]  # These use the whole of a given N.
    slow_cases: Callable[[], Iterator[Case]]  # These slow a wasteful search, the smallest first.
    simpler: Callable[[Case], Iterator[Case]]  # It simplifies a case, the biggest cut first.

    why_wrong: Callable[[Evidence], Cause | None]
    why_slow: Callable[[Callable[[Case], bool]], Cause | None]  # It can ask if a case is too slow.

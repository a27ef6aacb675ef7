"""One test as a judge keeps it: a file of cases, to which a file of answers belongs."""

from collections.abc import Iterable
from typing import NamedTuple

from liftgui.puzzles.case import Case


class JudgeTest(NamedTuple):
    """The cases of one run, and whether the terminator follows them."""

    cases: Iterable[Case]
    terminated: bool
    name: str = ""  # Without a name, the test's number names its files.
    answer_name: str = ""

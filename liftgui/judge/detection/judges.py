"""The online judges of each puzzle, with their input formats and limits."""

from typing import NamedTuple

from liftgui.puzzles.puzzle import Puzzle


class JudgeLimits(NamedTuple):
    """The limits of one run."""

    seconds: float
    mebibytes: int


class Judge(NamedTuple):
    """An online judge, as it runs the programs for one puzzle."""

    name: str
    puzzle_name: str
    is_one_case: bool  # Each run gets one case and no terminator.
    uses_files: bool  # The program reads a named file instead of standard input.
    native_limits: JudgeLimits | None  # They are for native code, and are None if not known.


JUDGES = (
    Judge("HDU", "lift", is_one_case=False, uses_files=False, native_limits=JudgeLimits(1, 32)),
    Judge("Luogu", "lift", is_one_case=True, uses_files=False, native_limits=JudgeLimits(1, 128)),
    Judge("COGS", "lift", is_one_case=True, uses_files=True, native_limits=JudgeLimits(1, 128)),
    Judge("UVa", "frog", is_one_case=False, uses_files=False, native_limits=None),
)


def find_judge(puzzle: Puzzle, is_one_case: bool, uses_files: bool = False) -> Judge | None:
    """Return the judge of `puzzle` that has this input format. Only one-case judges use files."""
    key = puzzle.name, is_one_case, is_one_case and uses_files
    for judge in JUDGES:
        if (judge.puzzle_name, judge.is_one_case, judge.uses_files) == key:
            return judge
    return None


def has_one_case_judge(puzzle: Puzzle) -> bool:
    return find_judge(puzzle, is_one_case=True) is not None


def get_multi_case_judge(puzzle: Puzzle) -> Judge:
    judge = find_judge(puzzle, is_one_case=False)
    assert judge, f"JUDGES has no multi-case judge for {puzzle.name}"
    return judge

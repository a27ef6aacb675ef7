"""Known mistakes in frog programs, and how each shows."""

from collections import Counter
from collections.abc import Callable, Sequence
lazy from difflib import SequenceMatcher

from liftgui.core.message import Message
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import methods
from liftgui.puzzles.frog.methods import FrogVariant
from liftgui.puzzles.frog.solution import NO, YES
from liftgui.testdata.cause import Cause, CauseId
from liftgui.testdata.check_plan import CheckPlan
from liftgui.testdata.evidence import FEWEST_AFFECTED, CaseAnswer, Evidence
from liftgui.testdata.frog import suite

LONGEST_WITH_A_NO = 48
NEAR_MISS = 0.75  # A misspelling is at least so similar to the right words.

GREEDY = Cause(
    CauseId.GREEDY,
    Message(
        "Its answers match those of a greedy frog, which picks one direction at each jump and "
        "never tries the other. Both must be searched."
    ),
    methods.GREEDY,
)
ROCKS_ONLY = Cause(
    CauseId.MARKED_BY_ROCK,
    Message(
        "Its answers match those of a search that marks a rock as visited without the jump "
        "number. On the same rock after another number of jumps, the frog has other moves."
    ),
    methods.ROCKS_ONLY,
)
FROM_A_BANK = Cause(
    CauseId.JUMPS_FROM_BANK,
    Message(
        "Its answers match those of a frog that jumps on from a bank. Landing on a bank ends the "
        "game."
    ),
)
SHORT_OF_THE_END = Cause(
    CauseId.LAST_ROCK_EXCLUDED,
    Message(
        "Its answers match those of a frog that never lands on the last rock. Rock N is part of "
        "the river."
    ),
)
NO_SHORTCUT = Cause(
    CauseId.MISSING_SHORTCUT,
    Message(
        "It is slow on a long river, and fast on short ones. From N = 49 on, every rock can be "
        "reached, so the answer is yes without a search."
    ),
)
MISTAKES = [
    *((GREEDY, variant) for variant in methods.GREEDY_VARIANTS),
    *((ROCKS_ONLY, variant) for variant in methods.ROCKS_ONLY_VARIANTS),
    (FROM_A_BANK, FrogVariant(lowest=0)),
    (FROM_A_BANK, FrogVariant(past_the_last=1)),
    (FROM_A_BANK, FrogVariant(lowest=0, past_the_last=1)),
    (SHORT_OF_THE_END, FrogVariant(past_the_last=-1)),
]


def why_wrong(evidence: Evidence) -> Cause | None:
    if cause := _misspelling(evidence) or _low_threshold(evidence):
        return cause
    searched = _without_shortcuts(evidence)
    if not searched.shown:
        return None
    for cause, variant in MISTAKES:
        if searched.behaves_like(variant.answer):
            return cause
    return _one_of_two(searched) if evidence.among_other_faults else None


def _one_of_two(evidence: Evidence) -> Cause | None:
    """Find two mistakes that together give every answer, and return the one that is shown."""
    only_shown = Evidence(evidence.wrong, others=[])
    everywhere = evidence._replace(among_other_faults=False)
    for cause, variant in MISTAKES:
        if only_shown.behaves_like(variant.answer):
            pairs = (variant.combined_with(other) for _, other in MISTAKES)
            if any(everywhere.behaves_like(both.answer) for both in pairs):
                return cause
    return None


def why_slow(is_too_slow: Callable[[Case], bool]) -> Cause | None:
    if any(map(is_too_slow, (Case((9, 5)), Case((LONGEST_WITH_A_NO, 34))))):
        return None
    long_rivers = suite.MID_RIVER, suite.FAR_GIFT, *suite.extreme_cases(suite.LONGEST)
    return NO_SHORTCUT if any(map(is_too_slow, long_rivers)) else None


def _without_shortcuts(evidence: Evidence) -> Evidence:
    """Leave out the cases whose N or M is so large that the program says yes to them all."""
    refused = [answer.case.header for answer in evidence.answers if answer.given != YES]
    most_rocks = max((rocks for rocks, _ in refused), default=0)
    last_gift = max((gift for _, gift in refused), default=0)

    def searched(answers: Sequence[CaseAnswer]) -> list[CaseAnswer]:
        return [
            answer
            for answer in answers
            if answer.case.size <= most_rocks and answer.case.header[1] <= last_gift
        ]

    return evidence._replace(shown=searched(evidence.shown), others=searched(evidence.others))


def _misspelling(evidence: Evidence) -> Cause | None:
    slips = {(answer.right, answer.given) for answer in evidence.wrong}
    if not slips or len(slips) > len(dict(slips)):
        return None
    for right, given in slips:
        if SequenceMatcher(None, right.lower(), given.lower()).ratio() < NEAR_MISS:
            return None
    right, given = min(slips)
    message = Message(
        "The verdict is misspelt: “{actual}” for “{expected}”.", actual=given, expected=right
    )
    return Cause(CauseId.MISSPELLED_ANSWER, message)


def _low_threshold(evidence: Evidence) -> Cause | None:
    if not evidence.wrong_only(lambda answer: answer.given == YES):
        return None
    first_rocks, first_gift = (
        min(answer.case.header[field_index] for answer in evidence.wrong) for field_index in (0, 1)
    )
    if _is_shortcut(evidence, lambda case: case.size >= first_rocks):
        message = Message(
            "It says yes to every river from N = {first} on. That is safe only from N = 49.",
            first=first_rocks,
        )
    elif _is_shortcut(evidence, lambda case: case.header[1] >= first_gift):
        message = Message(
            "It says yes to every gift from M = {first} on, but on a short river such a rock can "
            "be out of reach. Always saying yes is safe only from N = 49.",
            first=first_gift,
        )
    else:
        return None
    return Cause(CauseId.SHORTCUT_TOO_EARLY, message)


def _is_shortcut(evidence: Evidence, is_above_threshold: Callable[[Case], bool]) -> bool:
    """Whether the program says yes above a threshold, and searches below it.

    A frog with wrong jumps can also say yes to all large cases. So every answer below the threshold
    must be correct, or match one known mistake.
    """
    above = [answer for answer in evidence.answers if is_above_threshold(answer.case)]
    below = [answer for answer in evidence.answers if not is_above_threshold(answer.case)]
    if any(answer.given == NO for answer in above):
        return False
    correct_counts = Counter(answer.given for answer in below if answer.is_right)
    if min(correct_counts[YES], correct_counts[NO]) < FEWEST_AFFECTED:
        return False
    searched = Evidence(below, others=[])
    return not searched.wrong or any(
        searched.behaves_like(variant.answer) for _, variant in MISTAKES
    )


CHECK_PLAN = CheckPlan(
    needs_last_line_end=True,
    answer_pattern=r"(?i)let\W*me|make\W*fun",
    answer_words="make fun",
    reachable=Case((12, 2)),
    unreachable=Case((9, 5)),
    sample=suite.SAMPLE,
    traps=suite.traps,
    corner_cases=suite.corner_cases,
    suite=suite.suite,
    long_run=suite.long_run,
    small=LONGEST_WITH_A_NO,  # Longer rivers are often answered without a search.
    distinguishing_cases=(),
    extreme_cases=suite.extreme_cases,
    slow_cases=suite.slow_cases,
    simpler=suite.simpler,
    why_wrong=why_wrong,
    why_slow=why_slow,
)

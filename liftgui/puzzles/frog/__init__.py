"""The frog's gift (UVa 10120). Jump i covers 2i - 1 metres, forward or back, over N rocks."""

from liftgui.core.message import Message
from liftgui.puzzles.frog.solution import (
    FrogSolution,
    backward_jumps,
    count_jumps,
    judge_line,
    random_river,
)
from liftgui.puzzles.puzzle import UP_TO_SIZE, HeaderField, Puzzle

MOST_ROCKS = 10**12

FROG = Puzzle(
    name="frog",
    title=Message("Frog"),
    rules=Message(
        "The frog jumps 1, 3, 5, 7… metres, forward or back, and must not land on a bank. "
        "Can it land on the gift?"
    ),
    fields=(
        HeaderField("N", Message("rocks"), MOST_ROCKS),
        HeaderField("M", Message("the gift's rock"), UP_TO_SIZE),
    ),
    body=None,
    terminator="0 0",
    judge_size=10**6,
    examples={
        "frog-sample": Message("The sample"),
        "frog-back": Message("16 7: past the gift, and back"),
        "frog-twice": Message("24 24: a rock worth visiting twice"),
        "frog-last-no": Message("48 34: the last impossible gift"),
        "frog-million": Message("A million rocks"),
        "frog-trillion": Message("A million million rocks"),
    },
    solve=FrogSolution,
    count_moves=count_jumps,
    find_routes=backward_jumps,
    route_key="backward",
    judge_line=judge_line,
    random_case=random_river,
)

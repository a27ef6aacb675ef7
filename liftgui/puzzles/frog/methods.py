"""The frog's searches as learners write them: each as code to show, and as a search to run."""

from dataclasses import dataclass, replace

from liftgui.core.message import Message
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.frog.sums import length
from liftgui.puzzles.search.log import EventKind, SearchLog
from liftgui.puzzles.search.method import (
    CodeLine,
    MoveOrder,
    SearchMethod,
    SearchVariant,
    with_stack,
)
from liftgui.puzzles.solution import BACK, ONWARD

_BOTH = "for (int y : {x + d, x - d})", "for y in x + d, x - d:"
_REVERSED = "for (int y : {x - d, x + d})", "for y in x - d, x + d:"
_ONE = "for (int y : {x + d})", "for y in [x + d]:"
_AIM = "if (x > M) d = -d;", "if x > M: d = -d"
_STOP_SHORT = "if (x + d > M) d = -d;", "if x + d > M: d = -d"
FORWARD_FIRST = MoveOrder([_BOTH], lambda rock, metres, gift: (ONWARD, BACK))
BACK_FIRST = MoveOrder([_REVERSED], lambda rock, metres, gift: (BACK, ONWARD))
TOWARD_FIRST = MoveOrder(
    [_AIM, _BOTH], lambda rock, metres, gift: (BACK, ONWARD) if rock > gift else (ONWARD, BACK)
)
TOWARD_ONLY = MoveOrder(
    [_AIM, _ONE], lambda rock, metres, gift: (BACK,) if rock > gift else (ONWARD,)
)
SHORT_FIRST = MoveOrder(
    [_STOP_SHORT, _BOTH],
    lambda rock, metres, gift: (BACK, ONWARD) if rock + metres > gift else (ONWARD, BACK),
)
SHORT_ONLY = MoveOrder(
    [_STOP_SHORT, _ONE], lambda rock, metres, gift: (BACK,) if rock + metres > gift else (ONWARD,)
)


@dataclass(frozen=True)
class FrogVariant(SearchVariant):
    """One way of writing the frog's search. With its defaults, it is the right search."""

    order: MoveOrder = FORWARD_FIRST
    one_way: bool = False  # Only the first legal jump from a state is kept.
    rocks_only: bool = False  # Rocks are marked as seen, rather than (rock, jump) states.
    stack: bool = False
    marks_late: bool = False
    # Only the checker uses other ends of the river than these, so `code` does not show them.
    lowest: int = 1  # This is the lowest place that the frog may land on.
    past_the_last: int = 0  # The highest place is N plus this.

    def judge_line(self, moves: int) -> str:
        return FROG.judge_line(moves)

    def combined_with(self, other: FrogVariant) -> FrogVariant:
        """Return the variant that has the other's mistakes too."""
        right = vars(RIGHT)
        mistakes = {name: value for name, value in vars(other).items() if value != right[name]}
        return replace(self, **mistakes)

    def code(self) -> list[CodeLine]:
        start = "queue<pair<int, int>> q; q.push({0, 0});", "queue = deque([(0, 0)]); seen = set()"
        late = [
            CodeLine(EventKind.SKIP, 1, "if (seen[x]) continue;", "if x in seen: continue"),
            CodeLine(EventKind.TAKE, 1, "seen[x] = true;", "seen.add(x)"),
        ]
        seen, state = ("seen[y]", "y") if self.rocks_only else ("seen[y][i+1]", "(y, i+1)")
        is_new = f"if (1 <= y && y <= N && !{seen}) {{", f"if 1 <= y <= N and {state} not in seen:"
        mark = CodeLine(EventKind.KEEP, 3, f"{seen} = true;", f"seen.add({state})")
        code = [
            CodeLine(EventKind.START, 0, *start),
            CodeLine(None, 0, "while (!q.empty()) {", "while queue:"),
            CodeLine(
                EventKind.TAKE, 1, "auto [x, i] = q.front(); q.pop();", "x, i = queue.popleft()"
            ),
            CodeLine(EventKind.TAKE, 1, "int d = 2*i + 1;", "d = 2*i + 1"),
            CodeLine(EventKind.ARRIVE, 1, "if (x == M) return i;", "if x == M: return i"),
            *(late if self.marks_late else []),
            *(CodeLine(None, 1, *texts) for texts in self.order.code),
            CodeLine(EventKind.DROP, 2, *is_new),
            CodeLine(EventKind.KEEP, 3, "q.push({y, i+1});", "queue.append((y, i+1))"),
            *([] if self.marks_late else [mark]),
            *([CodeLine(EventKind.KEEP, 3, "break;", "break")] if self.one_way else []),
            CodeLine(None, 2, "}"),
            CodeLine(None, 0, "}"),
            CodeLine(EventKind.END, 0, "return -1;", "return -1"),
        ]
        return with_stack(code) if self.stack else code

    def search(self, case: Case) -> SearchLog:
        rocks, gift = case.header
        log = SearchLog(0, self.stack)
        seen: set[int | tuple[int, int]] = set()
        for node in log.take_each():
            rock, jump = log.places[node], log.depths[node] + 1
            if rock == gift:
                log.arrive(node)
                break
            if self.marks_late:
                if rock in seen:
                    log.note(EventKind.SKIP, node)
                    continue
                seen.add(rock)
            log.note(EventKind.TAKE, node)
            for direction in self.order.directions(rock, length(jump), gift):
                target = rock + direction * length(jump)
                state = target if self.rocks_only else (target, jump)
                if not self.lowest <= target <= rocks + self.past_the_last or state in seen:
                    log.drop(node, target, direction)
                    continue
                log.keep(node, target, direction)
                if not self.marks_late:
                    seen.add(state)
                if self.one_way:
                    break
        return log


RIGHT = FrogVariant()
_ORDERS = TOWARD_FIRST, TOWARD_ONLY, SHORT_FIRST, SHORT_ONLY, FORWARD_FIRST, BACK_FIRST
GREEDY_VARIANTS = [FrogVariant(order, one_way=True) for order in _ORDERS]
ROCKS_ONLY_VARIANTS = [
    FrogVariant(order, rocks_only=True, stack=stack, marks_late=marks_late)
    for stack in (False, True)
    for order in (FORWARD_FIRST, BACK_FIRST)
    for marks_late in (False, True)
]

GREEDY = SearchMethod(
    "greedy",
    Message("Greedy"),
    GREEDY_VARIANTS,
    counterexample=Case((16, 7)),
    flaw=Message("It picks one way at each jump, and never comes back to try the other."),
)
ROCKS_ONLY = SearchMethod(
    "rocks-only",
    Message("Marking rocks only"),
    ROCKS_ONLY_VARIANTS,
    counterexample=Case((24, 24)),
    flaw=Message("It never returns to a rock, though the next jump from there would differ."),
)
WRONG_METHODS = GREEDY, ROCKS_ONLY

"""The lift's searches as learners write them: each as code to show, and as a search to run."""

from dataclasses import dataclass

from liftgui.core.message import Message
from liftgui.puzzles.case import Case
from liftgui.puzzles.lift import LIFT
from liftgui.puzzles.search.log import EventKind, SearchLog
from liftgui.puzzles.search.method import (
    CodeLine,
    MoveOrder,
    SearchMethod,
    SearchVariant,
    with_stack,
)
from liftgui.puzzles.solution import BACK, ONWARD

UP_DOWN = MoveOrder(
    [("for (int y : {x + K[x], x - K[x]})", "for y in x + K[x], x - K[x]:")],
    lambda floor, k, goal: (ONWARD, BACK),
)
DOWN_UP = MoveOrder(
    [("for (int y : {x - K[x], x + K[x]})", "for y in x - K[x], x + K[x]:")],
    lambda floor, k, goal: (BACK, ONWARD),
)
_AIM = "int k = x < B ? K[x] : -K[x];", "k = K[x] if x < B else -K[x]"
# The move toward B is tried last, so it comes off a stack first.
TOWARD_LAST = MoveOrder(
    [_AIM, ("for (int y : {x - k, x + k})", "for y in x - k, x + k:")],
    lambda floor, k, goal: (BACK, ONWARD) if floor < goal else (ONWARD, BACK),
)
TOWARD_ONLY = MoveOrder(
    [_AIM, ("for (int y : {x + k})", "for y in [x + k]:")],
    lambda floor, k, goal: (ONWARD,) if floor < goal else (BACK,),
)


@dataclass(frozen=True)
class LiftVariant(SearchVariant):
    """What all of the lift's searches share: an order in which to try the buttons."""

    order: MoveOrder

    def judge_line(self, moves: int) -> str:
        return LIFT.judge_line(moves)

    def presses(self, case: Case, floor: int) -> list[tuple[int, int]]:
        """The target and the direction of each press to try."""
        floors, _, goal = case.header
        k = case.body[floor - 1] if floor <= floors else 0
        return [(floor + way * k, way) for way in self.order.directions(floor, k, goal)]


@dataclass(frozen=True)
class FirstPathSearch(LiftVariant):
    """A search that stops at the goal. With a queue and early marks, it is the right one."""

    stack: bool = False
    marks_late: bool = False

    def code(self) -> list[CodeLine]:
        start = "seen[A] = true; dist[A] = 0;", "seen = {A}; dist = {A: 0}; parent = {}"
        late = CodeLine(EventKind.TAKE, 1, "seen[x] = true;", "seen.add(x)")
        add = "q.push(y); seen[y] = true;", "queue.append(y); seen.add(y)"
        if self.marks_late:
            add = "q.push(y);", "queue.append(y)"
        is_new = "if (1 <= y && y <= N && !seen[y]) {", "if 1 <= y <= N and y not in seen:"
        note = "dist[y] = dist[x] + 1; parent[y] = x;", "dist[y] = dist[x] + 1; parent[y] = x"
        code = [
            CodeLine(EventKind.START, 0, "queue<int> q; q.push(A);", "queue = deque([A])"),
            CodeLine(EventKind.START, 0, *start),
            CodeLine(None, 0, "while (!q.empty()) {", "while queue:"),
            CodeLine(EventKind.TAKE, 1, "int x = q.front(); q.pop();", "x = queue.popleft()"),
            *([late] if self.marks_late else []),
            CodeLine(
                EventKind.ARRIVE, 1, "if (x == B) return dist[x];", "if x == B: return dist[x]"
            ),
            *(CodeLine(None, 1, *texts) for texts in self.order.code),
            CodeLine(EventKind.DROP, 2, *is_new),
            CodeLine(EventKind.KEEP, 3, *note),
            CodeLine(EventKind.KEEP, 3, *add),
            CodeLine(None, 2, "}"),
            CodeLine(None, 0, "}"),
            CodeLine(EventKind.END, 0, "return -1;", "return -1"),
        ]
        return with_stack(code) if self.stack else code

    def search(self, case: Case) -> SearchLog:
        floors, start, goal = case.header
        log, seen = SearchLog(start, self.stack), {start}
        # The shown code keeps one dist and one parent for each floor: those of its latest node.
        latest = {start: 0}
        for taken in log.take_each():
            floor = log.places[taken]
            node = latest[floor]
            seen.add(floor)
            if floor == goal:
                log.arrive(node)
                break
            log.note(EventKind.TAKE, node)
            for target, direction in self.presses(case, floor):
                if 1 <= target <= floors and target not in seen:
                    latest[target] = log.keep(node, target, direction)
                    if not self.marks_late:
                        seen.add(target)
                else:
                    log.drop(node, target, direction)
        return log


@dataclass(frozen=True)
class BestPathSearch(LiftVariant):
    """A depth-first search that goes on past the goal, and keeps the best route that it finds.

    If it backtracks, unmarking floors as it leaves them, it is right but tries every route.
    """

    backtracks: bool = False

    def code(self) -> list[CodeLine]:
        # Each waiting floor carries its distance or, to backtrack, the floors on the way to it.
        start = "stack<pair<int, int>> st; st.push({A, 0});", "stack = [(A, 0)]; seen = set()"
        take = [("auto [x, d] = st.top(); st.pop();", "x, d = stack.pop()")]
        is_new = "else if (!seen[x]) {", "elif x not in seen:"
        mark = "seen[x] = true;", "seen.add(x)"
        add = "st.push({y, d + 1});", "stack.append((y, d + 1))"
        if self.backtracks:
            start = "stack<pair<int, set<int>>> st; st.push({A, {}});", "stack = [(A, set())]"
            take = [
                ("auto [x, path] = st.top(); st.pop();", "x, path = stack.pop()"),
                ("int d = path.size();", "d = len(path)"),
            ]
            is_new = "else if (!path.count(x)) {", "elif x not in path:"
            mark = "path.insert(x);", "path = path | {x}"
            add = "st.push({y, path});", "stack.append((y, path))"
        arrive = "if (x == B) best = min(best, d);", "if x == B: best = min(best, d)"
        return [
            CodeLine(EventKind.START, 0, *start),
            CodeLine(EventKind.START, 0, "int best = N;", "best = N"),
            CodeLine(None, 0, "while (!st.empty()) {", "while stack:"),
            *(CodeLine(EventKind.TAKE, 1, *texts) for texts in take),
            CodeLine(EventKind.ARRIVE, 1, *arrive),
            CodeLine(EventKind.SKIP, 1, *is_new),
            CodeLine(EventKind.TAKE, 2, *mark),
            *(CodeLine(None, 2, *texts) for texts in self.order.code),
            CodeLine(EventKind.DROP, 3, "if (1 <= y && y <= N)", "if 1 <= y <= N:"),
            CodeLine(EventKind.KEEP, 4, *add),
            CodeLine(None, 1, "}"),
            CodeLine(None, 0, "}"),
            CodeLine(
                EventKind.END, 0, "return best < N ? best : -1;", "return best if best < N else -1"
            ),
        ]

    def search(self, case: Case) -> SearchLog:
        floors, start, goal = case.header
        log = SearchLog(start, stack=True)
        seen: dict[int, None] = {}  # a set that keeps its order
        for node in log.take_each():
            floor = log.places[node]
            while self.backtracks and len(seen) > log.depths[node]:
                seen.popitem()
            if floor == goal:
                log.arrive(node)
            elif floor in seen:
                log.note(EventKind.SKIP, node)
            else:
                seen[floor] = None
                log.note(EventKind.TAKE, node)
                for target, direction in self.presses(case, floor):
                    if 1 <= target <= floors:
                        log.keep(node, target, direction)
                    else:
                        log.drop(node, target, direction)
        return log


RIGHT = FirstPathSearch(UP_DOWN)
_ORDERS = UP_DOWN, DOWN_UP

DEPTH_FIRST = SearchMethod(
    "depth-first",
    Message("Depth-first"),
    [
        *(FirstPathSearch(order, stack=True, marks_late=True) for order in _ORDERS),
        *(FirstPathSearch(order, stack=True) for order in _ORDERS),
        *(BestPathSearch(order) for order in _ORDERS),
        BestPathSearch(UP_DOWN, backtracks=True),
    ],
    counterexample=Case((3, 2, 3), (2, 1, 1)),
    flaw=Message("A stack gives back the newest floor, so long routes can come before short ones."),
)
GREEDY = SearchMethod(
    "greedy",
    Message("Greedy toward B"),
    [
        FirstPathSearch(TOWARD_LAST, stack=True, marks_late=True),
        FirstPathSearch(TOWARD_LAST, stack=True),
        FirstPathSearch(TOWARD_ONLY, stack=True),
    ],
    counterexample=Case((4, 2, 4), (3, 1, 2, 1)),
    flaw=Message("It heads for B first, but the shortest route may have to go away from B."),
)
MARK_LATE = SearchMethod(
    "mark-late",
    Message("Marking late"),
    [FirstPathSearch(order, marks_late=True) for order in _ORDERS],
    counterexample=Case((3, 2, 1), (1, 1, 2)),
    flaw=Message("A floor in the queue is not yet marked, so it can join again and again."),
)
WRONG_METHODS = DEPTH_FIRST, GREEDY, MARK_LATE

"""Known mistakes in lift programs, and how each shows."""

from collections.abc import Callable
from functools import partial
from itertools import permutations

from liftgui.core.message import Message
from liftgui.puzzles.case import Case
from liftgui.puzzles.lift import methods
from liftgui.testdata.cause import Cause, CauseId
from liftgui.testdata.check_plan import CheckPlan
from liftgui.testdata.evidence import CaseAnswer, Evidence, share
from liftgui.testdata.lift import suite
from liftgui.testdata.lift.suite import TALLEST, building, ladder, maze, round_trip

NO_ROUTE = "-1"

DEPTH_FIRST = Cause(
    CauseId.DEPTH_FIRST,
    Message(
        "Its answers match those of a depth-first search, which can find a long path before a "
        "short one. Search breadth-first, with a queue."
    ),
    methods.DEPTH_FIRST,
)
SLOW_DEPTH_FIRST = Cause(
    CauseId.DEPTH_FIRST,
    Message(
        "It is slow on a building with very many paths, and fast on one with few, as a "
        "depth-first search is. Search breadth-first, with a queue."
    ),
    methods.DEPTH_FIRST,
)
GREEDY = Cause(
    CauseId.GREEDY,
    Message(
        "Its answers match those of a greedy search that moves toward B first. The shortest path "
        "may start away from B, so search breadth-first, with a queue."
    ),
    methods.GREEDY,
)
GREEDY_WALK = Cause(
    CauseId.GREEDY_WALK,
    Message(
        "Its answers match those of a greedy walk that presses one button on each floor and never "
        "backtracks. Search both buttons, breadth-first, with a queue."
    ),
)
MARKED_ON_DEQUEUE = Cause(
    CauseId.MARKED_ON_DEQUEUE,
    Message(
        "Its answers match those of a search that marks a floor as visited only when it is "
        "dequeued, and so can enqueue it many times. Mark a floor when it is enqueued."
    ),
    methods.MARK_LATE,
)
REPEATED_EXPANSION = Cause(
    CauseId.REPEATED_EXPANSION,
    Message(
        "It is slow on a building with very many equally short paths, and fast on others of that "
        "size, as if it searched a floor again for each path. Search from each floor only once."
    ),
    methods.MARK_LATE,
)
NEVER_MARKED = Cause(
    CauseId.NEVER_MARKED,
    Message(
        "It exceeds the limits on a tiny building in which the lift can go in a cycle, and not on "
        "one without a cycle. Mark each floor as visited, and never search it again."
    ),
)
START_EQUALS_GOAL = Cause(
    CauseId.START_EQUALS_GOAL,
    Message("It fails when A = B. The lift is there already: the answer is 0."),
)
TOP_FLOOR_EXCLUDED = Cause(
    CauseId.TOP_FLOOR_EXCLUDED,
    Message(
        "Its answers match those of a search that never enters the top floor. Floor N is part of "
        "the building."
    ),
)
GROUND_FLOOR_EXCLUDED = Cause(
    CauseId.GROUND_FLOOR_EXCLUDED,
    Message(
        "Its answers match those of a search that never enters the ground floor. Floor 1 is part "
        "of the building."
    ),
)
END_FLOORS_EXCLUDED = Cause(
    CauseId.END_FLOORS_EXCLUDED,
    Message(
        "Its answers match those of a search that never enters the top floor or the ground floor. "
        "Both 1 and N are floors."
    ),
)
ZERO_K_EXCLUDED = Cause(
    CauseId.ZERO_K_EXCLUDED,
    Message(
        "Its answers match those of a search that never enters a floor whose K is 0. The lift "
        "cannot leave such a floor, but can arrive at it."
    ),
)
BOUNDED_BY_GOAL = Cause(
    CauseId.BOUNDED_BY_GOAL,
    Message(
        "Its answers match those of a search that never goes up past floor B. The lift may go as "
        "high as N and come back."
    ),
)
SINGLE_DIRECTION = Cause(
    CauseId.SINGLE_DIRECTION,
    Message(
        "Its answers match those of a search that follows only one direction from a floor that "
        "allows both. The shortest path may need either."
    ),
)

# A rule says whether a program lets the lift go from a floor to a target, in a case.
type Rule = Callable[[int, int, Case], bool]


def _top(case: Case) -> int:
    return case.header[0]


def _start(case: Case) -> int:
    return case.header[1]


def _goal(case: Case) -> int:
    return case.header[2]


WRONG_RULES: dict[Cause, list[Rule]] = {
    TOP_FLOOR_EXCLUDED: [lambda floor, target, case: target < _top(case)],
    GROUND_FLOOR_EXCLUDED: [lambda floor, target, case: target > 1],
    END_FLOORS_EXCLUDED: [lambda floor, target, case: 1 < target < _top(case)],
    ZERO_K_EXCLUDED: [lambda floor, target, case: case.body[target - 1] != 0],
    BOUNDED_BY_GOAL: [
        lambda floor, target, case: target <= _goal(case),
        lambda floor, target, case: target <= max(_goal(case), floor),
        lambda floor, target, case: target <= max(_goal(case), _start(case)),
    ],
    SINGLE_DIRECTION: [
        lambda floor, target, case: target > floor or 2 * floor - target > _top(case),
        lambda floor, target, case: target < floor or 2 * floor - target < 1,
    ],
}


# Given a floor, its K and B, a greedy rule lists the targets, the preferred one first.
type GreedyRule = Callable[[int, int, int], list[int]]
GREEDY_RULES: list[GreedyRule] = [
    lambda floor, k, goal: [floor + k, floor - k] if floor < goal else [floor - k, floor + k],
    lambda floor, k, goal: [floor + k, floor - k] if floor + k <= goal else [floor - k, floor + k],
    lambda floor, k, goal: [floor + k] if floor + k <= goal else [floor - k],
    lambda floor, k, goal: [floor + k, floor - k],
    lambda floor, k, goal: [floor - k, floor + k],
]


def why_wrong(evidence: Evidence) -> Cause | None:
    if any(max(answer.case.header) > answer.case.size for answer in evidence.wrong):
        return None  # No model covers a user's own case with A or B above the top floor.
    if _always_fails(evidence, lambda answer: _start(answer.case) == _goal(answer.case)):
        return START_EQUALS_GOAL
    no_route = {answer.given for answer in evidence.answers if answer.right == NO_ROUTE}
    if len(no_route) == 1 and NO_ROUTE not in no_route:
        (given,) = no_route
        if _always_fails(evidence, lambda answer: answer.right == NO_ROUTE):
            advice = Message(
                "Where B cannot be reached it prints {actual}. Print -1.", actual=given
            )
            return Cause(CauseId.WRONG_UNREACHABLE_VALUE, advice)
        if evidence.among_other_faults:
            evidence = _with_no_route_mended(evidence, given)
    for cause, rules in WRONG_RULES.items():
        if evidence.behaves_like(_fewest_presses, rules):
            return cause
    if evidence.among_other_faults and (paired := _rule_of_a_pair(evidence)):
        return paired
    searches = DEPTH_FIRST, GREEDY, MARKED_ON_DEQUEUE
    for search in searches:
        if search.method and evidence.follows(search.method):
            return search
    return GREEDY_WALK if evidence.behaves_like(_walk, GREEDY_RULES, (False, True)) else None


def why_slow(is_too_slow: Callable[[Case], bool]) -> Cause | None:
    """Three buildings tell three searches apart. Each has a twin that lacks only the trap."""
    if is_too_slow(building([1, 2], 1, 2)):
        return None
    if is_too_slow(round_trip()):
        return None if is_too_slow(building([1, 4, 4, 4], 1, 4)) else NEVER_MARKED
    dead_ends = [1, *[TALLEST] * (TALLEST - 1)]
    corridor = [*[1] * (TALLEST - 2), TALLEST, TALLEST]
    if is_too_slow(building(dead_ends, 1, TALLEST)):
        return None  # The size alone is too much for it.
    if is_too_slow(maze()):
        return None if is_too_slow(building(corridor, 1, TALLEST)) else SLOW_DEPTH_FIRST
    return REPEATED_EXPANSION if is_too_slow(ladder()) else None


def _always_fails(evidence: Evidence, where: Callable[[CaseAnswer], bool]) -> bool:
    """Whether the failures are of this kind, in a program that does find routes."""
    if not evidence.wrong_only(where):
        return False
    if not evidence.among_other_faults:
        return True
    rides = [each.is_right for each in evidence.answers if each.right not in (NO_ROUTE, "0")]
    return (
        not any(each.is_right for each in evidence.answers if where(each)) and share(rides) > 1 / 3
    )


def _with_no_route_mended(evidence: Evidence, instead: str) -> Evidence:
    """Read what the program prints instead of -1 as -1, to see the fault behind it."""

    def mended(answer: CaseAnswer) -> CaseAnswer:
        is_no_route = answer.given == instead and not answer.is_right
        return answer._replace(given=NO_ROUTE) if is_no_route else answer

    shown, others = map(mended, evidence.shown), map(mended, evidence.others)
    return evidence._replace(shown=list(shown), others=list(others))


def _rule_of_a_pair(evidence: Evidence) -> Cause | None:
    """If two wrong rules together give all the answers, name the one that is shown."""
    exactly = evidence._replace(among_other_faults=False)
    only_shown = exactly._replace(others=())
    for (cause, rules), (_, more_rules) in permutations(WRONG_RULES.items(), 2):
        for rule in rules:
            if only_shown.behaves_like(_fewest_presses, [rule]):
                both = [partial(_both, rule, other) for other in more_rules]
                if exactly.behaves_like(_fewest_presses, both):
                    return cause
    return None


def _both(rule: Rule, other: Rule, floor: int, target: int, case: Case) -> bool:
    return rule(floor, target, case) and other(floor, target, case)


def _walk(greedy_rule: GreedyRule, avoids_seen: bool, case: Case) -> str:
    """Walk without backing up. A floor seen before ends the walk, unless such are avoided."""
    floors, floor, goal = case.header
    route: list[int] = []
    while floor != goal:
        route.append(floor)
        targets = [to for to in greedy_rule(floor, case.body[floor - 1], goal) if 1 <= to <= floors]
        if avoids_seen:
            targets = [to for to in targets if to not in route]
        if not targets or targets[0] in route:
            return NO_ROUTE
        floor = targets[0]
    return str(len(route))


def _fewest_presses(allows: Rule, case: Case) -> str:
    floors, start, goal = case.header
    layer, seen, presses = {start}, {start}, 0
    while layer and goal not in layer:
        layer = {
            target
            for floor in layer
            for target in (floor + case.body[floor - 1], floor - case.body[floor - 1])
            if 1 <= target <= floors and target not in seen and allows(floor, target, case)
        }
        seen |= layer
        presses += 1
    return str(presses) if layer else NO_ROUTE


CHECK_PLAN = CheckPlan(
    needs_last_line_end=False,
    answer_pattern=r"\d",
    answer_words="",
    reachable=suite.SAMPLE,
    unreachable=building([3, 3, 3], 2, 3),
    sample=[suite.SAMPLE],
    traps=suite.traps,
    corner_cases=suite.corner_cases,
    suite=suite.suite,
    long_run=suite.long_run,
    small=12,
    distinguishing_cases=suite.DEAD_ENDS,
    extreme_cases=suite.extreme_cases,
    slow_cases=suite.slow_cases,
    simpler=suite.simpler,
    why_wrong=why_wrong,
    why_slow=why_slow,
)

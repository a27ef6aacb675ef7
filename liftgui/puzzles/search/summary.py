"""How a search came out, for comparison with the right search."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.puzzles.search.log import MOST_TAKEN, EventKind, SearchEvent, SearchTree
from liftgui.puzzles.search.method import BREADTH_FIRST, SearchMethod, SearchVariant
from liftgui.puzzles.solution import UNREACHABLE, Solution
from liftgui.puzzles.timeline import outline

MOST_PLACES_LISTED = 8


class SearchSummary(NamedTuple):
    """A search's answer, whether it is correct, and the work that it took."""

    method: SearchMethod
    # These three are None if the search was stopped at MOST_TAKEN.
    moves: int | None
    correct: bool | None  # whether the judge would accept the answer
    taken: int | None  # the number of nodes taken
    place: Callable[[int], int]  # gives the place on its route after a number of moves

    @staticmethod
    def of(
        method: SearchMethod, variant: SearchVariant, tree: SearchTree, solution: Solution
    ) -> SearchSummary:
        def place(made: int) -> int:
            return tree.places[tree.route_node(made)]

        if tree.limit_exceeded:
            return SearchSummary(method, None, None, None, place)
        correct = variant.judge_line(tree.moves) == variant.judge_line(solution.moves)
        return SearchSummary(method, tree.moves, correct, _work(tree), place)

    @staticmethod
    def of_right(solution: Solution, tree: SearchTree) -> SearchSummary:
        return SearchSummary(BREADTH_FIRST, solution.moves, True, _work(tree), solution.place)

    def answer(self, solution: Solution) -> Message:
        if self.moves is None:
            return Message("stopped")
        return Message("out of reach") if self.moves == UNREACHABLE else solution.count(self.moves)

    def work(self) -> Message:
        if self.taken is None:
            return Message("over {count} taken", count=MOST_TAKEN)
        return Message("{count} taken", count=self.taken)

    def route(self, most: int, parting: int = 0) -> str:
        if self.moves is None or self.moves == UNREACHABLE:
            return ""
        return outline(lambda made: str(self.place(made)), self.moves, most, parting)


def parting_of(outcomes: Sequence[SearchSummary]) -> int:
    """Count the moves that the first and the last route share, or return 0 if they never part."""
    first, last = outcomes[0], outcomes[-1]
    shared = 0 if first is last else min(first.moves or 0, last.moves or 0)
    return next(
        (made for made in range(shared) if first.place(made + 1) != last.place(made + 1)), 0
    )


def _work(tree: SearchTree) -> int | None:
    return None if tree.limit_exceeded else tree.event(tree.event_count - 1).taken


def fatal_drop(tree: SearchTree, solution: Solution) -> SearchEvent | None:
    """Find the move that cost a wrong search the right route.

    It is the first move of that route that the search dropped because it had seen the target at
    another depth.
    """
    for event in map(tree.event, range(tree.event_count)):
        made = tree.depths[event.node]
        if event.act is not EventKind.DROP or made >= solution.moves:
            continue
        move = tree.places[event.node], event.target
        if move == (solution.place(made), solution.place(made + 1)):
            seen = tree.node_at(event.target, event.target, event.found)
            if seen is not None and tree.depths[seen] != made + 1:
                return event
    return None


def verdict(solution: Solution, outcomes: Sequence[SearchSummary]) -> Message:
    """The closing sentence, given the played search's outcome first and the right one's last."""
    played, right = outcomes[0], outcomes[-1]
    if played.method.flaw is None:
        if not solution.reachable:
            return Message("The queue is empty: the goal is out of reach.").then(solution.why_not())
        if solution.moves == 0:
            return Message("The answer is {moves}: the start is the goal.", moves=solution.answer())
        route = right.route(MOST_PLACES_LISTED)
        return Message("The answer is {moves}: {route}.", moves=solution.answer(), route=route)
    if played.correct:
        return Message("It happens to be right here, but other cases break it.")
    if played.correct is False:
        wrong = Message(
            "Wrong: it says “{actual}”, but the answer is “{expected}”.",
            actual=played.answer(solution),
            expected=right.answer(solution),
        )
        return wrong.then(played.method.flaw)
    stopped = Message("Stopped at the cap: {count} taken, and no answer yet.", count=MOST_TAKEN)
    if right.taken is None or right.taken > MOST_TAKEN:
        return stopped.then(Message("This case is too large to follow it to the end."))
    return stopped.then(Message("Breadth-first is done after {count}.", count=right.taken))

"""Any search as a story: its events, the walk back along its route, and how it came out."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.puzzles.case import Case
from liftgui.puzzles.search.log import EventKind, SearchEvent, SearchTree
from liftgui.puzzles.search.method import BREADTH_FIRST, SearchMethod, SearchVariant
from liftgui.puzzles.search.summary import SearchSummary, fatal_drop, verdict
from liftgui.puzzles.solution import Solution
from liftgui.puzzles.timeline import MOST_SAMPLED, Question, Timeline, TimelineStep, sampled

LONGEST_LABELLED = 10**4  # From a place this large, a move's label shows only its target.


class SearchResult(NamedTuple):
    """A finished search, with the method and the variant that made it."""

    method: SearchMethod
    variant: SearchVariant
    tree: SearchTree

    @staticmethod
    def by(method: SearchMethod, case: Case, given: str | None) -> SearchResult:
        variant = method.variant(case, given)
        return SearchResult(method, variant, variant.search(case))


class SearchTimeline(Timeline):
    """A story with a step for each event of a search, and a last step for its outcome."""

    predictable = True
    has_program = True
    depth_title: Message
    waiting_title: Message

    def __init__(self, solution: Solution, played: SearchResult, right: SearchResult) -> None:
        self.method, self.variant, self.tree = played
        self.title = self.method.title
        self.wrong_lines = self.variant.lines_unlike(right.variant)
        self.waiting_title = Message("Stack") if self.tree.stack else Message("Queue")
        self.holder = Message("the stack") if self.tree.stack else Message("the queue")

        self.last_search_step = self.tree.event_count - 1
        self.outcomes = [SearchSummary.of_right(solution, right.tree)]
        walked = 0
        if self.method is BREADTH_FIRST:
            walked = max(solution.moves, 0)
        else:
            outcome = SearchSummary.of(self.method, self.variant, self.tree, solution)
            self.outcomes.insert(0, outcome)
            self.right_by_luck = outcome.correct is True
        super().__init__(solution, self.last_search_step + walked + 1, [self.last_search_step])
        self.fatal_drop = None
        if self.outcomes[0].correct is False:
            self.fatal_drop = fatal_drop(self.tree, solution)

    @abstractmethod
    def name(self, place: int) -> Message:
        """A place in words, such as "floor 7"."""

    @abstractmethod
    def at_depth(self, depth: int) -> Message:
        """A depth in words, such as "at distance 3"."""

    @abstractmethod
    def describe_stride(self, place: int, depth: int) -> Message: ...

    def code(self, language: str) -> dict[int, Message]:
        return self.variant.written_in(language)

    def event(self, number: int) -> SearchEvent:
        """The event of a step. The walk back and the end come after the tree's own events."""
        tree = self.tree
        if number <= self.last_search_step:
            return tree.event(number)
        last = tree.event(self.last_search_step)
        if number == self.steps:
            node = last.node if tree.finish is None else tree.finish
            return SearchEvent(EventKind.END, node, tree.places[node], 0, last.taken, last.found)
        node = tree.route_node(tree.moves - (number - self.last_search_step - 1))
        return last._replace(
            act=EventKind.WALK_BACK, node=node, target=tree.places[tree.parents[node]]
        )

    def known_route_depths(self, number: int) -> range:
        """The depths of the part of the route that is known at this step."""
        if number <= self.last_search_step or self.outcomes[0].moves is None:
            return range(0)
        first = 0 if number == self.steps else self.tree.moves - (number - self.last_search_step)
        return range(first, self.tree.moves + 1)

    def focus(self, number: int) -> Sequence[int]:
        event = self.event(number)
        place = self.tree.places[event.node]
        if event.act in (EventKind.TAKE, EventKind.KEEP, EventKind.DROP):
            stride = self.solution.stride(place, self.tree.depths[event.node])
            return max(place - stride, 1), min(place + stride, self.solution.case.size)
        return place, event.target

    def final_focus(self) -> Sequence[int]:
        if not self.known_route_depths(self.steps):
            return 1, self.solution.case.size
        return list(map(self.outcomes[0].place, sampled(0, self.tree.moves, MOST_SAMPLED)))

    def step(self, number: int) -> TimelineStep:
        event = self.event(number)
        lit = event.act
        if event.act is EventKind.END and self.tree.limit_exceeded:
            lit = EventKind.TAKE
        elif (
            event.act is EventKind.END
            and self.tree.event(self.last_search_step).act is EventKind.ARRIVE
        ):
            lit = EventKind.ARRIVE
        return TimelineStep(self._label(event), self._caption(event), self.variant.lines(lit))

    def question(self, number: int) -> Question | None:
        if self.event(number).act is EventKind.TAKE:
            return self._ask_what_joins(number)
        # Only these methods are about the order in which places leave.
        if self.method is BREADTH_FIRST or self.tree.stack:
            return self._ask_what_leaves(number)
        return None

    def _ask_what_leaves(self, number: int) -> Question | None:
        """Ask before a place is taken, if there is more than one to choose from."""
        if number >= self.last_search_step:
            return None
        now, coming = self.event(number), self.event(number + 1)
        if coming.taken == now.taken or now.found - now.taken < 2:
            return None
        reason = Message("A queue gives back what has waited longest: first in, first out.")
        if self.tree.stack:
            reason = Message("A stack gives back what came last: last in, first out.")
        prompt = Message("What leaves {container} next?", container=self.holder)
        return Question(prompt, [coming.target], reason)

    def _ask_what_joins(self, number: int) -> Question:
        taken = self.event(number)
        following = map(self.event, range(number + 1, self.steps + 1))
        moves = list(takewhile(lambda event: event.direction, following))
        reason = self._describe_try(moves[0])
        for move in moves[1:]:
            reason = reason.then(self._describe_try(move))
        prompt = Message(
            "What joins {container} from {position}?",
            container=self.holder,
            position=self.name(taken.target),
        )
        kept = [move.target for move in moves if move.act is EventKind.KEEP]
        return Question(prompt, kept, reason)

    def _label(self, event: SearchEvent) -> Message:
        place, target = self.tree.places[event.node], event.target
        origin = place if place < LONGEST_LABELLED else ""
        return {
            EventKind.START: Message("Start"),
            EventKind.TAKE: Message("Take {position}", position=place),
            EventKind.SKIP: Message("Skip {position}", position=place),
            EventKind.ARRIVE: Message("Goal: {position}", position=place),
            EventKind.KEEP: Message("  {origin} → {to} ✓", origin=origin, to=target),
            EventKind.DROP: Message("  {origin} → {to} ✕", origin=origin, to=target),
            EventKind.WALK_BACK: Message("Back to {position}", position=target),
            EventKind.END: Message("The answer"),
        }[event.act]

    def _caption(self, event: SearchEvent) -> Message:
        place, depth = self.tree.places[event.node], self.tree.depths[event.node]
        words = {"position": self.name(place), "container": self.holder}
        take = Message("Take {position} from {container}.", **words)
        if event.act in (EventKind.TAKE, EventKind.ARRIVE) and not self.tree.stack:
            joined = self.tree.depths[event.taken - 1]
            if joined != depth:
                lost = Message(
                    "It joined {at}, but that has been written over.", at=self.at_depth(joined)
                )
                take = take.then(lost)
        match event.act:
            case EventKind.START:
                return Message("The search starts with {position} alone in {container}.", **words)
            case EventKind.TAKE:
                return take.then(self.describe_stride(place, depth))
            case EventKind.SKIP:
                return take.then(Message("It is marked already, so it is skipped."))
            case EventKind.ARRIVE if self.method is BREADTH_FIRST:
                proof = Message(
                    "It is the goal, and all that is nearer has left the queue before it."
                )
                return take.then(proof)
            case EventKind.ARRIVE:
                return take.then(Message("It is the goal, {at}.", at=self.at_depth(depth)))
            case EventKind.KEEP | EventKind.DROP:
                return self._describe_try(event)
            case EventKind.WALK_BACK:
                return Message(
                    "Walk back: {position} was first reached from {parent}.",
                    position=self.name(place),
                    parent=self.name(event.target),
                )
            case EventKind.END:
                return self._final_caption()

    def _final_caption(self) -> Message:
        said = verdict(self.solution, self.outcomes)
        if drop := self.fatal_drop:
            origin = self.tree.places[drop.node]
            return said.then(Message("It dropped {origin} → {to}.", origin=origin, to=drop.target))
        return said

    def _describe_try(self, move: SearchEvent) -> Message:
        """Say where a move leads, and why the search keeps it or drops it."""
        tree, solution = self.tree, self.solution
        place, depth = tree.places[move.node], tree.depths[move.node]
        words = {
            "heading": solution.direction_name(move.direction),
            "origin": place,
            "to": move.target,
        }
        if move.act is EventKind.KEEP:
            words |= {"container": self.holder, "at": self.at_depth(depth + 1)}
            if tree.node_at(move.target, move.target, move.found - 1) is None:
                return Message(
                    "{heading} from {origin} leads to {to}: new, so it joins {container} {at}.",
                    **words,
                )
            return Message(
                "{heading} from {origin} leads to {to}: it joins {container} once more, {at}.",
                **words,
            )
        if objection := solution.objection(place, depth, move.direction):
            return objection
        earlier = tree.node_at(move.target, move.target, move.found)
        assert earlier is not None, "a legal move is dropped only if its target has been seen"
        words["at"] = self.at_depth(tree.depths[earlier])
        return Message("{heading} from {origin} leads to {to}: seen already, {at}.", **words)

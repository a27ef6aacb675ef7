"""The lift's searches as stories. The right one is read from the solver's tree, never replayed."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from liftgui.core.message import Message
from liftgui.puzzles.lift.methods import RIGHT
from liftgui.puzzles.lift.solution import LiftSolution
from liftgui.puzzles.search.log import EventKind, SearchEvent, SearchTree
from liftgui.puzzles.search.method import BREADTH_FIRST, SearchMethod
from liftgui.puzzles.search.timeline import SearchResult, SearchTimeline
from liftgui.puzzles.solution import DIRECTIONS

EVENTS_PER_FLOOR = 3  # The search takes a floor, tries UP, and tries DOWN.


class SolverTree(SearchTree):
    """The solver's tree read as a SearchTree. A floor's rank is its node and its take order."""

    def __init__(self, ride: LiftSolution) -> None:
        self.ride = ride
        self.places, self.parents, self.depths, self._nodes = ride.tree
        self.take_order = range(len(self.places))
        self.finish = self._nodes[ride.goal] if ride.reachable else None

    @property
    def event_count(self) -> int:
        if self.finish is None:
            return 1 + EVENTS_PER_FLOOR * len(self.places)
        return 1 + EVENTS_PER_FLOOR * self.finish + 1

    def event(self, number: int) -> SearchEvent:
        if number == 0:
            return SearchEvent(EventKind.START, 0, self.places[0], 0, taken=0, found=1)
        node, presses_tried = divmod(number - 1, EVENTS_PER_FLOOR)
        floor, found = self.places[node], bisect_left(self.parents, node)
        act = EventKind.ARRIVE if node == self.finish else EventKind.TAKE
        target, direction = floor, 0
        for direction in DIRECTIONS[:presses_tried]:
            target = floor + direction * self.ride.k[floor - 1]
            act = EventKind.DROP
            has_next_child = found < len(self.places) and self.parents[found] == node
            if has_next_child and self.places[found] == target:
                act = EventKind.KEEP
                found += 1
        return SearchEvent(act, node, target, direction, node + 1, found)

    def route_node(self, depth: int) -> int:
        return self._nodes[self.ride.place(depth)]

    def layer(self, depth: int) -> Sequence[int]:
        return range(bisect_left(self.depths, depth), bisect_right(self.depths, depth))

    def deepest(self, found: int) -> int:
        return self.depths[found - 1]

    def node_at(self, low: int, high: int, found: int) -> int | None:
        node = self.ride.first_rank(low, high)
        return node if node < found else None


class LiftSearchTimeline(SearchTimeline):
    """A search of the building, told in floors and distances."""

    depth_title = Message("distance")

    def __init__(self, ride: LiftSolution, method: SearchMethod, given: str | None) -> None:
        # The solver grows no tree when the start is above the roof.
        tree = SolverTree(ride) if ride.start <= ride.floors else RIGHT.search(ride.case)
        played = right = SearchResult(BREADTH_FIRST, RIGHT, tree)
        if method is not BREADTH_FIRST:
            played = SearchResult.by(method, ride.case, given)
        super().__init__(ride, played, right)

    def name(self, place: int) -> Message:
        return Message("floor {floor}", floor=place)

    def at_depth(self, depth: int) -> Message:
        return Message("at distance {distance}", distance=depth)

    def describe_stride(self, place: int, depth: int) -> Message:
        k = self.solution.stride(place, depth)
        return Message("Its distance is {distance}; its K is {k}.", distance=depth, k=k)

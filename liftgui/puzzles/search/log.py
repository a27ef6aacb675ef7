"""The log of a search: the tree that it grew, and each event on the way.

node        one finding of a place. Nodes are numbered from 0 in the order in which they are
            found. A search that marks badly finds one place many times
take order  how many nodes were taken from the queue or the stack before this one
"""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from liftgui.puzzles.solution import UNREACHABLE

MOST_TAKEN = 10_000  # A wrong search is stopped once it has taken this many nodes.
NO_NODE = -1


class EventKind(Enum):
    """The kinds of event in a search."""

    START = auto()
    TAKE = auto()
    SKIP = auto()  # A node is taken, but its place has been seen already.
    ARRIVE = auto()  # A node is taken, and its place is the goal.
    KEEP = auto()  # A move is tried, and its target joins the waiting nodes.
    DROP = auto()  # A move is tried, but it is illegal or its target has been seen.
    WALK_BACK = auto()
    END = auto()


class SearchEvent(NamedTuple):
    """One thing that a search did, and how far it had come by then."""

    act: EventKind
    node: int
    target: int  # the place that a move leads to; for other acts, the node's place
    direction: int  # the direction of a move; 0 for other acts
    taken: int  # the number of nodes taken so far, counting this event
    found: int  # the number of nodes found so far, counting this event


class SearchTree(ABC):
    """A finished search, as stories and pictures read it."""

    # These four are indexed by node.
    places: Sequence[int]
    parents: Sequence[int]
    depths: Sequence[int]
    take_order: Sequence[int]
    finish: int | None = None  # the node at the goal that gives the answer
    stack = False
    limit_exceeded = False

    @property
    def moves(self) -> int:
        return UNREACHABLE if self.finish is None else self.depths[self.finish]

    @property
    @abstractmethod
    def event_count(self) -> int: ...

    @abstractmethod
    def event(self, number: int) -> SearchEvent: ...

    @abstractmethod
    def route_node(self, depth: int) -> int:
        """The node at this depth on the way to the finish."""

    @abstractmethod
    def layer(self, depth: int) -> Sequence[int]:
        """The nodes at this depth, in order."""

    @abstractmethod
    def deepest(self, found: int) -> int:
        """The greatest depth among the first `found` nodes."""

    @abstractmethod
    def node_at(self, low: int, high: int, found: int) -> int | None:
        """Look among the first `found` nodes for one at a place from low to high.

        For a single place, return the latest such node. For several places, return the first.
        """

    def waiting(self, event: SearchEvent) -> Sequence[int]:
        """The nodes found and not yet taken, the next to be taken first."""
        return range(event.taken, event.found)


class SearchLog(SearchTree):
    """The queue or the stack of a running search, which records all that is done with it."""

    places: list[int]
    parents: list[int]
    depths: list[int]
    take_order: list[int]
    events: list[SearchEvent]

    def __init__(self, start: int, stack: bool) -> None:
        self.stack = stack
        self.places = [start]
        self.parents = [NO_NODE]
        self.depths = [0]
        self.take_order = [MOST_TAKEN]  # A node not yet taken comes after all that are.
        self.events = []
        self._todo = deque([0])
        self._taken = 0
        self.note(EventKind.START, 0)

    def take_each(self) -> Iterator[int]:
        """Take the waiting nodes one by one, until none is left or MOST_TAKEN is reached."""
        while self._todo and self._taken < MOST_TAKEN:
            node = self._todo.pop() if self.stack else self._todo.popleft()
            self.take_order[node] = self._taken
            self._taken += 1
            yield node
        self.limit_exceeded = bool(self._todo)

    def note(self, act: EventKind, node: int) -> None:
        self._record(act, node, self.places[node], direction=0)

    def arrive(self, node: int) -> None:
        self.note(EventKind.ARRIVE, node)
        if self.finish is None or self.depths[node] < self.moves:
            self.finish = node

    def keep(self, parent: int, target: int, direction: int) -> int:
        """Add a move's target to the waiting nodes, and return its node."""
        node = len(self.places)
        self.places.append(target)
        self.parents.append(parent)
        self.depths.append(self.depths[parent] + 1)
        self.take_order.append(MOST_TAKEN)
        self._todo.append(node)
        self._record(EventKind.KEEP, parent, target, direction)
        return node

    def drop(self, parent: int, target: int, direction: int) -> None:
        self._record(EventKind.DROP, parent, target, direction)

    def _record(self, act: EventKind, node: int, target: int, direction: int) -> None:
        self.events.append(SearchEvent(act, node, target, direction, self._taken, len(self.places)))

    # The rest is read only once the search is over.

    @property
    def event_count(self) -> int:
        return len(self.events)

    def event(self, number: int) -> SearchEvent:
        return self.events[number]

    def route_node(self, depth: int) -> int:
        return self._route[depth]

    def layer(self, depth: int) -> Sequence[int]:
        return self._layers[depth]

    def deepest(self, found: int) -> int:
        return max(self.depths[:found])

    def node_at(self, low: int, high: int, found: int) -> int | None:
        place_of = self.places.__getitem__
        begin = bisect_left(self._by_place, low, key=place_of)
        end = bisect_right(self._by_place, high, key=place_of)
        nodes = self._by_place[begin:end]
        first = min(nodes, default=found)
        if first >= found:
            return None
        return nodes[bisect_left(nodes, found) - 1] if low == high else first

    def waiting(self, event: SearchEvent) -> Sequence[int]:
        if not self.stack:
            return super().waiting(event)
        take_order, taken = self.take_order, event.taken
        return [node for node in reversed(range(event.found)) if take_order[node] >= taken]

    @cached_property
    def _route(self) -> list[int]:
        nodes = [self.finish or 0]
        while nodes[-1] != 0:
            nodes.append(self.parents[nodes[-1]])
        return nodes[::-1]

    @cached_property
    def _layers(self) -> list[list[int]]:
        layers: list[list[int]] = [[] for _ in range(max(self.depths) + 1)]
        for node, depth in enumerate(self.depths):
            layers[depth].append(node)
        return layers

    @cached_property
    def _by_place(self) -> list[int]:
        return sorted(range(len(self.places)), key=self.places.__getitem__)

"""The search's tree, and the routes and answers read from it. `search.py` has the glossary."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from liftgui.core.cython_support import workspace, zeros
from liftgui.core.progress import Progress
from liftgui.puzzles.case import Batch
from liftgui.puzzles.lift.search import UNSEEN, forget, search_each, search_one, walk_back
from liftgui.puzzles.solution import UNREACHABLE

MOST_FLOORS = 10**6


class SearchArrays(NamedTuple):
    """The four arrays that the search fills in."""

    queue: memoryview
    parent: memoryview
    depth: memoryview
    rank: memoryview

    @staticmethod
    def empty(floors: int) -> SearchArrays:
        """An empty tree with room for this many floors."""
        queue, parent, depth = (workspace("i", floors) for _ in range(3))
        return SearchArrays(queue, parent, depth, memoryview(array("i", [UNSEEN]) * (floors + 1)))


def explore(k: Sequence[int], start: int, goal: int) -> tuple[int, SearchArrays]:
    """The fewest presses, and the tree that proves it."""
    tree = SearchArrays.empty(len(k))
    presses, seen = search_one(k, start, goal, *tree)
    return presses, SearchArrays(
        tree.queue[:seen], tree.parent[:seen], tree.depth[:seen], tree.rank
    )


def route_to(floor: int, tree: SearchArrays) -> array[int]:
    rank = tree.rank[floor]
    route = array("i", [0]) * (tree.depth[rank] + 1)
    walk_back(tree.queue, tree.parent, rank, route)
    return route


def _empty_tree_for(batch: Batch) -> SearchArrays:
    """An empty tree with room for the tallest building in the batch."""
    return SearchArrays.empty(
        max(map(sub, batch.starts[1:], batch.starts[:-1], strict=True), default=0)
    )


def count_presses(batch: Batch, progress: Progress) -> array[int]:
    presses = zeros(0)
    for part in batch.parts(progress):
        found = zeros(len(part))
        search_each(part.numbers, part.starts, found, *_empty_tree_for(part))
        presses += found
    return presses


def floor_routes(batch: Batch) -> Iterator[tuple[int, list[int]]]:
    tree = _empty_tree_for(batch)
    for first, end in pairwise(batch.starts):
        _, start, goal = batch.numbers[first : first + batch.header_length]
        k = batch.numbers[first + batch.header_length : end]
        presses, seen = search_one(k, start, goal, *tree)
        if presses == UNREACHABLE:
            yield presses, []
        else:
            yield presses, route_to(goal, tree).tolist() if presses else [start]
        forget(tree.queue, seen, tree.rank)

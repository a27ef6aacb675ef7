"""Where the nodes of a search tree stand: a column for each depth, children near their parent."""

from bisect import bisect_left
from collections.abc import Sequence
from math import ceil
from statistics import fmean
from typing import NamedTuple

from liftgui.puzzles.search.log import SearchTree
from liftgui.rendering.canvas import TEXT, text_width

MOST_NODES = 420  # Of a larger tree, only the first EARLY_NODES are laid out.
EARLY_NODES = 60
LARGEST_FONT = 20
SCROLLED_FONT = TEXT + 2  # A tree that must scroll anyway has this size, if it is thin enough.


class TreeLayout(NamedTuple):
    """The positions and the sizes of a tree's nodes."""

    centres: list[tuple[float, float]]  # by node
    columns: list[float]  # the x of the middle of each depth's column
    width: float
    size: int  # the font size
    node_width: float
    node_height: float


def lay_out(tree: SearchTree, width: float, height: float, least_font: int) -> TreeLayout:
    """Lay out a tree in the largest font that fits. If none fits, it overflows the width."""
    count = len(tree.places) if len(tree.places) <= MOST_NODES else EARLY_NODES
    layers = [tree.layer(depth) for depth in range(tree.deepest(count) + 1)]
    layers = [layer[: bisect_left(layer, count)] for layer in layers]
    digits = "0" * len(str(max(tree.places[:count])))

    def measure(size: int) -> tuple[float, float, list[int], float]:
        """A node's width and height, the number of lanes in each column, and the total width."""
        roomy = size > TEXT
        node_height = size * (1.7 if roomy else 1.2)
        node_width = max(
            text_width(digits, size, roomy) + size * (0.6 if roomy else 0.35), node_height
        )
        rows = max(int(height / (node_height + (5 if roomy else 1))), 1)
        # A layer that is too tall for one lane zigzags over several.
        lanes = [ceil(len(layer) / rows) for layer in layers]
        gaps = size * (1.1 if roomy else 0.8) * len(layers)
        return node_width, node_height, lanes, sum(lanes) * (node_width + 1) + gaps

    def fits(size: int) -> bool:
        _, _, lanes, needed = measure(size)
        return needed <= width and (size <= TEXT or max(lanes) == 1)

    thin = max(measure(SCROLLED_FONT)[2]) == 1
    fitting = filter(fits, range(LARGEST_FONT, least_font - 1, -1))
    size = next(fitting, SCROLLED_FONT if thin else TEXT)
    node_width, node_height, lanes, needed = measure(size)
    full = min(max(needed, width), needed + 4 * node_width * len(layers))
    gap = (full - sum(lanes) * (node_width + 1)) / len(layers)
    pitch = min(height / max(max(map(len, layers)), 2), 3 * node_height)
    pitch = max(pitch, node_height + 1)

    centres, columns, left = [(0.0, 0.0)] * count, [], 0.0
    for depth, (layer, lane_count) in enumerate(zip(layers, lanes, strict=True)):
        wanted = {node: centres[tree.parents[node]][1] if depth else height / 2 for node in layer}
        if count > EARLY_NODES:  # A long tree would otherwise drift to one edge and stay there.
            drift = (fmean(wanted.values()) - height / 2) / 3
            wanted = {node: ideal - drift for node, ideal in wanted.items()}
        ordered = sorted(layer, key=lambda node: (wanted[node], -tree.places[node]))
        spacing = min(pitch, (height - node_height) / max(len(layer) - 1, 1))
        heights = _spread(
            sorted(wanted.values()), spacing, node_height / 2, height - node_height / 2
        )
        for index, (node, y) in enumerate(zip(ordered, heights, strict=True)):
            centres[node] = left + gap / 2 + (index % lane_count + 0.5) * (node_width + 1), y
        span = gap + lane_count * (node_width + 1)
        columns.append(left + span / 2)
        left += span
    return TreeLayout(centres, columns, full, size, node_width, node_height)


def _spread(wanted: Sequence[float], spacing: float, low: float, high: float) -> list[float]:
    """Place nodes from low to high, `spacing` apart, as near as can be to where they are wanted."""
    # Nodes that touch move as a group. Each records where it would have the first node of all be.
    groups: list[list[float]] = []
    for index, ideal in enumerate(wanted):
        groups.append([ideal - index * spacing])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            last = groups.pop()
            groups[-1] += last
    highest = high - (len(wanted) - 1) * spacing
    firsts = [max(low, min(fmean(group), highest)) for group in groups for _ in group]
    return [first + index * spacing for index, first in enumerate(firsts)]

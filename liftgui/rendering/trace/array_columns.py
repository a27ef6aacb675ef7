"""Decides where each of a program's variables is drawn.

lane  a cell for each place: an array, a dict or a set of places, or one column of a table
pile  any other collection, such as a queue, whose items are drawn in a row
"""

import re
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from liftgui.debugger.trace import Trace
from liftgui.debugger.values import (
    CompoundKind,
    CompoundValue,
    Location,
    Value,
    as_text,
    is_collection,
)

FEWEST_CELLS = 9  # A shorter array that does not reach the last place is a pile.
MEMBER = "✓"
# The source uses an array as a queue or a stack in one of these ways.
AS_QUEUE = re.compile(
    r"\b(\w+)(?:\[ *(?:\w+ *\+\+|\+\+ *\w+|head|tail|front|rear) *\]|\.pop(?:_back)?\()"
    r"|\b(q|que|queue|stack|todo)\b|for \w+ in (\w+):"
)


class ArrayColumn(NamedTuple):
    """An array or, with a key, the same column or field of each of its rows."""

    variable: str
    keys: tuple[Hashable, ...] = ()
    suffix: str = ""  # This is how the source writes the key.
    shift: int = 0  # An array of exactly N cells keeps place 1 at index 0.
    row: int | None = None  # A lane may be a row of a table whose second index is the place.

    @property
    def name(self) -> str:
        array = self.variable if self.row is None else f"{self.variable}[{self.row}]"
        return f"{array}[i−1]" if self.shift else f"{array}[i]"

    @property
    def is_of_a_table(self) -> bool:
        return bool(self.keys) or self.row is not None

    def text(self, variables: Mapping[str, Value], place: int) -> str | None:
        """Write the cell of a place, or return None if the lane has no such cell."""
        value = variables.get(self.variable)
        if isinstance(value, CompoundValue) and value.kind == CompoundKind.SET:
            return MEMBER if place in value.cells.values() else ""
        rows = () if self.row is None else (self.row,)
        for key in (*rows, place - self.shift, *self.keys):
            if not isinstance(value, CompoundValue) or key not in value.cells:
                return (
                    ""
                    if isinstance(value, CompoundValue) and value.kind == CompoundKind.DICT
                    else None
                )
            value = value.cells[key]
        return as_text(value)

    def place_of(self, cell: Location) -> int | None:
        """Return the place of a cell of this lane, or of a row that the lane runs through."""
        keys = cell.keys
        if self.row is not None:
            if keys[:1] != (self.row,):
                return None
            keys = keys[1:]
        index, *rest = keys or [None]
        is_here = cell.variable == self.variable and all(
            key == own for key, own in zip(rest, self.keys, strict=False)
        )
        return index + self.shift if is_here and isinstance(index, int) else None


def lanes_and_piles(trace: Trace, sizes: set[int]) -> tuple[list[ArrayColumn], list[str]]:
    """Sort the collections that the run touches. `sizes` has the N of each of its cases."""
    queues = {*names for names in AS_QUEUE.findall(trace.source)}
    fullest: dict[str, CompoundValue] = {}
    touched: dict[str, set[tuple[Hashable, ...]]] = {}
    for step in trace.folded:
        cells = [*step.used, *step.changed]
        for name in dict.fromkeys(cell.variable for cell in cells):
            value = step.variables.get(name)
            if isinstance(value, CompoundValue) and is_collection(value):
                fullest[name] = max(value, fullest.get(name, value), key=lambda v: len(v.cells))
        if len(cells) < 2 * FEWEST_CELLS:  # More cells at once are only a table being filled.
            for cell in cells:
                touched.setdefault(cell.variable, set()).add(cell.keys[:2])
    lanes, piles = [], []
    for name, value in fullest.items():
        if name in queues or not _is_by_place(value, min(sizes)):
            piles.append(name)
            continue
        is_from_0 = (
            value.kind == CompoundKind.ARRAY and 0 in value.cells and len(value.cells) in sizes
        )
        lanes += _split(ArrayColumn(name, shift=int(is_from_0)), value, touched.get(name, set()))
    return sorted(lanes, key=lambda lane: lane.is_of_a_table), piles


def _is_by_place(value: CompoundValue, size: int) -> bool:
    if value.kind == CompoundKind.ARRAY:
        has_words = any(isinstance(cell, str) for cell in value.cells.values())
        return len(value.cells) >= min(size, FEWEST_CELLS) and not has_words
    keys = value.cells.values() if value.kind == CompoundKind.SET else value.cells
    return value.kind in (CompoundKind.SET, CompoundKind.DICT) and all(
        isinstance(key, int) for key in keys
    )


def _split(
    lane: ArrayColumn, table: CompoundValue, touched: set[tuple[Hashable, ...]]
) -> list[ArrayColumn]:
    """Make a lane of each field of a table, or of each column or row that is used on its own."""
    row = next(iter(table.cells.values()), None)
    if not isinstance(row, CompoundValue) or not row.has_named_cells or row.is_constructed:
        return [lane]
    pairs = [keys for keys in touched if len(keys) == 2]
    rows = sorted({first for first, _ in pairs if isinstance(first, int)})
    columns = {second for _, second in pairs}
    # A frog gets further than its number of jumps, so the index that runs further is the place.
    if rows and any(isinstance(column, int) and column > rows[-1] for column in columns):
        return [ArrayColumn(lane.variable, row=number) for number in rows]
    keys = [
        key for key in row.cells if key in columns or row.kind == CompoundKind.RECORD
    ] or row.cells
    cells = [Location("", lane.variable).cell(row.kind, key) for key in keys]
    return [lane._replace(keys=cell.keys, suffix=cell.name) for cell in cells] or [lane]

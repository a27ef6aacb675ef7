"""The values that a traced program holds, in one form for every language."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

CPP_CONTAINERS = "vector|deque|queue|stack|priority_queue"  # These are the ones that are shown.
MOST_CELLS = 256  # A longer array or container is read only this far.
MOST_COLUMNS = 64  # An array of arrays is read at most this far each way.


class CompoundKind(Enum):
    """What a compound value is. The first three change cell by cell, and the rest as a whole."""

    ARRAY = auto()  # A list and a vector are arrays too.
    DICT = auto()
    RECORD = auto()
    TUPLE = auto()
    SET = auto()
    QUEUE = auto()  # The front comes first.
    STACK = auto()  # The top comes last.
    HEAP = auto()  # The top comes first.


class CompoundValue(NamedTuple):
    """A value that holds others, by index, key or field. It is never changed once it is made."""

    kind: CompoundKind
    cells: Mapping[Hashable, Value]
    is_cut: bool = False  # It has more cells than were read.
    is_constructed: bool = False  # A constructor sets all of it at once.

    @property
    def has_named_cells(self) -> bool:
        return self.kind in (CompoundKind.ARRAY, CompoundKind.DICT, CompoundKind.RECORD)


class UnquotedValue(NamedTuple):
    """A value that its language writes without quotes, such as `True`, `None` or `inf`."""

    text: str

    def __repr__(self) -> str:
        return self.text


JSON_WORDS = {"True": True, "False": False, "None": None}

# None stands for what is not set yet, or cannot be read.
type Value = CompoundValue | UnquotedValue | int | float | str | None


class Location(NamedTuple):
    """A variable or a cell within it, such as `d[4]`, whose variable is d and whose keys are 4."""

    name: str
    variable: str
    keys: tuple[Hashable, ...] = ()

    @staticmethod
    def of(variable: str) -> Location:
        return Location(variable, variable)

    def cell(self, kind: CompoundKind, key: Hashable) -> Location:
        suffix = f".{key}" if kind == CompoundKind.RECORD else f"[{key!r}]"
        return Location(self.name + suffix, self.variable, (*self.keys, key))


def is_collection(value: Value) -> bool:
    return isinstance(value, CompoundValue) and value.kind not in (
        CompoundKind.RECORD,
        CompoundKind.TUPLE,
    )


def changes(location: Location, old: Value, new: Value) -> Iterator[tuple[Location, Value]]:
    """Yield the cells that differ. What has lost cells, or has none, is yielded whole."""
    if new is None or new == old:
        return
    if isinstance(new, CompoundValue) and new.has_named_cells and new.cells:
        before = old.cells if isinstance(old, CompoundValue) else {}
        if before.keys() <= new.cells.keys():
            for key, cell in new.cells.items():
                if cell is not before.get(key):
                    yield from changes(location.cell(new.kind, key), before.get(key), cell)
            return
    yield location, new


def as_json(value: Value) -> object:
    if isinstance(value, UnquotedValue):
        return JSON_WORDS.get(value.text, value.text)
    if not isinstance(value, CompoundValue):
        return value
    if value.kind in (CompoundKind.DICT, CompoundKind.RECORD):
        return {str(key): as_json(cell) for key, cell in value.cells.items()}
    return [as_json(cell) for cell in value.cells.values()]


def as_text(value: Value, most: int = 12) -> str:
    """Write a value in short, with at most so many cells of each compound."""
    if not isinstance(value, CompoundValue):
        if isinstance(value, bool):
            return "true" if value else "false"
        return "?" if value is None else repr(value)
    cells = list(value.cells.items())[:most]
    texts = [
        f"{key!r}: {as_text(cell)}" if value.kind == CompoundKind.DICT else as_text(cell)
        for key, cell in cells
    ]
    if value.is_cut or len(value.cells) > most:
        texts.append("…")
    brackets = {
        CompoundKind.RECORD: "()",
        CompoundKind.TUPLE: "()",
        CompoundKind.DICT: "{}",
        CompoundKind.SET: "{}",
    }
    return ", ".join(texts).join(brackets.get(value.kind, "[]"))


def summary(values: Mapping[Location, Value]) -> list[str]:
    """Write each value after its name, and a row of cells as one, such as `d[0..204] = -1`."""
    texts = []
    for row in _rows(values):
        first, last = row[0], row[-1]
        cells = [values[location] for location in row]
        if len(row) < 3:
            texts += [f"{location.name} = {as_text(values[location])}" for location in row]
            continue
        is_uniform = cells.count(cells[0]) == len(cells)
        value = (
            cells[0] if is_uniform else CompoundValue(CompoundKind.ARRAY, dict(enumerate(cells)))
        )
        stem = first.name.rpartition("[")[0]
        texts.append(f"{stem}[{first.keys[-1]}..{last.keys[-1]}] = {as_text(value)}")
    return texts


def _rows(locations: Iterable[Location]) -> Iterator[list[Location]]:
    """Group the locations by variable, and then into runs of neighbouring cells."""

    def run_of(numbered: tuple[int, Location]) -> Hashable:
        number, location = numbered
        if location.keys and isinstance(index := location.keys[-1], int):
            return location.keys[:-1], index - number
        return location

    by_variable: dict[str, list[Location]] = {}
    for location in locations:
        by_variable.setdefault(location.variable, []).append(location)
    for group in by_variable.values():
        group.sort(
            key=lambda location: [key if isinstance(key, int) else 0 for key in location.keys]
        )
        for _, run in groupby(enumerate(group), run_of):
            yield [location for _, location in run]

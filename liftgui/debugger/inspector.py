"""Reads values out of a program that gdb has halted.

The containers of libstdc++ are read through their own pointers, as a gdb may have no printers.
"""

import re
from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from math import ceil
from typing import NamedTuple

from liftgui.debugger.gdb import Gdb
from liftgui.debugger.values import (
    CPP_CONTAINERS,
    MOST_CELLS,
    CompoundKind,
    CompoundValue,
    UnquotedValue,
    Value,
)

LARGEST_WHOLE = 4096  # A larger array is read in part. This is in bytes.
CONTAINER = re.compile(rf"std::({CPP_CONTAINERS})<")
INDEX_AS_CHARACTER = re.compile(r"(?<=\d) '(?:\\.|[^'])+'(?=\] = )")
FIELD_IN_CAPITALS = re.compile(r"\b[A-Z]\w*(?= = )")
TOKEN = re.compile(
    r"""(?P<open>\{)|(?P<close>\})|<repeats\ (?P<repeats>\d+)\ times>|(?P<cut>\.\.\.)
    |\[(?P<index>-?\d+)\]\ =\ |(?P<base><[^={}]*>)\ =\ |(?P<field>[\w.$]+)\ =\ |\[\w+\]\ =
    |@\w+:|\([^{}=]*\)\ |<[^{}=]*>|(?P<atom>(?:(?!\.\.\.)[^\s,{}])+)""",
    re.VERBOSE,
)


class Memory(NamedTuple):
    """Where a variable lies, and how many bytes it takes."""

    address: int
    size: int


class Inspector:
    """Turns expressions into values. A table is read only for so many rows and columns."""

    def __init__(self, gdb: Gdb, columns: int, spellings: Mapping[str, str]) -> None:
        self._gdb = gdb
        self._spellings = spellings  # Pascal's compiler gives names in capitals.
        self._columns = columns
        self._facts: dict[tuple[Hashable, str], str] = {}
        self._owner: Hashable = None

    def read(self, variables: list[tuple[str, Memory]]) -> Iterator[Value]:
        """Yield the value of each variable, given its expression and its memory."""
        small = [name for name, memory in variables if memory.size <= LARGEST_WHOLE]
        texts = dict(zip(small, self._gdb.evaluate(*small), strict=True))
        for name, memory in variables:
            self._owner = memory
            yield self._value(name, texts[name]) if name in texts else self._part(name, memory.size)

    def _part(self, array: str, size: int, most: int = MOST_CELLS) -> Value:
        cell = self._number(f"sizeof(*{array})")
        if not cell:
            return None
        is_table = self._number(f"sizeof(**{array})") > 0
        count = min(size // cell, self._columns if is_table else most)
        first = self._number(f"&*{array}-&{array}[0]")
        if cell > LARGEST_WHOLE:
            rows = (f"{array}[{first + row}]" for row in range(count))
            cells = [self._part(row, cell, self._columns) for row in rows]
        else:
            cells = self._cells(f"&*{array}", count)
        is_cut, has_containers = count < size // cell, self._holds_containers(array)
        return CompoundValue(
            CompoundKind.ARRAY, dict(enumerate(cells, first)), is_cut, has_containers
        )

    def _holds_containers(self, array: str) -> bool:
        return bool(CONTAINER.search(self._fact(f"whatis *{array}")))

    def _cells(self, pointer: str, count: int) -> list[Value]:
        if count <= 0:
            return []
        expression = f"(*({pointer})@{count})"
        value = self._value(expression, *self._gdb.evaluate(expression))
        return list(value.cells.values()) if isinstance(value, CompoundValue) else [None] * count

    def _value(self, expression: str, text: str) -> Value:
        if text.startswith(("{__", "{<No data fields>}", "0x")):
            return None  # A lambda or a pointer means nothing to the reader.
        text = INDEX_AS_CHARACTER.sub("", text)
        if "'" in text or '"' in text:  # Arrays of char hold numbers, in these puzzles.
            text = self._gdb.ask(f"output/d {expression}")[0].get("console", "")
        text = FIELD_IN_CAPITALS.sub(lambda name: self._spellings.get(name[0], name[0]), text)
        value = _parse(text, self._columns)
        return self._opened(expression, value) if "_M_" in text else value

    def _opened(self, expression: str, value: Value) -> Value:
        """Put the contents of each container in place of its insides."""
        if not isinstance(value, CompoundValue):
            return value
        cells = value.cells
        if any(str(key).startswith("_M_") for key in cells):
            with suppress(KeyError, TypeError, ZeroDivisionError):  # It is of another kind.
                return self._container(f"{expression}._M_impl", _fields(cells["_M_impl"]))
            return None
        if cells.keys() - {"comp"} == {"c"}:
            inner = self._opened(f"{expression}.c", cells["c"])
            kind = CompoundKind.HEAP if "comp" in cells else self._adaptor(expression)
            return inner._replace(kind=kind) if isinstance(inner, CompoundValue) else None
        form = "{}.{}" if value.kind == CompoundKind.RECORD else "{}[{}]"
        opened = {k: self._opened(form.format(expression, k), cell) for k, cell in cells.items()}
        has_containers = value.kind == CompoundKind.ARRAY and self._holds_containers(expression)
        return value._replace(cells=opened, is_constructed=has_containers)

    def _container(self, inside: str, fields: dict[str, int]) -> Value:
        """Read a deque, a vector<bool> or a vector. One that is not constructed has no value."""
        start, kind = f"{inside}._M_start", CompoundKind.ARRAY
        if "_M_start._M_cur" in fields:
            kind = CompoundKind.QUEUE
            count, cells = self._deque(start, fields)
        elif "_M_start._M_p" in fields:
            count = 8 * (fields["_M_finish._M_p"] - fields["_M_start._M_p"])
            count += fields["_M_finish._M_offset"]
            width = 8 * self._number(f"sizeof(*{start}._M_p)")
            words = self._cells(f"{start}._M_p", ceil(min(count, MOST_CELLS) / width))
            bits = (word for word in words if isinstance(word, int))
            cells = [bool(word >> bit & 1) for word in bits for bit in range(width)]
        else:
            count = (fields["_M_finish"] - fields["_M_start"]) // self._number(f"sizeof(*{start})")
            is_table = "vector" in self._fact(f"whatis *{start}")
            cells = self._cells(start, min(count, self._columns if is_table else MOST_CELLS))
        if count < 0:
            return None
        shown: dict[Hashable, Value] = dict(enumerate(cells[: min(count, MOST_CELLS)]))
        return CompoundValue(kind, shown, len(shown) < count, is_constructed=True)

    def _deque(self, start: str, fields: dict[str, int]) -> tuple[int, list[Value]]:
        """A deque's items lie in blocks of one size, and it points to a list of the blocks."""
        size = self._number(f"sizeof(*{start}._M_cur)")
        block = (fields["_M_start._M_last"] - fields["_M_start._M_first"]) // size
        skipped = (fields["_M_start._M_cur"] - fields["_M_start._M_first"]) // size
        blocks = fields["_M_finish._M_node"] - fields["_M_start._M_node"]
        count = blocks // self._number("sizeof(void*)") * block - skipped
        count += (fields["_M_finish._M_cur"] - fields["_M_finish._M_first"]) // size
        if not 0 <= skipped < block <= 512:
            return -1, []
        cells: list[Value] = []
        while wanted := max(0, min(count, MOST_CELLS) - len(cells)):
            node, offset = divmod(skipped + len(cells), block)
            cells += self._cells(f"{start}._M_node[{node}]+{offset}", min(wanted, block - offset))
        return count, cells

    def _adaptor(self, expression: str) -> CompoundKind:
        is_stack = re.match(r"type = [\w ]*std::stack<", self._fact(f"ptype {expression}"))
        return CompoundKind.STACK if is_stack else CompoundKind.QUEUE

    def _number(self, expression: str) -> int:
        return int(self._fact(f"output/d {expression}") or 0)

    def _fact(self, command: str) -> str:
        """Ask about a type, once for each variable."""
        key = self._owner, command
        if key not in self._facts:
            self._facts[key] = self._gdb.ask(command)[0].get("console", "")
        return self._facts[key]


def _fields(value: Value, prefix: str = "") -> dict[str, int]:
    """Return the numbers in a record and in the records within it, by their dotted names."""
    if not isinstance(value, CompoundValue):
        return {prefix[1:]: value} if isinstance(value, int) else {}
    parts = (_fields(cell, f"{prefix}.{key}") for key, cell in value.cells.items())
    return {name: number for part in parts for name, number in part.items()}


@lru_cache(1024)
def _parse(text: str, columns: int) -> Value:
    tokens = TOKEN.finditer(text)
    for token in tokens:
        if token["open"]:
            return _compound(tokens, columns, "_M_" in text)
        if token["atom"]:
            return _atom(token["atom"], has_pointers=False)
    return None


def _compound(tokens: Iterator[re.Match[str]], columns: int, has_pointers: bool) -> CompoundValue:
    """Parse up to the closing brace. A base class's fields count as the record's own."""
    cells: dict[Hashable, Value] = {}
    kind, is_cut, index, name = CompoundKind.ARRAY, False, 0, ""
    value: Value = None
    for token in tokens:
        if token["close"]:
            break
        if token["cut"]:
            is_cut = True
        elif token["index"]:
            index = int(token["index"])
        elif token["field"] or token["base"]:
            kind, name = CompoundKind.RECORD, token["field"] or ""
        elif token["repeats"]:
            more = int(token["repeats"]) - 1
            cells.update(dict.fromkeys(range(index, index + min(more, MOST_CELLS)), value))
            index += more
        elif token["open"] or token["atom"]:
            atom = token["atom"]
            value = _atom(atom, has_pointers) if atom else _compound(tokens, columns, has_pointers)
            if kind == CompoundKind.ARRAY:
                cells[index] = value = _cropped(value, columns)
                index += 1
            elif name:
                cells[name] = value
            elif isinstance(value, CompoundValue):
                cells.update(value.cells)
    return _cropped(CompoundValue(kind, cells, is_cut), MOST_CELLS)  # type: ignore[return-value]


def _cropped(value: Value, most: int) -> Value:
    if (
        isinstance(value, CompoundValue)
        and value.kind == CompoundKind.ARRAY
        and len(value.cells) > most
    ):
        return CompoundValue(
            CompoundKind.ARRAY, dict(islice(value.cells.items(), most)), is_cut=True
        )
    return value


def _atom(text: str, has_pointers: bool) -> Value:
    """An address means nothing to the reader, so it is kept only for opening a container."""
    if text in ("true", "false"):
        return text == "true"
    if text.startswith("0x"):
        return int(text, 16) if has_pointers else None
    if re.fullmatch(r"-?\d+", text):
        return int(text)
    return float(text) if re.fullmatch(r"-?[\d.]+(e[-+]\d+)?", text) else UnquotedValue(text)

"""Works out from a statement's text which variables and cells it uses, and which it sets.

Comparing values finds most changes, but not a cell that is set to what it held already.
"""

import re
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from liftgui.debugger.expressions import REACHED, evaluate, preconditions
from liftgui.debugger.languages import DebugLanguage
from liftgui.debugger.statements import FILLS
from liftgui.debugger.values import (
    CompoundKind,
    CompoundValue,
    Location,
    Value,
    as_text,
    is_collection,
)

NAME = re.compile(r"(?<![\w.])(?<!->)(?<!::)[^\W\d]\w*(?:->\w+)*")
FIELD = re.compile(r" ?\.(\w+)")
DECLARATOR = re.compile(r"(?!return)\w[^(]*[\w>] \w(.*, ?)?$|(?!return)[\w ]+ $")
STEPPED = re.compile(r" ?(?:[-+*/%]=|\+\+|--)")
# A fill with any other size may stop short, so only the cells seen to change count as set.
FILLS_ALL = r"(?i).*, ?sizeof( {0}| ?\( ?{0} ?\)) ?[,)]"
INNER_NAMES = re.compile(r"(?<=. for )[\w, ]+?(?= in )|(?<=lambda )[\w, ]+(?=:)")


class VariableReference(NamedTuple):
    """A name in a statement, with the indexes and fields that follow it."""

    name: str
    parts: tuple[str, ...]  # An index keeps its opening bracket.
    start: int
    end: int


class VariableAccess(NamedTuple):
    """What a statement is about to use, and what it is sure to set."""

    used: dict[Location, Value]
    targets: list[Location]


def access(text: str, language: DebugLanguage, variables: Mapping[str, Value]) -> VariableAccess:
    found = VariableAccess({}, [])
    known = dict(variables)
    # From each of these positions on, the statement sees a value that the location did not have.
    inner_names = re.findall(r"\w+", " ".join(INNER_NAMES.findall(text)))
    set_at = dict.fromkeys(map(Location.of, inner_names), 0)
    for mention in mentions(text):
        for stale in (each for each, position in set_at.items() if position <= mention.start):
            known = _without(known, stale.variable, *stale.keys)
        before, after = text[: mention.start], text[mention.end :]
        is_target = _is_target(before, after, language)
        if is_target and re.match(r' ?= ?[{"]', after) and _follows_a_type(before):
            mention = mention._replace(parts=())  # The brackets of a declaration hold its size.
        if is_target and not mention.parts:
            known.setdefault(mention.name, None)  # It may come into being here.
        if not (resolved := _resolve(mention, known, language)):
            continue
        tests = {
            _evaluate(test, known, language) for test in preconditions(before, after, language)
        }
        if tests - {REACHED, None}:
            continue
        location, value = resolved
        is_sure = None not in tests
        if is_target:
            is_whole = len(location.keys) >= len(mention.parts)
            if _is_filled(before):
                is_whole &= bool(re.match(FILLS_ALL.format(mention.name), after))
            if is_sure and is_whole and not re.match(r"(else|while|for)\b.*: ", before):
                found.targets.append(location)
        elif _is_unset(value):
            if is_sure and not DECLARATOR.match(before):
                found.used[location] = value
        elif is_sure or not location.keys:  # A test that cannot be worked out may guard a cell.
            found.used[location] = value
        is_stepped = STEPPED.match(after) or before.endswith(("++", "--"))
        if is_target or is_stepped:
            set_at[location] = mention.end + _assignment_length(after, language)
    return found


@lru_cache(4096)
def mentions(text: str) -> list[VariableReference]:
    return [
        VariableReference(name[0], *_parts(text, name.start(), name.end()))
        for name in NAME.finditer(text)
    ]


def _parts(text: str, start: int, end: int) -> tuple[tuple[str, ...], int, int]:
    parts = []
    while True:
        if field := FIELD.match(text, end):
            parts.append(field[1])
            end = field.end()
        elif text.startswith("[", end) and (closing := _closing_bracket(text, end)):
            parts.append(text[end:closing])
            end = closing + 1
        else:
            return tuple(parts), start, end


def _closing_bracket(text: str, opening: int) -> int | None:
    depth = 0
    for index in range(opening, len(text)):
        depth += (text[index] == "[") - (text[index] == "]")
        if depth == 0:
            return index
    return None


def _without[Key: Hashable](
    values: Mapping[Key, Value], key: Key, *inner: Hashable
) -> dict[Key, Value]:
    """Return a copy that lacks one value or, given more keys, one cell of that value."""
    kept = dict(values)
    value = kept.pop(key, None)
    if inner and isinstance(value, CompoundValue):
        kept[key] = value._replace(cells=_without(value.cells, *inner))
    return kept


def _is_unset(value: Value) -> bool:
    if isinstance(value, CompoundValue) and value.cells:
        return all(map(_is_unset, value.cells.values()))
    return value is None


def _follows_a_type(before: str) -> bool:
    return bool(re.search(r"[\w>] ?$", before) or DECLARATOR.match(before))


def _is_filled(before: str) -> bool:
    return any(fill.start(1) == len(before) for fill in FILLS.finditer(before + "_"))


def _is_target(before: str, after: str, language: DebugLanguage) -> bool:
    if re.search(r"auto ?&* ?\[[\w, ]*$", before):
        return True
    if before.count("[") > before.count("]"):
        return bool(re.match(r" ?:?=(?!=)", after))
    if _is_filled(before):
        return True
    return language.is_assignment_target(before, after)


def _assignment_length(after: str, language: DebugLanguage) -> int:
    """Measure what follows a target, up to the end of the value that it is given."""
    if not re.match(r"(, ?[\w.\[\]]+)* ?[-+*/%:]?=(?!=)", after):
        return 0
    depth = 0
    for index, character in enumerate(after):
        depth += (character in "([{") - (character in ")]}")
        if depth < 0 or (depth == 0 and character in language.assignment_terminators):
            return index
    return len(after)


def _resolve(
    mention: VariableReference, variables: Mapping[str, Value], language: DebugLanguage
) -> tuple[Location, Value] | None:
    """Follow a mention to its cell. A call of a method, such as `q.front()`, stops at `q`."""
    if mention.name not in variables:
        return None
    location, value = Location.of(mention.name), variables[mention.name]
    for part in mention.parts:
        if not isinstance(value, CompoundValue):
            return None
        if not part.startswith("[") and part not in value.cells:
            break
        key = _evaluate(part[1:], variables, language) if part.startswith("[") else part
        # Pascal writes d[i][j] as d[i, j].
        keys = key if isinstance(key, tuple) and value.kind == CompoundKind.ARRAY else (key,)
        for each in keys:
            if language.has_negative_indexes:
                each = _from_the_start(each, value)
            if not isinstance(value, CompoundValue) or each not in value.cells:
                return None
            location, value = location.cell(value.kind, each), value.cells[each]
    return location, value


def _from_the_start(key: Hashable, value: Value) -> Hashable:
    """Python counts a negative index from the end of a list."""
    if not isinstance(value, CompoundValue) or value.kind != CompoundKind.ARRAY or value.is_cut:
        return key
    return key + len(value.cells) if isinstance(key, int) and key < 0 else key


def _evaluate(text: str, variables: Mapping[str, Value], language: DebugLanguage) -> Hashable:
    pieces, end = [], 0
    for mention in mentions(text):
        resolved = _resolve(mention, variables, language) if mention.start >= end else None
        if resolved and resolved[1] is not None and not is_collection(resolved[1]):
            pieces += [text[end : mention.start], f"({as_text(resolved[1])})"]
            end = mention.end
    return evaluate("".join([*pieces, text[end:]]), language)

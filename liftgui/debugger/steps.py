"""Turns the stops of a traced program into steps, by comparing what it holds at each."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from liftgui.debugger.languages import DebugLanguage
from liftgui.debugger.references import VariableAccess, access, mentions
from liftgui.debugger.statements import CONTROLS, CollapsedBlockKind, SourceStatement
from liftgui.debugger.values import (
    CompoundValue,
    Location,
    UnquotedValue,
    Value,
    changes,
    is_collection,
)

MOST_STEPS = 5000
COUNTER = re.compile(r"(?i)for\b.*?(\w+) ?(:?=| in )")
THREE_CLAUSES = re.compile(r"for ?\((?P<start>[^;]*);(?P<test>[^;]*);(?P<step>[^;]*)\)$")
LEAVES = re.compile(r"\}|(return|break|continue)\b")  # Containers may be destroyed on the way.
REFERENCE = re.compile(r"[\w>] ?& ?\w+ ?[=:](?!=)|auto ?&* ?\[")


class Variable(NamedTuple):
    """A variable as it is at one stop."""

    name: str
    address: Hashable  # Two names for one object have the same address.
    value: Value
    is_global: bool = False
    may_be_garbage: bool = False


class Snapshot(NamedTuple):
    """The program, halted before a statement, or at the end of a Python function."""

    statement: int | None
    depth: int  # The outermost call has depth 1.
    variables: Sequence[Variable]
    printed: int  # bytes
    entered: int | None = None  # On the first stop of a call, this is the function's heading.
    is_after_leap: bool = False  # The rest of a loop that fills an array was run without stops.
    has_raised: bool = False  # An exception has cut the last statement short.
    # These are the statement's chains, such as `top->next`.
    pointed_to: Mapping[str, Value] = frozendict()


class TraceStep(NamedTuple):
    """One line that was run, or the lines of one chore."""

    line: int
    last_line: int
    changed: Mapping[Location, Value]
    used: Mapping[Location, Value]  # These values are from before the step.
    variables: Mapping[str, Value]  # These are from after it, with the callers' arrays.
    printed: int  # So many bytes of the output have been printed after it.
    depth: int
    statement: SourceStatement  # This is the first of its statements that is more than punctuation.

    def then(self, later: TraceStep) -> TraceStep:
        """Join a later step to this one."""
        known = self.changed.keys() | self.used.keys()
        used = {location: value for location, value in later.used.items() if location not in known}
        return later._replace(
            line=min(self.line, later.line),
            last_line=max(self.last_line, later.last_line),
            changed={**self.changed, **later.changed},
            used={**self.used, **used},
            statement=later.statement if self.statement.is_punctuation else self.statement,
        )


@dataclass
class StackFrame:
    """One call that has not yet returned. Its variables are kept as addresses, by name."""

    inherited: Mapping[str, Hashable]
    names: dict[str, Hashable] = field(default_factory=dict)
    owned: list[Hashable] = field(default_factory=list)
    statement: int | None = None  # This one is under way.
    is_looping_back: bool = False  # Then a loop's head may set nothing.
    access: VariableAccess = field(default_factory=lambda: VariableAccess({}, []))


class TraceRecorder:
    """Is given each stop in turn, and keeps the steps between them."""

    def __init__(self, statements: Sequence[SourceStatement], language: DebugLanguage) -> None:
        self.steps: list[TraceStep] = []
        self.statements = statements
        self.language = language
        self._frames: list[StackFrame] = []
        self._globals: dict[str, Hashable] = {}
        self._held: dict[Hashable, Value] = {}
        self._shown: dict[Hashable, Value] = {}  # This is what is held, less the garbage.
        self._set_unseen: set[Hashable] = set()  # These were set as a namesake came to hide them.
        self._latest: int | None = None  # The next statement on this one's line joins its step.

    @property
    def is_full(self) -> bool:
        return len(self.steps) > MOST_STEPS

    def add(self, stop: Snapshot) -> None:
        if stop.entered is not None or not self._frames:
            self._call(stop)
        elif stop.depth < len(self._frames):
            self._record({}, self._printed())
            self._unwind(stop.depth)
            self._finish(stop, is_resumed=True)
        else:
            self._finish(stop)
        frame = self._frames[-1]
        frame.is_looping_back = (stop.statement or 0) <= (frame.statement or -1)
        frame.statement = stop.statement
        if stop.statement is not None:
            visible = {**self._values({**self._globals, **frame.names}), **stop.pointed_to}
            text = self.statements[stop.statement].text
            if head := THREE_CLAUSES.match(text):  # A loop runs its first clause or its last.
                text = f"for ({head['step' if frame.is_looping_back else 'start']}; {head['test']})"
            frame.access = access(text, self.language, visible)

    def end(self, printed: int, crash_line: int | None) -> list[TraceStep]:
        """Close the statement under way. A crash may have come after it, back in a caller."""
        if self.is_full or not self._frames:
            return self.steps[:MOST_STEPS]
        self._record({}, printed)
        lines = (each.line for each in self.statements if each.line <= (crash_line or 0))
        start = max(lines, default=0)
        at_crash = [step for step in self.steps if step.line == start]
        if at_crash and at_crash[-1] is not self.steps[-1]:
            self.steps.append(at_crash[-1]._replace(changed={}, variables=self.steps[-1].variables))
        if self.steps:
            self.steps[-1] = self.steps[-1]._replace(printed=printed)
        return self.steps

    def _call(self, stop: Snapshot) -> None:
        if self._frames:
            self._record(self._update(v for v in stop.variables if v.is_global), stop.printed)
        self._unwind(stop.depth - 1)
        outer = {**self._frames[-1].inherited, **self._frames[-1].names} if self._frames else {}
        arrays = {name: at for name, at in outer.items() if is_collection(self._shown.get(at))}
        self._frames.append(StackFrame(arrays, statement=stop.entered))
        self._update(stop.variables)
        arguments: dict[Location, Value] = {}
        for name, value in self._values(self._frames[-1].names).items():
            if not is_collection(value) and self._is_argument(name, stop):
                arguments.update(changes(Location.of(name), None, value))
        self._record(arguments, stop.printed)

    def _is_argument(self, name: str, stop: Snapshot) -> bool:
        """A method's fields and a lambda's captures come into scope too, but no call sets them."""
        if not self.language.has_implicit_locals or stop.entered is None:
            return name != "self"
        return any(each.name == name for each in mentions(self.statements[stop.entered].text))

    def _unwind(self, depth: int) -> None:
        while len(self._frames) > depth:
            for address in self._frames.pop().owned:
                del self._held[address], self._shown[address]
                self._set_unseen.discard(address)
        self._latest = None

    def _finish(self, stop: Snapshot, is_resumed: bool = False) -> None:
        frame = self._frames[-1]
        if frame.statement is None:
            self._update(stop.variables)
            return
        statement = self.statements[frame.statement]
        earlier = {**self._globals, **frame.names}
        changed = self._update(stop.variables, statement)
        visible = {**self._globals, **frame.names}
        targets = [] if stop.has_raised else frame.access.targets
        is_next_round = frame.is_looping_back and CONTROLS.match(statement.code)
        can_rebind = self.language.has_rebindable_names or REFERENCE.search(statement.text)
        if stop.is_after_leap:
            loop = " ".join(each.text for each in self.statements if each.loop == statement.loop)
            targets = [Location.of(each.name) for each in mentions(loop) if each.parts]
        for location in targets:
            if (address := visible.get(location.variable)) not in self._held:
                continue
            if not can_rebind and earlier.get(location.variable, address) != address:
                if not is_next_round:  # The name now stands for another block's variable.
                    self._set_unseen.add(earlier[location.variable])
                continue
            held, before = self._held[address], self._shown[address]
            self._shown[address] = after = _set(before, held, location.keys)
            changed.update(changes(Location.of(location.variable), before, after))
            if not is_next_round and not stop.is_after_leap:
                changed.update(changes(location, None, _cell(held, location.keys)))
        if changed or not is_resumed or stop.printed > self._printed():
            self._record(changed, stop.printed)

    def _update(
        self, variables: Iterable[Variable], statement: SourceStatement | None = None
    ) -> dict[Location, Value]:
        """Take in the variables' new values, and return what has changed."""
        frame = self._frames[-1]
        old_globals, old_locals = dict(self._globals), frame.names
        before = {at: self._shown.get(at) for at in (*old_globals.values(), *old_locals.values())}
        named = {mention.name for mention in mentions(statement.text)} if statement else set()
        # Only destructors run at a closing brace, and what they leave is garbage.
        is_closing = statement is not None and statement.code == "}"
        is_leaving = statement is not None and bool(LEAVES.match(statement.code))
        changed: dict[Location, Value] = {}
        names: dict[str, Hashable] = {}
        for name, address, value, is_global, may_be_garbage in variables:
            scope, old_scope = (self._globals, old_globals) if is_global else (names, old_locals)
            scope[name] = address
            was_at = old_scope.get(name)
            if address not in self._held:
                if not is_global:
                    frame.owned.append(address)
                self._shown[address] = _blank(value) if may_be_garbage else value
            elif address in self._set_unseen:
                self._set_unseen.remove(address)
                self._shown[address] = value
            elif may_be_garbage and was_at != address:
                if value != self._held[address]:
                    self._shown[address] = _blank(value)
            elif isinstance(value, CompoundValue) and value.is_constructed:
                if (name in named or self._shown[address] is not None) and not is_leaving:
                    self._shown[address] = value
            elif not is_closing:
                self._shown[address] = _reveal(self._shown[address], self._held[address], value)
            self._held[address] = value
            if was_at == address or not may_be_garbage:
                changed.update(changes(Location.of(name), before.get(was_at), self._shown[address]))
        if statement or names:
            frame.names = names
        return changed

    def _record(self, changed: Mapping[Location, Value], printed: int) -> None:
        frame = self._frames[-1]
        if frame.statement is None:
            return
        statement = self.statements[frame.statement]
        variables = self._values({**frame.inherited, **self._globals, **frame.names})
        line, used, depth = statement.line, frame.access.used, len(self._frames)
        step = TraceStep(line, line, changed, used, variables, printed, depth, statement)
        goes_on = self._latest is not None and self._latest < frame.statement
        if goes_on and self.steps[-1].line == line:
            step = self.steps.pop().then(step)
        self.steps.append(step)
        self._latest = frame.statement

    def _values(self, addresses: Mapping[str, Hashable]) -> dict[str, Value]:
        """Leave out what cannot be read, such as a pointer or an unconstructed queue."""
        return {
            name: self._shown[address]
            for name, address in addresses.items()
            if self._shown.get(address) is not None
            or isinstance(self._held.get(address), int | float | str | UnquotedValue)
        }

    def _printed(self) -> int:
        return self.steps[-1].printed if self.steps else 0


def folded(steps: Sequence[TraceStep]) -> list[TraceStep]:
    """Make one step of each chore, and drop the braces and the chores' counters."""
    kept: list[TraceStep] = []
    counters = set()
    for step in steps:
        loop = step.statement.loop
        if loop is not None and (head := COUNTER.match(step.statement.code)):
            counters.add((loop, head[1]))
        if step.statement.chore == CollapsedBlockKind.READING or loop is not None:
            changed = step.changed.items()
            cells = {cell: value for cell, value in changed if (loop, cell.name) not in counters}
            step = step._replace(changed=cells, used={})
        last = kept[-1] if kept else None
        if step.statement.is_punctuation and not step.changed:
            if last and step.printed > last.printed:
                kept[-1] = last._replace(printed=step.printed)
        elif last and _is_same_chore(last.statement, step.statement):
            kept[-1] = last.then(step)
        else:
            kept.append(step)
    return kept


def _is_same_chore(first: SourceStatement, second: SourceStatement) -> bool:
    if first.chore == second.chore == CollapsedBlockKind.READING:
        return True
    return first.loop is not None and first.loop == second.loop


def _blank(value: Value) -> Value:
    if isinstance(value, CompoundValue) and not value.is_constructed:
        return value._replace(cells={key: _blank(cell) for key, cell in value.cells.items()})
    return None


def _reveal(shown: Value, old: Value, new: Value) -> Value:
    """Return what is to be shown, now that each cell that has changed is known to be set."""
    if new == old:
        return shown
    if shown == old or not (isinstance(new, CompoundValue) and isinstance(old, CompoundValue)):
        return new
    if new.is_constructed or not isinstance(shown, CompoundValue):
        return new
    cells = new.cells.items()
    return new._replace(
        cells={key: _reveal(shown.cells.get(key), old.cells.get(key), cell) for key, cell in cells}
    )


def _set(shown: Value, held: Value, keys: Sequence[Hashable]) -> Value:
    """Return what is to be shown, now that the cell with these keys is known to be set."""
    if shown == held or not (
        keys and isinstance(shown, CompoundValue) and isinstance(held, CompoundValue)
    ):
        return held
    cell = _set(shown.cells.get(keys[0]), held.cells.get(keys[0]), keys[1:])
    return shown._replace(cells={**shown.cells, keys[0]: cell})


def _cell(value: Value, keys: Sequence[Hashable]) -> Value:
    for key in keys:
        value = value.cells.get(key) if isinstance(value, CompoundValue) else None
    return value

"""Traces C, C++ and Pascal, with a breakpoint wherever the code of a statement begins."""

import re
import signal
import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.debugger.gdb import Gdb, LimitExceededError, Record, running_gdb
from liftgui.debugger.inspector import Inspector, Memory
from liftgui.debugger.statements import CONTROLS, FILLING_STOPS, CollapsedBlockKind
from liftgui.debugger.steps import Snapshot, TraceRecorder, Variable
from liftgui.debugger.values import MOST_CELLS, CompoundValue, Value
from liftgui.judge.process.environment import ENCODING
from liftgui.judge.process.job import Job, ProcessResult, ResourceUsage
from liftgui.judge.submission import Submission

OPTIONS = "-nx", "-q", "-i=mi", "-iex", "set auto-load off"
SETTINGS = (
    "auto-solib-add off",  # The libraries' symbols take long to load.
    "debug-file-directory none",
    "breakpoint always-inserted on",
    "width 0",
    "max-value-size unlimited",  # An older gdb will not even measure a large array.
    f"print elements {MOST_CELLS}",
    "print static-members off",
    "print symbol off",
    "print frame-arguments none",
)
POINTER_CHAIN = re.compile(r"\b\w+(?:->\w+)+\b(?! ?\()")
CONSTRUCTOR = re.compile(r"\b(\w+)(<.*>)?::\1\b")
COMPILERS_OWN = re.compile(r"__static_init|_GLOBAL__|__tcf|.*_\$?(init|finalize)_implicit")


def run_native(
    gdb_path: str,
    submission: Submission,
    job: Job,
    recorder: TraceRecorder,
    columns: int,
    progress: Progress,
) -> tuple[ProcessResult, int | None]:
    """Record the job's steps. Return its outcome, and the line of its crash if it had one."""
    folder = submission.runner.new_path()
    (folder / "work").mkdir(parents=True)
    for name in ("output", "errors"):
        (folder / name).touch()
    for name in filter(None, ("../input", job.input_file)):
        (folder / "work" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "work" / name).write_bytes(job.input.encode())
    output = folder / "work" / (submission.io_style.output_file or "../output")
    job = job._replace(command=[gdb_path, *OPTIONS, *job.command], folder=folder / "work")
    status, line, exceeded = 0, None, None
    try:
        with running_gdb(job, submission.runner, progress) as gdb:
            debugger = Debugger(gdb, recorder, submission.program.copy_name, output, columns)
            status, line = debugger.run()
    except LimitExceededError as over:
        exceeded = over.limit
    printed, errors = _text(output, job), _text(folder / "errors", job)
    return ProcessResult(status, printed, errors, exceeded, ResourceUsage(0, 0), {}), line


def _text(file: Path, job: Job) -> str:
    if not file.is_file():
        return ""
    with file.open(encoding=ENCODING, errors="replace", newline="") as stream:
        return stream.read(job.limits.output)


class Breakpoint(NamedTuple):
    """A breakpoint's number in gdb, and the index of its statement."""

    number: str
    statement: int


class Symbol(NamedTuple):
    """A variable that is in scope, with the expression that reads it."""

    name: str
    expression: str
    memory: Memory
    starts_set: bool


class Call(NamedTuple):
    """A call that has not returned, with the stack pointer that it began with."""

    stack: int
    scopes: dict[tuple[int, int], list[Symbol]]  # The key is an address and the stack pointer.


class Debugger:
    """Takes a program from statement to statement, and tells the recorder of each stop."""

    def __init__(
        self, gdb: Gdb, recorder: TraceRecorder, file: str, output: Path, columns: int
    ) -> None:
        self._gdb = gdb
        self._recorder = recorder
        self._statements = recorder.statements
        self._file = file
        self._output = output
        assert recorder.language.gdb, "the language has no gdb settings"
        self._settings = recorder.language.gdb
        words = re.findall(r"\w+", " ".join(each.text for each in self._statements))
        is_uppercase = self._settings.has_uppercase_symbols
        self._spellings = {word.upper() if is_uppercase else word: word for word in words}
        self._inspector = Inspector(gdb, columns, self._spellings)
        self._breakpoints: list[Breakpoint] = []
        self._entries: set[int] = set()  # Functions begin at these addresses.
        self._globals: list[Symbol] = []
        self._members: dict[str, list[str]] = {}  # These are the fields of `this`, by method.
        self._known: dict[int, Memory] = {}  # This has every variable met so far, by address.

    def run(self) -> tuple[int, int | None]:
        """Return the exit status, and the line of the crash if there was one."""
        gdb = self._gdb
        gdb.ask(*(f"-gdb-set {setting}" for setting in SETTINGS), "-break-insert -t main")
        gdb.ask(*self._settings.commands)
        # The argument tells a Pascal copy that it is being traced.
        gdb.ask("-exec-arguments traced <../input >../output 2>../errors")
        (listing,) = gdb.ask("info variables")  # Later it would list the libraries' too.
        halt = gdb.resume("-exec-run")
        if halt.get("reason") == "breakpoint-hit":
            self._prepare(listing.get("console", ""))
            halt = self._follow(halt)
        if "signal-name" not in halt:
            return int(halt.get("exit-code", "0"), 8), None
        frames = gdb.ask("-stack-list-frames 0 50")[0].get("stack", [])
        lines = (int(each["line"]) for each in frames if each.get("file", "").endswith(self._file))
        line = next(
            (self._statements[n - 1].line for n in lines if n <= len(self._statements)), None
        )
        return -getattr(signal, halt["signal-name"], signal.SIGABRT), line

    def _prepare(self, listing: str) -> None:
        gdb = self._gdb
        (table,) = gdb.ask(f"-symbol-list-lines {self._file}")
        if not table.get("lines"):
            raise UserError(Message("gdb could not run the program"))
        rows = sorted((int(row["pc"], 16), int(row["line"])) for row in table["lines"])
        runs = groupby((row for row in rows if row[1]), key=lambda row: row[1])
        starts = [next(run) for line, run in runs if line <= len(self._statements)]
        function, begun = None, set()
        for address, line in self._uninterrupted(starts):
            if self._statements[line - 1].chore == CollapsedBlockKind.READING_DIGITS:
                continue
            point = gdb.ask(f"-break-insert *{address:#x}")[0].get("bkpt", {})
            # Further code for a statement that is no loop is the compiler's, such as destructors.
            is_further = (point.get("func"), line) in begun and self._runs_straight(line)
            begun.add((point.get("func"), line))
            if is_further or COMPILERS_OWN.match(point.get("func", "__tcf")):
                gdb.ask(f"-break-delete {point.get('number', 0)}")
                continue
            self._breakpoints.append(Breakpoint(point["number"], line - 1))
            if point["func"] != function:
                self._entries.add(address)
            function = point["func"]
        section = re.search(rf"(?m){re.escape(self._file)}:\n((?:.+\n)*)", listing)
        names = re.findall(r"(?m)(\w+)(?:\[[^\]]*\])*;$", section[1] if section else "")
        self._globals = self._symbols(names)

    def _runs_straight(self, line: int) -> bool:
        code = self._statements[line - 1].code
        return code.startswith(("if ", "if(")) or (code.endswith(";") and not CONTROLS.match(code))

    def _uninterrupted(self, starts: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
        """Skip the uses of a lambda's capture, which GCC puts on the line of the first use."""
        index = 0
        while index < len(starts):
            yield starts[index]
            line, later = starts[index][1], index + 1
            while later < len(starts) and starts[later][1] <= line and self._runs_straight(line):
                if starts[later][1] == line:
                    index = later
                later += 1
            index += 1

    def _follow(self, halt: Record) -> Record:
        """Record every stop, and return the halt that ends them."""
        calls = [Call(sys.maxsize, {})]
        entered, loop, stops_in_loop = None, None, 0
        last_index, last_depth, last_address = -1, 0, 0
        while halt.get("reason") == "breakpoint-hit" and not self._recorder.is_full:
            address, index = int(halt["frame"]["addr"], 16), int(halt["frame"]["line"]) - 1
            stack = int(self._gdb.evaluate("(unsigned long long)$sp")[0])
            is_entry, is_after_leap = address in self._entries, stops_in_loop == FILLING_STOPS
            while calls[-1].stack < stack or (is_entry and calls[-1].stack == stack):
                calls.pop()
                entered = None  # A function with no statement has no second stop.
            # The code of one statement may lie in two places, as that of a `while` does.
            goes_on = (index, len(calls)) == (last_index, last_depth) and address != last_address
            if is_after_leap:
                self._switch("enable", loop)
            if is_entry:  # The arguments are not in place until the next stop.
                calls.append(Call(stack, {}))
                entered = index
            elif entered is not None or not goes_on:
                printed = self._output.stat().st_size if self._output.exists() else 0
                variables = self._variables(halt["frame"]["func"], address, stack, calls[-1])
                stop = Snapshot(index, len(calls), variables, printed, entered, is_after_leap)
                self._recorder.add(stop._replace(pointed_to=self._pointed_to(index)))
                entered = None
            last_index, last_depth, last_address = index, len(calls), address
            here = self._statements[index].filling_loop
            stops_in_loop = stops_in_loop + 1 if here == loop and here is not None else 0
            loop = here
            if stops_in_loop == FILLING_STOPS:
                self._switch("disable", loop)
            halt = self._gdb.resume("-exec-continue")
        return halt

    def _switch(self, action: str, loop: int | None) -> None:
        points = self._breakpoints
        numbers = (number for number, at in points if self._statements[at].filling_loop == loop)
        self._gdb.ask(f"-break-{action} {' '.join(numbers)}")

    def _variables(self, function: str, address: int, stack: int, call: Call) -> list[Variable]:
        if (address, stack) not in call.scopes:
            listed = self._gdb.ask("-stack-list-variables 0")[0].get("variables", [])
            arguments = [each["name"] for each in listed if "arg" in each]
            names = [each["name"] for each in listed]
            members = self._members_in(function) if "this" in arguments else []
            if not CONSTRUCTOR.search(function):
                arguments += (name for name in members if name not in names)
            call.scopes[address, stack] = self._symbols([*names, *members], arguments)
        scope = call.scopes[address, stack]
        hidden = {symbol.name for symbol in scope}
        symbols = [each for each in self._globals if each.name not in hidden] + scope
        values = self._inspector.read([(each.expression, each.memory) for each in symbols])
        return [
            Variable(name, memory, value, name not in hidden, name in hidden and not starts_set)
            for (name, _, memory, starts_set), value in zip(symbols, values, strict=True)
        ]

    def _members_in(self, method: str) -> list[str]:
        if method not in self._members:
            (this,) = self._inspector.read([("(*this)", Memory(0, 0))])
            self._members[method] = (
                list(map(str, this.cells)) if isinstance(this, CompoundValue) else []
            )
        return self._members[method]

    def _pointed_to(self, index: int) -> dict[str, Value]:
        chains = POINTER_CHAIN.findall(self._statements[index].text)
        values = self._inspector.read([(chain, Memory(0, 0)) for chain in chains])
        pairs = zip(chains, values, strict=True)
        return {chain: value for chain, value in pairs if value is not None}

    def _symbols(self, names: Sequence[str], arguments: Sequence[str] = ()) -> list[Symbol]:
        """Locate the variables that the source itself names."""
        symbols = []
        for name in filter(self._spellings.__contains__, dict.fromkeys(names)):
            expression = f"(*&{name})"  # This form sees through a reference.
            address, size = self._gdb.evaluate(f"(unsigned long long)&{name}", f"sizeof({name})")
            if not (address and size):
                continue
            memory = Memory(int(address), int(size))
            if name in arguments and (array := self._array_at(name)):
                expression, memory = f"(*{name}@({array.size}/sizeof(*{name})))", array
            else:
                self._known[memory.address] = memory
            starts_set = name in arguments or self._is_static(name)
            symbols.append(Symbol(self._spellings[name], expression, memory, starts_set))
        return symbols

    def _array_at(self, pointer: str) -> Memory | None:
        """C passes an array as a pointer, so its size is that of the variable found there."""
        address, size = self._gdb.evaluate(pointer, f"sizeof(*{pointer})")
        if not (address.startswith("0x") and size):
            return None
        memory = self._known.get(int(address.split()[0], 16))
        return memory if memory and memory.size > int(size) else None

    def _is_static(self, name: str) -> bool:
        pattern = rf"static\b.*\b{name}\b(?! ?\()"
        return any(re.match(pattern, each.code) for each in self._statements)

"""A trace as a story, with a step for each line that was run and a last one for its ending."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import reduce

from liftgui.core.message import Message, shortened, verbatim
from liftgui.debugger import steps
from liftgui.debugger.statements import SourceStatement
from liftgui.debugger.trace import Trace
from liftgui.debugger.values import (
    CompoundKind,
    CompoundValue,
    Location,
    Value,
    is_collection,
    summary,
)
from liftgui.judge.verdict import Verdict
from liftgui.puzzles.solution import Solution
from liftgui.puzzles.timeline import Timeline, TimelineStep
from liftgui.rendering.trace.array_columns import ArrayColumn, lanes_and_piles

NOTHING_RUN = steps.TraceStep(0, 0, {}, {}, {}, 0, 0, SourceStatement(0, ""))
LONGEST_CODE, LONGEST_VALUES, LONGEST_OUTPUT = 90, 60, 30  # characters
MOST_SINGLY = 4  # A step that sets more cells than this is taken to fill an array.
MOST_COMPARED = 20  # An array that starts with so many of the K is taken to hold them all.
NAME = r"(\w(?:[\w.\[\]]|->)*)"
TEST_START = r"(?:(?<!for )(?<!for)[(|&]|\b(?:if|elif|or|and|return)\b)"
EQUALITY = re.compile(rf"(?i){TEST_START} ?{NAME} ?==? ?{NAME}(?!\w| ?[-+*/])")

type Cell = tuple[ArrayColumn, int]  # A cell is a lane and a place.


class TraceTimeline(Timeline):
    """The run of a user's program on one case, or on a few in turn."""

    def __init__(
        self, trace: Trace, name: str, solutions: Sequence[Solution], chosen: int = 0
    ) -> None:
        """`chosen` is the index of the case that the story is said to be about."""
        super().__init__(solutions[chosen], len(trace.folded) + 1)
        self.trace = trace
        self.title = verbatim(name)
        self.solutions = solutions
        self.size = max(each.case.size for each in solutions)
        self.lanes, self.piles = lanes_and_piles(trace, {each.case.size for each in solutions})
        runs = [NOTHING_RUN, *trace.folded]
        end = runs[-1]._replace(changed={})
        self.runs = [*runs, end if trace.verdict == Verdict.RE else end._replace(used={})]
        # For each case, these have the step that first set a cell, or first came to a place.
        self.written: list[dict[Cell, int]] = [{}]
        self.reached: list[dict[int, int]] = [{}]
        self.standing = [solutions[0].start]  # The traveller is at this place after each step.
        self._source = trace.source.split("\n")
        self._case_starts: list[int] = []  # A case after the first starts once an answer is out.
        self._focus: list[Sequence[int]] = [[self.solution.start]]
        goals = [0, *(each.goal for each in solutions)]  # The terminator is read as a goal of 0.
        uses = (*run.used.items() for run in runs)
        self._not_goals = {cell.name for cell, value in uses if value not in goals}
        for number in range(1, self.steps + 1):
            self._note(number)

    def case_at(self, number: int) -> int:
        return bisect_right(self._case_starts, number)

    def solution_at(self, number: int) -> Solution:
        return self.solutions[self.case_at(number)]

    def printed(self, number: int) -> str:
        return self.trace.printed(self.runs[number])

    def news(self, number: int) -> str:
        """Return what this step printed."""
        return self.printed(number)[len(self.printed(max(number - 1, 0))) :]

    def used(self, number: int) -> list[str]:
        """Write the values that a step used. A queue that it changed is written only once."""
        run = self.runs[number]
        whole = {cell for cell, value in run.changed.items() if is_collection(value)}
        return summary({cell: value for cell, value in run.used.items() if cell not in whole})

    def cells_used(self, number: int) -> set[Cell]:
        return self._cells(self.runs[number].used)

    def cells_set(self, number: int) -> set[Cell]:
        """A set changes as a whole, so its new members are found by comparing."""
        run, before = self.runs[number], self.runs[number - 1].variables
        cells = self._cells(run.changed)
        for lane in self.lanes:
            members = run.changed.get(Location.of(lane.variable))
            if isinstance(members, CompoundValue) and members.kind == CompoundKind.SET:
                places = (each for each in members.cells.values() if isinstance(each, int))
                cells |= {(lane, place) for place in places if not lane.text(before, place)}
        return cells

    def step(self, number: int) -> TimelineStep:
        if number == 0:
            return TimelineStep(Message("Start"), Message("The program is about to run."))
        if number == self.steps:
            return TimelineStep(Message("The end"), self.ending())
        run = self.runs[number]
        chore = run.statement.chore if run.last_line > run.line else None
        code = shortened(" ".join(self._source[run.line - 1].split()), LONGEST_CODE)
        label = Message("Line {line}: {code}", line=run.line, code=chore.value if chore else code)
        used = shortened(", ".join(self.used(number)), LONGEST_VALUES)
        changed = shortened(", ".join(summary(run.changed)), LONGEST_VALUES)
        sentences = [
            used and Message("It uses {values}.", values=used),
            changed and Message("It sets {values}.", values=changed),
            (news := self.news(number)) and Message("It prints {text}", text=in_one_line(news)),
        ]
        values = reduce(Message.then, [each for each in sentences if each] or [verbatim("")])
        return TimelineStep(label, Message("{line}\n{values}", line=label, values=values))

    def ending(self) -> Message:
        trace = self.trace
        if trace.verdict == Verdict.RE:
            return Message("Line {line}: {code}", line=self.runs[-1].line, code=trace.ending)
        if not trace.verdict:  # The run was stopped, so its output is not its answer.
            return trace.ending
        answers = Message(
            "Yours: {actual}    Expected: {expected}",
            actual=in_one_line(trace.output) or Message("(nothing)"),
            expected=in_one_line(trace.expected),
        )
        return Message("{line}\n{values}", line=trace.ending, values=answers)

    def focus(self, number: int) -> Sequence[int]:
        return self._focus[number]

    def _cells(self, touched: Iterable[Location]) -> set[Cell]:
        cells = ((lane, lane.place_of(each)) for each in touched for lane in self.lanes)
        return {(lane, place) for lane, place in cells if place is not None}

    def _note(self, number: int) -> None:
        """Work out what a step shows that depends on the steps before it."""
        standing = self.standing[-1]
        if len(self.written) < len(self.solutions) and "\n" in self.news(number - 1):
            self._case_starts.append(number)
            self.written.append({})
            self.reached.append({})
            standing = self.solution_at(number).start
        is_chore = self.runs[number].statement.chore is not None
        changed = set() if is_chore else self.cells_set(number)
        if len({place for _, place in changed}) > MOST_SINGLY:
            changed = set()
        visited = [] if is_chore else self._visited(number)
        for cell in changed:
            self.written[-1].setdefault(cell, number)
        for place in (*visited, *(place for _, place in changed)):
            self.reached[-1].setdefault(place, number)
        self.standing.append(visited[-1] if visited else standing)
        places = [*visited, *(place for _, place in self.cells_used(number) | changed)]
        self._focus.append([min(max(at, 0), self.size + 1) for at in places] or self._focus[-1])

    def _visited(self, number: int) -> list[int]:
        """The places whose K a step looks up, or that it compares with the goal."""
        run, case = self.runs[number], self.solution_at(number).case
        body = [str(k) for k in case.body[:MOST_COMPARED]]
        places: list[Value] = [
            place
            for lane, place in self.cells_used(number)
            if body and body == [lane.text(run.variables, at + 1) for at in range(len(body))]
        ]
        values = {cell.name: value for cell, value in run.used.items()}
        for pair in EQUALITY.findall(run.statement.text):
            here, goal = pair[::-1] if pair[1] in self._not_goals else pair
            if goal in values and goal not in self._not_goals:
                places.append(values.get(here))
        return [each for each in places if isinstance(each, int) and 1 <= each <= case.size]


def in_one_line(output: str) -> str:
    return shortened(" ⏎ ".join(output.splitlines()), LONGEST_OUTPUT)

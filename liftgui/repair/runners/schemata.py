"""Tries hundreds of changes with one compile.

Each changed statement is copied in front of its original, under a test of a number that the
program takes from its environment. The copies that the compiler refuses are then left out.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import ClassVar, NamedTuple

from liftgui.judge.compilers.configuration import (
    BINARY,
    SANITIZED_BINARY,
    BuildConfiguration,
    BuildContext,
)
from liftgui.judge.compilers.program import Program
from liftgui.judge.compilers.shim_headers import FEW_HEADERS_OPTION
from liftgui.judge.process.job import Job
from liftgui.judge.sanitizer import OPTIONS, SANITIZER_MEMORY
from liftgui.judge.verdict import Verdict, judge
from liftgui.repair.mutation import Mutation, TextEdit, edited
from liftgui.repair.runners.base import (
    UNCHANGED,
    MutantBatch,
    MutantJob,
    MutantResult,
    MutantRunner,
    MutantTest,
)
from liftgui.syntax.parser import StatementNode

COARSEST_CLOCK = 0.04  # Windows counts a run's time in ticks of 16 ms.
QUICK, PLAIN = -1, -2  # The other ways of building are the indexes of the sanitized recipes.


class SchemaSyntax(NamedTuple):
    """How one language tests the number of the change, which is `$`."""

    among: str
    one: str
    otherwise: str
    end: str
    number: str = "liftgui_change"
    files: Mapping[str, bytes] = frozendict()
    flags: Sequence[str] = ()
    quick: Sequence[str] = ()  # These flags make the compiler quicker, and the program slower.


class SchemataRunner(MutantRunner):
    """Tries changes as branches of one program, with a process for each run."""

    switch: ClassVar[SchemaSyntax]

    def prepare(self) -> MutantBatch | None:
        context = self.context(self.source)
        self._flags = [*self.switch.flags, *self.get_selector_flags(context)]
        recipe = self._get_recipe(context)
        for has_few_headers in [True, False] if "bits/stdc++.h" in self.source else [False]:
            self._has_few_headers = has_few_headers
            self._ways = [QUICK, *range(len(recipe.sanitized)), PLAIN]
            if batch := self._unchanged():
                return self.look_closer() if self.report.verdict == Verdict.UB else batch
        return None

    def _get_recipe(self, context: BuildContext) -> BuildConfiguration:
        """Return the configuration that built the original program."""
        return next(islice(self.language.recipes(context), self.report.program.recipe_index, None))

    def look_closer(self) -> MutantBatch | None:
        while len(self._ways) > 1:
            del self._ways[0]
            if batch := self._unchanged():
                return batch
        return None

    def get_selector_flags(self, context: BuildContext) -> list[str]:
        """Return any flags that link the code which selects a mutant into the program."""
        return []

    def _unchanged(self) -> MutantBatch | None:
        program = self._build(self.source)
        if not isinstance(program, Program):
            return None
        return MutantBatch({0: UNCHANGED}, partial(self._run, program))

    def needs_own_build(self, change: Mutation) -> bool:
        return _region(change.touched) is None

    def batches(self, changes: Sequence[Mutation]) -> Iterator[MutantBatch]:
        if len(changes) == 1:
            program = self._build(edited(self.source, changes[0].edits))
            if isinstance(program, Program):
                yield MutantBatch({0: changes[0]}, partial(self._run, program))
            return
        # Changes are numbered by region, so that one test of a range skips a region's copies.
        by_region = sorted(changes, key=lambda change: _region(change.touched) or (0, 0))
        kept = dict(enumerate(by_region, 1))
        while kept:
            text = self._switched(kept)
            program = self._build(text)
            if isinstance(program, Program):
                yield MutantBatch(kept, partial(self._run, program))
                return
            refused = self._refused(text, program)
            if not refused:
                rest = [change for change in changes if change in kept.values()]
                yield from self.batches(rest[: len(rest) // 2])
                yield from self.batches(rest[len(rest) // 2 :])
                return
            kept = {number: change for number, change in kept.items() if number not in refused}

    def _switched(self, changes: Mapping[int, Mutation]) -> str:
        text, switch = self.source, self.switch
        regions = defaultdict(list)
        for number, change in changes.items():
            regions[_region(change.touched) or (0, 0)].append(number)
        among, one = (each.replace("$", switch.number) for each in (switch.among, switch.one))
        edits = [TextEdit(end, end, switch.end) for _, end in regions]
        for start, end in sorted(regions, key=lambda region: -region[1]):
            numbers = regions[start, end]
            lines = [among.format(numbers[0], numbers[-1])]
            for number in numbers:
                own = changes[number].edits
                first = min(start, *(edit.start for edit in own))
                last = max(end, *(edit.end for edit in own))
                lines.append(one.format(number, edited(text, own, first, last)))
            edits.append(TextEdit(start, start, "\n".join([*lines, switch.otherwise])))
        return edited(text, edits)

    def _refused(self, text: str, messages: str) -> set[int]:
        """Return the numbers of the copies on whose lines the compiler found errors."""
        owners = [0]  # Each line belongs to the change that was last named above it.
        for line in text.split("\n"):
            mark = re.search(r"\*change (\d+)\*", line)
            owners.append(int(mark[1]) if mark else owners[-1])
        name = re.escape(self.report.program.copy_name)
        lines = map(int, re.findall(rf"(?m){name}[:(](\d+)(?!.*: note: (?!in ))", messages))
        return {owners[line] for line in lines if line < len(owners)} - {0}

    def _build(self, text: str) -> Program | str:
        """Return the program, or else the compiler's messages."""
        way = self._ways[0]
        flags = [*self._flags, *(self.switch.quick if way == QUICK else ())]
        if self._has_few_headers:
            flags.append(FEW_HEADERS_OPTION)
        context = self.context(text, *flags)
        recipe = self._get_recipe(context)
        command = recipe.sanitized[way].compile if way >= 0 else recipe.compile
        outcome = self.compile(context, command, {**recipe.files, **self.switch.files})
        if outcome.status or outcome.exceeded:
            return outcome.output + outcome.errors
        if way < 0:
            return self.program(context, recipe, BINARY)
        program = self.program(context, recipe, SANITIZED_BINARY)
        options = dict.fromkeys(("ASAN_OPTIONS", "UBSAN_OPTIONS"), f"{OPTIONS}:symbolize=false")
        environment = {**program.environment, **options}
        return program._replace(environment=environment, runtime_memory=SANITIZER_MEMORY)

    def _run(self, program: Program, attempts: Sequence[MutantJob]) -> list[MutantResult]:
        scores = [MutantResult(0, 0)] * len(attempts)
        failed: set[int] = set()
        started: deque[tuple[int, MutantTest]] = deque()
        style = self.setup.io_style

        def jobs() -> Iterator[Job]:
            for index, attempt in enumerate(attempts):
                for test in attempt.tests:
                    if index in failed:
                        break
                    started.append((index, test))
                    environment = {
                        **program.environment,
                        "LIFTGUI_CHANGE": str(attempt.change),
                        "LIFTGUI_MILLISECONDS": str(round(test.seconds * 1000)),
                    }
                    seconds = max(test.seconds, COARSEST_CLOCK)
                    limits = self.limits(program, seconds, len(test.expected))
                    yield Job(program.command, limits, environment, test.input, style.input_file)

        for outcome in map(style.with_answers, self.run_all(jobs())):
            index, test = started.popleft()
            if index not in failed:
                passed = scores[index].passed
                if judge(outcome, test.expected) == Verdict.AC:
                    passed += 1
                else:
                    failed.add(index)
                scores[index] = MutantResult(passed, outcome.usage.seconds)
        return scores


def _region(touched: Sequence[StatementNode]) -> tuple[int, int] | None:
    """Return the least stretch of code that can be copied with these statements in it.

    It is one statement or all the rest of a block, so that regions nest, and so that a copied
    declaration takes its uses with it.
    """
    if not touched or not all(each.is_code for each in touched):
        return None
    lineages = [each.lineage() for each in touched]
    common = next(each for each in lineages[0] if all(each in other for other in lineages))
    start = common.start
    if common.is_block and common.word != "repeat" and common.children:
        inside = [child for child in common.children if any(child in each for each in lineages)]
        start = common.children[0].start if common in touched else inside[0].start
    elif common.is_member and (common.declares or common.is_function) and common.parent:
        common = common.parent
    else:
        return (start, common.end) if common.is_code else None
    return (start, common.children[-1].end) if common.is_code else None

"""Runs many mutants in one host process, for the languages whose runtimes are slow to start.

The hosts are in `resources/support`. Each reads fields that end in NUL: a title, the names of the
input and the output file, the number of tests, each test (input, output, seconds), and each job
(program, first test, last test + 1). It answers each job with a line: the tests passed, and the
seconds of the last one run. A host that cannot stop a mutant exits, and another is started for the
remaining jobs.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

from liftgui.core.resources import read_support_file
from liftgui.judge.compilers.program import Program
from liftgui.judge.process.job import Job
from liftgui.repair.mutation import Mutation, edited
from liftgui.repair.runners.base import (
    UNCHANGED,
    MutantBatch,
    MutantJob,
    MutantResult,
    MutantRunner,
    MutantTest,
)
from liftgui.repair.runners.java_source import rewrite_mutant

ATTEMPTS_A_HOST = 20  # Fewer attempts than this are not worth a second host.
SPARE_SECONDS = 2
QUICK_JAVAC = "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-proc:none", "-nowarn"
EVERY_ERROR = "-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW", "-Xstdout", "errors.txt"


class InProcessRunner(MutantRunner):
    """Hands attempts to a host, and to another whenever one ends too soon."""

    batch_size = 300
    sifted_at_once = 100  # Each round starts its hosts afresh.

    def prepare(self) -> MutantBatch | None:
        context = self.context(self.source)
        recipe = next(self.language.recipes(context))
        if self.compile(context, recipe.compile, recipe.files).status:
            return None
        self._original = self.program(context, recipe)
        return next(self.batches([UNCHANGED]), None)

    def _run(
        self, host: Program, names: Mapping[int, str], attempts: Sequence[MutantJob]
    ) -> list[MutantResult]:
        scores = [MutantResult(0, attempt.tests[0].seconds) for attempt in attempts]
        hosts = min(os.cpu_count() or 1, len(attempts) // ATTEMPTS_A_HOST + 1)
        shares = [range(first, len(attempts), hosts) for first in range(hosts)]
        while shares := [share for share in shares if share]:
            jobs = [
                self._job(host, names, [attempts[index] for index in share]) for share in shares
            ]
            for number, outcome in enumerate(self.run_all(jobs)):
                answers = re.findall(r"(?m)^(\d+) (\S+)\s", outcome.output)
                for index, (passed, seconds) in zip(shares[number], answers, strict=False):
                    scores[index] = MutantResult(int(passed), float(seconds))
                # The next attempt ended the host, unless the earlier ones had used up its limits.
                settled = len(answers) if answers and outcome.exceeded else len(answers) + 1
                shares[number] = shares[number][settled:]
        return scores

    def _job(self, host: Program, names: Mapping[int, str], attempts: Sequence[MutantJob]) -> Job:
        """Write the host's input."""
        tests: list[MutantTest] = []
        firsts: dict[int, int] = {}
        orders: list[object] = []
        seconds = 0.0
        for attempt in attempts:
            if id(attempt.tests) not in firsts:  # Most attempts share one list of tests.
                firsts[id(attempt.tests)] = len(tests)
                tests += attempt.tests
            first = firsts[id(attempt.tests)]
            orders += names[attempt.change], first, first + len(attempt.tests)
            seconds += max(test.seconds for test in attempt.tests)
        style = self.setup.io_style
        heading = "attempts", style.input_file or "", style.output_file or "", len(tests)
        text = "".join(f"{field}\0" for field in chain(heading, *tests, orders))
        limits = self.limits(host, seconds + SPARE_SECONDS + len(tests) / 100, output=0)
        return Job(host.command, limits, host.environment, text)


class PythonMutantRunner(InProcessRunner):
    """Its host is given the text of each changed program."""

    def batches(self, changes: Sequence[Mutation]) -> Iterator[MutantBatch]:
        program = self._original
        host_source = read_support_file("mutant_host.py").decode()
        command = [*program.command[: program.command.index("-c") + 1], host_source]
        texts = {i: edited(self.source, change.edits) for i, change in enumerate(changes)}
        host = program._replace(command=command)
        yield MutantBatch(dict(enumerate(changes)), partial(self._run, host, texts))


class JavaMutantRunner(InProcessRunner):
    """Each changed program is compiled in a package of its own, all by one run of the compiler."""

    least_seconds = 0.02

    def batches(self, changes: Sequence[Mutation]) -> Iterator[MutantBatch]:
        program = self._original
        context = self.context("", *QUICK_JAVAC, *EVERY_ERROR)
        compiler = next(self.language.recipes(context)).compile[:-1]
        java, *options, _, _ = program.command
        mutants = {
            index: rewrite_mutant(edited(self.source, change.edits), f"change{index}", program)
            for index, change in enumerate(changes)
        }
        while mutants:
            files = {mutant.path: mutant.source.encode() for mutant in mutants.values()}
            files["LiftguiHost.java"] = read_support_file("LiftguiHost.java")
            files["liftgui/Hooks.java"] = read_support_file("Hooks.java")
            files["sources.txt"] = "\n".join(files).encode()
            if self.compile(context, [*compiler, "@sources.txt"], files).status == 0:
                # With a roomy nursery, an endless search is stopped before it is collected.
                nursery = f"-Xmn{context.memory_limit * 3 // 4}m"
                command = [java, nursery, *options, str(context.folder), "LiftguiHost"]
                host = program._replace(command=command)
                names = {index: mutant.main_class for index, mutant in mutants.items()}
                kept = {index: changes[index] for index in mutants}
                yield MutantBatch(kept, partial(self._run, host, names))
                return
            errors = (context.folder / "errors.txt").read_bytes()
            rejected = set(map(int, re.findall(rb"(?m)^change(\d+)\b.*\.java:\d+: error", errors)))
            if not rejected:
                return
            mutants = {index: mutant for index, mutant in mutants.items() if index not in rejected}

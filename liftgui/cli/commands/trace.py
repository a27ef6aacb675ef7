"""`liftgui trace`: a program's own run, line by line."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from liftgui.cli.signals import ending_at_reports
from liftgui.cli.terminal import (
    add_build_options,
    block,
    case_index,
    printable,
    progress_line,
    read_cases,
)
from liftgui.core.message import shortened
from liftgui.debugger.steps import MOST_STEPS, TraceStep
from liftgui.debugger.trace import Trace, trace
from liftgui.debugger.values import as_json, summary
from liftgui.judge.compilers.builder import CompileError
from liftgui.judge.request import CheckRequest
from liftgui.judge.verdict import Verdict
from liftgui.puzzles import PUZZLES

WIDEST_CODE = 48
WIDEST_VALUES = 160


def describe(parser: ArgumentParser) -> None:
    parser.description = "Run PROGRAM on CASES, and show what each of its lines used and set."
    add = parser.add_argument
    add("program", metavar="PROGRAM", type=Path, help="C, C++, Pascal or Python")
    add("file", metavar="CASES", help="a file, a folder, a zip, or - for standard input")
    add("--case", metavar="N", type=int, help="by default, as many as the program reads")
    add("--puzzle", choices=PUZZLES, help="by default, told from the numbers")
    add_build_options(parser)
    add("--json", action="store_true", help="print an object for each line run")


def run(arguments: Namespace) -> int:
    contents = read_cases(arguments.file, arguments.puzzle)
    batch, number = contents.batch, arguments.case
    if number is None:
        cases = list(islice(batch, MOST_STEPS))  # No later case could be reached.
    else:
        cases = [batch[case_index(number, len(batch))]]
    request = CheckRequest(
        arguments.program, contents.puzzle, flags=arguments.flags, tool=arguments.tool
    )
    try:
        with progress_line("Tracing") as progress:
            result = trace(request, cases, progress=ending_at_reports(progress))
    except CompileError as error:
        sys.stderr.write(printable(error.program.with_users_name(error.program.messages)))
        return 1
    if arguments.json:
        for step in result.steps:
            changed = {location.name: as_json(value) for location, value in step.changed.items()}
            print(json.dumps({"line": step.line, "changed": changed}))
        if result.verdict != Verdict.AC:
            print(printable(f"liftgui: {result.ending}"), file=sys.stderr)
    else:
        print("\n".join(_account(result)))
    return 0


def _account(result: Trace) -> Iterator[str]:
    yield block("Input", result.input)
    source = result.source.split("\n")
    codes = [_code(step, source) for step in result.folded]
    width = max(map(len, ["Code", *codes]))
    yield f"{'Line':>5}  {'Code':{width}}  Used → set"
    printed = ""
    for step, code in zip(result.folded, codes, strict=True):
        news = result.printed(step)[len(printed) :]
        printed += news
        yield f"{step.line:5}  {code:{width}}  {_values(step, news)}".rstrip()
    yield printable(str(result.ending))
    yield block("Expected", result.expected)
    yield block("Got" if result.verdict else "Output before it was stopped", result.output)
    if result.errors:
        yield block("Standard error", result.errors)


def _code(step: TraceStep, source: list[str]) -> str:
    chore = step.statement.chore
    text = f"({chore.value})" if chore and step.last_line > step.line else source[step.line - 1]
    return shortened(printable(" ".join(text.split())), WIDEST_CODE)


def _values(step: TraceStep, printed: str) -> str:
    used = shortened(", ".join(summary(step.used)), WIDEST_VALUES)
    results = summary(step.changed) + ([f"prints {printed.rstrip()!r}"] if printed else [])
    changed = shortened(", ".join(results), WIDEST_VALUES)
    return printable(f"{used} → {changed}".strip() if changed else used)

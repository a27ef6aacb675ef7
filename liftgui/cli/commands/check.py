"""`liftgui check`: a program's verdict, and the smallest input that breaks it."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from liftgui.cli.signals import ending_at_reports
from liftgui.cli.terminal import add_build_options, block, printable, progress_line, read_cases
from liftgui.judge.check import check
from liftgui.judge.compilers.languages import language_names
from liftgui.judge.report import CheckReport
from liftgui.judge.request import LEAST_MEMORY, MOST_MEMORY, MOST_SECONDS, CheckRequest
from liftgui.judge.verdict import Verdict
from liftgui.puzzles import PUZZLES
lazy from liftgui.repair.search import RepairResult, suggest


def seconds(text: str) -> float:
    if not 0 < float(text) <= MOST_SECONDS:
        raise ArgumentTypeError(f"must be above 0 and at most {MOST_SECONDS}")
    return float(text)


def mebibytes(text: str) -> int:
    if not LEAST_MEMORY <= int(text) <= MOST_MEMORY:
        raise ArgumentTypeError(f"must be from {LEAST_MEMORY} to {MOST_MEMORY}")
    return int(text)


def describe(parser: ArgumentParser) -> None:
    parser.description = "Judge PROGRAM, and shrink an input that breaks it."
    add = parser.add_argument
    add("program", metavar="PROGRAM", type=Path, help=f"{language_names()}, or an executable")
    add("--puzzle", choices=PUZZLES, help="by default, found out by experiment")
    add("--one-case", action="store_true", help="one case a run, even if it can read many")
    add("--cases", metavar="CASES", type=Path, help="a file, a folder or a zip, for the suite")
    add("--time-limit", metavar="S", type=seconds, help="CPU seconds a run")
    add("--memory-limit", metavar="MIB", type=mebibytes, help="by default, its judge's")
    add_build_options(parser)
    add("--suggest", action="store_true", help="look for a small change that makes it pass")
    add("--json", action="store_true", help="print one object")


def run(arguments: Namespace) -> int:
    request = _request(arguments)
    with progress_line("Checking") as progress:
        report = check(request, ending_at_reports(progress))
    if report.verdict == Verdict.CE or arguments.json:
        sys.stderr.write(report.messages)
    if not arguments.json:
        print("\n".join(_account(report)), flush=True)
    is_searched = arguments.suggest and report.verdict not in (Verdict.AC, Verdict.CE)
    suggestion = _search(request, report) if is_searched else None
    if arguments.json:
        print(json.dumps(_record(report) | _suggestion_record(suggestion)))
    elif suggestion:
        print("\n".join(_suggestion_account(suggestion, report)))
    return 0 if report.verdict == Verdict.AC else 1


def _search(request: CheckRequest, report: CheckReport) -> RepairResult:
    with progress_line("Looking for a fix") as progress:
        return suggest(request, report, ending_at_reports(progress))


def _request(arguments: Namespace) -> CheckRequest:
    request = CheckRequest(
        arguments.program,
        PUZZLES.get(arguments.puzzle),
        arguments.one_case,
        arguments.time_limit,
        arguments.memory_limit,
        arguments.flags,
        arguments.tool,
    )
    if not arguments.cases:
        return request
    contents = read_cases(arguments.cases, arguments.puzzle)
    return replace(request, puzzle=contents.puzzle, cases=contents.batch, files=contents.files)


def _record(report: CheckReport) -> dict[str, object]:
    failure = report.failure
    return {
        "verdict": report.verdict.name,
        "headline": str(report.headline),
        "puzzle": report.puzzle and report.puzzle.name,
        "input": failure and failure.input,
        "expected": failure and failure.expected,
        "got": failure and failure.final_output,
        "partial_output": failure.outcome.output if failure and failure.outcome.exceeded else None,
        "stderr": failure and report.errors,
        "cause": report.cause and str(report.cause.message),
        "cause_id": report.cause and report.cause.id,
        "line": report.line,
        "what_happened": report.what_happened and str(report.what_happened),
        "route": report.route and str(report.route),
        "warnings": report.warnings,
        "notes": [str(note) for note in report.notes],
        "seconds": report.seconds and round(report.seconds, 4),
        "memory": report.memory and round(report.memory, 1),
    }


def _suggestion_record(suggestion: RepairResult | None) -> dict[str, object]:
    if not suggestion:
        return {"fix": None, "suggestion": None, "suggested_line": None}
    return {
        "fix": [line._asdict() for line in suggestion.fix] or None,
        "suggestion": str(suggestion.summary),
        "suggested_line": suggestion.line,
    }


def _account(report: CheckReport) -> Iterator[str]:
    yield f"{report.verdict.name}: {report.headline}"
    yield from (str(each) for each in (*report.notes, report.cost) if each)
    if failure := report.failure:
        yield block("Input", failure.input)
        yield block("Expected", failure.expected)
        if failure.final_output is not None:
            yield block("Got", failure.final_output)
        elif failure.outcome.output:
            yield block("Output before it was stopped", failure.outcome.output)
        if report.errors and not report.line:
            yield block("Standard error", report.errors)
    if report.line:
        yield _source_line(report, report.line)
    yield from (printable(str(each)) for each in (report.what_happened, report.route) if each)
    if report.warnings:
        yield block("Warnings", "\n".join(report.warnings))
    if report.cause:
        yield printable(f"Likely cause: {report.cause.message}")


def _suggestion_account(suggestion: RepairResult, report: CheckReport) -> Iterator[str]:
    yield str(suggestion.summary)
    for line, before, after in suggestion.fix:
        added = [f"+ {each}" for each in after.splitlines()]
        yield block(f"Line {line}", "\n".join([f"- {before}", *added]))
    if suggestion.line and not suggestion.fix:
        yield _source_line(report, suggestion.line)


def _source_line(report: CheckReport, line: int) -> str:
    return block(f"Line {line}", "".join(report.source.split("\n")[line - 1 : line]).strip())

"""Traces Python through its own hook, which runs inside the user's interpreter."""

import json
import re
from collections.abc import Hashable
from pathlib import Path
from typing import Any

from liftgui.core.resources import SUPPORT_DIRECTORY
from liftgui.debugger.statements import FILLING_STOPS
from liftgui.debugger.steps import MOST_STEPS, Snapshot, TraceRecorder, Variable
from liftgui.debugger.values import MOST_CELLS, CompoundKind, CompoundValue, UnquotedValue, Value
from liftgui.judge.process.job import Job, ProcessResult
from liftgui.judge.submission import Submission

# The rounds of a comprehension cannot be told from those of a loop on the same line.
PLAIN_LOOP = re.compile(r"(?:for|while)\b(?!.*\bfor\b)")


def run_python(
    submission: Submission, job: Job, recorder: TraceRecorder, columns: int
) -> ProcessResult:
    settings_path, log = submission.runner.new_path(), submission.runner.new_path()
    *start, code, file, folder = job.command
    settings = {
        "file": file,
        "log": str(log),
        "output": submission.io_style.output_file,
        "lines": _lines(recorder, submission.program.source.count("\n") + 1),
        "loops": [statement.filling_loop for statement in recorder.statements],
        "filling": FILLING_STOPS,
        "stops": MOST_STEPS + 1,
        "cells": MOST_CELLS,
        "columns": columns,
    }
    settings_path.write_text(json.dumps(settings), encoding="ascii")
    code = f"exec(open(__import__('sys').argv.pop()).read(), {{}}); {code}"
    hook_path = SUPPORT_DIRECTORY / "trace_hook.py"
    command = [*start, code, file, folder, str(settings_path), str(hook_path)]
    outcome = submission.runner.run(job._replace(command=command))
    if log.exists():
        _replay(log, recorder)
    return submission.io_style.with_answers(outcome)


def _lines(recorder: TraceRecorder, count: int) -> list[tuple[int, int | None]]:
    """Give each line its statement, and that statement's line if each round is to be a stop."""
    starts = {each.line: index for index, each in enumerate(recorder.statements) if each.line}
    lines: list[tuple[int, int | None]] = [(0, None)]
    for line in range(1, count + 1):
        index = starts.get(line, lines[-1][0])
        is_loop = line in starts and PLAIN_LOOP.match(recorder.statements[index].code)
        lines.append((index, line if is_loop else None))
    return lines


def _replay(log: Path, recorder: TraceRecorder) -> None:
    values: list[Value] = []
    with log.open(encoding="ascii") as lines:
        for line in lines:
            if recorder.is_full or not line.endswith("\n"):
                break
            if line.startswith("="):
                values.append(_value(json.loads(line[1:])))
                continue
            statement, depth, described, *rest = json.loads(line)
            variables = [
                Variable(name, tuple(address), values[number], is_global)
                for name, address, number, is_global in described
            ]
            recorder.add(Snapshot(statement, depth, variables, *rest))


def _value(form: Any) -> Value:
    if isinstance(form, dict):
        return UnquotedValue(form["word"])
    if not isinstance(form, list):
        return form  # type: ignore[no-any-return]
    kind, pairs, is_cut = form
    return CompoundValue(
        CompoundKind[kind], {_key(key): _value(cell) for key, cell in pairs}, is_cut
    )


def _key(form: Any) -> Hashable:
    return tuple(_key(cell) for _, cell in form[1]) if isinstance(form, list) else _value(form)

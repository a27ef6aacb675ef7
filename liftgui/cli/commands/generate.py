"""`liftgui generate`: test data with its answers, as a file, a folder or a zip."""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from liftgui.cli.signals import ending_at_reports
from liftgui.cli.terminal import progress_line
from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress, portion
from liftgui.core.transaction import ConflictError, FileSignatures, refusing_write_errors
from liftgui.formats.datasets.writer import MOST_TESTS, write_pair, write_set
from liftgui.formats.source import is_zip
from liftgui.puzzles import PUZZLES
from liftgui.testdata.generator import generate, generate_tests
from liftgui.testdata.judge_test import JudgeTest

COUNT = 20


def describe(parser: ArgumentParser) -> None:
    parser.description = (
        "Make test data that wrong programs fail, with its answers. A folder or a zip gets 1.in, "
        "1.out, 2.in and so on; a file gets all of the cases, and their answers go beside it."
    )
    add = parser.add_argument
    add("--puzzle", choices=PUZZLES, required=True)
    add("--count", metavar="N", type=int, help=f"pairs, or cases in a file (default: {COUNT})")
    add("--size", metavar="N", type=int, help="the largest N (default: the judge's limit)")
    add("--seed", metavar="S", type=int, default=1, help="the same seed gives the same data")
    add("--one-case", action="store_true", help="one case a file, no terminator")
    add("--replace", action="store_true", help="write over tests that are there")
    add("-o", "--output", metavar="FILE|FOLDER/|X.zip", required=True)


def run(arguments: Namespace) -> int:
    target = Path(arguments.output)
    is_set = arguments.output.endswith(("/", os.sep)) or target.is_dir() or is_zip(target)
    if arguments.size is None:
        arguments.size = PUZZLES[arguments.puzzle].judge_size
    if arguments.count is None:
        arguments.count = 1 if arguments.one_case and not is_set else COUNT
    try:
        with progress_line("Generating") as progress:
            write = _write_set if is_set else _write_file
            summary = write(target, arguments, ending_at_reports(progress))
    except ConflictError as conflict:
        raise _in_use(conflict.message) from None
    print(f"liftgui: {summary}", file=sys.stderr)
    return 0


def _in_use(fault: Message) -> UserError:
    return UserError(Message("{error}: choose another name, or add --replace", error=fault))


def _write_set(target: Path, arguments: Namespace, progress: Progress) -> str:
    puzzle, count = PUZZLES[arguments.puzzle], arguments.count
    if count > MOST_TESTS:
        raise UserError(Message("a set may have {maximum} pairs at most", maximum=MOST_TESTS))
    with refusing_write_errors(target):
        if not arguments.replace and any(target.glob("[!.]*")):
            raise _in_use(Message("{file} already has files in it", file=target))
    tests = generate_tests(
        puzzle, count, arguments.size, arguments.seed, arguments.one_case, progress
    )
    write_set(target, puzzle, tests, None if arguments.replace else {})
    return f"wrote 1.in to {count}.out in {target}"


def _write_file(target: Path, arguments: Namespace, progress: Progress) -> str:
    puzzle, count = PUZZLES[arguments.puzzle], arguments.count
    if arguments.one_case and count > 1:
        raise UserError(Message("one case a file needs a folder or a zip, such as -o data/"))
    cases = generate(puzzle, count, arguments.size, arguments.seed, portion(progress, 0, 0.8))
    test = JudgeTest(cases, terminated=not arguments.one_case)
    expected: FileSignatures | None = None if arguments.replace else {}
    answers = write_pair(target, puzzle, test, expected, portion(progress, 0.8, 1))
    return f"wrote {target} and {answers}"

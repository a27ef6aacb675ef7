"""What the commands share: reading cases and options, and showing progress and texts."""

import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager

from liftgui.core.errors import UserError
from liftgui.core.message import Message, shortened
from liftgui.core.progress import Progress, ignore_progress
from liftgui.formats.loader import read_set
from liftgui.formats.parsed_input import ParsedInput
from liftgui.formats.parser import UnknownPuzzleError
from liftgui.formats.reader import read
from liftgui.formats.source import StrPath, from_stream
from liftgui.puzzles import PUZZLES

PROGRESS_DELAY = 0.5  # Work that takes fewer seconds shows no progress.
PROGRESS_INTERVAL = 0.1
MOST_SHOWN = 2000  # A longer text is cut, except in JSON.


@contextmanager
def progress_line(label: str) -> Iterator[Progress]:
    """Show a percentage on the terminal, and wipe it at the end."""
    if not sys.stderr.isatty():
        yield ignore_progress
        return
    due = time.monotonic() + PROGRESS_DELAY
    shown = ""

    def show(fraction: float) -> None:
        nonlocal due, shown
        if time.monotonic() >= due:
            due = time.monotonic() + PROGRESS_INTERVAL
            shown = f"{label} {fraction:4.0%}"
            print(shown, end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)


def read_cases(file: StrPath, puzzle_name: str | None) -> ParsedInput:
    """Read a file, a folder, a zip, or standard input for "-", and say what was skipped."""
    puzzle = PUZZLES.get(puzzle_name or "")
    try:
        if file == "-":
            if sys.stdin.isatty():
                print("Type the cases, then Ctrl+D (on Windows, Ctrl+Z).", file=sys.stderr)
            contents = read(from_stream(sys.stdin.buffer), puzzle)
        else:
            with progress_line("Reading") as progress:
                contents = read_set([file], puzzle, progress, with_answers=False)
    except UnknownPuzzleError as refusal:
        raise UserError(
            Message("{error}: choose one with --puzzle", error=refusal.message)
        ) from None
    for notice in contents.notices:
        print(f"liftgui: {notice}", file=sys.stderr)
    return contents


def case_index(number: int, count: int) -> int:
    if not 1 <= number <= count:
        raise UserError(
            Message("there is no case {number}: the last is {last}", number=number, last=count)
        )
    return number - 1


def add_build_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--flags", metavar="TEXT", default="", help="for the compiler, as in --flags -std=c++11")
    add("--with", metavar="TOOL", dest="tool", default="", help="the compiler or interpreter")


def block(title: str, text: str) -> str:
    lines = printable(shortened(text, MOST_SHOWN)).rstrip("\n") or "(nothing)"
    return "\n    ".join([f"{title}:", *lines.split("\n")])


def printable(text: str) -> str:
    """Replace the characters with which a program's output could steer the terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else "?" for c in text.replace("\r", ""))

"""`liftgui solve`: the judge's answers, or the routes as JSON."""

import sys
from argparse import ArgumentParser, Namespace

from liftgui.cli.terminal import progress_line, read_cases
from liftgui.core.progress import ignore_progress
from liftgui.formats.writer import answers_pieces
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.case import Batch
from liftgui.puzzles.puzzle import Puzzle
from liftgui.puzzles.solution import UNREACHABLE


def describe(parser: ArgumentParser) -> None:
    parser.description = "Print what the judge expects."
    parser.add_argument("file", metavar="CASES", nargs="?", default="-", help="default: - (stdin)")
    parser.add_argument("--json", action="store_true", help="an object a line, with the route")
    parser.add_argument("--puzzle", choices=PUZZLES, help="default: tell from the numbers")


def run(arguments: Namespace) -> int:
    contents = read_cases(arguments.file, arguments.puzzle)
    puzzle, batch = contents.puzzle, contents.batch
    with progress_line("Solving") as progress:
        if arguments.json:
            # On a terminal, the printed lines show the progress themselves.
            report = ignore_progress if sys.stdout.isatty() else progress
            sys.stdout.writelines(_json_lines(puzzle, part) for part in batch.parts(report))
            return 0
        moves = puzzle.count_moves(batch, progress)
    sys.stdout.writelines(answers_pieces(puzzle, moves))
    return 0


def _json_lines(puzzle: Puzzle, batch: Batch) -> str:
    """Format the routes as JSON. Python's own form of a list is valid, and quicker than `json`."""
    key = puzzle.route_key
    return "".join(
        f'{{"reachable": false, "moves": null, "{key}": null}}\n'
        if moves == UNREACHABLE
        else f'{{"reachable": true, "moves": {moves}, "{key}": {route}}}\n'
        for moves, route in puzzle.find_routes(batch)
    )

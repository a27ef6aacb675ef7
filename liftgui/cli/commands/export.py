"""`liftgui export`: one case as a picture, or several as a worksheet, with no display."""

import sys
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

lazy from PySide6.QtGui import QGuiApplication

from liftgui.cli.terminal import case_index, progress_line, read_cases
from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.puzzle import Puzzle
from liftgui.puzzles.search.method import BREADTH_FIRST, CODE_LANGUAGES, CPP, SearchMethod
from liftgui.puzzles.search.registry import METHODS
from liftgui.qt.startup import loading_qt
lazy from liftgui.export.formats import export
lazy from liftgui.export.frame import ExportFrame
lazy from liftgui.export.worksheet import export_worksheet, listed_cases
lazy from liftgui.qt.translation import set_language
lazy from liftgui.rendering import VIEWS
lazy from liftgui.rendering.playback import PlaybackPosition
lazy from liftgui.rendering.search.panels import PanelRenderer
lazy from liftgui.rendering.theme import LIGHT


def describe(parser: ArgumentParser) -> None:
    parser.description = "Draw a case, or make a worksheet of cases. Needs no display."
    parser.add_argument("file", metavar="CASES", type=Path)
    parser.add_argument("--case", metavar="N", type=int, help="default: 1, or all in a worksheet")
    parser.add_argument("--view", choices=("route", "search", "worksheet"), help="default: route")
    methods = "; ".join(
        f"{name}: {', '.join(method.name for method in METHODS[name])}" for name in PUZZLES
    )
    parser.add_argument("--method", metavar="NAME", help=f"the search to draw ({methods})")
    parser.add_argument("--code", choices=CODE_LANGUAGES, default=CPP, help="default: c++")
    parser.add_argument("-o", "--output", metavar="OUT.png|svg|gif|pdf", type=Path, required=True)
    parser.add_argument("--puzzle", choices=PUZZLES, help="default: tell from the numbers")


def run(arguments: Namespace) -> int:
    contents = read_cases(arguments.file, arguments.puzzle)
    puzzle, batch = contents.puzzle, contents.batch
    number = arguments.case
    rows = range(len(batch)) if number is None else [case_index(number, len(batch))]
    method = _method(puzzle, arguments.method or BREADTH_FIRST.name)
    view = arguments.view or ("search" if arguments.method else "route")
    if view != "search" and method is not BREADTH_FIRST:
        raise UserError(
            Message("{method} is a search: draw it with --view search", method=method.name)
        )
    with loading_qt():
        # Elsewhere there is always a display, and the offscreen platform finds no fonts.
        platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
        _application = QGuiApplication(["liftgui", *platform])
    set_language("")
    if view == "worksheet":
        draw = partial(export_worksheet, puzzle, listed_cases(puzzle, rows, batch.__getitem__))
    else:
        picture = VIEWS[puzzle.name][view].picture(puzzle.solve(batch[rows[0]]), method)
        if isinstance(picture, PanelRenderer):
            picture.code_language = arguments.code
        draw = partial(
            export, ExportFrame(puzzle, picture, LIGHT, PlaybackPosition.at(picture.story.steps))
        )
    with progress_line("Drawing") as progress:
        draw(arguments.output, progress)
    return 0


def _method(puzzle: Puzzle, name: str) -> SearchMethod:
    methods = {method.name: method for method in METHODS[puzzle.name]}
    if name not in methods:
        fault = Message(
            "the {puzzle} has no method “{name}”: choose from {names}",
            puzzle=puzzle.name,
            name=name,
            names=", ".join(methods),
        )
        raise UserError(fault)
    return methods[name]

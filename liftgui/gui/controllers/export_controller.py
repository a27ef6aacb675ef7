"""Exporting and copying."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.formats.writer import file_text
from liftgui.gui.cases.document import Document
from liftgui.gui.cases.sort_filter_model import SortFilterModel
from liftgui.gui.controllers.save_controller import SaveController, suggested_path
from liftgui.gui.widgets import dialogs
from liftgui.gui.workers import WorkerGroup
from liftgui.puzzles.timeline import RouteTimeline
lazy from liftgui.export.formats import FORMATS, export
lazy from liftgui.export.frame import ExportFrame
lazy from liftgui.export.worksheet import export_worksheet, listed_cases


class ExportController(QObject):
    """The commands that export a picture or a worksheet, or copy a picture, case or route."""

    noticed = Signal(object)  # The status bar should show this list of Messages.

    def __init__(
        self,
        window: QWidget,
        listings: Mapping[str, SortFilterModel],
        saving: SaveController,
        workers: WorkerGroup,
    ) -> None:
        super().__init__(window)
        self.window = window
        self.listings = listings
        self.saving = saving
        # Exports have their own worker, so that no save waits for a GIF.
        self.exporter = workers.add(must_finish=True)
        self.copier = workers.add()

    def choose_export(self, document: Document, poster: ExportFrame, view: str) -> None:
        near = suggested_path(document).with_name(f"{document.puzzle.name}-{view}")
        kinds = [dialogs.FileType(each.title, suffix) for suffix, each in FORMATS.items()]
        worksheet = Message("Worksheet of the listed cases, with a key")
        kinds.append(dialogs.FileType(worksheet, ".pdf", partial(self.export_worksheet, document)))
        export_poster = partial(self.export, poster)
        dialogs.choose_target(self.window, Message("Export"), near, export_poster, kinds)

    def export(self, poster: ExportFrame, path: Path) -> None:
        # The picture is copied, as the user may change its code's language while it is drawn.
        self._draw(path, partial(export, replace(poster, picture=copy(poster.picture))))

    def export_worksheet(self, document: Document, path: Path) -> None:
        puzzle = document.puzzle
        if unfinished := document.show_unfinished():
            dialogs.tell(self.window, unfinished)
            return
        try:
            cases = listed_cases(puzzle, self.listings[puzzle.name].rows, document.cases.case)
        except UserError as refusal:
            fault = Message("No worksheet was made: {error}.", error=refusal.message)
            dialogs.tell(self.window, fault)
        else:
            self._draw(path, partial(export_worksheet, puzzle, cases))

    def _draw(self, path: Path, draw: Callable[[Path, Progress], None]) -> None:
        if not self.saving.refuse_if_open(path):
            work = partial(draw, path)
            self.exporter.run(Message("Drawing…"), work, lambda _: self.saving.report_saved(path))

    def copy_case(self, document: Document) -> None:
        self._copy(partial(file_text, document.puzzle, [document.case]))

    def copy_route(self, document: Document) -> None:
        if document.solution:
            route = RouteTimeline(document.solution)
            self._copy(lambda: route.outline(most=route.steps + 1))

    def copy_image(self, poster: ExportFrame) -> None:
        self._copy(lambda: poster.image(scale=2))

    def _copy(self, make: Callable[[], str | QImage]) -> None:
        def done(made: str | QImage) -> None:
            if isinstance(made, str):
                QGuiApplication.clipboard().setText(made)
            else:
                QGuiApplication.clipboard().setImage(made)
            self.noticed.emit([Message("Copied")])

        self.copier.run(Message("Copying…"), lambda _: make(), done)

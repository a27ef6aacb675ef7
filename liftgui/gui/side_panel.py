"""The panel beside the scene. Its contents are imported on first use, to keep launch quick."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from liftgui.core.message import Message
from liftgui.gui.controllers.open_controller import OpenController
from liftgui.gui.player.viewer import Viewer, ViewRequest
from liftgui.gui.settings import Settings
from liftgui.gui.tabs import PuzzleTabWidget
from liftgui.gui.widgets.icons import IconButton
from liftgui.gui.widgets.labels import label
from liftgui.gui.widgets.layouts import column, row, scrolling
from liftgui.gui.workers import WorkerGroup
from liftgui.puzzles.puzzle import Puzzle
from liftgui.qt.translation import set_texts
lazy from liftgui.gui.checker.panel import CheckPanel
lazy from liftgui.gui.help import ExampleLink, ManualBrowser
lazy from liftgui.gui.lesson.panel import LessonPanel

WIDTH_SHARE, LESSON_SHARE = 0.32, 0.24  # The dock takes this share of the window's width.
LEAST_WIDTH = 292  # pixels


class SidePanel(QDockWidget):
    """A dock that shows the lesson, the manual or the checker."""

    changed = Signal()  # The dock has opened or closed.

    def __init__(
        self,
        window: QMainWindow,
        tabs: PuzzleTabWidget,
        opening: OpenController,
        settings: Settings,
        workers: WorkerGroup,
    ) -> None:
        super().__init__(window, features=QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.main = window
        self.tabs = tabs
        self.opening = opening
        self.settings = settings
        self.workers = workers
        self.panel: QWidget | None = None  # This is None while the dock is closed.
        self.title = label(bold=True)
        self.close_button = IconButton("close", Message("Close"), self.close_panel)
        heading = QWidget()
        row(self.title, None, self.close_button, on=heading).setContentsMargins(4, 0, 4, 0)
        self.setTitleBarWidget(heading)
        page = QWidget()
        self._panels = column(on=page)
        self._panels.setContentsMargins(4, 2, 8, 4)
        self.setWidget(scrolling(page))
        self.hide()
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        tabs.currentChanged.connect(self._follow_tab)

    @cached_property
    def lesson(self) -> LessonPanel:
        lesson = LessonPanel(self.tabs, self.opening, self.show_manual)
        self._add(lesson)
        return lesson

    @cached_property
    def manual(self) -> ManualBrowser:
        manual = ManualBrowser()
        manual.example_chosen.connect(self._show_example)
        self._add(manual)
        return manual

    @cached_property
    def checker(self) -> CheckPanel:
        checker = CheckPanel(self._viewer_of, self.opening, self.settings, self.workers)
        self.tabs.currentChanged.connect(checker.arrange)
        self._add(checker)
        return checker

    @property
    def shows_lesson(self) -> bool:
        return "lesson" in vars(self) and self.panel is self.lesson  # Asking must not build it.

    def show_manual(self) -> None:
        self.show_page(self.tabs.current.puzzle.name)

    def show_page(self, name: str) -> None:
        self.manual.show_page(name)
        self._show(self.manual, Message("Manual"))

    def toggle_lesson(self) -> None:
        if self.shows_lesson:
            self.close_panel()
        else:
            self._show(self.lesson, Message("Lesson"))

    def show_checker(self, program: Path | None = None) -> None:
        if program:
            self.checker.set_program(program)
        self._show(self.checker, Message("Check My Program"))
        self.checker.setFocus()

    def step_through(self) -> None:
        self.show_checker()
        self.checker.step_through()

    def close_panel(self) -> None:
        self.hide()
        self._swap_panel(None)
        self.tabs.current.viewer.take_focus()

    def fit_width(self) -> None:
        share = LESSON_SHARE if self.shows_lesson else WIDTH_SHARE
        width = max(round(share * self.main.width()), LEAST_WIDTH)
        self.main.resizeDocks([self], [width], Qt.Orientation.Horizontal)

    def _follow_tab(self) -> None:
        """Turn a puzzle's page of the manual to the current puzzle's. Any other page stays."""
        if self.panel and self.panel is self.manual and self.manual.name in self.tabs.named:
            self.manual.show_page(self.tabs.current.puzzle.name)

    def _viewer_of(self, puzzle: Puzzle | None) -> Viewer:
        return (self.tabs.named[puzzle.name] if puzzle else self.tabs.current).viewer

    def _add(self, panel: QWidget) -> None:
        panel.hide()
        self._panels.addWidget(panel)

    def _show(self, panel: QWidget, title: Message) -> None:
        set_texts(self.title, text=title)
        if panel is not self.panel:
            self._swap_panel(panel)
            self.show()
            self.fit_width()

    def _swap_panel(self, panel: QWidget | None) -> None:
        if self.panel:
            self.panel.hide()
        self.panel = panel
        if panel:
            panel.show()
        self.changed.emit()

    def _show_example(self, link: ExampleLink) -> None:
        show = partial(self._show_as, link.request)
        self.opening.open_example(link.puzzle, link.name, link.row, show)

    def _show_as(self, request: ViewRequest) -> None:
        self.tabs.current.viewer.show_as(request)

"""The main window: it makes the parts, and hands each what it needs."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QWidget

from liftgui.core.message import Message
from liftgui.core.resources import RESOURCES
from liftgui.gui import thread_policy
from liftgui.gui.controllers.close_controller import CloseController
from liftgui.gui.controllers.export_controller import ExportController
from liftgui.gui.controllers.file_watcher import FileWatcher
from liftgui.gui.controllers.open_controller import OpenController
from liftgui.gui.controllers.save_controller import SaveController
from liftgui.gui.lesson.offer import LessonBanner
from liftgui.gui.menus import MenuBuilder, WindowComponents
from liftgui.gui.player.player import SPEEDS
from liftgui.gui.presentation import PresentationController
from liftgui.gui.settings import Settings
from liftgui.gui.side_panel import SidePanel
from liftgui.gui.status_bar import StatusBar
from liftgui.gui.tabs import PuzzleTab, PuzzleTabWidget
from liftgui.gui.widgets import dialogs
from liftgui.gui.widgets.appearance import SCHEMES, set_scheme
from liftgui.gui.widgets.controls import button
from liftgui.gui.widgets.layouts import column, row
from liftgui.gui.workers import WorkerGroup
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.search.method import CODE_LANGUAGES, CPP
from liftgui.qt.translation import LANGUAGES, retranslate, set_language
lazy from liftgui.formats.answers import is_answer_file
lazy from liftgui.judge.compilers.languages import language_of

DEFAULT_SIZE, LEAST_SIZE = QSize(1280, 800), QSize(660, 440)
# The title bar and borders cannot be measured before the window is shown, so this is an estimate.
FRAME = QSize(16, 48)


def open_window(file: Path | None) -> MainWindow:
    """Apply the stored settings, show the window, and open `file` if there is one."""
    thread_policy.shorten_switch_interval()
    settings = Settings()
    set_language(settings.choice("language", LANGUAGES, ""))
    set_scheme(settings.choice("scheme", SCHEMES, ""))
    window = MainWindow(settings)
    window.show()
    if file:
        window.opening.open(file)
    return window


class MainWindow(QMainWindow):
    """The window, which owns the tabs, the side panel, the menus and the workers."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.workers = workers = WorkerGroup(self)
        self.status = StatusBar(workers)
        self.tabs = PuzzleTabWidget(
            PuzzleTab(settings.cases(puzzle), workers) for puzzle in PUZZLES.values()
        )
        documents = self.tabs.documents
        self.saving = SaveController(self, documents, workers)
        self.opening = OpenController(self, documents, self.saving, workers)
        listings = {name: tab.listing for name, tab in self.tabs.named.items()}
        self.sharing = ExportController(self, listings, self.saving, workers)
        self.watchers = [
            FileWatcher(self, each, self.saving, workers) for each in documents.values()
        ]
        self.quitting = CloseController(self, self.saving, workers)
        self.side = SidePanel(self, self.tabs, self.opening, settings, workers)
        self.offer = LessonBanner(self.side.toggle_lesson)
        self.setCentralWidget(QWidget())
        column(self.offer, self.tabs, grow=self.tabs, on=self.centralWidget()).setSpacing(0)
        self.setStatusBar(self.status)
        self.presentation = PresentationController(self, self.tabs, self.side)
        parts = WindowComponents(
            self.tabs,
            self.opening,
            self.saving,
            self.sharing,
            self.side,
            self.presentation,
            self.status,
            settings,
        )
        self.menus = MenuBuilder(self, parts)
        self.setWindowIcon(QIcon(str(RESOURCES / "icons" / "liftgui.svg")))
        self.setAcceptDrops(True)
        self.setMinimumSize(LEAST_SIZE)  # Without this, Qt enlarges the window to suit its parts.
        self._add_corner_buttons()
        self._connect()
        self._restore_settings()

    def _add_corner_buttons(self) -> None:
        self.lesson_button = button(Message("Lesson"), self.side.toggle_lesson)
        self.check_button = button(Message("Check My Program"), self.side.show_checker)
        corner = QWidget()
        row(self.lesson_button, self.check_button, on=corner).setContentsMargins(0, 0, 4, 2)
        self.tabs.setCornerWidget(corner)

    def _connect(self) -> None:
        for noticed in (self.saving.noticed, self.opening.noticed, self.sharing.noticed):
            noticed.connect(self.status.notify)
        for watcher in self.watchers:
            watcher.noticed.connect(self.status.notify)
        for tab in self.tabs.named.values():
            tab.form.statement_pasted.connect(self.opening.open_text)
            tab.viewer.loan_requested.connect(partial(self.opening.lend, tab.puzzle))
            tab.viewer.search_bar.language_chosen.connect(self._set_code_language)
        self.opening.opened.connect(self.settings.remember_file)
        self.saving.saved.connect(self.settings.remember_file)
        if isinstance(application := QApplication.instance(), QApplication):
            for document in self.tabs.documents.values():
                application.focusChanged.connect(document.history.end_merging)
        self.workers.failed.connect(lambda fault: dialogs.tell(self, fault))
        self.side.changed.connect(self.offer.hide)
        self.presentation.switched.connect(self.offer.hide)
        self.tabs.currentChanged.connect(self.status.clear_notice)
        self.tabs.histories.indexChanged.connect(self.status.clear_notice)

    def _restore_settings(self) -> None:
        settings = self.settings
        if not self.restoreGeometry(settings.geometry()):
            self.resize(DEFAULT_SIZE.boundedTo(self.screen().availableSize() - FRAME))
        for tab in self.tabs.named.values():
            tab.viewer.player.set_speed(settings.choice("speed", SPEEDS, 1.0))
        self._set_code_language(settings.choice("code", CODE_LANGUAGES, CPP))
        self.tabs.show_tab(self.tabs.named[settings.choice("tab", PUZZLES, next(iter(PUZZLES)))])
        self.tabs.show_titles()
        self.offer.setHidden(settings.contains("lesson_offered"))
        settings.setValue("lesson_offered", True)

    def _set_code_language(self, language: str) -> None:
        self.settings.setValue("code", language)
        for tab in self.tabs.named.values():
            tab.viewer.search_bar.choose_language(language)
            tab.viewer.scene.set_code_language(language)

    def _save_settings(self) -> None:
        settings, tab = self.settings, self.tabs.current
        settings.setValue("geometry", self.saveGeometry())
        settings.setValue("tab", tab.puzzle.name)
        settings.setValue("speed", str(tab.viewer.player.speed))
        for document in self.tabs.documents.values():
            document.end_loan()
            settings.remember_cases(document)
        settings.sync()

    def _open_dropped(self, paths: list[Path]) -> None:
        """Check a dropped program, compare with dropped answers, or open anything else as cases."""
        if len(paths) == 1 and language_of(paths[0]) and paths[0].is_file():
            self.side.show_checker(paths[0])
        elif len(paths) == 1 and is_answer_file(paths[0]):
            self.opening.compare(self.tabs.current.document, paths[0])
        else:
            self.opening.open(*paths)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return super().event(event)
        with thread_policy.paint_lock:
            return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            retranslate(self)
        elif event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            for watcher in self.watchers:
                watcher.check_soon()
        super().changeEvent(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.presentation.arrange()
        self.side.fit_width()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        if paths := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]:
            self._open_dropped(paths)
        else:
            self.opening.open_text(event.mimeData().text())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.quitting.may_close():
            if self.workers.must_finish_first():
                self.status.notify([Message("Closing as soon as the file is written")])
            event.ignore()
            return
        self.presentation.set_on(False)
        self._save_settings()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.hide()
        self.workers.stop()

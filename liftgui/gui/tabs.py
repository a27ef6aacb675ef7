"""A tab for each puzzle, and the widget that holds the tabs."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from liftgui.core.message import Message
from liftgui.gui.cases.case_table import CaseTable
from liftgui.gui.cases.document import Document
from liftgui.gui.cases.form import CaseForm
from liftgui.gui.cases.sort_filter_model import SortFilterModel
from liftgui.gui.cases.undo_stack import DocumentState
from liftgui.gui.player.viewer import InteractionMode, Viewer
from liftgui.gui.widgets.controls import CollapsibleSection, TabStrip
from liftgui.gui.widgets.labels import label
from liftgui.gui.widgets.layouts import column, ems, scrolling
from liftgui.gui.workers import WorkerGroup
from liftgui.qt.translation import say

SIDEBAR_EMS = 20  # The sidebar starts this wide.


class PuzzleTab(QSplitter):
    """One puzzle's document, shown by a viewer and by a sidebar with the form and the lists."""

    def __init__(self, opened: DocumentState, workers: WorkerGroup) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=4)
        self.puzzle = opened.cases.puzzle
        self.document = Document(opened.cases, workers, self)
        self.listing = SortFilterModel(self.document, workers)
        self.form = CaseForm(self.document, workers)
        self.rules = label(self.puzzle.rules, wrap=True)
        self.table = CaseTable(self.listing)
        self.viewer = Viewer(self.document, workers)
        self.steps = CollapsibleSection(Message("Steps"), self.viewer.step_list)
        page = QWidget()
        layout = column(self.rules, self.form, self.table, self.steps, None, on=page)
        layout.setStretchFactor(self.table, 1)
        layout.setContentsMargins(10, 8, 6, 4)
        layout.setSpacing(10)
        self.sidebar = scrolling(page)
        self.addWidget(self.sidebar)
        self.addWidget(self.viewer)
        self.setStretchFactor(1, 1)
        self.setSizes([ems(self, SIDEBAR_EMS), 1])

        self.steps.toggled.connect(lambda shown: layout.setStretchFactor(self.steps, shown))
        editor = self.viewer.pointer.editor
        editor.typed.connect(self.form.type_value)
        self.document.commit_requested.connect(editor.finish)
        self.form.pointed.connect(self.viewer.scene.point_at)
        self.table.view.clicked.connect(self.viewer.focus_game)
        self.viewer.changed.connect(self._hide_answers)
        self.document.load(opened)

    def arrange(self, presenting: bool, teaching: bool, cramped: bool) -> None:
        """Put the sidebar away where its room is needed, and name the case instead."""
        hides_sidebar = presenting or teaching or cramped
        self.sidebar.setVisible(not hides_sidebar)
        self.viewer.arrange(presenting, hides_sidebar, gives_answer=not (presenting or teaching))

    def _hide_answers(self) -> None:
        """While the learner tries or predicts, list only an answer that they have reached."""
        reached = self.document.current if self.viewer.is_over else None
        self.table.model.hide_answers(self.viewer.mode != InteractionMode.WATCHING, but_row=reached)


class PuzzleTabWidget(QTabWidget):
    """Holds the tabs, and makes the window's title and undo history follow the current one."""

    changed = Signal()  # Something has changed that may enable or disable a menu item.

    def __init__(self, tabs: Iterable[PuzzleTab]) -> None:
        super().__init__()
        self.named = {tab.puzzle.name: tab for tab in tabs}
        self.documents = {name: tab.document for name, tab in self.named.items()}
        self.histories = QUndoGroup(self)
        self.setTabBar(TabStrip(Message("Puzzle")))
        self.setDocumentMode(True)
        for tab in self.named.values():
            self.addTab(tab, "")
            self.histories.addStack(tab.document.history)
            tab.document.show_requested.connect(partial(self.show_tab, tab))
            tab.document.title_changed.connect(self.show_titles)
            for change in (tab.document.title_changed, tab.listing.arranged, tab.viewer.changed):
                change.connect(self.changed)
        self.currentChanged.connect(self.show_titles)
        self.currentChanged.connect(self.changed)

    @property
    def current(self) -> PuzzleTab:
        return list(self.named.values())[self.currentIndex()]

    def show_tab(self, tab: PuzzleTab) -> None:
        self.setCurrentWidget(tab)
        tab.viewer.take_focus()

    def show_next(self) -> None:
        tabs = list(self.named.values())
        self.show_tab(tabs[(self.currentIndex() + 1) % len(tabs)])

    def show_titles(self) -> None:
        document = self.current.document
        self.histories.setActiveStack(document.history)
        name = say(document.origin.name if document.origin else document.puzzle.title)
        name = name.replace("[*]", "[*][*]")  # Qt takes a single [*] for the unsaved mark.
        self.window().setWindowTitle(f"{name}[*] – liftgui")
        self.window().setWindowModified(document.unsaved)
        for index, each in enumerate(self.documents.values()):
            self.setTabText(index, say(each.puzzle.title) + ("*" if each.unsaved else ""))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.show_titles()
        super().changeEvent(event)

"""Presentation mode gives the whole screen to the scene, its player and any open lesson."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMainWindow

from liftgui.gui.player.clicker import CLICKER_KEYS, click
from liftgui.gui.side_panel import SidePanel
from liftgui.gui.tabs import PuzzleTabWidget
from liftgui.gui.widgets.layouts import ems

ROOMY_EMS = 92  # A narrower window has no room for both the sidebar and the side panel.


class PresentationController(QObject):
    """Switches the window into and out of presentation mode."""

    switched = Signal(bool)

    def __init__(self, window: QMainWindow, tabs: PuzzleTabWidget, side: SidePanel) -> None:
        super().__init__(window)
        self.window = window
        self.tabs = tabs
        self.side = side
        self.is_on = False
        self._state_before = window.windowState()
        self._clicker = [
            QShortcut(QKeySequence(key), window, partial(self._click, direction))
            for key, direction in CLICKER_KEYS.items()
        ]
        side.changed.connect(self.arrange)
        for tab in tabs.named.values():
            tab.viewer.leave_requested.connect(lambda: self.set_on(False))
        self.arrange()

    def set_on(self, on: bool) -> None:
        if on == self.is_on:
            return
        self.is_on = on
        window, tabs = self.window, self.tabs
        for part in (window.menuBar(), window.statusBar(), tabs.tabBar(), tabs.cornerWidget()):
            part.setVisible(not on)
        self.arrange()
        if on:
            self._state_before = window.windowState()
        window.setWindowState(Qt.WindowState.WindowFullScreen if on else self._state_before)
        tabs.current.viewer.take_focus()
        self.switched.emit(on)

    def arrange(self) -> None:
        """Show the parts of each tab that suit the mode, the side panel and the window's width."""
        is_narrow = self.window.width() < ems(self.window, ROOMY_EMS)
        cramped = is_narrow and self.side.panel is not None
        for tab in self.tabs.named.values():
            tab.arrange(self.is_on, self.side.shows_lesson, cramped)
        for key in self._clicker:
            key.setEnabled(self.is_on or self.side.shows_lesson)

    def _click(self, direction: int) -> None:
        if self.side.shows_lesson:
            self.side.lesson.current.click(direction)
        else:
            click(self.tabs.current.viewer, direction)

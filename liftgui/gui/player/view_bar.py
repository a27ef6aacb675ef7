"""The bar of controls above the scene."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSignalBlocker
from PySide6.QtWidgets import QWidget

from liftgui.core.message import Message
from liftgui.gui.player.scene_view import SceneView
from liftgui.gui.widgets.controls import TabStrip, button
from liftgui.gui.widgets.icons import IconButton
from liftgui.gui.widgets.layouts import row
from liftgui.qt.translation import say
from liftgui.rendering.views import View


class ViewBar(QWidget):
    """The tabs that choose a view, and the camera's buttons while the case does not fit."""

    def __init__(
        self, views: dict[str, View], scene: SceneView, leave: Callable[[], object]
    ) -> None:
        super().__init__()
        self.scene = scene
        self.tabs = TabStrip(Message("View"))
        self.set_views(views)
        self.zoom_out = IconButton("minus", Message("Zoom out"), scene.zoom_out)
        self.zoom_in = IconButton("plus", Message("Zoom in"), scene.zoom_in)
        self.fit = button(Message("Fit"), scene.fit, Message("Show the whole case"))
        self.follow = button(
            Message("Follow"), scene.follow, Message("Let the camera follow again")
        )
        self.leave = button(Message("Leave"), leave, Message("Leave Presentation (Esc)"))
        camera = self.follow, self.zoom_out, self.zoom_in, self.fit
        row(None, *camera, self.tabs, self.leave, on=self).setSpacing(3)
        scene.steered.connect(self._show_camera_buttons)
        scene.fit_changed.connect(self._show_camera_buttons)
        self._show_camera_buttons()

    @property
    def chosen(self) -> str:
        return list(self.views)[self.tabs.currentIndex()]

    def set_views(self, views: dict[str, View]) -> None:
        """Add or remove tabs at the end. If the chosen one goes, the first is silently chosen."""
        self.views = views
        with QSignalBlocker(self.tabs):
            if self.tabs.currentIndex() >= len(views):
                self.tabs.setCurrentIndex(0)
            while self.tabs.count() > len(views):
                self.tabs.removeTab(len(views))
            for view in list(views.values())[self.tabs.count() :]:
                self.tabs.addTab(say(view.title))

    def choose(self, name: str) -> None:
        self.tabs.setCurrentIndex(list(self.views).index(name))

    def _show_camera_buttons(self) -> None:
        needed = not self.scene.shows_whole_case
        for each in (self.zoom_out, self.zoom_in, self.fit):
            each.setVisible(needed)
        self.follow.setVisible(needed and self.scene.user_camera is not None)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for index, view in enumerate(self.views.values()):
                self.tabs.setTabText(index, say(view.title))
        super().changeEvent(event)

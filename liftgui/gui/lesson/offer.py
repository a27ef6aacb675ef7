"""The line that offers the lesson at the first launch."""

from collections.abc import Callable

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from liftgui.core.message import Message
from liftgui.gui.widgets.controls import button
from liftgui.gui.widgets.icons import IconButton
from liftgui.gui.widgets.labels import label
from liftgui.gui.widgets.layouts import row
from liftgui.rendering.theme import faded, theme_of


class LessonBanner(QWidget):
    """One line across the window, with a button that takes the offer and one that dismisses it."""

    def __init__(self, open_lesson: Callable[[], object]) -> None:
        super().__init__()
        text = label(Message("New here? A short lesson shows how the search works."))
        self.take = button(Message("Take the lesson"), open_lesson)
        self.dismiss = IconButton("close", Message("Dismiss"), self.hide)
        row(text, self.take, None, self.dismiss, on=self).setContentsMargins(10, 1, 4, 1)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), faded(theme_of(self.palette()).lit, 0.3))

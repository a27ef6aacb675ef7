"""The panel that shows one step of the current puzzle's lesson."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from liftgui.core.message import Message
from liftgui.gui.controllers.open_controller import OpenController
from liftgui.gui.lesson.lesson import Lesson
from liftgui.gui.tabs import PuzzleTabWidget
from liftgui.gui.widgets.controls import button
from liftgui.gui.widgets.labels import label, paint_card, scaled
from liftgui.gui.widgets.layouts import column, row, scrolling
from liftgui.qt.translation import set_texts
from liftgui.rendering.theme import theme_of

USUAL_SCALE, TITLE_SCALE = 1.3, 1.25
# In Presentation the text is as large as lets the panel be this many ems wide and high.
PROJECTED_WIDTH, PROJECTED_HEIGHT = 17, 40


class LessonPanel(QWidget):
    """A step's few sentences and its task, above Back, the step's number and Next."""

    def __init__(
        self, tabs: PuzzleTabWidget, opening: OpenController, show_manual: Callable[[], object]
    ) -> None:
        super().__init__()
        self.tabs = tabs
        self.lessons = {tab: Lesson(tab, opening) for tab in tabs.named.values()}
        self.title = label(wrap=True)
        self.text = _markdown_label()
        self.task = TaskCard()
        self.conclusion = _markdown_label()
        self.manual = button(Message("Manual"), show_manual)
        self.back = button(Message("‹ Back"), lambda: self.current.go(-1))
        self.position = label()
        self.next = button(Message("Next ›"), lambda: self.current.go(1))
        page = QWidget()
        layout = column(self.title, self.text, self.task, self.conclusion, None, on=page)
        layout.setContentsMargins(4, 4, 0, 4)
        layout.setSpacing(12)
        self.page = scrolling(page)
        buttons = row(self.manual, self.back, None, self.position, None, self.next)
        column(self.page, buttons, grow=self.page, on=self)

        self.task.text.linkActivated.connect(lambda: self.current.go(0))
        tabs.currentChanged.connect(self._show_step)
        for lesson in self.lessons.values():
            lesson.changed.connect(self._show_step)
        self._show_step()

    @property
    def current(self) -> Lesson:
        return self.lessons[self.tabs.current]

    def _show_step(self) -> None:
        lesson, step = self.current, self.current.step
        has_begun, is_done = lesson.number > 0, lesson.is_done
        self.title.setText(step.title)
        self.text.setText(step.text)
        self.task.show_task(step.task, is_done)
        self.conclusion.setText(step.conclusion if is_done else "")
        self.manual.setVisible(not has_begun)
        for part in (self.task, self.back, self.position):
            part.setVisible(has_begun)
        position = Message("{number} of {count}", number=lesson.number, count=lesson.count)
        set_texts(self.position, text=position)
        set_texts(self.next, text=Message("Next ›") if has_begun else Message("Start the lesson"))
        self.next.setEnabled(lesson.number < lesson.count)
        self.page.verticalScrollBar().setValue(0)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        window, scale = self.window(), USUAL_SCALE
        if window.isFullScreen():
            em = min(self.width() / PROJECTED_WIDTH, self.height() / PROJECTED_HEIGHT)
            scale = max(scale, em / window.fontInfo().pixelSize())
        self.setFont(scaled(window.font(), scale))
        self.title.setFont(scaled(self.font(), TITLE_SCALE, bold=True))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.PaletteChange):
            for lesson in self.lessons.values():
                lesson.translate()
            self.task.text.clear()  # A link keeps its old colour until its text is set anew.
            self._show_step()
        super().changeEvent(event)


class TaskCard(QWidget):
    """The one thing to do in a step, on a card that says when it has been done."""

    def __init__(self) -> None:
        super().__init__()
        self.is_done = False
        self.heading = label(bold=True)
        self.text = _markdown_label()
        column(self.heading, self.text, on=self).setContentsMargins(10, 8, 10, 10)

    def show_task(self, task: str, is_done: bool) -> None:
        self.is_done = is_done
        set_texts(self.heading, text=Message("✓ Done") if is_done else Message("To do"))
        self.text.setText(task)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        with QPainter(self) as painter:
            paint_card(painter, self.rect(), theme.success if self.is_done else theme.onward)


def _markdown_label() -> QLabel:
    """Return a label for the manual's own text. The user's text must never be put in it."""
    return QLabel(textFormat=Qt.TextFormat.MarkdownText, wordWrap=True)

"""The controls of the Search view: the method, the language of its code, and Predict."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from liftgui.core.message import Message, verbatim
from liftgui.gui.widgets.controls import ComboBox, button
from liftgui.gui.widgets.keys import keep_keys
from liftgui.gui.widgets.layouts import row
from liftgui.puzzles.puzzle import Puzzle
from liftgui.puzzles.search.method import CODE_LANGUAGES, SearchMethod
from liftgui.puzzles.search.registry import METHODS
from liftgui.puzzles.timeline import Timeline
from liftgui.qt.translation import set_texts


class SearchBar(QWidget):
    """Chooses which method plays, the language of its code, and whether the learner predicts it."""

    changed = Signal()
    language_chosen = Signal(str)  # It carries a key of CODE_LANGUAGES.
    counterexample_chosen = Signal(object)  # It carries a case on which the method fails.

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(visible=False)
        self.methods = METHODS[puzzle.name]
        self.choice = ComboBox(Message("Method"), [method.title for method in self.methods])
        self.break_it = button(
            Message("Break it"),
            lambda: self.counterexample_chosen.emit(self.method.counterexample),
            Message("Load the smallest case on which this method fails"),
        )
        self.language = ComboBox(
            Message("Language of the code"), [verbatim(name) for name in CODE_LANGUAGES.values()]
        )
        self.predict = QCheckBox()
        set_texts(
            self.predict, text=Message("Predict"), toolTip=Message("Stop and ask what comes next")
        )
        keep_keys(self.predict, Qt.Key.Key_Space)
        row(self.choice, self.break_it, self.language, self.predict, None, on=self)
        self.choice.currentIndexChanged.connect(self.changed)
        self.language.currentIndexChanged.connect(
            lambda index: self.language_chosen.emit(list(CODE_LANGUAGES)[index])
        )
        self.predict.toggled.connect(self.changed)

    @property
    def method(self) -> SearchMethod:
        return self.methods[self.choice.currentIndex()]

    def choose(self, method: str | None, predict: bool) -> None:
        names = [each.name for each in self.methods]
        self.choice.setCurrentIndex(names.index(method) if method else 0)
        self.predict.setChecked(predict)

    def choose_language(self, language: str) -> None:
        self.language.setCurrentIndex(list(CODE_LANGUAGES).index(language))

    def choose_next(self) -> None:
        self.choice.setCurrentIndex((self.choice.currentIndex() + 1) % len(self.methods))

    def adapt_to(self, story: Timeline | None) -> None:
        """Show only the controls that this story can use."""
        self.break_it.setVisible(bool(story and story.right_by_luck))
        if story:
            self.choice.rename(self.choice.currentIndex(), story.title or self.method.title)
            self.language.setVisible(story.has_program)
            self.predict.setVisible(story.predictable)

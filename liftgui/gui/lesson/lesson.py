"""The course of a lesson: the step that it is on, that step's scene, and its task."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from liftgui.core.message import verbatim
from liftgui.gui.controllers.open_controller import OpenController
from liftgui.gui.help import ExampleLink
from liftgui.gui.lesson.script import LessonStep, read_lesson
from liftgui.gui.player.clicker import click
from liftgui.gui.tabs import PuzzleTab
from liftgui.puzzles.case import Case


class Lesson(QObject):
    """One puzzle's lesson, which sets each step's scene and notices when its task is done."""

    changed = Signal()

    def __init__(self, tab: PuzzleTab, opening: OpenController) -> None:
        super().__init__(tab)
        self.tab = tab
        self.viewer = tab.viewer
        self.opening = opening
        self.steps = read_lesson(tab.puzzle.name)
        self.number = 0
        self.is_done = False  # The task has been done since this step was begun.
        self._scene: ExampleLink | None = None
        self._case: Case | None = None  # The scene began with this case.
        self.viewer.player.changed.connect(self._notice_task)

    @property
    def step(self) -> LessonStep:
        return self.steps[self.number]

    @property
    def count(self) -> int:
        return len(self.steps) - 1

    def translate(self) -> None:
        self.steps = read_lesson(self.tab.puzzle.name)

    def go(self, offset: int) -> None:
        """Go to another step, unless the user refuses to give up unsaved cases for its scene."""
        number = self.number + offset
        if not 0 <= number <= self.count:
            return
        if scene := self.steps[number].scene:
            begin = partial(self._begin, number, scene)
            self.opening.open_example(scene.puzzle, scene.name, scene.row, begin)
        else:
            self._begin(number, None)

    def click(self, direction: int) -> None:
        """Obey a clicker: go through the scene, and then to the next step or the one before."""
        scene, break_it = self._scene, self.viewer.search_bar.break_it
        if scene and click(self.viewer, direction, by_steps=scene.request.paused):
            return
        if scene and scene.wants_change and direction > 0 and break_it.isVisible():
            break_it.click()
        elif scene and direction > 0 and not self.is_done:
            self._finish_task()  # No click may skip a conclusion.
        else:
            self.go(direction)

    def _begin(self, number: int, scene: ExampleLink | None) -> None:
        self.number = number
        self.is_done = False
        self._scene = scene
        self._case = self.tab.document.case
        if scene:  # An animation waits, so that the class can read the step first.
            self.opening.noticed.emit([verbatim("")])  # An example's title gives its point away.
            self.viewer.show_as(scene.request._replace(paused=not scene.request.predict))
        self.changed.emit()

    def _notice_task(self) -> None:
        if self._scene and not self.is_done and self._is_task_done(self._scene):
            self._finish_task()

    def _finish_task(self) -> None:
        self.is_done = True
        self.changed.emit()

    def _is_task_done(self, scene: ExampleLink) -> bool:
        """Say whether the step's own scene, and no other, has been taken to its end."""
        viewer, player = self.viewer, self.viewer.player
        if viewer.picture is None or player.time < player.steps:
            return False
        if not self.tab.document.is_on_loan:
            return False
        is_changed = viewer.picture.solution.case != self._case
        if not viewer.is_shown_as(scene.request) or is_changed != scene.wants_change:
            return False
        if game := viewer.try_bar.game:
            return not game.options()
        return viewer.predict_bar.all_answered

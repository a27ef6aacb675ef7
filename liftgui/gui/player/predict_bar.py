"""The controls of Predict, in which the learner says what the search does next."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message, listed, verbatim
from liftgui.formats.fields import read_list
from liftgui.formats.source import from_text
from liftgui.formats.writer import spaced
from liftgui.gui.player.mouse_controller import MouseController
from liftgui.gui.player.player import Player
from liftgui.gui.widgets.controls import button, text_field
from liftgui.gui.widgets.labels import label
from liftgui.gui.widgets.layouts import row
from liftgui.puzzles.timeline import Question, Timeline
from liftgui.qt.translation import set_texts

MOST_GUESSES = 200


class Prediction(NamedTuple):
    """A question and the learner's guess, which is None if the answer was simply shown."""

    question: Question
    guess: list[int] | None

    @property
    def right(self) -> bool | None:
        return None if self.guess is None else set(self.guess) == set(self.question.answer)

    def verdict(self) -> Message:
        answer = listed(self.question.answer) or Message("none")
        if self.guess is None:
            return Message("The answer is: {answer}.", answer=answer)
        if self.right:
            return Message("✓ Right: {answer}.", answer=answer)
        guess = listed(self.guess) or Message("none")
        return Message("✕ You said: {guess}. The answer is: {answer}.", guess=guess, answer=answer)


class PredictBar(QWidget):
    """Asks the learner what the search does next, and keeps the score."""

    captioned = Signal(object, object)  # a Message, and whether it marks a guess right, or None

    def __init__(self, player: Player, pointer: MouseController) -> None:
        super().__init__(visible=False)
        self.player = player
        self.pointer = pointer
        self.story: Timeline | None = None  # This is None unless Predict is on.
        self.question: Question | None = None  # This one is waiting for a reply.
        self._asked_at = 0
        self._replies: dict[int, Prediction] = {}  # Each step's question is asked only once.
        self.guess = text_field(
            Message("Your prediction"), Message("Click or type them; leave empty for none")
        )
        self.submit = button(Message("Check"), self.check_or_continue)
        self.score = label(bold=True)
        row(self.guess, self.submit, self.score, grow=self.guess, on=self)
        self.guess.textChanged.connect(self._ring_guesses)
        self.guess.returnPressed.connect(self.check_or_continue)
        pointer.clicked.connect(self._toggle)
        player.changed.connect(self._follow_player)
        player.stops_at = self._is_unanswered

    @property
    def all_answered(self) -> bool:
        return self._next_question(0) is None

    def attach(self, story: Timeline | None) -> None:
        self.story = story
        self.question = None
        self._replies.clear()
        self.guess.clear()
        set_texts(self.score, text=verbatim(""))
        self.setVisible(story is not None)
        if story:
            self._take_focus()

    def targets(self) -> set[int]:
        """Return the places that a click is likely to mean."""
        if not (self.story and self.question):
            return set()
        return {*self.question.answer, *self.story.focus(self._asked_at)}

    def check_or_continue(self) -> None:
        """Mark the guess, even one that is typed before its question comes, or else play on."""
        if self._has_guess and not self.question:
            self._skip_to_question()
        if self.question:
            self._mark(self.question)
        elif not self.player.playing and self.player.time < self.player.steps:
            self.player.play()

    def advance(self) -> None:
        """Show the answer to an open question. Otherwise, go on to the next question."""
        if self.question and not self._has_guess:
            self._record(Prediction(self.question, None))
        elif self.player.playing and not self._has_guess:
            self._skip_to_question()
        else:
            self.check_or_continue()

    def retreat(self) -> None:
        """Go back to the question before, or to the start."""
        self.player.seek(max((at for at in self._replies if at < self.player.time), default=0))

    @property
    def _has_guess(self) -> bool:
        return bool(self.guess.text())

    def _is_unanswered(self, step: int) -> bool:
        return bool(self.story and step not in self._replies and self.story.question(step))

    def _next_question(self, first: int) -> int | None:
        return next(filter(self._is_unanswered, range(first, self.player.steps)), None)

    def _skip_to_question(self) -> None:
        step = self._next_question(self.player.moment.end)
        self.player.seek(self.player.steps if step is None else step)

    def _follow_player(self) -> None:
        if self.story is None:
            return
        step, at_rest = int(self.player.time), self.player.at_rest
        if self.question and at_rest and step == self._asked_at:
            return  # Asking again would take the focus.
        if self.question:
            self.guess.clear()  # It was meant for the question that has just been left.
        is_due = at_rest and step not in self._replies
        self.question = self.story.question(step) if is_due else None
        self._asked_at = step
        self._ring_guesses()
        set_texts(self.submit, text=Message("Check") if self.question else Message("Continue"))
        self.submit.setEnabled(step < self.player.steps)
        if self.question:
            self.captioned.emit(self.question.prompt, None)
            self._take_focus()
        elif at_rest and (reply := self._replies.get(step)):
            self.pointer.view.ring(*reply.question.answer)
            self.captioned.emit(reply.verdict().then(reply.question.reason), reply.right)

    def _take_focus(self) -> None:
        if not isinstance(self.window().focusWidget(), QLineEdit | QPlainTextEdit):
            self.guess.setFocus()

    def _guesses(self) -> list[int]:
        return list(dict.fromkeys(read_list(from_text(self.guess.text()), MOST_GUESSES)))

    def _ring_guesses(self) -> None:
        with suppress(UserError):
            self.pointer.view.ring(*self._guesses())

    def _toggle(self, place: int) -> None:
        if self.story:
            with suppress(UserError):
                guesses = self._guesses()
                others = [each for each in guesses if each != place]
                self.guess.setText(spaced(others if place in guesses else [*guesses, place]))
            self.guess.setFocus()

    def _mark(self, question: Question) -> None:
        try:
            self._record(Prediction(question, self._guesses()))
        except UserError as refusal:
            fault = Message("{error}.", error=refusal.message)
            self.captioned.emit(fault.then(question.prompt), None)

    def _record(self, reply: Prediction) -> None:
        self._replies[self._asked_at] = reply
        self.question = None
        self.guess.clear()
        self._follow_player()
        if marks := [each.right for each in self._replies.values() if each.right is not None]:
            score = Message("Score: {expected} of {asked}", expected=sum(marks), asked=len(marks))
            set_texts(self.score, text=score)

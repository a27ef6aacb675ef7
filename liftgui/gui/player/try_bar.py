"""The controls of the Try it view, in which the learner makes the moves."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message, listed, verbatim
from liftgui.gui.player.mouse_controller import MouseController
from liftgui.gui.widgets.controls import button
from liftgui.gui.widgets.keys import ShortcutOverrideFilter
from liftgui.gui.widgets.layouts import row
from liftgui.gui.workers import WorkerGroup
from liftgui.puzzles.game import Game, Hint
from liftgui.puzzles.solution import BACK, ONWARD
from liftgui.qt.translation import set_texts
from liftgui.rendering.renderer import Renderer


class TryBar(QWidget):
    """Turns buttons, keys and clicks on the scene into the moves of a game."""

    played = Signal(object)  # It carries the game, after a move or an undo.
    captioned = Signal(object)  # It carries a Message for the caption.

    def __init__(self, pointer: MouseController, workers: WorkerGroup) -> None:
        super().__init__(visible=False)
        self.pointer = pointer
        self.worker = workers.add()
        self.game: Game | None = None
        self.buttons = {
            way: button(verbatim(""), partial(self.make_move, way)) for way in (BACK, ONWARD)
        }
        self.undo = button(Message("Undo"), self.undo_move, Message("Take a move back (Backspace)"))
        self.restart = button(Message("Restart"), self.start_over, Message("Start again (R)"))
        self.hint = button(Message("Hint"), self.ask_hint, Message("Show a best move (H)"))
        row(*self.buttons.values(), None, self.undo, self.restart, self.hint, on=self)
        key = Qt.Key
        onward, back = partial(self.make_move, ONWARD), partial(self.make_move, BACK)
        self._keys = ShortcutOverrideFilter(
            pointer.view,
            {
                key.Key_Up: onward,
                key.Key_Right: onward,
                key.Key_Down: back,
                key.Key_Left: back,
                key.Key_Backspace: self.undo_move,
                key.Key_R: self.start_over,
                key.Key_H: self.ask_hint,
            },
        )
        # With no move to take back, Ctrl+Z is left to the Edit menu.
        self._undo_key = ShortcutOverrideFilter(
            pointer.view, {QKeySequence.StandardKey.Undo: self.undo_move}
        )
        self._keys.active = self._undo_key.active = False
        pointer.clicked.connect(self._move_to)

    def attach(self, picture: Renderer | None) -> None:
        self.worker.cancel()
        self.game = game = picture.story if picture and isinstance(picture.story, Game) else None
        self._keys.active = game is not None
        self._undo_key.active = bool(game and game.steps)
        self.setVisible(game is not None)
        if not (picture and game):
            return
        vertical = picture.stage_type.vertical
        arrows = {ONWARD: "↑", BACK: "↓"} if vertical else {ONWARD: "→", BACK: "←"}
        for way, move in self.buttons.items():
            text = Message(
                "{arrow} {heading} {stride}",
                arrow=arrows[way],
                heading=game.solution.direction_name(way),
                stride=abs(game.target(way) - game.places[-1]),
            )
            set_texts(move, text=text)

    def targets(self) -> list[int]:
        return list(self.game.options().values()) if self.game else []

    def make_move(self, direction: int) -> None:
        if self.game:
            try:
                self.played.emit(self.game.moved(direction))
            except UserError as refusal:
                self.captioned.emit(refusal.message)

    def show_next_move(self) -> bool:
        """Play for the learner, and return whether there was anything left to show."""
        if game := self.game and self.game.demonstrated():
            self.played.emit(game)
        return game is not None

    def undo_move(self) -> bool:
        """Take a move back, and return whether there was one."""
        if not (self.game and self.game.steps):
            return False
        self.played.emit(self.game.rewound(self.game.steps - 1))
        return True

    def start_over(self) -> None:
        if self.game:
            self.played.emit(self.game.rewound(0))

    def ask_hint(self) -> None:
        if game := self.game:
            self.worker.run(Message("Solving…"), lambda _: game.hint(), self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        self.captioned.emit(hint.advice)
        if self.game and hint.direction:
            self.pointer.view.ring(self.game.target(hint.direction))

    def _move_to(self, place: int) -> None:
        if not self.game or place == self.game.places[-1]:
            return
        direction = ONWARD if place > self.game.places[-1] else BACK
        if self.game.objection(direction) or self.game.target(direction) == place:
            self.make_move(direction)
        else:
            targets = listed(sorted(self.targets()))
            self.captioned.emit(
                Message(
                    "No move leads to {position}. You can go to: {targets}.",
                    position=place,
                    targets=targets,
                )
            )

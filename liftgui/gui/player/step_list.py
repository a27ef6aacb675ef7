"""The list of steps, which tells the story in words."""

from PySide6.QtCore import QAbstractTableModel

from liftgui.core.message import Message, with_commas
from liftgui.gui.player.player import Player
from liftgui.gui.widgets.controls import Index, Role, TableView
from liftgui.gui.widgets.dialogs import plain_tip
from liftgui.puzzles.timeline import Timeline
from liftgui.qt.translation import say

ANSWERED_ROLES = {Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole}


class StepModel(QAbstractTableModel):
    """The steps of a story, as rows of a number and a label."""

    story: Timeline | None = None
    revealed: int | None = None  # Steps after this one are hidden while the learner predicts.

    def show_story(self, story: Timeline | None) -> None:
        self.beginResetModel()
        self.story = story
        self.endResetModel()

    def rowCount(self, _parent: Index | None = None) -> int:
        return self.story.steps + 1 if self.story else 0

    def columnCount(self, _parent: Index | None = None) -> int:
        return 2

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if self.story is None or role not in ANSWERED_ROLES:
            return None
        if role == Role.DisplayRole and index.column() == 0:
            return with_commas(index.row() or "")
        if self.revealed is not None and index.row() > self.revealed:
            return "?"
        step = self.story.step(index.row())
        if role == Role.DisplayRole:
            return say(step.label)
        return plain_tip(say(step.caption)) if role == Role.ToolTipRole else say(step.caption)


class StepList(TableView):
    """A list of steps that follows the player, and that a screen reader can read."""

    def __init__(self, player: Player) -> None:
        super().__init__(Message("Steps"))
        self.player = player
        self.steps = StepModel(self)
        self.setModel(self.steps)
        self.horizontalHeader().hide()
        self._shown: int | None = None
        self._concealing = False
        self.selectionModel().selectionChanged.connect(self._seek_selected)
        player.moved.connect(self._select_current_step)

    def show_story(self, story: Timeline | None, conceal_future: bool) -> None:
        self.steps.show_story(story)
        self._shown = None
        self._concealing = conceal_future
        digits = self.fontMetrics().horizontalAdvance(with_commas(self.steps.rowCount()))
        self.setColumnWidth(0, digits + 12)

    def _select_current_step(self) -> None:
        number = self.player.moment.without_glide().end
        if self.steps.story is None or number == self._shown:
            return
        self._shown = number
        self.steps.revealed = number if self._concealing else None
        self.viewport().update()
        if not any(index.row() == number for index in self.selectedIndexes()):
            self.selectRow(number)
            self.scrollTo(self.steps.index(number, 0), TableView.ScrollHint.PositionAtCenter)

    def _seek_selected(self) -> None:
        selected = self.selectedIndexes()
        if selected and selected[0].row() != self._shown:
            self.player.seek(selected[0].row())

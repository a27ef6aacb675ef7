"""Shows a document's solution: the answer, a choice of views, the scene, caption and player."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message, verbatim
from liftgui.gui.cases.document import Document
from liftgui.gui.player.answer_bar import AnswerBar
from liftgui.gui.player.mouse_controller import MouseController
from liftgui.gui.player.player import Player, PlayerBar
from liftgui.gui.player.predict_bar import PredictBar
from liftgui.gui.player.scene_view import SceneView
from liftgui.gui.player.search_bar import SearchBar
from liftgui.gui.player.step_list import StepList
from liftgui.gui.player.try_bar import TryBar
from liftgui.gui.player.view_bar import ViewBar
from liftgui.gui.widgets.labels import Caption, label, scaled
from liftgui.gui.widgets.layouts import WrappingRow, column
from liftgui.gui.workers import WorkerGroup
from liftgui.puzzles.case import Case
from liftgui.puzzles.game import Game
from liftgui.puzzles.solution import Solution
from liftgui.qt.translation import set_texts
from liftgui.rendering import ROUTE, SEARCH, TRY, VIEWS
from liftgui.rendering.playback import PlaybackPosition, PlaybackSchedule
from liftgui.rendering.renderer import Renderer
from liftgui.rendering.routes import GameRenderer
from liftgui.rendering.theme import theme_of
from liftgui.rendering.views import View
lazy from liftgui.export.frame import ExportFrame

PROGRAM = "program"  # This view exists only while there is a trace of the user's program.
VEIL_AFTER_MS = 60  # A quicker solve replaces the old picture with no flicker.
CAPTION_SCALE, PRESENTED_CAPTION_SCALE = 1.3, 2.6
PRESENTED_BAR_SCALE, PRESENTED_SCENE_SCALE = 1.5, 1.25
PRESENTED_HEIGHT = 720  # A presentation with fewer pixels than this is enlarged less.
# The answer, the case's title and the player each take a row of their own if narrower than this.
ANSWER_EMS, TITLE_EMS, PLAYER_EMS = 33, 18, 24


class InteractionMode(Enum):
    """What the learner is doing with the current view."""

    WATCHING = auto()
    PREDICTING = auto()
    TRYING = auto()


CHALLENGES = {
    InteractionMode.TRYING: Message(
        "Find a way yourself, with the buttons, the arrow keys or a click."
    ),
    InteractionMode.PREDICTING: Message("Each time the search stops, say what comes next."),
}


class ViewRequest(NamedTuple):
    """How a lesson's link, or the checker, wants a case shown."""

    view: str = ROUTE
    method: str | None = None
    predict: bool = False
    match_output: bool = False  # Play the variant that gives the program's own output.
    paused: bool = False  # Wait at the first step.


class Viewer(QWidget):
    """Makes a picture of the document's solution, and connects it to the player and the bars."""

    changed = Signal()  # A picture has come or gone, or `mode` or `is_over` has changed.
    loan_requested = Signal(object)  # The user wants to see this Case, and keep their own.
    leave_requested = Signal()  # The user wants to leave the presentation.

    def __init__(self, document: Document, workers: WorkerGroup) -> None:
        super().__init__()
        self.document = document
        self.views = VIEWS[document.puzzle.name]
        self.picture: Renderer | None = None  # This is None until the current case is drawn.
        self.mode = InteractionMode.WATCHING
        self.is_over = False  # The game is won, or the predicted search has ended.
        self.worker = workers.add()
        self.player = Player(self)
        self.scene = SceneView()
        self.pointer = MouseController(self.scene, self._targets)
        self.case_title = label(bold=True, wrap=True)
        self.answer = AnswerBar(document.puzzle)
        self.view_bar = ViewBar(self.views, self.scene, self.leave_requested.emit)
        self.caption = Caption(CAPTION_SCALE)
        self.try_bar = TryBar(self.pointer, workers)
        self.predict_bar = PredictBar(self.player, self.pointer)
        self.search_bar = SearchBar(document.puzzle)
        self.player_bar = PlayerBar(self.player)
        self.step_list = StepList(self.player)  # The tab puts this list in its sidebar.
        self._lay_out()
        self._caption_key: tuple[int, bool] | None = None
        self._in_header: Solution | None = None
        self._starts_paused = False
        self._match_output = False
        self._program_step = 0  # A return to the Program view goes on from this step.
        self._veil_timer = QTimer(self, singleShot=True, interval=VEIL_AFTER_MS)

        document.loaded.connect(self._forget_request)
        document.chosen.connect(self._await_picture)
        document.solved.connect(self._make_picture)
        document.unsolved.connect(self._show_veil)
        self._veil_timer.timeout.connect(lambda: self._show_veil(Message("Solving…")))
        self.worker.interrupted.connect(lambda: self._show_veil(Message("Cancelled.")))
        self.view_bar.tabs.currentChanged.connect(self._switch_view)
        self.search_bar.changed.connect(self._remake_picture)
        self.search_bar.counterexample_chosen.connect(self.loan_requested)
        self.pointer.case_chosen.connect(self.loan_requested)
        self.player.moved.connect(self._show_moment)
        self.step_list.clicked.connect(self.focus_game)
        self.pointer.edited.connect(self._change_case)
        self.try_bar.played.connect(self._show_game)
        self.try_bar.captioned.connect(self._set_caption)
        self.predict_bar.captioned.connect(self._set_caption)

    def _lay_out(self) -> None:
        titles = QWidget()
        column(self.case_title, self.answer, on=titles).setSpacing(0)
        self._header = WrappingRow(titles, self.view_bar, grow=titles, least=ANSWER_EMS)
        playing = WrappingRow(
            self.search_bar, self.player_bar, grow=self.player_bar, least=PLAYER_EMS
        )
        self._footer = QWidget()
        footer = column(self.caption, self.try_bar, self.predict_bar, playing, on=self._footer)
        footer.setSpacing(2)
        for part in (self._header, self._footer):
            part.setContentsMargins(10, 2, 10, 2)
        column(self._header, self.scene, self._footer, grow=self.scene, on=self).setSpacing(0)

    @property
    def view_name(self) -> str:
        return self.view_bar.chosen

    @property
    def hides_answer(self) -> bool:
        return self.mode != InteractionMode.WATCHING and not self.is_over

    @property
    def shows_program(self) -> bool:
        return self.view_name == PROGRAM

    def show_program(self, picture: Renderer | None) -> None:
        """Show a picture of the user's program as one more view or, for None, take that away."""
        showed_program = self.shows_program
        self.views = dict(VIEWS[self.document.puzzle.name])
        if picture:
            self.views[PROGRAM] = View.plain(Message("Program"), lambda _: picture)
        self.view_bar.set_views(self.views)
        if picture:
            self._program_step = 1
            self.show_as(ViewRequest(PROGRAM))
        elif showed_program:
            self._await_picture()
            self._make_picture()

    def show_as(self, request: ViewRequest) -> None:
        self._match_output = request.match_output
        self.view_bar.choose(request.view)
        self.search_bar.choose(request.method, request.predict)
        self._remake_picture()
        self._starts_paused = request.paused
        self.scene.setFocus()

    def is_shown_as(self, request: ViewRequest) -> bool:
        bar = self.search_bar
        search = request.method or bar.methods[0].name, request.predict
        return self.view_name == request.view and (
            request.view != SEARCH or (bar.method.name, bar.predict.isChecked()) == search
        )

    def poster(self) -> ExportFrame | None:
        """Return what is on show, ready for export."""
        if self.picture is None:
            return None
        scene, theme = self.scene, theme_of(self.palette())
        return ExportFrame(
            self.document.puzzle,
            self.picture,
            theme,
            scene.moment if self.player.is_stopped else PlaybackPosition.at(scene.moment.end),
            scene.user_camera,
            shows_answer=not self.hides_answer,
            predicting=self.mode == InteractionMode.PREDICTING,
        )

    def take_focus(self) -> None:
        widget = self.predict_bar.guess if self.predict_bar.story else self.scene
        widget.setFocus()

    def focus_game(self) -> None:
        """Give the arrow keys back to the game, after a click elsewhere."""
        if self.mode == InteractionMode.TRYING:
            self.scene.setFocus()

    def arrange(self, presenting: bool, names_case: bool, gives_answer: bool) -> None:
        self.case_title.setVisible(names_case)
        self.answer.setVisible(gives_answer)
        self._header.least = TITLE_EMS if presenting else ANSWER_EMS
        self.view_bar.leave.setVisible(presenting)
        # A screen that the system has scaled up has large text already, and little room.
        share = min(self.window().height() / PRESENTED_HEIGHT, 1) if presenting else 0
        self.scene.set_presenting(presenting, max(share * PRESENTED_SCENE_SCALE, 1))
        self.caption.set_scale(max(share * PRESENTED_CAPTION_SCALE, CAPTION_SCALE))
        for bar in (self._header, self._footer):
            bar.setFont(scaled(self.font(), max(share * PRESENTED_BAR_SCALE, 1)))
        if self.picture:
            self._show_header(self.picture)

    def set_reduce_motion(self, reduced: bool) -> None:
        self.player.reduce_motion = reduced
        self.scene.reduce_motion = reduced

    # From a solution to a picture

    def _forget_request(self) -> None:
        self._match_output = False

    def _switch_view(self) -> None:
        if not self.view_bar.tabs.hasFocus():
            self.scene.setFocus()
        self.search_bar.setVisible(self.view_name == SEARCH)
        self._remake_picture()

    def _remake_picture(self) -> None:
        self.document.choose(self.document.current)

    def _await_picture(self) -> None:
        self.picture = None
        self.mode = self._wanted_mode()
        self.is_over = False
        self._starts_paused = False
        self.worker.cancel()
        self.player.pause()
        self.pointer.cancel()
        self._veil_timer.start()
        self.changed.emit()

    def _make_picture(self) -> None:
        if solution := self.document.solution:
            given = self._given_answer() if self._match_output else None
            draw = partial(
                self.views[self.view_name].picture, solution, self.search_bar.method, given
            )
            self.worker.run(Message("Solving…"), lambda _: draw(), self._show_picture, self._fail)

    def _wanted_mode(self) -> InteractionMode:
        if self.view_name == TRY:
            return InteractionMode.TRYING
        if self.view_name == SEARCH and self.search_bar.predict.isChecked():
            return InteractionMode.PREDICTING
        return InteractionMode.WATCHING

    def _show_picture(self, picture: Renderer) -> None:
        self._veil_timer.stop()
        if self.mode == InteractionMode.PREDICTING and not picture.story.predictable:
            self.mode = InteractionMode.WATCHING
        step = self._program_step if self.shows_program else 0
        self._load_picture(picture, step, keep_camera=False)
        self.player_bar.setVisible(not picture.still and self.mode != InteractionMode.TRYING)
        self._show_header(picture)
        if not (self._starts_paused or self.shows_program):
            self.player.play()

    def _show_header(self, picture: Renderer) -> None:
        solution = self._in_header = picture.solution_at(self.player.moment)
        title = self.document.puzzle.describe(solution.case)
        if self.hides_answer:
            self.answer.show_challenge(CHALLENGES[self.mode])
        elif isinstance(picture.story, Game):
            self.answer.show_win(picture.story)
            if self.answer.isHidden():
                title = Message("{case} · ✓ You made it!", case=title)
        else:
            is_current = solution is picture.solution
            self.answer.show_answer(solution, self._given_answer() if is_current else None)
        set_texts(self.case_title, text=title)

    def _fail(self, refusal: UserError) -> None:
        self._show_veil(refusal.message)

    def _show_veil(self, reason: Message) -> None:
        """Cover the picture and clear the answer, so that an old case cannot pass for this one."""
        self._veil_timer.stop()
        self._attach(None)
        self.player.load(PlaybackSchedule(0))
        self.answer.clear()
        set_texts(self.case_title, text=self.document.puzzle.title)
        self._set_caption(verbatim(""))
        self.scene.set_veil(reason)

    def _show_game(self, game: Game) -> None:
        if self.picture is None:
            return
        advanced = game.steps > self.picture.story.steps
        step = game.steps - 1 if advanced else game.steps
        self._load_picture(GameRenderer(game, self.picture.stage_type), step, keep_camera=True)
        if advanced:
            self.player.step(1)

    def _load_picture(self, picture: Renderer, step: int, keep_camera: bool) -> None:
        self.scene.show_picture(picture, keep_camera)
        self._attach(picture)
        self.player.load(picture.pace, step)

    def _attach(self, picture: Renderer | None) -> None:
        """Hand the picture, or None, to each part that shows something of it."""
        story = picture.story if picture else None
        predicting = self.mode == InteractionMode.PREDICTING
        self.picture = picture
        self._caption_key = None
        self.player.stepwise = predicting
        self.step_list.show_story(story, conceal_future=predicting)
        self.try_bar.attach(picture)
        self.predict_bar.attach(story if predicting else None)
        self.search_bar.adapt_to(story)
        self.changed.emit()

    # While a picture is on show

    def _given_answer(self) -> str | None:
        given = self.document.cases.given(self.document.current)
        return given and given.line

    def _targets(self) -> list[int]:
        return [*self.try_bar.targets(), *self.predict_bar.targets()]

    def _change_case(self, case: Case) -> None:
        if self.picture:  # An edit on the picture of an earlier case is dropped.
            self.document.change(case)

    def _set_caption(self, message: Message, right: bool | None = None) -> None:
        self.caption.show_text(message, right)
        set_texts(self.scene, accessibleDescription=message)

    def _show_moment(self) -> None:
        moment = self.player.moment
        if self.picture is None:
            return
        self.scene.show_moment(moment)
        step = moment.without_glide().end
        if self.shows_program:
            self._program_step = step
        if self._caption_key != (step, moment.gliding):
            self._caption_key = step, moment.gliding
            self._set_caption(self.picture.caption(moment))
            self._notice_end(self.picture, moment)

    def _notice_end(self, picture: Renderer, moment: PlaybackPosition) -> None:
        """Give the answer once the learner has reached it, and hide it again on the way back."""
        if isinstance(picture.story, Game):
            is_over = picture.story.won
        else:
            is_over = self.mode == InteractionMode.PREDICTING and picture.at_last_step(moment)
        if is_over != self.is_over:
            self.is_over = is_over
            self._show_header(picture)
            self.changed.emit()
        elif picture.solution_at(moment) is not self._in_header:
            self._show_header(picture)

    def paintEvent(self, _event: QPaintEvent) -> None:
        """Set the bars on the pictures' paper, so that they and the scene read as one sheet."""
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme_of(self.palette()).paper)

    def showEvent(self, _event: QShowEvent) -> None:
        self.player.set_hidden(False)

    def hideEvent(self, _event: QHideEvent) -> None:
        self.player.set_hidden(True)

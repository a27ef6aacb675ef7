"""Playing, stepping and scrubbing through a story, and the controls that do it."""

from collections.abc import Callable
from math import ceil, floor
from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QWidget
lazy from PySide6.QtWidgets import QStyle

from liftgui.core.message import Message, verbatim, with_commas
from liftgui.gui.widgets.controls import ComboBox
from liftgui.gui.widgets.icons import IconButton
from liftgui.gui.widgets.labels import label
from liftgui.gui.widgets.layouts import row
from liftgui.qt.translation import set_texts
from liftgui.rendering.playback import PlaybackPosition, PlaybackSchedule

FRAME_MS = 16
LONGEST_TICK = 0.1  # A tick counts for at most this many seconds, so a stall skips nothing.
STEP_SECONDS = 0.6
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
TICKS = 10_000


class Player(QObject):
    """The clock of a story, whose timer runs only while the story is moving."""

    moved = Signal()
    changed = Signal()  # The player has started, stopped or changed speed.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = PlaybackSchedule(0)
        self.time = 0.0
        self.moment = PlaybackPosition.at(0)
        self.speed = 1.0
        self.playing = False
        self.reduce_motion = False
        # Stepwise play shows every step, and stops after any for which `stops_at` is true.
        self.stepwise = False
        self.stops_at: Callable[[int], bool] = lambda _step: False
        self._paced = False  # Paced play hurries through the middle of a long story.
        self._hidden = True
        self._goal: int | None = None
        self._last_tick = 0.0
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def steps(self) -> int:
        return self.pace.knots[-1]

    @property
    def is_stopped(self) -> bool:
        return self._goal is None

    @property
    def at_rest(self) -> bool:
        return self.is_stopped and self.time % 1 == 0

    def load(self, pace: PlaybackSchedule, step: int = 0) -> None:
        self.pace = pace
        self.seek(step)

    def play(self) -> None:
        if self.time >= self.steps:
            self.time = 0
        if self.steps:
            goal = floor(self.time) + 1 if self.stepwise else self.steps
            self._set_goal(goal, playing=True, paced=not self.stepwise)

    def pause(self) -> None:
        if self.moment.gliding:
            self.seek(self.moment.reached)
        else:
            self._set_goal(None, paced=self._paced)

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def seek(self, step: int) -> None:
        self.time = max(0, min(step, self.steps))
        self._set_goal(None)

    def seek_end(self) -> None:
        self.seek(self.steps)

    def step(self, direction: int) -> None:
        if self.playing:
            self.pause()
        elif self._goal is not None:
            self.time = self._goal
        goal = floor(self.time) + 1 if direction > 0 else ceil(self.time) - 1
        if self.reduce_motion or not 0 <= goal <= self.steps:
            self.seek(goal)
        else:
            self.time = max(self.time, goal - 0.999)  # The step's caption must show at once.
            self._set_goal(goal)

    def scrub(self, share: float) -> None:
        self.time = share * self.steps
        self._set_goal(None, paced=True)

    def settle(self) -> None:
        """Come to rest on a whole step, as at the end of a scrub."""
        self.seek(self.moment.reached if self.moment.gliding else round(self.time))

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.changed.emit()

    def change_speed(self, direction: int) -> None:
        index = SPEEDS.index(self.speed) + direction
        self.set_speed(SPEEDS[max(0, min(index, len(SPEEDS) - 1))])

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden
        self._run_timer()

    def _set_goal(self, goal: int | None, playing: bool = False, paced: bool = False) -> None:
        """Start moving towards the step `goal`, or stop if it is None."""
        self._goal = goal
        self.playing = playing
        self._paced = paced
        self._run_timer()
        self._publish(always=True)
        self.changed.emit()

    def _run_timer(self) -> None:
        if self._goal is None or self._hidden:
            self._timer.stop()
        elif not self._timer.isActive():
            self._last_tick = monotonic()
            self._timer.start()

    def _tick(self) -> None:
        goal, now = self._goal, monotonic()
        assert goal is not None, "the timer runs only towards a goal"
        elapsed = min(now - self._last_tick, LONGEST_TICK) * self.speed
        self._last_tick = now
        if self._paced:
            beat = self.pace.beat_at(self.time) + elapsed / self.pace.beat_seconds
            self.time = self.pace.time_at(beat)
        else:
            stride = elapsed / (2 * STEP_SECONDS if self.playing else STEP_SECONDS)
            self.time = max(self.time - stride, min(goal, self.time + stride))
        if self.time != goal:
            self._publish()
        elif self.playing and goal < self.steps and not self.stops_at(goal):
            self.play()
        else:
            self.seek(goal)

    def _publish(self, always: bool = False) -> None:
        moment = self.pace.moment(self.time) if self._paced else PlaybackPosition.at(self.time)
        if self.reduce_motion:
            moment = PlaybackPosition.at(moment.start if moment.fraction < 1 else moment.end)
        if always or moment != self.moment:
            self.moment = moment
            self.moved.emit()


class Scrubber(QSlider):
    """A slider whose handle jumps to wherever it is pressed."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Bring the handle to the pointer first, so that any press starts a drag."""
        handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength)
        offset = round(event.position().x() - handle / 2)
        self.setSliderPosition(
            QStyle.sliderValueFromPosition(0, TICKS, offset, self.width() - handle)
        )
        super().mousePressEvent(event)
        self.triggerAction(QSlider.SliderAction.SliderMove)


class PlayerBar(QWidget):
    """The player's buttons, slider, step counter and speed."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player
        self.previous = IconButton("previous", Message("Step back"), lambda: player.step(-1))
        self.play = IconButton("play", Message("Play"), player.toggle)
        self.next = IconButton("next", Message("Step forward"), lambda: player.step(1))
        self.slider = Scrubber(Qt.Orientation.Horizontal)
        self.slider.setRange(0, TICKS)
        self.slider.setSingleStep(TICKS // 50)
        self.slider.setPageStep(TICKS // 10)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_texts(self.slider, accessibleName=Message("Position"))
        self.counter = label()
        self.counter.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.speed = ComboBox(Message("Speed"), [verbatim(f"{speed:g}×") for speed in SPEEDS])
        buttons = self.previous, self.play, self.next
        layout = row(*buttons, self.slider, self.counter, self.speed, grow=self.slider, on=self)
        layout.setSpacing(3)

        self.slider.actionTriggered.connect(self._scrub)
        self.slider.sliderReleased.connect(player.settle)
        self.speed.activated.connect(lambda index: player.set_speed(SPEEDS[index]))
        player.moved.connect(self._show_position)
        player.changed.connect(self._show_state)
        self._show_state()

    def _scrub(self) -> None:
        self.player.scrub(self.slider.sliderPosition() / TICKS)

    def _show_position(self) -> None:
        player = self.player
        if not self.slider.isSliderDown():
            self.slider.setValue(round(TICKS * player.time / (player.steps or 1)))
        step = player.moment.without_glide().end
        self.counter.setText(f"{with_commas(step)} / {with_commas(player.steps)}")

    def _show_state(self) -> None:
        player = self.player
        if player.playing:
            self.play.set_icon("pause", Message("Pause"))
        else:
            self.play.set_icon("play", Message("Play"))
        self.speed.setCurrentIndex(SPEEDS.index(player.speed))
        widest = f" {with_commas(player.steps)} / {with_commas(player.steps)} "
        self.counter.setFixedWidth(self.fontMetrics().horizontalAdvance(widest) + 4)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._show_state()
        super().changeEvent(event)

"""The mouse on the scene: pan, zoom, click a place, drag a marker, edit a place's number."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QToolTip, QWidget

from liftgui.core.message import Message, with_commas
from liftgui.gui.player.scene_view import SceneView
from liftgui.gui.widgets.keys import ShortcutOverrideFilter, leave_shortcuts
from liftgui.qt.translation import say, set_texts
from liftgui.rendering.renderer import Renderer
from liftgui.rendering.world_layout import HitTestResult, WorldLayout

EDITOR_WIDTH = 84
SNAP_DISTANCE = 14  # pixels
SNAP_BELOW_PITCH = 8  # Clicks snap when places are fewer than this many pixels apart.
ZOOM_PER_WHEEL_UNIT = 1.003


class ValueEditor(QLineEdit):
    """The small field in which a place's number is typed, on the scene itself."""

    typed = Signal(object, object)  # place, text

    def __init__(self, scene: QWidget) -> None:
        super().__init__(scene, alignment=Qt.AlignmentFlag.AlignCenter)
        self.hide()
        self._scene = scene
        self._place: int | None = None
        set_texts(self, accessibleName=Message("New value"))
        self.editingFinished.connect(self.finish)
        ShortcutOverrideFilter(self, {Qt.Key.Key_Escape: self.cancel})
        leave_shortcuts(self)

    def open(self, place: int, value: int, centre: QPoint) -> None:
        self._place = place
        self.setText(str(value))
        self.resize(EDITOR_WIDTH, self.sizeHint().height())
        self.move(centre - self.rect().center())
        self.selectAll()
        self.show()
        self.setFocus()

    def finish(self) -> None:
        if place := self._place:
            self.cancel()
            self.typed.emit(place, self.text())

    def cancel(self) -> None:
        self._place = None
        if self.hasFocus():
            self._scene.setFocus()
        self.hide()


class MouseController(QObject):
    """Turns mouse events on the scene into camera moves, clicks on places, and edits."""

    clicked = Signal(object)  # It carries the place.
    edited = Signal(object)  # It carries the changed case.
    case_chosen = Signal(object)  # It carries the case that a square of the Map stands for.

    def __init__(self, view: SceneView, snap_targets: Callable[[], Collection[int]]) -> None:
        """`snap_targets` returns the places that a click near them is taken to mean."""
        super().__init__(view)
        self.view = view
        self.editor = ValueEditor(view)
        self._snap_targets = snap_targets
        self._pressed_at = QPointF()
        self._spot = HitTestResult()
        self._dragged = False
        self._drag: Callable[[Renderer, QPointF], None] | None = None
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)

    def cancel(self) -> None:
        """Cancel any drag or edit in progress."""
        self._end_drag()
        self.editor.cancel()

    def eventFilter(self, _viewport: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.view.point_at(None)
        if not isinstance(event, QMouseEvent | QWheelEvent | QHelpEvent):
            return False
        picture = self.view.picture
        if picture is None or self.view.veil:
            return False
        at = event.pos() if isinstance(event, QHelpEvent) else event.position().toPoint()
        point = self.view.mapToScene(at)
        if isinstance(event, QHelpEvent):
            tip = picture.spot(self.view.frame(), point).tip
            QToolTip.showText(event.globalPos(), say(tip) if tip else "", self.view)
        elif isinstance(event, QWheelEvent):
            frame = self.view.frame()
            beside_stage = picture.spot(frame, point).beside_stage
            pivot = None if beside_stage else picture.axis(frame).place(point)
            self.view.zoom(ZOOM_PER_WHEEL_UNIT ** event.angleDelta().y(), pivot)
        elif event.type() == QEvent.Type.MouseMove:
            self._move(picture, point)
        elif event.button() != Qt.MouseButton.LeftButton:
            return False
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._release(picture, point)
        else:
            self._press(picture, point, double=event.type() == QEvent.Type.MouseButtonDblClick)
        return True

    def _press(self, picture: Renderer, point: QPointF, double: bool) -> None:
        self.view.setFocus()
        frame = self.view.frame()
        self._pressed_at = point
        self._spot = picture.spot(frame, point)
        self._dragged = False
        minimap = picture.minimap(frame)
        if minimap and minimap.rect.adjusted(-5, -5, 5, 5).contains(point):
            self._drag = self._drag_minimap
            self._dragged = True
            self._drag_minimap(picture, point)
        elif double and self._spot.on_body and self._spot.place:
            place = self._spot.place
            value = picture.solution.case.body[place - 1]
            self.editor.open(place, value, self.view.mapFromScene(point))
        elif self._spot.beside_stage:
            if self._spot.place:
                self.clicked.emit(self._spot.place)
        else:
            self._drag = self._pan if self._spot.field is None else self._drag_marker

    def _move(self, picture: Renderer, point: QPointF) -> None:
        if self._drag is None:
            spot = picture.spot(self.view.frame(), point)
            self.view.viewport().setCursor(_cursor(spot))
            self.view.point_at(spot.place)
            return
        distance = (point - self._pressed_at).manhattanLength()
        if self._dragged or distance >= QApplication.startDragDistance():
            self._dragged = True
            self.view.point_at(None)  # The pointer has left the place where the drag began.
            self._drag(picture, point)

    def _end_drag(self) -> None:
        if self._drag == self._drag_marker and self._dragged:
            self.view.ring()
        self._drag = None

    def _release(self, picture: Renderer, point: QPointF) -> None:
        drag, spot = self._drag, self._spot
        self._end_drag()
        stage = picture.stage(self.view.frame())
        if drag == self._drag_marker and self._dragged and spot.field is not None:
            self.edited.emit(picture.solution.case.with_header(spot.field, stage.nearest(point)))
        elif drag is None or self._dragged:
            return
        elif spot.case:
            self.case_chosen.emit(spot.case)
        elif spot.place:
            self.clicked.emit(self._snap(stage, point) or spot.place)

    def _snap(self, stage: WorldLayout, point: QPointF) -> int | None:
        """Return the snap target nearest to a click, if places are too close to aim at."""
        if stage.axis.pitch >= SNAP_BELOW_PITCH:
            return None
        along, _ = stage.axis.split(point)
        distances = {place: abs(stage.pixel(place) - along) for place in self._snap_targets()}
        near = [place for place, distance in distances.items() if distance < SNAP_DISTANCE]
        return min(near, key=distances.__getitem__, default=None)

    def _drag_minimap(self, picture: Renderer, point: QPointF) -> None:
        frame = self.view.frame()
        if minimap := picture.minimap(frame):
            distance = minimap.axis.place(point) - frame.camera.centre
            self.view.steer(frame.camera.shifted(distance), glide=False)

    def _pan(self, picture: Renderer, point: QPointF) -> None:
        axis = picture.axis(self.view.frame())
        distance = axis.place(self._pressed_at) - axis.place(point)
        self._pressed_at = point
        self.view.steer(axis.camera.shifted(distance), glide=False)

    def _drag_marker(self, picture: Renderer, point: QPointF) -> None:
        frame = self.view.frame()
        self.view.steer(frame.camera, glide=False)  # The camera must hold still during the drag.
        place = picture.stage(frame).nearest(point)
        self.view.ring(place)
        QToolTip.showText(
            self.view.mapToGlobal(self.view.mapFromScene(point)), with_commas(place), self.view
        )


def _cursor(spot: HitTestResult) -> Qt.CursorShape:
    if spot.field is not None:
        return Qt.CursorShape.OpenHandCursor
    if spot.on_body:
        return Qt.CursorShape.IBeamCursor
    return Qt.CursorShape.PointingHandCursor if spot.case else Qt.CursorShape.ArrowCursor

"""The view that shows a picture through a camera."""

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QRect,
    QRectF,
    QSizeF,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QPainter, QPen, QResizeEvent, QTransform
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsRectItem,
    QGraphicsScene,
    QGraphicsView,
    QStyleOptionGraphicsItem,
    QWidget,
)

from liftgui.core.message import Message
from liftgui.puzzles.search.method import CPP
from liftgui.qt.translation import say, set_texts
from liftgui.rendering.camera import Camera
from liftgui.rendering.canvas import TEXT, font
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.renderer import Frame, Renderer
from liftgui.rendering.search.panels import PanelRenderer
from liftgui.rendering.theme import faded, theme_of

GLIDE_MS = 320
ZOOM_STEP = 2
LAYOUT_SIZE = QSizeF(720, 480)  # A picture in a larger view than this is magnified.


class RendererItem(QGraphicsRectItem):
    """The scene's only item, as an item for each floor or rock would take seconds a frame."""

    def __init__(self, view: SceneView) -> None:
        super().__init__()
        self.view = view

    def paint(
        self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None
    ) -> None:
        if picture := self.view.picture:
            picture.paint(painter, self.view.frame(), theme_of(self.view.palette()))


class SceneView(QGraphicsView):
    """Shows a picture through a camera, which follows the story until the user takes it over."""

    steered = Signal()  # The user has taken the camera, or given it back.
    fit_changed = Signal()  # `shows_whole_case` has changed.

    def __init__(self) -> None:
        super().__init__()
        self.picture: Renderer | None = None
        self.moment = PlaybackPosition.at(0)
        self.reduce_motion = False
        self.pointed: int | None = None  # The mouse or the form's cursor is on this place.
        self.user_camera: Camera | None = None
        self.ringed: frozenset[int] = frozenset()
        self.veil: Message | None = None
        self._glide_start = Camera(0, 1)
        self._tabbed_to = False
        self._presenting = False
        self._enlargement = 1.0
        self._code_language = CPP
        self._showed_whole_case = True
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._glide.valueChanged.connect(self.refresh)
        self._item = RendererItem(self)
        self.setScene(QGraphicsScene(self))
        self.scene().addItem(self._item)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(1, 1)  # In a small window the scene must yield to the controls.
        self.setAcceptDrops(False)  # A dropped file must reach the window.
        set_texts(self, accessibleName=Message("Scene"))

    @property
    def area(self) -> QRectF:
        return self._item.rect()

    @property
    def shows_whole_case(self) -> bool:
        """Whether every place is in sight and legible, so that there is no need to zoom."""
        if self.picture is None:
            return True
        whole = self.picture.whole(self.area)
        return self.user_camera in (None, whole) and self.picture.fits(self.area)

    def set_presenting(self, presenting: bool, enlargement: float) -> None:
        self._presenting = presenting
        self._enlargement = enlargement
        self._lay_out()

    def set_code_language(self, language: str) -> None:
        self._code_language = language
        self._lay_out()
        self.refresh()

    def frame(self) -> Frame:
        assert self.picture, "there is no frame without a picture"
        picture = self.picture
        if self.user_camera:
            camera = picture.allowed(self.user_camera, self.area)
        else:
            camera = picture.following(self.moment, self.area)
        if self._glide.state() == QVariantAnimation.State.Running:
            camera = self._glide_start.towards(camera, self._glide.currentValue())
        smallest_text = TEXT * self._least_magnification() / self.transform().m11()
        editable = not (self._presenting or picture.still)
        return Frame(
            self.area, self.moment, camera, self.ringed, self.pointed, smallest_text, editable
        )

    def show_picture(self, picture: Renderer, keep_camera: bool) -> None:
        if keep_camera:
            self._glide_from_here()
        else:
            self._glide.stop()
            self.user_camera = None
            self.steered.emit()
        self.picture = picture
        self.moment = PlaybackPosition.at(0)
        self.veil = None
        self._lay_out()
        self.ring()

    def show_moment(self, moment: PlaybackPosition) -> None:
        was_paced, is_paced = self.moment.beat is not None, moment.beat is not None
        stepped = not is_paced and moment.end != self.moment.end
        if stepped or is_paced != was_paced:
            self._glide_from_here()
        self.moment = moment
        self.refresh()

    def ring(self, *places: int) -> None:
        """Draw a ring around each of these places, and around no other."""
        self.ringed = frozenset(places)
        self.refresh()

    def point_at(self, place: int | None) -> None:
        if place != self.pointed:
            self.pointed = place
            self.refresh()

    def set_veil(self, reason: Message) -> None:
        """Cover a picture that is out of date, and write the reason over it."""
        self.veil = reason
        self.refresh()

    def refresh(self) -> None:
        self.viewport().update()

    def steer(self, camera: Camera | None, glide: bool = True) -> None:
        """Move the camera where the user wants it or, for None, let it follow the story again."""
        if self.picture is None:
            return
        if glide:
            self._glide_from_here()
        else:
            self._glide.stop()
        self.user_camera = camera and self.picture.allowed(camera, self.area)
        self.steered.emit()
        self._report_fit()
        self.refresh()

    def zoom(self, factor: float, pivot: float | None = None) -> None:
        if self.picture:
            camera = self.user_camera or self.frame().camera
            factor = min(factor, camera.span / self.picture.closest_span(self.area))
            centre = camera.centre if pivot is None else pivot
            self.steer(camera.zoomed(factor, centre), glide=pivot is None)

    def zoom_in(self) -> None:
        self.zoom(ZOOM_STEP)

    def zoom_out(self) -> None:
        self.zoom(1 / ZOOM_STEP)

    def pan(self, spans: float) -> None:
        if self.picture:
            camera = self.user_camera or self.frame().camera
            self.steer(camera.shifted(spans * camera.span))

    def fit(self) -> None:
        if self.picture:
            self.steer(self.picture.whole(self.area))

    def follow(self) -> None:
        self.steer(None)

    def _glide_from_here(self) -> None:
        if self.picture and not self.reduce_motion:
            self._glide_start = self.frame().camera
            self._glide.stop()
            self._glide.start()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        super().focusInEvent(event)

    def _report_fit(self) -> None:
        if self.shows_whole_case != self._showed_whole_case:
            self._showed_whole_case = self.shows_whole_case
            self.fit_changed.emit()

    def _least_magnification(self) -> float:
        """The magnification at which a picture's text is as large as the window's."""
        return self.fontInfo().pixelSize() / TEXT * self._enlargement

    def _lay_out(self) -> None:
        if isinstance(self.picture, PanelRenderer):
            self.picture.code_language = self._code_language
        size, least = QSizeF(self.viewport().size()), self._least_magnification()
        filling = min(size.width() / LAYOUT_SIZE.width(), size.height() / LAYOUT_SIZE.height())
        scale = max(least, filling * self._enlargement)
        if self.picture:
            scale = self.picture.magnification(size, scale, least)
        self._item.setRect(0, 0, size.width() / scale, size.height() / scale)
        self.setSceneRect(self.area)
        self.setTransform(QTransform.fromScale(scale, scale))
        self._report_fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()
        super().changeEvent(event)

    def drawForeground(self, painter: QPainter, _exposed: QRectF | QRect) -> None:
        if self._tabbed_to and self.hasFocus():
            painter.setPen(QPen(self.palette().highlight(), 4))
            painter.drawRect(self.area)
        if self.veil:
            theme = theme_of(self.palette())
            painter.fillRect(self.area.adjusted(-2, -2, 2, 2), faded(theme.paper, 0.95))
            painter.setPen(theme.ink)
            painter.setFont(font(16, bold=True))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.area.adjusted(20, 0, -20, 0), flags, say(self.veil))

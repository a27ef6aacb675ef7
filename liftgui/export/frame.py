"""A picture that stands alone: the case and its answer above, the caption below."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from liftgui.core.message import Message, verbatim
from liftgui.puzzles.puzzle import Puzzle
from liftgui.qt.translation import say
from liftgui.rendering.camera import Camera
from liftgui.rendering.canvas import TEXT, font, write_fitted
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.renderer import Frame, Renderer
from liftgui.rendering.theme import Theme

SIZE = QSize(960, 540)
HEADER, FOOTER = 38, 58
SCENE = QRectF(0, HEADER, SIZE.width(), SIZE.height() - HEADER - FOOTER)
STILL_SCALE = 2  # A still image has this many pixels per unit.


@dataclass(frozen=True)
class ExportFrame:
    """A picture with a title and a caption, ready for export."""

    puzzle: Puzzle
    picture: Renderer
    theme: Theme
    moment: PlaybackPosition  # the moment that a still image shows
    camera: Camera | None = None  # the user's camera, or None to follow the story
    shows_answer: bool = True  # This is False while a learner has yet to find the answer.
    least_magnification: float = 1 / STILL_SCALE  # At this, text still has TEXT pixels.
    caption: Message | None = None  # This replaces the story's own.
    ringed: frozenset[int] = frozenset()
    predicting: bool = False  # Then its slides ask the story's questions.

    def at(self, moment: PlaybackPosition) -> ExportFrame:
        """A slide or a frame, which follows the story and gives the answer only at its end."""
        shows_answer = self.shows_answer and self.picture.at_last_step(moment)
        return replace(self, moment=moment, camera=None, shows_answer=shows_answer)

    @property
    def magnification(self) -> float:
        return self.picture.magnification(SCENE.size(), 1, self.least_magnification)

    @property
    def frame(self) -> Frame:
        picture, area = self.picture, QRectF(QPointF(), SCENE.size() / self.magnification)
        camera = picture.allowed(self.camera or picture.following(self.moment, area), area)
        smallest_text = TEXT * self.least_magnification / self.magnification
        return Frame(area, self.moment, camera, self.ringed, smallest_text=smallest_text)

    @property
    def last_step(self) -> int:
        """The last step that an animation or slides may show."""
        return self.picture.story.steps if self.shows_answer else self.moment.reached

    def paint(self, painter: QPainter) -> None:
        picture, solution = self.picture, self.picture.solution_at(self.moment)
        page = QRectF(0, 0, SIZE.width(), SIZE.height())
        painter.save()
        painter.translate(SCENE.topLeft())
        painter.scale(self.magnification, self.magnification)
        picture.paint(painter, self.frame, self.theme)
        painter.restore()

        parts = [self.puzzle.describe(solution.case)]
        if picture.story.title:
            parts.append(picture.story.title)
        if self.shows_answer and picture.story.wrong_lines:
            parts.append(Message("Right answer: {answer}", answer=solution.answer()))
        elif self.shows_answer:
            parts.append(Message("Answer: {answer}", answer=solution.answer()))
        title = verbatim("  ·  ".join(map(say, parts)))
        self._band(painter, QRectF(page.topLeft(), SCENE.topRight()), title, bold=True)
        caption = self.caption or picture.caption(self.moment)
        self._band(painter, QRectF(SCENE.bottomLeft(), page.bottomRight()), caption, bold=False)

    def image(self, scale: float) -> QImage:
        image = QImage((QSizeF(SIZE) * scale).toSize(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            self.paint(painter)
        return image

    def _band(self, painter: QPainter, band: QRectF, message: Message, bold: bool) -> None:
        painter.fillRect(band, self.theme.paper)
        painter.setPen(self.theme.ink)
        room = band.adjusted(14, 2, -14, -2)
        fonts = (font(size, bold) for size in range(18, TEXT - 1, -1))
        write_fitted(painter, room, Qt.AlignmentFlag.AlignCenter, say(message), fonts)

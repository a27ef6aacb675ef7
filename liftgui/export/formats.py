"""The kinds of file that a poster can become. Each loads its library only when it is used."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect, QSizeF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter
lazy from PySide6.QtSvg import QSvgGenerator

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.core.transaction import save
from liftgui.export.frame import SIZE, STILL_SCALE, ExportFrame
from liftgui.export.slides import slides
lazy from liftgui.export.gif import gif

POINTS_PER_INCH = 72


class ExportFormat(NamedTuple):
    """A kind of file: its name in the dialog, and the function that encodes a poster."""

    title: Message
    encode: Callable[[ExportFrame, Progress], bytes]


def _png(poster: ExportFrame, _progress: Progress) -> bytes:
    buffer = QBuffer()
    poster.image(STILL_SCALE).save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _svg(poster: ExportFrame, _progress: Progress) -> bytes:
    # SVG 1.1 can clip, and Qt's default, SVG Tiny, cannot.
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setSize(SIZE)
    generator.setViewBox(QRect(QPoint(), SIZE))
    generator.setResolution(96)
    generator.setTitle("liftgui")
    with QPainter(generator) as painter:
        poster.paint(painter)
    return bytes(buffer.data().data())


def _gif(poster: ExportFrame, progress: Progress) -> bytes:
    return gif(poster, progress)  # Naming `gif` in FORMATS would import Pillow for every export.


def _slides(poster: ExportFrame, progress: Progress) -> bytes:
    size = QPageSize(QSizeF(SIZE), QPageSize.Unit.Point)
    return pdf(size, [slide.paint for slide in slides(poster)], progress)


def pdf(size: QPageSize, pages: Sequence[Callable[[QPainter], None]], progress: Progress) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("liftgui")
    writer.setResolution(POINTS_PER_INCH)
    writer.setPageSize(size)
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        for index, paint in enumerate(pages):
            progress(index / len(pages))
            if index:
                writer.newPage()
            paint(painter)
    return bytes(buffer.data().data())


FORMATS = {
    ".png": ExportFormat(Message("Picture"), _png),
    ".svg": ExportFormat(Message("Vector drawing"), _svg),
    ".gif": ExportFormat(Message("Animation"), _gif),
    ".pdf": ExportFormat(Message("Slides, a page for each step"), _slides),
}


def export(poster: ExportFrame, path: Path, progress: Progress) -> None:
    kind = FORMATS.get(path.suffix.lower())
    if kind is None:
        raise wrong_ending(path, FORMATS)
    save_drawing(path, partial(kind.encode, poster), progress)


def wrong_ending(path: Path, suffixes: Iterable[str]) -> UserError:
    endings = ", ".join(suffixes)
    return UserError(
        Message("{file}: the name must end in {endings}", file=path.name, endings=endings)
    )


def save_drawing(path: Path, draw: Callable[[Progress], bytes], progress: Progress) -> None:
    # This is a generator, so that a bad folder is refused before any drawing is done.
    def content() -> Iterator[bytes]:
        yield draw(progress)
        progress(1)

    save(path, content())

"""The window's icon as Windows wants it, drawn afresh at each size so that all are sharp."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from liftgui.core.resources import RESOURCES

SIZES = 256, 64, 48, 32, 24, 16


def draw_icon(target: Path) -> Path:
    largest, *smaller = map(_drawn, SIZES)
    largest.save(target, sizes=[(size, size) for size in SIZES], append_images=smaller)
    return target


def _drawn(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / "icons/liftgui.svg")).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))

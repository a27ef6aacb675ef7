"""A story as an animated GIF: each step moves, and then holds while its caption is read."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from PIL import Image

from liftgui.core.progress import Progress
from liftgui.export.frame import SIZE, ExportFrame
from liftgui.qt.translation import say
from liftgui.rendering.canvas import clamp
from liftgui.rendering.playback import PlaybackPosition, ease

FRAME_MS, FRAMES_PER_BEAT = 50, 12
# A caption is read at 20 bytes of UTF-8 a second: 20 letters, or 7 Chinese characters.
MS_PER_BYTE = 50
# At the longest, the 36 beats of a story still end within three minutes.
SHORTEST_STEP_MS, LONGEST_STEP_MS = 1500, 4500
LAST_FRAME_MS = 8000
MOST_BYTES = 9_500_000
COLOURS = 127


class GifFrame(NamedTuple):
    """One frame of the animation, and how long it is shown."""

    poster: ExportFrame
    milliseconds: int


def gif(poster: ExportFrame, progress: Progress) -> bytes:
    film = list(shots(replace(poster, theme=poster.theme.flat(), least_magnification=1)))
    palette, scale = _palette(film), 1.0
    while len(encoded := _encode(film, palette, scale, progress)) > MOST_BYTES:
        scale *= 0.92 * sqrt(MOST_BYTES / len(encoded))
    return encoded


def shots(poster: ExportFrame) -> Iterator[GifFrame]:
    pace, last = poster.picture.pace, poster.last_step
    shown = poster.at(PlaybackPosition(0, 0, 1, beat=0))
    if last:
        yield GifFrame(shown, _reading_time(shown))
    for start, end in pairwise([*(knot for knot in pace.knots if knot < last), last]):
        for frame in range(1, FRAMES_PER_BEAT + 1):
            fraction = frame / FRAMES_PER_BEAT
            beat = pace.beat_at(start + (end - start) * fraction)
            shown = poster.at(PlaybackPosition(start, end, fraction, beat))
            yield GifFrame(shown, FRAME_MS)
        if end - start == 1 and end < last:
            yield GifFrame(shown, _reading_time(shown) - FRAMES_PER_BEAT * FRAME_MS)
    closing = poster.at(PlaybackPosition.at(last))
    near, far = shown.frame.camera, closing.frame.camera
    if near != far:  # The camera pulls back to show the whole route.
        for frame in range(1, FRAMES_PER_BEAT):
            camera = near.towards(far, ease(frame / FRAMES_PER_BEAT))
            yield GifFrame(replace(closing, camera=camera), FRAME_MS)
    yield GifFrame(closing, LAST_FRAME_MS)


def _reading_time(poster: ExportFrame) -> int:
    caption = say(poster.picture.caption(poster.moment))
    return int(clamp(MS_PER_BYTE * len(caption.encode("utf-8")), SHORTEST_STEP_MS, LONGEST_STEP_MS))


def _encode(film: list[GifFrame], palette: Image.Image, scale: float, progress: Progress) -> bytes:
    def frames() -> Iterator[Image.Image]:
        for index, shot in enumerate(film):
            progress(index / len(film))
            yield _raster(shot.poster, scale).quantize(palette=palette, dither=Image.Dither.NONE)

    stream, pending = BytesIO(), frames()
    durations = [shot.milliseconds for shot in film]
    next(pending).save(
        stream, "GIF", append_images=pending, save_all=True, duration=durations, loop=0
    )
    return stream.getvalue()


def _palette(film: list[GifFrame]) -> Image.Image:
    """Choose one palette for all the frames, so that colours do not flicker."""
    samples = [*film[:: len(film) // 5 + 1], film[-1]]
    sheet = Image.new("RGB", (SIZE.width(), SIZE.height() * len(samples)))
    for index, shot in enumerate(samples):
        sheet.paste(_raster(shot.poster, 1), (0, index * SIZE.height()))
    return sheet.quantize(COLOURS, Image.Quantize.FASTOCTREE)


def _raster(poster: ExportFrame, scale: float) -> Image.Image:
    image = poster.image(scale)
    return Image.frombytes("RGB", (image.width(), image.height()), image.constBits(), "raw", "BGRX")

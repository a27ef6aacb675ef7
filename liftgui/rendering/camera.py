"""Cameras and axes. Each puzzle's world is a line of places, of which a camera sees a stretch."""

from itertools import count
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QPointF

from liftgui.rendering.playback import between


class Camera(NamedTuple):
    """The stretch of places that is in sight, from low to high."""

    low: float
    high: float

    @property
    def span(self) -> float:
        return self.high - self.low

    @property
    def centre(self) -> float:
        return (self.low + self.high) / 2

    def towards(self, other: Camera, fraction: float) -> Camera:
        return Camera(
            between(self.low, other.low, fraction), between(self.high, other.high, fraction)
        )

    def shifted(self, distance: float) -> Camera:
        return Camera(self.low + distance, self.high + distance)

    def zoomed(self, factor: float, pivot: float) -> Camera:
        return Camera(pivot + (self.low - pivot) / factor, pivot + (self.high - pivot) / factor)

    def within(self, whole: Camera, least_span: float) -> Camera:
        """The nearest camera that lies inside `whole` and spans at least `least_span`."""
        span = max(self.span, least_span)
        if span >= whole.span:
            return whole
        low = max(whole.low, min(self.centre - span / 2, whole.high - span))
        return Camera(low, low + span)


class Axis:
    """A camera laid along the canvas, from pixel `first` to pixel `last`."""

    def __init__(self, camera: Camera, first: float, last: float, vertical: bool) -> None:
        self.camera = camera
        self.first = first
        self.last = last
        self.vertical = vertical
        self._slope = (last - first) / camera.span
        self.pitch = abs(self._slope)  # pixels from one place to the next

    def pixel(self, place: float) -> float:
        return self.first + (place - self.camera.low) * self._slope

    def place(self, point: QPointF) -> float:
        return self.camera.low + (self.split(point)[0] - self.first) / self._slope

    def point(self, along: float, across: float) -> QPointF:
        return QPointF(across, along) if self.vertical else QPointF(along, across)

    def split(self, point: QPointF) -> tuple[float, float]:
        """A point's distance along the axis, and its distance across it."""
        return (point.y(), point.x()) if self.vertical else (point.x(), point.y())

    def sight(self, margin: float) -> Camera:
        """The camera, widened by `margin` pixels at each end."""
        return Camera(self.camera.low - margin / self.pitch, self.camera.high + margin / self.pitch)

    def round_stride(self, least_gap: float) -> int:
        """The least of 1, 2, 5, 10, 20… places that spans at least `least_gap` pixels."""
        strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
        return int(next(stride for stride in strides if stride * self.pitch >= least_gap))

    def ticks(self, stride: int, size: int, margin: float) -> range:
        """The places in sight, from 1 to `size`, that are multiples of the stride."""
        low, high = self.sight(margin)
        return range(max(1, floor(low / stride)) * stride, min(size, ceil(high)) + 1, stride)

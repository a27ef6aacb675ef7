"""The timeline of a story.

time   a position in the story, in steps: 2.5 is half-way through step 3
beat   a stretch of the story that plays in a fixed time. It is one step near the start, the end
       or a landmark, and ever more steps away from them
knot   a step at which one beat ends and the next begins
glide  a beat of many steps, played as one smooth motion
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import pairwise
from math import ceil
from typing import NamedTuple

MOST_BEATS = 36
LONGEST_BEAT, LONGEST_PLAY = 1.25, 32  # seconds
GROWTH_STEP = 1.04  # Each try at fitting a story into MOST_BEATS grows beats this much faster.
MOST_SHOWN_SINGLY = 10  # A beat of more steps than this plays as one glide.
PAUSE_BEFORE, PAUSE_AFTER = 0.12, 0.16  # the shares of a move's time that are spent at rest


def ease(fraction: float) -> float:
    """Smooth a fraction, so that motion starts and stops gently."""
    fraction = max(0.0, min(fraction, 1.0))
    return fraction * fraction * (3 - 2 * fraction)


def between(start: float, end: float, fraction: float) -> float:
    return start + (end - start) * fraction


class PlaybackPosition(NamedTuple):
    """A point between the end of one step and the end of a later one, usually the next."""

    start: int
    end: int
    fraction: float
    beat: float | None = None  # This is set only while the story plays at its own pace.

    @staticmethod
    def at(time: float) -> PlaybackPosition:
        end = ceil(time)
        return PlaybackPosition(max(end - 1, 0), end, 1 - (end - time))

    @property
    def gliding(self) -> bool:
        return self.end - self.start > 1

    @property
    def travel(self) -> float:
        """The share of the way that the traveller has come. Only a single move has pauses."""
        if self.gliding:
            return ease(self.fraction)
        return ease((self.fraction - PAUSE_BEFORE) / (1 - PAUSE_BEFORE - PAUSE_AFTER))

    @property
    def under_way(self) -> float:
        """A value that rises from 0 to 1 in the pause before a move, and falls after it."""
        return ease(min(self.fraction / PAUSE_BEFORE, (1 - self.fraction) / PAUSE_AFTER))

    @property
    def reached(self) -> int:
        """The last step whose outcome can be seen."""
        return int(between(self.start, self.end, self.travel))

    def without_glide(self) -> PlaybackPosition:
        """This moment or, during a glide, the end of the last step that the glide has passed."""
        return PlaybackPosition.at(self.reached) if self.gliding else self


class PlaybackSchedule:
    """A story cut into beats, so that a story of any length plays in about half a minute."""

    def __init__(self, steps: int, landmarks: Iterable[int] = ()) -> None:
        slow = {step for mark in landmarks for step in (mark - 1, mark) if 0 < step < steps}
        anchors, growth = sorted({0, steps, *slow}), 1.0
        while len(knots := _knots(anchors, growth)) > MOST_BEATS + 1 and growth <= steps:
            growth *= GROWTH_STEP
        self.knots = knots
        self.beats = len(knots) - 1
        self.beat_seconds = min(LONGEST_BEAT, LONGEST_PLAY / max(self.beats, 1))

    def beat_at(self, time: float) -> float:
        index = bisect_right(self.knots, time) - 1
        if index == self.beats:
            return index
        return index + (time - self.knots[index]) / (self.knots[index + 1] - self.knots[index])

    def time_at(self, beat: float) -> float:
        if beat >= self.beats:
            return self.knots[-1]
        return between(self.knots[int(beat)], self.knots[int(beat) + 1], beat % 1)

    def knot_before(self, time: float) -> int:
        return self.knots[max(bisect_left(self.knots, time) - 1, 0)]

    def moment(self, time: float) -> PlaybackPosition:
        start, end = self.knot_before(time), self.knots[bisect_left(self.knots, time)]
        if end - start > MOST_SHOWN_SINGLY:
            return PlaybackPosition(start, end, (time - start) / (end - start), self.beat_at(time))
        return PlaybackPosition.at(time)._replace(beat=self.beat_at(time))


def _knots(anchors: list[int], growth: float) -> list[int]:
    """Cut a story into beats that lengthen by `growth` with distance from each anchor."""
    knots = set(anchors)
    # Beats are limited in length, so that the middle of a story does not pass in a blink.
    # The limit rises with the anchors, as each of them uses up beats.
    longest = max(anchors[-1] * (len(anchors) + 2) / 48, 1)
    for low, high in pairwise(anchors):
        length = 1.0
        while high - low > 1.5 * length and len(knots) <= MOST_BEATS + 1:
            step = min(round(length), (high - low) // 2)
            low, high, length = low + step, high - step, min(length * growth, longest)
            knots |= {low, high}
    return sorted(knots)

# cython: annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True
"""Kernels that filter and sort the rows of a long table, and let other threads run meanwhile."""

from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING

from liftgui.core.cython_support import zeros

if TYPE_CHECKING:
    from cython import nogil
else:
    from liftgui.core.cython_support import nogil

DIGIT_BITS = 11
DIGIT_MASK = 2**DIGIT_BITS - 1


def rows_with(keys: array[int] | bytearray, key: int) -> array[int]:
    """Return the rows whose key is `key`, in order."""
    rows = zeros(len(keys))
    found = _find(_widened(keys), key, rows)
    del rows[found:]
    return rows


def ordered(rows: Sequence[int], keys: array[int] | bytearray) -> array[int]:
    """Sort the rows by their keys with a radix sort. Rows with equal keys keep their order."""
    is_every_row = rows == range(len(keys))
    # array() is slow to read a long range, so a kernel lists the rows instead.
    source = rows_with(zeros(len(keys)), 0) if is_every_row else array("q", rows)
    keys, target = _widened(keys), zeros(len(source))
    low, high = _extremes(source, keys)
    for shift in range(0, (high - low).bit_length(), DIGIT_BITS):
        _sort_by_digit(source, keys, low, shift, zeros(DIGIT_MASK + 2), target)
        source, target = target, source
    return source


def gathered(values: memoryview, indexes: array[int]) -> array[int]:
    """Return the values at the indexes."""
    picked = zeros(len(indexes))
    _gather(values, indexes, picked)
    return picked


def _widened(keys: array[int] | bytearray) -> array[int]:
    if isinstance(keys, array):
        return keys
    wide = zeros(len(keys))
    _copy(keys, wide)
    return wide


def _copy(narrow: bytearray, wide: array[int]) -> None:
    with nogil:
        for row in range(len(narrow)):
            wide[row] = narrow[row]


def _gather(values: memoryview, indexes: array[int], picked: array[int]) -> None:
    with nogil:
        for index in range(len(indexes)):
            picked[index] = values[indexes[index]]


def _find(keys: array[int], key: int, rows: array[int]) -> int:
    found = 0
    with nogil:
        for row in range(len(keys)):
            if keys[row] == key:
                rows[found] = row
                found += 1
    return found


def _extremes(rows: array[int], keys: array[int]) -> tuple[int, int]:
    """Return bounds on the rows' keys. This checks the rows, which later kernels do not."""
    low = high = 0
    with nogil:
        for index in range(len(rows)):
            if not 0 <= rows[index] < len(keys):
                raise IndexError("a row has no key")
            low = min(low, keys[rows[index]])
            high = max(high, keys[rows[index]])
    return low, high


def _sort_by_digit(
    source: array[int],
    keys: array[int],
    low: int,
    shift: int,
    slots: array[int],
    target: array[int],
) -> None:
    with nogil:
        for index in range(len(source)):
            digit = (keys[source[index]] - low) >> shift & DIGIT_MASK
            slots[digit + 1] += 1
        for digit in range(DIGIT_MASK):  # Turn the counts into each digit's first position.
            slots[digit + 1] += slots[digit]
        for index in range(len(source)):
            digit = (keys[source[index]] - low) >> shift & DIGIT_MASK
            target[slots[digit]] = source[index]
            slots[digit] += 1

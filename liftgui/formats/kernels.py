# cython: annotation_typing=False, boundscheck=False, wraparound=False, cdivision=True
"""The hot loops of reading and writing cases."""

from array import array
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from liftgui.puzzles import case

if TYPE_CHECKING:
    from cython import nogil
else:
    from liftgui.core.cython_support import nogil

ZERO, NEWLINE = ord("0"), ord("\n")
LONGEST_NUMBER = case.MOST_DIGITS  # The .pxd can give a C type only to this module's own names.


def scan(
    text: bytes,
    is_separator: bytes,
    values: memoryview,
    bounds: memoryview,
    lines: memoryview,
    count: int,
    rows: int,
    line: int,
) -> tuple[int, int, int, int]:
    """Append the text's numbers to the buffers of a `scanner.Rows`, up to the first non-number.

    The buffers already hold `count` values in `rows` rows, and the text starts on line `line`.
    Return how many characters were read, and the new count, rows and line. Digits at the very end
    are left unread, because the next piece of text may continue them.
    """
    value = digits = 0
    stop = len(text)
    with nogil:
        for at in range(len(text)):
            byte = text[at]
            if ZERO <= byte <= ZERO + 9 and digits < LONGEST_NUMBER:
                value = value * 10 + byte - ZERO
                digits += 1
            elif is_separator[byte] or byte == NEWLINE:
                if digits:
                    values[count] = value
                    count += 1
                value = digits = 0
                if byte == NEWLINE:
                    if count > bounds[rows]:
                        lines[rows] = line
                        rows += 1
                        bounds[rows] = count
                    line += 1
            else:
                stop = at
                break
    return stop - digits, count, rows, line


def take_cases(
    values: memoryview,
    bounds: Sequence[int],
    row: int,
    limits: array[int],
    has_body: bool,
    ends: array[int],
) -> tuple[int, int]:
    """Take well-formed cases from `row` on, and write where each one ends into `ends`.

    Return the first row that was not taken, and the number of cases that were.
    """
    rows, taken = len(bounds) - 1, 0
    with nogil:
        while row < rows and _is_header(values, bounds[row], bounds[row + 1], limits):
            after = row + 1
            end = bounds[after]
            if has_body:
                end += values[bounds[row]]
            while after < rows and bounds[after] < end:
                after += 1
            if bounds[after] != end:
                break
            ends[taken] = end
            row, taken = after, taken + 1
    return row, taken


def _is_header(values: memoryview, start: int, end: int, limits: array[int]) -> bool:
    """Check a header against its limits. A limit of 0 means N, the header's first number."""
    if end - start != len(limits):
        return False
    for field in range(len(limits)):
        most = limits[field] or values[start]
        if not 1 <= values[start + field] <= most:
            return False
    return True


def format_each(numbers: array[int] | memoryview, to_text: Callable[[int], str]) -> list[str]:
    """Return `to_text` of each number. Small numbers, from -1 up, repeat and so are cached."""
    cache: list[str | None] = [None] * len(numbers)
    texts = [""] * len(numbers)
    for index in range(len(numbers)):
        slot = numbers[index] + 1
        if 0 <= slot < len(cache):
            text = cache[slot]
            if text is None:
                text = cache[slot] = to_text(numbers[index])
        else:
            text = to_text(numbers[index])
        texts[index] = text
    return texts

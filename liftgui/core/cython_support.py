"""What the kernels need in order to run the same, compiled or not.

A kernel is a hot loop over buffers of numbers. Cython compiles each module that has a .pxd of
C types beside it, at install time; with no C compiler, the same source runs as plain Python.
Compiled, a kernel checks no bounds and its integers wrap at 64 bits, so callers validate first.
"""

import mmap
import sys
from array import array
from contextlib import nullcontext, suppress
from importlib import import_module
from typing import Literal

KERNEL_MODULES = (
    "liftgui.formats.kernels",
    "liftgui.core.sorting",
    "liftgui.puzzles.frog.sums",
    "liftgui.puzzles.lift.search",
)
SMALLEST_MAPPING = 2**16  # A workspace of fewer bytes is quicker to allocate than to map.

# A kernel module imports Cython's `nogil` under TYPE_CHECKING, which only Cython and mypy read.
# Plain Python imports this stand-in instead, so Cython need not be installed.
nogil = nullcontext()


def is_compiled() -> bool:
    return all(
        str(import_module(name).__file__).endswith((".so", ".pyd")) for name in KERNEL_MODULES
    )


def zeros(count: int) -> array[int]:
    return array("q", [0]) * count


def workspace(typecode: Literal["i", "q"], count: int) -> memoryview:
    """Return a buffer of `count` zeros. A large one takes memory only as it is written to."""
    size = count * array(typecode).itemsize
    return memoryview(bytearray(size) if size < SMALLEST_MAPPING else _pages(size)).cast(typecode)


def _pages(size: int) -> mmap.mmap:
    try:
        pages = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    except OSError as error:
        raise MemoryError from error
    if sys.platform == "linux":
        with suppress(OSError):  # Not every Linux has huge pages.
            pages.madvise(mmap.MADV_HUGEPAGE)  # Huge pages are several times quicker to fill.
    return pages

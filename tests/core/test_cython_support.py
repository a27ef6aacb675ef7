import sys
import threading
from array import array
from importlib import import_module
from pathlib import Path

import pytest

from liftgui.core import cython_support, sorting
from liftgui.core.cython_support import KERNEL_MODULES, is_compiled, workspace, zeros
from liftgui.formats import kernels
from liftgui.puzzles.frog import sums
from liftgui.puzzles.lift import search, tree
from tests.kernels import uncompiled

MANY = 10**5

needs_compiler = pytest.mark.skipif(not is_compiled(), reason="installed with no C compiler")


def test_every_module_with_c_types_is_listed_and_built():
    root = Path(cython_support.__file__).parents[2]
    typed = [path.relative_to(root).with_suffix("") for path in root.glob("liftgui/**/*.pxd")]
    assert sorted(".".join(path.parts) for path in typed) == sorted(KERNEL_MODULES)
    assert len({Path(import_module(name).__file__).suffix for name in KERNEL_MODULES}) == 1


@needs_compiler
def test_the_plain_tests_run_the_source():
    with uncompiled():
        assert "cython" not in type(tree.search_each).__name__
    assert "cython" in type(tree.search_each).__name__


def test_a_workspace_too_large_for_the_machine_is_a_memory_error():
    with pytest.raises(MemoryError):
        workspace("q", 2**57)


def long_calls():
    ones, counting = array("q", [1]) * 2 * MANY, array("q", range(2 * MANY + 1))
    tall, bare = array("q", [MANY, 1, MANY]) + ones[:MANY], tree.SearchArrays.empty(MANY)
    separators = bytes(256)
    return {
        "scan": (kernels.scan, b"1\n" * MANY, separators, *map(zeros, [MANY + 1] * 3), 0, 0, 1),
        "cases": (kernels.take_cases, ones, counting[::2], 0, ones[:2], False, zeros(MANY)),
        "lifts": (search.search_each, tall, array("q", [0, len(tall)]), zeros(1), *bare),
        "lift": (lambda: search.search_one(ones, 1, 0, *small_tree(len(ones))),),
        "frogs": (sums.count_each, ones, counting[::2], zeros(MANY)),
        "sort": (sorting.ordered, counting, counting),
    }


def small_tree(floors):
    """Of arrays, as mapping memory would itself release the GIL."""
    return (array("i", [search.UNSEEN]) * (floors + 1) for _ in tree.SearchArrays._fields)


@needs_compiler
@pytest.mark.parametrize("name", ["scan", "cases", "lifts", "lift", "frogs", "sort"])
def test_long_work_lets_other_threads_run(name):
    kernel, *arguments = long_calls()[name]
    go, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and ran.set())
    other.start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that the GIL is never taken, only given
    try:
        go.set()
        for _ in range(2000):
            kernel(*arguments)
            if ran.is_set():
                break
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)
        other.join()

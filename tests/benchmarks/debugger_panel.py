"""Stepping in the real window: the wait for the first step, and the freezes of scrubbing."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from PySide6.QtWidgets import QApplication

from tests.benchmarks.check import timed
from tests.gui.driver import WindowDriver
from tests.judge.programs import FROG_C, LIFT_CPP, LIFT_PYTHON, slipped

TOWER = "200 1 200\n" + "1 " * 200
LONG_RUNS = {
    "Python, 200 floors": ("a.py", slipped(LIFT_PYTHON, {" and to not in far": ""}), TOWER),
    "C++, 200 floors": ("a.cpp", slipped(LIFT_CPP, {" && !seen[to]": ""}), TOWER),
    "C, a table under 48 rocks": ("a.c", FROG_C, "48 34"),
}
DRAGS = 300


def step_through(user, name, source):
    """Return the seconds until the first step has been painted."""
    user.drop(user.file(source, name))
    began = perf_counter()
    user.click(user.window.side.checker.step)
    user.window.repaint()
    assert user.viewer.shows_program
    return perf_counter() - began


def freezes(user):
    """Drag the slider forward and back, and yield the processor time of each move, in ms."""
    for drag in (*range(DRAGS + 1), *range(DRAGS, -1, -7)):
        began = thread_time()
        user.player.scrub(drag / DRAGS)
        QApplication.processEvents()
        yield 1000 * (thread_time() - began)


def main(folder):
    user = WindowDriver(folder)
    user.window.resize(1366, 768)
    seconds = step_through(user, "a.cpp", LIFT_CPP)
    plain, _, _ = timed("g++", "-O2", "-DONLINE_JUDGE", folder / "a.cpp", "-o", folder / "a.exe")
    print(f"The sample's first step shows in {seconds:.2f} s; `g++ -O2` takes {plain:.2f} s.")
    print("| Scrubbing | Steps | Median, ms | Longest, ms |")
    for title, (name, source, case) in LONG_RUNS.items():
        user.paste(case)
        step_through(user, name, source)
        times = sorted(freezes(user))
        print(f"| {title} | {user.player.steps} | {times[len(times) // 2]:.0f} | {times[-1]:.0f} |")
    user.leave()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ["XDG_CONFIG_HOME"] = scratch
        application = QApplication([])
        main(Path(scratch))

"""The real window's actions: milliseconds until done, and the longest freeze meanwhile."""

import gc
import os
import subprocess
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from liftgui.formats.writer import answers_text, spaced
from liftgui.gui.cases.sort_filter_model import ALL, CASE, MOVES, NUMBER, ONLY_UNREACHABLE
from tests.benchmarks.inputs import frogs, lifts
from tests.gui.driver import WindowDriver

# This script ends the process at the first paint of a scene.
FIRST_PAINT = """
import os
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QGraphicsView
class Watch(QObject):
    def eventFilter(self, _, event):
        return event.type() == QEvent.Paint and os._exit(0)
def watched(app, run=QApplication.exec):
    views = [each for each in app.allWidgets() if isinstance(each, QGraphicsView)]
    for view in views:
        view.viewport().installEventFilter(Watch(view))
    run()
QApplication.exec = watched
"""
LAUNCHES = {
    "an empty Qt window": "app = QApplication([]); view = QGraphicsView(); view.show(); app.exec()",
    "liftgui": "import liftgui.__main__",
}


class Stopwatch:
    """Times actions in the window, and prints the times as a table."""

    def __init__(self, user):
        self.user, self.table = user, defaultdict(list)

    def time(self, name, action):
        scene, loop, ticks = self.user.viewer.scene, QEventLoop(), [perf_counter()]

        def tick():
            ticks.append(perf_counter())
            if not self.user.window.workers.busy():
                loop.quit()

        pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        pulse.timeout.connect(tick)
        pulse.start()
        action()
        loop.exec()
        scene.viewport().repaint()
        ticks.append(perf_counter())
        freeze = max(after - before for before, after in pairwise(ticks))
        self.table[name].append(f"{1000 * (ticks[-1] - ticks[0]):.0f} ({1000 * freeze:.0f})")

    def print(self, *columns):
        print("| ms (freeze) |", " | ".join(columns), "|")
        for name, cells in self.table.items():
            print(f"| {name} |", " | ".join(cells), "|", flush=True)
        self.table.clear()


def one_case(user, time, text):
    path = user.file(text, f"{len(text)}.in")
    time("Open", lambda: user.window.opening.open(path))
    viewer, form, document = user.viewer, user.tab.form, user.tab.document
    viewer.set_reduce_motion(True)  # Each frame that is timed must be the final one.
    time("Edit to new picture", lambda: user.type(form.edits[-1], "7"))
    time("Undo", document.history.undo)
    time("Scrub", lambda: user.player.scrub(0.8))
    time("Zoom out to the whole", viewer.scene.fit)
    time("Search view", lambda: viewer.view_bar.choose("search"))
    time("Scrub the search", lambda: user.player.scrub(0.6))
    time("Try it view", lambda: viewer.view_bar.choose("try"))
    for _ in range(4):
        viewer.try_bar.make_move(max(viewer.try_bar.game.options(), default=1))
    time("Hint", viewer.try_bar.ask_hint)
    viewer.view_bar.choose("route")
    user.wait()
    time("Copy Image", lambda: user.window.sharing.copy_image(viewer.poster()))
    if form.body:
        QApplication.clipboard().setText(spaced(document.case.body[::-1]))
        time("Paste K", form.body.paste)
    time("Random", form.randomise)
    document.history.setClean()


def many_cases(user, time, text):
    path = user.file(text, f"{len(text)}.in")
    time("Open", lambda: user.window.opening.open(path))
    tab, table = user.tab, user.tab.table
    answers = user.file(answers_text(tab.puzzle, tab.document.cases.moves[::-1]), "answers.txt")
    time("Compare", lambda: user.window.opening.compare(tab.document, answers))
    time("Next mismatch", tab.listing.choose_next_mismatch)
    time("Sort by moves", lambda: table.sort_by(MOVES))
    time("Sort by size", lambda: table.sort_by(CASE))
    time("Add a case while sorted", tab.document.duplicate)
    table.sort_by(NUMBER)
    time("Filter", lambda: table.filter.setCurrentIndex(ONLY_UNREACHABLE))
    table.filter.setCurrentIndex(ALL)
    time("Edit", lambda: user.type(tab.form.edits[-1], "7"))
    time("Delete a case", tab.document.delete)
    time("Undo", tab.document.history.undo)
    time("Save", lambda: user.window.saving.save_cases(tab.document))


def launching():
    for name, script in LAUNCHES.items():
        seconds = []
        for _ in range(7):
            began = perf_counter()
            subprocess.run(
                [sys.executable, "-c", FIRST_PAINT + script], check=True, capture_output=True
            )
            seconds.append(perf_counter() - began)
        print(f"Launch to first frame, {name}: {1000 * min(seconds):.0f} ms")


def resting(user):
    user.player.pause()
    loop = QEventLoop()
    for _ in range(2):  # The first second lets the camera settle.
        began = process_time()
        QTimer.singleShot(1000, loop.quit)
        loop.exec()
    print(f"Processor time in a paused second: {1000 * (process_time() - began):.1f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = folder
        launching()
        application = QApplication([])
        user = WindowDriver(Path(folder))
        gc.freeze()  # The command does the same, once its window is built.
        user.window.resize(1280, 800)
        watch = Stopwatch(user)
        for floors in (200, 2000, 10**6):
            one_case(user, watch.time, lifts(1, floors))
        watch.print("200 floors", "2,000", "10⁶")
        for rocks in (10**6, 10**7, 10**12):
            one_case(user, watch.time, frogs(1, rocks))
        watch.print("10⁶ rocks", "10⁷", "10¹²")
        for text in (
            lifts(2000, 200),
            lifts(20_000, 200),
            lifts(100_000, 200),
            frogs(10**6, 10**6),
        ):
            many_cases(user, watch.time, text)
        watch.print("2,000 lifts", "20,000", "100,000", "10⁶ frogs")
        resting(user)
        user.leave()

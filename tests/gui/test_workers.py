import gc
import signal
import sys
import threading

import pytest

from liftgui.core.message import Message
from liftgui.puzzles.lift import LIFT
from liftgui.qt.signals import handling_signals
from tests.gui.driver import checking
from tests.processes import SPINNER, has_started, is_alive

MANY_FROGS = "999999 999998\n" * 10**6


@pytest.fixture
def gate(user):
    """Holds every solve of the lift until it is set."""
    gate = threading.Event()
    user.tab.document.puzzle = LIFT._replace(solve=lambda case: gate.wait(30) and LIFT.solve(case))
    yield gate
    gate.set()


def test_a_slow_solve_veils_the_old_answer_and_only_the_newest_is_shown(user, gate):
    shown, viewer = [], user.viewer
    viewer.changed.connect(lambda: viewer.picture and shown.append(viewer.picture.solution.goal))
    for goal in (2, 3, 4):
        user.tab.document.change(user.tab.document.case.with_header(2, goal))
    user.until(lambda: viewer.scene.veil)
    assert user.answer == "…"
    gate.set()
    user.wait()
    assert shown == [4] and user.answer == "1 press"


def test_a_failure_in_the_worker_becomes_a_message(user):
    user.tab.document.puzzle = LIFT._replace(solve=lambda _: 1 / 0)
    user.type(user.tab.form.edits[2], "2")
    assert "ZeroDivisionError" in str(user.viewer.scene.veil)


def test_long_work_shows_progress_and_can_be_cancelled(user):
    activity = user.window.status.activity

    def endless(progress):
        while True:
            progress(0.5)

    user.window.opening.load(Message("Reading…"), endless)
    user.until(lambda: activity.isVisible() and activity.bar.value() == 500)
    user.click(activity.cancel_button)
    assert not activity.isVisible() and user.answer == "3 presses"
    user.paste("12 2")
    assert user.answer == "4 jumps"


def test_the_collector_is_off_until_the_last_task_ends(user, gate):
    user.tab.document.change(user.tab.document.case.with_header(2, 4))
    results = []
    user.window.workers.add().run(Message("Reading…"), lambda _: gc.isenabled(), results.append)
    user.until(lambda: results)
    assert results == [False] and not gc.isenabled()
    gate.set()
    user.until(gc.isenabled)


def test_closing_mid_work_leaves_no_thread(user):
    user.window.opening.open(user.file(MANY_FROGS))
    assert user.window.close()
    assert threading.enumerate() == [threading.main_thread()]


def spinning(user):
    record = user.folder / "pid"
    panel = checking(user, SPINNER.format(str(record)))
    panel.options.time_limit.setValue(60)
    panel.start.click()
    user.until(lambda: has_started(record))
    return panel, int(record.read_text())


def test_solving_goes_on_during_a_check_and_closing_ends_the_program(user):
    _, pid = spinning(user)
    user.tab.document.change(user.tab.document.case.with_header(2, 4))
    user.until(lambda: user.answer == "1 press")
    user.window.close()
    assert not is_alive(pid)


def test_a_stopped_check_has_no_verdict(user):
    panel, pid = spinning(user)
    user.click(panel.start)
    assert not panel.view.verdict.isVisible() and "no verdict" in panel.view.notes.text()
    user.until(lambda: not is_alive(pid))


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGHUP")
def test_a_hang_up_ends_a_check_even_while_unsaved_work_is_asked_about(user):
    user.press("Ctrl+D")
    with handling_signals([signal.SIGHUP], user.window.quitting.interrupt):
        _, pid = spinning(user)
        signal.raise_signal(signal.SIGHUP)
        user.until(lambda: user.dialog() and not is_alive(pid))

"""Check My Program, from the first verdict to the next check."""

import pytest
from PySide6.QtCore import QLocale

from liftgui.gui.checker.panel import CaseSource
from tests.gui.driver import checking
from tests.judge.programs import FROG_PYTHON, LIFT_NO_STL, TOO_SURE, slipped
from tests.judge.toolchains import needs

pytestmark = pytest.mark.usefixtures("fast_toolchains", "short_suite")

GREEDY_LIFT = """
import sys
numbers = map(int, sys.stdin.read().split())
while n := next(numbers):
    floor, goal = next(numbers), next(numbers)
    k, seen = [0, *(next(numbers) for _ in range(n))], set()
    while floor != goal and floor not in seen and 1 <= floor <= n:
        seen.add(floor)
        floor += k[floor] if goal > floor else -k[floor]
    print(len(seen) if floor == goal else -1)
"""


@pytest.mark.slow
def test_the_verdict_shows_while_the_cause_is_sought_and_outlasts_a_stop(user):
    endless_alone = {
        "sys.stdin:": "(lines := list(sys.stdin)):",
        "    layer, jump =": "    while n == 48 and len(lines) == 2: pass\n    layer, jump =",
    }
    panel = checking(user, slipped(TOO_SURE, endless_alone))
    panel.options.time_limit.setValue(60)
    panel.start.click()
    user.until(panel.view.verdict.isVisible)
    assert panel.view.verdict.text() == "WA  Wrong Answer" and "Looking" in panel.view.cause.text()
    user.click(panel.start)
    assert panel.view.verdict.isVisible() and not panel.view.cause.isVisible()


@pytest.mark.slow
def test_a_mended_programs_verdict_does_not_stand_beside_its_old_answer(user):
    panel = checking(user, TOO_SURE)
    user.click(panel.start)
    user.click(panel.play)
    assert user.viewer.answer.given.isVisible() and "breaks" in user.notice
    user.file(FROG_PYTHON, "mine.py")
    user.click(panel.start)
    assert panel.view.verdict.text() == "AC  Accepted"
    assert not user.viewer.answer.given.isVisible() and user.notice == ""


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["1.5", "1,5"])
@pytest.mark.parametrize("locale", ["de_DE", "pt_BR", "en_US"])
def test_a_time_limit_reads_the_same_in_every_locale(user, request, locale, typed):
    request.addfinalizer(lambda: QLocale.setDefault(QLocale.system()))
    QLocale.setDefault(QLocale(locale))
    options = checking(user, FROG_PYTHON).options
    assert options.request(user.folder).time_limit is None
    user.type(options.time_limit, typed)
    assert options.request(user.folder).time_limit == 1.5


def test_a_folder_is_called_a_folder(user):
    panel = checking(user, FROG_PYTHON)
    panel.set_program(user.folder)
    user.click(panel.start)
    assert "is a folder" in panel.view.notes.text()


@needs("a.cpp")
def test_the_header_is_kept_for_the_next_check_until_the_panel_goes(user, small_stdcpp_header):
    source = "#include <bits/stdc++.h>" + slipped(LIFT_NO_STL, {"to <= n": "to < n"})
    panel = checking(user, source, "mine.cpp")
    user.click(panel.start)
    folder = panel.headers.folder
    assert list(folder.rglob("*.gch"))
    panel.deleteLater()
    user.wait()
    assert not folder.exists()


@pytest.mark.slow
def test_a_dropped_source_opens_the_checker_and_runs_nothing_until_asked(user):
    ran = user.folder / "ran"
    panel = checking(user, f"open({str(ran)!r}, 'w')\nvalues = [1]\nprint(values[1])\n")
    assert panel.isVisible() and user.viewer.scene.isVisible() and not ran.exists()
    panel.options.puzzle.setCurrentText("Frog")
    user.click(panel.start)
    assert ran.exists() and panel.view.verdict.text() == "RE  Runtime Error"
    assert panel.view.source.isVisible() and panel.view.source.faulty_line == 3


def test_a_counterexample_is_found_played_and_then_mended(user):
    user.paste("100 3\n48 34\n9 5")
    panel = checking(user, slipped(FROG_PYTHON, {"n < 49": "n < 48"}))
    panel.cases.choose(CaseSource.OPEN_CASES)
    user.click(panel.start)
    assert panel.view.verdict.text() == "WA  Wrong Answer"
    assert panel.view.input.text.toPlainText() == "48 34\n0 0"
    user.click(panel.save)
    user.pick(user.folder / "bad.in")
    assert (user.folder / "bad.in").read_text() == "48 34\n0 0\n"
    user.click(panel.play)
    assert panel.isVisible() and user.answer == "Out of reach"
    assert user.viewer.answer.given.text() == "✕ Yours: Let me try!"
    user.file(FROG_PYTHON, "mine.py")
    user.click(panel.start)
    assert panel.view.verdict.text() == "AC  Accepted" and "3" in panel.view.notes.text()


@pytest.mark.slow
def test_the_open_cases_are_those_open_now(user):
    user.paste("48 34")
    panel = checking(user, slipped(FROG_PYTHON, {"n < 49": "n < 48"}))
    panel.cases.choose(CaseSource.OPEN_CASES)
    user.click(panel.start)
    user.click(panel.play)
    user.type(user.tab.form.edits[0], "100")
    panel.cases.choose(CaseSource.OPEN_CASES)
    user.click(panel.start)
    assert panel.view.verdict.text() == "AC  Accepted"


@pytest.mark.slow
def test_play_it_plays_the_wrong_search_that_the_program_is(user):
    panel = checking(user, GREEDY_LIFT)
    user.click(panel.start)
    user.click(panel.play)
    assert (user.viewer.view_name, user.viewer.search_bar.method.name) == ("search", "greedy")
    assert user.player.playing and not user.viewer.picture.story.right_by_luck


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seconds", "mebibytes", "limits"),
    [("3600", "65536", (3600, 65536)), ("0.05", "16", (0.05, 16)), ("2", "0", (2, None))],
)
def test_the_options_take_the_limits_that_the_command_line_takes(user, seconds, mebibytes, limits):
    options = checking(user, FROG_PYTHON).options
    user.type(options.time_limit, seconds)
    user.type(options.memory_limit, mebibytes)
    request = options.request(user.folder / "mine.py")
    assert (request.time_limit, request.memory_limit) == limits


def test_a_memory_limit_that_is_too_low_is_refused(user):
    panel = checking(user, FROG_PYTHON)
    user.type(panel.options.memory_limit, "15")
    user.click(panel.start)
    assert "at least 16 MiB" in panel.view.notes.text() and not panel.view.verdict.isVisible()


def test_a_compile_error_shows_its_message_unfolded(user):
    panel = checking(user, "print(1\n")
    user.click(panel.start)
    assert panel.view.verdict.text().startswith("CE") and panel.view.warnings.isVisible()
    assert "never closed" in panel.view.warnings.text.toPlainText()


@pytest.mark.slow
def test_stopped_run_is_not_compared_with_expected_answer(user):
    panel = checking(user, "print(7, flush=True)\nwhile True: pass")
    panel.options.time_limit.setValue(0.3)
    user.click(panel.start)
    assert panel.view.verdict.text().startswith("TLE") and not panel.view.got.isVisible()
    assert panel.view.partial_output.isVisible()
    assert panel.view.partial_output.text.toPlainText() == "7"
    user.click(panel.play)
    assert user.viewer.document.cases.comparison.lines == [None]
    assert not user.viewer.answer.given.isVisible()

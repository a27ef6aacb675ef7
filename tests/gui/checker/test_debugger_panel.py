"""Stepping through a program, pasting one, and the search for its slip."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from liftgui.gui.checker.panel import CaseSource
from tests.gui.driver import checking
from tests.judge.programs import (
    FROG_C,
    FROG_PYTHON,
    LIFT_CPP,
    LIFT_JAVA,
    LIFT_PYTHON,
    TOO_SURE,
    slipped,
)
from tests.processes import SPINNER, has_started, is_alive

pytestmark = [
    pytest.mark.slow,
    pytest.mark.usefixtures("fast_toolchains", "short_suite", "skip_cause_search"),
]

TWO_A_PRESS = slipped(LIFT_PYTHON, {"far[at] + 1": "far[at] + 2"})
SLIPPED_LINE = 8


def stepping(user, source, name="mine.py"):
    panel = checking(user, source, name)
    user.click(panel.step)
    return panel.stepper


def failed(user, source):
    panel = checking(user, source)
    user.click(panel.start)
    return panel


def run_to(user, line):
    source = user.window.side.checker.stepper.source
    while line not in source.lines_run:
        assert user.player.time < user.player.steps
        user.player.seek(int(user.player.time) + 1)
    return [chip.text for chip in source.values]


def test_one_button_steps_from_the_report_to_the_wrong_answer(user):
    panel = failed(user, TWO_A_PRESS)
    assert user.viewer.answer.given.text() == "✕ Yours: 2" and user.answer == "1 press"
    user.click(panel.step_failure)
    stepper = panel.stepper
    assert stepper.isVisible() and not panel.view.isVisible() and user.player.time == 1
    start, goal = user.tab.document.case.header[1:]
    assert run_to(user, SLIPPED_LINE)[-2:] == ["→", f"far[{goal}] = 2"]
    assert f"far[{start}] = 0" in user.caption and "Line 8: far[to] =" in user.caption
    assert stepper.printed.text.toPlainText() == "" and not stepper.status.isVisible()
    user.press("End")
    assert stepper.printed.text.toPlainText() == "2" and "Yours: 2    Expected: 1" in user.caption
    assert stepper.status.text() == "What it printed is not the right answer."
    user.press("Home")
    assert stepper.printed.text.toPlainText() == "" and not stepper.source.lines_run


def test_the_report_and_the_trace_take_turns_and_the_step_is_kept(user):
    panel = failed(user, TWO_A_PRESS)
    user.press("F9")
    user.player.seek(4)
    user.click(panel.stepper.back)
    assert panel.view.verdict.isVisible() and user.viewer.view_name == "route"
    user.viewer.view_bar.choose("program")
    user.wait()
    assert panel.stepper.isVisible() and user.player.time == 4
    user.menu("Next Puzzle")
    assert not panel.stepper.isVisible()


def test_editing_the_case_drops_the_trace_and_leaves_the_focus_alone(user):
    stepper = stepping(user, LIFT_PYTHON)
    assert stepper.isVisible() and user.viewer.view_bar.tabs.count() == 4
    user.type(user.tab.form.edits[2], "4")
    assert not stepper.isVisible() and user.viewer.view_bar.tabs.count() == 3
    assert user.viewer.picture.story.steps == 1 and user.tab.form.edits[2].hasFocus()


def test_editing_the_file_drops_the_trace(user):
    stepper = stepping(user, LIFT_PYTHON)
    user.file(TWO_A_PRESS, "mine.py")
    user.until(lambda: user.viewer.view_name == "route")
    assert "has been edited" in user.notice and not stepper.isVisible()


def test_a_cancel_ends_the_traced_program(user):
    record = user.folder / "pid"
    waits = SPINNER.format(str(record)).replace("pass", "time.sleep(300)")
    panel = checking(user, "import sys, time\nif not sys.gettrace(): exit()\n" + waits)
    panel.step.click()
    user.until(lambda: has_started(record))
    user.click(panel.stepper.back)
    user.until(lambda: not is_alive(int(record.read_text())))
    assert panel.start.isVisible() and not user.viewer.shows_program


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [("Main.java", LIFT_JAVA, "standard error"), ("mine.py", "print(<b>1\n", "print(<b>1")],
)
def test_a_program_that_cannot_be_traced_is_told_why(user, name, source, said):
    stepper = stepping(user, source, name)
    assert stepper.status.isVisible() and said in stepper.status.text()


def test_a_crash_ends_on_its_line(user):
    stepper = stepping(user, slipped(LIFT_PYTHON, {"1 <= to <= n and ": ""}))
    user.press("End")
    assert list(stepper.source.lines_run) == [6] and user.caption.startswith("Line 6")
    assert "IndexError" in stepper.errors.text.toPlainText() and stepper.errors.isVisible()


def test_an_export_carries_the_line_just_run(user):
    stepping(user, LIFT_PYTHON)
    run_to(user, SLIPPED_LINE)
    user.press("Ctrl+E")
    user.pick(user.folder / "step.svg")
    drawn = (user.folder / "step.svg").read_text(encoding="utf-8")
    assert "Line 8: far[to] = far[at] + 1" in drawn and ">far[i]<" in drawn


def test_the_failing_input_replaces_an_open_file_and_undo_brings_it_back(user):
    user.open("100 3\n48 34\n9 5")
    panel = checking(user, TOO_SURE)
    panel.cases.choose(CaseSource.OPEN_CASES)
    user.click(panel.start)
    assert user.typed == ["48", "34"] and panel.cases.chosen is CaseSource.SAME_CASES
    user.menu("Undo")
    assert len(user.tab.document.cases) == 3 and user.tab.document.path.name == "cases.in"
    assert not user.tab.document.unsaved and panel.cases.chosen is CaseSource.OPEN_CASES


def test_unsaved_edits_stay_until_the_user_asks_for_the_failing_input(user):
    user.open("100 3\n9 5")
    user.type(user.tab.form.edits[1], "7")
    panel = failed(user, TOO_SURE)
    assert user.typed == ["100", "7"] and not user.dialog() and "unsaved" in user.notice
    user.click(panel.step_failure)
    assert "Save your changes" in user.reply("Discard")
    assert user.typed[0] == "48" and user.viewer.shows_program


def test_pasted_source_is_checked_stepped_through_and_kept(start):
    user = start()
    user.press("Ctrl+R")
    QApplication.clipboard().setText(TWO_A_PRESS)
    user.press("Ctrl+V")
    panel = user.window.side.checker
    assert panel.program.language.currentText() == "Looks like Python" and panel.report is None
    user.click(panel.start)
    user.click(panel.step_failure)
    assert run_to(user, SLIPPED_LINE)[-1].endswith("= 2")
    user.click(panel.stepper.back)
    panel.program.box.insertPlainText("#")
    assert user.viewer.view_bar.tabs.count() == 3 and not panel.view.verdict.isVisible()
    user.drop(user.file(LIFT_PYTHON, "other.py"))
    assert panel.program.source is None and user.window.close()
    again = start()
    again.press("Ctrl+R")
    QApplication.clipboard().setText(FROG_PYTHON)
    again.press("Ctrl+V")
    assert again.window.side.checker.program.source == TWO_A_PRESS + "#"


@pytest.mark.parametrize(
    ("source", "suffix"),
    [
        (LIFT_CPP, ".cpp"),
        (FROG_C, ".c"),
        (FROG_C.replace("int reach", "bool reach"), ".cpp"),
        (LIFT_JAVA, ".java"),
        ("seen: list[bool] = []\nfar = {}\n", ".py"),
        ("var n: longint;\nbegin\n  readln(n);\nend.\n", ".pas"),
    ],
)
def test_the_language_of_pasted_source_is_told_and_can_be_chosen(user, source, suffix):
    user.press("Ctrl+R")
    field = user.window.side.checker.program
    QApplication.clipboard().setText(source)
    user.click(field.paste)
    assert field.file().suffix == suffix
    field.language.setCurrentText("Rust")
    assert field.file().suffix == ".rs"


def test_a_slip_is_given_away_as_its_line_and_only_then_as_its_change(user):
    panel = failed(user, TWO_A_PRESS)
    finder = panel.fix_finder
    user.click(finder.button)
    assert finder.button.text() == "Show the line" and not panel.view.source.isVisible()
    user.click(panel.step_failure)
    assert panel.stepper.source.faulty_line is None
    user.click(panel.stepper.back)
    user.click(finder.button)
    assert panel.view.source.faulty_line == panel.stepper.source.faulty_line == SLIPPED_LINE
    assert finder.button.text() == "Show the change" and not finder.after.isVisible()
    user.click(finder.button)
    assert finder.before.text.toPlainText().endswith("far[to] = far[at] + 2")
    assert finder.after.text.toPlainText().endswith("far[to] = far[at] + 1")
    user.file("\n" + TWO_A_PRESS, "mine.py")
    user.click(panel.step)
    assert panel.stepper.source.faulty_line is None and not user.viewer.answer.given.isVisible()


def test_a_suspect_line_comes_with_no_change(user, limit_mutations):
    limit_mutations(100)
    finder = failed(user, slipped(TWO_A_PRESS, {"to <= n": "to <= min(n, 9)"})).fix_finder
    user.click(finder.button)
    user.click(finder.button)
    assert "look at its line first" in finder.summary.text() and finder.line == SLIPPED_LINE
    assert not finder.button.isVisible() and not finder.after.isVisible()


def test_a_search_can_be_cancelled_and_a_right_program_has_none(user):
    panel = failed(user, TOO_SURE)
    panel.fix_finder.button.click()
    assert panel.fix_finder.button.text() == "Cancel"
    user.click(panel.fix_finder.button)
    assert (
        panel.fix_finder.button.text() == "Find the Slip"
        and not panel.fix_finder.summary.isVisible()
    )
    assert not failed(user, FROG_PYTHON).fix_finder.isVisible()


@pytest.mark.parametrize("size", [(683, 700), (910, 460)])
def test_the_panel_fits_a_small_window(user, size):
    user.window.resize(*size)
    stepping(user, LIFT_PYTHON)
    user.press("End")
    user.settle()
    area = user.window.side.widget()
    assert user.window.size().toTuple() == size
    assert area.horizontalScrollBar().maximum() == area.verticalScrollBar().maximum() == 0


def test_the_window_is_imported_without_any_of_this():
    code = "import sys, liftgui.gui.main_window; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    parts = (
        "pygments",
        "liftgui.judge",
        "liftgui.debugger",
        "liftgui.repair",
        "liftgui.rendering.trace",
        "liftgui.gui.checker",
    )
    assert "liftgui.gui.side_panel" in modules and not [m for m in modules if m.startswith(parts)]


def test_a_report_says_when_its_file_has_been_edited(user):
    panel = failed(user, TWO_A_PRESS)
    assert not panel.view.stale.isVisible()
    user.file(LIFT_PYTHON, "mine.py")
    user.until(panel.view.stale.isVisible)
    user.click(panel.start)
    assert panel.view.verdict.text().startswith("AC") and not panel.view.stale.isVisible()


def test_a_run_that_passes_where_the_check_failed_is_not_called_right(user):
    panel = failed(user, "import sys\nif not sys.gettrace(): print(7)\n" + LIFT_PYTHON)
    user.click(panel.step_failure)
    user.press("End")
    assert "see why the check failed it" in panel.stepper.status.text()


def test_the_header_names_the_answer_of_the_case_on_the_stage(user):
    user.paste("2 1 2\n1 1\n2 1 2\n0 0\n")
    sticky = "far = {}\n" + slipped(LIFT_PYTHON, {"{a: 0}": "far or {a: 0}"})
    panel = checking(user, sticky)
    panel.cases.choose(CaseSource.OPEN_CASES)
    user.click(panel.start)
    user.click(panel.step_failure)
    first, last = panel.stepper.story.solutions
    assert user.caption.startswith("Case 1 of 2.") and user.answer == str(first.answer())
    assert not user.viewer.answer.given.isVisible()
    user.press("End")
    assert user.answer == str(last.answer()) and user.viewer.answer.given.isVisible()


def test_a_failing_input_does_not_cost_the_typed_case_its_place_at_the_next_start(user):
    user.type(user.tab.form.edits[-1], "4")
    failed(user, TWO_A_PRESS)
    assert user.typed != ["5", "1", "4"]
    user.window.close()
    assert user.window.settings.cases(user.tab.puzzle).cases.header(0) == (5, 1, 4)


def test_undo_brings_back_no_wrong_answer_of_a_program_that_has_been_mended(user):
    panel = failed(user, TWO_A_PRESS)
    user.menu("Undo")
    user.file(LIFT_PYTHON, "mine.py")
    user.click(panel.start)
    user.menu("Redo")
    assert user.answer == "1 press" and not user.viewer.answer.given.isVisible()

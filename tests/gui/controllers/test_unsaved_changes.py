"""No work is lost, or saved as something else."""

import os
import re
import sys
import tracemalloc

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtTest import QTest

from liftgui.gui.cases import undo_stack
from liftgui.gui.cases.sort_filter_model import CASE, MARK
from liftgui.gui.help import MANUAL
from liftgui.puzzles.case import Case
from tests.formats.datasets import NO, YES
from tests.gui.driver import FROGS, LEFT, held_up

pytestmark = pytest.mark.slow


def test_a_file_changed_outside_is_reloaded_if_we_hold_no_edits(user):
    path = user.open(FROGS)
    user.choose_row(1)
    for gift in (3, 4):  # The second change is made by a rename, as editors do it.
        written = user.file(f"9 9\n100 {gift}\n", "cases.in" if gift == 3 else "new")
        written.replace(path)
        user.until(lambda gift=gift: user.typed == ["100", str(gift)])
        assert not user.window.isWindowModified() and not user.dialog()


def test_saving_at_once_never_overwrites_a_change_made_outside(user):
    path = user.open(FROGS)
    user.file("7 4\n")
    user.action("Save Cases").trigger()
    user.wait()
    assert (path.read_text(), user.column(CASE)) == ("7 4\n", ["7 4"])


def test_a_file_changed_outside_is_asked_about_if_we_hold_edits(user):
    path = user.open(FROGS)
    user.press("Del")
    user.file("7 4\n")
    user.until(user.dialog)
    assert "Another program has changed cases.in" in user.reply("Cancel")
    user.press("Ctrl+S")
    assert "another program's changes" in user.reply("Cancel") and path.read_text() == "7 4\n"
    user.file("70 4\n")
    user.until(user.dialog)
    user.reply("Reload")
    assert user.column(CASE) == ["70 4"] and not user.window.isWindowModified()


@pytest.mark.parametrize("harm", [os.remove, lambda path: path.write_text("9 5\n9 x\n")])
def test_cases_whose_file_is_gone_or_spoiled_are_unsaved_work(user, harm):
    harm(user.open(FROGS))
    user.until(user.window.isWindowModified)
    assert len(user.column(CASE)) == 4 and user.notice.startswith("Kept the cases")


def test_our_own_save_is_no_outside_change(user):
    user.open(FROGS)
    user.press("Del", "Ctrl+S", "Del", "Ctrl+S", "Ctrl+Z", "Ctrl+Z")
    assert len(user.column(CASE)) == 4 and not user.dialog()


@pytest.mark.parametrize("command", ["Save Cases", "Save Cases As…", "Save Answers…"])
def test_unfinished_text_is_never_saved_as_something_else(user, command):
    path = user.open("100 50\n9 5\n")
    user.type(user.tab.form.edits[1], "250")
    user.choose_row(1)
    user.menu(command)
    assert "Case 1 is unfinished: M is 250" in user.reply("OK")
    assert (path.read_text(), user.typed) == ("100 50\n9 5\n", ["100", "250"])
    user.menu("Undo")
    assert user.typed == ["100", "50"] and not user.window.isWindowModified()


@pytest.mark.parametrize("command", ["Quit", "Close File", "Lift: The sample"])
def test_values_typed_ahead_of_n_are_not_dropped_unasked(user, command):
    field = user.tab.form.body.text
    user.type(field, "1 2 3 4 5 6 7")
    user.menu("Add Case")
    user.menu("Undo")
    user.menu(command)
    assert "The length of K is 7, but N is 5" in user.reply("Cancel")
    assert user.window.isVisible() and field.toPlainText() == "1 2 3 4 5 6 7"


def type_on_the_scene(user, text):
    QTest.mouseDClick(user.viewer.scene.viewport(), LEFT, pos=user.point(place=1, on_body=True))
    user.type(user.viewer.pointer.editor, text)


def test_an_open_editor_on_the_scene_is_saved_or_stops_the_save(user):
    path = user.open("3 1 3\n1 1 1\n0\n")
    type_on_the_scene(user, "2")
    user.press("Ctrl+S")
    assert path.read_text() == "3 1 3\n2 1 1\n0\n"
    type_on_the_scene(user, "2.5")
    user.press("Ctrl+S")
    assert "K[1] must be a whole number" in user.reply("OK")
    assert user.tab.form.body.model.index(0, 1).data() == "2.5"


def test_an_open_cell_of_a_long_list_is_saved(user):
    path = user.open("3000 1 2\n" + "1 " * 3000)
    table = user.tab.form.body.table
    table.edit(table.model().index(1, 1))
    user.type(table.focusWidget(), "77")
    user.press("Ctrl+S")
    assert path.read_text().startswith("3000 1 2\n1 77 1 ")


def test_an_edit_made_during_a_save_is_still_unsaved(user):
    path = user.open(FROGS)
    user.press("Ctrl+D")
    with held_up(user.window.saving.worker):
        user.action("Save Cases").trigger()
        user.action("Delete Case").trigger()
    user.wait()
    assert path.read_text() == "9 5\n" + FROGS and user.window.isWindowModified()


def test_cases_opened_during_a_save_keep_their_own_file(user):
    first = user.open(FROGS)
    with held_up(user.window.saving.worker):
        user.action("Save Cases").trigger()
        user.window.opening.open(second := user.file("7 4\n", "second.in"))
        user.until(lambda: user.column(CASE) == ["7 4"])
    user.wait()
    user.press("Ctrl+D", "Ctrl+S")
    assert (first.read_text(), second.read_text()) == (FROGS, "7 4\n7 4\n")


def test_an_edit_made_during_a_reload_is_asked_about(user):
    user.open(FROGS)
    worker = next(each.worker for each in user.window.watchers if each.document.origin)
    with held_up(worker):
        holding_up = list(worker.tasks)
        user.file("7 4\n")
        user.until(lambda: worker.tasks != holding_up)  # The reload has been queued.
        user.action("Delete Case").trigger()
    user.until(user.dialog)
    assert user.column(CASE) == ["12 2", "48 34", "30 1"]
    assert "Another program has changed cases.in" in user.reply("Cancel")


def test_answers_read_during_an_edit_are_compared_with_the_edited_cases(user):
    user.open(FROGS)
    with held_up(user.window.opening.worker):
        user.window.opening.compare(user.tab.document, user.file(YES + NO + YES, "mine.txt"))
        user.action("Delete Case").trigger()
    user.wait()
    assert user.column(MARK) == ["✓"] * 3


def test_quitting_waits_for_a_save_and_an_export(user):
    window, document = user.window, user.tab.document
    with held_up(window.saving.worker), held_up(window.sharing.exporter):
        window.saving.write(user.folder / "x.in", document.cases.text)
        window.sharing.export(user.viewer.poster(), user.folder / "x.png")
        assert not window.close()
    user.until(lambda: not window.isVisible())
    assert (user.folder / "x.in").read_text() == "5 1 5\n3 3 1 2 5\n0\n"
    assert (user.folder / "x.png").read_bytes().startswith(b"\x89PNG")


def test_a_write_that_fails_calls_the_quitting_off(user):
    with held_up(user.window.sharing.exporter):
        user.window.sharing.export(user.viewer.poster(), user.folder / "gone" / "x.png")
        user.window.close()
    user.wait()
    assert "could not be written" in user.reply("OK") and user.window.isVisible()


def test_logging_out_is_held_up_by_unsaved_work_alone(user):
    class Session:
        """A stand-in for QSessionManager, which only Qt can create."""

        cancelled = False

        def allowsInteraction(self):
            return True

        def cancel(self):
            self.cancelled = True

    user.open(FROGS)
    user.window.quitting.end_session(session := Session())
    assert not session.cancelled
    user.press("Del")
    user.window.quitting.end_session(session)
    assert session.cancelled and "cases.in" in user.reply("Cancel")


def test_edits_to_a_pasted_set_are_work(user):
    user.paste(FROGS)
    user.type(user.tab.form.edits[1], "4")
    assert user.window.isWindowModified()
    user.menu("Quit")
    assert "these cases" in user.reply("Cancel")


def test_answers_are_not_saved_over_the_open_cases(user):
    path = user.open(FROGS)
    user.menu("Save Answers…")
    user.pick(path)
    assert "holds the open cases" in user.reply("OK") and path.read_text() == FROGS


def test_a_file_without_a_terminator_is_saved_without_one(user):
    path = user.open("3 1 3\n1 1 1\n")
    user.type(user.tab.form.edits[2], "2")
    user.press("Ctrl+S")
    assert path.read_text() == "3 1 2\n1 1 1\n"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is Unicode")
def test_a_file_whose_name_is_not_utf8_is_saved_under_it(start, tmp_path):
    (path := tmp_path / os.fsdecode("青蛙.in".encode("gbk"))).write_text(FROGS)
    user = start(path)
    user.press("Del", "Ctrl+S")
    assert path.read_text() == FROGS.removeprefix("9 5\n") and list(tmp_path.glob("*.in")) == [path]


def test_commands_act_on_the_listed_cases(user):
    user.open(FROGS)
    user.choose_row(1)
    user.tab.table.filter.setCurrentText("Unreachable")
    user.press("Ctrl+Down")
    assert user.typed == ["48", "34"]
    user.press("Del", "Ctrl+Z")
    assert user.column(CASE) == ["9 5", "48 34"]
    user.press("Ctrl+D")
    assert user.column(CASE) == ["9 5", "48 34", "48 34"]
    user.press("Del", "Del", "Del", "Del", "Del")
    assert user.column(CASE) == []
    assert [case.header for case in user.tab.document.cases] == [(12, 2), (30, 1)]


def test_a_sorted_list_deletes_downward_and_follows_an_edit(user):
    user.open(FROGS)
    user.menu("By Size")
    user.choose_row(1)
    user.press("Del")
    assert user.typed == ["30", "1"]
    user.type(user.tab.form.edits[0], "99")
    assert user.column(CASE) == ["9 5", "48 34", "99 1"]
    assert user.tab.table.view.currentIndex().row() == 2


def test_undo_brings_back_no_mark_from_an_earlier_comparison(user):
    user.file(NO * 4, "cases.out")
    user.open(FROGS)
    user.type(user.tab.form.edits[1], "4")
    user.drop(user.file(YES * 4, "other.out"))
    user.menu("Undo")
    assert user.column(MARK) == ["", "✓", "✕", "✓"]
    user.menu("Redo")
    assert user.column(MARK)[0] == "✓"


def test_undo_takes_the_edits_of_each_row_apart(user):
    user.open("100 1\n200 1\n")
    for row in (0, 1):
        user.choose_row(row)
        user.type(user.tab.form.edits[1], "77")
    user.menu("Undo")
    assert user.column(CASE) == ["100 77", "200 1"]
    user.menu("Undo")
    assert user.column(CASE) == ["100 1", "200 1"]


def test_undo_keeps_only_what_changed(user):
    floors = 100_000
    user.paste(f"{floors} 1 1\n" + "0 " * floors)
    document = user.tab.document
    first = document.case
    tracemalloc.start()
    for index in range(30):
        document.change(document.case.with_body(index * 3000, 7))
    user.wait()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 10 * 8 * floors
    for _ in range(30):
        document.history.undo()
    assert document.case == first


def test_the_history_forgets_its_oldest_edits_when_they_take_too_much_memory(user, monkeypatch):
    floors = 50_000
    monkeypatch.setattr(undo_stack, "MOST_BYTES", 8 * floors * 3.5)
    user.paste(f"{floors} 1 1\n" + "0 " * floors)
    document = user.tab.document
    tracemalloc.start()
    for k in range(1, 31):
        document.change(Case((floors, 1, 1), [k] * floors))
    user.wait()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 15 * 8 * floors
    for k in (29, 28, 27):
        user.menu("Undo")
        assert document.case.body[0] == k
    assert not user.action("Undo").isEnabled()
    user.type(user.tab.form.edits[1], "2")
    user.menu("Undo")
    assert document.case == Case((floors, 1, 1), [27] * floors)


def follow_a_lesson(user):
    user.press("F1")
    link = re.search(r"\.\./examples/[^)]+", (MANUAL / "lift.md").read_text(encoding="utf-8"))
    user.window.side.manual.page.anchorClicked.emit(QUrl(link[0]))
    user.wait()


REPLACEMENTS = {
    "a lesson's link": follow_a_lesson,
    "an example": lambda user: user.menu("Lift: The sample"),
    "a paste": lambda user: user.paste("2 1 2\n1 1\n"),
    "a file": lambda user: user.open("2 1 2\n1 1\n"),
    "twice": lambda user: [user.paste("2 1 2\n1 1\n"), user.menu("Lift: The sample")],
}


@pytest.mark.parametrize("way", REPLACEMENTS)
def test_whatever_replaces_a_typed_case_can_be_undone(user, way):
    user.type(user.tab.form.edits[2], "2")
    REPLACEMENTS[way](user)
    replaced, title = user.typed, user.window.windowTitle()
    for _ in range(2 if way == "twice" else 1):
        user.menu("Undo")
    assert user.typed == ["5", "1", "2"] and user.tab.document.path is None
    user.menu("Undo")
    assert user.typed == ["5", "1", "5"] and not user.action("Undo").isEnabled()
    while user.action("Redo").isEnabled():
        user.menu("Redo")
    assert (user.typed, user.window.windowTitle()) == (replaced, title)
    assert not user.window.isWindowModified()


def test_discarded_edits_come_back_unsaved_and_with_their_file(user):
    path = user.open(FROGS)
    user.press("Del")
    other = user.open("7 4\n", "other.in")
    user.reply("Discard")
    user.menu("Undo")
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    assert (path.read_text(), other.read_text()) == (FROGS.removeprefix("9 5\n"), "7 4\n")


def test_a_field_that_was_left_and_typed_in_again_takes_two_undos(user):
    goal = user.tab.form.edits[-1]
    user.type(goal, "4")
    user.viewer.scene.setFocus()
    user.type(goal, "2")
    user.menu("Undo")
    assert user.typed == ["5", "1", "4"]


def test_an_example_is_on_loan_again_once_its_edit_is_undone(user):
    user.type(user.tab.form.edits[-1], "4")
    user.menu("Lift: A detour: next door, the long way round")
    user.type(user.tab.form.edits[-1], "7")
    assert not user.tab.document.is_on_loan
    user.menu("Undo")
    user.window.close()
    assert user.window.settings.cases(user.tab.puzzle).cases.header(0) == (5, 1, 4)


def break_it(user):
    user.press("Ctrl+2", "F2")
    user.click(user.viewer.search_bar.break_it)


LOOKS = {
    "Break it": break_it,
    "a file": REPLACEMENTS["a file"],
    "a file, closed again": lambda user: [user.open("2 1 2\n1 1\n"), user.menu("Close File")],
    "a pasted set": lambda user: user.paste("2 1 2\n1 1\n" * 2),
}


@pytest.mark.parametrize("look", LOOKS)
def test_a_typed_case_is_there_at_the_next_start_after_a_look_at_others(start, look):
    user = start()
    user.type(user.tab.form.edits[2], "4")
    LOOKS[look](user)
    assert user.typed != ["5", "1", "4"]
    user.window.close()
    assert start().typed == ["5", "1", "4"]


def test_a_discarded_edit_is_not_there_at_the_next_start(start):
    user = start()
    user.menu("Add Case")
    user.type(user.tab.form.edits[2], "4")
    user.window.close()
    user.reply("Discard")
    assert start().typed == ["5", "1", "5"]


def test_a_click_on_the_map_leaves_the_open_file_as_it_is(user):
    path = user.open(FROGS)
    user.press("Ctrl+4")
    for case in (Case((40, 7)), Case((50, 9))):
        user.click(user.viewer.scene.viewport(), user.point(case=case))
        assert user.tab.document.case == case and not user.window.isWindowModified()
    user.menu("Undo")
    assert (user.tab.document.path, user.typed) == (path, ["9", "5"])
    assert not user.window.isWindowModified()


def test_undoing_back_to_a_file_that_has_changed_keeps_what_can_be_redone(user):
    path = user.open("3 1 2\n1 1 1\n")
    user.paste("5 1 5\n2 2 2 2 2\n")
    path.write_text("3 1 3\n1 1 1\n0\n", encoding="utf-8")
    user.menu("Undo")
    user.until(lambda: user.typed == ["3", "1", "3"])
    user.menu("Redo")
    assert user.typed == ["5", "1", "5"]

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog

from liftgui.gui.cases.sort_filter_model import ANSWER, CASE, MARK, MOVES, NUMBER
from liftgui.puzzles import PUZZLES
from tests.formats.datasets import NO, YES
from tests.formats.texts import DISGUISES
from tests.gui.driver import FROGS

MARKUP = "x&amp;y.in" if sys.platform == "win32" else "<b>x&y.in"


def test_a_file_given_at_the_start_plays_in_its_own_tab(start, tmp_path):
    (tmp_path / "x.in").write_text("12 2\n9 5\n")
    user = start(tmp_path / "x.in")
    assert (user.tab.puzzle.name, user.answer, user.player.playing) == ("frog", "4 jumps", True)


def test_opening_lists_the_cases_and_choosing_one_plays_it(user):
    user.open("Sample\n" + FROGS, MARKUP)
    assert user.notice == f"Opened {MARKUP}; lines read: 2-6"
    assert (user.column(ANSWER), user.column(MOVES)) == (
        ["no", "yes", "no", "yes"],
        ["–", "4", "–", "1"],
    )
    user.choose_row(1)
    assert user.typed == ["12", "2"] and user.player.playing


def test_files_as_people_have_them(user):
    for disguise in DISGUISES.values():
        user.window.opening.open(user.file(disguise("30 7\n8 8\n0 0\n")))
        user.wait()
        assert user.column(CASE) == ["30 7", "8 8"] and not user.dialog()
        user.press("Ctrl+W")


def test_every_example_opens(user):
    for puzzle in PUZZLES.values():
        for title in puzzle.examples.values():
            user.menu(f"{puzzle.title}: {title}")
            assert user.tab.puzzle is puzzle and user.player.playing


def test_a_refused_file_leaves_what_was_open(user):
    user.open(FROGS)
    user.open("5 1 5\n3 3 1 2\n2 1 2\n", MARKUP)
    assert user.dialog().textFormat() == Qt.TextFormat.PlainText
    assert f"{MARKUP}: line 2 has 4 values of K, but N is 5" in user.reply("OK")
    assert len(user.column(CASE)) == 4


def test_the_user_chooses_when_the_puzzle_cannot_be_told(user):
    user.paste("3 1 2 1 1 1")
    user.reply("Frog")
    assert user.column(CASE) == ["3 1", "2 1", "1 1"]


def test_dropping_reloading_and_recent_files(user):
    user.drop(user.file("12 2"))
    assert user.answer == "4 jumps"
    user.file("9 9")
    user.press("F5")
    assert user.answer == "3 jumps"
    user.paste("5 1")
    user.window.menus.recent.parent().aboutToShow.emit()
    user.window.menus.recent.actions()[0].trigger()
    user.wait()
    assert user.answer == "3 jumps"


def test_answers_beside_a_file_are_compared_and_f8_tours_the_mismatches(user):
    user.file(NO + NO + YES, "cases.out")
    user.open(FROGS)
    table = user.tab.table
    assert user.column(MARK) == ["✓", "✕", "✕", "✕"]
    assert (table.summary.text(), table.error_label.text()) == (
        "1 of 4 match",
        "Too few answers: 1 missing.",
    )
    user.press("F8", "F8")
    assert user.tab.document.current == 2
    assert user.viewer.answer.given.text() == "✕ Yours: Let me try!"
    user.press("Ctrl+K")
    user.pick(user.file((NO + YES) * 3, "mine.txt"))
    assert (table.summary.text(), table.error_label.text()) == (
        "4 of 4 match",
        "Too many answers: 2 over.",
    )


def test_an_edit_takes_a_mark_away_and_typing_it_back_restores_it(user):
    user.file(YES + YES + NO + YES, "cases.out")
    user.open(FROGS)
    user.type(user.tab.form.edits[1], "4")
    assert user.column(MARK)[0] == "" and "Not compared: 1" in user.tab.table.error_label.text()
    user.type(user.tab.form.edits[1], "5")
    assert user.column(MARK)[0] == "✕" and not user.window.isWindowModified()


def test_sorting_and_filtering(user):
    user.file(NO + YES + YES + YES, "cases.ans")
    user.open(FROGS)
    user.menu("By Size")
    assert user.column(NUMBER) == ["1", "2", "4", "3"]
    user.menu("By Size")
    user.tab.table.filter.setCurrentText("Unreachable")
    assert user.column(CASE) == ["48 34", "9 5"]
    user.tab.table.filter.setCurrentText("Mismatched")
    assert user.column(CASE) == ["48 34"]


def test_a_long_table_sorts_as_a_short_one_does(user):
    sizes = [10**12 - 7 * row % 1000 if row % 5 else 9 for row in range(40_000)]
    user.paste("".join(f"{size} 5\n" for size in sizes))
    moves = user.tab.document.cases.moves
    for order, keys in (("By Size", sizes), ("By Moves", moves)):
        user.menu(order)
        assert list(user.tab.listing.rows) == sorted(range(len(sizes)), key=keys.__getitem__)


def test_edits_are_undone_redone_and_saved(user):
    path = user.open(FROGS)
    user.press("Del", "Ctrl+D")
    user.type(user.tab.form.edits[1], "11")
    assert user.window.isWindowModified()
    user.menu("Undo")
    assert user.column(CASE) == ["12 2", "12 2", "48 34", "30 1"]
    user.menu("Redo")
    user.press("Ctrl+N", "Ctrl+S")
    assert path.read_text() == "12 2\n12 11\n9 5\n48 34\n30 1\n0 0\n"
    assert not user.window.isWindowModified()
    user.menu("Save Answers…")
    user.pick(user.folder / "cases.out")
    assert (user.folder / "cases.out").read_text() == YES + YES + NO + NO + YES


@pytest.mark.parametrize("command", ["Quit", "Reload", "Close File", "Frog: The sample"])
def test_unsaved_edits_are_asked_about(user, command):
    path = user.open(FROGS)
    user.press("Del")
    user.menu(command)
    assert "cases.in" in user.reply("Cancel")
    assert user.window.isVisible() and user.column(CASE) == ["12 2", "48 34", "30 1"]
    user.menu(command)
    user.reply("Save")
    assert path.read_text() == FROGS.removeprefix("9 5\n")
    assert user.window.isVisible() == (command != "Quit")
    assert command != "Reload" or len(user.column(CASE)) == 3


def test_a_failed_save_keeps_the_window_and_the_edits(user):
    (user.folder / "gone").mkdir()
    user.open(FROGS, "gone/cases.in").unlink()
    (user.folder / "gone").rmdir()
    user.press("Del")
    user.menu("Quit")
    user.reply("Save")
    assert "could not be written" in user.reply("OK")
    assert user.window.isVisible() and user.window.isWindowModified()


def test_lines_that_were_skipped_are_not_saved_over_unasked(user):
    path = user.open(FROGS + "7 7\n")
    user.press("Ctrl+S")
    assert not user.dialog() and path.read_text().endswith("7 7\n")
    user.press("Del", "Ctrl+S")
    assert "lose any other lines" in user.reply("Cancel") and path.read_text().endswith("7 7\n")
    user.press("Ctrl+S")
    user.reply("Save Anyway")
    assert path.read_text() == FROGS.removeprefix("9 5\n")


def test_exploring_never_nags(user):
    user.type(user.tab.form.edits[2], "2")
    assert not user.window.isWindowModified() and user.window.close()


def test_copying(user):
    clipboard = QApplication.clipboard()
    user.press("Ctrl+C")
    assert clipboard.text() == "5 1 5\n3 3 1 2 5\n0\n"
    user.menu("Copy Route")
    assert clipboard.text() == "1 → 4 → 2 → 5"
    user.menu("Copy Image")
    assert clipboard.image().width() == 1920
    clipboard.clear()


def test_export_takes_its_suffix_from_the_chosen_kind(user):
    user.press("Ctrl+E")
    user.pick(user.folder / "slide")
    assert (user.folder / "slide.png").read_bytes().startswith(b"\x89PNG")


def test_one_seed_generates_one_set(user):
    def generated(seed):
        user.menu("Generate Cases…")
        dialog = user.dialog(QDialog)
        dialog.count.setText("0")
        dialog.accept()
        assert "at least 1" in dialog.error_label.text()
        dialog.count.setText("7")
        dialog.seed.setText(seed)
        dialog.accept()
        user.wait()
        if user.dialog():
            user.reply("Discard")
        assert user.window.isWindowModified()
        return list(user.tab.document.cases)

    first = generated("5")
    assert len(first) == 7 and max(case.size for case in first) == 200
    assert first == generated("5") != generated("6")

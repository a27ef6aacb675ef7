"""A save touches only the files whose cases changed, and loses nothing without naming it."""

import sys
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipFile

import pytest
from PySide6.QtWidgets import QDialog

from liftgui.formats.datasets import limits
from liftgui.formats.datasets.discovery import name_in_zip
from liftgui.gui.cases.sort_filter_model import CASE, FILE, MARK
from tests.formats.datasets import NO, YES, files_in, in_folder, in_zip
from tests.gui.driver import held_up

pytestmark = pytest.mark.slow

PAIRS = {"1.in": "9 5\n", "1.out": NO, "2.in": "12 2\n", "2.out": YES}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")


def edit_the_gift(user, gift="4"):
    user.type(user.tab.form.edits[1], gift)


def let_the_watcher_look(user):
    for watcher in user.window.watchers:
        watcher._check()
    user.wait()


def test_a_copy_takes_a_name_that_is_free_on_disk(user):
    others = dict.fromkeys(["3.in", "4.in", "5.out"], "7 4\n")
    folder = in_folder(user.folder, PAIRS | others)
    user.drop(folder / "1.in", folder / "2.in")
    user.press("Ctrl+D")
    assert user.column(FILE) == ["1.in", "6.in", "2.in"]
    others["6.in"] = "8 8\n"
    in_folder(user.folder, others)
    user.press("Ctrl+S")
    assert files_in(folder) == PAIRS | others | {"7.in": "9 5\n", "7.out": NO}
    user.press("F5")
    assert user.column(FILE) == ["1.in", "2.in", "7.in"] and user.column(MARK) == ["✓"] * 3


def test_only_the_edited_test_and_its_answers_are_written(user, store):
    files = PAIRS | {"2.in": "My notes\r\n12  2\r\n", "2.out": NO, "problem.txt": "Rocks"}
    user.drop(path := store(files))
    edit_the_gift(user)
    user.press("Ctrl+S")
    assert files_in(path) == files | {"1.in": "9 4\n", "1.out": YES}
    assert user.column(MARK) == ["✓", "✕"] and not user.window.isWindowModified()
    user.press("Ctrl+Z", "Ctrl+S")
    assert files_in(path) == files


def test_a_program_named_like_answers_is_neither_written_nor_deleted(user, store):
    files = {"a.in": "9 5\n", "a.out": "\x7fELF\0", "b.in": "12 2\n"}
    user.drop(path := store(files))
    edit_the_gift(user)
    user.press("Ctrl+S")
    assert files_in(path) == files | {"a.in": "9 4\n"}
    user.menu("Delete Case")
    user.press("Ctrl+S")
    assert "a.out" not in user.reply("Save Anyway")
    assert set(files_in(path)) == {"a.out", "b.in"}


def test_a_question_names_each_file_that_would_lose_something(user, store):
    files = PAIRS | {"2.in": "My notes\n12 2\n", "3.in": "Other notes\n8 8\n"}
    user.drop(path := store(files))
    user.press("Del")
    edit_the_gift(user)
    user.press("Ctrl+S")
    question = user.reply("Cancel")
    assert "delete 1.in, 1.out." in question and "rewrite 2.in in the judge's format" in question
    assert files_in(path) == files and user.window.isWindowModified()


def test_a_deletion_can_be_undone_after_it_is_saved(user, store):
    user.drop(path := store(PAIRS))
    user.press("Del", "Ctrl+S")
    user.reply("Save Anyway")
    assert set(files_in(path)) == {"2.in", "2.out"}
    user.press("Ctrl+Z", "Ctrl+S")
    assert files_in(path) == PAIRS


@posix_only
def test_links_and_modes_are_kept(user):
    folder = in_folder(user.folder, PAIRS)
    (folder / "1.in").rename(real := user.folder / "real")
    (folder / "1.in").symlink_to(real)
    (folder / "1.out").chmod(0o600)
    user.drop(folder)
    edit_the_gift(user)
    user.press("Ctrl+S")
    assert (folder / "1.in").is_symlink() and real.read_text() == "9 4\n"
    assert (folder / "1.out").stat().st_mode & 0o777 == 0o600


def test_save_keeps_other_zip_members(user):
    name = "题面.md".encode("gbk")
    with ZipFile(path := in_zip(user.folder, PAIRS | {".hidden": "x"}), "a") as archive:
        archive.comment = b"Week 3"
        archive.writestr("x" * len(name), "Rocks " * 99, ZIP_BZIP2)
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))

    def others():
        fields = "date_time", "compress_type", "external_attr"
        with ZipFile(path) as archive:
            return archive.comment, [
                (name_in_zip(info), archive.read(info), *(getattr(info, field) for field in fields))
                for info in archive.infolist()[2:]
            ]

    before = others()
    user.drop(path)
    edit_the_gift(user)
    user.press("Ctrl+S")
    assert others() == before and files_in(path)["1.in"] == "9 4\n"
    assert "题面.md" in files_in(path)


def test_save_leaves_zip_with_unreadable_member_unchanged(user):
    path = in_zip(user.folder, PAIRS | {"notes.md": "intact"}, ZIP_STORED)
    path.write_bytes(original := path.read_bytes().replace(b"intact", b"broken"))
    user.drop(path)
    edit_the_gift(user)
    user.press("Ctrl+S")
    assert "notes.md in it is encrypted, damaged" in user.reply("OK")
    assert path.read_bytes() == original and user.tab.document.unsaved


@pytest.mark.parametrize(
    ("constant", "limit", "expected"),
    [("MOST_FILES", 5, "more files than"), ("MOST_BYTES", 50, "over the limit")],
)
def test_save_rejects_set_over_read_limit(user, store, monkeypatch, constant, limit, expected):
    monkeypatch.setattr(limits, constant, limit)
    user.drop(path := store(PAIRS))
    user.press("Ctrl+D", "Ctrl+S")
    assert expected in user.reply("OK")
    assert files_in(path) == PAIRS and user.tab.document.unsaved


def test_save_asks_before_rewriting_table(user):
    table = "Case,N,M\n1,9,5\n"
    path = user.open(table, "cases.csv")
    edit_the_gift(user)
    user.press("Ctrl+S")
    assert "rewrite cases.csv in the judge's format" in user.reply("Cancel")
    assert path.read_text() == table


@pytest.mark.parametrize("way", ["files", pytest.param("link", marks=posix_only)])
def test_a_deleted_case_does_not_come_back(user, way):
    folder = in_folder(user.folder, PAIRS)
    if way == "link":
        (user.folder / "link").symlink_to(folder)
    user.drop(*([user.folder / "link"] if way == "link" else [folder / "1.in", folder / "2.in"]))
    user.press("Del", "Ctrl+S")
    user.reply("Save Anyway")
    user.press("F5")
    assert user.column(CASE) == ["12 2"] and set(files_in(folder)) == {"2.in", "2.out"}


@pytest.mark.parametrize("edited", [False, True])
def test_a_new_file_that_is_no_test_changes_nothing(user, edited):
    user.drop(folder := in_folder(user.folder, PAIRS))
    user.drop(user.file(NO + NO, "mine.out"))
    if edited:
        user.press("Ctrl+D")
    marks = user.column(MARK)
    user.press("Ctrl+E")
    user.pick(folder / "slide.png")
    let_the_watcher_look(user)
    assert user.column(MARK) == marks and "✕" in marks and not user.dialog()


def test_a_new_test_in_the_folder_is_read(user):
    user.drop(in_folder(user.folder, PAIRS))
    in_folder(user.folder, {"3.in": "8 8\n"})
    user.until(lambda: user.column(CASE) == ["9 5", "12 2", "8 8"])


@pytest.mark.parametrize("opened", ["", "1.in"])
def test_rewritten_answers_are_compared_again(user, opened):
    user.drop(in_folder(user.folder, PAIRS) / opened)
    in_folder(user.folder, {"1.out": YES})
    let_the_watcher_look(user)
    assert user.column(MARK)[0] == "✕"


@pytest.mark.parametrize("opened", [["1.in"], ["1.in", "1.out"]])
def test_answers_beside_a_lone_file_are_never_written(user, opened):
    folder = in_folder(user.folder, PAIRS)
    user.drop(*(folder / name for name in opened))
    edit_the_gift(user)
    user.press("Ctrl+S")
    assert files_in(folder) == PAIRS | {"1.in": "9 4\n"}


@pytest.mark.parametrize("opened", ["", "1.in"])
def test_a_write_during_the_save_or_the_question_is_not_lost(user, opened):
    folder = in_folder(user.folder, PAIRS)
    user.drop(folder / opened)
    edit_the_gift(user)
    with held_up(user.window.saving.worker):
        user.action("Save Cases").trigger()
        in_folder(user.folder, {"1.in": "70 4\n"})
    user.wait()
    assert files_in(folder)["1.in"] == "70 4\n"
    in_folder(user.folder, {"1.in": "700 4\n"})
    assert "another program's changes to 1.in" in user.reply("Save Anyway")
    assert files_in(folder)["1.in"] == "700 4\n"
    user.reply("Save Anyway")
    assert files_in(folder)["1.in"] == "9 4\n"


def test_another_programs_change_to_another_test_is_kept_and_shown(user):
    user.drop(folder := in_folder(user.folder, PAIRS))
    edit_the_gift(user)
    in_folder(user.folder, {"2.in": "120 2\n"})
    user.until(user.dialog)
    assert "2.in" in user.reply("Cancel")
    user.press("Ctrl+S")
    assert user.column(CASE) == ["9 4", "120 2"] and files_in(folder)["2.in"] == "120 2\n"


def test_a_save_that_follows_another_at_once_sees_what_it_wrote(user):
    user.drop(folder := in_folder(user.folder, PAIRS))
    edit_the_gift(user)
    with held_up(user.window.saving.worker):
        for command in ("Save Cases", "Undo", "Save Cases"):
            user.action(command).trigger()
    user.wait()
    assert files_in(folder) == PAIRS and not user.dialog() and not user.window.isWindowModified()


def test_a_set_that_is_gone_is_saved_again_whole(user, store):
    user.drop(path := store(PAIRS))
    path.rename(user.folder / "moved")
    let_the_watcher_look(user)
    assert user.window.isWindowModified()
    user.press("Ctrl+S")
    assert files_in(path) == PAIRS


def test_a_set_is_saved_as_one_file_and_goes_on_as_that(user):
    user.drop(folder := in_folder(user.folder, PAIRS))
    user.menu("Save Cases As…")
    dialog = user.dialog(QDialog)
    dialog.target.setCurrentText("One file of cases")
    dialog.accept()
    user.pick(path := user.file("mine", "all.in"))
    assert "all that is now in all.in" in user.reply("Save Anyway")
    user.menu("Duplicate Case")
    user.press("Ctrl+S")
    assert (path.read_text(), files_in(folder)) == ("9 5\n9 5\n12 2\n", PAIRS)


def test_a_zip_may_have_a_dot_in_its_name(user):
    user.drop(in_folder(user.folder, PAIRS))
    user.menu("Save Cases As…")
    user.dialog(QDialog).accept()
    user.pick(user.folder / "lift-v1.2")
    assert files_in(user.folder / "lift-v1.2.zip") == PAIRS


def linked_pairs(user):
    """Return a folder in which test 3 is a link to test 1."""
    folder = in_folder(user.folder, PAIRS)
    for suffix in "in", "out":
        (folder / f"3.{suffix}").symlink_to(f"1.{suffix}")
    return folder


@posix_only
@pytest.mark.parametrize("edited", [[0], [2], [0, 2], []], ids=["file", "link", "both", "deleted"])
def test_no_test_is_changed_through_a_link(user, edited):
    before = files_in(folder := linked_pairs(user))
    user.drop(folder)
    for row in edited:
        user.tab.document.choose(row)
        edit_the_gift(user, str(row + 2))
    if not edited:
        user.menu("Delete Case")
    user.press("Ctrl+S")
    refusal = user.reply("OK")
    assert "1.in" in refusal and "3.in" in refusal and "linked" in refusal
    assert files_in(folder) == before and user.window.isWindowModified()


@posix_only
def test_a_link_can_be_deleted(user):
    user.drop(folder := linked_pairs(user))
    user.tab.document.choose(2)
    user.menu("Delete Case")
    user.press("Ctrl+S")
    user.reply("Save Anyway")
    assert files_in(folder) == PAIRS


@pytest.mark.parametrize("opened", [[""], ["1.in", "2.in"]])
def test_a_test_that_another_program_removed_is_not_written_again(user, opened):
    folder = in_folder(user.folder, PAIRS)
    user.drop(*(folder / name for name in opened))
    edit_the_gift(user)
    for name in "2.in", "2.out":
        (folder / name).unlink()
    let_the_watcher_look(user)
    if user.dialog():
        user.reply("Cancel")
    user.press("Ctrl+S")
    assert files_in(folder) == {"1.in": "9 4\n", "1.out": YES}
    assert user.column(CASE) == ["9 4"] and not user.window.isWindowModified()


def test_what_another_program_adds_to_a_zip_is_kept_with_no_question(user):
    user.drop(path := in_zip(user.folder, PAIRS))
    user.menu("Duplicate Case")
    edit_the_gift(user)
    others = {"3.in": "8 8\n", "notes.md": "Rocks"}
    in_zip(user.folder, PAIRS | others)
    user.press("Ctrl+S")
    assert files_in(path) == PAIRS | others | {"4.in": "9 4\n", "4.out": YES}
    assert user.column(FILE) == ["1.in", "2.in", "3.in", "4.in"] and not user.dialog()


def test_another_programs_change_to_the_edited_test_of_a_zip_is_named(user):
    user.drop(path := in_zip(user.folder, PAIRS))
    edit_the_gift(user)
    in_zip(user.folder, PAIRS | {"1.in": "70 4\n"})
    user.press("Ctrl+S")
    assert "another program's changes to 1.in." in user.reply("Cancel")
    assert files_in(path)["1.in"] == "70 4\n"


@pytest.mark.parametrize("saved", [[], ["12 4"]])
def test_typed_work_can_be_undone_after_a_reload(user, saved):
    user.paste("30 7\n")
    user.drop(path := user.file("12 2\n"))
    if saved:
        edit_the_gift(user)
        user.press("Ctrl+S")
    path.write_text("120 2\n")
    let_the_watcher_look(user)
    assert user.column(CASE) == ["120 2"]
    for case in [*saved, *(["12 2"] if saved else []), "30 7"]:
        user.menu("Undo")
        let_the_watcher_look(user)
        assert user.column(CASE) == [case] and not user.dialog()


def test_our_own_save_is_not_blamed_on_another_program_after_undo(user):
    user.drop(path := user.file("9 5\n"))
    edit_the_gift(user)
    user.menu("Reload")
    user.reply("Discard")
    edit_the_gift(user, "7")
    for command in "Save Cases", "Undo", "Undo":
        user.menu(command)
    let_the_watcher_look(user)
    assert user.window.isWindowModified() and not user.dialog()
    user.press("Ctrl+S")
    assert path.read_text() == "9 4\n"

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from liftgui.gui.cases.sort_filter_model import CASE, FILE, MARK
from tests.formats.datasets import files_in, in_zip
from tests.formats.statements import FRAMES

FILES = {
    "LIFT10.IN": "2 1 2\n0 0\n",
    "LIFT10.OUT": "5\n",
    "LIFT2.IN": "3 1 3\n1 1 1\n",
    "LIFT2.OUT": "2\n",
}


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "data").mkdir()
    for name, text in FILES.items():
        (folder / name).write_bytes(text.encode())
    return folder


@pytest.mark.parametrize(
    "paths", [lambda f: [f], lambda f: [in_zip(f.parent, FILES)], lambda f: f.iterdir()]
)
def test_a_folder_a_zip_or_several_files_drop_as_one_set(user, folder, paths):
    user.drop(*paths(folder))
    assert (user.column(FILE), user.column(MARK)) == (["LIFT2.IN", "LIFT10.IN"], ["✓", "✕"])
    assert not user.tab.table.view.isColumnHidden(FILE)


def test_open_folder(user, folder):
    user.menu("Open Folder…")
    user.pick(folder)
    assert user.column(CASE) == ["3 1 3", "2 1 2"]


def test_a_whole_statement_drops_as_its_sample(user):
    user.drop(
        text="Time limit: 1 s, 32 MB\n## Sample Input\n```\n12 2\n```\n## Sample Output\nyes\n"
    )
    assert user.column(CASE) == ["12 2"] and "lines read: 4" in user.notice


@pytest.mark.slow
def test_pages_open_when_pasted(user):
    for frame in FRAMES.values():
        user.paste(frame("30 7\n8 8\n"))
        assert user.column(CASE) == ["30 7", "8 8"] and not user.dialog()
        user.paste("9 5")


def test_saving_a_set_keeps_its_files_apart_and_names_a_new_one_like_them(user, folder):
    user.drop(path := in_zip(user.folder, FILES))
    user.press("Ctrl+D")
    user.press("Ctrl+S")
    added = {"LIFT3.IN": FILES["LIFT2.IN"], "LIFT3.OUT": "2\n"}
    assert files_in(path) == FILES | added and not user.window.isWindowModified()
    assert user.column(MARK) == ["✓", "✓", "✕"]


def test_one_file_is_saved_as_pairs(user):
    user.paste("9 5\n12 2\n")
    user.menu("Save Cases As…")
    dialog = user.dialog(QDialog)
    dialog.target.setCurrentText("Pairs in a zip")
    dialog.accept()
    user.pick(user.folder / "pairs")
    assert files_in(user.folder / "pairs.zip") == {
        "1.in": "9 5\n",
        "1.out": "Don't make fun of me!\n",
        "2.in": "12 2\n",
        "2.out": "Let me try!\n",
    }


def test_generating_writes_pairs_and_opens_them(user):
    (folder := user.folder / "new").mkdir()
    user.menu("Generate Cases…")
    dialog = user.dialog(QDialog)
    dialog.target.setCurrentText("Pairs in a folder")
    dialog.count.setText("10")
    dialog.one_case.click()
    dialog.accept()
    user.pick(folder)
    assert user.column(FILE) == [f"{number}.in" for number in range(1, 11)]
    assert user.column(MARK) == ["✓"] * 10
    assert (folder / "1.in").read_text() == "5 1 5\n3 3 1 2 5\n"


def test_a_difference_that_cannot_be_seen_is_pointed_out(user):
    user.file("Don’t make fun of me!\n", "cases.out")
    user.open("9 5\n")
    assert "U+2019" in user.viewer.answer.detail.text()


def test_a_statement_pasted_into_k_opens_its_sample(user):
    QApplication.clipboard().setText(
        "A strange lift\nSample Input\n3 1 3\n1 1 1\n0\nSample Output\n2"
    )
    user.tab.form.body.text.setFocus()
    user.press("Ctrl+V")
    assert (user.tab.form.body.content, user.answer) == ("1 1 1", "2 presses")


def test_the_answers_beside_a_case_do_not_change_how_a_method_searches(user):
    user.file("3\n", "cases.out")
    user.open("12 5 1\n2 4 4 3 3 1 6 1 5 4 6 2\n")
    user.press("Ctrl+2", "F2", "End")
    assert user.caption.startswith("Wrong: it says “4 presses”")


def test_a_saved_folder_holds_just_what_is_open_and_is_still_followed(user, folder):
    (folder / "notes.md").write_text("mine")
    user.drop(folder)
    user.press("Del", "Ctrl+S")
    user.reply("Save Anyway")
    assert {path.name for path in folder.iterdir()} == {"LIFT10.IN", "LIFT10.OUT", "notes.md"}
    assert user.notice.startswith("Saved data")
    (folder / "LIFT10.IN").write_text("1 1 1\n0\n")
    user.until(lambda: user.column(CASE) == ["1 1 1"])


def test_saving_a_folder_to_another_leaves_the_first_as_it_was(user, folder):
    (other := user.folder / "other").mkdir()
    (other / "notes.md").write_text("mine")
    (other / "LIFT10.OUT").write_text("mine too")
    user.drop(folder)
    user.press("Del")
    user.menu("Save Cases As…")
    dialog = user.dialog(QDialog)
    dialog.target.setCurrentText("Pairs in a folder")
    dialog.accept()
    user.pick(other)
    assert "now in LIFT10.OUT." in user.reply("Save Anyway")
    assert {path.name for path in other.iterdir()} == {"LIFT10.IN", "LIFT10.OUT", "notes.md"}
    assert {path.name: path.read_text() for path in folder.iterdir()} == FILES

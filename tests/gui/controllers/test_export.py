from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QFileDialog

from liftgui.gui.cases.sort_filter_model import CASE, ONLY_UNREACHABLE
from tests.pdf import needs_poppler, page_texts


def export(user, name, kind="Slides"):
    user.menu("Export…")
    kinds = user.dialog(QFileDialog).findChild(QComboBox, "fileTypeCombo")
    QTest.keyClicks(kinds, kind)
    assert kinds.currentText().startswith(kind)
    user.pick(user.folder / name)
    return user.folder / f"{name}.pdf"


@needs_poppler
def test_a_worksheet_has_the_cases_that_the_table_lists_in_its_order(user):
    user.open("9 5\n1000 7\n48 34\n24 24\n12 6\n0 0\n")
    user.tab.table.filter.setCurrentIndex(ONLY_UNREACHABLE)
    user.tab.table.view.sortByColumn(CASE, Qt.SortOrder.DescendingOrder)
    user.wait()
    pages = page_texts(export(user, "homework", "Worksheet"))
    for page, case in zip(pages, 2 * ["48, M = 34", "12, M = 6", "9, M = 5"], strict=True):
        assert f"Frog: N = {case}" in page
    assert user.notice == "Saved homework.pdf"


def test_a_worksheet_is_refused_for_a_case_that_is_too_large_or_unfinished(user):
    user.open("9 5\n1000 7\n0 0\n")
    assert not export(user, "homework", "Worksheet").exists()
    assert "case 2 is too large to work by hand" in user.reply("OK")
    user.choose_row(1)
    user.type(user.tab.form.edits[0], "x")
    user.choose_row(0)
    assert not export(user, "homework", "Worksheet").exists()
    assert "Case 2 is unfinished" in user.reply("OK")


@needs_poppler
def test_with_predict_on_the_slides_ask_its_questions(user):
    user.menu("Search")
    user.viewer.search_bar.predict.click()
    user.wait()
    _, question, answer, *_, last = page_texts(export(user, "quiz"))
    assert "What joins the queue from floor 1?" in question and "The answer is: 4." in answer
    assert "Answer: 3 presses" in last


@needs_poppler
def test_the_codes_language_changes_in_place_and_is_exported_and_remembered(start):
    user = start()
    user.menu("Search")
    user.player.seek(5)
    assert user.viewer.picture.code_lines()[0] == "queue<int> q; q.push(A);"
    QTest.keyClicks(user.viewer.search_bar.language, "P")
    assert user.player.time == 5
    assert all("x = queue.popleft()" in page for page in page_texts(export(user, "slides")))
    user.window.close()

    user = start()
    user.paste("24 24")
    user.menu("Search")
    assert user.viewer.search_bar.language.currentText() == "Python"
    assert "while queue:" in user.viewer.picture.code_lines()
    user.paste("1000 998")
    user.menu("Search")
    assert not user.viewer.search_bar.language.isVisible()

"""What the window shows, and how it shares its room."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QStyleOptionViewItem,
    QTabBar,
    QToolButton,
    QWidget,
)

from liftgui.gui.cases import sort_filter_model
from liftgui.gui.cases.sort_filter_model import ANSWER, CASE, MOVES

CONTROL = QAbstractButton | QAbstractItemView | QComboBox | QLineEdit | QPlainTextEdit | QSlider


def shown(parent, kind):
    widgets = parent.findChildren(QWidget)
    return [each for each in widgets if isinstance(each, kind) and each.isVisible()]


def resize(user, width, height):
    user.window.resize(width, height)
    user.settle()


def is_whole(widget):
    """Say whether all of the widget is in sight, and it is wide enough for what it holds."""
    in_sight = widget.visibleRegion() == QRegion(widget.rect())
    return in_sight and widget.width() >= widget.minimumSizeHint().width()


def clipped_controls(user):
    parts = user.viewer, user.window.side, user.window.tabs.cornerWidget()
    controls = [
        each for part in parts for each in shown(part, QAbstractButton | QComboBox | QTabBar)
    ]
    return [each for each in controls if not is_whole(each)]


def scene_share(user):
    scene, window = user.viewer.scene, user.window
    return scene.width() * scene.height() / (window.width() * window.height())


def test_the_first_screen_has_few_controls_and_gives_the_answer_once(user):
    tabs = sum(strip.count() for strip in shown(user.window, QTabBar))
    assert len(shown(user.window, CONTROL)) + tabs <= 20
    user.press("Home")
    texts = [label.text() for label in shown(user.window, QLabel)]
    assert [text for text in texts if "3" in text] == ["3 presses", "0 / 3"]


def test_the_judges_line_is_shown_when_it_is_not_the_number_of_moves(user):
    judge = user.viewer.answer.judge
    user.paste("2 1 2\n0 0")
    assert judge.isVisible() and judge.text() == "The judge expects: -1"


def test_the_scene_has_most_of_a_laptops_screen(user):
    resize(user, 1366, 700)
    user.press("Ctrl+2")
    assert scene_share(user) >= 0.55
    user.press("Ctrl+R")
    user.settle()
    assert scene_share(user) >= 0.35 and user.tab.form.isVisible()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["English", "简体中文"])
@pytest.mark.parametrize("size", [(683, 700), (910, 460)])
@pytest.mark.parametrize("side", [[], ["F1"], ["Shift+F1"], ["Ctrl+R"]])
def test_every_view_fits_a_small_window_whole(user, language, size, side):
    user.file("5", "cases.out")
    user.open("5 1 5\n3 3 1 2 5")
    user.press("Ctrl+2", "F2")
    user.menu("Frog: A million million rocks")
    user.menu(language)
    resize(user, *size)
    user.press(*side)
    for _ in user.window.tabs.named:
        for view in user.viewer.views:
            user.viewer.view_bar.choose(view)
            user.wait()
            user.press("Ctrl++")
            user.settle()
            assert user.window.size() == QSize(*size)
            user.until(lambda: not clipped_controls(user))  # A frame can change the layout again.
        user.press("Ctrl+T")


def test_a_panel_takes_the_forms_place_in_a_narrow_window_and_the_case_is_named(user):
    resize(user, 683, 700)
    title = user.viewer.case_title
    user.press("Shift+F1")
    assert not user.tab.form.isVisible()
    assert title.isVisible() and title.text() == "Lift: N = 5, A = 1, B = 5"
    user.click(user.window.side.close_button)
    assert user.tab.form.isVisible() and not title.isVisible()


def test_presentation_names_the_case_and_obeys_the_mouse(user):
    user.menu("Frog: A million rocks")
    user.press("End", "F11")
    user.settle()
    viewer, bar = user.viewer, user.viewer.view_bar
    assert viewer.case_title.isVisible() and bar.tabs.isVisible() and bar.leave.isVisible()
    assert is_whole(viewer.player_bar.counter)
    user.click(bar.tabs, bar.tabs.tabRect(1).center())
    assert viewer.view_name == "search"
    user.click(bar.leave)
    assert not user.window.isFullScreen() and not bar.leave.isVisible()


def test_the_table_comes_with_a_second_case_and_takes_its_filter_away(user):
    table = user.tab.table
    assert not table.isVisible()
    user.press("Ctrl+D")
    assert table.isVisible() and table.view.isColumnHidden(MOVES)
    table.filter.setCurrentText("Unreachable")
    user.press("Ctrl+Z")
    assert not table.isVisible() and user.column(ANSWER) == ["3"]


def test_surplus_answers_for_a_single_case_are_still_reported(user):
    user.file("3\n3\n", "cases.out")
    user.open("5 1 5\n3 3 1 2 5")
    assert user.tab.table.error_label.isVisible()


def test_the_frogs_moves_are_listed_where_there_is_room(user):
    user.paste("9 5\n12 2")
    assert not user.tab.table.view.isColumnHidden(MOVES)
    user.paste("9 5\n1000000000 999999999")
    assert user.tab.table.view.isColumnHidden(MOVES)


def test_a_case_too_long_for_its_cell_loses_whole_numbers(user):
    user.paste("9 5\n12345 12344\n" + "9 5\n" * 100)
    view, option = user.tab.table.view, QStyleOptionViewItem()
    index = view.model().index(1, CASE)
    option.initFrom(view)
    option.rect = view.visualRect(index)
    option.rect.setWidth(option.fontMetrics.horizontalAdvance("12345 12344"))
    view.itemDelegateForIndex(index).initStyleOption(option, index)
    assert option.text == "12345 …"


@pytest.mark.slow
@pytest.mark.parametrize("order", [["By Size"], ["By Size", "By Size"]])
def test_a_long_sorted_list_follows_each_edit_before_it_is_sorted_again(user, monkeypatch, order):
    monkeypatch.setattr(sort_filter_model, "MOST_SORTED_AT_ONCE", 0)
    user.paste("30 1\n9 5\n48 34\n12 2\n")
    for sort in order:
        user.menu(sort)
    document = user.tab.document
    for row in range(4):
        document.choose(row)
        undo = document.history.undo
        for edit in (document.duplicate, undo, document.delete, undo):
            edit()
            at_once = user.column(CASE)
            user.wait()
            assert sorted(at_once) == sorted(user.column(CASE))
            assert edit == undo or at_once == user.column(CASE)


def test_the_zoom_buttons_come_when_the_case_does_not_fit(user):
    bar = user.viewer.view_bar
    assert shown(bar, QAbstractButton) == []
    user.menu("Lift: 200 floors, 132 presses")
    assert set(shown(bar, QAbstractButton)) == {bar.zoom_out, bar.zoom_in, bar.fit}
    user.click(bar.zoom_in)
    user.click(bar.follow)
    assert user.viewer.scene.user_camera is None and not bar.follow.isVisible()


def test_the_list_of_steps_comes_when_asked_for_and_is_remembered(start):
    user = start()
    assert not user.viewer.step_list.isVisible()
    user.click(user.tab.steps.title)
    user.window.close()
    user = start()
    user.press("Ctrl+T")
    assert user.viewer.step_list.isVisible()
    user.press("F4")
    assert not user.viewer.step_list.isVisible()


def test_try_it_has_no_player(user):
    user.press("Ctrl+3")
    assert not user.viewer.player_bar.isVisible()
    user.press("Ctrl+1")
    assert user.viewer.player_bar.isVisible()


def test_qts_own_file_dialog_has_our_labels_and_arrows_in_the_texts_colour(user):
    user.menu("Dark")
    user.press("Ctrl+O")
    dialog = user.dialog(QFileDialog)
    assert {"Look in:", "File type:"} <= {label.text() for label in shown(dialog, QLabel)}
    up = dialog.findChild(QToolButton, "toParentButton").grab().toImage()
    assert up.pixelColor(up.rect().center()).lightness() > 128


def test_the_sort_arrow_stands_clear_of_its_title(user):
    user.paste("12 2\n9 5\n")
    view = user.tab.table.view
    user.tab.table.sort_by(ANSWER)
    title = view.fontMetrics().horizontalAdvance("Answer")
    assert view.columnWidth(ANSWER) >= title + 20

import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from liftgui.gui.settings import Settings
from liftgui.rendering.theme import DARK, LIGHT, theme_of

VERSION_1 = r"""[General]
language=zh_CN
program=mine.cpp
recent={file}
reduce_motion=true
scheme=dark
speed=2.0
tab=frog

[case]
frog=24 24\n0 0\n
lift=3 1 3\n1 2 1\n0\n
"""


def test_a_later_start_brings_back_the_tab_the_speed_and_the_cases(start):
    user = start()
    user.type(user.tab.form.edits[2], "2")
    user.paste("24 24")
    user.press("+")
    user.window.resize(780, 600)
    height = user.window.height()
    user.window.close()
    user = start()
    assert (user.answer, user.player.speed, user.window.height()) == ("8 jumps", 2, height)
    assert user.window.tabs.named["lift"].viewer.answer.headline.text() == "2 presses"


def test_an_edit_to_each_case_of_the_sample_is_there_at_the_next_start(start):
    user = start()
    user.window.tabs.show_next()
    for row, rocks in ((1, "1000000000"), (0, "77")):
        user.choose_row(row)
        user.type(user.tab.form.edits[0], rocks)
    assert user.window.close()
    user = start()
    assert [case.header for case in user.tab.document.cases] == [(77, 5), (10**9, 2)]
    assert user.typed == ["77", "5"]


def test_an_edit_to_a_case_that_is_too_large_to_remember_is_unsaved_work(start):
    user = start()
    user.paste("30000 1 2\n" + "1 " * 30000)
    assert not user.window.isWindowModified()
    user.type(user.tab.form.edits[2], "9")
    user.menu("Quit")
    assert "Save your changes" in user.reply("Discard")
    assert start().typed == ["5", "1", "5"]


@pytest.mark.parametrize("damage", ["nonsense", ["a", "b"], 7.5, b"\xff\0"])
def test_damaged_settings_fall_back_to_defaults(start, damage):
    settings = Settings()
    for key in (
        "geometry",
        "tab",
        "speed",
        "case/lift",
        "row/lift",
        "recent",
        "scheme",
        "language",
        "reduce_motion",
    ):
        settings.setValue(key, damage)
    settings.sync()
    user = start()
    assert (user.answer, user.player.speed, user.player.playing) == ("3 presses", 1, True)


def test_dark_and_light_reach_the_scene(user):
    for name, theme in (("Dark", DARK), ("Light", LIGHT)):
        user.menu(name)
        assert theme_of(user.viewer.scene.palette()) is theme


def test_chinese_takes_effect_at_once_but_spares_the_judges_words(user):
    user.paste("9 5")
    user.menu("简体中文")
    assert user.answer == "无法到达" and user.window.tabs.tabText(0) == "电梯"
    assert "Don't make fun of me!" in user.viewer.answer.judge.text()
    shown = [
        w.text()
        for w in user.window.findChildren(QWidget)
        if isinstance(w, QLabel | QAbstractButton)
    ]
    assert [text for text in shown if re.search("[a-z]{4}", text) and "make fun" not in text] == []
    user.type(user.tab.form.edits[0], "x")
    assert user.error_labels == ["N 必须是整数"]


@pytest.mark.slow
def test_presentation_shows_the_scene_without_the_form_or_the_answer(user):
    user.press("F11")
    viewer = user.viewer
    assert all(part.isVisible() for part in (viewer.scene, viewer.caption, viewer.player_bar))
    assert not any(
        part.isVisible() for part in (user.tab.form, viewer.answer, user.window.menuBar())
    )
    user.press("End", "PgUp", "PgUp", "PgDown")
    user.until(lambda: user.player.at_rest)
    assert user.player.time == 2
    user.press("Esc")
    assert user.tab.form.isVisible() and not user.window.isFullScreen()


def takes_tab(widget):
    return widget.focusPolicy() & Qt.FocusPolicy.TabFocus


def test_tab_visits_named_controls_from_left_to_right(user):
    user.press("Ctrl+D", "F4", "Ctrl+2")
    user.window.tabs.tabBar().setFocus()
    visited = []
    while (widget := QApplication.focusWidget()) not in visited:
        visited.append(widget)
        user.press("Tab")
    form, viewer = user.tab.form, user.viewer
    order = [form.random, *form.edits, form.body.text, user.tab.table.view, viewer.step_list]
    order += [viewer.view_bar.tabs, viewer.scene, viewer.search_bar.predict, viewer.player_bar.play]
    assert [widget for widget in visited if widget in order] == order
    for panel in (user.window.side.checker, user.window.side.manual):
        shown = [each for each in panel.findChildren(QWidget) if each.window() is user.window]
        visited += [each for each in shown if takes_tab(each) and not each.focusProxy()]
    assert all(w.accessibleName() or (isinstance(w, QAbstractButton) and w.text()) for w in visited)


def test_help_opens_on_the_puzzle_and_follows_links_and_the_language(user):
    user.press("Shift+F1")
    manual = user.window.side.manual
    assert manual.page.toPlainText().startswith("The strange lift")
    manual.page.anchorClicked.emit("frog.md")
    assert manual.page.toPlainText().startswith("The frog's gift")
    user.menu("简体中文")
    assert manual.page.toPlainText().startswith("青蛙的礼物")


def test_the_lessons_links_follow_the_theme(user):
    user.press("Shift+F1")
    user.menu("Dark")
    link = user.window.side.manual.page.document().find("the detour")
    assert link.charFormat().foreground().color() == user.window.palette().link().color()


def test_about_gives_the_version(user):
    user.menu("About liftgui")
    assert re.match(r"liftgui \d+\.\d+", user.reply("OK"))


def test_the_settings_of_version_1_open_whole(start, tmp_path):
    (cases := tmp_path / "old.in").write_text("48 34\n0 0\n")
    (ini := Path(Settings().fileName())).parent.mkdir(parents=True)
    ini.write_text(VERSION_1.format(file=cases.as_posix()), encoding="utf-8")
    user = start()
    window = user.window
    assert (user.typed, user.player.speed, user.player.reduce_motion) == (["24", "24"], 2, True)
    assert window.tabs.tabText(0) == "电梯"
    assert list(window.tabs.documents["lift"].case.body) == [1, 2, 1]
    assert theme_of(window.palette()) is DARK
    assert (
        window.settings.recent() == [cases]
        and window.side.checker.program.path.text() == "mine.cpp"
    )

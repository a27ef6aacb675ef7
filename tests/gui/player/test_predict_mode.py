import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from liftgui.gui.cases.sort_filter_model import ANSWER, MOVES
from liftgui.gui.help import MANUAL
from liftgui.puzzles import PUZZLES


def predicting(user):
    user.press("Ctrl+2", "+", "+", "+")
    bar = user.viewer.predict_bar
    user.press("F3")
    user.until(lambda: bar.question)
    return bar


@pytest.mark.slow
def test_predictions_by_click_and_by_key_are_marked_and_explained(user):
    bar = predicting(user)
    assert user.caption == "What joins the queue from floor 1?" and not user.player.playing
    steps = user.viewer.step_list.steps
    assert [steps.index(row, 1).data() for row in (1, 2)] == ["Take 1", "?"]
    user.click_place(3)
    user.click_place(3)
    user.click_place(4)
    user.press("Return")
    assert user.caption.startswith("✓ Right: 4. UP from 1 leads to 4")
    user.press("Return")
    user.until(lambda: bar.question)
    user.type(bar.guess, "6 2")
    user.press("Return")
    assert user.caption.startswith("✕ You said: 6, 2. The answer is: 2. UP from 4 leads to 6:")
    assert bar.score.text() == "Score: 1 of 2"


@pytest.mark.slow
def test_right_and_wrong_are_drawn_differently_and_a_wrong_answer_is_kept(user):
    def border(guess):
        user.until(lambda: bar.question)
        user.type(bar.guess, guess)
        user.press("Return")
        card = user.viewer.caption.grab().toImage()
        user.press("Return")
        return {card.pixel(x, 1) for x in range(20, 60)}

    bar = predicting(user)
    assert len(border("3")) > 1 and len(border("2")) == 1  # Only a wrong answer's is dashed.
    user.press("F11", "PgUp")
    while user.player.time > 1:
        user.press("PgUp")
    assert user.caption.startswith("✕ You said: 3. The answer is: 4.")


@pytest.mark.slow
@pytest.mark.parametrize("waits", [True, False])
def test_an_answer_typed_during_the_animation_is_kept_and_scored(user, waits):
    user.press("Ctrl+2", "F3")
    bar = user.viewer.predict_bar
    QTest.keyClicks(QApplication.focusWidget(), "4")
    assert user.player.playing
    user.until(lambda: bar.question or not waits)
    user.press("Return")
    assert user.caption.startswith("✓ Right: 4.") and bar.score.text() == "Score: 1 of 1"


@pytest.mark.slow
def test_page_down_shows_an_answer_unscored_before_it_goes_on(user):
    bar = predicting(user)
    user.press("F11", "PgDown")
    assert user.caption.startswith("The answer is: 4. UP") and user.viewer.scene.ringed == {4}
    assert (user.player.time, bar.score.text()) == (1, "")
    user.press("PgDown")
    user.until(lambda: bar.question)
    assert user.caption == "What joins the queue from floor 4?"


def test_the_floor_that_leaves_next_is_asked_with_no_mark_on_it(user):
    user.menu("Lift: A detour: next door, the long way round")
    predicting(user)
    user.press("F11", "PgDown", "PgDown", "PgDown")
    assert user.caption == "What leaves the queue next?" and not user.viewer.scene.ringed
    user.click_place(8)
    user.press("PgDown")
    assert user.caption.startswith("✓ Right: 8. A queue gives back what has waited longest")


def test_a_win_is_shown_in_the_header_and_the_table_until_it_is_undone(user):
    user.paste("4 1 3\n2 1 1 1\n5 1 5\n3 3 1 2 5")
    user.press("Ctrl+3", "Up")
    assert (user.answer, user.column(ANSWER)) == ("✓ You made it!", ["1", "?"])
    assert user.viewer.answer.detail.text() == "1 press, the fewest possible"
    user.press("F11")
    assert user.viewer.case_title.text().endswith("✓ You made it!")
    user.press("Backspace")
    assert (user.answer, user.column(ANSWER)) == ("Your turn", ["?", "?"])


def test_a_long_win_is_a_win_too(user):
    user.paste("4 2 4\n1 1 1 1")
    user.press("Ctrl+3", "Down", "Up", "Up", "Up")
    assert user.viewer.answer.detail.text() == "4 presses; the best way takes 2 presses"


def test_a_clicker_leads_a_game_that_has_strayed_back_to_a_shortest_route(user):
    user.paste("4 2 4\n1 1 1 1")
    user.press("Ctrl+3", "Down", "F11", "PgDown", "PgDown", "PgDown", "PgDown")
    assert user.viewer.picture.story.places == (2, 3, 4)


def test_an_open_question_leaves_the_focus_in_a_field_being_typed_in(user):
    predicting(user)
    field = user.tab.form.edits[2]
    user.type(field, "2")
    assert field.hasFocus()


def test_a_change_of_speed_keeps_a_half_typed_prediction(user):
    bar = predicting(user)
    user.type(bar.guess, "4")
    user.menu("Slower")
    assert bar.guess.text() == "4"


@pytest.mark.slow
def test_the_frogs_layers_are_predicted_down_to_the_empty_one(user):
    user.paste("9 5")
    bar = predicting(user)
    for landings in ("4", "9", "2", " "):
        user.until(lambda: bar.question)
        user.type(bar.guess, landings)
        user.press("Return", "Return")
    user.until(lambda: user.player.time == user.player.steps)
    assert bar.score.text() == "Score: 4 of 4" and user.answer == "Out of reach"


def test_a_game_by_key_button_and_click(user):
    user.press("Ctrl+3")
    assert user.answer == "Your turn"
    user.press("Down")
    assert "below the ground" in user.caption
    user.press("Up")
    assert user.caption == "Press 1: UP by 3, from floor 1 to 4. Your move."
    user.press("H")
    assert user.caption.startswith("Best now: DOWN, to 2.") and user.viewer.scene.ringed == {2}
    user.click(user.viewer.try_bar.buttons[-1])
    user.click_place(3)
    assert user.caption == "No move leads to 3. You can go to: 5."
    user.click_place(5)
    user.until(lambda: "none can do better" in user.caption)
    user.press("Backspace")
    assert user.viewer.picture.story.places == (1, 4, 2)
    user.press("R")
    assert user.viewer.picture.story.places == (1,)


def test_the_frog_is_played_with_left_and_right(user):
    user.press("Ctrl+Tab", "Ctrl+3")
    user.tab.table.view.setFocus()
    user.choose_row(1)
    user.press("Right", "Right", "Right", "Right")
    assert "right bank" in user.caption
    user.press("Left")
    user.until(lambda: "You made it in 4 jumps" in user.caption)


@pytest.mark.slow
@pytest.mark.parametrize("keys", [["Ctrl+3"], ["Ctrl+2", "F3"]])
def test_trying_and_predicting_give_no_answer_away(user, keys):
    user.press(*keys)
    user.menu("Lift: A detour: next door, the long way round")
    assert (user.answer, user.viewer.answer.judge.text()) == ("Your turn", "")
    assert user.column(ANSWER) == user.column(MOVES) == ["?"]
    assert not user.action("Copy Route").isEnabled()
    user.press("Ctrl+E")
    user.pick(user.folder / "hidden.svg")
    user.press("Ctrl+1")
    user.press("Ctrl+E")
    user.pick(user.folder / "shown.svg")
    hidden, shown = (
        (user.folder / f"{name}.svg").read_text("utf-8") for name in ("hidden", "shown")
    )
    assert user.answer in shown and user.answer not in hidden
    assert user.column(MOVES) == [user.answer.split()[0]]


def test_a_question_keeps_the_focus_in_presentation_and_lets_the_shortcuts_through(user):
    bar = predicting(user)
    user.press("F11")
    assert bar.guess.hasFocus()
    user.press("Ctrl+E")
    assert user.dialog(QFileDialog)


def test_a_wrong_method_that_is_right_here_can_be_broken(user):
    bar = user.viewer.search_bar
    user.press("Ctrl+2")
    assert not bar.break_it.isVisible()
    user.press("F2")
    assert bar.method.name == "depth-first" and bar.break_it.isVisible()
    user.click(bar.break_it)
    assert user.tab.document.case == bar.method.counterexample and not bar.break_it.isVisible()
    user.press("Ctrl+Z")
    assert user.typed == ["5", "1", "5"]


def test_the_list_of_methods_names_the_one_that_plays(user):
    user.paste("1000 999")
    user.press("Ctrl+2")
    choice = user.viewer.search_bar.choice
    assert choice.currentText() == "Sums"
    user.paste("24 24")
    assert choice.currentText() == "Breadth-first"


def test_a_puzzles_page_follows_the_tab_but_other_pages_stay(user):
    user.press("Shift+F1", "Ctrl+T")
    manual = user.window.side.manual
    assert manual.page.toPlainText().startswith("The frog's gift")
    user.menu("Shortcuts")
    user.press("Ctrl+T")
    assert manual.name == "shortcuts"


def test_a_newcomer_sees_the_rules_and_a_frog_that_reaches_its_gift(user):
    user.press("Ctrl+T")
    rules = user.tab.rules
    assert rules.isVisible() and rules.text().startswith("The frog jumps")
    assert user.answer == "4 jumps"


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_each_link_of_a_lesson_sets_the_case_and_the_view(user, puzzle):
    def links(page):
        return re.findall(r"examples/(\S+?)\)", page.read_text(encoding="utf-8"))

    english = links(MANUAL / f"{puzzle}.md")
    assert len(english) >= 5 and english == links(MANUAL / "zh_CN" / f"{puzzle}.md")
    user.press("Shift+F1", "F11")
    manual = user.window.side.manual
    for link in english:
        manual.page.anchorClicked.emit(QUrl(f"../examples/{link}"))
        user.wait()
        name, bar = link.partition(".")[0], user.viewer.search_bar
        assert user.notice == str(PUZZLES[puzzle].examples[name]) and manual.isVisible()
        assert f"view={user.viewer.view_name}" in link
        assert ("method=" in link) == (f"method={bar.method.name}" in link)
        assert ("predict" in link) == (user.viewer.predict_bar.story is not None)
        assert "paused" not in link or (user.player.time, user.player.playing) == (0, False)

"""The lessons, as a teacher with a clicker and a student with a mouse go through them."""

import re

import pytest
from PySide6.QtCore import QSize

from liftgui.gui.help import MANUAL
from liftgui.gui.lesson.script import read_lesson
from liftgui.puzzles import PUZZLES


def open_lesson(user, step=0):
    user.press("F1")
    panel = user.window.side.lesson
    for _ in range(step):
        user.click(panel.next)
    return panel


def is_ticked(panel):
    return panel.task.heading.text() == "✓ Done"


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_both_languages_have_the_same_steps_each_with_one_scene(user, puzzle):
    english = read_lesson(puzzle)[1:]
    user.menu("简体中文")
    chinese = read_lesson(puzzle)[1:]
    assert [step.scene for step in english] == [step.scene for step in chinese]
    for folder, steps in ((MANUAL, english), (MANUAL / "zh_CN", chinese)):
        page = (folder / f"{puzzle}.md").read_text(encoding="utf-8")
        headings = [f"{number}. {step.title}" for number, step in enumerate(steps, 1)]
        assert headings == re.findall("^### (.+)", page, re.M)
        for step in steps:
            assert step.scene.puzzle.name == puzzle and step.conclusion
            assert "".join(step).count("](") == 1


@pytest.mark.slow
@pytest.mark.parametrize("presenting", [[], ["F11"]])
@pytest.mark.parametrize("tab", [[], ["Ctrl+T"]])
def test_a_clicker_does_every_task_and_goes_back_again(user, presenting, tab):
    user.menu("Reduce Motion")
    user.press(*tab)
    panel = open_lesson(user)
    user.press(*presenting)
    lesson = panel.current
    for number in range(1, lesson.count + 1):
        user.press("PgDown")
        while lesson.number == number and not is_ticked(panel):
            assert panel.position.text() == f"{number} of {lesson.count}"
            assert panel.conclusion.text() == ""
            assert user.notice in ("", "Undo brings your own cases back")
            assert not user.viewer.answer.isVisible()
            user.press("PgDown")
        assert lesson.number == number
    assert not panel.next.isEnabled()
    user.press(*["PgUp"] * (lesson.count + 5))
    assert lesson.number == 0
    user.press("PgDown")
    assert not is_ticked(panel)


def test_a_click_during_the_winning_move_does_not_skip_the_conclusion(user):
    panel = open_lesson(user, step=1)
    user.press(*["PgDown"] * 6)
    assert user.viewer.picture.story.won and not user.player.at_rest
    user.press("PgDown")
    assert panel.position.text() == "1 of 8" and is_ticked(panel)


def test_a_step_sets_its_scene_and_waits_to_be_played(user):
    panel = open_lesson(user, step=4)
    assert user.typed == ["12", "4", "12"] and user.viewer.search_bar.method.name == "depth-first"
    assert (user.player.time, user.player.playing) == (0, False)
    user.press("End")
    assert is_ticked(panel) and "9 presses" in panel.conclusion.text()
    assert "9 presses" in user.caption
    user.click(panel.back)
    assert panel.position.text() == "3 of 8" and user.viewer.predict_bar.isVisible()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "keys"),
    [
        (1, ["Ctrl+1", "End"]),  # The route is watched, not found.
        (2, ["F2", "End"]),  # Another method plays.
        (6, ["End"]),  # The method is not broken.
    ],
)
def test_a_task_is_not_done_by_doing_something_else(user, step, keys):
    panel = open_lesson(user, step)
    user.press(*keys)
    assert user.player.time == user.player.steps and not is_ticked(panel)


def test_skipping_the_questions_does_not_do_the_task(user):
    panel = open_lesson(user, step=3)
    user.menu("Last Step")
    assert not is_ticked(panel)


def test_the_link_of_a_task_sets_its_scene_again(user):
    panel = open_lesson(user, step=1)
    user.press("Ctrl+1")
    user.menu("Lift: The sample")
    panel.task.text.linkActivated.emit("")
    user.wait()
    assert (user.typed, user.viewer.view_name) == (["10", "5", "6"], "try")


def test_typed_work_outlasts_the_opening_of_a_lesson_and_comes_back_with_undo(user):
    user.type(user.tab.form.edits[2], "2")
    panel = open_lesson(user)
    user.press("Ctrl+T")
    assert panel.title.text() == "The frog's gift"
    user.press("Ctrl+T")
    assert user.typed == ["5", "1", "2"]
    user.click(panel.next)
    user.menu("Undo")
    assert user.typed == ["5", "1", "2"]


def test_the_lesson_stays_where_it_is_if_unsaved_cases_are_kept(user):
    user.press("Ctrl+D")
    panel = open_lesson(user, step=1)
    user.reply("Cancel")
    assert panel.current.number == 0 and len(user.tab.document.cases) == 2


def test_a_step_follows_the_language_and_fits_a_small_window(user):
    user.window.resize(683, 460)
    panel = open_lesson(user, step=2)
    user.menu("简体中文")
    user.settle()
    assert panel.title.text() == "一圈一圈地搜" and user.window.size() == QSize(683, 460)
    assert panel.next.visibleRegion().boundingRect() == panel.next.rect()


def test_the_lesson_is_offered_at_the_first_launch_only(start):
    user = start()
    offer = user.window.offer
    assert offer.isVisible() and not user.window.side.isVisible()
    user.click(offer.dismiss)
    assert not offer.isVisible()
    user.window.close()
    assert not start().window.offer.isVisible()


def test_the_offer_opens_the_lesson(user):
    user.click(user.window.offer.take)
    assert user.window.side.lesson.isVisible() and not user.window.offer.isVisible()


def test_one_undo_or_the_next_start_brings_back_a_typed_case_after_a_whole_lesson(user):
    user.type(user.tab.form.edits[-1], "4")
    panel = open_lesson(user, step=6)
    user.click(user.viewer.search_bar.break_it)
    for _ in range(5):
        user.click(panel.back)
    assert user.viewer.view_name == "try"
    user.press("Ctrl+Z")
    assert user.typed == ["5", "1", "4"]
    user.click(panel.next)
    user.window.close()
    assert user.window.settings.cases(user.tab.puzzle).cases.header(0) == (5, 1, 4)


def test_undo_brings_back_an_open_file_after_a_step(user):
    path = user.open("3 1 2\n1 1 1\n")
    user.tab.document.history.clear()
    open_lesson(user, step=2)
    user.menu("Undo")
    assert user.tab.document.path == path and user.typed == ["3", "1", "2"]


def test_a_step_that_was_rehearsed_keeps_its_conclusion_back_again(user):
    panel = open_lesson(user, step=2)
    user.press("End")
    assert is_ticked(panel)
    user.click(panel.next)
    user.click(panel.back)
    assert not is_ticked(panel) and panel.conclusion.text() == ""

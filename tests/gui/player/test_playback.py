import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QHelpEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from liftgui.puzzles.case import Case
from tests.gui.driver import LEFT


def test_the_first_start_plays_an_example_to_its_end(user):
    assert user.answer == "3 presses" and user.player.playing
    user.press("+", "+", "+")
    user.until(lambda: not user.player.playing)
    assert user.caption == "Press 3: UP by 3, from floor 2 to 5. That makes 3 presses in all."


def test_a_window_at_rest_has_no_timer_running(user):
    user.press("End")
    user.until(lambda: not any(timer.isActive() for timer in user.window.findChildren(QTimer)))
    user.press("Space")
    assert any(timer.isActive() for timer in user.window.findChildren(QTimer))


@pytest.mark.slow
def test_keys_step_both_ways_and_the_list_follows(user):
    user.press("Home", "Right", "Right", "Right", "Left")
    user.until(lambda: user.player.at_rest)
    assert user.caption == "Press 2: DOWN by 2, from floor 4 to 2."
    assert user.viewer.step_list.currentIndex().row() == 2


def test_the_list_keeps_pace_with_a_picture_that_skips_ahead(user):
    user.menu("Lift: 200 floors, 132 presses")
    user.press("Ctrl+2")
    user.player.scrub(0.45)
    moment = user.viewer.scene.moment
    assert user.viewer.step_list.currentIndex().row() == moment.reached < moment.end


def test_a_click_on_a_step_or_the_slider_goes_there(user):
    user.press("F4")
    steps, slider = user.viewer.step_list, user.viewer.player_bar.slider
    user.click(steps.viewport(), steps.visualRect(steps.model().index(3, 1)).center())
    assert (user.player.time, user.player.playing) == (3, False)
    user.click(slider, QPoint(slider.width() // 3, slider.height() // 2))
    assert user.player.time == 1


def test_reduce_motion_shows_only_whole_steps(user):
    seen = []
    user.menu("Reduce Motion")
    user.player.moved.connect(lambda: seen.append(user.player.moment))
    user.press("Home", "+", "+", "+", "Space")
    user.until(lambda: not user.player.playing)
    assert {(moment.end, moment.fraction) for moment in seen} == {(step, 1) for step in range(4)}


def test_the_camera_zooms_pans_fits_and_follows_again(user):
    user.menu("Reduce Motion")
    user.menu("Frog: A million rocks")
    scene = user.viewer.scene
    user.press("End", "Left", "Left")
    following = scene.frame().camera
    user.press("Ctrl+-")
    assert round(scene.frame().camera.span / following.span) == 2
    before = scene.frame().camera
    user.drag(QPoint(100, 40), QPoint(300, 40))
    assert scene.frame().camera.low < before.low
    minimap = scene.picture.minimap(scene.frame()).rect
    user.click(scene.viewport(), scene.mapFromScene(minimap.center()))
    assert abs(scene.frame().camera.centre - 500_000) < 5000
    user.press("Ctrl+0")
    assert scene.frame().camera.span == 10**6
    user.press("Ctrl+L")
    assert scene.frame().camera == following


def test_markers_and_k_are_edited_on_the_scene(user):
    user.drag(user.point(field=2) + QPoint(6, 6), user.point(place=4, field=None))
    assert (user.tab.form.edits[2].text(), user.answer) == ("4", "1 press")
    QTest.mouseDClick(user.viewer.scene.viewport(), LEFT, pos=user.point(place=1, on_body=True))
    user.type(user.viewer.pointer.editor, "0")
    user.press("Return")
    assert (user.tab.form.body.text.toPlainText(), user.answer) == ("0 3 1 2 5", "Out of reach")
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.answer == "3 presses"


def test_the_gift_is_dragged_and_the_map_is_clicked(user):
    user.paste("9 5")
    user.drag(user.point(field=1) + QPoint(6, 6), user.point(place=4))
    assert user.answer == "2 jumps"
    user.press("Ctrl+4")
    scene = user.viewer.scene
    point = scene.viewport().rect().center() - QPoint(150, -60)
    case = scene.picture.spot(scene.frame(), scene.mapToScene(point)).case
    user.click(scene.viewport(), point)
    assert user.tab.document.case == case != Case((9, 4))


def test_the_wheel_zooms_about_the_place_under_the_pointer(user):
    user.menu("Reduce Motion")
    user.menu("Frog: A million rocks")
    user.press("End", "Ctrl+0")
    scene = user.viewer.scene
    point = QPoint(scene.viewport().width() // 4, scene.viewport().height() // 2)

    def place():
        return scene.picture.axis(scene.frame()).place(scene.mapToScene(point))

    before = place()
    no_button, no_key = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn = QPoint(), QPoint(0, 240), no_button, no_key, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(scene.viewport(), QWheelEvent(QPointF(point), QPointF(point), *turn))
    assert 450_000 < scene.frame().camera.span < 550_000 and abs(place() - before) < 2000


def test_pointing_at_a_floor_lights_it_and_a_marker_has_a_tooltip(user):
    user.press("End")
    viewport, point = user.viewer.scene.viewport(), user.point(place=4)
    QTest.mouseMove(viewport, point)
    assert user.viewer.scene.frame().pointed == 4
    point = user.point(field=2)
    QApplication.sendEvent(
        viewport, QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point))
    )
    assert QToolTip.text().startswith("Drag")
    QToolTip.hideText()


def test_the_map_zooms(user):
    user.menu("Reduce Motion")
    user.press("Ctrl+T", "Ctrl+4")
    whole = user.viewer.scene.frame().camera.span
    user.press("Ctrl++")
    assert user.viewer.scene.frame().camera.span < 0.6 * whole

"""The text that the real view draws: how large it is, and that it is all there and uncovered."""

from itertools import combinations
from math import sqrt
from random import Random
from typing import NamedTuple

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from liftgui.core.message import verbatim
from liftgui.export.frame import STILL_SCALE, ExportFrame
from liftgui.gui.player.mouse_controller import MouseController
from liftgui.gui.player.scene_view import SceneView
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog.methods import GREEDY
from liftgui.puzzles.lift import LIFT
from liftgui.qt.translation import set_language
from liftgui.rendering import ROUTE, SEARCH, TRY
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.theme import LIGHT
from tests.oracles import DECOY, building
from tests.rendering.painting import every_picture, moments, picture_of

LAPTOP, DESKTOP, HALF = (1080, 480), (1620, 800), (450, 450)


class Text(NamedTuple):
    text: str
    pixels: float
    ink: QRectF
    clip: QRectF


@pytest.fixture
def written(monkeypatch):
    """Every text that any painter draws, in the pixels of its device."""
    texts, draw = [], QPainter.drawText

    def record(painter, box, flags, text):
        metrics, transform = QFontMetricsF(painter.font()), painter.combinedTransform()
        line = metrics.boundingRect(box, flags, text)
        ink = metrics.tightBoundingRect(text).translated(line.left(), line.top() + metrics.ascent())
        clip = QRectF(painter.viewport())
        if painter.hasClipping():
            clip &= transform.mapRect(painter.clipBoundingRect())
        pixels = painter.font().pixelSize() * sqrt(abs(transform.determinant()))
        texts.append(Text(text, pixels, transform.mapRect(ink).adjusted(1, 1, -1, -1), clip))
        draw(painter, box, flags, text)

    monkeypatch.setattr(QPainter, "drawText", record)
    yield texts
    set_language("en")


@pytest.fixture
def view(qtbot):
    view = SceneView()
    qtbot.addWidget(view)
    view.reduce_motion = True
    view.show()
    return view


@pytest.fixture
def look(view, written):
    """Show a picture in the view, and return the texts drawn."""

    def look(picture, size=LAPTOP, moment=None, font_pixels=12):
        font = view.font()
        font.setPixelSize(font_pixels)
        view.setFont(font)
        view.resize(*size)
        view.show_picture(picture, keep_camera=False)
        view.show_moment(moment or PlaybackPosition.at(0))
        written.clear()
        view.grab()
        return list(written)

    return look


def words(texts):
    return [each.text for each in texts]


@pytest.mark.parametrize(("case", "name", "method"), list(every_picture()))
def test_no_text_is_smaller_than_the_windows_or_covered_or_clipped(look, case, name, method):
    picture, rng = picture_of(case, name, method), Random(5)
    for moment in [*moments(picture.pace, 4), PlaybackPosition.at(picture.story.steps)]:
        set_language(rng.choice(["en", "zh_CN"]))
        size, font_pixels = rng.choice([LAPTOP, DESKTOP, HALF, (700, 480)]), rng.choice([12, 15])
        texts = look(picture, size, moment, font_pixels)
        assert min(each.pixels for each in texts) >= font_pixels - 0.01
        assert [each.text for each in texts if not each.clip.contains(each.ink)] == []
        covered = [(a.text, b.text) for a, b in combinations(texts, 2) if a.ink.intersects(b.ink)]
        assert covered == []


@pytest.mark.parametrize("name", [ROUTE, SEARCH])
def test_text_grows_with_the_font_and_in_a_presentation(view, look, name):
    def smallest(**how):
        return min(each.pixels for each in look(picture_of(DECOY, name), **how))

    assert (smallest(), smallest(font_pixels=18)) == pytest.approx((12, 18))
    view.set_presenting(True, enlargement=1.25)
    assert smallest() == pytest.approx(15)


def tower(floors):
    return building([floor % 9 + 1 for floor in range(floors)], 1, floors)


def every_k(case):
    return sorted(f"±{k}" for k in case.body)


@pytest.mark.parametrize("font_pixels", [12, 15])
@pytest.mark.parametrize("name", [ROUTE, TRY])
@pytest.mark.parametrize(("floors", "size"), [(30, LAPTOP), (50, DESKTOP)])
def test_every_k_of_a_tall_building_is_in_sight(view, look, floors, size, name, font_pixels):
    texts = words(look(picture_of(tower(floors), name), size, font_pixels=font_pixels))
    assert sorted(text for text in texts if "±" in text) == every_k(tower(floors))
    building = view.picture.stage(view.frame())
    assert view.shows_whole_case and building.right - building.left > view.area.width() / 2


def test_the_view_says_when_the_case_stops_fitting(qtbot, view, look):
    look(picture_of(tower(30)))
    with qtbot.waitSignal(view.fit_changed, timeout=100):
        look(picture_of(tower(200)))
    assert not view.shows_whole_case


@pytest.mark.usefixtures("qapp")
def test_an_export_has_every_k_of_50_floors_and_no_hint(written):
    ExportFrame(LIFT, picture_of(tower(50)), LIGHT, PlaybackPosition.at(0)).image(STILL_SCALE)
    assert sorted(text for text in words(written) if text[0] == "±") == every_k(tower(50))
    assert min(each.pixels for each in written) >= 12 and "Drag A or B" not in words(written)


def test_the_view_says_what_can_be_edited_unless_it_is_presented(view, look):
    assert {"Drag A or B", "Double-click a K"} <= set(words(look(picture_of(DECOY))))
    assert "Drag the gift to another rock" in words(look(picture_of(Case((9, 5)))))
    view.set_presenting(True, enlargement=1.25)
    assert "Drag A or B" not in words(look(picture_of(DECOY)))


@pytest.mark.parametrize("size", [LAPTOP, HALF])
def test_the_lifts_search_names_its_columns_and_its_marks(look, size):
    texts = set(words(look(picture_of(DECOY, SEARCH), size, PlaybackPosition.at(9))))
    assert {"floor", "K", "waiting", "taken", "route", "dropped"} <= texts
    assert texts & {"distance", "dist"}


def test_code_of_14_long_lines_is_shown_whole(look):
    picture = picture_of(DECOY, SEARCH)
    picture.story.code = lambda _: {line: verbatim(f"{line:x>48}") for line in range(14)}
    for size in (LAPTOP, DESKTOP, (700, 480)):
        assert set(picture.code_lines()) <= set(words(look(picture, size)))


@pytest.mark.slow
@pytest.mark.parametrize("size", [LAPTOP, HALF])
@pytest.mark.parametrize("case", [Case((24, 13)), Case((48, 34)), Case((100, 77))])
def test_the_river_numbers_every_rock_that_can_answer_a_question(view, look, case, size):
    for picture in (picture_of(case, SEARCH), picture_of(case, SEARCH, GREEDY)):
        for step in filter(picture.story.question, range(picture.story.steps)):
            texts = look(picture, size, PlaybackPosition.at(step))
            river = picture.stage_area(view.area)
            numbered = {each.text for each in texts if river.contains(each.ink.center())}
            assert set(map(str, picture.story.question(step).answer)) <= numbered


@pytest.mark.parametrize("floor", [7, 12])
def test_dragging_b_leaves_no_floor_outlined(qtbot, view, look, floor):
    MouseController(view, list)
    look(picture_of(DECOY))
    stage = view.picture.stage(view.frame())
    start, end = (
        view.mapFromScene(QPointF(stage.wings[1][0], stage.pixel(at))) for at in (12, floor)
    )
    qtbot.mouseMove(view.viewport(), QPoint(1, 1))
    qtbot.mouseMove(view.viewport(), start)
    assert view.frame().marked == {12}
    qtbot.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    qtbot.mouseMove(view.viewport(), end + QPoint(40, 0))
    assert view.frame().marked == {floor}
    qtbot.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=end)
    assert view.frame().marked == set()

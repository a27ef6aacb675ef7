from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF

from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.rendering import TRY
from liftgui.rendering.camera import Camera
from liftgui.rendering.canvas import around
from liftgui.rendering.playback import MOST_BEATS, PlaybackPosition, PlaybackSchedule
from liftgui.rendering.theme import DARK, LIGHT
from tests.rendering.painting import (
    AREA,
    CASES,
    WIDE,
    Painted,
    every_picture,
    frame_of,
    moments,
    picture_of,
)

pytestmark = pytest.mark.usefixtures("qapp")


def painted(case, time=None, area=AREA):
    """The route, and the stage that it is on."""
    picture = picture_of(case)
    frame = frame_of(
        picture, PlaybackPosition.at(picture.story.steps if time is None else time), area
    )
    return Painted(picture, frame), picture.stage(frame)


@pytest.mark.parametrize(("case", "view", "method"), list(every_picture()))
def test_every_picture_fills_the_scene_with_no_label_cut_or_covered(case, view, method):
    picture, rng = picture_of(case, view, method), Random(3)
    for index, moment in enumerate(
        [*moments(picture.pace, 5), PlaybackPosition.at(picture.story.steps)]
    ):
        place, area = rng.uniform(0, case.size), rng.choice((AREA, AREA, WIDE))
        close, whole = picture.allowed(Camera(place, place), area), picture.whole(area)
        for camera in (None, close if index % 2 else whole):
            frame = frame_of(picture, moment, area, camera)
            seen = Painted(picture, frame, DARK if index % 2 else LIGHT)
            corners = [
                (x, y) for x in (0, int(area.width()) - 1) for y in (0, int(area.height()) - 1)
            ]
            assert all(seen.image.pixelColor(*corner).alpha() == 255 for corner in corners)
            assert seen.labels and all(area.contains(label.box) for label in seen.labels)
            assert not any(a.box.intersects(b.box) for a, b in combinations(seen.labels, 2))


@pytest.mark.parametrize("name", ["200 floors", "10^5 floors", "10^5 presses", "10^12 rocks"])
def test_the_camera_keeps_take_off_and_landing_in_sight(name):
    picture = picture_of(CASES[name])
    for moment in moments(picture.pace, 300):
        for each in (moment, PlaybackPosition.at(moment.end)):
            low, high = picture.following(each, AREA)
            for step in (each.start, each.end):
                assert low <= max(picture.story.place(step), 1) <= high


@pytest.mark.parametrize("name", ["200 floors", "10^5 floors", "10^6 rocks"])
def test_a_finished_route_is_seen_whole(name):
    picture = picture_of(CASES[name])
    low, high = picture.following(PlaybackPosition.at(picture.story.steps), AREA)
    places = [picture.story.place(made) for made in range(1, picture.story.steps + 1)]
    assert low <= min(places) and max(places) <= high


def test_the_backward_jumps_of_a_long_route_are_marked_once_they_are_made():
    assert "Jump 501: 1001 m back" in painted(CASES["10^6 rocks"])[0].texts()
    marks = [text for text in painted(CASES["10^12 rocks"])[0].texts() if "back" in text]
    assert [mark.split(":")[0] for mark in marks] == ["Jump 4", "Jump 7", "Jump 999,992"]
    picture = picture_of(CASES["10^6 rocks"])
    before = Painted(
        picture, frame_of(picture, PlaybackPosition.at(500), camera=picture.whole(AREA))
    )
    assert not any("back" in text for text in before.texts())


def test_no_arc_stands_for_a_stretch_of_playback():
    picture = picture_of(CASES["10^6 rocks"])
    for moment in moments(picture.pace, 40):
        assert not any(
            "jumps" in text for text in Painted(picture, frame_of(picture, moment)).texts()
        )


@pytest.mark.parametrize(("time", "rock", "elsewhere"), [(3, 9, 2), (4, 2, 9)])
def test_the_frog_is_drawn_on_its_rock(time, rock, elsewhere):
    seen, river = painted(CASES["frog sample"], time)
    here, there = (around(river.pixel(at), river.row - 20, 50, 50) for at in (rock, elsewhere))
    assert seen.count(LIGHT.frog, here) > 150 and seen.count(LIGHT.frog, there) == 0


def test_half_way_the_frog_is_in_the_air():
    seen, river = painted(CASES["frog sample"], 2.48)
    air = QRectF(river.pixel(6.5) - 40, 0, 80, river.row - 50)
    assert seen.count(LIGHT.frog, air) > 150


def test_the_car_is_drawn_at_its_floor():
    seen, tower = painted(CASES["lift sample"], 1)
    assert seen.texts(around(tower.middle, tower.pixel(4), 60, 70)) == ["4"]
    assert seen.count(LIGHT.steel, around(tower.middle, tower.pixel(4), 70, 60)) > 500


@pytest.mark.parametrize(
    ("name", "origin", "target"), [("frog sample", 9, 2), ("lift sample", 2, 5)]
)
def test_the_last_move_is_an_arc_in_the_colour_of_its_direction(name, origin, target):
    seen, stage = painted(CASES[name])
    for fraction in (0.2, 0.8):
        at = stage.arc(origin, target).point(fraction)
        assert seen.count(LIGHT.move_colour(target - origin), around(at.x(), at.y(), 8, 8)) > 8


def test_a_no_ends_with_all_else_lit_and_no_arc_in_the_way():
    seen, river = painted(CASES["48 34"])
    assert seen.count(LIGHT.onward) == seen.count(LIGHT.back) == 0
    lit = [
        rock
        for rock in range(1, 49)
        if seen.count(LIGHT.lit, around(river.pixel(rock), river.row, 2, 2))
    ]
    assert lit == [rock for rock in range(1, 49) if rock != 34]


def test_every_arc_of_a_no_is_bold():
    seen, river = painted(Case((24, 13)), area=WIDE)
    for origin, target in ((1, 4), (4, 9), (9, 2)):
        apex = river.arc(origin, target).point(0.5)
        assert seen.count(LIGHT.move_colour(target - origin), around(apex.x(), apex.y(), 8, 8)) >= 7


def test_the_gift_and_the_marks_of_a_and_b_are_at_their_places():
    seen, river = painted(CASES["frog sample"], 0)
    assert seen.count(LIGHT.goal, around(river.pixel(2), river.row - 16, 30, 30)) > 100
    seen, tower = painted(CASES["lift sample"], 1)
    for floor, letter in ((1, "A"), (5, "B")):
        assert seen.texts(around(tower.wings[1][0], tower.pixel(floor), 20, 20)) == [letter]


def test_jumps_too_small_to_see_leave_a_trail_as_far_as_the_frog_has_come():
    picture = picture_of(CASES["10^6 rocks"])
    frame = frame_of(picture, PlaybackPosition.at(800), camera=picture.whole(AREA))
    seen, river = Painted(picture, frame), picture.stage(frame)
    behind, ahead = (around(river.pixel(rock), river.row, 10, 30) for rock in (400_000, 800_000))
    assert seen.count(LIGHT.onward, behind) >= 10 and seen.count(LIGHT.onward, ahead) == 0


def test_a_minimap_is_drawn_while_part_of_the_world_is_out_of_sight():
    picture = picture_of(CASES["10^6 rocks"])
    frame = frame_of(picture, PlaybackPosition.at(500))
    assert Painted(picture, frame).count(LIGHT.start, picture.minimap(frame).rect) > 20
    assert picture.minimap(frame._replace(camera=picture.whole(AREA))) is None


def test_try_it_offers_the_legal_moves_and_no_others():
    picture = picture_of(CASES["lift sample"], TRY)
    seen = Painted(picture, frame_of(picture, PlaybackPosition.at(0)))
    down_side = QRectF(0, 0, 100, AREA.height())
    assert seen.count(LIGHT.onward) > 50 and seen.count(LIGHT.back, down_side) == 0


def test_a_small_building_shows_every_number_and_k():
    texts = [label.text for label in painted(CASES["lift sample"], 0)[0].labels]
    assert sorted(texts) == ["1", "2", "3", "4", "5", "±1", "±2", "±3", "±3", "±5"]


def test_the_far_end_of_the_longest_river_is_drawn_rock_by_rock():
    picture = picture_of(CASES["10^12 rocks"])
    camera = picture.allowed(Camera(10**12, 10**12), AREA)
    assert (
        "999,999,999,998"
        in Painted(picture, frame_of(picture, PlaybackPosition.at(0), camera=camera)).texts()
    )


def test_the_map_zooms_and_a_square_still_gives_its_case():
    picture = picture_of(Case((9, 5)), "map")
    frame = frame_of(
        picture, PlaybackPosition.at(0), camera=picture.allowed(Camera(4.5, 10.5), AREA)
    )
    seen = Painted(picture, frame)
    squares = [(text, picture.spot(frame, box.center()).case) for text, box in seen.writing]
    numbered = [(int(text), case) for text, case in squares if case]
    assert {case.size for _, case in numbered} == set(range(5, 11))
    assert all(FROG.solve(case).moves == jumps for jumps, case in numbered)
    assert picture.axis(frame).place(QPointF(100, 14)) == 4.5


def test_a_picture_depends_on_its_moment_alone():
    picture = picture_of(CASES["frog sample"])
    frames = (frame_of(picture, PlaybackPosition.at(time)) for time in (1.5, 3.5, 1.5))
    first, later, again = (Painted(picture, frame).image for frame in frames)
    assert first == again != later


@given(st.integers(0, 3 * 10**6), st.lists(st.floats(0, 1), max_size=6))
def test_any_story_plays_in_half_a_minute_and_slows_at_its_landmarks(steps, shares):
    landmarks = [max(1, round(share * steps)) for share in shares if steps]
    pace = PlaybackSchedule(steps, landmarks)
    assert pace.beats * pace.beat_seconds < 32.01 and pace.beats <= MOST_BEATS
    assert (pace.knots[0], pace.knots[-1]) == (0, steps)
    single = {end for start, end in pairwise(pace.knots) if end - start == 1}
    assert single >= {*landmarks, 1, steps} or steps == 0


def test_a_buildings_no_ends_with_the_presses_from_its_last_floor_too():
    seen, _ = painted(Case((4, 1, 4), (1, 1, 2, 0)))
    first_three, _ = painted(Case((4, 1, 4), (1, 1, 0, 0)))
    assert seen.count(LIGHT.back) > first_three.count(LIGHT.back) > 0

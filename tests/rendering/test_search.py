from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF

from liftgui.puzzles.case import Case
from liftgui.puzzles.frog.methods import ROCKS_ONLY
from liftgui.puzzles.lift import LIFT
from liftgui.puzzles.lift.methods import DEPTH_FIRST, MARK_LATE
from liftgui.rendering import SEARCH
from liftgui.rendering.canvas import around
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.theme import LIGHT
from tests.oracles import DECOY, LADDER, building, fewest_presses, frog_layers
from tests.rendering.painting import AREA, WIDE, Painted, frame_of, picture_of

pytestmark = pytest.mark.usefixtures("qapp")


def look(picture, step=None, area=AREA, **more):
    """Paint a step, and return the painting, its panels and its frame."""
    frame = frame_of(
        picture, PlaybackPosition.at(picture.story.steps if step is None else step), area, **more
    )
    return Painted(picture, frame), picture.panels(area), frame


def nodes(seen, sheet):
    """The floors written under the row of distances, and their boxes."""
    body = sheet.adjusted(0, 20, 0, 0)
    return [(int(text), box) for text, box in seen.writing if body.contains(box.center())]


def judge_sized(seed, most):
    """A building of 200 floors whose goal is the last floor that the search reaches."""
    k = Random(seed).choices(range(1, most + 1), k=200)
    return building(k, 70, LIFT.solve(building(k, 70, 201)).tree.queue[-1])


def test_each_floor_stands_in_the_column_of_its_distance():
    seen, panels, _ = look(picture_of(DECOY, SEARCH))
    found = nodes(seen, panels.sheet)
    columns = sorted({box.center().x() for _, box in found})
    assert len(found) == 10
    for floor, box in found:
        assert columns.index(box.center().x()) == fewest_presses(DECOY.body, 4, floor)


def test_the_route_is_lit_at_the_end_and_not_before():
    picture = picture_of(DECOY, SEARCH)

    def lit(step):
        seen, panels, _ = look(picture, step)
        found = nodes(seen, panels.sheet)
        return {floor for floor, box in found if seen.count(LIGHT.goal, box) > 100}

    assert lit(picture.story.last_search_step) == set()
    assert lit(picture.story.steps) == {4, 8, 10, 9, 12}


def test_an_arrow_joins_a_floor_to_its_parent_and_a_dropped_press_fades():
    picture = picture_of(DECOY, SEARCH)
    seen, panels, _ = look(picture, 6)
    boxes = dict(nodes(seen, panels.sheet))
    between = (boxes[4].center() + boxes[8].center()) / 2
    gap = around(between.x(), between.y(), 4, 6)
    assert seen.count(LIGHT.paper, gap) < 0.9 * seen.count(LIGHT.paper, gap.translated(0, 30))
    reds = [look(picture, step)[0].count(LIGHT.error, panels.sheet) for step in (2, 3, 5)]
    assert reds[0] == 0 and reds[1] > 10 and reds[2] == 0


@pytest.mark.slow
@pytest.mark.parametrize("most", [10, 60])
@pytest.mark.parametrize("seed", range(8))
def test_every_node_is_legible_at_200_floors(seed, most):
    picture = picture_of(judge_sized(seed, most), SEARCH)
    story = picture.story
    seen, panels, _ = look(picture, area=WIDE, smallest_text=7)
    found = nodes(seen, panels.sheet)
    assert sorted(floor for floor, _ in found) == sorted(story.tree.places)
    assert not any(a.intersects(b) for (_, a), (_, b) in combinations(found, 2))
    for step in range(
        0, story.last_search_step, 61
    ):  # A small window scrolls to the current floor.
        seen, panels, _ = look(picture, step)
        assert story.tree.places[story.event(step).node] in dict(nodes(seen, panels.sheet))


def test_a_large_tree_becomes_the_sizes_of_its_layers():
    seen, panels, _ = look(picture_of(LADDER, SEARCH, MARK_LATE))
    assert any(text.endswith("found, by distance") for text in seen.texts(panels.sheet))
    bars = panels.sheet.adjusted(0, 26, 0, 0)
    assert seen.count(LIGHT.lit, bars) > 200 and seen.count(LIGHT.back, bars) > 200


@pytest.mark.parametrize("area", [AREA, WIDE])
def test_the_queue_and_the_stack_are_in_the_picture_with_their_ends(area):
    seen, panels, _ = look(picture_of(DECOY, SEARCH), 12, area)
    row = sorted((box.x(), text) for text, box in seen.writing if panels.status.contains(box))
    assert [text for _, text in row if " " not in text] == ["front", "11", "9", "7", "5", "back"]
    seen, panels, _ = look(picture_of(DECOY, SEARCH, DEPTH_FIRST), 6, area)
    assert set(seen.texts(panels.status)) >= {"Stack (2)", "top", "6", "10", "bottom"}


def test_a_long_queue_keeps_both_its_ends():
    picture = picture_of(LADDER, SEARCH, MARK_LATE)
    seen, panels, _ = look(picture, 20_000)
    queue = [
        picture.tree.places[node] for node in picture.tree.waiting(picture.story.event(20_000))
    ]
    texts = seen.texts(panels.status)
    places = [int(text) for text in texts if text.isdigit()]
    assert places == [*queue[: len(places) - 1], queue[-1]] and {"…", "back"} <= set(texts)


@pytest.mark.parametrize(
    ("language", "wrong", "running"),
    [
        (
            "c++",
            [
                "stack<int> st; st.push(A);",
                "int x = st.top(); st.pop();",
                "seen[x] = true;",
                "st.push(y);",
            ],
            "if (1 <= y && y <= N && !seen[y]) {",
        ),
        (
            "python",
            ["stack = deque([A])", "x = stack.pop()", "seen.add(x)", "stack.append(y)"],
            "if 1 <= y <= N and y not in seen:",
        ),
    ],
)
def test_the_code_has_the_running_line_lit_and_the_wrong_ones_marked(language, wrong, running):
    picture = picture_of(DECOY, SEARCH, DEPTH_FIRST)
    picture.code_language = language
    seen, panels, _ = look(picture, 3, area=WIDE)
    rows = [(text.strip(), box) for text, box in seen.writing if panels.code.contains(box.center())]
    marks = [box.center().y() for text, box in rows if text == "≠"]
    lines = {text: box.center().y() for text, box in rows if text != "≠"}
    assert [text for text, _ in rows if text != "≠"] == [*map(str.strip, picture.code_lines())]
    assert marks == [lines[text] for text in wrong]
    tints = {
        text: seen.image.pixelColor(int(panels.code.right()) - 2, int(y))
        for text, y in lines.items()
    }
    yellow = [text for text, tint in tints.items() if tint.red() - tint.blue() > 60]
    assert yellow == [running]


@pytest.mark.parametrize("area", [AREA, WIDE])
def test_the_end_sets_a_wrong_search_against_the_right_one(area):
    seen, panels, _ = look(picture_of(DECOY, SEARCH, DEPTH_FIRST), area=area)
    texts = seen.texts(panels.status)
    assert set(texts) >= {
        "✕ Depth-first: 9 presses",
        "10 taken",
        "✓ Breadth-first: 4 presses",
        "9 taken",
    }
    routes = [text.replace(" ", "") for text in texts]
    assert "4→8→10→9→12" in routes and "4→8→6→5→11→7→1→3→9→12" in routes


def test_a_wrong_outcome_is_red_and_the_right_one_green():
    seen, _, _ = look(picture_of(DECOY, SEARCH, DEPTH_FIRST))
    colours = {label.text: label.colour for label in seen.labels}
    assert colours["✕ Depth-first: 9 presses"] == LIGHT.error
    assert colours["✓ Breadth-first: 4 presses"] == LIGHT.success


def test_the_finished_tree_shows_the_drop_that_cost_the_route():
    picture = picture_of(Case((24, 24)), SEARCH, ROCKS_ONLY)
    seen, panels, _ = look(picture, area=WIDE)
    boxes = dict(nodes(seen, panels.sheet))
    along_the_drop = boxes[22].united(boxes[9])
    along_the_drop.setTop(panels.sheet.top())
    along_the_drop.setBottom(panels.sheet.bottom())
    assert seen.count(LIGHT.error, along_the_drop) == seen.count(LIGHT.error, panels.sheet) > 10


def test_a_floor_is_found_under_the_pointer_and_lit_in_both_building_and_tree():
    picture = picture_of(DECOY, SEARCH)
    plain, panels, frame = look(picture, 12)
    node, stage = dict(nodes(plain, panels.sheet))[7], picture.stage(frame)
    in_building = QPointF(stage.wings[0][0], stage.pixel(7))
    assert picture.spot(frame, node.center()).place == picture.spot(frame, in_building).place == 7
    assert picture.spot(frame, panels.code.center()).place is None
    pointed = look(picture, 12, pointed=7)[0]
    near_node = node.adjusted(-5, -5, 5, 5)
    assert plain.count(LIGHT.goal, near_node) == 0 and pointed.count(LIGHT.goal, near_node) > 50
    rows = {
        floor: around(stage.middle, stage.pixel(floor), 140, 4).toRect() for floor in range(1, 13)
    }
    changed = [
        floor for floor, row in rows.items() if plain.image.copy(row) != pointed.image.copy(row)
    ]
    assert changed == [7]


def test_the_building_shows_the_press_tried_and_which_floors_still_wait():
    picture = picture_of(DECOY, SEARCH)
    kept, panels, frame = look(picture, 5)
    assert "✓" in kept.texts(panels.stage) and "✕" in look(picture, 3)[0].texts(panels.stage)
    tower = picture.stage(frame)
    windows = {
        floor: around(tower.wings[0][0], tower.pixel(floor), 30, tower.axis.pitch)
        for floor in range(1, 13)
    }
    assert [floor for floor in windows if kept.count(LIGHT.lit, windows[floor]) > 50] == [4, 8]
    assert [kept.texts(windows[floor]) for floor in (4, 8, 10, 6)] == [["0"], ["1"], ["2"], []]


def test_the_grid_has_a_square_for_each_state_of_the_latest_layer():
    picture = picture_of(Case((48, 34)), SEARCH)
    seen, _, frame = look(picture, 9, WIDE)
    river, row = picture.stage(frame), next(box for text, box in seen.writing if text == "9: ±17")
    spots = {rock: around(river.pixel(rock), row.center().y() - 8, 3, 3) for rock in range(1, 49)}
    lit = {rock for rock, spot in spots.items() if seen.count(LIGHT.lit, spot) > 3}
    assert lit == list(frog_layers(48))[9]


def test_a_frog_stands_on_each_rock_of_the_layer():
    picture = picture_of(Case((24, 13)), SEARCH)
    seen, _, frame = look(picture, 4, WIDE)
    river = picture.stage(frame)
    above = {rock: around(river.pixel(rock), river.row - 18, 6, 10) for rock in range(1, 25)}
    assert [rock for rock, spot in above.items() if seen.count(LIGHT.frog, spot) > 10] == [2, 16]


def test_the_frogs_questions_give_the_length_of_the_jump():
    grid = picture_of(Case((24, 13)), SEARCH).story
    assert str(grid.question(3).prompt) == "Jump 4 is 7 m long. On which rocks can it land?"
    tree = picture_of(Case((24, 13)), SEARCH, ROCKS_ONLY).story
    assert (
        str(tree.question(4).prompt) == "Next is jump 2, of 3 m. What joins the queue from rock 1?"
    )


def test_nothing_still_to_come_is_shown():
    seen, panels, _ = look(picture_of(DECOY, SEARCH), 1)
    assert seen.texts(panels.sheet) == ["4", "distance 0   "]
    seen, panels, _ = look(picture_of(Case((24, 24)), SEARCH), 2, WIDE)
    assert set(seen.texts(panels.sheet)) == {"1", "4", "1: ±1", "2: ±3"}


def test_the_longest_sums_are_whole_and_keep_their_notes_where_there_is_room():
    picture = picture_of(Case((10**12, 10**12 - 2)), SEARCH)
    deductions = picture.story.deductions[1:]
    seen, panels, _ = look(picture, area=QRectF(0, 0, 450, 450))
    assert set(seen.texts(panels.sheet)) >= {str(each.working) for each in deductions}
    seen, panels, _ = look(picture, area=QRectF(0, 0, 700, 480))
    assert set(seen.texts(panels.sheet)) >= {str(each.step.label) for each in deductions}


def test_a_squeezed_tree_does_not_pass_some_of_its_route_for_all_of_it():
    seen, panels, _ = look(picture_of(DECOY, SEARCH, DEPTH_FIRST), area=QRectF(0, 0, 385, 490))
    assert sorted(floor for floor, _ in nodes(seen, panels.sheet)) == [4, 12]


def test_narrow_sums_keep_their_reasons():
    seen, panels, _ = look(picture_of(Case((10**6, 999_999)), SEARCH), area=QRectF(0, 0, 385, 490))
    assert "k = 1000: wrong parity" in seen.texts(panels.sheet)


def test_the_first_distance_is_not_written_over_the_second_column():
    picture = picture_of(DECOY, SEARCH, DEPTH_FIRST)
    seen, panels, _ = look(picture, area=QRectF(0, 0, 385, 490))
    assert "distance" in map(str.strip, seen.texts(panels.sheet))
    seen, panels, _ = look(picture_of(DECOY, SEARCH), area=WIDE)
    assert "distance 0" in map(str.strip, seen.texts(panels.sheet))

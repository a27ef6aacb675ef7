"""Where a traced program's variables are drawn, and what its story makes of them."""

from pathlib import Path

import pytest

from liftgui.debugger.trace import trace
from liftgui.judge.request import CheckRequest
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from liftgui.rendering.trace.timeline import TraceTimeline
from tests.judge.programs import FROG_PYTHON, LIFT_PYTHON

SAMPLE = Case((5, 1, 5), [3, 3, 1, 2, 5])


def story_of(source, *cases, puzzle=LIFT):
    result = trace(CheckRequest(Path("a.py"), puzzle, source=source), cases, terminated=True)
    return TraceTimeline(result, "a.py", [puzzle.solve(case) for case in cases])


def at_the_end(story):
    variables, places = story.runs[-1].variables, range(1, story.size + 1)
    return {
        lane.name + lane.suffix: " ".join(lane.text(variables, at) or "-" for at in places)
        for lane in story.lanes
    }


def without_repeats(places):
    return [place for index, place in enumerate(places) if places[index - 1 : index] != [place]]


def test_arrays_stand_beside_the_floors_and_the_car_follows_the_search():
    story = story_of(LIFT_PYTHON, SAMPLE)
    assert at_the_end(story) == {"k[i]": "3 3 1 2 5", "far[i]": "0 2 - 1 3"}
    assert "todo" in story.piles and without_repeats(story.standing) == [1, 4, 2, 5]
    writing = [number for number, run in enumerate(story.runs) if run.line == 8]
    lit = [[(lane.variable, at) for lane, at in story.cells_set(each)] for each in writing]
    assert lit == [[("far", 4)], [("far", 2)], [("far", 5)]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "lanes"),
    [
        ("k = [3, 3, 1, 2, 5]", {"k[i−1]": "3 3 1 2 5"}),
        ("ways = [1, -1]", {}),
        ("seen = {2}\nseen.add(4)", {"seen[i]": "- ✓ - ✓ -"}),
        ("seen = {(2, 1)}", {}),
        ("g = [[0] * 6 for _ in range(6)]\ng[4][2] = 7", {"g[i][2]": "0 0 0 7 0"}),
        ("g = [[0] * 6 for _ in range(6)]\ng[2][4] = 7", {"g[2][i]": "0 0 0 7 0"}),
        ("line = [0] * 20\ntail = 1\nline[tail] = 3", {}),
    ],
)
def test_only_what_has_a_cell_for_each_place_is_a_lane(source, lanes):
    story = story_of(source + "\nprint(3)", SAMPLE)
    assert at_the_end(story) == lanes and bool(story.piles) != bool(lanes)


def test_the_frog_stands_on_each_rock_that_is_compared_with_the_gift():
    walk = "n, m = 9, 4\nfor at in (1, 9, 2):\n if m == at or 1 + n == m:\n  break\nprint(m)"
    assert without_repeats(story_of(walk, Case((9, 4)), puzzle=FROG).standing) == [0, 1, 9, 2]


def test_the_scene_turns_to_the_next_case_once_an_answer_is_out():
    story = story_of(FROG_PYTHON, Case((4, 4)), Case((9, 9)), puzzle=FROG)
    tests = [number for number, run in enumerate(story.runs) if run.line == 8]
    sizes = [(story.runs[each].variables["n"], story.solution_at(each).case.size) for each in tests]
    assert set(sizes) == {(4, 4), (9, 9)}

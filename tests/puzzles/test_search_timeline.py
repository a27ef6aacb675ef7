from itertools import product
from random import Random

import pytest

from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.frog import methods as frog
from liftgui.puzzles.frog.search_timeline import FrogSearchTimeline
from liftgui.puzzles.lift import LIFT
from liftgui.puzzles.lift import methods as lift
from liftgui.puzzles.lift.search_timeline import LiftSearchTimeline
from liftgui.puzzles.search.log import EventKind
from liftgui.puzzles.search.method import BREADTH_FIRST
from liftgui.puzzles.search.registry import METHODS
from liftgui.puzzles.timeline import FloodFillTimeline, RouteTimeline, outline
from tests.oracles import DECOY, LADDER, building, queue_history, random_building

TINY = [
    building(k, start, goal)
    for k in product(range(4), repeat=3)
    for start, goal in product(range(1, 5), repeat=2)
]
BUILDINGS = TINY + [random_building(Random(seed), (5, 12, 60)[seed % 3]) for seed in range(90)]


def story_of(case, method=BREADTH_FIRST, given=None):
    if case.body:
        return LiftSearchTimeline(LIFT.solve(case), method, given)
    return FrogSearchTimeline(FROG.solve(case), method, given)


def waiting(story, step):
    return [story.tree.places[node] for node in story.tree.waiting(story.event(step))]


def captions(story):
    return [str(story.step(number).caption) for number in range(story.steps + 1)]


def test_the_queue_is_a_textbook_searchs_at_every_step():
    for case in BUILDINGS:
        if case.header[1] <= case.size:
            story, history = story_of(case), list(queue_history(case.body, *case.header[1:]))
            assert [waiting(story, step) for step in range(len(history))] == history


def test_the_solvers_tree_tells_what_running_the_code_does():
    for case in BUILDINGS:
        tree = story_of(case).tree
        assert list(map(tree.event, range(tree.event_count))) == lift.RIGHT.search(case).events


def test_any_step_of_a_million_floors_can_be_asked_for():
    story = story_of(building([1] * 10**6, 10**6, 1))
    assert waiting(story, 3 * 400_000) == [600_000]


def test_the_story_says_why_each_press_is_kept_or_dropped():
    told = captions(story_of(building([2, 0, 2, 9], 1, 4)))
    assert "joins the queue at distance 1" in told[2]
    assert "below the ground" in told[3]
    assert "above the roof" in told[5]
    assert "seen already" in told[6]
    assert "Only 2 of the floors can be reached" in told[7]


@pytest.mark.parametrize(
    ("case", "method", "ending", "right_by_luck"),
    [
        (Case((2, 2, 2), (1, 1)), BREADTH_FIRST, "0 presses: the start is the goal.", False),
        (DECOY, BREADTH_FIRST, "The answer is 4 presses: 4 → 8 → 10 → 9 → 12.", False),
        (DECOY, lift.DEPTH_FIRST, "says “9 presses”, but the answer is “4 presses”", False),
        (DECOY, lift.MARK_LATE, "happens to be right", True),
        (LADDER, lift.MARK_LATE, "10,000 taken, and no answer yet. Breadth-first is done", False),
        (Case((24, 24)), frog.ROCKS_ONLY, "It dropped 22 → 9.", False),
        (Case((9, 5)), frog.GREEDY, "happens to be right", True),
        (Case((10**12, 10**12)), frog.GREEDY, "too large to follow", False),
    ],
)
def test_a_search_ends_on_how_it_came_out(case, method, ending, right_by_luck):
    story = story_of(case, method)
    assert ending in str(story.step(story.steps).caption)
    assert story.right_by_luck == right_by_luck


def test_marking_late_is_caught_writing_over_a_distance():
    told = captions(story_of(lift.MARK_LATE.counterexample, lift.MARK_LATE))
    assert [step for step, caption in enumerate(told) if "written over" in caption] == [7]
    assert "joined at distance 1" in told[7] and "the goal, at distance 2" in told[7]


def test_the_steps_of_a_tall_building_have_short_labels():
    case = building(Random(1).choices(range(1, 1000), k=10**5), 50_000, 10**6)
    for story in (story_of(case), FloodFillTimeline(LIFT.solve(case))):
        steps = range(0, story.steps, story.steps // 50)
        assert max(len(str(story.step(step).label)) for step in steps) <= 24


def test_the_lines_that_differ_from_the_right_code_are_marked():
    def marked(case, method):
        story = story_of(case, method)
        return [str(story.code("python")[number]).strip() for number in story.wrong_lines]

    assert marked(DECOY, BREADTH_FIRST) == []
    assert marked(DECOY, lift.MARK_LATE) == ["seen.add(x)", "queue.append(y)"]
    assert marked(Case((24, 24)), frog.ROCKS_ONLY) == [
        "if 1 <= y <= N and y not in seen:",
        "seen.add(y)",
    ]


@pytest.mark.parametrize("puzzle", [LIFT, FROG], ids=["lift", "frog"])
def test_a_question_is_answered_by_what_then_joins_in_every_variant(puzzle):
    cases = BUILDINGS[::19] if puzzle is LIFT else [Case((n, n - 2)) for n in range(3, 49, 5)]
    asked = 0
    for method, case in product(METHODS[puzzle.name][1:], cases):
        for variant in method.variants:
            story = story_of(case, method._replace(variants=[variant]))
            assert all(captions(story))
            for step in range(story.steps):
                if story.event(step).act is EventKind.TAKE:
                    after = step
                    while story.event(after + 1).direction:
                        after += 1
                    joined = waiting(story, after)
                    for place in waiting(story, step):
                        joined.remove(place)
                    assert sorted(joined) == sorted(story.question(step).answer)
                    asked += 1
    assert asked > 500


@pytest.mark.parametrize(
    ("method", "holder", "choices"),
    [
        (BREADTH_FIRST, "queue", [(10, 6), (6, 11, 9), (11, 9, 7, 5), (9, 7, 5), (7, 5, 12)]),
        (lift.DEPTH_FIRST, "stack", [(6, 10), (5, 7, 10)]),
    ],
)
def test_what_leaves_next_is_asked_whenever_there_is_a_choice(method, holder, choices):
    story = story_of(DECOY, method)
    asked = []
    for step in range(story.steps + 1):
        question = story.question(step)
        if question and str(question.prompt) == f"What leaves the {holder} next?":
            asked.append(tuple(waiting(story, step)))
            assert question.answer == [asked[-1][0]] == [story.event(step + 1).target]
    assert asked[: len(choices)] == choices


@pytest.mark.parametrize(
    ("case", "summary"),
    [
        ((9, 9), "3 jumps in all."),
        ((10**6, 999_999), "1001 jumps in all; number 501 goes back."),
        ((100, 98), "14 jumps in all; numbers 4, 9, 13 go back."),
    ],
)
def test_a_route_ends_by_naming_its_backward_jumps(case, summary):
    route = RouteTimeline(FROG.solve(Case(case)))
    assert str(route.step(route.steps).caption).endswith(summary)


def test_a_shortened_route_keeps_the_places_where_it_parts_from_the_other():
    assert outline(str, 20, most=6) == "0 → 1 → 2 → … → 18 → 19 → 20"
    assert outline(str, 20, most=6, parting=9) == "0 → … → 9 → 10 → 11 → 12 → … → 20"


def test_an_answer_lists_the_floors_in_the_order_in_which_they_join():
    assert story_of(Case((3, 2, 1), (1, 1, 1)), BREADTH_FIRST).question(1).answer == [3, 1]

import re
import subprocess
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtGui import QImage, QPainter

from liftgui.core.progress import ignore_progress
from liftgui.export.worksheet import A4, EXERCISES, ExercisePage, export_worksheet
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from tests.oracles import DECOY, building, fewest_presses, frog_layers, random_building
from tests.pdf import needs_poppler, page_texts
from tests.rendering.painting import picture_of

pytestmark = pytest.mark.usefixtures("qapp")


def table(puzzle, case):
    rows = EXERCISES[puzzle.name].filled_rows(puzzle.solve(case))
    return [" | ".join(map(str, row)) for row in rows]


def blank_page(case):
    image = QImage(A4.sizePoints(), QImage.Format.Format_ARGB32)
    image.fill("white")
    with QPainter(image) as painter:
        ExercisePage(LIFT, EXERCISES["lift"], 1, picture_of(case), is_key=False).paint(painter)
    return image


def test_the_lifts_key_has_a_row_for_each_floor_taken():
    assert table(LIFT, building([2, 2, 1, 0, 9], 3, 5)) == [
        "3 | 0 | 4 | 2 | 4, 2",
        "4 | 1 | (4) | (4) | 2",
        "2 | 1 | (4) | – | –",
    ]
    assert table(LIFT, DECOY)[-2:] == ["5 | 3 | (11) | – | 12, 1", "12 | 4"]


def test_every_lifts_key_has_the_true_distances_and_fits_its_table():
    for seed in range(200):
        case = random_building(Random(seed), 1 + seed % 30)
        rows = list(EXERCISES["lift"].filled_rows(LIFT.solve(case)))
        assert len(rows) <= EXERCISES["lift"].row_count(case.size)
        for floor, distance, *_ in rows:
            assert distance == fewest_presses(case.body, case.header[1], floor)


def test_every_frogs_key_has_the_true_layers_and_fits_its_table():
    exercise = EXERCISES["frog"]
    for rocks in range(1, exercise.largest + 1):
        layers = [*frog_layers(rocks), set()]
        for gift in range(1, rocks + 1):
            rows = list(exercise.filled_rows(FROG.solve(Case((rocks, gift)))))
            assert len(rows) <= exercise.row_count(rocks)
            for jump, metres, text in rows:
                assert metres == 2 * jump - 1
                assert set(map(int, re.findall(r"\d+", text))) == layers[jump]
                assert (jump == len(rows)) == (gift in layers[jump] or not layers[jump])


@needs_poppler
def test_the_exercises_come_first_and_the_key_has_pages_of_its_own(tmp_path):
    path = tmp_path / "a.pdf"
    export_worksheet(FROG, [Case((24, 24)), Case((9, 5))], path, ignore_progress)
    *exercises, yes, no = page_texts(path)
    assert re.search(rb"/MediaBox \[0 0 595[.0]* 842[.0]*\]", path.read_bytes())
    assert len(exercises) == 2
    for page in exercises:
        assert "must not land on a bank" in page and "It can land on The fewest jumps" in page
    assert "7 13 5, 9 8 15 20, 24 Answer: 8 jumps" in yes and "11 → 22 → 9 → 24" in yes
    assert "Key to exercise 2" in no and "Answer: Out of reach" in no


@pytest.mark.slow
@needs_poppler
def test_an_exercise_of_any_size_has_every_k_or_every_rocks_number(tmp_path):
    path = tmp_path / "a.pdf"
    towers = [building(range(1, size + 1), 1, size) for size in range(1, 31)]
    export_worksheet(LIFT, towers, path, ignore_progress)
    for case, page in zip(towers, page_texts(path), strict=False):
        assert re.findall(r"±(\d+)", page) == [str(k) for k in reversed(case.body)]
    export_worksheet(FROG, [Case((size, 1)) for size in range(1, 51)], path, ignore_progress)
    for size, page in enumerate(page_texts(path)[:50], 1):
        river = page.partition("when a row is empty.")[2]
        assert sorted(map(int, re.findall(r"\d+", river))) == list(range(1, size + 1))


def test_an_exercise_looks_the_same_whether_or_not_the_goal_can_be_reached():
    yes, no = (building([k, 1, 1], 1, 3) for k in (2, 3))
    blanks = [blank_page(case) for case in (yes, no)]
    differing = [
        y for y in range(842) if blanks[0].copy(0, y, 595, 1) != blanks[1].copy(0, y, 595, 1)
    ]
    assert differing[-1] - differing[0] < 12  # Only one K differs.


@needs_poppler
@pytest.mark.parametrize(("puzzle", "case"), [(LIFT, DECOY), (FROG, Case((48, 34)))])
def test_a_page_needs_no_colour_and_little_toner(tmp_path, puzzle, case):
    export_worksheet(puzzle, [case], tmp_path / "a.pdf", ignore_progress)
    subprocess.run(["pdftoppm", "-r", "50", "a.pdf", "page"], cwd=tmp_path, check=True)
    for name in ("page-1.ppm", "page-2.ppm"):
        with Image.open(tmp_path / name) as page:
            red, _, blue = page.split()
            assert ImageStat.Stat(ImageChops.difference(red, blue)).mean[0] < 0.05
            assert 0.85 < ImageStat.Stat(page).mean[0] / 255 < 0.99

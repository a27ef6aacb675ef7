import re
from dataclasses import replace
from itertools import groupby

import pytest
from PIL import Image, ImageSequence

from liftgui.core.progress import CancelledError, ignore_progress
from liftgui.export import formats, gif
from liftgui.export.frame import ExportFrame
from liftgui.export.slides import MOST_PAGES, slides
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from liftgui.puzzles.lift.methods import DEPTH_FIRST
from liftgui.rendering import ROUTE, SEARCH
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.theme import LIGHT
from tests.oracles import DECOY, LADDER, building
from tests.pdf import needs_poppler, page_texts
from tests.rendering.painting import picture_of

pytestmark = pytest.mark.usefixtures("qapp")


def poster_of(case, view=ROUTE, step=0):
    return ExportFrame(
        LIFT if case.body else FROG, picture_of(case, view), LIGHT, PlaybackPosition.at(step)
    )


@pytest.fixture
def poster():
    return poster_of(Case((9, 4)))


def exported(poster, path):
    formats.export(poster, path, ignore_progress)
    return path.read_bytes()


def pages(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_slides_are_16_to_9_with_a_page_for_each_step(tmp_path):
    poster = poster_of(DECOY, SEARCH)
    pdf = exported(poster, tmp_path / "a.pdf")
    assert pages(pdf) == poster.picture.story.steps + 1 == 31
    assert re.search(rb"/MediaBox \[0 0 960[.0]* 540[.0]*\]", pdf)


def test_slides_of_a_long_story_keep_its_ends_and_its_backward_jump():
    steps = [slide.moment.end for slide in slides(poster_of(Case((10**6, 999_999))))]
    assert MOST_PAGES / 2 < len(steps) <= MOST_PAGES and {0, 1, 501, 1000, 1001} <= set(steps)


def test_an_export_for_a_learner_gives_nothing_away(tmp_path):
    poster = poster_of(DECOY, SEARCH, step=4)
    hidden = replace(poster, shows_answer=False)
    assert b"4 presses" in exported(poster, tmp_path / "a.svg")
    assert b"presses" not in exported(hidden, tmp_path / "a.svg")
    assert max(shot.poster.moment.end for shot in gif.shots(hidden)) == 4


@pytest.mark.slow
@needs_poppler
@pytest.mark.parametrize(
    ("puzzle", "case", "view", "answer"),
    [
        (LIFT, DECOY, (ROUTE,), "4 presses"),
        (LIFT, DECOY, (SEARCH,), "4 presses"),
        (LIFT, DECOY, (SEARCH, DEPTH_FIRST), "4 presses"),
        (FROG, Case((24, 24)), (SEARCH,), "8 jumps"),
        (FROG, Case((9, 5)), (ROUTE,), "Out of reach"),
        (FROG, Case((1000, 998)), (SEARCH,), "32 jumps"),
    ],
)
def test_slides_and_gifs_give_the_answer_only_at_the_end(tmp_path, puzzle, case, view, answer):
    poster = ExportFrame(puzzle, picture_of(case, *view), LIGHT, PlaybackPosition.at(0))
    exported(poster, tmp_path / "a.pdf")
    *early, last = page_texts(tmp_path / "a.pdf")
    assert f"nswer: {answer}" in last and not any(answer in page for page in early)
    told = {shot.poster.moment.end for shot in gif.shots(poster) if shot.poster.shows_answer}
    assert told == {poster.picture.story.steps}


@needs_poppler
def test_in_predict_each_question_has_a_page_and_its_answer_the_next(tmp_path):
    exported(replace(poster_of(Case((9, 5)), SEARCH), predicting=True), tmp_path / "a.pdf")
    first, *middle, last = page_texts(tmp_path / "a.pdf")
    for jump, rocks, question, answer in zip(
        range(2, 6), ["4", "9", "2", "none"], middle[::2], middle[1::2], strict=True
    ):
        assert f"Jump {jump} is {2 * jump - 1} m long. On which rocks can it land?" in question
        assert f"The answer is: {rocks}." in answer and "answer" not in question
    assert "Answer: Out of reach" in last and "Out of reach" not in "".join([first, *middle])


def test_in_predict_a_long_search_stops_after_an_answer_and_skips_to_the_end():
    poster = replace(poster_of(building([1] * 500, 1, 500), SEARCH), predicting=True)
    *_, answer, last = pages = slides(poster)
    assert len(pages) == MOST_PAGES and answer.ringed == {100} and last.shows_answer


@pytest.mark.parametrize(
    ("case", "view"),
    [
        (DECOY, SEARCH),
        (LADDER, SEARCH),
        (Case((48, 34)), SEARCH),
        (Case((10**12, 10**12 - 2)), ROUTE),
    ],
)
def test_a_gif_leaves_time_for_each_caption_and_ends_within_three_minutes(case, view):
    poster = poster_of(case, view)
    shots = list(gif.shots(poster))
    assert sum(shot.milliseconds for shot in shots) <= 180_000
    for caption, run in groupby(
        shots, lambda shot: str(poster.picture.caption(shot.poster.moment))
    ):
        if not caption.startswith("Skipping"):
            assert sum(shot.milliseconds for shot in run) >= min(50 * len(caption), 4500)


def test_the_gif_written_is_as_long_as_its_shots(poster, tmp_path):
    exported(poster, tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as image:
        length = sum(frame.info["duration"] for frame in ImageSequence.Iterator(image))
    assert length == sum(shot.milliseconds for shot in gif.shots(poster)) > 10_000


@pytest.mark.slow
def test_a_gif_over_the_limit_is_drawn_smaller(poster, tmp_path, monkeypatch):
    path = tmp_path / "a.gif"
    formats.export(poster, path, ignore_progress)
    limit = path.stat().st_size // 2
    monkeypatch.setattr(gif, "MOST_BYTES", limit)
    formats.export(poster, path, ignore_progress)
    with Image.open(path) as image:
        assert path.stat().st_size <= limit and image.n_frames > 20


def test_a_cancelled_export_keeps_the_old_file(poster, tmp_path):
    def cancel_half_way(fraction):
        if fraction > 0.5:
            raise CancelledError

    (tmp_path / "a.gif").write_text("old")
    with pytest.raises(CancelledError):
        formats.export(poster, tmp_path / "a.gif", cancel_half_way)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]

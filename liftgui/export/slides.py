"""A story as slides: a page for each step or, in Predict, for each question and each answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from liftgui.core.message import Message, listed
from liftgui.export.frame import ExportFrame
from liftgui.puzzles.timeline import sampled
from liftgui.rendering.playback import PlaybackPosition

MOST_PAGES = 200


def slides(poster: ExportFrame) -> list[ExportFrame]:
    if not poster.predicting:
        return [poster.at(PlaybackPosition.at(step)) for step in _page_steps(poster)]
    whole = replace(poster, shows_answer=True)
    first, last = (whole.at(PlaybackPosition.at(step)) for step in (0, whole.last_step))
    return [first, *islice(_questions_and_answers(whole), MOST_PAGES - 2), last]


def _page_steps(poster: ExportFrame) -> list[int]:
    """The steps that get a page: all or, in a long story, the knots and an even sample."""
    last = poster.last_step
    if last < MOST_PAGES:
        return list(range(last + 1))
    knots = [knot for knot in poster.picture.pace.knots if knot < last]
    return sorted({*knots, *sampled(0, last, MOST_PAGES - len(knots) - 1)})


def _questions_and_answers(poster: ExportFrame) -> Iterator[ExportFrame]:
    for step in range(poster.last_step):
        if question := poster.picture.story.question(step):
            page = poster.at(PlaybackPosition.at(step))
            places = listed(question.answer) or Message("none")
            answer = Message("The answer is: {answer}.", answer=places).then(question.reason)
            yield replace(page, caption=question.prompt)
            yield replace(page, caption=answer, ringed=frozenset(question.answer))

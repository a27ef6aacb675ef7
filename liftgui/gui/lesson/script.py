"""A lesson, as read from its puzzle's page of the manual.

Each `###` heading begins a step. The step's one quotation is its task, and its one link is its
scene. What follows the task is the conclusion, which waits until the task is done.
"""

import re
from typing import NamedTuple

from PySide6.QtCore import QUrl

from liftgui.gui.help import ExampleLink, page_text

STEP = re.compile(r"^### \d+\. (.+?)\n\n(.+?)\n\n> (.+?)\n\n(.*?)(?=^#|\Z)", re.M | re.S)


class LessonStep(NamedTuple):
    """One step of a lesson. Its texts are Markdown."""

    title: str
    text: str
    task: str = ""
    conclusion: str = ""

    @property
    def scene(self) -> ExampleLink | None:
        link = re.search(r"\]\((.+?)\)", self.task)
        return ExampleLink.of(QUrl(link[1])) if link else None


def read_lesson(name: str) -> list[LessonStep]:
    """Return the steps, after a step 0 that gives the rules and leaves the user's case alone."""
    page = page_text(name)
    title, _source, _rules_heading, rules, *_ = page.split("\n\n")
    steps = [
        LessonStep(heading, text, task.replace("\n> ", "\n"), conclusion.strip())
        for heading, text, task, conclusion in STEP.findall(page)
    ]
    return [LessonStep(title.removeprefix("# "), rules), *steps]

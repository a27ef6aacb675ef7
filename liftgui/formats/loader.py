"""A file, a folder, a zip or several files, read as one set of cases with their answers.

The modules for sets and answers are imported late, so that `solve` starts sooner on one file.
"""

import os
from collections.abc import Sequence

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress, ignore_progress, portion
from liftgui.formats.parsed_input import ParsedInput
from liftgui.formats.reader import read
from liftgui.formats.source import StrPath, from_file, is_zip
from liftgui.puzzles.puzzle import Puzzle
lazy from liftgui.formats.answers import answers_beside, answers_for
lazy from liftgui.formats.datasets.reader import read_files


def read_set(
    paths: Sequence[StrPath],
    puzzle: Puzzle | None = None,
    progress: Progress = ignore_progress,
    with_answers: bool = True,
) -> ParsedInput:
    path, *others = dict.fromkeys(paths)
    if others or os.path.isdir(path) or is_zip(path):
        return read_files([path, *others], puzzle, progress, with_answers)
    with from_file(path, progress) as source:
        contents = read(source, puzzle)
    if not with_answers:
        return contents
    return _with_answers_beside(path, contents, portion(progress, 1, 1))


def _with_answers_beside(path: StrPath, contents: ParsedInput, progress: Progress) -> ParsedInput:
    beside = answers_beside(path)
    if not beside:
        return contents
    try:
        with from_file(beside, progress) as source:
            answers = answers_for(source, contents.puzzle, len(contents.batch))
    except UserError as refusal:  # The cases still open, because a.out may be a program.
        return contents._replace(notices=[*contents.notices, refusal.message])
    compared = Message("compared with {file}", file=beside.name)
    return contents._replace(
        notices=[*contents.notices, compared, *answers.notices],
        answers=answers.given,
        surplus=answers.surplus,
    )

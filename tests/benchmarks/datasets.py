"""The time to read 1,000 pairs, compared with bare reads of the files and with one large file."""

import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat
from zipfile import ZipFile

from liftgui.formats.datasets.writer import write_pair, write_set
from liftgui.formats.loader import read_set
from liftgui.puzzles import PUZZLES
from liftgui.testdata.generator import generate_tests
from liftgui.testdata.judge_test import JudgeTest

PAIRS = 1000


def milliseconds(*functions):
    """Return each function's best CPU time. They run in turns, so that all meet the same load."""
    timed = partial(repeat, timer=time.process_time, number=1, repeat=1)
    rounds = [[timed(function)[0] for function in functions] for _ in range(15)]
    return [1000 * min(times) for times in zip(*rounds, strict=True)]


def read_in_python(path):
    if path.is_dir():
        return [file.read_text(encoding="utf-8") for file in path.iterdir()]
    with ZipFile(path) as archive:
        return [archive.read(name).decode() for name in archive.namelist()]


def measure(folder, puzzle, one_case):
    tests = list(generate_tests(puzzle, PAIRS, puzzle.judge_size, 1, one_case))
    whole = folder / "whole.in"
    write_pair(whole, puzzle, JudgeTest([case for test in tests for case in test.cases], True), {})
    for target in (folder / "folder", folder / "zip.zip"):
        write_set(target, puzzle, tests, {})
        assert read_set([target]).answers == read_set([whole]).answers
        figures = milliseconds(
            partial(read_in_python, target), partial(read_set, [whole]), partial(read_set, [target])
        )
        name = f"{puzzle.name}, {'one case' if one_case else 'many cases'} a file, {target.stem}"
        print(f"| {name} |", " | ".join(f"{figure:.0f}" for figure in figures), "|", flush=True)


def main():
    print("| Milliseconds | Python reads the files | As one file | As a set |")
    for puzzle in PUZZLES.values():
        for one_case in (True, False):
            with TemporaryDirectory() as folder:
                measure(Path(folder), puzzle, one_case)


if __name__ == "__main__":
    main()

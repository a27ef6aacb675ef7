"""A new puzzle must be added to every table that is keyed by a puzzle's name."""

import pkgutil
from importlib import import_module

import pytest

import liftgui
from liftgui.core.resources import RESOURCES
from liftgui.export.worksheet import EXERCISES
from liftgui.judge.detection.judges import find_judge
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.search.registry import METHODS
from liftgui.rendering import VIEWS
from liftgui.testdata.registry import CHECK_PLANS

REGISTRIES = {
    "CHECK_PLANS": CHECK_PLANS,
    "EXERCISES": EXERCISES,
    "METHODS": METHODS,
    "VIEWS": VIEWS,
}


@pytest.mark.parametrize("name", REGISTRIES)
def test_registry_has_every_puzzle(name):
    assert REGISTRIES[name].keys() == PUZZLES.keys()
    assert f"`{name}`" in (RESOURCES / "manual/code.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", PUZZLES)
def test_puzzle_has_judge_and_resources(name):
    puzzle = PUZZLES[name]
    assert find_judge(puzzle, is_one_case=False)
    paths = [f"manual/{name}.md", *(f"examples/{example}.txt" for example in puzzle.examples)]
    assert [path for path in paths if not (RESOURCES / path).is_file()] == []


def test_every_registry_is_listed_here():
    unimportable = (
        "liftgui.__main__",
        "liftgui.judge.process.posix",
        "liftgui.judge.process.windows",
    )
    module_names = {info.name for info in pkgutil.walk_packages(liftgui.__path__, "liftgui.")}
    registry_names = {
        name
        for module in map(import_module, module_names.difference(unimportable))
        for name, value in vars(module).items()
        if isinstance(value, dict) and "lift" in value
    }
    assert registry_names == {"PUZZLES", *REGISTRIES}

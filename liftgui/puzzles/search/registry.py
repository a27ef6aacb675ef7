"""The ways to search each puzzle, by the puzzle's name. The right method comes first."""

from liftgui.puzzles.frog import methods as frog
from liftgui.puzzles.lift import methods as lift
from liftgui.puzzles.search.method import BREADTH_FIRST

METHODS = {
    "lift": (BREADTH_FIRST, *lift.WRONG_METHODS),
    "frog": (BREADTH_FIRST, *frog.WRONG_METHODS),
}

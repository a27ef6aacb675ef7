"""The puzzles: their rules, their searches and the words that explain them. No Qt."""

from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT

PUZZLES = {puzzle.name: puzzle for puzzle in (LIFT, FROG)}

"""Seeded case files of any size."""

from random import Random

from liftgui.formats.writer import file_text
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from tests.oracles import building


def lifts(count, floors):
    rng = Random(count)

    def one():
        longest = rng.choice((3, 10, 40, 200)) if floors <= 200 else 1000
        k = rng.choices(range(1, longest + 1), k=floors)
        return building(k, rng.randint(1, floors), rng.randint(1, floors))

    return file_text(LIFT, (one() for _ in range(count)))


def chain(floors):
    return file_text(LIFT, [building([1] * floors, 1, floors)])


def frogs(count, rocks):
    rng = Random(count)
    lengths = (rng.randint(rocks // 2, rocks) for _ in range(count))
    return file_text(FROG, (Case((length, rng.randint(2, length))) for length in lengths))

from random import Random

import pytest

from liftgui.core.errors import UserError
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.game import Game
from liftgui.puzzles.lift import LIFT
from tests.oracles import building, fewest_jumps, fewest_presses, random_building


def every_state(solution, key):
    games = {}
    pending = [Game(solution)]
    for game in pending:
        if games.setdefault(key(game), game) is game:
            pending += map(game.moved, game.options())
    return games.values()


def moves_by_hints(game):
    began = game.steps
    while direction := game.hint().direction:
        game = game.moved(direction)
    return game.steps - began if game.won else -1


def test_hints_win_in_the_fewest_presses_from_every_floor():
    rng = Random(2)
    for case in (random_building(rng, floors) for floors in [4, 9, 30] * 25):
        for game in every_state(LIFT.solve(case), key=lambda game: game.places[-1]):
            assert moves_by_hints(game) == fewest_presses(
                case.body, game.places[-1], case.header[2]
            )


@pytest.mark.parametrize("rocks", [9, 12, 24, 37, 50])
def test_hints_win_in_the_fewest_jumps_from_every_state(rocks):
    for gift in range(1, rocks + 1):
        solution = FROG.solve(Case((rocks, gift)))
        for game in every_state(solution, key=lambda game: (game.places[-1], game.steps)):
            fewest = fewest_jumps(rocks, game.places[-1], game.steps).get(gift, -1)
            assert moves_by_hints(game) == fewest


def test_a_hint_off_the_route_on_the_judges_longest_river():
    game = Game(FROG.solve(Case((10**6, 999_999))))
    for direction in (1, 1, 1, -1):
        game = game.moved(direction)
    assert "997 jumps away" in str(game.hint().advice)


def test_a_lost_game_is_told_how_far_to_undo():
    game = Game(LIFT.solve(building([9, 1, 1, 1, 0, 9], 3, 1))).moved(1).moved(1)
    assert "Undo 1 press." in str(game.hint().advice)
    game = Game(FROG.solve(Case((16, 2))))
    for direction in (1, 1, 1, 1, -1):
        game = game.moved(direction)
    assert "Undo 2 jumps" in str(game.hint().advice)


def test_an_illegal_move_is_explained():
    with pytest.raises(UserError, match="below the ground"):
        Game(LIFT.solve(building([3, 3, 1, 2, 5], 1, 5))).moved(-1)


def test_a_win_is_set_against_the_fewest():
    game = Game(LIFT.solve(building([1, 1, 1], 2, 3))).moved(-1).moved(1).moved(1)
    assert "in 3 presses, but it can be done in 1 press" in str(game.step(3).caption)

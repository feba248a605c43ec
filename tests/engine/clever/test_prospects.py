from collections import Counter

import pytest

from tableref.engine.clever.areas import AREAS, Brown, Reach, numbers_for
from tableref.engine.clever.prospects import prospects
from tableref.engine.clever.sheet import Sheet
from tableref.engine.games import new_game

from ..playouts import played_out


def test_a_blank_sheet_has_every_printed_bonus_ahead():
    counts = [len(prospects(Sheet(), area, "always")) for area in AREAS]
    foxes = Counter(
        each.area for area in AREAS for each in prospects(Sheet(), area, "always") if each.reward == "fox"
    )
    assert (counts, foxes) == ([12, 10, 8, 8, 11], dict.fromkeys(AREAS, 1))


def test_a_skipped_brown_cell_loses_its_bonuses():
    ahead = prospects(Sheet(brown=Brown((1, 8))), "brown", "always")
    assert [(each.reward, len(each.missing)) for each in ahead] == [("blue", 1), ("yellow", 2), ("fox", 2)]


@pytest.mark.parametrize("seed", range(3))
def test_what_is_one_move_away_is_what_some_entry_earns(seed):
    game = new_game("clever", ["Ann"])
    for move in played_out(game, seed)[1]:
        game = game.play(move)
        for name in AREAS:
            area = game.sheets[0].area(name)
            entries = ((n, where) for n in numbers_for(name) for where in area.places(n, Reach("always")))
            earned = {reward for entry in entries for reward in area.enter(*entry)[1]}
            ahead = prospects(game.sheets[0], name, "always")
            assert {each.reward for each in ahead if len(each.missing) == 1} == earned

import random

from tableref.api.games.clever.blank_sheet import CELL_IDS
from tableref.api.games.clever.view import cell_lines, clever_view
from tableref.engine.clever.turn import HAND
from tableref.engine.games import new_game


def filled(game):
    sheet = clever_view(game, []).sheets["Ann"]
    return {*sheet.crossed, *sheet.written}


def test_the_lit_cells_are_exactly_those_that_a_legal_move_fills():
    rng, game, costs = random.Random(5), new_game("clever", ["Ann", "Bo"]), set()
    while not game.finished:
        lines = [str(move) for move in game.options()]
        if not lines:
            dice = game.turn.dice_at(HAND)
            game = game.play("roll " + " ".join(f"{die}={rng.randint(1, 6)}" for die in dice))
            continue
        fills = {line: filled(game.play(line)) - filled(game) for line in lines if line.startswith("Ann")}
        lit = clever_view(game, lines).sheets["Ann"].open
        assert set(lit) == set().union(*fills.values()) <= set(CELL_IDS)
        for cell in rng.sample(sorted(lit), min(2, len(lit))):
            meant = cell_lines(game, lines, "Ann", cell)
            assert meant and all(cell in fills[line] for line in meant)
            assert all(("joker" in line) == (lit[cell] == "joker") for line in meant)
        costs |= set(lit.values())
        game = game.play(rng.choice(lines))
    assert costs == {"nothing", "extra", "joker"}

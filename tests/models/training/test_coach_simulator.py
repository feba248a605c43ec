"""The self-play simulator against the engine. It runs uncompiled here, which saves compiling it."""

import importlib
import os
import random
from itertools import product
from unittest import mock

import numpy as np
import pytest

from tableref.engine.clever.coach import slots
from tableref.engine.clever.coach.position import position
from tableref.engine.clever.colours import CLEVER_COLOURS as DICE
from tableref.engine.clever.moves import Next, Place, Roll
from tableref.engine.clever.rules import Clever
from tableref.engine.clever.turn import HAND, Stage

with mock.patch.dict(os.environ, NUMBA_DISABLE_JIT="1"):
    simulator = importlib.import_module("tableref.models.training.coach.simulator")
    sheets = importlib.import_module("tableref.models.training.coach.sheets")

RULES = list(product(*Clever.rule_choices.values()))


def others_play(game, seat, rng):
    """Until the seat has a move: throws, and the other seats' moves."""
    while not game.finished and not (game.sheets[seat].waiting or _own_moment(game, seat)):
        others = [move for move in game.options() if getattr(move, "player", None) in _others(game, seat)]
        if others:
            game = game.play(rng.choice(others))
        elif game.turn.stage is Stage.PLACE:
            order = sorted(DICE, key=game.turn.value)
            game = game.play(Place(tuple(order[:3]), tuple(order[3:])))
        else:
            game = game.play(Roll(tuple((die, rng.randint(1, 6)) for die in game.turn.dice_at(HAND))))
    return game


def _others(game, seat):
    return set(game.players) - {game.players[seat]}


def _own_moment(game, seat):
    return Next() in game.options() or any(
        position(game, seat)[slots.PHASE] != slots.DONE for _ in game.options_of(seat)
    )


def is_simulated(move, moves):
    """Turquoise makes all the crosses that it may, and brown takes the first cell that fits."""
    if getattr(move, "area", None) not in ("turquoise", "brown"):
        return True
    word = f" {move.where.word} "
    alike = [each.where.numbers for each in moves if str(each).split(word)[0] == str(move).split(word)[0]]
    if move.area == "brown":
        return move.where.numbers == min(alike)
    return len(move.where.numbers) == max(map(len, alike))


@pytest.mark.parametrize("seed", range(len(RULES)))
def test_the_simulator_lists_the_engines_moves_with_the_same_outcomes(seed):
    rng = random.Random(seed)
    players, rules = (1, 2, 1, 3, 4)[seed % 5], RULES[seed % len(RULES)]
    seat = rng.randrange(players)
    game = Clever.new([f"P{n}" for n in range(players)], dict(zip(Clever.rule_choices, rules, strict=True)))
    row = simulator.opening(players, seat, position(game, seat)[slots.BLUE_SEVEN_RULE :])
    out = np.zeros((simulator.MOST_MOVES, simulator.WIDTH), np.int16)
    while not (game := others_play(game, seat, rng)).finished:
        row[simulator.VALUE : simulator.EXTRAS_USED] = game.turn.values + game.turn.spots
        listed = out[: simulator.list_moves(row, out, 0)]
        moves = [*game.options_of(seat), *(move for move in game.options() if move == Next())]
        afters = [game.play(move) for move in moves if is_simulated(move, moves)]
        if afters[-1].finished:
            assert listed[-1, simulator.FINISHED]
            assert sheets.total(listed[-1]) == afters[-1].sheets[seat].score.total
        outcomes = [None if after.finished else position(after, seat) for after in afters]
        rows = [None if each[simulator.FINISHED] else tuple(each[: slots.COUNT]) for each in listed]
        assert sorted(rows, key=_order) == sorted(outcomes, key=_order)
        chosen = max(range(len(afters)), key=lambda index: _richness(afters[index], seat) + rng.random() * 2)
        game = afters[chosen]
        row = listed[rows.index(outcomes[chosen])].copy()
        row[simulator.EXTRAS_USED] = sum(1 << DICE.index(die) for who, die in game.turn.extras if who == seat)


def _order(outcome):
    return outcome or ()


def _richness(game, seat):
    """Full sheets reach the late bonuses."""
    sheet = game.sheets[seat]
    earned = sheet.reroll.earned + sheet.joker.earned + sheet.extra.earned + sheet.foxes
    return 3 * (earned + len(sheet.waiting)) + sheet.score.total / 10 + len(game.turn.dice_at(HAND)) / 2

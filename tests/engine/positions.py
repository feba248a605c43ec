"""Short ways to reach a position. Lines are separated by `;`."""

from dataclasses import replace

import pytest

from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.engine.games import new_game
from tableref.engine.refusal import Refusal


def after(game, lines):
    for line in filter(str.strip, lines.split(";")):
        game = game.play(line)
    return game


def roll(values):
    """White, yellow, turquoise, blue, brown and pink; a dot for a die that is not rolled."""
    pairs = zip(CLEVER_COLOURS, values, strict=True)
    return "roll " + " ".join(f"{die}={value}" for die, value in pairs if value != ".")


def clever(lines="", players="AB", rules=None, **sheet):
    """Every sheet starts with the given fields."""
    game = new_game("clever", list(players), rules)
    return after(replace(game, sheets=tuple(replace(each, **sheet) for each in game.sheets)), lines)


def beverbende(lines="", players="AB", rules=None):
    return after(new_game("beverbende", list(players), rules), lines)


def options(game, starting=""):
    return [line for line in map(str, game.options()) if line.startswith(starting)]


def refused(game, line):
    with pytest.raises(Refusal) as caught:
        game.play(line)
    return caught.value.reason

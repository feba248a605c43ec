"""Saved games to test with."""

from tableref.api.names import names_to_save, seat_name
from tableref.api.store.record import GameStore
from tableref.engine.games import new_game

from ..engine.playouts import played_out


def save_round(totals, **setup):
    """A finished game of Beverbende, of one round in which only these totals were kept. Gives its id."""
    game = new_game("beverbende", [*map(seat_name, totals)], {"rounds": "1"})
    lines = [f"{seat_name(name)} paper round {total}" for name, total in totals.items()]
    return GameStore().create(game, lines, {"mode": "scores", **names_to_save(totals), **setup}).id


def save_played(game, players, seed=1, moves=None, **setup):
    """A random game, whole or of so many moves. Gives its record."""
    opening = new_game(game, players)
    return GameStore().create(opening, played_out(opening, seed)[1][:moves], {"mode": "entry", **setup})

"""The demo of Clever: simulated hands that follow the session's game."""

from random import Random
from typing import Any

from ....datasets.film import Film, FollowingPlay, game_film
from ....engine.clever.rules import Clever
from ...kit import Demo, DemoTable

# Clean turns alternate with fouls that are easy to follow by eye.
FOULS = ("wrong-die-on-tray", None, "lower-die-thrown", None, "two-dice-picked", None, "die-turned", None)
NO_FOULS = ("reroll", "taken-back")


def _film(table: DemoTable) -> Film[Any, Any]:
    def game_to_follow() -> Clever | None:
        game = table.game()
        return game if isinstance(game, Clever) and (game.finished or not table.waits()) else None

    assert isinstance(table.opening, Clever)
    hands = FollowingPlay(Random(table.seed), table.opening, game_to_follow, NO_FOULS if table.show else ())
    actions = hands.actions(FOULS) if table.show else hands.actions()
    return game_film(table.seed, actions, len(table.opening.players), table.conditions)


DEMO = Demo(_film, players=("Ann", "Bas"))

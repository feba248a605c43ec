"""The demo of Beverbende: simulated hands with the simulator's own deck."""

from random import Random

from ....datasets.film import CardFilm, CardPlay
from ....engine.beverbende.rules import Beverbende
from ...kit import Demo, DemoTable

FOULS = ("row-out-of-turn", "take-replaces-nothing")


def _film(table: DemoTable) -> CardFilm:
    def knocker() -> int | None:
        game = table.game()
        return game.knocker if isinstance(game, Beverbende) else None

    assert isinstance(table.opening, Beverbende)
    fouls = FOULS if table.show else ()
    play = CardPlay(Random(table.seed), table.opening, mishaps=False, fouls=fouls, knocker=knocker)
    return CardFilm(table.seed, play, table.conditions, waits=table.waits)


DEMO = Demo(_film, players=("Ann", "Bas", "Cleo"))

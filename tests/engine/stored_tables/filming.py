"""Makes the stored games again, from simulated films through the real networks.

In the clone: `.venv/bin/python -m tests.engine.stored_tables.filming [NAME]...`, by default all of `GAMES`.
"""

import sys
from collections import Counter
from unittest import mock

import cv2

from tableref.datasets.cards.own_deck import own_deck
from tableref.datasets.film.cards.fouls import FOULS
from tableref.engine.beverbende.referee import BeverbendeReferee
from tableref.engine.transcript import write
from tableref.models.evaluation import card_games, clever_games
from tableref.models.evaluation.rooms import Rooms
from tableref.vision.dice.finder import DiceFinder

from .storage import FOLDER, Recorder, StoredGame

NOT_AS_PLAYED = "the referee's record is not the game that was played: mend that, or take another seed"


def film_clever(seed, with_fouls=False):
    players = clever_games.random_players(seed, Counter() if with_fouls else None)
    opening = write(players.play.game, players.play.moves)
    referee = players.referee = Recorder(players.referee)
    cues = clever_games.film_game(seed, players, DiceFinder(), Rooms())
    assert players.recorded_rightly, NOT_AS_PLAYED
    planted = sorted(cue.call.reason for cue in cues if cue.call.kind == "foul")
    return StoredGame(opening, referee.inputs, [*map(str, referee.moves)], planted)


def film_beverbende(seed, fouls=(), rounds=1):
    play, figures = card_games.random_play(seed, fouls, {"rounds": str(rounds)}), card_games.CardFigures()
    with mock.patch.object(card_games, "BeverbendeReferee", lambda game: Recorder(BeverbendeReferee(game))):
        referee = card_games.film_game(
            seed, play, (own_deck(), card_games.own_finder()), Rooms(), figures
        ).referee
    assert figures.equal, NOT_AS_PLAYED
    assert figures.called == figures.planted, "a foul was not called with the cards at fault"
    planted = sorted(figures.planted.elements())
    return StoredGame(write(play.opening, ()), referee.inputs, [*map(str, referee.moves)], planted)


GAMES = {
    "clever-fair": lambda: film_clever(9),
    "clever-fouls": lambda: film_clever(5, with_fouls=True),
    "beverbende-fair": lambda: film_beverbende(11),
    "beverbende-fouls": lambda: film_beverbende(10, FOULS, rounds=2),
}

if __name__ == "__main__":
    cv2.setNumThreads(1)
    for name in sys.argv[1:] or GAMES:
        GAMES[name]().save(FOLDER / f"{name}.json.gz")
        print(f"{name} is stored", flush=True)

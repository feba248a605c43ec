"""Whole games, as the real networks saw them in simulated films, before today's referees."""

import pytest

from tableref.datasets.film.dice import game_play
from tableref.engine.beverbende.referee import BeverbendeReferee
from tableref.engine.clever.referee import CleverReferee
from tableref.engine.transcript import replay

from .filming import GAMES, film_beverbende, film_clever
from .storage import FOLDER, StoredGame

REFEREES = {"clever": CleverReferee, "beverbende": BeverbendeReferee}


def refereed_as_played(stored):
    """Checks the record and the fouls, and gives the game at the end."""
    start = replay(stored.opening)
    opening = start.game.new(start.game.players, start.game.rules)
    referee = REFEREES[opening.name](opening, start.moves)

    events = stored.show_to(referee)

    assert [str(move) for move in referee.moves] == stored.record
    for kind in ("foul", "resolved"):
        assert sorted(event.reason for event in events if event.kind == kind) == stored.fouls
    return referee.game


@pytest.mark.parametrize("name", GAMES)
def test_each_move_is_recorded_and_just_the_planted_fouls_are_called_and_resolved(name):
    stored = StoredGame.load(FOLDER / f"{name}.json.gz")
    assert bool(stored.fouls) == name.endswith("fouls")
    assert refereed_as_played(stored).finished


@pytest.mark.slow
def test_a_round_that_is_filmed_now_goes_through_the_networks_and_can_be_stored(tmp_path):
    fouls, path = ["row-out-of-turn", "turn-after-end"], tmp_path / "round.json.gz"
    film_beverbende(10, fouls).save(path)
    stored = StoredGame.load(path)
    assert sorted(set(stored.fouls)) == fouls
    assert refereed_as_played(stored).finished


@pytest.mark.slow
def test_a_turn_that_is_filmed_now_goes_through_the_networks_and_can_be_stored(tmp_path, monkeypatch):
    monkeypatch.setattr(game_play, "turns_of", lambda game: 1)
    film_clever(5, with_fouls=True).save(tmp_path / "turn.json.gz")
    stored = StoredGame.load(tmp_path / "turn.json.gz")
    assert len(stored.fouls) == 1
    refereed_as_played(stored)

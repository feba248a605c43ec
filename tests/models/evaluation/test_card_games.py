"""A short version of `python -m tableref.models.evaluation games --game beverbende`."""

import pytest

from tableref.datasets.cards.own_deck import own_deck
from tableref.models.evaluation.card_games import Tally, film_game, own_finder, random_play

pytestmark = pytest.mark.slow


def test_a_filmed_round_goes_through_the_networks_into_the_record_and_its_fouls_are_called():
    fouls, tally = ("row-out-of-turn", "turn-after-end"), Tally()
    film_game(10, random_play(10, fouls, {"rounds": "1"}), (own_deck(), own_finder()), None, tally)
    assert (tally.equal, tally.false_fouls) == (1, 0)
    assert set(tally.resolved) == set(fouls)

"""A short version of `python -m tableref.models.evaluation games --game beverbende`."""

import pytest

from tableref.datasets.cards.own_deck import own_deck
from tableref.models.evaluation.card_games import CardFigures, film_game, own_finder, random_play

pytestmark = pytest.mark.slow


def test_a_filmed_round_goes_through_the_networks_into_the_record_and_its_fouls_are_called():
    fouls, figures = ("row-out-of-turn", "turn-after-end"), CardFigures()
    film_game(10, random_play(10, fouls, {"rounds": "1"}), (own_deck(), own_finder()), None, figures)
    assert (figures.equal, figures.false_fouls) == (1, 0)
    assert set(figures.resolved) == set(fouls)

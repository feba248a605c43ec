"""Thousands of turns of random play, as the tables that a camera would glimpse."""

from random import Random

import pytest

from tableref.datasets.film.cards.fouls import FOULS
from tableref.datasets.film.cards.play import CardPlay
from tableref.datasets.film.cards.tables import FLAWED, FLAWLESS, CardTables, point
from tableref.datasets.film.cards.tabletop import round_table
from tableref.engine.beverbende.rules import Beverbende
from tableref.models.evaluation.card_games import CardFigures, CardPlayers, random_play, table_game

pytestmark = pytest.mark.slow


def refereed(plays, camera=FLAWLESS):
    figures = CardFigures()
    for play in plays:
        CardPlayers(play, point, figures).run(CardTables(play.table, camera).sights(play.beats()))
    return figures


def test_fair_games_are_recorded_as_played_with_no_foul_and_few_questions():
    figures = refereed(map(random_play, range(24)))
    assert figures.moves > 900
    assert figures.equal >= 0.9 * figures.games
    assert figures.false_fouls == 0
    assert figures.questions <= figures.moves / 20


def test_planted_fouls_of_every_kind_are_called_with_their_cards_and_resolved():
    figures = refereed(random_play(seed, FOULS, {"rounds": "2"}) for seed in range(10))
    assert set(figures.called) == set(FOULS)
    assert figures.resolved.total() >= 0.95 * figures.planted.total()
    assert figures.false_fouls == 0


@pytest.mark.parametrize("players", [2, 3, 5, 6])
def test_rows_are_found_around_a_round_table(players):
    opening = Beverbende.new([f"P{seat + 1}" for seat in range(players)], {"starter": "any", "rounds": "1"})
    play = CardPlay(Random(players), opening, mishaps=False, seating=round_table)
    assert refereed([play]).equal == 1


def test_a_missed_sign_does_not_spoil_the_rounds_after_it():
    figures = refereed(map(random_play, range(5)), FLAWED)
    assert figures.false_fouls <= figures.games - figures.equal <= 2


@pytest.mark.parametrize("seed", [7008, 7016, 7037, 7079])
def test_an_exchange_that_went_unseen_or_an_unused_trek2x_is_no_foul(seed):
    game = table_game(seed, random_play(seed), CardFigures())
    assert [event.reason for _, event in game.events if event.kind == "foul"] == []

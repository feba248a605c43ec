"""Short versions of `python -m tableref.models.evaluation games`."""

from collections import Counter
from itertools import islice

import pytest

from tableref.datasets.film import Conditions, game_film
from tableref.datasets.film.dice import game_play
from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.models.evaluation.clever_games import PAUSES, CleverFigures, film_game, random_players
from tableref.models.evaluation.rooms import Rooms
from tableref.models.evaluation.videos import WIDTH
from tableref.vision.dice.dice_set import DiceSet
from tableref.vision.dice.finder import DiceFinder
from tableref.vision.dice.recogniser import DiceRecogniser
from tableref.vision.sources import Frame
from tableref.vision.watcher import Watcher

from ...engine.clever.tables import show_play

pytestmark = pytest.mark.slow


def tabled(seeds, planted=None):
    figures = CleverFigures()
    for seed in seeds:
        players = random_players(seed, planted)
        cues = show_play(seed, players.play.actions(), players.referee, players.hear, players.make)
        players.end(cues[-1].t)
        figures.add(players, cues)
    return figures


def test_whole_games_with_kept_sheets_are_recorded_as_played_with_few_questions():
    figures = tabled(range(4))
    assert (figures.equal, figures.calls.false["foul"]) == (4, 0)
    assert 0 < figures.questions <= figures.moves / 20


def test_fouls_planted_in_whole_games_are_called_and_resolved():
    figures = tabled(range(4, 8), Counter())
    due = figures.calls.due["foul"]
    assert set(game_play.KEPT_FOULS) <= set(figures.planted)
    assert min(figures.calls.right["foul"], figures.calls.right["resolved"]) >= 0.95 * due > 30


def test_a_record_that_lacks_a_move_is_not_as_played():
    players = random_players(1)
    actions = list(players.play.actions())
    show_play(1, islice(actions, len(actions) - 12), players.referee, players.hear, players.make)
    assert not players.recorded_rightly


def assert_filmed_rightly(seed, turns, monkeypatch, surface=None):
    monkeypatch.setattr(game_play, "turns_of", lambda game: turns)
    players, figures = random_players(seed), CleverFigures()
    figures.add(players, film_game(seed, players, DiceFinder(), Rooms([surface])))
    assert (figures.equal, figures.calls.missed, figures.calls.uncalled_for) == (1, [], [])


@pytest.mark.parametrize(("seed", "turns"), [(103, 1), (206, 2)], ids=["on cork", "on red cloth"])
def test_filmed_turns_with_a_brown_die_that_the_detector_overlooks_are_recorded(seed, turns, monkeypatch):
    assert_filmed_rightly(seed, turns, monkeypatch)


def test_the_empty_field_of_a_sheet_is_not_the_white_die_that_lay_on_it(shared_data, monkeypatch):
    assert_filmed_rightly(203, 2, monkeypatch, Rooms.usual(shared_data, faulty=False).surface(203))


def test_a_speckle_of_the_table_is_no_die_before_or_after_a_throw_has_passed_over_it():
    play, watcher = random_players(8031).play, Watcher(DiceRecogniser(DiceFinder(), DiceSet(CLEVER_COLOURS)))
    conditions = Conditions(WIDTH, hand_lingers=True, flicker=True, pauses=PAUSES, varied=True)
    film = game_film(8031, play.actions(), len(play.game.players), conditions)
    times = [count / 15 for count in (*range(45), *range(170 * 15, 184 * 15))]
    tables = [table for t in times for table in watcher.see(Frame(t, film.at(t).picture))]
    dice = [die for table in tables for die in table.dice]
    assert len(dice) > 20 and min(abs(complex(die.x - 0.32, die.y - 0.5)) for die in dice) > 0.02

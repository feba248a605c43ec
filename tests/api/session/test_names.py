"""Any name will do."""

import random

import pytest

from tableref.api.session import Settings, UnusableSetting, settings_of
from tableref.api.store.record import GameStore
from tableref.engine.transcript import replay

from .sitting import ROLL, reasons, sit, text

ODD_NAMES = [
    ("Wie?", "?"),
    ("Rose", "Pink"),
    ("\U0001f469\u200d\U0001f467", "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"),
    ("Jan\u00a0Willem", "\u200eAnn #2"),
    ("Draw", "Pass"),
    ("Score", "1"),
]
SPACED = ("Jan Willem", "Bas")


@pytest.mark.parametrize("players", ODD_NAMES)
@pytest.mark.parametrize("game", ["clever", "beverbende"])
def test_a_game_with_odd_names_is_played_by_numbers_and_exported(game, players):
    paper = players if game == "clever" else ()
    session, chance = sit(game, players=players, paper=paper), random.Random(1)
    if paper:
        session.command(f"{session.game.players[1]} table round 6 throw 1")
    while asked := session.questions():
        numbers = asked[0].entry or [answer.number for answer in asked[0].answers]
        session.command(str(chance.choice(numbers)))
    assert session.game.winners()
    assert replay(session.export()).game.scores() == session.game.scores()
    assert session.game.players == session.settings.seats


@pytest.mark.parametrize(
    "name", ["", " ", "\u200d", "\u200b", "A\nB", "A\x1b[2J", "A" * 65, "Roll", "option"]
)
def test_a_name_needs_something_to_see_and_is_not_the_notations_own(name):
    with pytest.raises(UnusableSetting):
        Settings("clever", (name,))


def test_a_name_is_said_with_its_space_and_written_with_a_hyphen():
    session = sit("clever", "entry", ROLL, "jan willem pick pink half", players=SPACED)
    for line in ("score Jan Willem", "sheet Jan Willem", "me Jan Willem", "option pass=stuck", "scores"):
        assert not session.command(line)[0].as_json().get("refused"), line
    said = " ".join((text(session.heard), *(sentence for _, sentence in session.history())))
    assert "Jan Willem" in text(session.heard[-1:])
    assert "Jan-Willem" not in said
    assert "Jan-Willem pick pink half" in session.export()
    assert {each.as_json().get("player") for each in session.heard} <= {None, "Jan-Willem", "Bas"}


def test_a_saved_game_keeps_the_names_as_they_were_typed():
    sit("clever", "entry", ROLL, players=("Jan Willem", "Anne-Marie"))
    assert settings_of(GameStore().open()).players == ("Jan Willem", "Anne-Marie")


def test_a_lesson_keeps_the_name_as_it_was_typed():
    assert sit("beverbende", "screen", players=SPACED, lesson=True).settings.players[0] == "Jan Willem"


def test_a_name_and_a_place_are_not_taken_for_a_longer_name():
    session = sit("beverbende", "entry", "start 5", "Bas draw ruil 1 Ann 2", players=("Bas", "Ann", "Ann 2"))
    assert str(session.moves[-1]) == "Bas draw ruil 1 Ann 2"


def test_a_name_that_is_a_colour_is_a_name_where_one_is_expected():
    session = sit("clever", "entry", ROLL, "Rose pick yellow", players=("Rose", "Pink"))
    plain = sit("clever", "entry", ROLL, "Ann pick yellow")
    for line, same in [
        ("score Rose", "score Ann"),
        ("why Rose pass", "why Ann pass"),
        ("why pink", "why pink"),
    ]:
        assert text(session.command(line)) == text(plain.command(same)).replace("Ann", "Rose")


def test_a_name_that_is_a_verb_or_a_command_is_a_name_only_before_a_verb():
    session = sit("clever", "entry", ROLL, "pass", players=("Ann", "Pass"))
    assert str(session.moves[-1]) == "Ann pass"
    session = sit("beverbende", "entry", "start 5", "Score draw discard 1", players=("Score", "Bas"))
    assert reasons(session.command("Score done"))[0] == "noted"

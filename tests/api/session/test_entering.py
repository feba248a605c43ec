"""Rows, knocks and paper scores, entered by numbers without a camera."""

import random

import pytest

from .sitting import pressed, reasons, sit, text

LAST_TURNS = ("start 5", "Ann take 2 out 9", "Ann knock", "Bas draw discard 4")
LYING = "white=1 tray yellow=6 field 1 turquoise=4 tray blue=4 tray brown=2 tray pink=4 tray"
ENDED = (f"Bas table round 6 over {LYING}",)
ONE_ROUND = {"rules": {"rounds": "1"}}


def typed(session, *numbers):
    return [text(session.command(str(number))) for number in numbers]


def asked(session, seat=None):
    return [(each.topic, each.player, each.pressing) for each in session.questions(seat)]


def test_every_place_of_a_row_is_asked_also_a_known_one():
    session = sit("beverbende", "entry", *LAST_TURNS, **ONE_ROUND)
    assert session.questions()[0].text == "Ann: Turn up your row. Place 1?"
    assert typed(session, 1, 5, 3) == ["Ann, place 2?", "Ann, place 3?", "Ann, place 4?"]
    typed(session, 0, 2, 2, 10, 6)
    assert list(map(str, session.moves[-2:])) == ["Ann reveal 1 5 3 0", "Bas reveal 2 2 spiek 6"]


def test_two_keys_that_make_an_action_card_are_said_back():
    session = sit("beverbende", "entry", *LAST_TURNS)
    assert text(pressed(session, "12")) == "Draw twice. Ann, place 2?"


def test_a_row_that_is_known_whole_is_asked_too():
    takes = ("Ann take 1 out 1", "Bas draw discard 2", "Ann take 2 out 1", "Bas draw discard 3")
    last = ("Ann take 3 out 1", "Ann knock", "Bas draw discard 4")
    session = sit("beverbende", "entry", "start 5", *takes, *last, rules={"cards": "3"})
    typed(session, 5, 2, 3)
    assert str(session.moves[-1]) == "Ann reveal 5 2 3"


def test_another_card_in_a_known_place_is_refused_at_once_and_the_place_asked_again():
    session = sit("beverbende", "entry", *LAST_TURNS, "1")
    said = session.command("7")
    assert reasons(said) == ["card-known", "question"]
    assert said[-1].text == "Ann, place 2?"


def test_the_only_action_card_to_replace_is_named_by_its_place():
    rows = ("Ann reveal 1 5 ruil 0", "Bas reveal 2 2 2 6")
    session = sit("beverbende", "entry", *LAST_TURNS, *rows, rules={"action-cards": "replace"})
    assert session.questions()[0].text.endswith("The new card for place 3?")


def after_anns_turn(mode, **settings):
    opening = ("start 5", "Ann take 1 out 9") if mode == "entry" else ("Ann look", "Bas look", "Ann take 1")
    session = sit("beverbende", mode, **settings)
    for line in opening:
        session.command(line, line[:3] if line[:3] in settings.get("held", ()) else None)
    assert str(session.moves[-1]).startswith("Ann take 1")
    return session


@pytest.mark.parametrize("mode", ["entry", "screen"])
def test_the_knock_is_asked_before_the_next_turn(mode):
    session = after_anns_turn(mode)
    assert session.heard[-1].text == "Do you knock? Press 8 for knock, 9 for play on."
    assert "Bas's turn" in text(session.command("9")).replace("’", "'")
    assert asked(session) == [("turn", "Bas", True)]
    assert "Ann knocks!" in text(after_anns_turn(mode).command("8"))


@pytest.mark.parametrize("mode", ["entry", "screen"])
@pytest.mark.parametrize(("held", "ann", "bas"), [(["Ann"], "Ann", None), (["Bas"], None, "Bas")])
def test_another_device_cannot_pass_over_the_knock(mode, held, ann, bas):
    session = after_anns_turn(mode, held=held)
    assert not [line for line in session.open_lines(bas) if line.startswith("Bas")]
    session.command("9", ann)
    session.command("hide")
    assert asked(session, bas) == [("turn", "Bas", True)]


@pytest.mark.parametrize(("mode", "line"), [("entry", "take 2 out 3"), ("screen", "take 2")])
@pytest.mark.parametrize("name", ["", "Bas "])
def test_the_next_players_typed_move_says_that_nobody_knocked(mode, line, name):
    session = after_anns_turn(mode)
    session.command(name + line)
    assert str(session.moves[-1]).startswith("Bas take 2")


def test_a_private_look_does_not_bring_a_declined_knock_back():
    session = sit("beverbende", "entry", "start 5", "Ann draw spiek 2", "9", "Ann sees 2 7")
    assert asked(session) == [("turn", "Bas", True)]


@pytest.mark.parametrize("mode", ["entry", "screen"])
def test_a_game_answered_by_numbers_alone_ends(mode):
    session, chance = sit("beverbende", mode), random.Random(2)
    for _ in range(400):
        if not session.game.finished:
            session.command(str(chance.choice(session.questions()[0].answers).number))
    assert session.game.finished


def test_impossible_points_are_refused_at_once_and_the_area_asked_again():
    session = sit("clever", "entry", *ENDED, dice_only=True)
    said = pressed(session, "31")
    assert [each.text for each in said] == [
        "Yellow cannot come to 31. Count again: the nearest is 30 or 32.",
        "Ann, the points on your sheet. Yellow? 0 to 129.",
    ]
    typed(session, 30, 10, 9)
    assert reasons(pressed(session, "80")) == ["paper-score-impossible", "question"]


def test_the_result_waits_for_every_paper_score():
    session = sit("clever", "entry", *ENDED, dice_only=True)
    typed(session, 30, 10, 9, 14, 12, 1, 2, 1, 3, 2, 1)
    assert "Final" not in text(session.heard)
    assert "game-over" not in reasons(session.heard)
    assert typed(session, 0)[0].endswith("Final scores: Ann 84, Bas 9. Ann wins!")

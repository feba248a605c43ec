"""Beverbende with only the scores kept."""

import pytest

from tableref.api.session import Settings, UnusableSetting
from tableref.api.session.referees import referee_for
from tableref.api.store.record import GameStore
from tableref.engine.transcript import MalformedTranscript, replay

from .sitting import PLAYERS, pressed, reasons, sit, text

HEADER = "beverbende Ann Bas\n"
FOLLOWED = (
    "start 1\nBas draw discard 2\nBas knock\nAnn draw discard 3\nAnn reveal 4 4 5 5\nBas reveal 0 0 0 6\n"
)


def test_a_whole_game_by_number_pad():
    session = sit("beverbende", "scores")
    assert "Round 1 of 2. Ann starts." in text(session.heard)
    assert "Ann has 12 points." in text(pressed(session, "12"))
    said = text(pressed(session, "7"))
    assert "Ann 12, Bas 7. Bas is in the lead. Round 2 of 2. Bas starts." in said
    pressed(session, "0")
    assert "Final scores: Ann 12, Bas 13. Ann wins!" in text(pressed(session, "6"))
    totals = "Ann paper round 12\nBas paper round 7\nAnn paper round 0\nBas paper round 6\n"
    assert session.export() == GameStore().open().export() == HEADER + totals
    assert replay(session.export()).game.winners() == ("Ann",)


def test_a_row_is_added_up_card_by_card():
    session = sit("beverbende", "scores", "other", "1", "3", "0", "9")
    assert "Ann has 3, 0, 9, 5. That makes 17 points." in text(session.command("5"))
    assert session.export() == HEADER + "Ann paper round 17\n"


@pytest.mark.parametrize("line", ["Bas 13", "bas 3 0 Spiek 1", "Bas reveal 3 0 ruil 1", "Bas paper round 13"])
def test_a_total_or_a_row_may_be_typed_in_any_order(line):
    session = sit("beverbende", "scores", line, "4")
    assert session.game.results == ((4, 13),)


def test_action_cards_are_replaced_first_where_the_rules_say_so():
    session = sit("beverbende", "scores", rules={"action-cards": "replace"})
    assert reasons(session.command("Ann 3 0 spiek 1")) == ["replace-due"]


@pytest.mark.parametrize("line", ["start 4", "knock", "Ann sees 1 4", "Ann take 1 out 3"])
def test_no_move_is_followed(line):
    assert reasons(sit("beverbende", "scores").command(line)) == ["only-scores"]


def test_undo_takes_back_the_total_that_ended_the_game():
    session = sit("beverbende", "scores", "1", "2", "3", "4")
    assert "Taken back: Bas has 4 points." in text(session.command("undo"))
    assert "Bas wins" in text(session.command("0"))


@pytest.mark.parametrize("totals", [("5",), ("5", "6"), ("5", "6", "7", "8")])
def test_every_inquiry_has_an_answer(totals):
    session = sit("beverbende", "scores", *totals)
    for inquiry in (
        "scores",
        "score",
        "history",
        "hint",
        "review",
        "discard",
        "row",
        "why knock",
        "what take 1",
    ):
        assert text(session.command(inquiry)), inquiry
    assert "Ann has 5 points." in text(session.command("history"))


def test_rounds_that_were_followed_and_rounds_that_were_not_add_up():
    game = replay(HEADER + "Bas paper round 9\nAnn paper round 0\n" + FOLLOWED).game
    assert (game.results, game.winners()) == (((0, 9), (18, 6)), ("Bas",))


def test_totals_end_a_round_that_was_begun():
    half = replay(HEADER + "start 1\nAnn take 1 out 2\nBas paper round 9\n").game
    assert [*map(str, half.options())] == ["Ann paper round ?"]
    assert half.scores()["Bas"].rounds == ()
    assert half.play("Ann paper round 3").results == ((3, 9),)


@pytest.mark.parametrize("lines", ["Ann paper round 37", "option cards=3\nAnn paper round 28", "Ann paper 3"])
def test_a_total_that_no_row_gives_is_outside_the_grammar(lines):
    with pytest.raises(MalformedTranscript):
        replay(HEADER + lines)


def test_a_round_with_some_totals_is_finished_before_moves_are_followed():
    sit("beverbende", "scores", "5")
    record = GameStore().open()
    with pytest.raises(UnusableSetting, match="points for Bas"):
        referee_for(Settings("beverbende", PLAYERS), record.snapshot)
    entered = sit("beverbende", "entry", "6", "start 3", record=record)
    assert entered.game.results == ((5, 6),)
    assert referee_for(Settings("beverbende", PLAYERS), GameStore().open().snapshot).game.results == ((5, 6),)


@pytest.mark.parametrize("more", [{"game": "clever"}, {"lesson": True}, {"robots": {"Bas": "easy"}}])
def test_what_cannot_be_played_for_its_scores_is_refused(more):
    with pytest.raises(UnusableSetting):
        Settings(**{"game": "beverbende", "players": PLAYERS, "mode": "scores", **more})

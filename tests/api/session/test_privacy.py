import json

import pytest

from tableref.api.session import StaleQuestion

from .sitting import first_answers, reasons, sit, text

ASKED = (
    "repeat",
    "options",
    "row",
    "history",
    "hint",
    "why",
    "what take 1",
    "what Ann take 1",
    "score",
    "review",
)


def all_that_reaches(session, seat):
    """After every inquiry that there is, without the ids of questions."""
    session.command("aid on", seat)
    for line in (*ASKED, "undo"):
        session.command(line, seat)
    heard = [said.text for said in session.heard if said.reaches(seat)]
    shown = session.view(seat), session.known_rows(seat), session.history(seat), session.hints(seat)
    return heard, shown, session.game, session.moves, session.export()


@pytest.mark.parametrize("seat", [None, "Bas"])
def test_nothing_that_another_device_gets_depends_on_a_private_card(seat):
    def with_a_look_at(face):
        session = sit(
            "beverbende", "entry", "start 5", "Ann draw discard 3", "Bas draw discard 4", held=("Ann",)
        )
        assert face in text(session.command(f"Ann sees 1 {face}", "Ann"))
        session.command(f"Ann sees drawn {face}", "Ann")
        for line in ASKED[:-1]:
            session.command(line, "Ann")
        return all_that_reaches(session, seat)

    assert with_a_look_at("0") == with_a_look_at("9")


def test_a_seat_gets_a_hint_from_its_own_cards():
    def hint(face):
        session = sit("beverbende", "entry", "start 2", held=("Ann",))
        session.command(f"sees 1 {face}", "Ann")
        return session.hints("Ann")[0][0]

    assert hint("9").startswith("Ann take 1")
    assert not hint("0").startswith("Ann take 1")


@pytest.mark.parametrize("held", [(), ("Ann",)])
def test_the_screen_shows_a_dealt_card_unless_the_player_has_a_phone(held):
    session = sit("beverbende", "screen", held=held)
    session.command("Ann look", "Ann" if held else None)
    looks = [said for said in session.heard if said.event.reason == "sees"]
    assert looks
    assert {(said.reaches("Ann"), said.reaches("Bas"), said.reaches(None)) for said in looks} == {
        (True, False, not held)
    }


def test_the_coachs_cards_reach_nobody():
    session = sit("beverbende", "screen", robots={"Bas": "easy"})
    first_answers(session, 4)
    secret = [said for said in session.heard if said.event.private and said.event.player == "Bas"]
    assert not any(said.reaches(seat) for said in secret for seat in (None, "Ann", "Bas"))
    assert session.view("Bas") == session.game
    assert "Bas sees" not in json.dumps([said.as_json() for said in session.heard if said.reaches(None)])


def test_a_private_question_cannot_be_answered_from_the_table():
    session = sit("beverbende", "screen", held=("Ann", "Bas"))
    for line, seat in (("look", "Ann"), ("look", "Bas"), ("draw", "Ann")):
        session.command(line, seat)
    drawn = session.questions("Ann")[0]
    assert drawn.private
    with pytest.raises(StaleQuestion):
        session.answer(drawn.id, 3)
    assert reasons(session.command("Ann draw spiek 1")) == ["not-your-seat"]


@pytest.mark.parametrize("line", ["Ann sees 1 5", "ann draw discard 4", "knock Ann"])
def test_a_phone_speaks_only_for_its_own_seat(line):
    session = sit("beverbende", "entry", "start 5", held=("Ann", "Bas"))
    assert reasons(session.command(line, "Bas")) == ["not-your-seat"]
    assert not session.heard[-1].reaches(None)


def test_a_phone_cannot_undo_another_players_move():
    session = sit("beverbende", "entry", "start 5", "Ann draw discard 3")
    assert reasons(session.command("undo", "Bas")) == ["not-your-move"]
    assert "undone" in reasons(session.command("undo", "Ann"))


def test_known_cards_and_past_moves_are_hidden_until_a_seat_turns_on_the_aid():
    session = sit("beverbende", "entry", "start 5", "Ann take 2 out 9", held=("Bas",))
    for seat in (None, "Bas"):
        assert (session.history(seat), session.known_rows(seat)["Ann"]) == ([], (None,) * 4)
        assert reasons(session.command("row", seat) + session.command("history", seat)) == ["aid-needed"] * 2
    session.command("aid on", "Bas")
    assert text(session.command("row", "Bas")) == "Ann: unknown, 5, unknown, unknown."
    assert [line for line, _ in session.history("Bas")] == ["start 5", "Ann take 2 out 9"]
    assert (session.history(), session.known_rows()["Ann"]) == ([], (None,) * 4)


def test_a_revealed_row_needs_no_aid():
    lines = ("start 5", "Ann draw discard 3", "knock", "Bas take 1 out 8", "Ann reveal 1 2 3 4")
    rows = sit("beverbende", "entry", *lines).known_rows()
    assert rows == {"Ann": ("1", "2", "3", "4"), "Bas": (None,) * 4}

"""Showing and hiding at a table that several people share."""

from tableref.api.session import Session, Settings
from tableref.api.store.record import GameStore

from .sitting import PLAYERS, reasons, sit, text

LOOKED = ("Ann look", "hide", "Bas look", "hide")


def faces(session):
    """How many cards of each row the table shows."""
    return [sum(face is not None for face in row) for row in session.known_rows().values()]


def asked(session):
    return session.questions()[0].topic, session.questions()[0].player


def secrets_at_the_table(said):
    return [each.text for each in said if each.secret and each.reaches(None) and not each.question]


def test_opening_cards_are_shown_from_the_look_until_hide():
    session = sit("beverbende", "screen")
    assert len(secrets_at_the_table(session.command("1"))) == 2
    assert (faces(session), session.showing(), asked(session)) == ([2, 0], "Ann", ("hide", "Ann"))
    assert len(secrets_at_the_table(session.command("repeat"))) >= 2
    assert reasons(session.command("1")) == ["hidden", "question"]
    assert (faces(session), session.showing(), asked(session)) == ([0, 0], None, ("look", "Bas"))
    assert not secrets_at_the_table(session.command("repeat") + session.command("show"))


def test_a_program_that_sends_moves_needs_neither_show_nor_hide():
    session = sit("beverbende", "screen", "Ann look", "Bas look")
    assert faces(session) == [0, 2]
    assert [said.event.line for said in session.command("hint") if said.event.line] == [session.hints()[0][0]]
    session.command("Ann draw")
    assert (faces(session), bool(session.view().drawn_card("Ann"))) == ([0, 0], True)
    assert reasons(session.command("Ann draw discard"))[:2] == ["hidden", "move"]


def test_a_script_is_never_asked_to_show_or_hide():
    heard = []
    session = Session(None, Settings("beverbende", PLAYERS, mode="screen", seed=1), heard.append)
    session.set_scripted()
    for _ in range(3):
        session.command("1")
    assert (len(secrets_at_the_table(heard)), asked(session)) == (5, ("drawn", "Ann"))
    assert all(said.as_json()["silent"] for said in heard if said.secret)


def test_a_drawn_card_that_comes_back_waits_for_show():
    session = sit("beverbende", "screen", *LOOKED)
    drawn = secrets_at_the_table(session.command("Ann draw"))
    resumed = sit("beverbende", "screen", record=GameStore().open())
    assert not secrets_at_the_table(resumed.heard)
    session.command("hide")
    for each in (session, resumed):
        assert (asked(each), each.view()) == (("show", "Ann"), each.game)
        assert secrets_at_the_table(each.command("1")) == drawn
        assert asked(each) == ("drawn", "Ann")


def test_a_hint_from_a_players_cards_is_not_announced_before_show():
    session = sit("beverbende", "screen", *LOOKED)
    before = len(session.heard)
    session.command("hint")
    assert not secrets_at_the_table(session.heard[before:])
    assert asked(session) == ("show", "Ann")
    assert secrets_at_the_table(session.command("show")) == [session.hints()[0][2]]


def test_a_seats_aid_shows_only_that_seats_looks():
    session = sit("beverbende", "screen", *LOOKED, memory_aid=("Bas",))
    assert (faces(session), reasons(session.command("row"))) == ([0, 0], ["no-known-cards"])
    session.command("Ann draw")
    assert faces(session) == [0, 0]
    session.command("Ann draw discard")
    session.command("Ann done")
    assert faces(session) == [0, 0]
    session.command("row")
    assert text(session.command("show")).startswith("Bas: ")
    assert faces(session) == [0, 2]


def test_a_phone_that_takes_its_seat_late_takes_the_secrets_from_the_table():
    held = []
    session = sit("beverbende", "screen", *LOOKED, "Ann draw", held=held)
    held.append("Ann")
    assert session.view() == session.game
    session.follow_phones()
    assert session.heard[-1].event.reason == "hidden"
    assert reasons(session.command("show")) == ["nothing-to-show"]
    assert session.view("Ann").drawn_card("Ann")


def test_one_person_against_the_coach_has_nobody_to_hide_from():
    session = sit("beverbende", "screen", robots={"Bas": "easy"})
    assert (faces(session), asked(session)) == ([2, 0], ("turn", "Ann"))
    assert not any(said.secret for said in session.heard)

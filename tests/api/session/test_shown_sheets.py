"""Paper sheets under the table's camera, with a number pad alone."""

from types import SimpleNamespace

import pytest

from tableref.api.store.record import GameStore
from tableref.engine.games import new_game

from ..papering import LAST_TURN, PICTURE, SUMMARY, ShownSheet
from . import sitting
from .sitting import PLAYERS, pressed, reasons, sit, text, under_a_camera


@pytest.fixture
def sheet(monkeypatch):
    monkeypatch.setattr(sitting, "SimpleNamespace", lambda **frame: SimpleNamespace(**frame, picture=PICTURE))
    return ShownSheet(monkeypatch)


@pytest.fixture
def table(monkeypatch, sheet):
    with under_a_camera(monkeypatch, dice_only=True) as table:
        yield table


@pytest.fixture
def last_table(monkeypatch, sheet):
    """After the game's last turn."""
    lines = ["Ann paper sheet", "Bas paper sheet", LAST_TURN, "next"]
    record = GameStore().create(new_game("clever", PLAYERS), lines)
    with under_a_camera(monkeypatch, record=record, paper=PLAYERS) as table:
        yield table


def test_a_game_is_scored_from_the_sheets_and_the_winner_announced(last_table, sheet):
    table, session = last_table, last_table.session
    assert "Hold the sheet under the camera" in text(session.press("p"))
    sheet.spoil("cut-off", left=-90)
    assert text(table.show([])) == "The sheet is cut off. Move it right."
    sheet.show(doubtful=True)
    heard = text(table.show([]))
    assert SUMMARY in heard
    assert "Not sure of pink, cell 2. My guess: 3." in heard
    assert "Pink, cell 2: 5. Total 19." in text(pressed(session, "25"))
    assert "Ann has 19" in text(session.press("1"))

    sheet.show(**{"pink-1-2": 5})
    session.command("photo Bas")
    assert "This is the same score as Ann’s." in text(table.show([]))
    sheet.show()
    session.press("4")
    assert "same score" not in text(table.show([]))
    assert "Ann wins" in text(session.press("1"))


def test_during_the_game_a_sheet_is_only_heard(table):
    table.session.press("p")
    assert "1: done." in text(table.show([]))
    assert "Pink, 5 points. Written: 2, 3." in text(pressed(table.session, "25"))
    table.session.press("1")
    assert not table.session.game.scores()


def test_looking_stops_when_asked_and_by_itself(table, sheet):
    sheet.spoil("no-sheet")
    pressed(table.session, "p-")
    assert not [said for _ in range(3) for said in table.show([])]
    table.session.press("p")
    heard = reasons([said for _ in range(40) for said in table.show([])])
    assert (heard[0], heard[-1], heard.count("photo-given-up")) == ("no-sheet", "photo-given-up", 1)


def test_without_a_camera_it_says_so():
    assert reasons(sit("clever", dice_only=True).command("photo"))[0] == "no-camera"

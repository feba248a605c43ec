"""A die that was entered wrongly, in a game without a camera."""

from tableref.api.store.record import GameStore
from tableref.engine.clever.turn import TRAY

from .sitting import ROLL, reasons, sit, text


def lines(session):
    return list(map(str, session.moves))


def test_one_die_is_corrected_and_the_throw_is_called_again():
    session = sit("clever", "entry", ROLL)
    said = session.command("correct pink 6")
    assert reasons(said)[:2] == ["corrected", "roll"]
    assert "pink 6" in said[1].text.lower()
    assert lines(session) == [ROLL.replace("pink=3", "pink=6")]


def test_later_moves_stand_and_the_correction_is_saved_and_can_be_undone():
    session = sit("clever", "entry", ROLL, "Ann pick pink half")
    before = lines(session)
    session.command("correct blue 2")
    assert lines(session) == [ROLL.replace("blue=3", "blue=2"), before[1]]
    assert session.game.turn.dice_at(TRAY) == ["turquoise", "blue"]
    assert list(map(str, GameStore().open(session.record_id).moves)) == lines(session)
    assert "the correction" in text(session.command("undo"))
    assert lines(session) == before


def test_a_move_that_no_longer_can_be_is_taken_back_and_named():
    session = sit("clever", "entry", ROLL, "Ann pick brown cell 2")
    said = session.command("correct brown 4")
    assert reasons(said)[:3] == ["corrected", "undone", "roll"]
    assert lines(session) == [ROLL.replace("brown=5", "brown=4")]


def test_the_dice_that_the_product_throws_cannot_be_changed():
    session = sit("clever", "screen")
    before = lines(session)
    assert "no-table" in reasons(session.command("correct pink 6"))
    assert lines(session) == before

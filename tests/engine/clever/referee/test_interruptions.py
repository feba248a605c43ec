"""The camera was blind or has been moved, and the next table says so."""

from dataclasses import replace

import pytest

from tableref.engine.table import Table

from ..players import RULEBOOK, Players


@pytest.fixture
def table():
    players = Players()
    players.throw(**RULEBOOK)
    players.pick("pink")
    players.tray("turquoise")
    return players


def after_a_gap(table):
    seen = Table(tuple(table.dice.values()), tray_known=True, interrupted=True)
    return table.said(table.referee.see(seen, table.t))


def test_dice_that_are_all_seen_elsewhere_with_their_numbers_were_not_thrown(table):
    table.dice = {colour: replace(die, x=die.y, y=1 - die.x) for colour, die in table.dice.items()}
    assert after_a_gap(table) == []
    assert table.throw(white=4, yellow=4, blue=3, brown=3) == ["roll blue brown white yellow"]


def test_a_throw_that_was_made_in_the_dark_is_called(table):
    table.throw(show=False, white=4, yellow=4, blue=3, brown=3)
    assert after_a_gap(table) == ["roll blue brown white yellow"]


@pytest.mark.parametrize("interrupted", [True, False])
def test_moves_that_nobody_watched_are_no_foul(table, interrupted):
    """Yellow may have been picked from a roll in between."""
    table.pick("yellow", field=2, show=False)
    table.throw(show=False, white=1, blue=6, brown=2)
    said = (after_a_gap(table) if interrupted else table.show()) + table.show(3)
    assert any(each.startswith(("foul", "unsure")) for each in said) != interrupted
    assert {(die.colour, die.value) for die in table.referee.throw} >= {("white", 1), ("brown", 2)}

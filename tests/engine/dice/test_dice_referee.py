from dataclasses import replace

import pytest

from tableref.api.words import render
from tableref.engine.dice.referee import DiceReferee
from tableref.engine.table import Die, Table, View

SIDE = 0.04


def die(value, x, y=5, **more):
    return Die(value, more.pop("colour", "white"), x * SIDE, y * SIDE, SIDE, **more)


def heard(*tables, gap=2.0):
    """What is said about these tables, after an empty one."""
    referee = DiceReferee()
    tables = [table if isinstance(table, Table) else Table(tuple(table)) for table in ([], *tables)]
    events = [event for index, table in enumerate(tables) for event in referee.see(table, index * gap)]
    return [(event.reason or event.kind, [each.value for each in event.dice]) for event in events]


THROW = [die(2, 3), die(5, 8)]
CALL = ("roll", [5, 2])


@pytest.mark.parametrize(
    "after",
    [
        pytest.param([THROW], id="seen again"),
        pytest.param([[die(2, 4), die(5, 8)]], id="nudged"),
        pytest.param([[die(5, 8)], []], id="picked up"),
        pytest.param([[die(2, 3, hidden=True), die(5, 8)], THROW], id="hidden and uncovered"),
        pytest.param([Table((die(2, 8), die(5, 13)), view=View(shift=-5 * SIDE))], id="camera bumped"),
        pytest.param([Table((die(2, 14, 9), die(5, 11, 2)), interrupted=True)], id="camera moved unseen"),
    ],
)
def test_a_throw_is_called_once(after):
    assert heard(THROW, *after) == [CALL]


@pytest.mark.parametrize("old_place", [[], [die(2, 3, hidden=True)]], ids=["in view", "still covered"])
def test_a_die_that_is_set_apart_is_named_and_no_throw(old_place):
    assert heard(THROW, [*old_place, die(5, 8), die(2, 15, by_hand=True)]) == [CALL, ("die-named", [2])]


def test_a_die_that_stays_lifted_is_named_once():
    referee = DiceReferee()
    for t, dice in enumerate(([], THROW, THROW[1:])):
        referee.see(Table(tuple(dice)), t)
    assert referee.wait(2.5) == []
    assert [render(event.message) for event in referee.wait(3.5) + referee.wait(4)] == ["That is white 2."]
    assert referee.see(Table((THROW[1], die(2, 15, by_hand=True))), 5) == []


def test_a_pattern_that_is_read_differently_each_time_is_no_part_of_a_throw():
    knot, again = (die(value, 20, sure=False) for value in (2, 6))
    referee = DiceReferee()
    referee.see(Table((knot,)), 0)
    [event] = referee.see(Table((again, *THROW)), 2)
    assert (event.kind, [each.value for each in event.dice]) == CALL


def test_a_throw_may_repeat_its_numbers():
    assert heard(THROW, [die(2, 12), die(5, 17)]) == [CALL, CALL]
    assert heard(THROW, [], THROW) == [CALL, CALL]


def test_dice_that_are_kept_are_not_called_again():
    assert heard(THROW, [die(5, 8), die(6, 14)]) == [CALL, ("roll", [6])]


def test_a_die_that_lands_near_its_old_place_is_part_of_the_throw():
    assert heard(THROW, [die(2, 4), die(6, 14)]) == [CALL, ("roll", [6, 2])]


def test_a_straggler_amends_the_call():
    assert heard(THROW, [*THROW, die(1, 14)], gap=0.4) == [CALL, ("throw-amended", [5, 2, 1])]


def test_a_die_that_tips_over_amends_the_call():
    assert heard(THROW, [die(3, 3), die(5, 8)]) == [CALL, ("throw-amended", [5, 3])]


def test_dice_that_lie_there_from_the_start_are_no_throw():
    [event] = DiceReferee().see(Table(tuple(THROW)), 0)
    assert (event.kind, render(event.message)) == ("status", "On the table: white 5, white 2.")


def test_an_unclear_die_is_called_and_doubted():
    assert heard([THROW[0], replace(THROW[1], sure=False)]) == [CALL, ("unclear-die", [5])]


@pytest.mark.parametrize(
    ("dice", "text"),
    [
        (THROW, "5, 2. Total 7."),
        ([die(4, 1)], "4."),
        ([die(4, 1, colour="red"), die(1, 5)], "Red 4, white 1. Total 5."),
    ],
)
def test_colours_are_said_only_where_they_tell_dice_apart(dice, text):
    referee = DiceReferee()
    referee.see(Table(), 0)
    assert render(referee.see(Table(tuple(dice)), 1)[0].message) == text

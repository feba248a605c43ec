"""Dice that land with the number they had, where they lay, or on the tray or a sheet."""

from dataclasses import replace

import pytest

from tableref.engine.table import Table

from ..players import RULEBOOK, Players


@pytest.fixture
def second_roll():
    players = Players()
    players.throw(**RULEBOOK)
    players.pick("pink")
    players.tray("turquoise")
    players.throw(white=4, yellow=4, blue=3, brown=3)
    return players


@pytest.fixture
def last_die(second_roll):
    second_roll.pick("white", 2)
    second_roll.tray("blue", "brown")
    return second_roll


def lift(players, *colours):
    lifted = {colour: players.dice.pop(colour) for colour in colours}
    players.show()
    return lifted


def test_a_cocked_die_that_is_thrown_again_and_shows_the_same_number_is_no_pick(second_roll):
    second_roll.put("blue", 20, 16, by_hand=False)
    assert second_roll.show() == ["roll blue"]


def test_a_fallen_die_that_comes_back_to_its_old_place_and_number_was_not_left_out(second_roll):
    second_roll.pick("blue", 2)
    lifted = lift(second_roll, "white", "yellow", "brown")
    second_roll.throw(white=1, yellow=2)
    second_roll.dice["brown"] = lifted["brown"]
    assert second_roll.show() == ["roll brown white yellow"]


def test_a_last_die_that_lands_on_the_tray_and_is_gathered_from_there_was_passed(last_die):
    last_die.tray("yellow", value=1, by_hand=False)
    lift(last_die, "yellow")
    lift(last_die, *list(last_die.dice))
    last_die.throw(**RULEBOOK)
    assert "yellow=1 tray" in last_die.lines[0]


def test_leftovers_that_are_thrown_on_are_a_foul_although_one_had_landed_on_the_tray(second_roll):
    second_roll.pick("blue", 2)
    second_roll.throw(show=False, white=2, yellow=5)
    second_roll.tray("brown", value=6, by_hand=False)
    second_roll.pick("white", 3)
    assert "foul:no-roll-left brown yellow" in second_roll.throw(yellow=1, brown=2)


def test_a_correction_stops_at_its_throw_although_the_one_before_showed_the_misread_number():
    players = Players(kept=("Ann",))
    players.throw(**RULEBOOK)
    players.pick("turquoise")
    players.tell(min(players.answers("entry")))
    players.throw(white=1, yellow=2, blue=3, brown=4, pink=5)
    players.dice["blue"] = replace(players.dice["blue"], value=6)
    players.referee.correct(Table(tuple(players.dice.values()), tray_known=True))
    assert ["blue=3" in line for line in players.lines if line.startswith("roll")] == [True, False]


def test_a_solo_die_that_is_not_seen_on_the_sheet_has_the_field_that_the_others_leave():
    solo = Players(("Ann",))
    solo.throw(**RULEBOOK)
    solo.pick("yellow")
    solo.tray("white", "turquoise", "blue", "pink")
    solo.throw(brown=2)
    solo.pick("brown", 2)
    lift(solo, *list(solo.dice))
    solo.throw(white=6, yellow=2, turquoise=1, blue=6, brown=5, pink=2)
    solo.tray("yellow", "turquoise", "pink")
    lift(solo, "blue")
    solo.pick("brown", 2)
    solo.pick("white", 3)
    assert "white=6 field 3" in solo.lines[-2] and "blue=6 field 1" in solo.lines[-2]


def test_solo_dice_get_their_fields_on_a_sheet_that_was_not_recognised():
    solo = Players(("Ann",))
    solo.throw(**RULEBOOK)
    solo.put("yellow", 29, 3.3)
    solo.tray("white", "turquoise", "blue", "pink")
    solo.throw(brown=2)
    solo.put("brown", 29, 4.6)
    solo.show()
    lift(solo, *list(solo.dice))
    solo.throw(white=6, yellow=2, turquoise=1, blue=6, brown=5, pink=2)
    solo.tray("yellow", "turquoise", "pink")
    for row, colour in enumerate(("brown", "white", "blue")):
        solo.put(colour, 29, 3.3 + 1.3 * row)
        solo.show()
    assert all(each in solo.lines[-2] for each in ("brown=5 field 1", "white=6 field 2", "blue=6 field 3"))


def test_the_turn_does_not_end_when_the_hand_with_the_last_pick_hides_an_earlier_one(last_die):
    last_die.tray("yellow", value=6, by_hand=False)
    last_die.hand = True
    lifted = lift(last_die, "yellow", "white")
    assert last_die.events == []
    last_die.dice, last_die.hand = last_die.dice | lifted, False
    assert last_die.pick("yellow", 3) == ["pick yellow", "status:next-turn"]


def test_a_pick_by_key_leaves_open_whether_a_paper_seat_passed_before():
    players = Players()
    players.throw(**dict.fromkeys(RULEBOOK, 2))
    players.throw(**RULEBOOK)
    players.tell("Ann paper pick pink")
    players.pick("pink", 2)
    players.tray("turquoise")
    players.throw(white=4, yellow=4, blue=3, brown=3)
    players.pick("blue", 3)
    assert players.tray("white", "yellow", "brown") == ["status:next-turn"]


def test_a_die_of_the_first_throw_that_is_thrown_again_and_lands_near_its_place_was_not_turned():
    players = Players()
    players.throw(**RULEBOOK)
    players.hand = True
    players.show()
    players.hand = False
    players.put("white", 10.5, 10.9, value=2, by_hand=False)
    assert players.show(1) == ["roll white"]


def test_of_two_dice_taken_out_of_the_picture_the_one_that_is_put_back_is_not_the_pick(second_roll):
    second_roll.hand = True
    lifted = lift(second_roll, "blue")
    lifted |= lift(second_roll, "white")
    second_roll.hand = False
    second_roll.dice["white"] = lifted["white"]
    second_roll.put("white", 16, 9)
    assert second_roll.show(1) == ["pick blue"]


def test_a_reroll_with_many_of_the_same_numbers_is_not_the_next_turn_with_one_die_unseen():
    players = Players()
    players.throw(**RULEBOOK)
    lift(players, "turquoise")
    players.throw(white=4, yellow=4, blue=2, brown=6, pink=5)
    assert players.throw(white=4, yellow=4, blue=1, brown=3, pink=5) == ["roll blue brown pink white yellow"]
    assert players.events[0].player == "Ann"


def test_where_hands_have_always_shown_a_last_die_that_lands_with_its_number_was_rerolled(last_die):
    players = last_die
    players.throw(yellow=1)
    players.pick("yellow", 3)
    lift(players, *list(players.dice))
    players.throw(**RULEBOOK)
    players.pick("turquoise")
    players.throw(white=1, yellow=5, blue=2, brown=6, pink=3)
    players.pick("yellow", 2)
    players.tray("white", "blue", "pink")
    players.throw(brown=4)
    lift(players, "brown")
    players.put("brown", 14, 3, value=4, by_hand=False)
    assert players.show() == ["roll brown"]


def test_a_lower_die_that_is_thrown_on_is_a_foul_when_the_picks_lie_outside_the_picture():
    players = Players()
    players.throw(**RULEBOOK)
    players.pick("turquoise")
    lift(players, "turquoise")
    players.throw(white=2, yellow=6, blue=5, brown=3, pink=3)
    lift(players, "brown")
    players.show(1)
    assert "foul:lower-die-thrown white" in players.throw(white=1, yellow=1, blue=6, pink=3)


def test_a_die_that_was_lifted_and_lands_just_as_it_lay_is_not_blamed_beside_a_foul(second_roll):
    second_roll.pick("blue", 2)
    lifted = lift(second_roll, "white", "yellow", "brown", "turquoise")
    second_roll.dice["brown"] = lifted["brown"]
    said = second_roll.throw(white=1, yellow=2, turquoise=6)
    assert [each for each in said if each.startswith("foul")] == ["foul:tray-die-thrown turquoise"]


def test_a_higher_die_that_follows_the_pick_out_of_the_picture_is_a_second_pick():
    players = Players()
    players.throw(**RULEBOOK | {"yellow": 2})
    players.pick("turquoise")
    lift(players, "turquoise")
    players.throw(white=5, yellow=3, blue=5, brown=3, pink=1)
    lift(players, "pink")
    players.show(1)
    del players.dice["brown"]
    assert players.show(2) == ["foul:two-dice-picked brown pink"]


def test_a_die_that_lands_apart_under_the_hand_was_thrown_again_if_another_is_then_picked():
    players = Players()
    players.throw(**RULEBOOK)
    players.put("white", 24, 2, value=1)
    players.show()
    assert players.pick("yellow")[:2] == ["roll white", "pick yellow"]


def test_a_throw_after_a_pick_by_key_shows_that_a_paper_seat_had_rerolled_and_not_passed():
    players = Players()
    players.throw(**RULEBOOK)
    players.pick("turquoise")
    players.throw(white=1, yellow=1, blue=1, brown=1, pink=1)
    players.throw(white=3, yellow=1, blue=5, brown=4, pink=3)
    players.tell("Ann paper pick white")
    players.pick("white", 2)
    players.tray("yellow")
    players.put("blue", 20, 16, by_hand=False)
    assert players.throw(brown=1, pink=4) == ["roll blue brown pink"]


def test_a_die_that_was_lifted_and_lands_on_its_old_place_with_a_new_number_was_thrown(second_roll):
    lifted = lift(second_roll, "blue")
    second_roll.dice["blue"] = replace(lifted["blue"], value=5)
    assert second_roll.show() == ["roll blue"]


def test_a_die_that_is_missing_from_a_throw_and_from_the_sheet_is_waited_for(second_roll):
    lift(second_roll, "white", "yellow", "blue", "brown")
    assert second_roll.throw(white=1, yellow=2, brown=6) == []
    assert second_roll.throw(blue=5) == ["roll blue brown white yellow"]


def test_dice_that_land_with_their_numbers_before_a_fallen_one_returns_were_not_left_out(second_roll):
    second_roll.pick("blue", 2)
    del second_roll.dice["brown"]
    second_roll.put("white", 10, 11.5, by_hand=False)
    second_roll.put("yellow", 14, 12.5, by_hand=False)
    second_roll.show()
    assert second_roll.throw(brown=6) == ["roll brown white yellow"]


def test_a_die_that_lands_almost_as_it_lay_before_a_fallen_one_returns_was_not_left_out():
    players = Players()
    players.throw(**RULEBOOK)
    players.pick("white")
    players.tray("turquoise", "blue", "pink")
    del players.dice["brown"]
    players.put("yellow", 12.2, 11.2, by_hand=False)
    players.show()
    assert players.throw(brown=6) == ["roll brown yellow"]


def test_a_pick_that_was_first_seen_on_the_sheet_may_be_turned_to_the_number_it_was_thrown_with(second_roll):
    second_roll.pick("blue", 2)
    lift(second_roll, "white", "yellow", "brown")
    second_roll.throw(yellow=1, brown=2)
    second_roll.pick("white", 3, value=3)
    second_roll.pick("white", 3, value=2, show=False)
    assert not [each for each in second_roll.show(2) if each.startswith("foul")]
    second_roll.tray("yellow", "brown")
    assert "white=2 field 3" in second_roll.lines[0]


@pytest.mark.parametrize(
    ("shift", "verdict"), [(0.25, "unsure:die-left-out white"), (0, "foul:die-left-out white")]
)
def test_a_die_that_lands_almost_as_a_hand_had_laid_it_is_in_doubt(second_roll, shift, verdict):
    second_roll.pick("blue", 2)
    second_roll.put("white", 10.5, 14)
    second_roll.show()
    second_roll.put("white", 10.5, 14 + shift)
    assert verdict in second_roll.throw(yellow=1, brown=6)


@pytest.mark.parametrize(
    ("at_once", "verdict"), [(True, "unsure:die-left-out white"), (False, "foul:die-left-out white")]
)
def test_a_die_that_comes_down_under_the_hand_as_the_others_leave_is_in_doubt(second_roll, at_once, verdict):
    second_roll.pick("blue", 2)
    second_roll.put("white", 14, 10)
    if not at_once:
        second_roll.show()
    lift(second_roll, "yellow", "brown")
    second_roll.show()
    assert verdict in second_roll.throw(yellow=1, brown=6)

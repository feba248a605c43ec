from dataclasses import replace

import pytest

from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.engine.clever.referee import CleverReferee
from tableref.engine.table import Table

from ..players import RULEBOOK, Players


@pytest.fixture
def table():
    players = Players()
    players.throw(**RULEBOOK)
    return players


@pytest.fixture
def second_roll(table):
    table.pick("pink")
    table.tray("turquoise")
    table.throw(white=4, yellow=4, blue=3, brown=3)
    return table


def test_a_throw_is_called_with_what_each_pick_sends_to_the_tray(table):
    assert table.text("roll") == "Yellow 5, brown 5, white 4, blue 3, pink 3, turquoise 1."
    assert table.choices == {
        "turquoise": set(),
        "blue": {"turquoise"},
        "pink": {"turquoise"},
        "white": {"turquoise", "blue", "pink"},
        "yellow": {"turquoise", "blue", "pink", "white"},
        "brown": {"turquoise", "blue", "pink", "white"},
    }
    assert table.text("options").startswith(
        "Turquoise sends nothing to the tray. Blue or pink sends turquoise."
    )
    assert table.text("options").endswith("Blue plus white is 7.")


def test_the_rulebook_turn(table):
    assert table.pick("pink") == ["pick pink", "prompt:dice-to-tray turquoise"]
    assert table.tray("turquoise") == []
    assert table.throw(white=4, yellow=4, blue=3, brown=3) == ["roll blue brown white yellow"]
    assert table.pick("white", 2) == ["pick white", "prompt:dice-to-tray blue brown"]
    assert table.tray("blue", "brown") == []
    assert table.throw(yellow=3) == ["roll yellow"]
    assert table.pick("yellow", 3) == ["pick yellow", "status:next-turn"]
    assert set(table.choices) == {"turquoise", "blue", "brown"}
    assert table.text("status", "nl") == "Daarna: Bas."
    assert [str(move) for move in table.referee.moves[2:]] == [
        "Ann table round 1 over "
        "white=4 field 2 yellow=3 field 3 turquoise=1 tray blue=3 tray brown=3 tray pink=3 field 1",
        "next",
    ]


def test_after_the_third_roll_every_leftover_goes_to_the_tray(second_roll):
    second_roll.pick("blue", 2)
    second_roll.throw(white=1, yellow=6, brown=2)
    assert second_roll.choices["white"] == {"yellow", "brown"}
    second_roll.pick("white", 3)
    assert second_roll.tray("yellow", "brown") == ["status:next-turn"]


def test_the_last_die_is_picked_when_it_is_lifted_and_laid_apart(second_roll):
    second_roll.pick("white", 2)
    second_roll.tray("blue", "brown")
    second_roll.throw(yellow=3)
    yellow = second_roll.dice.pop("yellow")
    second_roll.show()
    second_roll.put("yellow", 29, 6, value=yellow.value)
    assert second_roll.show() == ["pick yellow", "status:next-turn"]


def test_a_fourth_throw_is_a_foul(second_roll):
    second_roll.pick("blue", 2)
    second_roll.throw(white=1, yellow=6, brown=2)
    second_roll.pick("white", 3)
    assert second_roll.throw(yellow=1, brown=5)[-1] == "foul:no-roll-left brown yellow"


def test_an_equal_die_on_the_tray_is_called_once_and_resolved(table):
    table.pick("pink")
    assert table.tray("turquoise", "blue") == ["foul:wrong-die-on-tray blue"]
    assert (
        table.text("foul")
        == "Only dice lower than the pick go on the tray. Take blue 3 off, for the next throw."
    )
    assert table.show(5) == []
    table.put("blue", 15, 12)
    assert table.show() == ["resolved:wrong-die-on-tray blue"]


def test_pick_tray_and_next_throw_may_be_one_change(table):
    table.pick("pink", show=False)
    table.tray("turquoise", show=False)
    assert table.throw(white=1, yellow=2, blue=6, brown=6) == ["pick pink", "roll blue brown white yellow"]


def test_a_die_that_is_gone_is_picked_but_a_hidden_one_is_not(table):
    table.dice["pink"] = replace(table.dice["pink"], hidden=True)
    assert table.show(5) == []
    del table.dice["pink"]
    assert table.show(1) == ["pick pink", "prompt:dice-to-tray turquoise"]


def test_a_pick_on_a_sheet_out_of_view_stays_the_pick(table):
    del table.dice["pink"]
    table.show(1)
    table.tray("turquoise")
    table.put("yellow", 16, 18)
    assert table.show(1) == []
    assert table.throw(white=1, yellow=2, blue=6, brown=6) == ["roll blue brown white yellow"]


@pytest.mark.parametrize("wrong", ["blue", "white"])
def test_a_wrong_tray_is_called_when_the_pick_lies_out_of_view(table, wrong):
    home = table.dice[wrong]
    del table.dice["pink"]
    table.show(1)
    table.tray("turquoise")
    assert table.tray(wrong) == [f"foul:wrong-die-on-tray {wrong}"]
    table.hand = True
    assert table.show() == []
    table.dice[wrong] = home
    assert table.show() == [f"resolved:wrong-die-on-tray {wrong}"]


def test_a_wrong_tray_is_called_when_the_pick_leaves_the_picture_after_it(table):
    table.tray("turquoise", "blue")
    del table.dice["pink"]
    assert table.show(2) == ["pick pink", "foul:wrong-die-on-tray blue"]


def test_lower_dice_may_go_to_the_tray_one_by_one_before_the_pick(table):
    pink, table.hand = table.dice.pop("pink"), True
    assert table.show() + table.tray("turquoise", "blue") == []
    table.dice["pink"] = pink
    assert table.tray("pink") + table.pick("white") == ["pick white"]


def test_the_only_equal_die_on_the_tray_is_called_where_neither_hands_nor_sheets_show(table):
    table.tray("white", "turquoise", "blue", "pink", by_hand=False)
    table.put("yellow", 29, 3, by_hand=False)
    assert table.show() == ["pick yellow"]
    assert table.tray("brown", by_hand=False) == ["foul:wrong-die-on-tray brown"]


def test_two_dice_that_stay_gone_are_two_picks(table):
    del table.dice["pink"], table.dice["blue"]
    assert table.show(1) == []
    assert table.said(table.referee.wait(table.t + 1)) == ["foul:two-dice-picked blue pink"]


def test_a_pick_taken_back_leaves_a_prompt_and_no_foul(table):
    home = table.dice["white"]
    table.pick("white")
    table.tray("turquoise", "blue", "pink")
    table.dice["white"] = replace(home, by_hand=True)
    assert table.show()[0] == "status:pick-taken-back"
    assert table.pick("blue") == ["pick blue", "prompt:dice-off-tray pink"]


def test_a_die_that_tumbles_on_the_way_keeps_its_number(table):
    table.pick("pink")
    assert table.tray("turquoise", value=6) == ["prompt:turn-back turquoise"]
    assert table.text("prompt") == "Turquoise keeps its number. Turn it back to 1."
    assert table.tray("turquoise", value=1) == []


def test_a_fallen_die_is_asked_for_and_completes_the_throw():
    players = Players()
    players.throw(show=False, **{colour: 2 for colour in CLEVER_COLOURS if colour != "blue"})
    assert players.show(1) == ["unsure:die-missing"]
    assert players.throw(blue=6) == ["roll blue brown pink turquoise white yellow"]


def test_a_foul_that_rests_on_an_unclear_die_is_a_doubt():
    players = Players()
    players.throw(show=False, **RULEBOOK)
    players.dice["blue"] = replace(players.dice["blue"], sure=False)
    players.show()
    players.pick("pink")
    players.tray("blue", show=False)
    players.dice["blue"] = replace(players.dice["blue"], sure=False)
    assert players.show() == ["unsure:wrong-die-on-tray blue"]


def test_passes_may_have_used_up_the_rolls(table):
    table.throw(white=1, yellow=2, turquoise=3, blue=4, brown=6, pink=6)
    table.throw(**RULEBOOK)
    table.pick("turquoise")
    assert table.tray("white", "yellow", "blue", "brown", "pink") == ["status:next-turn"]


@pytest.fixture
def last_roll(table):
    table.pick("turquoise")
    table.throw(white=2, yellow=4, blue=4, brown=5, pink=6)
    table.pick("white", 2)
    table.throw(yellow=1, blue=3, brown=5, pink=2)
    return table


def test_a_die_that_was_overlooked_on_the_tray_does_not_stay_a_pick(last_roll):
    pink = last_roll.dice.pop("pink")
    assert "pick pink" in last_roll.tray("yellow", "blue", "brown") + last_roll.show(seconds=1)
    last_roll.dice["pink"] = pink
    assert "status:pick-taken-back" in last_roll.tray("pink")
    assert "pink=2 tray" in last_roll.lines[0]


def test_a_die_that_is_cleared_off_the_tray_with_the_others_is_no_pick(table):
    table.pick("turquoise")
    table.throw(white=2, yellow=4, blue=4, brown=5, pink=6)
    table.pick("brown", 2)
    table.tray("white", "yellow", "blue")
    assert "roll pink" in table.tray("pink", value=3, by_hand=False)
    table.dice = {colour: table.dice[colour] for colour in ("turquoise", "brown")}
    said = table.show() + table.show() + table.throw(**RULEBOOK)
    assert not [each for each in said if each.startswith("pick")]


def test_six_dice_thrown_in_mid_turn_are_a_foul_that_can_be_overruled(second_roll):
    second_roll.pick("blue", 2)
    said = second_roll.throw(white=1, yellow=2, turquoise=3, blue=4, brown=6, pink=6)
    assert said[1:] == ["foul:tray-die-thrown turquoise", "foul:picked-die-thrown blue pink"]
    second_roll.said(second_roll.referee.overrule())
    assert len(second_roll.choices) == 6
    assert second_roll.pick("white") == ["pick white"]
    assert second_roll.events[0].player == "Bas"


def test_after_an_overrule_play_goes_on_without_that_die(table):
    table.pick("pink")
    table.tray("turquoise", "blue")
    assert table.said(table.referee.overrule())[0] == "resolved:wrong-die-on-tray blue"
    assert table.throw(white=1, yellow=2, brown=6) == ["roll brown white yellow"]


def test_players_who_ignore_a_foul_are_not_left_behind(table):
    table.pick("pink")
    table.tray("turquoise", "blue")
    assert table.throw(white=1, yellow=2, brown=6) == ["roll brown white yellow"]
    table.pick("white", 2)
    assert table.throw(yellow=4, brown=1) == ["status:played-on", "pick white", "roll brown yellow"]


def test_a_corrected_number_withdraws_the_foul_that_it_caused(table):
    table.pick("pink")
    table.tray("turquoise", "blue")
    table.dice["blue"] = replace(table.dice["blue"], value=2)
    said = table.said(table.referee.correct(Table(tuple(table.dice.values()), tray_known=True)))
    assert said == ["status:corrected blue", "resolved:wrong-die-on-tray blue"]


def test_colours_that_swap_in_place_are_a_better_reading_and_no_throw(table):
    blue, turquoise = table.dice["blue"], table.dice["turquoise"]
    table.dice |= {"blue": replace(turquoise, colour="blue"), "turquoise": replace(blue, colour="turquoise")}
    assert table.show() == ["status:corrected blue turquoise"]
    assert table.choices["pink"] == {"blue"}


def test_the_table_can_be_taken_as_it_lies(second_roll):
    second_roll.throw(white=1, yellow=2, turquoise=3, blue=4, brown=6)
    assert second_roll.referee.open_fouls
    assert second_roll.said(second_roll.referee.take_as_it_lies()) == ["status:taken-as-it-lies"]
    assert set(second_roll.choices) == {"white", "yellow", "turquoise", "blue", "brown"}
    assert second_roll.referee.open_fouls == []


def test_undo_brings_back_the_throw_before(table):
    table.throw(**{**dict.fromkeys(CLEVER_COLOURS, 6), "white": 4})
    assert table.go_back() == ["status:undone", "prompt:dice-differ"]
    assert table.choices["pink"] == {"turquoise"}


@pytest.fixture
def newcomer():
    """The referee has not seen the table yet."""
    players = Players()
    players.referee = CleverReferee()
    return players


def test_dice_that_lie_there_from_the_start_become_a_throw_with_the_first_pick(newcomer):
    assert newcomer.throw(**RULEBOOK) == ["status:on-table blue brown pink turquoise white yellow"]
    assert newcomer.pick("turquoise") == ["roll blue brown pink turquoise white yellow", "pick turquoise"]
    assert newcomer.tray("blue") == ["foul:wrong-die-on-tray blue"]


def test_dice_that_lie_there_from_the_start_get_their_options_once(newcomer):
    newcomer.throw(**RULEBOOK)
    assert newcomer.show(2) == []
    assert newcomer.choices["pink"] == {"turquoise"}
    assert newcomer.text("options").startswith("If this is your throw: Turquoise sends nothing")
    newcomer.show(2)
    assert newcomer.events == []
    assert newcomer.pick("turquoise") == ["roll blue brown pink turquoise white yellow", "pick turquoise"]


def test_a_real_throw_replaces_the_dice_that_were_found_lying(newcomer):
    newcomer.throw(**dict.fromkeys(CLEVER_COLOURS, 2))
    newcomer.show(2)
    assert newcomer.throw(**RULEBOOK) == ["roll blue brown pink turquoise white yellow"]
    newcomer.show(2)
    assert newcomer.events == []


def test_a_heap_of_dice_at_the_start_gets_no_options(newcomer):
    for index, colour in enumerate(CLEVER_COLOURS):
        newcomer.put(colour, 10 + index % 3, 10 + index // 3, value=2, by_hand=False)
    newcomer.show(2)
    assert [event.reason for event in newcomer.events] == ["on-table"]


def test_dice_that_are_put_away_on_the_tray_are_no_first_throw(newcomer):
    newcomer.throw(**RULEBOOK)
    assert newcomer.tray(*CLEVER_COLOURS) == []


def test_a_doubt_about_the_very_first_move_does_not_lose_the_turn(newcomer):
    newcomer.throw(**RULEBOOK)
    assert newcomer.tray("brown") == ["unsure:wrong-die-on-tray brown"]
    assert newcomer.pick("white")[1:] == ["pick white", "foul:wrong-die-on-tray brown"]


def test_a_die_that_was_hidden_at_the_start_joins_the_others(newcomer):
    newcomer.throw(show=False, **RULEBOOK)
    blue = newcomer.dice.pop("blue")
    newcomer.show()
    newcomer.dice["blue"] = blue
    assert newcomer.show(2) == []
    assert set(newcomer.choices) == set(CLEVER_COLOURS)
    assert newcomer.pick("turquoise") == ["roll blue brown pink turquoise white yellow", "pick turquoise"]


def test_a_turn_found_under_way_has_its_pick_on_a_sheet_that_is_not_recognised(newcomer):
    newcomer.throw(show=False, **RULEBOOK)
    newcomer.tray("turquoise", show=False)
    newcomer.put("pink", 29, 3)
    newcomer.show(2)
    assert set(newcomer.choices) == {"white", "yellow", "blue", "brown"}


def test_a_pick_is_called_before_the_wrong_tray_that_came_with_it(table):
    table.pick("pink", show=False)
    assert table.tray("turquoise", "blue") == ["pick pink", "foul:wrong-die-on-tray blue"]
    table.put("blue", 15, 12)
    assert table.show() == ["resolved:wrong-die-on-tray blue"]


def test_before_the_pick_only_a_die_that_no_pick_sends_to_the_tray_is_blamed(table):
    assert table.tray("turquoise", "yellow") == ["foul:wrong-die-on-tray yellow"]


def test_the_tray_is_learned_from_the_first_lower_dice():
    players = Players(tray_known=False)
    players.throw(**RULEBOOK)
    players.pick("pink")
    players.tray("turquoise")
    players.throw(white=4, yellow=4, blue=3, brown=3)
    assert players.referee.tray_places == [complex(players.dice["turquoise"].x, players.dice["turquoise"].y)]
    players.pick("blue", 2)
    assert players.tray("yellow") == ["foul:wrong-die-on-tray yellow"]


def test_the_solo_turn_lets_ties_go_either_way():
    players = Players(["Ann"])
    players.throw(**{**RULEBOOK, "white": 6})
    players.pick("white")
    assert players.tray("yellow", "turquoise", "blue", "brown", "pink") == ["status:solo-turn"]
    players.throw(white=1, yellow=2, turquoise=3, blue=3, brown=6, pink=6)
    assert players.text("prompt") == "Put white and yellow on the tray, with 1 of turquoise and blue."
    assert players.tray("white", "yellow", "blue") == ["status:next-round"]


def test_the_last_round_and_the_end_are_announced():
    players, said = Players(), []
    for _ in range(12):
        players.throw(**{**RULEBOOK, "white": 6})
        players.pick("white")
        said += players.tray("yellow", "turquoise", "blue", "brown", "pink")
        players.dice = {}
        players.show()
    assert said[-3:] == ["status:last-round", "status:next-turn", "status:game-over"]

from dataclasses import replace

import pytest

from tableref.api.words import LANGUAGES, render
from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.engine.clever.referee import CleverReferee
from tableref.engine.refusal import Refusal
from tableref.engine.table import Table

from ...going_back import snapshot
from ..players import RULEBOOK, Players

FIRST_ROLL = "roll white=4 yellow=5 turquoise=1 blue=3 brown=5 pink=3"
# Blue plus white is 4, which fits nowhere on an empty sheet.
BLUE_MISFITS = {**RULEBOOK, "white": 1}
HIGH_PINK = {**RULEBOOK, "pink": 6}
ANOTHER = {"white": 1, "yellow": 2, "turquoise": 3, "blue": 4, "brown": 6, "pink": 6}
ALL_BUT_PINK = ("white", "yellow", "turquoise", "blue", "brown")


@pytest.fixture
def table():
    players = Players(kept=("Ann", "Bas"))
    players.throw(**RULEBOOK)
    return players


def short_turn(players):
    """Pink is the highest, so its pick ends the turn."""
    players.dice = {}
    players.show()
    players.throw(**HIGH_PINK)
    return players.pick("pink") + players.tray(*ALL_BUT_PINK)


def refusal(players, line):
    with pytest.raises(Refusal) as refused:
        players.tell(line)
    return refused.value.reason


def test_the_options_say_where_each_die_fits():
    players = Players(kept=["Ann"])
    players.throw(**BLUE_MISFITS)
    assert players.text("options").endswith(
        "Yellow: row 1 (2 points). "
        "Brown: cell 2 (2 points, skips 1 cell) or cell 8 (2 points, skips 7 cells). Pink: half (2 points). "
        "White: in yellow, in turquoise, in brown or in pink. "
        "Turquoise: row 1, 2, 3, 4 or 5. No room for blue."
    )


def test_a_pick_with_one_place_is_entered_without_a_question(table):
    assert table.pick("pink") == ["pick pink", "move", "prompt:dice-to-tray turquoise"]
    assert (table.lines, table.asked()) == ([FIRST_ROLL, "Ann pick pink half"], [])


def test_a_pick_with_several_places_is_asked_for_that_die_alone(table):
    table.pick("brown")
    assert table.answers("entry") == {"Ann pick brown cell 2", "Ann pick brown cell 8"}
    assert refusal(table, "Ann pick brown cell 3") == "brown-wrong-number"
    assert table.tell("ann pick brown cell 8") == ["move"]
    assert table.asked() == []


def test_an_answer_may_come_after_later_throws(table):
    table.pick("turquoise")
    table.throw(white=4, yellow=4, blue=3, brown=3, pink=2)
    table.pick("pink", 2)
    table.throw(white=1, yellow=2, blue=6, brown=6)
    assert (table.lines, table.asked()) == ([FIRST_ROLL], [("Ann", "entry")])
    assert refusal(table, "Ann pick pink half") == "other-die-picked"
    table.tell("Ann pick turquoise rows 5")
    assert table.lines[-2:] == ["Ann pick pink half", "roll white=1 yellow=2 blue=6 brown=6"]
    assert "cell 11 (2 points, skips 10 cells). Yellow: row 3 (2 points)." in table.text("options")


def test_a_pick_taken_back_leaves_the_record(table):
    home = table.dice["pink"]
    table.pick("pink")
    table.dice["pink"] = replace(home, by_hand=True)
    table.show()
    assert table.lines == [FIRST_ROLL]


def test_a_corrected_number_is_corrected_in_the_record(table):
    table.pick("yellow")
    table.dice["yellow"] = replace(table.dice["yellow"], value=6)
    table.referee.correct(Table(tuple(table.dice.values()), tray_known=True))
    assert table.referee.game.turn.value("yellow") == 6
    assert table.lines[-1] == "Ann pick yellow row 1"


def test_a_late_seat_holds_up_the_record_and_no_other_seat():
    players = Players(("Ann", "Bas", "Cas"), kept=("Ann", "Bas", "Cas"))
    short_turn(players)
    players.tell("Bas pick yellow")
    players.throw(**RULEBOOK)
    players.pick("brown")
    assert players.asked() == [("Cas", "passive"), ("Bas", "entry")]
    players.tell("Bas pick brown cell 2")
    assert players.lines[-1] == "Bas pick yellow row 1"
    players.tell("Cas pass")
    assert players.lines[-4:] == ["Cas pass", "next", FIRST_ROLL, "Bas pick brown cell 2"]


def test_a_paper_seat_is_never_asked_and_its_tray_serves_a_kept_seat():
    players = Players(kept=["Bas"])
    short_turn(players)
    assert players.asked() == [("Bas", "passive")]
    assert players.tell("Bas pick yellow") == ["move", "score:scores"]
    assert players.text("score") == "Scores: Bas 2."
    short_turn(players)
    assert (players.asked(), players.lines[-1]) == ([], "next")


def test_the_same_dice_thrown_again_are_asked_about_only_while_a_reroll_is_left(table):
    table.throw(**ANOTHER)
    assert table.answers("reroll-or-pass") == {"Ann reroll", "Ann pass"}
    table.tell("Ann reroll")
    table.throw(**RULEBOOK)
    assert (table.asked(), table.lines[-2]) == ([], "Ann pass")


def test_a_pass_that_is_told_late_makes_the_next_roll_the_last(table):
    table.pick("pink")
    table.tray("turquoise")
    table.throw(white=4, yellow=4, blue=3, brown=3)
    table.throw(white=1, yellow=2, blue=6, brown=6)
    table.tell("Ann pass")
    assert table.choices["white"] == {"yellow", "blue", "brown"}


def test_three_picks_show_that_an_earlier_throw_was_rerolled(table):
    table.throw(**{**RULEBOOK, "pink": 1})
    table.pick("pink")
    table.throw(white=6, yellow=2, turquoise=6, blue=6, brown=6)
    table.pick("yellow", 2)
    table.throw(white=1, turquoise=2, blue=3, brown=4)
    assert (table.asked(), table.lines[1]) == ([], "Ann reroll")


@pytest.mark.parametrize(("rules", "passes"), [({}, True), ({"pass": "stuck"}, False)])
def test_a_throw_with_no_roll_or_reroll_left_is_a_foul(rules, passes):
    players = Players(kept=["Ann"], rules=rules)
    players.throw(**RULEBOOK)
    players.pick("pink")
    players.tray("turquoise")
    players.throw(white=4, yellow=4, blue=3, brown=3)
    players.tell("Ann reroll")
    if passes:
        players.throw(white=5, yellow=5, blue=1, brown=1)
    players.throw(white=1, yellow=2, blue=6, brown=6)
    lines = players.lines
    assert (
        players.throw(white=2, yellow=3, blue=4, brown=5)[-1] == "foul:no-reroll-left blue brown white yellow"
    )
    assert (players.lines, players.events[-1].line) == (lines, "Ann pass")
    for colour, value in {"white": 1, "yellow": 2, "blue": 6, "brown": 6}.items():
        players.dice[colour] = replace(players.dice[colour], value=value, by_hand=True)
    assert players.show() == ["resolved:no-reroll-left blue brown white yellow"]


@pytest.fixture
def misfit():
    players = Players(kept=["Ann"])
    players.throw(**BLUE_MISFITS)
    assert players.pick("blue") == ["pick blue", "foul:pick-fits-nowhere blue"]
    return players


def test_a_pick_that_fits_nowhere_is_mended_by_putting_it_back(misfit):
    misfit.put("blue", 15, 20)
    assert misfit.show() == ["resolved:pick-fits-nowhere blue", "status:pick-taken-back"]


def test_play_goes_on_over_a_pick_that_fits_nowhere(misfit):
    misfit.referee.overrule()
    misfit.tray("white", "turquoise")
    misfit.throw(yellow=2, brown=6, pink=6)
    misfit.pick("yellow", 2)
    assert misfit.lines[-1] == "Ann pick yellow row 2"


def test_a_die_that_fits_with_a_joker_is_no_foul():
    players = Players(kept=["Ann"], lines=["Ann table round 3 throw 1"], rules={"joker": "free"})
    players.throw(**BLUE_MISFITS)
    assert players.text("options").endswith("Only with a joker: blue.")
    assert players.pick("blue")[:2] == ["pick blue", "prompt:dice-to-tray turquoise white"]
    assert "Ann pick blue joker 5 left" in players.answers("entry")


def test_another_rule_option_takes_up_the_throw_where_it_lies():
    players = Players(kept=["Ann"], rules={"blue-seven": "never"})
    players.throw(**RULEBOOK)
    assert players.pick("blue")[-1] == "foul:pick-fits-nowhere blue"
    assert players.events[-1].line == "Ann pick blue"
    players.referee = CleverReferee(Players(kept=["Ann"]).opening, players.referee.moves)
    players.show()
    assert players.answers("entry") == {"Ann pick blue left", "Ann pick blue right"}


def test_an_extra_stays_on_offer_after_the_next_throw():
    players = Players(kept=["Ann"], lines=["Ann table round 2 throw 1"])
    short_turn(players)
    assert (players.asked(), players.asked(pressing=False)) == ([], [("Ann", "extra")])
    players.throw(**RULEBOOK)
    assert players.lines[-1] == "next"
    players.tell("Ann extra yellow")
    assert players.lines[-2:] == ["Ann extra yellow row 1", "next"]


def test_the_fourth_rounds_bonus_is_asked_before_the_throw():
    players = Players(kept=["Ann"], lines=["Bas table round 3 throw 1"])
    short_turn(players)
    players.tell("Ann pass")
    assert players.asked() == [("Ann", "bonus")]


def test_the_solo_turn_is_placed_as_the_dice_lie():
    players = Players(["Ann"], kept=["Ann"])
    short_turn(players)
    players.throw(white=1, yellow=6, turquoise=3, blue=3, brown=5, pink=2)
    players.tray("white", "pink", "blue")
    for field, colour in enumerate(("brown", "yellow", "turquoise"), 1):
        players.pick(colour, field)
    assert players.lines[-1] == "place tray=white,blue,pink fields=brown,yellow,turquoise"
    assert players.asked() == [("Ann", "passive")]


def test_a_die_that_was_never_seen_is_asked_for():
    players = Players(kept=["Ann"])
    players.throw(**{colour: value for colour, value in RULEBOOK.items() if colour != "blue"})
    players.pick("pink")
    [question] = players.referee.questions
    players.tell(question.answers[0].filled(["3"]))
    assert players.lines == [FIRST_ROLL, "Ann pick pink half"]


def test_a_last_pick_that_was_missed_is_asked_for():
    players = Players(kept=["Ann"])
    players.throw(**RULEBOOK)
    players.pick("pink")
    players.tray("turquoise")
    players.throw(white=4, yellow=4, blue=3, brown=6)
    players.throw(white=1, yellow=2, turquoise=3, blue=4, brown=5, pink=6)
    assert {"Ann pick brown cell 6", "Ann pass"} <= players.answers("unseen-pick")


def test_undo_takes_back_the_last_answer_and_then_the_throw(table):
    table.pick("brown")
    before = snapshot(table.referee)
    table.tell("Ann pick brown cell 8")
    assert table.go_back(before) == ["status:answer-undone"]
    assert table.asked() == [("Ann", "entry")]
    assert table.go_back()[0] == "status:undone"
    assert table.lines == []


def test_undo_reaches_into_a_resumed_record():
    players = Players(kept=["Ann"], lines=[FIRST_ROLL, "Ann pick brown cell 8"])
    assert players.go_back()[0] == "status:move-undone"
    assert players.lines == [FIRST_ROLL]


def test_accepting_the_table_between_two_throws_spends_no_roll(table):
    table.pick("pink")
    table.tray("turquoise")
    table.referee.take_as_it_lies()
    table.throw(white=4, yellow=4, blue=3, brown=3)
    assert (table.asked(), table.lines[1:]) == (
        [],
        ["Ann pick pink half", "roll white=4 yellow=4 blue=3 brown=3"],
    )


def test_the_players_can_say_whose_turn_it_is(table):
    table.tell("Bas table round 2 throw 1")
    table.tell("Ann pass")
    table.tell("Bas pass")
    assert table.lines[-1] == "Bas table round 2 throw 1"
    table.throw(**ANOTHER)
    table.pick("pink")
    assert (table.lines[-1], table.referee.game.round) == ("Bas pick pink half", 2)


def test_a_seat_may_change_to_paper_instead_of_answering(table):
    table.pick("brown")
    table.tell("Ann paper sheet")
    assert table.asked() == []


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Bas pick pink half", "rolls-not-over"),
        ("Ann paper pick pink", "sheet-not-on-paper"),
        ("Ann extra pink", "no-extra"),
        (FIRST_ROLL, "camera-reads-dice"),
        ("next", "pick-due"),
        ("Ann dances", "word-unexpected"),
    ],
)
def test_a_line_that_does_not_fit_is_refused_and_changes_nothing(table, line, reason):
    assert (refusal(table, line), table.lines) == (reason, [FIRST_ROLL])


@pytest.mark.parametrize("picked", [False, True])
def test_a_game_resumes_in_mid_turn(table, picked):
    if picked:
        table.pick("pink")
    table.referee = CleverReferee(table.opening, table.referee.moves)
    assert table.show()[0] == "status:resumed"
    table.pick("pink")
    table.tray("turquoise")
    table.throw(white=4, yellow=4, blue=3, brown=3)
    assert table.lines == [FIRST_ROLL, "Ann pick pink half", "roll white=4 yellow=4 blue=3 brown=3"]


@pytest.fixture
def last_turn():
    """Bas has had the game's last rolls, and Ann has an extra and a joker left."""
    lines = ["Ann table round 6 throw 1", "Ann bonus brown 1 cell 1"]
    players = Players(kept=["Ann"], lines=lines)
    players.throw(**HIGH_PINK)
    players.pick("pink")
    players.tell("Ann pick pink half")
    players.tray(*ALL_BUT_PINK)
    short_turn(players)
    return players


def test_the_game_ends_when_the_players_confirm_after_a_reminder(last_turn):
    assert last_turn.tell("Ann pass")[-1] == "prompt:unspent"
    assert last_turn.text("prompt") == "Ann still has an extra die and a joker."
    assert (last_turn.asked(), last_turn.referee.game.finished) == ([(None, "end")], False)
    last_turn.tell("next")
    assert last_turn.referee.game.finished
    assert last_turn.throw(**RULEBOOK) == []


def test_a_paper_seats_areas_and_foxes_give_the_totals_and_the_winner(last_turn):
    last_turn.tell("Ann pass")
    last_turn.tell("next")
    assert last_turn.asked(pressing=False) == [("Bas", "paper-score")]
    last_turn.tell("Bas paper score yellow=34 turquoise=44 blue=30 brown=14 pink=24 foxes=3")
    assert [render(event.message) for event in last_turn.events] == [
        "Bas has 188, of which 42 for the foxes.",
        "The game is over. Scores: Ann 5, Bas 188. Bas wins.",
    ]
    assert all(render(event.message, language) for event in last_turn.events for language in LANGUAGES)


def test_paper_seats_that_play_on_start_another_game():
    players = Players(lines=["Bas table round 6 throw 1"])
    short_turn(players)
    assert not players.referee.game.finished
    short_turn(players)
    assert players.referee.game.finished
    assert players.show() == ["status:rematch"]
    assert [line.split()[:4] for line in players.lines] == [["Ann", "table", "round", "1"], ["next"]]


def test_a_pick_by_key_is_guided_die_by_die(table):
    assert table.tell("Ann pick white as pink half") == ["pick white", "move", "prompt:guide-pick white"]
    assert table.pick("white") == ["prompt:guide-tray turquoise"]
    assert table.tray("turquoise") == ["prompt:guide-tray blue"]
    assert table.tray("blue", "yellow") == ["prompt:guide-fetch yellow"]
    table.put("yellow", 15, 10)
    assert table.show() == ["prompt:guide-tray pink"]
    assert table.tray("pink") == ["prompt:guide-throw brown yellow"]
    assert table.throw(yellow=1, brown=2) == ["roll brown yellow"]


def test_a_guided_throw_counts_when_one_of_its_two_dice_falls_off_the_table(table):
    table.tell("Ann pick white as pink half")
    table.pick("white")
    table.tray("turquoise", "blue", "pink")
    del table.dice["yellow"], table.dice["brown"]
    table.show()
    table.throw(yellow=1)
    assert table.throw(brown=2) == ["roll brown yellow"]


def test_dice_that_a_searching_hand_disturbs_are_no_foul_and_keep_their_numbers(table):
    table.tell("Ann pick pink half")
    for colour in CLEVER_COLOURS:
        table.dice[colour] = replace(
            table.dice[colour], value=6, y=table.dice[colour].y + 0.02, by_hand=False
        )
        assert {said.split(":")[0] for said in table.show(2)} <= {"prompt"}
    table.pick("pink")
    table.tray("turquoise")
    assert table.throw(white=4, yellow=4, blue=3, brown=3) == ["roll blue brown white yellow"]
    assert (table.lines[0], table.referee.game.turn.value("turquoise")) == (FIRST_ROLL, 1)


@pytest.mark.parametrize(
    ("colour", "end"), [("pink", "your pick."), ("turquoise", "for the tray."), ("blue", "in play.")]
)
def test_a_die_that_is_lifted_is_named_with_where_it_belongs(table, colour, end):
    table.tell("Ann pick pink half")
    del table.dice[colour]
    assert table.show()[0] == f"status:die-named {colour}"
    assert table.text("status").endswith(end)


def test_a_lower_die_thrown_after_a_pick_by_key_is_still_a_foul(table):
    table.tell("Ann pick pink half")
    table.pick("pink")
    said = table.throw(white=1, yellow=1, turquoise=5, blue=2, brown=2)
    assert said[-1] == "foul:lower-die-thrown turquoise"


def test_undo_withdraws_a_pick_by_key(table):
    before = snapshot(table.referee)
    table.tell("Ann pick pink half")
    table.go_back(before)
    assert table.pick("yellow")[:2] == ["pick yellow", "move"]
    assert table.lines[1:] == ["Ann pick yellow row 1"]


def test_paper_seats_and_nameless_players_may_pick_by_key_too():
    paper, nameless = Players(), Players()
    nameless.referee = CleverReferee()
    nameless.show()
    for players, line in ((paper, "Ann paper pick pink"), (nameless, "pick pink")):
        assert refusal(players, line) == "no-throw-lies"
        players.throw(**RULEBOOK)
        assert (players.asked(), line in players.answers("pick")) == ([], True)
        assert players.tell(line) == ["pick pink", "prompt:guide-pick pink"]

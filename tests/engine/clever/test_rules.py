from dataclasses import replace

import pytest

from tableref.engine.clever.areas import Blue, Brown, Pink, Turquoise, Yellow
from tableref.engine.clever.sheet import FREE, Sheet, Track
from tableref.engine.clever.turn import HAND, TRAY, Stage

from ..positions import after, clever, options, refused, roll

RULEBOOK_TURN = (
    f"{roll('451353')}; A pick pink half; {roll('44.33.')}; A pick white as pink half;"
    f"{roll('.3....')}; A pick yellow row 3"
)
PASSES = f"{roll('111111')}; A pass;" * 3
# Leaves yellow 6 on field I, and white 1, turquoise 4, blue 4, brown 2 and pink 4 on the tray.
ONE_PICK = f"{roll('164424')}; A pick yellow row 1;"
# Leaves white 3, yellow 3 and turquoise 3 on the fields, and blue 1, brown 1 and pink 2 on the tray.
THREE_PICKS = (
    f"{roll('333112')}; A pick white as pink; {roll('.33...')}; A pick yellow;"
    f"{roll('..3...')}; A pick turquoise rows 5;"
)
# Nothing on the tray after THREE_PICKS fits this sheet.
TRAY_USELESS = {"brown": Brown((12,)), "pink": Pink((1,) * 12)}
FULL = {
    "yellow": Yellow(frozenset((row, n) for row in range(1, 4) for n in range(1, 7))),
    "turquoise": Turquoise(frozenset((row, n) for row in range(1, 6) for n in range(1, 7))),
    "blue": Blue((7,) * 6, (7,) * 6),
    "brown": Brown((12,)),
    "pink": Pink((1,) * 12),
}


def with_sheet(game, seat, **fields):
    return replace(
        game, sheets=tuple(replace(s, **fields) if i == seat else s for i, s in enumerate(game.sheets))
    )


def idle_turn(game):
    """Everyone enters what they must, and passes."""
    while owed := options(game):
        game = game.play(owed[0])
    if game.active is None:
        return after(
            game, f"{roll('111111')}; place tray=white,yellow,blue fields=turquoise,brown,pink; A pass; next"
        )
    active = game.players[game.active]
    others = "".join(f"{player} pass;" for player in game.players if player != active)
    return after(game, PASSES.replace("A pass", f"{active} pass") + others + "next")


def in_round(number, players="AB"):
    game = clever(players=players)
    while game.round < number:
        game = idle_turn(game)
    return game


def test_rulebook_turn_sends_turquoise_then_blue_and_brown_to_the_tray():
    assert clever(f"{roll('451353')}; A pick pink half").turn.dice_at(TRAY) == ["turquoise"]
    game = clever(RULEBOOK_TURN)
    assert game.turn.dice_at(TRAY) == ["turquoise", "blue", "brown"]
    assert [game.turn.dice_at(field) for field in (1, 2, 3)] == [["pink"], ["white"], ["yellow"]]


def test_rulebook_yellow_3_on_a_field_gives_turquoise_3_two_crosses():
    game = clever(f"{roll('333333')}; A pick yellow; {roll('3.3333')}")
    assert refused(game, "A pick turquoise rows 1 2 3") == "turquoise-too-many"
    assert game.play("A pick turquoise rows 1 2").scores()["A"].as_json()["turquoise"] == 2


def test_rulebook_three_fours_on_the_tray_give_three_crosses():
    game = clever(ONE_PICK)
    assert "B pick turquoise rows 1 3 5" in options(game)
    assert refused(game, "B pick turquoise rows 1 2 3 4") == "turquoise-too-many"


@pytest.mark.parametrize(
    ("players", "seats"),
    [("A", [0, None] * 6), ("AB", [0, 1] * 6), ("ABC", [0, 1, 2] * 5), ("ABCD", [0, 1, 2, 3] * 4)],
)
def test_each_player_is_active_once_in_each_of_the_rounds(players, seats):
    game, active = clever(players=players), []
    while not game.finished:
        active.append(game.active)
        game = idle_turn(game)
    assert active == seats
    assert options(game) == []


@pytest.mark.parametrize("players", ["A", "ABCD"])
def test_rounds_1_to_4_give_everyone_a_reroll_an_extra_a_joker_and_a_black_bonus(players):
    sheets = [in_round(number, players).sheets[-1] for number in (1, 2, 3, 4)]
    assert [(s.reroll.left, s.extra.left, s.joker_slots, s.waiting) for s in sheets] == [
        (1, 0, (), ()),
        (1, 1, (), ()),
        (1, 1, (3,), ()),
        (1, 1, (3,), ("any",)),
    ]


def test_every_round_4_bonus_comes_before_the_first_roll():
    game = in_round(4).play("B bonus pink 6")
    assert refused(game, roll("111111")) == "bonus-waiting"
    assert after(game, f"A bonus blue 8; {roll('111111')}").turn.stage is Stage.CHOOSE


def test_equal_dice_stay_off_the_tray():
    assert clever(f"{roll('332456')}; A pick yellow").turn.dice_at(HAND) == ["white", "blue", "brown", "pink"]


def test_leftovers_go_on_the_tray_after_the_third_roll():
    game = clever(f"{roll('111111')}; A pass;" * 2 + f"{roll('616666')}; A pick yellow row 3")
    assert game.turn.dice_at(TRAY) == ["white", "turquoise", "blue", "brown", "pink"]


def test_with_no_dice_left_the_remaining_rolls_are_lost():
    assert refused(clever(ONE_PICK), roll("1.....")) == "no-roll-left"


def test_a_pass_leaves_the_field_empty_and_the_same_dice_are_rolled():
    game = clever(f"{roll('123456')}; A pass; {roll('123456')}")
    assert options(game, "A pick yellow") == ["A pick yellow row 2"]


def test_three_passes_put_all_six_dice_on_the_tray():
    assert len(clever(PASSES).turn.dice_at(TRAY)) == 6


def test_under_pass_stuck_a_player_passes_only_if_nothing_fits_without_a_joker():
    stuck = {"pass": "stuck"}
    assert "A pass" not in options(clever(roll("123456"), rules=stuck))
    game = clever(roll("111111"), rules=stuck, **FULL | {"brown": Brown((11,))}, joker_slots=(3,))
    assert {"A pass", "A pick brown joker 3 cell 12"} <= set(options(game))
    assert "B pass" in options(clever(ONE_PICK, rules=stuck))


def test_several_passive_players_may_pick_the_same_die_in_any_order():
    game = clever(ONE_PICK + "C pick pink; B pick pink", players="ABC")
    assert options(game) == ["next"]


def test_a_passive_yellow_pick_uses_the_grey_cell():
    assert options(clever(ONE_PICK), "B pick white as yellow") == ["B pick white as yellow row 3"]


def test_a_field_die_may_be_picked_only_if_no_tray_die_fits():
    assert options(clever(THREE_PICKS), "B pick yellow") == []
    assert options(with_sheet(clever(THREE_PICKS), 1, **TRAY_USELESS), "B pick yellow") == [
        "B pick yellow row 2"
    ]


def test_jokers_do_not_count_against_the_fallback_and_may_be_used_in_it():
    game = with_sheet(clever(THREE_PICKS), 1, **TRAY_USELESS, joker_slots=(5,))
    assert {"B pick blue joker 5 right", "B pick yellow row 2", "B pick yellow joker 5 row 1"} <= set(
        options(game)
    )


def test_a_fallback_pick_matches_the_tray_dice():
    game = with_sheet(clever(THREE_PICKS), 1, **TRAY_USELESS, joker_slots=(FREE,))
    assert refused(game, "B pick turquoise rows 1 2") == "turquoise-too-many"
    assert "B pick turquoise joker 1 rows 1 2 3" in options(game)


def test_others_may_move_while_the_active_players_bonus_waits():
    game = clever(f"{roll('111116')}; A pick pink half", pink=Pink((1, 1)))
    assert "B pass" in options(game)
    assert refused(game.play("B pass"), "next") == "bonus-waiting"


def test_white_is_entered_in_any_area():
    areas = {line.split()[4] for line in options(clever(roll("411211")), "A pick white")}
    assert areas == {"yellow", "turquoise", "blue", "brown", "pink"}


def test_blue_is_blue_plus_white_wherever_the_other_lies():
    game = clever(f"{roll('236666')}; A pick yellow; {roll('..6666')}; A pick blue")
    assert game.sheets[0].blue == Blue((), (8,))
    assert clever(f"{roll('261411')}; A pick yellow; B pick white as blue").sheets[1].blue == Blue((6,))


def test_loose_dice_do_not_match_for_turquoise():
    assert len(options(clever(roll("444444")), "A pick turquoise")) == 5


def test_solo_passive_turn_accepts_any_placement_with_the_lowest_on_the_tray():
    game = clever(f"{PASSES} next; {roll('123356')}", players="A")
    assert options(game) == []
    for tie, other in (("turquoise", "blue"), ("blue", "turquoise")):
        placed = game.play(f"place tray=white,{tie},yellow fields=pink,{other},brown")
        assert placed.turn.spot("pink") == 1
        assert options(placed, "A pick yellow") == ["A pick yellow row 3"]
        assert "A reroll" not in options(placed)


def test_each_solo_turn_counts_as_a_turn_for_extras():
    game = clever(f"{PASSES} A extra pink; next; {roll('111111')}", players="A", extra=Track(2))
    game = after(game, "place tray=white,yellow,blue fields=turquoise,brown,pink; A pass")
    assert "A extra pink times" in options(game)


def test_a_reroll_rolls_the_same_dice_for_the_same_field():
    game = clever(f"{roll('221222')}; A pick pink; {roll('22.22.')}; A reroll; {roll('55.55.')}")
    assert options(game, "A pick yellow") == ["A pick yellow row 2"]
    assert "A reroll" not in options(game)


def test_a_bonus_chooses_its_number_and_any_free_yellow_cell():
    assert len(options(clever(waiting=("yellow",)), "A")) == 18


def test_a_blue_bonus_chooses_from_2_to_12():
    game = clever(waiting=("blue",), blue=Blue((6, 5, 4, 3), (8, 9, 10, 11)))
    expected = ["A bonus blue 2 left", "A bonus blue 7 left", "A bonus blue 7 right", "A bonus blue 12 right"]
    assert options(game, "A") == expected


def test_a_turquoise_bonus_is_exactly_one_cross():
    assert len(options(clever(waiting=("turquoise",)), "A")) == 30


def test_lines_of_equal_effect_are_all_listed():
    assert {"A bonus pink 1 half", "A bonus pink 2 half"} <= set(options(clever(waiting=("pink",))))


def test_bonuses_chain_in_the_order_that_the_player_chooses():
    game = clever("A bonus pink 6 half", waiting=("brown", "pink"), pink=Pink((1, 1)))
    assert {line.split()[2] for line in options(game, "A")} == {"blue", "brown"}


def test_a_bonus_spends_its_own_colour_before_a_black_one():
    game = clever(waiting=("any", "pink"))
    assert game.play("A bonus pink 1").sheets[0].waiting == ("any",)
    assert game.play("A bonus blue 6").sheets[0].waiting == ("pink",)


def test_a_bonus_is_dropped_as_soon_as_it_has_no_legal_entry():
    assert clever("A bonus brown 3 cell 12", waiting=("brown", "brown")).sheets[0].waiting == ()
    assert (
        clever("A bonus pink 1 half", waiting=("pink",), **FULL | {"pink": Pink((1,) * 11)}).sheets[0].waiting
        == ()
    )


def test_a_blue_bonus_is_dropped_when_only_a_forbidden_seven_would_fit():
    sheet = Sheet(blue=Blue((6, 5, 4, 3, 2), (8, 9, 10, 11, 12)))
    assert sheet.earning(["blue"], clever(rules={"blue-seven": "never"}).variant).waiting == ()
    assert sheet.earning(["blue"], clever().variant).waiting == ("blue",)


@pytest.mark.parametrize(
    ("action", "foxes", "waiting"), [("reroll", 1, ()), ("joker", 0, ("pink",)), ("extra", 0, ("brown",))]
)
def test_earning_the_seventh_action_gives_the_tracks_bonus(action, foxes, waiting):
    six = Sheet().earning([action] * 6, clever().variant)
    seven = six.earning([action], clever().variant)
    assert (six.foxes, six.waiting, seven.foxes, seven.waiting) == (0, (), foxes, waiting)


def test_jokers_are_earned_as_3_4_5_6_and_three_free():
    assert Sheet().earning(["joker"] * 7, clever().variant).joker_slots == (3, 4, 5, 6, FREE, FREE, FREE)


def test_under_joker_free_every_slot_is_free():
    assert Sheet().earning(["joker"] * 2, clever(rules={"joker": "free"}).variant).joker_slots == (FREE, FREE)


@pytest.mark.parametrize(("number", "left"), [(4, (3, FREE)), (2, (3, 4))])
def test_a_matching_printed_joker_is_spent_before_a_free_one(number, left):
    game = clever(f"{roll('111111')}; A pick pink joker {number}", joker_slots=(3, 4, FREE))
    assert game.sheets[0].joker_slots == left


def test_a_joker_is_never_the_real_number():
    jokers = options(clever(roll("111113"), joker_slots=(3, FREE)), "A pick pink joker")
    assert [line.split()[4] for line in jokers] == list("12456")


def test_the_real_number_of_a_joker_die_decides_the_tray_and_later_matches():
    game = clever(f"{roll('123452')}; A pick pink joker 6; {roll('.2666.')}", joker_slots=(6,))
    assert game.turn.dice_at(TRAY) == ["white"]
    assert refused(game, "A pick turquoise rows 1 2") == "turquoise-too-many"


def test_for_blue_a_joker_replaces_the_picked_die_only():
    game = clever(roll("511111"), joker_slots=(3, 5))
    assert options(game, "A pick blue joker") == ["A pick blue joker 3 right"]
    assert options(game, "A pick white joker 3 as blue") == []


def test_turquoise_matches_the_jokers_number():
    game = clever(f"{roll('333333')}; A pick yellow; {roll('1.1111')}", joker_slots=(3,))
    assert "A pick turquoise joker 3 rows 1 2" in options(game)


def test_an_extra_follows_the_last_roll_or_the_passive_pick_or_pass():
    assert options(clever(roll("164424"), extra=Track(1)), "A extra") == []
    game = clever(ONE_PICK, extra=Track(1))
    assert options(game, "A extra") and not options(game, "B extra")
    assert options(game.play("B pass"), "B extra")


def test_an_extra_uses_each_die_once_per_player_per_turn():
    game = clever(ONE_PICK + "A extra pink; B pick pink", extra=Track(2))
    assert not options(game, "A extra pink")
    assert options(game, "B extra pink")


def test_where_an_extra_die_lies_decides_its_yellow_row_and_turquoise_matches():
    game = clever(THREE_PICKS + "B pass", extra=Track(1), joker_slots=(FREE,))
    assert options(game, "B extra white as yellow") == ["B extra white as yellow row 1"]
    assert "B extra turquoise rows 1 2 3" in options(game)
    assert refused(game, "B extra turquoise joker 1 rows 1 2") == "turquoise-too-many"
    game = clever(ONE_PICK, extra=Track(1))
    assert options(game, "A extra white as yellow") == ["A extra white as yellow row 3"]
    assert "A extra turquoise rows 1 2 3" in options(game)


def test_where_may_be_left_out_when_only_one_is_possible():
    assert str(clever(roll("111111")).parse("a PICK white AS pink")) == "A pick white as pink half"


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        ({"pink": Pink((5,))}, {"pink": Pink((6,))}, ("B",)),
        ({"pink": Pink((5,))}, {"pink": Pink((3,)), "brown": Brown((1,))}, ("A",)),
        (
            {"pink": Pink((6, 3)), "blue": Blue((6,))},
            {"pink": Pink((9,)), "blue": Blue((), (8,))},
            ("A", "B"),
        ),
    ],
    ids=["highest-total", "then-best-area", "then-shared"],
)
def test_the_winner(first, second, winners):
    game = with_sheet(with_sheet(clever(), 0, **first), 1, **second)
    assert game.winners() == ()
    assert replace(game, turn=replace(game.turn, number=12)).winners() == winners


PAPER = "A paper sheet; B paper sheet;"
LEFT_LYING = "white=1 tray yellow=6 field 1 turquoise=4 tray blue=4 tray brown=2 tray pink=4 tray"


def test_a_paper_seat_is_never_waited_for():
    assert options(clever("B paper sheet;" + ONE_PICK)) == ["next"]


def test_a_paper_seat_picks_rerolls_and_passes_without_a_sheet():
    game = clever(PAPER + f"{roll('123456')}; A reroll;" * 3 + roll("123456"), rules={"pass": "stuck"})
    assert {"A pass", "A reroll", "A paper pick blue"} <= set(options(game))
    assert game.play("A paper pick blue").turn.dice_at(TRAY) == ["white", "yellow", "turquoise"]


def test_a_paper_turn_leaves_the_dice_for_the_kept_seats():
    assert options(clever(f"A paper sheet; A paper turn {LEFT_LYING}")) == options(clever(ONE_PICK))


def test_paper_seats_get_no_round_bonus_and_win_by_the_score_that_they_report():
    score = "yellow=34 turquoise=44 blue=30 brown=14 pink=24 foxes"
    game = clever(PAPER + f"B table round 6 over {LEFT_LYING}; next; A paper score {score}=2")
    assert game.finished and game.winners() == ()
    game = game.play(f"B paper score {score}=3")
    assert (game.winners(), game.scores()["B"].total) == (("B",), 188)
    assert game.play(f"A paper score {score}=3").winners() == ("A", "B")


def test_the_table_as_it_lies_resumes_in_mid_turn():
    game = clever("A table round 1 choose 2 white=3 field 1 yellow=5 turquoise=3 blue=1 tray brown=4 pink=4")
    assert {"A pick yellow row 2", "A pick turquoise rows 1 2"} <= set(options(game))
    assert refused(game, "A pick blue") == "die-not-rolled"


def test_the_table_as_it_lies_gives_the_bonuses_of_skipped_rounds():
    game = clever("B table round 3 throw 1")
    assert (game.round, game.active, game.sheets[0].extra.left, game.sheets[0].joker_slots) == (3, 1, 1, (3,))


def test_the_table_as_it_lies_gives_nobody_a_second_passive_pick():
    assert options(clever(ONE_PICK + f"B pass; A table round 1 over {LEFT_LYING}")) == ["next"]


def test_the_table_as_it_lies_reaches_the_solo_passive_turn():
    game = clever(f"A table round 1 passive {LEFT_LYING}", players="A")
    assert game.active is None
    assert "A pick pink half" in options(game)

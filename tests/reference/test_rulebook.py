"""The reference itself gives the figures of the rules' worked examples."""

from collections import Counter

from .replay import played, verdict
from .sheet import BONUSES

CLEVER_TURN = """clever P1 P2
option blue-seven=always  # before the first move
roll white=4 yellow=5 turquoise=1 blue=3 brown=5 pink=3
P1 pick pink half
roll white=4 yellow=4 blue=3 brown=3
P1 reroll
roll white=4 yellow=4 blue=3 brown=3
P1 pick white as pink half
roll yellow=3
P1 pick yellow row 3
P2 pick turquoise rows 1
next""".splitlines()

BEVERBENDE_ROUND = """beverbende P1 P2
option rounds=1
start 5
P1 take 2 out 9
P2 draw keep 3 out 7
P1 draw spiek 3
P2 draw ruil 1 P1 2
P1 draw trek2x
P1 draw discard 8
P1 draw keep 1 out ruil
P1 knock
P2 draw discard 4
P1 reveal 0 3 spiek 1
P2 reveal 5 2 2 6""".splitlines()


def test_the_clever_turn_is_legal_and_fills_the_tray():
    assert verdict(CLEVER_TURN)["status"] == 0
    assert played(CLEVER_TURN[:-1]).tray == ["turquoise", "blue", "brown"]


def test_yellow_scores_24_and_blue_30():
    (sheet,) = played(["clever P1"]).players
    for row, number in [(1, 1), (1, 2), (1, 3), (2, 4), (2, 5), (3, 1), (3, 2)]:
        sheet.enter("yellow", sheet.places("yellow", number)[f"row {row}"])
    for side, numbers in {"left": (6, 7, 6), "right": (8, 9, 10, 11)}.items():
        for number in numbers:
            sheet.enter("blue", sheet.places("blue", number)[side])
    assert (sheet.score()["yellow"], sheet.score()["blue"]) == (24, 30)


def test_the_sheet_holds_six_of_each_action_beside_the_round_bonus():
    counts = Counter(bonus for _, _, bonus in BONUSES)
    assert [counts[action] for action in ("reroll", "joker", "extra")] == [6, 6, 6]


def test_the_beverbende_round_ends_13_to_15():
    result = verdict(BEVERBENDE_ROUND)
    assert [score["total"] for score in result["scores"].values()] == [13, 15]
    assert result["winners"] == ["P1"]


def test_a_swapped_known_card_must_show_its_face():
    result = verdict([*BEVERBENDE_ROUND[:-1], "P2 reveal 6 2 2 6"])
    assert (result["status"], result["line"], result["finished"]) == (1, 14, False)

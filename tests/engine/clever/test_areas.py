from collections import Counter

import pytest

from tableref.engine.clever.areas import (
    BROWN_CELLS,
    HALF,
    TIMES,
    Blue,
    Brown,
    Pink,
    Reach,
    Turquoise,
    Where,
    Yellow,
)
from tableref.engine.clever.rules import ROUND_REWARDS
from tableref.engine.clever.sheet import CleverScore

BONUS = Reach("always")


def filled(area, entries):
    """The area afterwards, and what each entry earned."""
    earned = []
    for number, where in entries:
        assert where in area.places(number, BONUS)
        area, rewards = area.enter(number, where)
        earned.append(" ".join(rewards))
    return area, earned


def row(word, index, count=6):
    return [(number, Where(word, (index,))) for number in range(1, count + 1)]


def side(word, numbers):
    return [(number, Where(word)) for number in numbers]


def cells(*crossed):
    return [(BROWN_CELLS[cell - 1], Where("cell", (cell,))) for cell in crossed]


def places(area, number, reach=BONUS):
    return [str(place) for place in area.places(number, reach)]


def test_rulebook_yellow_with_3_2_and_2_crosses_scores_24():
    assert filled(Yellow(), row("row", 1, 3) + row("row", 2, 2) + row("row", 3, 2))[0].points == 24


def test_rulebook_blue_6_7_6_and_8_9_10_11_scores_30():
    assert filled(Blue(), side("left", (6, 7, 6)) + side("right", (8, 9, 10, 11)))[0].points == 30


def test_rulebook_three_foxes_score_42_for_a_total_of_188():
    score = CleverScore((34, 44, 30, 14, 24), 3)
    assert (score.foxes, score.total) == (42, 188)


def test_foxes_score_nothing_with_an_empty_area():
    assert CleverScore((34, 44, 0, 14, 24), 3).foxes == 0


@pytest.mark.parametrize(
    ("total", "stars"), [(0, 0), (179, 0), (180, 0.5), (209, 0.5), (210, 1), (449, 4.5), (450, 5), (600, 5)]
)
def test_solo_ratings_go_in_bands_of_30(total, stars):
    assert CleverScore((total, 0, 0, 0, 0), 0).stars == stars


def test_each_yellow_row_scores_by_its_crosses():
    assert [filled(Yellow(), row("row", 2, n))[0].points for n in range(7)] == [0, 2, 6, 12, 20, 30, 42]


def test_yellow_bonuses_lie_between_neighbouring_rows():
    upper = ["reroll", "joker", "pink", "extra", "turquoise", "fox"]
    lower = ["joker", "turquoise", "blue", "brown", "yellow", "extra"]
    assert filled(Yellow(), row("row", 1) + row("row", 2) + row("row", 3))[1] == [""] * 6 + upper + lower
    both = [f"{above} {below}" for above, below in zip(upper, lower, strict=True)]
    assert filled(Yellow(), row("row", 1) + row("row", 3) + row("row", 2))[1] == [""] * 12 + both


def test_the_grey_yellow_cells():
    grey = [places(Yellow(), number, Reach("always", grey=True)) for number in range(1, 7)]
    assert grey == [["row 3"], ["row 3"], ["row 2"], ["row 2"], ["row 1"], ["row 1"]]


def test_each_turquoise_row_scores_by_its_crosses():
    assert [filled(Turquoise(), row("rows", 5, n))[0].points for n in range(7)] == [0, 1, 3, 6, 10, 15, 21]


def test_a_turquoise_bonus_needs_only_the_shaded_cells_and_comes_once():
    earned = filled(Turquoise(), [entry for index in range(1, 6) for entry in row("rows", index)])[1]
    assert [earned[start : start + 6] for start in range(0, 30, 6)] == [
        ["", "", "", "", "", "fox reroll"],
        ["", "", "", "joker", "extra blue", ""],
        ["", "", "brown yellow", "", "", ""],
        ["", "turquoise pink", "", "", "", ""],
        ["brown", "", "", "", "", ""],
    ]


def test_every_set_of_free_turquoise_rows_is_a_place():
    area = Turquoise(frozenset({(2, 4), (5, 4)}))
    expected = ["rows 1", "rows 3", "rows 4", "rows 1 3", "rows 1 4", "rows 3 4"]
    assert places(area, 4, Reach("always", crosses=2)) == expected


def test_blue_counts_down_to_the_left_and_up_to_the_right():
    area = Blue((6, 5), (8,))
    fitting = {number: places(area, number) for number in range(2, 13) if places(area, number)}
    assert fitting == {4: ["left"], 7: ["left", "right"], 9: ["right"]}


@pytest.mark.parametrize(
    ("option", "area", "sides"),
    [
        ("always", Blue(), ["left", "right"]),
        ("always", Blue((7,), (7,)), ["left", "right"]),
        ("after-other", Blue(), []),
        ("after-other", Blue((6,), (8, 7)), ["left"]),
        ("never", Blue((6,), (8,)), []),
    ],
)
def test_the_blue_seven_follows_its_option(option, area, sides):
    assert places(area, 7, Reach(option)) == sides


def test_blue_bonuses_and_points_by_cell():
    left, right = side("left", (6, 5, 4, 3, 2, 7)), side("right", (8, 9, 10, 11, 12, 7))
    assert filled(Blue(), left)[1] == ["", "joker", "yellow", "", "pink", "extra"]
    assert filled(Blue(), right)[1] == ["", "reroll", "brown", "", "turquoise", "fox"]
    assert [Blue((7,) * count).points for count in range(7)] == [0, 3, 6, 9, 13, 17, 22]
    assert filled(Blue(), left + right)[0].points == 22 + 22 + 6 * 4


def test_a_blue_side_has_six_cells():
    assert places(Blue((7,) * 6), 7) == ["right"]


def test_skipped_brown_cells_are_lost():
    assert places(Brown(), 5) == ["cell 2", "cell 8"]
    assert places(Brown((3,)), 5) == ["cell 8"]


def test_brown_bonuses_need_both_cells():
    assert BROWN_CELLS == (1, 5, 3, 4, 2, 6, 4, 5, 2, 1, 6, 3)
    every = ["", "joker", "pink", "", "reroll", "turquoise", "", "extra", "blue", "", "yellow", "fox"]
    assert filled(Brown(), cells(*range(1, 13)))[1] == every
    assert filled(Brown(), cells(1, 3, 5, 8, 12))[1] == [""] * 5


def test_brown_scores_by_its_crosses():
    points = [Brown(tuple(range(1, count + 1))).points for count in range(13)]
    assert points == [0, 2, 5, 9, 14, 20, 27, 35, 44, 54, 65, 77, 90]


def test_pink_half_rounds_up_and_earns_the_bonus():
    area, earned = filled(Pink(), [(5, HALF)] * 12)
    assert area.points == 36
    assert ",".join(earned) == ",reroll,blue,extra,joker,yellow,brown,reroll,fox,blue,turquoise,any"


def test_pink_times_uses_the_factor_and_earns_nothing():
    area, earned = filled(Pink(), [(2, HALF)] + [(1, TIMES)] * 11)
    assert area.written == (1, 1, 2, 2, 1, 2, 2, 1, 3, 2, 2, 3)
    assert not any(earned)
    assert places(area, 1) == []


def test_pink_cell_1_has_only_half():
    assert places(Pink(), 6) == ["half"]


def test_the_game_offers_exactly_seven_of_each_action():
    whole = [
        (Yellow(), [entry for index in range(1, 4) for entry in row("row", index)]),
        (Turquoise(), [entry for index in range(1, 6) for entry in row("rows", index)]),
        (Blue(), side("left", [7] * 6) + side("right", [7] * 6)),
        (Brown(), cells(*range(1, 13))),
        (Pink(), [(1, HALF)] * 12),
    ]
    earned = Counter(" ".join(each for pair in whole for each in filled(*pair)[1]).split())
    earned.update(ROUND_REWARDS.values())
    assert [earned[action] for action in ("reroll", "joker", "extra")] == [7, 7, 7]

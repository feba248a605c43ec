import random

import pytest

from tableref.api.words import render
from tableref.engine.clever.areas import AREAS, Reach, numbers_for
from tableref.engine.clever.paper_scores import possible_points, why_not_points
from tableref.engine.clever.sheet import Sheet

from ..positions import clever


@pytest.mark.parametrize(
    ("area", "points", "nearest"),
    [("yellow", 31, "30 or 32"), ("brown", 13, "9 or 14"), ("blue", 2, "0 or 3"), ("turquoise", 129, "105")],
)
def test_points_that_no_marks_give_are_refused_with_the_nearest_that_do(area, points, nearest):
    sentence = f"{area.capitalize()} cannot come to {points}. Count again: the nearest is {nearest}."
    assert render(why_not_points(area, points).message) == sentence


def test_a_full_area_gives_the_most():
    assert [possible_points()[area][-1] for area in AREAS] == [126, 105, 68, 90, 129]


@pytest.mark.parametrize("blue_seven", ["always", "after-other", "never"])
@pytest.mark.parametrize("name", AREAS)
def test_every_area_that_the_rules_fill_has_possible_points(name, blue_seven):
    chance, reach = random.Random(1), Reach(blue_seven)
    for _ in range(30):
        area = Sheet().area(name)
        while entries := [(n, where) for n in numbers_for(name) for where in area.places(n, reach)]:
            area, _ = area.enter(*chance.choice(entries))
            assert why_not_points(name, area.points) is None


def test_a_withdrawn_score_is_due_again():
    game = clever("A paper sheet; A paper score yellow=2 turquoise=1 blue=3 brown=2 pink=1 foxes=0")
    assert (game.scores_due, game.play("A paper score unknown").scores_due) == ((), ("A",))

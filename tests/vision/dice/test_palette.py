import numpy as np
import pytest

from tableref.datasets.simulator.lamps import Lamp
from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.engine.table import DIE_COLOURS
from tableref.vision.dice.palette import ARTWORK, Palette, solve_colours
from tableref.vision.dice.sighting import Sighting

BODIES = tuple(ARTWORK.values())
NO_OPINION = (1 / len(DIE_COLOURS),) * len(DIE_COLOURS)


def die(body, presence=1.0):
    return Sighting((0, 0, 30, 30), presence, (1, 0, 0, 0, 0, 0), NO_OPINION, tuple(map(float, body)))


def under(kelvin, bodies=BODIES):
    return [die(np.minimum(np.array(body) * Lamp(kelvin=kelvin, exposure=0.8).gains, 255)) for body in bodies]


def named(dice, palette=None):
    return [choice.colour for choice in solve_colours(dice, CLEVER_COLOURS, palette)]


@pytest.mark.parametrize("kelvin", [2500, 3200, 5500, 7500])
def test_six_colours_are_told_apart_under_any_lamp(kelvin):
    assert named(under(kelvin)[::-1]) == list(CLEVER_COLOURS[::-1])


def test_white_under_a_warm_lamp_is_not_yellow_when_yellow_lies_beside_it():
    assert named(under(2500)[:2]) == ["white", "yellow"]


def test_two_dice_that_look_alike_get_different_colours_and_little_confidence():
    choices = solve_colours([die(BODIES[5]), die(BODIES[5])], CLEVER_COLOURS)
    assert choices[0].colour != choices[1].colour
    assert max(choice.confidence for choice in choices) < 0.6


def test_a_seventh_die_gets_no_colour():
    assert named([*under(5500), die((30, 200, 30))]) == [*CLEVER_COLOURS, None]


def test_no_dice_give_no_colours():
    assert solve_colours([], CLEVER_COLOURS) == []


# A set whose "brown" is nearly pink and whose "pink" is dark.
ODD_SET = (*BODIES[:4], (120, 105, 200), (85, 75, 140))


def test_colours_that_the_user_named_are_known_under_another_lamp():
    assert named(under(3000, ODD_SET)) != list(CLEVER_COLOURS)
    palette = Palette.learn(under(5500, ODD_SET), CLEVER_COLOURS, CLEVER_COLOURS)
    assert named(under(3000, ODD_SET), palette) == list(CLEVER_COLOURS)


def test_one_correction_mends_two_dice_that_were_learned_mixed_up():
    dice = under(5500, ODD_SET)
    palette = Palette.learn(dice, CLEVER_COLOURS)
    assert named(dice, palette)[4:] == ["pink", "brown"]
    assert named(under(4000, ODD_SET), palette.corrected(dice[4], "brown")) == list(CLEVER_COLOURS)


def test_a_correction_helps_when_nothing_was_learned_before():
    dice = under(5500, ODD_SET)
    assert named(dice[:5])[4] == "pink"
    assert named(dice[:5], Palette.usual(CLEVER_COLOURS).corrected(dice[4], "brown")) == list(
        CLEVER_COLOURS[:5]
    )


def test_learning_needs_all_six_dice():
    with pytest.raises(ValueError, match="5 are in view"):
        Palette.learn(under(5500)[:5], CLEVER_COLOURS)

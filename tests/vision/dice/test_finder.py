from dataclasses import replace

import cv2
import numpy as np
import pytest

from tableref.datasets.simulator.camera import Camera
from tableref.datasets.simulator.die_styles import clever_dice
from tableref.datasets.simulator.hands import hand
from tableref.datasets.simulator.render import render
from tableref.datasets.simulator.scene import Flat, PlacedDie, Scene, Sprite
from tableref.datasets.simulator.surfaces import wood
from tableref.engine.clever.colours import CLEVER_COLOURS
from tableref.vision.dice.finder import DiceFinder
from tableref.vision.dice.presence import holds_dice, with_sizes
from tableref.vision.network import MODELS

STYLES = clever_dice()
ROW = tuple(
    PlacedDie(STYLES[colour], value, 32 * value - 112, value % 2 * 30 - 15, spin=25 * value)
    for value, colour in enumerate(CLEVER_COLOURS, 1)
)
SCENE = Scene(Sprite(wood(np.random.default_rng(2)), 400), dice=ROW)


@pytest.fixture(scope="module")
def finder():
    return DiceFinder()


def picture(**changes):
    return render(replace(SCENE, **changes), np.random.default_rng(0)).picture


@pytest.mark.parametrize("thorough", [False, True])
@pytest.mark.parametrize(
    "camera",
    [Camera(), Camera(tilt=45), Camera(640, 480, pixels_per_mm=1.6), Camera(1920, 1080, pixels_per_mm=8)],
    ids=["above", "45 degrees", "24 px", "120 px"],
)
def test_a_throw_is_read_from_left_to_right(finder, camera, thorough):
    found = finder.find(picture(camera=camera), thorough)
    assert [(die.value, die.colour) for die in found] == list(enumerate(CLEVER_COLOURS, 1))


@pytest.mark.parametrize("share", [0.3, 0.5, 0.75])
def test_a_close_up_is_one_die(finder, share):
    camera = Camera(800, 600, pixels_per_mm=600 * share / 15, distance=150)
    found = finder.find(
        picture(camera=camera, dice=(PlacedDie(STYLES["white"], 5, 0, 0, 10),)), thorough=True
    )
    assert [die.value for die in found] == [5]


def test_forty_touching_dice_are_all_read(finder):
    values = np.random.default_rng(1).integers(1, 7, 40).tolist()
    dice = tuple(
        PlacedDie(STYLES["white"], value, index % 8 * 15.4 - 54, index // 8 * 15.4 - 31)
        for index, value in enumerate(values)
    )
    found = finder.find(picture(dice=dice, camera=Camera(pixels_per_mm=4)), thorough=True)
    assert sorted(die.value for die in found) == sorted(values)


def test_the_centre_is_given_as_fractions_of_the_picture(finder):
    (sighting,) = finder.find(picture(dice=(PlacedDie(STYLES["yellow"], 4, 100, -50),)))
    die = sighting.as_die(1280, 720)
    assert (die.x, die.y) == pytest.approx((0.69, 0.33), abs=0.01)


@pytest.mark.parametrize("value", [3, 4, 5, 6])
def test_a_die_half_under_an_arm_is_not_sure(finder, value):
    arm = Flat(hand(np.random.default_rng(3), curl=0), 0, 0, height=18, covers_dice=True)
    scene = replace(SCENE, camera=Camera(320, 240), dice=(PlacedDie(STYLES["white"], value, 0, 0),))
    tries = (
        render(replace(scene, flats=(replace(arm, x=x, y=-120),)), np.random.default_rng(0))
        for x in range(60)
    )
    covered = next(each for each in tries if 0.35 < each.dice[0].visible < 0.5)
    assert not any(die.sure for die in finder.find(covered.picture))


def test_a_reread_keeps_the_boxes_and_notices_that_the_dice_are_gone(finder):
    found = finder.find(picture())
    again = finder.reread(picture(dice=()), found)
    assert [die.box for die in again] == [die.box for die in found]
    assert max(die.presence for die in again) < 0.5


@pytest.mark.parametrize("size", [(1, 1), (3, 2000), (2000, 3), (31, 33)])
def test_pictures_of_odd_sizes_hold_no_dice(finder, size):
    assert finder.find(cv2.resize(picture(dice=()), size), thorough=True) == []


def test_the_networks_are_under_15_megabytes_together():
    assert 0 < sum(file.stat().st_size for file in MODELS.rglob("*.onnx")) < 15_000_000


def test_doubtful_dice_count_only_beside_a_clear_one(finder):
    clear = finder.find(picture())[0]
    doubtful = replace(clear, presence=0.7)
    assert holds_dice([doubtful, clear])
    assert not holds_dice([doubtful, doubtful])


def test_a_speck_beside_large_dice_is_doubted(finder):
    dice = finder.find(picture())
    speck = replace(dice[0], box=(0, 0, 9, 9), presence=0.9)
    *same, doubted = with_sizes([*dice, speck])
    assert doubted.presence < 0.5
    assert all(die.sure for die in same)

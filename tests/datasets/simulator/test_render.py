from dataclasses import replace

import cv2
import numpy as np
import pytest

from tableref.datasets.simulator.camera import Camera
from tableref.datasets.simulator.dice_scenes import Stock, random_camera, random_scene
from tableref.datasets.simulator.die_styles import clever_dice
from tableref.datasets.simulator.hands import hand
from tableref.datasets.simulator.lamps import Lamp
from tableref.datasets.simulator.paint import blank
from tableref.datasets.simulator.render import render
from tableref.datasets.simulator.scene import Flat, PlacedDie, Scene, Sprite

WHITE_DIE = clever_dice()["white"]
TABLE = Scene(Sprite(blank(8, 8, (120, 120, 120)), 100), Camera(200, 200, pixels_per_mm=6))


def draw(**changes):
    return render(replace(TABLE, **changes), np.random.default_rng(0))


def dark_spots(rendering):
    left, top, right, bottom = rendering.dice[0].box
    dark = rendering.picture[top:bottom, left:right].max(2) < 60
    return cv2.connectedComponents(dark.astype(np.uint8))[0] - 1


@pytest.mark.parametrize("value", range(1, 7))
def test_the_picture_shows_as_many_pips_as_the_label_says(value):
    die = PlacedDie(replace(WHITE_DIE, pip_gloss=0), value, 0, 0, spin=20)
    assert dark_spots(draw(dice=(die,))) == value


def test_a_tilted_camera_sees_side_pips_but_labels_only_the_top_ones():
    die = PlacedDie(replace(WHITE_DIE, pip_gloss=0), 1, 0, 0, spin=45)
    rendering = draw(dice=(die,), camera=replace(TABLE.camera, tilt=45))
    top_pips = (rendering.dice[0].parts[..., 1] > 0.5).astype(np.uint8)
    assert dark_spots(rendering) > 4
    assert cv2.connectedComponents(top_pips)[0] - 1 == 1


def test_the_box_lies_where_the_camera_projects_the_die():
    (label,) = draw(dice=(PlacedDie(WHITE_DIE, 3, 5, -4),)).dice
    assert label.box == pytest.approx((85, 30, 176, 121), abs=3)


def test_a_die_under_a_hand_is_labelled_hidden():
    dice = (PlacedDie(WHITE_DIE, 3, 0, 0),)
    cover = Flat(hand(np.random.default_rng(1)), 0, 0, height=25, covers_dice=True)
    assert draw(dice=dice).dice[0].visible > 0.95
    assert draw(dice=dice, flats=(cover,)).dice[0].visible < 0.05


def test_a_warm_lamp_reddens_a_grey_table_and_a_cool_one_blues_it():
    warm, cool = (draw(lamp=Lamp(kelvin=kelvin)).picture.mean((0, 1)) for kelvin in (2500, 7500))
    assert warm[2] > 1.5 * warm[0]
    assert cool[0] > 1.1 * cool[2]


def test_a_seed_gives_the_same_picture_every_time():
    def picture(seed):
        rng = np.random.default_rng(seed)
        return render(random_scene(rng, Stock.draw(rng, 2), random_camera(rng, 96, 96, 30), 3), rng).picture

    assert np.array_equal(picture(4), picture(4))
    assert not np.array_equal(picture(4), picture(5))


def test_a_very_round_die_in_plain_view_is_wholly_visible():
    die = PlacedDie(replace(WHITE_DIE, corner_reach=1.3), 3, 0, 0)
    assert draw(dice=(die,)).dice[0].visible == pytest.approx(1, abs=0.01)

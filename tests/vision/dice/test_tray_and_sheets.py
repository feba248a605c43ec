import cv2
import numpy as np
import pytest

from tableref.datasets.film import Conditions, clever_film, dice_film, game_film
from tableref.datasets.simulator.scene import Sprite
from tableref.vision.dice.tray_and_sheets import find_sheets, find_tray

DIE_SIDE = 23
VARIED = Conditions(width=640, varied=True)


@pytest.mark.parametrize("seed", range(6))
def test_the_tray_and_both_sheets_are_found_by_their_look(seed):
    film = clever_film(seed, [None], conditions=VARIED)
    picture = film.at(0).picture
    centre = np.mean(film.tray, axis=0) * picture.shape[1::-1]
    assert find_tray(picture).mean(0) == pytest.approx(centre, abs=4)
    assert len(find_sheets(picture, DIE_SIDE)) == 2


@pytest.mark.parametrize("seed", [204, 209])
def test_a_sheet_is_found_the_right_way_round_when_its_brown_row_looks_yellow(seed):
    film = clever_film(seed, [None], players=1, conditions=VARIED)
    for gain in (0.85, 1, 1.15):
        [sheet] = find_sheets(cv2.convertScaleAbs(film.at(0).picture, alpha=gain), DIE_SIDE)
        width, height = np.ptp(sheet, axis=0)
        assert height > width


@pytest.mark.parametrize("colour", [(10, 130, 200), (50, 140, 70), (30, 160, 160)])
def test_sheets_are_found_on_a_table_with_the_colour_of_their_turquoise_block(colour):
    cloth = Sprite(np.full((64, 64, 3), colour[::-1], np.uint8), 500)
    assert len(find_sheets(game_film(3, [], 2, VARIED, cloth).at(0).picture, DIE_SIDE)) == 2


@pytest.mark.parametrize("seed", range(6))
def test_a_bare_table_has_neither(seed):
    picture = dice_film(seed, 1, conditions=VARIED).at(0).picture
    assert (find_tray(picture), find_sheets(picture, DIE_SIDE)) == (None, [])


def test_even_patches_in_a_sheets_colours_are_no_sheet():
    table = np.full((360, 640, 3), 30, np.uint8)
    table[180:240, 300:360], table[180:240, 235:295] = (170, 160, 40), (40, 190, 230)
    assert find_sheets(table, DIE_SIDE) == []
    table[180:240, 300:360][np.ix_(np.arange(60) % 10 > 4, np.arange(60) % 10 > 2)] = 250
    assert len(find_sheets(table, DIE_SIDE)) == 1


def test_the_publishers_tray_and_sheet_are_found(shared_data):
    table = np.full((360, 640, 3), (70, 110, 150), np.uint8)
    table[20:150, 20:230] = (34, 26, 28)
    table[35:135, 45:205] = cv2.resize(
        cv2.imread(str(shared_data / "clever/tray.jpg")), (160, 100), interpolation=cv2.INTER_AREA
    )
    table[120:300, 450:575] = cv2.resize(
        cv2.imread(str(shared_data / "clever/sheet.jpg")), (125, 180), interpolation=cv2.INTER_AREA
    )
    assert find_tray(table).mean(0) == pytest.approx((118, 88), abs=6)
    [sheet] = find_sheets(table, 30)
    assert cv2.pointPolygonTest(sheet.astype(np.float32), (465, 135), False) > 0

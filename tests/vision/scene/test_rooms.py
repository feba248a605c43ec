"""The stage that both games share, under the faults of a living room."""

import cv2
import numpy as np
import pytest

from tableref.datasets.film import Conditions, clever_film
from tableref.datasets.film.conditions import swayed
from tableref.datasets.film.faults import Faults
from tableref.vision.scene.framing import Framing
from tableref.vision.scene.stage import SceneStage
from tableref.vision.sources import Frame

PALM, RATE = 0.1, 10


@pytest.fixture(scope="module")
def table():
    return clever_film(1, [None], conditions=Conditions(640)).at(2.2)


def scenes(picture_at, seconds):
    """Nothing is taken for the table later, so each frame is compared with the first."""
    stage = SceneStage(follows_arms=False, most_blur=0.016)
    for t in np.arange(0, seconds, 1 / RATE).tolist():
        scene = stage.see(Frame(t, picture_at(t)), PALM)
        yield stage, scene
        stage.absorb(np.zeros(scene.levels.shape[:2], np.uint8))


def share(mask):
    return np.count_nonzero(mask) / mask.size


@pytest.mark.parametrize("fault", ["shadow", "bands", "second_lamp"])
def test_uneven_light_changes_nothing_on_the_table(table, fault):
    faults = Faults.usual([fault])
    spoiled = scenes(lambda t: faults.spoil(table.picture, t + 7) if t else table.picture, 4)
    assert max(share(scene.foreground.changes) for _, scene in spoiled) < 0.02


def test_a_card_that_is_laid_on_a_black_cloth_is_not_taken_for_light():
    cloth = np.full((360, 640, 3), 6, np.uint8)
    cloth[20:80, 500:600] = 200
    dealt = cloth.copy()
    dealt[:, :220] = 8
    dealt[140:240, 260:330] = (120, 110, 30)
    _, scene = [*scenes(lambda t: dealt if t else cloth, 1)][-1]
    assert scene.frame.picture[190, 295].tolist() == [120, 110, 30]
    assert share(scene.foreground.changes[60:90, 108:128]) == 1


def test_the_known_table_stays_sharp_under_a_hand_held_camera(table):
    held = scenes(lambda t: swayed(table, Conditions(hand_held=True).sway(t)).picture, 5)
    last = [scene.foreground for _, scene in held][-RATE:]
    assert max(share(each.changes) for each in last) < 0.003
    assert not any(each.blurred for each in last)


def test_a_hunting_focus_is_waited_out_and_a_lasting_blur_is_named(table):
    blurred = cv2.GaussianBlur(table.picture, (0, 0), 3)
    seen = [
        (scene.foreground.blurred, stage.blindness)
        for stage, scene in scenes(lambda t: blurred if 1 < t < 1.8 or t > 3 else table.picture, 6)
    ]
    assert (seen[15], seen[25], seen[-1][1]) == ((True, None), (False, None), "too-blurred")


def test_bars_and_a_mirror_are_undone(table):
    spoiled = Faults(bars=0.15, mirrored=True).spoil(table.picture, 0)
    framed = Framing(mirrored=True).of(Frame(0, spoiled))
    assert framed.size == pytest.approx(table.picture.shape[1::-1], abs=8)
    small = [
        cv2.resize(each, (32, 18), interpolation=cv2.INTER_AREA) for each in (framed.picture, table.picture)
    ]
    assert cv2.absdiff(*small).mean() < 4


def test_a_sheet_on_a_black_cloth_has_no_bars():
    picture = np.zeros((360, 640, 3), np.uint8)
    picture[100:250, 250:350] = 230
    assert Framing().of(Frame(0, picture)).size == (640, 360)

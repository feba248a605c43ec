import numpy as np

from tableref.vision.scene.stage import SceneStage
from tableref.vision.sources import Frame

PALM = 0.15


def test_specks_of_noise_are_no_motion_and_a_small_die_is():
    table = np.full((144, 256, 3), (17, 54, 79), np.uint8)
    stage, speckled, with_die = SceneStage(follows_arms=False, most_blur=1), table.copy(), table.copy()
    speckled[::9, ::11, 0] = 40
    with_die[70:73, 100:103, 0] = 40
    pictures = {0: table, 0.1: speckled, 0.2: table, 0.3: with_die}
    scenes = [stage.see(Frame(t, picture), PALM) for t, picture in pictures.items()]
    assert [scene.motion.stirred_at for scene in scenes] == [0, 0, 0, 0.3]

import numpy as np

from tableref.engine.table import View
from tableref.vision.scene.motion import MotionGate
from tableref.vision.scene.thumbnail import Thumbnail


def test_specks_of_noise_are_no_motion_and_a_small_die_is():
    table = np.full((144, 256, 3), (17, 54, 79), np.uint8)
    gate, speckled, with_die = MotionGate(0, Thumbnail(table), View(9 / 16)), table.copy(), table.copy()
    speckled[::9, ::11, 0] = 40
    gate.see(0.1, Thumbnail(speckled))
    gate.see(0.2, Thumbnail(table))
    assert gate.stirred_at == 0
    with_die[70:73, 100:103, 0] = 40
    gate.see(0.3, Thumbnail(with_die))
    assert gate.stirred_at == 0.3

import numpy as np
import pytest

from tableref.vision.scene.thumbnail import relit


@pytest.mark.parametrize("shift", [(0, 0, 0), (4, 9, 1), (-3, -3, -8), (20, 0, -20)])
def test_another_light_is_undone_in_each_channel(shift):
    like = np.random.default_rng(0).integers(30, 220, (72, 128, 3), np.uint8)
    assert np.array_equal(relit((like + np.array(shift)).astype(np.uint8), like), like)

import cv2
import numpy as np
import pytest

from tableref.models.evaluation.surfaces import Surfaces


def test_the_pictures_of_a_folder_take_turns(tmp_path):
    for name in ("oak.png", "felt.JPG"):
        cv2.imwrite(str(tmp_path / name), np.zeros((8, 8, 3), np.uint8))
    (tmp_path / "licence.txt").write_text("MIT")
    surfaces = Surfaces.in_folder(tmp_path)
    assert surfaces.of(0) is surfaces.of(2) is not surfaces.of(1)


def test_a_folder_without_pictures_is_refused(tmp_path):
    with pytest.raises(ValueError, match="holds no JPEG or PNG"):
        Surfaces.in_folder(tmp_path)


def test_without_the_real_photos_the_simulator_paints_every_surface(tmp_path):
    assert Surfaces.usual(tmp_path / "missing").of(7) is None

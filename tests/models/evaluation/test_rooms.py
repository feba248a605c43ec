import cv2
import numpy as np
import pytest

from tableref.models.evaluation.rooms import Rooms


def test_the_pictures_of_a_folder_take_turns(tmp_path):
    for name in ("oak.png", "felt.JPG"):
        cv2.imwrite(str(tmp_path / name), np.zeros((8, 8, 3), np.uint8))
    (tmp_path / "licence.txt").write_text("MIT")
    rooms = Rooms().with_surfaces(tmp_path)
    assert rooms.surface(0) is rooms.surface(2) is not rooms.surface(1)


def test_a_folder_without_pictures_is_refused(tmp_path):
    with pytest.raises(ValueError, match="holds no JPEG or PNG"):
        Rooms().with_surfaces(tmp_path)


def test_without_the_real_photos_the_simulator_paints_every_surface(tmp_path):
    assert Rooms.usual(tmp_path / "missing", faulty=False).surface(7) is None

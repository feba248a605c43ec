import numpy as np
import pytest

from tableref.vision.cards import quads
from tableref.vision.cards.moments import decode, encode

SLANTED = np.array([[10.0, 5], [62, 9], [70, 95], [2, 84]])


def same_corners(first, second):
    return any(np.allclose(quads.turned(first, quarters), second, atol=1e-6) for quarters in range(4))


@pytest.mark.parametrize("degrees", range(0, 360, 15))
@pytest.mark.parametrize("shape", [SLANTED, quads.SQUARE * 30.0])
def test_corners_come_back_at_every_angle(shape, degrees):
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    corners = shape @ np.array([[cos, sin], [-sin, cos]])
    decoded, hidden = decode(encode(corners, 0.3))
    assert same_corners(decoded, corners)
    assert hidden == pytest.approx(0.3)


def test_the_numbering_of_the_corners_does_not_count():
    assert np.allclose(encode(SLANTED, 0), encode(quads.turned(SLANTED, 1)[::-1], 0))


def test_keypoints_follow_the_augmentations_of_training():
    def augmented(points):
        return points * (-1.2, 1.2) + (300, 7)

    assert np.allclose(augmented(encode(SLANTED, 0.2)), encode(augmented(SLANTED), 0.2))

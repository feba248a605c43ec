"""Four corners in pixels, one a row, clockwise. The picture's top left corner is (0, 0)."""

from collections.abc import Sequence

import cv2
import numpy as np

from ..network import Array

SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
"""A card in its own coordinates."""
_NUDGE = np.array([0.013, 0.007])


def whole_picture(picture: Array) -> Array:
    return (SQUARE + 1) / 2 * picture.shape[1::-1]


def side_lengths(quad: Array) -> Array:
    """Top, right, bottom and left."""
    return np.hypot(*(quad[[1, 2, 3, 0]] - quad).T)


def length(quad: Array) -> float:
    top, right, bottom, left = side_lengths(quad).tolist()
    return max(top + bottom, left + right) / 2


def slimness(quad: Array) -> float:
    """Height over width."""
    top, right, bottom, left = side_lengths(quad).tolist()
    return (left + right) / max(top + bottom, 1e-6)


def turned(quad: Array, quarters: int) -> Array:
    return quad[(np.arange(4) + quarters) % 4]


def standing(quad: Array) -> Array:
    """The same corners, starting at the higher short side."""
    quad = turned(quad, int(slimness(quad) < 1))
    return turned(quad, 2 * int(quad[:2, 1].sum() > quad[2:, 1].sum()))


def area(quad: Array) -> float:
    return cv2.contourArea(quad.astype(np.float32))


def is_convex(quad: Array) -> bool:
    sides = quad[[1, 2, 3, 0]] - quad
    return bool((sides[:, 0] * sides[[1, 2, 3, 0], 1] > sides[:, 1] * sides[[1, 2, 3, 0], 0]).all())


def shared_area(first: Array, second: Array) -> float:
    # OpenCV's polygon clipping can fail on edges that coincide, so one of the two moves a hair.
    nudged = (second + _NUDGE).astype(np.float32)
    return max(cv2.intersectConvexConvex(first.astype(np.float32), nudged)[0], 0)


def covered_area(quad: Array, others: Sequence[Array]) -> float:
    """What it shares with each of the others, added up. Those far away cost next to nothing."""
    corners = np.array(others).reshape(-1, 4, 2)
    near = ((corners.min(1) < quad.max(0)) & (corners.max(1) > quad.min(0))).all(1)
    return sum(shared_area(quad, other) for other in corners[near])


def overlap(first: Array, second: Array) -> float:
    """Intersection over union."""
    shared = shared_area(first, second)
    return shared and shared / (area(first) + area(second) - shared)


def holds(quad: Array, x: float, y: float) -> bool:
    return cv2.pointPolygonTest(quad.astype(np.float32), (x, y), False) >= 0


def pose_of(quad: Array) -> Array:
    """The homography from a card's own coordinates to pixels."""
    return cv2.getPerspectiveTransform(SQUARE, quad.astype(np.float32))


def corners_of(pose: Array, corners: Array = SQUARE) -> Array:
    """In pixels: the card's own corners, or others in its coordinates."""
    return cv2.perspectiveTransform(corners[None].astype(float), pose)[0]

"""Proposes outlines that may hold a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from ..network import MODELS, YOLO_PADDING, Array, Network, run_yolo, shrink
from . import quads
from .cutout import Cutout
from .moments import KEYPOINTS, decode_all

WEIGHTS = MODELS / "cards" / "detector.onnx"

LEAST_SCORE = 0.07  # low, since a match with the deck has the last word
SMALLEST_CARD, LARGEST_CARD = 20, 165  # pixels at the detector's input, a little beyond what it was taught
SMALLEST_COARSE_CARD = 36  # anything smaller shows better at the next zoom
WHOLE_PICTURE, WHOLE_PICTURE_MARGIN = 104, 12  # the last zoom, at which a card may fill the picture
SAME_ANSWER = (
    0.4  # of the first keypoint's reach: neighbouring cells this close in every keypoint mean one card
)
SAME_CARD_OVERLAP, SAME_CARD_CLOSER = 0.6, 0.4
# Room for all 66 cards, and a bound on the time taken.
MOST_ROWS, MOST_ANSWERS, MOST_OUTLINES = 1200, 200, 100
MOST_DETAIL = 0.8  # of the picture's own; a card that needs more is too small to read
SLIMMEST = 3.2  # a card's height over its width, at any slant that can be read
CLOSE_UP, CLOSE_UP_CARD = 160, 88


@dataclass(frozen=True, eq=False)
class Outline:
    corners: Array
    score: float


class Detector:
    def __init__(self, threads: int = 1, file: Path = WEIGHTS) -> None:
        self._network = Network(file, threads)

    def propose(self, picture: Array, zooms: Sequence[int]) -> list[Outline]:
        """Outlines, best first. `zooms` are the longer sides to look at, besides the picture as a whole."""
        size = np.array(picture.shape[1::-1])
        largest = max(round(size.max() * MOST_DETAIL), WHOLE_PICTURE)
        found: list[Outline] = []
        for step, longest in enumerate(
            sorted({min(zoom, largest) for zoom in (*zooms, WHOLE_PICTURE)})[::-1]
        ):
            small = shrink(picture, longest)
            picture = small if longest < size.max() else picture
            margin = WHOLE_PICTURE_MARGIN if longest == WHOLE_PICTURE else 0
            padded = cv2.copyMakeBorder(
                small, margin, margin, margin, margin, cv2.BORDER_CONSTANT, value=YOLO_PADDING
            )
            for each in self._outlines(padded):
                if (
                    (SMALLEST_COARSE_CARD if step else SMALLEST_CARD)
                    < quads.length(each.corners)
                    < LARGEST_CARD
                ):
                    corners = (each.corners - margin) * size / small.shape[1::-1]
                    found.append(Outline(corners, each.score))
        return _best_of_each(found)

    def propose_at(self, picture: Array, scale: float) -> list[Outline]:
        """Outlines, best first, from one look at the picture at this scale."""
        small = shrink(picture, max(round(max(picture.shape[:2]) * scale), 1))
        ratio = np.divide(picture.shape[1::-1], small.shape[1::-1])
        found = (each for each in self._outlines(small) if quads.length(each.corners) > SMALLEST_CARD)
        return _best_of_each([Outline(each.corners * ratio, each.score) for each in found])

    def look_closer(self, picture: Array, quad: Array) -> Outline | None:
        """The same card, seen upright and at the size that the detector knows best. None if it is gone."""
        upright = quads.standing(quad)
        down = (upright[2:] - upright[1::-1]).mean(0)
        x, y = down / np.hypot(*down) * quads.length(quad) / CLOSE_UP_CARD * CLOSE_UP / 2
        pose = np.array([[y, x, quad[:, 0].mean()], [-x, y, quad[:, 1].mean()], [0, 0, 1]])
        cutout = Cutout(picture, quads.corners_of(pose), CLOSE_UP * 1.2, margin=0)
        view = cutout.straightened(pose, (CLOSE_UP, CLOSE_UP), (1, 1), YOLO_PADDING)
        for each in self._outlines(view):
            corners = quads.corners_of(pose, each.corners * 2 / CLOSE_UP - 1)
            if quads.overlap(corners, quad) > SAME_CARD_CLOSER:
                return Outline(corners, each.score)
        return None

    def _outlines(self, picture: Array) -> list[Outline]:
        rows = run_yolo(self._network, picture)
        rows = rows[rows[:, 4] > LEAST_SCORE]
        rows = rows[np.argsort(-rows[:, 4], kind="stable")[:MOST_ROWS]]
        scores, keypoints = _pooled(rows[:, 4], rows[:, 5:].reshape(-1, KEYPOINTS, 3)[..., :2].astype(float))
        corners = decode_all(keypoints)[0]
        return [Outline(corners[at], scores[at]) for at in _card_shaped(corners)[:MOST_OUTLINES]]


def _pooled(scores: Array, keypoints: Array) -> tuple[list[float], Array]:
    """One score and one set of keypoints for all the cells that mean the same card. Best first."""
    best, means = list[float](), list[Array]()
    # One row for each coordinate, since numpy is slow along a short last axis.
    cells = np.vstack([keypoints.reshape(len(scores), 2 * KEYPOINTS).T, scores])
    while cells.size and len(best) < MOST_ANSWERS:
        radius = abs(cells[3, 0] - cells[1, 0])
        same = np.abs(cells[:-3] - cells[:-3, :1]).max(0) <= SAME_ANSWER * radius
        group, cells = cells[:, same], cells[:, ~same]
        weights = np.square(group[-1])
        best.append(float(group[-1, 0]))
        means.append(group[:-1] @ weights / weights.sum())
    return best, np.array(means).reshape(-1, KEYPOINTS, 2)


def _card_shaped(corners: Array) -> list[int]:
    """The outlines that are convex, and not too slim."""
    sides = np.roll(corners, -1, 1) - corners
    following = np.roll(sides, -1, 1)
    convex = (sides[..., 0] * following[..., 1] > sides[..., 1] * following[..., 0]).all(1)
    pairs = np.hypot(sides[..., 0], sides[..., 1]).reshape(-1, 2, 2).sum(1)
    return np.flatnonzero(convex & (pairs.max(1) < SLIMMEST * pairs.min(1))).tolist()


def _best_of_each(found: Sequence[Outline]) -> list[Outline]:
    ranked = sorted(found, key=lambda each: -each.score)
    corners = np.array([each.corners for each in ranked]).reshape(-1, 4, 2)
    low, high = corners.min(1), corners.max(1)
    near: list[list[bool]] = ((low[:, None] < high) & (high[:, None] > low)).all(2).tolist()
    kept: list[int] = []
    for at, own in enumerate(corners):
        if all(quads.overlap(own, corners[other]) < SAME_CARD_OVERLAP for other in kept if near[at][other]):
            kept.append(at)
    return [ranked[at] for at in kept[:MOST_OUTLINES]]

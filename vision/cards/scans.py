"""Tells whether a picture is itself a card: a scan, or a crop so tight that it leaves no edge to find."""

import cv2
import numpy as np

from ..network import Array, shrink
from . import quads
from .detector import WHOLE_PICTURE, Detector

CARD_SHAPED = (1.1, 2.0)
FILLS_THE_PICTURE = 0.72
LEAST_SCORE = 0.45  # the detector's, over four ways up
SIZE = (96, 140)
LIGHT_RIM, EVEN_RIM = 165, 14  # levels: the least for white paper, and how much it may vary
INDEX_CONTRAST, INDEX_LIKENESS = 25, 0.75


def is_card_shaped(picture: Array) -> bool:
    return CARD_SHAPED[0] < max(picture.shape[:2]) / min(picture.shape[:2]) < CARD_SHAPED[1]


def looks_like_scan(picture: Array, detector: Detector) -> bool:
    if not is_card_shaped(picture):
        return False
    small = shrink(picture, 2 * WHOLE_PICTURE)
    if _has_rim_and_indices(small):
        return True
    scores: list[float] = []
    for quarters in range(4):
        view = np.ascontiguousarray(np.rot90(small, quarters))
        whole = quads.whole_picture(view)
        filling = [
            each
            for each in detector.propose(view, ())
            if quads.overlap(each.corners, whole) > FILLS_THE_PICTURE
        ]
        scores.append(filling[0].score if filling else 0)
    return sum(scores) / len(scores) >= LEAST_SCORE


def _has_rim_and_indices(picture: Array) -> bool:
    """White paper all round, and a mark in a corner that comes back upside down in the opposite one."""
    upright = picture if picture.shape[0] > picture.shape[1] else cv2.transpose(picture)
    card = cv2.resize(upright, SIZE, interpolation=cv2.INTER_AREA).min(2)
    rim = np.concatenate([card[2], card[-3], card[:, 2], card[:, -3]])
    low, middle = np.percentile(rim, [20, 50]).tolist()
    if middle < LIGHT_RIM or middle - low > EVEN_RIM:
        return False
    for side in (card, card[:, ::-1]):
        index: Array = side[5:33, 5:27].copy()
        opposite: Array = side[::-1, ::-1][:42, :36].copy()
        likeness: Array = np.asarray(cv2.matchTemplate(opposite, index, cv2.TM_CCOEFF_NORMED))
        if index.std() > INDEX_CONTRAST and likeness.max() > INDEX_LIKENESS:
            return True
    return False

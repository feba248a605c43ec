"""Upright boxes, as rows of left, top, right and bottom."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def sides(boxes: Array) -> Array:
    """The longer side of each box."""
    return (boxes[:, 2:] - boxes[:, :2]).max(1)


def centres(boxes: Array) -> Array:
    return (boxes[:, :2] + boxes[:, 2:]) / 2


def areas(boxes: Array) -> Array:
    return np.maximum((boxes[:, 2:] - boxes[:, :2]).prod(1), 1e-6)


def shared_areas(first: Array, second: Array) -> Array:
    low = np.maximum(first[:, None, :2], second[None, :, :2])
    high = np.minimum(first[:, None, 2:], second[None, :, 2:])
    return np.maximum(high - low, 0).prod(2)


def overlaps(first: Array, second: Array) -> Array:
    """Intersection over union, for each pair."""
    shared = shared_areas(first, second)
    return shared / (areas(first)[:, None] + areas(second)[None] - shared)


def distinct(boxes: Array, scores: Array, most_overlap: float, most_inside: float = 1) -> list[int]:
    """The best box of each overlapping group, best first. `most_inside` also drops nested boxes."""
    inside = shared_areas(boxes, boxes) / np.minimum(areas(boxes)[:, None], areas(boxes)[None])
    clash = (overlaps(boxes, boxes) > most_overlap) | (inside > most_inside)
    kept: list[int] = []
    for index in np.argsort(-scores, kind="stable").tolist():
        if not clash[index, kept].any():
            kept.append(index)
    return kept

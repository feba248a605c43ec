"""Finds the arms that reach over the table, from how they move. Skin may have the table's own colour."""

from dataclasses import dataclass

import cv2
import numpy as np

from ...engine.table import View
from ..network import Array

# In palms: the gaps that an arm may have, where it looks like the table.
GAP = 0.4
# Thumbnail pixels: an arm comes at least this near the picture's edge.
EDGE = 3
# In square palms: anything smaller is a fingertip's shadow or noise.
SMALLEST = 0.25
# A change that takes up more of the picture than this is one of the light.
LARGEST = 0.4
# In palms. The grip is the middle of this much of an arm's far end: fingertips may lie on a card's
# edge, or a whole hand on top of it.
GRIP_DEPTH = 0.95
# In palms: the width of a hand, and how far one can travel between frames.
HAND_WIDTH, FURTHEST_LEAP = 1.4, 3.0
# Seconds for which an arm has moved. A lamp that is switched, or a card that is taken away, takes less.
MOVES_FOR = 0.18
# Seconds after which an arm that lies still is part of the table.
FURNITURE_AFTER = 3.0


@dataclass(eq=False)
class Arm:
    """An arm, in places of the table. A card that slides by itself has a grip, and no origin."""

    grip: complex
    origin: complex | None
    """Where it first came into the picture."""
    entry: complex | None
    """Where it does now."""
    first_moved_at: float
    moved_at: float

    @property
    def moved_for(self) -> float:
        return self.moved_at - self.first_moved_at


@dataclass(frozen=True)
class _Blob:
    label: int
    places: Array
    at_edge: Array
    moving: Array


class Arms:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self.all: list[Arm] = []
        self.mask: Array = np.zeros(shape, np.uint8)
        """The arms with their shadows, and whatever has changed next to them."""

    def follow(self, t: float, differs: Array, moving: Array, view: View, palm: float) -> None:
        """`palm` is in picture widths."""
        before, self.all, self.mask = self.all, [], np.zeros_like(differs)
        if not cv2.countNonZero(differs):
            return
        length = palm * abs(view.turn)
        labels, blobs = _blobs(differs, moving, view, palm * differs.shape[1])
        reaching = [blob for blob in blobs if blob.at_edge.any()]
        if not any(blob.moving.any() for blob in reaching):
            # Beside an arm, loose parts are its fingers or what it has just moved.
            reaching += [blob for blob in blobs if not blob.at_edge.any() and blob.moving.any()]
        for blob in sorted(reaching, key=lambda blob: -int(blob.moving.sum())):
            near = [arm for arm in before if _may_be(arm, blob, length)]
            arm = max(near, key=lambda arm: (arm.moved_at, -_gap(blob.places, arm.grip)), default=None)
            if arm:
                before.remove(arm)
            if blob.moving.any():
                arm = _moved(arm, blob, t, length)
            if arm and t - arm.moved_at < FURNITURE_AFTER:
                self.all.append(arm)
                if arm.origin is not None and arm.moved_for >= MOVES_FOR:
                    self.mask[labels == blob.label] = 255
        if cv2.countNonZero(self.mask):
            self.mask = cv2.erode(self.mask, _bridge(palm * differs.shape[1]))


def _bridge(length: float) -> Array:
    return np.ones((2 * round(GAP * length / 2) + 1,) * 2, np.uint8)


def _blobs(differs: Array, moving: Array, view: View, length: float) -> tuple[Array, list[_Blob]]:
    height, width = differs.shape
    solid = cv2.morphologyEx(differs, cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
    count, labels = cv2.connectedComponents(cv2.dilate(solid, _bridge(length)))
    ys, xs = np.divmod(np.flatnonzero(solid), width)
    own = labels[ys, xs]
    places = view.turn * (xs + 0.5 + 1j * (ys + 0.5)) / width + view.shift
    at_edge = (xs < EDGE) | (ys < EDGE) | (xs >= width - EDGE) | (ys >= height - EDGE)
    stirs, areas = moving[ys, xs] > 0, np.bincount(own, minlength=count)
    sized = np.flatnonzero((areas > SMALLEST * length**2) & (areas < LARGEST * differs.size)).tolist()
    parts = ((label, own == label) for label in sized)
    return labels, [_Blob(label, places[part], at_edge[part], stirs[part]) for label, part in parts]


def _gap(places: Array, place: complex) -> float:
    return float(np.abs(places - place).min())


def _may_be(arm: Arm, blob: _Blob, length: float) -> bool:
    if arm.entry is not None and blob.at_edge.any():
        return _gap(blob.places[blob.at_edge], arm.entry) < HAND_WIDTH * length
    return _gap(blob.places, arm.grip) < FURTHEST_LEAP * length


def _moved(arm: Arm | None, blob: _Blob, t: float, length: float) -> Arm:
    moving = blob.places[blob.moving]
    arm = arm or Arm(complex(moving.mean()), None, None, t, t)
    arm.moved_at = t
    if blob.at_edge.any():
        # Fingers may reach the opposite edge, and the arm may touch another one.
        edge = blob.places[blob.at_edge]
        nearest = edge[np.abs(edge - (arm.grip if arm.entry is None else arm.entry)).argmin()]
        arm.entry = complex(edge[np.abs(edge - nearest) < HAND_WIDTH * length].mean())
        arm.origin = arm.entry if arm.origin is None else arm.origin
    arm.grip = complex(blob.places.mean()) if arm.entry is None else _grip(blob, arm.entry, arm.grip, length)
    return arm


def _grip(blob: _Blob, entry: complex, before: complex, length: float) -> complex:
    """Where the fingers are: at the far end of what moves, since a card left behind differs too."""
    reach = np.abs(blob.places - entry)
    tip = reach[blob.moving].max()
    only_the_elbow = tip < abs(before - entry) - length / 2 and _gap(blob.places, before) < length / 4
    if only_the_elbow and _gap(blob.places[blob.moving], before) > length / 2:
        return before
    far_end = (tip - GRIP_DEPTH * length < reach) & (reach <= tip)
    moving = blob.places[far_end & blob.moving]
    middle = complex(np.median(np.real(moving)), np.median(np.imag(moving)))
    hand = far_end & (np.abs(blob.places - middle) < HAND_WIDTH * length * 0.7)
    return complex(blob.places[hand].mean()) if hand.any() else middle

"""What is kept of a card's face: coarse statistics of its edges and colours, and no picture.

Edges are kept without their sign, as a mean direction for each of 16 by 24 cells, and colours as the
difference from their surroundings for each of 8 by 12. Both are divided by the contrast around them, so
that neither light nor glare counts, and neither brightness nor any line can be got back.
"""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ..network import Array
from .cutout import Cutout

PATCH = (64, 96)
CUTOUT_PIXELS = 125  # a little more than the patch holds of a card
REACH = (0.84, 0.89)  # leaves out the border, which all decks have, and the table beyond it
COLUMNS, ROWS = 16, 24
EDGES_SHAPE = (ROWS, COLUMNS, 5)
COLOURS_SHAPE = (ROWS // 2, COLUMNS // 2, 3)
COLOUR_WEIGHT = 0.75
FAINTEST_EDGE = 3.0  # Sobel's answer to sensor noise, which must not be raised to a pattern
FAINTEST_COLOUR = 1.0
SMOOTHING = 0.9  # pixels of the patch: a sharp scan then looks much like a card 60 pixels long
POOLING = 0.6  # cells
FLOOR = 0.55  # of the card's mean contrast, so that plain parts stay plain

# Brightness, red against green, and blue against yellow.
_OPPONENTS = np.array([[0.2, 0.45, 0.35], [0, -0.6, 0.6], [0.5, -0.25, -0.25]], np.float32)
_SUM = np.ones((1, 3), np.float32)


@dataclass(frozen=True, eq=False)
class Descriptor:
    edges: Array
    colours: Array

    @cached_property
    def field(self) -> Array:
        """Both on one grid, with length 1, so that the product of two is their correlation."""
        colours = cv2.resize(self.colours, (COLUMNS, ROWS))
        field = np.concatenate([_unit(self.edges), COLOUR_WEIGHT * _unit(colours)], 2)
        return field / np.float32(np.hypot(1, COLOUR_WEIGHT))

    def upside_down(self) -> "Descriptor":
        return Descriptor(self.edges[::-1, ::-1].copy(), self.colours[::-1, ::-1].copy())


def describe(cutout: Cutout, pose: Array) -> Descriptor:
    patch = cv2.transform(cutout.straightened(pose, PATCH, REACH).astype(np.float32), _OPPONENTS)
    return Descriptor(_edges(cv2.GaussianBlur(patch, (5, 5), SMOOTHING)), _colours(patch))


def _edges(patch: Array) -> Array:
    across, down = cv2.Sobel(patch, -1, 1, 0), cv2.Sobel(patch, -1, 0, 1)
    xx, yy, xy = (cv2.transform(product, _SUM) for product in (across * across, down * down, across * down))
    strength = cv2.sqrt(xx + yy) + np.float32(1e-3)
    # Twice the angle makes an edge the same from both sides; four times tells a crossing from a blur.
    cos, sin = (xx - yy) / strength, 2 * xy / strength
    planes = (strength, cos, sin, (cos * cos - sin * sin) / (2 * strength), cos * sin / strength)
    cells = cv2.merge([cv2.resize(plane, (COLUMNS, ROWS), interpolation=cv2.INTER_AREA) for plane in planes])
    cells = cv2.GaussianBlur(cells, (3, 3), POOLING)
    around = cv2.GaussianBlur(cells[..., 0], (7, 7), 1.5)
    cells /= (around + (FLOOR * cv2.mean(around)[0] + FAINTEST_EDGE))[..., None]
    cells[..., 0] -= cv2.blur(cells[..., 0], (9, 9))
    return cells


def _colours(patch: Array) -> Array:
    cells = cv2.resize(patch, COLOURS_SHAPE[1::-1], interpolation=cv2.INTER_AREA)
    cells -= cv2.GaussianBlur(cells, (5, 5), 1.5)
    around = cv2.sqrt(cv2.GaussianBlur(cv2.transform(cells * cells, _SUM), (5, 5), 1.2))
    return cells / (around + (FLOOR * cv2.mean(around)[0] + FAINTEST_COLOUR))[..., None]


def _unit(values: Array) -> Array:
    return values * np.float32(1 / max(float(np.vdot(values, values)) ** 0.5, 1e-6))

"""Moves a card's outline until what lies in it fits a reference best."""

import itertools
from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from ..network import Array
from .cutout import Cutout
from .descriptor import COLUMNS, REACH, ROWS, Descriptor, describe

MOST_STEPS = 6
GAIN = 0.8  # slopes between whole cells are too gentle, so a full step overshoots
SETTLED = 0.01  # a step, in half cards, too small to be worth another look
LONGEST_STEP = 0.16
HOPELESS = 0.3  # a likeness that, after one step, no further step mends
# Holds back what a plain face leaves open: stretch and shear, shift, and most of all perspective.
DAMPING = np.array([0.02, 0.02, 0.01, 0.02, 0.02, 0.01, 0.06, 0.06])


@dataclass(frozen=True, eq=False)
class Reference:
    """A face, one way up."""

    face: str
    descriptor: Descriptor
    inverted: bool = False

    @cached_property
    def detail(self) -> Array:
        return _detail(self.descriptor.field)

    @cached_property
    def solver(self) -> Array:
        """Takes a difference between fields to the small homography that explains it (Lucas and Kanade)."""
        field = self.descriptor.field
        x, y = (axis.reshape(ROWS, COLUMNS, 1) for axis in _cell_centres(COLUMNS, ROWS))
        down, across = np.gradient(field, 2 * REACH[1] / ROWS, 2 * REACH[0] / COLUMNS, axis=(0, 1))
        outward = -(across * x + down * y)
        slopes = np.array(
            [across * x, across * y, across, down * x, down * y, down, outward * x, outward * y]
        )
        slopes = slopes.reshape(8, -1)
        slopes -= np.outer(slopes @ field.ravel(), field.ravel())
        return np.linalg.solve(slopes @ slopes.T + np.diag(DAMPING), slopes).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Fit:
    reference: Reference
    pose: Array
    field: Array
    """What the picture shows at that pose."""
    likeness: float
    """Its correlation with the reference."""

    @cached_property
    def agreement(self) -> float:
        """Roughly the share of the reference's detail that is there exactly, from 0 to 1.

        A finger or glare costs only the cells that it covers. Another deck's card with the same layout is a
        little like the reference everywhere, which earns it a fair likeness but next to no agreement.
        """
        seen, known = _detail(self.field), self.reference.detail
        both, power, weight = (
            _pooled(first * second) for first, second in ((seen, known), (seen, seen), (known, known))
        )
        scale = np.sqrt((power + 0.03 * power.mean()) * (weight + 0.03 * weight.mean())) + 1e-12
        local, weight = np.maximum(both / scale, 0), np.sqrt(weight)
        return float((local * local * local * weight).sum()) / (float(weight.sum()) + 1e-12)

    @cached_property
    def misfit(self) -> Array:
        """How much each cell and its neighbours differ from the reference; 1 is an average cell's all."""
        difference = self.field - self.reference.descriptor.field
        return _pooled(difference * difference) * (ROWS * COLUMNS)


def _detail(field: Array) -> Array:
    return field - cv2.GaussianBlur(field, (11, 11), 2.5)


def _pooled(field: Array) -> Array:
    return cv2.GaussianBlur(field @ np.ones(field.shape[2], np.float32), (7, 7), 1.2)


def fit(cutout: Cutout, pose: Array, reference: Reference) -> Fit:
    best: Fit | None = None
    for steps in range(MOST_STEPS):
        field = describe(cutout, pose).field
        now = Fit(reference, pose, field, float(np.vdot(field, reference.descriptor.field)))
        if best and now.likeness <= best.likeness:
            break
        best = now
        # What does not correlate pulls nowhere, so a poor likeness understates the step.
        step = reference.solver @ field.ravel() * GAIN / max(now.likeness, 0.4)
        size = float(np.abs(step).max())
        if size < SETTLED or (steps and now.likeness < HOPELESS):
            break
        pose = pose @ (np.eye(3) - np.append(step * min(LONGEST_STEP / size, 1), 0).reshape(3, 3))
    assert best
    return best


def coarse(field: Array) -> Array:
    """A field at half its resolution, which bears a worse outline."""
    small = cv2.GaussianBlur(
        field[::2, ::2] + field[1::2, ::2] + field[::2, 1::2] + field[1::2, 1::2], (3, 3), 0.5
    )
    return small / max(float(np.linalg.norm(small)), 1e-6)


def nudged_views(field: Array) -> Array:
    """The coarse field as it would be after each of `nudges`, one a row, with length 1."""
    views = cv2.remap(coarse(field), *_nudged_cells(), cv2.INTER_LINEAR).reshape(len(nudges()), -1)
    return views / np.maximum(np.sqrt(np.einsum("ij,ij->i", views, views)), 1e-6)[:, None]


@cache
def nudges() -> Array:
    """Small homographies that span how far off a detected outline or a scan's crop may be."""
    shifts = itertools.product((0, -0.13, 0.13), (0, -0.1, 0.1), (1, 0.89, 1.12))
    moves = [[[zoom, 0, x], [0, zoom, y], [0, 0, 1]] for x, y, zoom in shifts]
    moves += [[[1, -1.5 * turn, 0], [turn / 1.5, 1, 0], [0, 0, 1]] for turn in (-0.1, 0.1)]
    return np.array(moves, float)


@cache
def _nudged_cells() -> tuple[Array, Array]:
    """For each nudge, the column and the row from which each coarse cell is taken."""
    columns, rows = COLUMNS // 2, ROWS // 2
    x, y = _cell_centres(columns, rows)
    moved = nudges() @ np.array([x, y, np.ones_like(x)])
    across, down = (moved[:, 0] / REACH[0] + 1) * columns / 2, (moved[:, 1] / REACH[1] + 1) * rows / 2
    return (across - 0.5).astype(np.float32), (down - 0.5).astype(np.float32)


def _cell_centres(columns: int, rows: int) -> tuple[Array, Array]:
    down, across = np.mgrid[:rows, :columns].reshape(2, -1) + 0.5
    return (across * 2 / columns - 1) * REACH[0], (down * 2 / rows - 1) * REACH[1]

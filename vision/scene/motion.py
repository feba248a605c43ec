"""Knows for each part of the thumbnail when it last moved, and so what has come to rest."""

from dataclasses import dataclass

import cv2
import numpy as np

from ...engine.table import View
from ..network import Array
from .thumbnail import SQUARE, contrast, reframed, relit, strongest

# Seconds without movement from which a thing is at rest. Each call is made this much later.
REST = 0.12
# Seconds, less than lie between two frames: what has moved within this is moving now.
AN_INSTANT = 0.05
# In percent: above the noise of a webcam in lamplight, once the frame is shrunk.
MOVED = 11
# Share of an edge's contrast that is forgiven, with the camera at rest and on the move.
STEADY_SLACK = 0.12
SHAKY_SLACK = 0.4
# Noise has the size of pixels, whatever the size of the pieces: fewer than this in the whole thumbnail, or
# among the nine around one, are noise.
FEWEST_PIXELS = 4
FEWEST_TOGETHER = 3
LONG_AGO = -1e6


@dataclass(frozen=True, eq=False)
class Motion:
    """What has moved up to the time `t`."""

    t: float
    moved_at: Array
    """The time of each pixel's last movement."""
    stirred_at: float
    """When anything last moved."""

    @classmethod
    def none(cls, t: float, shape: tuple[int, ...]) -> "Motion":
        return cls(t, np.full(shape, LONG_AGO, np.float32), t)

    def then(self, t: float, moving: Array, taken: View, now: View) -> "Motion":
        """After a frame in which the mask `moving` has moved, and the camera from `taken` to `now`."""
        moved_at = reframed(self.moved_at, taken, now)
        if cv2.countNonZero(moving) < FEWEST_PIXELS:
            return Motion(t, moved_at, self.stirred_at)
        return Motion(t, stamped(moved_at, moving, t), t)

    def restless(self, seconds: float = AN_INSTANT) -> Array:
        """A mask of what has moved within this time."""
        return cv2.dilate((self.moved_at > self.t - seconds).view(np.uint8) * np.uint8(255), SQUARE)

    def calm(self, seconds: float) -> Array:
        """A mask of what has not moved for this long."""
        return cv2.bitwise_not(self.restless(seconds))


def stamped(times: Array, where: Array, t: float) -> Array:
    """A copy of a map of times, with `t` wherever the mask is set."""
    return cv2.copyTo(np.full_like(times, t), where, times.copy())


def changed(levels: Array, before: Array, threshold: int, slack: float) -> Array:
    """Where two aligned thumbnails differ by more than `threshold` percent and `slack` of the contrast."""
    gaps = strongest(cv2.absdiff(levels, relit(before, levels)))
    if cv2.norm(gaps, cv2.NORM_INF) <= threshold:
        return np.zeros_like(gaps)
    return cv2.compare(gaps, cv2.convertScaleAbs(contrast(before), alpha=slack, beta=threshold), cv2.CMP_GT)


def movement(levels: Array, before: Array, slack: float) -> Array:
    """What has changed between two frames, without specks of noise."""
    mask = changed(levels, before, MOVED, slack)
    if cv2.countNonZero(mask) < FEWEST_TOGETHER:
        return np.zeros_like(mask)
    together = cv2.boxFilter(mask, cv2.CV_16U, (3, 3), normalize=False, borderType=cv2.BORDER_CONSTANT)
    return mask * (together >= FEWEST_TOGETHER * 255)

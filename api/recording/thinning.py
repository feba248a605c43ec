"""Keeps a recording within a number of bytes a second by leaving out frames, those of a still table first."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from ...vision.scene.thumbnail import Thumbnail
from ...vision.sources import Frame

# Frames a second, as the referee gets them.
FULL_RATE = 15
# Seconds between the frames that are kept whatever they cost: of a still table, and of a moving one. With
# fewer, the referee misses moves.
STILL_GAP, MOVING_GAP = 0.45, 0.19
# Seconds after a movement in which a table counts as moving, since that is when it is read.
SETTLING = 0.8
# Grey levels by which a pixel of the thumbnail must change. A camera's noise and flicker stay below it.
MOVEMENT = 20
# Seconds' worth of bytes that a still table can save up for the next throws.
MOST_SAVED = 60


class Thinner:
    """Ask `wants` of every frame in turn, and tell `kept` the size of those that are kept."""

    def __init__(self, bytes_a_second: float) -> None:
        self._rate = bytes_a_second
        self._saved = 0.0
        self._size = 0
        self._t: float | None = None
        self._kept_at = self._moved_at = -math.inf
        self._still: NDArray[np.uint8] | None = None
        """The table as it was when it last moved."""

    def wants(self, frame: Frame) -> bool:
        t, before = frame.t, frame.t if self._t is None else self._t
        self._t, self._saved = t, min(self._saved + (t - before) * self._rate, MOST_SAVED * self._rate)
        if self._size * FULL_RATE <= self._rate and self._saved >= -self._rate:
            return True
        grey = Thumbnail.of(frame).grey
        still = self._still
        if still is None or still.shape != grey.shape or cv2.absdiff(grey, still).max() > MOVEMENT:
            self._still, self._moved_at = grey, t
        if t - self._moved_at > SETTLING:
            return t - self._kept_at >= STILL_GAP
        return self._saved >= 0 or t - self._kept_at >= MOVING_GAP

    def kept(self, t: float, size: int, counts: bool = True) -> None:
        """If no frame `counts`, only those of a still table are left out."""
        self._kept_at, self._size = t, size
        self._saved -= size * counts

"""Finds where something of a die's size has arrived, more finely than the motion gate can.

The detector overlooks a brown die on cork, and on so busy a table the gate's small copy does too.
"""

import cv2
import numpy as np

from ..network import Array
from ..scene.thumbnail import Thumbnail, reframed, relit, strongest
from .patches import Shot

# Pixels across a die at which two shots are compared, and the most along the picture.
DIE = 12
LONGEST_SIDE = 480
# In percent: how much more a die's own place must have changed than the table around it.
STANDS_OUT = 9


def arrivals(now: Shot, before: Shot, die_side: float) -> list[complex]:
    """Places, the plainest first. `die_side` is in picture widths. A thing that has left shows too."""
    scale = min(DIE / die_side / now.size[0], LONGEST_SIDE / max(now.size))
    levels, old = (_levels(shot, round(scale * max(now.size))) for shot in (now, before))
    gaps = strongest(cv2.absdiff(levels, relit(reframed(old, before.view, now.view, levels), levels)))
    height, width = gaps.shape
    side = max(round(die_side * width * 0.4), 1) * 2 + 1
    within, around = (cv2.boxFilter(gaps, cv2.CV_32F, (size, size)) for size in (side, 3 * side))
    # Nothing is left of an arm or its shadow, which change the surroundings as much.
    standing_out: Array = cv2.scaleAdd(around, -2, within)
    peaks = (standing_out > STANDS_OUT) & (standing_out == cv2.dilate(standing_out, np.ones((side, side))))
    ys, xs = np.nonzero(peaks)
    order = np.argsort(-standing_out[ys, xs], kind="stable").tolist()
    return [now.view.place((xs[at] + 0.5) / width, (ys[at] + 0.5) / height) for at in order]


def _levels(shot: Shot, long_side: int) -> Array:
    return Thumbnail.of(shot.seen, long_side).levels

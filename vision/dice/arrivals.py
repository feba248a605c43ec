"""Finds where something of a die's size has arrived, more finely than a scene's thumbnail shows.

The detector overlooks a brown die on cork, and on so busy a table the thumbnail does too.
"""

import cv2
import numpy as np

from ..network import Array, shrink
from ..scene.scene import Scene
from ..scene.thumbnail import Thumbnail, reframed, relit, strongest
from ..sources import Frame
from .changes import under_hand

# Pixels across a die at which two frames are compared, and the most along the picture.
DIE = 12
LONGEST_SIDE = 480
# In percent: how much more a die's own place must have changed than the table around it.
STANDS_OUT = 9


def has_arrivals(now: Scene, before: Scene, side: float) -> bool:
    """Whether a die has come or gone between two scenes, away from any hand."""
    return not now.adrift and any(not under_hand(now, place, side) for place in arrivals(now, before, side))


def arrivals(now: Scene, before: Scene, side: float) -> list[complex]:
    """Places, the plainest first. `side` is a die's. A thing that has left shows too."""
    die_side, size = now.widths(side), now.frame.size
    scale = min(DIE / die_side / size[0], LONGEST_SIDE / max(size))
    levels, old = (_levels(each.frame, round(scale * max(size))) for each in (now, before))
    gaps = strongest(cv2.absdiff(levels, relit(reframed(old, before.view, now.view, levels), levels)))
    height, width = gaps.shape
    core = max(round(die_side * width * 0.4), 1) * 2 + 1
    within, around = (cv2.boxFilter(gaps, cv2.CV_32F, (box, box)) for box in (core, 3 * core))
    # Nothing is left of an arm or its shadow, which change the surroundings as much.
    standing_out: Array = cv2.scaleAdd(around, -2, within)
    peaks = (standing_out > STANDS_OUT) & (standing_out == cv2.dilate(standing_out, np.ones((core, core))))
    ys, xs = np.divmod(np.flatnonzero(peaks), width)
    order = np.argsort(-standing_out[ys, xs], kind="stable").tolist()
    return [now.view.place((xs[at] + 0.5) / width, (ys[at] + 0.5) / height) for at in order]


def _levels(frame: Frame, long_side: int) -> Array:
    # From the full picture, which a look has decoded anyway.
    return Thumbnail.of(shrink(frame.picture, long_side), long_side).levels

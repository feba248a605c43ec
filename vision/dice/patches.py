"""Compares how one place looks in two frames, at the frames' full size and without a network."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from ..network import Array
from ..scene.scene import Scene
from ..scene.thumbnail import BLACK_LEVEL

# Pixels across a die, and of search around it, once cut out.
DIE = 24
MARGIN = 6
# Correlations. A rolling die falls below the first; compression and a trembling camera stay above it.
AT_REST = 0.86
SAME_FACE = 0.9
# The largest local difference, in standard deviations of the patch. A pip that comes or goes exceeds it.
SAME_PIPS = 1.1
# How differently the three channels may change, as a logarithm. Only shapes count in a correlation.
SAME_TINT = 0.2


def cut(scene: Scene, place: complex, side: float) -> Array:
    """The die at a place with some margin. `side` is a distance between places."""
    size = DIE + 2 * MARGIN
    reach = max(round(scene.widths(side) * scene.frame.size[0] * size / DIE), 2)
    x, y = scene.pixel(place)
    around = cv2.getRectSubPix(scene.frame.picture, (reach, reach), (x - 0.5, y - 0.5))
    how = cv2.INTER_AREA if reach > size else cv2.INTER_LINEAR
    return cv2.GaussianBlur(cv2.resize(around, (size, size), interpolation=how), (3, 3), 0.8)


@dataclass(frozen=True)
class Likeness:
    correlation: float
    offset: float
    """In die sides."""
    worst_spot: float
    tint: float

    @property
    def same_face(self) -> bool:
        return self.correlation > SAME_FACE and self.worst_spot < SAME_PIPS and self.tint < SAME_TINT

    @property
    def unmoved(self) -> bool:
        return self.same_face and self.offset <= 1 / DIE

    def at_rest(self, within: float) -> bool:
        return self.correlation > AT_REST and self.offset <= within


def compare(patch: Array, other: Array) -> Likeness:
    die = patch[MARGIN:-MARGIN, MARGIN:-MARGIN]
    _, correlation, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(other, die, cv2.TM_CCOEFF_NORMED))
    match = other[y : y + DIE, x : x + DIE]
    (ours, our_colour), (theirs, their_colour) = _standardised(die), _standardised(match)
    gains = [
        math.log((a + BLACK_LEVEL) / (b + BLACK_LEVEL)) for a, b in zip(our_colour, their_colour, strict=True)
    ]
    worst = float(np.abs(cv2.blur(ours - theirs, (3, 3))[3:-3, 3:-3]).sum(2).max()) / 3
    return Likeness(correlation, abs(complex(x - MARGIN, y - MARGIN)) / DIE, worst, max(gains) - min(gains))


def _standardised(pixels: Array) -> tuple[Array, list[float]]:
    """Also gives the mean colour."""
    means, spreads = (each.ravel() for each in cv2.meanStdDev(pixels))
    spread = math.hypot(*spreads.tolist()) / math.sqrt(len(spreads))
    return (pixels - means.astype(np.float32)) / np.float32(spread + 1), means.tolist()

"""A small picture of a card as it lay, by which its pose is measured in later frames.

Backs are all alike, so a fraction of a pixel may be all that tells that one was exchanged.
"""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from ..network import Array
from . import quads
from .cutout import Cutout

# Pixels: the card with a rim of table around it, and the part of its print that is searched for.
WIDTH, HEIGHT, RIM = 68, 92, 6
INSET = RIM + 1
REACH = WIDTH / (WIDTH - 2 * RIM), HEIGHT / (HEIGHT - 2 * RIM)
CORNERS = np.array([[RIM, RIM], [WIDTH - RIM, RIM], [WIDTH - RIM, HEIGHT - RIM], [RIM, HEIGHT - RIM]]) - 0.5
# Below this correlation there is nothing to align.
UNLIKE = 0.45
# Pixels of the print that may be its border. On a dark table, that alone makes any two cards correlate.
BORDER = 7
# Below this correlation within the border, it is another picture.
OTHER_PICTURE = 0.6
_ENOUGH = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 2e-4)

# Pixels around a new card in which its edge and shadow lie.
NEW_EDGE = 3
# In percent: a part of the old card that differs by more has gone.
GONE = 14
# Shares of the old card that must show beside the new one: to see that it has gone, and that it has not.
# The second is larger, since the border of the card under it would look the same.
THIN_STRIP, WIDE_STRIP = 0.02, 0.05
# Shares of that strip which differ.
SOME_GONE, NONE_GONE = 0.2, 0.04


@dataclass(frozen=True)
class Alignment:
    correlation: float
    quad: Array
    """Where the card lies now, in pixels."""


class CardTemplate:
    def __init__(self, picture: Array, quad: Array) -> None:
        self._levels = _levels(picture, quad)
        self._print = _detail(self._levels)[INSET:-INSET, INSET:-INSET].copy()

    def align(self, picture: Array, quad: Array) -> Alignment | None:
        """Looks for the same print within a few pixels of `quad`."""
        detail = _detail(_levels(picture, quad))
        _, best, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(detail, self._print, cv2.TM_CCOEFF_NORMED))
        if not best >= UNLIKE:
            return None
        warp = np.array([[1, 0, x], [0, 1, y]], np.float32)
        no_mask = cast(Array, None)  # as OpenCV's documentation allows, and its stubs do not
        try:
            best, warp = cv2.findTransformECC(
                self._print, detail, warp, cv2.MOTION_EUCLIDEAN, _ENOUGH, no_mask, 1
            )
        except cv2.error:
            return None
        aligned = cv2.warpAffine(
            detail, warp, self._print.shape[::-1], flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        )
        inner = np.s_[BORDER:-BORDER, BORDER:-BORDER]
        within = float(cv2.matchTemplate(aligned[inner], self._print[inner], cv2.TM_CCOEFF_NORMED)[0, 0])
        best = min(best, within) if within < OTHER_PICTURE else best
        moved = cv2.transform((CORNERS - INSET)[None], warp)[0]
        own = (moved - CORNERS[0]) / (CORNERS[2] - CORNERS[0]) * 2 - 1
        return Alignment(best, quads.corners_of(quads.pose_of(quad), own))

    def still_shows(self, picture: Array, quad: Array, on_top: Array) -> bool | None:
        """Whether the card at `quad` still lies under the one `on_top`. None if too little could show."""
        own = quads.corners_of(np.linalg.inv(quads.pose_of(quad)), on_top)
        covered = np.zeros((HEIGHT, WIDTH), np.uint8)
        corners: Array = CORNERS[0] + (own + 1) / 2 * (CORNERS[2] - CORNERS[0])
        outline = corners.round().astype(np.int32)
        cv2.fillConvexPoly(covered, outline, (255,))
        cv2.polylines(covered, [outline], True, (255,), 2 * NEW_EDGE - 1)
        card = np.s_[RIM:-RIM, RIM:-RIM]
        strip = covered[card] == 0
        if strip.mean() < THIN_STRIP:
            return None
        gaps = _levels(picture, quad) - self._levels
        gone = float((np.abs(gaps[card][strip] - np.median(gaps[covered == 0])) > GONE).mean())
        return False if gone > SOME_GONE else True if gone < NONE_GONE and strip.mean() > WIDE_STRIP else None


def _levels(picture: Array, quad: Array) -> Array:
    """Logarithms in percent, so that light and shade only add to them."""
    patch = Cutout(picture, quad, 2 * HEIGHT, margin=0.2).straightened(
        quads.pose_of(quad), (WIDTH, HEIGHT), REACH
    )
    grey = cv2.GaussianBlur(cv2.cvtColor(patch, cv2.COLOR_BGR2GRAY).astype(np.float32), (5, 5), 0.9)
    return cv2.log(grey + 24) * 100


def _detail(levels: Array) -> Array:
    return levels - cv2.blur(levels, (9, 9))

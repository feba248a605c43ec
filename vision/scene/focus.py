"""Tells how sharp a frame is: against a recent one, for an autofocus that hunts, and by itself."""

import math
import statistics
from functools import cached_property
from typing import Any, cast

import cv2
import numpy as np

from ...engine.table import View
from ..network import Array
from ..sources import Frame
from .thumbnail import SQUARE, Thumbnail, reframed

# A frame is blurred if it keeps less than this share of a recent one's finest detail.
DETAIL_KEPT = 0.88
# It is judged in this many tiles: those whose coarse detail correlates this well with that frame's.
TILES, SAME_THINGS = (16, 9), 0.9
# Detail is worked out in whole numbers, which is quicker, in this many steps to a level.
FINER_STEPS = 8
# Pixels at which a blur is measured: of its unit, of the patch around each corner, and of two further blurs.
UNIT, PATCH, LITTLE, MUCH = 2, 25, 1, 3
# Corners with less contrast than this, in the units of `cv2.cornerMinEigenVal`, may be a shadow's.
FAINTEST_CORNER = 1e-3
MOST_CORNERS, FEWEST_CORNERS = 16, 4
# Seconds that an autofocus takes at most to hunt.
LONGEST_HUNT = 2.0
# Seconds between measurements of the blur, which cost a second decoding: in doubt, and while all is sharp.
MEASURE_EVERY, CONFIRM_EVERY = 0.6, 4.0


class Focus:
    """Notices a picture that stays too blurred to read."""

    def __init__(self) -> None:
        self.is_lost = False
        self._measured_at = -math.inf
        self._blurred_since = math.inf

    def see(self, frame: Frame, thumbnail: Thumbnail, most_blur: float, has_softened: bool) -> None:
        """`most_blur` is in picture widths."""
        t, in_doubt = frame.t, has_softened or self._blurred_since < math.inf
        if t - self._measured_at >= (MEASURE_EVERY if in_doubt else CONFIRM_EVERY):
            self._measured_at, is_blurred = t, blur_of(frame, thumbnail, most_blur) >= 1
            self._blurred_since = min(self._blurred_since, t) if is_blurred else math.inf
            self.is_lost = t - self._blurred_since > LONGEST_HUNT - MEASURE_EVERY


class Hunting:
    """Notices a passing blur. It takes the fine detail that a recent frame had, and leaves the coarse."""

    def __init__(self, t: float, levels: Array, view: View) -> None:
        # Not the known table: that is softened each time that it is laid over another view.
        self._sharp, self._sharp_at = _Detail(t, levels, view), t

    def is_blurred(self, t: float, levels: Array, view: View, has_moved: bool) -> bool:
        now, sharp = _Detail(t, levels, view), self._sharp
        kept = _share_kept(now, sharp) if has_moved or now.total < DETAIL_KEPT * sharp.total else 1
        if kept < DETAIL_KEPT**2 and t - self._sharp_at < LONGEST_HUNT:
            return True
        self._sharp_at = t
        if kept > 1 or t - sharp.t >= LONGEST_HUNT:
            self._sharp = now
        return False


class _Detail:
    def __init__(self, t: float, levels: Array, view: View) -> None:
        self.t, self.view = t, view
        grey = cv2.extractChannel(levels, 1).astype(np.int16) * FINER_STEPS
        self._soft = cv2.blur(grey, (3, 3))
        self._grey, self.fine = grey, cv2.subtract(grey, self._soft)
        self.total = cv2.norm(self.fine, cv2.NORM_L2SQR)

    @cached_property
    def coarse(self) -> Array:
        return cv2.subtract(self._soft, cv2.blur(self._grey, (7, 7)))


def _share_kept(now: _Detail, sharp: _Detail) -> float:
    """Of the fine detail's energy. Tiles with a hand or a new piece say nothing."""
    fine, coarse = (reframed(each, sharp.view, now.view) for each in (sharp.fine, sharp.coarse))
    energies = _by_tile(now.coarse, now.coarse) * _by_tile(coarse, coarse)
    same = _by_tile(now.coarse, coarse) > SAME_THINGS * np.sqrt(energies)
    kept, had = (float(_by_tile(each, each)[same].sum()) for each in (now.fine, fine))
    return kept / had if had else 1


def _by_tile(one: Array, other: Array) -> Array:
    """The mean of their product in each tile."""
    return cv2.resize(cv2.multiply(one, other, dtype=cv2.CV_32F), TILES, interpolation=cv2.INTER_AREA)


def blur_of(frame: Frame, thumbnail: Thumbnail, unit: float) -> float:
    """The blur of the sharpest things in view; 0 if there are none. `unit` is in picture widths."""
    strongest = float(cv2.cornerMinEigenVal(thumbnail.grey, 3).max())
    if strongest <= FAINTEST_CORNER:
        return 0
    found = cv2.goodFeaturesToTrack(thumbnail.grey, MOST_CORNERS, FAINTEST_CORNER / strongest, 8)
    if cast(Any, found) is None or len(found) < FEWEST_CORNERS:
        return 0
    picture = frame.reduced(round(UNIT / unit))
    side = max(round(PATCH / UNIT * unit * picture.shape[1]), 1)
    blurs: list[float] = []
    for x, y in ((found.reshape(-1, 2) + 0.5) * picture.shape[1] / thumbnail.grey.shape[1]).tolist():
        patch = cv2.cvtColor(cv2.getRectSubPix(picture, (side, side), (x, y)), cv2.COLOR_BGR2GRAY)
        blurs.append(_edge_blur(cv2.resize(patch, (PATCH, PATCH), interpolation=cv2.INTER_AREA)) / UNIT)
    return statistics.quantiles(blurs, n=20, method="inclusive")[2]


def _edge_blur(patch: Array) -> float:
    """In pixels. Blurs add up in squares, so more blur flattens a sharp edge more than a soft one."""
    steep, flat = (
        float(cv2.morphologyEx(soft, cv2.MORPH_GRADIENT, SQUARE).max()) ** 2
        for soft in (cv2.GaussianBlur(patch.astype(np.float32), (0, 0), blur) for blur in (LITTLE, MUCH))
    )
    return math.sqrt(max(flat * MUCH**2 - steep * LITTLE**2, 0) / max(steep - flat, 1e-6))

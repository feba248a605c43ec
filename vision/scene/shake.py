"""Follows a hand-held or bumped camera, so that a die at rest keeps its place."""

from dataclasses import dataclass, replace
from typing import Any, cast

import cv2
import numpy as np

from ...engine.table import View
from ..network import Array
from .thumbnail import reframed

MOST_CORNERS = 60
FEWEST_CORNERS = 6
# Below this a corner is sensor noise, in the units of `cv2.cornerMinEigenVal`.
FAINTEST_CORNER = 2e-5
# Thumbnail pixels. Corners agree with a view within the first, and with a camera at rest within the second.
AGREES_WITHIN = 0.8
UNMOVED_WITHIN = 0.25
# When this share of the agreeing corners has not moved, it is a hand or a sheet that moves.
STEADY_SHARE = 0.5
# Corners that span less of the picture than this are one thing on the table, not the table.
LEAST_SPREAD = 0.15
# Grey levels by which a pixel differs when it is out of place, and not just noisy.
OUT_OF_PLACE = 10
# Seconds for which the last good corners are kept through a blur, and after which they are renewed anyway.
LOST_FOR = 1.0
RENEW_AFTER = 2.0
# Thumbnail pixels over which uneven light is taken to be the same.
LIGHT_PATCH = 11


@dataclass(frozen=True, eq=False)
class _Key:
    t: float
    grey: Array
    view: View
    corners: Array

    @classmethod
    def of(cls, t: float, grey: Array, view: View, hand: Array | None) -> "_Key":
        free = None if hand is None else cv2.bitwise_not(cv2.dilate(hand, np.ones((13, 13), np.uint8)))
        strongest = max(float(cv2.cornerMinEigenVal(grey, 5).max()), FAINTEST_CORNER)
        quality = min(FAINTEST_CORNER / strongest, 0.99)
        corners = cast(Any, cv2.goodFeaturesToTrack(grey, MOST_CORNERS, quality, 16, mask=free, blockSize=5))
        return cls(t, grey, view, np.zeros((0, 2), np.float32) if corners is None else corners.reshape(-1, 2))


class Shake:
    """Tracks the view by corners of the table: from a key frame, so that errors do not add up."""

    def __init__(self, t: float, grey: Array, view: View) -> None:
        self.view = view
        self._found_at = t
        self._previous = grey
        self.lost = False
        """The picture holds too little to tell whether the camera has moved."""
        self._key = _Key.of(t, grey, self.view, None)

    def follow(self, t: float, grey: Array, hand: Array, uneven_light: bool) -> None:
        """Brings `view` up to date. Nothing under the `hand` mask is trusted."""
        key, previous, self._previous = self._key, self._previous, grey
        agreeing = self._fit(key, _as_bright(grey, key.grey, uneven_light))
        if not agreeing and previous is not key.grey:
            # On a bare table the only corners are those of the dice that have just landed.
            key = _Key.of(t, previous, self.view, hand)
            agreeing = self._fit(key, _as_bright(grey, key.grey, uneven_light))
        self.lost = not agreeing
        if agreeing:
            self._key, self._found_at = key, t
        worn = agreeing < 0.6 * len(key.corners) or t - key.t > RENEW_AFTER
        if (agreeing and worn) or t - max(self._found_at, self._key.t) > LOST_FOR:
            self._key = _Key.of(t, grey, self.view, hand)

    def _fit(self, key: _Key, grey: Array) -> int:
        """How many corners agree on the view, or 0 if it is lost."""
        if len(key.corners) < FEWEST_CORNERS:
            return 0
        width = grey.shape[1]
        places = key.view.turn * _in_widths(key.corners, width) + key.view.shift
        expected = (places - self.view.shift) / self.view.turn
        # Corners that have stayed are found without the pyramid, in a third of the time.
        seen, kept, unmoved = _tracked(key, grey, expected, levels=0)
        if unmoved < max(FEWEST_CORNERS, STEADY_SHARE * len(expected) + 1):
            seen, kept, unmoved = _tracked(key, grey, expected, levels=3)
        places = places[kept]
        if len(seen) < FEWEST_CORNERS:
            return 0
        if unmoved > STEADY_SHARE * len(seen):
            return unmoved

        matrix, inliers = cast(
            "tuple[Array | None, Array]",
            cv2.estimateAffinePartial2D(
                _in_pixels(seen, width),
                _in_pixels(places, width),
                ransacReprojThreshold=AGREES_WITHIN,
                maxIters=60,
            ),
        )
        if matrix is None:
            return 0
        agreeing = _in_pixels(seen, width)[inliers.ravel() == 1]
        if unmoved >= STEADY_SHARE * max(len(agreeing), FEWEST_CORNERS):
            return unmoved
        spread = float((agreeing.max(0) - agreeing.min(0)).max()) / max(grey.shape)
        turn, shift = complex(*matrix[:, 0].tolist()), complex(*matrix[:, 2].tolist()) / width
        believable = abs(turn / self.view.turn - 1) < 0.35 and spread > LEAST_SPREAD
        if len(agreeing) < max(FEWEST_CORNERS, 0.35 * len(seen)) or not believable:
            return 0
        # On a plain table, corners in the noise drift along with a passing hand.
        moved = replace(self.view, turn=turn, shift=shift)
        if _misfit(key, grey, moved) <= _misfit(key, grey, self.view):
            self.view = moved
        return len(agreeing)


def _tracked(key: _Key, grey: Array, expected: Array, levels: int) -> tuple[Array, Array, int]:
    """Where corners are seen, which of the key's these are, and how many are where they were `expected`."""
    width = grey.shape[1]
    found, tracked, _ = cv2.calcOpticalFlowPyrLK(
        key.grey,
        grey,
        key.corners,
        _in_pixels(expected, width) - np.float32(0.5),
        winSize=(13, 13),
        maxLevel=levels,
        criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03),
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
    )
    kept = tracked.ravel() == 1
    seen = _in_widths(found.reshape(-1, 2)[kept], width)
    return seen, kept, int((np.abs(seen - expected[kept]) * width < UNMOVED_WITHIN).sum())


def _misfit(key: _Key, grey: Array, view: View) -> int:
    gaps = cv2.absdiff(*(cv2.blur(each, (3, 3)) for each in (reframed(key.grey, key.view, view, grey), grey)))
    return int(np.count_nonzero(gaps > OUT_OF_PLACE))


def _in_widths(pixels: Array, width: int) -> Array:
    return (pixels[:, 0].astype(float) + 0.5 + 1j * (pixels[:, 1] + 0.5)) / width


def _in_pixels(points: Array, width: int) -> Array:
    return (np.column_stack([np.real(points), np.imag(points)]) * width).astype(np.float32)


def _as_bright(grey: Array, like: Array, uneven: bool) -> Array:
    """`grey` under the light of `like`, since optical flow takes a change of light for movement."""
    if uneven:
        light, wanted = (cv2.boxFilter(each, cv2.CV_32F, (LIGHT_PATCH, LIGHT_PATCH)) for each in (grey, like))
        return cv2.multiply(grey, cv2.divide(cv2.add(wanted, (1,)), cv2.add(light, (1,))), dtype=cv2.CV_8U)
    gains = np.sort((like[4::9, 4::9] + 1.0) / (grey[4::9, 4::9] + 1.0), axis=None)
    gain = float(gains[len(gains) // 2])
    return grey if abs(gain - 1) < 0.01 else cv2.convertScaleAbs(grey, alpha=gain)

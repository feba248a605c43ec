"""Takes uneven light out of a frame: a head's shadow, the bands of a dimmed lamp, a second lamp.

Light multiplies what was there, by a factor that changes gently and has hardly any colour. So wherever the
ratio of a frame to the known table is smooth and grey, that ratio is the light. Under hands and new pieces
it is filled in from around them.
"""

import math
from functools import cached_property

import cv2
import numpy as np

from ..network import Array
from ..sources import Frame, Picture
from .thumbnail import SQUARE, Thumbnail, colour_of, levels_of, strongest

# Ratios are kept as logarithms in bytes: this many steps make a factor of e, and EVEN stands for 1.
STEPS, EVEN = 60, 128
# Grey levels that are added first, against noise in the dark. With more, dark print would not dim.
FLOOR = 4
# In steps. Light that differs by more than the first from the rest is uneven. A pixel that differs by more
# than the second from its neighbours is on the outline of a thing, which is sharper than that of a shadow.
UNEVEN, SHARP = 4, 5
GRAIN_PER_STEP = 0.1
# In percent: the colour that light may have, and how much more for each step of its strength.
TINT, TINT_PER_STEP = 6, 0.25
# A grey level below which the light cannot be told from noise, and the most steps by which light differs.
DARKEST, STRONGEST = 12, 80
# Uneven light is no arm if it fills most of a square of this many palms, or this share of the picture.
WIDER_THAN_AN_ARM, MOST, WIDESPREAD = 1.5, 0.6, 0.25
# Less of the picture than this differs only by pieces and fingers, and is not worth the work.
LEAST_SHARE = 0.04
# Seconds for which light that was uneven is expected to be so again.
EXPECTED_FOR = 30.0
# Seconds in which a place that is lit better counts as usually lit so, and one that is lit worse.
BRIGHTENS_IN, DIMS_IN = 2.0, 60.0
# A gain of 1, as a byte.
UNIT = 64

_BYTES = np.arange(256)
_LOGS = np.round(STEPS * np.log(1 + _BYTES / FLOOR)).astype(np.uint8)
_STRENGTHS = np.abs(_BYTES - EVEN).astype(np.uint8)
_GAINS = np.clip(np.round(UNIT * np.exp((EVEN - _BYTES) / STEPS)), 1, 255).astype(np.uint8)


class Light:
    """Follows the light on the table. Under even light it leaves every frame as it is."""

    def __init__(self) -> None:
        self.is_uneven = False
        """Whether the last frame was evened."""
        self._uneven_at = -math.inf
        self._t = 0.0
        self._best: Array | None = None
        """How each place is lit when nothing shades it, against the known table."""

    def evened(
        self, frame: Frame, thumbnail: Thumbnail, known: Array, palm: float
    ) -> tuple[Frame, Thumbnail]:
        """The frame without its shadows, and the thumbnail in the light of the `known` levels.

        `palm` is in pixels of the thumbnail.
        """
        seconds, self._t = frame.t - self._t, frame.t
        is_expected = frame.t - self._uneven_at < EXPECTED_FOR
        self._best, self.is_uneven = self._best if is_expected else None, False
        gains = (thumbnail.colour[4::9, 4::9] + 1.0) / (colour_of(known[4::9, 4::9]) + 1.0)
        gains = np.sort(gains.reshape(-1, 3), 0)
        overall = gains[len(gains) // 2]
        differing = np.abs(np.log(gains[:, 1] / overall[1])) > UNEVEN / STEPS
        if not is_expected and differing.mean() < LEAST_SHARE:
            return frame, thumbnail

        table = Thumbnail(cv2.transform(colour_of(known), np.diag(overall)))
        ratio = cv2.addWeighted(cv2.LUT(thumbnail.grey, _LOGS), 1, cv2.LUT(table.grey, _LOGS), -1, EVEN)
        coarse, now, then = _halved(ratio), _halved(thumbnail.colour), _halved(table.colour)
        lit = _above(_halved(cv2.min(thumbnail.grey, table.grey)), DARKEST)
        plausible = cv2.bitwise_and(lit, cv2.inRange(coarse, (EVEN - STRONGEST,), (EVEN + STRONGEST,)))
        grey = cv2.bitwise_and(_is_grey(now, then, coarse), plausible)
        plain = cv2.erode(cv2.subtract(grey, _outlines(ratio)), SQUARE)
        if _is_uneven(coarse, plain, palm / 2):
            self._uneven_at = frame.t
        elif not is_expected:
            return frame, thumbnail
        light, self.is_uneven = _filled_in(coarse, plain), True
        shade = cv2.addWeighted(light, 1, self._best_light(light, seconds), -1, EVEN, dtype=cv2.CV_8U)
        return _EvenedFrame(frame, shade), Thumbnail(_without(light, thumbnail.colour))

    def _best_light(self, light: Array, seconds: float) -> Array:
        best = np.full(light.shape, EVEN, np.float32) if self._best is None else self._best
        now = light.astype(np.float32)
        cv2.accumulateWeighted(cv2.max(now, best), best, min(seconds / BRIGHTENS_IN, 1))
        self._best = cv2.accumulateWeighted(now, best, min(seconds / DIMS_IN, 1))
        return self._best


class _EvenedFrame(Frame):
    """The work on the full picture is done only if someone looks at it."""

    def __init__(self, frame: Frame, light: Array) -> None:
        self.t, self.size = frame.t, frame.size
        self._frame, self._light = frame, light

    @cached_property
    def _evened(self) -> Picture:
        return _without(self._light, self._frame.picture)

    @property
    def picture(self) -> Picture:
        return self._evened

    def reduced(self, long_side: int) -> Picture:
        return self._evened


def _without(light: Array, picture: Array) -> Array:
    gains = cv2.resize(cv2.LUT(light, _GAINS), picture.shape[1::-1])
    return cv2.multiply(picture, cv2.cvtColor(gains, cv2.COLOR_GRAY2BGR), scale=1 / UNIT)


def _halved(image: Array) -> Array:
    return cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2), interpolation=cv2.INTER_AREA)


def _is_grey(now: Array, then: Array, ratio: Array) -> Array:
    """A mask of where two pictures differ in nothing but brightness."""
    tint = strongest(cv2.absdiff(levels_of(_without(ratio, now)), levels_of(then)))
    allowed = cv2.convertScaleAbs(cv2.LUT(ratio, _STRENGTHS), alpha=TINT_PER_STEP, beta=TINT)
    return cv2.compare(tint, allowed, cv2.CMP_LE)


def _outlines(ratio: Array) -> Array:
    """A mask, of half the size. In deep shade the table's own grain shows in the ratio, and is forgiven."""
    strength = cv2.blur(cv2.LUT(ratio, _STRENGTHS), (7, 7))
    allowed = cv2.convertScaleAbs(strength, alpha=GRAIN_PER_STEP, beta=SHARP)
    return _above(_halved(cv2.compare(cv2.absdiff(ratio, cv2.blur(ratio, (3, 3))), allowed, cv2.CMP_GT)), 0)


def _above(image: Array, level: int) -> Array:
    return cv2.threshold(image, level, 255, cv2.THRESH_BINARY)[1]


def _is_uneven(ratio: Array, plain: Array, palm: float) -> bool:
    uneven = cv2.bitwise_and(_above(cv2.LUT(ratio, _STRENGTHS), UNEVEN), plain)
    side = round(WIDER_THAN_AN_ARM * palm)
    fullest = cv2.boxFilter(uneven, -1, (side, side), borderType=cv2.BORDER_CONSTANT).max()
    return fullest > MOST * 255 or cv2.countNonZero(uneven) > WIDESPREAD * plain.size


def _filled_in(ratio: Array, plain: Array) -> Array:
    """The ratio where it is `plain`, and elsewhere the mean of the nearest places that are."""
    # The median keeps a shadow's edge where it is, and drops a die that has the table's colour.
    smooth = cv2.medianBlur(ratio, 5)
    pyramid: list[Array] = [cv2.merge([cv2.bitwise_and(smooth, plain), plain]).astype(np.float32)]
    while min(pyramid[-1].shape[:2]) > 4:
        pyramid.append(cv2.pyrDown(pyramid[-1]))
    around = pyramid.pop() + np.array([EVEN / 255, 1], np.float32)
    for finer in reversed(pyramid[1:]):
        around = cv2.scaleAdd(cv2.resize(around, finer.shape[1::-1]), 0.05, finer)
    filled = cv2.divide(*cv2.split(around), scale=255, dtype=cv2.CV_8U)
    return cv2.copyTo(smooth, plain, cv2.resize(filled, plain.shape[::-1]))

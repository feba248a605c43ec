"""The small copy of a frame on which everything but the reading of pieces is decided."""

from dataclasses import dataclass
from functools import cached_property
from typing import cast

import cv2
import numpy as np

from ...engine.table import View
from ..network import Array
from ..sources import Frame

# Pixels. A die of 24 pixels in a 720p frame is still five wide here.
LONG_SIDE = 256
# Up to this ratio, plain interpolation takes in every pixel, and so averages noise well enough.
SLIGHT_SHRINK = 1.5
# Added before taking logarithms, or noise in the dark would count as change.
BLACK_LEVEL = 24
_LEVELS = np.round(100 * np.log(1 + np.arange(256) / BLACK_LEVEL)).astype(np.uint8)
_COLOURS = np.minimum(np.round(BLACK_LEVEL * np.expm1(np.arange(256) / 100)), 255).astype(np.uint8)
SQUARE = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, eq=False)
class Thumbnail:
    colour: Array

    @classmethod
    def of(cls, seen: Frame | Array, long_side: int = LONG_SIDE) -> "Thumbnail":
        """Shrinks a picture or, better, a frame, which then need not be decoded in full."""
        frame = seen if isinstance(seen, Frame) else Frame(0, seen)
        width, height = (max(round(length * long_side / max(frame.size)), 8) for length in frame.size)
        picture = frame.reduced(long_side)
        if picture.shape[1] < SLIGHT_SHRINK * width:
            return cls(cv2.resize(picture, (width, height), interpolation=cv2.INTER_LINEAR))
        # Halving has a fast path; averaging the whole frame would cost a third of decoding it.
        picture = cv2.resize(picture, (2 * width, 2 * height), interpolation=cv2.INTER_LINEAR)
        return cls(cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA))

    @cached_property
    def grey(self) -> Array:
        return cv2.cvtColor(self.colour, cv2.COLOR_BGR2GRAY)

    @cached_property
    def levels(self) -> Array:
        """Logarithms, a step being one percent, so that more or less light adds the same everywhere."""
        return levels_of(self.colour)


def levels_of(colour: Array) -> Array:
    return cv2.LUT(colour, _LEVELS)


def colour_of(levels: Array) -> Array:
    return cv2.LUT(levels, _COLOURS)


def strongest(channels: Array) -> Array:
    blue, green, red = cv2.split(channels)
    return cv2.max(cv2.max(blue, green), red)


def relit(levels: Array, like: Array) -> Array:
    """`levels` under the light of `like`, which undoes flicker and the camera's own exposure."""
    gaps = like[4::9, 4::9].reshape(-1, 3).astype(np.int16) - levels[4::9, 4::9].reshape(-1, 3)
    middle = len(gaps) // 2
    shift = cast(list[int], np.partition(gaps, middle, axis=0)[middle].tolist())
    # OpenCV adds a whole picture ten times as fast as one colour.
    if max(shift) > 0:
        levels = cv2.add(levels, _filled(levels, [max(each, 0) for each in shift]))
    if min(shift) < 0:
        levels = cv2.subtract(levels, _filled(levels, [max(-each, 0) for each in shift]))
    return levels


def _filled(like: Array, colour: list[int]) -> Array:
    height, width = like.shape[:2]
    return np.frombuffer(bytes(colour) * (height * width), np.uint8).reshape(like.shape)


def contrast(levels: Array) -> Array:
    """How much each pixel would change if the picture slipped by one."""
    return strongest(cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, SQUARE))


def reframed(image: Array, taken: View, now: View, beyond: Array | None = None) -> Array:
    """An image from an earlier view, as it would look from this one.

    What the earlier view did not show is taken from `beyond`. Without that, the image is a map whose values
    must not be blended, and its edge is repeated.
    """
    if taken == now:
        return image
    height, width = image.shape[:2]
    turn, corner = taken.turn / now.turn, 0.5 + 0.5j
    shift = (taken.shift - now.shift) / now.turn * width + turn * corner - corner
    matrix = np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])
    if beyond is None:
        return cv2.warpAffine(image, matrix, (width, height), None, cv2.INTER_NEAREST, cv2.BORDER_REPLICATE)
    return cv2.warpAffine(image, matrix, (width, height), beyond.copy(), borderMode=cv2.BORDER_TRANSPARENT)


def window(image: Array, view: View, place: complex, reach: float) -> Array:
    """The pixels within the distance `reach` of a place, each way. Empty if that is out of view."""
    height, width = image.shape[:2]
    x, y = view.point(place)
    half = reach / abs(view.turn) * width
    left, top = max(int(x * width - half), 0), max(int(y * height - half), 0)
    return image[top : max(int(y * height + half) + 1, 0), left : max(int(x * width + half) + 1, 0)]

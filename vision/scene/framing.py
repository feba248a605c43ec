"""Undoes what a webcam app does to its picture: black bars around it, and a mirror."""

import math
from functools import cached_property

import cv2
import numpy as np

from ..network import Array
from ..sources import Frame, Picture
from .thumbnail import LONG_SIDE

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

# Seconds between looks for bars. They come and go when a phone is turned.
LOOK_EVERY = 0.5
# Grey levels. Video's black is 0 or 16, and compression adds a little.
BLACK = 20
# The share of a bar's line that is black, beside an app's logo. As much of the picture's edge is not.
MOSTLY = 0.8
# Shares of the frame's width or height: a bar is at least the first, and a picture the second, one way or
# the other. Anything smaller is a sheet on a black cloth.
THINNEST_BAR, SMALLEST_PICTURE = 0.015, 0.5
# When this share of the bars lights up, they are a black table with a hand over it, or have gone.
LIT_UP = 0.01


class Framing:
    """Gives the picture as the players see their table. All positions are fractions of that."""

    def __init__(self, mirrored: bool = False) -> None:
        self.mirrored = mirrored
        """Whether the camera's own picture is."""
        self._box: Box | None = None
        self._no_bars: Box | None = None
        self._lit = 0.0
        self._size, self._looked_at = (0, 0), -math.inf

    def of(self, frame: Frame) -> Frame:
        if frame.size != self._size:
            self._size, self._box, self._looked_at = frame.size, None, -math.inf
        if frame.t - self._looked_at >= LOOK_EVERY:
            self._looked_at = frame.t
            self._look_for_bars(frame)
        if self._box is None and not self.mirrored:
            return frame
        return _FramedFrame(frame, self._box or (0, 0, *frame.size), self.mirrored)

    def _look_for_bars(self, frame: Frame) -> None:
        picture = frame.reduced(LONG_SIDE)
        step = max(max(picture.shape) // LONG_SIDE, 1)
        lit = cv2.cvtColor(np.ascontiguousarray(picture[::step, ::step]), cv2.COLOR_BGR2GRAY) > BLACK
        scale = frame.size[0] / picture.shape[1] * step
        found = _within_bars(lit)
        box = found and _scaled(found, scale, frame.size)
        if self._box and _lit_outside(lit, self._box, scale) > self._lit + LIT_UP:
            self._box, self._no_bars = None, self._box if box == self._box else None
        # Between black bars, a dark sleeve at the picture's edge is no new bar.
        if box and box != self._no_bars and (self._box is None or _area(box) < _area(self._box) / 2):
            self._box, self._lit = box, _lit_outside(lit, box, scale)


class _FramedFrame(Frame):
    def __init__(self, frame: Frame, box: Box, mirrored: bool) -> None:
        self.t, self.size = frame.t, (box[2] - box[0], box[3] - box[1])
        self._frame, self._box, self._mirrored = frame, box, mirrored

    @cached_property
    def _whole(self) -> Picture:
        return self._cut(self._frame.picture)

    @property
    def picture(self) -> Picture:
        return self._whole

    def reduced(self, long_side: int) -> Picture:
        picture = self._frame.reduced(math.ceil(long_side * max(self._frame.size) / max(self.size)))
        return self._whole if picture.shape[1] == self._frame.size[0] else self._cut(picture)

    def _cut(self, picture: Array) -> Array:
        left, top, right, bottom = (edge * picture.shape[1] // self._frame.size[0] for edge in self._box)
        part = picture[top:bottom, left:right]
        return cv2.flip(part, 1) if self._mirrored else part


def _within_bars(lit: Array) -> Box | None:
    """None if there are no bars. A picture begins along a straight line; cards on a black cloth do not."""
    height, width = lit.shape
    (left, right), (top, bottom) = (_span(lit.mean(axis)) for axis in (0, 1))
    if (
        max((right - left) / width, (bottom - top) / height) < SMALLEST_PICTURE
        or left >= right
        or top >= bottom
    ):
        return None
    inside = lit[top:bottom, left:right]
    bars = (left > 0, top > 0, right < width, bottom < height)
    edges = (inside[:, 0], inside[0], inside[:, -1], inside[-1])
    is_straight = all(edge.mean() > MOSTLY for edge, bar in zip(edges, bars, strict=True) if bar)
    return (left, top, right, bottom) if any(bars) and is_straight else None


def _span(shares: Array) -> tuple[int, int]:
    """The lines between two bars, given how much of each is lit. The one beside a bar is blurred."""
    lines, count = np.flatnonzero(shares > 1 - MOSTLY).tolist() or [0], len(shares)
    first, last = lines[0], lines[-1]
    thinnest = THINNEST_BAR * count
    return (first + 1 if first > thinnest else 0), (last if last < count - thinnest else count)


def _scaled(box: Box, scale: float, size: tuple[int, int]) -> Box:
    left, top, right, bottom = (round(edge * scale) for edge in box)
    return left, top, min(right, size[0]), min(bottom, size[1])


def _area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _lit_outside(lit: Array, box: Box, scale: float) -> float:
    left, top, right, bottom = (round(edge / scale) for edge in box)
    inside = lit[top:bottom, left:right]
    return int(lit.sum() - inside.sum()) / max(lit.size - inside.size, 1)

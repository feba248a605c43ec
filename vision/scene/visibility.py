"""Notices a camera that is covered, or a room that is too dark."""

from typing import Literal

import cv2
import numpy as np

from .thumbnail import SQUARE, Thumbnail

Blindness = Literal["too-dark", "camera-covered", "too-blurred"]

# Grey levels. With nothing brighter than this, pips drown in noise.
DARK = 36
# No edge is as strong as this when something is right in front of the lens.
BLURRED = 14
# A bare table has no edges either, but it keeps its colour when the dice leave. In percent.
OTHER_COLOUR = 15
# Seconds in which that colour adapts. Any faster, a hand that closes in on the lens would become the table's.
ADAPTS_IN = 0.65


class Visibility:
    def __init__(self) -> None:
        self._colour: tuple[float, ...] | None = None
        self._t = 0.0

    def blindness(self, t: float, thumbnail: Thumbnail) -> Blindness | None:
        seconds, self._t = t - self._t, t
        if thumbnail.grey.max() < DARK:
            return "too-dark"
        colour = tuple(cv2.mean(thumbnail.levels)[:3])
        changed = self._colour and np.abs(np.subtract(colour, self._colour)).max() > OTHER_COLOUR
        if changed and cv2.morphologyEx(thumbnail.grey, cv2.MORPH_GRADIENT, SQUARE).max() < BLURRED:
            return "camera-covered"
        share, known = min(seconds / ADAPTS_IN, 1), self._colour or colour
        self._colour = tuple(old + share * (new - old) for old, new in zip(known, colour, strict=True))
        return None

"""Pictures as the page gets them."""

import base64
from collections.abc import Sequence
from functools import lru_cache
from typing import cast

import cv2
import numpy as np

from ...engine.table import Point
from ...vision.sources import Frame, Picture
from ..session.masking import MaskedFrame

LONGEST_SIDE = 1280
"""Pixels. The page shows no more than this."""
PREVIEW_SIDE = 320
QUALITY = 80
MASK_COLOUR = (70, 62, 52)
VEIL_SIDE = 24
"""Pixels that are left of a veiled picture: a hand still shows, and a card is one or two grey dots."""
SHADOW_LEVELS = 16
"""Grey levels by which a veiled dot has changed when its shadow is deepest. Noise is far less."""
SHADOW_DEPTH = 0.55
"""The share of the light that a shadow takes: the table still shows through."""


def as_jpeg(picture: Picture, longest_side: int = LONGEST_SIDE) -> bytes:
    return cv2.imencode(".jpg", _within(picture, longest_side), [cv2.IMWRITE_JPEG_QUALITY, QUALITY])[
        1
    ].tobytes()


def as_address(picture: Picture) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(as_jpeg(picture)).decode()}"


@lru_cache(maxsize=1)
def masked_jpeg(shown: MaskedFrame) -> bytes:
    """Encoded once, however many pages ask, and not at all when none does."""
    frame, masks, veiled, still = shown
    if still and still.frame.size == frame.size:
        return as_jpeg(_with_shadows(still, frame))
    if frame.jpeg and not (veiled or masks) and max(frame.size) <= LONGEST_SIDE:
        return frame.jpeg
    picture = _veiled(frame.reduced(PREVIEW_SIDE)) if veiled else frame.reduced(LONGEST_SIDE)
    return as_jpeg(_masked(picture, masks) if masks else picture)


def preview_jpeg(frame: Frame, veiled: bool) -> bytes:
    """Of a camera that no referee watches, so that nothing is known about where its secrets are."""
    picture = frame.reduced(PREVIEW_SIDE)
    return as_jpeg(_veiled(picture) if veiled else picture, PREVIEW_SIDE)


def _within(picture: Picture, longest_side: int) -> Picture:
    scale = longest_side / max(picture.shape)
    size = (max(1, round(picture.shape[1] * scale)), max(1, round(picture.shape[0] * scale)))
    return cast(Picture, cv2.resize(picture, size, interpolation=cv2.INTER_AREA)) if scale < 1 else picture


def _dots(picture: Picture) -> Picture:
    """All that a veil lets through. Grey, since a card's colour alone tells much of its face."""
    return cast(Picture, cv2.blur(cv2.cvtColor(_within(picture, VEIL_SIDE), cv2.COLOR_BGR2GRAY), (3, 3)))


def _spread(dots: Picture, over: Picture) -> Picture:
    smooth = cv2.resize(dots, over.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    return cast(Picture, cv2.cvtColor(smooth, cv2.COLOR_GRAY2BGR))


def _veiled(picture: Picture) -> Picture:
    return _spread(_dots(picture), _within(picture, PREVIEW_SIDE))


@lru_cache(maxsize=1)
def _backdrop(still: MaskedFrame) -> tuple[Picture, Picture]:
    """A still frame as it was shown, and its dots."""
    shown = _masked(_within(still.frame.reduced(LONGEST_SIDE), LONGEST_SIDE), still.masks)
    return shown, _dots(still.frame.reduced(PREVIEW_SIDE))


def _with_shadows(still: MaskedFrame, frame: Frame) -> Picture:
    """The still picture, with a shadow wherever the dots of `frame` show that the table has changed."""
    picture, dots_then = _backdrop(still)
    change = np.minimum(cv2.absdiff(_dots(frame.reduced(PREVIEW_SIDE)), dots_then) / SHADOW_LEVELS, 1)
    light = (255 * (1 - SHADOW_DEPTH * change)).astype(np.uint8)
    return cast(Picture, cv2.multiply(picture, _spread(light, picture), scale=1 / 255))


def _masked(picture: Picture, masks: Sequence[Sequence[Point]]) -> Picture:
    masked = picture.copy()
    # One by one, since polygons that are filled together cancel where they overlap.
    for mask in masks:
        cv2.fillPoly(masked, [np.rint(np.array(mask) * picture.shape[1::-1]).astype(np.int32)], MASK_COLOUR)
    return masked

"""What a cube shows in place of pips: a maker's emblem on a die, or a letter on a toy block."""

from functools import lru_cache

import cv2
import numpy as np

from .paint import FONTS, Array, Colour, Rng, blank, disc, line, noise, one_of, whole, write
from .scene import DieStyle

PIXELS = 64
MIDDLE = PIXELS / 2
INKED: Colour = (255, 255, 255)
BARE: Colour = (0, 0, 0)


def emblem_ink(style: DieStyle, value: int, across: Array, down: Array) -> Array:
    """From 0 where a face is bare to 1 where it is inked, at points that run from -1 to 1."""
    columns, rows = (np.clip((each + 1) * MIDDLE, 0, PIXELS - 1).astype(int) for each in (across, down))
    return _stencil(int(style.side * 1000) + value, style.lettered)[rows, columns]


@lru_cache(maxsize=64)
def _stencil(seed: int, lettered: bool) -> Array:
    rng, picture = np.random.default_rng(seed), blank(PIXELS, PIXELS, BARE)
    (_framed_letter if lettered else one_of(rng, (_crest, _crest, _star, _monogram)))(rng, picture)
    ink = cv2.blur(picture[..., 0], (2, 2)).astype(np.float32) / 255
    return 1 - ink if lettered and rng.random() < 0.5 else ink


def _framed_letter(rng: Rng, picture: Array) -> None:
    letter = one_of(rng, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789")
    write(picture, letter, MIDDLE, MIDDLE, rng.uniform(26, 40), INKED, one_of(rng, FONTS))
    picture[:] = cv2.dilate(picture, np.ones((whole(rng, 1, 4),) * 2, np.uint8))
    rim = whole(rng, 1, 6)
    cv2.rectangle(picture, (rim, rim), (PIXELS - 1 - rim,) * 2, INKED, whole(rng, 2, 6))


def _crest(rng: Rng, picture: Array) -> None:
    """A ragged, mirrored shape with holes, as skulls, eagles and shields are."""
    reach = np.hypot(*(np.mgrid[:PIXELS, :PIXELS] - MIDDLE)) / rng.uniform(15, 24)
    pattern = noise(rng, PIXELS, PIXELS, rng.uniform(3, 10))
    shape = (pattern + pattern[:, ::-1]) * rng.uniform(0.3, 0.7) + rng.uniform(0.4, 1.2) * (1 - reach**4)
    picture[shape > 0] = INKED
    if rng.random() < 0.4:
        for side in (-6, 6):
            disc(picture, MIDDLE + side, MIDDLE - 2, 4, BARE)


def _star(rng: Rng, picture: Array) -> None:
    points = whole(rng, 3, 8)
    angles = np.arange(2 * points) * np.pi / points
    radii = np.tile([1, rng.uniform(0.25, 0.55)], points) * rng.uniform(16, 25)
    outline = MIDDLE + np.stack([np.sin(angles), np.cos(angles)], 1) * radii[:, None]
    cv2.fillPoly(picture, [outline.astype(np.int32)], INKED, cv2.LINE_AA)


def _monogram(rng: Rng, picture: Array) -> None:
    for _ in range(whole(rng, 3, 7)):
        start, end = (MIDDLE + rng.uniform(-17, 17, (2, 2))).tolist()
        line(picture, start, end, INKED, rng.uniform(2, 5))
    if rng.random() < 0.5:
        disc(picture, MIDDLE, MIDDLE, rng.uniform(17, 23), INKED, 2)

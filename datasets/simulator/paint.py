"""Colours, noise and shapes that the simulator's art is made of."""

import colorsys
import math
from collections.abc import Sequence
from typing import Any, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Rng = np.random.Generator
Colour = tuple[float, float, float]
Option = TypeVar("Option")

WHITE: Colour = (245, 245, 245)
BLACK: Colour = (18, 18, 18)
GAMMA = 2.2
FONTS = (cv2.FONT_HERSHEY_SIMPLEX, cv2.FONT_HERSHEY_DUPLEX, cv2.FONT_HERSHEY_TRIPLEX)


def one_of(rng: Rng, options: Sequence[Option], weights: Sequence[float] | None = None) -> Option:
    odds = None if weights is None else np.array(weights) / sum(weights)
    return options[int(rng.choice(len(options), p=odds))]


def log_uniform(rng: Rng, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def whole(rng: Rng, low: int, high: int) -> int:
    """A whole number from low to high, both included."""
    return int(rng.integers(low, high + 1))


def hsv(degrees: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(degrees / 360 % 1, min(max(saturation, 0), 1), min(value, 1))
    return (blue * 255, green * 255, red * 255)


def any_colour(rng: Rng) -> Colour:
    return hsv(rng.uniform(0, 360), rng.random() ** 1.2, rng.uniform(0.05, 1) ** 0.7)


def shade(colour: Colour, factor: float) -> Colour:
    return (min(colour[0] * factor, 255), min(colour[1] * factor, 255), min(colour[2] * factor, 255))


def blank(width: int, height: int, colour: Colour) -> Array:
    return np.full((height, width, 3), colour, np.uint8)


def to_bytes(picture: Array) -> Array:
    return np.clip(picture, 0, 255).astype(np.uint8)


def noise(rng: Rng, width: int, height: int, across: float, down: float | None = None) -> Array:
    """Smooth noise of about unit spread, with features of the given size in pixels."""
    cells = (int(height / (down or across)) + 2, int(width / across) + 2)
    coarse = rng.standard_normal(cells, dtype=np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def clouds(rng: Rng, width: int, height: int, largest: float, roughness: float = 0.6) -> Array:
    octaves = [noise(rng, width, height, max(largest / 2**n, 1)) * roughness**n for n in range(5)]
    return np.sum(octaves, axis=0)


def disc(picture: Array, x: float, y: float, radius: float, colour: Colour, stroke: int = -1) -> None:
    cv2.circle(picture, (round(x), round(y)), max(round(radius), 1), colour, stroke, cv2.LINE_AA)


def line(picture: Array, start: Sequence[float], end: Sequence[float], colour: Colour, width: float) -> None:
    ends = [(round(point[0]), round(point[1])) for point in (start, end)]
    cv2.line(picture, ends[0], ends[1], colour, max(round(width), 1), cv2.LINE_AA)


def rounded_box(picture: Array, box: Sequence[float], radius: float, colour: Colour) -> None:
    left, top, right, bottom = box
    inner = [(left + radius, top + radius), (right - radius, top + radius)]
    inner += [(right - radius, bottom - radius), (left + radius, bottom - radius)]
    corners = np.round(inner).astype(np.int32)
    cv2.fillConvexPoly(picture, corners, colour)
    cv2.polylines(picture, [corners], True, colour, max(round(2 * radius), 1), cv2.LINE_AA)


def write(
    picture: Array, text: str, x: float, y: float, height: float, colour: Colour, font: int = 0
) -> None:
    """Write text centred on a point."""
    scale, stroke = height / 22, max(round(height / 8), 1)
    (across, down), _ = cv2.getTextSize(text, font, scale, stroke)
    origin = (round(x - across / 2), round(y + down / 2))
    cv2.putText(picture, text, origin, font, scale, colour, stroke, cv2.LINE_AA)


def gibberish(rng: Rng, length: int) -> str:
    return "".join(one_of(rng, "ABCDEFGHKLMNOPRSTUWZaeioumnrst0123456789+#%:") for _ in range(length))


def doodle(rng: Rng, picture: Array, shapes: int, largest: float) -> None:
    """Scatter cartoon-like blobs, strokes and letters over a picture."""
    height, width = len(picture), len(picture[0])
    palette = [any_colour(rng) for _ in range(whole(rng, 2, 7))]
    outlined = rng.random() < 0.5
    for _ in range(shapes):
        x, y = rng.uniform(0, width), rng.uniform(0, height)
        size, colour, kind = log_uniform(rng, largest / 8, largest), one_of(rng, palette), rng.random()
        if kind < 0.55:
            angles = np.linspace(0, 2 * np.pi, whole(rng, 3, 24), endpoint=False) + rng.uniform(0, 6)
            radii = size * (1 + rng.uniform(0, 0.5) * np.sin(angles * whole(rng, 1, 6)))
            squash = rng.uniform(0.4, 1)
            outline = np.stack([x + radii * np.cos(angles), y + radii * squash * np.sin(angles)], 1)
            cv2.fillPoly(picture, [outline.astype(np.int32)], colour, cv2.LINE_AA)
            if outlined:
                cv2.polylines(picture, [outline.astype(np.int32)], True, BLACK, 1, cv2.LINE_AA)
        elif kind < 0.7:
            disc(picture, x, y, size / 2, colour, one_of(rng, (-1, -1, 2)))
        elif kind < 0.88:
            end = (x + rng.normal(0, size * 2), y + rng.normal(0, size * 2))
            line(picture, (x, y), end, colour, rng.uniform(1, 1 + size / 4))
        else:
            write(picture, gibberish(rng, whole(rng, 1, 6)), x, y, max(size, 7), colour, one_of(rng, FONTS))

"""Pens, and the lines and digits that they leave on paper."""

import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from ..simulator.paint import Array, Colour, Rng, hsv, noise, one_of
from .art import SCALE
from .handwriting import Glyph

SUBPIXEL_BITS = 3
GLYPH_PIXELS = 84
"""The side of the square in which one digit is drawn."""
INK_HUES = (225, 235, 215, 0, 140, 280)  # mostly blues; red, green and purple
LINE_POINTS = 9


@dataclass(frozen=True)
class Pen:
    kind: str
    colour: Colour
    width: float
    """In millimetres."""
    strength: float
    grain: float
    """How unevenly it gives off ink."""


def random_pen(rng: Rng) -> Pen:
    kind = one_of(rng, ("marker", "ballpoint", "pencil"), (4, 4, 3))
    if kind == "pencil":
        grey = hsv(220, rng.uniform(0, 0.1), rng.uniform(0.22, 0.46))
        return Pen(kind, grey, rng.uniform(0.28, 0.6), rng.uniform(0.65, 0.95), rng.uniform(0.1, 0.3))
    colour = hsv(one_of(rng, INK_HUES, (3, 3, 2, 1, 1, 1)), rng.uniform(0.6, 0.9), rng.uniform(0.3, 0.72))
    if rng.random() < 0.5:
        colour = hsv(230, rng.uniform(0, 0.3), rng.uniform(0.05, 0.25))
    if kind == "marker":
        return Pen(kind, colour, rng.uniform(0.4, 0.9), rng.uniform(0.85, 1), rng.uniform(0, 0.08))
    return Pen(kind, colour, rng.uniform(0.22, 0.45), rng.uniform(0.7, 1), rng.uniform(0.03, 0.22))


class Ink:
    """What one pen draws on a piece of a sheet. Positions are millimetres on the whole sheet."""

    def __init__(self, rng: Rng, pen: Pen, paper: Array, corner: tuple[float, float] = (0, 0)) -> None:
        self._rng, self._pen, self._paper = rng, pen, paper
        self._corner = np.array(corner)
        self._cover: Array = np.zeros(paper.shape[:2], np.uint8)

    def line(self, points: Array, wobble: float = 0.1) -> None:
        """Draws through the points by hand. Two points give a slightly bent line."""
        rng = self._rng
        if len(points) == 2:
            along = np.linspace(0, 1, LINE_POINTS)[:, None]
            bend = rng.normal(0, 2.5 * wobble, 2) * 4 * along * (1 - along)
            points = points[0] + along * (points[1] - points[0]) + bend
        else:
            points = points + rng.normal(0, wobble, points.shape)
        pixels = ((points - self._corner) * SCALE * 2**SUBPIXEL_BITS).astype(np.int32)
        # OpenCV's smooth lines come out a pixel wider than asked.
        width = max(round(self._pen.width * SCALE * rng.uniform(0.85, 1.15)) - 1, 1)
        cv2.polylines(self._cover, [pixels], False, rng.uniform(215, 255), width, cv2.LINE_AA, SUBPIXEL_BITS)

    def digit(self, glyph: Glyph, centre: Array, width: float, height: float, slant: float) -> None:
        """Writes a digit of this size in millimetres, a little bent, and often with this pen's own line."""
        rng, turn = self._rng, self._rng.normal(0, 0.08)
        shrinking = np.array(glyph.size) / (width * SCALE, height * SCALE)
        rotation = np.array([[math.cos(turn), -math.sin(turn)], [math.sin(turn), math.cos(turn)]])
        to_glyph = np.diag(shrinking) @ np.array([[1, slant], [0, 1]]) @ rotation
        knots = np.stack(np.meshgrid(*[np.linspace(-0.4, 0.4, 5) * GLYPH_PIXELS] * 2), -1)
        knots = (knots + rng.normal(0, 0.28 * height, knots.shape)) @ to_glyph.T
        knots += np.array(glyph.ink.shape[::-1]) / 2
        places = cv2.resize(knots.astype(np.float32), (GLYPH_PIXELS, GLYPH_PIXELS))
        line = min(self._pen.width, height / 4.5) * SCALE
        if rng.random() < 0.45:  # the scanned line, with its faint parts and gaps
            cover = cv2.remap(glyph.ink, places[..., 0], places[..., 1], cv2.INTER_LINEAR)
            widening = max(round(line * rng.uniform(0, 0.7)), 1)
            cover = np.minimum(
                cv2.dilate(cover, np.ones((widening, widening), np.uint8)) * rng.uniform(0.8, 1.4), 1
            )
        else:
            far = cv2.remap(glyph.distance, places[..., 0], places[..., 1], cv2.INTER_LINEAR, borderValue=99)
            cover = np.clip(line / 2 + 0.9 - far / np.float32(math.sqrt(shrinking.prod())), 0, 1)
        left, top = ((centre - self._corner) * SCALE - GLYPH_PIXELS / 2).round().astype(int).tolist()
        under = self._cover[max(top, 0) : top + GLYPH_PIXELS, max(left, 0) : left + GLYPH_PIXELS]
        cover = cover[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
        np.maximum(under, (cover * 255).astype(np.uint8), out=under)

    def dried(self) -> Array:
        """The paper with all that was drawn. Ink darkens the print below it, and graphite lies on top."""
        pen, (height, width) = self._pen, self._cover.shape
        top, left = self._rng.integers(0, 100, 2)
        flow = _grain()[top : top + height, left : left + width] * np.float32(pen.grain) + np.float32(1)
        share = cv2.min(cv2.multiply(self._cover, flow, scale=pen.strength / 255, dtype=cv2.CV_32F), 1.0)
        on_top = 0.7 if pen.kind == "pencil" else 0.1
        colour = np.array(pen.colour)
        inked = cv2.transform(self._paper, np.c_[np.diag(colour / 255 * (1 - on_top)), colour * on_top])
        return cv2.blendLinear(inked, self._paper, share, 1 - share)


@cache
def _grain() -> Array:
    """The paper's tooth and the hand's changing pressure, over more than a whole sheet."""
    rng = np.random.default_rng(0)
    return np.clip(noise(rng, 1200, 1650, 2) * 0.8 + noise(rng, 1200, 1650, 14) * 0.7, -2.5, 2.5)

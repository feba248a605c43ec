"""Moves an outline onto the edges of the card."""

import cv2
import numpy as np

from ..network import Array
from . import quads
from .cutout import Cutout

WIDTH, HEIGHT = 120, 180  # of the card, in the straightened picture
SEARCH = 11  # pixels to either side
BORDER = (3, 13)  # pixels from a card's edge to the frame around its art
OUTER_EDGE = 0.8  # of the best line's clarity: such a line beyond it is the edge, and the best was the frame
MARGIN = SEARCH + 2
CLEAR_EDGE = 14.0  # a step in level that counts in full, so that a bolder inner frame wins nothing
RELUCTANCE = 0.3  # what the largest move costs, as a share of a perfect edge
LEAST_EDGE = 0.55
STRETCHES = 10  # each side is judged in this many parts, so that a finger spoils only a few
DARK = 40  # levels added before colours are compared, so that noise in black is no colour
SAME_COLOUR = 0.07  # as a difference of logarithms


def snap_to_edges(picture: Array, quad: Array) -> Array:
    """The corners where the card's sides meet. A side that shows no clear edge stays where it was."""
    quad = quads.standing(quad)
    lines: list[Array] = []
    for side, strip in enumerate(_strips(picture, quad)):
        start, end = _inward_shifts(strip) * 2 / (HEIGHT, WIDTH)[side % 2]
        ends = np.array([-1 + (start - 1) * 1j, 1 + (end - 1) * 1j]) * 1j**side
        lines.append(np.cross(*np.column_stack([ends.real, ends.imag, np.ones(2)])))
    meetings = np.array([np.cross(lines[side - 1], lines[side]) for side in range(4)])
    return quads.corners_of(quads.pose_of(quad), meetings[:, :2] / meetings[:, 2:])


def faintest_side(picture: Array, quad: Array) -> float:
    """The step in level that most of a side shows, for the side on which it is least."""
    steps: list[float] = []
    for strip in _strips(picture, quads.standing(quad)):
        near = strip[MARGIN - 3 : MARGIN + 3]
        steps.append(float(np.abs(np.median(near[2:] - near[:-2], 1)).max()))
    return min(steps)


def _strips(picture: Array, quad: Array) -> list[Array]:
    """Each side, without the rounded corners: rows from outside to inside, and a column a stretch."""
    reach = (1 + 2 * MARGIN / WIDTH, 1 + 2 * MARGIN / HEIGHT)
    size = (WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN)
    view = Cutout(picture, quad, HEIGHT * 1.2).straightened(quads.pose_of(quad), size, reach)
    strips: list[Array] = []
    for side in range(4):
        skipped = MARGIN + (WIDTH, HEIGHT)[side % 2] // 10
        strip = np.ascontiguousarray(np.rot90(view, side)[: 2 * MARGIN, skipped:-skipped], np.float32)
        strips.append(cv2.resize(strip, (STRETCHES, 2 * MARGIN), interpolation=cv2.INTER_AREA))
    return strips


def _inward_shifts(parts: Array) -> Array:
    """How far the edge lies below a strip's middle, at the left and the right corner."""
    steps = np.abs(parts[2:] - parts[:-2]).max(2)
    # Each step is measured against the boldest close by, which keeps the peak sharp.
    clarity = steps / (cv2.dilate(steps, np.ones((3, 1), np.uint8)) + CLEAR_EDGE / 2)
    shifts = np.mgrid[-SEARCH : SEARCH + 1, -SEARCH : SEARCH + 1].reshape(2, -1).T.astype(float)
    along = 0.1 + 0.8 * (np.arange(STRETCHES) + 0.5) / STRETCHES
    rows = shifts[:, :1] * (1 - along) + shifts[:, 1:] * along + MARGIN - 1.5
    columns = np.broadcast_to(np.arange(STRETCHES), rows.shape)
    edge = cv2.remap(clarity, columns.astype(np.float32), rows.astype(np.float32), cv2.INTER_LINEAR).mean(1)
    best = (edge - RELUCTANCE * (shifts**2).mean(1) / SEARCH**2).argmax()
    gap = shifts[best] - shifts
    beyond = edge * ((gap > BORDER[0]) & (gap < BORDER[1])).all(1) * (np.abs(gap[:, 0] - gap[:, 1]) <= 2)
    if beyond.max() > max(LEAST_EDGE, OUTER_EDGE * edge[best]):
        best = beyond.argmax()
    return shifts[best] if edge[best] > LEAST_EDGE else np.zeros(2)


def border_share(picture: Array, quad: Array) -> float:
    """How much of the way round has one colour, as a card's border has and the lid of a box seldom does."""
    ring = np.hstack(_strips(picture, quads.standing(quad)))[MARGIN + 1 : MARGIN + 7]
    levels = np.log(ring + DARK)
    # Shade changes brightness more than hue, so brightness counts for less.
    colours = levels - 0.7 * levels.mean(2, keepdims=True)
    candidates = colours[1::2].reshape(-1, 1, 1, 3)
    return float((np.abs(colours - candidates).max(3) < SAME_COLOUR).any(1).mean(1).max())

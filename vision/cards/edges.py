"""Moves an outline onto the edges of the card."""

import cv2
import numpy as np

from ..network import Array
from . import quads
from .cutout import Cutout

WIDTH, HEIGHT = 120, 180  # of the card, in the straightened picture
SEARCH = 6  # pixels to either side: less than the way to the inner frame that most cards have
MARGIN = SEARCH + 2
CLEAR_EDGE = 14.0  # a step in level that counts in full, so that a bolder inner frame wins nothing
RELUCTANCE = 0.3  # what the largest move costs, as a share of a perfect edge
LEAST_EDGE = 0.55
STRETCHES = 10  # each side is judged in this many parts, so that a finger spoils only a few


def snap_to_edges(picture: Array, quad: Array) -> Array:
    """The corners where the card's sides meet. A side that shows no clear edge stays where it was."""
    quad = quads.standing(quad)
    pose = quads.pose_of(quad)
    reach = (1 + 2 * MARGIN / WIDTH, 1 + 2 * MARGIN / HEIGHT)
    size = (WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN)
    view = Cutout(picture, quad, HEIGHT * 1.2).straightened(pose, size, reach).astype(np.float32)
    lines: list[Array] = []
    for side in range(4):
        turned = np.rot90(view, side)
        start, end = _inward_shifts(turned[: 2 * MARGIN, MARGIN:-MARGIN]) * 2 / (HEIGHT, WIDTH)[side % 2]
        ends = np.array([-1 + (start - 1) * 1j, 1 + (end - 1) * 1j]) * 1j**side
        lines.append(np.cross(*np.column_stack([ends.real, ends.imag, np.ones(2)])))
    meetings = np.array([np.cross(lines[side - 1], lines[side]) for side in range(4)])
    return quads.corners_of(pose, meetings[:, :2] / meetings[:, 2:])


def _inward_shifts(strip: Array) -> Array:
    """How far the edge lies below the strip's middle, at its left and right end."""
    rounded = strip.shape[1] // 10
    inner = np.ascontiguousarray(strip[:, rounded:-rounded])
    parts = cv2.resize(inner, (STRETCHES, len(strip)), interpolation=cv2.INTER_AREA)
    steps = np.abs(parts[2:] - parts[:-2]).max(2)
    # Each step is measured against the boldest close by, which keeps the peak sharp.
    clarity = steps / (cv2.dilate(steps, np.ones((5, 1), np.uint8)) + CLEAR_EDGE / 2)
    shifts = np.mgrid[-SEARCH : SEARCH + 0.1 : 0.5, -SEARCH : SEARCH + 0.1 : 0.5].reshape(2, -1).T
    along = 0.1 + 0.8 * (np.arange(STRETCHES) + 0.5) / STRETCHES
    rows = shifts[:, :1] * (1 - along) + shifts[:, 1:] * along + MARGIN - 1.5
    columns = np.broadcast_to(np.arange(STRETCHES), rows.shape)
    edge = cv2.remap(clarity, columns.astype(np.float32), rows.astype(np.float32), cv2.INTER_LINEAR).mean(1)
    best = (edge - RELUCTANCE * (shifts**2).mean(1) / SEARCH**2).argmax()
    return shifts[best] if edge[best] > LEAST_EDGE else np.zeros(2)

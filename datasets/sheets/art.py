"""Blank sheets of Clever, cut from the publisher's pictures in the data folder. None of it is shipped."""

from pathlib import Path

import cv2
import numpy as np

from ...engine.clever.paper.layout import LAYOUT
from ...engine.paper import Box
from ..dice_photos import load_picture
from ..simulator.paint import Array

SCALE = 10
"""Pixels per millimetre, of the blank sheets and of all that is drawn on them."""
RULEBOOK = ("sheet.jpg", 9.64, (25, 34))
APP = ("areas.jpg", 7.675, (73.4, -389.2))
"""A picture, its pixels per millimetre, and where the sheet's top left corner lies in it."""
PANEL_ROUNDING = 4  # millimetres


def blank_sheets(data: Path) -> tuple[Array, Array]:
    """The rulebook's blurred sheet, and the same with the app's sharp areas, which are nearer to print."""
    blurred, sharp = (_cut(data / "clever" / name, scale, corner) for name, scale, corner in (RULEBOOK, APP))
    areas = np.zeros(blurred.shape[:2], np.uint8)
    for panel in LAYOUT.panels:
        if panel.scored:
            areas[window(panel.box, -PANEL_ROUNDING)] = 1
    inside = cv2.distanceTransform(1 - areas, cv2.DIST_L2, 5) <= PANEL_ROUNDING * SCALE
    return blurred, np.where(inside[..., None], sharp, blurred)


def window(box: Box, margin: float = 0) -> tuple[slice, slice]:
    """The rows and columns of a blank sheet that show a box and a margin around it."""
    left, top, right, bottom = (
        round(edge * SCALE) for edge in np.add(box, np.array([-1, -1, 1, 1]) * margin)
    )
    return slice(max(top, 0), bottom), slice(max(left, 0), right)


def _cut(path: Path, scale: float, corner: tuple[float, float]) -> Array:
    to_picture = np.array([[scale / SCALE, 0, corner[0]], [0, scale / SCALE, corner[1]]])
    size = round(LAYOUT.width * SCALE), round(LAYOUT.height * SCALE)
    return cv2.warpAffine(load_picture(path), to_picture, size, flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP)

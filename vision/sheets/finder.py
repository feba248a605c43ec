"""Reads a photo of a paper sheet, or says why it cannot be trusted with one."""

import colorsys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from ...engine.paper import Cell, CellReading, Panel, SheetLayout
from ..network import Array
from .landmarks import Landmarks
from .pose import Pose
from .reader import PIXELS_PER_MM, CellReader
from .search import Fit, fit, rough_poses

Fault = Literal["no-sheet", "several", "too-small", "cut-off", "blurred", "other-sheet", "covered"]

FEWEST_PIXELS_PER_MM = 3.2  # a digit is then about twelve pixels high
CELL_REACH = 2.5  # millimetres from a cell's centre that must be in the picture
RIVAL_SIZE = 0.75  # a second sheet that looks this large may be the one that was meant
LEAST_SHARPNESS = 0.35  # fine detail over coarse; in anything softer even blank cells are in doubt
LEAST_SEEN = 0.08  # of a panel's landmarks; a foreign panel shows a few of the same icons
HUE_TOLERANCE = 50  # degrees
COLOURLESS = 0.12  # a saturation under which hue means nothing, as in a black and white copy
MOST_ILLEGIBLE = 6  # cells; a die or two hide fewer, and are asked about


class UnusableSheet(Exception):
    """A photo shows no sheet that can be read. `corners` are those of what was seen, if anything."""

    def __init__(self, fault: Fault, corners: Array | None = None) -> None:
        super().__init__(fault)
        self.fault: Fault = fault
        self.corners = corners


@dataclass(frozen=True)
class SheetPhoto:
    straight: Array
    """The sheet alone, upright and flat."""
    cells: Mapping[Cell, CellReading]
    corners: Array
    """In pixels of the photo, clockwise from the sheet's top left."""


class SheetFinder:
    def __init__(self, layout: SheetLayout) -> None:
        self._layout = layout
        self._landmarks = Landmarks.of_sheet(layout.name)
        self._reader = CellReader()

    def read(self, picture: Array) -> SheetPhoto:
        """Raises `UnusableSheet` rather than read a part of a sheet, or one that only looks like it."""
        found = fit(picture, self._the_sheet(picture), self._landmarks)
        corners = found.pose.corners
        if found.pose.pixels_per_mm < FEWEST_PIXELS_PER_MM:
            raise UnusableSheet("too-small", corners)
        if not self._is_in_view(found.pose, picture):
            raise UnusableSheet("cut-off", corners)
        straight = found.pose.straighten(picture, PIXELS_PER_MM)
        if _sharpness(straight) < LEAST_SHARPNESS:
            raise UnusableSheet("blurred", corners)
        scored = [panel for panel in self._layout.panels if panel.scored]
        if not all(
            self._share_seen(panel, found) >= LEAST_SEEN and _has_its_hue(panel, straight) for panel in scored
        ):
            raise UnusableSheet("other-sheet", corners)
        cells = self._reader.read(straight, self._layout.cells)
        if sum(cells[cell].illegible > 0.5 for panel in scored for cell in panel.cells) > MOST_ILLEGIBLE:
            raise UnusableSheet("covered", corners)
        return SheetPhoto(straight, cells, corners)

    def _the_sheet(self, picture: Array) -> Pose:
        """The largest sheet that is wholly in view. A neighbour's may well show at the edge."""
        poses = rough_poses(picture, self._layout, self._landmarks)
        if not poses:
            raise UnusableSheet("no-sheet")
        poses.sort(key=lambda pose: -pose.pixels_per_mm)
        rivals = [pose for pose in poses if pose.pixels_per_mm > RIVAL_SIZE * poses[0].pixels_per_mm]
        whole = [pose for pose in rivals if self._is_in_view(pose, picture)]
        if len(whole) > 1:
            raise UnusableSheet("several")
        return (whole or poses)[0]

    def _is_in_view(self, pose: Pose, picture: Array) -> bool:
        places = pose.place(np.array([(cell.x, cell.y) for cell in self._layout.cells]))
        margin = CELL_REACH * pose.pixels_per_mm
        return bool((places > margin).all() and (places < np.array(picture.shape[1::-1]) - margin).all())

    def _share_seen(self, panel: Panel, found: Fit) -> float:
        points = self._landmarks.points
        return float(found.seen[((points > panel.box[:2]) & (points < panel.box[2:])).all(1)].mean())


def _sharpness(straight: Array) -> float:
    grey = cv2.cvtColor(straight, cv2.COLOR_BGR2GRAY).astype(np.float32)
    fine, middle, coarse = (cv2.GaussianBlur(grey, (0, 0), mm * PIXELS_PER_MM) for mm in (0.15, 0.4, 1.2))
    return float(np.abs(fine - middle).mean() / (np.abs(middle - coarse).mean() + 1e-3))


def _has_its_hue(panel: Panel, straight: Array) -> bool:
    """Judges the darker half of a panel against its white cells, which takes out the colour of the light."""
    left, top, right, bottom = (round(edge * PIXELS_PER_MM) for edge in panel.box)
    pixels = straight[top:bottom:2, left:right:2].reshape(-1, 3)
    pixels = pixels[np.argsort(pixels.min(1))]
    ground, white = np.median(pixels[: len(pixels) // 2], 0), pixels[-len(pixels) // 25 :].mean(0)
    blue, green, red = (ground / (white + 1)).tolist()
    hue, saturation, _ = colorsys.rgb_to_hsv(red, green, blue)
    return (
        panel.hue is None
        or saturation < COLOURLESS
        or abs((hue * 360 - panel.hue + 180) % 360 - 180) < HUE_TOLERANCE
    )

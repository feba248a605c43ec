"""How a sheet lies in a picture: its perspective, and the bend of the paper."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from ...engine.paper import SheetLayout
from ..network import Array, shrink

BEND_REACH = 22  # millimetres over which paper bends as one
BEND_STIFFNESS = 0.3  # against following the noise in single landmarks
GRID = 5  # millimetres between the points that are placed exactly; the rest is interpolated
OVERSAMPLING = 1.3  # a picture with more detail is shrunk first, or thin lines would fall between the samples


@dataclass(frozen=True, eq=False)
class Pose:
    layout: SheetLayout
    perspective: Array
    """From millimetres on a flat sheet to pixels."""
    bend: Array | None = field(default=None)
    """How far the paper is displaced around each knot, in millimetres."""

    @classmethod
    def bent_through(cls, layout: SheetLayout, on_sheet: Array, in_picture: Array) -> "Pose":
        """The pose that takes these points of the sheet closest to those of the picture."""
        perspective, _ = cv2.findHomography(on_sheet, in_picture)
        missed = _projected(np.linalg.inv(perspective), in_picture) - on_sheet
        shares = _knot_shares(layout, on_sheet)
        stiffness = BEND_STIFFNESS * np.eye(shares.shape[1])
        return cls(layout, perspective, np.linalg.solve(shares.T @ shares + stiffness, shares.T @ missed))

    def place(self, points: Array) -> Array:
        """Where points of the sheet are in the picture."""
        if self.bend is not None:
            points = points + _knot_shares(self.layout, points) @ self.bend
        return _projected(self.perspective, points)

    @property
    def corners(self) -> Array:
        """Clockwise from the sheet's top left."""
        return self.place(
            np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * (self.layout.width, self.layout.height)
        )

    @property
    def pixels_per_mm(self) -> float:
        return float(np.sqrt(cv2.contourArea(self.corners.astype(np.float32)) / self._area))

    @property
    def is_mirrored(self) -> bool:
        return cv2.contourArea(self.corners.astype(np.float32), oriented=True) < 0

    @property
    def is_possible(self) -> bool:
        """Whether a camera can see a sheet so: not twisted, and not as a sliver."""
        sides = np.roll(self.corners, -1, 0) - self.corners
        following = np.roll(sides, -1, 0)
        turns = sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]
        turns *= -1 if self.is_mirrored else 1
        return bool((turns > 0.15 * np.linalg.norm(sides, axis=1).max() ** 2).all())

    def straighten(self, picture: Array, pixels_per_mm: float) -> Array:
        """The sheet alone, upright and flat."""
        zoom = min(pixels_per_mm * OVERSAMPLING / self.pixels_per_mm, 1)
        small = shrink(picture, round(max(picture.shape[:2]) * zoom))
        # One ring of points beyond the sheet, since resizing does not extrapolate.
        across, down = (
            np.arange(-GRID / 2, side + GRID, GRID) for side in (self.layout.width, self.layout.height)
        )
        grid = np.stack(np.meshgrid(across, down), -1)
        places = self.place(grid.reshape(-1, 2)) * np.divide(small.shape[1::-1], picture.shape[1::-1]) - 0.5
        step = round(GRID * pixels_per_mm)
        places = cv2.resize(places.reshape(grid.shape).astype(np.float32), None, fx=step, fy=step)[
            step:, step:
        ]
        places = places[
            : round(self.layout.height * pixels_per_mm), : round(self.layout.width * pixels_per_mm)
        ]
        return cv2.remap(small, places[..., 0], places[..., 1], cv2.INTER_LINEAR)

    @property
    def _area(self) -> float:
        return self.layout.width * self.layout.height


def _projected(perspective: Array, points: Array) -> Array:
    return cv2.perspectiveTransform(points[None].astype(np.float64), perspective)[0]


def _knot_shares(layout: SheetLayout, points: Array) -> Array:
    """How much each point moves with each knot of a grid over the sheet."""
    across, down = (np.arange(0, side + BEND_REACH, BEND_REACH) for side in (layout.width, layout.height))
    by_x, by_y = (
        np.exp(-np.square(axis[:, None] - knots) / (2 * BEND_REACH**2))
        for axis, knots in zip(points.T, (across, down), strict=True)
    )
    return (by_x[:, :, None] * by_y[:, None]).reshape(len(points), -1)

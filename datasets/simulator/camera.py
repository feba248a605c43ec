"""A pinhole camera that looks at a point on the table."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .paint import Array


@dataclass(frozen=True)
class Camera:
    width: int = 1280
    height: int = 720
    pixels_per_mm: float = 2.4
    """The scale at the point looked at."""
    distance: float = 550
    tilt: float = 0
    """Degrees away from straight down."""
    roll: float = 0
    target: tuple[float, float] = (0, 0)

    @cached_property
    def position(self) -> Array:
        tilt = math.radians(self.tilt)
        return np.array([*self.target, 0]) + self.distance * np.array([0, math.sin(tilt), math.cos(tilt)])

    @cached_property
    def matrix(self) -> Array:
        """Takes an offset from the camera's position to homogeneous pixels."""
        tilt, roll = math.radians(self.tilt), math.radians(self.roll)
        axes = [[1, 0, 0], [0, math.cos(tilt), -math.sin(tilt)], [0, -math.sin(tilt), -math.cos(tilt)]]
        turn = [[math.cos(roll), -math.sin(roll), 0], [math.sin(roll), math.cos(roll), 0], [0, 0, 1]]
        focal = self.pixels_per_mm * self.distance
        lens = [[focal, 0, (self.width - 1) / 2], [0, focal, (self.height - 1) / 2], [0, 0, 1]]
        return np.array(lens) @ np.array(turn) @ np.array(axes)

    @cached_property
    def rays(self) -> Array:
        """Takes homogeneous pixels to directions in the world."""
        return np.linalg.inv(self.matrix)

    def project(self, points: Array) -> Array:
        """The pixels of world points, one a row."""
        seen = (points - self.position) @ self.matrix.T
        return seen[:, :2] / np.maximum(seen[:, 2:], 1)

    def plane(self, height: float = 0) -> Array:
        """The homography from a level plane to pixels."""
        origin = self.matrix @ (np.array([0, 0, height]) - self.position)
        return np.column_stack([self.matrix[:, 0], self.matrix[:, 1], origin])

    def on_table(self, x: float, y: float) -> tuple[float, float]:
        """The point of the table seen at a pixel."""
        point = np.linalg.solve(self.plane(), np.array([x, y, 1.0]))
        return float(point[0] / point[2]), float(point[1] / point[2])

    def window(self, pixels: Array, margin: float = 1) -> tuple[int, int, int, int] | None:
        """The part of the picture around some pixels, as left, top, right, bottom; None if out of view."""
        left, top = np.maximum(np.floor(pixels.min(0) - margin), 0)
        right, bottom = np.minimum(np.ceil(pixels.max(0) + margin + 1), (self.width, self.height))
        return (int(left), int(top), int(right), int(bottom)) if left < right and top < bottom else None

"""Points of a printed sheet that can be recognised again: SIFT descriptors, and where they lie."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from ..network import MODELS, Array

MOST_IN_A_PICTURE = 5000  # bounds the time on a busy tablecloth
LEAST_CONTRAST = 0.02  # half of SIFT's usual, for sheets in shadow


@dataclass(frozen=True)
class Landmarks:
    points: Array
    descriptors: Array
    """Bytes, as SIFT gives them."""

    @classmethod
    def in_picture(cls, picture: Array, pixels_per_unit: float = 1) -> "Landmarks":
        """The points count from the picture's top left corner, half a pixel before the first centre."""
        sift = cv2.SIFT.create(MOST_IN_A_PICTURE, 3, LEAST_CONTRAST, 10, 1.6, cv2.CV_8U, True)
        found, descriptors = sift.detectAndCompute(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), None)
        points = np.array([each.pt for each in found], np.float32).reshape(-1, 2)
        return cls((points + 0.5) / pixels_per_unit, descriptors if found else np.zeros((0, 128), np.uint8))

    @classmethod
    def of_sheet(cls, name: str) -> "Landmarks":
        """The shipped landmarks of a sheet, in millimetres."""
        with np.load(landmarks_file(name)) as stored:
            return cls(stored["points"], stored["descriptors"])

    @property
    def mirrored(self) -> "Landmarks":
        """The same points as a mirror shows them. A descriptor is 4 by 4 cells of 8 directions."""
        flipped = self.descriptors.reshape(-1, 4, 4, 8)[:, ::-1, :, -np.arange(8)]
        return Landmarks(self.points, flipped.reshape(-1, 128))

    def likeness(self, other: "Landmarks") -> Array:
        """From 0 to 1, with a row for each of these and a column for each of the other's."""
        return _rooted(self.descriptors) @ _rooted(other.descriptors).T


def landmarks_file(name: str) -> Path:
    return MODELS / "sheets" / f"{name}.npz"


def _rooted(descriptors: Array) -> Array:
    """RootSIFT, which matches better than the plain kind, as vectors of length 1."""
    levels = descriptors.astype(np.float32)
    return np.sqrt(levels / (levels.sum(1, keepdims=True) + 1))

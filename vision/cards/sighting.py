"""A card as one picture shows it."""

from dataclasses import dataclass

import numpy as np

from ...engine.table import Card, Point
from ..network import Array


@dataclass(frozen=True)
class CardSighting:
    face: str
    """One of the deck's faces, `back`, or `unknown`."""
    sure: bool
    corners: tuple[Point, ...]
    """Pixels, clockwise; from the top left of the face, if that is known."""
    agreement: float
    """With the best face of the deck, from 0 to 1."""
    presence: float
    """The detector's belief that this is a card."""

    @property
    def quad(self) -> Array:
        return np.array(self.corners)

    @property
    def centre(self) -> Point:
        x, y = self.quad.mean(0).tolist()
        return x, y

    def as_card(self, width: int, height: int) -> Card:
        """The centre stays inside the picture; corners may lie outside it."""
        x, y = np.clip(self.quad.mean(0) / (width, height), 0, 1).tolist()
        corners = tuple((across / width, down / height) for across, down in self.corners)
        return Card(self.face, x, y, corners, self.sure)

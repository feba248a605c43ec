"""One frame, with all that is known of it before any piece is read."""

from dataclasses import dataclass
from typing import Literal

import cv2

from ...engine.table import Point, View
from ..network import Array
from ..sources import Frame
from .background import Foreground
from .hands import Hands
from .motion import Motion
from .thumbnail import SQUARE, window

Beginning = Literal["new-table", "same-table"]


@dataclass(frozen=True, eq=False)
class Scene:
    """What the scene stage hands to a recogniser. Masks are 255 or 0, and have the thumbnail's size."""

    frame: Frame
    foreground: Foreground
    motion: Motion
    hands: Hands
    beginning: Beginning | None = None
    """Set in the first frame, and when the picture has changed shape. A new table has new places."""
    interrupted: bool = False
    """Moves may have been missed since the last scene."""
    shaky: bool = False
    """The camera has moved within the last second."""
    adrift: bool = False
    """The picture holds too little to tell whether the camera has moved."""

    @property
    def t(self) -> float:
        return self.frame.t

    @property
    def view(self) -> View:
        return self.foreground.now.view

    @property
    def levels(self) -> Array:
        """Of the thumbnail."""
        return self.foreground.now.levels

    @property
    def hand_is_busy(self) -> bool:
        return self.hands.are_busy(self.motion)

    def pixel(self, place: complex) -> Point:
        """Where a place is in the full frame."""
        (x, y), (width, height) = self.view.point(place), self.frame.size
        return x * width, y * height

    def shows(self, place: complex) -> bool:
        return all(0 <= share <= 1 for share in self.view.point(place))

    def widths(self, length: float) -> float:
        """A distance between places, in picture widths."""
        return length / abs(self.view.turn)

    def share(self, mask: Array, place: complex, reach: float) -> float:
        """How much of the square around a place a mask takes up."""
        pixels = window(mask, self.view, place, reach)
        return float(pixels.mean()) / 255 if pixels.size else 0

    def at_rest(self, seconds: float, hands: Array) -> Array:
        """A mask of what has lain still for this long, and is clear of these hands."""
        return cv2.subtract(self.motion.calm(seconds), cv2.dilate(hands, SQUARE, iterations=2))

"""One die as one picture shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...engine.table import DIE_COLOURS, Die
from ..boxes import Array

# Probabilities from which a die is called without a doubt.
SURE_PRESENCE = 0.9
SURE_VALUE = 0.9
# A colour that is less likely than all others together can change when a photo is merely saved again.
STABLE_COLOUR = 0.5


@dataclass(frozen=True)
class Sighting:
    box: tuple[float, float, float, float]
    """Left, top, right and bottom, in pixels."""
    presence: float
    """The probability that this is a die at all."""
    values: tuple[float, ...]
    """The probabilities of 1 to 6."""
    colours: tuple[float, ...]
    """Probabilities in the order of DIE_COLOURS."""
    body: tuple[float, float, float]
    """The plastic's BGR as the camera saw it."""
    held: float = 0
    """The probability that it lies in a hand. Learned from simulated hands alone, so weak evidence."""
    top_share: float = 1
    """How much of its outline the top face fills: nearly all from above, under half at 45 degrees."""

    @property
    def value(self) -> int:
        return self.values.index(max(self.values)) + 1

    @property
    def colour(self) -> str:
        return DIE_COLOURS[self.colours.index(max(self.colours))]

    @property
    def sure(self) -> bool:
        return self.presence >= SURE_PRESENCE and max(self.values) >= SURE_VALUE

    @property
    def sure_by_itself(self) -> bool:
        """Sure of its colour too, without the help that a game gets from knowing its set of dice."""
        return self.sure and max(self.colours) >= STABLE_COLOUR

    @property
    def centre(self) -> tuple[float, float]:
        return (self.box[0] + self.box[2]) / 2, (self.box[1] + self.box[3]) / 2

    @property
    def side(self) -> float:
        return max(self.box[2] - self.box[0], self.box[3] - self.box[1])

    def moved_to(self, centre: tuple[float, float]) -> "Sighting":
        across, down = centre[0] - self.centre[0], centre[1] - self.centre[1]
        left, top, right, bottom = self.box
        return replace(self, box=(left + across, top + down, right + across, bottom + down))

    def as_die(self, width: int, height: int) -> Die:
        x, y = self.centre
        return Die(self.value, self.colour, x / width, y / height, self.side / width, self.sure_by_itself)


def boxes_of(sightings: Sequence[Sighting]) -> Array:
    return np.array([each.box for each in sightings]).reshape(-1, 4)

"""One die on the table, and what has been read of it."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ..network import Array
from ..scene.scene import Scene
from ..tracker import Track
from .patches import compare, cut
from .sighting import Sighting

# Readings of one die that are averaged.
MOST_READINGS = 6
# The presence that a miss counts for.
MISSED = 0.2
# Die sides. Two dice cannot lie this close, even when seen at a slant.
NO_ROOM = 0.5
# Die sides. What is this much larger than a die lying in it is a dish.
DISH = 2.5


@dataclass(eq=False)
class DieTrack(Track):
    """A die is known again by its place, its readings and the `patch` of picture that it fills."""

    place: complex
    side: float
    patch: Array
    readings: list[Sighting]
    by_hand: bool = False
    from_the_start: bool = False
    overlooked: bool = False
    """It lay there for a while before it was noticed."""
    told_value: int | None = None
    told_colour: str | None = None
    """What a player has said that it is."""
    _mean: Sighting | None = field(default=None, repr=False)

    @classmethod
    def of(cls, sighting: Sighting, scene: Scene) -> "DieTrack":
        width, height = scene.frame.size
        place = scene.view.place(sighting.centre[0] / width, sighting.centre[1] / height)
        side = scene.view.length(sighting.side / width)
        return cls(place, side, cut(scene, place, side), [sighting])

    @property
    def scenery(self) -> bool:
        """Whether it was never seen to arrive, and so may be a spare die or a printed one."""
        return self.from_the_start or self.overlooked

    @property
    def sighting(self) -> Sighting:
        """The mean of its readings. Frames of one scene err alike, so they are not multiplied."""
        if self._mean is None:
            rows = [(*r.values, *r.body, *r.colours) for r in self.readings]
            mean: list[float] = np.mean(rows, axis=0).tolist()
            values, body, colours = tuple(mean[:6]), (mean[6], mean[7], mean[8]), tuple(mean[9:])
            presence = statistics.median(reading.presence for reading in self.readings)
            self._mean = replace(
                self.readings[-1], presence=presence, values=values, body=body, colours=colours
            )
        return self._mean

    def add(self, reading: Sighting) -> None:
        self.readings, self._mean = [*self.readings, reading][-MOST_READINGS:], None

    def miss(self) -> None:
        """Notes that the detector did not see it this time."""
        self.add(replace(self.sighting, presence=MISSED))

    def overlaps(self, other: "DieTrack") -> bool:
        return abs(self.place - other.place) < NO_ROOM * min(self.side, other.side)

    def encloses(self, other: "DieTrack") -> bool:
        """Whether that die lies in this, which is then a dish or a box."""
        return (
            self.side > DISH * other.side
            and abs(self.place - other.place) < self.side / 2
            and not other.scenery
        )

    def is_at_one_of(self, places: Sequence[complex]) -> bool:
        return any(abs(place - self.place) < self.side / 2 for place in places)

    def cut(self, scene: Scene) -> Array:
        """The patch that its place fills in another scene."""
        return cut(scene, self.place, self.side)

    def looks_the_same(self, scene: Scene | None, within: float = 1) -> bool:
        """Whether that scene shows the same face, no more than `within` sides from here."""
        if scene is None or not scene.shows(self.place):
            return False
        likeness = compare(self.patch, self.cut(scene))
        return likeness.same_face and likeness.offset <= within

"""Runs the networks on one scene, and keeps the dice that lie at rest on the table."""

from collections.abc import Sequence
from typing import Protocol

from ..network import Array
from ..scene.scene import Scene
from .changes import COVERED, under_hand
from .patches import compare, cut
from .sighting import SURE_PRESENCE, Sighting
from .track import DieTrack

# Die sides. A die at rest creeps no further in REST seconds; a moving camera is followed only so well.
CREEP = 0.09
SHAKE_SHARE = 0.35
# Die sides. A change this near a die is that die.
SAME_THING = 0.8
# More new things than this are crumbs or a change of light.
MOST_UNEXPLAINED = 6
# Die sides. Dice on one palm lie this close.
ON_ONE_PALM = 2.5
# Shares that a hand takes up of the square around a die, two sides wide.
SURROUNDED = 0.7
FINGERED = 0.35
# The reader's own belief that a die is held: enough where a hand surrounds it, and where one is beside it.
# It never counts alone, because the reader takes plain wood for skin.
MAY_BE_HELD = 0.1
LOOKS_HELD = 0.75


class Finder(Protocol):
    """The networks, or a stand-in for them. `DiceFinder` describes the methods."""

    def find(self, picture: Array) -> list[Sighting]: ...

    def find_closer(self, picture: Array) -> list[Sighting]: ...

    def reread(self, picture: Array, sightings: Sequence[Sighting]) -> list[Sighting]: ...


class Search:
    """One look at the table. A die is at rest if it lies in `now` just as it did in `earlier`."""

    def __init__(self, finder: Finder, now: Scene, earlier: Scene, known: Sequence[DieTrack]) -> None:
        self._finder, self._known = finder, known
        self.now, self.earlier = now, earlier
        self.lying: list[DieTrack] = []
        self.rolling: list[complex] = []
        self.sure_sides: list[float] = []
        """Of the clear dice that `find` saw, at rest or not."""
        self.passed_over: list[complex] = []
        """The places of dice that are held or still rolling."""

    def find(self) -> None:
        now = self.now
        seen = self._finder.find(now.frame.picture)
        self.sure_sides = [now.view.length(each.side / now.frame.size[0]) for each in seen if each.sure]
        self.lying = self._sift(seen)

    def find_closer(self) -> None:
        closer = self._finder.find_closer(self.now.frame.picture)
        self.lying = self._sift([*(found.sighting for found in self.lying), *closer])

    def read_changes(self, changes: Sequence[complex], side: float) -> None:
        """Gives the reader a look at those of these places that the detector has no box for."""
        now, tracks, places = self.now, [*self.lying, *self._known], list[complex]()
        for place in changes:
            taken = any(abs(place - track.place) < SAME_THING * min(track.side, side) for track in tracks)
            taken |= any(abs(place - other) <= SAME_THING * side for other in (*places, *self.passed_over))
            if not taken and under_hand(now, place, side / 2) < COVERED:
                places.append(place)
        if places:
            half = now.widths(side) * now.frame.size[0] / 2
            blank = Sighting((-half, -half, half, half), 0, (), (), (0, 0, 0))
            boxes = [blank.moved_to(now.pixel(place)) for place in places[:MOST_UNEXPLAINED]]
            self.lying += self._sift(
                [each for each in self._finder.reread(now.frame.picture, boxes) if each.sure]
            )

    def second_opinion(self, read_ahead: Sequence[Sighting] | None) -> list[DieTrack]:
        """The dice at rest that the earlier frame shows, at another zoom."""
        seen = self._finder.find_closer(self.earlier.frame.picture) if read_ahead is None else read_ahead
        return self._sorted_out(seen, self.earlier, self.now)[0]

    def reread(self, tracks: Sequence[DieTrack], scene: Scene) -> list[Sighting]:
        """What the reader makes of these dice's places, without the detector."""
        boxes = [track.sighting.moved_to(scene.pixel(track.place)) for track in tracks]
        return self._finder.reread(scene.frame.picture, boxes) if boxes else []

    def _sift(self, seen: Sequence[Sighting]) -> list[DieTrack]:
        lying, in_hand, rolling = self._sorted_out(seen, self.now, self.earlier)
        self.rolling += rolling
        self.passed_over += in_hand + rolling
        return lying

    def _sorted_out(
        self, seen: Sequence[Sighting], scene: Scene, other: Scene
    ) -> tuple[list[DieTrack], list[complex], list[complex]]:
        """The dice that lie in `scene` as they do in `other`, and where others are held or rolling."""
        lying: list[DieTrack] = []
        held, fingers, rolling = list[complex](), list[complex](), list[complex]()
        for sighting in sorted(seen, key=lambda each: -each.presence):
            found = DieTrack.of(sighting, scene)
            if any(map(found.overlaps, lying)) or any(map(found.encloses, self._known)):
                continue
            in_hand = under_hand(self.now, found.place, found.side)
            if in_hand > FINGERED and sighting.held > (MAY_BE_HELD if in_hand > SURROUNDED else LOOKS_HELD):
                held.append(found.place)
            elif in_hand > FINGERED and sighting.presence < SURE_PRESENCE:
                fingers.append(found.place)
            elif self._is_at_rest(found, scene, other):
                lying.append(found)
            else:
                rolling.append(found.place)
        on_the_palm = [found for found in lying if self._is_held_with(found, held)]
        in_hands = [*held, *fingers, *(found.place for found in on_the_palm)]
        return [found for found in lying if found not in on_the_palm], in_hands, rolling

    def _is_held_with(self, found: DieTrack, held: Sequence[complex]) -> bool:
        """A palm is seldom told from the table all over, so held dice speak for those beside them."""
        if not any(abs(found.place - place) < ON_ONE_PALM * found.side for place in held):
            return False
        fingered = under_hand(self.now, found.place, found.side) > FINGERED
        return len(held) > 1 or (fingered and found.sighting.held > MAY_BE_HELD)

    def _is_at_rest(self, found: DieTrack, scene: Scene, other: Scene) -> bool:
        shaken = abs(complex(*scene.pixel(found.place)) - complex(*other.pixel(found.place)))
        likeness = compare(found.patch, cut(other, found.place, found.side))
        within = CREEP + SHAKE_SHARE * shaken / found.sighting.side
        # When the camera cannot be followed, a die that has shifted without turning is taken to lie still.
        return likeness.at_rest(within) or (self.now.adrift and likeness.same_face)

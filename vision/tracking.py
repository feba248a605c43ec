"""Keeps the dice that lie on the table from look to look, and adds up the evidence about each."""

import statistics
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from ..engine.distances import STIRRED
from .dice.arrivals import arrivals
from .dice.patches import Shot, compare
from .dice.presence import UNMISTAKABLE
from .dice.sighting import SURE_PRESENCE, Sighting
from .dice.track import Track
from .network import Array
from .scene.motion import COVERED, MotionGate

# Die sides. A die at rest creeps no further in REST seconds; a moving camera is followed only so well.
CREEP = 0.09
SHAKE_SHARE = 0.35
# A correlation that no other thing reaches.
THE_VERY_SAME = 0.97
# More new things than this are crumbs or a change of light.
MOST_UNEXPLAINED = 6
# The presence below which a die is dropped: two misses in three looks.
LEAST_PRESENCE = 0.5
# Die sides. Dice on one palm lie this close.
PALM = 2.5
# Shares that a hand takes up of the square around a die, two sides wide.
SURROUNDED = 0.7
FINGERED = 0.35
# The reader's own belief that a die is held: enough where a hand surrounds it, and where one is beside it.
# It never counts alone, because the reader takes plain wood for skin.
MAY_BE_HELD = 0.1
LOOKS_HELD = 0.75
# Seconds. A die overlooked for longer than this was not part of the last throw, or is no die.
OVERLOOKED_FOR = 0.7


class Finder(Protocol):
    def find(self, picture: Array) -> list[Sighting]: ...

    def find_closer(self, picture: Array) -> list[Sighting]: ...

    def reread(self, picture: Array, sightings: Sequence[Sighting]) -> list[Sighting]: ...


class Tracker:
    def __init__(self, finder: Finder, *, dice: int | None) -> None:
        """With the number of `dice` in play, one that is missing is looked for, and taken up however late."""
        self.tracks: list[Track] = []
        self._finder = finder
        self._dice = dice
        self.first: Shot | None = None
        """The table as it was found."""
        self._last_look: Shot | None = None
        self._last_handless_look: Shot | None = None
        self._arrival_at = 0.0
        self._passed_over: list[complex] = []
        self._landed: list[complex] = []
        """Where something of a die's size is new in this look."""

    def forget_looks(self) -> None:
        """Earlier frames have another shape, and cannot be laid over the next ones."""
        self._last_look = self._last_handless_look = None

    def look(self, now: Shot, earlier: Shot, gate: MotionGate, *, wait_for_rest: bool) -> bool:
        """Runs the networks. False, with nothing changed, if a die has moved since `earlier`."""
        passed_over: list[complex] = []
        lying = self._lying(self._finder.find(now.picture), now, earlier, gate, passed_over, wait_for_rest)
        if lying is not None and self._lacks_dice(lying, now, gate):
            seen = [*(found.sighting for found in lying), *self._finder.find_closer(now.picture)]
            lying = self._lying(seen, now, earlier, gate, passed_over, wait_for_rest)
        if lying is None:
            return False
        brought = [found for found in lying if not (self.first and found.looks_the_same(self.first))]
        if sure := [found.side for found in brought if found.sighting.sure]:
            gate.die_side = statistics.median_low(sure) / abs(now.view.turn)
        unexplained = self._read_unexplained([*lying, *self.tracks], passed_over, now, gate)
        overlooked = self._lying(unexplained, now, earlier, gate, passed_over, wait_for_rest)
        if overlooked is None:
            return False
        lying += overlooked
        known, self.tracks = self.tracks, []
        arrived = [found for found in lying if not self._recognise(found, known, now, gate)]
        _note_hands(arrived, gate)
        arrived = [track for track in arrived if self._admit(track, now)]
        if all(track.by_hand for track in arrived):
            self._reread(arrived, earlier)
        else:
            arrived += self._second_opinion(arrived, [*lying, *known], earlier, now, gate)
        for track in known:
            if not any(track.overlaps(other) for other in (*arrived, *self.tracks)):
                self._keep_if_there(track, now, gate)
        self.tracks += arrived
        if self._dice and self.first:
            self._unmask_scenery(known, now, self.first)
        self._last_look, self._passed_over = now, passed_over
        self._last_handless_look = now if _is_handless(gate) else self._last_handless_look
        self._arrival_at = now.t if arrived else self._arrival_at
        return True

    def _unmask_scenery(self, replaced: Sequence[Track], now: Shot, first: Shot) -> None:
        """A speckle that passes for a die seems to arrive when something that lay partly over it does."""
        for track in self.tracks:
            if track.from_the_start or track.hidden:
                continue
            in_its_place = any(old.from_the_start and old.overlaps(track) for old in replaced)
            likeness = compare(now.cut(track.place, track.side), first.cut(track.place, track.side))
            as_at_first = likeness.unmoved and likeness.correlation > THE_VERY_SAME
            track.from_the_start = as_at_first or (in_its_place and not track.sighting.sure)

    def _lacks_dice(self, lying: Sequence[Track], now: Shot, gate: MotionGate) -> bool:
        """Some of those in play are not accounted for, and no hand is at work that could be holding them."""
        if not self._dice or gate.hand_is_busy:
            return False
        unseen = (track for track in self.tracks if not any(map(track.overlaps, lying)))
        there = [*lying, *(track for track in unseen if track.looks_the_same(now))]
        return sum(track.sighting.sure for track in there) < self._dice

    def _lying(
        self,
        seen: Sequence[Sighting],
        shot: Shot,
        other: Shot,
        gate: MotionGate,
        passed_over: list[complex],
        wait_for_rest: bool,
    ) -> list[Track] | None:
        """The dice in `shot` that lie on the table, just as they do in `other`."""
        lying: list[Track] = []
        held: list[complex] = []
        for sighting in sorted(seen, key=lambda each: -each.presence):
            found = Track.of(sighting, shot)
            if any(found.overlaps(likelier) for likelier in lying) or any(map(found.encloses, self.tracks)):
                continue
            in_hand = gate.under_hand(found.place, found.side)
            if _is_held(sighting, in_hand):
                held.append(found.place)
            elif in_hand > FINGERED and sighting.presence < SURE_PRESENCE:
                passed_over.append(found.place)
            elif _at_rest(found, shot, other, gate.adrift):
                lying.append(found)
            elif wait_for_rest:
                return None
            else:
                passed_over.append(found.place)
        # A palm is seldom told from the table all over, so held dice speak for those beside them.
        with_them = [
            found
            for found in lying
            if any(abs(found.place - place) < PALM * found.side for place in held)
            and (
                len(held) > 1
                or (gate.under_hand(found.place, found.side) > FINGERED and found.sighting.held > MAY_BE_HELD)
            )
        ]
        passed_over += [*held, *(found.place for found in with_them)]
        return [found for found in lying if found not in with_them]

    def _read_unexplained(
        self, known: Sequence[Track], passed_over: Sequence[complex], now: Shot, gate: MotionGate
    ) -> list[Sighting]:
        """The reader gets a look at whatever has landed that the detector has no box for."""
        side, self._landed = gate.die_side * abs(now.view.turn), gate.die_like_things()
        if self._last_look and not gate.hand_is_busy and not gate.adrift:
            self._landed += arrivals(now, self._last_look, gate.die_side)
        places: list[complex] = []
        for place in (*self._landed, *self._laid_down_meanwhile(now, gate)):
            explained = any(abs(place - track.place) < 0.8 * min(track.side, side) for track in known)
            if not explained and all(abs(place - other) > 0.8 * side for other in (*places, *passed_over)):
                places += [place] if gate.under_hand(place, side / 2) < COVERED else []
        if not places:
            return []
        half = gate.die_side * now.size[0] / 2
        blank = Sighting((-half, -half, half, half), 0, (), (), (0, 0, 0))
        readings = self._finder.reread(
            now.picture, [_moved(blank, now.pixel(p)) for p in places[:MOST_UNEXPLAINED]]
        )
        return [reading for reading in readings if reading.sure]

    def _laid_down_meanwhile(self, now: Shot, gate: MotionGate) -> list[complex]:
        """A die that comes out from under a hand stands out only against the table before that hand."""
        before = self._last_handless_look
        if not self._dice or before is None or before is self._last_look or not _is_handless(gate):
            return []
        return arrivals(now, before, gate.die_side)

    def _second_opinion(
        self, arrived: Sequence[Track], known: Sequence[Track], earlier: Shot, now: Shot, gate: MotionGate
    ) -> list[Track]:
        """A throw is looked for in the earlier frame too. Gives the dice that only that one shows."""
        seen = self._finder.find_closer(earlier.picture)
        others = self._lying(seen, earlier, now, gate, [], wait_for_rest=False) or []
        for track in arrived:
            twin = next((other for other in others if track.overlaps(other)), None)
            if twin:
                track.add(twin.sighting)
            elif not any(abs(place - track.place) < track.side / 2 for place in self._landed):
                track.miss()
        extra = [other for other in others if not any(other.overlaps(track) for track in known)]
        extra = [other for other in extra if not (self._last_look and other.looks_the_same(self._last_look))]
        for track in (track for track in extra if track.sighting.presence < UNMISTAKABLE):
            track.miss()
        return extra

    def _reread(self, tracks: Sequence[Track], shot: Shot) -> None:
        """More evidence from another frame, without the detector."""
        there = [track for track in tracks if shot.shows(track.place)]
        if there:
            boxes = [_moved(track.sighting, shot.pixel(track.place)) for track in there]
            for track, reading in zip(there, self._finder.reread(shot.picture, boxes), strict=True):
                # Only the detector sees enough to say whether this is a die.
                track.add(replace(reading, presence=track.sighting.presence))

    def disturbed(self, now: Shot, gate: MotionGate) -> bool:
        """Whether a known die in plain view looks different, or a hidden one is in plain view again."""
        return any(
            now.shows(track.place)
            and (track.hidden if track.looks_the_same(now) else not gate.is_covered(track.place, track.side))
            for track in self.tracks
        )

    def differs_finely(self, now: Shot, gate: MotionGate, since: Shot | None = None) -> bool:
        """Whether a die that the gate cannot make out has come or gone, since the last look or that shot."""
        before = since or self._last_look
        if before is None or gate.adrift:
            return False
        side = gate.die_side * abs(now.view.turn)
        return any(not gate.under_hand(place, side) for place in arrivals(now, before, gate.die_side))

    def _recognise(self, found: Track, known: list[Track], now: Shot, gate: MotionGate) -> bool:
        track = min(known, key=lambda track: abs(track.place - found.place), default=None)
        if track is None or abs(track.place - found.place) > STIRRED * track.side:
            return False
        reading = found.sighting
        likeness = compare(track.patch, found.patch)
        # Gold pips on pink are so faint that another face may look the same.
        turned = track.hidden and reading.sure and track.sighting.sure
        if reading.value != track.sighting.value and (turned or not likeness.same_face):
            if reading.sure and gate.under_hand(track.place, track.side / 2) < COVERED:
                return False
            if gate.under_hand(track.place, track.side) > 0:
                # A finger over some pips gives another number.
                track.hidden = True
                self.tracks.append(known.pop(known.index(track)))
                return True
        elif reading.sure and track.sighting.sure and _other_colour(reading, track.sighting):
            return False
        track.add(reading)
        track.hidden = False
        # The detector's box wanders a little, and the referee should not take that for a move.
        if not compare(track.patch, now.cut(track.place, track.side)).unmoved:
            track.place, track.side, track.patch = found.place, found.side, found.patch
        self.tracks.append(known.pop(known.index(track)))
        return True

    def _admit(self, track: Track, now: Shot) -> bool:
        """A knot in the wood that the detector takes for a die just once must not be called as a throw."""
        # A white die on a sheet's white field looks much like the bare field, but not in just that place.
        within = CREEP if track.by_hand else 1
        track.from_the_start = bool(self.first and track.looks_the_same(self.first, within))
        if self._last_look is None:
            return True
        noticed = any(abs(place - track.place) < track.side / 2 for place in self._passed_over)
        overlooked = not noticed and track.looks_the_same(self._last_look, within)
        if overlooked and not track.scenery and now.t - self._arrival_at < OVERLOOKED_FOR:
            return True
        if self._dice:
            track.overlooked = overlooked
            return track.sighting.sure or not track.scenery
        return not overlooked and not (track.scenery and (track.by_hand or not track.sighting.sure))

    def _keep_if_there(self, track: Track, now: Shot, gate: MotionGate) -> None:
        if track.looks_the_same(now) and (reading := self._read_again(track, now)):
            if (
                track.hidden
                and reading.sure
                and track.sighting.sure
                and reading.value != track.sighting.value
            ):
                # It was turned under the hand, and its pips are too faint for it to look different.
                track = replace(Track.of(reading, now), by_hand=True)
            track.hidden = False
            if track.sighting.presence < SURE_PRESENCE and not track.told_value:
                track.miss()
                if track.sighting.presence < LEAST_PRESENCE:
                    return
        elif not now.shows(track.place) or gate.is_covered(track.place, track.side):
            track.hidden = True
        else:
            return
        self.tracks.append(track)

    def _read_again(self, track: Track, now: Shot) -> Sighting | None:
        """The empty field of a sheet looks much like the white die that lay on it."""
        the_same = compare(track.patch, now.cut(track.place, track.side)).correlation > THE_VERY_SAME
        if the_same and not track.hidden:
            return track.sighting
        (reading,) = self._finder.reread(now.picture, [_moved(track.sighting, now.pixel(track.place))])
        return reading if the_same or reading.presence >= LEAST_PRESENCE else None


def _is_handless(gate: MotionGate) -> bool:
    return not gate.hand_in_view and not gate.adrift


def _note_hands(arrived: Sequence[Track], gate: MotionGate) -> None:
    """The gate cannot tell when a die of the table's colour came, so it is taken to be like the rest."""
    for track in arrived:
        track.by_hand = gate.was_let_go(track.place, track.side)
    plain = [track for track in arrived if gate.makes_out(track.place, track.side)]
    if plain and not any(track.by_hand for track in plain):
        for track in arrived:
            track.by_hand = False


def _is_held(sighting: Sighting, in_hand: float) -> bool:
    return in_hand > FINGERED and sighting.held > (MAY_BE_HELD if in_hand > SURROUNDED else LOOKS_HELD)


def _at_rest(found: Track, now: Shot, earlier: Shot, adrift: bool) -> bool:
    (x, y), (old_x, old_y) = now.pixel(found.place), earlier.pixel(found.place)
    shaken = abs(complex(x - old_x, y - old_y)) / found.sighting.side
    likeness = compare(found.patch, earlier.cut(found.place, found.side))
    # When the camera cannot be followed, a die that has shifted without turning is taken to lie still.
    return likeness.at_rest(CREEP + SHAKE_SHARE * shaken) or (adrift and likeness.same_face)


def _other_colour(one: Sighting, other: Sighting) -> bool:
    """Another die has landed just where this one lay, with the same number."""
    return sum(a * b for a, b in zip(one.colours, other.colours, strict=True)) < 0.01


def _moved(sighting: Sighting, centre: tuple[float, float]) -> Sighting:
    across, down = centre[0] - sighting.centre[0], centre[1] - sighting.centre[1]
    left, top, right, bottom = sighting.box
    return replace(sighting, box=(left + across, top + down, right + across, bottom + down))

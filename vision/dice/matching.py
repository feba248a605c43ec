"""Matches the dice of each look with those that lay there: which are the same, new, hidden or gone."""

import statistics
from collections.abc import Sequence
from dataclasses import replace

from ...engine.distances import STIRRED
from ..scene.scene import Scene
from ..tracker import Tracker
from .arrivals import arrivals
from .changes import COVERED, die_like_things, is_covered, stands_out, under_hand, was_let_go
from .patches import compare
from .presence import UNMISTAKABLE, holds_dice
from .search import CREEP, Finder, Search
from .sighting import SURE_PRESENCE, Sighting
from .track import DieTrack

# A die's side as a share of the picture's long side, until one has been seen.
USUAL_DIE = 0.035
# A correlation that no other thing reaches.
THE_VERY_SAME = 0.97
# The presence below which a die is dropped: two misses in three looks.
LEAST_PRESENCE = 0.5
# Seconds. A die overlooked for longer than this was not part of the last throw, or is no die.
OVERLOOKED_FOR = 0.7


class DiceMatching:
    """Brings a tracker's dice up to date, one look at a time."""

    def __init__(self, finder: Finder, tracker: Tracker[DieTrack], count: int | None) -> None:
        """With the `count` of dice in play, one that is missing is looked for, and taken up however late."""
        self._finder, self._tracker, self._count = finder, tracker, count
        self.side = USUAL_DIE
        """Of a die, as a distance between places."""
        self.rolling: list[complex] = []
        """Where dice moved in the last try."""
        self.last_look: Scene | None = None
        self._last_handless_look: Scene | None = None
        self._first: Scene | None = None
        """The table as it was found."""
        self._has_seen_a_die = False
        """As in a photo, what nobody can read counts only where a clear die shows that dice are in play."""
        self._arrival_at = 0.0
        self._passed_over: list[complex] = []
        self._read_ahead: dict[Scene, list[Sighting]] = {}

    def begin(self, scene: Scene) -> None:
        """Forgets the earlier looks, which have another shape and cannot be laid over the next ones."""
        self._first = self._first if self._tracker.has_reported else scene
        self.last_look = self._last_handless_look = None
        if scene.beginning == "new-table":
            self._tracker.tracks, self.side = [], USUAL_DIE * max(scene.view.aspect, 1)

    def read_ahead(self, earlier: Scene) -> None:
        """Takes the second opinion for the next look now, so that its call is ready sooner."""
        self._read_ahead = {earlier: self._finder.find_closer(earlier.frame.picture)}

    def look(self, now: Scene, earlier: Scene, *, wait_for_rest: bool) -> bool:
        """Runs the networks. False, with no track changed, if it has to wait for a die that still rolls."""
        tracker, known = self._tracker, self._tracker.tracks
        search = Search(self._finder, now, earlier, known)
        self.rolling = search.rolling
        search.find()
        if self.last_look is None and not self._count:
            self.side = statistics.median_low(search.sure_sides or [self.side])
        if not (wait_for_rest and search.rolling) and self._lacks_dice(search.lying, now):
            search.find_closer()
        if wait_for_rest and search.rolling:
            return False
        self._learn_side(search.lying)
        landed = self._landed(now)
        search.read_changes([*landed, *self._laid_down_meanwhile(now)], self.side)
        if wait_for_rest and search.rolling:
            return False

        unseen = list(known)
        arrived = [found for found in search.lying if not _is_known(found, unseen, now)]
        _note_hands(arrived, now)
        self._has_seen_a_die |= holds_dice([track.sighting for track in search.lying])
        arrived = [track for track in arrived if self._has_seen_a_die and self._admit(track, now)]
        if all(track.by_hand for track in arrived):
            _read_once_more(arrived, search)
        else:
            arrived += self._second_opinion(arrived, unseen, landed, search)
        seen = [*arrived, *(track for track in known if track not in unseen)]
        for track in unseen:
            if any(map(track.overlaps, seen)) or not self._is_still_there(track, search):
                tracker.remove([track])
        for track in arrived:
            tracker.add(track)
        self._unmask_scenery(unseen, now)
        self.last_look, self._passed_over = now, search.passed_over
        self._last_handless_look = now if _is_handless(now) else self._last_handless_look
        self._arrival_at = now.t if arrived else self._arrival_at
        return True

    def is_disturbed(self, now: Scene) -> bool:
        """Whether a known die in plain view looks different, or a hidden one is in plain view again."""
        return any(
            track.hidden if track.looks_the_same(now) else not is_covered(now, track.place, track.side)
            for track in self._tracker.tracks
            if now.shows(track.place)
        )

    def _lacks_dice(self, lying: Sequence[DieTrack], now: Scene) -> bool:
        """Whether some in play are not accounted for, with no hand at work that could be holding them."""
        if not self._count or now.hand_is_busy:
            return False
        unseen = (track for track in self._tracker.tracks if not any(map(track.overlaps, lying)))
        there = [*lying, *(track for track in unseen if track.looks_the_same(now))]
        return sum(track.sighting.sure for track in there) < self._count

    def _learn_side(self, lying: Sequence[DieTrack]) -> None:
        """Only from dice that were brought, since a printed block may pass for a die."""
        brought = (found for found in lying if found.sighting.sure and not found.looks_the_same(self._first))
        self.side = statistics.median_low([found.side for found in brought] or [self.side])

    def _landed(self, now: Scene) -> list[complex]:
        """Where something of a die's size is new in this look."""
        places = die_like_things(now, self.side)
        if self.last_look and not now.hand_is_busy and not now.adrift:
            places += arrivals(now, self.last_look, self.side)
        return places

    def _laid_down_meanwhile(self, now: Scene) -> list[complex]:
        """A die that comes out from under a hand stands out only against the table before that hand."""
        before = self._last_handless_look
        if not self._count or before is None or before is self.last_look or not _is_handless(now):
            return []
        return arrivals(now, before, self.side)

    def _admit(self, track: DieTrack, now: Scene) -> bool:
        """Whether a new die counts. A knot in the wood that passes for one just once must be no throw."""
        # A white die on a sheet's white field looks much like the bare field, but not in just that place.
        within = CREEP if track.by_hand else 1
        track.from_the_start = track.looks_the_same(self._first, within)
        if self.last_look is None:
            return True
        overlooked = not track.is_at_one_of(self._passed_over) and track.looks_the_same(
            self.last_look, within
        )
        if overlooked and not track.scenery and now.t - self._arrival_at < OVERLOOKED_FOR:
            return True
        if self._count:
            track.overlooked = overlooked
            return track.sighting.sure or not track.scenery
        return not overlooked and not (track.scenery and (track.by_hand or not track.sighting.sure))

    def _second_opinion(
        self,
        arrived: Sequence[DieTrack],
        unseen: Sequence[DieTrack],
        landed: Sequence[complex],
        search: Search,
    ) -> list[DieTrack]:
        """Looks for a throw in the earlier frame too, and gives the dice that only that one shows."""
        others = search.second_opinion(self._read_ahead.pop(search.earlier, None))
        for track in arrived:
            if twin := next(filter(track.overlaps, others), None):
                track.add(twin.sighting)
            elif not track.is_at_one_of(landed):
                track.miss()
        extra = [other for other in others if not any(map(other.overlaps, (*search.lying, *unseen)))]
        extra = [other for other in extra if not other.looks_the_same(self.last_look)]
        for track in (track for track in extra if track.sighting.presence < UNMISTAKABLE):
            track.miss()
        return extra

    def _is_still_there(self, track: DieTrack, search: Search) -> bool:
        """Whether a die that the detector has not found is hidden, or lies there all the same."""
        now = search.now
        reading = _read_in_place(track, search) if track.looks_the_same(now) else None
        if reading is None:
            track.hidden = True
            return not now.shows(track.place) or is_covered(now, track.place, track.side)
        if _was_turned(track, reading):
            self._tracker.add(replace(DieTrack.of(reading, now), by_hand=True))
            return False
        track.hidden = False
        if track.sighting.presence >= SURE_PRESENCE or track.told_value:
            return True
        track.miss()
        return track.sighting.presence >= LEAST_PRESENCE

    def _unmask_scenery(self, replaced: Sequence[DieTrack], now: Scene) -> None:
        """A speckle that passes for a die seems to arrive when something that lay partly over it does."""
        if not self._count or self._first is None:
            return
        for track in self._tracker.tracks:
            if track.from_the_start or track.hidden:
                continue
            in_its_place = any(old.from_the_start and old.overlaps(track) for old in replaced)
            likeness = compare(track.cut(now), track.cut(self._first))
            as_at_first = likeness.unmoved and likeness.correlation > THE_VERY_SAME
            track.from_the_start = as_at_first or (in_its_place and not track.sighting.sure)


def _is_known(found: DieTrack, unseen: list[DieTrack], now: Scene) -> bool:
    """Whether this is one of the `unseen` dice. If so, that gets the reading and leaves the list."""
    track = min(unseen, key=lambda track: abs(track.place - found.place), default=None)
    if track is None or abs(track.place - found.place) > STIRRED * track.side:
        return False
    reading, same_face = found.sighting, compare(track.patch, found.patch).same_face
    if _was_turned(track, reading) or (reading.value != track.sighting.value and not same_face):
        if reading.sure and under_hand(now, track.place, track.side / 2) < COVERED:
            return False
        if under_hand(now, track.place, track.side) > 0:
            # A finger over some pips gives another number.
            track.hidden = True
            unseen.remove(track)
            return True
    elif reading.sure and track.sighting.sure and _has_another_colour(reading, track.sighting):
        return False
    track.add(reading)
    track.hidden = False
    # The detector's box wanders a little, and the referee should not take that for a move.
    if not compare(track.patch, track.cut(now)).unmoved:
        track.place, track.side, track.patch = found.place, found.side, found.patch
    unseen.remove(track)
    return True


def _was_turned(track: DieTrack, reading: Sighting) -> bool:
    """Whether a hidden die comes out with another number. Faint pips may leave it looking the same."""
    return track.hidden and reading.sure and track.sighting.sure and reading.value != track.sighting.value


def _has_another_colour(one: Sighting, other: Sighting) -> bool:
    """Another die may land just where one lay, with the same number."""
    return sum(a * b for a, b in zip(one.colours, other.colours, strict=True)) < 0.01


def _read_in_place(track: DieTrack, search: Search) -> Sighting | None:
    """None if there is no die: the empty field of a sheet looks much like the white die that lay on it."""
    the_same = compare(track.patch, track.cut(search.now)).correlation > THE_VERY_SAME
    if the_same and not track.hidden:
        return track.sighting
    (reading,) = search.reread([track], search.now)
    return reading if the_same or reading.presence >= LEAST_PRESENCE else None


def _read_once_more(tracks: Sequence[DieTrack], search: Search) -> None:
    there = [track for track in tracks if search.earlier.shows(track.place)]
    for track, reading in zip(there, search.reread(there, search.earlier), strict=True):
        # Only the detector sees enough to say whether this is a die.
        track.add(replace(reading, presence=track.sighting.presence))


def _note_hands(arrived: Sequence[DieTrack], now: Scene) -> None:
    """Marks the dice that were laid down. One of the table's colour is taken to have come like the rest."""
    for track in arrived:
        track.by_hand = was_let_go(now, track.place, track.side)
    plain = [track for track in arrived if stands_out(now, track.place, track.side)]
    if plain and not any(track.by_hand for track in plain):
        for track in arrived:
            track.by_hand = False


def _is_handless(scene: Scene) -> bool:
    return not scene.hands.in_view and not scene.adrift

"""Matches the cards of each look with those that lay there: which are the same, new, hidden or gone."""

import statistics
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..network import Array
from ..scene.scene import Scene
from ..tracker import Tracker
from . import quads
from .changes import SETTLED, TREMOR, Changes
from .deck import BACK
from .finder import CardFinder
from .matcher import UNKNOWN
from .pose_check import PoseCheck
from .projection import Projection
from .search import LOOK_AGAIN, Search
from .sighting import CardSighting
from .track import CardTrack

# Seconds of calm: before a card that fingers stay on counts as laid, and bare table is told by its colour.
LAID_DOWN, LONG_BARE = 1.5, 4.0
# Shares of a card that differ when it is disturbed, and when it has gone.
DISTURBED, EMPTIED = 0.12, 0.45
# Shares of a card that another one covers, from which it is part of the pile under that one.
BURIED_FACE, BURIED_BACK = 0.3, 0.5
# Among cards that overlap, what a wholly new one gains in agreement: it lies on top.
ON_TOP = 0.25
# Cards whose lengths differ by more than this ratio are not on the same table. Slant accounts for 1.4.
OTHER_SIZE = 1.5
# A card's length in picture widths, until one has been seen.
USUAL_CARD = 0.08
# When this share of so many cards is missed at once, the camera has moved unnoticed, or the film has a cut.
ALL_LOST, MANY = 0.6, 6
# How often a card that is not sure is read again.
MOST_DOUBTS = 3
# Seconds for which the place of a card that has gone is searched, and for which its pose is remembered.
SEARCHED_FOR, REMEMBERED_FOR = 3.0, 20.0


class CardMatching:
    """Brings a tracker's cards up to date. It reads only what has changed and lies still."""

    def __init__(self, finder: CardFinder, tracker: Tracker[CardTrack], scene: Scene) -> None:
        self._finder, self._tracker, self._scene = finder, tracker, scene
        self.projection = Projection(scene.frame.size, scene.view)
        self.held: list[CardSighting] = []
        """Cards that something reaches, most likely fingers."""
        self.is_mirrored = False
        """A card has been seen that reads only in a mirror."""
        self._gone: dict[CardTrack, float] = {}
        """With when each went. One that turns up in its old pose may only have been covered."""
        self._length: float | None = None
        self._poses = PoseCheck(scene.frame, self.projection, ())
        self.changes = Changes(scene, (), self.length)
        self._search = Search(finder, self.changes)
        self._start_afresh(tracker.tracks if scene.beginning == "same-table" else ())

    @property
    def length(self) -> float:
        """Of the deck's cards, as a distance between places."""
        return self._length or self._scene.view.length(USUAL_CARD)

    @property
    def _tracks(self) -> list[CardTrack]:
        return self._tracker.tracks

    def compare(self, scene: Scene) -> None:
        self._scene, self._poses = scene, PoseCheck(scene.frame, self.projection, self._tracks)
        self.projection.follow(scene.view)
        self.changes = Changes(scene, self.projection.outlines(self._tracks), self.length)

    def look(self, survey: bool) -> None:
        """Reads what has changed. A `survey` also measures the cards in which the thumbnail shows nothing."""
        self._search.try_again(self.changes.restless)
        calm, undisturbed = self._calm_tracks()
        changed = [track for track in calm if not self._is_intact(track)]
        # After a cut, another card may have shifted with this one, too little to be noticed.
        if survey or not all(track.was_handled for track in changed):
            changed += [track for track in undisturbed if not self._is_intact(track)]
        if len(changed) >= max(MANY, ALL_LOST * len(self._tracks)) and not self.changes.restless.any():
            self._tracker.interrupted = True
            self._start_afresh([track for track in self._tracks if self._is_in_picture(track)])
            return
        self._take_in(self._find(changed, survey), changed)
        self._drop_gone()
        self._read_in_place()
        for track in self._tracks:
            looked_in_vain = track.disturbed and track.tried_at > track.moved_at
            track.hidden = track.was_handled or looked_in_vain or track.out_of_view

    def note_arms(self) -> None:
        """In a frame that cannot be read, notes which cards an arm covers. They may be others afterwards."""
        t, changes = self._scene.t, self.changes
        shares = changes.shares(self.projection.outlines(self._tracks), self._scene.hands.arms)
        for track, (covered,) in zip(self._tracks, shares, strict=True):
            if covered > DISTURBED:
                track.disturbed_at, track.moved_at = track.disturbed_at or t, t
                track.missed = False

    def accept_the_rest(self) -> None:
        """What has lain still and is no card, such as a cup or a shadow, is part of the table now."""
        changes = self.changes
        rest = changes.settled() & ~changes.mask([*self._disturbed(), *self._held()], changes.ring + 1)
        self._search.review_later(np.bitwise_and(changes.differs, rest))
        changes.accept(rest)

    def _disturbed(self) -> list[Array]:
        return self.projection.outlines([track for track in self._tracks if track.disturbed])

    def _held(self) -> list[Array]:
        return [each.quad / self.projection.size for each in self.held]

    def _is_in_picture(self, track: CardTrack) -> bool:
        outline = self.projection.outline(track)
        return outline.min() >= 0 and outline.max() <= 1

    def _start_afresh(self, before: Sequence[CardTrack]) -> None:
        """Reads the whole picture. A card that shows the same face as `before` has not shifted."""
        self._tracker.tracks, self.held, self._gone = [], [], {}
        self._poses = PoseCheck(self._scene.frame, self.projection, ())
        for sighting in sorted(
            self._finder.find(self._scene.frame.picture), key=lambda each: -each.agreement
        ):
            if not self._under(sighting, self._tracks):
                faces = [old.sighting.face for old in self._under(sighting, before)]
                self._lay(sighting, []).shifted = sighting.face not in faces
        for old in before:
            if not self._is_in_picture(old) and not self._is_built_over(old):
                self._tracker.add(replace(old, hidden=True, out_of_view=True, disturbed_at=None))
        self.changes.accept(np.full_like(self.changes.differs, 255))

    def _calm_tracks(self) -> tuple[list[CardTrack], list[CardTrack]]:
        """The cards that were disturbed and are worth a look now, and those that were not disturbed."""
        t, changes = self._scene.t, self.changes
        outlines = self.projection.outlines(self._tracks)
        shares = changes.shares(outlines, changes.differs, changes.restless)
        calm, undisturbed = list[CardTrack](), list[CardTrack]()
        for track, outline, (differs, moves) in zip(self._tracks, outlines, shares, strict=True):
            if track.out_of_view:
                continue
            if differs > DISTURBED and not track.disturbed:
                track.disturb(t)
            if not track.disturbed:
                undisturbed += [track] * (moves <= TREMOR)
            elif moves > TREMOR:
                track.moved_at, track.missed = t, False
            elif any(track.tried_at < track.moved_at + wait <= t for wait in (SETTLED, LAID_DOWN)):
                calm.append(track)
            elif differs <= DISTURBED:
                calm += [track] * (track.tried_at < track.moved_at or t - track.tried_at >= LOOK_AGAIN)
            elif not track.missed and t - track.tried_at >= LOOK_AGAIN and not self._is_held(track):
                calm += [track] * (not changes.is_crossed(outline, self._disturbed()))
        return calm, undisturbed

    def _is_held(self, track: CardTrack) -> bool:
        return any(self._under(sighting, [track]) for sighting in self.held)

    def _is_shaded(self, track: CardTrack) -> bool:
        """Whether a passing arm is near, whose shadow makes a card seem to shift when it does not."""
        changes, outline = self.changes, self.projection.outline(track)
        return (
            changes.is_near_an_arm(outline)
            and changes.patch(outline).share(self._scene.motion.calm(LAID_DOWN)) < 1
        )

    def _is_intact(self, track: CardTrack) -> bool:
        track.tried_at = self._scene.t
        if self._is_shaded(track) and self._poses.is_in_doubt(track):
            return True
        if not self._poses.is_intact(track):
            return False
        if track.disturbed or track.shifted:
            track.disturbed_at, track.missed = None, False
            self.changes.accept(
                self.changes.mask([self.projection.outline(track)], track.shifted * self.changes.rim)
            )
        if track.sure or track.doubts >= MOST_DOUBTS:
            return True
        track.doubts += 1
        return False

    def _find(self, changed: Sequence[CardTrack], survey: bool) -> list[CardSighting]:
        """Reads where these cards lay, and where something new has come to rest."""
        search, changes = self._search, self.changes
        search.aim_at(changes.mask(self.projection.outlines(changed)))
        if survey or search.is_due(self._scene.t):
            known = [*self.projection.outlines(self._tracks), *self._held()]
            search.add_news(changes, known, self.projection.outlines(self._just_gone()), survey)
        return search.find(changes, self._length is None, self._has_card_size)

    def _take_in(self, found: Sequence[CardSighting], changed: Sequence[CardTrack]) -> None:
        changes, size = self.changes, self.projection.size
        for track in changed:
            track.missed = True
        sightings = [*found, *(old for old in self.held if self._is_still_held(old, found))]
        self.held, outlines = [], [sighting.quad / size for sighting in sightings]
        news = [changes.patch(outline).share(changes.differs) for outline in outlines]
        cards, laid = self._disturbed(), list[Array]()
        for index in sorted(range(len(sightings)), key=lambda n: -sightings[n].agreement - ON_TOP * news[n]):
            sighting, outline = sightings[index], outlines[index]
            under = self._under(sighting, self._tracks)
            if any(track not in changed and not track.disturbed and not track.out_of_view for track in under):
                continue
            for track in under:
                track.missed = False
            if changes.is_crossed(outline, cards, outlines) and not self._is_left_alone(sighting):
                self.held.append(sighting)
            elif under or news[index] > DISTURBED or self._lies_apart(sighting):
                laid += [outline, *self.projection.outlines(under)]
                self._lay(sighting, under)
        for track in changed:
            if track.missed and not track.disturbed and not self._poses.align(track):
                track.disturb(self._scene.t)
        changes.accept(changes.mask(laid, changes.rim))

    def _lies_apart(self, sighting: CardSighting) -> bool:
        """Whether it is a card by itself, rather than one that shows from under a pile."""
        quad, is_card = sighting.quad, sighting.sure or sighting.face != UNKNOWN
        return is_card and self._shared(quad, self._tracks) < DISTURBED * quads.area(quad)

    def _shared(self, quad: Array, tracks: Sequence[CardTrack]) -> float:
        return quads.covered_area(quad, [self.projection.quad(track) for track in tracks])

    def _is_still_held(self, old: CardSighting, found: Sequence[CardSighting]) -> bool:
        outline = old.quad / self.projection.size
        stays = self.changes.patch(outline).share(self.changes.restless) <= TREMOR and self.projection.steady
        if not stays:
            self._search.try_again(self.changes.mask([outline]))
        return stays and all(quads.overlap(old.quad, each.quad) < BURIED_FACE for each in found)

    def _is_left_alone(self, sighting: CardSighting) -> bool:
        patch = self.changes.patch(sighting.quad / self.projection.size)
        return (
            sighting.sure
            and sighting.face != UNKNOWN
            and patch.share(self._scene.motion.calm(LAID_DOWN)) == 1
        )

    def _under(self, sighting: CardSighting, tracks: Sequence[CardTrack]) -> list[CardTrack]:
        """Those of the tracks that it lies on, the most covered first."""
        quad, shares = sighting.quad, dict[CardTrack, float]()
        for track in tracks:
            other = self.projection.quad(track)
            shared = quads.shared_area(quad, other)
            least = BURIED_BACK if BACK in (sighting.face, track.sighting.face) else BURIED_FACE
            if shared and shared > least * min(quads.area(quad), quads.area(other)):
                shares[track] = shared
        return sorted(shares, key=lambda track: -shares[track])

    def _lay(self, sighting: CardSighting, under: Sequence[CardTrack]) -> CardTrack:
        if not self.is_mirrored and not self._reads_a_face():
            self.is_mirrored = self._finder.is_mirrored(self._scene.frame.picture, sighting)
        returned = self._under(sighting, [*self._gone])
        self._gone = {track: t for track, t in self._gone.items() if track not in returned}
        new = self._poses.track_of(sighting, next(iter([*under, *returned]), None))
        self._tracker.add(new, in_place_of=under)
        lengths = [quads.length(track.corners) for track in self._tracks if track.sighting.face != UNKNOWN]
        self._length = statistics.median(lengths) if lengths else self._length
        # Before the deck's size was known, part of the table's pattern may have passed for a card.
        unknown = (track for track in self._tracks if track.sighting.face == UNKNOWN)
        self._tracker.remove(
            [each for each in unknown if not self._has_card_size(self.projection.quad(each))]
        )
        return new

    def _reads_a_face(self) -> bool:
        return any(each.sighting.sure and each.sighting.face not in (BACK, UNKNOWN) for each in self._tracks)

    def _has_card_size(self, quad: Array) -> bool:
        ratio = quads.length(quad) / (self._scene.widths(self.length) * self._scene.frame.size[0])
        return self._length is None or 1 / OTHER_SIZE < ratio < OTHER_SIZE

    def _drop_gone(self) -> None:
        """Drops the cards whose place is empty. One with anything reaching across its ring is only hidden."""
        changes, gone = self.changes, list[CardTrack]()
        for track in (track for track in self._tracks if track.missed and track.disturbed):
            outline = self.projection.outline(track)
            patch, long_ago = changes.patch(outline), self._scene.t - track.moved_at > LONG_BARE
            emptied = patch.share(changes.differs) > EMPTIED
            in_view = not changes.is_crossed(outline, self._disturbed()) and not self._is_shaded(track)
            if (emptied and in_view) or (
                long_ago and (changes.looks_bare(patch) or self._is_built_over(track))
            ):
                gone.append(track)
        self._tracker.remove(gone)
        self._length = self._length if self._tracks else None
        t = self._scene.t
        self._gone = {track: at for track, at in self._gone.items() if t - at < REMEMBERED_FOR}
        if gone:
            self._gone |= dict.fromkeys(gone, t)
            changes.accept(changes.mask(self.projection.outlines(gone), changes.rim))

    def _just_gone(self) -> list[CardTrack]:
        return [track for track, t in self._gone.items() if self._scene.t - t < SEARCHED_FOR]

    def _read_in_place(self) -> None:
        """Reads the places of missing cards without the detector, which overlooks cards on a busy table."""
        t, changes = self._scene.t, self.changes
        due = [track for track in self._just_gone() if t in (self._gone[track], self._search.reviewed_at)]
        if t == self._search.reviewed_at:
            missed = (track for track in self._tracks if track.missed and track.disturbed)
            due += [
                each
                for each in missed
                if not changes.is_crossed(self.projection.outline(each), self._disturbed())
            ]
        for track in due:
            sighting = self._finder.read_at(self._scene.frame.picture, self.projection.quad(track))
            if sighting and (under := self._under(sighting, self._tracks)) in ([], [track]):
                self._lay(sighting, under)
                changes.accept(changes.mask([sighting.quad / self.projection.size], changes.rim))

    def _is_built_over(self, track: CardTrack) -> bool:
        """Whether cards in plain view take up its place between them."""
        quad, others = self.projection.quad(track), [each for each in self._tracks if not each.disturbed]
        return self._shared(quad, others) > BURIED_BACK * quads.area(quad)

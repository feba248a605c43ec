"""Keeps track of the cards, and reads only those parts of the table that have changed and lie still."""

import statistics
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..network import Array
from ..scene.motion import MotionGate
from ..scene.thumbnail import Thumbnail
from ..sources import Frame
from . import quads
from .changes import RING, SETTLED, TREMOR, Changes
from .deck import BACK
from .finder import CardFinder
from .matcher import UNKNOWN
from .pose_check import PoseCheck
from .search import LOOK_AGAIN, Search
from .sighting import CardSighting
from .track import Projection, Track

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


class CardTracker:
    def __init__(
        self,
        finder: CardFinder,
        frame: Frame,
        thumbnail: Thumbnail,
        gate: MotionGate,
        before: Sequence[Track],
    ) -> None:
        self._finder, self._gate, self._frame = finder, gate, frame
        self.projection = Projection(frame.size, gate.view)
        self.changes = Changes(thumbnail, gate)
        self.tracks: list[Track] = list(before)
        self.held: list[CardSighting] = []
        """Cards that something reaches, most likely fingers."""
        self.lost_all = False
        self._gone: dict[Track, float] = {}
        """With when each went. One that turns up in its old pose may only have been covered."""
        self._poses = PoseCheck(frame, self.projection, ())
        self._length: float | None = None
        """Of the deck's cards, in places."""
        self._search = Search(finder, gate, self.changes, frame.t)
        self._start_afresh()

    @property
    def card_length(self) -> float:
        """In picture widths."""
        return self._length / abs(self._gate.view.turn) if self._length else USUAL_CARD

    def compare(self, frame: Frame, thumbnail: Thumbnail) -> None:
        self._frame, self._poses = frame, PoseCheck(frame, self.projection, self.tracks)
        self.projection.follow(self._gate.view)
        self.changes.compare(
            frame.t, thumbnail, [*map(self.projection.outline, self.tracks)], self.card_length
        )

    def look(self, survey: bool = False) -> None:
        """A `survey` also measures the cards in which the thumbnail shows no change."""
        self._search.try_again(self.changes.restless)
        calm, undisturbed = self._calm_tracks()
        changed = [track for track in calm if not self._is_intact(track)]
        # After a cut, another card may have shifted with this one, too little to be noticed.
        if survey or any(track.stirs < 2 for track in changed):
            changed += [track for track in undisturbed if not self._is_intact(track)]
        if len(changed) >= max(MANY, ALL_LOST * len(self.tracks)) and not self.changes.restless.any():
            self.lost_all = True
            self._start_afresh()
            return
        self._take_in(self._find(changed, survey), changed)
        self._drop_gone()
        self._read_in_place()

    def accept_table(self) -> None:
        """What has lain still and is no card, such as a cup or a shadow, is part of the table now."""
        self._gate.mark_looked()
        changes, held = self.changes, [each.quad / self.projection.size for each in self.held]
        changes.accept_all_but(changes.mask([*self._disturbed(), *held], RING[1] + 1))

    def _disturbed(self) -> list[Array]:
        return [self.projection.outline(track) for track in self.tracks if track.disturbed]

    def _start_afresh(self) -> None:
        before, self.tracks, self.held, self._gone = self.tracks, list[Track](), [], {}
        self._poses = PoseCheck(self._frame, self.projection, ())
        for sighting in sorted(self._finder.find(self._frame.picture), key=lambda each: -each.agreement):
            if not self._under(sighting, self.tracks):
                self._lay(sighting, [])
                faces = (old.sighting.face for old in self._under(sighting, before))
                self.tracks[-1].shifted = sighting.face not in faces
        for old in before:
            outline = self.projection.outline(old)
            is_cut_off = outline.min() < 0 or outline.max() > 1
            if is_cut_off and self._shared(self.projection.quad(old), self.tracks) < BURIED_BACK * quads.area(
                self.projection.quad(old)
            ):
                self.tracks.append(replace(old, out_of_view=True, disturbed=False, shifted=False))
        self.changes.accept(np.full_like(self.changes.differs, 255))

    def _calm_tracks(self) -> tuple[list[Track], list[Track]]:
        """Those that were disturbed and are worth a look now, and those that were not."""
        t, changes = self._frame.t, self.changes
        outlines = [self.projection.outline(track) for track in self.tracks]
        shares = changes.shares(outlines, changes.differs, changes.restless)
        calm, undisturbed = list[Track](), list[Track]()
        for track, outline, (differs, moves) in zip(self.tracks, outlines, shares, strict=True):
            if track.out_of_view:
                continue
            if differs > DISTURBED and not track.disturbed:
                track.disturbed, track.moved_at = True, t
            if not track.disturbed:
                undisturbed += [track] * (moves <= TREMOR)
            elif moves > TREMOR:
                track.moved_at, track.missed, track.stirs = t, False, track.stirs + 1
            elif any(track.tried_at < track.moved_at + wait <= t for wait in (SETTLED, LAID_DOWN)):
                calm.append(track)
            elif differs <= DISTURBED:
                calm += [track] * (track.tried_at < track.moved_at or t - track.tried_at >= LOOK_AGAIN)
            elif not track.missed and t - track.tried_at >= LOOK_AGAIN and not self._is_held(track):
                calm += [track] * (not changes.is_crossed(outline, self._disturbed()))
        return calm, undisturbed

    def _is_held(self, track: Track) -> bool:
        return any(self._under(sighting, [track]) for sighting in self.held)

    def _is_shaded(self, track: Track) -> bool:
        """By an arm that will soon be gone. Until then, a card may seem to shift when it does not."""
        changes, outline = self.changes, self.projection.outline(track)
        return (
            changes.is_near_an_arm(outline) and changes.patch(outline).share(self._gate.calm(LAID_DOWN)) < 1
        )

    def _is_intact(self, track: Track) -> bool:
        track.tried_at = self._frame.t
        if self._is_shaded(track) and self._poses.is_in_doubt(track):
            return True
        if not self._poses.is_intact(track):
            return False
        if track.disturbed or track.shifted:
            track.in_plain_view()
            self.changes.accept(self.changes.mask([self.projection.outline(track)], track.shifted * RING[0]))
        if track.sighting.sure or track.told_face or track.doubts >= MOST_DOUBTS:
            return True
        track.doubts += 1
        return False

    def _find(self, changed: Sequence[Track], survey: bool) -> list[CardSighting]:
        """Reads where these cards lay, and where something new has come to rest."""
        search, t, outline = self._search, self._frame.t, self.projection.outline
        search.aim_at([*map(outline, changed)])
        if survey or search.is_due(t):
            known = [*map(outline, self.tracks), *(each.quad / self.projection.size for each in self.held)]
            search.add_news(t, known, [*map(outline, self._just_gone())], self.card_length, survey)
        return search.find(self._frame, self.card_length if self._length else None, self._has_card_size)

    def _take_in(self, found: Sequence[CardSighting], changed: Sequence[Track]) -> None:
        changes, size = self.changes, self.projection.size
        for track in changed:
            track.missed = True
        sightings = [*found, *(old for old in self.held if self._is_still_held(old, found))]
        self.held, outlines = [], [sighting.quad / size for sighting in sightings]
        news = [changes.patch(outline).share(changes.differs) for outline in outlines]
        cards, laid = self._disturbed(), list[Array]()
        for index in sorted(range(len(sightings)), key=lambda n: -sightings[n].agreement - ON_TOP * news[n]):
            sighting, outline = sightings[index], outlines[index]
            under = self._under(sighting, self.tracks)
            if any(track not in changed and not track.disturbed and not track.out_of_view for track in under):
                continue
            for track in under:
                track.missed = False
            if changes.is_crossed(outline, cards, outlines) and not self._is_left_alone(sighting):
                self.held.append(sighting)
            elif under or news[index] > DISTURBED or self._lies_apart(sighting):
                laid += [outline, *map(self.projection.outline, under)]
                self._lay(sighting, under)
        for track in changed:
            if track.missed and not track.disturbed and not self._poses.align(track):
                track.disturbed, track.moved_at = True, self._frame.t
        changes.accept(changes.mask(laid, RING[0]))

    def _lies_apart(self, sighting: CardSighting) -> bool:
        """An overlooked card does, and one that shows from under a pile does not."""
        quad, is_card = sighting.quad, sighting.sure or sighting.face != UNKNOWN
        return is_card and self._shared(quad, self.tracks) < DISTURBED * quads.area(quad)

    def _shared(self, quad: Array, tracks: Sequence[Track]) -> float:
        return sum(quads.shared_area(quad, self.projection.quad(track)) for track in tracks)

    def _is_still_held(self, old: CardSighting, found: Sequence[CardSighting]) -> bool:
        outline = old.quad / self.projection.size
        stays = self.changes.patch(outline).share(self.changes.restless) <= TREMOR and self.projection.steady
        if not stays:
            self._search.try_again(self.changes.mask([outline]))
        return stays and all(quads.overlap(old.quad, each.quad) < BURIED_FACE for each in found)

    def _is_left_alone(self, sighting: CardSighting) -> bool:
        patch = self.changes.patch(sighting.quad / self.projection.size)
        return sighting.sure and sighting.face != UNKNOWN and patch.share(self._gate.calm(LAID_DOWN)) == 1

    def _under(self, sighting: CardSighting, tracks: Sequence[Track]) -> list[Track]:
        """The one that it covers most comes first."""
        quad, shares = sighting.quad, dict[Track, float]()
        for track in tracks:
            other = self.projection.quad(track)
            shared = quads.shared_area(quad, other)
            least = BURIED_BACK if BACK in (sighting.face, track.sighting.face) else BURIED_FACE
            if shared and shared > least * min(quads.area(quad), quads.area(other)):
                shares[track] = shared
        return sorted(shares, key=lambda track: -shares[track])

    def _lay(self, sighting: CardSighting, under: Sequence[Track]) -> None:
        returned = self._under(sighting, [*self._gone])
        self._gone = {track: t for track, t in self._gone.items() if track not in returned}
        new = self._poses.track_of(sighting, next(iter([*under, *returned]), None))
        self.tracks = [*(track for track in self.tracks if track not in under), new]
        lengths = [quads.length(track.corners) for track in self.tracks if track.sighting.face != UNKNOWN]
        self._length = statistics.median(lengths) if lengths else self._length
        # Before the deck's size was known, part of the table's pattern may have passed for a card.
        self.tracks = [
            track
            for track in self.tracks
            if track.sighting.face != UNKNOWN or self._has_card_size(self.projection.quad(track))
        ]

    def _has_card_size(self, quad: Array) -> bool:
        ratio = quads.length(quad) / (self.card_length * self._frame.size[0])
        return self._length is None or 1 / OTHER_SIZE < ratio < OTHER_SIZE

    def _drop_gone(self) -> None:
        """Hidden is not gone: its place must differ, and nothing may reach across its ring."""
        changes, gone = self.changes, list[Track]()
        for track in (track for track in self.tracks if track.missed and track.disturbed):
            outline = self.projection.outline(track)
            patch, long_ago = changes.patch(outline), self._frame.t - track.moved_at > LONG_BARE
            emptied = patch.share(changes.differs) > EMPTIED
            in_view = not changes.is_crossed(outline, self._disturbed()) and not self._is_shaded(track)
            if (emptied and in_view) or (
                long_ago and (changes.looks_bare(patch) or self._is_built_over(track))
            ):
                gone.append(track)
        self.tracks = [track for track in self.tracks if track not in gone]
        self._length = self._length if self.tracks else None
        t = self._frame.t
        self._gone = {track: at for track, at in self._gone.items() if t - at < REMEMBERED_FOR}
        if gone:
            self._gone |= dict.fromkeys(gone, t)
            changes.accept(changes.mask([self.projection.outline(track) for track in gone], RING[0]))

    def _just_gone(self) -> list[Track]:
        return [track for track, t in self._gone.items() if self._frame.t - t < SEARCHED_FOR]

    def _read_in_place(self) -> None:
        """On a busy table the detector overlooks cards, and most are laid where another one lay."""
        t, changes = self._frame.t, self.changes
        due = [track for track in self._just_gone() if t in (self._gone[track], self._search.reviewed_at)]
        if t == self._search.reviewed_at:
            missed = (track for track in self.tracks if track.missed and track.disturbed)
            due += [
                each
                for each in missed
                if not changes.is_crossed(self.projection.outline(each), self._disturbed())
            ]
        for track in due:
            sighting = self._finder.read_at(self._frame.picture, self.projection.quad(track))
            if sighting and (under := self._under(sighting, self.tracks)) in ([], [track]):
                self._lay(sighting, under)
                changes.accept(changes.mask([sighting.quad / self.projection.size], RING[0]))

    def _is_built_over(self, track: Track) -> bool:
        """Cards in plain view take up its place between them."""
        quad, others = self.projection.quad(track), [each for each in self.tracks if not each.disturbed]
        return self._shared(quad, others) > BURIED_BACK * quads.area(quad)

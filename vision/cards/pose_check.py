"""Measures, in one frame, whether cards lie as they did."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from ..network import Array
from ..sources import Frame
from . import quads
from .deck import BACK
from .matcher import UNKNOWN
from .projection import FEWEST_WITNESSES, Projection
from .sighting import CardSighting
from .template import Alignment, CardTemplate
from .track import CardTrack

# Correlations with a card's template: from the first it is the same print, whatever the light. A face below
# the second may be another one on the same background.
SAME_PRINT, SAME_FACE = 0.88, 0.96
# From this one, nothing lies on the print that would bend its measured pose.
CLEAR_PRINT = 0.99
# In card lengths: the detector's corners are no better than this.
SAME_PLACE = 0.025


class PoseCheck:
    def __init__(self, frame: Frame, projection: Projection, tracks: Sequence[CardTrack]) -> None:
        self._frame, self._projection, self._tracks = frame, projection, list(tracks)
        self._aligned: dict[CardTrack, Alignment | None] = {}
        self._refined = False

    def align(self, track: CardTrack) -> Alignment | None:
        if track not in self._aligned:
            self._aligned[track] = track.template.align(self._frame.picture, self._projection.quad(track))
        return self._aligned[track]

    def is_in_doubt(self, track: CardTrack) -> bool:
        """Whether it is a back that may not lie as it did."""
        found = self.align(track)
        if not found or found.correlation >= CLEAR_PRINT:
            return False
        if track.sighting.face != BACK:
            return False
        return found.correlation < SAME_PRINT or self._has_shifted(track, found)

    def is_intact(self, track: CardTrack) -> bool:
        """Whether it is the same print and needs no reading. If so, its pose is brought up to date."""
        found, is_back = self.align(track), track.sighting.face == BACK
        if not found or found.correlation < (SAME_PRINT if is_back else SAME_FACE):
            return False
        if self._has_shifted(track, found):
            if not is_back:
                return False
            track.corners, track.shifted = self._projection.on_table(found.quad), True
            track.template = CardTemplate(self._frame.picture, found.quad)
        return True

    def track_of(self, sighting: CardSighting, old: CardTrack | None) -> CardTrack:
        """The track of a card that has been read where `old` lay. It may be that very card."""
        self._refine(sighting.quad)
        picture, quad = self._frame.picture, sighting.quad
        new = CardTrack(sighting, self._projection.on_table(quad), CardTemplate(picture, quad), shifted=True)
        if old is None:
            return new
        found, was, faces = self.align(old), self._projection.quad(old), (sighting.face, old.sighting.face)
        same_face = faces[0] == faces[1] or UNKNOWN in faces
        gap = min(np.hypot(*(quads.turned(quad, turn) - was).T).max() for turn in range(4))
        if found and same_face and gap < SAME_PLACE * quads.length(was) + self._projection.least_shift:
            # Under a finger or a shadow, a print seems to shift when it does not.
            moved = found.correlation > SAME_PRINT and self._has_shifted(old, found)
        else:
            moved = not (found and same_face) or self._has_shifted(old, found)
        new.told_face = old.told_face if found and faces[0] == faces[1] else None
        if not moved:
            new.shifted, new.covers, new.doubts = old.shifted, old.covers, old.doubts
            new.sighting = max(sighting, old.sighting, key=lambda each: each.agreement)
        elif BACK not in faces:
            new.covers = old.template.still_shows(picture, was, quad)
        return new

    def _has_shifted(self, track: CardTrack, found: Alignment) -> bool:
        if self._projection.shift_of(track, found.quad) > self._projection.least_shift:
            self._refine(found.quad)
        return self._projection.shift_of(track, found.quad) > self._projection.least_shift

    def _refine(self, near: Array) -> None:
        """Checks whether it is the camera that has moved: by the nearest cards, and by all if they say so."""
        if self._refined:
            return
        self._refined, projection = True, self._projection
        middle = projection.on_table(near).mean(0)
        # A jolt of the camera makes all cards seem hidden, so those are tried too.
        tracks = sorted(
            (track for track in self._tracks if not track.out_of_view),
            key=lambda track: float(np.hypot(*(track.corners.mean(0) - middle))),
        )
        if not projection.agrees_with([*islice(self._witnesses(tracks), FEWEST_WITNESSES + 1)]):
            projection.refine([*self._witnesses(tracks)])

    def _witnesses(self, tracks: Sequence[CardTrack]) -> Iterator[tuple[CardTrack, Array]]:
        found = ((track, self.align(track)) for track in tracks)
        return ((track, each.quad) for track, each in found if each and each.correlation > SAME_PRINT)

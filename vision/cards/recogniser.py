"""The recogniser for cards: gives a table for each glimpse of a change, and one when all is at rest."""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ...engine.table import Card, Point, Stop, Table
from ..scene.scene import Scene
from ..tracker import Tracker
from ..watcher import Findings, Recogniser
from .changes import SETTLED
from .finder import CardFinder
from .matching import LAID_DOWN, USUAL_CARD, CardMatching
from .track import CardTrack

# Seconds without movement before the table is at rest.
REST = 0.2
# In square card lengths: less movement than this is a fidgeting finger.
FIDGET = 0.35
# Seconds between surveys of a table at rest. They find a card that changed too little to show as motion.
SURVEY_EVERY = 2.0
# Seconds between updates of what counts as the table, while anything goes on.
ABSORB_EVERY = 0.3
# A mask is this much larger than its card, which may be tipped up to be looked at.
MASK_SCALE = 1.35


class CardRecogniser(Recogniser):
    """Reads the cards of one deck, and notes where hands stop between them."""

    follows_arms, most_blur = True, 0.03

    def __init__(self, finder: CardFinder) -> None:
        self.tracker: Tracker[CardTrack] = Tracker()
        self._finder = finder
        self._matching: CardMatching | None = None
        self._surveyed_at = self._absorbed_at = -math.inf
        self._stops: list[Stop] = []
        """Since the last table."""

    @property
    def palm(self) -> float:
        """As wide as a card is long."""
        return self._matching.length if self._matching else USUAL_CARD

    def see(self, scene: Scene) -> Findings:
        t, matching = scene.t, self._matching
        self._stops += scene.hands.stops
        if matching is None or scene.beginning:
            self._matching, self._surveyed_at = CardMatching(self._finder, self.tracker, scene), t
            if self._matching.is_mirrored:
                return Findings(mirrored=True)
            return self._findings(self._matching, moving=False)
        survey = t - self._surveyed_at >= SURVEY_EVERY
        waiting = matching.held or any(track.disturbed for track in self.tracker.tracks)
        is_quiet = t - scene.motion.stirred_at > (LAID_DOWN if waiting else SETTLED) + 2 * REST
        if is_quiet and not survey and not self.tracker.interrupted:
            return Findings(moving=self.tracker.table.moving)
        matching.compare(scene)
        moving = cv2.countNonZero(scene.motion.restless(REST)) > FIDGET * matching.changes.card_pixels**2
        if scene.foreground.blurred:
            matching.note_arms()
            return Findings(moving=moving or self.tracker.table.moving)
        self._surveyed_at = t if survey or moving else self._surveyed_at
        matching.look(survey and not moving)
        if matching.is_mirrored:
            return Findings(mirrored=True)
        if survey or t - self._absorbed_at >= ABSORB_EVERY:
            self._absorbed_at = t
            matching.accept_the_rest()
        return self._findings(matching, moving)

    def finish(self) -> Findings:
        if self._matching is None or not self.tracker.table.moving:
            return Findings()
        self._matching.look(survey=True)
        return self._findings(self._matching, moving=False)

    def correct(self, card: Card, face: str) -> Table:
        """The last table again, after a player has said what one of its cards really shows."""
        if track := self.tracker.track_of(card):
            track.told_face = face
        return self.table_as_told()

    def table_as_told(self) -> Table:
        """The last table again, after what a track was told has been set or taken back."""
        tracker = self.tracker
        lying = [card for card in tracker.table.cards if not card.held]
        cards = {
            track: replace(card, face=track.face, sure=track.sure)
            for track, card in zip(tracker.pieces, lying, strict=True)
        }
        tracker.revise(
            cards, replace(tracker.table, cards=(*cards.values(), *tracker.table.cards[len(cards) :]))
        )
        return tracker.table

    def masks(self, secret: Sequence[Card]) -> list[tuple[Point, ...]]:
        """Outlines in the newest frame: around these cards of the last table, and whatever is unread."""
        if self._matching is None:
            return []
        changes, then = self._matching.changes, self.tracker.table.view
        outlines = [
            np.array([changes.scene.view.point(then.place(*corner)) for corner in card.corners])
            for card in secret
        ]
        grown = (each.mean(0) + (each - each.mean(0)) * MASK_SCALE for each in outlines + changes.outlines())
        return [tuple((x, y) for x, y in np.clip(each, 0, 1).tolist()) for each in grown]

    def _findings(self, matching: CardMatching, moving: bool) -> Findings:
        changes, tracks = matching.changes, self.tracker.tracks
        scene = changes.scene
        reaches_in = cv2.countNonZero(changes.hand) > FIDGET * changes.card_pixels**2
        hand = reaches_in or any(track.hidden and not track.out_of_view for track in tracks)
        outlines = matching.projection.outlines(tracks)
        cards = {track: track.as_card(outline) for track, outline in zip(tracks, outlines, strict=True)}
        held = [replace(each.as_card(*scene.frame.size), held=True) for each in matching.held]
        table = Table((), (*cards.values(), *held), scene.view, False, hand, tuple(self._stops), moving)
        if tables := self.tracker.report(cards, table):
            self._stops = []
            for track in tracks:
                track.shifted, track.covers = False, None
        return Findings(tables, moving, changes.accepted)

"""Frames in, tables of cards out: one for each glimpse of a change, and one when all has come to rest."""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ...engine.table import Card, Point, Stop, Table
from ..scene.hand_stops import HandPaths
from ..scene.motion import MotionGate
from ..scene.stage import SceneStage
from ..scene.thumbnail import Thumbnail
from ..sources import Frame
from ..watcher import WatcherState
from .changes import SETTLED
from .finder import CardFinder
from .tracker import LAID_DOWN, CardTracker

# Seconds without movement before the table is at rest.
REST = 0.2
# In square card lengths: less movement than this is a fidgeting finger.
FIDGET = 0.35
# Seconds between surveys of a table at rest. They find a card that changed too little for the motion gate.
SURVEY_EVERY = 2.0
# Seconds between updates of what counts as the table, while anything goes on.
ACCEPT_EVERY = 0.3
# A mask is this much larger than its card, which may be tipped up to be looked at.
MASK_SCALE = 1.35


class CardWatcher:
    def __init__(self, finder: CardFinder) -> None:
        self.state: WatcherState = "starting"
        self.table = Table()
        """The last one given out."""
        self._finder = finder
        self._stage, self._paths = SceneStage(), HandPaths()
        self._following: tuple[MotionGate, CardTracker] | None = None
        self._surveyed_at = self._accepted_at = -math.inf
        self._path: list[Stop] = []

    @property
    def settled(self) -> bool:
        """`table` is how the table lies now, as far as can be seen."""
        return self.state in ("ready", "hand-in-view")

    def see(self, frame: Frame) -> list[Table]:
        t, thumbnail = frame.t, Thumbnail.of(frame)
        gate = self._stage.see(frame, thumbnail)
        if gate is None:
            self.state = self._stage.blindness or (self.state if self._stage.gate else "moving")
            return []
        if self._following is None or gate is not self._following[0]:
            before = self._following[1].tracks if self._following and not self._stage.places_lost else []
            self._following = gate, CardTracker(self._finder, frame, thumbnail, gate, before)
            self._surveyed_at = t
            return self._give(*self._following, moving=False, always=True)
        tracker = self._following[1]
        survey = t - self._surveyed_at >= SURVEY_EVERY
        waiting = tracker.held or any(track.disturbed for track in tracker.tracks)
        if t - gate.stirred_at > (LAID_DOWN if waiting else SETTLED) + 2 * REST and not survey:
            return []
        tracker.compare(frame, thumbnail)
        changes, length = tracker.changes, tracker.card_length
        self._path += self._paths.follow(t, changes.arms.all, length * abs(gate.view.turn))
        moving = cv2.countNonZero(~gate.calm(REST)) > FIDGET * (length * changes.differs.shape[1]) ** 2
        self._surveyed_at = t if survey or moving else self._surveyed_at
        tracker.look(survey and not moving)
        if survey or t - self._accepted_at >= ACCEPT_EVERY:
            self._accepted_at = t
            tracker.accept_table()
        return self._give(gate, tracker, moving)

    def finish(self) -> list[Table]:
        """The source has ended, and what lay still in its last two frames is at rest."""
        if self._following is None or not self.table.moving:
            return []
        self._following[1].look(survey=True)
        return self._give(*self._following, moving=False)

    def correct(self, card: Card, face: str) -> Table:
        """`table` again, after a player has said what one of its cards really shows."""
        if self._following:
            tracker = self._following[1]
            for track, given in zip(tracker.tracks, self.table.cards, strict=False):
                track.told_face = face if given == card else track.told_face
        cards = (replace(each, face=face, sure=True) if each == card else each for each in self.table.cards)
        self.table = replace(self.table, cards=tuple(cards))
        return self.table

    def masks(self, secret: Sequence[Card]) -> list[tuple[Point, ...]]:
        """Outlines in the newest frame: around these cards of `table`, and whatever has not been read."""
        if self._following is None:
            return []
        gate, tracker = self._following
        if gate is not self._stage.gate:
            return [((0, 0), (1, 0), (1, 1), (0, 1))]
        outlines = [
            np.array([gate.view.point(self.table.view.place(*corner)) for corner in card.corners])
            for card in secret
        ]
        outlines += tracker.changes.outlines(tracker.card_length)
        grown = (each.mean(0) + (each - each.mean(0)) * MASK_SCALE for each in outlines)
        return [tuple((x, y) for x, y in np.clip(each, 0, 1).tolist()) for each in grown]

    def _give(
        self, gate: MotionGate, tracker: CardTracker, moving: bool, always: bool = False
    ) -> list[Table]:
        reaching = cv2.countNonZero(tracker.changes.hand) / gate.hand.shape[1] ** 2
        hand = reaching > FIDGET * tracker.card_length**2 or any(
            t.hidden and not t.out_of_view for t in tracker.tracks
        )
        held = [replace(each.as_card(*tracker.projection.size.tolist()), held=True) for each in tracker.held]
        self.state = "moving" if moving else "hand-in-view" if hand else "ready"
        gist = [(each.told_face or each.sighting.face, each.hidden) for each in tracker.tracks], moving, hand
        given = [(card.face, card.hidden) for card in self.table.cards if not card.held]
        interrupted = tracker.lost_all or (self._stage.interrupted and not moving)
        news = interrupted or self._path or any(track.shifted for track in tracker.tracks)
        same_held = held == [card for card in self.table.cards if card.held]
        if not (always or news) and same_held and gist == (given, self.table.moving, self.table.hand_in_view):
            return []
        cards = (*map(tracker.projection.card, tracker.tracks), *held)
        self.table = Table(
            (),
            cards,
            gate.view,
            False,
            hand,
            tuple(self._path),
            moving,
            interrupted or self._stage.interrupted,
        )
        self._path, tracker.lost_all, self._stage.interrupted = (
            [],
            False,
            self._stage.interrupted and moving,
        )
        for track in tracker.tracks:
            track.shifted, track.covers = False, None
        return [self.table]

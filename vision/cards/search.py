"""Decides which parts of the table are searched for cards, and how closely."""

import itertools
from collections.abc import Callable, Sequence

import cv2
import numpy as np

from ..network import Array
from ..scene.motion import MotionGate
from ..sources import Frame
from . import quads
from .changes import TREMOR, Changes
from .finder import CardFinder
from .sighting import CardSighting

# Seconds between two looks of the detector, and between second looks at what it took for the table.
LOOK_AGAIN, REVIEW_EVERY = 0.2, 0.5
# Seconds between searches of the whole table, in play. A pale card may hardly change the thumbnail.
SWEEP_EVERY = 4.0
# Each look is at another size than the last, so that a card which is missed once is not missed always.
ZOOMS = (1, 1.25, 1.1)
# A second look is closer: it takes three times as long, and finds pale cards on a busy table.
CLOSE_ZOOM = 1.7
# The share of an outline that must lie on what has changed, or it is only a neighbour.
WANTED = 0.15
# Outlines that overlap more than this are of one card.
SAME_CARD = 0.3


class Search:
    """Outlines are in fractions of the picture, and a card's length is in picture widths."""

    def __init__(self, finder: CardFinder, gate: MotionGate, changes: Changes, t: float) -> None:
        self._finder, self._gate, self._changes = finder, gate, changes
        self._untried: Array = changes.differs.copy()
        self._searched_at = self._swept_at = t
        self.reviewed_at = t - REVIEW_EVERY / 2
        self._zooms = itertools.cycle(ZOOMS)
        self._wanted: Array = self._untried
        self._shapes: list[Array] = []

    def try_again(self, where: Array) -> None:
        self._untried |= where

    def is_due(self, t: float) -> bool:
        return t - self._searched_at >= LOOK_AGAIN

    def aim_at(self, outlines: Sequence[Array]) -> None:
        self._wanted, self._shapes = self._changes.mask(outlines), []

    def add_news(
        self, t: float, known: Sequence[Array], just_gone: Sequence[Array], card_length: float, survey: bool
    ) -> None:
        """Where something has come to rest beside the `known` cards, and now and then what was overlooked."""
        changes = self._changes
        free, length = ~changes.mask(known, 1), card_length * changes.differs.shape[1]
        news = changes.news(free if survey else np.bitwise_and(self._untried, free), length)
        self._wanted, self._shapes = np.bitwise_or(self._wanted, news), changes.card_shapes(news, length)
        if t - self.reviewed_at < REVIEW_EVERY or changes.restless.any():
            return
        self.reviewed_at, overlooked = t, changes.overlooked(free, length)
        self._shapes += changes.card_shapes(overlooked, length)
        self._wanted |= overlooked | changes.mask(just_gone) & free
        if self._swept_at < min(self._gate.stirred_at, t - SWEEP_EVERY):
            self._swept_at = t
            self._wanted |= free & ~changes.hand

    def find(
        self, frame: Frame, card_length: float | None, fits: Callable[[Array], bool]
    ) -> list[CardSighting]:
        """With no `card_length`, cards of any size. `fits` is asked of each outline, in pixels."""
        changes, wanted, size = self._changes, self._wanted, np.array(frame.size)
        if not cv2.countNonZero(wanted):
            return []
        self._searched_at = frame.t
        self._untried = cv2.subtract(self._untried, cv2.dilate(wanted, np.ones((5, 5), np.uint8)))

        def is_wanted(quad: Array) -> bool:
            patch = changes.patch(quad / size)
            return fits(quad) and patch.share(wanted) > WANTED and patch.share(changes.restless) <= TREMOR

        if card_length is None:
            return [each for each in self._finder.find(frame.picture) if is_wanted(each.quad)]
        margin = round(card_length * wanted.shape[1] / 2)
        around = cv2.dilate(wanted, np.ones((2 * margin + 1,) * 2, np.uint8))
        parts = cv2.findContours(around, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        boxes = np.array([cv2.boundingRect(each) for each in parts]) * size[0] / wanted.shape[1]
        zoom = CLOSE_ZOOM if self.reviewed_at == frame.t else next(self._zooms)
        found = self._finder.find_within(frame.picture, boxes, card_length * size[0] / zoom, is_wanted)
        # On a busy table, the change itself may outline a card better than the detector does.
        shapes = (each * size for each in self._shapes)
        left = [quad for quad in shapes if all(quads.overlap(quad, each.quad) < SAME_CARD for each in found)]
        return found + [card for quad in left if (card := self._finder.read_at(frame.picture, quad))]

"""Decides which parts of the table are searched for cards, and how closely."""

import itertools
from collections.abc import Callable, Sequence

import cv2
import numpy as np

from ..network import Array
from . import quads
from .changes import TREMOR, Changes
from .finder import CardFinder
from .sighting import CardSighting

# Seconds between two looks of the detector, and between second looks at what it took for the table.
LOOK_AGAIN, REVIEW_EVERY = 0.2, 0.5
# Seconds between searches of the whole table, in play. A pale card may hardly change the thumbnail.
SWEEP_EVERY = 4.0
# Second looks at one change. The detector misses about one card in a hundred, and seldom twice.
SECOND_LOOKS = 3
# Each look is at another size than the last, so that a card which is missed once is not missed always.
ZOOMS = (1, 1.25, 1.1)
# A second look is closer: it takes three times as long, and finds pale cards on a busy table.
CLOSE_ZOOM = 1.7
# The share of an outline that must lie on what has changed, or it is only a neighbour.
WANTED = 0.15
# Outlines that overlap more than this are of one card.
SAME_CARD = 0.3


class Search:
    """Remembers what has been searched in vain. Outlines are in fractions of the picture."""

    def __init__(self, finder: CardFinder, changes: Changes) -> None:
        self._finder = finder
        self._untried: Array = np.zeros_like(changes.differs)
        self._second_looks: Array = np.full_like(changes.differs, SECOND_LOOKS)
        self._searched_at = self._swept_at = changes.scene.t
        self.reviewed_at = changes.scene.t - REVIEW_EVERY / 2
        self._zooms = itertools.cycle(ZOOMS)
        self._wanted: Array = self._untried
        self._shapes: list[Array] = []

    def try_again(self, where: Array) -> None:
        self._untried |= where

    def review_later(self, where: Array) -> None:
        """These changes are taken for the table, and may yet be cards."""
        self._second_looks[where > 0] = SECOND_LOOKS

    def is_due(self, t: float) -> bool:
        return t - self._searched_at >= LOOK_AGAIN

    def aim_at(self, where: Array) -> None:
        self._wanted, self._shapes = where, []

    def add_news(
        self, changes: Changes, known: Sequence[Array], just_gone: Sequence[Array], survey: bool
    ) -> None:
        """Also aims at what has come to rest beside the `known` cards, and what may have been missed."""
        t, free = changes.scene.t, ~changes.mask(known, 1)
        news = changes.news(free if survey else np.bitwise_and(self._untried, free))
        self._wanted, self._shapes = np.bitwise_or(self._wanted, news), changes.card_shapes(news)
        if t - self.reviewed_at < REVIEW_EVERY or changes.restless.any():
            return
        overlooked = changes.solid(free * (self._second_looks > 0))
        self.reviewed_at, self._second_looks = t, cv2.subtract(self._second_looks, np.ones_like(free))
        self._shapes += changes.card_shapes(overlooked)
        self._wanted |= overlooked | changes.mask(just_gone) & free
        if self._swept_at < min(changes.scene.motion.stirred_at, t - SWEEP_EVERY):
            self._swept_at = t
            self._wanted |= free & ~changes.hand

    def find(self, changes: Changes, any_size: bool, fits: Callable[[Array], bool]) -> list[CardSighting]:
        """The cards in what has been aimed at. `fits` is asked of each outline, in pixels."""
        frame, wanted = changes.scene.frame, self._wanted
        size = np.array(frame.size)
        if not cv2.countNonZero(wanted):
            return []
        self._searched_at = frame.t
        self._untried = cv2.subtract(self._untried, cv2.dilate(wanted, np.ones((5, 5), np.uint8)))

        def is_wanted(quad: Array) -> bool:
            patch = changes.patch(quad / size)
            return fits(quad) and patch.share(wanted) > WANTED and patch.share(changes.restless) <= TREMOR

        if any_size:
            return [each for each in self._finder.find(frame.picture) if is_wanted(each.quad)]
        margin = round(changes.card_pixels / 2)
        around = cv2.dilate(wanted, np.ones((2 * margin + 1,) * 2, np.uint8))
        parts = cv2.findContours(around, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        scale = frame.size[0] / wanted.shape[1]
        boxes = np.array([cv2.boundingRect(each) for each in parts]) * scale
        zoom = CLOSE_ZOOM if self.reviewed_at == frame.t else next(self._zooms)
        found = self._finder.find_within(frame.picture, boxes, changes.card_pixels * scale / zoom, is_wanted)
        # On a busy table, the change itself may outline a card better than the detector does.
        shapes = (each * size for each in self._shapes)
        left = [quad for quad in shapes if all(quads.overlap(quad, each.quad) < SAME_CARD for each in found)]
        return found + [card for quad in left if (card := self._finder.read_at(frame.picture, quad))]

"""Where the thumbnail differs from the table as it was last read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ..network import Array
from ..scene.arms import FURNITURE_AFTER, Arms
from ..scene.hands import changed
from ..scene.motion import MOVED, SHAKY_SLACK, STEADY_SLACK, MotionGate
from ..scene.thumbnail import BLACK_LEVEL, SQUARE, Thumbnail, reframed, relit

# Thumbnail pixels: a card's own shadow and the rest of its pile lie within the first, and its ring reaches
# to the second. Whatever covers a card has to cross its ring.
RING = (2, 5)
# The share of the ring that differs when something reaches across it.
CROSSED = 0.18
# The share of a card that moves in a calm.
TREMOR = 0.04
# Seconds of calm: between two frames, and before what is no card counts as table.
GLIMPSE, SETTLED = 0.05, 0.5
# In card lengths: the sides of a change that may be one card, with its shadow or without its pale border.
CARD_LENGTHS, CARD_WIDTHS = (0.7, 1.3), (0.45, 0.95)
# In square card lengths.
FINGERTIP = 0.05
# The detector misses about one card in a hundred, and seldom the same one at another size.
SECOND_LOOKS = 3
# Grey levels above this may be clipped, and then they do not follow the light as the rest does.
CLIPPING = 200
_BRIGHTEST = (100 * math.log(1 + CLIPPING / BLACK_LEVEL),) * 4
_SUBPIXELS = 4


@dataclass(frozen=True)
class Patch:
    """A card's part of the thumbnail."""

    window: tuple[slice, slice]
    inside: Array
    ring: Array

    def share(self, mask: Array) -> float:
        return _share(mask[self.window][self.inside])

    def ring_share(self, mask: Array, ignored: Array | None = None) -> float:
        ring = self.ring if ignored is None else self.ring & (ignored[self.window] == 0)
        return _share(mask[self.window][ring])


class Changes:
    """Masks are 255 or 0. Outlines are in fractions of the picture."""

    def __init__(self, thumbnail: Thumbnail, gate: MotionGate) -> None:
        self._gate = gate
        self._levels = thumbnail.levels
        self._known: Array = thumbnail.levels
        self._view = self._known_view = gate.view
        self._size = np.array(thumbnail.grey.shape[::-1])
        self.differs: Array = np.zeros(thumbnail.grey.shape, np.uint8)
        self._second_looks: Array = np.full_like(self.differs, SECOND_LOOKS)
        self.restless: Array = self.differs
        """What has moved since the last frame."""
        self.arms = Arms(self.differs.shape)
        self._gates_hand: Array = self.differs

    @property
    def hand(self) -> Array:
        return self.arms.mask | self._gates_hand & cv2.dilate(self.differs, SQUARE)

    def compare(self, t: float, thumbnail: Thumbnail, cards: Sequence[Array], card_length: float) -> None:
        self._levels, self._view = thumbnail.levels, self._gate.view
        slack = STEADY_SLACK if self._view == self._known_view else SHAKY_SLACK
        known = relit(self._as_seen(), self._levels)
        self.differs = changed(cv2.min(self._levels, _BRIGHTEST), cv2.min(known, _BRIGHTEST), MOVED, slack)
        self.restless = ~self._gate.calm(GLIMPSE)
        self.arms.follow(t, self.differs, self.restless, self._view, card_length)
        self._gates_hand = self._hands_beyond(cards, card_length * self._size[0])

    def _hands_beyond(self, cards: Sequence[Array], length: float) -> Array:
        """The gate also takes cards that have changed near the picture's edge for a hand."""
        hand = self._gate.hand
        if not cv2.countNonZero(hand):
            return hand
        count, labels = cv2.connectedComponents(hand)
        beyond = hand & self.differs & ~self.mask(cards, RING[0])
        is_hand = np.bincount(labels[beyond > 0], minlength=count) > FINGERTIP * length**2
        return hand * is_hand[labels.astype(np.intp)]

    def is_crossed(self, outline: Array, disturbed: Sequence[Array], seen: Sequence[Array] = ()) -> bool:
        """Whether something reaches across a card's ring.

        Cards just `seen` do not count, nor do `disturbed` ones that are calm and under no hand.
        """
        ignored = (self.mask(disturbed, RING[0]) & ~self.hand | self.mask(seen, RING[0])) & ~self.restless
        reaching = self.differs | self.restless | self.arms.mask
        return self.patch(outline).ring_share(reaching, ignored) > CROSSED

    def is_near_an_arm(self, outline: Array) -> bool:
        return self.patch(outline).ring_share(self.arms.mask) > 0

    def news(self, where: Array, card_length: float) -> Array:
        """Changes at rest that may be part of a card of this many thumbnail pixels."""
        new: Array = cv2.bitwise_and(self.differs, where)
        if not cv2.countNonZero(new):
            return new
        calm = self._gate.calm(SETTLED) | (self._gate.calm(2 * GLIMPSE) & ~self._gate.hand)
        return _solid(np.bitwise_and(new, calm), card_length)

    def overlooked(self, where: Array, card_length: float) -> Array:
        """Changes that were taken for the table, and get another look."""
        due = cv2.compare(self._second_looks, np.zeros_like(where), cv2.CMP_GT) & where
        self._second_looks = cv2.subtract(self._second_looks, np.ones_like(where))
        return _solid(due, card_length)

    def card_shapes(self, where: Array, card_length: float) -> list[Array]:
        """The outlines of those parts that are about as long and wide as a card."""
        parts = cv2.findContours(where, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        return [
            (cv2.boxPoints(box) + 0.5) / self._size
            for box in map(cv2.minAreaRect, parts)
            if CARD_LENGTHS[0] < max(box[1]) / card_length < CARD_LENGTHS[1]
            and CARD_WIDTHS[0] < min(box[1]) / card_length < CARD_WIDTHS[1]
        ]

    def accept(self, where: Array) -> None:
        """From now on, this is how the table looks there."""
        if cv2.countNonZero(where) == 0:
            return
        if self._view == self._known_view:
            # The memory keeps its own light, or rounding would add up over many flickers.
            self._known = cv2.copyTo(relit(self._levels, self._known), where, self._known.copy())
        else:
            # Likewise it keeps its own view, or it would blur a little more each time.
            seen = reframed(relit(self._levels, self._as_seen()), self._view, self._known_view, self._known)
            there = reframed(where, self._view, self._known_view)
            self._known = cv2.copyTo(seen, there, self._known.copy())
        self.differs = cv2.subtract(self.differs, where)

    def accept_all_but(self, unread: Array) -> None:
        """All that has settled, but for hands, which take longer."""
        hand = cv2.dilate(self.hand, SQUARE, iterations=2) & ~self._gate.calm(FURNITURE_AFTER)
        keep = (unread | hand | ~self._gate.calm(SETTLED)).astype(np.uint8, copy=False)
        self._known = cv2.copyTo(relit(self._as_seen(), self._levels), keep, self._levels.copy())
        self._known_view = self._view
        self._second_looks[(self.differs & ~keep) > 0] = SECOND_LOOKS
        self.differs &= keep

    def looks_bare(self, patch: Patch) -> bool:
        """The card's place has the colour that the table around it had."""
        known = relit(self._as_seen(), self._levels)[patch.window][patch.ring]
        inside = self._levels[patch.window][patch.inside]
        return bool(known.size and inside.size and not patch.share(self._gate.hand)) and bool(
            np.abs(np.median(known, 0) - np.median(inside, 0)).max() < MOVED
        )

    def outlines(self, card_length: float) -> list[Array]:
        """Around each change that is large enough to show something of a card of this many picture widths."""
        least = (card_length * self._size[0] / 4) ** 2
        found = cv2.findContours(
            cv2.dilate(self.differs, SQUARE), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
        )[0]
        hulls = (cv2.convexHull(each) for each in found if cv2.contourArea(each) > least)
        return [(hull.reshape(-1, 2) + 0.5) / self._size for hull in hulls]

    def mask(self, outlines: Sequence[Array], margin: int = 0) -> Array:
        mask = np.zeros_like(self.differs)
        for outline in outlines:
            _fill(mask, outline * self._size, 255, margin)
        return mask

    def shares(self, outlines: Sequence[Array], *masks: Array) -> list[list[float]]:
        """For each outline, the share of it that each mask takes up."""
        labels = np.zeros_like(self.differs)
        for label, outline in enumerate(outlines, 1):
            _fill(labels, outline * self._size, label, 0)
        inside = labels > 0
        own, count = labels[inside], len(outlines) + 1
        areas = np.maximum(np.bincount(own, minlength=count), 1)
        return (
            (np.array([np.bincount(own, mask[inside], count) for mask in masks]) / areas / 255).T[1:].tolist()
        )

    def patch(self, outline: Array) -> Patch:
        corners = outline * self._size
        low = np.clip(corners.min(0) - RING[1] - 1, 0, self._size).astype(int)
        high = np.clip(corners.max(0) + RING[1] + 2, low, self._size).astype(int)
        levels = np.zeros(np.maximum(high - low, 1)[::-1], np.uint8)
        for level, margin in enumerate((RING[1], RING[0], 0), 1):
            _fill(levels, corners - low, level, margin)
        levels = levels[: high[1] - low[1], : high[0] - low[0]]
        return Patch(np.s_[low[1] : high[1], low[0] : high[0]], levels == 3, levels == 1)

    def _as_seen(self) -> Array:
        if self._view == self._known_view:
            return self._known
        return reframed(self._known, self._known_view, self._view, relit(self._levels, self._known))


def _solid(mask: Array, card_length: float) -> Array:
    core = np.ones((max(round(card_length / 5), 2),) * 2, np.uint8)
    return cv2.morphologyEx(cv2.morphologyEx(mask, cv2.MORPH_CLOSE, SQUARE), cv2.MORPH_OPEN, core)


def _fill(mask: Array, corners: Array, value: int, margin: int) -> None:
    points = np.round((corners - 0.5) * 2**_SUBPIXELS).astype(np.int32)
    cv2.fillConvexPoly(mask, points, (value,), cv2.LINE_8, _SUBPIXELS)
    if margin:
        cv2.polylines(mask, [points], True, (value,), 2 * margin, cv2.LINE_8, _SUBPIXELS)


def _share(pixels: Array) -> float:
    return np.count_nonzero(pixels) / pixels.size if pixels.size else 0

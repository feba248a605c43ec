"""Tells from a scene's thumbnail, without a network, what has changed on and around the cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from ..network import Array
from ..scene.arms import FURNITURE_AFTER
from ..scene.motion import MOVED
from ..scene.scene import Scene
from ..scene.thumbnail import SQUARE

# In card lengths: a card's own shadow and the rest of its pile lie within the first, and its ring reaches
# to the second. Whatever covers a card has to cross its ring.
RIM, RING = 0.09, 0.22
# The share of the ring that differs when something reaches across it.
CROSSED = 0.18
# The share of a card that moves in a calm.
TREMOR = 0.04
# Seconds of calm: before a change is searched for cards, and before what is no card counts as table.
GLIMPSE, SETTLED = 0.1, 0.5
# In card lengths: the sides of a change that may be one card, with its shadow or without its pale border.
CARD_LENGTHS, CARD_WIDTHS = (0.7, 1.3), (0.45, 0.95)
# In square card lengths.
FINGERTIP = 0.05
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
    """What is still unread in one scene. Masks are 255 or 0, and outlines in fractions of the picture."""

    def __init__(self, scene: Scene, cards: Sequence[Array], card_length: float) -> None:
        """`card_length` is a distance between places."""
        self.scene = scene
        self.differs = scene.foreground.changes
        """From the table as it was last read."""
        self.restless = scene.motion.restless()
        self.accepted: Array | None = None
        """What has been read since, or is no card."""
        self._size = np.array(self.differs.shape[::-1])
        self.card_pixels = scene.widths(card_length) * self.differs.shape[1]
        self.rim = max(round(RIM * self.card_pixels), 1)
        self.ring = max(round(RING * self.card_pixels), self.rim + 2)
        self._hands = self._hands_beyond(cards)

    @property
    def hand(self) -> Array:
        return self.scene.hands.arms | self._hands & cv2.dilate(self.differs, SQUARE)

    def _hands_beyond(self, cards: Sequence[Array]) -> Array:
        """Cards that have changed near the picture's edge look like a hand too."""
        hand = self.scene.hands.mask
        if not cv2.countNonZero(hand):
            return hand
        count, labels = cv2.connectedComponents(hand)
        beyond = hand & self.differs & ~self.mask(cards, self.rim)
        is_hand = np.bincount(labels[beyond > 0], minlength=count) > FINGERTIP * self.card_pixels**2
        return hand * is_hand[labels.astype(np.intp)]

    def is_crossed(self, outline: Array, disturbed: Sequence[Array], seen: Sequence[Array] = ()) -> bool:
        """Whether something reaches across a card's ring.

        Cards just `seen` do not count, nor do `disturbed` ones that are calm and under no hand.
        """
        ignored = (self.mask(disturbed, self.rim) & ~self.hand | self.mask(seen, self.rim)) & ~self.restless
        reaching = self.differs | self.restless | self.scene.hands.arms
        return self.patch(outline).ring_share(reaching, ignored) > CROSSED

    def is_near_an_arm(self, outline: Array) -> bool:
        return self.patch(outline).ring_share(self.scene.hands.arms) > 0

    def news(self, where: Array) -> Array:
        """Changes at rest that may be part of a card."""
        new: Array = cv2.bitwise_and(self.differs, where)
        if not cv2.countNonZero(new):
            return new
        motion = self.scene.motion
        return self.solid(new & (motion.calm(SETTLED) | (motion.calm(GLIMPSE) & ~self.scene.hands.mask)))

    def solid(self, mask: Array) -> Array:
        """Without the parts that are too thin for a card."""
        core = np.ones((max(round(self.card_pixels / 5), 2),) * 2, np.uint8)
        return cv2.morphologyEx(cv2.morphologyEx(mask, cv2.MORPH_CLOSE, SQUARE), cv2.MORPH_OPEN, core)

    def card_shapes(self, where: Array) -> list[Array]:
        """The outlines of those parts that are about as long and wide as a card."""
        parts = cv2.findContours(where, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        return [
            (cv2.boxPoints(box) + 0.5) / self._size
            for box in map(cv2.minAreaRect, parts)
            if CARD_LENGTHS[0] < max(box[1]) / self.card_pixels < CARD_LENGTHS[1]
            and CARD_WIDTHS[0] < min(box[1]) / self.card_pixels < CARD_WIDTHS[1]
        ]

    def accept(self, where: Array) -> None:
        """From now on, this is how the table looks there."""
        if cv2.countNonZero(where):
            self.accepted = where if self.accepted is None else self.accepted | where
            self.differs = cv2.subtract(self.differs, where)

    def settled(self) -> Array:
        """What has lain still long enough to be part of the table. Hands take longer."""
        return self.scene.at_rest(SETTLED, self.hand) | self.scene.motion.calm(FURNITURE_AFTER)

    def looks_bare(self, patch: Patch) -> bool:
        """Whether a card's place has the colour that the table around it had."""
        known = self.scene.foreground.known_levels[patch.window][patch.ring]
        inside = self.scene.levels[patch.window][patch.inside]
        return bool(known.size and inside.size and not patch.share(self.scene.hands.mask)) and bool(
            np.abs(np.median(known, 0) - np.median(inside, 0)).max() < MOVED
        )

    def outlines(self) -> list[Array]:
        """Around each change that is large enough to show something of a card."""
        least = (self.card_pixels / 4) ** 2
        found = cv2.findContours(
            cv2.dilate(self.differs, SQUARE), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
        )[0]
        hulls = (cv2.convexHull(each) for each in found if cv2.contourArea(each) > least)
        return [(hull.reshape(-1, 2) + 0.5) / self._size for hull in hulls]

    def mask(self, outlines: Sequence[Array], margin: int = 0) -> Array:
        return _mask(_key(outlines), self.differs.shape, margin)

    def shares(self, outlines: Sequence[Array], *masks: Array) -> list[list[float]]:
        """For each outline, the share of it that each mask takes up."""
        pixels, owners, areas = _pixels_within(_key(outlines), self.differs.shape)
        counts = [np.bincount(owners[mask.take(pixels) > 0], minlength=len(areas)) for mask in masks]
        return (np.array(counts) / areas).T.tolist()

    def patch(self, outline: Array) -> Patch:
        corners = outline * self._size
        low = np.clip(corners.min(0) - self.ring - 1, 0, self._size).astype(int)
        high = np.clip(corners.max(0) + self.ring + 2, low, self._size).astype(int)
        levels = np.zeros(np.maximum(high - low, 1)[::-1], np.uint8)
        for level, margin in enumerate((self.ring, self.rim, 0), 1):
            _fill(levels, corners - low, level, margin)
        levels = levels[: high[1] - low[1], : high[0] - low[0]]
        return Patch(np.s_[low[1] : high[1], low[0] : high[0]], levels == 3, levels == 1)


def _key(outlines: Sequence[Array]) -> bytes:
    """Most cards lie as in the last frame, so what is drawn of them is kept under this."""
    return np.array(outlines, float).tobytes()


def _in_pixels(outlines: bytes, shape: tuple[int, ...]) -> Array:
    return np.frombuffer(outlines).reshape(-1, 4, 2) * shape[::-1]


@lru_cache(maxsize=16)
def _mask(outlines: bytes, shape: tuple[int, ...], margin: int) -> Array:
    mask = np.zeros(shape, np.uint8)
    for corners in _in_pixels(outlines, shape):
        _fill(mask, corners, 255, margin)
    mask.setflags(write=False)
    return mask


@lru_cache(maxsize=1)
def _pixels_within(outlines: bytes, shape: tuple[int, ...]) -> tuple[Array, Array, Array]:
    """The pixels that lie in an outline, which outline that is, and how many each outline has."""
    labels, quads = np.zeros(shape, np.uint8), _in_pixels(outlines, shape)
    for label, corners in enumerate(quads, 1):
        _fill(labels, corners, label, 0)
    pixels = np.flatnonzero(labels)
    owners = labels.take(pixels) - 1
    return pixels, owners, np.maximum(np.bincount(owners, minlength=len(quads)), 1)


def _fill(mask: Array, corners: Array, value: int, margin: int) -> None:
    points = np.round((corners - 0.5) * 2**_SUBPIXELS).astype(np.int32)
    cv2.fillConvexPoly(mask, points, (value,), cv2.LINE_8, _SUBPIXELS)
    if margin:
        cv2.polylines(mask, [points], True, (value,), 2 * margin, cv2.LINE_8, _SUBPIXELS)


def _share(pixels: Array) -> float:
    return np.count_nonzero(pixels) / pixels.size if pixels.size else 0

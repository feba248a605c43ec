"""Finds the hands in a frame, by two signs that fail in different rooms.

By its look, a hand is what reaches in from the picture's edge and is no shadow; that misses skin of the
table's colour. By its movement (`arms.py`), it is found on any table, but so is a wandering shadow.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from ...engine.table import Stop, View
from ..network import Array
from .arms import Arms
from .background import Foreground
from .hand_stops import HandStops
from .motion import LONG_AGO, REST, Motion, stamped
from .thumbnail import SQUARE, contrast, reframed

# In square palms. Anything smaller is a piece that lies at the picture's edge.
SMALLEST_HAND = 0.155
# Shares of the picture: the range within which that bound is kept, and the most that a hand covers.
SMALLEST_SHARES = (0.008, 0.08)
LARGEST_SHARE = 0.55
# Of the picture's long side. A known hand stays one when a sleeve of the table's colour parts it this far
# from the edge.
KNOWN_HAND_INSET = 0.12
# The outline of something that has left is this much sharper in the old picture than in the new.
GHOST_RATIO = 2.5
# Pixels of blur, so that the table's own grain does not count as an outline.
GRAIN = (5, 5)
# Share of a hand that has just moved, from which it is travelling.
BUSY_SHARE = 0.25


@dataclass(frozen=True, eq=False)
class Hands:
    """The hands of one frame, as masks of its thumbnail."""

    mask: Array
    """Those that were found by their look."""
    touched_at: Array
    """The time at which each pixel was last in that mask."""
    things: Array
    """What else is new and no shadow."""
    arms: Array
    """Those that were found by their movement, with their shadows and whatever has changed next to them."""
    stops: tuple[Stop, ...] = ()
    """Where those arms have just paused or turned back."""

    @classmethod
    def none(cls, shape: tuple[int, ...]) -> "Hands":
        empty = np.zeros(shape, np.uint8)
        return cls(empty, np.full(shape, LONG_AGO, np.float32), empty, empty)

    @property
    def in_view(self) -> bool:
        return cv2.countNonZero(self.mask) > 0

    def are_busy(self, motion: Motion) -> bool:
        """Whether they are on their way somewhere, rather than resting or fidgeting."""
        moved = motion.moved_at[self.mask > 0]
        return moved.size > 0 and float((moved > motion.t - REST).mean()) > BUSY_SHARE


class HandFinder:
    """Follows the hands from frame to frame. A `palm` is a palm's width, as a distance between places."""

    def __init__(self, shape: tuple[int, ...], view: View, follows_arms: bool) -> None:
        self.hands, self._view = Hands.none(shape), view
        self._arms = Arms(shape) if follows_arms else None
        self._stops = HandStops()

    def look(self, foreground: Foreground, t: float, palm: float) -> None:
        """Finds the hands by their look."""
        hands, view = self.hands, foreground.now.view
        mask = _reaching_in(foreground, hands.mask, palm / abs(view.turn) * hands.mask.shape[1])
        things = cv2.subtract(foreground.objects, cv2.dilate(mask, SQUARE, iterations=2))
        touched_at = stamped(reframed(hands.touched_at, self._view, view), mask, t)
        self.hands, self._view = Hands(mask, touched_at, things, hands.arms), view

    def follow_arms(self, foreground: Foreground, motion: Motion, palm: float) -> None:
        """Finds them by their movement. That costs nothing while there is none."""
        arms, view, stops = self._arms, foreground.now.view, list[Stop]()
        if arms is None:
            return
        if arms.all or motion.stirred_at == motion.t:
            arms.follow(motion.t, foreground.changes, motion.restless(), view, palm / abs(view.turn))
            stops = self._stops.follow(motion.t, arms.all, palm)
        self.hands = replace(self.hands, arms=arms.mask, stops=tuple(stops))

    def forget(self, where: Array) -> None:
        """What lies under this mask has become part of the table."""
        hands = self.hands
        self.hands = replace(
            hands, mask=cv2.subtract(hands.mask, where), things=cv2.subtract(hands.things, where)
        )


def _reaching_in(foreground: Foreground, was_hand: Array, palm_pixels: float) -> Array:
    new, levels = foreground.objects, foreground.now.levels
    joined = cv2.morphologyEx(cv2.morphologyEx(new, cv2.MORPH_CLOSE, SQUARE), cv2.MORPH_OPEN, SQUARE)
    hand, (height, width) = np.zeros_like(new), new.shape
    # Where the camera has panned to, nothing is known yet, so the edge lies further in.
    now, known = foreground.now.view, foreground.known.view
    edge = 2 + abs(now.place(0.5, 0.5) - known.place(0.5, 0.5)) / abs(now.turn) * width
    smallest = np.clip(SMALLEST_HAND * palm_pixels**2 / new.size, *SMALLEST_SHARES)
    for outline in cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        if not smallest < cv2.contourArea(outline) / new.size < LARGEST_SHARE:
            continue
        left, top, across, down = cv2.boundingRect(outline)
        inset = min(left, top, width - left - across, height - top - down)
        is_known = was_hand[top : top + down, left : left + across].mean() > 255 / 4
        if inset > edge + is_known * KNOWN_HAND_INSET * max(width, height):
            continue
        left, top = max(left - GRAIN[0], 0), max(top - GRAIN[1], 0)
        xs, ys = (outline.reshape(-1, 2) - (left, top)).T
        around = np.s_[top : top + down + 2 * GRAIN[1], left : left + across + 2 * GRAIN[0]]
        was, stays = (
            contrast(cv2.blur(each[around], GRAIN))[ys, xs].mean()
            for each in (foreground.known_levels, levels)
        )
        if was < GHOST_RATIO * stays:
            cv2.drawContours(hand, [outline], -1, (255,), cv2.FILLED)
    return hand

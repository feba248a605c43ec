"""The motion gate: knows per region what moves, what has come to rest, and where a hand is."""

import math

import cv2
import numpy as np

from ...engine.table import View
from ..network import Array
from .hands import Foreground, changed
from .shake import Shake
from .thumbnail import SQUARE, Thumbnail, reframed, window

# Seconds. Two gaps between frames. Three called no throw better, and would make every call 70 ms later.
REST = 0.12
# In percent: above the noise of a webcam in lamplight, once the frame is shrunk.
MOVED = 11
# Share of an edge's contrast that is forgiven, with the camera at rest and on the move.
STEADY_SLACK = 0.12
SHAKY_SLACK = 0.4
# Only what moves faster than about a pixel a frame counts as rolling. The detector sees slower dice sharply.
ROLLING_SLACK = 0.7
# Fewer thumbnail pixels than this are noise. A pip of a turned die is found by the tracker instead.
FEWEST_PIXELS = 4
# Of the nine pixels around one. Noise in a dark colour comes in ones and twos, all over the picture.
FEWEST_TOGETHER = 3
# When this share of the picture changes at once, it is a cut in a film or a lamp, not a hand.
ANOTHER_SCENE = 0.45
# Seconds after which a "hand" that has not stirred is part of the table, such as a box put down.
FURNITURE_AFTER = 8.0
# Seconds after which what lies still counts as the bare table.
FOR_GOOD_AFTER = 20.0
# Seconds of unbroken rolling after which it is something else, such as a screen or a fidgeting finger.
LONGEST_ROLL = 2.5
# Seconds between checks for a camera that creeps too slowly to show as motion.
CREEP_EVERY = 1.0
# Seconds. A hand that left a die this shortly before it lay still was the one that moved it.
LET_GO_WITHIN = 0.1
# Share of a hand that has just changed, from which it is travelling.
BUSY_SHARE = 0.25
# Shares of a die's place that a hand covers, and of its surroundings that look different, when it is hidden.
COVERED = 0.2
ALTERED = 0.6
# A die's side as a share of the picture's long side, until one has been seen.
USUAL_DIE = 0.035
LONG_AGO = -1e6


class MotionGate:
    def __init__(self, t: float, thumbnail: Thumbnail, view: View) -> None:
        self._t = self._followed_at = t
        self._thumbnail = thumbnail
        self._shake = Shake(t, thumbnail.grey, view)
        self._foreground = Foreground(thumbnail, self.view)
        self._looked, self._looked_view = thumbnail.levels, self.view
        self._moved_at: Array = np.full(thumbnail.grey.shape, LONG_AGO, np.float32)
        self._touched_at: Array = self._moved_at.copy()
        self._rolled_at = self._rolling_since = self._shaken_at = -math.inf
        self.stirred_at = t
        """When anything last moved."""
        self.die_side = USUAL_DIE * max(self.view.aspect, 1)
        """In picture widths."""

    @property
    def view(self) -> View:
        return self._shake.view

    @property
    def adrift(self) -> bool:
        return self._shake.lost

    @property
    def shaky(self) -> bool:
        return self._t - self._shaken_at < CREEP_EVERY

    @property
    def hand(self) -> Array:
        """A mask of the hands, the size of the thumbnail."""
        return self._foreground.hand

    @property
    def hand_in_view(self) -> bool:
        return cv2.countNonZero(self._foreground.hand) > 0

    @property
    def hand_is_busy(self) -> bool:
        """It is on its way somewhere, rather than resting or fidgeting."""
        moved = self._moved_at[self._foreground.hand > 0]
        return moved.size > 0 and float((moved > self._t - REST).mean()) > BUSY_SHARE

    @property
    def rolling(self) -> bool:
        """Something the size of a die has just moved, away from any hand."""
        return self._t - self._rolled_at < REST and self._t - self._rolling_since < LONGEST_ROLL

    def see(self, t: float, thumbnail: Thumbnail) -> None:
        before, view = self._thumbnail.levels, self.view
        self._t, self._thumbnail = t, thumbnail
        moving = _without_specks(changed(thumbnail.levels, before, MOVED, STEADY_SLACK))
        if cv2.countNonZero(moving) < FEWEST_PIXELS and t - self._followed_at < CREEP_EVERY:
            return
        self._followed_at = t
        self._shake.follow(t, thumbnail.grey, self._foreground.hand)
        if self.view != view:
            self._shaken_at = t
            self._moved_at = reframed(self._moved_at, view, self.view)
            self._touched_at = reframed(self._touched_at, view, self.view)
            before = reframed(before, view, self.view, thumbnail.levels)
            moving = _without_specks(changed(thumbnail.levels, before, MOVED, SHAKY_SLACK))
        count = cv2.countNonZero(moving)
        if count >= FEWEST_PIXELS:
            self.stirred_at = t
            self._moved_at[moving > 0] = t
        if count > ANOTHER_SCENE * moving.size:
            self._foreground = Foreground(thumbnail, self.view)
            return
        self._foreground.update(thumbnail, self.view, self._die_area)
        self._touched_at[self._foreground.hand > 0] = t
        if count >= FEWEST_PIXELS and self._loose_thing_moves(before):
            self._rolling_since = t if t - self._rolled_at > 3 * REST else self._rolling_since
            self._rolled_at = t

    def calm(self, seconds: float) -> Array:
        """A mask of what has not moved for this long."""
        restless = (self._moved_at > self._t - seconds).view(np.uint8) * np.uint8(255)
        return cv2.bitwise_not(cv2.dilate(restless, SQUARE))

    def something_landed(self) -> bool:
        """A new thing has come to rest away from any hand."""
        things = self._foreground.things
        return bool(cv2.countNonZero(things)) and self._has_die_sized(
            cv2.bitwise_and(things, self.calm(REST))
        )

    def something_differs(self) -> bool:
        """Anything at rest differs from the last look, be it a shadow or a hand."""
        looked = reframed(self._looked, self._looked_view, self.view, self._thumbnail.levels)
        return self._has_die_sized(
            cv2.bitwise_and(changed(self._thumbnail.levels, looked, MOVED, SHAKY_SLACK), self.calm(REST))
        )

    def die_like_things(self) -> list[complex]:
        """The places of new things at rest that have about the size and shape of a die."""
        calm = cv2.bitwise_and(self._foreground.things, self.calm(REST))
        _, _, stats, centres = cv2.connectedComponentsWithStats(
            cv2.morphologyEx(calm, cv2.MORPH_CLOSE, SQUARE)
        )
        height, width = calm.shape
        side = self.die_side * width
        return [
            self.view.place((x + 0.5) / width, (y + 0.5) / height)
            for (_, _, across, down, area), (x, y) in zip(
                stats[1:].tolist(), centres[1:].tolist(), strict=True
            )
            if area > 0.3 * side**2 and max(across, down) < 1.6 * side
        ]

    def mark_looked(self) -> None:
        """Everything at rest has been accounted for."""
        self._looked, self._looked_view = self._thumbnail.levels, self.view
        hand = self._foreground.hand
        if self.hand_in_view and self._t - float(self._moved_at[hand > 0].max()) > FURNITURE_AFTER:
            hand = np.zeros_like(hand)
        table = cv2.subtract(self.calm(REST), cv2.dilate(hand, SQUARE, iterations=2))
        self._foreground.absorb(
            self._thumbnail, self.view, table, cv2.bitwise_and(table, self.calm(FOR_GOOD_AFTER))
        )

    def under_hand(self, place: complex, reach: float) -> float:
        """The share of the square around a place that a hand takes up."""
        pixels = window(self._foreground.hand, self.view, place, reach)
        return float(pixels.mean()) / 255 if pixels.size else 0

    def is_covered(self, place: complex, side: float) -> bool:
        """By a hand or, since skin can look like wood in shadow, by anything much wider than a die."""
        if self.under_hand(place, side / 2) > COVERED:
            return True
        bare = self._foreground.bare(self._thumbnail, self.view)
        around = window(
            changed(self._thumbnail.levels, bare, MOVED // 2, STEADY_SLACK), self.view, place, side
        )
        return around.size > 0 and float(around.mean()) / 255 > ALTERED

    def makes_out(self, place: complex, side: float) -> bool:
        """Whether a new die at this place differs enough from the table to show."""
        pixels = window(self._foreground.things | self._foreground.hand, self.view, place, side / 4)
        return pixels.size > 0 and float(pixels.mean()) / 255 > ALTERED

    def was_let_go(self, place: complex, side: float) -> bool:
        """Whether a hand was on this place until it last changed."""
        moved, touched = (
            window(times, self.view, place, side / 4) for times in (self._moved_at, self._touched_at)
        )
        if not moved.size or touched.max() == LONG_AGO:
            return False
        return float(np.median(touched)) >= float(np.median(moved)) - LET_GO_WITHIN

    def hand_moves_near(self, place: complex, reach: float) -> bool:
        moved, hand = (
            window(image, self.view, place, reach) for image in (self._moved_at, self._foreground.hand)
        )
        return bool((moved[hand > 0] > self._t - REST).any())

    @property
    def _die_area(self) -> float:
        return (self.die_side * self._moved_at.shape[1]) ** 2

    def _has_die_sized(self, mask: Array) -> bool:
        # Small, since the next dice may be smaller than the last, and of the table's own colour.
        least = max(FEWEST_PIXELS, min(0.15 * self._die_area, 14))
        if cv2.countNonZero(mask) < least:
            return False
        solid = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((2, 2), np.uint8))
        areas = cv2.connectedComponentsWithStats(solid)[2][1:, cv2.CC_STAT_AREA]
        return bool((areas >= least).any())

    def _loose_thing_moves(self, before: Array) -> bool:
        near_hand = cv2.dilate(self._foreground.hand, np.ones((9, 9), np.uint8))
        loose = cv2.subtract(self._foreground.things, near_hand)
        if cv2.countNonZero(loose) < FEWEST_PIXELS:
            return False
        return self._has_die_sized(
            cv2.bitwise_and(loose, changed(self._thumbnail.levels, before, MOVED, ROLLING_SLACK))
        )


def _without_specks(mask: Array) -> Array:
    together = cv2.boxFilter(mask, cv2.CV_16U, (3, 3), normalize=False, borderType=cv2.BORDER_CONSTANT)
    return mask * (together >= FEWEST_TOGETHER * 255)

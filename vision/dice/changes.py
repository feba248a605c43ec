"""Tells from a scene's thumbnail, without a network, what is happening to things of a die's size.

A `side` is a die's, as a distance between places.
"""

import math

import cv2
import numpy as np

from ..network import Array
from ..scene.motion import FEWEST_PIXELS, LONG_AGO, MOVED, REST, SHAKY_SLACK, STEADY_SLACK, changed
from ..scene.scene import Scene
from ..scene.thumbnail import SQUARE, reframed, window

# Share of an edge's contrast that is forgiven. A die that rolls too slowly to pass it can be read.
ROLLING_SLACK = 0.7
# Die sides by which the edges of a die on a trembling table shift between two frames.
TREMBLE = 0.17
# In die sides: what moves this near a hand is part of it.
BESIDE_A_HAND = 0.45
# Seconds of unbroken rolling after which it is something else, such as a screen or a fidgeting finger.
LONGEST_ROLL = 2.5
# Seconds. Anything shorter is a die that is let go of.
SHORTEST_ROLL = 0.15
# Seconds. A hand that left a die this shortly before it lay still was the one that moved it.
LET_GO_WITHIN = 0.1
# Shares of a die's place that a hand covers, and of its surroundings that look different, when it is hidden.
COVERED = 0.2
ALTERED = 0.6
# The least of a die that shows, in square sides and at most in pixels: the next dice may be smaller than the
# last, and of the table's own colour.
LEAST_SHOWING, LEAST_SHOWING_PIXELS = 0.15, 14


class Rolling:
    """Notices something of a die's size that moves away from any hand."""

    def __init__(self) -> None:
        self._since = self._until = -math.inf

    def at(self, t: float) -> bool:
        return t - self._until < REST and t - self._since < LONGEST_ROLL

    def shows_a_throw(self, scene: Scene) -> bool:
        """Whether thrown dice were still rolling in one of the last scenes."""
        return scene.t <= self._until and SHORTEST_ROLL < self._until - self._since < LONGEST_ROLL

    def see(self, now: Scene, before: Scene, side: float) -> None:
        if now.motion.stirred_at < now.t:
            return
        reach = np.ones((2 * round(BESIDE_A_HAND * _pixels(now, side)) + 1,) * 2, np.uint8)
        loose = cv2.subtract(now.hands.things, cv2.dilate(now.hands.mask, reach))
        if cv2.countNonZero(loose) < FEWEST_PIXELS:
            return
        moved = cv2.bitwise_and(loose, _changed_since(now, before, ROLLING_SLACK))
        if _holds_a_die(moved, now, side, TREMBLE):
            self._since = now.t if now.t - self._until > 3 * REST else self._since
            self._until = now.t


def has_landed(scene: Scene, side: float) -> bool:
    """Whether a new thing has come to rest away from any hand."""
    things = scene.hands.things
    return bool(cv2.countNonZero(things)) and _holds_a_die(things & scene.motion.calm(REST), scene, side)


def differs(now: Scene, before: Scene, side: float) -> bool:
    """Whether anything at rest differs from an earlier scene, be it a shadow or a hand."""
    return _holds_a_die(_changed_since(now, before, SHAKY_SLACK) & now.motion.calm(REST), now, side)


def die_like_things(scene: Scene, side: float) -> list[complex]:
    """The places of new things at rest that have about the size and shape of a die."""
    calm = cv2.bitwise_and(scene.hands.things, scene.motion.calm(REST))
    _, _, stats, centres = cv2.connectedComponentsWithStats(cv2.morphologyEx(calm, cv2.MORPH_CLOSE, SQUARE))
    (height, width), pixels = calm.shape, _pixels(scene, side)
    return [
        scene.view.place((x + 0.5) / width, (y + 0.5) / height)
        for (_, _, across, down, area), (x, y) in zip(stats[1:].tolist(), centres[1:].tolist(), strict=True)
        if area > 0.3 * pixels**2 and max(across, down) < 1.6 * pixels
    ]


def under_hand(scene: Scene, place: complex, reach: float) -> float:
    """The share of the square around a place that a hand takes up."""
    return scene.share(scene.hands.mask, place, reach)


def is_covered(scene: Scene, place: complex, side: float) -> bool:
    """Whether a hand hides a place or, since skin can look like wood in shadow, anything much wider does."""
    if under_hand(scene, place, side / 2) > COVERED:
        return True
    altered = changed(scene.levels, scene.foreground.bare_levels, MOVED // 2, STEADY_SLACK)
    return scene.share(altered, place, side) > ALTERED


def stands_out(scene: Scene, place: complex, side: float) -> bool:
    """Whether a new die at this place differs enough from the table to show in the thumbnail."""
    return scene.share(scene.hands.things | scene.hands.mask, place, side / 4) > ALTERED


def was_let_go(scene: Scene, place: complex, side: float) -> bool:
    """Whether a hand was on this place until it last changed."""
    moved, touched = (
        window(times, scene.view, place, side / 4)
        for times in (scene.motion.moved_at, scene.hands.touched_at)
    )
    if not moved.size or touched.max() == LONG_AGO:
        return False
    return float(np.median(touched)) >= float(np.median(moved)) - LET_GO_WITHIN


def hand_moves_near(scene: Scene, place: complex, reach: float) -> bool:
    moved, hand = (
        window(each, scene.view, place, reach) for each in (scene.motion.moved_at, scene.hands.mask)
    )
    return bool((moved[hand > 0] > scene.t - REST).any())


def _pixels(scene: Scene, side: float) -> float:
    return scene.widths(side) * scene.levels.shape[1]


def _changed_since(now: Scene, before: Scene, slack: float) -> Array:
    return changed(now.levels, reframed(before.levels, before.view, now.view, now.levels), MOVED, slack)


def _holds_a_die(mask: Array, scene: Scene, side: float, thinnest: float = 0) -> bool:
    """Whether a mask has a patch that could be part of a die, leaving out lines under `thinnest` sides."""
    least = max(FEWEST_PIXELS, min(LEAST_SHOWING * _pixels(scene, side) ** 2, LEAST_SHOWING_PIXELS))
    if cv2.countNonZero(mask) < least:
        return False
    width = max(round(thinnest * _pixels(scene, side)), 2)
    solid = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((width, width), np.uint8))
    return bool((cv2.connectedComponentsWithStats(solid)[2][1:, cv2.CC_STAT_AREA] >= least).any())

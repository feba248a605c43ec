"""Maps places of the table to pixels, finely enough to tell whether a card has shifted."""

from collections.abc import Sequence
from typing import cast

import cv2
import numpy as np

from ...engine.table import View
from ..network import Array
from .track import CardTrack

# Pixels that a corner must move before a card has shifted. Noise and compression move it a fifth of that.
LEAST_SHIFT = 0.5
# With a trembling camera, this many times as far as the median card instead.
BEYOND_THE_REST = 4.0
FEWEST_WITNESSES = 4


class Projection:
    """The scene's view is too coarse for that, so cards that lie still refine it."""

    def __init__(self, size: tuple[int, int], view: View) -> None:
        self.size = np.array(size)
        self.least_shift = LEAST_SHIFT
        self.steady = True
        self.view, self._refinement = view, np.eye(3)
        self._view = self._to_picture = self._matrix(view)

    def follow(self, view: View) -> None:
        self.steady = view == self.view
        if not self.steady:
            self.view, self._view = view, self._matrix(view)
            self._to_picture = self._view @ self._refinement

    def _matrix(self, view: View) -> Array:
        turn = int(self.size[0]) / view.turn
        shift = -view.shift * turn
        return np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]])

    def quad(self, track: CardTrack) -> Array:
        return cv2.perspectiveTransform(track.corners[None], self._to_picture)[0]

    def outline(self, track: CardTrack) -> Array:
        """In fractions of the picture."""
        return self.quad(track) / self.size

    def outlines(self, tracks: Sequence[CardTrack]) -> list[Array]:
        """Those of many cards at once, which is several times as quick."""
        corners = np.array([track.corners for track in tracks])
        return [*cv2.perspectiveTransform(corners, self._to_picture) / self.size] if tracks else []

    def on_table(self, quad: Array) -> Array:
        return cv2.perspectiveTransform(quad[None].astype(float), np.linalg.inv(self._to_picture))[0]

    def shift_of(self, track: CardTrack, quad: Array) -> float:
        return float(np.hypot(*(quad - self.quad(track)).T).max())

    def agrees_with(self, witnesses: Sequence[tuple[CardTrack, Array]]) -> bool:
        """Whether these cards, each with where it is seen, show the camera to be where it was."""
        shifts = sorted(self.shift_of(*witness) for witness in witnesses)
        agrees = len(shifts) >= FEWEST_WITNESSES and shifts[-2] < LEAST_SHIFT / 2
        self.least_shift = LEAST_SHIFT if agrees else self.least_shift
        return agrees

    def refine(self, witnesses: Sequence[tuple[CardTrack, Array]]) -> None:
        if len(witnesses) < FEWEST_WITNESSES:
            return
        on_table, seen = (
            np.vstack([track.corners for track, _ in witnesses]),
            np.vstack([quad for _, quad in witnesses]),
        )
        fitted = cast("Array | None", cv2.findHomography(on_table, seen, cv2.LMEDS)[0])
        if fitted is not None:
            self._to_picture, self._refinement = fitted, np.linalg.inv(self._view) @ fitted
        median = float(np.median([self.shift_of(*witness) for witness in witnesses]))
        self.least_shift = max(LEAST_SHIFT, BEYOND_THE_REST * median)

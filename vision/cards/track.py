"""The cards on the table, each with its pose, and the geometry that ties them to the picture."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from ...engine.table import Card, View
from ..network import Array
from .sighting import CardSighting
from .template import CardTemplate

# Pixels that a corner must move before a card has shifted. Noise and compression move it a fifth of that.
LEAST_SHIFT = 0.5
# With a trembling camera, this many times as far as the median card instead.
BEYOND_THE_REST = 4.0
FEWEST_WITNESSES = 4


@dataclass(eq=False)
class Track:
    sighting: CardSighting
    corners: Array
    """In places of the table."""
    template: CardTemplate
    told_face: str | None = None
    shifted: bool = False
    covers: bool | None = None
    """These two hold until the next table is given out."""
    stirs: int = 0
    """In how many frames something has moved over it since it was last in plain view."""
    disturbed: bool = False
    missed: bool = False
    """The detector has looked for it in vain since anything last moved there."""
    moved_at: float = -math.inf
    tried_at: float = -math.inf
    doubts: int = 0
    out_of_view: bool = False
    """The camera has turned away from it."""

    @property
    def hidden(self) -> bool:
        """A card that changes from one frame to the next, as in a film with cuts, was never covered."""
        return self.out_of_view or (self.disturbed and (self.stirs > 1 or self.tried_at > self.moved_at))

    def in_plain_view(self) -> None:
        self.disturbed, self.missed, self.stirs = False, False, 0


class Projection:
    """Takes the table to the picture. The gate's view is coarse, so cards that lie still refine it."""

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

    def quad(self, track: Track) -> Array:
        return cv2.perspectiveTransform(track.corners[None], self._to_picture)[0]

    def outline(self, track: Track) -> Array:
        """In fractions of the picture."""
        return self.quad(track) / self.size

    def on_table(self, quad: Array) -> Array:
        return cv2.perspectiveTransform(quad[None].astype(float), np.linalg.inv(self._to_picture))[0]

    def shift_of(self, track: Track, quad: Array) -> float:
        return float(np.hypot(*(quad - self.quad(track)).T).max())

    def agrees_with(self, witnesses: Sequence[tuple[Track, Array]]) -> bool:
        """Whether these cards, each with where it is seen, show the camera to be where it was."""
        shifts = sorted(self.shift_of(*witness) for witness in witnesses)
        agrees = len(shifts) >= FEWEST_WITNESSES and shifts[-2] < LEAST_SHIFT / 2
        self.least_shift = LEAST_SHIFT if agrees else self.least_shift
        return agrees

    def refine(self, witnesses: Sequence[tuple[Track, Array]]) -> None:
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

    def card(self, track: Track) -> Card:
        outline = self.outline(track)
        x, y = np.clip(outline.mean(0), 0, 1).tolist()
        corners = tuple((across, down) for across, down in outline.tolist())
        face, sure = track.told_face or track.sighting.face, track.sighting.sure or bool(track.told_face)
        return Card(face, x, y, corners, sure, track.hidden, shifted=track.shifted, covers=track.covers)

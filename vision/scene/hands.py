"""Tells hands and newly arrived things from the table as it last lay still."""

import cv2
import numpy as np

from ...engine.table import View
from ..network import Array
from .thumbnail import SQUARE, Thumbnail, contrast, reframed, relit, strongest

# In percent. A shadow darkens all three channels alike, and by no more than DEEPEST_SHADOW.
LIGHTER = 16
DEEPEST_SHADOW = 62
OTHER_COLOUR = 13
# Share of an edge's contrast that is forgiven, since the table is never aligned exactly.
EDGE_SLACK = 0.3
_FORGIVEN = (np.arange(256) * EDGE_SLACK).astype(np.int16)
# A hand reaches in from the picture's edge, and covers a share of it between these two.
SMALLEST_HAND = 0.008
LARGEST_HAND = 0.55
# One that is known stays a hand when a sleeve of the table's colour parts it this far from the edge.
KNOWN_HAND_INSET = 0.12
# The outline of something that has left is this much sharper in the old picture than in the new.
GHOST_RATIO = 2.5
# Pixels of blur, so that the table's own grain does not count as an outline.
GRAIN = (5, 5)


class Foreground:
    """Masks are 255 or 0, the size of the thumbnail."""

    def __init__(self, thumbnail: Thumbnail, view: View) -> None:
        self._table, self._table_view = thumbnail.levels, view
        self._bare = thumbnail.levels
        """An older memory, so that a hand which was once taken for the table leaves no ghost behind."""
        self.hand: Array = np.zeros(thumbnail.grey.shape, np.uint8)
        self.things: Array = self.hand
        """What is new and no hand: mostly dice."""

    def update(self, thumbnail: Thumbnail, view: View, die_area: float) -> None:
        levels = thumbnail.levels
        table = self._as_seen(self._table, levels, view)
        new = _unlike(levels, table)
        left, top, across, down = cv2.boundingRect(new)
        if across:
            # With a pixel to spare, from which the contrast at the edge is known.
            around = np.s_[max(top - 1, 0) : top + down + 1, max(left - 1, 0) : left + across + 1]
            new[around] &= _unlike(levels[around], self.bare(thumbnail, view)[around])
        joined = cv2.morphologyEx(cv2.morphologyEx(new, cv2.MORPH_CLOSE, SQUARE), cv2.MORPH_OPEN, SQUARE)
        was_hand, self.hand = self.hand, np.zeros_like(new)
        height, width = new.shape
        # Where the camera has panned to, nothing is known yet, so the edge lies further in.
        edge = 2 + abs(view.place(0.5, 0.5) - self._table_view.place(0.5, 0.5)) * width
        for outline in cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
            left, top, across, down = cv2.boundingRect(outline)
            inset = min(left, top, width - left - across, height - top - down)
            known = was_hand[top : top + down, left : left + across].mean() > 255 / 4
            at_edge = inset <= edge + known * KNOWN_HAND_INSET * max(width, height)
            smallest = max(SMALLEST_HAND * new.size, min(3 * die_area, 0.08 * new.size))
            if not at_edge or not smallest < cv2.contourArea(outline) < LARGEST_HAND * new.size:
                continue
            xs, ys = outline.reshape(-1, 2).astype(np.intp).T
            was, stays = (contrast(cv2.blur(each, GRAIN))[ys, xs].mean() for each in (table, levels))
            if was < GHOST_RATIO * stays:
                cv2.drawContours(self.hand, [outline], -1, (255,), cv2.FILLED)
        self.things = cv2.subtract(new, cv2.dilate(self.hand, SQUARE, iterations=2))

    def bare(self, thumbnail: Thumbnail, view: View) -> Array:
        return self._as_seen(self._bare, thumbnail.levels, view)

    def absorb(self, thumbnail: Thumbnail, view: View, where: Array, for_good: Array) -> None:
        """From now on, this is how the table looks `where` the mask is set, and the bare table `for_good`."""
        table, bare = (
            self._as_seen(each, thumbnail.levels, view).copy() for each in (self._table, self._bare)
        )
        cv2.copyTo(thumbnail.levels, where, table)
        cv2.copyTo(thumbnail.levels, for_good, bare)
        self._table, self._bare, self._table_view = table, bare, view
        self.hand, self.things = cv2.subtract(self.hand, where), cv2.subtract(self.things, where)

    def _as_seen(self, memory: Array, levels: Array, view: View) -> Array:
        if view == self._table_view:
            return relit(memory, levels)
        return relit(reframed(memory, self._table_view, view, relit(levels, memory)), levels)


def _unlike(levels: Array, table: Array) -> Array:
    blue, green, red = cv2.split(cv2.subtract(levels, table, dtype=cv2.CV_16S))
    most, least = cv2.max(cv2.max(blue, green), red), cv2.min(cv2.min(blue, green), red)
    # Shade is never quite grey, as it is lit by other lamps than the rest.
    tint = most - least + np.minimum(most, 0) // 6
    beyond = np.maximum(np.maximum(most - LIGHTER, -DEEPEST_SHADOW - least), tint - OTHER_COLOUR)
    return (beyond > cv2.LUT(contrast(table), _FORGIVEN)).view(np.uint8) * np.uint8(255)


def changed(levels: Array, before: Array, threshold: int, slack: float) -> Array:
    """Where two aligned thumbnails differ by more than `threshold` percent and `slack` of the contrast."""
    gaps = strongest(cv2.absdiff(levels, relit(before, levels)))
    return cv2.compare(gaps, cv2.convertScaleAbs(contrast(before), alpha=slack, beta=threshold), cv2.CMP_GT)

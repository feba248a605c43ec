"""Remembers how the table looks, and compares each frame with that."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from ...engine.table import View
from ..network import Array
from .motion import MOVED, SHAKY_SLACK, STEADY_SLACK, changed
from .thumbnail import BLACK_LEVEL, contrast, reframed, relit, strongest

# In percent. A shadow darkens all three channels alike, and by no more than DEEPEST_SHADOW.
LIGHTER = 16
DEEPEST_SHADOW = 62
OTHER_COLOUR = 13
# Share of an edge's contrast that is forgiven, since the table is never aligned exactly.
EDGE_SLACK = 0.3
_FORGIVEN = (np.arange(256) * EDGE_SLACK).astype(np.int16)
# In picture widths: how far the camera may have turned away.
NEARLY_THE_SAME = 0.04
# Grey levels above this may be clipped, and then they do not follow the light as the rest does.
CLIPPING = 200
_BRIGHTEST = (100 * math.log(1 + CLIPPING / BLACK_LEVEL),) * 4


@dataclass(frozen=True, eq=False)
class Background:
    """A thumbnail's levels, and where the camera pointed."""

    levels: Array
    view: View

    def as_in(self, now: "Background") -> Array:
        """How this would look in the view and under the light of `now`."""
        if now.view == self.view:
            return relit(self.levels, now.levels)
        return relit(reframed(self.levels, self.view, now.view, relit(now.levels, self.levels)), now.levels)

    def taking_in(self, now: "Background", where: Array, shaky: bool) -> "Background":
        """With `now` wherever the mask is set.

        Each change of view blurs a picture a little. So under a `shaky` camera this keeps its own view, for
        as long as that shows nearly the same.
        """
        if not shaky or abs(now.view.place(0, 0) - self.view.place(0, 0)) > now.view.length(NEARLY_THE_SAME):
            return Background(cv2.copyTo(now.levels, where, self.as_in(now).copy()), now.view)
        mask = reframed(where, now.view, self.view)
        return Background(cv2.copyTo(now.as_in(self), mask, self.levels.copy()), self.view)


@dataclass(frozen=True, eq=False)
class Foreground:
    """How one frame differs from the table. Each mask is worked out when it is first asked for."""

    now: Background
    known: Background
    """The table as it was last accounted for."""
    bare: Background
    """What has lain still for long. A hand that was once taken for the table leaves no ghost in this."""
    blurred: bool = False
    """The frame is softer than those before, as while an autofocus hunts. Nothing is read in it."""

    @cached_property
    def known_levels(self) -> Array:
        return self.known.as_in(self.now)

    @cached_property
    def bare_levels(self) -> Array:
        return self.bare.as_in(self.now)

    @cached_property
    def changes(self) -> Array:
        """A mask of all that differs, shadows included."""
        slack = STEADY_SLACK if self.now.view == self.known.view and not self.blurred else SHAKY_SLACK
        levels, known = (cv2.min(each, _BRIGHTEST) for each in (self.now.levels, self.known_levels))
        return changed(levels, known, MOVED, slack)

    @cached_property
    def objects(self) -> Array:
        """A mask of what is new and no shadow."""
        levels, known = self.now.levels, self.known_levels
        new = np.zeros(levels.shape[:2], np.uint8)
        # Neither a tint nor a change of brightness can count where every channel differs by less.
        if around := _around((strongest(cv2.absdiff(levels, known)) > OTHER_COLOUR // 2).view(np.uint8)):
            new[around] = _beyond_a_shadow(levels[around], known[around])
        if around := _around(new):
            new[around] &= _beyond_a_shadow(levels[around], self.bare_levels[around])
        return new

    def absorbing(self, where: Array, for_good: Array, shaky: bool) -> "Foreground":
        """With this frame as the known table `where` that mask is set, and as the bare one `for_good`."""
        known, bare = (
            self.known.taking_in(self.now, where, shaky),
            self.bare.taking_in(self.now, for_good, shaky),
        )
        return Foreground(self.now, known, bare, self.blurred)


def _around(mask: Array) -> tuple[slice, slice] | None:
    """The part that a mask takes up, with a pixel to spare, from which the contrast at the edge is known."""
    left, top, across, down = cv2.boundingRect(mask)
    return np.s_[max(top - 1, 0) : top + down + 1, max(left - 1, 0) : left + across + 1] if across else None


def _beyond_a_shadow(levels: Array, table: Array) -> Array:
    blue, green, red = cv2.split(cv2.subtract(levels, table, dtype=cv2.CV_16S))
    most, least = cv2.max(cv2.max(blue, green), red), cv2.min(cv2.min(blue, green), red)
    # Shade is never quite grey, as it is lit by other lamps than the rest.
    tint = most - least + np.minimum(most, 0) // 6
    beyond = np.maximum(np.maximum(most - LIGHTER, -DEEPEST_SHADOW - least), tint - OTHER_COLOUR)
    return (beyond > cv2.LUT(contrast(table), _FORGIVEN)).view(np.uint8) * np.uint8(255)

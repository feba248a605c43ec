"""Holds a camera's focus, exposure and white balance while the table's light stays the same.

Left to themselves they chase every hand, and the whole picture then blurs and changes colour at each throw.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from .frame import Frame

# Seconds between looks, which is also long enough for a camera to obey.
LOOK_EVERY = 1.0
# Looks in a row: for which the table must lie still before anything is held, and for which it must look
# otherwise before all is released. An arm's shadow passes sooner.
STILL_LOOKS, CHANGED_LOOKS = 2, 2
# Pixels across, and the patches whose colours are compared.
WIDTH, PATCHES = 640, (16, 12)
# A patch has changed when one of its colours has by this share. Flicker and noise stay below it.
CHANGE = 0.12
# Shares of the patches. Fewer change when only the players at the picture's edge move, and an arm changes
# fewer than most.
STILL, MOST = 0.1, 0.5
# Grey levels. A picture with no stronger edge shows nothing to focus on: a bare table, or the dark.
EDGE = 40
# Edges that keep less than this share of their steepness are out of focus.
BLURRED = 0.7


@dataclass(frozen=True)
class Automatic:
    """One thing that a camera keeps adjusting."""

    hold: Callable[[], object]
    release: Callable[[], object]


@dataclass(frozen=True)
class _Look:
    patches: NDArray[np.float32]
    steepness: float | None
    """How much of the strongest edges' contrast lies within three pixels. None with no edges."""

    @classmethod
    def at(cls, frame: Frame) -> "_Look":
        size = WIDTH, max(WIDTH * frame.size[1] // frame.size[0], 1)
        picture = cv2.resize(frame.reduced(WIDTH), size, interpolation=cv2.INTER_AREA)
        grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        near, far = (
            float(cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((side, side), np.uint8)).max())
            for side in (3, 11)
        )
        patches = cv2.resize(picture, PATCHES, interpolation=cv2.INTER_AREA).astype(np.float32)
        return cls(patches, near / far if far >= EDGE else None)

    def changed_share(self, before: "_Look") -> float:
        """Dark patches are mostly noise, so they must change as much as a dim one."""
        allowed = CHANGE * np.maximum(before.patches, EDGE)
        return float((np.abs(self.patches - before.patches) > allowed).any(axis=2).mean())

    def is_blurrier(self, before: "_Look") -> bool:
        return bool(self.steepness and before.steepness and self.steepness < BLURRED * before.steepness)


class Holder:
    """Holds them one at a time, since many webcams jump to some stored value when told to stand still."""

    def __init__(self, automatics: Sequence[Automatic]) -> None:
        self._free = list(automatics)
        self._held: list[Automatic] = []
        self._on_trial = False
        """The last one was held only a look ago."""
        self._held_at: _Look | None = None
        self._last: _Look | None = None
        self._looked_at = -math.inf
        self._still_looks = self._changed_looks = 0

    def see(self, frame: Frame) -> None:
        if frame.t - self._looked_at < LOOK_EVERY or not (self._free or self._held):
            return
        look, before = _Look.at(frame), self._last
        self._last, self._looked_at = look, frame.t
        still = before is not None and look.changed_share(before) < STILL
        self._still_looks = self._still_looks + 1 if still else 0
        on_trial, self._on_trial = self._on_trial, False
        if self._held_at and self._held:
            # An arm is blurred too, while it moves.
            blurred = look.is_blurrier(self._held_at) and (still or on_trial)
            changed = blurred or look.changed_share(self._held_at) > MOST
            self._changed_looks = self._changed_looks + 1 if changed else 0
            if changed and on_trial:
                self._held.pop().release()  # and it is not tried again
                self._still_looks = 0
            elif self._changed_looks >= CHANGED_LOOKS:
                self.release()
        if self._free and self._still_looks >= STILL_LOOKS and look.steepness and not self._is_changing:
            self._held_at = self._held_at if self._held else look
            self._held.append(self._free.pop(0))
            self._held[-1].hold()
            self._on_trial = True

    def release(self) -> None:
        for automatic in self._held:
            automatic.release()
        self._free, self._held = self._held + self._free, []
        self._still_looks = self._changed_looks = 0

    @property
    def _is_changing(self) -> bool:
        return bool(self._held and self._changed_looks)

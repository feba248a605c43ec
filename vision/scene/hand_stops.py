"""Notes where each hand stops, or a card that slides by itself."""

import math
from collections.abc import Sequence
from dataclasses import replace

from ...engine.table import Stop
from .arms import Arm

# In palms: how far a grip must have come into the picture to stop, and have travelled to stop again.
FIRST_STOP, NEXT_STOP = 0.2, 0.45
# A grip has stopped when it is slower than this many palms a second, or when it is at its slowest and
# has lost all but this share of its speed.
STANDSTILL, BRAKED = 0.6, 0.35
# Fingers arrive, and then take hold: a grip that settles within so many palms and seconds stops once.
SETTLES_WITHIN, SETTLES_FOR = 0.65, 0.3


class HandStops:
    def __init__(self) -> None:
        self._paths: dict[Arm, _Path] = {}

    def follow(self, t: float, arms: Sequence[Arm], length: float) -> list[Stop]:
        """The stops that have just been made. `length` is a palm's width, as a distance between places."""
        gone, stops = self._paths, list[Stop]()
        self._paths = {arm: gone.pop(arm, None) or _Path(arm, t, length) for arm in arms}
        for path in self._paths.values():
            stops += path.follow(t)
        return [stop for path in gone.values() for stop in path.end()] + stops


class _Path:
    def __init__(self, arm: Arm, t: float, length: float) -> None:
        self._arm, self._length = arm, length
        self._start = Stop(t, arm.grip)
        self._grips: list[Stop] = []
        self._stopped_at: complex | None = None
        self._settling: Stop | None = None
        self._fastest, self._speed = 0.0, math.inf

    def follow(self, t: float) -> list[Stop]:
        arm = self._arm
        self._grips = [*self._grips[-2:], Stop(t, arm.grip, arm.origin)]
        if self._stopped_at is None and arm.origin is None:
            # What has no arm starts where it appears, if it goes anywhere.
            if len(self._grips) < 3 or self._gap(arm.grip, self._start.place) < NEXT_STOP:
                return []
            self._stopped_at = self._start.place
            return [self._start]
        halt, settling = self._halt(), self._settling
        if settling and self._gap(arm.grip, settling.place) > SETTLES_WITHIN:
            return self._settled()
        if halt and settling:
            self._settling = replace(settling, place=halt.place)
        elif halt and self._has_travelled(halt.place):
            self._settling = halt
        return self._settled() if settling and t - settling.t > SETTLES_FOR else []

    def end(self) -> list[Stop]:
        """A card that slid by itself stops where it was last seen to move."""
        stops, last = self._settled(), self._grips[-1]
        slid = last.origin is None and self._stopped_at is not None and self._has_travelled(last.place)
        return stops + [last] * slid

    def _halt(self) -> Stop | None:
        # What changes in one instant is a lamp that was switched.
        if len(self._grips) < 3 or not self._arm.moved_for:
            return None
        first, middle, last = self._grips
        speed = self._gap(last.place, first.place) / max(last.t - first.t, 1e-3)
        slowest, self._speed, self._fastest = self._speed, speed, max(self._fastest, speed)
        if speed < STANDSTILL:
            return middle
        return first if speed > slowest and slowest < BRAKED * self._fastest else None

    def _has_travelled(self, place: complex) -> bool:
        if self._stopped_at is None:
            return self._gap(place, self._arm.origin or 0) >= FIRST_STOP
        return self._gap(place, self._stopped_at) >= NEXT_STOP

    def _settled(self) -> list[Stop]:
        stop, self._settling = self._settling, None
        if stop is None:
            return []
        self._stopped_at, self._fastest = stop.place, self._speed
        return [stop]

    def _gap(self, one: complex, other: complex) -> float:
        return abs(one - other) / self._length

"""Hands an open camera from one reader to the next. A camera opens only once, and is slow to open."""

import copy
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from .frame import Frame, Outage, Source, identity_of


@dataclass
class _Opened:
    source: Source
    arrivals: Iterator[Frame | Outage]
    holders: set["SharedSource"] = field(default_factory=set["SharedSource"])
    counting: threading.Lock = field(default_factory=threading.Lock)
    reading: threading.Lock = field(default_factory=threading.Lock)


class SharedSource:
    """One reader's hold on a source, which stays open until the last hold is closed."""

    def __init__(self, opened: _Opened) -> None:
        self.name, self.live = opened.source.name, opened.source.live
        self.identity = identity_of(opened.source)
        self._opened = opened
        opened.holders.add(self)

    @classmethod
    def of(cls, source: Source) -> "SharedSource":
        return cls(_Opened(source, source.frames()))

    def share(self) -> "SharedSource | None":
        """Another hold, or None if the source has been closed."""
        with self._opened.counting:
            return SharedSource(self._opened) if self._opened.holders else None

    def frames(self) -> Iterator[Frame | Outage]:
        """Each hold has a clock of its own, which starts at its first frame."""
        opened, start = self._opened, None
        # The last to let go reads on to the end, which comes once the camera is free again.
        while self in opened.holders or not opened.holders:
            with opened.reading:
                arrival = next(opened.arrivals, None)
            if arrival is None:
                return
            start = arrival.t if start is None else start
            yield _at(arrival, arrival.t - start)

    def close(self) -> None:
        with self._opened.counting:
            self._opened.holders.discard(self)
            if not self._opened.holders:
                self._opened.source.close()


def _at(arrival: Frame | Outage, t: float) -> Frame | Outage:
    if isinstance(arrival, Outage):
        return replace(arrival, t=t)
    frame = copy.copy(arrival)
    frame.t = t
    return frame

"""What every source gives."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]
"""Upright, in BGR."""

# Seconds. About 15 frames a second still catch a rest of a third of a second; the others are skipped unseen.
FRAME_GAP = 0.06
# Larger than 8K video. One such frame would take 100 MB.
MOST_PIXELS = 36_000_000


class Frame:
    def __init__(self, t: float, picture: Picture) -> None:
        self.t = t
        """Seconds, by the source's own clock."""
        self.size = picture.shape[1], picture.shape[0]
        """Width and height."""
        self._picture = picture

    @property
    def picture(self) -> Picture:
        """At full size. A compressed frame is decoded when this is first asked for, and most never are."""
        return self._picture

    @property
    def jpeg(self) -> bytes | None:
        """As the camera sent it, if any browser can show that."""
        return None

    def reduced(self, long_side: int) -> Picture:
        """The cheapest copy whose longer side is at least this, or else the full picture."""
        return self._picture


@dataclass(frozen=True)
class Outage:
    """Comes in place of frames, again and again, for as long as a live source gives none."""

    t: float
    reason: Literal["camera-lost", "camera-frozen"]


class UnusableSource(Exception):
    def __init__(self, source: object, cause: str) -> None:
        super().__init__(f"{source}: {cause}")
        self.source = str(source)
        self.cause = cause


class Source(Protocol):
    name: str
    """Fit to be shown."""
    live: bool
    """It shows the user's own table now, so what is learned from it is worth storing."""

    def frames(self) -> Iterator[Frame | Outage]:
        """Ends with the source, or soon after `close`. Iterated once, by one thread."""
        ...

    def close(self) -> None:
        """May be called from any thread, and more than once."""
        ...


def identity_of(source: Source) -> str:
    """What tells a source from all others. A stream's may hold a password, so it is never shown or stored."""
    return getattr(source, "identity", source.name)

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


@dataclass(frozen=True, eq=False)
class Frame:
    t: float
    """Seconds, by the source's own clock."""
    picture: Picture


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
    live: bool
    """It shows the user's own table now, so what is learned from it is worth storing."""

    def frames(self) -> Iterator[Frame | Outage]:
        """Ends with the source, or soon after `close`. Iterated once, by one thread."""
        ...

    def close(self) -> None:
        """May be called from any thread, and more than once."""
        ...

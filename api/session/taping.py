"""What a session tells a recording, which is all that another session needs to do the same again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from ...engine.events import status
from ...engine.snapshot import Snapshot
from .announcement import Announcement
from .settings import Settings

if TYPE_CHECKING:
    from ...vision.sources import Frame, Outage, Source

MARKED = "marked"
"""The reason of the reply to "that was wrong"."""
STARTED, STOPPED, FAILED = status("recording-on"), status("recording-off"), status("recording-failed")


@dataclass(frozen=True)
class Position:
    """A session's game as a restart would take it up."""

    source: "Source"
    settings: Settings
    snapshot: Snapshot
    scripted: bool
    paused: bool


class Tape(Protocol):
    """A recording, as one session sees it. No method raises: a tape that cannot go on has `failed`."""

    @property
    def failed(self) -> bool: ...

    def begin(self, position: Position) -> None: ...

    def wants_position(self, t: float, calm: bool) -> bool:
        """Whether to `keep_position` now. A table is `calm` when nothing moves and nobody is in a menu."""
        ...

    def keep_position(self, position: Position, t: float) -> None: ...

    def keep_arrival(self, arrival: "Frame | Outage", held: Collection[str]) -> "Frame | Outage | None":
        """Gives it as it was kept, which is what the referee must see. None if it was left out."""
        ...

    def keep_input(self, name: str, arguments: Sequence[object], t: float, held: Collection[str]) -> None: ...

    def keep_said(self, said: Sequence[Announcement]) -> None: ...

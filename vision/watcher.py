"""Turns frames into tables: each passes the scene stage, then a recogniser and its tracker."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from ..engine.table import Table
from .network import Array
from .scene.scene import Scene
from .scene.stage import SceneStage
from .scene.visibility import Blindness
from .sources import Frame
from .tracker import Tracker

WatcherState = Literal["starting", "ready", "moving", "hand-in-view"] | Blindness


@dataclass(frozen=True, eq=False)
class Findings:
    """What a recogniser makes of one scene."""

    tables: Sequence[Table] = ()
    moving: bool = False
    """The last table may be out of date."""
    accounted_for: Array | None = None
    """A mask of what has been read, or is no piece. Later frames are compared with how it looks now."""


class Recogniser(ABC):
    """Reads one kind of piece. It runs its networks only where something has changed and come to rest."""

    follows_arms: ClassVar[bool] = False
    """Whether it needs the arms that are found by their movement, and their stops."""
    tracker: Tracker[Any]

    @property
    @abstractmethod
    def palm(self) -> float:
        """The width of a player's palm as a distance between places, judged by the size of the pieces."""

    @abstractmethod
    def see(self, scene: Scene) -> Findings: ...

    @abstractmethod
    def finish(self) -> Findings:
        """The source has ended, and what lay still in its last two frames is at rest."""

    def release(self) -> list[Table]:
        """Gives any table that was held back for a second look, since none will come."""
        return []

    def learn_tray(self, places: Sequence[complex]) -> None:
        """Takes note of places that the play shows to be on a tray."""
        return


AnyRecogniser = TypeVar("AnyRecogniser", bound=Recogniser)


class Watcher(Generic[AnyRecogniser]):
    def __init__(self, recogniser: AnyRecogniser) -> None:
        self.recogniser = recogniser
        self.state: WatcherState = "starting"
        self._stage = SceneStage(recogniser.follows_arms)

    @property
    def table(self) -> Table:
        """The last one given out."""
        return self.recogniser.tracker.table

    @property
    def settled(self) -> bool:
        """Whether `table` is how the table lies now, as far as can be seen."""
        return self.state in ("ready", "hand-in-view")

    @property
    def lost(self) -> bool:
        """Whether the picture has changed shape, and the pieces have not been found in it yet."""
        return self._stage.reshaped_at is not None

    def see(self, frame: Frame) -> list[Table]:
        recogniser = self.recogniser
        scene = self._stage.see(frame, recogniser.palm)
        if scene is None:
            self.state = self._stage.blindness or ("moving" if self.lost else self.state)
            return recogniser.release()
        earlier = recogniser.release() if scene.interrupted else []
        recogniser.tracker.interrupted |= scene.interrupted
        return earlier + self._take_in(recogniser.see(scene))

    def finish(self) -> list[Table]:
        """The source has ended."""
        return [] if self.lost or self._stage.blindness else self._take_in(self.recogniser.finish())

    def _take_in(self, findings: Findings) -> list[Table]:
        if findings.accounted_for is not None:
            self._stage.absorb(findings.accounted_for)
        if not self.recogniser.tracker.has_reported:
            self.state = "starting" if self.state == "starting" else "moving"
        elif findings.moving:
            self.state = "moving"
        else:
            self.state = "hand-in-view" if self.table.hand_in_view else "ready"
        return list(findings.tables)

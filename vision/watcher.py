"""Turns frames into tables: each passes the scene stage, then a recogniser and its tracker."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from ..engine.table import Table
from .network import Array
from .scene.framing import Framing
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
    mirrored: bool = False
    """What lies on the table is the wrong way round, so the picture has to be turned back."""


class Recogniser(ABC):
    """Reads one kind of piece. It runs its networks only where something has changed and come to rest."""

    follows_arms: ClassVar[bool] = False
    """Whether it needs the arms that are found by their movement, and their stops."""
    most_blur: ClassVar[float]
    """In palms: the blur from which its pieces cannot be read."""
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
    def __init__(self, recogniser: AnyRecogniser, mirrored: bool = False) -> None:
        """`mirrored` is what the camera's picture is taken to be, until cards or sheets show otherwise."""
        self.recogniser = recogniser
        self.frame: Frame | None = None
        """The newest one, without black bars and turned back. Positions are fractions of this."""
        self._framing = Framing(mirrored)
        self.state: WatcherState = "starting"
        self._stage = self._new_stage()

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
        return self._stage.is_lost

    @property
    def mirrored(self) -> bool:
        return self._framing.mirrored

    def mirror(self) -> None:
        """Turns the picture over, left to right. From the next frame on, it shows a new table."""
        self._framing.mirrored, self._stage = not self.mirrored, self._new_stage()
        self.recogniser.tracker.interrupted = self.recogniser.tracker.has_reported

    def see(self, frame: Frame) -> list[Table]:
        recogniser = self.recogniser
        self.frame = self._framing.of(frame)
        scene = self._stage.see(self.frame, recogniser.palm)
        # With no piece in view their size is a guess, and larger ones may be readable through the blur.
        if scene is None or (self._stage.blindness and recogniser.tracker.tracks):
            searching = self.lost and self.state != "starting"
            self.state = self._stage.blindness or ("moving" if searching else self.state)
            return recogniser.release()
        earlier = recogniser.release() if scene.interrupted or scene.beginning else []
        recogniser.tracker.interrupted |= scene.interrupted
        findings = recogniser.see(scene)
        if findings.mirrored:
            self.mirror()
            return [*earlier, *findings.tables]
        return earlier + self._take_in(findings)

    def finish(self) -> list[Table]:
        """The source has ended."""
        return [] if self.lost or self._stage.blindness else self._take_in(self.recogniser.finish())

    def _new_stage(self) -> SceneStage:
        return SceneStage(self.recogniser.follows_arms, self.recogniser.most_blur)

    def _take_in(self, findings: Findings) -> list[Table]:
        if findings.accounted_for is not None:
            self._stage.absorb(findings.accounted_for)
        if self._stage.blindness:
            self.state = self._stage.blindness
        elif not self.recogniser.tracker.has_reported:
            self.state = "starting" if self.state == "starting" else "moving"
        elif findings.moving:
            self.state = "moving"
        else:
            self.state = "hand-in-view" if self.table.hand_in_view else "ready"
        return list(findings.tables)

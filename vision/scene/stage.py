"""The first stage for every frame: can the table be seen, and is it the same picture as before?"""

from ...engine.table import View
from ..sources import Frame
from .motion import MotionGate
from .relocation import relocate
from .thumbnail import Thumbnail
from .visibility import Blindness, Visibility

# Seconds without sight before that is said. A sleeve passes the lens in less.
BLIND_AFTER = 1.0
# Seconds without a usable frame in which a move may have been missed.
GAP = 1.5
# Seconds between tries to find the table in a picture of another shape, which is blurred at first, and
# after which it is taken for another table.
RELOCATE_EVERY, RELOCATE_FOR = 0.3, 1.0


class SceneStage:
    def __init__(self) -> None:
        self.gate: MotionGate | None = None
        """A new one whenever the picture has changed shape, and None until the table is found in that."""
        self.blindness: Blindness | None = None
        self.interrupted = False
        """Stays set until a table has told the referee."""
        self.places_lost = False
        """The present gate's places are not those of the last one."""
        self._visibility = Visibility()
        self._saw_at: float | None = None
        self._followed: tuple[Frame, View] | None = None
        """The last frame in which the camera could be followed."""
        self._reshaped_at = self._tried_at = 0.0

    def see(self, frame: Frame, thumbnail: Thumbnail) -> MotionGate | None:
        """The gate, if the frame shows the table."""
        t = frame.t
        saw_at = self._saw_at = t if self._saw_at is None else self._saw_at
        blindness = self._visibility.blindness(thumbnail)
        self.blindness = blindness if t - saw_at >= BLIND_AFTER else None
        if blindness:
            return None
        self._saw_at = t
        self.interrupted |= self._followed is not None and t - saw_at > GAP
        if self.gate and self._followed and frame.size != self._followed[0].size:
            self.gate, self.interrupted = None, True
            self._reshaped_at, self._tried_at = t, t - RELOCATE_EVERY
        if self.gate:
            self.gate.see(t, thumbnail)
        elif view := self._first_view(frame, thumbnail):
            self.gate, self._followed = MotionGate(t, thumbnail, view), (frame, view)
        if self.gate and not self.gate.adrift:
            self._followed = frame, self.gate.view
        return self.gate

    def _first_view(self, frame: Frame, thumbnail: Thumbnail) -> View | None:
        own = View(thumbnail.grey.shape[0] / thumbnail.grey.shape[1])
        if self._followed is None:
            return own
        if frame.t < self._tried_at + RELOCATE_EVERY:
            return None
        self._tried_at = frame.t
        before, view = self._followed
        found = relocate(before.picture, view, frame.picture)
        self.places_lost = found is None
        return found or (own if frame.t - self._reshaped_at >= RELOCATE_FOR else None)

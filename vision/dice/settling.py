"""How long dice must lie still to be at rest: the longer they took to slow down, the longer that is."""

from collections.abc import Sequence

from ...engine.distances import STIRRED
from ..scene.motion import REST
from ..scene.scene import Scene

# Seconds for which thrown dice usually roll, and after which not even slow motion is waited for.
USUAL_THROW, LONGEST_THROW = 2.0, 20.0
# Seconds of stillness that are asked for each further second of rolling, and at most.
REST_A_SECOND, LONGEST_REST = 0.2, 1.5


class Settling:
    """Follows one wait for the dice. One that spins on, or is filmed in slow motion, seems still early."""

    def __init__(self, t: float) -> None:
        self._since = t
        self._earlier: Scene | None = None
        self._rolled_at: Sequence[complex] = ()

    def earlier(self, now: Scene, usual: Scene) -> Scene | None:
        """The scene in which dice must have lain as they do `now`. None while there is none so old."""
        rest = min(REST_A_SECOND * (now.t - self._since - USUAL_THROW), LONGEST_REST)
        if rest <= REST:
            return usual
        earlier = self._earlier = self._earlier or usual
        if now.t - earlier.t < rest:
            return None
        self._earlier = now
        return earlier

    def rolls_on(self, t: float, places: Sequence[complex], side: float) -> bool:
        """Whether the dice that move at these places are getting anywhere, and so will come to rest."""
        moved = any(all(abs(place - old) > STIRRED * side for old in self._rolled_at) for place in places)
        self._rolled_at = places if moved else self._rolled_at
        return moved and t - self._since < LONGEST_THROW

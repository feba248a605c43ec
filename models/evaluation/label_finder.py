"""A stand-in for the networks, which shows what the rest of the live path does by itself."""

from collections import deque
from collections.abc import Iterator, Sequence

from ...datasets.film import DiceFilm
from ...datasets.simulator.render import DieLabel, Rendering
from ...engine.table import DIE_COLOURS
from ...vision.dice.sighting import Sighting
from ...vision.network import Array
from ...vision.sources import Frame

RATE = 15
# Shares of a die's top face in view from which it is found, and read surely; and the tilt up to which it is.
FOUND_FROM, SURE_FROM = 0.6, 0.85
FLAT_DEGREES = 20
# More frames than the watcher looks back.
REMEMBERED = 48


class LabelFinder:
    """Finds dice in the frames that it has given out, by the film's own labels."""

    def __init__(self, film: DiceFilm) -> None:
        self.film = film
        self._shown: deque[Rendering] = deque(maxlen=REMEMBERED)

    def frames(self) -> Iterator[Frame]:
        for t, rendering in self.film.frames(RATE):
            self._shown.append(rendering)
            yield Frame(t, rendering.picture)

    def find(self, picture: Array) -> list[Sighting]:
        labels = next(shown.dice for shown in self._shown if shown.picture is picture)
        return [sighting_of(label) for label in labels if label.visible > FOUND_FROM]

    find_closer = find

    def reread(self, picture: Array, sightings: Sequence[Sighting]) -> list[Sighting]:
        return list(sightings)


def sighting_of(label: DieLabel) -> Sighting:
    die = label.die
    belief = 0.99 if abs(die.tumble) < FLAT_DEGREES and label.visible > SURE_FROM else 0.6
    values = tuple(belief if value == die.value else (1 - belief) / 5 for value in range(1, 7))
    colours = tuple(float(colour == die.style.name) for colour in DIE_COLOURS)
    return Sighting(label.box, 0.99, values, colours, die.style.body, held=0.5 * die.held)

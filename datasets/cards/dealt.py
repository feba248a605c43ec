"""Tables as a round of Beverbende leaves them: a row for each player, and the two piles."""

import cmath
import math
from collections.abc import Mapping

from ...engine.beverbende.cards import FACES
from ..simulator.camera import Camera
from ..simulator.paint import Rng, one_of, whole
from ..simulator.scene import Sprite
from .designs import CARD_WIDTH
from .render import LaidCard

TABLE_SIZE = (860, 480)  # millimetres that six rows take up
_SOUTH, _NORTH, _WEST, _EAST = (180j, 0), (-180j, 180), (-360, 90), (360, 270)
_SOUTH_PAIR, _NORTH_PAIR = ((155 + 180j, 0), (-155 + 180j, 0)), ((-155 - 180j, 180), (155 - 180j, 180))
SEATS: dict[int, tuple[tuple[complex, float], ...]] = {
    2: (_SOUTH, _NORTH),
    3: (_SOUTH, _WEST, _EAST),
    4: (_SOUTH, _WEST, _NORTH, _EAST),
    5: (_SOUTH, _WEST, *_NORTH_PAIR, _EAST),
    6: (*_SOUTH_PAIR, _WEST, *_NORTH_PAIR, _EAST),
}
"""The middle of each row and the way it faces, by the number of players."""


def deal(rng: Rng, deck: Mapping[str, Sprite], players: int, face_up: float) -> list[LaidCard]:
    """The cards of a dealt table, bottom ones first. `face_up` is the chance that a row is turned up."""

    def card(face: str, place: complex, angle: float, untidy: float, height: float = 0.3) -> LaidCard:
        x, y = place.real + rng.normal(0, untidy), place.imag + rng.normal(0, untidy)
        angle += rng.normal(0, 2 * untidy) + 180 * whole(rng, 0, 1)
        return LaidCard(deck[face], x, y, angle, height, face=face)

    cards: list[LaidCard] = []
    for middle, angle in SEATS[players]:
        step = cmath.rect(CARD_WIDTH + rng.uniform(5, 16), math.radians(angle))
        shown = rng.random() < face_up
        for slot in range(4):
            cards.append(
                card(one_of(rng, FACES) if shown else "back", middle + (slot - 1.5) * step, angle, 2)
            )
    cards += [card("back", -60, 0, 1, 0.3 + 2 * level) for level in range(5)]
    cards += [card(one_of(rng, FACES), 60, 0, 5, 0.3 + level) for level in range(whole(rng, 1, 6))]
    return cards


def camera_over(width: int, height: int, tilt: float = 0, fill: float = 1) -> Camera:
    """A camera with the whole table in view, which takes up about `fill` of the picture."""
    distance = 1000
    nearest = 1 - TABLE_SIZE[1] / 2 * math.sin(math.radians(tilt)) / distance
    scale = min(width / TABLE_SIZE[0], height / TABLE_SIZE[1]) * nearest * fill
    return Camera(width, height, scale, distance, tilt)

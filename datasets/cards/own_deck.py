"""The simulator's own edition of the game, for the demo and the test films.

It has the traps of the printed one: small numerals, shared backgrounds, a 6 that is a 9 upside down, and a
back that shows the animal of card 0.
"""

from functools import cache, partial

import numpy as np

from ...engine.beverbende.cards import ACTIONS, FACES, NUMBERS
from ..simulator.paint import WHITE, Array, hsv
from ..simulator.scene import Sprite
from . import art
from .designs import CARD_WIDTH, Design, mark_corners

SEED = 12
BACKGROUND_OF_NUMBER = (0, 1, 2, 2, 3, 0, 2, 1, 0, 1)
ACTION_SIGNS = {"spiek": "?", "ruil": "<>", "trek2x": "2x"}
YELLOW = (50, 215, 250)


@cache
def own_deck() -> dict[str, Sprite]:
    """A sprite for each face and for `back`."""
    design = Design()
    painters = {face: partial(_face, face) for face in FACES} | {"back": _back}
    return {face: Sprite(design.card(paint), CARD_WIDTH) for face, paint in painters.items()}


def scan_of(card: Sprite) -> Array:
    """The card as a scanner gives it, on white."""
    pixels = card.at_scale(pixels_per_mm=1000)
    return np.where(pixels[..., 3:] > 127, pixels[..., :3], 255).astype(np.uint8)


def _animal(picture: Array, index: int, x: float, y: float, size: float) -> None:
    height, width = picture.shape[:2]
    fur = hsv(25 + index * 137, 0.6, 0.85)
    art.creature(np.random.default_rng([SEED, 1, index]), picture, x * width, y * height, size * width, fur)


def _face(face: str, picture: Array) -> None:
    index = FACES.index(face)
    if face in NUMBERS:
        art.landscape(np.random.default_rng([SEED, 0, BACKGROUND_OF_NUMBER[index]]), picture)
    else:
        art.gradient(picture, WHITE, (40, 40, 205))
    _animal(picture, index, 0.5 + 0.07 * (index % 3 - 1), 0.55 + 0.05 * (index % 2), 0.25)
    sign, size = (ACTION_SIGNS[face], 0.11) if face in ACTIONS else (face, 0.16)
    mark_corners(picture, 4, lambda card, x, y: art.lettering(card, sign, x, y, size * card.shape[1], YELLOW))


def _back(picture: Array) -> None:
    picture[:] = (135, 105, 25)
    _animal(picture, 0, 0.5, 0.28, 0.15)
    half = len(picture) // 2
    picture[-half:] = picture[:half][::-1, ::-1]

"""A card held up to a phone by someone who cannot see the picture: askew, off centre, with a thumb on it."""

from dataclasses import replace

from ..simulator.camera import Camera
from ..simulator.hands import hand
from ..simulator.paint import Array, Rng
from ..simulator.scene import Sprite
from ..simulator.surfaces import random_surface
from .render import LaidCard, render_cards
from .scenes import held_scene

WIDTH, HEIGHT = 480, 640
FOCAL_PIXELS = 500
"""A phone's main camera, at this size."""


def close_up(
    rng: Rng, face: Sprite, length: float, offset: tuple[float, float] = (0, 0)
) -> tuple[Array, Array]:
    """A picture of a card in someone's fingers, and the card's corners in it.

    `length` is the card's, as a share of the picture's height. `offset` is how far right and down it is
    held, in half pictures: at 1 its centre is on the edge.
    """
    scale = length * HEIGHT / face.height
    camera = Camera(WIDTH, HEIGHT, scale, FOCAL_PIXELS / scale, tilt=abs(rng.normal(0, 12)))
    card = LaidCard(face, offset[0] * WIDTH / 2 / scale, offset[1] * HEIGHT / 2 / scale)
    card = replace(card, angle=rng.normal(0, 15) + rng.choice((0, 0, 180, 180, 90)))
    picture, _ = render_cards(held_scene(rng, card, hand(rng), random_surface(rng), camera), rng)
    return picture, camera.project(card.corners())

"""Random decks, in as many styles as we can draw, so that a detector learns "a card" and no one deck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ..simulator.paint import (
    BLACK,
    WHITE,
    Array,
    Colour,
    Rng,
    any_colour,
    blank,
    disc,
    gibberish,
    hsv,
    one_of,
    rounded_box,
    shade,
    whole,
    write,
)
from ..simulator.scene import Sprite
from . import art

Painter = Callable[[Rng, Array], None]

CARD_WIDTH = 58  # millimetres
SOLID: Colour = (255, 255, 255)
PAINTERS: dict[Painter, float] = {
    art.cartoon: 5,
    art.figure: 4,
    art.emblem: 3,
    art.painting: 1.5,
    art.pips: 1.2,
    art.framed: 1.5,
    art.trading: 1,
    art.home_made: 1,
}
ON_BARE_PAPER = (art.figure, art.pips, art.framed, art.home_made)


@dataclass(frozen=True)
class Design:
    """What the cards of one deck share. Lengths are fractions of the card's width."""

    pixels: int = 300
    length: float = 1.54
    paper: Colour = WHITE
    border: float = 0.055
    rounding: float = 0.07

    def card(self, paint: Callable[[Array], None]) -> Array:
        """A BGRA card; `paint` fills what lies inside the border."""
        width, height = self.pixels, round(self.pixels * self.length)
        picture, margin = blank(width, height, self.paper), round(self.border * width)
        inside = picture[margin : height - margin, margin : width - margin]
        painted = inside.copy()
        paint(painted)
        keep = rounded_mask(painted, self.rounding * width * 0.7 if margin else 0) > 127
        inside[keep] = painted[keep]
        return np.dstack([picture, rounded_mask(picture, self.rounding * width)])


def rounded_mask(picture: Array, radius: float) -> Array:
    height, width = picture.shape[:2]
    if radius < 1:
        return np.full((height, width), 255, np.uint8)
    mask = np.zeros((height, width), np.uint8)
    rounded_box(mask, (0, 0, width - 1, height - 1), radius, SOLID)
    return mask


def mark_corners(picture: Array, corners: int, mark: Callable[[Array, float, float], None]) -> None:
    """Put an index in two or four corners, the lower ones upside down."""
    width = picture.shape[1]
    for _ in range(2):
        for x in (0.14 * width, 0.86 * width)[: corners // 2]:
            mark(picture, x, 0.16 * width)
        picture[:] = cv2.rotate(picture, cv2.ROTATE_180)


def random_deck(rng: Rng, faces: int, pixels: int = 128, photos: Sequence[Array] = ()) -> list[Sprite]:
    """Cards of one design; the last is the back. `photos` may serve as art."""

    def photographed(rng: Rng, picture: Array) -> None:
        photo = one_of(rng, photos)
        top, left = (round(side * rng.uniform(0.04, 0.1)) for side in photo.shape[:2])
        part = cv2.resize(photo[top:-top, left:-left], picture.shape[1::-1], interpolation=cv2.INTER_AREA)
        part = cv2.convertScaleAbs(part, alpha=rng.uniform(1, 1.5))
        picture[:] = part[..., rng.permutation(3)] if rng.random() < 0.4 else part

    painter = one_of(rng, list(PAINTERS), list(PAINTERS.values()))
    if photos and rng.random() < 0.15:
        painter = photographed
    bare = painter in ON_BARE_PAPER
    white = hsv(rng.uniform(20, 60), rng.uniform(0, 0.07), rng.uniform(0.9, 0.99))
    tinted = hsv(rng.uniform(0, 360), rng.uniform(0.1, 0.5), rng.uniform(0.7, 1))
    paper = one_of(rng, (white, tinted, BLACK, any_colour(rng)), (8, 1, 0, 0) if bare else (8, 0.3, 1, 0.7))
    border = 0 if rng.random() < 0.1 else rng.uniform(0.03, 0.09)
    rounding = 0 if painter is art.home_made and rng.random() < 0.6 else rng.uniform(0.045, 0.11)
    design = Design(pixels, rng.uniform(1.36, 1.62), paper, border, rounding)
    corners = one_of(rng, (0, 2, 4), (1 if border else 0, 5, 4))
    ink, size = one_of(rng, (BLACK, WHITE, art.bright_colour(rng))), pixels * rng.uniform(0.1, 0.19)
    badge = art.bright_colour(rng) if rng.random() < 0.35 else None

    def face(picture: Array) -> None:
        painter(rng, picture)
        text = str(whole(rng, 0, 9)) if rng.random() < 0.8 else gibberish(rng, 1)

        def index(picture: Array, x: float, y: float) -> None:
            if badge:
                disc(picture, x, y, size * 0.75, badge)
                write(picture, text, x, y, size * 0.8, WHITE)
            elif bare:
                write(picture, text, x, y, size, shade(ink, 0.6))
            else:
                art.lettering(picture, text, x, y, size, ink)

        mark_corners(picture, corners, index)

    back = one_of(rng, (art.pattern, art.emblem), (3, 1))
    cards = [*(design.card(face) for _ in range(faces)), design.card(lambda picture: back(rng, picture))]
    return [Sprite(card, CARD_WIDTH) for card in cards]

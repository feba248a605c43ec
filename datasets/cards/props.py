"""What comes with cards: sleeves, thumbs, and the game's box."""

import cv2
import numpy as np

from ..simulator.paint import (
    BLACK,
    WHITE,
    Array,
    Rng,
    any_colour,
    blank,
    disc,
    gibberish,
    line,
    one_of,
    shade,
    to_bytes,
    whole,
    write,
)
from ..simulator.scene import Sprite
from . import art
from .designs import SOLID


def sleeve(rng: Rng, card: Sprite) -> Sprite:
    """Clear film with bright seams, a little larger than the card, to lay over it."""
    width, height = 64, round(64 * (card.height + 4) / (card.width + 3))
    film = np.full((height, width), rng.uniform(8, 45), np.uint8)
    cv2.rectangle(film, (0, 0), (width - 1, height - 1), (rng.uniform(50, 130),), 1)
    for _ in range(whole(rng, 0, 2)):
        ends = rng.uniform(0, 1, (2, 2)) * (width, height)
        streak = np.zeros_like(film)
        line(
            streak, ends[0].tolist(), ends[1].tolist(), shade(SOLID, rng.uniform(0.2, 0.6)), whole(rng, 2, 12)
        )
        film = cv2.add(film, cv2.blur(streak, (7, 7)))
    return Sprite.cut(blank(width, height, WHITE), film, card.width + 3)


def thumb(hand: Sprite) -> Sprite:
    """A thumb of that hand's skin, pointing up."""
    pixels = hand.at_scale(1)
    skin = pixels[pixels.shape[0] // 2, pixels.shape[1] // 2, :3].astype(float)
    mask = np.zeros((150, 50), np.uint8)
    line(mask, (25, 24), (25, 126), SOLID, 42)
    picture = blank(50, 150, (skin[0], skin[1], skin[2]))
    line(picture, (25, 20), (25, 32), (skin[0] * 1.12, skin[1] * 1.05, skin[2] * 1.05), 24)
    relief = 0.7 + 0.3 * np.sqrt(cv2.distanceTransform(mask, cv2.DIST_L2, 3) / 21)
    return Sprite.cut(to_bytes(picture * relief[..., None]), mask, 24)


def game_box(rng: Rng) -> Sprite:
    """A lid with a card game's figures, title and small print, and often two of the box's sides."""
    width, height = 160, whole(rng, 130, 250)
    lid = blank(width, height, WHITE)
    one_of(rng, (art.cartoon, art.cartoon, art.painting))(rng, lid)
    title, ink = height * one_of(rng, (0.14, 0.18, 0.25, 0.8)), one_of(rng, (WHITE, art.bright_colour(rng)))
    if rng.random() < 0.4:
        line(lid, (0, title), (width, title), any_colour(rng), rng.uniform(30, 50))
    for row in range(whole(rng, 1, 2)):
        letters = whole(rng, 5, 10)
        art.lettering(lid, gibberish(rng, letters), width / 2, title + row * 26, 165 / letters, ink)
    write(
        lid, gibberish(rng, 14), width / 2, height * rng.uniform(0.88, 0.96), 7, one_of(rng, (BLACK, WHITE))
    )
    disc(lid, one_of(rng, (18, width - 18)), height - 18, rng.uniform(7, 14), art.bright_colour(rng))
    across, down = (whole(rng, 0, 26), whole(rng, 4, 30)) if rng.random() < 0.7 else (0, 0)
    box: Array = np.zeros((height + down, width + across, 4), np.uint8)
    solid = np.dstack([lid, np.full((height, width), 255, np.uint8)])
    side = to_bytes(solid * np.array([*[rng.uniform(0.4, 0.8)] * 3, 1]))
    for step in np.linspace(1, 0, 30).tolist():
        top, left = round(down * step), round(across * step)
        box[top : top + height, left : left + width] = side if step else solid
    return Sprite(box, rng.uniform(75, 130))


def loose_paper(rng: Rng) -> Sprite:
    """An envelope, note or leaflet."""
    width, height = 160, one_of(rng, (whole(rng, 80, 110), whole(rng, 150, 175), 226))
    picture = blank(width, height, one_of(rng, (WHITE, WHITE, any_colour(rng))))
    if rng.random() < 0.7:
        for y in range(16, whole(rng, height // 2, height - 8), whole(rng, 8, 16)):
            write(picture, gibberish(rng, 22), width / 2, y, 6, (70, 70, 70))
    return Sprite.cut(picture, np.full((height, width), 255, np.uint8), rng.uniform(70, 150))

"""Our own drawings of Clever's tray and score sheet."""

import cv2
import numpy as np

from .paint import (
    BLACK,
    WHITE,
    Colour,
    Rng,
    blank,
    clouds,
    disc,
    one_of,
    rounded_box,
    shade,
    to_bytes,
    whole,
    write,
)
from .scene import Sprite

SCALE = 4  # pixels per millimetre
TRAY_RADII = (55, 36)
"""The silver oval, around the centre of the tray's sprite."""
SHEET_FIELDS = ((-39, -62), (-39, -44), (-39, -26))
"""Die fields I, II and III, from the centre of the sheet's sprite."""
# colour, box in millimetres, columns and rows
AREAS: tuple[tuple[Colour, tuple[int, int, int, int], int, int], ...] = (
    ((120, 120, 120), (27, 4, 101, 19), 6, 1),
    ((95, 95, 95), (27, 22, 101, 57), 7, 3),
    ((45, 170, 215), (3, 60, 51, 103), 6, 4),
    ((150, 140, 50), (54, 60, 101, 103), 6, 5),
    ((130, 55, 60), (3, 106, 101, 119), 13, 1),
    ((70, 105, 150), (3, 121, 101, 133), 12, 1),
    ((150, 90, 225), (3, 135, 101, 147), 12, 1),
)


def tray(rng: Rng) -> Sprite:
    width, height = 130 * SCALE, 96 * SCALE
    down, across = np.mgrid[:height, :width].astype(np.float32)
    x, y = (across - width / 2) / SCALE / TRAY_RADII[0], (down - height / 2) / SCALE / TRAY_RADII[1]
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    rim = 140 + 45 * np.sin(radius * 70) + 45 * np.sin(angle * 4 + rng.uniform(0, 6))
    dish = rng.uniform(185, 220) - 40 * radius**3 + clouds(rng, width, height, 120) * 6
    level = np.where(radius < 0.8, dish, np.where(radius < 1, rim, rng.uniform(22, 42)))
    picture = cv2.cvtColor(to_bytes(cv2.GaussianBlur(level, (0, 0), 1)), cv2.COLOR_GRAY2BGR)
    return Sprite.cut(picture, np.full((height, width), 255, np.uint8), width / SCALE)


def sheet(rng: Rng) -> Sprite:
    width, height = 104, 150
    picture = blank(width * SCALE, height * SCALE, shade(BLACK, rng.uniform(0.8, 2)))

    def square(x: float, y: float, half: float, colour: Colour) -> None:
        rounded_box(
            picture, [edge * SCALE for edge in (x - half, y - half, x + half, y + half)], half, colour
        )

    for number, (x, y) in enumerate(SHEET_FIELDS, 1):
        square(x + width / 2, y + height / 2, 8, (130, 130, 130))
        square(x + width / 2, y + height / 2, 6.5, WHITE)
        write(picture, "I" * number, (x + width / 2) * SCALE, (y + height / 2) * SCALE, 20, (70, 185, 235))
    for colour, (left, top, right, bottom), columns, rows in AREAS:
        rounded_box(picture, [edge * SCALE for edge in (left, top, right, bottom)], 8, colour)
        for row, column in np.ndindex(rows, columns):
            x = left + 1 + (column + 0.5) * (right - left - 2) / columns
            y = top + 1 + (row + 0.5) * (bottom - top - 2) / rows
            if rows == 3:
                disc(picture, x * SCALE, y * SCALE, 3.4 * SCALE, (205, 205, 205))
                continue
            square(x, y, 3, one_of(rng, (WHITE, (175, 175, 175), BLACK), (8, 2, 1)))
            crossed = rng.random() < 0.15
            text = "X" if crossed else str(whole(rng, 1, 6))
            write(picture, text, x * SCALE, y * SCALE, 14, BLACK if crossed else colour)
    return Sprite.cut(picture, np.full(picture.shape[:2], 255, np.uint8), width)

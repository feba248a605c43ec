"""Draws readings on a photo. The page draws its own, over the live picture."""

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ..engine.table import Point, Table

SURE = (125, 235, 165)
UNSURE = (255, 196, 70)
INK = (16, 22, 20)
LETTERS_PER_SIDE = 55
"""The picture's longer side over the height of a label: legible when the whole photo fills a screen."""
SMALLEST_LETTERS = 11
"""Pixels."""


def draw_readings(picture: NDArray[np.uint8], table: Table) -> Image.Image:
    """A copy of the BGR picture, with an outline and a label on each die and card."""
    image = Image.fromarray(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB))
    width, height = image.size
    marks: list[tuple[list[Point], str, bool]] = []
    for card in table.cards:
        corners = card.corners or ((card.x, card.y),)
        marks.append(([(x * width, y * height) for x, y in corners], card.face, card.sure))
    for die in table.dice:
        x, y, half = die.x * width, die.y * height, die.size * width / 2
        box = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
        marks.append((box, f"{die.value} {die.colour}", die.sure))

    canvas = ImageDraw.Draw(image)
    letters = max(SMALLEST_LETTERS, max(image.size) // LETTERS_PER_SIDE)
    stroke = max(1, letters // 8)
    for outline, _, sure in marks:
        for colour, thickness in ((INK, stroke + 2), (SURE if sure else UNSURE, stroke)):
            canvas.line([*outline, *outline[:2]], colour, thickness, joint="curve")
    # Labels come last, so that no neighbour's outline crosses one.
    font = ImageFont.load_default(letters)
    for outline, label, sure in marks:
        text = label if sure else f"{label}?"
        half_text = canvas.textlength(text, font) / 2 + 2 * stroke
        middle = sum(x for x, _ in outline) / len(outline)
        x = min(max(middle, half_text), width - half_text)
        top = max(0, min(y for _, y in outline) - 1.5 * letters)
        plate = (x - half_text, top, x + half_text, top + 1.3 * letters)
        canvas.rounded_rectangle(plate, 2 * stroke, SURE if sure else UNSURE)
        canvas.text((x, top + 0.65 * letters), text, INK, font, anchor="mm")
    return image

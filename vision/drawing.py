"""Draws readings on a photo. The page draws its own, over the live picture."""

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ..engine.table import Point, Table

Box = tuple[float, float, float, float]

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
    taken = [_bounds(outline) for outline, _, _ in marks]
    for outline, label, sure in marks:
        text = label if sure else f"{label}?"
        size = canvas.textlength(text, font) + 4 * stroke, 1.3 * letters
        left, top, right, bottom = plate = _freest_place(_bounds(outline), size, image.size, taken)
        taken.append(plate)
        canvas.rounded_rectangle(plate, 2 * stroke, SURE if sure else UNSURE)
        canvas.text(((left + right) / 2, (top + bottom) / 2), text, INK, font, anchor="mm")
    return image


def _bounds(outline: list[Point]) -> Box:
    xs, ys = [x for x, _ in outline], [y for _, y in outline]
    return min(xs), min(ys), max(xs), max(ys)


def _freest_place(beside: Box, size: Point, picture: Point, taken: list[Box]) -> Box:
    """Above, below, right or left of the box: where a label covers the least."""
    (left, top, right, bottom), (width, height) = beside, size
    x, y = (left + right - width) / 2, (top + bottom - height) / 2

    def inside(x: float, y: float) -> Box:
        x, y = max(0, min(x, picture[0] - width)), max(0, min(y, picture[1] - height))
        return x, y, x + width, y + height

    def covered(place: Box) -> int:
        return sum(
            int(max(0, min(place[2], box[2]) - max(place[0], box[0])))
            * int(max(0, min(place[3], box[3]) - max(place[1], box[1])))
            for box in taken
        )

    return min(
        inside(x, top - height), inside(x, bottom), inside(right, y), inside(left - width, y), key=covered
    )

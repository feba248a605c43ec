"""Pictures of single cells to train the sheet reader on, drawn a panel at a time, which is cheap."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from ...engine.paper import BLANK, CROSS, Cell, Mark, Panel
from ..simulator.lamps import random_lamp
from ..simulator.lens import random_lens
from ..simulator.paint import Array, Rng, any_colour, disc, hsv, line, log_uniform, one_of, whole
from .art import SCALE, window
from .handwriting import Writer
from .ink import Ink, random_pen
from .marking import fill_in, random_habits, strike_out

MARGIN = 3  # millimetres around a panel, which its outer cells' crops show
NUMBER_ODDS = {
    **dict.fromkeys(range(40), 0.04),
    **dict.fromkeys(range(13, 25), 0.25),
    **dict.fromkeys(range(1, 10), 4.0),
    **dict.fromkeys((10, 11, 12), 2.5),
    **dict.fromkeys((15, 18), 1.3),
}
"""Numbers come in no order, so that the network reads a player's slip as it stands."""
HIDDEN_SHARE = 0.4
"""A cell of which more is covered cannot be read."""
CELL_REACH = 25  # pixels from a cell's centre to its sides


class Crop(NamedTuple):
    picture: Array
    cell: Cell
    mark: Mark
    legible: bool


def panel_crops(rng: Rng, blank: Array, panel: Panel, writer: Writer, pixels: int, side: float) -> list[Crop]:
    """Fills in one panel at random, and photographs its cells. A crop is `side` millimetres wide."""
    rows, columns = window(panel.box, MARGIN)
    corner = np.array([columns.start, rows.start]) / SCALE
    ink = Ink(rng, random_pen(rng), _reprinted(rng, blank[rows, columns]), tuple(corner))
    habits = random_habits(rng, writer, corrections=0.05)
    marks = _random_marks(rng, panel.cells)
    struck = {cell for cell in panel.cells if cell.takes_number and rng.random() < 0.03}
    fill_in(rng, ink, habits, {cell: mark for cell, mark in marks.items() if cell not in struck})
    for cell in sorted(struck, key=lambda cell: cell.x):
        strike_out(rng, ink, habits, rng.normal((cell.x, cell.y), 0.3), habits.digit_height)
    picture = ink.dried()
    hidden = np.zeros(picture.shape[:2], np.float32)
    if rng.random() < 0.15:
        picture, hidden = _cover_part(rng, picture)
    photo = _photographed(rng, picture)
    zoom = np.array(photo.shape[1::-1]) / picture.shape[1::-1] * SCALE
    crops: list[Crop] = []
    for cell, mark in marks.items():
        centre = (cell.x, cell.y) - corner
        x, y = (centre * SCALE).astype(int).tolist()
        covered = hidden[y - CELL_REACH : y + CELL_REACH, x - CELL_REACH : x + CELL_REACH].mean()
        # The sheet is never found exactly.
        to_photo = zoom[:, None] * (np.eye(2) + rng.normal(0, 0.025, (2, 2))) * side / pixels
        origin = (centre + rng.normal(0, 0.25, 2)) * zoom - 0.5 - to_photo.sum(1) * (pixels - 1) / 2
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        crop = cv2.warpAffine(
            photo, np.c_[to_photo, origin], (pixels, pixels), None, flags, cv2.BORDER_REPLICATE
        )
        crops.append(Crop(crop, cell, mark, cell not in struck and covered < HIDDEN_SHARE))
    return crops


def _random_marks(rng: Rng, cells: Sequence[Cell]) -> dict[Cell, Mark]:
    if not cells[0].takes_number:
        share = rng.uniform(0.15, 0.85)
        return {cell: CROSS if rng.random() < share else BLANK for cell in cells}
    odds, share = np.array(list(NUMBER_ODDS.values())), one_of(rng, (0.4, 0.85, 1))
    numbers = rng.choice(list(NUMBER_ODDS), len(cells), p=odds / odds.sum()).tolist()
    return {cell: n if rng.random() < share else BLANK for cell, n in zip(cells, numbers, strict=True)}


def _reprinted(rng: Rng, paper: Array) -> Array:
    """Print has other colours than a picture on a screen, and its fine lines come out lighter or darker."""
    mixing = np.eye(3) + rng.normal(0, 0.07, (3, 3))
    paper = cv2.transform(paper, mixing / mixing.sum(1, keepdims=True))
    curve = rng.uniform(0, 25) + np.linspace(0, 1, 256) ** log_uniform(rng, 0.7, 1.6) * rng.uniform(205, 230)
    return cv2.LUT(paper, curve.astype(np.uint8))


def _cover_part(rng: Rng, picture: Array) -> tuple[Array, Array]:
    """Lays a die, a finger, a pen or a lamp's reflection on the picture. Also gives what that hides."""
    height, width = picture.shape[:2]
    start, thing = rng.uniform(0, (width, height)), one_of(rng, ("die", "finger", "pen", "glare"))
    length, thickness = {"die": (30, 140), "finger": (400, 160), "pen": (900, 80), "glare": (150, 130)}[thing]
    angle = rng.uniform(0, 2 * np.pi)
    end = start + length * np.array([np.cos(angle), np.sin(angle)])
    shape = np.zeros((height, width), np.uint8)
    line(shape, start.tolist(), end.tolist(), (255, 255, 255), thickness * rng.uniform(0.7, 1.2))
    share = cv2.blur(shape, (40, 40) if thing == "glare" else (5, 5)).astype(np.float32) / 255
    skin = hsv(rng.uniform(10, 26), rng.uniform(0.25, 0.55), rng.uniform(0.35, 0.95))
    colour = {"finger": skin, "glare": (255, 255, 255)}.get(thing, any_colour(rng))
    surface = np.full_like(picture, colour)
    if thing == "die":
        pips = one_of(rng, ((20, 20, 20), (90, 180, 210)))
        for _ in range(whole(rng, 1, 6)):
            x, y = (start + rng.uniform(-45, 45, 2)).tolist()
            disc(surface, x, y, 13, pips)
    return cv2.blendLinear(surface, picture, share, 1 - share), share


def _photographed(rng: Rng, picture: Array) -> Array:
    """The picture as a camera gives it, from barely enough pixels to as many as the reader uses."""
    detail = rng.uniform(2.8, 5) if rng.random() < 0.45 else rng.uniform(5, 7)
    across, down = np.maximum(detail * rng.uniform(0.8, 1.1, 2), 2.7) / SCALE
    small = cv2.resize(cv2.blur(picture, (2, 2), anchor=(0, 0)), None, fx=across, fy=down).astype(np.float32)
    lamp = replace(random_lamp(rng), cast_shadow=rng.uniform(0.2, 0.65) if rng.random() < 0.35 else 0)
    height, width = small.shape[:2]
    light = small * lamp.field(width, height)
    if lamp.glare:
        light += (255 - light) * lamp.reflection(width, height)[..., None] * 0.8
    lens = replace(random_lens(rng, detail * 0.7), blur=rng.uniform(0.2, 0.24 * detail))
    return replace(lens, saturation=0 if rng.random() < 0.02 else lens.saturation).develop(light, rng)

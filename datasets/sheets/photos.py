"""Whole simulated photos of filled sheets of Clever, to measure the reader on."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from ...engine.clever.areas import BLUE_STEP, NUMBERS, Blue, Pink, Reach, Where
from ...engine.clever.paper import layout
from ...engine.paper import BLANK, CROSS, Cell, Mark
from ..simulator.lamps import random_lamp
from ..simulator.lens import random_lens
from ..simulator.paint import Array, Rng, any_colour, disc, noise, one_of, rounded_box, whole
from .art import SCALE
from .handwriting import Writer
from .ink import Ink, Pen, random_pen
from .marking import fill_in, random_habits

SIZES = ((1600, 1200), (1200, 1600), (1920, 1080), (1080, 1920), (1280, 960))
STEEPEST = 40  # degrees between the camera's axis and straight down
MOST_CURL = 5  # millimetres that the paper rises
DIE_FIELDS = ((14.2, 10.1), (14.2, 26.3), (14.2, 42.6))
CORRECTIONS = 0.01  # of the numbers: about one sheet in seven has one
COARSE = 8  # pixels between the points of a photo that are traced back to the sheet


@dataclass(frozen=True)
class SimulatedSheet:
    photo: Array
    marks: Mapping[Cell, Mark]
    pen: Pen


def random_sheet(rng: Rng, blank: Array, writer: Writer, table_top: Array) -> SimulatedSheet:
    marks, pen = legal_marks(rng), random_pen(rng)
    paper = filled_sheet(rng, blank, writer, pen, marks)
    for field in DIE_FIELDS:
        if rng.random() < 0.25:
            _lay_die(rng, paper, rng.normal(field, 1) * SCALE)
    return SimulatedSheet(photograph(rng, paper, table_top), marks, pen)


def filled_sheet(rng: Rng, blank: Array, writer: Writer, pen: Pen, marks: Mapping[Cell, Mark]) -> Array:
    ink = Ink(rng, pen, blank)
    fill_in(rng, ink, random_habits(rng, writer, CORRECTIONS), marks)
    return ink.dried()


def legal_marks(rng: Rng) -> dict[Cell, Mark]:
    """Marks that each area's rules allow, from a few to nearly all."""
    marks: dict[Cell, Mark] = dict.fromkeys(layout.LAYOUT.cells, BLANK)

    def write(cells: Sequence[Cell], written: Sequence[int]) -> None:
        marks.update(zip(cells, written, strict=False))

    for rows in (layout.YELLOW, layout.TURQUOISE, (layout.BROWN,)):
        share = rng.uniform(0.1, 0.9)
        marks |= {cell: CROSS for row in rows for cell in row if rng.random() < share}
    for side in BLUE_STEP:
        blue = Blue()
        for _ in range(whole(rng, 0, len(layout.BLUE[side]))):
            fitting = blue.takes(side, "always")
            blue, _ = blue.enter(fitting[0] if rng.random() < 0.75 else fitting[-1], Where(side))
        write(layout.BLUE[side], blue.written(side))
    pink = Pink()
    for _ in range(whole(rng, 2, len(layout.PINK))):
        number = one_of(rng, NUMBERS)
        pink, _ = pink.enter(number, one_of(rng, pink.places(number, Reach("always"))))
    write(layout.PINK, pink.written)
    write(layout.REROLLS, [CROSS] * whole(rng, 0, 6))
    return marks


def photograph(rng: Rng, paper: Array, table_top: Array) -> Array:
    """The paper on a table: turned any way, at a slant, a little curled, in any light."""
    width, height = one_of(rng, SIZES)
    to_photo = _view(rng, paper, width, height)
    down, across = (np.mgrid[: height // COARSE, : width // COARSE] + 0.5) * COARSE
    places = cv2.perspectiveTransform(np.dstack([across, down]), np.linalg.inv(to_photo)).astype(np.float32)
    # Paper that rises from the table is seen displaced.
    rise = noise(rng, width // COARSE, height // COARSE, 90) * rng.uniform(0, MOST_CURL / 2) * SCALE
    places = cv2.resize(places + rise[..., None] * rng.normal(0, 0.25, 2).astype(np.float32), (width, height))
    x, y = cv2.split(places)
    zoom = len(table_top) / rng.uniform(200, 500) / SCALE
    picture = cv2.remap(table_top, x * zoom, y * zoom, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    cv2.remap(cv2.GaussianBlur(paper, (3, 3), 0.6), x, y, cv2.INTER_LINEAR, picture, cv2.BORDER_TRANSPARENT)
    lamp = random_lamp(rng)
    lamp = replace(
        lamp,
        exposure=min(max(lamp.exposure, 0.55), 1.15),
        cast_shadow=rng.uniform(0.2, 0.6) if rng.random() < 0.35 else 0,
        glare=rng.uniform(0.1, 0.55) if rng.random() < 0.3 else 0,
    )
    light: Array = picture * lamp.field(width, height)
    if lamp.glare:
        light += (255 - light) * lamp.reflection(width, height)[..., None]
    return replace(random_lens(rng, 3.5), blur=rng.uniform(0.4, 1.2)).develop(light, rng)


def _view(rng: Rng, paper: Array, width: int, height: int) -> Array:
    """The perspective from the paper's pixels to a photo that holds all of it."""
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32) * paper.shape[1::-1]
    tilt, bearing, turn = math.radians(STEEPEST) * rng.random(), *rng.uniform(0, math.tau, 2)
    if rng.random() < 0.5:
        turn = whole(rng, 0, 3) * math.pi / 2 + rng.normal(0, 0.1)
    leaning, _ = cv2.Rodrigues(np.array([math.cos(bearing), math.sin(bearing), 0]) * tilt)
    turning, _ = cv2.Rodrigues(np.array([0, 0, turn], float))
    points = np.c_[corners - corners.mean(0), np.zeros(4)] @ (leaning @ turning).T
    seen = points[:, :2] / (points[:, 2:] + rng.uniform(180, 400) * SCALE)
    seen -= seen.min(0)
    seen *= ((width, height) / seen.max(0)).min() * rng.uniform(0.68, 0.98)
    seen += ((width, height) - seen.max(0)) * rng.random(2)
    return cv2.getPerspectiveTransform(corners.astype(np.float32), seen.astype(np.float32))


def _lay_die(rng: Rng, paper: Array, centre: Array) -> None:
    half = 8 * SCALE
    rounded_box(paper, np.r_[centre - half, centre + half].tolist(), 3 * SCALE, any_colour(rng))
    pips = [(0, 0), (-1, -1), (1, 1), (-1, 1), (1, -1)][: one_of(rng, (1, 3, 5))]
    for pip in pips:
        x, y = (centre + np.multiply(pip, half / 2)).tolist()
        disc(paper, x, y, 1.4 * SCALE, (20, 20, 20))

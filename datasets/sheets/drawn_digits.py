"""Digits drawn from the usual ways to form them, for the styles that few of the real writers have."""

import cv2
import numpy as np

from ..simulator.paint import Array, Rng, one_of
from .handwriting import Writer

FORMS = (
    ("50 12 06 39 77 93 60 41", "40 13 17 49 86 82 40 22", "31 05 29 77 82 50"),
    ("50 49", "14 60/60 59", "07 60/60 79", "22 50/50 59/19 99", "03 32 60/60 55 59", "06 70/70 69"),
    (
        "12 40 71 73 09/09 48 99",
        "11 50 72 57 19 07 26 58 99",
        "10 80/80 19/19 99",
        "23 11 50 82 55 18 39 98",
        "21 50 62 18/18 47 69 98",
    ),
    ("11 50 72 34/34 75 87 49 08", "10 80/80 34/34 85 77 49 18", "20 60 62 44/44 76 58 19"),
    (
        "30 05/05 95/63 69",
        "60 06/06 96/60 69",
        "10 14 45 74/80 74 69",
        "40 15 26 85/74 59",
        "30 05/05 74/74 69",
    ),
    (
        "20 14/14 53 86 59 08/20 90",
        "80 30 13 54 76 49 08",
        "30 24/24 65 67 39 18/31 90",
        "21 24 64 77 39/41 90",
    ),
    ("70 32 16 39 77 65 36 28", "60 24 18 59 87 55 16", "81 50 13 17 49 87 64 25", "50 15 29 78 76 47 39"),
    ("00 90/90 39", "00 80/80 49/15 95", "12 10/10 41 80/80 55 49/25 85", "01 40 80/80 74 59/26 94"),
    ("71 40 12 44 77 49 17 44 81", "50 22 44 72 50/44 17 49 87 44", "60 21 34 67 39 27 54 90"),
    (
        "71 40 12 34 73 81/81 86 59 18",
        "71 40 12 24 63 80/80 74 69",
        "70 21 13 44 72/71 76 69 29",
        "81 40 12 35 82/82 39",
    ),
)
"""For each digit. Slashes part the strokes; a stroke curves through points, each a column and a row."""
EXAMPLES = 600  # of each digit
SIDE = 56  # pixels
STRAY = 0.5  # columns or rows by which a point misses its place
CATMULL_ROM = np.array([[-1, 3, -3, 1], [2, -5, 4, -1], [-1, 0, 1, 0], [0, 2, 0, 0]]) / 2


def drawn_writer() -> Writer:
    rng, digits = np.random.default_rng(0), np.arange(10).repeat(EXAMPLES)
    return Writer.of(np.array([_drawn(rng, one_of(rng, FORMS[digit])) for digit in digits.tolist()]), digits)


def _drawn(rng: Rng, form: str) -> Array:
    # Strokes that meet at a point stray together.
    grid: Array = np.indices((10, 10)).transpose(1, 2, 0) + rng.normal(0, STRAY, (10, 10, 2))
    shaping = np.array([[rng.uniform(0.45, 0.9), 0], [rng.normal(-0.05, 0.1), 1]]) * SIDE / 12
    scan = np.zeros((SIDE, SIDE), np.uint8)
    for stroke in form.split("/"):
        points = np.array([grid[int(column), int(row)] for column, row in stroke.split()])
        curve = (_curve_through(points) - 4.5) @ shaping + SIDE / 2
        cv2.polylines(scan, [curve.round().astype(np.int32)], False, 255, 2, cv2.LINE_AA)
    return scan


def _curve_through(points: Array) -> Array:
    padded, powers = np.r_[points[:1], points, points[-1:]], np.vander(np.linspace(0, 1, 6), 4)
    return np.concatenate([powers @ CATMULL_ROM @ padded[at : at + 4] for at in range(len(points) - 1)])

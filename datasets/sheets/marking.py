"""How players mark cells: crosses of all kinds, numbers, corrections, and strokes that mean nothing."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...engine.paper import Cell, Mark
from ..simulator.paint import Array, Rng, one_of, whole
from .handwriting import Writer
from .ink import Ink

CROSS_STYLES = {"cross": 10, "slash": 3, "tick": 3, "scribble": 3, "ring": 0.7, "plus": 0.3}
BONUS_OFFSETS = {"yellow": (0, 6.9), "blue": (0, 3.8), "brown": (3.9, 0), "pink": (0, 4.1)}
"""From a cell to the bonus printed beside it, which some players ring or cross when they get it."""


@dataclass(frozen=True)
class Habits:
    """How one player fills in a sheet."""

    writer: Writer
    style: str
    reach: float
    """From the middle of a cross to its sides, in millimetres."""
    digit_height: float
    slant: float
    aim: float
    """How far marks stray from the middle of their cells, in millimetres."""
    aside: float
    """How far to the right of the middle numbers are written. Some keep clear of pink's printed half."""
    bonus_style: str | None
    corrections: float
    """The share of numbers that stand beside one that was struck out."""


def random_habits(rng: Rng, writer: Writer, corrections: float) -> Habits:
    return Habits(
        writer,
        style=_any_style(rng),
        reach=rng.uniform(1.6, 3.1),
        digit_height=rng.uniform(3.0, 5.5),
        slant=rng.normal(0.02, 0.1),
        aim=rng.uniform(0.15, 0.45),
        aside=float(np.clip(rng.normal(-0.15, 0.6), -1.4, 1)),
        bonus_style=one_of(rng, (None, "ring", "cross", "slash"), (14, 2, 2, 1)),
        corrections=corrections,
    )


def fill_in(rng: Rng, ink: Ink, habits: Habits, marks: Mapping[Cell, Mark]) -> None:
    for cell, mark in marks.items():
        centre = np.array([cell.x, cell.y])
        aimed = centre + rng.normal(0, habits.aim, 2)
        if rng.random() < 0.03:  # the pen rested here
            ink.line(centre + rng.uniform(-3, 3, 2) + rng.normal(0, 0.15, (2, 2)), wobble=0)
        if mark is None:
            continue
        if cell.takes_number and rng.random() < habits.corrections:
            _correct(rng, ink, habits, centre, mark)
        elif cell.takes_number:
            # There is little room between the points printed above a number and the bonus below it.
            aimed = rng.normal((cell.x + habits.aside, cell.y), (1.2 * habits.aim, 0.8 * habits.aim))
            _write(rng, ink, habits, aimed, mark, habits.digit_height * rng.uniform(0.88, 1.1))
        elif cell.area == "reroll":  # ringed when it is earned, and crossed when it is spent
            for style in one_of(rng, (["ring"], ["ring", habits.style], [habits.style]), (2, 3, 1)):
                _cross(rng, ink, style, aimed, rng.uniform(2.3, 3.2) if style == "ring" else habits.reach)
        else:
            style = habits.style if rng.random() < 0.85 else _any_style(rng)
            _cross(rng, ink, style, aimed, habits.reach * rng.uniform(0.88, 1.1))
        if habits.bonus_style and cell.area in BONUS_OFFSETS and rng.random() < 0.5:
            _cross(rng, ink, habits.bonus_style, centre + BONUS_OFFSETS[cell.area], rng.uniform(1.4, 2))


def strike_out(rng: Rng, ink: Ink, habits: Habits, centre: Array, height: float) -> None:
    """Writes some number, and strikes it out."""
    _write(rng, ink, habits, centre, whole(rng, 1, 12), height)
    style = one_of(rng, ("scribble", "cross", "bars"), (3, 2, 2))
    if style != "bars":
        _cross(rng, ink, style, centre, height * rng.uniform(0.42, 0.6))
        return
    rise = rng.uniform(-0.1, 0.4)
    for level in np.linspace(-0.12, 0.12, whole(rng, 2, 3)):
        ink.line(centre + np.array([[-0.55, level + rise], [0.55, level - rise]]) * height)


def _any_style(rng: Rng) -> str:
    return one_of(rng, list(CROSS_STYLES), list(CROSS_STYLES.values()))


def _correct(rng: Rng, ink: Ink, habits: Habits, centre: Array, number: int) -> None:
    """Squeezes the right number in beside one that is struck out."""
    aside = np.array([one_of(rng, (1, -1), (3, 1)), rng.uniform(-0.6, 0.3)])
    strike_out(rng, ink, habits, centre - aside * rng.uniform(0.7, 1.6), rng.uniform(2.4, 3.8))
    _write(rng, ink, habits, centre + aside * rng.uniform(1.5, 2.2), number, rng.uniform(2.6, 3.8))


def _write(rng: Rng, ink: Ink, habits: Habits, centre: Array, number: int, height: float) -> None:
    glyphs = [habits.writer.glyph(rng, int(digit)) for digit in str(number)]
    if len(glyphs) > 1:
        height *= rng.uniform(0.78, 1)
    widths = np.array([min(glyph.size[0] / glyph.size[1], 1.15) for glyph in glyphs])
    widths *= height * rng.uniform(0.75, 1.15)
    gap = rng.uniform(-0.15, 0.7) * (len(glyphs) - 1)
    widths *= min(1, (rng.uniform(4.4, 7) - gap) / widths.sum())
    left = centre[0] - (widths.sum() + gap) / 2
    for glyph, width in zip(glyphs, widths.tolist(), strict=True):
        middle = np.array([left + width / 2, centre[1] + rng.normal(0, 0.15)])
        ink.digit(glyph, middle, width, height * rng.uniform(0.93, 1.07), habits.slant)
        left += width + gap


def _cross(rng: Rng, ink: Ink, style: str, centre: Array, reach: float) -> None:
    turn = rng.normal(0, 0.13)
    rotation = np.array([[math.cos(turn), math.sin(turn)], [-math.sin(turn), math.cos(turn)]])
    for stroke in _strokes(rng, style):
        points = np.array(stroke, float)
        if len(points) <= 3:
            points += rng.normal(0, 0.11, points.shape)
        ink.line(centre + points @ rotation * reach, wobble=0.04 if style == "ring" else 0.1)


def _strokes(rng: Rng, style: str) -> Sequence[Sequence[Sequence[float]]]:
    """The strokes of a mark that reaches from -1 to 1."""
    rising, falling = [(-0.9, 0.9), (0.9, -0.9)], [(-0.9, -0.9), (0.9, 0.9)]
    if style == "cross":
        return [rising, falling]
    if style == "slash":
        return [one_of(rng, (rising, falling), (3, 1))]
    if style == "plus":
        return [[(-1, 0), (1, 0)], [(0, -1), (0, 1)]]
    if style == "tick":
        return [[(-0.8, 0.05), (-0.25, 0.8), (0.95, -0.95)]]
    if style == "ring":
        angles = rng.uniform(0, math.tau) + np.linspace(0, rng.uniform(5.8, 7.2), 18)
        return [(np.c_[np.cos(angles), np.sin(angles)] * rng.uniform(0.9, 1.1, 2)).tolist()]
    count, lean = whole(rng, 5, 13), rng.uniform(0, math.pi)
    zigzag = np.c_[np.linspace(-0.8, 0.8, count), (-1.0) ** np.arange(count) * rng.uniform(0.55, 1, count)]
    return [(zigzag @ [[math.cos(lean), math.sin(lean)], [-math.sin(lean), math.cos(lean)]]).tolist()]

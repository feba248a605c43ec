"""The colours of a set of dice, solved together: one lamp lights them all, and each occurs once."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from ...engine.table import DIE_COLOURS
from ..network import Array
from .sighting import Sighting

Bgr = tuple[float, float, float]

ARTWORK: dict[str, Bgr] = {
    "white": (215, 217, 218),
    "yellow": (57, 186, 223),
    "turquoise": (150, 141, 65),
    "blue": (122, 69, 75),
    "brown": (71, 100, 144),
    "pink": (143, 103, 217),
}
"""How each colour that a set may have usually looks."""
DARK_FLOOR = 25  # added before taking logs, or noise in a nearly black channel would count most
# Colours are compared along brightness, warmth (red against blue) and tint (green against both).
AXES = np.array([[1, 1, 1], [-1, 0, 1], [-1, 2, -1]]) / np.sqrt([[3], [2], [6]])
LAMP_MEAN = np.array([-0.15, 0.08, 0])
LAMP_SPREAD = np.array([0.5, 0.2, 0.05])
DIE_SPREAD = np.array([0.33, 0.13, 0.075])  # of one die from the artwork, under a known lamp
LEARNED_DIE_SPREAD = np.array([0.28, 0.075, 0.045])
READER_WEIGHT = 0.7  # the reader judges the same pixels, so its vote is not wholly new evidence
LEARNED_READER_WEIGHT = 0.25
STRAY_COST = 9  # in log odds: calling a die none of the six is a last resort
MOST_CANDIDATES = 7
SAME_DIE_DISTANCE = 1  # in spreads; two different dice of the set lie at least twice as far apart


@dataclass(frozen=True)
class ColourChoice:
    colour: str | None
    """None for a die beyond the six."""
    confidence: float


@dataclass(frozen=True)
class Palette:
    """How a user's own six dice look to their camera, in the order of `colours`."""

    colours: tuple[str, ...]
    bodies: tuple[Bgr, ...]

    @classmethod
    def usual(cls, colours: tuple[str, ...]) -> "Palette":
        return cls(colours, tuple(ARTWORK[colour] for colour in colours))

    @classmethod
    def learn(
        cls, sightings: Sequence[Sighting], colours: tuple[str, ...], names: Sequence[str] | None = None
    ) -> "Palette":
        """From one throw of all six. `names` has each die's colour, if the user has said which is which."""
        if len(sightings) != len(colours):
            raise ValueError(f"all six dice are needed, and {len(sightings)} are in view")
        names = names or [choice.colour or "" for choice in solve_colours(sightings, colours)]
        if sorted(names) != sorted(colours):
            raise ValueError(f"name each of {', '.join(colours)} once")
        return cls(colours, tuple(sightings[names.index(colour)].body for colour in colours))

    def corrected(self, sighting: Sighting, colour: str) -> "Palette":
        """The palette after a user said that this die is of that colour."""
        bodies, named = list(self.bodies), self.colours.index(colour)
        differences = (_coordinates(bodies) - _coordinates([sighting.body])) / LEARNED_DIE_SPREAD
        distances = np.linalg.norm(differences, axis=1)
        # If this very die was learned under another name, two dice were mixed up, and they trade places.
        if distances.min() < SAME_DIE_DISTANCE:
            bodies[int(distances.argmin())] = bodies[named]
        bodies[named] = sighting.body
        return Palette(self.colours, tuple(bodies))


def solve_colours(
    sightings: Sequence[Sighting], colours: tuple[str, ...], palette: Palette | None = None
) -> list[ColourChoice]:
    """The likeliest colour of each die, no colour twice, with the probability that it is right."""
    choices = [ColourChoice(None, 1.0)] * len(sightings)
    order = sorted(range(len(sightings)), key=lambda index: -sightings[index].presence)[:MOST_CANDIDATES]
    if not order:
        return choices
    assignments = _assignments(len(order), len(colours))
    scores = _log_likelihoods([sightings[index] for index in order], assignments, colours, palette)
    odds = np.exp(scores - scores.max())
    best: list[int] = assignments[scores.argmax()].tolist()
    for column, (index, colour) in enumerate(zip(order, best, strict=True)):
        confidence = float(odds[assignments[:, column] == colour].sum() / odds.sum())
        choices[index] = ColourChoice((*colours, None)[colour], confidence)
    return choices


@cache
def _assignments(dice: int, colours: int) -> Array:
    """Each way to give the dice different colours; 6 stands for none, which only a seventh die can get."""
    return np.array(list(itertools.permutations(range(max(dice, colours)), dice)))


def _coordinates(bodies: Sequence[Bgr]) -> Array:
    return np.log(np.array(bodies) + DARK_FLOOR) @ AXES.T


def _log_likelihoods(
    sightings: Sequence[Sighting], assignments: Array, names: tuple[str, ...], palette: Palette | None
) -> Array:
    """For each assignment, how well one unknown lamp explains every die's difference from its colour."""
    spread, weight = (LEARNED_DIE_SPREAD, LEARNED_READER_WEIGHT) if palette else (DIE_SPREAD, READER_WEIGHT)
    known = assignments < len(names)
    colours = np.where(known, assignments, 0)
    expected = _coordinates((palette or Palette.usual(names)).bodies) + (0 if palette else LAMP_MEAN)
    differences = (_coordinates([each.body for each in sightings]) - expected[colours]) * known[..., None]
    lamp = differences.sum(1) / (known.sum(1, keepdims=True) + (spread / LAMP_SPREAD) ** 2)
    misfit = (((differences - lamp[:, None]) / spread) ** 2).sum(2)
    # Heavy tails: one die in glare or shadow must not outvote the other five.
    fit = -5 * np.log1p(misfit / 7)
    votes = np.log(np.array([each.colours for each in sightings])[:, [*map(DIE_COLOURS.index, names)]] + 0.01)
    per_die = np.where(known, fit + weight * votes[np.arange(len(sightings)), colours], -STRAY_COST)
    return per_die.sum(1) - ((lamp / LAMP_SPREAD) ** 2).sum(1) / 2

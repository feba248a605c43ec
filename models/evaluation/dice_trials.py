"""Simulated figures for what the real photos do not cover, and false finds in real photos without dice."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...datasets.backdrops import surface_photos
from ...datasets.dice_photos import load_picture
from ...datasets.simulator.paint import one_of
from ...datasets.simulator.render import DieLabel, Rendering, render
from ...datasets.simulator.scene import Sprite
from ...datasets.simulator.trials import Trial, clever_throw, unfamiliar_clever_set
from ...engine.clever.colours import CLEVER_COLOURS
from ...vision.boxes import overlaps
from ...vision.dice.finder import DiceFinder
from ...vision.dice.palette import Palette, solve_colours
from ...vision.dice.sighting import Sighting, boxes_of

SEED = 77_000_000  # far from the seeds of the training data
READABLE = 0.9  # of each top face; a throw with a covered die is drawn again
MOST_TRIES = 50
LAMP_KELVINS = (2500, 7500)
THROWS_A_SET = 5
DICELESS_FOLDERS = ("uno-tables", "beverbende-unseen", "rat-a-tat-cat", "rat-a-tat-cat-unseen")


def new_surfaces(data: Path) -> list[Sprite]:
    return [Sprite(photo, 350) for photo in surface_photos(data, held_out=True)]


def draw_trial(trial: Trial, surfaces: Sequence[Sprite], number: int) -> Rendering:
    rng = np.random.default_rng([SEED, number])
    for _ in range(MOST_TRIES):
        scene = trial(rng, one_of(rng, surfaces))
        rendering = render(scene, rng)
        if sum(label.visible > READABLE for label in rendering.dice) == len(scene.dice):
            return rendering
    raise RuntimeError(f"trial {number} hides a die in each of {MOST_TRIES} tries")


def matched(found: Sequence[Sighting], truth: Sequence[DieLabel]) -> list[DieLabel] | None:
    """The true die under each one found; None if any is missing or extra."""
    if len(found) != len(truth):
        return None
    if not found:
        return []
    overlap = overlaps(boxes_of(found), np.array([each.box for each in truth]))
    nearest: list[int] = overlap.argmax(1).tolist()
    return (
        [truth[index] for index in nearest]
        if len(set(nearest)) == len(truth) and overlap.max(1).all()
        else None
    )


def pictures_right(finder: DiceFinder, trial: Trial, surfaces: Sequence[Sprite], count: int) -> int:
    right = 0
    for number in range(count):
        rendering = draw_trial(trial, surfaces, number)
        found = finder.find(rendering.picture, thorough=True)
        truth = matched(found, rendering.dice)
        right += truth is not None and [each.value for each in found] == [each.die.value for each in truth]
    return right


def clever_throws(finder: DiceFinder, surfaces: Sequence[Sprite], sets: int) -> dict[str, tuple[int, int]]:
    """Throws of six right, out of those made, as the live referee sees them. Each set has its own lamp."""
    marks: dict[str, list[bool]] = {"values": [], "colours": [], "colours, learned": []}
    for number in range(sets):
        styles = unfamiliar_clever_set(np.random.default_rng([SEED, number]))
        kelvin = LAMP_KELVINS[0] * math.pow(LAMP_KELVINS[1] / LAMP_KELVINS[0], number / max(sets - 1, 1))
        trial: Trial = lambda rng, on, styles=styles, kelvin=kelvin: clever_throw(rng, on, styles, kelvin)  # noqa: E731
        palette = None
        for throw in range(THROWS_A_SET):
            rendering = draw_trial(trial, surfaces, number * THROWS_A_SET + throw)
            found = finder.find(rendering.picture)
            six, colours_right, values_right = _as_in_a_game(found, rendering.dice, None)
            marks["values"].append(values_right)
            marks["colours"].append(colours_right)
            if palette:
                marks["colours, learned"].append(_as_in_a_game(found, rendering.dice, palette)[1])
            elif len(six) == len(styles):
                palette = Palette.learn(six, CLEVER_COLOURS)
    return {name: (sum(results), len(results)) for name, results in marks.items()}


def _as_in_a_game(
    found: Sequence[Sighting], truth: Sequence[DieLabel], palette: Palette | None
) -> tuple[list[Sighting], bool, bool]:
    """The dice that get one of the six colours, and whether all colours and all values are right."""
    named = [
        (die, choice.colour)
        for die, choice in zip(found, solve_colours(found, CLEVER_COLOURS, palette), strict=True)
    ]
    six = [die for die, colour in named if colour]
    labels = matched(six, truth)
    if labels is None:
        return six, False, False
    colours_right = [colour for _, colour in named if colour] == [label.die.style.name for label in labels]
    return six, colours_right, [die.value for die in six] == [label.die.value for label in labels]


def false_finds(finder: DiceFinder, data: Path) -> tuple[list[Path], int]:
    """The never-trained-on card photos in which a die was found, and how many were looked at."""
    paths = sorted(path for folder in DICELESS_FOLDERS for path in (data / "cards" / folder).glob("*.jpg"))
    return [path for path in paths if finder.find(load_picture(path), thorough=True)], len(paths)

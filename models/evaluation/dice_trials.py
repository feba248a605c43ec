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
from ...vision.boxes import overlaps
from ...vision.dice.finder import DiceFinder
from ...vision.dice.palette import Palette, solve_colours
from ...vision.dice.sighting import Sighting

SEED = 77_000_000  # far from the seeds of the training data
READABLE = 0.9  # of each top face; a throw with a covered die is drawn again
LAMP_KELVINS = (2500, 7500)
THROWS_A_SET = 5
DICELESS_FOLDERS = ("uno-tables", "beverbende-unseen", "rat-a-tat-cat", "rat-a-tat-cat-unseen")


def new_surfaces(data: Path) -> list[Sprite]:
    return [Sprite(photo, 350) for photo in surface_photos(data, held_out=True)]


def draw_trial(trial: Trial, surfaces: Sequence[Sprite], number: int) -> Rendering:
    rng = np.random.default_rng([SEED, number])
    while True:
        scene = trial(rng, one_of(rng, surfaces))
        rendering = render(scene, rng)
        if sum(label.visible > READABLE for label in rendering.dice) == len(scene.dice):
            return rendering


def matched(found: Sequence[Sighting], truth: Sequence[DieLabel]) -> list[DieLabel] | None:
    """The true die under each one found; None if any is missing or extra."""
    if len(found) != len(truth):
        return None
    if not found:
        return []
    overlap = overlaps(np.array([each.box for each in found]), np.array([each.box for each in truth]))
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
            truth = matched(found, rendering.dice) or []
            names = [each.die.style.name for each in truth]
            values = [each.die.value for each in truth]
            marks["values"].append(bool(truth) and [each.value for each in found] == values)
            marks["colours"].append(bool(truth) and [each.colour for each in solve_colours(found)] == names)
            if palette:
                learned = [each.colour for each in solve_colours(found, palette)]
                marks["colours, learned"].append(bool(truth) and learned == names)
            elif len(truth) == len(styles):
                palette = Palette.learn(found)
    return {name: (sum(results), len(results)) for name, results in marks.items()}


def false_finds(finder: DiceFinder, data: Path) -> tuple[list[Path], int]:
    """The never-trained-on card photos in which a die was found, and how many were looked at."""
    paths = sorted(path for folder in DICELESS_FOLDERS for path in (data / "cards" / folder).glob("*.jpg"))
    return [path for path in paths if finder.find(load_picture(path), thorough=True)], len(paths)

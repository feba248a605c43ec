"""Scenes to measure on: what the real photos do not cover."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import cv2
import numpy as np

from . import clever_props, clutter, surfaces
from .camera import Camera
from .dice_scenes import PALM_HEIGHT, scatter
from .die_styles import clever_dice, random_die
from .hands import hand
from .lamps import Lamp, random_lamp
from .lens import Lens
from .paint import Rng, log_uniform, one_of, whole
from .scene import DieStyle, Flat, Scene, Sprite

HUE_SHIFT = (6, 12)
"""Degrees. Training varies Clever's hues around the artwork's; a trial set has every die off to one side."""


def usable_light(rng: Rng) -> Lamp:
    """Any lamp that people would play under."""
    lamp = random_lamp(rng)
    exposure, ambient = rng.uniform(0.7, 1.15), max(lamp.ambient, 0.25)
    return replace(
        lamp, exposure=exposure, ambient=ambient, cast_shadow=lamp.cast_shadow / 2, glare=lamp.glare / 2
    )


def table(
    rng: Rng, surface: Sprite, die_pixels: float, tilt: float, size: tuple[int, int] = (960, 540)
) -> Scene:
    """An empty table under an ordinary webcam."""
    scale = die_pixels / 16
    camera = Camera(*size, scale, distance=1.1 * size[0] / scale, tilt=tilt, roll=rng.normal(0, 4))
    lens = Lens(rng.uniform(0.4, 0.8), noise=rng.uniform(1, 4), contrast=rng.uniform(0, 0.4))
    lens = replace(lens, saturation=rng.uniform(0.85, 1.15), jpeg_quality=whole(rng, 65, 92))
    return Scene(surface, camera, lamp=usable_light(rng), lens=lens, surface_angle=rng.uniform(0, 360))


def with_dice(rng: Rng, scene: Scene, styles: Sequence[DieStyle], huddle: float = 0.15) -> Scene:
    reach = max(scene.camera.height / scene.camera.pixels_per_mm * 0.4 - 12, 1)
    return replace(scene, dice=tuple(scatter(rng, styles, (0, 0), reach, huddle)))


def unfamiliar_clever_set(rng: Rng) -> list[DieStyle]:
    def shifted(style: DieStyle) -> DieStyle:
        colour = cv2.cvtColor(np.array([[style.body]], np.float32), cv2.COLOR_BGR2HSV)
        colour[..., 0] = (colour[..., 0] + one_of(rng, (-1, 1)) * rng.uniform(*HUE_SHIFT)) % 360
        blue, green, red = cv2.cvtColor(colour, cv2.COLOR_HSV2BGR).ravel().tolist()
        return replace(style, body=(blue, green, red))

    return [shifted(style) for style in clever_dice(rng, drift=0.5).values()]


def clever_throw(rng: Rng, surface: Sprite, styles: Sequence[DieStyle], kelvin: float) -> Scene:
    """A throw under a lamp that the camera's white balance does nothing about."""
    scene = table(rng, surface, rng.uniform(30, 60), rng.uniform(0, 40), (640, 480))
    return with_dice(rng, replace(scene, lamp=replace(scene.lamp, kelvin=kelvin)), styles)


def _some_dice(rng: Rng, count: int) -> list[DieStyle]:
    return [random_die(rng) for _ in range(count)]


def _clear_dice(rng: Rng, count: int) -> list[DieStyle]:
    dice = (random_die(rng) for _ in range(1000))
    return [next(die for die in dice if die.translucency) for _ in range(count)]


def _on_palm(rng: Rng, surface: Sprite) -> Scene:
    scene = table(rng, surface, 45, rng.uniform(0, 25))
    dice = scatter(rng, _some_dice(rng, 3), (0, 0), 24, 0.3)
    palm = Flat(hand(rng, 0.15, palm_up=True), 0, 0, rng.uniform(0, 360), PALM_HEIGHT)
    return replace(
        scene, flats=(palm,), dice=tuple(replace(die, floor=PALM_HEIGHT, held=True) for die in dice)
    )


Trial = Callable[[Rng, Sprite], Scene]
DICE_TRIALS: dict[str, Trial] = {
    "24 px dice": lambda rng, on: with_dice(rng, table(rng, on, 24, 10, (1280, 720)), _some_dice(rng, 5)),
    "close-up": lambda rng, on: with_dice(rng, table(rng, on, rng.uniform(220, 330), 15), _some_dice(rng, 1)),
    "40 dice": lambda rng, on: with_dice(rng, table(rng, on, 42, 10, (1280, 960)), _some_dice(rng, 40)),
    "touching": lambda rng, on: with_dice(rng, table(rng, on, 45, 15), _some_dice(rng, 1) * 5, huddle=1),
    "45 degrees": lambda rng, on: with_dice(rng, table(rng, on, 50, 45), _some_dice(rng, 5), huddle=0),
    "translucent": lambda rng, on: with_dice(rng, table(rng, on, 45, 15), _clear_dice(rng, 5)),
    "open palm": _on_palm,
}


def _showing(thing: Callable[[Rng], Sprite], copies: int = 1) -> Trial:
    def trial(rng: Rng, surface: Sprite) -> Scene:
        scene = table(rng, surface, log_uniform(rng, 24, 70), rng.uniform(0, 35))
        places = rng.normal(0, 20 * math.sqrt(copies), (copies, 2)).tolist()
        return replace(scene, flats=tuple(Flat(thing(rng), x, y, rng.uniform(0, 360), 1) for x, y in places))

    return trial


def _bare(painter: Callable[[Rng], np.ndarray]) -> Trial:
    return lambda rng, _: table(rng, Sprite(painter(rng), log_uniform(rng, 150, 450)), 36, rng.uniform(0, 35))


def _in_fingers(rng: Rng, surface: Sprite) -> Scene:
    thing = Flat(one_of(rng, clutter.SMALL_THINGS)(rng), 0, 0, rng.uniform(0, 360), 20)
    return replace(table(rng, surface, 60, 10), flats=(thing, Flat(hand(rng, 0.5), 0, 100, 0, 24)))


DICELESS_TRIALS: dict[str, Trial] = {
    "cards": _showing(clutter.playing_card, 5),
    "Clever sheet": _showing(clever_props.sheet),
    "printed dice": _showing(clutter.score_pad),
    "box": _showing(clutter.box_lid),
    "coins": _showing(clutter.coin, 8),
    "keyboard": _showing(clutter.keyboard),
    "dotted cloth": _bare(surfaces.dots),
    "printed cloth": _bare(surfaces.printed),
    "wood": _bare(surfaces.wood),
    "face": _showing(clutter.face),
    "in fingers": _in_fingers,
}

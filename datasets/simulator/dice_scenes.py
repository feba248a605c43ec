"""Random tables with dice, as varied as we can make them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from . import clever_props, clutter, lookalikes
from .camera import Camera
from .die_styles import blank_piece, clever_dice, random_die
from .hands import hand
from .lamps import random_lamp
from .lens import random_lens
from .paint import Array, Rng, log_uniform, one_of, whole
from .scene import DieStyle, Flat, PlacedDie, Scene, Sprite
from .surfaces import photographed_surface, random_surface

NOMINAL_SIDE = 16
PALM_HEIGHT = 18


@dataclass(frozen=True)
class Stock:
    """Art that is slow to draw, drawn once and shared by many scenes."""

    surfaces: Sequence[Sprite]
    small_things: Sequence[Sprite]
    large_things: Sequence[Sprite]
    hands: Sequence[Sprite]
    palms: Sequence[Sprite]
    dishes: Sequence[Sprite]

    @classmethod
    def draw(
        cls, rng: Rng, count: int, photos: Sequence[Array] = (), prints: Sequence[Sprite] = ()
    ) -> "Stock":
        """Draws about `count` of each kind. `photos` add surfaces, and `prints` things to lay on them."""
        surfaces = [random_surface(rng) for _ in range(count)]
        surfaces += [
            photographed_surface(rng, one_of(rng, photos)) for _ in range(count * 2 // 3 if photos else 0)
        ]
        # Sheets lie on every game's table and look most like dice, so they come up more often.
        makers = (*clutter.LARGE_THINGS, clutter.score_pad, *[clever_props.sheet] * 3, clever_props.tray)
        makers += lookalikes.LARGE_THINGS
        return cls(
            surfaces,
            [one_of(rng, clutter.SMALL_THINGS + lookalikes.SMALL_THINGS)(rng) for _ in range(count)],
            [*(one_of(rng, makers)(rng) for _ in range(count)), *prints],
            [hand(rng, rng.random()) for _ in range(count // 6 + 1)],
            [hand(rng, rng.uniform(0, 0.5), palm_up=True) for _ in range(count // 6 + 1)],
            [one_of(rng, (clever_props.tray, clutter.dice_tray))(rng) for _ in range(count // 10 + 1)],
        )


def random_camera(rng: Rng, width: int, height: int, die_pixels: float) -> Camera:
    tilt = one_of(rng, (rng.uniform(0, 14), rng.uniform(10, 36), rng.uniform(32, 62)), (3.7, 3, 3.3))
    # Past 40 degrees only "up" tells the top face from the front one, so such pictures stay upright.
    upright = tilt > 40 or (tilt > 28 and rng.random() < 0.6)
    pixels_per_mm = die_pixels / NOMINAL_SIDE
    return Camera(
        width,
        height,
        pixels_per_mm,
        distance=max(log_uniform(rng, 110, 700), 1.3 * max(width, height) / pixels_per_mm),
        tilt=tilt,
        roll=rng.normal(0, 9) if upright else rng.uniform(0, 360),
        target=(rng.uniform(-60, 60), rng.uniform(-60, 60)),
    )


def scatter(
    rng: Rng, styles: Sequence[DieStyle], centre: tuple[float, float], reach: float, huddle: float
) -> list[PlacedDie]:
    """Dice around a point, the first right on it. `huddle` is the chance that one touches another."""
    dice: list[PlacedDie] = []
    for style in styles:
        for _ in range(12):
            x, y = centre[0] + rng.uniform(-reach, reach), centre[1] + rng.uniform(-reach, reach)
            spin = rng.uniform(0, 360)
            if not dice:
                x, y = centre
            elif rng.random() < huddle:
                other = one_of(rng, dice)
                flush = rng.random() < 0.5
                bearing = math.radians(other.spin + 90 * whole(rng, 0, 3) if flush else rng.uniform(0, 360))
                gap = (style.side + other.style.side) / 2 * (rng.uniform(1.01, 1.1) if flush else 1.22)
                x, y = other.x + gap * math.cos(bearing), other.y + gap * math.sin(bearing)
                spin = other.spin + rng.normal(0, 3) if flush else spin
            die = PlacedDie(style, whole(rng, 1, 6), x, y, spin)
            if not any(_collide(die, other) for other in dice):
                dice.append(die)
                break
    return dice


def _collide(die: PlacedDie, other: PlacedDie) -> bool:
    askew = abs(math.sin(math.radians(2 * (die.spin - other.spin))))
    room = (die.style.side + other.style.side) / 2 * (1 + 0.18 * askew)
    spin = math.radians(other.spin)
    x, y = die.x - other.x, die.y - other.y
    return (
        max(abs(x * math.cos(spin) + y * math.sin(spin)), abs(y * math.cos(spin) - x * math.sin(spin))) < room
    )


def dish_scene(rng: Rng, stock: Stock, camera: Camera) -> Scene:
    """A few dice in the tray or a dish. From afar, that looks like one large die and its pips."""
    dish = Flat(one_of(rng, stock.dishes), *camera.target, rng.uniform(0, 360))
    dish = replace(dish, scale=rng.uniform(75, 140) / dish.sprite.width)
    centre = (camera.target[0] + rng.normal(0, 9), camera.target[1] + rng.normal(0, 9))
    dice = scatter(rng, random_set(rng, whole(rng, 1, 6)), centre, dish.sprite.width * dish.scale / 4, 0.1)
    return replace(random_scene(rng, stock, camera, 0), flats=(dish,), dice=tuple(dice))


def random_set(rng: Rng, count: int) -> list[DieStyle]:
    kind = rng.random()
    if kind < 0.12:
        clever = list(clever_dice(rng).values())
        return [clever[index % 6] for index in rng.permutation(max(count, 6)).tolist()[:count]]
    makes = [random_die(rng) for _ in range(1 if kind < 0.5 else count)]
    # The side also seeds which faces look sideways, so dice of one make differ a hair.
    return [replace(make, side=make.side + rng.uniform(0, 0.1)) for make in (makes * count)[:count]]


def random_scene(rng: Rng, stock: Stock, camera: Camera, count: int, centred: bool = False) -> Scene:
    """A table with up to `count` dice; if `centred`, the first is in the middle of the picture."""
    reach = max(camera.width, camera.height) / camera.pixels_per_mm / 2

    def somewhere(spread: float) -> tuple[float, float]:
        x, y = (np.array(camera.target) + rng.uniform(-spread, spread, 2)).tolist()
        return x, y

    flats = [
        Flat(
            one_of(rng, stock.large_things),
            *somewhere(reach + 30),
            rng.uniform(0, 360),
            log_uniform(rng, 0.2, 3),
        )
        for _ in range(one_of(rng, (0, 1, 2, 4), (5, 3, 1.5, 0.5) if count else (1, 3, 3, 1)))
    ]
    flats += [
        Flat(one_of(rng, stock.small_things), *somewhere(reach), rng.uniform(0, 360), rng.uniform(1, 6))
        for _ in range(one_of(rng, (0, 1, 3, 6), (12, 2, 1, 0) if centred else (5, 2, 2, 1)))
    ]
    styles = random_set(rng, count)
    if rng.random() < (0.12 if count else 0.25):
        styles += [blank_piece(rng) for _ in range(whole(rng, 1, 3))]
    centre = camera.target
    if centred:
        centre = (centre[0], centre[1] + NOMINAL_SIDE / 2 * math.tan(math.radians(camera.tilt)))
    else:
        centre = somewhere(reach * 0.6)
    dice = scatter(rng, styles, centre, reach * rng.uniform(0.6, 1.2), one_of(rng, (0, 0.3, 0.9)))

    hands = rng.random()
    if hands < 0.08:
        x, y = centre[0] + rng.normal(0, 12), centre[1] + rng.normal(0, 12)
        flats.append(Flat(one_of(rng, stock.palms), x, y, rng.uniform(0, 360), PALM_HEIGHT))
        held = [die for die in dice if math.hypot(die.x - x, die.y - y) < 38]
        dice = [replace(die, floor=PALM_HEIGHT, tumble=rng.normal(0, 6), held=True) for die in held]
        if centred:
            rise = PALM_HEIGHT * math.tan(math.radians(camera.tilt))
            camera = replace(camera, target=(camera.target[0], camera.target[1] - rise))
        if not count:
            flats.append(Flat(one_of(rng, stock.small_things), x, y, rng.uniform(0, 360), PALM_HEIGHT + 2))
    elif hands < 0.2:
        angle, away = rng.uniform(0, 360), rng.uniform(75, 135)
        x, y = (
            centre[0] - away * math.sin(math.radians(angle)),
            centre[1] + away * math.cos(math.radians(angle)),
        )
        flats.append(Flat(one_of(rng, stock.hands), x, y, angle, rng.uniform(18, 30), covers_dice=True))
    lens = random_lens(rng, detail=camera.pixels_per_mm * 2.2)
    surface = one_of(rng, stock.surfaces)
    return Scene(surface, camera, tuple(flats), tuple(dice), random_lamp(rng), lens, rng.uniform(0, 360))

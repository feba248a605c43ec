"""Table tops: wood, cloth, carpet, stone and prints."""

from collections.abc import Callable

import cv2
import numpy as np

from .paint import (
    BLACK,
    Array,
    Colour,
    Rng,
    any_colour,
    blank,
    clouds,
    disc,
    doodle,
    hsv,
    log_uniform,
    noise,
    one_of,
    shade,
    to_bytes,
    whole,
)
from .scene import Sprite

SIZE = 512


def _tinted(colour: Colour, level: Array) -> Array:
    return to_bytes(np.exp(level)[..., None] * np.array(colour, np.float32))


def wood(rng: Rng) -> Array:
    down, across = np.mgrid[:SIZE, :SIZE].astype(np.float32)
    rings = down / rng.uniform(3, 16) + noise(rng, SIZE, SIZE, 260, 60) * rng.uniform(0.5, 4)
    level = noise(rng, SIZE, SIZE, 200, 30) * 0.06 + noise(rng, SIZE, SIZE, 30, 1.5) * rng.uniform(0.02, 0.1)
    for _ in range(one_of(rng, (0, 0, 2, 6, 14))):
        reach = np.hypot((across - rng.uniform(0, SIZE)) / rng.uniform(1, 2), down - rng.uniform(0, SIZE))
        knot = np.exp(-((reach / rng.uniform(3, 14)) ** 2))
        rings += 9 * np.exp(-reach / 25)
        level -= knot * rng.uniform(0.5, 1.4)
    level -= np.abs(np.sin(rings)) ** 4 * rng.uniform(0.02, 0.25)
    if rng.random() < 0.3:
        level[:: whole(rng, 60, 200)] -= 0.9
    return _tinted(hsv(rng.uniform(12, 38), rng.uniform(0.2, 0.82), rng.uniform(0.28, 0.92)), level)


def plain(rng: Rng) -> Array:
    neutral = hsv(rng.uniform(0, 360), rng.uniform(0, 0.1), one_of(rng, (0.03, 0.1, 0.5, 0.75, 0.85, 0.95)))
    level = clouds(rng, SIZE, SIZE, 200) * 0.025 + noise(rng, SIZE, SIZE, 1.5) * rng.uniform(0, 0.05)
    return _tinted(neutral if rng.random() < 0.6 else any_colour(rng), level)


def carpet(rng: Rng) -> Array:
    tufts = noise(rng, SIZE, SIZE, log_uniform(rng, 1.5, 9), log_uniform(rng, 1.5, 9))
    if rng.random() < 0.4:
        tufts = np.tanh(tufts * 3 - rng.uniform(0, 2))
    level = tufts * log_uniform(rng, 0.08, 0.7) + clouds(rng, SIZE, SIZE, 30, 0.9) * 0.05
    return _tinted(hsv(rng.normal(30, 70), rng.uniform(0, 0.5), rng.uniform(0.2, 0.8)), level)


def loops(rng: Rng) -> Array:
    """Knitting, looped carpet or wicker: rows of small lit bumps with dark gaps, each a little like a die."""
    step, stretch = log_uniform(rng, 5, 22), rng.uniform(1, 1.8)
    seeds = np.full((SIZE, SIZE), 255, np.uint8)
    places = np.mgrid[0 : SIZE : step * stretch, 0:SIZE:step].reshape(2, -1)
    rows, columns = (places + rng.normal(0, step * rng.uniform(0.05, 0.35), places.shape)).astype(int) % SIZE
    seeds[rows, columns] = 0
    gaps: Array = cv2.GaussianBlur(cv2.distanceTransform(seeds, cv2.DIST_L2, 5), (0, 0), 0.8)
    gaps /= step
    level = -(gaps**2) * rng.uniform(0.3, 3) + cv2.Sobel(gaps, -1, 1, 0) * step * rng.uniform(0, 0.04)
    level += noise(rng, SIZE, SIZE, rng.uniform(1.5, 4)) * rng.uniform(0.03, 0.25)
    level += np.tanh(noise(rng, SIZE, SIZE, step) * 3) * one_of(rng, (0, 0.1, 0.6))
    return _tinted(hsv(rng.normal(28, 40), rng.uniform(0, 0.5), rng.uniform(0.4, 0.95)), level)


def weave(rng: Rng) -> Array:
    down, across = np.mgrid[:SIZE, :SIZE].astype(np.float32) / log_uniform(rng, 0.6, 4)
    threads = np.sin(down + noise(rng, SIZE, SIZE, 12)) * np.sin(across + noise(rng, SIZE, SIZE, 12))
    folds = np.abs(noise(rng, SIZE, SIZE, 220, 70)) ** 0.6 * rng.uniform(0, 0.25)
    return _tinted(any_colour(rng), threads * log_uniform(rng, 0.05, 0.7) - folds)


def tweed(rng: Rng) -> Array:
    """Coarse threads that surface as pale flecks on a dark cloth, or the other way round."""
    down, across = np.mgrid[:SIZE, :SIZE].astype(np.float32)
    step = log_uniform(rng, 1.3, 5)
    wander = [noise(rng, SIZE, SIZE, step * 7) * rng.uniform(0.2, 0.9) for _ in range(2)]
    flecks = np.sin(down / step + wander[0]) + np.sin(across / step / rng.uniform(1, 1.6) + wander[1])
    flecks += noise(rng, SIZE, SIZE, step * 4) * rng.uniform(0, 0.7) + noise(rng, SIZE, SIZE, 1.3, 3) * 0.3
    share = np.clip((flecks - rng.uniform(0.2, 1)) * 2, 0, 1)[..., None]
    pale = hsv(rng.normal(35, 50), rng.uniform(0, 0.45), rng.uniform(0.5, 0.95))
    thread, ground = (
        rng.permutation([pale, shade(any_colour(rng), 0.25)]) if rng.random() < 0.4 else (pale, BLACK)
    )
    fibres = np.exp(noise(rng, SIZE, SIZE, 1.5, 3) * rng.uniform(0.05, 0.3))[..., None]
    return to_bytes((np.array(thread) * share + np.array(ground) * (1 - share)) * fibres)


def stone(rng: Rng) -> Array:
    level = clouds(rng, SIZE, SIZE, log_uniform(rng, 8, 160), rng.uniform(0.5, 0.95))
    if rng.random() < 0.4:
        level = -3 * np.exp(-np.abs(level) * 6)
    picture = _tinted(hsv(rng.uniform(0, 360), rng.uniform(0, 0.25), rng.uniform(0.2, 0.9)), level * 0.13)
    for _ in range(one_of(rng, (0, 0, 300, 1500))):
        speck = shade((255, 255, 255), rng.random())
        disc(picture, rng.uniform(0, SIZE), rng.uniform(0, SIZE), rng.uniform(1, 3), speck)
    return picture


def checks(rng: Rng) -> Array:
    down, across = np.mgrid[:SIZE, :SIZE] // whole(rng, 6, 60) % 2
    share = one_of(rng, ((down + across) / 2, down ^ across, down, down & across))[..., None]
    return to_bytes(np.array(any_colour(rng)) * share + np.array(any_colour(rng)) * (1 - share))


def dots(rng: Rng) -> Array:
    ground, ink = one_of(
        rng, ((any_colour(rng), (240, 240, 240)), ((235, 235, 235), shade(any_colour(rng), 0.5)))
    )
    picture, step = blank(SIZE, SIZE, ground), whole(rng, 9, 50)
    radius, stagger, scatter = step * rng.uniform(0.1, 0.36), whole(rng, 0, 1), one_of(rng, (0, 0, step / 4))
    for row, y in enumerate(range(0, SIZE + step, step)):
        for x in range(row % 2 * stagger * step // 2, SIZE + step, step):
            disc(picture, x + rng.normal(0, scatter), y + rng.normal(0, scatter), radius, ink)
    return picture


def printed(rng: Rng) -> Array:
    side = one_of(rng, (32, 64, 128, 256, 512))
    tile = blank(side, side, any_colour(rng))
    doodle(rng, tile, whole(rng, 3, 8) * side * side // 3000 + 3, rng.uniform(10, 36))
    return np.tile(tile, (SIZE // side, SIZE // side, 1))


PAINTERS: dict[Callable[[Rng], Array], float] = {
    wood: 5,
    plain: 5,
    carpet: 3,
    loops: 2.5,
    tweed: 1.5,
    weave: 1.5,
    stone: 2,
    checks: 1,
    dots: 1.3,
    printed: 2,
}


def random_surface(rng: Rng) -> Sprite:
    painter = one_of(rng, list(PAINTERS), list(PAINTERS.values()))
    return Sprite(painter(rng), log_uniform(rng, 110, 450))


def photographed_surface(rng: Rng, photo: Array) -> Sprite:
    """A surface from a photo, recoloured half of the time so that few photos make many tables."""
    if rng.random() < 0.5:
        mixing = np.eye(3)[rng.permutation(3)] * 0.7 + rng.uniform(0, 0.25, (3, 3))
        photo = cv2.transform(photo, mixing * rng.uniform(0.6, 1.3))
    return Sprite(photo, log_uniform(rng, 120, 500))

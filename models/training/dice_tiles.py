"""Makes the dice detector's training pictures."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from ...datasets.backdrops import training_stock
from ...datasets.dice_photos import OVERHEAD_SOURCES, BoxedPhoto, load_picture
from ...datasets.simulator.dice_scenes import random_camera, random_scene
from ...datasets.simulator.paint import Rng, log_uniform, one_of, whole
from ...datasets.simulator.render import render
from ...vision.boxes import areas, centres, sides
from .tiles import TILE, save_tile

SMALLEST_DIE, LARGEST_DIE = 9, 110  # pixels; the detector meets larger dice in a shrunken picture
LEAST_VISIBLE = 0.35  # of the top face; less than this cannot be read anyway


def write_simulated_tiles(data: Path, folder: Path, seed: int, count: int) -> None:
    rng = np.random.default_rng(seed)
    stock = training_stock(rng, data, min(count // 8 + 4, 160))
    for index in range(count):
        # A few dice are too large for a tile, or a side face seen close up would pass for a die.
        size = log_uniform(rng, LARGEST_DIE, TILE) if rng.random() < 0.06 else _die_size(rng)
        dice = 0 if rng.random() < 0.12 else whole(rng, 1, min(round(TILE / size * 1.3), 13))
        rendering = render(random_scene(rng, stock, random_camera(rng, TILE, TILE, size), dice), rng)
        real = [label for label in rendering.dice if label.die.style.name != "none"]
        boxes = np.array([label.box for label in real if label.visible > LEAST_VISIBLE]).reshape(-1, 4)
        save_tile(folder, f"simulated-{seed}-{index}", rendering.picture, boxes)


def write_real_tiles(photos: Sequence[BoxedPhoto], folder: Path, seed: int, count: int) -> None:
    """Cut tiles at random zooms from photos; those without boxes give pictures of no dice."""
    rng = np.random.default_rng(seed)
    for index in range(count):
        photo = one_of(rng, photos)
        picture = load_picture(photo.path)
        size = np.array(picture.shape[1::-1])
        zoom, centre = log_uniform(rng, TILE, 1000) / size.max(), rng.uniform(0.25, 0.75, 2) * size
        if len(photo.boxes):
            zoom = float(
                np.clip(_die_size(rng) / np.median(sides(photo.boxes)), 0.6 * TILE / size.max(), 1.8)
            )
            if rng.random() < 0.85:
                centre = one_of(rng, list(centres(photo.boxes))) + rng.uniform(-0.35, 0.35, 2) * TILE / zoom
        stretch = log_uniform(rng, 0.88, 1.14)
        scaled = np.maximum(np.round(size * zoom * np.array([stretch, 1 / stretch])), 8).astype(int)
        picture = cv2.resize(picture, tuple(scaled.tolist()), interpolation=cv2.INTER_AREA)
        slack = scaled - TILE
        corner = np.clip(
            centre * scaled / size - TILE / 2, np.minimum(slack, 0), np.maximum(slack, 0)
        ).round()
        shift = np.column_stack([np.eye(2), -corner])
        tile = cv2.warpAffine(picture, shift, (TILE, TILE), borderValue=cv2.mean(picture)[:3])
        uncut = photo.boxes * np.tile(scaled / size, 2) - np.tile(corner, 2)
        boxes = np.clip(uncut, 0, TILE)
        boxes = boxes[areas(boxes) > 0.4 * areas(uncut)]
        if (photo.source in OVERHEAD_SOURCES or rng.random() < 0.2) and rng.random() < 0.5:
            tile, boxes = cv2.transpose(tile), boxes[:, [1, 0, 3, 2]]
        if rng.random() < 0.3:
            tile = np.ascontiguousarray(tile[..., rng.permutation(3)])
        save_tile(folder, f"real-{seed}-{index}", tile, boxes)


def _die_size(rng: Rng) -> float:
    return log_uniform(rng, SMALLEST_DIE, LARGEST_DIE if rng.random() < 0.45 else 45)

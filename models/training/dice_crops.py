"""The dice reader's training crops. They are stored wider than the reader sees, to be turned and shifted."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...datasets.backdrops import training_stock
from ...datasets.dice_photos import OVERHEAD_SOURCES, BoxedPhoto, load_picture
from ...datasets.simulator.dice_scenes import Stock, dish_scene, random_camera, random_scene
from ...datasets.simulator.hard_dice import hard_scene, lookalike_scene
from ...datasets.simulator.paint import Array, Rng, log_uniform, one_of, whole
from ...datasets.simulator.render import DieLabel, render
from ...datasets.simulator.scene import Flat, Scene
from ...engine.table import DIE_COLOURS
from ...vision.boxes import centres, overlaps, sides
from ...vision.dice.crops import cut_around, margin_of
from ...vision.dice.detector import Detector
from ...vision.dice.finder import DETECTOR_FILE, READER_FILE
from ...vision.dice.reader import Reader

STORED_PIXELS = 108
STORED_MARGIN = margin_of(STORED_PIXELS)
NO_DIE, UNKNOWN = 0, -1
CROP = np.dtype(
    [
        ("picture", np.uint8, (STORED_PIXELS, STORED_PIXELS, 3)),
        ("parts", np.uint8, (STORED_PIXELS // 2, STORED_PIXELS // 2, 3)),
        ("value", np.int8),  # 1 to 6, NO_DIE, or UNKNOWN for a die whose value is not known
        ("colour", np.int8),
        ("held", np.bool_),
        ("hidden", np.bool_),  # the top face tells no value: it is half covered, or shows an emblem
        ("simulated", np.bool_),
        ("overhead", np.bool_),
    ]
)
WHOLLY_VISIBLE, HALF_HIDDEN = 0.93, 0.62  # shares of the top face
OVERHEAD_TILT = 30  # degrees
# Dice that nobody could read would teach the reader that any blob is a die.
SMALLEST_REAL_DIE = 17  # pixels
LEAST_PIP_CONTRAST = 16  # levels, in the channel that shows them best
HARD_SHARE = 0.45  # of the scenes with dice
FAINT_SCORE = 0.02
EASY_SHARE = 0.06  # of the proposals that tempt neither network, this many are kept all the same


def write_simulated_crops(data: Path, file: Path, seed: int, count: int) -> None:
    rng = np.random.default_rng(seed)
    stock = training_stock(rng, data, min(count // 20 + 4, 160))
    crops: list[Array] = []
    while len(crops) < count:
        makers = (_dice_crops, _lookalike_crops, _clutter_crops, _dish_crops)
        crops += one_of(rng, makers, (86, 7, 5, 2))(rng, stock)
    np.save(file, np.stack(crops))


def write_mistaken_crops(data: Path, file: Path, earlier: Path, seed: int, count: int) -> None:
    """Writes crops of what an earlier round's networks took for dice on simulated tables without any."""
    rng = np.random.default_rng(seed)
    stock = training_stock(rng, data, min(count // 10 + 4, 240))
    detector, reader = Detector(earlier / DETECTOR_FILE, 1), Reader(earlier / READER_FILE, 1)
    crops: list[Array] = []
    while len(crops) < count:
        scene = random_scene(rng, stock, random_camera(rng, 256, 256, log_uniform(rng, 16, 130)), 0)
        picture = render(scene, rng).picture
        boxes, scores = detector.propose(picture, (one_of(rng, (128, 192, 256, 256)),), FAINT_SCORE)
        seen = reader.first_look(picture, boxes[:6].tolist())
        for box, score, sighting in zip(boxes.tolist(), scores.tolist(), seen, strict=False):
            if rng.random() < EASY_SHARE + score + 4 * sighting.presence:
                crops.append(_crop(picture, one_of(rng, (box, sighting.box)), NO_DIE))
    np.save(file, np.stack(crops))


def real_crops(photos: Sequence[BoxedPhoto]) -> Array:
    crops: list[Array] = []
    for photo in photos:
        picture = load_picture(photo.path)
        for box, value in zip(photo.boxes.tolist(), photo.values, strict=True):
            if value != NO_DIE and max(box[2] - box[0], box[3] - box[1]) < SMALLEST_REAL_DIE:
                continue
            crop = _crop(picture, box, UNKNOWN if value is None else value)
            crop["overhead"] = photo.source in OVERHEAD_SOURCES or value == NO_DIE
            crops.append(crop)
    return np.stack(crops)


def misplaced_boxes(rng: Rng, dice: Array, size: Sequence[int], count: int) -> Array:
    """Boxes that a detector might wrongly give: between dice, on one pip, around several, or on nothing."""
    if len(dice):
        near = dice[rng.integers(len(dice), size=count * 4)]
        side = sides(near)[:, None] * rng.choice([0.3, 0.4, 0.8, 1, 1, 1.2, 2.2], (count * 4, 1))
        middle = centres(near) + rng.normal(0, 0.7, (count * 4, 2)) * side
    else:
        side = np.exp(rng.uniform(np.log(16), np.log(max(min(size) / 2, 17)), (count * 4, 1)))
        middle = rng.random((count * 4, 2)) * np.array(size)
    boxes = np.hstack([middle - side / 2, middle + side / 2])
    clear = overlaps(boxes, dice).max(1, initial=0) < 0.24
    return boxes[clear & (middle > 0).all(1) & (middle < np.array(size)).all(1)][:count]


def _crop(picture: Array, box: Sequence[float], value: int) -> Array:
    crop = np.zeros((), CROP)
    crop["picture"] = cut_around(picture, box, STORED_MARGIN, STORED_PIXELS)
    crop["value"], crop["colour"], crop["overhead"] = value, UNKNOWN, True
    return crop


def _dice_crops(rng: Rng, stock: Stock) -> list[Array]:
    die_pixels, count = log_uniform(rng, 20, 72), whole(rng, 1, 5)
    side = round(die_pixels * (2.8 if count == 1 else 4))
    scene = random_scene(rng, stock, random_camera(rng, side, side, die_pixels), count, centred=True)
    return _scene_crops(rng, hard_scene(rng, scene) if rng.random() < HARD_SHARE else scene)


def _lookalike_crops(rng: Rng, stock: Stock) -> list[Array]:
    """Toy blocks, or printed dots that are boxed a few at a time."""
    die_pixels = log_uniform(rng, 20, 60)
    side = round(die_pixels * 4)
    scene = lookalike_scene(rng, random_scene(rng, stock, random_camera(rng, side, side, die_pixels), 0))
    if scene.dice:
        return _scene_crops(rng, scene)
    picture = render(scene, rng).picture
    middles, reaches = rng.normal(side / 2, side / 9, (4, 2)), rng.uniform(0.3, 0.9, (4, 1)) * die_pixels
    return [_crop(picture, box, NO_DIE) for box in np.hstack([middles - reaches, middles + reaches]).tolist()]


def _scene_crops(rng: Rng, scene: Scene) -> list[Array]:
    rendering = render(scene, rng)
    crops: list[Array] = []
    for label in rendering.dice:
        if label.die.style.name == "none":
            crops.append(_crop(rendering.picture, label.box, NO_DIE))
        elif _pip_contrast(rendering.picture, label) < LEAST_PIP_CONTRAST:
            continue
        elif label.visible > WHOLLY_VISIBLE or (0.3 < label.visible < HALF_HIDDEN and rng.random() < 0.2):
            crops.append(_labelled_crop(rendering.picture, label))
            crops[-1]["overhead"] = scene.camera.tilt < OVERHEAD_TILT
    if rng.random() < 0.3:
        boxes = np.array([label.box for label in rendering.dice]).reshape(-1, 4)
        size = (scene.camera.width, scene.camera.height)
        crops += [_crop(rendering.picture, box, NO_DIE) for box in misplaced_boxes(rng, boxes, size, 1)]
    return crops


def _pip_contrast(picture: Array, label: DieLabel) -> float:
    left, top, right, bottom = label.window
    face, pips = label.parts[..., 0], label.parts[..., 1]
    inked, bare = (
        np.tensordot(weights, picture[top:bottom, left:right], 2) / (weights.sum() + 1e-6)
        for weights in (pips**2, (face - pips) ** 2)
    )
    return float(np.abs(inked - bare).max())


def _labelled_crop(picture: Array, label: DieLabel) -> Array:
    emblem = label.die.value in label.die.style.emblem_faces
    crop = _crop(picture, label.box, UNKNOWN if emblem else label.die.value)
    parts = np.zeros(picture.shape, np.uint8)
    left, top, right, bottom = label.window
    parts[top:bottom, left:right] = label.parts * 255
    crop["parts"] = cut_around(parts, label.box, STORED_MARGIN, STORED_PIXELS // 2)
    crop["colour"], crop["held"] = DIE_COLOURS.index(label.die.style.name), label.die.held
    crop["hidden"], crop["simulated"] = emblem or label.visible < HALF_HIDDEN, True
    return crop


def _clutter_crops(rng: Rng, stock: Stock) -> list[Array]:
    """One small thing, boxed as if it were a die, and other patches of a table without dice."""
    camera = random_camera(rng, 128, 128, log_uniform(rng, 18, 45))
    scene = random_scene(rng, stock, camera, 0)
    thing = Flat(one_of(rng, stock.small_things), *camera.target, rng.uniform(0, 360), rng.uniform(1, 5))
    picture = render(replace(scene, flats=(*scene.flats, thing), dice=()), rng).picture
    reach = thing.sprite.width * camera.pixels_per_mm * rng.uniform(0.5, 0.62)
    boxes = [[64 - reach, 64 - reach, 64 + reach, 64 + reach]]
    boxes += misplaced_boxes(rng, np.zeros((0, 4)), (128, 128), 1).tolist()
    return [_crop(picture, box, NO_DIE) for box in boxes]


def _dish_crops(rng: Rng, stock: Stock) -> list[Array]:
    scene = dish_scene(rng, stock, random_camera(rng, 144, 144, 11))
    dish = scene.flats[0]
    reach = dish.sprite.width * dish.scale * scene.camera.pixels_per_mm * rng.uniform(0.33, 0.55)
    return [_crop(render(scene, rng).picture, [72 - reach, 72 - reach, 72 + reach, 72 + reach], NO_DIE)]

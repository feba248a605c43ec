"""Loads the real dice photos of the data folder that docs/developers/training.md describes."""

import json
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from .simulator.paint import Array

TRAINING_SOURCES = ("byler", "roboflow", "trays", "grey", "penlington")
PIPS_ONLY_SOURCE = "penlington"
"""Its boxes hold the top face's pips and not the die."""
OVERHEAD_SOURCES = ("byler", "grey")
"""Seen from straight above, so they may be turned any way."""


@dataclass(frozen=True)
class BoxedPhoto:
    path: Path
    boxes: Array
    """Left, top, right and bottom in pixels, one die a row."""
    values: tuple[int | None, ...]
    """None where the label cannot be trusted."""

    @property
    def source(self) -> str:
        return self.path.parent.name


@dataclass(frozen=True)
class Throw:
    """A photo to measure on, and the value and colour of each die in it."""

    path: Path
    dice: tuple[tuple[int, str], ...]
    colour_plain: bool

    @property
    def source(self) -> str:
        return self.path.parent.name


def load_picture(path: Path) -> Array:
    picture = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)
    if picture is None:
        raise ValueError(f"{path} is not a picture")
    return picture


def yolo_labels(photo: Path) -> tuple[Array, list[int]]:
    """The boxes, in fractions of the picture, and their classes, from the text file beside a photo."""
    rows = np.array(photo.with_suffix(".txt").read_text().split(), float).reshape(-1, 5)
    centres, halves = rows[:, 1:3], rows[:, 3:] / 2
    return np.hstack([centres - halves, centres + halves]), rows[:, 0].astype(int).tolist()


def training_photos(data: Path) -> list[BoxedPhoto]:
    photos: list[BoxedPhoto] = []
    for source in TRAINING_SOURCES:
        for path in sorted((data / "dice/train" / source).glob("*.jpg")):
            boxes, classes = yolo_labels(path)
            size = np.tile(load_picture(path).shape[1::-1], 2)
            photos.append(BoxedPhoto(path, boxes * size, tuple(label + 1 for label in classes)))
    return photos


def single_dice(data: Path) -> list[BoxedPhoto]:
    """Tight crops of one die each."""
    photos: list[BoxedPhoto] = []
    for path in sorted((data / "dice/train/crops").glob("*/*")):
        box = np.array([[0.06, 0.06, 0.94, 0.94]]) * np.tile(load_picture(path).shape[1::-1], 2)
        photos.append(BoxedPhoto(path, box, (int(path.parent.name),)))
    return photos


def unseen_throws(data: Path) -> list[Throw]:
    folder = data / "dice/unseen"
    labels = [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]
    return [
        Throw(
            folder / label["file"],
            tuple((die["value"], die["colour"]) for die in label["dice"]),
            label["colour_plain"],
        )
        for label in labels
        if "rest_s" not in label
    ]

"""Cleans the real training labels with an earlier round's networks, and collects their mistakes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from ...datasets.dice_photos import PIPS_ONLY_SOURCE, BoxedPhoto, load_picture
from ...vision.boxes import areas, overlaps, shared_areas
from ...vision.dice.detector import Detector
from ...vision.dice.finder import LIVE_ZOOMS, DiceFinder
from ...vision.dice.sighting import boxes_of
from .dice_crops import NO_DIE, SMALLEST_REAL_DIE

SAME_DIE = 0.4  # overlap of a rough label with the box found
UNLIKELY_VALUE = 0.03  # a label that the reader gives less than this is more often wrong than hard
UNLABELLED_DIE = 0.99  # presence above which a die without a label is taken to have been forgotten


def cleaned(photos: Sequence[BoxedPhoto], finder: DiceFinder) -> list[BoxedPhoto]:
    """Model-labelled boxes where there were none or rough ones, and no value where it is in doubt."""
    results = [_cleaned(photo, finder) for photo in tqdm(photos, "labels", disable=None)]
    return [photo for photo in results if photo is not None]


def false_proposals(paths: Sequence[Path], detector: Detector, least_score: float) -> list[BoxedPhoto]:
    """What the detector takes for dice in pictures that hold none."""
    photos: list[BoxedPhoto] = []
    for path in tqdm(paths, "mistakes", disable=None):
        boxes = detector.propose(load_picture(path), (960, *LIVE_ZOOMS), least_score)[0][:5]
        photos.append(BoxedPhoto(path, boxes, (NO_DIE,) * len(boxes)))
    return photos


def _cleaned(photo: BoxedPhoto, finder: DiceFinder) -> BoxedPhoto | None:
    found = finder.find(load_picture(photo.path), thorough=True)
    pips_only = photo.source == PIPS_ONLY_SOURCE
    if pips_only:
        fit = shared_areas(photo.boxes, boxes_of(found)) / areas(photo.boxes)[:, None]
    else:
        fit = overlaps(photo.boxes, boxes_of(found))
    boxes: list[Sequence[float]] = []
    values: list[int | None] = []
    for label, (box, value) in enumerate(zip(photo.boxes.tolist(), photo.values, strict=True)):
        if fit[label].max(initial=0) > SAME_DIE:
            die = found[int(fit[label].argmax())]
            boxes.append(die.box if pips_only or die.sure else box)
            values.append(value if value and die.values[value - 1] > UNLIKELY_VALUE else None)
        elif pips_only:
            return None
        else:
            boxes.append(box)
            values.append(value)
    for index, die in enumerate(found):
        plain = die.sure and die.presence > UNLABELLED_DIE and die.side > SMALLEST_REAL_DIE
        if plain and fit[:, index].max(initial=0) < SAME_DIE / 2:
            boxes.append(die.box)
            values.append(None)
    return replace(photo, boxes=np.array(boxes).reshape(-1, 4), values=tuple(values))

"""Detector and reader together: from a picture to its dice."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..boxes import distinct, overlaps
from ..network import MODELS, Array
from .detector import SAME_BOX_OVERLAP, Detector
from .presence import holds_dice, with_detector, with_sizes
from .reader import Reader
from .sighting import Sighting, boxes_of

DETECTOR_FILE, READER_FILE = "dice-detector.onnx", "dice-reader.onnx"
LIVE_ZOOMS = (640, 160)
PHOTO_ZOOMS = (1280, 640, 320, 128)
LIVE_LOOKS, PHOTO_LOOKS = 3, 6
WORTH_A_SECOND_LOOK = 0.1
WELL_BOXED = 0.7  # overlap of the detector's box with the reader's; below it the crop was poorly cut
LEAST_PRESENCE = 0.5
SAME_DIE_OVERLAP, SAME_DIE_INSIDE = 0.42, 0.62  # touching dice overlap less, even at 45 degrees


class DiceFinder:
    def __init__(self, threads: int = 1, models: Path = MODELS) -> None:
        self._detector = Detector(models / DETECTOR_FILE, threads)
        self._reader = Reader(models / READER_FILE, threads)

    def find(self, picture: Array, thorough: bool = False) -> list[Sighting]:
        """The dice in a BGR picture, from left to right. `thorough` takes several times as long."""
        boxes, scores = self._detector.propose(picture, PHOTO_ZOOMS if thorough else LIVE_ZOOMS)
        first = self._reader.first_look(picture, boxes.tolist())
        seen = with_sizes(list(map(with_detector, first, scores.tolist())))
        well_boxed = overlaps(boxes, boxes_of(seen)).diagonal() > WELL_BOXED
        kept = _one_per_die(seen, WORTH_A_SECOND_LOOK, SAME_BOX_OVERLAP, 1)
        again = [index for index in kept if thorough or not (seen[index].sure and well_boxed[index])]
        looks = PHOTO_LOOKS if thorough else LIVE_LOOKS
        second = dict(
            zip(again, self._reader.look_again(picture, [seen[at] for at in again], looks), strict=True)
        )
        seen = with_sizes([with_detector(second.get(at, first[at]), float(scores[at])) for at in kept])
        dice = [
            seen[index] for index in _one_per_die(seen, LEAST_PRESENCE, SAME_DIE_OVERLAP, SAME_DIE_INSIDE)
        ]
        if thorough and not holds_dice(dice):
            return []
        return sorted((_inside(picture, each) for each in dice), key=lambda each: each.centre)

    def reread(self, picture: Array, sightings: Sequence[Sighting]) -> list[Sighting]:
        """A closer look at known boxes, without the detector: one result for each, in the same box."""
        again = self._reader.look_again(picture, sightings, LIVE_LOOKS)
        return [replace(new, box=old.box) for new, old in zip(again, sightings, strict=True)]


def _one_per_die(
    seen: Sequence[Sighting], least: float, most_overlap: float, most_inside: float
) -> list[int]:
    likely = [index for index, each in enumerate(seen) if each.presence >= least]
    presence = np.array([seen[index].presence for index in likely])
    return [likely[at] for at in distinct(boxes_of(seen)[likely], presence, most_overlap, most_inside)]


def _inside(picture: Array, sighting: Sighting) -> Sighting:
    left, top, right, bottom = np.clip(sighting.box, 0, picture.shape[1::-1] * 2).tolist()
    return replace(sighting, box=(left, top, right, bottom))

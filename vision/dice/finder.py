"""Detector and reader together: from a picture to its dice."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..boxes import distinct, overlaps
from ..network import MODELS, Array
from .detector import SAME_BOX_OVERLAP, Detector
from .reader import FIRST_LOOK, LONG_LOOK, SECOND_LOOK, Reader
from .sighting import Sighting

DETECTOR_FILE, READER_FILE = "dice-detector.onnx", "dice-reader.onnx"
LIVE_ZOOMS = (640, 160)
PHOTO_ZOOMS = (1280, 640, 320, 128)
WORTH_A_SECOND_LOOK = 0.1
WELL_BOXED = 0.7  # overlap of the detector's box with the reader's; below it the crop was poorly cut
LEAST_PRESENCE = 0.5
SAME_DIE_OVERLAP, SAME_DIE_INSIDE = 0.45, 0.75  # touching dice overlap less, even at 45 degrees


class DiceFinder:
    def __init__(self, threads: int = 1, models: Path = MODELS) -> None:
        self._detector = Detector(models / DETECTOR_FILE, threads)
        self._reader = Reader(models / READER_FILE, threads)

    def find(self, picture: Array, thorough: bool = False) -> list[Sighting]:
        """The dice in a BGR picture, from left to right. `thorough` takes several times as long."""
        boxes, scores = self._detector.propose(picture, PHOTO_ZOOMS if thorough else LIVE_ZOOMS)
        first = self._reader.read(picture, boxes.tolist(), FIRST_LOOK)
        seen = [_with_detector(each, score) for each, score in zip(first, scores.tolist(), strict=True)]
        well_boxed = overlaps(boxes, _boxes(seen)).diagonal() > WELL_BOXED
        kept = _one_per_die(seen, WORTH_A_SECOND_LOOK, SAME_BOX_OVERLAP, 1)
        again = [index for index in kept if thorough or not (seen[index].sure and well_boxed[index])]
        views = LONG_LOOK if thorough else SECOND_LOOK
        for index, each in zip(
            again, self._reader.read(picture, [seen[at].box for at in again], views), strict=True
        ):
            seen[index] = _with_detector(each, float(scores[index]))
        seen = [seen[index] for index in kept]
        dice = [
            seen[index] for index in _one_per_die(seen, LEAST_PRESENCE, SAME_DIE_OVERLAP, SAME_DIE_INSIDE)
        ]
        return sorted((_inside(picture, each) for each in dice), key=lambda each: each.centre)

    def reread(self, picture: Array, sightings: Sequence[Sighting]) -> list[Sighting]:
        """A closer look at known boxes, without the detector: one result for each, in the same box."""
        again = self._reader.read(picture, [each.box for each in sightings], SECOND_LOOK)
        return [replace(new, box=old.box) for new, old in zip(again, sightings, strict=True)]


def _boxes(sightings: Sequence[Sighting]) -> Array:
    return np.array([each.box for each in sightings]).reshape(-1, 4)


def _one_per_die(
    seen: Sequence[Sighting], least: float, most_overlap: float, most_inside: float
) -> list[int]:
    likely = [index for index, each in enumerate(seen) if each.presence >= least]
    presence = np.array([seen[index].presence for index in likely])
    return [likely[at] for at in distinct(_boxes(seen)[likely], presence, most_overlap, most_inside)]


def _inside(picture: Array, sighting: Sighting) -> Sighting:
    left, top, right, bottom = np.clip(sighting.box, 0, picture.shape[1::-1] * 2).tolist()
    return replace(sighting, box=(left, top, right, bottom))


def _with_detector(sighting: Sighting, score: float) -> Sighting:
    """The detector saw the surroundings and the reader the detail, so their odds multiply."""
    reader, score = min(max(sighting.presence, 1e-4), 1 - 1e-3), min(score, 0.97)
    odds = reader / (1 - reader) * score / (1 - score)
    return replace(sighting, presence=odds / (1 + odds))

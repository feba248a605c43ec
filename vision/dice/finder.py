"""Detector and reader together: from a picture to its dice."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..boxes import distinct
from ..network import MODELS, Array
from .detector import Detector
from .reader import FIRST_LOOK, LONG_LOOK, SECOND_LOOK, Reader
from .sighting import Sighting

DETECTOR_FILE, READER_FILE = "dice-detector.onnx", "dice-reader.onnx"
LIVE_ZOOMS = (640, 160)
PHOTO_ZOOMS = (1280, 640, 320, 128)
WORTH_A_SECOND_LOOK = 0.1
LEAST_PRESENCE = 0.5
SAME_DIE_OVERLAP, SAME_DIE_INSIDE = 0.45, 0.75  # touching dice overlap less, even at 45 degrees


class DiceFinder:
    def __init__(self, threads: int = 1, models: Path = MODELS) -> None:
        self._detector = Detector(models / DETECTOR_FILE, threads)
        self._reader = Reader(models / READER_FILE, threads)

    def find(self, picture: Array, thorough: bool = False) -> list[Sighting]:
        """The dice in a BGR picture, from left to right. `thorough` takes several times as long."""
        found = [each for each in self._candidates(picture, thorough) if each.presence >= LEAST_PRESENCE]
        boxes = np.array([each.box for each in found]).reshape(-1, 4)
        scores = np.array([each.presence for each in found])
        kept = distinct(boxes, scores, SAME_DIE_OVERLAP, SAME_DIE_INSIDE)
        return sorted((found[index] for index in kept), key=lambda each: each.centre)

    def _candidates(self, picture: Array, thorough: bool) -> list[Sighting]:
        """Every box that the detector proposes, however unlikely the reader finds it."""
        boxes, scores = self._detector.propose(picture, PHOTO_ZOOMS if thorough else LIVE_ZOOMS)
        first = self._reader.read(picture, boxes.tolist(), FIRST_LOOK)
        seen = [_with_detector(each, score) for each, score in zip(first, scores.tolist(), strict=True)]
        doubtful = [
            index
            for index, each in enumerate(seen)
            if each.presence > WORTH_A_SECOND_LOOK and (thorough or not each.sure)
        ]
        second = self._reader.read(picture, boxes[doubtful].tolist(), LONG_LOOK if thorough else SECOND_LOOK)
        for index, each in zip(doubtful, second, strict=True):
            seen[index] = _with_detector(each, float(scores[index]))
        return seen

    def reread(self, picture: Array, sightings: Sequence[Sighting]) -> list[Sighting]:
        """A closer look at known boxes, without the detector: one result for each."""
        return self._reader.read(picture, [each.box for each in sightings], SECOND_LOOK)


def _with_detector(sighting: Sighting, score: float) -> Sighting:
    """The detector saw the surroundings and the reader the detail, so their odds multiply."""
    reader, score = min(max(sighting.presence, 1e-4), 1 - 1e-3), min(score, 0.97)
    odds = reader / (1 - reader) * score / (1 - score)
    return replace(sighting, presence=odds / (1 + odds))

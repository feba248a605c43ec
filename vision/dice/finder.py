"""Detector, reader and judge together: from a picture to its dice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from ..boxes import distinct, overlaps
from ..network import MODELS, Array, quick_copy
from .detector import LEAST_SCORE, SAME_BOX_OVERLAP, Detector
from .judge import Judge
from .presence import holds_dice, with_detector, with_sizes
from .reader import Reader
from .sighting import Sighting, boxes_of

DETECTOR_FILE, READER_FILE, JUDGE_FILE = "dice-detector.onnx", "dice-reader.onnx", "dice-judge.onnx"
LIVE_ZOOMS = (640, 160)
CLOSER_ZOOMS = (896, 224)
CLOSER_SCORE = LEAST_SCORE / 3  # a die that was overlooked once scores little at any zoom
PHOTO_ZOOMS = (1280, 640, 320, 128)
LIVE_LOOKS, PHOTO_LOOKS = 3, 6
LIVE_JUDGE_LOOKS, PHOTO_JUDGE_LOOKS = 1, 2
# In video the judge, which takes as long as ten looks of the reader, sees only the likeliest doubtful dice.
MOST_JUDGED_LIVE = 4
# The reader's own presence. A printed field or a knot in the wood hardly ever gets this far.
PLAINLY_A_DIE = 0.995
WORTH_A_SECOND_LOOK = 0.1
WELL_BOXED = 0.7  # overlap of the detector's box with the reader's; below it the crop was poorly cut
LEAST_PRESENCE = 0.5
SAME_DIE_OVERLAP, SAME_DIE_INSIDE = 0.42, 0.62  # touching dice overlap less, even at 45 degrees


class DiceFinder:
    def __init__(self, threads: int = 1, models: Path = MODELS, judged: bool = True) -> None:
        self._files = [models / name for name in (DETECTOR_FILE, READER_FILE, JUDGE_FILE)]
        self._threads, self._judged = threads, judged

    @cached_property
    def _for_photos(self) -> "_Networks":
        return _Networks(self._files, self._threads, self._judged)

    @cached_property
    def _for_video(self) -> "_Networks":
        return _Networks([quick_copy(file) for file in self._files], self._threads, self._judged)

    def load_for_photos(self) -> object:
        """Loads now what the first `thorough` search would, such as while a photo is being decoded."""
        return self._for_photos

    def find(self, picture: Array, thorough: bool = False) -> list[Sighting]:
        """The dice in a BGR picture, from left to right. `thorough` takes several times as long."""
        networks = self._for_photos if thorough else self._for_video
        boxes, scores = networks.detector.propose(picture, PHOTO_ZOOMS if thorough else LIVE_ZOOMS)
        dice = networks.read(picture, boxes, scores, thorough)
        return [] if thorough and not holds_dice(dice) else dice

    def find_closer(self, picture: Array) -> list[Sighting]:
        """The dice at another zoom, at which the detector does not overlook the same ones."""
        boxes, scores = self._for_video.detector.propose(picture, CLOSER_ZOOMS, CLOSER_SCORE)
        return self._for_video.read(picture, boxes, scores, thorough=False)

    def reread(self, picture: Array, sightings: Sequence[Sighting]) -> list[Sighting]:
        """A closer look at known boxes, without the detector: one result for each, in the same box."""
        networks = self._for_video
        read = networks.reader.look_again(picture, sightings, LIVE_LOOKS)
        read = networks.judged(picture, read, _doubtful(read, read, LEAST_PRESENCE), LIVE_JUDGE_LOOKS)
        return [replace(new, box=old.box) for new, old in zip(read, sightings, strict=True)]


class _Networks:
    def __init__(self, files: Sequence[Path], threads: int, judged: bool) -> None:
        detector, reader, judge = files
        self.detector, self.reader = Detector(detector, threads), Reader(reader, threads)
        self._judge = Judge(judge, threads) if judged else None

    def read(self, picture: Array, boxes: Array, scores: Array, thorough: bool) -> list[Sighting]:
        first = self.reader.first_look(picture, boxes.tolist())
        seen = _weighed(first, scores)
        well_boxed = overlaps(boxes, boxes_of(seen)).diagonal() > WELL_BOXED
        kept = _one_per_die(seen, WORTH_A_SECOND_LOOK, SAME_BOX_OVERLAP, 1)
        again = [index for index in kept if thorough or not (seen[index].sure and well_boxed[index])]
        looks = PHOTO_LOOKS if thorough else LIVE_LOOKS
        second = dict(
            zip(again, self.reader.look_again(picture, [seen[at] for at in again], looks), strict=True)
        )
        read, scores = [second.get(at, first[at]) for at in kept], scores[kept]
        if thorough:
            read = self.judged(picture, read, range(len(read)), PHOTO_JUDGE_LOOKS)
        else:
            doubtful = _doubtful(read, _weighed(read, scores), WORTH_A_SECOND_LOOK)
            read = self.judged(picture, read, doubtful, LIVE_JUDGE_LOOKS)
        seen = _weighed(read, scores)
        dice = (seen[at] for at in _one_per_die(seen, LEAST_PRESENCE, SAME_DIE_OVERLAP, SAME_DIE_INSIDE))
        return sorted((_inside(picture, each) for each in dice), key=lambda each: each.centre)

    def judged(self, picture: Array, read: list[Sighting], due: Sequence[int], looks: int) -> list[Sighting]:
        if self._judge is None:
            return read
        checked = dict(zip(due, self._judge.check(picture, [read[at] for at in due], looks), strict=True))
        return [checked.get(at, each) for at, each in enumerate(read)]


def _weighed(read: Sequence[Sighting], scores: Array) -> list[Sighting]:
    return with_sizes(list(map(with_detector, read, scores.tolist())))


def _doubtful(read: Sequence[Sighting], seen: Sequence[Sighting], least: float) -> list[int]:
    """The dice for the judge. `read` is the reader's own opinion, and `seen` has all evidence."""
    likely = _one_per_die(seen, least, SAME_DIE_OVERLAP, SAME_DIE_INSIDE)
    doubtful = (at for at in likely if not seen[at].sure or read[at].presence < PLAINLY_A_DIE)
    return sorted(doubtful, key=lambda at: -seen[at].presence)[:MOST_JUDGED_LIVE]


def _one_per_die(
    seen: Sequence[Sighting], least: float, most_overlap: float, most_inside: float
) -> list[int]:
    likely = [index for index, each in enumerate(seen) if each.presence >= least]
    presence = np.array([seen[index].presence for index in likely])
    return [likely[at] for at in distinct(boxes_of(seen)[likely], presence, most_overlap, most_inside)]


def _inside(picture: Array, sighting: Sighting) -> Sighting:
    left, top, right, bottom = np.clip(sighting.box, 0, picture.shape[1::-1] * 2).tolist()
    return replace(sighting, box=(left, top, right, bottom))

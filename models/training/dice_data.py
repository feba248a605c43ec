"""Makes one round's training data, on all cores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ...datasets.backdrops import diceless_photos
from ...datasets.dice_photos import BoxedPhoto, load_picture
from ...vision.dice.detector import Detector
from ...vision.dice.finder import DETECTOR_FILE
from .dice_crops import (
    FAINT_SCORE,
    NO_DIE,
    misplaced_boxes,
    real_crops,
    write_mistaken_crops,
    write_simulated_crops,
)
from .dice_labels import false_proposals
from .dice_tiles import write_real_tiles, write_simulated_tiles
from .jobs import run_jobs, split
from .tiles import TILES_A_JOB, VALIDATION_TILES

CROPS_A_JOB = 8000


def make_tiles(data: Path, folder: Path, photos: Sequence[BoxedPhoto], seed: int, count: int) -> None:
    """Writes the tiles: seven tenths simulated, a quarter real dice, and the rest real without dice."""
    diceless = [BoxedPhoto(path, np.zeros((0, 4)), ()) for path in diceless_photos(data)]
    train = folder / "train"
    jobs = [
        partial(write_simulated_tiles, data, train, seed + job, size)
        for job, size in enumerate(split(count * 70 // 100, TILES_A_JOB))
    ]
    jobs.append(partial(write_real_tiles, photos, train, seed + 900, count * 25 // 100))
    jobs.append(partial(write_real_tiles, diceless, train, seed + 901, count * 5 // 100))
    jobs.append(partial(write_simulated_tiles, data, folder / "val", seed + 902, VALIDATION_TILES))
    run_jobs(jobs, "tiles")


def make_crops(
    data: Path, folder: Path, photos: Sequence[BoxedPhoto], seed: int, count: int, earlier: Path | None
) -> None:
    """Writes the reader's crops. The mistakes of an `earlier` round are added as crops of no die."""
    folder.mkdir(parents=True, exist_ok=True)
    jobs = [
        partial(write_simulated_crops, data, folder / f"simulated-{job}.npy", seed + job, size)
        for job, size in enumerate(split(count, CROPS_A_JOB))
    ]
    if earlier:
        jobs += [
            partial(
                write_mistaken_crops,
                data,
                folder / f"simulated-no-{job}.npy",
                earlier,
                seed + 500 + job,
                size,
            )
            for job, size in enumerate(split(count // 4, CROPS_A_JOB // 2))
        ]
    run_jobs(jobs, "crops")
    rng = np.random.default_rng(seed)
    empty: list[BoxedPhoto] = []
    for photo in [*photos, *(BoxedPhoto(path, np.zeros((0, 4)), ()) for path in diceless_photos(data))]:
        boxes = misplaced_boxes(rng, photo.boxes, load_picture(photo.path).shape[1::-1], 1)
        empty.append(replace(photo, boxes=boxes, values=(NO_DIE,) * len(boxes)))
    if earlier:
        empty += false_proposals(diceless_photos(data), Detector(earlier / DETECTOR_FILE, 1), FAINT_SCORE)
    np.save(folder / "real.npy", real_crops([*photos, *empty]))

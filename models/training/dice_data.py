"""Makes one round's training data, on all cores."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from ...datasets.backdrops import diceless_photos
from ...datasets.dice_photos import BoxedPhoto, load_picture
from ...vision.dice.detector import Detector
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

TILES_A_JOB, CROPS_A_JOB = 2000, 8000
VALIDATION_TILES = 64  # Ultralytics wants some; the real measure is the evaluation command


def make_tiles(data: Path, folder: Path, photos: Sequence[BoxedPhoto], seed: int, count: int) -> None:
    """Seven tenths simulated, a quarter real dice, and the rest real pictures without dice."""
    diceless = [BoxedPhoto(path, np.zeros((0, 4)), ()) for path in diceless_photos(data)]
    train = folder / "train"
    jobs = [
        partial(write_simulated_tiles, data, train, seed + job, size)
        for job, size in enumerate(_split(count * 70 // 100, TILES_A_JOB))
    ]
    jobs.append(partial(write_real_tiles, photos, train, seed + 900, count * 25 // 100))
    jobs.append(partial(write_real_tiles, diceless, train, seed + 901, count * 5 // 100))
    jobs.append(partial(write_simulated_tiles, data, folder / "val", seed + 902, VALIDATION_TILES))
    _run(jobs, "tiles")


def make_crops(
    data: Path, folder: Path, photos: Sequence[BoxedPhoto], seed: int, count: int, detector: Path | None
) -> None:
    """With an earlier `detector`, its mistakes are added as crops of no die."""
    folder.mkdir(parents=True, exist_ok=True)
    jobs = [
        partial(write_simulated_crops, data, folder / f"simulated-{job}.npy", seed + job, size)
        for job, size in enumerate(_split(count, CROPS_A_JOB))
    ]
    if detector:
        jobs.append(
            partial(write_mistaken_crops, data, folder / "simulated-mistakes.npy", detector, seed, count // 8)
        )
    _run(jobs, "crops")
    rng = np.random.default_rng(seed)
    empty: list[BoxedPhoto] = []
    for photo in [*photos, *(BoxedPhoto(path, np.zeros((0, 4)), ()) for path in diceless_photos(data))]:
        boxes = misplaced_boxes(rng, photo.boxes, load_picture(photo.path).shape[1::-1], 1)
        empty.append(replace(photo, boxes=boxes, values=(NO_DIE,) * len(boxes)))
    if detector:
        empty += false_proposals(diceless_photos(data), Detector(detector, 1, FAINT_SCORE))
    np.save(folder / "real.npy", real_crops([*photos, *empty]))


def _split(total: int, most: int) -> list[int]:
    return [min(most, total - start) for start in range(0, total, most)]


def _run(jobs: Sequence[Callable[[], None]], name: str) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(
        mp_context=get_context("spawn"), initializer=cv2.setNumThreads, initargs=(1,)
    ) as pool:
        for future in tqdm([pool.submit(job) for job in jobs], name, disable=None):
            future.result()

"""Makes what is in models/cards: the detector, and the descriptors of the built-in deck."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import cv2
from tqdm import tqdm

from ...datasets.dice_photos import load_picture
from ...vision.cards.deck import BUILT_IN, SIDES, Deck
from ...vision.cards.detector import WEIGHTS
from ...vision.cards.moments import KEYPOINTS
from ...vision.cards.teaching import learn_scans
from .card_tiles import TILE, write_tiles
from .yolo import YoloRun, export_yolo, train_yolo

TILES, TILES_A_JOB = 16000, 2000
VALIDATION_TILES = 64  # Ultralytics wants some; the real measure is the evaluation command
EPOCHS = 5
RATE = 0.006
KEYPOINT_TOLERANCE = 0.07  # Ultralytics' default for six keypoints is too lax to place a corner


def train_cards(data: Path, work: Path) -> None:
    """Rewrites the files in models/cards. A run that was stopped goes on from what is in `work`."""
    describe_beverbende(data)
    make_tiles(data, work / "card-tiles", TILES)
    export_yolo(train_detector(work / "card-tiles", work / "card-detector"), WEIGHTS)


def describe_beverbende(data: Path) -> None:
    scans = {face: load_picture(data / f"cards/beverbende/{face}.jpg") for face in SIDES}
    BUILT_IN.write_bytes(Deck("beverbende", learn_scans(scans)).as_bytes())


def make_tiles(data: Path, folder: Path, count: int) -> None:
    if (folder / "finished").exists():
        return
    sizes = [min(TILES_A_JOB, count - start) for start in range(0, count, TILES_A_JOB)]
    jobs = [partial(write_tiles, data, folder / "train", seed, size) for seed, size in enumerate(sizes, 1)]
    jobs.append(partial(write_tiles, data, folder / "val", 0, VALIDATION_TILES))
    with ProcessPoolExecutor(
        mp_context=get_context("spawn"), initializer=cv2.setNumThreads, initargs=(1,)
    ) as pool:
        for future in tqdm([pool.submit(job) for job in jobs], "card tiles", disable=None):
            future.result()
    (folder / "finished").touch()


def train_detector(tiles: Path, folder: Path) -> Path:
    dataset = {
        "path": str(tiles.resolve()),
        "train": "train",
        "val": "val",
        "names": ["card"],
        "kpt_shape": [KEYPOINTS, 3],
        "kpt_oks_sigmas": [KEYPOINT_TOLERANCE] * KEYPOINTS,
        "flip_idx": list(range(KEYPOINTS)),
    }
    run = YoloRun(Path(__file__).with_name("card_detector.yaml"), dataset, folder, TILE, EPOCHS, RATE)
    # The keypoints survive no turn and no upside-down flip, which are off by default.
    return train_yolo(run, pose=16, kobj=0, cls=1, scale=0.12, hsv_h=0.2, hsv_v=0.25)

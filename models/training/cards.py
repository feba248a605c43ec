"""Makes what is in models/cards: the detector, and the descriptors of the built-in deck."""

from functools import partial
from pathlib import Path

from ...datasets.dice_photos import load_picture
from ...vision.cards.deck import BUILT_IN, SIDES, Deck
from ...vision.cards.detector import WEIGHTS
from ...vision.cards.moments import KEYPOINTS
from ...vision.cards.teaching import learn_scans
from .card_tiles import write_tiles
from .jobs import once, run_jobs, split
from .tiles import TILES_A_JOB, VALIDATION_TILES
from .yolo import YoloRun, export_yolo, train_yolo

TILES = 16000
EPOCHS = 5
RATE = 0.006
KEYPOINT_TOLERANCE = 0.07  # Ultralytics' default for six keypoints is too lax to place a corner


def train_cards(data: Path, work: Path) -> None:
    """Rewrites the files in models/cards. A run that was stopped goes on from what is in `work`."""
    describe_beverbende(data)
    tiles = work / "card-tiles"
    once(tiles, lambda: make_tiles(data, tiles, TILES))
    export_yolo(train_detector(tiles, work / "card-detector"), WEIGHTS)


def describe_beverbende(data: Path) -> None:
    scans = {face: load_picture(data / f"cards/beverbende/{face}.jpg") for face in SIDES}
    BUILT_IN.write_bytes(Deck("beverbende", learn_scans(scans)).as_bytes())


def make_tiles(data: Path, folder: Path, count: int) -> None:
    sizes = split(count, TILES_A_JOB)
    jobs = [partial(write_tiles, data, folder / "train", seed, size) for seed, size in enumerate(sizes, 1)]
    jobs.append(partial(write_tiles, data, folder / "val", 0, VALIDATION_TILES))
    run_jobs(jobs, "card tiles")


def train_detector(tiles: Path, folder: Path) -> Path:
    labels = {
        "names": ["card"],
        "kpt_shape": [KEYPOINTS, 3],
        "kpt_oks_sigmas": [KEYPOINT_TOLERANCE] * KEYPOINTS,
        "flip_idx": list(range(KEYPOINTS)),
    }
    run = YoloRun(Path(__file__).with_name("card_detector.yaml"), tiles, labels, folder, EPOCHS, RATE)
    # The keypoints survive no turn and no upside-down flip, which are off by default.
    return train_yolo(run, pose=16, kobj=0, cls=1, scale=0.12, hsv_h=0.2, hsv_v=0.25)

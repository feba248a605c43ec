"""The recipe for the dice networks. Every step keeps its result, so a run that was stopped goes on."""

import pickle
import shutil
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch

from ...datasets.dice_photos import PIPS_ONLY_SOURCE, BoxedPhoto, single_dice, training_photos
from ...vision.dice.finder import DETECTOR_FILE, JUDGE_FILE, READER_FILE, DiceFinder
from .dice_data import make_crops, make_tiles
from .dice_labels import cleaned
from .jobs import once
from .reader_batches import CropStore
from .reader_import import load_shipped
from .reader_network import judge, quick_reader
from .reader_training import export_reader, load_reader, train_reader
from .yolo import YoloRun, export_yolo, train_yolo

DESCRIPTION = Path(__file__).with_name("dice_detector.yaml")


@dataclass(frozen=True)
class Round:
    """How much one round of training does.

    A later round goes on from the one before, on fresh pictures, cleaned labels and its mistakes.
    """

    tiles: int
    epochs: int
    crops: int
    steps: int
    rate: float


ROUNDS = (
    Round(tiles=17_000, epochs=2, crops=64_000, steps=3000, rate=0.006),
    Round(tiles=14_000, epochs=6, crops=48_000, steps=3400, rate=0.004),
)
JUDGE_CROPS, JUDGE_STEPS, JUDGE_RATE = 40_000, 1400, 0.002
TUNING_CROPS = 32_000
TUNING_READER_STEPS, TUNING_READER_RATE = 1400, 0.0012
TUNING_JUDGE_STEPS, TUNING_JUDGE_RATE = 600, 0.0006


def train_dice(data: Path, work: Path, models: Path, effort: float = 1, device: str = "cpu") -> None:
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    earlier = None
    for number, plan in enumerate(ROUNDS, 1):
        folder = work / f"round-{number}"
        train_round(data, folder, earlier, plan, 1000 * number, effort, device)
        earlier = folder
    last = work / f"round-{len(ROUNDS)}"
    train_judge(data, work / "judge", last, effort)
    for file in (last / DETECTOR_FILE, last / READER_FILE, work / "judge" / JUDGE_FILE):
        shutil.copyfile(file, models / file.name)


def tune_readers(data: Path, folder: Path, models: Path, effort: float = 1) -> None:
    """Trains the reader and the judge in `models` on, with fresh crops. The detector stays as it is."""
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    folder.mkdir(parents=True, exist_ok=True)
    boxed = _labels(data, folder / "labels.pickle", models) + single_dice(data)
    crops, seed = folder / "crops", 1000 * (len(ROUNDS) + 2)
    once(crops, lambda: make_crops(data, crops, boxed, seed, round(TUNING_CROPS * effort), models))
    store, rng = _crops(folder), np.random.default_rng(seed)
    for network, name, steps, rate in (
        (quick_reader(), READER_FILE, TUNING_READER_STEPS, TUNING_READER_RATE),
        (judge(pretrained=False), JUDGE_FILE, TUNING_JUDGE_STEPS, TUNING_JUDGE_RATE),
    ):
        sample = torch.cat([store.batch(rng, network.pixels).crops for _ in range(4)])
        load_shipped(network, models / name, sample)
        train_reader(network, store, (folder / name).with_suffix(".pt"), round(steps * effort), rate)
        export_reader(network, folder / name)
    for name in (READER_FILE, JUDGE_FILE):
        shutil.copyfile(folder / name, models / name)


def train_judge(data: Path, folder: Path, earlier: Path, effort: float) -> None:
    """Trains the judge on fresh crops, with the mistakes of the detector and reader that it is to check."""
    folder.mkdir(parents=True, exist_ok=True)
    boxed = _labels(data, folder / "labels.pickle", earlier) + single_dice(data)
    crops, count = folder / "crops", round(JUDGE_CROPS * effort)
    once(crops, lambda: make_crops(data, crops, boxed, 1000 * (len(ROUNDS) + 1), count, earlier))
    network = judge()
    train_reader(network, _crops(folder), folder / "judge.pt", round(JUDGE_STEPS * effort), JUDGE_RATE)
    export_reader(network, folder / JUDGE_FILE)


def train_round(
    data: Path, folder: Path, earlier: Path | None, plan: Round, seed: int, effort: float, device: str
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    photos = _labels(data, folder / "labels.pickle", earlier)
    tiles, crops = folder / "tiles", folder / "crops"
    boxed = photos + single_dice(data)
    once(crops, lambda: make_crops(data, crops, boxed, seed, round(plan.crops * effort), earlier))

    once(tiles, lambda: make_tiles(data, tiles, photos, seed, round(plan.tiles * effort)))
    start = earlier / "detector/weights/last.pt" if earlier else DESCRIPTION
    run = YoloRun(start, tiles, {"names": ["die"]}, folder / "detector", plan.epochs, plan.rate, device)
    export_yolo(train_yolo(run), folder / DETECTOR_FILE)

    reader = load_reader(earlier / "reader.pt") if earlier else quick_reader()
    train_reader(reader, _crops(folder), folder / "reader.pt", round(plan.steps * effort), plan.rate)
    export_reader(reader, folder / READER_FILE)


def _crops(folder: Path) -> CropStore:
    return CropStore(sorted(folder.glob("crops/simulated-*.npy")), [folder / "crops/real.npy"])


def _labels(data: Path, kept: Path, earlier: Path | None) -> list[BoxedPhoto]:
    if earlier is None:
        return [photo for photo in training_photos(data) if photo.source != PIPS_ONLY_SOURCE]
    if not kept.exists():
        kept.write_bytes(
            pickle.dumps(cleaned(training_photos(data), DiceFinder(models=earlier, judged=False)))
        )
    return pickle.loads(kept.read_bytes())

"""Trains and exports an Ultralytics model, offline and with settings that suit a CPU."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Ultralytics reads these as it is imported.
os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false")

import torch
from ultralytics import YOLO

from .muon import Muon
from .onnx_file import halve, publish
from .tiles import TILE

BATCH = 32


@dataclass(frozen=True)
class YoloRun:
    start: Path
    """A model description, or earlier weights to go on from."""
    tiles: Path
    labels: dict[str, Any]
    """What an Ultralytics data file says about classes and keypoints."""
    folder: Path
    epochs: int
    rate: float
    device: str = "cpu"


def train_yolo(run: YoloRun, **augmentation: float) -> Path:
    """Train, or go on from the run's last checkpoint, and return the final weights."""
    weights, finished = run.folder / "weights/last.pt", run.folder / "finished"
    if finished.exists():
        return weights
    run.folder.mkdir(parents=True, exist_ok=True)
    dataset = {"path": str(run.tiles.resolve()), "train": "train", "val": "val", **run.labels}
    (run.folder / "data.yaml").write_text(json.dumps(dataset))
    model = YOLO(weights if weights.exists() else run.start)

    class Trainer(model.task_map[model.task]["trainer"]):
        def build_optimizer(self, model: torch.nn.Module, **_: object) -> Muon:
            if run.device == "cpu":
                # Ultralytics leaves a core idle and keeps a memory layout that runs at half the speed.
                torch.set_num_threads(int(os.environ.get("OMP_NUM_THREADS", os.cpu_count() or 1)))
                model.to(memory_format=torch.channels_last)
            return Muon(model, run.rate, decay=0.03)

    settings = {"mosaic": 0, "scale": 0.15, "translate": 0.06, "hsv_h": 0.1, "hsv_s": 0.4, "hsv_v": 0.3}
    model.train(
        trainer=Trainer,
        resume=weights.exists(),
        data=str(run.folder / "data.yaml"),
        project=str(run.folder.parent.resolve()),
        name=run.folder.name,
        exist_ok=True,
        device=run.device,
        imgsz=TILE,
        epochs=run.epochs,
        batch=BATCH,
        nbs=BATCH,
        lrf=0.01,
        cos_lr=True,
        warmup_epochs=0.2,
        close_mosaic=0,
        cache="ram",
        amp=False,
        plots=False,
        deterministic=False,
        **(settings | augmentation),
    )
    finished.touch()
    return weights


def export_yolo(weights: Path, target: Path) -> None:
    exported = YOLO(weights).export(format="onnx", dynamic=True, simplify=True, opset=17)
    publish(Path(exported), target, keep_metadata=("task", "stride", "names", "kpt_shape", "license"))
    halve(target)


def untrained_yolo11n() -> Any:
    """The speed baseline. Its trained weights cannot be had offline, and would take the same time."""
    return YOLO("yolo11n.yaml")

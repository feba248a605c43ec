"""Times a fresh reading against Ultralytics' own YOLO11n, on one core each. Run it before a long training."""

import statistics
import time
from collections.abc import Callable

import click
import cv2
import numpy as np
import torch

from ...datasets.simulator.die_styles import clever_dice
from ...datasets.simulator.render import render
from ...datasets.simulator.scene import Sprite
from ...datasets.simulator.surfaces import wood
from ...datasets.simulator.trials import table, with_dice
from ...vision.dice.finder import DiceFinder
from .yolo import untrained_yolo11n

REPEATS = 30


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def main() -> None:
    rng = np.random.default_rng(0)
    scene = table(rng, Sprite(wood(rng), 400), 40, 10, (1280, 720))
    picture = render(with_dice(rng, scene, list(clever_dice().values())), rng).picture
    finder, baseline = DiceFinder(), untrained_yolo11n()
    baseline.predict(picture, verbose=False)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    works = (lambda: finder.find(picture), lambda: baseline.predict(picture, imgsz=640, verbose=False))
    times = [[_milliseconds(work) for work in works] for _ in range(REPEATS)]
    ours, theirs = (statistics.median(column) for column in zip(*times, strict=True))
    dice = len(finder.find(picture))
    click.echo(f"{dice} dice at 720p: {ours:.1f} ms; YOLO11n: {theirs:.1f} ms; {ours / theirs:.2f}")


if __name__ == "__main__":
    main()

"""A fresh reading of a 720p table, against Ultralytics' own `predict` with YOLO11n, on one core each.

It runs as a process of its own, so that another Python can bring PyTorch.
"""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict

import click
import cv2

from ...vision.cards.finder import CardFinder
from ...vision.dice.finder import DiceFinder
from ...vision.network import Array
from .clips import dealt_table, own_cards, thrown_table
from .figure import Figure

MOST_OF_BASELINE = {"dice": 0.15, "cards": 0.33}
REPEATS = 15


def figures(python: str) -> Iterator[Figure]:
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # as in the product
    done = subprocess.run([python, "-P", "-m", __name__], capture_output=True, text=True, env=one_thread)
    if done.returncode:
        raise click.ClickException(f"{python} could not time the readings: {done.stderr}")
    return (Figure(**fields) for fields in json.loads(done.stdout.splitlines()[-1]))


def _measure() -> Iterator[Figure]:
    cv2.setNumThreads(1)
    predict = _baseline()
    for things, find, picture in (
        ("dice", DiceFinder().find, thrown_table()),
        ("cards", CardFinder(own_cards()).find, dealt_table()),
    ):
        name = f"fresh reading of {len(find(picture))} {things}"
        works = (find, predict) if predict else (find,)
        times = [[_milliseconds(work, picture) for work in works] for _ in range(REPEATS)]
        ours, *theirs = (statistics.median(column) for column in zip(*times, strict=True))
        if theirs:
            detail = f"{ours:.1f} against {theirs[0]:.1f} ms"
            yield Figure(name, ours / theirs[0], "× YOLO11n", MOST_OF_BASELINE[things], detail)
        else:
            yield Figure(name, ours, "ms", None, "YOLO11n is skipped: it needs the `train` extra")


def _baseline() -> Callable[[Array], object] | None:
    try:
        from ..training.baseline import yolo11n_on_one_core
    except ImportError:
        return None
    return yolo11n_on_one_core()


def _milliseconds(work: Callable[[Array], object], picture: Array) -> float:
    started = time.process_time()
    work(picture)
    return (time.process_time() - started) * 1000


if __name__ == "__main__":
    print(json.dumps([asdict(figure) for figure in _measure()]))

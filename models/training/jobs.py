"""Runs the jobs that make training data: in parts, on all cores, and only once."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import cv2
from tqdm import tqdm


def split(total: int, most: int) -> list[int]:
    return [min(most, total - start) for start in range(0, total, most)]


def run_jobs(jobs: Sequence[Callable[[], None]], name: str) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(
        mp_context=get_context("spawn"), initializer=cv2.setNumThreads, initargs=(1,)
    ) as pool:
        for future in tqdm([pool.submit(job) for job in jobs], name, disable=None):
            future.result()


def once(folder: Path, make: Callable[[], None]) -> None:
    if not (folder / "finished").exists():
        make()
        (folder / "finished").touch()

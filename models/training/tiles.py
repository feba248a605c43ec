"""The detectors' training pictures, as files in Ultralytics' folder layout."""

from pathlib import Path

import cv2
import numpy as np

from ...datasets.simulator.paint import Array
from ...vision.boxes import centres

TILE = 256  # pixels along each side
TILES_A_JOB = 2000
VALIDATION_TILES = 64  # Ultralytics wants some; the real measure is the evaluation command


def save_tile(folder: Path, name: str, picture: Array, rows: Array) -> None:
    """Writes a picture and its labels. Each row is a piece's box and then any keypoints, in pixels."""
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(folder / "images" / f"{name}.jpg"), picture, [cv2.IMWRITE_JPEG_QUALITY, 95])
    (folder / "labels" / f"{name}.txt").write_text("".join(map(_label_line, rows / TILE)))


def _label_line(row: Array) -> str:
    points = row[4:].reshape(-1, 2)
    known = ((points >= 0) & (points <= 1)).all(1, keepdims=True)
    keypoints = np.where(known, np.column_stack([points, np.full(len(points), 2)]), 0)
    numbers = [*centres(row[None, :4])[0], *(row[2:4] - row[:2]), *keypoints.ravel()]
    return "0 " + " ".join(f"{number:.5f}" for number in numbers) + "\n"

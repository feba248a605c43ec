"""Stores where each camera last saw Clever's tray."""

import contextlib
from collections.abc import Sequence

from ..engine.table import Point
from .camera_notes import DAMAGE, CameraNotes

TRAYS = CameraNotes("trays")


def load_tray(camera: str) -> tuple[Point, ...] | None:
    with contextlib.suppress(*DAMAGE):
        outline = tuple((float(x), float(y)) for x, y in TRAYS.load(camera))
        if len(outline) >= 3 and all(-1 <= number <= 2 for corner in outline for number in corner):
            return outline
    return None


def save_tray(camera: str, outline: Sequence[Point] | None) -> None:
    """With None, it is forgotten."""
    TRAYS.save(camera, [[round(x, 4), round(y, 4)] for x, y in outline or ()])

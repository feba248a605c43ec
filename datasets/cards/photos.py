"""Loads the real card photos of the data folder that docs/developers/training.md describes."""

import json
from pathlib import Path

import numpy as np

from ..dice_photos import load_picture
from ..simulator.paint import Array
from ..simulator.scene import Sprite
from .designs import CARD_WIDTH, rounded_mask


def single_cards(folder: Path) -> list[tuple[str, Array]]:
    """Each picture of one card, with the face that its name starts with."""
    paths = sorted(path for path in folder.glob("*.jpg") if path.stem != "spread")
    return [(path.stem.partition("-")[0], load_picture(path)) for path in paths]


def as_sprite(scan: Array) -> Sprite:
    return Sprite.cut(scan, rounded_mask(scan, 0.06 * scan.shape[1]), CARD_WIDTH)


def foreign_tables(data: Path) -> list[tuple[Array, list[Array]]]:
    """Each photo of UNO cards, and the corners in pixels that its authors give."""
    folder = data / "cards/uno-tables"
    tables: list[tuple[Array, list[Array]]] = []
    for line in (folder / "labels.jsonl").read_text().splitlines():
        label = json.loads(line)
        picture = load_picture(folder / label["file"])
        tables.append(
            (picture, [np.array(card["corners"]) * picture.shape[1::-1] for card in label["cards"]])
        )
    return tables

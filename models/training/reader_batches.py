"""Draws batches of stored crops, each time turned, shifted and recoloured afresh."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from ...datasets.simulator.paint import Array, Rng
from ...vision.dice.crops import MAP_STRIDE
from .dice_crops import STORED_PIXELS, UNKNOWN

BATCH = 128
REAL_SHARE = 0.2  # more, and the few real makes of dice are learned by heart
RECOLOURED_SHARE = 0.3


class Batch(NamedTuple):
    crops: Tensor
    parts: Tensor
    value: Tensor
    colour: Tensor
    held: Tensor
    hidden: Tensor
    simulated: Tensor


class CropStore:
    def __init__(self, simulated: Sequence[Path], real: Sequence[Path]) -> None:
        self._pools = [[np.load(file, mmap_mode="r") for file in files] for files in (simulated, real)]
        self._starts = [np.cumsum([0, *map(len, pool)]) for pool in self._pools]

    def batch(self, rng: Rng, pixels: int) -> Batch:
        real = round(BATCH * REAL_SHARE) if self._pools[1] else 0
        stored = np.array([*self._draw(rng, 0, BATCH - real), *self._draw(rng, 1, real)])
        moved = [_moved(rng, crop, pixels) for crop in stored]
        crops = torch.from_numpy(np.stack([picture for picture, _ in moved])).permute(0, 3, 1, 2) / 255
        parts = torch.from_numpy(np.stack([maps for _, maps in moved])).permute(0, 3, 1, 2) / 255
        recoloured = rng.random(BATCH) < RECOLOURED_SHARE
        colour = np.where(recoloured, UNKNOWN, stored["colour"])
        labels = (stored["value"], colour, stored["held"], stored["hidden"], stored["simulated"])
        return Batch(
            _relit(rng, crops, recoloured), parts, *(torch.from_numpy(each.astype(int)) for each in labels)
        )

    def _draw(self, rng: Rng, pool: int, count: int) -> list[Array]:
        starts = self._starts[pool]
        picks = rng.integers(max(starts[-1], 1), size=count)
        files = np.searchsorted(starts, picks, "right") - 1
        return [self._pools[pool][file][pick - starts[file]] for file, pick in zip(files, picks, strict=True)]


def _moved(rng: Rng, crop: Array, crop_pixels: int) -> tuple[Array, Array]:
    angle = rng.uniform(0, 2 * math.pi) if crop["overhead"] else rng.normal(0, 0.15)
    # Some crops are cut as badly as the detector's worst boxes, which the reader then has to put right.
    roughness = 1.7 if crop["simulated"] and rng.random() < 0.25 else 1
    zoom, stretch = math.exp(rng.normal(0.02, 0.09 * roughness)), math.exp(rng.normal(0, 0.04))
    turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    linear = turn * np.array([zoom * stretch * (1 if rng.random() < 0.5 else -1), zoom / stretch])
    shift = rng.normal(0, 2.4 * roughness, 2)

    def warp(picture: Array, pixels: int) -> Array:
        ratio = picture.shape[0] / STORED_PIXELS
        back = linear * ratio * crop_pixels / pixels
        origin = (picture.shape[0] - 1) / 2 + shift * ratio - back.sum(1) * (pixels - 1) / 2
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        matrix = np.column_stack([back, origin])
        return cv2.warpAffine(picture, matrix, (pixels, pixels), flags=flags, borderMode=cv2.BORDER_REPLICATE)

    picture = warp(crop["picture"], crop_pixels)
    if rng.random() < 0.2:
        picture = cv2.addWeighted(picture, 1.8, cv2.blur(picture, (3, 3)), -0.8, 0)
    elif not crop["simulated"] and rng.random() < 0.15:
        picture = cv2.blur(picture, (3, 3))
    parts = warp(crop["parts"], crop_pixels // MAP_STRIDE * 2)
    return picture, cv2.resize(parts, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def _relit(rng: Rng, crops: Tensor, recoloured: Array) -> Tensor:
    """The crops under a slightly different lamp, and some of them in wholly different colours."""
    gains = np.exp(rng.normal(0, 0.025, (BATCH, 3, 1)) + rng.normal(0, 0.1, (BATCH, 1, 1)))
    mixing = np.eye(3) * gains
    for index in np.flatnonzero(recoloured).tolist():
        grey = 1 if rng.random() < 0.15 else rng.uniform(-0.3, 0.6)
        mixing[index] = (np.eye(3)[rng.permutation(3)] * (1 - grey) + grey / 3) * np.exp(rng.normal(0, 0.25))
    pixels = crops.permute(0, 2, 3, 1).reshape(BATCH, -1, 3) @ torch.from_numpy(mixing).float().transpose(
        1, 2
    )
    return pixels.clamp_(0, 1).view(BATCH, *crops.shape[2:], 3).permute(0, 3, 1, 2)

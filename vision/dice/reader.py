"""Reads the dice in given boxes, from crops of the full-size picture."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from ..network import Array, Network
from .crops import CROP_PIXELS, MAP_STRIDE, cut_around, margin_of
from .sighting import Sighting

SMALLEST_FIT = 0.3  # of the crop; a smaller patch is a scrap of the map and no die
FROM_ABOVE = 0.6  # the top face's share of the outline beyond which any turn is safe
MOST_AT_ONCE = 8  # larger batches are no faster, and take more memory


class Look(NamedTuple):
    """One way to look at a die."""

    zoom: float = 1
    degrees: float = 0
    mirrored: bool = False


# Turns stay small: seen from the side, only "up" tells the top face from the front one.
UPRIGHT_LOOKS = (
    Look(1.1, 0, True),
    Look(1.05, 12),
    Look(0.94, -12, True),
    Look(),
    Look(1.15, -8),
    Look(1, 10, True),
)
TURNED_LOOKS = (
    Look(1.05, 0, True),
    Look(1, 50),
    Look(0.95, -70, True),
    Look(1, 160),
    Look(1.1, -35),
    Look(1, 115, True),
)


class Reader:
    def __init__(self, file: Path, threads: int, pixels: int = CROP_PIXELS) -> None:
        self._network = Network(file, threads)
        self._pixels = pixels

    def first_look(self, picture: Array, boxes: Sequence[Sequence[float]]) -> list[Sighting]:
        return self._read(picture, boxes, [(Look(),)] * len(boxes))

    def look_again(self, picture: Array, sightings: Sequence[Sighting], looks: int) -> list[Sighting]:
        """Averages several views of each die: where they disagree, it is not sure."""
        views = [
            (TURNED_LOOKS if each.top_share > FROM_ABOVE else UPRIGHT_LOOKS)[:looks] for each in sightings
        ]
        return self._read(picture, [each.box for each in sightings], views)

    def _read(
        self, picture: Array, boxes: Sequence[Sequence[float]], views: Sequence[Sequence[Look]]
    ) -> list[Sighting]:
        """Each box is fitted to the die as its first view shows it, so that view must not be turned."""
        if not boxes:
            return []
        looks = len(views[0])
        crops = np.stack(
            [
                _crop(picture, box, view, self._pixels)
                for box, own in zip(boxes, views, strict=True)
                for view in own
            ]
        )
        runs = [self._network.run(crops[at : at + MOST_AT_ONCE]) for at in range(0, len(crops), MOST_AT_ONCE)]
        seen = {name: np.concatenate([run[name] for run in runs]) for name in runs[0]}
        hidden = _sigmoid(seen["hidden"])[:, None]
        # A covered face can show any number.
        values = _softmax(seen["values"]) * (1 - hidden) + hidden / 6

        def mean(outputs: Array) -> Array:
            return outputs.reshape(len(boxes), looks, *outputs.shape[1:]).mean(1)

        presence, held = _sigmoid(mean(seen["presence"])), mean(_sigmoid(seen["held"]))
        values, colours = mean(values), mean(_softmax(seen["colours"]))
        return [
            Sighting(
                _fitted_box(box, views[index][0], seen["parts"][index * looks]),
                float(presence[index]),
                tuple(values[index].tolist()),
                tuple(colours[index].tolist()),
                _body_colour(crops[index * looks], seen["parts"][index * looks]),
                float(held[index]),
                _top_share(seen["parts"][index * looks]),
            )
            for index, box in enumerate(boxes)
        ]


def _crop(picture: Array, box: Sequence[float], view: Look, pixels: int) -> Array:
    margin = margin_of(pixels) / view.zoom
    if view.degrees:
        wide = cut_around(picture, box, margin * 1.25, pixels * 5 // 4)
        middle = (wide.shape[0] - 1) / 2
        turn = cv2.getRotationMatrix2D((middle, middle), view.degrees, 1)
        turn[:, 2] -= pixels / 8
        crop = cv2.warpAffine(wide, turn, (pixels, pixels), borderMode=cv2.BORDER_REPLICATE)
    else:
        crop = cut_around(picture, box, margin, pixels)
    return crop[:, ::-1] if view.mirrored else crop


def _at_crop_size(part: Array) -> Array:
    return cv2.resize(part, None, fx=MAP_STRIDE, fy=MAP_STRIDE)


def _fitted_box(box: Sequence[float], view: Look, parts: Array) -> tuple[float, float, float, float]:
    left, top, right, bottom = box
    cover = _at_crop_size(np.maximum(parts[0], parts[2]))
    x, y, width, height = cv2.boundingRect((cover[:, :: -1 if view.mirrored else 1] > 0.5).astype(np.uint8))
    if min(width, height) < SMALLEST_FIT * CROP_PIXELS:
        return left, top, right, bottom
    scale = max(right - left, bottom - top) * margin_of(1) / view.zoom
    left = (left + right) / 2 + (x - len(cover) / 2) * scale
    top = (top + bottom) / 2 + (y - len(cover) / 2) * scale
    return left, top, left + width * scale, top + height * scale


def _top_share(parts: Array) -> float:
    return float(parts[0].sum() / (np.maximum(parts[0], parts[2]).sum() + 1e-6))


def _body_colour(crop: Array, parts: Array) -> tuple[float, float, float]:
    """The median of the barest part of the top face, which pips and highlights cannot pull."""
    bareness = _at_crop_size(parts[0] * parts[2])
    bare = crop.reshape(-1, 3).compress(bareness.ravel() >= 0.8 * bareness.max(), 0)
    blue, green, red = np.sort(bare, 0, kind="stable")[len(bare) // 2].astype(float).tolist()
    return blue, green, red


def _sigmoid(logits: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(logits.astype(np.float64) / 2)


def _softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)

"""Draws the crops that the sheet reader trains on, and labels them for its three outputs."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ....datasets.sheets.art import blank_sheets
from ....datasets.sheets.crops import Crop, panel_crops
from ....datasets.sheets.drawn_digits import drawn_writer
from ....datasets.sheets.handwriting import Writer, american_writers, writers
from ....datasets.simulator.paint import Array, one_of
from ....engine.clever.paper.layout import LAYOUT
from ....vision.sheets.reader import CROP_PIXELS, EMPTY, FILLED, ILLEGIBLE, PIXELS_PER_MM

NOT_ASKED = -100
"""The label of an output that means nothing for this crop. PyTorch's losses pass it over."""
PANEL_ODDS = {"reroll": 1, "yellow": 1.2, "turquoise": 1.2, "blue": 8, "brown": 2, "pink": 8}
"""Numbers are much harder to learn than crosses."""
AMERICAN_WRITERS, DRAWN_WRITERS = 4, 3
"""How many writers the MNIST digits and the drawn ones count for."""


class Examples:
    """Batches of labelled crops, each drawn once and then kept in a folder."""

    def __init__(self, data: Path, folder: Path) -> None:
        self._blanks, self._folder = blank_sheets(data), folder
        self._writers = writers(data, held_out=False)
        self._writers += [american_writers()] * AMERICAN_WRITERS + [drawn_writer()] * DRAWN_WRITERS
        folder.mkdir(parents=True, exist_ok=True)

    def batch(self, number: int, count: int) -> tuple[Array, Array]:
        file = self._folder / f"crops-{number}.npz"
        if not file.exists():
            crops, labels = draw_examples(number, self._blanks, self._writers, count)
            np.savez(partial := file.with_suffix(".partial.npz"), crops=crops, labels=labels)
            partial.replace(file)
        with np.load(file) as stored:
            return stored["crops"], stored["labels"]


def draw_examples(
    seed: int, blanks: Sequence[Array], hands: Sequence[Writer], count: int
) -> tuple[Array, Array]:
    rng, crops = np.random.default_rng(seed), list[Crop]()
    odds = [PANEL_ODDS[panel.cells[0].area] for panel in LAYOUT.panels]
    while len(crops) < count:
        blank, panel = one_of(rng, blanks, (1, 3)), one_of(rng, LAYOUT.panels, odds)
        crops += panel_crops(rng, blank, panel, one_of(rng, hands), CROP_PIXELS, CROP_PIXELS / PIXELS_PER_MM)
    return np.stack([crop.picture for crop in crops[:count]]), np.array([*map(_labels, crops[:count])])


def _labels(crop: Crop) -> tuple[int, int, int]:
    """For the outputs `cross`, `tens` and `units`."""
    kind = ILLEGIBLE if not crop.legible else EMPTY if crop.mark is None else FILLED
    if not crop.cell.takes_number:
        return kind, NOT_ASKED, NOT_ASKED
    if kind != FILLED or crop.mark is None:
        return NOT_ASKED, kind, NOT_ASKED
    return NOT_ASKED, FILLED + crop.mark // 10, crop.mark % 10

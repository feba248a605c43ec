"""How well paper sheets are read, on simulated photos."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ...datasets.backdrops import surface_photos
from ...datasets.sheets.art import blank_sheets
from ...datasets.sheets.handwriting import writers
from ...datasets.sheets.photos import SimulatedSheet, random_sheet
from ...datasets.simulator.paint import one_of
from ...engine.clever.paper import layout
from ...engine.clever.paper.marked_sheet import SCORED_CELLS, MarkedSheet
from ...engine.paper import BLANK, CROSS, Cell, Mark
from ...vision.network import Array
from ...vision.photos import load_photo
from ...vision.sheets.finder import SheetFinder, UnusableSheet

SEED = 20
SHEETS = 200


@dataclass
class Tally:
    """Counts of whole sheets. One that is refused is neither right nor sure."""

    sheets: int = 0
    right: int = 0
    sure: int = 0
    sure_and_wrong: int = 0
    refused: int = 0

    def add(self, read: MarkedSheet | None, truth: Mapping[Cell, Mark]) -> None:
        self.sheets += 1
        if read is None:
            self.refused += 1
            return
        right = all(read.marks.get(cell) == truth.get(cell, BLANK) for cell in SCORED_CELLS)
        self.right += right
        self.sure += not read.doubtful
        self.sure_and_wrong += not (right or read.doubtful)

    def __str__(self) -> str:
        return (
            f"{self.sheets} sheets: {self.right / self.sheets:.1%} with every mark right, "
            f"{self.sure / self.sheets:.1%} sure, {self.sure_and_wrong} sure and wrong, "
            f"{self.refused} refused"
        )


def print_sheet_figures(data: Path) -> None:
    finder = SheetFinder(layout.LAYOUT)
    print(f"The simulated photos in sheets/, {tally_of_folder(finder, data / 'sheets')}")
    tallies = {"all pens": Tally()}
    for sheet in held_out_sheets(data, SHEETS):
        read = read_or_none(finder, sheet.photo)
        for pen in ("all pens", sheet.pen.kind):
            tallies.setdefault(pen, Tally()).add(read, sheet.marks)
    for pen, tally in tallies.items():
        print(f"Simulated, with writers and table tops kept out of training, {pen}, {tally}")


def held_out_sheets(data: Path, count: int, seed: int = SEED) -> Iterator[SimulatedSheet]:
    blanks, hands, tables = (
        blank_sheets(data),
        writers(data, held_out=True),
        surface_photos(data, held_out=True),
    )
    for number in range(count):
        rng = np.random.default_rng((seed, number))
        yield random_sheet(rng, one_of(rng, blanks, (1, 3)), one_of(rng, hands), one_of(rng, tables))


def tally_of_folder(finder: SheetFinder, folder: Path) -> Tally:
    """For photos with a `labels.jsonl` in the form of `tableref sheet --json`."""
    tally = Tally()
    for label in map(json.loads, (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines()):
        tally.add(read_or_none(finder, load_photo(folder / label["file"])), _labelled_marks(label))
    return tally


def read_or_none(finder: SheetFinder, photo: Array) -> MarkedSheet | None:
    try:
        return MarkedSheet.read(finder.read(photo).cells)
    except UnusableSheet:
        return None


def _labelled_marks(label: Mapping[str, Any]) -> dict[Cell, Mark]:
    crossed = zip(
        (*layout.YELLOW, *layout.TURQUOISE, layout.BROWN),
        (*label["yellow"], *label["turquoise"], label["brown"]),
        strict=True,
    )
    marks: dict[Cell, Mark] = {row[place - 1]: CROSS for row, places in crossed for place in places}
    for side, row in layout.BLUE.items():
        marks.update(zip(row, label["blue"][side], strict=False))
    marks.update(zip(layout.PINK, label["pink"], strict=False))
    return marks

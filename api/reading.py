"""Reads a still picture into a Table, for `tableref read` and the page's photo upload."""

import os

import numpy as np
from numpy.typing import NDArray

from ..engine.table import Table
from ..vision.dice.finder import DiceFinder

MOST_THREADS = 4
"""The networks are small, and gain nothing from more."""
DECIMALS = 4
"""Of a position: finer than a pixel of the largest picture that is read."""


class PhotoReader:
    def __init__(self) -> None:
        self._dice = DiceFinder(threads=min(MOST_THREADS, os.cpu_count() or 1))

    def read(self, picture: NDArray[np.uint8]) -> Table:
        """Dice are listed from left to right."""
        height, width = picture.shape[:2]
        dice = [sighting.as_die(width, height) for sighting in self._dice.find(picture, thorough=True)]
        return Table(dice=tuple(sorted(dice, key=lambda die: (die.x, die.y))))


def table_as_json(table: Table) -> dict[str, object]:
    return {
        "dice": [
            {
                "value": die.value,
                "colour": die.colour,
                "x": round(die.x, DECIMALS),
                "y": round(die.y, DECIMALS),
                "size": round(die.size, DECIMALS),
                "sure": die.sure,
            }
            for die in table.dice
        ],
        "cards": [
            {
                "face": card.face,
                "x": round(card.x, DECIMALS),
                "y": round(card.y, DECIMALS),
                "corners": [[round(x, DECIMALS), round(y, DECIMALS)] for x, y in card.corners],
                "sure": card.sure,
            }
            for card in table.cards
        ],
    }

"""Reads a still picture into a Table, for `tableref read` and the page's photo upload."""

import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from ..engine.table import Table
from ..vision.cards.deck import Deck
from ..vision.cards.finder import CardFinder
from ..vision.dice.finder import DiceFinder
from ..vision.die_or_card import dice_and_cards, is_a_die

MOST_THREADS = 4
"""The networks are small, and gain nothing from more."""
DECIMALS = 4
"""Of a position: finer than a pixel of the largest picture that is read."""


class PhotoReader:
    def __init__(self, deck: Deck | None = None) -> None:
        """Cards are read against `deck`, or else the built-in one."""
        threads = min(MOST_THREADS, os.cpu_count() or 1)
        self._dice, self._cards = DiceFinder(threads), CardFinder(deck, threads)
        with ThreadPoolExecutor(1) as beside:
            beside.submit(self._dice.load_for_photos)
            self._cards.load_for_photos()

    def read(self, picture: NDArray[np.uint8]) -> Table:
        """Dice and cards are listed from left to right."""
        height, width = picture.shape[:2]
        with ThreadPoolExecutor(1) as beside:
            seen = beside.submit(self._dice.find, picture, thorough=True)
            cards = self._cards.find(picture, True, lambda outline: is_a_die(outline, seen.result()))
            dice, cards = dice_and_cards(seen.result(), cards)
        return Table(
            dice=tuple(sorted((die.as_die(width, height) for die in dice), key=lambda die: (die.x, die.y))),
            cards=tuple(card.as_card(width, height) for card in cards),
        )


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

"""Settles what the dice finder and the card finder both lay claim to."""

from collections.abc import Sequence

from ..dice.sighting import Sighting
from . import quads
from .matcher import UNKNOWN
from .sighting import CardSighting

LARGEST_DIE = 0.4  # of a card's length, for a die that lies on it; real ones are a fifth


def dice_and_cards(
    dice: Sequence[Sighting], cards: Sequence[CardSighting]
) -> tuple[list[Sighting], list[CardSighting]]:
    """Without the "dice" that are print on a card, and the "cards" that are dice or a tray with dice."""

    def lies_on(die: Sighting, card: CardSighting) -> bool:
        return quads.holds(card.quad, *die.centre)

    real_cards = [
        card
        for card in cards
        if card.face != UNKNOWN or card.sure or not any(die.sure and lies_on(die, card) for die in dice)
    ]
    real_dice = [
        die
        for die in dice
        if all(
            die.sure and die.side < LARGEST_DIE * quads.length(card.quad)
            for card in real_cards
            if lies_on(die, card)
        )
    ]
    return real_dice, real_cards

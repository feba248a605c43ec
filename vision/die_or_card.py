"""Decides whether a thing in a photo is a die or a card, where both finders report it."""

from collections.abc import Sequence

from .cards import quads
from .cards.detector import Outline
from .cards.finder import PLAIN_PRESENCE, is_squat
from .cards.matcher import UNKNOWN
from .cards.sighting import CardSighting
from .dice.sighting import Sighting
from .network import Array

THROW = 3  # sure dice; beside these, a doubtful card is more likely some other thing
CARD_SIZED = 0.5  # of a card's length: such a "die" and the card are one thing


def dice_and_cards(
    dice: Sequence[Sighting], cards: Sequence[CardSighting]
) -> tuple[list[Sighting], list[CardSighting]]:
    """Without the "dice" that are a card or print on one, and the "cards" that are a die or a dice tray."""
    real_cards = [card for card in cards if not _is_of_dice(card, [die for die in dice if _holds(card, die)])]
    if sum(die.sure for die in dice) >= THROW:
        real_cards = [card for card in real_cards if card.face != UNKNOWN or card.presence >= PLAIN_PRESENCE]
    beside = [die for die in dice if not any(_holds(card, die) for card in real_cards)]
    # In a card game with no sure die, a doubtful one is print on a card that is too covered to be found.
    is_print = any(card.face != UNKNOWN for card in real_cards) and not any(die.sure for die in beside)
    return [] if is_print else beside, real_cards


def is_a_die(outline: Outline, dice: Sequence[Sighting]) -> bool:
    """Whether a proposed card is one of these dice, which saves the time to refute it."""
    held = [die for die in dice if quads.holds(outline.corners, *die.centre)]
    return _filled_by_a_die(outline.corners, held) and _could_be_a_die(outline.corners, outline.score)


def _filled_by_a_die(quad: Array, held: Sequence[Sighting]) -> bool:
    return any(die.sure and die.side > CARD_SIZED * quads.length(quad) for die in held)


def _could_be_a_die(quad: Array, presence: float) -> bool:
    return is_squat(quad) or presence < PLAIN_PRESENCE


def _holds(card: CardSighting, die: Sighting) -> bool:
    return quads.holds(card.quad, *die.centre)


def _is_of_dice(card: CardSighting, dice: Sequence[Sighting]) -> bool:
    if card.face != UNKNOWN:
        return False
    if _filled_by_a_die(card.quad, dice):
        return _could_be_a_die(card.quad, card.presence)
    plain, sure = card.presence >= PLAIN_PRESENCE, [die for die in dice if die.sure]
    # Eyes and pips in a card's art are doubtful dice, and only now and then a sure one.
    return len(sure) > plain and 2 * len(sure) >= len(dice)

"""A simulated Beverbende table with the simulator's own deck, to try card reading without any cards."""

from functools import cache

import numpy as np

from ..datasets.cards.dealt import camera_over, deal
from ..datasets.cards.own_deck import own_deck, scan_of
from ..datasets.cards.render import render_cards
from ..datasets.simulator.paint import Array
from ..datasets.simulator.scene import Scene, Sprite
from ..datasets.simulator.surfaces import wood
from ..vision.cards.deck import Deck
from ..vision.cards.teaching import learn_scans

PLAYERS = 4
TABLE_SEED = 4


@cache
def demo_deck() -> Deck:
    """Learned on the spot, since each version of OpenCV draws the numerals in its own way."""
    return Deck("demo", learn_scans({face: scan_of(card) for face, card in own_deck().items()}))


def demo_table(seed: int) -> Array:
    """The end of a round, with most rows turned up."""
    rng = np.random.default_rng(seed)
    cards = deal(rng, own_deck(), PLAYERS, face_up=0.8)
    surface = Sprite(wood(np.random.default_rng(TABLE_SEED)), 900)
    return render_cards(Scene(surface, camera_over(1280, 720, tilt=15, fill=0.97), tuple(cards)), rng)[0]

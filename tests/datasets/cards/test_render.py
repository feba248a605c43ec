import numpy as np
import pytest

from tableref.datasets.cards.dealt import SEATS, camera_over, deal
from tableref.datasets.cards.own_deck import own_deck
from tableref.datasets.cards.render import LaidCard, render_cards
from tableref.datasets.cards.scenes import white_table, with_sleeves_and_glare
from tableref.datasets.simulator.camera import Camera
from tableref.datasets.simulator.scene import Scene


def test_labels_say_how_much_of_each_card_shows_and_sleeves_hide_nothing():
    rng = np.random.default_rng(0)
    cards = [LaidCard(own_deck()[face], x, 0, face=face) for face, x in (("1", 0), ("2", 29), ("3", 900))]
    scene = Scene(
        white_table(rng),
        Camera(400, 300, 2),
        tuple(with_sleeves_and_glare(rng, cards, sleeved=True, glare=0)),
    )
    labels = render_cards(scene, rng)[1]
    assert {label.face: label.visible for label in labels} == pytest.approx({"1": 0.5, "2": 1}, abs=0.03)


@pytest.mark.parametrize("players", SEATS)
def test_a_deal_shows_four_cards_a_player_and_the_tops_of_two_piles(players):
    rng = np.random.default_rng(players)
    cards = deal(rng, own_deck(), players, face_up=0)
    labels = render_cards(Scene(white_table(rng), camera_over(640, 360, 40, 0.95), tuple(cards)), rng)[1]
    shown = [label.face for label in labels if label.visible > 0.8]
    assert (len(shown), shown.count("back")) == (4 * players + 2, 4 * players + 1)

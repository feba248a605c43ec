"""Guards the figures in models/cards/README.md."""

import pytest

from tableref.datasets.cards.own_deck import own_deck
from tableref.datasets.cards.photos import single_cards
from tableref.datasets.dice_photos import load_picture
from tableref.models.evaluation import cards
from tableref.vision.cards import quads
from tableref.vision.cards.finder import CardFinder

pytestmark = pytest.mark.slow

TABLES = 20
# Model-labelled: the middle of what shows of each card in spread.jpg, in pixels.
SPREAD = {
    "0": [(200, 170), (10, 190), (245, 520)],
    "1": [(510, 275), (85, 380), (630, 490)],
    "2": [(120, 135)],
    "4": [(300, 170), (180, 400)],
    "5": [(570, 150), (20, 315)],
    "6": [(400, 270)],
    "7": [(480, 165), (385, 515)],
    "8": [(65, 230), (295, 400)],
    "9": [(635, 230)],
    "ruil": [(380, 165), (175, 275), (295, 280), (115, 520), (650, 370)],
    "spiek": [(440, 395), (520, 505), (35, 130)],
    "trek2x": [(560, 380), (25, 500), (650, 145)],
}


@pytest.fixture(scope="module")
def built_in():
    return CardFinder()


@pytest.fixture(scope="module")
def cat(shared_data):
    return cards.taught(single_cards(shared_data / "cards/rat-a-tat-cat"))


def test_other_pictures_of_beverbende_are_right(built_in, shared_data):
    tally = cards.on_single_cards(built_in, single_cards(shared_data / "cards/beverbende-unseen"))
    assert (tally.cards, tally.sure_and_right, tally.invented) == (7, 7, 0)


def test_nothing_in_the_spread_is_sure_and_wrong(built_in, shared_data):
    found = built_in.find(load_picture(shared_data / "cards/beverbende-unseen/spread.jpg"), thorough=True)
    sure = [card for card in found if card.sure]
    assert len(sure) >= 5
    for card in sure:
        assert any(quads.holds(card.quad, *point) for point in SPREAD.get(card.face, ())), card


def test_a_taught_deck_is_read_in_other_pictures(cat, shared_data):
    tally = cards.on_single_cards(cat, single_cards(shared_data / "cards/rat-a-tat-cat-unseen"))
    assert (tally.cards, tally.sure_and_right, tally.invented) == (13, 13, 0)


def test_scans_of_another_deck_are_unknown_cards(built_in, shared_data):
    scans = [("unknown", scan) for _, scan in single_cards(shared_data / "cards/rat-a-tat-cat-unseen")]
    tally = cards.on_single_cards(built_in, scans)
    assert (tally.right, tally.sure_and_wrong) == (13, 0)


def test_foreign_cards_on_real_tables_are_found_and_never_a_sure_face(built_in, shared_data):
    tally = cards.on_foreign_tables(built_in, shared_data)
    assert tally.right >= 0.97 * tally.cards > 0
    assert (tally.sure_and_wrong, tally.invented) == (0, 0)


def test_photos_of_dice_hold_no_cards(built_in, shared_data):
    assert cards.on_dice_photos(built_in, shared_data, every=6).invented == 0


@pytest.mark.parametrize("deck", ["built-in", "taught"])
def test_simulated_tables_on_unseen_surfaces_are_read(built_in, shared_data, deck):
    surfaces = cards.held_out_surfaces(shared_data)
    if deck == "built-in":
        finder, sprites = built_in, cards.scanned_deck(shared_data / "cards/beverbende")
    else:
        finder, sprites = cards.taught(cards.snapshots(own_deck(), surfaces[0])), own_deck()
    tally = cards.on_tables(finder, cards.simulated_tables(sprites, surfaces, TABLES))
    assert tally.right >= 0.99 * tally.cards > 0
    assert tally.sure_and_wrong == 0

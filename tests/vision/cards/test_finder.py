from dataclasses import replace

import numpy as np
import pytest

from tableref.datasets.cards import props
from tableref.datasets.cards.designs import random_deck
from tableref.datasets.cards.own_deck import own_deck, scan_of
from tableref.datasets.cards.render import LaidCard, render_cards
from tableref.datasets.cards.scenes import held_scene, white_table, with_sleeves_and_glare
from tableref.datasets.simulator import clever_props
from tableref.datasets.simulator.camera import Camera
from tableref.datasets.simulator.hands import hand
from tableref.datasets.simulator.scene import Flat, Scene, Sprite
from tableref.datasets.simulator.surfaces import wood
from tableref.vision.cards import quads
from tableref.vision.cards.deck import Deck
from tableref.vision.cards.finder import PHOTO_ZOOMS, CardFinder
from tableref.vision.cards.teaching import learn_scans

DECK = own_deck()
WOOD = Sprite(wood(np.random.default_rng(4)), 600)


@pytest.fixture(scope="module")
def finder():
    return CardFinder(Deck("own", learn_scans({face: scan_of(card) for face, card in DECK.items()})))


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def card(face, x=0, y=0, angle=0, **more):
    return LaidCard(DECK[face], x, y, angle, face=face, **more)


def photo(flats, pixels=150, tilt=0, surface=WOOD):
    camera = Camera(1280, 720, pixels / 89, tilt=tilt)
    return render_cards(Scene(surface, camera, tuple(flats)), np.random.default_rng(0))


def faces(sightings):
    return [each.face if each.sure else f"{each.face}?" for each in sightings]


@pytest.mark.parametrize("thorough", [False, True])
@pytest.mark.parametrize(
    ("pixels", "tilt", "angle"), [(60, 0, 20), (110, 45, 0), (200, 30, 135), (420, 10, 250), (700, 0, 90)]
)
def test_a_card_is_found_with_its_corners_at_any_size_and_slant(finder, pixels, tilt, angle, thorough):
    picture, (label,) = photo([card("7", angle=angle)], pixels, tilt)
    found = finder.find(picture, thorough)
    assert faces(found) == ["7"]
    assert np.abs(found[0].quad - label.corners).max() < 0.04 * pixels


def test_cards_are_read_on_a_white_table_in_sleeves_and_under_glare(finder, rng):
    row = [
        card("6", -140, angle=175),
        card("9", -70),
        card("back", 0, glare=0.6),
        card("ruil", 70, glare=0.6),
    ]
    picture, _ = photo(with_sleeves_and_glare(rng, row, sleeved=True, glare=0), surface=white_table(rng))
    assert faces(finder.find(picture)) == ["6", "9", "back", "ruil"]


def test_the_top_card_of_an_untidy_pile_is_the_one_that_is_read(finder):
    pile = [card("1", -9, 4, -25), card("2", 8, -6, 18), card("3", -4, -7, 50), card("8", 2, 3, 5)]
    assert faces(finder.find(photo(pile)[0], thorough=True)) == ["8"]


def test_overlapping_cards_are_both_read(finder):
    lower, upper = finder.find(photo([card("4", -22, 0, -8), card("spiek", 22, 10, 10)])[0], thorough=True)
    assert faces([lower, upper]) == ["4", "spiek"]


def test_a_card_held_close_to_a_phone_is_read(finder, rng):
    scene = held_scene(rng, card("5", angle=12), hand(rng, 0.4), WOOD, Camera(720, 1280, 8, 200, tilt=20))
    assert faces(finder.find(render_cards(scene, rng)[0])) == ["5"]


@pytest.mark.parametrize("cut", [0, 14])
@pytest.mark.parametrize("quarters", range(4))
def test_a_scan_is_one_card(finder, quarters, cut):
    scan = scan_of(DECK["trek2x"])
    scan = np.rot90(scan[cut : len(scan) - cut, cut : scan.shape[1] - cut], quarters)
    assert faces(finder.find(np.ascontiguousarray(scan), thorough=True)) == ["trek2x"]


def test_other_decks_are_unknown_face_up_and_down(finder, rng):
    sprites = [sprite for _ in range(10) for sprite in random_deck(rng, 1, 256)]
    cards = [
        LaidCard(sprite, at % 5 * 130 - 260, at // 5 * 105 - 158, 9 * at) for at, sprite in enumerate(sprites)
    ]
    found = finder.find(photo(cards, pixels=140)[0], thorough=True)
    assert {each.face for each in found} == {"unknown"}
    assert 18 <= len(found) <= 20


def test_the_box_the_tray_and_a_sheet_are_no_cards(finder, rng):
    things = [props.game_box(rng), clever_props.tray(rng), clever_props.sheet(rng)]
    picture, _ = photo([Flat(thing, 190 * at - 190, 0, 20 * at, 4) for at, thing in enumerate(things)])
    assert finder.find(picture, thorough=True) == []


@pytest.mark.parametrize("shape", [(1, 1), (2, 3000), (900, 3), (40, 30), (720, 1280), (600, 400)])
def test_a_plain_picture_of_any_shape_holds_no_card(finder, shape):
    for level in (0, 128, 255):
        assert finder.find(np.full((*shape, 3), level, np.uint8), thorough=True) == []


def test_a_card_that_is_turned_is_read_in_its_place_and_one_that_is_taken_is_not(finder):
    lying = [card("back", -50), card("back", 50)]
    before = finder.find(photo(lying)[0])
    picture, _ = photo([replace(lying[0], sprite=DECK["2"], x=-48)])
    turned, taken = (finder.read_at(picture, each.quad) for each in before)
    assert (turned.face, taken) == ("2", None)
    assert quads.overlap(turned.quad, before[0].quad) > 0.85


def test_the_squares_of_a_score_sheet_are_not_all_read_as_cards(finder, rng, monkeypatch):
    picture, _ = photo([Flat(clever_props.sheet(rng), 0, 0), card("7", 110)], pixels=380)
    read, tried = finder._read, []
    monkeypatch.setattr(finder, "_read", lambda *outline: tried.append(outline) or read(*outline))
    assert "7" in faces(finder.find(picture, thorough=True))
    assert len(finder._for_photos.propose(picture, PHOTO_ZOOMS)) > 40 > 20 > len(tried)

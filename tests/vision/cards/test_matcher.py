import cv2
import numpy as np
import pytest

from tableref.datasets.cards.designs import random_deck
from tableref.datasets.cards.own_deck import own_deck, scan_of
from tableref.vision.cards import quads
from tableref.vision.cards.deck import BUILT_IN, SIDES, Deck
from tableref.vision.cards.edges import snap_to_edges
from tableref.vision.cards.matcher import Matcher
from tableref.vision.cards.teaching import learn_scans

SCANS = {face: scan_of(card) for face, card in own_deck().items()}
LYING = np.array([[150.0, 40], [228, 95], [135, 215], [50, 150]])


@pytest.fixture(scope="module")
def matcher():
    return Matcher(learn_scans(SCANS))


def laid(scan, corners=LYING):
    small = cv2.resize(scan, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    warp = cv2.getPerspectiveTransform(
        np.float32(quads.whole_picture(small) - 0.5), np.float32(corners - 0.5)
    )
    return cv2.warpPerspective(small, warp, (280, 260), borderValue=(70, 100, 140))


@pytest.mark.parametrize("face", SIDES)
def test_a_face_is_read_from_a_rough_outline_that_starts_at_any_corner(matcher, face):
    rng = np.random.default_rng(SIDES.index(face))
    rough = quads.turned(LYING, SIDES.index(face)) + rng.uniform(-5, 5, (4, 2))
    match = matcher.match(laid(SCANS[face]), rough)
    assert (match.face, match.sure) == (face, True)
    ways_up = (0, 2) if face == "back" else (0,)
    assert min(np.abs(quads.turned(match.corners, way) - LYING).max() for way in ways_up) < 2.5


def test_six_upside_down_is_no_nine(matcher):
    assert matcher.match(laid(SCANS["6"], quads.turned(LYING, 2)), LYING).face == "6"


def test_a_card_that_looks_square_at_a_slant_is_read(matcher):
    squat = np.array([[60.0, 60], [190, 60], [195, 180], [55, 180]])
    assert matcher.match(laid(SCANS["4"], squat), squat).face == "4"


def test_a_shared_background_alone_makes_no_sure_face(matcher):
    for face in "058236179":
        covered = SCANS[face].copy()
        covered[110:380, 30:270] = (120, 150, 210)
        match = matcher.match(laid(covered), LYING)
        assert match.face in (face, "unknown") or not match.sure


def test_no_card_of_another_deck_is_a_sure_face(matcher):
    rng, built_in = np.random.default_rng(1), Matcher(Deck.load(BUILT_IN).faces)
    strangers = [laid(scan_of(card)) for _ in range(25) for card in random_deck(rng, 1, 200)]
    matches = [each.match(picture, LYING) for each in (matcher, built_in) for picture in strangers]
    matches += [built_in.match(laid(scan), LYING) for scan in SCANS.values()]
    assert not [match.face for match in matches if match.sure and match.face != "unknown"]
    assert sum(match.face == "unknown" for match in matches) >= 0.98 * len(matches)


def test_an_outline_moves_to_the_edge_and_not_to_the_inner_frame():
    rough = LYING + np.array([[2, 2], [-2, 2], [2, -2], [1, 1]])
    assert np.abs(snap_to_edges(laid(SCANS["back"]), rough) - LYING).max() < 1.5

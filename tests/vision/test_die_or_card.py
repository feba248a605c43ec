from types import SimpleNamespace

import pytest

from tableref.vision.cards.detector import Outline
from tableref.vision.cards.sighting import CardSighting
from tableref.vision.die_or_card import dice_and_cards, is_a_die


def card(face="unknown", presence=0.85, length=300):
    return CardSighting(face, True, ((0, 0), (200, 0), (200, length), (0, length)), 0, presence)


def die(x=100, sure=True, side=30):
    return SimpleNamespace(centre=(x, 100), sure=sure, side=side)


@pytest.mark.parametrize(
    ("dice", "seen", "dice_left", "cards_left"),
    [
        pytest.param([die()], card("7"), 0, 1, id="an eye on a known face"),
        pytest.param([die(side=280)], card(), 0, 1, id="a card that looks like a die"),
        pytest.param([die(side=200)], card(length=210), 1, 0, id="a die that looks like a card"),
        pytest.param([die(50), die(150)], card(), 2, 0, id="a tray with dice"),
        pytest.param([die()], card(presence=0.7), 1, 0, id="a tray with one die"),
        pytest.param([die(), *[die(sure=False)] * 5], card(presence=0.7), 0, 1, id="spots in the art"),
        pytest.param([die(400), die(500, sure=False)], card("7"), 2, 1, id="dice beside a card"),
        pytest.param([die(400), die(450), die(500)], card(presence=0.7), 3, 0, id="a phone beside a throw"),
        pytest.param([die(400, sure=False)], card("7"), 0, 1, id="print on a covered card"),
    ],
)
def test_one_thing_is_a_die_or_a_card_and_never_both(dice, seen, dice_left, cards_left):
    assert list(map(len, dice_and_cards(dice, [seen]))) == [dice_left, cards_left]


@pytest.mark.parametrize(
    ("seen", "outlined", "skipped"),
    [
        pytest.param(die(side=200), card(length=210), True, id="a die"),
        pytest.param(die(side=200, sure=False), card(length=210), False, id="a doubtful die"),
        pytest.param(die(400, side=200), card(length=210), False, id="beside a die"),
        pytest.param(die(side=280), card(), False, id="a plain card that looks like a die"),
        pytest.param(die(), card(presence=0.5), False, id="an eye in the art"),
    ],
)
def test_only_an_outline_that_is_a_sure_die_is_skipped(seen, outlined, skipped):
    assert is_a_die(Outline(outlined.quad, outlined.presence), [seen]) == skipped

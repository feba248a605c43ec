"""Filmed hands and cards, on the tables that make them hard to see."""

from random import Random

import pytest

from tableref.datasets.film import CardFilm, CardPlay, Conditions
from tableref.datasets.film.cards.script import Reach
from tableref.datasets.film.faults import Faults
from tableref.datasets.simulator.paint import blank
from tableref.datasets.simulator.scene import Sprite
from tableref.engine.beverbende.rules import Beverbende
from tableref.engine.table import Table
from tableref.models.evaluation.card_games import own_finder, watched

pytestmark = pytest.mark.slow

SEATS = range(3)


@pytest.fixture(scope="module")
def finder():
    return own_finder()


def filmed(seed, colour, gestures, finder, faults=()):
    """The tables that are seen while `gestures` are made at a dealt table of one colour."""
    play = CardPlay(Random(seed), Beverbende.new(["Ann", "Bas", "Cas"]), untidy=0.4)
    table = play.table
    list(table.shuffle(0))
    for seat in SEATS:
        for slot in range(1, 5):
            list(table.deal(0, seat, slot))

    def beats():
        yield Reach(0, None, table.lying, None, 1.5)
        yield from gestures(table)
        yield from table.withdraw(0, 3)

    play.beats = beats
    conditions = Conditions(varied=True, flicker=True, faults=Faults.usual(faults))
    film = CardFilm(seed, play, conditions, surface=Sprite(blank(16, 16, colour), 300))
    return [seen for t, seen in watched(film, finder) if isinstance(seen, Table) and t > 1.5], table


def touch_the_draw_pile(table):
    for seat in (*SEATS, *SEATS):
        yield from table.touch(seat, table.draw_pile[-1], 0.8)
        yield from table.withdraw(seat, 0.3)


@pytest.mark.parametrize("colour", [(225, 228, 230), (45, 70, 115)], ids=["white", "like skin"])
@pytest.mark.parametrize("seed", [1, 2])
def test_arms_that_pass_over_a_plain_table_move_no_card_and_no_camera(seed, colour, finder):
    tables, _ = filmed(seed, colour, touch_the_draw_pile, finder)
    assert len([stop for table in tables for stop in table.path]) == 6
    assert {len(table.cards) - sum(card.held for card in table.cards) for table in tables} == {13}
    assert not any(card.shifted for table in tables for card in table.cards)
    assert len({table.view for table in tables}) == 1


def test_knocks_and_a_hunting_focus_move_no_card(finder):
    tables, _ = filmed(1, (90, 130, 170), touch_the_draw_pile, finder, ["knocks", "hunting"])
    assert len([stop for table in tables for stop in table.path]) == 6
    assert not any(card.shifted for table in tables for card in table.cards)


def test_a_knock_under_a_dimmed_lamp_hides_no_card(finder):
    tables, _ = filmed(1, (90, 130, 170), touch_the_draw_pile, finder, ["bands", "knocks"])
    assert max(sum(card.hidden for card in table.cards) for table in tables) <= 5


def turn_up_all(table):
    for seat in SEATS:
        for slot in range(1, 5):
            yield from table.turn_up(seat, slot)
        yield from table.withdraw(seat, 0.5)


def test_cards_that_are_turned_up_on_a_black_table_are_not_their_backs_for_the_same_border(finder):
    tables, table = filmed(3, (8, 8, 8), turn_up_all, finder)
    faces = [piece.face for piece in table.slots.values()]
    assert sorted(card.face for card in tables[-1].cards) == sorted([*faces, "back"])


def test_a_card_that_the_detector_overlooks_is_found_by_the_shape_of_the_change(finder, monkeypatch):
    def discard(table):
        monkeypatch.setattr(finder, "find_within", lambda *_: [])
        yield from table.draw(0)
        yield from table.discard(0)

    tables, table = filmed(1, (90, 110, 60), discard, finder)
    assert table.discards[-1].face in [card.face for card in tables[-1].cards]

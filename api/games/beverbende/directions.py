"""Leads a hand to Beverbende's piles and to the places of the rows."""

from ....engine.beverbende.referee import BeverbendeReferee
from ....engine.beverbende.referee.layout import DISCARD_PILE, DRAW_PILE, Layout, Spot
from ....engine.events import Event
from ....engine.menus import sentences
from ....engine.message import Message
from ....engine.refereeing.wrapping import at_the_core
from ...commands import spellings
from ...kit import Order
from ...session.announcement import Reply, refused, reply
from ...session.directions import Viewpoint, by_the_clock

CARD_CENTIMETRES = 8.7
PILES = {"pile": DRAW_PILE, "discard": DISCARD_PILE}


def where(order: Order) -> list[Event] | None:
    """`where [pile|discard|NAME] [PLACE]`. Alone, it gives both piles and the asker's own row."""
    play, referee = order.play, at_the_core(order.play.referee)
    if not isinstance(referee, BeverbendeReferee):
        return None
    layout, own = referee.layout, play.own_player(order.seat)
    if layout is None or own is None:
        return [reply("no-rows")]
    seat = play.seats.index(own)
    spots = [spot for spot in _meant(order, layout, seat) if spot in layout.places]
    if not spots:
        return [refused("no-such-place", Message("status-no-such-place", {"count": len(layout.slots)}))]
    viewpoint, said = _behind_the_row(layout, seat), list[Message]()
    for spot in spots:
        lies = by_the_clock(viewpoint.seen(layout.places[spot]) / layout.card_length * CARD_CENTIMETRES)
        if spot.seat < 0:
            pile = Message("where-draw-pile" if spot == DRAW_PILE else "where-discard-pile")
            said.append(Message("where-spot", {"spot": pile, **lies}))
        else:
            key = "where-own-place" if spot.seat == seat else "where-place-of"
            place = Message(key, {"slot": spot.slot, "player": play.seats[spot.seat]})
            said.append(Message("where-spot", {"spot": place, **lies}))
    if not order.words:
        said.append(Message("where-own-row"))
    return [Reply("status", sentences(*said), reason="where")]


def _meant(order: Order, layout: Layout, own: int) -> list[Spot]:
    words = [*order.words]
    if not words:
        return [*PILES.values(), *_ends(layout, own)]
    named = order.play.player_named(words[0])
    seat = order.play.seats.index(named) if named else own
    match words[named is not None :]:
        case []:
            return _ends(layout, seat)
        case [word] if word.isdecimal():
            return [Spot(seat, int(word))]
        case [word]:
            return [
                spot
                for name, spot in PILES.items()
                if word.casefold() in spellings(Message(f"command-{name}"))
            ]
        case _:
            return []


def _ends(layout: Layout, seat: int) -> list[Spot]:
    first, *_, last = layout.row(seat)
    return [first, last]


def _behind_the_row(layout: Layout, seat: int) -> Viewpoint:
    """A row runs from its owner's left to their right, which tells where they sit and which way they face."""
    first, last = (layout.places[spot] for spot in _ends(layout, seat))
    ahead = (last - first) / abs(last - first) / 1j
    return Viewpoint(layout.middle(seat) - ahead * layout.card_length, ahead)

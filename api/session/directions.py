"""Where something lies, as seen from a player's seat."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

from ...engine.events import called, die_name
from ...engine.menus import sentences
from ...engine.message import Message
from ...engine.table import Die, Table

SIDES = {"bottom": 1j, "left": -1 + 0j, "top": -1j, "right": 1 + 0j}
"""From the middle of the picture, whose y runs downwards."""

# Centimetres: the box around a 16 mm die that lies at any angle.
DIE_BOX = 2.0
# Nobody reaches more exactly than this, in centimetres.
ROUNDED_TO = 5


@dataclass(frozen=True)
class Viewpoint:
    place: complex
    """On the table, right in front of the player."""
    ahead: complex

    @classmethod
    def at_edge(cls, table: Table, outwards: complex) -> "Viewpoint":
        reach = 0.5 / max(abs(outwards.real), abs(outwards.imag))
        return cls.at_point(table, 0.5 + reach * outwards.real, 0.5 + reach * outwards.imag)

    @classmethod
    def of_seat(cls, table: Table, seat: int, seats: int) -> "Viewpoint":
        """Seats run clockwise from the bottom of the picture."""
        return cls.at_edge(table, SIDES["bottom"] * cmath.rect(1, math.tau * seat / seats))

    @classmethod
    def at_point(cls, table: Table, x: float, y: float) -> "Viewpoint":
        """Facing the middle of the picture."""
        place = table.view.place(x, y)
        ahead = table.view.place(0.5, 0.5) - place or -SIDES["bottom"]
        return cls(place, ahead / abs(ahead))

    def seen(self, place: complex) -> complex:
        """How far ahead, and as the imaginary part how far to the right."""
        return (place - self.place) / self.ahead

    def direction(self, step: complex) -> str:
        seen = step / self.ahead
        if abs(seen.real) > abs(seen.imag):
            return "away" if seen.real > 0 else "towards"
        return "right" if seen.imag > 0 else "left"


def by_the_clock(seen: complex) -> dict[str, int]:
    """The `hour` and `distance` of a place that is `Viewpoint.seen`, in centimetres."""
    hour = round(cmath.phase(seen) / math.tau * 12) % 12 or 12
    return {"hour": hour, "distance": max(1, round(abs(seen) / ROUNDED_TO)) * ROUNDED_TO}


def where_die_lies(die: Die, table: Table, viewpoint: Viewpoint) -> Message:
    """By the clock, and by its rank among the dice near it, which a hand can feel for."""
    seen = viewpoint.seen(table.view.place(die.x, die.y))
    lies = by_the_clock(seen / (die.size * abs(table.view.turn)) * DIE_BOX)
    arguments = {"die": die_name(die), "zone": _zone(die.zone), **lies}
    company = from_the_left([other for other in table.dice if other.zone == die.zone], table, viewpoint)
    if len(company) < 2 or die not in company:
        return Message("where-die", arguments)
    rank = company.index(die) + 1
    side, rank = ("left", rank) if rank <= (len(company) + 1) / 2 else ("right", len(company) + 1 - rank)
    return sentences(Message("where-die", arguments), Message("where-rank", {"rank": rank, "side": side}))


def where_all_lie(table: Table, viewpoint: Viewpoint) -> Message:
    zones = {zone: [die for die in table.dice if die.zone == zone] for zone in ("open", "tray", "sheet")}
    return sentences(
        *(
            Message("where-all", {"zone": _zone(zone), "dice": called(from_the_left(dice, table, viewpoint))})
            for zone, dice in zones.items()
            if dice
        )
    )


def _zone(zone: str) -> Message:
    return Message("where-zone", {"zone": zone})


def from_the_left(dice: Sequence[Die], table: Table, viewpoint: Viewpoint) -> list[Die]:
    return sorted(dice, key=lambda die: viewpoint.seen(table.view.place(die.x, die.y)).imag)


def die_set_apart(table: Table) -> Die | None:
    """The only die, or the one that lies clearly further from its neighbour than any other does."""
    places = {die: table.view.place(die.x, die.y) for die in table.dice}
    if len(places) < 3:
        return table.dice[0] if len(places) == 1 else None
    gaps = {die: min(abs(places[die] - places[other]) for other in places if other != die) for die in places}
    first, second, *_ = sorted(gaps, key=gaps.__getitem__, reverse=True)
    return first if gaps[first] > 1.5 * gaps[second] else None

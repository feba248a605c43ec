"""Gives a referee the tables that a camera would glimpse of simulated play, without drawing a picture."""

import cmath
import math
from dataclasses import dataclass
from random import Random

from tableref.datasets.film.cards.script import Planted, Reach, Rest, Said
from tableref.engine.table import Card, Stop, Table, View

WIDTH = 1000
VIEW = View(0.6)


@dataclass(frozen=True)
class Sharpness:
    """The chances that each kind of sign is seen."""

    stop: float = 1
    gap: float = 1
    shift: float = 1
    under: float = 1
    side: float = 1


SHARP = Sharpness()
BLURRED = Sharpness(stop=0.9, gap=0.5, shift=0.98, under=0.4, side=0.9)


def point(place):
    return place / WIDTH + complex(0.5, VIEW.aspect / 2)


def card(shown, **signs):
    turn = cmath.rect(1, math.radians(shown.angle))
    corners = [point(shown.place + turn * corner) for corner in (-29 - 44j, 29 - 44j, 29 + 44j, -29 + 44j)]
    return Card(shown.side, *VIEW.point(point(shown.place)), tuple(map(VIEW.point, corners)), **signs)


def on_top(lying):
    tops = {}
    for shown in lying:
        tops[next((place for place in tops if abs(place - shown.place) < 35), shown.place)] = shown
    return list(tops.values())


class Glimpser:
    def __init__(self, table, sharpness=SHARP, seed=0):
        self._seats, self.sharp, self._rng = table.seats, sharpness, Random(seed)
        self._seen, self._lying, self.t = {}, (), 0.0
        self.under_an_arm = ()

    def sights(self, beats):
        for beat in beats:
            if isinstance(beat, Said | Planted):
                yield self.t, beat
            elif isinstance(beat, Reach):
                self._lying, self.t = beat.lying, self.t + 0.5
                yield self.t, self._table(beat)
                self.t += beat.stays
            elif isinstance(beat, Rest):
                yield self.t, self._table(None)
                for _ in range(math.ceil(beat.seconds / 0.5)):
                    self.t += 0.5
                    yield self.t, None

    def _sees(self, sign):
        return self._rng.random() < getattr(self.sharp, sign)

    def _table(self, reach):
        hand = reach and reach.to

        def is_covered(shown):
            return any(at is not None and abs(shown.place - at) < 50 for at in (hand, *self.under_an_arm))

        hidden = [old for old in self._seen if is_covered(old)]
        tops, seen, cards = on_top(self._lying), {}, []
        for old in self._seen:
            unnoticed = old not in tops and hand is not None and not self._sees("gap")
            laid_over = old in self._lying or any(
                abs(new.place - old.place) < 35 for new in tops if new.height < 0.5
            )
            hidden += [old] * (unnoticed and not laid_over and old not in hidden)
        for shown in tops:
            old = next((old for old in self._seen if abs(old.place - shown.place) < 35), None)
            if is_covered(shown) or old in hidden:
                continue
            seen[shown] = self._seen.get(shown) or card(shown)
            if old is not shown and (old is None or old.side != shown.side or self._sees("shift")):
                faces = old and "back" not in (old.side, shown.side) and self._sees("under")
                cards.append(card(shown, shifted=True, covers=old in self._lying if faces else None))
            else:
                cards.append(seen[shown])
        self._seen = seen | {old: self._seen[old] for old in hidden}
        cards += [card(old, hidden=True) for old in hidden]
        path = ()
        if hand is not None and self._sees("stop"):
            middle, angle = self._seats[reach.seat]
            origin = point(middle + cmath.rect(100, math.radians(angle + 90))) if self._sees("side") else None
            path = (Stop(self.t, point(hand), origin),)
        return Table(
            (), tuple(cards), VIEW, hand_in_view=hand is not None, path=path, moving=reach is not None
        )

"""Turns simulated play with cards into the tables that a camera would give, without drawing a picture."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from ....engine.table import CARD_FACES, Card, Stop, Table, View
from .script import Beat, Planted, Reach, Rest, Said, Shown
from .tabletop import BACK, Tabletop

VIEW = View(0.6)
# Millimetres: the picture's width, how far from its middle a hand or an arm hides a card, how near two cards
# are in one place, and from a row to the picture's edge.
WIDTH, HIDES_WITHIN, SAME_PLACE, TO_THE_EDGE = 1000, 50, 35, 100
CORNERS = (-29 - 44j, 29 - 44j, 29 + 44j, -29 + 44j)
# Seconds from one table to the next.
STEP = 0.5


@dataclass(frozen=True)
class CardCamera:
    """The chance that each kind of sign is seen, and that of each fault. By default it sees all."""

    stop: float = 1
    """The hand's stop at a card."""
    gap: float = 1
    """The empty place of a card that is in a hand."""
    shift: float = 1
    """That a card lies otherwise than the one before it."""
    under: float = 1
    """Whether the last discard still lies under the new one."""
    side: float = 1
    """Where the arm comes from."""
    arms: bool = False
    """The whole arm hides cards, and not just the hand."""
    idle_stop: float = 0
    """A hand on its way out pauses over its own row."""
    dropout: float = 0
    """A card under an arm seems to be gone, and not just hidden."""
    misread: float = 0
    """A face is not sure. Half of those are read wrongly."""


FLAWLESS = CardCamera()
# About what the networks see in simulated films. The misreadings are rarer there.
FLAWED = CardCamera(0.9, 0.5, 0.99, 0.4, 0.9, arms=True, idle_stop=0.1, dropout=0.005, misread=0.005)
# Hands that never pause show a stop only where they turn back.
SWEEPING = replace(FLAWED, stop=0.6)


def point(place: complex) -> complex:
    """Where a place of the simulator's table is in the picture, in picture widths."""
    return place / WIDTH + complex(0.5, VIEW.aspect / 2)


class CardTables:
    """Plays beats out in time."""

    def __init__(self, table: Tabletop, camera: CardCamera = FLAWLESS, seed: int = 0) -> None:
        self.camera, self.t = camera, 0.0
        self.under_an_arm: Sequence[complex] = ()
        """Places that stay hidden, whatever the hand does."""
        self._table, self._rng = table, Random(seed)
        self._lying: Sequence[Shown] = ()
        self._seen: dict[Shown, Card] = {}

    def sights(self, beats: Iterable[Beat]) -> Iterator[tuple[float, Table | Said | Planted | None]]:
        """Gives each table, None for as long as it stays, and the beats that are no picture."""
        for beat in beats:
            if isinstance(beat, Said | Planted):
                yield self.t, beat
            elif isinstance(beat, Reach):
                self._lying, self.t = beat.lying, self.t + STEP
                if beat.to is None and self._happens(self.camera.idle_stop):
                    slot = self._rng.randint(1, self._table.size)
                    yield self.t - STEP / 2, self._glimpse(beat.seat, self._table.place(beat.seat, slot))
                yield self.t, self._glimpse(beat.seat, beat.to)
                self.t += beat.stays
            elif isinstance(beat, Rest):
                yield self.t, Table(cards=self._cards(()), view=VIEW)
                for _ in range(math.ceil(beat.seconds / STEP)):
                    self.t += STEP
                    yield self.t, None

    def correct(self, card: Card, face: str) -> None:
        """Takes a player's word for a card, for as long as it lies there."""
        for shown, seen in self._seen.items():
            if seen.corners == card.corners:
                self._seen[shown] = replace(seen, face=face, sure=True)

    def _happens(self, chance: float) -> bool:
        return self._rng.random() < chance

    def _glimpse(self, seat: int, hand: complex | None) -> Table:
        """The table in the middle of a move, with that seat's hand at a place or out of view."""
        if hand is None:
            return Table(cards=self._cards(()), view=VIEW, moving=True)
        camera, (middle, angle) = self.camera, self._table.seats[seat]
        edge = middle + cmath.rect(TO_THE_EDGE, math.radians(angle + 90))
        steps = math.ceil(abs(edge - hand) / SAME_PLACE) if camera.arms else 1
        cards = self._cards([hand + (edge - hand) * step / steps for step in range(steps)])
        stop = Stop(self.t, point(hand), point(edge) if self._happens(camera.side) else None)
        path = (stop,) * self._happens(camera.stop)
        return Table(cards=cards, view=VIEW, hand_in_view=True, path=path, moving=True)

    def _cards(self, arm: Sequence[complex]) -> tuple[Card, ...]:
        """The cards as they show, with an arm over these places."""

        tops, before, over = _on_top(self._lying), self._seen, (*arm, *self.under_an_arm)
        covered = {each for at in over for each in {*tops, *before} if abs(each.place - at) < HIDES_WITHIN}
        hidden = [old for old in before if old in covered or (arm and self._gap_is_missed(old, tops))]
        self._seen, cards = {}, list[Card]()
        for shown in tops:
            near = (old for old in before if abs(old.place - shown.place) < SAME_PLACE)
            old = shown if shown in before else next(near, None)
            if shown not in covered and old not in hidden:
                card = before[shown] if old is shown else self._read(shown, old)
                self._seen[shown] = replace(card, shifted=False, covers=None) if card.shifted else card
                cards.append(card)
        self._seen |= {old: before[old] for old in hidden}
        kept = (old for old in hidden if not self._happens(self.camera.dropout))
        return (*cards, *(replace(before[old], hidden=True) for old in kept))

    def _gap_is_missed(self, old: Shown, tops: Sequence[Shown]) -> bool:
        laid_over = old in self._lying or any(
            abs(new.place - old.place) < SAME_PLACE for new in tops if new.height < 0.5
        )
        return old not in tops and not laid_over and not self._happens(self.camera.gap)

    def _read(self, shown: Shown, old: Shown | None) -> Card:
        """A card that has come into view, where `old` was seen before."""
        camera, turn = self.camera, cmath.rect(1, math.radians(shown.angle))
        corners = tuple(VIEW.point(point(shown.place + turn * corner)) for corner in CORNERS)
        card = Card(shown.side, *VIEW.point(point(shown.place)), corners)
        if shown.side != BACK and self._happens(camera.misread):
            face = self._rng.choice(CARD_FACES) if self._happens(0.5) else card.face
            card = replace(card, face=face, sure=False)
        if old and old.side == shown.side and not self._happens(camera.shift):
            return card
        faces = old and BACK not in (old.side, shown.side) and self._happens(camera.under)
        return replace(card, shifted=True, covers=old in self._lying if faces else None)


def _on_top(lying: Iterable[Shown]) -> list[Shown]:
    tops: dict[complex, Shown] = {}
    for shown in lying:
        tops[next((place for place in tops if abs(place - shown.place) < SAME_PLACE), shown.place)] = shown
    return list(tops.values())

"""Weighs the moves that could explain a change of the discard pile.

Costs are those of `refereeing/evidence.py`. A number that is drawn and discarded with no other sign costs 0.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ...game import Move
from ...refereeing.evidence import IMPOSSIBLE
from .. import moves as m
from ..deal import Deal
from ..rules import Beverbende
from .handling import Handling, Landing, Touch
from .layout import Spot
from .pile_signs import CARRIED, DRAWN_FROM, FETCHED, PileSigns
from .row_signs import RowSigns, both_ends
from .sign_rates import SignRates

# The card under the top one has been seen, so that one was taken.
UNCOVERED = -8.0
# How likely each kind of move is, slot by slot. Players seldom waste an action, or misuse one.
EXCHANGE, SPIEK, RUIL, UNUSED, UNUSED_TREK2X, MISUSE = 1.5, 1.0, 3.5, 1.5, 2.5, 3.5
# That nothing was discarded: the same face was nudged, or the one under it came to light.
SAME_FACE, IN_ITS_OLD_POSE, IN_LINE, IN_A_NEW_POSE, UNKNOWN_UNDER = -2.5, -5.0, -1.5, 1.0, 2.0


@dataclass(frozen=True)
class Account:
    """One way to explain a step. Without moves, nothing was played."""

    moves: tuple[Move, ...]
    cost: float = 0
    touches: tuple[Touch, ...] = ()
    """Those in the rows that it rests on."""
    foul: str | None = None

    @property
    def player(self) -> str | None:
        return next((move.player for move in self.moves if isinstance(move, m.PlayerMove)), None)


class TurnSigns:
    """The signs around one landing. `since` is when the last move's discard landed."""

    def __init__(self, handling: Handling, rates: SignRates, landing: Landing, since: float) -> None:
        self._layout, self._rates, self._landing = handling.layout, rates, landing
        self._piles = PileSigns(handling, rates, landing, since)
        self._rows = RowSigns(handling, rates, landing, self._piles)

    def accounts(self, game: Beverbende, uncovered: bool) -> list[Account]:
        """Heaviest first, whoever's turn it is. `uncovered`: the card under the top one has been seen."""
        landing, piles, deal = self._landing, self._piles, game.deal
        # Only a pile of one card can be seen empty. Otherwise the top card was hard to make out.
        uncovered |= landing.touch.lifted and len(deal.discards) == 1 and not landing.card.covers
        twins = deal.discards[-2:-1] == deal.discards[-1:]
        # Twins are told apart by their poses alone, which says less than a hand at the draw pile.
        uncovered &= not (twins and piles.stopped_at_draw_pile and not piles.carried)
        covers = None if twins or uncovered else landing.card.covers
        took, drew = UNCOVERED if uncovered else piles.took(covers), piles.drew(covers)
        if landing.face == deal.top and not landing.touch.shifted and not uncovered:
            took, drew = took + self._rates.unshifted, drew + self._rates.unshifted
        found = list(self._no_move(deal, uncovered, took))
        for seat, player in enumerate(game.players):
            side = self._rates.owner(seat, landing.touch.side, self._layout.seats)
            for slot in self._layout.slots:
                cost, touches = self._rows.exchanged(Spot(seat, slot))
                cost += side + EXCHANGE + self._misused(seat, touches)
                found.append(Account((m.Take(player, slot, landing.face),), took + cost, touches))
                found.append(Account((m.Keep(player, slot, landing.face),), drew + cost, touches))
            for move, cost, touches in self._uses(game, seat):
                found.append(Account((move,), drew + side + cost, touches))
                if uncovered and landing.face == deal.top and isinstance(move, m.Ruil):
                    found.append(Account((), took + side + cost - EXCHANGE, touches, "action-from-discard"))
        return sorted(found, key=lambda account: account.cost)

    def _no_move(self, deal: Deal, uncovered: bool, took: float) -> Iterator[Account]:
        landing, piles = self._landing, self._piles
        if landing.face == deal.top:
            nudged = Account((), SAME_FACE - DRAWN_FROM * piles.stopped_at_draw_pile)
            yield Account((), took, foul="take-replaces-nothing") if uncovered else nudged
            return
        if len(deal.discards) == 1 or landing.face == deal.discards[-2] or not landing.card.sure:
            pose = IN_LINE if landing.in_line else IN_ITS_OLD_POSE
            unknown = UNKNOWN_UNDER if len(deal.discards) == 1 else IN_A_NEW_POSE
            # A hand that has been to a row and back has brought a card.
            brought = FETCHED * piles.stopped_at_draw_pile + 2 * CARRIED * piles.carried
            yield Account((), (pose if landing.lay_so_before else unknown) + max(took, FETCHED) - brought)
        if uncovered and landing.face not in deal.discards[-2:-1]:
            yield Account((), took, foul="take-replaces-nothing")

    def _uses(self, game: Beverbende, seat: int) -> Iterator[tuple[Move, float, tuple[Touch, ...]]]:
        player, face = game.players[seat], self._landing.face
        # Who draws next shows whether a `trek2x` was played, unless a draw is due anyway. Then it is asked.
        trek2x = UNUSED if game.draws_due > 1 else UNUSED_TREK2X
        yield m.Discard(player, face), {"spiek": UNUSED, "ruil": UNUSED, "trek2x": trek2x}.get(face, 0), ()
        if face == "trek2x":
            yield m.Trek2x(player), 0, ()
        for own in self._layout.row(seat) if face == "spiek" else ():
            cost, touches = self._rows.peeked(own)
            yield m.Spiek(player, own.slot), SPIEK + cost, touches
        for own in self._layout.row(seat) if face == "ruil" else ():
            for theirs in (spot for spot in self._rows.used if spot.seat != seat):
                cost, touches = self._rows.swapped(own, theirs)
                if touches:
                    yield (
                        m.Ruil(player, own.slot, game.players[theirs.seat], theirs.slot),
                        RUIL + cost,
                        touches,
                    )

    def _misused(self, seat: int, exchanged: tuple[Touch, ...]) -> float:
        """An action card may have come out of the row and been used all the same, which explains more."""
        face = self._landing.face
        if face not in ("spiek", "ruil") or not exchanged:
            return 0
        own, other = IMPOSSIBLE, IMPOSSIBLE
        for spot, (cost, touches) in self._rows.used.items():
            if touches and touches != exchanged and touches[0].moments[-1] > self._landing.t:
                own, other = (min(own, cost), other) if spot.seat == seat else (own, min(other, cost))
        return min(MISUSE + (SPIEK + own if face == "spiek" else RUIL + both_ends(own, other)), 0)

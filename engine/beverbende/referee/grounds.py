"""Whether a foul's grounds were seen well enough to accuse anyone.

A move may only seem to break a rule because an earlier one was misread or missed. Then the referee asks.
"""

import itertools

from .. import moves as m
from ..rules import TurnMove
from .handling import ONE_GO, Handling
from .histories import SURE, Entries, Entry, Given, last_move_at
from .layout import DISCARD_PILE, Spot

ABOUT_THE_ORDER = ("row-out-of-turn", "turn-after-end", "draw-due")


def is_beyond_doubt(foul: Entry, earlier: Entries, handling: Handling) -> bool:
    """For a change of the discard pile that the rules refuse. `earlier` is the round so far."""
    landing, reason, move = foul.landing, foul.account.foul, next(iter(foul.account.moves), None)
    if landing is None or landing.unwatched or not landing.card.sure:
        return False
    if reason == "card-moved" and isinstance(move, m.Take | m.Keep):
        return was_rearranged(Spot(foul.before.players.index(move.player), move.slot), earlier, handling)
    if reason == "take-replaces-nothing":
        # Another card on the pile more likely came out of a row, unseen.
        return landing.face == foul.before.deal.top
    if reason not in ABOUT_THE_ORDER:
        return True
    if reason == "row-out-of-turn" and foul.before.draws_due:
        # A `trek2x` may have been left unused, or its draw kept, which ends the turn.
        return False
    return _order_is_sure(earlier) and not _has_missed_a_discard(foul, earlier, handling)


def _has_missed_a_discard(foul: Entry, earlier: Entries, handling: Handling) -> bool:
    """A pile of several cards is never empty, so if it seemed to be, its top card was overlooked."""
    since = last_move_at(earlier)
    return len(foul.before.deal.discards) > 1 and any(
        touch.spot == DISCARD_PILE and touch.lifted and touch.began > since for touch in handling.touches
    )


def was_rearranged(spot: Spot, earlier: Entries, handling: Handling) -> bool:
    """Whether a hand has handled this card and another of its row in one go, since the last move on it."""
    explained = [touch for entry in earlier for touch in entry.account.touches]
    since = max((touch.moments[-1] for touch in explained if touch.spot == spot and touch.moved), default=-1)
    others = [
        touch
        for touch in handling.touches
        if touch.spot.seat == spot.seat and touch.moments[-1] > since and not touch.face_up
        if touch.ended is not None and (touch.moved or touch.stops) and touch not in explained
    ]
    return any(
        one.spot == spot != other.spot
        and (one.moved or other.moved)
        and abs(one.moments[0] - other.moments[0]) < ONE_GO
        and not handling.paused_between(one.moments[0], other.moments[0])
        for one, other in itertools.permutations(others, 2)
    )


def _order_is_sure(earlier: Entries) -> bool:
    """Whether every turn was plain since the last one that showed, or was told, whose it was."""
    for entry in reversed(earlier):
        if any(isinstance(move, m.TakeTable) for move in entry.moves) and len(entry.moves) == 1:
            return False
        if entry.doubtful or entry.baseless or entry.regret > SURE:
            return False
        is_turn = any(isinstance(move, TurnMove) for move in entry.moves)
        if is_turn and (isinstance(entry.step, Given) or any(each.moved for each in entry.account.touches)):
            return True
    return True

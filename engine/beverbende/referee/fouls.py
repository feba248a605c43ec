"""The fouls, their words, and how each is mended."""

import itertools
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal

from ...events import Event
from ...message import Argument, Message, face_name
from ...refereeing.fouls import Foul
from ...table import Card
from .. import moves as m
from ..cards import ACTIONS
from ..rules import Beverbende
from .handling import Handling, Touch
from .histories import Entries, Entry, last_move_at, last_turn, player_due
from .layout import DISCARD_PILE, Spot

Mending = Literal["top-restored", "swapped-back", "next-move", "row-count", "row-shown"]

# Other refusals of a move point to a misreading, not to a foul.
CALLED = (
    "row-out-of-turn",
    "take-replaces-nothing",
    "action-from-discard",
    "card-moved",
    "turn-after-end",
    "take-action-card",
    "draw-due",
)


@dataclass(frozen=True, eq=False)
class CardFoul(Foul):
    """A foul of Beverbende, with the way in which it is mended."""

    mending: Mending
    t: float
    spots: tuple[Spot, ...] = ()
    entry: Entry | None = None
    """What is recorded if the foul stands."""

    @property
    def identity(self) -> Hashable:
        return self.mending, self.event.player


def foul_event(
    reason: str,
    player: str | None,
    cards: Sequence[Card],
    key: str = "",
    line: str | None = None,
    **words: Argument,
) -> Event:
    message = Message(f"table-foul-{key or reason}", {"player": player or "", **words})
    return Event("foul", message, reason=reason, player=player, cards=tuple(cards), line=line)


def landing_foul(entry: Entry, handling: Handling, earlier: Entries, t: float) -> CardFoul:
    """For a change of the discard pile that no legal move explains."""
    game, account = entry.before, entry.account
    reason, move = account.foul or "", next(iter(account.moves), None)
    due = player_due(game)
    player = account.player or due
    spots = tuple(touch.spot for touch in account.touches)
    cards = [card for spot in (*spots, DISCARD_PILE) for card in handling.card_at(spot)]
    top, line = face_name(game.deal.top), str(move) if move else None
    if reason == "action-from-discard":
        return CardFoul(foul_event(reason, player, cards, f"{reason}-ruil"), "swapped-back", t, spots, entry)
    if reason == "take-replaces-nothing":
        put_back = entry.landing and entry.landing.face == game.deal.top
        event = foul_event(reason, player, cards, top=top)
        return CardFoul(event, "next-move" if put_back else "top-restored", t, spots, entry)
    idle, key = idle_actions(earlier), reason
    if (
        reason in ("row-out-of-turn", "turn-after-end")
        and "trek2x" in idle
        and game.just_played == game.players.index(player or "")
    ):
        reason = idle["trek2x"]
        key = f"{reason}-trek2x"
    words: dict[str, Argument] = {"due": due or "", "top": top}
    if isinstance(move, m.Take | m.Keep) and reason == "card-moved":
        known = game.deal.card(game.players.index(move.player), move.slot).public
        words |= {"slot": move.slot, "face": face_name(known or "")}
    return CardFoul(foul_event(reason, player, cards, key, line, **words), "top-restored", t, spots, entry)


def reveal_foul(game: Beverbende, move: m.Reveal, handling: Handling, t: float) -> CardFoul:
    """For a row in which a known card is not where everyone saw it go."""
    seat = game.players.index(move.player)
    known = game.known_rows()[move.player]
    wrong = [slot for slot, face in enumerate(known, 1) if face not in (None, move.faces[slot - 1])]
    missed = [known[slot - 1] for slot in wrong]
    elsewhere = set(missed) - {move.faces[slot - 1] for slot in wrong}
    found = [slot for slot, face in enumerate(move.faces, 1) if face in elsewhere and face != known[slot - 1]]
    spots = tuple(Spot(seat, slot) for slot in sorted({*wrong, *found}))
    cards, face = [handling.faces[spot] for spot in spots], face_name(missed[0] or "")
    event = foul_event("card-moved", move.player, cards, "card-moved-shown", slot=wrong[0], face=face)
    return CardFoul(event, "row-shown", t, spots)


def idle_actions(entries: Entries) -> dict[str, str]:
    """The action cards that the last move handled without effect, with the foul that using each would be."""
    entry = last_turn(entries)
    move = entry.moves[-1] if entry else None
    if entry is None or not isinstance(move, m.Take | m.Keep):
        return {}
    idle = {move.out or "": "action-from-row"}
    if isinstance(move, m.Take):
        idle[entry.before.deal.top] = "action-from-discard"
    return {face: reason for face, reason in idle.items() if face in ACTIONS}


def misused_peek(entries: Entries, handling: Handling, t: float) -> CardFoul | None:
    """A card lifted by the player who has just handled a `spiek` that has no effect."""
    game, entry = entries[-1].game, last_turn(entries)
    reason = idle_actions(entries).get("spiek")
    if not reason or entry is None or game.just_played is None:
        return None
    exchanged = [touch.spot for touch in entry.account.touches]
    own = [touch for touch in _since_last_move(entries, handling) if touch.spot.seat == game.just_played]
    peeks = [
        touch for touch in own if touch.lifted and touch.spot not in exchanged and touch.ended is not None
    ]
    if not peeks or not exchanged:
        return None
    cards = (*handling.card_at(peeks[0].spot), *handling.card_at(DISCARD_PILE))
    event = foul_event(reason, game.players[game.just_played], cards, f"{reason}-spiek")
    return CardFoul(event, "next-move", t, (peeks[0].spot,))


def stray_swap(entries: Entries, handling: Handling, t: float) -> CardFoul | None:
    """Finds cards of two rows that have changed places, although no `ruil` was drawn for it."""
    game = entries[-1].game
    public = (move for entry in reversed(entries) for move in entry.moves if not move.private)
    if isinstance(next((move for move in public if not isinstance(move, m.Knock)), None), m.Ruil):
        return None
    idle = idle_actions(entries).get("ruil")
    ruil_at_hand = bool(idle) or game.deal.top == "ruil"
    opening_looks = game.turns < len(game.players) and not (ruil_at_hand and game.turns)
    done = [touch for touch in _since_last_move(entries, handling) if touch.ended is not None]
    if idle:
        done += _visited_meanwhile([touch for touch in done if touch.lifted], handling)
    for one, other in itertools.combinations(done, 2):
        lifted = [each for each in (one, other) if each.lifted] or (one, other)
        looked = opening_looks and all(each.spot.slot in (1, len(game.slots)) for each in lifted)
        # Fingers that tidy two rows shift cards but lift none, and an arm that passes for a gap shifts none.
        exchanged = one.shifted and other.shifted and (one.lifted or other.lifted)
        if not looked and _in_one_go(one, other, handling) and (ruil_at_hand or exchanged):
            spots = one.spot, other.spot
            return CardFoul(_swap_event(game, spots, idle, handling), "swapped-back", t, spots)
    return None


def _swap_event(game: Beverbende, spots: Sequence[Spot], idle: str | None, handling: Handling) -> Event:
    """Blames a swap on whoever had a `ruil` at hand, or else on nobody in particular."""
    seats, cards = [spot.seat for spot in spots], [card for spot in spots for card in handling.card_at(spot)]
    if idle and game.just_played is not None and game.just_played in seats:
        return foul_event(idle, game.players[game.just_played], cards, f"{idle}-ruil")
    if idle or game.deal.top == "ruil":
        return foul_event("action-from-discard", player_due(game), cards, "action-from-discard-ruil")
    return foul_event("row-out-of-turn", None, cards, "swap", players=[game.players[seat] for seat in seats])


def is_swapped_back(foul: CardFoul, handling: Handling) -> bool:
    again = (touch for touch in handling.touches if touch.began > foul.t and touch.ended is not None)
    handled = [touch for touch in again if touch.moved]
    return {touch.spot for touch in handled + _visited_meanwhile(handled, handling)} >= set(foul.spots)


def _visited_meanwhile(away: Sequence[Touch], handling: Handling) -> list[Touch]:
    """Where the hand stopped while it held one of these cards. A swapped card may lie just as the last."""
    return [
        touch
        for touch in handling.touches
        if touch.spot.seat >= 0 and touch.ended is not None and touch.covered and not touch.moved
        if any(
            each.moments[0] < stop < each.moments[-1] and not handling.paused_between(each.moments[0], stop)
            for each in away
            for stop in touch.stops
        )
    ]


def _since_last_move(entries: Entries, handling: Handling) -> list[Touch]:
    entry, since = last_turn(entries), last_move_at(entries)
    return [
        touch
        for touch in handling.touches
        if touch.spot.seat >= 0 and touch.moments[-1] > since and touch.moved and not touch.face_up
        if entry is None or touch not in entry.account.touches
    ]


def _in_one_go(one: Touch, other: Touch, handling: Handling) -> bool:
    apart = any((one.ended or 0) <= pause < other.began for pause in handling.pauses)
    # An arm that reaches across the table comes in at another place, but not at the far row's own.
    across = other.side != other.spot.seat and one.moments[0] < other.moments[0] < one.moments[-1]
    return (
        one.spot.seat != other.spot.seat
        and (one.side == other.side or None in (one.side, other.side) or across)
        and not apart
    )

"""The reason that goes with a hint. It names only what the seat has seen, and calls the rest an estimate."""

from ...game import Move
from ...message import Argument, Message, face_name
from .. import moves as m
from ..cards import NUMBERS, points
from ..rules import Beverbende
from .expectations import Expectations
from .move_values import Draw


def why(game: Beverbende, seat: int, move: Move | None) -> Message:
    rows = game.known_rows(game.players[seat])
    own, held = rows[game.players[seat]], game.drawn_card(game.players[seat]) or ""
    match move:
        case m.Take() | m.Keep():
            new, old = game.deal.top if isinstance(move, m.Take) else held, own[move.slot - 1]
            if old is None:
                return _reason(
                    "replaces-unknown", new=face_name(new), average=_average(game, seat, move.slot)
                )
            return _reason("replaces", new=face_name(new), old=face_name(old), change=_change(game, old, new))
        case Draw():
            if game.draws_due:
                return _reason("draw-due")
            hidden, top = Expectations(game, seat).unseen, game.deal.top
            if top not in NUMBERS and game.variant.take_action == "no":
                return _reason("draw-only")
            lower = sum(chance for face, chance in hidden.items() if points(face) < points(top))
            return _reason("draw", top=face_name(top), percent=round(100 * lower))
        case m.Discard():
            if game.draws_due > 1:
                return _reason("discard-and-draw")
            if _is_certain(game, held) and all(
                face and _is_certain(game, face) and points(face) <= points(held) for face in own
            ):
                return _reason("discard-no-lower", face=face_name(held))
            return _reason("discard", face=face_name(held))
        case m.Spiek():
            return _reason("spiek-known" if own[move.slot - 1] else "spiek", slot=move.slot)
        case m.Ruil():
            given, received = own[move.slot - 1], rows[move.other][move.other_slot - 1]
            return _reason("ruil", other=move.other, given=_card(given), received=_card(received))
        case m.Trek2x():
            return _reason("trek2x")
        case _:
            total = round(Expectations(game, seat).row(seat, 0))
            exact = all(face and _is_certain(game, face) for face in own)
            row = _reason("row-exact" if exact else "row-estimate", points=total)
            return _reason("knock" if move else "wait", row=row)


def _reason(key: str, **arguments: Argument) -> Message:
    return Message(f"coach-cards-{key}", arguments)


def _card(face: str | None) -> Message:
    return _reason("known-card", face=face_name(face)) if face else _reason("unknown-card")


def _average(game: Beverbende, seat: int, slot: int) -> int:
    expected = Expectations(game, seat)
    return round(expected.mean(expected.chances(seat, slot)))


def _is_certain(game: Beverbende, face: str) -> bool:
    """Whether it is known what the card will count."""
    return face in NUMBERS or game.variant.action_cards == "nine"


def _change(game: Beverbende, old: str, new: str) -> Message:
    if not (_is_certain(game, old) and _is_certain(game, new)):
        return _reason("change-open")
    change = points(new) - points(old)
    return _reason(
        "change-less" if change < 0 else "change-more" if change else "change-none", count=abs(change)
    )

"""How a seat likes to be spoken to, the memory aid, and showing or hiding secrets at the table."""

from collections.abc import Iterable
from dataclasses import replace

from ...engine.events import Event
from ...engine.message import Message
from ..commands import Command, in_english
from .announcement import reply
from .play import Play
from .question_steps import Seat
from .settings import DETAILS

RATES = (0.6, 0.8, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0)
"""Of normal speech. People who use a screen reader all day listen at twice that and more."""


def next_rate(now: float, faster: bool) -> float:
    if faster:
        return next((rate for rate in RATES if rate > now), now)
    return next((rate for rate in reversed(RATES) if rate < now), now)


class Preferences:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._rates: dict[Seat, float] = {}

    def obey(self, command: Command, seat: Seat) -> list[Event] | None:
        play = self._play
        words = [in_english(word) for word in command.words]
        owner = seat or play.table_player
        match command.verb, words:
            case "faster" | "slower", _:
                return self._step_rate(command.verb == "faster", seat)
            case "detail", []:
                now = play.settings.seat_details.get(owner or "", play.settings.detail)
                return self.set_detail(DETAILS[(DETAILS.index(now) + 1) % len(DETAILS)], owner)
            case "detail", [detail] if detail in DETAILS:
                return self.set_detail(detail, owner)
            case "detail", [_, detail] if detail in DETAILS and (
                player := play.player_named(command.words[0])
            ):
                return self.set_detail(detail, player) if seat in (None, player) else None
            case "aid", [] | ["on"] | ["off"] if play.settings.kit.has_secrets:
                on = words == ["on"] if words else not play.secrecy.has_aid(seat)
                return self.set_memory_aid(
                    [owner] if owner and (on or seat) else play.people_at_the_table, on
                )
            case "show", _ if seat is None:
                return play.secrecy.show()
            case "hide", _ if seat is None:
                return play.secrecy.hide()
            case "me", [_] if seat is None and (player := play.player_named(command.words[0])):
                play.table_player = player
                return [reply("me", player=player)]
            case _:
                return None

    def set_rate(self, rate: float, seat: Seat) -> None:
        self._rates[seat] = rate

    def set_detail(self, detail: str, player: str | None = None) -> list[Event]:
        """For one player, or for all who have no level of their own."""
        play, level = self._play, Message(f"detail-{detail}")
        if player is None:
            play.settings = replace(play.settings, detail=detail)
            return [Event("status", Message("status-detail", {"detail": level}), reason="detail")]
        play.settings = replace(play.settings, details={**play.settings.seat_details, player: detail})
        return [reply("own-detail", player=player, detail=level)]

    def set_memory_aid(self, players: Iterable[str], on: bool) -> list[Event]:
        """Everyone hears of it, as they would see someone take notes."""
        play, named = self._play, list(players)
        if not named:
            return [reply("aid-nobody")]
        aided = {*play.settings.seats_of(play.settings.memory_aid)}
        aided = aided.union(named) if on else aided.difference(named)
        play.settings = replace(play.settings, memory_aid=tuple(seat for seat in play.seats if seat in aided))
        reason = "aid-on" if on else "aid-off"
        return [Event("status", Message(f"status-{reason}", {"players": named}), reason=reason)]

    def _step_rate(self, faster: bool, seat: Seat) -> list[Event]:
        rate = self._rates[seat] = next_rate(self._rates.get(seat, 1.0), faster)
        return [replace(reply("rate", percent=round(rate * 100)), rate=rate, repeatable=False)]

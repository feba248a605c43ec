"""Whose turn it is, from the number of turns played."""

from dataclasses import dataclass

from ...events import Event
from ...menus import sentences
from ...message import Message
from ..effects import round_gift
from ..rules import ROUNDS, SOLO_TURNS_A_ROUND

MOST_PLAYERS = max(ROUNDS)


@dataclass(frozen=True)
class Seating:
    players: tuple[str, ...]
    """With none, there are no names and no rounds."""

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def _turns_a_round(self) -> int:
        return SOLO_TURNS_A_ROUND if self.solo else len(self.players)

    @property
    def turns(self) -> int:
        """Of a whole game."""
        return self._turns_a_round * ROUNDS[len(self.players)]

    def active(self, number: int) -> str | None:
        return self.players[number % len(self.players)] if self.players else None

    def round(self, number: int) -> int:
        """After the last round, a new game starts."""
        return number // self._turns_a_round % ROUNDS[len(self.players)] + 1

    def before(self, number: int) -> list[Event]:
        """What to say when the turn before this one is over."""
        player = self.active(number)
        if player is None:
            return []
        round_number, opens_round = self.round(number), number % self._turns_a_round == 0
        if not opens_round:
            reason = "solo-turn" if self.solo else "next-turn"
        elif round_number == 1:
            reason = "game-over" if number else "next-round"
        else:
            reason = "last-round" if round_number == ROUNDS[len(self.players)] else "next-round"
        message = Message(f"paper-{reason}", {"player": player, "round": round_number})
        if opens_round and reason != "game-over":
            message = sentences(message, round_gift(round_number))
        return [Event("status", message, reason=reason, player=None if reason == "game-over" else player)]

"""Who may know and do what."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...engine.beverbende.moves import Sees
from ...engine.beverbende.rules import Beverbende, Stage
from ...engine.game import Game
from ...engine.questions import Question
from .asking import Seat

if TYPE_CHECKING:
    from .play import Play


class Secrecy:
    def __init__(self, play: "Play") -> None:
        self._play = play

    def confidants(self, player: str | None) -> frozenset[Seat]:
        """The devices that may be told a player's private cards."""
        on_the_screen = self._play.settings.mode == "screen" and player in self._play.people_at_the_table
        own: set[Seat] = {player} if player in self._play.people else set()
        return frozenset(own | {None} if on_the_screen else own)

    def may_answer(self, question: Question, seat: Seat) -> bool:
        if question.private:
            return seat in self.confidants(question.player)
        if question.ahead_of:
            return seat is None and question.ahead_of in self._play.people_at_the_table
        return seat is None or question.player in (None, seat)

    def may_tell(self, player: str, words: Sequence[str], seat: Seat) -> bool:
        """Whether a typed line for this player is the seat's to give. A refusal can betray a hidden card."""
        if seat is not None:
            return seat == player
        secret = "sees" in words or (self._play.settings.game, self._play.settings.mode) == (
            "beverbende",
            "screen",
        )
        return player in self._play.people_at_the_table or not secret

    def has_aid(self, seat: Seat) -> bool:
        aided = self._play.settings.seats_of(self._play.settings.memory_aid)
        return any(player in aided for player in (self._play.people_at_the_table if seat is None else [seat]))

    def view(self, seat: Seat, player: str | None = None) -> Game | None:
        """The game as this device may see it, when it speaks for `player`."""
        game = self._play.referee.game
        return game.view(self._knower(seat, player)) if game else None

    def known_rows(self, seat: Seat) -> dict[str, tuple[str | None, ...]]:
        """Without the memory aid, only the cards that lie face up or are being looked at."""
        game = self._play.referee.game
        if not isinstance(game, Beverbende):
            return {}
        knower = self._knower(seat)
        rows = game.known_rows(knower)
        if self.has_aid(seat) or game.stage in (Stage.DEAL, Stage.REPLACE):
            return rows
        looking = self._slots_looked_at(knower) if self._play.settings.mode == "screen" else ()
        return {
            player: tuple(
                face if at in game.revealed or (player == knower and slot in looking) else None
                for slot, face in enumerate(row, 1)
            )
            for at, (player, row) in enumerate(rows.items())
        }

    def _knower(self, seat: Seat, player: str | None = None) -> str | None:
        """Whose private looks the device is shown."""
        if seat is not None:
            return seat if seat in self._play.people else None
        trusted = [each for each in self._play.people if None in self.confidants(each)]
        if player is not None:
            return player if player in trusted else None
        asked = next(
            (question.player for question in self._play.referee.questions if question.pressing), None
        )
        return next(
            (each for each in (asked, self._play.turn) if each in trusted),
            trusted[0] if len(trusted) == 1 else None,
        )

    def _slots_looked_at(self, player: str | None) -> list[int | None]:
        """Since the last move that everyone saw."""
        slots: list[int | None] = []
        for move in reversed(self._play.referee.moves):
            if not isinstance(move, Sees):
                break
            slots += [move.slot] if move.player == player else []
        return slots

"""Whose secrets the table's own screen shows now, and those that wait to be shown. None of it is stored."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ...engine.events import Event
from ...engine.game import Move
from ...engine.message import Message
from ...engine.questions import Answer, Question
from .announcement import Reply, reply

SHOW, HIDE = "show", "hide"
HIDDEN = replace(reply("hidden"), repeatable=False)
"""On this announcement, every output forgets the secrets that it was given."""


class Curtain:
    """It opens for one player at a time, on a press at the table, and starts closed."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self.open_for: str | None = None
        self.has_opened_for: set[str] = set()
        self._move_count = len(moves)
        self._latest: list[Event] = []
        """The secrets since the last move, wherever they went."""
        self._unseen: list[Event] = []
        """The secrets that came while it was closed to their owner."""

    def follow(
        self, events: Sequence[Event], moves: Sequence[Move], by_the_table: bool, present: Collection[str]
    ) -> list[Event]:
        """Opens or closes for what one input has led to. Gives `HIDDEN` if it closed.

        A move at the table closes it. A move that brings its own player a secret, such as a draw, is that
        player's way to say "show". A secret that comes back by an undo or a restart opens nothing.
        """
        before, self._move_count = self._move_count, len(moves)
        moved = len(moves) != before
        secrets = [event for event in events if event.private]
        stays = self.open_for in present and not (moved and by_the_table)
        closing = [] if stays else self.close()
        mover = getattr(moves[before], "player", None) if len(moves) > before else None
        if by_the_table and mover and mover in present and any(event.player == mover for event in secrets):
            self._open(mover)
        if moved:
            self._latest, self._unseen = [], []
        self._latest += [
            event for event in secrets if not (isinstance(event, Reply) or event in self._latest)
        ]
        return closing

    def hold(self, secret: Event) -> None:
        if secret not in self._unseen:
            self._unseen.append(secret)

    def question(self, deciding: Collection[str | None], present: Sequence[str]) -> Question | None:
        """Asks to show or to hide. `deciding` are the players who have a private question open."""
        if player := self.open_for:
            asked = Message("ask-hide", {"player": player})
            hide = Question(HIDE, asked, (Answer(Message("meaning-hide"), HIDE),), player, private=True)
            return None if player in deciding else hide
        if player := self._waiting(deciding, present):
            answers = [Answer(Message("meaning-show"), SHOW)]
            answers += [] if player in deciding else [Answer(Message("ask-show-no"), HIDE)]
            return Question(SHOW, Message("ask-show", {"player": player}), tuple(answers), player)
        return None

    def show(self, deciding: Collection[str | None], present: Sequence[str]) -> list[Event]:
        """Opens for whoever is waiting, and gives their secrets."""
        player = None if self.open_for else self._waiting(deciding, present)
        if player is None:
            return [reply("nothing-to-show")]
        again = [event for event in self._latest if player in deciding and event not in self._unseen]
        secrets = [event for event in (*again, *self._unseen) if event.player == player]
        self._forget(player)
        self._open(player)
        return secrets

    def hide(self, deciding: Collection[str | None], present: Sequence[str]) -> list[Event]:
        """Closes, or turns down what was waiting to be shown."""
        if self.open_for is None:
            self._forget(self._waiting(deciding, present))
        self.open_for = None
        return [HIDDEN]

    def close(self) -> list[Event]:
        was_open, self.open_for = self.open_for, None
        return [HIDDEN] if was_open else []

    def _open(self, player: str) -> None:
        self.open_for = player
        self.has_opened_for.add(player)

    def _waiting(self, deciding: Collection[str | None], present: Sequence[str]) -> str | None:
        owners = {*deciding, *(event.player for event in self._unseen)}
        return next((player for player in present if player in owners), None)

    def _forget(self, player: str | None) -> None:
        self._unseen = [event for event in self._unseen if event.player != player]

"""Saves a game of Clever on paper sheets, one finished turn at a time."""

from collections.abc import Sequence

from ..engine.clever.moves import PaperSheet, TakeTable
from ..engine.clever.referee import FinishedTurn
from ..engine.clever.referee.seating import Seating
from ..engine.clever.rules import Clever
from ..engine.clever.turn import ROLLS, Stage
from ..engine.notation import fold
from .store.errors import RecordError
from .store.record import GameRecord, GameStore


class PaperRecord:
    """Nothing is stored before the first turn has ended. Methods raise `RecordError` or a `Refusal`."""

    def __init__(self, players: Sequence[str], store: GameStore, record: GameRecord | None = None) -> None:
        self.players = tuple("-".join(name.split()) for name in players)
        """As a game file writes them, where a name is one word."""
        self._store, self._record = store, record
        self._seating = Seating(self.players)
        self._saved: FinishedTurn | None = None

    @classmethod
    def resume(cls, store: GameStore) -> "PaperRecord":
        """The unfinished game on paper sheets that was played last."""
        for record in map(store.open, store.ids()):
            game = record.game
            if isinstance(game, Clever) and not game.finished and len(game.paper) == len(game.players):
                return cls(game.players, store, record)
        raise RecordError("no-paper-game")

    def is_played_by(self, players: Sequence[str]) -> bool:
        written = PaperRecord(players, self._store).players
        return list(map(fold, written)) == list(map(fold, self.players))

    @property
    def turns_played(self) -> int:
        game = self._record.game if self._record else None
        return game.turn.number if isinstance(game, Clever) else 0

    def save(self, turn: FinishedTurn) -> None:
        """A turn that comes again replaces itself, as when its last pick was taken back."""
        before, self._saved = self._saved, turn
        if before and (turn == before or turn.number < before.number):
            return
        if self._record and before and before.number == turn.number:
            self._record.undo(2)
        elif self._record is None or (
            before and self._seating.game(turn.number) > self._seating.game(before.number)
        ):
            self._record = self._store.create(Clever.new(self.players), map(PaperSheet, self.players))
        player = self.players[turn.number % len(self.players)]
        stage = Stage.PLACE if self._seating.solo and turn.number % 2 else Stage.OVER
        self._record.play(
            TakeTable(player, self._seating.round(turn.number), stage, ROLLS, turn.dice), "next"
        )

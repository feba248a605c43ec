"""The record of a game at the table: a recorded for each turn, and the players' answers that go into them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...game import Move
from ..moves import PaperScore
from ..rules import Clever
from .recorded_turn import RecordedTurn, Told, write_turn
from .seating import Seating
from .state import Throw


class Record:
    """The record waits for every kept seat. Each seat also has turns of its own, which wait for no other."""

    def __init__(self, opening: Clever, moves: Sequence[Move]) -> None:
        self.opening = opening
        self.earlier = tuple(moves)
        """The moves that it was given, which no answer changes."""
        self.start = opening
        for move in moves:
            self.start = self.start.play(move)
        self.told: tuple[Told, ...] = ()
        self.scores: tuple[PaperScore, ...] = ()
        self._throws: tuple[Throw, ...] = ()
        self.begun = 0
        self._written: dict[int | None, list[RecordedTurn]] = {}
        self.version = 0
        """Rises whenever the turns may have changed."""

    @property
    def game(self) -> Clever:
        game = self.turns()[-1].game
        for score in self.scores:
            game = game.play(score)
        return game

    @property
    def moves(self) -> tuple[Move, ...]:
        written = (entry.move for recorded in self.turns() for entry in recorded.entries)
        return *self.earlier, *written, *self.scores

    @property
    def kept(self) -> list[int]:
        paper = self.turns()[-1].game.paper
        return [seat for seat in range(len(self.start.players)) if seat not in paper]

    @property
    def played_on(self) -> bool:
        """A whole turn has followed the last. Dice that are only dropped into the box make none."""
        turns = Seating(self.start.players).turns
        return any(throw.closed and throw.number >= turns for throw in self._throws)

    def throws(self, number: int) -> tuple[Throw, ...]:
        return tuple(throw for throw in self._throws if throw.number == number)

    def is_behind(self, recorded: RecordedTurn) -> bool:
        """Whether dice have been thrown since the point that this turn has come to."""
        later = any(throw.number > recorded.number for throw in self._throws)
        return later or recorded.slot < len(self.throws(recorded.number)) - 1

    def turns(self, seat: int | None = None) -> list[RecordedTurn]:
        """Those of the record, or a seat's own."""
        if seat not in self._written:
            waits = self.turns()[-1].waits if seat is not None else ()
            held_up = any(wait.seat not in (None, seat) for wait in waits)
            self._written[seat] = self._write(seat) if seat is None or held_up else self.turns()
        return self._written[seat]

    def see(self, throws: tuple[Throw, ...]) -> None:
        if throws != self._throws:
            self._throws = throws
            self._changed()

    def add(self, told: Told) -> None:
        """The player's answers for that slot that no longer apply are dropped."""
        player = getattr(told.move, "player", None)
        turns = self.turns(self.start.players.index(player) if player else None)
        used = {
            entry.move for recorded in turns if recorded.number == told.number for entry in recorded.entries
        }

        def stands(old: Told) -> bool:
            return replace(old, move=told.move) != told or _player(old) != player or old.move in used

        self.told = (*filter(stands, self.told), told)
        self._changed()

    def withdraw(self, number: int, slot: int) -> None:
        self.told = tuple(told for told in self.told if (told.number, told.slot) != (number, slot))
        self._changed()

    def begin_turn(self, number: int) -> None:
        """The players say that this turn is next, whatever was seen."""
        self.begun = number
        self.told = tuple(told for told in self.told if told.number < number)
        self._changed()

    def report(self, score: PaperScore) -> None:
        self.scores = (*(old for old in self.scores if old.player != score.player), score)
        self._changed()

    def tell_all(self, told: Iterable[Told], scores: Iterable[PaperScore]) -> None:
        """The answers of a game that is taken up again."""
        self.told, self.scores = tuple(told), tuple(scores)
        self._changed()

    def _changed(self) -> None:
        self._written = {}
        self.version += 1

    def _write(self, only: int | None) -> list[RecordedTurn]:
        game = self.start
        latest = max(self._throws[-1].number if self._throws else 0, self.begun)
        in_a_game = Seating(game.players).turns
        latest = latest if self.played_on else min(latest, in_a_game - 1)
        turns: list[RecordedTurn] = []
        for number in range(game.turn.number, in_a_game):
            told = tuple(told for told in self.told if told.number == number)
            turns.append(write_turn(game, number, self.throws(number), number < latest, told, only))
            game = turns[-1].game
            if not turns[-1].ended:
                break
        return turns or [RecordedTurn(game.turn.number, game)]


def _player(told: Told) -> str | None:
    return getattr(told.move, "player", None)

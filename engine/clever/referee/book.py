"""The record of a game at the table: a page for each turn, and the players' answers that go into them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...game import Move
from ..moves import PaperScore
from ..rules import Clever
from .pages import Page, Told, write_page
from .seating import Seating
from .turn import Throw


class Book:
    """The record waits for every kept seat. Each seat also has pages of its own, which wait for no other."""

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
        self._written: dict[int | None, list[Page]] = {}
        self.edition = 0
        """Rises whenever the pages may have changed."""

    @property
    def game(self) -> Clever:
        game = self.pages()[-1].game
        for score in self.scores:
            game = game.play(score)
        return game

    @property
    def moves(self) -> tuple[Move, ...]:
        written = (entry.move for page in self.pages() for entry in page.entries)
        return *self.earlier, *written, *self.scores

    @property
    def kept(self) -> list[int]:
        paper = self.pages()[-1].game.paper
        return [seat for seat in range(len(self.start.players)) if seat not in paper]

    @property
    def played_on(self) -> bool:
        """A whole turn has followed the last. Dice that are only dropped into the box make none."""
        turns = Seating(self.start.players).turns
        return any(throw.closed and throw.number >= turns for throw in self._throws)

    def throws(self, number: int) -> tuple[Throw, ...]:
        return tuple(throw for throw in self._throws if throw.number == number)

    def pages(self, seat: int | None = None) -> list[Page]:
        """Those of the record, or a seat's own."""
        if seat not in self._written:
            waits = self.pages()[-1].waits if seat is not None else ()
            held_up = any(wait.seat not in (None, seat) for wait in waits)
            self._written[seat] = self._write(seat) if seat is None or held_up else self.pages()
        return self._written[seat]

    def see(self, throws: tuple[Throw, ...]) -> None:
        if throws != self._throws:
            self._throws = throws
            self._changed()

    def add(self, told: Told) -> None:
        """The player's answers for that slot that no longer apply are dropped."""
        player = getattr(told.move, "player", None)
        pages = self.pages(self.start.players.index(player) if player else None)
        used = {entry.move for page in pages if page.number == told.number for entry in page.entries}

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
        self.edition += 1

    def _write(self, only: int | None) -> list[Page]:
        game = self.start
        latest = max(self._throws[-1].number if self._throws else 0, self.begun)
        turns = Seating(game.players).turns
        latest = latest if self.played_on else min(latest, turns - 1)
        pages: list[Page] = []
        for number in range(game.turn.number, turns):
            told = tuple(told for told in self.told if told.number == number)
            pages.append(write_page(game, number, self.throws(number), number < latest, told, only))
            game = pages[-1].game
            if not pages[-1].turned:
                break
        return pages or [Page(game.turn.number, game)]


def _player(told: Told) -> str | None:
    return getattr(told.move, "player", None)

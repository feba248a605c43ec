"""Joins what the camera sees of Clever's dice with what the players tell of their sheets."""

from collections.abc import Sequence
from dataclasses import replace

from ...events import Event, Referee, status
from ...game import Move
from ...menus import sentences
from ...message import Message, colour_name
from ...notation import Words
from ...questions import Question
from ...refusal import IllegalMove
from ...snapshot import Notes, Snapshot
from ...table import CLEVER_COLOURS, Die, Table
from ...wrapping import at_the_core
from ..moves import Next, PaperPick, PaperScore, PaperSheet, Pass, Pick, Reroll, TakeTable
from ..rules import Clever
from ..turn import HAND, Stage
from . import telling
from .asking import book_questions, paper_pick_question
from .book import Book
from .pages import AFTER_THE_ROLLS, FROM_THE_RECORD, Page, Told, options_of
from .position import paper_position
from .reports import Reporter, fits
from .resuming import notes_of, resumed, with_unfinished_turn
from .seating import Seating
from .turn import Limits, Throw, Turn
from .undoing import before_last_throw, taken_back, without_last_move
from .watch import DiceWatch


class CleverReferee:
    """Without an `opening`, only the dice are followed: there are no names, no rounds and no record."""

    def __init__(
        self, opening: Clever | None = None, moves: Sequence[Move] = (), notes: Notes | None = None
    ) -> None:
        self._seating = Seating(opening.players if opening else ())
        self._book, turn = resumed(opening, Snapshot(tuple(moves), notes or {}))
        self._watch = DiceWatch(self._seating, turn, (notes or {}).get("rulings", 0))
        self._turns_before = 0
        """Of earlier games at this sitting."""
        self._reporter = Reporter(self._book) if self._book else None
        self._edition = -1
        self._questions: list[Question] = []
        self._fits_said: Message | None = None

    @property
    def game(self) -> Clever | None:
        return self._book.game if self._book else None

    @property
    def moves(self) -> Sequence[Move]:
        return self._book.moves if self._book else ()

    @property
    def questions(self) -> Sequence[Question]:
        if self._book and self._edition != self._book.edition:
            self._edition, self._questions = self._book.edition, book_questions(self._book)
        player = self._seating.active(self._watch.turn.number)
        kept = self._book and player and self._seating.players.index(player) in self._book.kept
        if kept or not self._may_pick or not self._watch.options:
            return self._questions
        dice = sorted(self._watch.throw, key=lambda die: CLEVER_COLOURS.index(die.colour))
        return [*self._questions, paper_pick_question(dice, player)]

    @property
    def open_fouls(self) -> list[Event]:
        return [self._with_line(foul) for foul in self._watch.open_fouls]

    @property
    def tray_places(self) -> list[complex]:
        return self._watch.tray_places

    @property
    def throw(self) -> tuple[Die, ...]:
        """The dice still in play, with the numbers that count."""
        return self._watch.throw

    @property
    def on_tray(self) -> tuple[Die, ...]:
        return self._watch.on_tray

    @property
    def thrower(self) -> str | None:
        """The dice may be a turn ahead of the record, which waits for every seat's answer."""
        return self._seating.active(self._watch.turn_announced)

    def paper_position(self, player: str | None) -> tuple[Clever, str] | None:
        """What a question is about, if it comes from a paper seat or from a table without names."""
        return paper_position(self.game, player, next(reversed(self._watch.throws), None))

    def see(self, table: Table, t: float) -> list[Event]:
        if self._ended:
            return []
        return self._rematch() + self._follow(self._watch.see(table, t))

    def wait(self, t: float) -> list[Event]:
        events = [] if self._ended else self._watch.wait(t)
        return self._follow(events) if events else []

    def overrule(self) -> list[Event]:
        return self._follow(self._watch.overrule())

    def take_as_it_lies(self) -> list[Event]:
        return self._follow(self._watch.take_as_it_lies())

    def correct(self, table: Table) -> list[Event]:
        return self._follow(self._watch.correct(table))

    def tell(self, line: str) -> list[Event]:
        book = self._book
        if book is None:
            words = Words(line)
            words.one_of("pick")
            colour = words.one_of(*CLEVER_COLOURS)
            words.end()
            return self._follow(self._pick_by_key(colour))
        move = telling.read(line, book.start)
        if isinstance(move, TakeTable) and (move.stage, move.roll, move.dice) == (Stage.THROW, 1, ()):
            return self._follow(self._go_to(book, book.start.play(move).turn.number))
        return self._follow(self._take(book, move))

    # Saving and going back

    @property
    def notes(self) -> Notes:
        turn = self._watch.turn
        keyed = bool(turn.guided and turn.told_pick)
        notes = notes_of(self._book, self._throws, turn.number - self._turns_before, keyed)
        return {**notes, "rulings": self._watch.rulings}

    @property
    def unsettled(self) -> bool:
        waits = self._book.pages()[-1].waits if self._book and self._book.kept else ()
        return any(wait.topic not in ("pick", "end") for wait in waits)

    @property
    def moves_to_hand_over(self) -> Sequence[Move]:
        return with_unfinished_turn(self._book, self._throws) if self._book else ()

    def taken_back(self, before: Snapshot) -> list[Event]:
        return taken_back(before, self._book, self._throws, self._seating)

    def step_back(self) -> Snapshot | None:
        throws, book = self._throws, self._book
        if throws and throws[-1].serial != FROM_THE_RECORD:
            return before_last_throw(book, throws)
        moves = without_last_move(book.moves) if book else None
        return None if moves is None else Snapshot(tuple(moves))

    def take_over(self, before: Referee) -> list[Event]:
        old = at_the_core(before)
        assert isinstance(old, CleverReferee)
        if not old._watch.has_seen:
            return []
        turn, rulings, shift = self._watch.turn, self._watch.rulings, old._turns_before
        earlier = [throw for throw in old._watch.throws if throw.number < shift]
        earlier += [replace(throw, number=throw.number + shift) for throw in turn.earlier]
        self._watch, self._turns_before = old._watch, shift
        turn = replace(turn, number=turn.number + shift, earlier=tuple(earlier))
        return self._follow(self._watch.go_back(turn, rulings))

    @property
    def _throws(self) -> tuple[Throw, ...]:
        """Those of this game."""
        throws, before = self._watch.throws, self._turns_before
        if not before:
            return throws
        return tuple(replace(each, number=each.number - before) for each in throws if each.number >= before)

    # What the players tell

    def _take(self, book: Book, move: Move) -> list[Event]:
        match move:
            case PaperPick():
                telling.check_paper_pick(book, move, self._active)
                return self._pick_by_key(move.die)
            case PaperScore():
                book.game.play(move)
                book.report(move)
                page = book.pages()[-1]
                if not book.kept and any(wait.topic == "end" for wait in page.waits):
                    book.add(Told(page.number, AFTER_THE_ROLLS, Next()))
                return []
            case Pick() | Reroll() | Pass() if (page := self._choosing) and move.player == self._active:
                return self._choose(book, page, move)
            case _:
                book.add(telling.answer(book, move))
                return []

    def _choose(self, book: Book, page: Page, move: Pick | Reroll | Pass) -> list[Event]:
        """The active seat says what it does with the throw that lies there, or changes its mind."""
        assert page.choosing
        chosen = page.choosing.parse(str(move))
        page.choosing.play(chosen)
        throws, by_key = book.throws(page.number), self._watch.turn.told_pick
        pick = move.die if isinstance(move, Pick) else None
        if pick is None and throws[-1].pick and not by_key:
            raise IllegalMove("pick-lies", die=colour_name(throws[-1].pick))
        book.withdraw(page.number, len(throws) - 1)
        book.add(Told(page.number, len(throws) - 1, chosen))
        return [] if pick == throws[-1].pick else self._watch.pick_by_key(pick)

    def _pick_by_key(self, colour: str) -> list[Event]:
        if not self._may_pick:
            raise IllegalMove("no-throw-lies")
        if all(die.colour != colour for die in self._watch.turn.thrown):
            raise IllegalMove("die-not-thrown", die=colour_name(colour))
        return self._watch.pick_by_key(colour)

    def _go_to(self, book: Book, number: int) -> list[Event]:
        book.begin_turn(number)
        number += self._turns_before
        earlier = tuple(throw for throw in self._watch.throws if throw.number < number)
        serial = self._watch.turn.throw_serial
        return self._watch.go_to(Turn(number, self._seating.solo, throw_serial=serial, earlier=earlier))

    @property
    def _active(self) -> str | None:
        return self._seating.active(self._watch.turn.number)

    @property
    def _may_pick(self) -> bool:
        turn = self._watch.turn
        whole = all(die.value for die in turn.thrown)
        return bool(turn.roll) and whole and not turn.passive and not self._ended

    @property
    def _choosing(self) -> Page | None:
        """The active seat's page, if its sheet is kept and has caught up with the throw that lies there."""
        book, turn, active = self._book, self._watch.turn, self._active
        if book is None or active is None or not turn.roll:
            return None
        page = book.pages(self._seating.players.index(active))[-1]
        throws = book.throws(page.number)
        return page if page.choosing and not page.turned and throws[-1].serial == turn.throw_serial else None

    @property
    def _ended(self) -> bool:
        """The players have said so. Paper seats that simply throw on are playing another game."""
        book = self._book
        return bool(book and book.pages()[-1].game.finished and (book.kept or not book.played_on))

    def _rematch(self) -> list[Event]:
        book = self._book
        if book is None or not book.pages()[-1].game.finished:
            return []
        self._turns_before += self._seating.turns
        self._book = Book(book.opening, [PaperSheet(player) for player in self._seating.players])
        self._reporter, self._edition = Reporter(self._book), -1
        return [status("rematch")]

    def _follow(self, events: list[Event]) -> list[Event]:
        """Brings the record up to date with the dice, and holds the dice to what the sheets allow."""
        if self._book is None or self._reporter is None:
            return events
        self._book.see(self._throws)
        if (page := self._choosing) and page.choosing:
            events = events + self._watch.limit(page.choosing.turn.roll, _limits(page))
            self._book.see(self._throws)
            events = self._with_fits(events, page.choosing)
        if any(event.reason == "pick-fits-nowhere" for event in events):
            self._reporter.misfit_was_called(self._watch.turn.throw_serial)
        reminders = self._reporter.reminders() if any(e.reason == "last-round" for e in events) else []
        return _in_order([*map(self._with_line, events), *reminders], self._reporter.speak())

    def _with_fits(self, events: list[Event], game: Clever) -> list[Event]:
        """Where the dice fit is said with the options, or as soon as the sheet has caught up."""
        options = self._watch.options
        if options is None or game.active is None:
            return events
        # Of options that the roll's number has changed since, only the last are said.
        events = [e for e in events if e is options or e.kind != "options" or e.reason]
        said, self._fits_said = self._fits_said, fits(game, game.active)
        if options in events:
            whole = replace(options, message=sentences(options.message, self._fits_said))
            return [whole if event is options else event for event in events]
        return events if said == self._fits_said else [*events, replace(options, message=self._fits_said)]

    def _with_line(self, event: Event) -> Event:
        """The move that the rules refuse, so that another rule option can be offered."""
        page = self._choosing if event.kind == "foul" else None
        if page and page.choosing and event.reason == "pick-fits-nowhere":
            die = event.dice[0].colour
            return replace(event, line=f"{event.player} pick {die}{' as blue' * (die == 'white')}")
        return (
            replace(event, line=f"{event.player} pass")
            if page and event.reason == "no-reroll-left"
            else event
        )


def _limits(page: Page) -> Limits:
    game = page.choosing
    assert game and game.active is not None
    chosen = [entry.move for entry in page.entries if entry.before == game]
    options = options_of(game, game.active)
    # A reroll or a pass that has been told is what the next throw will be.
    ways = chosen if any(isinstance(move, Reroll | Pass) for move in chosen) else options
    return Limits(
        reroll=any(isinstance(move, Reroll) for move in ways),
        passing=any(isinstance(move, Pass) for move in ways),
        misfits=frozenset(game.turn.dice_at(HAND)) - {m.die for m in options if isinstance(m, Pick)},
    )


def _in_order(calls: list[Event], reports: list[Event]) -> list[Event]:
    """An entry is said straight after its pick, and the scores after whose turn it is."""
    after_pick = max((at + 1 for at, event in enumerate(calls) if event.kind == "pick"), default=len(calls))
    entries = [event for event in reports if event.kind == "move"]
    rest = [event for event in reports if event.kind != "move"]
    return [*calls[:after_pick], *entries, *calls[after_pick:], *rest]

"""Writes one turn of the record, from the throws that were seen and the answers that were given.

It is a pure function of both, so a late answer, a correction or a pick taken back only writes the turn anew.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ...game import Move
from ...refusal import Refusal
from ..moves import Bonus, Extra, Next, PaperSheet, Pass, Pick, Reroll, Roll, TakeTable
from ..rules import Clever
from ..turn import FIELDS, HAND, ROLLS, Stage
from . import lines
from .seating import Seating
from .state import Throw

# An answer belongs to a slot of its turn: the index of a throw, or one of these.
BEFORE_THE_ROLLS = -1
AFTER_THE_ROLLS = 1000
FROM_THE_RECORD = 0
"""The serial of a throw that a resumed game began with."""


@dataclass(frozen=True)
class Told:
    number: int
    """Of its turn."""
    slot: int
    move: Move


@dataclass(frozen=True)
class Entry:
    before: Clever
    move: Move
    slot: int


@dataclass(frozen=True)
class Wait:
    """What has to be told before the turn can go on."""

    topic: str
    seat: int | None
    moves: tuple[Move, ...] = ()
    line: str = ""
    """In place of `moves`, with a `?` for each number that was not seen."""


@dataclass(frozen=True)
class RecordedTurn:
    number: int
    game: Clever
    """After the entries."""
    entries: tuple[Entry, ...] = ()
    slot: int = BEFORE_THE_ROLLS
    waits: tuple[Wait, ...] = ()
    choosing: Clever | None = None
    """The game just after the turn's last throw, if the turn has got that far for a kept seat."""
    ending: Clever | None = None
    """The game once all have picked, and only extras can follow."""
    ended: bool = False
    misfits: tuple[Throw, ...] = ()
    """Those whose pick could not be entered."""


@lru_cache(maxsize=256)
def write_turn(
    game: Clever, number: int, throws: tuple[Throw, ...], left: bool, told: tuple[Told, ...], only: int | None
) -> RecordedTurn:
    """`left`: a later turn has begun. With `only`, any other seat that is late counts as paper."""
    writer = _Writer(RecordedTurn(number, game), throws, left, told, only)
    writer.write()
    return writer.recorded


@lru_cache(maxsize=64)
def options_of(game: Clever, seat: int) -> tuple[Move, ...]:
    return () if seat in game.paper else tuple(game.options_of(seat))


Due = Callable[[int], Wait | None]


@dataclass
class _Writer:
    """Methods that give a bool say whether the turn can go on."""

    recorded: RecordedTurn
    throws: tuple[Throw, ...]
    left: bool
    told: tuple[Told, ...]
    only: int | None

    @property
    def game(self) -> Clever:
        return self.recorded.game

    @property
    def _seating(self) -> Seating:
        return Seating(self.game.players)

    @property
    def _active(self) -> int:
        """The seat that throws, in the solo turn too."""
        return self.recorded.number % len(self.game.players)

    @property
    def _kept(self) -> list[int]:
        return [seat for seat in range(len(self.game.players)) if seat not in self.game.paper]

    @property
    def _stage(self) -> Stage | None:
        return self.game.turn.stage if self.game.turn.number == self.recorded.number else None

    @property
    def _solo_turn(self) -> bool:
        return self._seating.solo and self.recorded.number % 2 == 1

    def write(self) -> None:
        if self._stage is None and not self._solo_turn and (self._kept if self.throws else not self.left):
            # Turns were missed. The rewards of any round that has begun are due before the throw.
            self._try(lines.turn_line(self._seating, self.recorded.number))
        if self._stage is not Stage.OVER and not self._settle(BEFORE_THE_ROLLS):
            return
        if not self.throws and self._stage is not Stage.OVER:
            self.recorded = replace(self.recorded, ended=self.left)
        elif self._rolls() and self._settle(AFTER_THE_ROLLS, self._passive_pick):
            self._end()

    def _rolls(self) -> bool:
        solo_turn = self._solo_turn
        for slot, throw in enumerate(self.throws):
            if self._active in self.game.paper or solo_turn:
                break
            if throw.serial == FROM_THE_RECORD and self._stage is not Stage.CHOOSE:
                continue
            if not (self._roll(slot, throw) and self._choose(slot, throw)):
                return False
        if self._stage is Stage.OVER:
            return True
        last = self.throws[-1]
        if solo_turn and self._kept:
            self._try(lines.roll_line(last))
        if not (last.closed or self.left):
            return False
        if solo_turn and self._try(lines.place_line(last)):
            return True
        line = lines.end_table_line(self._seating, last, self._picks())
        if "=?" in line and not self._kept and self.recorded.number + 1 < self._seating.turns:
            # Nobody needs these numbers, and the next turn's line says how far the game is.
            self.recorded = replace(self.recorded, ended=True)
            return False
        return self._write_seen(line, AFTER_THE_ROLLS)

    def _roll(self, slot: int, throw: Throw) -> bool:
        turn, line = self.game.turn, lines.roll_line(throw)
        in_hand = set(turn.dice_at(HAND)) == {die.colour for die in throw.thrown}
        if "=?" in line and throw is self.throws[-1] and not (throw.pick or self.left):
            return False
        if in_hand and self._stage is Stage.THROW:
            return self._write_seen(line, slot)
        if throw.serial == FROM_THE_RECORD and all(turn.value(d.colour) == d.value for d in throw.thrown):
            return True
        return self._write_seen(lines.throw_table_line(self._seating, throw, throw.roll, self._picks()), slot)

    def _choose(self, slot: int, throw: Throw) -> bool:
        last = throw is self.throws[-1]
        current = last and not (self.left or throw.closed)
        if last:
            self.recorded = replace(self.recorded, choosing=self.game)
        rolled, misfit = self.game.turn, False

        def due(seat: int) -> Wait | None:
            nonlocal misfit
            if seat != self._active or self.game.turn != rolled:
                return None
            wait = self._choices(slot, throw)
            misfit = bool(throw.pick and not wait.moves)
            return wait if wait.moves else None

        if not self._settle(slot, due):
            return False
        if misfit and not current:
            self.recorded = replace(self.recorded, misfits=(*self.recorded.misfits, throw))
        return not (current and self.game.turn == rolled)

    def _choices(self, slot: int, throw: Throw) -> Wait:
        """The moves that fit what became of this throw."""
        seat, turn = self._active, self.game.turn
        options = options_of(self.game, seat)
        picks = [move for move in options if isinstance(move, Pick)]
        others = [move for move in options if isinstance(move, Reroll | Pass)]
        if throw.pick:
            return Wait("entry", seat, tuple(move for move in picks if move.die == throw.pick))
        if throw is not self.throws[-1]:
            same = {die.colour for die in self.throws[slot + 1].thrown} == set(turn.dice_at(HAND))
            return Wait("reroll-or-pass", seat, self._ways_to_throw_again(slot, others) if same else ())
        passes = tuple(move for move in others if isinstance(move, Pass))
        if throw.closed:
            return Wait("entry", seat, passes)
        if not self.left:
            return Wait("pick", seat, (*picks, *others))
        ending = [move for move in picks if turn.picking(move.die).stage is Stage.OVER]
        return Wait("unseen-pick", seat, (*(ending or picks), *passes))

    def _ways_to_throw_again(self, slot: int, moves: Sequence[Reroll | Pass]) -> tuple[Move, ...]:
        """A pass uses up a roll and a reroll does not, so the rest of the turn may tell which it was."""
        roll, between, last = self.game.turn.roll, self.throws[slot:-1], self.throws[-1]
        legal = tuple(move for move in moves if isinstance(move, Reroll) or roll < ROLLS)
        if any(told.slot == slot and told.move in legal for told in self.told):
            return legal
        unpicked = sum(not throw.pick for throw in between)
        rolls_to_spare = ROLLS - roll - (len(between) - unpicked)
        pick = next((die for die in last.thrown if die.colour == last.pick), None)
        sends_all = pick and all(die is pick or die.lower_than(pick) for die in last.thrown)
        all_passes = self.left and last.closed and not sends_all and unpicked <= rolls_to_spare
        fitting = (m for m in legal if (rolls_to_spare > 0 if isinstance(m, Pass) else not all_passes))
        return tuple(fitting) or legal

    def _passive_pick(self, seat: int) -> Wait | None:
        moves = tuple(move for move in options_of(self.game, seat) if isinstance(move, Pick | Pass))
        return Wait("passive", seat, moves) if moves else None

    def _end(self) -> None:
        self.recorded = replace(self.recorded, ending=self.game)
        told = any(isinstance(told.move, Next) for told in self.told)
        if not told and self.recorded.number + 1 == self._seating.turns and (self._kept or not self.left):
            self.recorded = replace(self.recorded, waits=(Wait("end", None, (Next(),)),))
        elif told or self.left or not self._extras_may_follow():
            self._play(Next())
            self.recorded = replace(self.recorded, ended=True)

    def _extras_may_follow(self) -> bool:
        """A round's bonus is not held up for them, as it is due before the throw."""
        open_to_some = any(options_of(self.game, seat) for seat in self._kept)
        return open_to_some and not any(sheet.waiting for sheet in self.game.play(Next()).sheets)

    def _settle(self, slot: int, due: Due = lambda _: None) -> bool:
        """Plays the slot's answers, and every move that is the only legal one."""
        self.recorded = replace(self.recorded, slot=slot)
        told = deque(each.move for each in self.told if each.slot == slot)
        while True:
            waits = [wait for seat in self._kept if (wait := self._bonus(seat, slot) or due(seat))]
            forced = next((w.moves[0] for w in waits if len(w.moves) == 1 and w.topic != "pick"), None)
            if forced:
                self._play(forced)
            elif told:
                move = told.popleft()
                unasked = isinstance(move, PaperSheet | Extra)
                if unasked or any(move in wait.moves for wait in waits):
                    self._try(move)
            elif late := [w.seat for w in waits if w.seat is not None and self.only not in (None, w.seat)]:
                self._play(PaperSheet(self.game.players[late[0]]))
            else:
                self.recorded = replace(self.recorded, waits=tuple(waits))
                return not waits

    def _bonus(self, seat: int, slot: int) -> Wait | None:
        """One that the turn's last pick earns is entered while the others choose."""
        if not self.game.sheets[seat].waiting or (self._stage is Stage.OVER and slot != AFTER_THE_ROLLS):
            return None
        return Wait("bonus", seat, tuple(m for m in options_of(self.game, seat) if isinstance(m, Bonus)))

    def _write_seen(self, line: str, slot: int) -> bool:
        self.recorded = replace(self.recorded, slot=slot)
        if "=?" not in line:
            self._play(self.game.parse(line))
            return True
        told = (t.move for t in self.told if t.slot == slot and isinstance(t.move, Roll | TakeTable))
        if any(map(self._try, told)):
            return True
        self.recorded = replace(self.recorded, waits=(Wait("unread-die", None, line=line),))
        return False

    def _picks(self) -> dict[str, int]:
        """The field of each picked die: by the record where it has one, else by the roll."""
        turn = self.game.turn
        recorded = {die: turn.spot(die) for die in turn.dice_at(*FIELDS)} if self._stage else {}
        return {throw.pick: throw.roll for throw in self.throws if throw.pick} | recorded

    def _try(self, move: Move | str) -> bool:
        try:
            self._play(self.game.parse(move) if isinstance(move, str) else move)
        except Refusal:
            return False
        return True

    def _play(self, move: Move) -> None:
        entries = (*self.recorded.entries, Entry(self.game, move, self.recorded.slot))
        self.recorded = replace(self.recorded, game=self.game.play(move), entries=entries)

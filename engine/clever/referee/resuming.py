"""Writes down the throws and answers of a game at the table, and takes the game up again from those notes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...game import Move
from ...refusal import Refusal
from ...snapshot import Notes, Snapshot, numbered
from ..moves import PaperPick, PaperScore, Pick
from ..rules import Clever
from ..turn import FIELDS, HAND, TRAY, Stage
from . import answers, lines
from .record import Record
from .recorded_turn import FROM_THE_RECORD, Told
from .seating import Seating
from .state import Counted, Throw, TurnState


def notes_of(record: Record | None, throws: Sequence[Throw], turn_number: int, keyed: bool) -> dict[str, Any]:
    """`keyed`: the last throw's pick was told, and not seen."""
    notes: dict[str, Any] = {"camera": True, "turn": turn_number, "keyed": keyed}
    notes |= {f"throw {at}": _throw_note(throw) for at, throw in enumerate(throws)}
    if record:
        notes |= {"settled": len(record.earlier), "begun": record.begun, "scores": [*map(str, record.scores)]}
        notes |= {
            f"told {at}": [told.number, told.slot, str(told.move)] for at, told in enumerate(record.told)
        }
    return notes


def noted_throws(notes: Notes) -> list[Throw]:
    return [
        Throw(
            note["turn"],
            note["roll"],
            note["serial"],
            _dice(note["thrown"]),
            _dice(note["fields"]),
            _dice(note["tray"]),
            note["pick"],
            note["closed"],
        )
        for note in numbered("throw", notes)
    ]


def resumed(opening: Clever | None, snapshot: Snapshot) -> tuple[Record | None, TurnState]:
    """The record, and the turn that the dice had come to. Its last pick is in `told_pick`."""
    notes, throws = snapshot.notes, noted_throws(snapshot.notes)
    number, keyed = notes.get("turn", 0), notes.get("keyed", False)
    if opening is None:
        return None, _turn_at(throws, number, False, keyed)
    solo = len(opening.players) == 1
    if (record := _record_as_noted(opening, snapshot, throws)) is None:
        # The moves were changed without the referee. They count, and so does what was thrown after them.
        record, turn = Record(opening, snapshot.moves), _turn_after(opening, snapshot.moves)
        throws = _from_the_record_on(turn, throws)
        number, keyed = max(number, turn.number) if throws else turn.number, bool(turn.told_pick)
        record.tell_all([told for told in _noted_answers(notes, opening) if told.number > turn.number], ())
        record.see(tuple(throws))
    return record, _turn_at(throws, number, solo, keyed)


def with_unfinished_turn(record: Record, throws: Sequence[Throw]) -> list[Move]:
    """The record's moves, and those of a paper seat's turn, which the record only writes once it is over."""
    game, moves = record.game, list(record.moves)
    if not throws or throws[-1].closed or game.turn.stage is not Stage.THROW:
        return moves
    seating, last = Seating(game.players), throws[-1]
    player = seating.active(last.number)
    if last.number < game.turn.number or game.players.index(player or "") not in game.paper:
        return moves
    solo_turn = seating.solo and last.number % 2
    thrown = lines.roll_line(last) if solo_turn else lines.throw_table_line(seating, last, last.roll, {})
    for line in (thrown, *([f"{player} paper pick {last.pick}"] if last.pick else [])):
        try:
            move = game.parse(line)
            game = game.play(move)
        except Refusal:
            break  # a number was never seen, so the players enter the throw
        moves.append(move)
    return moves


def _record_as_noted(opening: Clever, snapshot: Snapshot, throws: Sequence[Throw]) -> Record | None:
    """None unless the notes lead to these very moves."""
    notes = snapshot.notes
    if "settled" not in notes:
        return None
    try:
        record = Record(opening, snapshot.moves[: notes["settled"]])
        record.begin_turn(notes["begun"])
        scores = (answers.read(line, opening) for line in notes["scores"])
        record.tell_all(_noted_answers(notes, opening), (s for s in scores if isinstance(s, PaperScore)))
        record.see(tuple(throws))
        return record if [*map(str, record.moves)] == [*map(str, snapshot.moves)] else None
    except Refusal:
        return None


def _noted_answers(notes: Notes, opening: Clever) -> Iterator[Told]:
    for number, slot, line in numbered("told", notes):
        yield Told(number, slot, answers.read(line, opening))


def _turn_at(throws: Sequence[Throw], number: int, solo: bool, keyed: bool) -> TurnState:
    if not throws:
        return TurnState(number, solo)
    *earlier, last = throws
    if last.closed or number > last.number:
        return TurnState(max(number, last.number + 1), solo, throw_serial=last.serial, earlier=tuple(throws))
    turn = TurnState(
        last.number, solo, last.roll, last.thrown, last.fields, last.tray, throw_serial=last.serial
    )
    cast = frozenset(die.colour for die in last.thrown)
    return replace(turn, cast=cast, told_pick=last.pick, guided=keyed, earlier=tuple(earlier))


def _from_the_record_on(turn: TurnState, throws: Sequence[Throw]) -> list[Throw]:
    """The record's last throw, if its turn is under way, and the throws that were seen after it."""
    if not turn.roll:
        return [throw for throw in throws if throw.number >= turn.number]
    recorded = turn.throws(turn.told_die)[-1]
    alike = [at for at, throw in enumerate(throws) if (throw.number, throw.roll) == (turn.number, turn.roll)]
    same = [at for at in alike if _values(throws[at].thrown) == _values(turn.thrown)] or alike
    if not same:
        return [recorded, *(each for each in throws if (each.number, each.roll) > (turn.number, turn.roll))]
    seen = throws[same[-1]]
    return [replace(recorded, pick=recorded.pick or seen.pick, closed=seen.closed), *throws[same[-1] + 1 :]]


def _turn_after(opening: Clever, moves: Sequence[Move]) -> TurnState:
    """The record's last throw, if its turn is still under way."""
    game, thrown, pick = opening, None, None
    for move in moves:
        game = game.play(move)
        if game.turn.stage in (Stage.CHOOSE, Stage.PLACE):
            thrown, pick = game.turn, None
        elif isinstance(move, Pick | PaperPick):
            pick = move.die
    number, solo = game.turn.number, len(game.players) == 1
    if game.turn.stage is Stage.OVER:
        return TurnState(number + 1, solo)
    if thrown is None or thrown.number != number:
        return TurnState(number, solo)

    def lying(*spots: int) -> tuple[Counted, ...]:
        dice = sorted(thrown.dice_at(*spots), key=thrown.spot)
        return tuple(Counted(die, thrown.value(die)) for die in dice)

    turn = TurnState(number, solo, thrown.roll, lying(HAND), lying(*FIELDS), lying(TRAY))
    return replace(turn, throw_serial=FROM_THE_RECORD, told_pick=pick)


def _throw_note(throw: Throw) -> dict[str, object]:
    dice = {"thrown": _values(throw.thrown), "fields": _values(throw.fields), "tray": _values(throw.tray)}
    outcome = {"pick": throw.pick, "closed": throw.closed}
    return {"turn": throw.number, "roll": throw.roll, "serial": throw.serial, **dice, **outcome}


def _values(dice: Sequence[Counted]) -> dict[str, int | None]:
    return {die.colour: die.value for die in dice}


def _dice(values: Mapping[str, int | None]) -> tuple[Counted, ...]:
    return tuple(Counted(colour, value) for colour, value in values.items())

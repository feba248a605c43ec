"""Says what an undo takes back at Clever's table, and steps back where no earlier snapshot is known."""

from collections.abc import Sequence
from dataclasses import replace

from ...events import Event, undone
from ...game import Move
from ...message import Message, colour_name
from ...snapshot import Snapshot, numbered
from .. import menu
from ..moves import Next, PaperSheet
from .record import Record
from .recorded_turn import FROM_THE_RECORD
from .resuming import noted_throws, notes_of
from .seating import Seating
from .state import Throw


def taken_back(
    before: Snapshot, record: Record | None, throws: Sequence[Throw], seating: Seating
) -> list[Event]:
    """The newest of what has come since: an answer, a throw, a pick, or else a move of a resumed record."""
    old, last = next(reversed(noted_throws(before.notes)), None), next(reversed(throws), None)
    if record and (answer := _answer_since(before, record)):
        return [answer]
    if last and last.serial > (old.serial if old else FROM_THE_RECORD) and before.notes:
        return [undone(Message("status-last-throw"), seating.active(last.number))]
    if last and old and last.serial == old.serial and last.pick not in (None, old.pick):
        what = Message("paper-undone-pick", {"colour": colour_name(last.pick or "")})
        return [undone(what, seating.active(last.number))]
    if record and not before.notes and len(record.moves) > len(before.moves):
        game, move = Record(record.opening, before.moves).start, record.moves[len(before.moves)]
        return [undone(menu.told(game, move), getattr(move, "player", None), "move-undone")]
    return []


def before_last_throw(record: Record | None, throws: Sequence[Throw]) -> Snapshot:
    """Without that throw, and without the answers about it and about its turn's end."""
    *earlier, last = throws
    if record:
        slot = sum(throw.number == last.number for throw in earlier)
        told = [each for each in record.told if (each.number, each.slot) < (last.number, slot)]
        record = Record(record.opening, record.earlier)
        record.tell_all(told, ())
        record.see(tuple(earlier))
    return Snapshot(record.moves if record else (), notes_of(record, earlier, last.number, keyed=False))


def without_last_move(moves: Sequence[Move]) -> Sequence[Move] | None:
    """A `next` goes with the move before it. None if only the seating is left."""
    played = [at for at, move in enumerate(moves) if not isinstance(move, Next | PaperSheet)]
    return moves[: played[-1]] if played else None


def _answer_since(before: Snapshot, record: Record) -> Event | None:
    noted = numbered("told", before.notes)
    new = [told for told in record.told if [told.number, told.slot, str(told.move)] not in noted]
    for told in new[-1:]:
        player = getattr(told.move, "player", None)
        turns = record.turns(record.start.players.index(player) if player else None)
        entries = (
            entry for recorded in turns if recorded.number == told.number for entry in recorded.entries
        )
        if entry := next(
            (each for each in entries if (each.slot, each.move) == (told.slot, told.move)), None
        ):
            event = undone(menu.told(entry.before, entry.move), player, "answer-undone")
            return replace(event, line=str(entry.move))
    return None

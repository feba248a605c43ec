"""Says what an undo takes back at Beverbende's table, and steps back where no earlier snapshot is known."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...events import Event, undone
from ...game import Move
from ...snapshot import Snapshot
from .. import menu
from .announcer import public_moves
from .histories import Entries


def taken_back(before: Snapshot, entries: Entries) -> list[Event]:
    """Names each public move of `entries` that has come since the snapshot, the newest first."""
    called = [line for turn in before.notes.get("called", ()) for line in turn["accounts"][0][0]]
    old = Counter([*(str(move) for move in before.moves if not move.private), *called])
    now = public_moves(entries)
    events: list[Event] = []
    # Moves that were only read otherwise are no new ones, and a late knock is not the last.
    for game, move in now if len(now) > old.total() else ():
        old[str(move)] -= 1
        if old[str(move)] < 0:
            event = undone(menu.told(game, move), getattr(move, "player", None), "taken-back")
            events.insert(0, replace(event, line=str(move)))
    return events


def without_last_move(moves: Sequence[Move]) -> Snapshot | None:
    """The game before its last public move, if it has one."""
    last = max((at for at, move in enumerate(moves) if not move.private), default=None)
    return None if last is None else Snapshot(tuple(moves[:last]))

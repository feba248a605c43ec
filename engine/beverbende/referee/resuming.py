"""Writes down the turns that are still in doubt, and makes a record again from those notes."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...game import Move
from ...refusal import Refusal
from ...table import Card
from ..rules import Beverbende
from .handling import Landing, Touch
from .histories import Entry, Given
from .layout import DISCARD_PILE
from .odds import Account
from .record import Record

# Before anything that the camera will see.
LONG_AGO = -1.0

Note = Mapping[str, Any]


def turn_note(entry: Entry) -> dict[str, object]:
    """The discard, and each account of the turn with its weight. The one that counts comes first."""
    best = entry.account.weight
    accounts = [
        [[*map(str, each.moves)], round(min(each.weight - best, 0), 1)]
        for each in (entry.account, *entry.rivals)
    ]
    return {"discard": entry.landing.face if entry.landing else "", "accounts": accounts}


def doubt_notes(record: Record) -> list[dict[str, object]]:
    """Each with the number of moves before it."""
    doubtful, notes, count = record.doubtful, list[dict[str, object]](), 0
    for entry in record.entries:
        notes += [{"at": count, **turn_note(entry)}] if entry in doubtful else []
        count += len(entry.moves)
    return notes


def record_of(opening: Beverbende, moves: Sequence[Move], doubts: Sequence[Note]) -> Record:
    """Raises the `Refusal` of a move that is not legal. A doubt about a move that has changed is dropped."""
    record, by_place, at = Record(opening, ()), {doubt["at"]: doubt for doubt in doubts}, 0
    while at < len(moves):
        lines: list[str] = by_place[at]["accounts"][0][0] if at in by_place else []
        if lines and lines == [*map(str, moves[at : at + len(lines)])]:
            add_turn(record, by_place[at])
            at += len(lines)
        else:
            record.play(moves[at])
            at += 1
    return record


def add_turn(record: Record, note: Note) -> None:
    """As it was last read. Its other accounts can still be told."""
    accounts: list[Account] = []
    for lines, weight in note["accounts"]:
        try:
            accounts.append(Account(tuple(map(record.game.parse, lines)), weight))
        except Refusal:
            continue  # other rules have come in since
    face = note["discard"]
    landing = Landing(LONG_AGO, face, Card(face, 0, 0), Touch(DISCARD_PILE, LONG_AGO), False, False, False)
    if accounts:
        record.add(Given(tuple(accounts), landing, open_to_doubt=True))

"""Writes down the turns that are still in doubt, and makes a record again from those notes."""

from collections.abc import Sequence

from ...game import Move
from ...refusal import Refusal
from ...snapshot import Notes
from ...table import Card
from ..rules import Beverbende
from .handling import Landing, Touch
from .histories import Entry, Given
from .layout import DISCARD_PILE
from .odds import Account
from .record import Record

# Before anything that the camera will see.
LONG_AGO = -1.0


def _turn_note(entry: Entry) -> dict[str, object]:
    """Notes a turn's discard and its accounts, the one that counts first.

    Each account is stored with its weight, which is minus what it costs more than the first.
    """
    best = entry.account.cost
    accounts = [
        [[*map(str, each.moves)], round(min(best - each.cost, 0), 1)]
        for each in (entry.account, *entry.rivals)
    ]
    return {"discard": entry.landing.face if entry.landing else "", "accounts": accounts}


def _doubt_notes(record: Record) -> list[dict[str, object]]:
    """Each with the number of moves before it."""
    doubtful, notes, count = record.doubtful, list[dict[str, object]](), 0
    for entry in record.entries:
        notes += [{"at": count, **_turn_note(entry)}] if entry in doubtful else []
        count += len(entry.moves)
    return notes


def notes_of(record: Record, called: Sequence[Entry]) -> Notes:
    """Notes all that is no move yet. `called` are the turns that were announced and wait to be recorded."""
    noted = {
        "doubts": _doubt_notes(record) or None,
        "called": [_turn_note(entry) for entry in called] or None,
        "looks": [*map(str, record.early_looks)] or None,
        "knock": record.kept_knock,
        "knocker": record.knocker_to_ask if record.game.knocker is not None else None,
    }
    notes = {key: note for key, note in noted.items() if note is not None}
    return {**notes, "camera": True, "noted at": len(record.moves)} if notes else {}


def resumed(opening: Beverbende, moves: Sequence[Move], notes: Notes) -> Record:
    """Makes the record of these moves and notes. Raises the `Refusal` of a move that is not legal."""
    # Notes on other moves than these are out of date.
    notes = notes if notes.get("noted at") == len(moves) else {}
    record, doubts, at = Record(opening), {doubt["at"]: doubt for doubt in notes.get("doubts", ())}, 0
    while at < len(moves):
        lines: list[str] = doubts[at]["accounts"][0][0] if at in doubts else []
        if lines and lines == [*map(str, moves[at : at + len(lines)])]:
            _add_turn(record, doubts[at])
            at += len(lines)
        else:
            record.play(moves[at])
            at += 1
    for turn in notes.get("called", ()):
        _add_turn(record, turn)
    record.early_looks = [opening.parse(line) for line in notes.get("looks", ())]
    record.kept_knock, record.knocker_to_ask = notes.get("knock"), notes.get("knocker")
    return record


def _add_turn(record: Record, note: Notes) -> None:
    """As it was last read. Its other accounts can still be told."""
    accounts: list[Account] = []
    for lines, weight in note["accounts"]:
        try:
            accounts.append(Account(tuple(map(record.game.parse, lines)), -weight))
        except Refusal:
            continue  # other rules have come in since
    landing = Landing(LONG_AGO, note["discard"], Card(note["discard"], 0, 0), Touch(DISCARD_PILE, LONG_AGO))
    if accounts:
        record.add(Given(tuple(accounts), landing, open_to_doubt=True))

"""The text of a log's entries: lines of the notation, with the setup and the notes as comments in JSON."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ...engine import transcript
from ...engine.game import Game, Move
from ...engine.snapshot import Notes
from .log import Entry

Setup = Mapping[str, object]
"""How a game is played, which its moves don't show: on the screen, as a lesson, with which deck."""

_SETUP_MARK = "# setup "
_NOTES_MARK = "# notes "


class Logged(NamedTuple):
    """A game as it stood after one entry of its log."""

    header: str
    lines: tuple[str, ...]
    notes: Notes
    edited: bool
    """The entry changed the moves without a referee, so the notes may not fit them."""

    @property
    def opening(self) -> Game:
        return transcript.replay(self.header).game

    @property
    def setup(self) -> Setup:
        return json.loads(self.header.partition(f"\n{_SETUP_MARK}")[2] or "{}")


def header_text(game: Game, setup: Setup) -> str:
    return "\n".join([*transcript.header(game), *([_SETUP_MARK + json.dumps(setup)] if setup else [])])


def moves_text(moves: Iterable[Move], changed_notes: Notes | None = None) -> str:
    notes = [] if changed_notes is None else [_NOTES_MARK + json.dumps(changed_notes, separators=(",", ":"))]
    return "\n".join([*map(str, moves), *notes])


def changes(before: Notes, after: Notes) -> Notes:
    """The notes that differ, with None for one that is gone."""
    return {key: after.get(key) for key in {**before, **after} if before.get(key) != after.get(key)}


def stages(entries: Iterable[Entry]) -> Iterator[Logged]:
    """The game after each entry but a header, and at the end. Raises `ValueError` for damaged notes."""
    stage, header_last = Logged("", (), {}, edited=False), False
    for entry in entries:
        header_last = entry.kind == "header"
        if header_last:
            stage = stage._replace(header=entry.text)
            continue
        text, noted, changed = f"\n{entry.text}".partition(f"\n{_NOTES_MARK}")
        # What waited to be recorded came after the moves that are taken back, and goes with them.
        notes = {} if entry.kind == "undo" and not noted else {**stage.notes, **json.loads(changed or "{}")}
        stage = Logged(
            stage.header,
            (*stage.lines[: entry.kept], *text[1:].splitlines()),
            {key: note for key, note in notes.items() if note is not None},
            edited=not noted,
        )
        yield stage
    if header_last:
        yield stage._replace(edited=True)

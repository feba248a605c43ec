"""All that a referee needs to go on with a game: after a restart, an undo or a change of rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .game import Move

Notes = Mapping[str, Any]
"""What a referee has said or been told that is no move yet, such as a throw that waits for an answer.

Each value is plain JSON, with lists and not tuples, and never None. Only the values that change are saved, so
a note that grows is split over several keys. Notes may hold private cards, and are never shown.
"""


@dataclass(frozen=True)
class Snapshot:
    """A game's moves from its start, private looks included, and its referee's notes."""

    moves: tuple[Move, ...] = ()
    notes: Notes = field(default_factory=dict[str, Any])


def numbered(name: str, notes: Notes) -> list[Any]:
    """The notes `NAME 0`, `NAME 1` and so on."""
    found: list[Any] = []
    while (key := f"{name} {len(found)}") in notes:
        found.append(notes[key])
    return found

"""Keeps the pieces that lie on the table, and gives out a table whenever a referee would notice a change."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from ..engine.table import Card, Die, Table

Piece = Die | Card


@dataclass(eq=False, kw_only=True)
class Track:
    """One piece, for as long as it stays in one place. Each recogniser adds what it has read of it."""

    hidden: bool = False
    """It cannot be seen now, and is taken not to have moved."""


AnyTrack = TypeVar("AnyTrack", bound=Track)


class Tracker(Generic[AnyTrack]):
    def __init__(self) -> None:
        self.tracks: list[AnyTrack] = []
        self.table = Table()
        """The last one given out."""
        self.pieces: Mapping[AnyTrack, Piece] = {}
        """What that table shows of each track."""
        self.has_reported = False
        self.interrupted = False
        """Moves may have been missed. Every table says so, up to the first one at rest."""

    def add(self, track: AnyTrack, in_place_of: Collection[AnyTrack] = ()) -> None:
        self.remove(in_place_of)
        self.tracks = [*self.tracks, track]

    def remove(self, gone: Collection[AnyTrack]) -> None:
        self.tracks = [track for track in self.tracks if track not in gone]

    def track_of(self, piece: Piece) -> AnyTrack | None:
        """The track behind a piece of `table`."""
        return next((track for track, given in self.pieces.items() if given == piece), None)

    def report(self, pieces: Mapping[AnyTrack, Piece], table: Table) -> list[Table]:
        """The table that holds these pieces, unless it tells nothing new."""
        has_events = table.path or any(card.shifted for card in table.cards)
        is_due = not self.has_reported or (self.interrupted and not table.moving)
        if not (has_events or is_due or _gist(pieces, table) != _gist(self.pieces, self.table)):
            return []
        self.revise(pieces, replace(table, interrupted=self.interrupted))
        self.has_reported, self.interrupted = True, self.interrupted and table.moving
        return [self.table]

    def revise(self, pieces: Mapping[AnyTrack, Piece], table: Table) -> None:
        """Replaces the last table without giving it out, as after a correction."""
        self.pieces, self.table = pieces, table


def _gist(pieces: Mapping[AnyTrack, Piece], table: Table) -> object:
    """All that a referee would notice. A piece that has moved has a new track, so places are left out."""
    readings = {track: (_reading(piece), piece.sure, piece.hidden) for track, piece in pieces.items()}
    held = [card for card in table.cards if card.held]
    return readings, held, table.tray_known, table.hand_in_view, table.moving


def _reading(piece: Piece) -> object:
    return (piece.value, piece.colour, piece.zone) if isinstance(piece, Die) else piece.face

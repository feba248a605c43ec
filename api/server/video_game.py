"""Tells from the pieces in a video which game it shows, for someone who has not said so."""

import contextlib
import itertools
from collections.abc import Iterator
from pathlib import Path

from ...engine.games import FOLDERS, kit_of
from ...engine.kit import Cards, Dice
from ...engine.table import Table
from ...vision.cards.deck import Deck
from ...vision.sources import VideoFile
from ..reading import PhotoReader

LOOKS = 6
LOOKED_AT_SECONDS = 30.0
"""By then the cards have been dealt, or the dice thrown."""
ENOUGH_PIECES = 4
"""Cards, or dice in as many of a game's own colours. Fewer may be any game's, or a false find."""


def game_in(video: Path, deck: Deck, likeliest: str) -> str:
    """`likeliest`, unless only another game's pieces show. Raises `UnusableSource`."""
    seen: list[Table] = []
    for table in _looks(VideoFile(video), PhotoReader(deck)):
        if shows_pieces_of(likeliest, table):
            return likeliest
        seen.append(table)
    fitting = [game for game in FOLDERS if any(shows_pieces_of(game, table) for table in seen)]
    # Any dice fit a game that only calls them out, so a game with rules goes first.
    return min(fitting, key=lambda game: kit_of(game).rules is None, default=likeliest)


def shows_pieces_of(game: str, table: Table) -> bool:
    match kit_of(game).pieces:
        case Cards():
            return len(table.cards) >= ENOUGH_PIECES
        case Dice(colours=()):
            return bool(table.dice)
        case Dice(colours=colours):
            return len({die.colour for die in table.dice} & set(colours)) >= ENOUGH_PIECES
        case None:
            return False


def _looks(video: VideoFile, reader: PhotoReader) -> Iterator[Table]:
    gap = min(video.duration or LOOKED_AT_SECONDS, LOOKED_AT_SECONDS) / LOOKS
    with contextlib.closing(video):
        spans = itertools.groupby(video.frames(), lambda frame: frame.t // gap)
        for _, frames in itertools.islice(spans, LOOKS):
            # The last of each span: a video starts with an empty table, and ends with pieces at rest.
            yield reader.read(max(frames, key=lambda frame: frame.t).picture)

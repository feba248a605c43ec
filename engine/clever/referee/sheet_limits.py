"""Holds the dice to what a kept sheet allows, and names the move that its rules refuse."""

from dataclasses import replace

from ...events import Event
from ..moves import Pass, Pick, Reroll
from ..turn import HAND
from .recorded_turn import RecordedTurn, options_of
from .state import Limits


def limits_of(recorded: RecordedTurn) -> Limits:
    """What the active seat's sheet allows with the throw that lies there."""
    game = recorded.choosing
    assert game and game.active is not None
    chosen = [entry.move for entry in recorded.entries if entry.before == game]
    options = options_of(game, game.active)
    # A reroll or a pass that has been told is what the next throw will be.
    ways = chosen if any(isinstance(move, Reroll | Pass) for move in chosen) else options
    return Limits(
        reroll=any(isinstance(move, Reroll) for move in ways),
        passing=any(isinstance(move, Pass) for move in ways),
        misfits=frozenset(game.turn.dice_at(HAND)) - {m.die for m in options if isinstance(m, Pick)},
    )


def with_refused_line(foul: Event, choosing: RecordedTurn | None) -> Event:
    """Adds to a foul the move that the rules refuse, so that another rule option can be offered."""
    if choosing and foul.reason == "pick-fits-nowhere":
        die = foul.dice[0].colour
        return replace(foul, line=f"{foul.player} pick {die}{' as blue' * (die == 'white')}")
    if choosing and foul.reason == "no-reroll-left":
        return replace(foul, line=f"{foul.player} pass")
    return foul

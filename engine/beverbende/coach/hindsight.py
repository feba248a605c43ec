"""The decisions of finished rounds, each with what its player knew then.

A record seldom has `sees` lines. But every card of a row is turned up in the end, so what a player saw at
the deal, in a draw or with a spiek can be worked out afterwards.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...coaching.adviser import Choice
from ...game import Move
from .. import moves as m
from ..rules import Beverbende, TurnMove
from .move_values import Draw

_ACTION_OF: dict[type[Move], str] = {m.Spiek: "spiek", m.Ruil: "ruil", m.Trek2x: "trek2x"}

Faces = dict[tuple[str, int], str | None]
"""By player and slot."""


def choices(game: Beverbende, moves: Sequence[Move]) -> Iterator[Choice]:
    for at, (move, faces) in enumerate(zip(moves, _faces_after(moves), strict=True)):
        number = len(game.results) + 1
        if isinstance(move, TurnMove):
            seat = game.players.index(move.player)
            if game.just_played is not None and game.knocker is None:
                yield Choice(at, number, game, game.just_played, None)
            unseen = replace(game, drawn=frozenset())
            if not isinstance(move, m.Take):
                yield Choice(at, number, unseen, seat, Draw(move.player))
                game = _seeing(unseen, move.player, None, _drawn(move, faces))
            yield Choice(at, number, game, seat, _as_listed(game, move))
        elif isinstance(move, m.Knock):
            yield Choice(at, number, game, game.players.index(move.player), move)
        # A look at a drawn card is put back above, after the choice to draw has been judged.
        if not (isinstance(move, m.Sees) and move.slot is None):
            game = game.play(move)
        for player, slot in _looks(game, move):
            game = _seeing(game, player, slot, faces.get((player, slot)))


def _faces_after(moves: Sequence[Move]) -> list[Faces]:
    """What lay in the rows after each move, traced back from where each card came up."""
    faces: Faces = {}
    traced: list[Faces] = []
    for move in reversed(moves):
        traced.append(dict(faces))
        match move:
            case m.Start() | m.TakeTable():
                faces = {}
            case m.Reveal():
                faces |= {(move.player, slot): face for slot, face in enumerate(move.faces, 1)}
            case m.Take() | m.Keep():
                faces[move.player, move.slot] = move.out
            case m.Ruil():
                own, other = (move.player, move.slot), (move.other, move.other_slot)
                faces[own], faces[other] = faces.get(other), faces.get(own)
            case _:
                pass
    return traced[::-1]


def _drawn(move: Move, faces: Faces) -> str | None:
    if isinstance(move, m.Keep):
        return faces.get((move.player, move.slot))
    return move.face if isinstance(move, m.Discard) else _ACTION_OF[type(move)]


def _looks(game: Beverbende, move: Move) -> list[tuple[str, int]]:
    if isinstance(move, m.Start):
        return [(player, slot) for player in game.players for slot in (1, game.slots[-1])]
    return [(move.player, move.slot)] if isinstance(move, m.Spiek) else []


def _seeing(game: Beverbende, player: str, slot: int | None, face: str | None) -> Beverbende:
    return game.play(m.Sees(player, slot, face)) if face else game


def _as_listed(game: Beverbende, move: TurnMove) -> Move:
    if isinstance(move, m.Take | m.Keep):
        return replace(move, out=game.deal.card(game.players.index(move.player), move.slot).public)
    return m.Discard(move.player, None) if isinstance(move, m.Discard) else move

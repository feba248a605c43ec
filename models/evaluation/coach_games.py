"""Seeded games between robots, dealt as on the screen, and the player that the coach is measured against."""

import random
from collections.abc import Mapping
from typing import NamedTuple

from ...engine.beverbende.cards import NUMBERS, points
from ...engine.beverbende.host import DealtHost
from ...engine.beverbende.rules import Beverbende
from ...engine.clever.host import CleverHost
from ...engine.clever.rules import Clever
from ...engine.game import Game, Move
from ...engine.hosting.dealer import Dealer
from ...engine.hosting.robots import Robot
from ...engine.transcript import MAX_LINES

UNSEEN_POINTS = 6
"""The deck's average is 6.3."""
LOW_POINTS = 4
KNOCK_POINTS = 10


class Played(NamedTuple):
    game: Game
    moves: list[Move]


def play_game(opening: Clever | Beverbende, robots: Mapping[str, Robot], seed: int) -> Played:
    dealer, names, rng = Dealer(seed), frozenset(robots), random.Random(seed)
    host = (
        CleverHost(opening, dealer, names)
        if isinstance(opening, Clever)
        else DealtHost(opening, dealer, names)
    )
    moves: list[Move] = []
    while not host.game.finished:
        assert len(moves) < MAX_LINES, "the game does not end"
        lines = (robots[player](host.game.view(player), player, rng) for player in host.deciding())
        line = next(filter(None, lines), None)
        moves.append(host.meant(line) if line else host.automatic() or host.meant("start"))
        host = host.after(moves[-1])
    return Played(host.game, moves)


def baseline(game: Game, player: str, rng: random.Random) -> str | None:
    """A sensible Beverbende player with a perfect memory, as docs/developers/coach.md describes it."""
    assert isinstance(game, Beverbende)
    rows = game.known_rows(player)
    own = dict(enumerate(rows.pop(player), 1))
    worst = max(own, key=lambda slot: _estimate(own[slot]) + (own[slot] is None) / 2)
    if game.to_move not in (None, game.players.index(player)):
        return f"{player} knock" if sum(map(_estimate, own.values())) <= KNOCK_POINTS else None
    held, top = game.drawn_card(player), game.deal.top
    if held is None:
        takes = not game.draws_due and points(top) <= LOW_POINTS and points(top) < _estimate(own[worst]) - 1
        return f"{player} take {worst}" if takes else f"{player} draw"
    if held in NUMBERS and points(held) < _estimate(own[worst]):
        return f"{player} draw keep {worst}"
    if held == "spiek" and None in own.values():
        return f"{player} draw spiek {next(slot for slot in own if own[slot] is None)}"
    theirs = ((_estimate(face), other, slot) for other in rows for slot, face in enumerate(rows[other], 1))
    lowest, other, slot = min(theirs)
    if held == "ruil" and lowest < _estimate(own[worst]):
        return f"{player} draw ruil {worst} {other} {slot}"
    return f"{player} draw trek2x" if held == "trek2x" else f"{player} draw discard"


def _estimate(face: str | None) -> int:
    return points(face) if face else UNSEEN_POINTS

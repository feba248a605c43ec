"""Plays games side by side, and works out what each position in them should have been valued at."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....engine.clever.coach.network import Floats, ValueNetwork
from . import sheets, simulator
from .compiling import Ints, compiled
from .learner import sum_vectors
from .simulator import FINISHED, LUCK, MOST_MOVES, WIDTH

ROWS_AT_ONCE = 256
"""Their sums then stay in the processor's cache."""


class Played(NamedTuple):
    positions: Ints
    """The position after each move, game by game."""
    gains: Floats
    scores: Floats


def play(
    network: ValueNetwork, openings: Ints, whims: Floats, trace: float, rng: np.random.Generator
) -> Played:
    """Plays a batch of games.

    A game's whim is the noise on its choices, in points. `trace` is the λ of TD(λ).
    """
    games = openings.copy()
    moves = np.empty((len(games) * MOST_MOVES, WIDTH), np.int16)
    ends = np.empty(len(games), np.int64)
    sums = np.empty((ROWS_AT_ONCE, network.table.shape[1]), np.float32)
    positions: list[Ints] = []
    values: list[Floats] = []
    while count := _list_all(games, rng.random((len(games), LUCK), np.float32), moves, ends):
        gains = np.empty(count, np.float32)
        for start in range(0, count, ROWS_AT_ONCE):
            rows = moves[start : min(start + ROWS_AT_ONCE, count)]
            sum_vectors(network.table, rows, sums[: len(rows)])
            gains[start : start + len(rows)] = network.gains(sums[: len(rows)])
        values.append(np.empty((3, len(games)), np.float32))
        _choose(games, moves, ends, gains, whims, rng.standard_normal(count, np.float32), values[-1])
        positions.append(games.copy())
    totals, chosen, best = np.stack(values, axis=1)
    # Counting from the best move, not the chosen one, keeps whims out of what is learned.
    targets = chosen.copy()
    for step in range(len(targets) - 2, -1, -1):
        targets[step] = best[step + 1] + trace * (targets[step + 1] - chosen[step + 1])
    by_game = np.stack(positions, axis=1)
    playing = by_game[:, :, FINISHED] == 0
    return Played(by_game[playing], (targets - totals).T[playing], totals[-1])


@compiled
def _list_all(games: Ints, luck: Floats, moves: Ints, ends: NDArray[np.int64]) -> int:
    end = 0
    for index in range(len(games)):
        if not games[index, FINISHED]:
            simulator.throw(games[index], luck[index])
            end = simulator.list_moves(games[index], moves, end)
        ends[index] = end
    return end


@compiled
def _choose(
    games: Ints,
    moves: Ints,
    ends: NDArray[np.int64],
    gains: Floats,
    whims: Floats,
    noise: Floats,
    out: Floats,
) -> None:
    """Plays a move in each game. `out` gets its score so far, its value, and that of the best move."""
    for index in range(len(games)):
        chosen = best = float(sheets.total(games[index]))
        start, appeal = ends[index - 1] if index else 0, -np.inf
        for move in range(start, ends[index]):
            value = sheets.total(moves[move]) + (0.0 if moves[move, FINISHED] else gains[move])
            best = value if move == start else max(best, value)
            if value + whims[index] * noise[move] > appeal:
                chosen, appeal = value, value + whims[index] * noise[move]
                simulator.copy(moves[move], games[index])
        out[0, index], out[1, index], out[2, index] = sheets.total(games[index]), chosen, best

"""TD(λ) on the positions after each move, from random weights."""

from collections import deque

import click
import numpy as np
from tqdm import trange

from ....engine.clever.coach import slots
from ....engine.clever.coach.network import ValueNetwork
from ...coach import WEIGHTS, write_network
from .compiling import HAS_NUMBA, Ints
from .learner import WIDTHS, Learner
from .self_play import play
from .simulator import opening

SEED = 1
STEPS = 3_800
GAMES_A_STEP = 40
RATE = 3e-3
WARM_UP_STEPS = 30
FIRST_TRACE, LAST_TRACE = 0.8, 0.5
"""A long trace spreads the final score quickly; a short one is less noisy once the values are about right."""

SOLO_SHARE = 0.7
"""Of games that are solo under the default rules. The others have any players and options."""
WHIMS = {0.3: 0.55, 1.0: 0.25, 3.0: 0.15, 10.0: 0.05}
"""Noise in points, and its share of the games. The coach must also know the sheets that beginners make."""
GIFTS, GIFTS_UNTIL = 0.8, 0.5
"""Early games start with free ?-bonuses: of three in each colour, each with up to this chance, which falls
to nothing over this share of the steps. A weak player would else never reach the chains of a full sheet."""

_BONUSES = slice(slots.WAITING, slots.WAITING + slots.BONUSES.index("any"))


def train_coach(effort: float) -> None:
    if not HAS_NUMBA:
        raise click.ClickException("Training the coach needs numba: pip install numba")
    write_network(train_network(round(STEPS * effort)), WEIGHTS)


def train_network(steps: int) -> ValueNetwork:
    rng = np.random.default_rng(SEED)
    learner = Learner(_greedy_positions(rng), rng)
    scores: deque[float] = deque(maxlen=2000)
    for step in (progress := trange(steps, desc="coach", mininterval=10)):
        done = step / steps
        solo = rng.random(GAMES_A_STEP) < SOLO_SHARE
        openings = np.array([opening(1, 0, (0, 0, 0)) if each else _any_opening(rng) for each in solo])
        gifts = GIFTS * max(1 - done / GIFTS_UNTIL, 0) * rng.random((GAMES_A_STEP, 1))
        openings[:, _BONUSES] += rng.binomial(3, gifts, openings[:, _BONUSES].shape).astype(np.int16)
        whims = rng.choice(list(WHIMS), GAMES_A_STEP, p=list(WHIMS.values()))
        trace = FIRST_TRACE + (LAST_TRACE - FIRST_TRACE) * done
        played = play(learner.network, openings, whims.astype(np.float32), trace, rng)
        rate = RATE * min((step + 1) / WARM_UP_STEPS, 1) * (1 - done)
        error = learner.learn(played.positions, played.gains, rate)
        scores.extend(played.scores[solo & (whims == min(WHIMS))].tolist())
        if step % 20 == 0 and scores:
            progress.set_postfix(solo=f"{np.mean(scores):.1f}", error=f"{error:.1f}", refresh=False)
    return learner.network


def _greedy_positions(rng: np.random.Generator) -> Ints:
    """Positions from games that go for the most points at each move."""
    table = np.zeros((sum(slots.SIZES), WIDTHS[0]), np.float32)
    blind = ValueNetwork(table, [(table[:1].T, table[:1, :1])])
    openings = np.array([_any_opening(rng) for _ in range(GAMES_A_STEP)])
    return play(blind, openings, np.ones(len(openings), np.float32), 0, rng).positions


def _any_opening(rng: np.random.Generator) -> Ints:
    players = int(rng.integers(1, 5))
    blue_seven, joker, passing = rng.integers((3, 2, 2)).tolist() if rng.random() < 0.5 else (0, 0, 0)
    return opening(players, int(rng.integers(players)), (blue_seven, joker, passing))

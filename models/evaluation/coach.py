"""The coach's figures, each with its 95% confidence interval."""

import random
import statistics
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ...engine.beverbende.rules import Beverbende
from ...engine.clever.rules import Clever
from ...engine.coaching.coach import Coach
from ...engine.coaching.hint import Strength
from ...engine.game import Game
from ...engine.hosting.robots import Robot
from ..coach import load_coach
from .coach_games import baseline, play_game

FIRST_SEED = 100_000
"""The coach's constants were chosen on lower seeds."""
SOLO_GAMES = 200
CARD_GAMES = 1000
SIDE_SHARE = 4
"""The other figures come from this many times fewer games."""
Z_95 = 1.96


@dataclass
class FirstHint:
    """A robot that follows the first hint, and keeps what each was worth and what it took."""

    coach: Coach
    values: list[tuple[Game, float]] = field(default_factory=list[tuple[Game, float]])
    seconds: list[float] = field(default_factory=list[float])

    def __call__(self, game: Game, player: str, rng: random.Random) -> str | None:
        started = time.process_time()
        hints = self.coach.hints(game, player)
        if not hints:
            return None
        self.seconds.append(time.process_time() - started)
        self.values.append((game, hints[0].value))
        return None if hints[0].move == "next" else hints[0].move


def at_strength(coach: Coach, strength: Strength) -> Robot:
    return lambda game, player, rng: coach.choose(game, player, strength, rng)


def clever_scores(robot: Robot, seeds: Iterable[int], players: int = 1) -> list[float]:
    """Each game's mean score, with the robot in every seat."""
    opening = Clever.new([f"P{seat + 1}" for seat in range(players)])
    games = (play_game(opening, dict.fromkeys(opening.players, robot), seed).game for seed in seeds)
    return [statistics.fmean(score.total for score in game.scores().values()) for game in games]


def card_wins(robot: Robot, seeds: Iterable[int], players: int = 2) -> list[float]:
    """Plays Beverbende, and scores the games.

    100 for each game won outright against the baseline in every other seat. The seats take turns.
    """
    opening = Beverbende.new([f"P{seat + 1}" for seat in range(players)])
    wins: list[float] = []
    for seed in seeds:
        player = opening.players[seed % players]
        game = play_game(opening, dict.fromkeys(opening.players, baseline) | {player: robot}, seed).game
        wins.append(100.0 * (game.winners() == (player,)))
    return wins


def print_coach_figures() -> None:
    coach = load_coach()
    _print_clever(coach)
    _print_beverbende(coach)


def _print_clever(coach: Coach) -> None:
    print("Clever, default options: mean score")
    robot = FirstHint(coach)
    scores: list[float] = []
    errors: dict[int, list[float]] = {}
    for seed in _seeds(SOLO_GAMES):
        scores += clever_scores(robot, [seed])
        firsts = {game.round: value for game, value in reversed(robot.values) if isinstance(game, Clever)}
        for number, value in firsts.items():
            errors.setdefault(number, []).append(value - scores[-1])
        robot.values.clear()
    _row("solo, first hint (strong)", scores)
    seeds = _seeds(SOLO_GAMES // SIDE_SHARE)
    for strength in (Strength.MEDIUM, Strength.EASY):
        _row(f"solo, {strength}", clever_scores(at_strength(coach, strength), seeds))
    for players in Clever.player_counts[1:]:
        strong = at_strength(coach, Strength.STRONG)
        _row(f"{players} players, all strong", clever_scores(strong, seeds[: len(seeds) // players], players))
    print("Clever solo: the first hint's value as a round starts, less the final score")
    for number in sorted(errors):
        _row(f"round {number}", errors[number])
    _print_time(robot.seconds)


def _print_beverbende(coach: Coach) -> None:
    print("Beverbende, default options: % of games won outright against the baseline")
    robot = FirstHint(coach)
    _row("2 players, first hint (strong)", card_wins(robot, _seeds(CARD_GAMES)))
    seeds = _seeds(CARD_GAMES // SIDE_SHARE)
    for strength in (Strength.MEDIUM, Strength.EASY):
        _row(f"2 players, {strength}", card_wins(at_strength(coach, strength), seeds))
    _row("4 players, strong", card_wins(at_strength(coach, Strength.STRONG), seeds, 4))
    _print_time(robot.seconds)


def _seeds(count: int) -> range:
    return range(FIRST_SEED, FIRST_SEED + count)


def _row(name: str, samples: Sequence[float]) -> None:
    margin = Z_95 * statistics.stdev(samples) / len(samples) ** 0.5
    print(f"  {name:32}{statistics.fmean(samples):7.1f} ± {margin:4.1f}{len(samples):7} games", flush=True)


def _print_time(seconds: Sequence[float]) -> None:
    mean, most = statistics.fmean(seconds) * 1000, max(seconds) * 1000
    print(
        f"  CPU time of a hint: {mean:.1f} ms on average, {most:.0f} ms at most, over {len(seconds)} hints\n"
    )

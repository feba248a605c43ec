"""Whole simulated games through the live path: which are recorded as played, and which fouls are called."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import cv2

from ...datasets.film import FOULS, KEPT_FOULS
from ...vision.dice.finder import DiceFinder
from ...vision.tracking import Finder
from .card_games import print_card_game_figures
from .clever_games import GameFigures, film_game, seated
from .surfaces import Surfaces
from .verdict import print_verdict

GAMES = ("clever", "beverbende")
# Those of the documented figures. Whoever mends a fault that they show needs higher ones to measure on.
FIRST_SEED = {"clever": 21000, "beverbende": 12000}
# A game of Clever holds about twelve fouls, so fewer of those are filmed.
FAIR_GAMES_FOR_EACH_FOUL_GAME = 2.5


def print_game_figures(
    kinds: Sequence[str], games: int, first_seed: int | None, data: Path, surfaces: Surfaces
) -> None:
    cv2.setNumThreads(1)
    seed, card_seed = (FIRST_SEED[kind] if first_seed is None else first_seed for kind in GAMES)
    if "clever" in kinds:
        finder, with_fouls = DiceFinder(), max(round(games / FAIR_GAMES_FOR_EACH_FOUL_GAME), 1)
        print_fair_games(film_games(range(seed, seed + games), finder, surfaces, None))
        seeds = range(seed + games, seed + games + with_fouls)
        print_foul_games(film_games(seeds, finder, surfaces, Counter()))
    if "beverbende" in kinds:
        print_card_game_figures(games, card_seed, data, surfaces)


def film_games(seeds: range, finder: Finder, surfaces: Surfaces, planted: Counter[str] | None) -> GameFigures:
    figures = GameFigures()
    for seed in seeds:
        sitting = seated(seed, planted)
        before = figures.calls.false["foul"]
        figures.add(sitting, film_game(seed, sitting, finder, surfaces.of(seed)))
        seats = len(sitting.play.game.players)
        print_verdict(seed, seats, sitting.recorded_rightly, figures.calls.false["foul"] - before)
    return figures


def print_fair_games(figures: GameFigures) -> None:
    calls = figures.calls
    print(f"Clever, {figures.games} simulated games of {figures.moves} moves")
    print(f"  recorded as played: {figures.equal}")
    print(f"  false fouls: {calls.false['foul']}")
    print(f"  questions and doubts, sheet entries aside: {figures.questions}")
    print(f"  calls: {calls}")


def print_foul_games(figures: GameFigures) -> None:
    calls = figures.calls
    print(f"Clever, {figures.games} simulated games with planted fouls")
    print(f"  {'':24}planted  called  resolved")
    missed = Counter((cue.call.kind, cue.call.reason) for cue in calls.missed)
    for reason in (*FOULS, *KEPT_FOULS):
        due = figures.planted[reason]
        print(f"  {reason:24}{due:7}{due - missed['foul', reason]:8}{due - missed['resolved', reason]:10}")
    print(f"  {'all':24}{calls.due['foul']:7}{calls.right['foul']:8}{calls.right['resolved']:10}")
    print(f"  false fouls: {calls.false['foul']}; recorded as played: {figures.equal}")

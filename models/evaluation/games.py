"""Films whole simulated games, and prints which were recorded as played and which fouls were called."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2

from ...datasets.cards.own_deck import own_deck
from ...datasets.film import FOULS, KEPT_FOULS
from ...datasets.film.cards.fouls import FOULS as CARD_FOULS
from ...vision.cards.finder import CardFinder
from ...vision.dice.finder import DiceFinder
from . import card_games, clever_games
from .cards import scanned_deck
from .game_figures import GameFigures
from .surfaces import Surfaces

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
        with_fouls = max(round(games / FAIR_GAMES_FOR_EACH_FOUL_GAME), 1)
        _clever(seed, games, surfaces, planted=None).print_fair("Clever")
        _clever(seed + games, with_fouls, surfaces, Counter()).print_fouls("Clever", (*FOULS, *KEPT_FOULS))
    if "beverbende" in kinds:
        _beverbende(card_seed, games, surfaces, data, fouls=()).print_fair("Beverbende")
        _beverbende(card_seed + games, games, surfaces, data, CARD_FOULS).print_fouls(
            "Beverbende", CARD_FOULS
        )


def _clever(first_seed: int, games: int, surfaces: Surfaces, planted: Counter[str] | None) -> GameFigures:
    figures, finder = clever_games.CleverFigures(), DiceFinder()
    for seed in _reported(first_seed, games, figures):
        players = clever_games.random_players(seed, planted)
        figures.add(players, clever_games.film_game(seed, players, finder, surfaces.of(seed)))
    return figures


def _beverbende(
    first_seed: int, games: int, surfaces: Surfaces, data: Path, fouls: Sequence[str]
) -> GameFigures:
    """Films games of Beverbende. With the real photos at hand, every other one has the printed deck."""
    figures, decks = card_games.CardFigures(), [(own_deck(), card_games.own_finder())]
    if data.is_dir():
        decks.append((scanned_deck(data / "cards" / "beverbende"), CardFinder()))
    for seed in _reported(first_seed, games, figures):
        play = card_games.random_play(seed, fouls, {"rounds": "2"} if fouls else None)
        card_games.film_game(seed, play, decks[seed % len(decks)], surfaces.of(seed), figures)
    return figures


def _reported(first_seed: int, games: int, figures: GameFigures) -> Iterator[int]:
    """Gives each seed, and then prints what its game added to `figures`, so that a bad one can be found."""
    for seed in range(first_seed, first_seed + games):
        equal, false_fouls = figures.equal, figures.false_fouls
        yield seed
        record = "as played" if figures.equal > equal else "NOT as played"
        fouls = f", false fouls: {count}" if (count := figures.false_fouls - false_fouls) else ""
        print(f"  seed {seed}: recorded {record}{fouls}", flush=True)

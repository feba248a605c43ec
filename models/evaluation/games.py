"""Referees whole simulated games, and prints which were recorded as played and which fouls were called."""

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
from .rooms import Rooms

GAMES = ("clever", "beverbende")
# Those of the documented figures. Whoever mends a fault that they show needs higher ones to measure on.
FIRST_SEED = {"clever": 51000, "beverbende": 53000}
# A game of Clever holds about twelve fouls, so fewer of those are filmed.
FAIR_GAMES_FOR_EACH_FOUL_GAME = 2.5


def print_game_figures(
    kinds: Sequence[str], games: int, first_seed: int | None, data: Path, rooms: Rooms | None
) -> None:
    """With no `rooms` nothing is filmed, and the referees are given the simulator's own tables."""
    cv2.setNumThreads(1)
    seed, card_seed = (FIRST_SEED[kind] if first_seed is None else first_seed for kind in GAMES)
    if "clever" in kinds:
        with_fouls = max(round(games / FAIR_GAMES_FOR_EACH_FOUL_GAME), 1)
        _clever(seed, games, rooms, planted=None).print_fair("Clever")
        _clever(seed + games, with_fouls, rooms, Counter()).print_fouls("Clever", (*FOULS, *KEPT_FOULS))
    if "beverbende" in kinds:
        _beverbende(card_seed, games, rooms, data, fouls=()).print_fair("Beverbende")
        _beverbende(card_seed + games, games, rooms, data, CARD_FOULS).print_fouls("Beverbende", CARD_FOULS)


def _clever(first_seed: int, games: int, rooms: Rooms | None, planted: Counter[str] | None) -> GameFigures:
    figures, finder = clever_games.CleverFigures(), DiceFinder()
    for seed in _reported(first_seed, games, figures):
        players = clever_games.random_players(seed, planted)
        if rooms:
            figures.add(players, clever_games.film_game(seed, players, finder, rooms))
        else:
            figures.add(players, clever_games.table_game(seed, players))
    return figures


def _beverbende(
    first_seed: int, games: int, rooms: Rooms | None, data: Path, fouls: Sequence[str]
) -> GameFigures:
    """Films games of Beverbende. With the real photos at hand, every other one has the printed deck."""
    figures, decks = card_games.CardFigures(), [(own_deck(), card_games.own_finder())]
    if data.is_dir():
        decks.append((scanned_deck(data / "cards" / "beverbende"), CardFinder()))
    for seed in _reported(first_seed, games, figures):
        play = card_games.random_play(seed, fouls, {"rounds": "2"} if fouls else None)
        if rooms:
            card_games.film_game(seed, play, decks[seed % len(decks)], rooms, figures)
        else:
            card_games.table_game(seed, play, figures)
    return figures


def _reported(first_seed: int, games: int, figures: GameFigures) -> Iterator[int]:
    """Gives each seed, and then prints what its game added to `figures`, so that a bad one can be found."""
    for seed in range(first_seed, first_seed + games):
        equal, false_fouls = figures.equal, figures.false_fouls
        yield seed
        record = "as played" if figures.equal > equal else "NOT as played"
        fouls = f", false fouls: {count}" if (count := figures.false_fouls - false_fouls) else ""
        print(f"  seed {seed}: recorded {record}{fouls}", flush=True)

"""`tableref play`: a game, a practice game or a lesson without a camera."""

from dataclasses import replace

import click

from ...engine.games import GAMES
from ..session import Session
from ..store.record import GameStore
from .game_options import Choices, game_options
from .terminal import opened_terminal


@click.command("play")
@click.option("--game", type=click.Choice(tuple(GAMES), case_sensitive=False))
@click.option("--enter", is_flag=True, help="Use real dice or cards, and enter what they show.")
@click.option("--scores", is_flag=True, help="Just keep the score: enter each round's points (Beverbende).")
@click.option(
    "--seed", type=click.IntRange(0, 2**63 - 1), metavar="N", help="The same throws and cards each time."
)
@game_options
def command(game: str | None, enter: bool, scores: bool, seed: int | None, choices: Choices) -> None:
    """Play, practise or take a lesson without a camera. The program throws and deals.

    Type the number of an answer, or hint, undo, menu, help or quit.
    """
    if enter and scores:
        raise click.UsageError("Give --enter for every move, or --scores for only the points.")
    mode = "scores" if scores else "entry" if enter else "screen"
    settings, record = choices.game(game, mode, seed=seed)
    with opened_terminal(choices.manner, choices.language) as terminal:
        while True:
            terminal.play(Session(None, settings, terminal.show, store=GameStore(), record=record))
            if not terminal.wants_new_game:
                return
            settings, record = replace(settings, seed=None), None

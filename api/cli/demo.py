"""`tableref demo`: the page, on a simulated table."""

import click

from ...engine.games import GAMES
from ..server.offers import DEMO
from ..server.stage import Stage
from .serve import page_options, run_page


@click.command("demo")
@page_options
def command(game: str | None, language: str | None, port: int, lan: bool, no_browser: bool) -> None:
    """Show the referee at work on a simulated table."""
    run_page(Stage(game or next(iter(GAMES)), language), DEMO, port, lan, no_browser)

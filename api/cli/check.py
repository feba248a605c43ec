"""`tableref check`: replay written games."""

from pathlib import Path

import click

from ...engine.message import Message
from ...engine.transcript import Replay
from ..store.errors import UnusableGameFile
from ..store.gamefile import at_line, replay_file
from ..store.summary import summarise
from ..words import render
from .progress import above_progress, with_progress
from .reporting import json_option, print_json, report_unusable
from .standing import ILLEGAL, language_option, standing_json, standing_text


@click.command("check")
@click.argument("files", metavar="GAME.txt...", nargs=-1, required=True)
@language_option
@json_option
@click.pass_context
def command(context: click.Context, files: tuple[str, ...], language: str, as_json: bool) -> None:
    """Replay written games, and name the first illegal line.

    Prints one line for each file; - is standard input. Exits with 1 if a game has an illegal move, and with 2
    if a file cannot be read as a game.
    """
    status = 0
    for file in with_progress(files, "game"):
        with above_progress():
            status = max(status, _check(file, language, as_json))
    context.exit(status)


def _check(file: str, language: str, as_json: bool) -> int:
    try:
        replay = replay_file(Path(file))
    except UnusableGameFile as error:
        return report_unusable(file, render(error.message, language), as_json)
    return report_replay(file, replay, language, as_json)


def report_replay(file: str, replay: Replay, language: str, as_json: bool) -> int:
    """Prints the file's line, and returns its exit status."""
    refusal = replay.refusal
    if as_json:
        verdict = {
            "legal": refusal is None,
            "line": replay.line,
            "reason": refusal and refusal.reason,
            "message": refusal and render(refusal.message, language),
        }
        print_json({"file": file, **verdict, **standing_json(summarise(replay.game))})
    elif refusal and replay.line:
        click.echo(f"{file}: {render(at_line(replay.line, refusal), language)}")
    else:
        legal = render(Message("standing-legal"), language)
        click.echo(f"{file}: {legal}; {standing_text(summarise(replay.game), language)}")
    return ILLEGAL if refusal else 0

"""`tableref hint`: the coach's ranking of the moves open now."""

from pathlib import Path

import click

from ...engine.message import AnyOf, Message
from ...engine.notation import fold
from ...models.coach import load_coach
from ..names import seat_name
from ..store.errors import UnusableGameFile
from ..store.gamefile import at_line, replay_file
from ..words import render
from .progress import above_progress, with_progress
from .reporting import json_option, print_json, report_unusable
from .standing import ILLEGAL, language_option

SHOWN_HINTS = 3
"""Without --json. A roll with a joker can have over a hundred moves."""


@click.command("hint")
@click.argument("files", metavar="GAME.txt...", nargs=-1, required=True)
@click.option("--player", metavar="NAME", help="Whom to advise; by default the first with a choice to make.")
@click.option(
    "--top",
    type=click.IntRange(1),
    help=f"How many moves to give; by default {SHOWN_HINTS}, or with --json all.",
)
@language_option
@json_option
@click.pass_context
def command(
    context: click.Context,
    files: tuple[str, ...],
    player: str | None,
    top: int | None,
    language: str,
    as_json: bool,
) -> None:
    """Rank the moves open at the end of written games, each with its expected final score and a reason.

    - is standard input. Exits with 1 if a game has an illegal move, and with 2 if a file cannot be read as a
    game.
    """
    top = top or (None if as_json else SHOWN_HINTS)
    status = 0
    for file in with_progress(files, "game"):
        with above_progress():
            status = max(status, _advise(file, player, top, language, as_json))
    context.exit(status)


def _advise(file: str, typed_name: str | None, top: int | None, language: str, as_json: bool) -> int:
    try:
        replay = replay_file(Path(file))
    except UnusableGameFile as error:
        return report_unusable(file, render(error.message, language), as_json)
    players = replay.game.players
    player = next(
        (each for each in players if typed_name and fold(each) == fold(seat_name(typed_name))), None
    )
    if typed_name is not None and not player:
        unknown = Message("coach-no-such-player", {"player": typed_name, "players": AnyOf(players)})
        return report_unusable(file, render(unknown, language), as_json)
    if replay.refusal and replay.line:
        if as_json:
            why = {"reason": replay.refusal.reason, "message": render(replay.refusal.message, language)}
            print_json({"file": file, "legal": False, "line": replay.line, **why, "hints": []})
        else:
            click.echo(f"{file}: {render(at_line(replay.line, replay.refusal), language)}")
        return ILLEGAL
    given = load_coach().hints(replay.game, player, top, replay.moves)
    hints = [(hint.move, hint.value, render(hint.why, language)) for hint in given]
    if as_json:
        ranked = [{"move": move, "value": value, "why": why} for move, value, why in hints]
        print_json({"file": file, "legal": True, "hints": ranked})
    else:
        ranking = " | ".join(f"{move} ({value:.1f}): {why}" for move, value, why in hints)
        click.echo(f"{file}: {ranking or render(Message('coach-nothing'), language)}")
    return 0

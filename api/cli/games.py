"""`tableref games`: the saved games."""

import functools
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from ...engine.game import Move, Score
from ...engine.games import GAMES, new_game
from ...engine.message import Argument, Message
from ...engine.notation import Words, fold
from ...engine.refusal import MalformedLine, Refusal
from ...engine.transcript import read_option
from ..keyboard import typed_lines
from ..names import names_to_save, seat_name
from ..store.errors import LaterMoveRefused, RecordError, UnusableGameFile
from ..store.gamefile import replay_file
from ..store.record import GameRecord, GameStore
from ..store.summary import Summary
from ..store.whole_file import write_users_file
from ..words import render
from .check import report_replay
from .reporting import UNUSABLE, UnusableInput, json_option, print_json, report_unusable
from .standing import ILLEGAL, language_option, standing_json, standing_text


@dataclass(frozen=True)
class Output:
    """Says each thing either to a person or as a JSON line."""

    language: str
    as_json: bool

    def words(self, key: str, **arguments: Argument) -> str:
        return render(Message(f"standing-{key}", arguments), self.language)

    def say(self, fields: dict[str, object], key: str, **arguments: Argument) -> None:
        if self.as_json:
            print_json(fields)
        else:
            click.echo(self.words(key, **arguments))

    def saved(self, moves: Iterable[Move]) -> None:
        for move in moves:
            if move.private:
                self.say({"saved": None}, "look-saved")
            else:
                self.say({"saved": str(move)}, "saved", move=str(move))

    def undone(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.say({"undone": str(move)}, "undone", move=str(move))

    def game(self, record: GameRecord, in_full: bool = False) -> None:
        summary = record.summary
        self.summary(record.id, summary, record.game.scores() if in_full else None)
        if in_full and not self.as_json:
            for number, move in enumerate(summary.moves, 1):
                click.echo(f"{number:4}  {move}")
            self.options(record)

    def summary(self, game_id: int, summary: Summary, in_detail: Mapping[str, Score] | None = None) -> None:
        if self.as_json:
            print_json(
                {"id": game_id, "changed": summary.changed, **standing_json(summary), "moves": summary.moves}
            )
            return
        title = self.words("game", id=str(game_id), name=summary.game, moves=len(summary.moves))
        when = f"{datetime.fromisoformat(summary.changed).astimezone():%Y-%m-%d %H:%M}"
        click.echo(f"{title} ({when}): {standing_text(summary, self.language, in_detail)}")

    def options(self, record: GameRecord) -> None:
        options = [str(move) for move in record.game.options()]
        if self.as_json:
            print_json({"options": options})
        elif options:
            click.echo("\n      ".join((self.words("options"), *options)))

    def failure(self, error: Refusal | RecordError, store: GameStore) -> int:
        """Reports it, and returns the exit status."""
        text = render(error.message, self.language)
        if self.as_json:
            print_json({"error": text, "reason": error.reason})
        if isinstance(error, Refusal | LaterMoveRefused):
            click.echo(text, err=True)
            return UNUSABLE if isinstance(error, MalformedLine) else ILLEGAL
        UnusableInput(store.path, text).show()
        return UNUSABLE


class GameNumber(click.ParamType):  # pyright: ignore[reportMissingTypeArgument]
    name = "number or 'last'"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int | None:
        return None if fold(str(value)) == "last" else click.INT.convert(value, param, ctx)


game_argument = click.argument("game_id", metavar="GAME", type=GameNumber())
last_game_argument = click.argument("game_id", metavar="[GAME]", type=GameNumber(), default="last")


def with_store(action: Callable[..., int | None]) -> Callable[..., None]:
    """Gives a subcommand the store and its output, and turns what it returns or raises into the status."""

    @language_option
    @json_option
    @functools.wraps(action)
    def run(language: str, as_json: bool, **arguments: object) -> None:
        store, output = GameStore(), Output(language, as_json)
        try:
            status = action(store, output, **arguments)
        except (Refusal, RecordError) as error:
            status = output.failure(error, store)
        click.get_current_context().exit(status or 0)

    return run


@click.group("games", invoke_without_command=True)
@language_option
@json_option
@click.pass_context
def command(context: click.Context, language: str, as_json: bool) -> None:
    """List, resume, correct, export and import saved games.

    GAME is a number from the list, or "last" for the game changed last. With no subcommand, lists the games.
    """
    if context.invoked_subcommand is None:
        context.invoke(list_games, language=language, as_json=as_json)
    context.default_map = {name: {"language": language, "as_json": as_json} for name in command.commands}


@command.command("list")
@with_store
def list_games(store: GameStore, output: Output) -> int:
    """List the games, the one changed last first."""
    game_ids = store.ids()
    if not game_ids and not output.as_json:
        click.echo(render(Message("record-no-games"), output.language))
    summaries, damaged, status = store.summaries(), store.damaged_ids(), 0
    for game_id in game_ids:
        try:
            sound = game_id in summaries and game_id not in damaged
            output.summary(game_id, summaries[game_id] if sound else store.open(game_id).summary)
        except RecordError as error:
            status = output.failure(error, store)
    return status


@command.command("new")
@click.argument("name", type=click.Choice(list(GAMES), case_sensitive=False))
@click.argument("players", metavar="PLAYER...", nargs=-1, required=True)
@click.option("--option", "options", metavar="NAME=VALUE", multiple=True, help="A rule option.")
@with_store
def new(
    store: GameStore, output: Output, name: str, players: tuple[str, ...], options: tuple[str, ...]
) -> None:
    """Start a game, with the players in seat order."""
    game = new_game(name, [*map(seat_name, players)], _rules(options))
    output.game(store.create(game, setup=names_to_save(players)))


@command.command("show")
@last_game_argument
@with_store
def show(store: GameStore, output: Output, game_id: int | None) -> None:
    """Show a game's scores, numbered moves and options."""
    output.game(store.open(game_id), in_full=True)


@command.command("resume")
@last_game_argument
@with_store
def resume(store: GameStore, output: Output, game_id: int | None) -> int:
    """Play on by typing moves, "undo [COUNT]", "options" or "quit"."""
    record = store.open(game_id)
    output.game(record, in_full=True)
    if not output.as_json:
        click.echo(output.words("type-moves"))
    status = 0
    for line in typed_lines():
        try:
            if not _obey(line, record, output):
                break
        except (Refusal, RecordError) as error:
            status = max(status, output.failure(error, store))
    return status


def _obey(line: str, record: GameRecord, output: Output) -> bool:
    """False when it is time to stop."""
    match [fold(word) for word in Words(line).rest()]:
        case []:
            pass
        case ["quit"]:
            return False
        case ["options"]:
            output.options(record)
        case ["undo"]:
            output.undone(record.undo())
        case ["undo", count] if count.isdecimal():
            output.undone(record.undo(int(count)))
        case _:
            output.saved(record.play(line))
            if record.game.finished:
                output.game(record)
    return True


@command.command("add")
@game_argument
@click.argument("lines", metavar="MOVE...", nargs=-1, required=True)
@with_store
def add(store: GameStore, output: Output, game_id: int | None, lines: tuple[str, ...]) -> None:
    """Add moves, each in quotes: all of them, or none if one is refused."""
    record = store.open(game_id)
    output.saved(record.play(*lines))
    output.game(record)


@command.command("undo")
@game_argument
@click.argument("count", type=int, default=1)
@with_store
def undo(store: GameStore, output: Output, game_id: int | None, count: int) -> None:
    """Take back the last move, or the last COUNT."""
    record = store.open(game_id)
    output.undone(record.undo(count))
    output.game(record)


@command.command("correct")
@game_argument
@click.argument("number", type=int)
@click.argument("lines", metavar="MOVE...", nargs=-1, required=True)
@click.option("--drop-later", is_flag=True, help="Take back later moves from the first that no longer fits.")
@with_store
def correct(
    store: GameStore,
    output: Output,
    game_id: int | None,
    number: int,
    lines: tuple[str, ...],
    drop_later: bool,
) -> None:
    """Replace move NUMBER by one or more moves, or by "" to remove it."""
    record = store.open(game_id)
    output.undone(record.correct(number, *filter(str.strip, lines), drop_later=drop_later))
    output.game(record)


@command.command("option")
@game_argument
@click.argument("options", metavar="NAME=VALUE...", nargs=-1, required=True)
@with_store
def option(store: GameStore, output: Output, game_id: int | None, options: tuple[str, ...]) -> None:
    """Switch rule options, if every move so far stays legal."""
    record = store.open(game_id)
    record.change_rules(_rules(options))
    output.game(record)


@command.command("delete")
@game_argument
@click.option("--yes", is_flag=True, help="Do not ask first.")
@with_store
def delete(store: GameStore, output: Output, game_id: int | None, yes: bool) -> int:
    """Delete a game for good."""
    if game_id is None or game_id not in store.ids():
        game_id = store.open(game_id).id
    try:
        if not yes:
            click.confirm(output.words("confirm-delete", id=str(game_id)), abort=True, err=True)
    except click.Abort:
        # Click's own status for this, 1, would mean an illegal move.
        return UNUSABLE
    store.delete(game_id)
    output.say({"deleted": game_id}, "deleted", id=str(game_id))
    return 0


@command.command("export")
@last_game_argument
@click.option("-o", "--output", "file", type=click.Path(path_type=Path), help="Write to this file.")
@click.option("--force", is_flag=True, help="Overwrite the file if it exists.")
@with_store
def export(store: GameStore, output: Output, game_id: int | None, file: Path | None, force: bool) -> int:
    """Write a game in the notation, without private looks."""
    record = store.open(game_id)
    if file:
        try:
            write_users_file(file, record.export().replace("\n", os.linesep).encode(), overwrite=force)
        except FileExistsError:
            return report_unusable(file, render(Message("gamefile-exists"), output.language), output.as_json)
        except OSError as error:
            return report_unusable(file, error.strerror, output.as_json)
    if output.as_json:
        print_json({"id": record.id, "text": record.export()})
    elif not file:
        # Bytes, so that a redirected export is UTF-8 whatever the console's code page.
        click.echo(record.export().encode(), nl=False)
    return 0


@command.command("import")
@click.argument("files", metavar="GAME.txt...", nargs=-1, required=True)
@with_store
def import_games(store: GameStore, output: Output, files: tuple[str, ...]) -> int:
    """Save written games. One with an illegal move is reported as by `check`, and not saved."""
    return max([_import(store, output, file) for file in files])


def _import(store: GameStore, output: Output, file: str) -> int:
    try:
        replay = replay_file(Path(file))
    except UnusableGameFile as error:
        return report_unusable(file, render(error.message, output.language), output.as_json)
    if replay.refusal:
        return report_replay(file, replay, output.language, output.as_json)
    output.game(store.create(replay.game, replay.moves))
    return 0


def _rules(options: Iterable[str]) -> dict[str, str]:
    return {name: value for option in options for name, value in read_option(Words(option)).items()}

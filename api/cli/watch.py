"""`tableref watch`: the referee without a page."""

import contextlib
import math
from dataclasses import replace
from pathlib import Path

import click

from ...engine.table import Point
from ..session import GAMES, Session
from ..store.record import GameStore
from .game_options import Choices, game_options
from .network_options import lan_option, port_option
from .progress import with_bar
from .record_option import record_option, recorder_for
from .reporting import UnusableInput
from .terminal import opened_terminal


def _list_cameras(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if not wanted:
        return
    from ...vision.sources import list_cameras

    cameras = list_cameras()
    for camera in cameras:
        click.echo(f"{camera.source}\t{camera.label}")
    if not cameras:
        click.echo("No camera was found.", err=True)
    context.exit()


@click.command("watch")
@click.option(
    "--source",
    "source_name",
    metavar="S",
    required=True,
    help="A camera's index or device, `picamera`, a stream address or a video file.",
)
@click.option(
    "--game", type=click.Choice(tuple(GAMES), case_sensitive=False), help="`dice` only calls out throws."
)
@click.option("--dice-only", is_flag=True, help="Referee Clever's dice and tray; players keep paper sheets.")
@click.option("--tray", metavar="X,Y,X,Y,...", help="The tray's corners, as fractions of the picture.")
@click.option("--deck", metavar="NAME", help="A deck that `tableref teach` has learned.")
@click.option(
    "--list-cameras",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_list_cameras,
    help="List this machine's cameras, and stop.",
)
@lan_option
@port_option
@record_option
@game_options
def command(
    source_name: str,
    game: str | None,
    dice_only: bool,
    tray: str | None,
    deck: str | None,
    lan: bool,
    port: int,
    record: Path | None,
    choices: Choices,
) -> None:
    """Referee from a camera or a video, one line for each event.

    While it runs, type the number of an answer, knock, undo, menu or help.
    """
    from ...vision.sources import UnusableSource, open_source

    settings, saved = choices.game(game, "camera", dice_only=dice_only, tray=_corners(tray), deck=deck)
    try:
        with recorder_for(record) as recorder, opened_terminal(choices.manner, choices.language) as terminal:
            if lan:
                from .watch_with_phones import watch_with_phones

                watch_with_phones(source_name, settings, saved, terminal, recorder, port)
                return
            while True:
                # Speech needs a video to play at its own speed.
                with contextlib.closing(with_bar(open_source(source_name, paced=choices.speak))) as source:
                    session = Session(source, settings, terminal.show, store=GameStore(), record=saved)
                    session.record(recorder.tape() if recorder and recorder.on else None)
                    terminal.watch(session)
                if not terminal.wants_new_game:
                    return
                settings, saved = replace(settings, seed=None), None
    except UnusableSource as fault:
        raise UnusableInput(fault.source, fault.cause) from None


def _corners(text: str | None) -> tuple[Point, ...] | None:
    if text is None:
        return None
    try:
        numbers = [float(number) for number in text.replace(",", " ").split()]
    except ValueError:
        numbers = [math.nan]
    if len(numbers) % 2 or not all(map(math.isfinite, numbers)):
        raise UnusableInput(
            "--tray", f"expected pairs of numbers such as 0.1,0.1,0.4,0.1,0.4,0.5, not {text!r}"
        )
    if len(numbers) == 4:
        left, top, right, bottom = numbers
        return (left, top), (right, top), (right, bottom), (left, bottom)
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))

"""`tableref colours`: "show me your dice", from the command line."""

import contextlib
from pathlib import Path

import click

from ...vision.dice.finder import DiceFinder
from ...vision.dice.palette import Palette
from ...vision.dice.sighting import Sighting
from ...vision.photos import UnreadablePhoto, load_photo
from ...vision.sources import Frame, UnusableSource, open_source
from ..palettes import UnusablePalette, palette_file, save_palette, set_colours, stored_palette
from .reporting import UnusableInput

PATIENCE_SECONDS = 30
LOOK_SECONDS = 0.4
STILL = 0.1  # of a die's side, between two looks


@click.group("colours")
def command() -> None:
    """Learn the colours of your own Clever dice, under your own lamp."""


@command.command()
@click.argument("photo", required=False)
@click.option("--source", help="A camera or video to watch for a throw of all six. Default: camera 0.")
@click.option("--order", metavar="COLOUR,...", help="The dice from left to right, if the guess was wrong.")
def learn(photo: str | None, source: str | None, order: str | None) -> None:
    """Learn from one throw of all six dice, in PHOTO or under the camera."""
    if photo is not None and source is not None:
        raise UnusableInput("--source", "give a photo or a source, not both")
    names = [name.strip().lower() for name in order.split(",")] if order else None
    if names and sorted(names) != sorted(set_colours()):
        raise UnusableInput("--order", f"name each of {', '.join(set_colours())} once")
    try:
        finder = DiceFinder()
        if photo is None:
            dice = _await_throw(finder, source or "0")
        else:
            dice = finder.find(load_photo(Path(photo)), thorough=True)
        palette = Palette.learn(dice, set_colours(), names)
    except UnusableSource as error:
        raise UnusableInput(error.source, error.cause) from error
    except (UnreadablePhoto, ValueError) as cause:
        raise UnusableInput(photo or source or "camera 0", cause) from cause
    try:
        save_palette(palette)
    except OSError as error:
        raise UnusableInput(palette_file(), error.strerror or error) from error
    seen = [f"{palette.colours[palette.bodies.index(die.body)]} {die.value}" for die in dice]
    click.echo(f"Learned. From left to right: {', '.join(seen)}.")
    if not order:
        click.echo("If a colour is wrong, do it again with --order.")


@command.command()
def show() -> None:
    """Show the learned colours."""
    try:
        palette = stored_palette()
    except UnusablePalette as cause:
        raise UnusableInput(palette_file(), cause) from cause
    if palette is None:
        click.echo("No colours learned. `tableref colours learn` does that from one throw.")
        return
    for colour, (blue, green, red) in zip(palette.colours, palette.bodies, strict=True):
        click.echo(f"{colour:<10} #{round(red):02x}{round(green):02x}{round(blue):02x}")


@command.command()
def forget() -> None:
    """Go back to the usual colours."""
    try:
        palette_file().unlink(missing_ok=True)
    except OSError as error:
        raise UnusableInput(palette_file(), f"cannot be removed: {error.strerror}") from error
    click.echo("Using the usual colours.")


def _await_throw(finder: DiceFinder, name: str) -> list[Sighting]:
    """The first six dice that lie still, or else what the last look showed."""
    dice: list[Sighting] = []
    with contextlib.closing(open_source(name)) as source:
        click.echo("Throw all six dice where the camera sees them.", err=True)
        start, due = None, 0.0
        for frame in source.frames():
            start = frame.t if start is None else start
            if source.live and frame.t - start > PATIENCE_SECONDS:
                break
            if isinstance(frame, Frame) and frame.t >= due:
                before, dice, due = dice, finder.find(frame.picture), frame.t + LOOK_SECONDS
                if len(before) == len(dice) == len(set_colours()) and all(map(_lies_still, before, dice)):
                    break
    return dice


def _lies_still(before: Sighting, now: Sighting) -> bool:
    return now.sure and abs(complex(*now.centre) - complex(*before.centre)) < STILL * now.side

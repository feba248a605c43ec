"""Prints the dice figures of the model card."""

from pathlib import Path

import click

from ...datasets.dice_photos import unseen_throws
from ...datasets.simulator.trials import DICE_TRIALS, DICELESS_TRIALS
from ...vision.dice.finder import DiceFinder
from .dice_photos import by_source, read_throws
from .dice_trials import clever_throws, false_finds, new_surfaces, pictures_right

PICTURES_A_TRIAL = 20
CLEVER_SETS = 60


def print_real_figures(finder: DiceFinder, data: Path, live: bool) -> None:
    click.echo(f"Real photos, never trained on, read as {'one video frame' if live else '`read` does'}")
    _row("source", "throws right", "sure", "sure and wrong", "colours right")
    for source, each in by_source(read_throws(finder, unseen_throws(data), thorough=not live)).items():
        shares = [_share(count, each.photos) for count in (each.right, each.sure, each.sure_and_wrong)]
        _row(source, *shares, _share(each.colours_right, each.plain_dice))
    mistaken, photos = false_finds(finder, data)
    click.echo(f"Real photos of cards in which a die was found: {_share(len(mistaken), photos)}")


def print_simulated_figures(finder: DiceFinder, data: Path) -> None:
    surfaces = new_surfaces(data)
    for title, trials in (("exactly right", DICE_TRIALS), ("with no die found", DICELESS_TRIALS)):
        click.echo(f"Simulated pictures {title}")
        for name, trial in trials.items():
            _row(name, _share(pictures_right(finder, trial, surfaces, PICTURES_A_TRIAL), PICTURES_A_TRIAL))
    click.echo("Simulated throws of Clever's six dice, 2500 K to 7500 K, all six right")
    for name, (right, throws) in clever_throws(finder, surfaces, CLEVER_SETS).items():
        _row(name, _share(right, throws))


def _share(count: int, total: int) -> str:
    return f"{count}/{total} {count / total:6.1%}" if total else "-"


def _row(name: str, *cells: str) -> None:
    click.echo(f"  {name:<18}" + "".join(f"{cell:>17}" for cell in cells))

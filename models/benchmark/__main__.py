"""Prints the figures of docs/developers/speed.md: `python -m tableref.models.benchmark`."""

import json
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click
import cv2

from . import reading, recording, saved_games, speech, starting, watching
from .clips import Clips
from .figure import Figure

PARTS = ("reading", "watching", "recording", "live", "starting", "saved", "speech", "sheet")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--train-python",
    metavar="PYTHON",
    default=sys.executable,
    help="A Python that has tableref with its `train` extra, for the YOLO11n baseline. Default: this one.",
)
@click.option(
    "--release-python",
    metavar="PYTHON",
    help="A Python that has an earlier tableref, to compare watching with.",
)
@click.option(
    "--clips",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep the clips in this folder, and use them again next time.",
)
@click.option(
    "--sheet-photo",
    type=click.Path(dir_okay=False, path_type=Path),
    default="../shared/data/sheets/01.jpg",
    show_default=True,
    help="A photo of a filled sheet of Clever.",
)
@click.option("--repeats", type=click.IntRange(1), default=2, show_default=True, help="The quickest counts.")
@click.option("--minutes", type=click.FloatRange(0.1), default=1.0, show_default=True, help="Of live play.")
@click.option("--game", type=click.Choice(["dice", "clever"]), default="dice", help="Of live play.")
@click.option(
    "--film",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A film of Clever, whose spoken words are counted.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON lines.")
def main(
    parts: tuple[str, ...],
    train_python: str,
    release_python: str | None,
    folder: Path | None,
    sheet_photo: Path,
    repeats: int,
    minutes: float,
    game: str,
    film: Path | None,
    as_json: bool,
) -> None:
    """Time the product beside its baselines: all parts, unless some are named."""

    def measure(part: str, clips: Clips) -> Iterator[Figure]:
        if part == "reading":
            return reading.figures(train_python)
        if part == "saved":
            return saved_games.figures(clips.folder)
        if part == "speech":
            return speech.figures(film)
        if part == "sheet":
            return starting.sheet_figures(sheet_photo, clips.folder, repeats)
        if part == "live":
            return _live(clips, game, minutes)
        if part == "watching":
            return watching.figures(clips, repeats, release_python)
        return {"recording": recording, "starting": starting}[part].figures(clips, repeats)

    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as temporary:
        clips = Clips((folder or Path(temporary)).absolute())
        clips.folder.mkdir(parents=True, exist_ok=True)
        for part in parts or PARTS:
            for figure in measure(part, clips):
                click.echo(json.dumps({**asdict(figure), "met": figure.met}) if as_json else str(figure))


def _live(clips: Clips, game: str, minutes: float) -> Iterator[Figure]:
    try:
        from . import live
    except ModuleNotFoundError as missing:
        return iter([Figure("live play", None, "", None, f"it needs {missing.name}, of the `test` extra")])
    return live.figures(clips.dice() if game == "dice" else clips.clever(), game, minutes)


if __name__ == "__main__":
    main()

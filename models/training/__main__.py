"""The one command that makes the shipped weights: `python -m tableref.models.training`."""

from pathlib import Path

import click

from ...vision.network import MODELS


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["dice", "cards"]))
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default="../shared/data",
    show_default=True,
    help="The folder of real photos.",
)
@click.option(
    "--work",
    type=click.Path(file_okay=False, path_type=Path),
    default="runs",
    show_default=True,
    help="For training pictures and checkpoints. A stopped run goes on from here.",
)
@click.option(
    "--effort",
    type=click.FloatRange(0.01),
    default=1.0,
    show_default=True,
    help="Multiplies the dice networks' pictures and steps.",
)
@click.option("--device", default="cpu", show_default=True, help="Ultralytics' device for the dice detector.")
def main(parts: tuple[str, ...], data: Path, work: Path, effort: float, device: str) -> None:
    """Train the networks, all unless some are named, and write them over those in models/."""
    # Imported here, so that --help and the processes that draw pictures do not load PyTorch.
    from .cards import train_cards
    from .dice import train_dice

    if not parts or "dice" in parts:
        train_dice(data, work, MODELS, effort, device)
    if not parts or "cards" in parts:
        train_cards(data, work)


if __name__ == "__main__":
    main()

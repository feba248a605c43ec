"""The one command that makes the shipped weights: `python -m tableref.models.training`."""

from pathlib import Path

import click

from ...vision.network import MODELS

PARTS = ("dice", "dice-readers", "cards", "int8", "sheets", "coach")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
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
    help="Multiplies the dice and sheet networks' pictures and steps, and the coach's games.",
)
@click.option("--device", default="cpu", show_default=True, help="Ultralytics' device for the dice detector.")
def main(parts: tuple[str, ...], data: Path, work: Path, effort: float, device: str) -> None:
    """Train the networks, all unless some are named, and write them over those in models/."""
    if parts != ("coach",) and not data.is_dir():
        raise click.BadParameter(f"there is no folder {data}", param_hint="--data")
    # Imported late, so that --help, the coach and the processes that draw pictures do not load PyTorch.
    if not parts or "dice" in parts:
        from .dice import train_dice

        train_dice(data, work, MODELS, effort, device)
    if "dice-readers" in parts:
        from .dice import tune_readers

        tune_readers(data, work / "tuning", MODELS, effort)
    if not parts or "cards" in parts:
        from .cards import train_cards

        train_cards(data, work)
    if not parts or {*parts} - {"sheets", "coach"}:
        from .quantising import quantise_all

        quantise_all(data)
    if not parts or "sheets" in parts:
        from .sheets.landmarks import write_landmarks
        from .sheets.training import train_sheet_reader

        write_landmarks(data)
        train_sheet_reader(data, work, effort)
    if not parts or "coach" in parts:
        from .coach.training import train_coach

        train_coach(effort)


if __name__ == "__main__":
    main()

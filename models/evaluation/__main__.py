"""The one command that prints the model card's figures: `python -m tableref.models.evaluation`."""

from pathlib import Path

import click

from ...vision.dice.finder import DiceFinder
from .cards import print_card_figures
from .close_ups import print_close_up_figures
from .coach import print_coach_figures
from .dice import print_real_figures, print_simulated_figures
from .games import GAMES, print_game_figures
from .rooms import Rooms
from .sheets import print_sheet_figures

PARTS = ("dice", "simulated-dice", "cards", "close-ups", "sheets", "coach", "games")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default="../shared/data",
    show_default=True,
    help="The folder of real photos.",
)
@click.option("--live", is_flag=True, help="Read the real dice photos as quickly as a video frame is read.")
@click.option("--game", type=click.Choice(GAMES), help="For `games`: only this one.")
@click.option(
    "--games", type=click.IntRange(1), default=10, show_default=True, help="For `games`: how many of each."
)
@click.option("--seed", type=click.IntRange(0), help="For `games`. Default: that of the documented figures.")
@click.option(
    "--surfaces",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="For `games`: a folder with pictures of table tops, on which all games are then played.",
)
@click.option("--tidy", is_flag=True, help="For `games`: rooms without faults of the light or the camera.")
@click.option("--tables", is_flag=True, help="For `games`: give the referees flawed tables, and no film.")
def main(
    parts: tuple[str, ...],
    data: Path,
    live: bool,
    game: str | None,
    games: int,
    seed: int | None,
    surfaces: Path | None,
    tidy: bool,
    tables: bool,
) -> None:
    """Measure the shipped networks: all parts but the slow `games`, unless some are named."""
    if not (parts and {*parts} <= {"coach", "games"}) and not data.is_dir():
        raise click.BadParameter(f"there is no folder {data}", param_hint="--data")
    parts = parts or tuple(part for part in PARTS if part != "games")
    if "dice" in parts:
        print_real_figures(DiceFinder(), data, live)
    if "simulated-dice" in parts:
        print_simulated_figures(DiceFinder(), data)
    if "cards" in parts:
        print_card_figures(data)
    if "close-ups" in parts:
        print_close_up_figures(data)
    if "sheets" in parts:
        print_sheet_figures(data)
    if "coach" in parts:
        print_coach_figures()
    if "games" in parts:
        rooms = Rooms.usual(data, faulty=not tidy)
        try:
            rooms = rooms.with_surfaces(surfaces) if surfaces else rooms
        except ValueError as error:
            raise click.BadParameter(str(error), param_hint="--surfaces") from None
        print_game_figures([game] if game else GAMES, games, seed, data, None if tables else rooms)


if __name__ == "__main__":
    main()

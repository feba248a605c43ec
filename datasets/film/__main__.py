"""Writes a simulated film to a file, with its labels beside it: `python -m tableref.datasets.film`."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import click
import cv2
from tqdm import tqdm

from ...engine.beverbende.rules import MOST_ROUNDS, Beverbende
from . import FOULS, NO_FOULS, CardFilm, CardPlay, Conditions, Film, clever_film, dice_film
from .cards.fouls import FOULS as CARD_FOULS
from .faults import FAULT_NAMES, Faults

FORMAT_VERSION = 1
CODECS = {".avi": "MJPG", ".mp4": "mp4v"}
FOULS_OF_GAME = {"clever": FOULS, "beverbende": CARD_FOULS, "dice": ()}
PLAYERS_OF_GAME = {"clever": range(1, 5), "beverbende": range(2, 7)}


def write_film(film: Film[Any, Any], path: Path, rate: float = 30) -> None:
    """Writes the film to `path`, and its labels to the same name with `.json`."""
    writer: cv2.VideoWriter | None = None
    for _, rendering in tqdm(film.frames(rate), unit=" frames", disable=None, leave=False):
        if writer is None:
            height, width = rendering.picture.shape[:2]
            codec = cv2.VideoWriter.fourcc(*CODECS[path.suffix.lower()])
            writer = cv2.VideoWriter(str(path.absolute()), codec, rate, (width, height))
            if not writer.isOpened():
                raise click.FileError(str(path), "it cannot be written")
        writer.write(rendering.picture)
    if writer:
        writer.release()
    labels = {"version": FORMAT_VERSION, **film.labels()}
    path.with_suffix(".json").write_text(json.dumps(labels, indent=1), encoding="utf-8")


def _card_play(seed: int, players: int, rounds: int, foul: str | None, mishaps: bool) -> CardPlay:
    if rounds > MOST_ROUNDS:
        raise click.BadParameter(f"beverbende has at most {MOST_ROUNDS} rounds", param_hint="--turns")
    names = [f"P{seat}" for seat in range(1, players + 1)]
    opening = Beverbende.new(names, {"starter": "any", "rounds": str(rounds)})
    return CardPlay(Random(seed), opening, mishaps=mishaps, fouls=[foul] * rounds if foul else ())


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--game", type=click.Choice(list(FOULS_OF_GAME)), default="clever", show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option(
    "--turns",
    type=click.IntRange(1),
    default=1,
    help="Turns of Clever, rounds of Beverbende, or throws of dice.",
)
@click.option("--players", type=int, default=2)
@click.option(
    "--foul",
    type=click.Choice([*FOULS, *CARD_FOULS]),
    help="Planted once for each turn or round, where the dice or cards allow it.",
)
@click.option("--mishaps", is_flag=True, help="Add all that is no foul: rerolls, nudges, fallen dice...")
@click.option("--width", type=click.IntRange(320, 3840), default=1280, show_default=True)
@click.option("--no-hands", is_flag=True)
@click.option("--hand-held", is_flag=True)
@click.option(
    "--varied", is_flag=True, help="Table, lamp, camera and dice differ by seed, and the light flickers."
)
@click.option(
    "--fault", "faults", type=click.Choice(FAULT_NAMES), multiple=True, help="Of the room or camera."
)
@click.option(
    "--hand-photos",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of photographed hands, to use in place of painted ones.",
)
def main(
    out: Path,
    game: str,
    seed: int,
    turns: int,
    players: int,
    foul: str | None,
    mishaps: bool,
    width: int,
    no_hands: bool,
    hand_held: bool,
    varied: bool,
    faults: tuple[str, ...],
    hand_photos: Path | None,
) -> None:
    """Film simulated play to OUT, an .mp4 or .avi file."""
    if out.suffix.lower() not in CODECS:
        raise click.BadParameter(f"{out} must end in {' or '.join(CODECS)}")
    if foul and foul not in FOULS_OF_GAME[game]:
        raise click.BadParameter(f"{foul} is no foul of {game}", param_hint="--foul")
    if game in PLAYERS_OF_GAME and players not in (seats := PLAYERS_OF_GAME[game]):
        raise click.BadParameter(f"{game} is for {seats[0]} to {seats[-1]}", param_hint="--players")
    conditions = Conditions(width // 2 * 2, not no_hands, hand_held=hand_held, flicker=varied, varied=varied)
    conditions = replace(conditions, faults=Faults.usual(faults), hand_photos=hand_photos)
    if game == "dice":
        write_film(dice_film(seed, turns, mishaps, conditions), out)
    elif game == "beverbende":
        write_film(CardFilm(seed, _card_play(seed, players, turns, foul, mishaps), conditions), out)
    else:
        write_film(clever_film(seed, [foul] * turns, players, NO_FOULS if mishaps else (), conditions), out)


if __name__ == "__main__":
    main()

"""Writes a simulated film to a file, with its labels beside it."""

import json
from pathlib import Path

import click
import cv2
from tqdm import tqdm

from . import FOULS, NO_FOULS, Conditions, Film, clever_film, dice_film

FORMAT_VERSION = 1
CODECS = {".avi": "MJPG", ".mp4": "mp4v"}


def write_film(film: Film, path: Path, rate: float = 30) -> None:
    """Also writes the tray's outline and the calls that are due, to the same name with `.json`."""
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
    calls = [
        {
            "t": round(cue.t, 3),
            "kind": cue.call.kind,
            "reason": cue.call.reason,
            "dice": [
                {"value": value, "colour": film.styles[name].name} for name, value in sorted(cue.call.dice)
            ],
        }
        for cue in film.cues
    ]
    labels = {"version": FORMAT_VERSION, "tray": film.tray, "calls": calls}
    path.with_suffix(".json").write_text(json.dumps(labels, indent=1), encoding="utf-8")


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--game", type=click.Choice(["clever", "dice"]), default="clever", show_default=True)
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option("--turns", type=click.IntRange(1), default=1, help="Turns of Clever, or throws of dice.")
@click.option("--players", type=click.IntRange(1, 4), default=2)
@click.option("--foul", type=click.Choice(FOULS), help="Planted in each turn whose dice allow it.")
@click.option("--mishaps", is_flag=True, help="Add all that is no foul: rerolls, nudges, fallen dice...")
@click.option("--width", type=click.IntRange(320, 3840), default=1280, show_default=True)
@click.option("--no-hands", is_flag=True)
@click.option("--hand-held", is_flag=True)
@click.option(
    "--varied", is_flag=True, help="Table, lamp, camera and dice differ by seed, and the light flickers."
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
) -> None:
    """Film simulated play to OUT, an .mp4 or .avi file."""
    if out.suffix.lower() not in CODECS:
        raise click.BadParameter(f"{out} must end in {' or '.join(CODECS)}")
    conditions = Conditions(width // 2 * 2, not no_hands, hand_held=hand_held, flicker=varied, varied=varied)
    if game == "dice":
        write_film(dice_film(seed, turns, mishaps, conditions), out)
    else:
        write_film(clever_film(seed, [foul] * turns, players, NO_FOULS if mishaps else (), conditions), out)


if __name__ == "__main__":
    main()

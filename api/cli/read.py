"""`tableref read`: what lies in each photo."""

import io
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import click
import numpy as np
from numpy.typing import NDArray

from ...engine.table import Table
from ...vision.photos import UnreadablePhoto
from ..store.whole_file import write_users_file
from .photo_files import Photo, photos_named, picture_of
from .progress import above_progress, with_progress
from .reporting import UnusableInput, json_option, print_json, report_unusable

if TYPE_CHECKING:
    from ..reading import PhotoReader

DRAWING_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff")
DRAWING_QUALITY = 92


@click.command("read")
@click.argument("names", metavar="PHOTO...", nargs=-1, required=True)
@click.option("--deck", metavar="NAME", help="Read cards as this deck, which `teach` has learned.")
@click.option(
    "--draw",
    "out",
    metavar="OUT",
    type=click.Path(path_type=Path),
    help="Save the photo with its readings: a .jpg or .png file, or a folder for several photos.",
)
@json_option
def command(names: tuple[str, ...], deck: str | None, out: Path | None, as_json: bool) -> None:
    """Say what lies in each photo. A folder stands for the photos in it."""
    photos = [photo for name in names for photo in photos_named(name)]
    drawings = _drawing_paths(photos, out) if out else {}
    status = 0
    with ThreadPoolExecutor(1) as beside:
        # Loading the libraries and networks takes as long as decoding a phone's photo.
        starting = beside.submit(_reader_of, deck)
        for photo in with_progress(photos, "photo"):
            picture, reader = picture_of(photo), starting.result()
            if isinstance(picture, UnreadablePhoto):
                with above_progress():
                    status = report_unusable(photo.name, picture, as_json)
                continue
            table = reader.read(picture)
            with above_progress():
                _report(photo, table, as_json)
                if photo in drawings:
                    status = max(status, _save_drawing(picture, table, drawings[photo]))
    sys.exit(status)


def _reader_of(deck: str | None) -> "PhotoReader":
    from ...vision.cards.deck import UnusableDeck
    from ..decks import DEFAULT_DECK, load_deck
    from ..reading import PhotoReader

    try:
        return PhotoReader(load_deck(deck))
    except UnusableDeck as cause:
        raise UnusableInput(f"--deck {DEFAULT_DECK if deck is None else deck}", cause) from None


def _report(photo: Photo, table: Table, as_json: bool) -> None:
    from ..reading import table_as_json

    if as_json:
        print_json({"file": photo.name, **table_as_json(table)})
    else:
        click.echo(f"{photo.name}: {_describe(table)}")


def _drawing_paths(photos: Sequence[Photo], out: Path) -> dict[Photo, Path]:
    paths: dict[Photo, Path] = {}
    if out.is_dir() or not out.suffix:
        for photo in photos:
            stem = Path(photo.name).stem
            path, count = out / f"{stem}.read.jpg", 1
            while path in paths.values():
                count += 1
                path = out / f"{stem}-{count}.read.jpg"
            paths[photo] = path
    elif len(photos) > 1:
        raise UnusableInput(out, "--draw needs a folder for several photos")
    elif out.suffix.lower() not in DRAWING_SUFFIXES:
        raise UnusableInput(out, f"--draw writes {', '.join(DRAWING_SUFFIXES)}")
    else:
        paths[photos[0]] = out
    originals = {Path(photo.name).resolve() for photo in photos}
    for path in paths.values():
        if path.resolve() in originals:
            raise UnusableInput(path, "--draw would overwrite a photo that is being read")
    return paths


def _save_drawing(picture: NDArray[np.uint8], table: Table, path: Path) -> int:
    from ...vision.drawing import draw_readings

    options = {"quality": DRAWING_QUALITY} if path.suffix.lower() in (".jpg", ".jpeg", ".webp") else {}
    drawing = io.BytesIO()
    drawing.name = path.name  # Pillow takes the format from it
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draw_readings(picture, table).save(drawing, None, **options)
        write_users_file(path, drawing.getvalue(), overwrite=True)
    except OSError as error:
        return report_unusable(path, f"cannot be written: {error.strerror or error}", as_json=False)
    return 0


def _describe(table: Table) -> str:
    def listed(singular: str, plural: str, readings: list[tuple[str, bool]]) -> str:
        names = ", ".join(name if sure else f"{name} (unsure)" for name, sure in readings)
        return f"{len(readings)} {singular if len(readings) == 1 else plural}: {names}" if readings else ""

    dice = listed("die", "dice", [(f"{die.colour} {die.value}", die.sure) for die in table.dice])
    cards = listed("card", "cards", [(card.face, card.sure) for card in table.cards])
    return "; ".join(filter(None, (dice, cards))) or "nothing found"

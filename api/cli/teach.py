"""`tableref teach`: learn a deck from one photo of each face."""

import sys
from pathlib import Path

import click

from ...engine.table import CARD_FACES
from ...vision.cards.deck import BACK, SIDES, Deck, UnusableDeck
from ...vision.cards.teaching import Lesson, Teacher, twins
from ...vision.cards.teaching_outline import UnusablePicture
from ...vision.photos import UnreadablePhoto, load_photo, photos_in
from ..decks import checked_name, is_stored, save_deck
from .progress import with_progress
from .reporting import UNUSABLE, json_option, print_json, report_unusable

OTHER_NAMES = {"peek": "spiek", "swap": "ruil", "draw2": "trek2x"}
"""As Rat-a-Tat Cat prints them."""
MOST_TWINS_NAMED = 8

Fault = tuple[object, object]
"""A file, and what is wrong with it."""


@click.command("teach")
@click.argument("name")
@click.argument("folder", type=click.Path(path_type=Path))
@json_option
def command(name: str, folder: Path, as_json: bool) -> None:
    """Learn a deck from one photo of each face.

    FOLDER holds scans or snapshots named 0 to 9, spiek, ruil, trek2x and, if you have it, back: for
    example 7.jpg or Ruil.HEIC. A deck called NAME is replaced only if every photo is usable.
    """
    try:
        name = checked_name(name)
    except UnusableDeck as cause:
        sys.exit(report_unusable(name, cause, as_json))
    photos, faults = _photos_by_face(folder)
    lessons = _study(photos, faults)
    for first, second in twins(lessons)[:MOST_TWINS_NAMED]:
        cause = f"shows the same card as {photos[second].name}, or one too like it to tell apart"
        faults.append((photos[first], cause))
    if faults:
        for file, cause in faults:
            report_unusable(file, cause, as_json)
        click.echo(f"The deck {name} is as it was." if is_stored(name) else "Nothing was stored.", err=True)
        sys.exit(UNUSABLE)
    replaced = is_stored(name)
    try:
        save_deck(Deck(name, {face: lesson.descriptor for face, lesson in lessons.items()}))
    except UnusableDeck as cause:
        sys.exit(report_unusable(name, cause, as_json))
    if as_json:
        print_json({"deck": name, "faces": list(lessons), "replaced": replaced})
        return
    click.echo(f"{'Replaced' if replaced else 'Learned'} the deck {name}. Use it with --deck.")
    if BACK not in lessons:
        click.echo("There was no photo named back, so a card that lies face down will read as unknown.")


def _photos_by_face(folder: Path) -> tuple[dict[str, Path], list[Fault]]:
    try:
        paths = photos_in(folder)
    except FileNotFoundError:
        return {}, [(folder, "no such folder")]
    except NotADirectoryError:
        return {}, [(folder, "this is a file; give the folder that holds the photos")]
    except OSError as error:
        return {}, [(folder, f"cannot be opened: {error.strerror}")]
    photos: dict[str, Path] = {}
    faults: list[Fault] = []
    for path in paths:
        # Windows hides extensions, so renaming a photo there often gives 7.jpg.jpg.
        stem = path.name.partition(".")[0].strip().lower()
        face = OTHER_NAMES.get(stem, stem)
        if face in photos:
            faults.append((path, f"{photos[face].name} is a photo of {face} too: keep one"))
        elif face in SIDES:
            photos[face] = path
    if missing := [face for face in CARD_FACES if face not in photos]:
        faults.append((folder, f"missing a photo of {', '.join(missing)} (such as {missing[0]}.jpg)"))
    return {face: photos[face] for face in SIDES if face in photos}, faults


def _study(photos: dict[str, Path], faults: list[Fault]) -> dict[str, Lesson]:
    teacher = Teacher()
    lessons: dict[str, Lesson] = {}
    for face, path in with_progress(list(photos.items()), "photo"):
        try:
            lessons[face] = teacher.study(load_photo(path))
        except (UnreadablePhoto, UnusablePicture) as cause:
            faults.append((path, cause))
    return lessons

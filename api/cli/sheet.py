"""`tableref sheet`: the marks and points on each photographed paper sheet."""

import sys
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

import click

from ...engine.paper import SheetCheck
from ...vision.photos import UnreadablePhoto
from ..paper.checking import paper_kit
from ..words import render
from .photo_files import Photo, photos_named, picture_of
from .progress import above_progress, with_progress
from .reporting import json_option, print_json, report_unusable
from .standing import language_option

if TYPE_CHECKING:
    from ...vision.network import Array


@click.command("sheet")
@click.argument("names", metavar="PHOTO...", nargs=-1, required=True)
@language_option
@json_option
def command(names: tuple[str, ...], language: str, as_json: bool) -> None:
    """Add up each photographed paper sheet of Clever. A folder stands for the photos in it."""
    photos = [photo for name in names for photo in photos_named(name)]
    status = 0
    with ThreadPoolExecutor(1) as beside:
        # Loading the libraries and the network takes as long as decoding a phone's photo.
        starting = beside.submit(_load_finder)
        for photo in with_progress(photos, "photo"):
            picture = picture_of(photo)
            starting.result()
            read = _sheet_in(picture, language)
            with above_progress():
                status = max(status, _report(photo, read, language, as_json))
    sys.exit(status)


def _load_finder() -> None:
    from ..paper.reading import finder_of

    finder_of(paper_kit().layout)


def _sheet_in(picture: "Array | UnreadablePhoto", language: str) -> SheetCheck | str:
    """The sheet, or why there is none."""
    from ..paper.reading import NoSheet, read_sheet

    if isinstance(picture, UnreadablePhoto):
        return str(picture)
    read = read_sheet(paper_kit(), picture, rules={})
    return render(read.advice, language) if isinstance(read, NoSheet) else read.check


def _report(photo: Photo, read: SheetCheck | str, language: str, as_json: bool) -> int:
    if isinstance(read, str):
        return report_unusable(photo.name, read, as_json)
    if as_json:
        print_json({"file": photo.name, **read.as_json(lambda message: render(message, language))})
    else:
        click.echo(f"{photo.name}: {render(read.report, language)}")
    return 0

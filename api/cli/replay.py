"""`tableref replay`: a recording, refereed again."""

from dataclasses import replace
from pathlib import Path

import click

from ..session import Announcement
from .reporting import UnusableInput, json_option, print_json
from .terminal import with_time


@click.command("replay")
@click.argument("folder", type=click.Path(path_type=Path, readable=False))
@json_option
def command(folder: Path, as_json: bool) -> None:
    """Referee again what --record has kept in FOLDER. No saved game is touched."""
    from ..recording.folder import UnusableRecording, made_here
    from ..recording.reading import Recording, printable
    from ..recording.replay import replay

    def show(said: Announcement) -> None:
        if said.reaches(None) and as_json:
            print_json(said.as_json())
        elif said.reaches(None):
            click.echo(with_time(replace(said, text=printable(said.text))))

    try:
        recording = Recording(folder)
        if recording.made_by != made_here():
            made = printable("tableref {tableref} on {cpu}".format_map(recording.made_by))
            click.echo(f"It was recorded with {made}, so the calls here may differ.", err=True)
        replay(recording, show)
    except UnusableRecording as fault:
        raise UnusableInput(fault.subject, fault.cause) from None

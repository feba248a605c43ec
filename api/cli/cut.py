"""`tableref cut`: the minute before "that was wrong", as a recording of its own."""

from pathlib import Path

import click

from .reporting import UnusableInput, json_option, print_json

FOLDER = click.Path(path_type=Path, readable=False)


@click.command("cut")
@click.argument("folder", type=FOLDER)
@click.argument("new_folder", type=FOLDER)
@click.option("--mark", type=click.IntRange(1), metavar="N", help="Which mark, from 1. Default: the last.")
@json_option
def command(folder: Path, new_folder: Path, mark: int | None, as_json: bool) -> None:
    """Copy the minute before a mark in the recording FOLDER, for a report of a wrong call."""
    from ..recording.cutting import cut, marks
    from ..recording.folder import UnusableRecording
    from ..recording.reading import Recording

    try:
        recording = Recording(folder)
        count = len(marks(recording))
        if not count:
            raise UnusableRecording(folder, 'it has no mark: nobody said "that was wrong" while it was made')
        made = cut(recording, mark or count, new_folder)
    except UnusableRecording as fault:
        raise UnusableInput(fault.subject, fault.cause) from None
    if as_json:
        print_json({"folder": str(new_folder), "mark": mark or count, "marks": count, **vars(made)})
        return
    seconds, megabytes = made.end - made.start, made.size / 10**6
    click.echo(
        f"{new_folder}: the {seconds:.0f} seconds before mark {mark or count} of {count}, {megabytes:.1f} MB."
    )
    if made.unchanged_from > made.start:
        click.echo(
            f"To fit, all but the last {made.end - made.unchanged_from:.0f} seconds were made coarser."
        )
    click.echo("Cards and faces may be in it: look at frames-1.mjpeg in a video player before you share it.")

"""`--record`, which `watch`, `serve` and `kiosk` share."""

import contextlib
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from .reporting import UnusableInput

if TYPE_CHECKING:
    from ..recording.recorder import Recorder

record_option = click.option(
    "--record",
    type=click.Path(path_type=Path, readable=False),
    metavar="FOLDER",
    help="Keep the pictures and inputs in this new folder, for `replay`. Cards and faces may show.",
)


@contextlib.contextmanager
def recorder_for(folder: Path | None) -> Generator["Recorder | None"]:
    if folder is None:
        yield None
        return
    from ..recording.folder import UnusableRecording
    from ..recording.recorder import Recorder

    try:
        recorder = Recorder(folder)
    except UnusableRecording as fault:
        raise UnusableInput(fault.subject, fault.cause) from None
    with contextlib.closing(recorder):
        yield recorder

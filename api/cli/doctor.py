"""`tableref doctor`: is this machine, with its camera and lamp, ready for a game?"""

from collections.abc import Iterable

import click

from ..doctor.finding import Finding
from .reporting import UnusableInput, json_option, print_json
from .standing import language_option


@click.command("doctor")
@click.option(
    "--source",
    metavar="S",
    help="A camera, `picamera`, a stream address, a video or a photo. Default: the first camera that works.",
)
@click.option("--speak", is_flag=True, help="Say a test sentence.")
@language_option
@json_option
def command(source: str | None, speak: bool, language: str, as_json: bool) -> None:
    """Check the camera, light, die size, speech and speed.

    Put your dice or cards under the camera first.
    """
    from ...vision.cards.deck import BUILT_IN, Deck
    from ...vision.dice.finder import DiceFinder
    from ...vision.sources import UnusableSource, list_cameras
    from ..doctor import machine, sight

    def report(findings: Iterable[Finding]) -> None:
        for finding in findings:
            if as_json:
                print_json(finding.as_json(language))
            else:
                click.echo(finding.as_text(language))

    finder, faults = DiceFinder(), list[UnusableSource]()
    for name in [camera.source for camera in list_cameras()] if source is None else [source]:
        try:
            report(sight.examine(sight.sample_of(name), finder, Deck.load(BUILT_IN)))
            break
        except UnusableSource as fault:
            faults.append(fault)
    else:
        report(sight.no_camera("; ".join(map(str, faults))))
    report([machine.speech(language, speak)])
    report([machine.speed(finder), machine.storage()])
    if source is not None and faults:
        raise UnusableInput(faults[0].source, faults[0].cause)

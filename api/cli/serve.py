"""`tableref serve`: the referee and its page."""

import errno
import os
from collections.abc import Callable
from typing import TypeVar

import click

from ...vision.sources import UnusableSource
from ..server import offers
from ..server.offers import Offer
from ..server.stage import Stage
from ..session import GAMES
from ..words import LANGUAGES
from .reporting import UnusableInput

USUAL_PORT = 8733

Callback = TypeVar("Callback", bound=Callable[..., None])


def page_options(callback: Callback) -> Callback:
    """The options that `serve` and `demo` share."""
    options = (
        click.option("--game", type=click.Choice(GAMES), help="The game to start with."),
        click.option("--lang", "language", type=click.Choice(LANGUAGES), help="Default: the browser's."),
        click.option(
            "--port",
            type=click.IntRange(0, 65535),
            default=USUAL_PORT,
            show_default=True,
            help="0 takes any free port.",
        ),
        click.option("--no-browser", is_flag=True, help="Don't open the page."),
    )
    for option in reversed(options):
        callback = option(callback)
    return callback


@click.command("serve")
@click.option("--source", help="A camera index or device, picamera, a stream address or a video file.")
@page_options
def command(source: str | None, game: str | None, language: str | None, port: int, no_browser: bool) -> None:
    """Start the referee and its page."""
    offer = None if source is None else offers.named(source)
    run_page(Stage(game or "dice", language), offer, port, no_browser)


def run_page(stage: Stage, offer: Offer | None, port: int, no_browser: bool) -> None:
    from ..server import hosting

    try:
        listener = hosting.listen(port)
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        cause = "already in use, perhaps by another tableref" if in_use else os.strerror(error.errno or 0)
        raise UnusableInput(f"port {port}", f"{cause}. Choose another with --port.") from None
    with listener:
        try:
            _start(stage, offer)
            address = hosting.address_of(listener)
            click.echo(f"The referee is at {address} (Ctrl-C ends it).")
            if not no_browser:
                hosting.show_in_browser(address)
            hosting.serve(stage, listener)
        finally:
            stage.stop()


def _start(stage: Stage, offer: Offer | None) -> None:
    if offer:
        try:
            stage.start(offer, stage.settings.game)
        except UnusableSource as error:
            raise UnusableInput(error.source, error.cause) from None
        return
    problem = stage.start_on_first_camera()
    if stage.offer is None:
        fault = f" ({problem.error})" if problem else ""
        click.echo(
            f"No camera found{fault}. The page offers the demo, and a photo or video upload.", err=True
        )

"""`tableref serve`: the referee and its page."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from ...engine.games import DEFAULT_GAME
from ...vision.sources import UnusableSource
from ..server import offers
from ..server.offers import Offer
from ..server.refusal import Refusal
from ..server.stage import Stage
from ..session import GAMES
from ..words import LANGUAGES
from .network_options import lan_option, port_option
from .record_option import record_option, recorder_for
from .reporting import UnusableInput

if TYPE_CHECKING:
    from ..server.hosting import Host
    from ..server.phones.lan import Lan

Callback = TypeVar("Callback", bound=Callable[..., None])


def page_options(callback: Callback) -> Callback:
    """The options that `serve` and `demo` share."""
    options = (
        click.option("--game", type=click.Choice(tuple(GAMES)), help="The game to start with."),
        click.option("--lang", "language", type=click.Choice(LANGUAGES), help="Default: the browser's."),
        port_option,
        lan_option,
        click.option("--no-browser", is_flag=True, help="Don't open the page."),
    )
    for option in reversed(options):
        callback = option(callback)
    return callback


@click.command("serve")
@click.option("--source", help="A camera index or device, picamera, a stream address or a video file.")
@record_option
@page_options
def command(
    source: str | None,
    record: Path | None,
    game: str | None,
    language: str | None,
    port: int,
    lan: bool,
    no_browser: bool,
) -> None:
    """Start the referee and its page."""
    offer = None if source is None else offers.named(source)
    with recorder_for(record) as recorder:
        run_page(Stage(game or DEFAULT_GAME, language, recorder), offer, port, lan, no_browser)


def run_page(stage: Stage, offer: Offer | None, port: int, lan: bool, no_browser: bool) -> None:
    from ..server import hosting, sockets

    try:
        listener = sockets.listen(port)
    except OSError as error:
        raise port_refused(port, error) from None
    with listener:
        host = hosting.Host(stage, listener)
        try:
            # First, so that the game starts with the seats that phones hold.
            _switch_on(host.lan, lan)
            _start(stage, offer)
            click.echo(f"The referee is at {host.address} (Ctrl-C ends it).")
            if lan:
                invite(host)
            if not no_browser:
                hosting.show_in_browser(host.address)
            host.run()
        finally:
            host.lan.switch(False)
            stage.stop()


def port_refused(port: int, error: OSError) -> UnusableInput:
    from ..server.sockets import why_not_listening

    return UnusableInput(f"port {port}", f"{why_not_listening(error)}. Choose another with --port.")


def _switch_on(lan: "Lan", wanted: bool) -> None:
    try:
        lan.switch(wanted)
    except Refusal as refusal:
        raise UnusableInput("--lan", refusal.detail) from None


def invite(host: "Host", aside: bool = False) -> None:
    """Prints how phones join. `aside` leaves standard output to the calls."""
    import segno

    lan, page, out = host.lan, host.address, sys.stderr if aside else sys.stdout
    if not lan.hosts:
        click.echo(f"There is no network yet. Once there is, Phones at {page} has the address.", err=True)
        return
    click.echo(f"Phones join at https://{lan.hosts[0]}/ with the code {lan.code.digits}.", file=out)
    click.echo(f"Their browser warns about the certificate once; Phones at {page} has the steps.", file=out)
    if out.isatty() and out.encoding == "utf-8":
        segno.make_qr(lan.link(lan.hosts[0])).terminal(out, compact=True, border=2)


def _start(stage: Stage, offer: Offer | None) -> None:
    if offer:
        try:
            stage.start(offer, stage.settings)
        except UnusableSource as error:
            raise UnusableInput(error.source, error.cause) from None
        return
    problem = stage.start_on_first_camera()
    if stage.offer is None:
        fault = f" ({problem.error})" if problem else ""
        click.echo(
            f"No camera found{fault}. The page offers the demo, and a photo or video upload.", err=True
        )

"""`tableref kiosk`: the whole product by speech and a number pad."""

import contextlib
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...engine.games import DEFAULT_GAME
from ..keyboard import ARROW, Keyboard
from ..kiosk import service
from ..kiosk.last_choices import LastChoices, load_last_choices
from ..kiosk.pad import Pads
from ..session import Settings, UnusableSetting
from ..session.taping import FAILED
from ..speech.speaker import Sentence
from ..words import render
from .game_options import names_in
from .network_options import port_option
from .record_option import record_option, recorder_for
from .reporting import UnusableInput
from .standing import language_option
from .terminal import QUIT_KEYS, opened_speaker

if TYPE_CHECKING:
    from ..kiosk.kiosk import Kiosk

# Seconds for which a call may wait to be spoken.
TICK = 0.05

Presses = Sequence[tuple[str, float | None]]
"""Keys, each with its time."""


@click.command("kiosk")
@click.option(
    "--source",
    metavar="S",
    envvar=service.SOURCE_VARIABLE,
    help="The camera. Default: the first that works when a game starts.",
)
@click.option(
    "--pad",
    type=click.Path(path_type=Path, readable=False),
    help="The pad's input device. Default: every one.",
)
@click.option("--players", metavar="A,B", help="The names to start with.")
@language_option
@port_option
@click.option("--phones/--no-phones", default=True, help="Let phones on this network join. Default: on.")
@click.option("--shutdown", metavar="COMMAND", default="systemctl poweroff", show_default=True)
@record_option
@click.option("--install", is_flag=True, help="Have systemd start it so at every boot. Needs sudo.")
@click.option("--print-unit", is_flag=True, help="Only print the systemd unit.")
@click.pass_context
def command(
    context: click.Context,
    source: str | None,
    pad: Path | None,
    players: str | None,
    language: str,
    port: int,
    phones: bool,
    shutdown: str,
    record: Path | None,
    install: bool,
    print_unit: bool,
) -> None:
    """Referee with only a speaker and a number pad, as on a Raspberry Pi.

    A spoken menu sets up each game, and phones can join it. On a terminal, its keys stand in for the pad.
    """
    try:
        names = Settings(players=names_in(players)).players
        switch_off = shlex.split(shutdown)
    except UnusableSetting as fault:
        raise UnusableInput("--players", fault.cause) from None
    except ValueError as fault:
        raise UnusableInput("--shutdown", fault) from None
    if not switch_off:
        raise UnusableInput("--shutdown", "the command is empty")
    if install or print_unit:
        _set_up_service(context, install)
        return
    _run(
        load_last_choices(LastChoices(language, players=names, flags=(language, *names))),
        source,
        pad,
        port,
        phones,
        switch_off,
        record,
    )


def _run(
    last_choices: LastChoices,
    source: str | None,
    pad: Path | None,
    port: int,
    phones: bool,
    shutdown: list[str],
    record: Path | None,
) -> None:
    from ..kiosk.kiosk import Kiosk
    from ..recording.folder import free_folder
    from ..server.hosting import hosted
    from ..server.refusal import Refusal
    from ..server.stage import Stage

    with contextlib.ExitStack() as stack:
        speaker = stack.enter_context(opened_speaker(last_choices.language, last_choices.rate))
        recorder = None
        try:
            # A service has the same flags at every boot, and must also start without its memory stick.
            recorder = stack.enter_context(recorder_for(record and free_folder(record)))
        except UnusableInput as fault:
            click.echo(f"{fault.message}. Going on without recording.", err=True)
            speaker.say(Sentence(render(FAILED.message, last_choices.language), last_choices.language))
        stage = Stage(DEFAULT_GAME, last_choices.language, recorder)
        stack.callback(stage.stop)
        host = None
        try:
            host = stack.enter_context(hosted(stage, port, lan=phones))
            click.echo(f"The page is at {host.address}")
        except (OSError, Refusal) as fault:
            click.echo(f"port {port}: {getattr(fault, 'detail', fault)}. Going on without phones.", err=True)
        kiosk = Kiosk(stage, host if phones else None, speaker, last_choices, source, shutdown, click.echo)
        on_a_terminal = pad is None and (sys.stdin.isatty() or sys.platform != "linux")
        keys = _terminal_keys(stack, kiosk) if on_a_terminal else _pad_keys(stack, kiosk, pad)
        kiosk.say("hello")
        kiosk.open_menu()
        while not kiosk.switched_off and (pressed := keys()) is not None:
            for key, at in pressed:
                if not kiosk.switched_off:
                    kiosk.press(key, at)
            kiosk.speak_news()


def _terminal_keys(stack: contextlib.ExitStack, kiosk: "Kiosk") -> Callable[[], Presses | None]:
    keyboard = stack.enter_context(Keyboard(single_keys=True).listening())

    def keys() -> Presses | None:
        typed = keyboard.next(TICK)
        if keyboard.ended or (typed and typed.text in QUIT_KEYS):
            return None
        if typed and typed.text == ARROW:
            kiosk.say("num-lock")
        return [(typed.text, typed.at)] if typed and typed.is_key and typed.text != ARROW else []

    return keys


def _pad_keys(stack: contextlib.ExitStack, kiosk: "Kiosk", device: Path | None) -> Callable[[], Presses]:
    pads = stack.enter_context(contextlib.closing(Pads(device)))
    state = "pad-found"

    def keys() -> Presses:
        nonlocal state
        pressed = pads.keys(TICK)
        now = "pad-found" if pads.connected else "pad-forbidden" if pads.forbidden else "no-pad"
        if now != state:
            kiosk.say(state := now)
        return pressed

    return keys


def _given_flags(context: click.Context, names: Iterable[str]) -> list[str]:
    """The language always, since a service does not have the user's."""
    values = context.params
    flags = ["--lang", values["language"], *(() if values["phones"] else ("--no-phones",))]
    for name in names:
        if context.get_parameter_source(name) is not click.core.ParameterSource.DEFAULT:
            flags += [f"--{name}", str(values[name])]
    return flags


def _set_up_service(context: click.Context, install: bool) -> None:
    from ...vision.sources import is_address

    source: str | None = context.params["source"]
    stream = source if source and is_address(source) else None
    flags = _given_flags(context, (*(() if stream else ("source",)), "pad", "players", "port", "shutdown"))
    if record := context.params["record"]:
        flags += ["--record", str(record.absolute())]
    try:
        if not install:
            click.echo(service.unit(flags, stream is not None), nl=False)
            if stream:
                line = f'{service.SOURCE_VARIABLE}="ADDRESS"'
                click.echo(f"Put {line} in {service.STREAM_FILE}, for root alone to read.", err=True)
            return
        if sys.platform != "linux":
            raise ValueError("it needs Linux with systemd")
        service.install(flags, stream)
    except PermissionError:
        raise UnusableInput(service.UNIT, "it may not be written; run the command with sudo") from None
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        raise UnusableInput("--install", error) from None
    click.echo(
        f"Installed {service.UNIT}. It runs now, and at every boot; `journalctl -u tableref` shows its log."
    )

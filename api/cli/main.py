"""The `tableref` command. Each subcommand is `command` in the module of its name, loaded only when used."""

import errno
import importlib
import importlib.util
import os
import signal
import sys
from pathlib import Path
from typing import Any

import click

from .reporting import UnusableInput
from .tuning import tune

COMMANDS = (
    "serve",
    "demo",
    "read",
    "sheet",
    "watch",
    "replay",
    "cut",
    "play",
    "kiosk",
    "check",
    "hint",
    "games",
    "colours",
    "teach",
    "decks",
    "voice",
    "doctor",
)
OWN_OPTIONS = ("-h", "--help", "--version")

# What a shell reports for SIGINT and SIGPIPE. Click's own status for both, 1, means an illegal move here.
INTERRUPTED = 130
PIPE_CLOSED = 141


class LazyCommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in COMMANDS if importlib.util.find_spec(f".{name}", __package__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return importlib.import_module(f".{cmd_name}", __package__).command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        names_no_command = not args or (args[0].startswith("-") and args[0] not in OWN_OPTIONS)
        return super().parse_args(ctx, ["serve", *args] if names_no_command else args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except ImportError as error:
            if "DLL load failed" not in str(error):
                raise
            remedy = "install the Microsoft Visual C++ Redistributable (x64), which onnxruntime needs"
            raise UnusableInput(error, remedy) from None
        except OSError as error:
            # Windows reports a closed pipe as an invalid argument.
            invalid = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
            if not (invalid or isinstance(error, BrokenPipeError)):
                raise
            # Python flushes once more on its way out, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(PIPE_CLOSED)


@click.group(cls=LazyCommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tableref")
def tableref() -> None:
    """A camera over the table that referees dice and card games.

    With no command, starts the referee and its page.
    """


def main() -> None:
    tune()
    # Ended by systemd or with its terminal, it still gives a webcam back as it found it.
    for ending in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(ending) == signal.SIG_DFL:  # `nohup` has asked to ignore it
            signal.signal(ending, lambda number, _: sys.exit(128 + number))
    # A service or `<&-` starts us without one of these, and Python then leaves it None.
    for stream, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    # A name that the terminal's encoding lacks is no reason to fail.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")
    tableref(prog_name="tableref")


if __name__ == "__main__":
    main()

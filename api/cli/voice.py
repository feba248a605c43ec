"""`tableref voice`: fetches a natural voice for `--speak` and the kiosk."""

import re

import click

from ..speech import piper
from ..words import LANGUAGES
from .reporting import UnusableInput
from .standing import language_option

# Piper would put any other name into an address and a path as it is.
_NAME = re.compile(r"([a-z]+)_[A-Z]+-\w+-\w+", re.ASCII)


@click.command("voice")
@click.argument("name", required=False)
@language_option
@click.option("--remove", is_flag=True, help="Go back to espeak-ng for this language.")
def command(name: str | None, language: str, remove: bool) -> None:
    """Fetch a natural voice from Piper's hub, about 60 MB. It then speaks offline, in place of espeak-ng.

    NAME is one of Piper's, such as en_GB-cori-high. Default: one for the language.
    """
    name = name or piper.USUAL_VOICES[language]
    named = _NAME.fullmatch(name)
    if not named or named[1] not in LANGUAGES:
        raise UnusableInput(name, f"expected a voice such as en_GB-cori-high, in {', '.join(LANGUAGES)}")
    if not remove and not piper.is_installed():
        raise UnusableInput("Piper", "it is not installed; install tableref with the extra `voice`")
    try:
        if remove:
            piper.remove(named[1])
        else:
            click.echo(f"Fetching {name}.", err=True)
            piper.fetch(name, named[1])
    except (OSError, ValueError) as error:
        raise UnusableInput(name, error) from None
    click.echo(f"{'espeak-ng' if remove else name} now speaks {named[1]}.")

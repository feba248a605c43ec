"""`tableref decks`: list, remove and share decks."""

import contextlib
from collections.abc import Generator
from pathlib import Path

import click

from ...vision.cards.deck import BACK, Deck, UnusableDeck
from ..decks import add_deck, deck_file, deck_names, is_stored, load_deck, remove_deck
from ..store.whole_file import write_users_file
from .reporting import UnusableInput, json_option, print_json


@click.group("decks", invoke_without_command=True)
@json_option
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """List, remove and share the decks that `teach` has learned."""
    if context.invoked_subcommand is None:
        context.invoke(list_decks, as_json=as_json)


@command.command("list")
@json_option
def list_decks(as_json: bool) -> None:
    """List the decks."""
    for name in deck_names():
        try:
            deck = load_deck(name)
        except UnusableDeck as cause:
            entry, line = {"deck": name, "error": str(cause)}, f"{name}: {cause}"
        else:
            entry = {"deck": deck.name, "faces": list(deck.faces), "built_in": not is_stored(name)}
            place = deck_file(name) if is_stored(name) else "built in"
            line = f"{deck.name}: {place}{'' if BACK in deck.faces else ' (no back)'}"
        if as_json:
            print_json(entry)
        else:
            click.echo(line)


@command.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a deck that was taught or imported."""
    with _blaming(name):
        remove_deck(name)
    click.echo(f"Removed the deck {name}.")


@command.command()
@click.argument("name")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
def export(name: str, file: Path | None, replace: bool) -> None:
    """Write a deck to FILE, for someone else to import. It holds no pictures. Default: NAME.json."""
    with _blaming(name):
        deck = load_deck(name)
    file = file or Path()
    try:
        file = file / deck_file(name).name if file.is_dir() else file
        write_users_file(file, deck.as_bytes(), overwrite=replace)
    except FileExistsError:
        raise UnusableInput(file, "exists already; --replace overwrites it") from None
    except OSError as error:
        raise UnusableInput(file, f"cannot be written: {error.strerror}") from None
    click.echo(f"Wrote {file}.")


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--name", help="Store it under this name instead of its own.")
@click.option("--replace", is_flag=True, help="Replace a deck of the same name.")
def import_deck(file: Path, name: str | None, replace: bool) -> None:
    """Add a deck that someone exported."""
    with _blaming(file):
        deck = Deck.load(file)
    with _blaming(file if name is None else name):
        name = add_deck(deck, name, replace)
    click.echo(f"Imported the deck {name}.")


@contextlib.contextmanager
def _blaming(subject: object) -> Generator[None]:
    try:
        yield
    except UnusableDeck as cause:
        raise UnusableInput(subject, cause) from None

"""What players can tell the referee, typed in any of the four languages."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ..engine.message import Message, colour_name
from ..engine.table import DIE_COLOURS
from .words import LANGUAGES, render

BARE_VERBS = (
    *("repeat", "table", "throw", "options", "scores", "history", "aim", "mirror"),
    *("show", "hide", "hint", "review", "terms", "overrule", "accept", "undo", "wrong"),
    *("question", "other", "back", "menu", "help", "keys", "faster", "slower", "new", "quit"),
)
VERBS = (
    *BARE_VERBS,
    *("where", "sit", "me", "why", "what", "score"),
    *("photo", "correct", "option", "detail", "aid"),
)
# What may follow a verb, besides colours, names and notation.
WORDS = ("on", "off", "brief", "normal", "full", "actions", "here", "bottom", "left", "top", "right")


@dataclass(frozen=True)
class Command:
    verb: str
    colour: str | None = None
    value: int | None = None
    """With `colour`, the die to correct, as the referee read it. Either may be left out."""
    new_colour: str | None = None
    new_value: int | None = None
    words: tuple[str, ...] = ()
    """What follows any other verb, as typed."""


def parse_command(line: str, game_verbs: tuple[str, ...] = ()) -> Command | None:
    """`game_verbs` are those that the game has besides `VERBS`."""
    first, *words = line.split() or [""]
    typed = _plain(first).rstrip("?!.:")
    verb = typed if typed in (*VERBS, *game_verbs) else _verbs(game_verbs).get(typed)
    if verb == "correct":
        return _correction(re.findall(r"[^\W\d_]+|\d+", _plain(" ".join(words))))
    return Command(verb, words=tuple(words)) if verb and not (words and verb in BARE_VERBS) else None


def is_quit(line: str) -> bool:
    """Only a word can be, so that numbers and moves need no catalogue of another language."""
    return line.strip().isalpha() and parse_command(line) == Command("quit")


def in_english(word: str) -> str:
    """A colour or one of `WORDS`. Any other word comes back as it is."""
    plain = _plain(word)
    return plain if plain in (*DIE_COLOURS, *WORDS) else _words().get(plain, word)


def _correction(typed: Sequence[str]) -> Command | None:
    """`pink 5`, `pink brown`, `3 5` or `pink 3 brown 5`."""
    words = [word if word.isdigit() else in_english(word) for word in typed]
    colours = [word for word in words if word in DIE_COLOURS]
    values = [int(word) for word in words if word in tuple("123456")]
    if len(colours) + len(values) != len(words) or len(words) < 2 or max(len(colours), len(values)) > 2:
        return None
    colour = colours[0] if colours else None
    new_colour = colours[1] if len(colours) == 2 else None
    if len(values) == 2:
        return Command("correct", colour, values[0], new_colour, values[1])
    value = values[0] if values else None
    if new_colour and words[-1] in DIE_COLOURS:
        return Command("correct", colour, value, new_colour)
    return Command("correct", colour, None, new_colour, value)


@cache
def _verbs(game_verbs: tuple[str, ...]) -> dict[str, str]:
    return {word: verb for verb in (*VERBS, *game_verbs) for word in spellings(Message(f"command-{verb}"))}


@cache
def _words() -> dict[str, str]:
    colours = {word: colour for colour in DIE_COLOURS for word in spellings(colour_name(colour))}
    return colours | {word: each for each in WORDS for word in spellings(Message(f"command-word-{each}"))}


def spellings(word: Message) -> set[str]:
    """In every language, without capitals or accents."""
    return {_plain(render(word, language)) for language in LANGUAGES}


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

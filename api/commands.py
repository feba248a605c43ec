"""What players can tell the referee, typed in any of the four languages."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from ..engine.message import Message, colour_name
from ..engine.table import DIE_COLOURS
from .words import LANGUAGES, render

Verb = Literal["repeat", "table", "overrule", "accept", "undo", "correct", "help"]
VERBS: tuple[Verb, ...] = ("repeat", "table", "overrule", "accept", "undo", "correct", "help")


@dataclass(frozen=True)
class Command:
    verb: Verb
    colour: str | None = None
    value: int | None = None
    """With `colour`, the die to correct, as the referee read it. Either may be left out."""
    new_colour: str | None = None
    new_value: int | None = None


def parse_command(line: str) -> Command | None:
    """`correct pink 5`, `correct pink brown`, `correct 3 5`, `correct pink 3 brown 5`, or a bare verb."""
    words = re.findall(r"[^\W\d_]+|\d+", _plain(line))
    verbs = {word: verb for verb in VERBS for word in _spellings(Message(f"command-{verb}"))}
    if not words or words[0] not in verbs:
        return None
    verb = VERBS[VERBS.index(verbs[words[0]])]
    if verb != "correct":
        return Command(verb) if len(words) == 1 else None

    names = {word: colour for colour in DIE_COLOURS for word in _spellings(colour_name(colour))}
    colours = [names[word] for word in words[1:] if word in names]
    values = [int(word) for word in words[1:] if word in tuple("123456")]
    if len(colours) + len(values) != len(words) - 1 or len(words) < 3 or max(len(colours), len(values)) > 2:
        return None
    colour = colours[0] if colours else None
    new_colour = colours[1] if len(colours) == 2 else None
    if len(values) == 2:
        return Command(verb, colour, values[0], new_colour, values[1])
    value = values[0] if values else None
    if new_colour and words[-1] in names:
        return Command(verb, colour, value, new_colour)
    return Command(verb, colour, None, new_colour, value)


def _spellings(word: Message) -> set[str]:
    return {_plain(render(word, language)) for language in LANGUAGES}


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

"""The games' terms and symbols."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Any, NamedTuple

from ..games import kit_of
from ..message import Message
from ..notation import MAX_LINE_LENGTH
from ..questions import Answer, Question
from .explanations import Explanations

Worded = Callable[[Message], Iterable[str]]
"""A message in each of the languages."""

_NEAR_ENOUGH = 0.8
"""As `difflib` rates two words: a plural or one slip of the finger in five letters."""


class Term(NamedTuple):
    key: str
    name: Message
    meaning: Message
    aliases: Message
    """Other words for it, separated by commas."""


def explanations_of(game_name: str) -> Explanations[Any]:
    """Raises `LookupError` for a game that has none."""
    if explanations := kit_of(game_name).explanations:
        return explanations
    raise LookupError(f"{game_name} has no explanations")


def terms(game_name: str) -> list[Term]:
    return [_term(key) for group in explanations_of(game_name).terms.values() for key in group]


def terms_menu(game_name: str) -> Question:
    """Its leaves are `what KEY` lines."""

    def level(answers: Iterable[Answer]) -> Question:
        return Question("terms", Message("terms-ask"), tuple(answers), pressing=False)

    return level(
        Answer(Message(f"terms-{group}"), then=level(Answer(_term(key).name, f"what {key}") for key in keys))
        for group, keys in explanations_of(game_name).terms.items()
    )


def find_term(game_name: str, typed: str, worded: Worded) -> Term | None:
    """In any language, with or without accents, also inside a short question or slightly misspelt."""
    known = {term.key: term for term in terms(game_name)}
    for term in terms(game_name):
        for name in (*worded(term.name), *",".join(worded(term.aliases)).split(",")):
            known.setdefault(_plain(name), term)
    known.pop("", None)
    asked = _plain(typed[:MAX_LINE_LENGTH])
    inside = [name for name in known if f" {name} " in f" {asked} "]
    if inside:
        return known[max(inside, key=len)]
    for candidate in (asked, *asked.split()[-1:]):
        if close := get_close_matches(candidate, known, 1, _NEAR_ENOUGH):
            return known[close[0]]
    return None


def _term(key: str) -> Term:
    return Term(key, *(Message(f"term-{key}{part}") for part in ("", "-means", "-also")))


def _plain(text: str) -> str:
    """The bare words. A question mark counts only on its own, as the symbol that it is on the sheet."""
    letters = "".join(
        c for c in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(c)
    )
    return " ".join(re.findall(r"[\w+]+", letters)) or letters.strip()

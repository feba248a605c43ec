"""Players' names: as people write and hear them, and as the one word that the notation needs for a seat."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from ..engine.notation import cleaned, fold

# Control characters, halves of a surrogate pair, and line and paragraph breaks.
_NOT_TEXT = ("Cc", "Cs", "Zl", "Zp")
# Joiners and accents, which show nothing by themselves.
_NOT_VISIBLE = ("Cf", "Mn", "Zs")


def is_name(name: str) -> bool:
    """Whether it is one line of text with something to see."""
    kinds = set(map(unicodedata.category, cleaned(name)))
    return kinds.isdisjoint(_NOT_TEXT) and not kinds.issubset(_NOT_VISIBLE)


def seat_name(name: str) -> str:
    """The name as one word of the notation: `Jan-Willem` for "Jan Willem"."""
    return re.sub(r"[\s=,#]+", "-", cleaned(name))


def names_to_save(names: Iterable[str]) -> dict[str, object]:
    """The part of a saved game's setup that holds the names which differ from their seats."""
    differing = {seat_name(name): cleaned(name) for name in names if seat_name(name) != cleaned(name)}
    return {"names": differing} if differing else {}


def saved_names(setup: Mapping[str, Any]) -> Mapping[str, str]:
    """The names that `names_to_save` put in a saved game's setup, by seat."""
    return setup.get("names", {})


def with_seat_names(line: str, names: Mapping[str, str], verbs: Collection[str]) -> str:
    """A typed line in which each name of several words has become its seat. `names` is by seat."""
    spelled = {seat: [*map(fold, name.split())] for seat, name in names.items()}
    seats = set(map(fold, names))
    # Where "Ann" plays as well as "Ann 2", those two words may be Ann and a place in her row.
    joinable = {
        seat: words
        for seat, words in spelled.items()
        if not (words[1:] and words[0] in seats and (words[1].isdigit() or words[1] in verbs))
    }
    longest_first = sorted(joinable.items(), key=lambda each: -len(each[1]))
    typed, joined = cleaned(line).split(), list[str]()
    while typed:
        found = ((seat, len(words)) for seat, words in longest_first if _starts_with(typed, words))
        word, count = next(found, (typed[0], 1))
        joined.append(word)
        del typed[:count]
    return " ".join(joined)


def _starts_with(typed: Sequence[str], name: list[str]) -> bool:
    """A name that is its own seat stays as it was typed, since it may be another word here."""
    is_own_seat = len(name) == 1 and seat_name(name[0]) == name[0]
    return not is_own_seat and [*map(fold, typed[: len(name)])] == name

"""What the notations of all games share: words, numbers and players' names."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache

from .message import AnyOf, Argument, Message
from .refusal import MalformedLine

MAX_NAME_LENGTH = 64
MAX_LINE_LENGTH = 1000
"""Characters before the comment. Six of the longest names fit twice over."""

_COMMENT = re.compile(r"#[^\r\n]*")
_WORD = re.compile(r"[=,]|[^\s=,]+")
# Soft hyphens, zero-width spaces, direction marks and stray byte-order marks come along with pasted text.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# Python calls these unprintable: the no-break space, and the joiners of emoji and of Persian.
_IN_NAMES = "\u00a0\u200c\u200d"
_QUOTED_LENGTH = 40


def fold(word: str) -> str:
    """The form in which words are compared: any letter case, composed or decomposed accents."""
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", word).casefold())


def quoted(word: str) -> str:
    """A user's word as a message may show it: short, and with nothing that a terminal would obey."""
    shown = "".join(
        letter if letter.isprintable() or letter in _IN_NAMES else "\ufffd"
        for letter in word[:_QUOTED_LENGTH]
    )
    return shown + "…" * (len(word) > _QUOTED_LENGTH)


def cleaned(text: str) -> str:
    """With composed accents, and without the unseen marks and outer spaces that come with pasted text."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text).strip())


def player_names(names: Sequence[str], keywords: Collection[str]) -> tuple[str, ...]:
    """The names with composed accents, if each can be written in a game file and read back."""
    composed = tuple(map(cleaned, names))
    for seat, name in enumerate(composed):
        if len(name) > MAX_NAME_LENGTH:
            raise MalformedLine("name-too-long", name=quoted(name), most=MAX_NAME_LENGTH)
        has_controls = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
        if has_controls or not re.fullmatch(r"[^\s=,#]+", name):
            raise MalformedLine("name-not-a-word", name=quoted(name))
        if fold(name) in keywords:
            raise MalformedLine("name-reserved", name=name)
        if fold(name) in map(fold, composed[:seat]):
            raise MalformedLine("name-twice", name=name)
    return composed


@lru_cache(maxsize=16)
def _by_folded_name(players: tuple[str, ...]) -> dict[str, str]:
    return {fold(name): name for name in players}


class Words:
    """One line, read from left to right. Whatever does not fit is refused with what was expected there."""

    def __init__(self, line: str) -> None:
        text = _COMMENT.sub("", line).strip()
        if len(text) > MAX_LINE_LENGTH:
            raise MalformedLine("line-too-long", most=MAX_LINE_LENGTH)
        self._typed: list[str] = _WORD.findall(text if text.isascii() else _INVISIBLE.sub("", text))
        self._folded = [*map(fold, self._typed), ""]
        self._at = 0

    @property
    def ahead(self) -> str:
        """The next word, folded; empty at the end of the line."""
        return self._folded[self._at]

    def skip(self, word: str) -> bool:
        """Steps over the word if it comes next."""
        found = self._folded[self._at] == word
        self._at += found
        return found

    def one_of(self, *choices: str) -> str:
        word = self._folded[self._at]
        if word not in choices:
            raise self.unexpected(AnyOf([Message("notation-word", {"word": each}) for each in choices]))
        self._at += 1
        return word

    def number(self, allowed: range) -> int:
        word = self._folded[self._at]
        is_number = word.isascii() and word.isdigit()
        if is_number and int(word) in allowed:
            self._at += 1
            return int(word)
        bounds = {"low": allowed[0], "high": allowed[-1]}
        if is_number:
            raise MalformedLine("number-out-of-range", found=quoted(word), **bounds)
        raise self.unexpected(Message("notation-number", bounds))

    def player(self, players: tuple[str, ...], instead: Sequence[str] = ()) -> str:
        """A name, as the header spells it. `instead` lists the keywords that could also stand here."""
        name = _by_folded_name(players).get(self.ahead)
        if name is None:
            raise self.unexpected(
                AnyOf([Message("notation-word", {"word": w}) for w in (*players, *instead)])
            )
        self._at += 1
        return name

    def rest(self) -> list[str]:
        """The remaining words, as typed."""
        start, self._at = self._at, len(self._typed)
        return self._typed[start:]

    def end(self) -> None:
        if self.ahead:
            raise self.unexpected(Message("notation-end"))

    def unexpected(self, expected: Argument) -> MalformedLine:
        if not self.ahead:
            return MalformedLine("word-missing", expected=expected)
        return MalformedLine("word-unexpected", found=quoted(self._typed[self._at]), expected=expected)

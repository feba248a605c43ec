"""Numbered choices. A question is a small tree, and each of its leaves is a line to tell the referee."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from .message import Message

NO_KEY = 9
"""In every game it passes, or turns down what is on offer."""

_BLANK = re.compile(r"(?<![^ =])\?(?![^ ])")


@dataclass(frozen=True)
class Blank:
    """A word that the players fill in, such as a die's number, a card's face or an area's points."""

    label: Message
    values: range | tuple[str, ...]
    refusals: Mapping[str, Message] = field(default_factory=dict[str, Message], hash=False)
    """The values that cannot be right here, each with its refusal. The same blank is then asked again."""


@dataclass(frozen=True)
class Answer:
    """It has either a `line` or a further question."""

    label: Message
    line: str = ""
    blanks: tuple[Blank, ...] = ()
    """One for each `?` that stands for a whole word or value in the line, in order."""
    then: "Question | None" = None
    number: int | None = None
    """Its fixed key. Without one it takes the lowest number that is free."""
    names_number: bool = False
    """The label says the number, as "row 2" does, so that need not be read out as well."""

    def filled(self, words: Sequence[str]) -> str:
        """The line with these words in its last blanks. Any `?` before those is a player's name."""
        parts = _BLANK.split(self.line)
        first_blank = len(parts) - len(words)
        ends = (word + after for word, after in zip(words, parts[first_blank:], strict=True))
        return "?".join(parts[:first_blank]) + "".join(ends)


@dataclass(frozen=True)
class FixedKeys:
    """What a question adds whose answers have the same numbers all game long."""

    why_not: Callable[[int], Message | None] = lambda _: None
    """Why a number is not on offer now, in a few words. None where it never means anything."""
    offered: Callable[[Sequence[int]], Message] | None = None
    """The fewest words for the numbers that are on offer. Without it, every answer is read out."""


@dataclass(frozen=True)
class Question:
    topic: str
    """A stable code."""
    message: Message
    answers: tuple[Answer, ...]
    player: str | None = None
    """Who is to answer. With None, anyone may."""
    pressing: bool = True
    """False for what is only on offer, such as an extra die: nothing waits for it, and it is not read out."""
    private: bool = False
    """Its words are for `player` alone."""
    ahead_of: str | None = None
    """A player whose own question would lapse with an answer to this one. Only their screen offers it."""
    keys: FixedKeys | None = field(default=None, compare=False)

    @property
    def numbered(self) -> dict[int, Answer]:
        """The answers in their order, each under the number that chooses it."""
        fixed = {answer.number for answer in self.answers}
        free = (number for number in count(1) if number not in fixed)
        numbered: dict[int, Answer] = {}
        for answer in self.answers:
            numbered[answer.number if answer.number and answer.number not in numbered else next(free)] = (
                answer
            )
        return numbered

"""Walks through one question, a numbered choice at a time."""

import itertools
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ...engine.brevity import explained, in_full, shortened
from ...engine.events import Event
from ...engine.menus import leaves, phrase, sentences
from ...engine.message import Argument, Message, Series, colour_name, face_name
from ...engine.questions import Answer, Blank, FixedKeys, Question
from ...engine.table import CARD_FACES, DIE_COLOURS
from ..words import render
from .settings import UnusableSetting

Seat = str | None
"""A player's name, or None for the table's own screen or terminal."""

Act = Callable[[str, Seat], list[Event]]

# Shared by all games, so that a late answer to one game's question cannot land in the next.
_ids = itertools.count(1)


@dataclass(frozen=True)
class Offered:
    number: int
    text: str
    line: str = ""
    """The move, if this answer completes one."""


@dataclass(frozen=True)
class Asked:
    """One step of a question, in words. It has answers, or else takes a number of `entry`."""

    id: str
    topic: str
    text: str
    player: str | None
    pressing: bool
    private: bool
    answers: tuple[Offered, ...]
    entry: range | None
    can_go_back: bool

    def as_json(self) -> dict[str, object]:
        return {
            **vars(self),
            "answers": [vars(answer) for answer in self.answers],
            "entry": {"low": self.entry[0], "high": self.entry[-1]} if self.entry else None,
        }


@dataclass(eq=False)
class Cursor:
    """How far the players have got in one question. Every step has an id of its own."""

    root: Question
    act: Act | None = None
    """What takes the line, if the question is the session's own and not the referee's."""
    seat: Seat = None
    """Whose own question it is."""
    closable: bool = True
    """Whether a step back closes such a question unanswered."""
    path: list[Answer] = field(default_factory=list[Answer])
    words: list[str] = field(default_factory=list[str])
    chosen: list[int | None] = field(default_factory=list[int | None])
    """The number given at each step, or None where the question was narrowed by pointing."""
    id: str = field(default_factory=lambda: str(next(_ids)))

    def __post_init__(self) -> None:
        """A question whose one answer is to fill in blanks, such as a throw, starts at the first blank."""
        answers = self.root.answers
        if self.root.pressing and len(answers) == 1 and answers[0].blanks:
            self.path.append(answers[0])
        self._skipped = len(self.path)

    @property
    def begun(self) -> bool:
        return bool(self.words or self.path[self._skipped :])

    @property
    def answered(self) -> list[Argument]:
        """What has been answered so far, step by step."""
        blanks = zip(self.path[-1].blanks if self.path else (), self.words, strict=False)
        filled = [Message("ask-filled", {"what": blank.label, "word": _word_name(w)}) for blank, w in blanks]
        return [*(answer.label for answer in self.path[self._skipped :]), *filled]

    @property
    def lines(self) -> list[str]:
        """Every line that can still be reached."""
        return [] if self._blank else [leaf.line for leaf in leaves(self.question)]

    @property
    def all_lines(self) -> list[str]:
        return [leaf.line for leaf in leaves(self.root)]

    @property
    def numbers(self) -> Sequence[int]:
        blank = self._blank
        return blank.values if blank and isinstance(blank.values, range) else list(self._labels())

    @property
    def message(self) -> Message:
        if self._blank is None:
            return self.question.message
        asked = Message("ask-blank", {"what": self._blank.label})
        if self.words and not self.words[-1].isdigit():
            # The keys 1 and 2 make Draw twice, where two cards may have been meant. That must be heard.
            return sentences(Message("ask-heading", {"heading": _word_name(self.words[-1])}), asked)
        return sentences(None if self.begun else self.root.message, asked)

    def why_not(self, number: int) -> Message | None:
        """The refusal of a number that is on offer for a blank, and cannot be right there."""
        blank = self._blank
        return blank.refusals.get(_numbered(blank).get(number, "")) if blank else None

    def why_not_offered(self, number: int) -> Message | None:
        """In a few words, for a fixed key that does not work now."""
        keys = None if self._blank else self.question.keys
        return keys.why_not(number) if keys else None

    def choose(self, number: int) -> str | None:
        """The line, once it is whole."""
        if number not in self.numbers:
            offered = ", ".join(map(str, self._labels())) or f"{self.numbers[0]} to {self.numbers[-1]}"
            raise UnusableSetting("answer", f"choose from {offered}")
        if blank := self._blank:
            self.words.append(_numbered(blank)[number])
        else:
            self.path.append(self.question.numbered[number])
        self.chosen.append(number)
        self.id = str(next(_ids))
        last = self.path[-1]
        return None if last.then or self._blank else last.filled(self.words)

    def restart(self) -> None:
        while self.begun:
            self.back()

    def enter(self, question: Question) -> None:
        self.path.append(Answer(question.message, then=question))
        self.chosen.append(None)
        self.id = str(next(_ids))

    def back(self) -> None:
        (self.words or self.path).pop()
        self.chosen.pop()
        self.id = str(next(_ids))

    def asked(self, language: str, names: Mapping[str, str]) -> Asked:
        blank, root = self._blank, self.root
        lines = {} if blank else self.question.numbered
        answers = tuple(
            Offered(number, _worded(label, language, names), _whole_line(lines.get(number)))
            for number, label in self._labels().items()
        )
        return Asked(
            self.id,
            root.topic,
            render(self.message, language, names),
            root.player,
            root.pressing,
            root.private,
            answers,
            None if answers or not blank else range(self.numbers[0], self.numbers[-1] + 1),
            self.begun or (self.act is not None and self.closable),
        )

    def reading(self) -> Message:
        """The question as it is read out, with its numbers."""
        labels = self._labels()
        if self.words and labels:
            return self.message  # the same choices as for the blank before
        plain = (
            [number for number, label in labels.items() if label == str(number)] if labels else self.numbers
        )
        parts: list[Argument] = [
            Message("ask-heading", {"heading": label})
            if not self._blank and self.question.numbered[number].names_number
            else Message("ask-answer", {"number": number, "label": label})
            for number, label in labels.items()
            if number not in plain
        ]
        if plain:
            parts.insert(0, Message("ask-number", {"low": plain[0], "high": plain[-1]}))
        answers = Message("menu-parts", {"parts": Series(parts, " ")})
        keys = None if self._blank else self.question.keys
        if keys and keys.offered:
            return shortened(
                sentences(self.message, answers), sentences(self.message, keys.offered(self.numbers))
            )
        if self._blank or len(labels) == 1:
            return sentences(self.message, explained(f"answers-{self.root.topic}", answers))
        return in_full(sentences(self.message, answers))

    @property
    def question(self) -> Question:
        return next((answer.then for answer in reversed(self.path) if answer.then), self.root)

    @property
    def _blank(self) -> Blank | None:
        blanks = self.path[-1].blanks if self.path else ()
        return blanks[len(self.words)] if len(self.words) < len(blanks) else None

    def _labels(self) -> dict[int, Message | str]:
        """Empty for a number that is typed, such as an area's points."""
        blank = self._blank
        if blank is None:
            return {number: answer.label for number, answer in self.question.numbered.items()}
        if isinstance(blank.values, range) and blank.values[-1] > 9:
            return {}
        return {number: _word_name(word) for number, word in _numbered(blank).items()}


def pruned(question: Question, lines: Collection[str]) -> Question:
    """Only what leads to these lines, from the first level at which they part."""
    answers = [
        replace(answer, number=number, then=answer.then and pruned(answer.then, lines))
        for number, answer in question.numbered.items()
        if any(leaf.line in lines for leaf in (leaves(answer.then) if answer.then else [answer]))
    ]
    if len(answers) == 1 and answers[0].then:
        return answers[0].then
    # Where one way on is left, nothing is asked about it.
    ends = [
        replace(
            only,
            label=phrase(answer.label, only.label),
            number=answer.number,
            names_number=answer.names_number,
        )
        if answer.then and len(answer.then.answers) == 1 and (only := answer.then.answers[0])
        else answer
        for answer in answers
    ]
    return replace(
        question, answers=tuple(ends), keys=question.keys and FixedKeys(offered=question.keys.offered)
    )


def _numbered(blank: Blank) -> dict[int, str]:
    """A die or a card is answered with its own number."""
    if isinstance(blank.values, range):
        return {number: str(number) for number in blank.values}
    if set(blank.values) <= set(CARD_FACES):
        return {number: face for number, face in enumerate(CARD_FACES) if face in blank.values}
    return dict(enumerate(blank.values, 1))


def _word_name(word: str) -> Message | str:
    return colour_name(word) if word in DIE_COLOURS else face_name(word)


def _worded(label: Message | str, language: str, names: Mapping[str, str]) -> str:
    return label if isinstance(label, str) else render(label, language, names)


def _whole_line(answer: Answer | None) -> str:
    return answer.line if answer and not answer.blanks else ""

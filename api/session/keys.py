"""The one key map of the page, the terminal and a bare number pad. Keys are named as browsers name them."""

from typing import NamedTuple

from ...engine.menus import sentences
from ...engine.message import Message
from .question_steps import Cursor, Seat

ENTER = "Enter"
DIGITS = tuple("0123456789")


class Binding(NamedTuple):
    keys: tuple[str, ...]
    command: str
    games: tuple[str, ...] = ("dice", "clever", "beverbende")


PAD = (
    Binding((ENTER,), "question"),
    # The pad's point is a comma on Dutch, French and German keyboards.
    Binding((".", ",", "r"), "repeat"),
    Binding(("+", "t"), "throw", ("dice", "clever")),
    Binding(("+", "d"), "discard", ("beverbende",)),
    Binding(("/",), "other"),
    Binding(("*", "m"), "menu"),
    Binding(("-", "Backspace", "Escape"), "back"),
    Binding(("0", "?"), "keys"),
)
LETTERS = (
    Binding(("o",), "options", ("clever", "beverbende")),
    Binding(("y",), "tray", ("clever",)),
    Binding(("b",), "sheet", ("clever",)),
    Binding(("s",), "scores", ("clever", "beverbende")),
    Binding(("w",), "where", ("dice", "clever")),
    Binding(("k",), "knock", ("beverbende",)),
    Binding(("h",), "hint", ("clever", "beverbende")),
    Binding(("u",), "undo", ("clever", "beverbende")),
    Binding(("a",), "aim"),
)
_SPOKEN_NAMES = {ENTER: "enter", ".": "point", "+": "plus", "/": "slash", "*": "star", "-": "minus"}


def bindings(game: str) -> list[Binding]:
    return [binding for binding in (*PAD, *LETTERS) if game in binding.games]


def command_of(key: str, game: str) -> str | None:
    key = key.lower() if len(key) == 1 else key
    return next((binding.command for binding in bindings(game) if key in binding.keys), None)


def meaning(command: str) -> Message:
    return Message(f"meaning-{command}")


def spoken_help(game: str) -> Message:
    """The pad's keys first, since they reach everything."""

    def explained(binding: Binding) -> Message:
        key = binding.keys[0]
        name = Message(f"key-{_SPOKEN_NAMES[key]}") if key in _SPOKEN_NAMES else key
        return Message("key-explained", {"key": name, "meaning": meaning(binding.command)})

    return sentences(Message("key-digits"), *map(explained, bindings(game)))


class Digits:
    """What each seat has typed of a number. A number that can grow no further needs no Enter."""

    def __init__(self) -> None:
        self._typed: dict[Seat, tuple[str, str]] = {}

    def typed(self, cursor: Cursor | None, seat: Seat) -> str:
        question_id, digits = self._typed.get(seat, ("", ""))
        return digits if cursor and cursor.id == question_id else ""

    def press(self, digit: str, cursor: Cursor, seat: Seat) -> int | None:
        """The number, once it is whole."""
        digits = self.typed(cursor, seat) + digit
        if any(str(number).startswith(digits) and str(number) != digits for number in cursor.numbers):
            self._typed[seat] = cursor.id, digits
            return None
        self.clear(seat)
        return int(digits)

    def clear(self, seat: Seat) -> None:
        self._typed.pop(seat, None)

"""The one key map of the page, the terminal and a bare number pad. Keys are named as browsers name them."""

from ...engine.games import kit_of
from ...engine.menus import sentences
from ...engine.message import Message
from ..games import api_kit_of
from ..kit import Binding
from .question_steps import Cursor, Seat

ENTER = "Enter"
DIGITS = tuple("0123456789")


PAD = (
    Binding((ENTER,), "question"),
    # The pad's point is a comma on Dutch, French and German keyboards.
    Binding((".", ",", "r"), "repeat"),
    Binding(("/",), "other"),
    Binding(("*", "m"), "menu"),
    Binding(("-", "Backspace", "Escape"), "back"),
    Binding(("0", "?"), "keys"),
)
AIM = Binding(("a",), "aim")
_SPOKEN_NAMES = {ENTER: "enter", ".": "point", "+": "plus", "/": "slash", "*": "star", "-": "minus"}


def bindings(game: str) -> list[Binding]:
    return [*PAD, *api_kit_of(game).keys, *([AIM] if kit_of(game).camera else [])]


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

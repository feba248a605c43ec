"""The menu in which each player gets a name and a kind of sheet, with only a number pad."""

import shlex
from collections.abc import Sequence

from ...engine.menus import phrase
from ...engine.message import Message, Series
from ...engine.notation import MAX_NAME_LENGTH
from ...engine.questions import Answer, Question

SEATS = "seats"
LETTERS = dict(enumerate(("ABC", "DEF", "GHI", "JKL", "MNO", "PQRS", "TUV", "WXYZ"), 2))
"""As on a telephone."""
# With spelling and the kind of sheet, they fill the nine keys.
MOST_KNOWN = 7


def seats_menu(players: Sequence[str], paper: Sequence[int], known: Sequence[str]) -> Question:
    """`paper` are the seats with a paper sheet, from 0. `known` are the names in the saved games."""
    free = [name for name in known if name not in players][:MOST_KNOWN]
    seats = (
        Answer(_with_sheet(name, seat in paper), then=_seat_menu(seat, name, seat in paper, free))
        for seat, name in enumerate(players)
    )
    return Question(SEATS, Message("kiosk-ask-seat"), tuple(seats))


def spelling_menu(seat: int, so_far: str) -> Question:
    """A letter takes two keys, its group and its place in that, so that nothing depends on timing."""

    def letters(group: str) -> Question:
        each = (Answer(phrase(letter), _line("spell", seat, so_far + letter)) for letter in group)
        return Question(SEATS, Message("kiosk-ask-letter"), tuple(each))

    groups = [Answer(_spelled(group), then=letters(group), number=key) for key, group in LETTERS.items()]
    if not so_far:
        return Question(SEATS, Message("kiosk-ask-spelling"), tuple(groups))
    done = Answer(Message("kiosk-name-done", {"name": so_far.title()}), _line("name", seat, so_far.title()))
    heading = Message("kiosk-spelled", {"letters": _spelled(so_far)})
    return Question(SEATS, heading, (done, *groups * (len(so_far) < MAX_NAME_LENGTH)))


def _seat_menu(seat: int, name: str, on_paper: bool, known: Sequence[str]) -> Question:
    answers = (
        Answer(Message("kiosk-spell"), _line("spell", seat, "")),
        Answer(Message("kiosk-to-kept" if on_paper else "kiosk-to-paper"), _line("sheet", seat, "")),
        *(Answer(phrase(other), _line("name", seat, other)) for other in known),
    )
    return Question(SEATS, Message("ask-heading", {"heading": name}), answers)


def _with_sheet(name: str, on_paper: bool) -> Message:
    return phrase(name, Message("page-seat-paper") if on_paper else None)


def _spelled(letters: str) -> Message:
    return phrase(Series([*letters]))


def _line(word: str, seat: int, text: str) -> str:
    return shlex.join((word, str(seat), text))

"""What a referee says, and what it can be told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from .game import Game, Move
from .message import Message, Series, colour_name
from .questions import Question
from .snapshot import Notes, Snapshot
from .table import Card, Die, Table

Kind = Literal["roll", "options", "pick", "prompt", "foul", "resolved", "unsure", "move", "score", "status"]


@dataclass(frozen=True)
class Choice:
    """A die that may be picked, and the dice that picking it sends to the tray."""

    colour: str
    value: int
    to_tray: tuple[str, ...] = ()


@dataclass(frozen=True)
class Event:
    kind: Kind
    message: Message
    dice: tuple[Die, ...] = ()
    reason: str | None = None
    choices: tuple[Choice, ...] | None = None
    player: str | None = None
    cards: tuple[Card, ...] = ()
    line: str | None = None
    """The move that was recorded, in notation."""
    private: bool = False
    """It is for `player` alone."""


class Referee(Protocol):
    """Pure: it hears of time and of the table only through these calls."""

    @property
    def game(self) -> Game | None:
        """The game after `moves`, private looks included. None where no game is kept."""
        ...

    @property
    def moves(self) -> Sequence[Move]:
        """The record from the game's start. Its end may change, when a move is taken back or corrected."""
        ...

    @property
    def questions(self) -> Sequence[Question]:
        """What the players can answer now, the most pressing first."""
        ...

    def tell(self, line: str) -> list[Event]:
        """A player's input: a line of the notation, or an answer's. Raises a `Refusal`."""
        ...

    @property
    def open_fouls(self) -> list[Event]:
        """Those that have been called and are not mended yet."""
        ...

    @property
    def tray_places(self) -> list[complex]:
        """Places that the play shows to be on the tray."""
        ...

    def see(self, table: Table, t: float) -> list[Event]:
        """Judge a table that has come to rest."""
        ...

    def wait(self, t: float) -> list[Event]:
        """The table has stayed as it was until `t`. Some things are only said after a pause."""
        ...

    def overrule(self) -> list[Event]:
        """The players reject the open foul."""
        ...

    def take_as_it_lies(self) -> list[Event]:
        """Forget how the dice got there, and go on from where they are."""
        ...

    def correct(self, table: Table) -> list[Event]:
        """The last table was misread, and this is the same one read rightly."""
        ...

    # A restart, an undo and a change of rules all make a new referee from a `Snapshot`.

    @property
    def notes(self) -> Notes:
        """With `moves`, all that a new referee needs to go on as this one would."""
        ...

    def taken_back(self, before: Snapshot) -> list[Event]:
        """What to say if the game goes back to `before`. Nothing, if nothing has been played since."""
        ...

    def step_back(self) -> Snapshot | None:
        """The game without its last move, for an undo that has no snapshot to go back to."""
        ...

    def take_over(self, before: "Referee") -> list[Event]:
        """Goes on at the table that another referee of the same kind has been following."""
        ...


def undone(what: Message, player: str | None = None, reason: str = "undone") -> Event:
    """Reads "Taken back: ...". `player` is the one whose move it was."""
    return Event("status", Message("status-taken-back", {"what": what}), reason=reason, player=player)


def status(reason: str, dice: Sequence[Die] = ()) -> Event:
    """A status whose sentence is `status-<reason>`."""
    return Event("status", Message(f"status-{reason}", {"dice": called(dice)}), tuple(dice), reason)


def die_name(die: Die) -> Message:
    key = "call-die" if die.sure else "call-die-unsure"
    return Message(key, {"colour": colour_name(die.colour), "value": die.value})


def called(dice: Sequence[Die]) -> Series:
    """Reads "pink 5, white 4"."""
    return Series([die_name(die) for die in dice])

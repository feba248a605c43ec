"""What a referee says, and what it can be told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from .message import Message, Series, colour_name
from .table import Die, Table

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


class Referee(Protocol):
    """Pure: it hears of time and of the table only through these calls."""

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

    def undo(self) -> list[Event]:
        """Forget the last throw."""
        ...

    def correct(self, table: Table) -> list[Event]:
        """The last table was misread, and this is the same one read rightly."""
        ...


def status(reason: str, dice: Sequence[Die] = ()) -> Event:
    """A status whose sentence is `status-<reason>`."""
    return Event("status", Message(f"status-{reason}", {"dice": called(dice)}), tuple(dice), reason)


def die_name(die: Die) -> Message:
    key = "call-die" if die.sure else "call-die-unsure"
    return Message(key, {"colour": colour_name(die.colour), "value": die.value})


def called(dice: Sequence[Die]) -> Series:
    """Reads "pink 5, white 4"."""
    return Series([die_name(die) for die in dice])

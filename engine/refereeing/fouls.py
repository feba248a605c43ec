"""The life of a foul: it is called once, and stays open until it is mended, overruled or let pass."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..events import Event
from ..message import Message


@dataclass(frozen=True, eq=False)
class Foul:
    """A broken rule, with the event that calls it. A game may add what it needs to notice the mending."""

    event: Event

    @property
    def identity(self) -> Hashable:
        """What two fouls have in common if they are the same one, seen again."""
        return self.event.reason


AnyFoul = TypeVar("AnyFoul", bound=Foul)


class OpenFouls(Generic[AnyFoul]):
    """The fouls that have been called and are not over, oldest first. Any may be ended while looping."""

    def __init__(self, mended: Message) -> None:
        self._mended = mended
        self._open: dict[Hashable, AnyFoul] = {}

    def __iter__(self) -> Iterator[AnyFoul]:
        return iter([*self._open.values()])

    def __len__(self) -> int:
        return len(self._open)

    @property
    def events(self) -> list[Event]:
        return [foul.event for foul in self]

    def call(self, foul: AnyFoul) -> list[Event]:
        """Opens a foul and gives its call. One that is open is called again only for further dice."""
        called = self._open.get(foul.identity)
        if called and _colours(foul) <= _colours(called):
            return []
        self._open[foul.identity] = foul
        return [foul.event]

    def mend(self, foul: AnyFoul) -> Event:
        """Ends a foul that the players have put right, and gives the event that says so."""
        return self._resolve(foul, self._mended)

    def overrule(self) -> list[Event]:
        """Ends every foul because the players reject it, and gives the events that say so."""
        return [self._resolve(foul, Message("status-overruled")) for foul in self]

    def let_pass(self, *fouls: AnyFoul) -> None:
        """Ends fouls that were never put right, because play has gone on."""
        for foul in fouls:
            del self._open[foul.identity]

    def _resolve(self, foul: AnyFoul, message: Message) -> Event:
        called = self._open.pop(foul.identity).event
        return Event("resolved", message, called.dice, called.reason, player=called.player)


def _colours(foul: Foul) -> set[str]:
    return {die.colour for die in foul.event.dice}

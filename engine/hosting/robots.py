"""Seats that the product plays."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence

from ..events import Event, Referee
from ..game import Game
from ..message import Message
from ..questions import Question
from ..refereeing.wrapping import Wrapper
from ..refusal import IllegalMove

Robot = Callable[[Game, str, random.Random], str | None]
"""From a seat's view and name to its line, or None if it has nothing more to do now."""

_TURN_STARTS = ("next-turn", "next-round", "last-round")


class Robots:
    """Each sees only its own view, and gives the same line for the same position."""

    def __init__(self, opening: Game, robots: Mapping[str, Robot], seed: int) -> None:
        if robots and set(opening.players) <= set(robots):
            raise IllegalMove("robots-only")
        self.names = frozenset(robots)
        self._robots = robots
        self._seed = seed

    def line(self, game: Game, deciding: Iterable[str]) -> str | None:
        for player in (each for each in deciding if each in self.names):
            view = game.view(player)
            position = " ".join(map(str, (self._seed, player, view.scores(), *view.options())))
            if line := self._robots[player](view, player, random.Random(position)):
                return line
        return None


class RobotSeats(Wrapper):
    """The coach's seats at a real table. A person throws for the coach, which picks by key: the referee then
    says which die to move where."""

    def __init__(self, inner: Referee, robots: Mapping[str, Robot], seed: int = 0) -> None:
        super().__init__(inner)
        assert inner.game, "a robot needs a kept sheet"
        self._robots = Robots(inner.game, robots, seed)

    @property
    def questions(self) -> Sequence[Question]:
        return [each for each in self.inner.questions if each.player not in self._robots.names]

    def _heard(self, events: list[Event]) -> list[Event]:
        said = list(events)
        while events and (line := self._line()):
            said += self.inner.tell(line)
        return [each for event in said for each in (event, *self._throw_for(event))]

    def _throw_for(self, event: Event) -> list[Event]:
        if event.reason not in _TURN_STARTS or event.player not in self._robots.names:
            return []
        message = Message("screen-throw-for", {"player": event.player})
        return [Event("prompt", message, reason="throw-for-robot", player=event.player)]

    def _line(self) -> str | None:
        game = self.inner.game
        asked = dict.fromkeys(each.player for each in self.inner.questions if each.player)
        return self._robots.line(game, asked) if game and not self.inner.open_fouls else None

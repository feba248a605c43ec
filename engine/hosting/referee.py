"""The referee of a game without a camera."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..events import Event, Referee, status, undone
from ..game import Game, Move
from ..games import kit_of
from ..menus import sentences
from ..message import Message
from ..notation import Words, fold
from ..questions import Question
from ..refusal import IllegalMove, Refusal
from ..snapshot import Notes, Snapshot
from ..table import Table
from .dealer import Dealer
from .host import Host
from .robots import Robot, Robots


class ScreenReferee:
    """Without a dealer the players enter their throws and cards. Moves that leave no choice are made for
    them. `NAME done` turns down what is on offer, such as an extra die."""

    def __init__(
        self,
        opening: Game,
        moves: Sequence[Move] = (),
        dealer: Dealer | None = None,
        robots: Mapping[str, Robot] | None = None,
        notes: Notes | None = None,
        only_scores: bool = False,
    ) -> None:
        """Raises a `Refusal` if the moves are not a game with this dealer, or the robots cannot play."""
        self._robots = Robots(opening, robots or {}, dealer.seed if dealer else 0)
        kit = kit_of(opening.name)
        if only_scores and kit.score_keeper:
            host = kit.score_keeper(opening)
        elif kit.host:
            host = kit.host(opening, dealer, self._robots.names)
        else:
            raise IllegalMove("needs-camera")
        self._history = [host]
        """Before each move, and now."""
        self._moves: list[Move] = []
        self._opened = False
        self._stepwise = False
        self._questions: list[Question] | None = None
        for move in moves:
            self._record(move)
        if notes and notes.get("declined at") == len(moves):
            self._history[-1] = replace(self._now, done=frozenset(notes["declined"]))

    @property
    def game(self) -> Game:
        return self._now.game

    @property
    def moves(self) -> Sequence[Move]:
        return tuple(self._moves)

    @property
    def questions(self) -> Sequence[Question]:
        if self._questions is None and self._opened:
            self._questions = self._now.questions()
        return self._questions or ()

    @property
    def open_fouls(self) -> list[Event]:
        return []

    @property
    def tray_places(self) -> list[complex]:
        return []

    def wait(self, t: float) -> list[Event]:
        """The first call says where the game stands, and makes the moves that need nobody."""
        if self._opened:
            return []
        self._opened = True
        return self._now.opening() + self._going_on()

    def tell(self, line: str) -> list[Event]:
        events = self.wait(0.0) + (self._play_on() if self._stepwise else [])
        words = Words(line)
        if robot := next((name for name in self._robots.names if fold(name) == words.ahead), None):
            raise IllegalMove("robot-seat", player=robot)
        if [fold(word) for word in Words(line).rest()[1:]] == ["done"]:
            self._decline(words.player(self.game.players))
            events += self._going_on()
            return events or ([status("noted")] if self.at_rest else [])
        return events + self._play(self._now.meant(line)) + self._going_on()

    @property
    def notes(self) -> Notes:
        done = self._now.done
        return {"declined": sorted(done), "declined at": len(self._moves)} if done else {}

    def taken_back(self, before: Snapshot) -> list[Event]:
        count = len(before.moves)
        host = self._history[min(count, len(self._moves))]
        move = next(iter(self._moves[count:]), None)
        if move and self._is_decision(replace(host, done=frozenset(host.game.players)), move):
            what, player = host.described(move), getattr(move, "player", None)
        elif declined := host.done - {*before.notes.get("declined", ())}:
            player = min(declined)
            what = Message("screen-undone-no", {"player": player})
        else:
            return []
        event = undone(what, player)
        same = Message("screen-same-chance") if host.dealer else None
        return [replace(event, message=sentences(event.message, same))]

    def step_back(self) -> Snapshot | None:
        """To the last thing that a person decided."""
        for count in reversed(range(len(self._moves))):
            if self._is_decision(replace(self._history[count], done=frozenset()), self._moves[count]):
                return Snapshot(tuple(self._moves[:count]))
        return None

    def take_over(self, before: Referee) -> list[Event]:
        return self.wait(0.0)

    def go_stepwise(self) -> None:
        """From now on the moves that need nobody wait for `step`, so that a lesson can speak between them."""
        self._stepwise = True

    @property
    def at_rest(self) -> bool:
        """Whether nothing more happens until a person acts."""
        return self._unasked(self._now) is None

    def step(self) -> list[Event] | None:
        """Makes the next move that needs nobody. None if there is none."""
        move = self._unasked(self._now)
        return self._play(move) if move else None

    @property
    def last_call(self) -> Event | None:
        """What was said of the last move: the move itself, or else where it left the game."""
        said = self._history[-2].announced(self._moves[-1]) if self._moves else self._now.opening()
        return next((event for event in said if event.kind == "move"), said[-1] if said else None)

    def see(self, table: Table, t: float) -> list[Event]:
        return self.wait(t)

    def overrule(self) -> list[Event]:
        return [status("no-foul")]

    def take_as_it_lies(self) -> list[Event]:
        return [status("no-table")]

    def correct(self, table: Table) -> list[Event]:
        """Gives the table's first die its number, in the last throw of it that was entered."""
        for die in table.dice[:1]:
            for count in reversed(range(len(self._moves))):
                if throw := self._history[count].amended(self._moves[count], die):
                    return [status("corrected", [die]), *self._replay(count, throw)]
        return [status("no-table")]

    @property
    def _now(self) -> Host[Game]:
        return self._history[-1]

    def _record(self, move: Move) -> None:
        self._history.append(self._now.after(move))
        self._moves.append(move)
        self._questions = None

    def _play(self, move: Move) -> list[Event]:
        self._record(move)
        return self._history[-2].announced(move)

    def _play_on(self) -> list[Event]:
        events: list[Event] = []
        while (said := self.step()) is not None:
            events += said
        return events

    def _going_on(self) -> list[Event]:
        return [] if self._stepwise else self._play_on()

    def _replay(self, count: int, instead: Move) -> list[Event]:
        """Replaces a move. What people decided after it stands, up to the first move that no longer can."""
        later = list(zip(self._history, self._moves, strict=False))[count + 1 :]
        decided = [
            (host, move) for host, move in later if host.is_aside(move) or self._is_decision(host, move)
        ]
        del self._history[count + 1 :], self._moves[count:]
        events = self._play(instead) + self._going_on()
        for host, move in decided:
            try:
                events = self._play(move) + self._going_on()
            except Refusal:
                return [undone(host.described(move), getattr(move, "player", None)), *events]
        return events

    def _decline(self, player: str) -> None:
        if not any(each.player == player and each.topic in self._now.offers for each in self.questions):
            raise IllegalMove("nothing-on-offer", player=player)
        self._history[-1], self._questions = self._now.declining(player), None

    def _unasked(self, host: Host[Game]) -> Move | None:
        """A robot comes first, or the turn would close before its extra die."""
        line = self._robots.line(host.game, host.deciding())
        return host.meant(line) if line else host.automatic()

    def _is_decision(self, host: Host[Game], move: Move) -> bool:
        by_robot = getattr(move, "player", None) in self._robots.names
        return not (by_robot or host.is_aside(move) or move == host.automatic())

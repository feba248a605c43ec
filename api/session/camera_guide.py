"""The camera as a player's eyes: where dice lie, how the camera is aimed, and what troubles it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from ...engine.brevity import shortened
from ...engine.events import Event, Referee, status
from ...engine.kit import Cards
from ...engine.menus import sentences
from ...engine.message import Message
from ...engine.table import Card, Die, Point, Table
from . import aiming
from .announcement import Reply, reply
from .directions import SIDES, Viewpoint, die_set_apart, where_all_lie, where_die_lies
from .play import Play
from .question_steps import Seat
from .referees import referee_for
from .states import TROUBLES, State

if TYPE_CHECKING:
    from ...vision.sources import Frame, Outage
    from .camera import Camera

# Said once without being asked, since they spoil the calls.
WARNINGS = ("dice-too-small", "cards-too-small", "tray-out-of-view")


class CameraGuide:
    def __init__(self, play: Play, camera: "Camera | None") -> None:
        self.camera = camera
        self.state: State = "starting" if camera else "no-camera"
        self.picture_width = 0
        self.paused = False
        self._t = 0.0
        self._play = play
        self._viewpoints: dict[Seat, Viewpoint] = {}
        self._told_of_the_guess: set[Seat] = set()
        self._aiming: dict[Seat, Message] = {}
        """Who is aiming the camera, and what they last heard."""
        self._warned: set[str] = set()

    @property
    def table(self) -> Table:
        return self.camera.table if self.camera else Table()

    def take(self, arrival: "Frame | Outage", newest: "Frame | None") -> tuple[list[Event], "Frame | None"]:
        """What is to be said of it, and the newest frame."""
        from ...vision.sources import Outage

        if isinstance(arrival, Outage):
            return self._enter(arrival.reason), newest
        assert self.camera
        events, frame = self.camera.see(arrival), self.camera.frame or arrival
        self._t, self.picture_width = frame.t, frame.size[0]
        return [*self._enter(self.camera.state), *([] if self.paused else events)], frame

    def hand_over(self, before: Referee) -> list[Event]:
        """A new referee goes on where the one before it was."""
        if self.camera and not self.paused:
            self.camera.serve(self._play.referee)
        return self._play.referee.take_over(before)

    def pause(self) -> None:
        """A stand-in follows the table, so that private cards are still masked. It is not heard."""
        if self.camera and not self.paused:
            self.paused = True
            self.camera.serve(referee_for(self._play.settings, self._play.snapshot))
            self._play.go_to(self._play.settings.rules, self._play.snapshot)

    def play_on(self) -> list[Event]:
        """The referee is shown the table as it lies, as after a restart."""
        paused, self.paused = self.paused, False
        if self.camera is None or not paused:
            return []
        self.camera.serve(self._play.referee)
        return [] if self.state == "starting" else self._play.referee.see(self.table, self._t)

    def dice_at(self, point: Point) -> list[Die]:
        """The nearest first."""
        view = self.table.view
        distance = {die: abs(view.place(die.x, die.y) - view.place(*point)) for die in self.table.dice}
        return sorted((die for die in distance if distance[die] < die.size), key=distance.__getitem__)

    def card_at(self, point: Point) -> Card | None:
        def distance(x: float, y: float) -> float:
            return abs(self.table.view.place(x, y) - self.table.view.place(*point))

        card = min(self.table.cards, key=lambda card: distance(card.x, card.y), default=None)
        if card is None:
            return None
        view = self.table.view
        reach = max(
            (abs(view.place(*corner) - view.place(card.x, card.y)) for corner in card.corners), default=0
        )
        return card if distance(card.x, card.y) <= reach else None

    def _enter(self, state: State) -> list[Event]:
        before, self.state = self.state, state
        if state == before:
            return []
        if state in TROUBLES:
            return [status(state)]
        if before in TROUBLES:
            return [status("camera-back")]
        return self._greeting() if before == "starting" else []

    def _greeting(self) -> list[Event]:
        settings = self._play.settings
        if settings.lesson:
            return []
        if isinstance(settings.kit.pieces, Cards):
            return [Event("status", Message("table-cards-ready"), reason="ready")]
        unnamed = settings.kit.on_paper and not settings.players and not settings.dice_only
        return [status("ready"), *([status("paper-sheets")] if unnamed else [])]

    # Where dice lie

    def where(self, dice: Sequence[Die] | None, seat: Seat) -> Reply:
        """With None, all of them."""
        table, viewpoint = self.table, self._viewpoint(seat)
        if not (table.dice if dice is None else dice):
            return reply("no-such-die" if table.dice else "no-dice")
        said = (
            [where_all_lie(table, viewpoint)]
            if dice is None
            else [where_die_lies(d, table, viewpoint) for d in dice]
        )
        if not self._has_sat(seat) and seat not in self._told_of_the_guess:
            self._told_of_the_guess.add(seat)
            said.append(Message("where-seat-guessed"))
        return Reply("status", sentences(*said), tuple(dice or table.dice), "where")

    def sit(self, side: str, seat: Seat) -> Reply:
        """A side of the picture, or `here`: by a die that the player has put right in front of them."""
        if side in SIDES:
            viewpoint = Viewpoint.at_edge(self.table, SIDES[side])
        elif die := die_set_apart(self.table):
            viewpoint = Viewpoint.at_point(self.table, die.x, die.y)
        else:
            return reply("sit-how")
        self._viewpoints[seat or self._play.table_player] = viewpoint
        return reply("seated")

    def with_places(self, event: Event) -> Event:
        """Adds where the dice lie, for a player who is guided to one or wants every detail."""
        if (event.reason or "").startswith("guide-") and len(event.dice) == 1:
            die = next((die for die in self.table.dice if die.colour == event.dice[0].colour), None)
            place = die and where_die_lies(die, self.table, self._viewpoint(event.player))
        elif event.kind == "roll" and len(self.table.dice) > 1 and self._wants_everything(event.player):
            place = shortened(where_all_lie(self.table, self._viewpoint(event.player)))
        else:
            return event
        return replace(event, message=sentences(event.message, place))

    def _wants_everything(self, thrower: str | None) -> bool:
        return any(self._play.detail(seat, thrower) == "full" for seat in (None, thrower))

    def _has_sat(self, seat: Seat) -> bool:
        return (seat or self._play.table_player) in self._viewpoints

    def _viewpoint(self, seat: Seat) -> Viewpoint:
        play = self._play
        if self._has_sat(seat):
            return self._viewpoints[seat or play.table_player]
        if None in self._viewpoints and (seat is None or seat in play.people_at_the_table):
            return self._viewpoints[None]
        player = play.own_player(seat)
        people = play.people
        return Viewpoint.of_seat(
            self.table, people.index(player) if player in people else 0, len(people) or 1
        )

    # Aiming

    def aiming_viewpoint(self, seat: Seat) -> Viewpoint:
        """The table's screen shows the picture, so its left is the picture's unless it is told otherwise."""
        known = seat is not None or self._has_sat(seat)
        return self._viewpoint(seat) if known else Viewpoint.at_edge(self.table, SIDES["bottom"])

    def advice(self, seat: Seat = None) -> list[aiming.Advice]:
        if self.camera is None or self.state in ("starting", "ended"):
            return []
        if self.state in TROUBLES:
            return [aiming.Advice(self.state, status(self.state).message)]
        viewpoint = self.aiming_viewpoint(seat)
        return aiming.advice(
            self._play.settings.kit.pieces, self.table, self.camera.tray, self.picture_width, viewpoint
        )

    def aim(self, seat: Seat) -> Reply:
        """The help goes on by itself while the camera is moved, until all is well or play goes on."""
        if self.state == "starting":
            self._aiming[seat] = Message("aim-wait")
            return Reply("status", self._aiming[seat], reason="aim")
        advice = self.advice(seat)
        sight = aiming.sight(self._play.settings.kit.pieces, self.table)
        said = sentences(sight, advice[0].message if advice else Message("aim-good"))
        self._aiming.pop(seat, None)
        if advice:
            self._aiming[seat] = said
        return Reply("status", said, reason="aim")

    def aiming_news(self, events: Sequence[Event]) -> list[tuple[Seat, Reply]]:
        if any(event.kind in ("pick", "move") for event in events):
            self._aiming.clear()
        news = [(seat, heard, self.aim(seat)) for seat, heard in list(self._aiming.items())]
        return [(seat, said) for seat, heard, said in news if said.message != heard]

    def warnings(self) -> list[Event]:
        new = [each for each in self.advice() if each.reason in WARNINGS and each.reason not in self._warned]
        self._warned.update(each.reason for each in new)
        return [Event("status", each.message, reason=each.reason) for each in new]

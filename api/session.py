"""One game at one table: source → watcher → referee → announcements."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from ..engine.clever.referee import MOST_PLAYERS, CleverReferee
from ..engine.dice.referee import DiceReferee
from ..engine.events import Event, Referee, status
from ..engine.message import Message
from ..engine.refusal import Refusal
from ..engine.table import DIE_COLOURS, Die, Point, Table
from ..vision.following import Follower
from ..vision.sources import Frame, Outage, Source
from ..vision.tracking import Finder
from ..vision.watcher import Watcher, WatcherState
from .commands import Command, parse_command
from .palettes import load_palette, save_palette
from .paper_record import PaperRecord
from .store.errors import RecordError
from .words import DEFAULT_LANGUAGE, LANGUAGES, render

GAMES = ("dice", "clever")
LONGEST_NAME = 40
# A die's box is smaller than this, in picture widths; a tray that is too must be a slip.
SMALLEST_TRAY = 0.02

State = WatcherState | Literal["camera-lost", "camera-frozen", "ended"]
TROUBLES = ("camera-lost", "camera-frozen", "camera-covered", "too-dark")


class UnusableSetting(ValueError):
    def __init__(self, setting: str, cause: str) -> None:
        super().__init__(f"{setting}: {cause}")
        self.setting = setting
        self.cause = cause


@dataclass(frozen=True)
class Settings:
    """Raises `UnusableSetting`."""

    game: str = "dice"
    players: tuple[str, ...] = ()
    """In seat order. With none, Clever's turns are followed without names or rounds."""
    dice_only: bool = True
    tray: tuple[Point, ...] | None = None
    language: str = DEFAULT_LANGUAGE

    def __post_init__(self) -> None:
        if self.game == "beverbende":
            raise UnusableSetting("game", "Beverbende cannot be refereed from a camera yet")
        if self.game not in GAMES:
            raise UnusableSetting("game", f"{self.game!r} is not one of {', '.join(GAMES)}")
        if self.language not in LANGUAGES:
            raise UnusableSetting("lang", f"{self.language!r} is not one of {', '.join(LANGUAGES)}")
        if self.game == "clever" and len(self.players) > MOST_PLAYERS:
            raise UnusableSetting("players", f"Clever is for 1 to {MOST_PLAYERS} players")
        if not all(
            name.strip() and len(name) <= LONGEST_NAME and name.isprintable() for name in self.players
        ):
            raise UnusableSetting("players", f"a name has 1 to {LONGEST_NAME} printable characters")
        if len({name.casefold() for name in self.players}) < len(self.players):
            raise UnusableSetting("players", "two players have the same name")
        if self.tray is not None:
            _check_tray(self.tray)


@dataclass(frozen=True)
class Announcement:
    t: float
    event: Event
    text: str

    def as_json(self) -> dict[str, object]:
        event = self.event
        line: dict[str, object] = {"t": round(self.t, 3), "kind": event.kind, "text": self.text}
        line["dice"] = [
            {"value": d.value, "colour": d.colour, "x": round(d.x, 3), "y": round(d.y, 3), "sure": d.sure}
            for d in event.dice
        ]
        if event.reason:
            line["reason"] = event.reason
        if event.player:
            line["player"] = event.player
        if event.choices is not None:
            line["choices"] = [
                {"colour": choice.colour, "value": choice.value, "to_tray": list(choice.to_tray)}
                for choice in event.choices
            ]
        return line


class Session:
    """`run` blocks until the source ends or `stop` is called. All else may be called from any thread.

    `listener` hears every announcement, in order, on the thread that caused it. It must not block.
    With a `record`, Clever goes on from it, and each turn is saved there before its end is announced.
    """

    def __init__(
        self,
        source: Source,
        settings: Settings,
        listener: Callable[[Announcement], None],
        finder: Finder | None = None,
        record: PaperRecord | None = None,
    ) -> None:
        if finder is None:
            from ..vision.dice.finder import DiceFinder

            finder = DiceFinder()
        self.source = source
        self.settings = settings
        self.language = settings.language
        self.frame: Frame | None = None
        """The newest frame."""
        self.state: State = "starting"
        self._listener = listener
        self._lock = threading.RLock()
        self._t = 0.0
        self._last_said: list[Event] = []
        clever = settings.game == "clever"
        self._record = record
        played = record.turns_played if record else 0
        self._referee: Referee = CleverReferee(settings.players, played) if clever else DiceReferee()
        self._watcher = Watcher(finder, clever=clever, palette=load_palette() if clever else None)
        self._watcher.set_tray(settings.tray)
        self._follower = Follower(self._watcher, self._referee)

    @property
    def table(self) -> Table:
        """The last table that came to rest."""
        return self._watcher.table

    @property
    def tray(self) -> tuple[Point, ...] | None:
        """The tray's outline in the picture: given, found or learned."""
        with self._lock:
            return self._watcher.tray

    @property
    def fouls(self) -> list[Event]:
        """The fouls that have been called and are not mended yet."""
        with self._lock:
            return self._referee.open_fouls

    def run(self, typed: Callable[[], str | None] = lambda: None) -> None:
        """`typed` is asked for a command after each frame. Raises `UnusableSource` for a damaged file."""
        try:
            for arrival in self.source.frames():
                with self._lock:
                    self._take(arrival)
                self.command(typed() or "")
            with self._lock:
                self._say(self._follower.finish())
        finally:
            self.state = "ended"
            self.source.close()

    def stop(self) -> None:
        self.source.close()

    def command(self, line: str) -> list[Announcement]:
        """Obeys a typed line, and gives the answer, which the listener hears too."""
        if not line.strip():
            return []
        command = parse_command(line)
        with self._lock:
            return self._obey(command) if command else self._say([status("unknown-command")], keep=False)

    def correct(
        self, point: Point, value: int | None = None, colour: str | None = None
    ) -> list[Announcement]:
        """Corrects the die that lies at this point of the picture."""
        if value not in (None, *range(1, 7)) or colour not in (None, *DIE_COLOURS):
            raise UnusableSetting("die", "a die shows 1 to 6, and has one of the known colours")
        with self._lock:
            view = self.table.view
            distance = {die: abs(view.place(die.x, die.y) - view.place(*point)) for die in self.table.dice}
            near = sorted((die for die in distance if distance[die] < die.size), key=distance.__getitem__)
            return self._correct(near[:1], value, colour)

    def set_tray(self, outline: Sequence[Point] | None) -> None:
        """Raises `UnusableSetting`. With None, the tray is looked for again."""
        if outline is not None:
            _check_tray(outline)
        with self._lock:
            self._watcher.set_tray(outline)

    def _take(self, arrival: Frame | Outage) -> None:
        self._t = arrival.t
        if isinstance(arrival, Outage):
            self._enter(arrival.reason)
            return
        self.frame = arrival
        events = self._follower.see(arrival)
        self._enter(self._watcher.state)
        self._say(events)

    def _enter(self, state: State) -> None:
        before, self.state = self.state, state
        if state == before:
            return
        if state in TROUBLES:
            self._say([status(state)], keep=False)
        elif before in TROUBLES:
            self._say([status("camera-back")], keep=False)
        elif before == "starting":
            paper = self.settings.game == "clever" and not self.settings.dice_only
            self._say([status("ready"), *([status("paper-sheets")] if paper else [])])

    def _obey(self, command: Command) -> list[Announcement]:
        match command.verb:
            case "repeat":
                # As a status, so that a script does not count the throw twice.
                again = [Event("status", said.message, said.dice, "repeat") for said in self._last_said]
                return self._say(again or [status("nothing-said")], keep=False)
            case "table":
                dice = self.table.dice
                return self._say([status("on-table" if dice else "no-dice", dice)], keep=False)
            case "help":
                return self._say([Event("status", Message("status-help"), reason="help")], keep=False)
            case "overrule":
                return self._say(self._referee.overrule())
            case "accept":
                return self._say(self._referee.take_as_it_lies())
            case "undo":
                return self._say(self._referee.undo())
            case "correct":
                meant = [
                    die
                    for die in self.table.dice
                    if command.colour in (None, die.colour) and command.value in (None, die.value)
                ]
                return self._correct(meant, command.new_value, command.new_colour)

    def _correct(self, meant: Sequence[Die], value: int | None, colour: str | None) -> list[Announcement]:
        if len(meant) != 1:
            return self._say([status("several-dice" if meant else "no-such-die", meant)], keep=False)
        palette = self._watcher.palette
        events = self._referee.correct(self._watcher.correct(meant[0], value, colour))
        learned = self._watcher.palette
        if self.source.live and learned is not None and learned is not palette:
            try:
                save_palette(learned)
            except OSError:
                events.append(status("colours-not-stored"))
        return self._say(events)

    def _save(self) -> list[Event]:
        """A game that cannot be saved is still refereed."""
        turn = self._referee.finished_turn if isinstance(self._referee, CleverReferee) else None
        try:
            if self._record and turn:
                self._record.save(turn)
        except (RecordError, Refusal) as fault:
            self._record = None
            return [Event("status", Message("status-not-saved", {"why": fault.message}), reason="not-saved")]
        return []

    def _say(self, events: Sequence[Event], keep: bool = True) -> list[Announcement]:
        if events and keep:
            events = [*events, *self._save()]
            self._last_said = list(events)
        said = [Announcement(self._t, event, render(event.message, self.language)) for event in events]
        for announcement in said:
            self._listener(announcement)
        return said


def _check_tray(outline: Sequence[Point]) -> None:
    if len(outline) < 3:
        raise UnusableSetting("tray", "it needs at least three corners")
    if not all(0 <= number <= 1 for corner in outline for number in corner):
        raise UnusableSetting("tray", "its corners are fractions of the picture, from 0 to 1")
    following = [*outline[1:], outline[0]]
    area = abs(sum(x * v - u * y for (x, y), (u, v) in zip(outline, following, strict=True))) / 2
    if area < SMALLEST_TRAY**2:
        raise UnusableSetting("tray", "its corners enclose no area; give them in order around the tray")

"""What is played, by whom and how."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...engine import games
from ...engine.game import Game
from ...engine.kit import Kit
from ...engine.message import Message
from ...engine.notation import MAX_NAME_LENGTH, cleaned, fold
from ...engine.refusal import Refusal
from ...engine.table import Point
from ..names import is_name, seat_name
from ..words import DEFAULT_LANGUAGE, LANGUAGES, render

GAMES = games.FOLDERS.keys()
MODES = ("camera", "entry", "screen", "scores")
DETAILS = ("brief", "normal", "full")
STRENGTHS = ("easy", "medium", "strong")
# A die's box is smaller than this, in picture widths; a tray that is too must be a slip.
SMALLEST_TRAY = 0.02


class UnusableSetting(ValueError):
    def __init__(self, setting: str, cause: str) -> None:
        super().__init__(f"{setting}: {cause}")
        self.setting = setting
        self.cause = cause


@dataclass(frozen=True)
class Settings:
    """Raises `UnusableSetting`. Wherever a player is named, letter case does not count."""

    game: str = games.DEFAULT_GAME
    players: tuple[str, ...] = ()
    """In seat order. With none, a camera follows the turns without names, or counts the seats."""
    dice_only: bool = False
    """Every player keeps a paper sheet."""
    tray: tuple[Point, ...] | None = None
    language: str = DEFAULT_LANGUAGE
    paper: tuple[str, ...] = ()
    rules: Mapping[str, str] = field(default_factory=dict[str, str])
    mode: str = "camera"
    """`entry`: the players enter their throws and cards. `screen`: the product throws and deals.
    `scores`: the players enter only each round's points."""
    robots: Mapping[str, str] = field(default_factory=dict[str, str])
    """The seats that the coach takes, each with its strength."""
    lesson: bool = False
    seed: int | None = None
    deck: str | None = None
    detail: str = "normal"
    details: Mapping[str, str] = field(default_factory=dict[str, str])
    """The players who want another level than `detail`. A name without a seat counts for nothing."""
    memory_aid: tuple[str, ...] = ()
    """The players who are shown known cards and past moves."""

    def __post_init__(self) -> None:
        _one_of("game", self.game, GAMES)
        _one_of("lang", self.language, LANGUAGES)
        _one_of("mode", self.mode, MODES)
        for detail in (self.detail, *self.details.values()):
            _one_of("detail", detail, DETAILS)
        self._check_players()
        self._check_seats()
        self._check_way_of_playing()
        if self.tray is not None:
            check_tray(self.tray)

    @property
    def kit(self) -> Kit[Any]:
        return games.kit_of(self.game)

    @property
    def seats(self) -> tuple[str, ...]:
        """The names as a game file writes them, where each is one word."""
        return tuple(map(seat_name, self.players))

    @property
    def names(self) -> dict[str, str]:
        """Each seat's name as it is shown and spoken."""
        return dict(zip(self.seats, map(cleaned, self.players), strict=True))

    def named(self, seats: Iterable[str]) -> tuple[str, ...]:
        """The names of these seats, for the `players` of other settings."""
        return tuple(self.names.get(seat, seat) for seat in seats)

    def worded(self, message: Message) -> str:
        """The message in the table's language, with its players' names."""
        return render(message, self.language, self.names)

    @property
    def opening(self) -> Game | None:
        """None where no game is kept: ordinary dice, or a table without names."""
        if self.kit.rules is None or not self.players:
            return None
        return games.new_game(self.game, self.seats, {**self.rules, **self.fixed_rules})

    @property
    def fixed_rules(self) -> dict[str, str]:
        """The options that a camera needs to have a certain value."""
        return dict(self.kit.camera.fixed_rules) if self.kit.camera and self.mode == "camera" else {}

    @property
    def paper_seats(self) -> tuple[str, ...]:
        if self.kit.on_paper is None:
            return ()
        people = tuple(seat for seat in self.seats if seat not in self.robot_seats)
        return people if self.dice_only else self.seats_of(self.paper)

    @property
    def robot_seats(self) -> dict[str, str]:
        return {seat: strength for name, strength in self.robots.items() for seat in self.seats_of([name])}

    @property
    def seat_details(self) -> dict[str, str]:
        return {seat: detail for name, detail in self.details.items() for seat in self.seats_of([name])}

    def seats_of(self, names: Iterable[str]) -> tuple[str, ...]:
        """Those of the names that have a seat, in seat order."""
        wanted = {fold(seat_name(name)) for name in names}
        return tuple(seat for seat in self.seats if fold(seat) in wanted)

    def _check_players(self) -> None:
        # A camera can do without names, and a lesson finds its own seats.
        optional = self.lesson or self.mode == "camera"
        counted = not (self.lesson and self.mode == "screen") and (self.players or not optional)
        kind = self.kit.rules
        if kind and counted:
            counts = kind.player_counts
            if len(self.players) not in counts:
                cause = f"{self.game.capitalize()} is for {counts[0]} to {counts[-1]} players"
                raise UnusableSetting("players", cause)
        if not all(is_name(name) and len(cleaned(name)) <= MAX_NAME_LENGTH for name in self.players):
            raise UnusableSetting("players", f"a name has 1 to {MAX_NAME_LENGTH} characters, on one line")
        if len(set(map(fold, self.seats))) < len(self.players):
            raise UnusableSetting("players", "two players have the same name")
        if kind is None:
            return
        stand_ins = [
            str(number) for number in range(kind.player_counts[-1] + 1) if str(number) not in self.seats
        ]
        missing = max(kind.player_counts[0] - len(self.seats), 0)
        names = [*self.seats, *stand_ins[:missing]][: kind.player_counts[-1]]
        for setting, rules in (("players", None), ("option", self.rules)):
            try:
                kind.new(names, rules)
            except Refusal as refusal:
                raise UnusableSetting(setting, render(refusal.message)) from None

    def _check_seats(self) -> None:
        for setting, names in (("paper", self.paper), ("robot", self.robots), ("aid", self.memory_aid)):
            if stranger := next((name for name in names if not self.seats_of([name])), None):
                raise UnusableSetting(setting, f"{stranger!r} is not one of the players")
        for strength in self.robots.values():
            _one_of("robot", strength, STRENGTHS)
        if self.robots and len(self.robot_seats) == len(self.players):
            raise UnusableSetting("robot", "at least one seat is for a person")
        if set(self.seats_of(self.paper)) & set(self.robot_seats):
            raise UnusableSetting("paper", "the coach has no paper sheet")

    def _check_way_of_playing(self) -> None:
        kit, title = self.kit, self.game.capitalize()
        if kit.rules is None:
            given = {
                "mode": self.mode != "camera",
                "lesson": self.lesson,
                "option": self.rules,
                "robot": self.robots,
            }
            if setting := next((setting for setting, value in given.items() if value), None):
                raise UnusableSetting(setting, "ordinary dice are only called out, from a camera")
        for setting, wanted, offered, lacking in (
            ("mode", self.mode == "camera", kit.camera, "is not played under a camera"),
            ("mode", self.mode != "camera", kit.host, "is only played under a camera"),
            ("mode", self.mode == "scores", kit.score_keeper, "cannot be played for its scores alone"),
            ("paper", self.paper, kit.on_paper, "has no sheets"),
            ("lesson", self.lesson, kit.lessons, "has no lesson"),
            ("robot", self.robots, kit.adviser, "has no coach"),
        ):
            if wanted and not offered:
                raise UnusableSetting(setting, f"{title} {lacking}")
        if self.robots and self.mode != "screen" and not kit.coach_plays_real_pieces:
            raise UnusableSetting("robot", "the coach cannot hold real cards: play on the screen")
        if self.lesson and self.mode == "scores":
            raise UnusableSetting("lesson", "a lesson follows the moves, not just the scores")
        if self.lesson and self.paper_seats:
            raise UnusableSetting("lesson", "a lesson needs the sheets that the referee keeps")


def check_tray(outline: Sequence[Point]) -> None:
    if len(outline) < 3:
        raise UnusableSetting("tray", "it needs at least three corners")
    if not all(0 <= number <= 1 for corner in outline for number in corner):
        raise UnusableSetting("tray", "its corners are fractions of the picture, from 0 to 1")
    following = [*outline[1:], outline[0]]
    area = abs(sum(x * v - u * y for (x, y), (u, v) in zip(outline, following, strict=True))) / 2
    if area < SMALLEST_TRAY**2:
        raise UnusableSetting("tray", "its corners enclose no area; give them in order around the tray")


def _one_of(setting: str, value: str, known: Collection[str]) -> None:
    if value not in known:
        raise UnusableSetting(setting, f"{value!r} is not one of {', '.join(known)}")

"""The options that `watch` and `play` share, and the session that they describe."""

import functools
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from typing import Any

import click

from ...engine.games import GAMES, kit_of
from ...engine.message import Message
from ...engine.notation import fold
from ...engine.refusal import Refusal
from ..session import DETAILS, Settings, UnusableSetting, unfinished
from ..session.preferences import RATES
from ..session.saving import opened
from ..store.errors import RecordError
from ..store.record import GameRecord, GameStore, under_rules
from ..words import render
from .reporting import UnusableInput, json_option
from .standing import language_option
from .terminal import Manner

USUAL_STRENGTH = "medium"

rate_option = click.option(
    "--rate",
    type=click.IntRange(round(RATES[0] * 100), round(RATES[-1] * 100)),
    metavar="PERCENT",
    help="The speed of the speech: 100 is normal.",
)

_OPTIONS = (
    click.option("--players", metavar="A,B", help="Names in seat order. One name means Clever's solo game."),
    click.option("--paper", metavar="A,B", help="The players of Clever who keep a paper sheet."),
    click.option(
        "--option", "options", metavar="NAME=VALUE", multiple=True, help="A rule option. May be repeated."
    ),
    click.option(
        "--coach",
        "robots",
        metavar="NAME[=easy|medium|strong]",
        multiple=True,
        help="A seat that the coach takes. May be repeated.",
    ),
    click.option("--lesson", is_flag=True, help="A guided first game."),
    click.option("--aid", metavar="A,B", help="The players of Beverbende who may ask for known cards."),
    click.option("--resume", is_flag=True, help="Go on with the last unfinished game."),
    language_option,
    click.option(
        "--detail",
        "details",
        metavar="[NAME=]LEVEL",
        multiple=True,
        help=f"How much is said, to all or to one player: {', '.join(DETAILS)}. May be repeated.",
    ),
    click.option("--speak", is_flag=True, help="Speak, and take single keys."),
    rate_option,
    click.option(
        "--keys/--no-keys",
        default=None,
        help="Take single keys, not lines. Default: with --speak, on a terminal.",
    ),
    json_option,
)


@dataclass(frozen=True)
class Choices:
    players: str | None
    paper: str | None
    options: tuple[str, ...]
    robots: tuple[str, ...]
    lesson: bool
    aid: str | None
    resume: bool
    language: str
    details: tuple[str, ...]
    speak: bool
    rate: int | None
    keys: bool | None
    as_json: bool

    @property
    def manner(self) -> Manner:
        keys = self.speak and sys.stdin.isatty() if self.keys is None else self.keys
        return Manner(self.as_json, self.speak, (self.rate or 100) / 100, keys)

    def game(self, game: str | None, mode: str, **more: Any) -> tuple[Settings, GameRecord | None]:
        """The settings, and the saved game that goes on with them. `more` are fields of `Settings`."""
        if not self.resume:
            if game is None:
                raise click.UsageError("Missing option '--game'.")
            return self._settings(game, self._players(), mode, more), None
        record, saved = self._last_game(game, mode)
        # The flags that started a game may be given again with --resume, but cannot make it another game.
        asked = self._settings(saved.game, saved.players, saved.mode, more)
        for flag, wanted, had in (
            ("dice-only" if asked.dice_only else "paper", asked.paper_seats, saved.paper_seats),
            ("coach", asked.robot_seats, saved.robot_seats),
            ("lesson", asked.lesson, saved.lesson),
        ):
            if wanted and wanted != had:
                raise UnusableSetting(flag, "the game to resume was started otherwise")
        rules = {**saved.rules, **asked.rules}
        try:
            under_rules(record.game, record.snapshot.moves, rules)
        except (RecordError, Refusal):
            raise UnusableSetting("option", "a move of the game to resume is illegal with it") from None
        aided = asked.memory_aid or saved.memory_aid
        changed = {
            "tray": asked.tray,
            "deck": asked.deck or saved.deck,
            "detail": asked.detail,
            "details": asked.details,
        }
        return replace(saved, rules=rules, memory_aid=aided, **changed), record

    def _players(self) -> tuple[str, ...]:
        """A coach that is not among them sits down after them."""
        players = names_in(self.players)
        return (*players, *(name for name, _ in _pairs(self.robots) if fold(name) not in map(fold, players)))

    def _settings(self, game: str, players: tuple[str, ...], mode: str, more: dict[str, Any]) -> Settings:
        if malformed := next((option for option in self.options if "=" not in option), None):
            raise UnusableSetting("option", f"expected NAME=VALUE, not {malformed!r}")
        rules = {fold(name): fold(value) for name, value in _pairs(self.options)}
        camera = kit_of(game).camera if mode == "camera" else None
        for option, value in camera.fixed_rules.items() if camera else ():
            if rules.get(option, value) != value:
                raise UnusableSetting("option", f"under a camera, {option} is always {value}")
        given = (text.rpartition("=") for text in self.details)
        levels = {name.strip(): fold(level.strip()) for name, _, level in given}
        settings = Settings(
            game,
            players,
            language=self.language,
            paper=names_in(self.paper),
            rules=rules,
            mode=mode,
            robots={name: fold(strength) or USUAL_STRENGTH for name, strength in _pairs(self.robots)},
            lesson=self.lesson,
            detail=levels.pop("", Settings.detail),
            details=levels,
            memory_aid=names_in(self.aid),
            **more,
        )
        if stranger := next((name for name in levels if not settings.seats_of([name])), None):
            raise UnusableSetting("detail", f"{stranger!r} is not one of the players")
        return settings

    def _last_game(self, game: str | None, mode: str) -> tuple[GameRecord, Settings]:
        """A game with real dice or cards can go on with or without a camera."""
        if game and game not in GAMES:
            raise UnusableSetting("resume", "throws of ordinary dice are not saved")
        store, wanted = GameStore(), None if self.players is None else Settings(players=self._players())
        try:
            games = {
                game_id: replace(saved, mode=going_on)
                for game_id, _, saved in unfinished(store)
                if game in (None, saved.game) and (going_on := _mode_to_go_on(saved, mode))
            }
            theirs = [game_id for game_id in games if wanted is None or _same_seats(games[game_id], wanted)]
            record = next(opened(store, theirs), None)
        except RecordError as fault:
            raise UnusableSetting("resume", render(fault.message, self.language)) from None
        if games and not theirs:
            players = next(iter(games.values())).players
            raise UnusableSetting("players", f"the game to resume is played by {','.join(players)}")
        if record is None:
            raise UnusableSetting("resume", render(Message("record-none-unfinished"), self.language))
        return record, replace(games[record.id], language=self.language)


def _same_seats(one: Settings, other: Settings) -> bool:
    return [*map(fold, one.seats)] == [*map(fold, other.seats)]


def _mode_to_go_on(saved: Settings, asked: str) -> str | None:
    """How a saved game goes on under a command that asks for this mode. None if it cannot."""
    if asked == "screen":  # `play` alone takes any game, as it was played
        return "entry" if saved.mode == "camera" else saved.mode
    if saved.mode == "screen" or (asked == "scores" and (saved.lesson or not saved.kit.score_keeper)):
        return None
    return asked


def game_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command gets them together, as `choices`."""

    @functools.wraps(command)
    def run(**given: Any) -> None:
        choices = Choices(**{field.name: given.pop(field.name) for field in fields(Choices)})
        try:
            command(choices=choices, **given)
        except UnusableSetting as fault:
            flag = fault.setting.replace("robot", "coach")
            if flag == "mode" and given.get("scores"):
                flag = "scores"
            raise UnusableInput(f"--{flag}", fault.cause) from None

    return functools.reduce(lambda wrapped, option: option(wrapped), reversed(_OPTIONS), run)


def names_in(text: str | None) -> tuple[str, ...]:
    return () if text is None else tuple(name.strip() for name in text.split(","))


def _pairs(texts: Iterable[str]) -> list[tuple[str, str]]:
    return [(name.strip(), value.strip()) for name, _, value in (text.partition("=") for text in texts)]

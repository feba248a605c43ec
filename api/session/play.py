"""The game in hand: its referee, its seats and whose turn it is."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from ...engine.events import Event, Referee
from ...engine.game import Game
from ...engine.notation import fold
from ...engine.snapshot import Snapshot
from ...engine.table import Die
from ..games import api_kit_of
from ..store.record import under_rules
from .question_steps import Seat
from .referees import referee_for
from .secrecy import Secrecy
from .settings import DETAILS, Settings

TURN_REASONS = ("next-turn", "next-round", "last-round", "solo-turn")


class Play:
    def __init__(self, settings: Settings, snapshot: Snapshot, held: Callable[[], Collection[str]]) -> None:
        self.settings = settings
        self.api_kit = api_kit_of(settings.game)
        self.referee = referee_for(settings, snapshot)
        self.table_player: str | None = None
        """Whom the table's own keys belong to, if they have said so."""
        self.options: list[Event] = []
        """Those last called, while they hold."""
        self.last_throw: tuple[Die, ...] = ()
        """As the camera called it."""
        self.recording = False
        self.secrecy = Secrecy(self)
        self._held = held

    @property
    def seats(self) -> tuple[str, ...]:
        game = self.referee.game
        return game.players if game else self.settings.seats

    @property
    def opening(self) -> Game | None:
        game = self.referee.game
        return game.new(game.players, game.rules) if game else None

    @property
    def fixed_rules(self) -> Collection[str]:
        """The options that can no longer change. A lesson's words depend on them all, and a deal on some."""
        game, settings = self.referee.game, self.settings
        if game and settings.lesson:
            return game.rules
        of_the_deal = settings.kit.rules_of_the_deal(settings.mode == "screen") if self.referee.moves else ()
        return (*settings.fixed_rules, *of_the_deal)

    @property
    def people(self) -> list[str]:
        return [seat for seat in self.seats if seat not in self.settings.robot_seats]

    @property
    def people_at_the_table(self) -> list[str]:
        """Those without a phone."""
        return [seat for seat in self.people if seat not in self._held()]

    @property
    def listeners(self) -> list[Seat]:
        return [None, *self.people]

    @property
    def turn(self) -> str | None:
        return self.api_kit.whose_turn(self)

    def player_named(self, word: str) -> str | None:
        return next((seat for seat in self.seats if fold(seat) == fold(word)), None)

    def own_player(self, seat: Seat) -> str | None:
        """Whom a device means by "my": keys that nobody has claimed speak for whoever is to act."""
        asked = (question.player for question in self.referee.questions if question.pressing)
        candidates = (seat, self.table_player, *asked, self.turn, *self.people_at_the_table, *self.people)
        return next((player for player in candidates if player in self.people), None)

    def detail(self, seat: Seat, about: str | None) -> str:
        """How much a device is told. The table's speaker goes by the player whom a call is about, and for a
        call to all by the one who wants most."""
        own = self.settings.seat_details
        present = [seat] if seat else [each for each in self.people_at_the_table if about in (None, each)]
        wanted = (own.get(player, self.settings.detail) for player in present)
        return max(wanted, key=DETAILS.index, default=self.settings.detail)

    def set_language(self, language: str) -> None:
        self.settings = replace(self.settings, language=language)

    def note(self, events: Sequence[Event]) -> None:
        if not self.settings.players and (game := self.referee.game):
            self.settings = replace(self.settings, players=game.players)  # the camera has counted the rows
        for event in events:
            if event.kind == "roll" or event.reason == "throw-amended":
                self.last_throw = event.dice
            if event.kind == "options" and not event.private:
                self.options = [*(old for old in self.options if old.player != event.player), event]
            elif event.kind in ("roll", "pick") or (event.kind == "move" and not self.api_kit.calls_picks):
                self.options = []

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(tuple(self.referee.moves), self.referee.notes)

    def change_rules(self, rules: Mapping[str, str]) -> Referee:
        """Gives the referee that it replaces. With `LaterMoveRefused` or a `Refusal`, nothing changes."""
        game = self.referee.game
        assert game is not None
        return self.go_to(under_rules(game, self.referee.moves, rules).rules, self.snapshot)

    def go_to(self, rules: Mapping[str, str], snapshot: Snapshot) -> Referee:
        """Puts a new referee in place, and gives the one that it replaces."""
        before, settings = self.referee, replace(self.settings, rules=rules)
        self.referee, self.settings = referee_for(settings, snapshot), settings
        self.options = []
        return before

"""Joins the spoken menu, the keys and the speaker to the server's stage, which phones share."""

import shlex
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...engine.games import DEFAULT_GAME, GAMES
from ...engine.message import Argument, Message
from ...engine.questions import Question
from ...vision.sources import UnusableSource
from ..double_taps import DoubleTaps
from ..games import api_kit_of
from ..server import offers
from ..server.hosting import Host
from ..server.offers import Offer
from ..server.refusal import Refusal
from ..server.schemas import LineUp, NextPlayer
from ..server.stage import Stage
from ..session import Session, Settings, UnusableSetting, settings_of
from ..session.keys import DIGITS, command_of
from ..session.preferences import next_rate
from ..session.question_steps import Cursor
from ..session.rule_menu import rule_in_words
from ..session.saving import recent
from ..speech.speaker import Sentence, Speaker
from ..store.errors import RecordError
from ..store.record import GameRecord, GameStore
from ..words import render
from .last_choices import LastChoices, save_last_choices
from .menu import main_menu, seats_of
from .seats import SEATS, spelling_menu
from .sound_cards import Loudspeaker
from .ways import players_of, settings_for

SHUTDOWN_SECONDS = 30


class Kiosk:
    """One thread calls `press` and `speak_news`. With no `source`, any camera that works is used."""

    def __init__(
        self,
        stage: Stage,
        host: Host | None,
        speaker: Speaker,
        last_choices: LastChoices,
        source: str | None,
        shutdown: Sequence[str],
        show: Callable[[str], object],
    ) -> None:
        self.switched_off = False
        self._stage, self._host, self._speaker = stage, host, speaker
        self._last, self._source, self._shutdown, self._show = last_choices, source, shutdown, show
        self._menu: Cursor | None = None
        self._loudspeaker = Loudspeaker(last_choices.loudspeaker)
        self._last_key = ""
        self._double_taps = DoubleTaps()
        self._heard = 0
        self._game_id = stage.journal.game_id
        self._spelling: tuple[str, str] | None = None
        """The seat whose name is being spelled, and its letters so far."""
        self._line_up = stage.line_up = _line_up(last_choices)
        """As the phones were last shown it."""

    def say(self, key: str, **arguments: Argument) -> None:
        self._speak(render(Message(f"kiosk-{key}", arguments), self._stage.language))

    def open_menu(self) -> None:
        self._open(main_menu(self._last, self._saved(), self._is_playing))

    def press(self, key: str, at: float | None = None) -> None:
        """Obeys a key that was pressed at this time, in seconds."""
        if self._loudspeaker.on_trial:
            self._loudspeaker.end_trial(keep=key == "1")
            self._remember(loudspeaker=self._loudspeaker.kept)
            self._speaker.hush()
            self.open_menu()
            return
        # Star twice is how the main menu is opened.
        if self._double_taps.is_second(key, at, None if self._menu else self._session) and key != "*":
            return
        if command_of(key, DEFAULT_GAME) == "repeat" and not self._menu and self._speaker.say_secrets():
            return
        self._speaker.hush()
        twice, self._last_key = key == self._last_key == "*", key
        if self._menu:
            self._press_in_menu(key, self._menu)
        elif self._session is None:
            self.open_menu()
        elif twice:
            self._session.press("-")  # closes the game's menu, which the first star opened
            self.speak_news()
            self._speaker.hush()
            self.open_menu()
        else:
            self._session.set_rate(self._speaker.rate)
            self._session.press(key)
        self.speak_news()

    def speak_news(self) -> None:
        """What the game has said to the table since the last call. What is for one phone is not spoken."""
        stage = self._stage
        if self._loudspeaker.follow():  # whatever was being said went to another speaker
            self._speaker.hush()
            self.say("loudspeaker")
            self._read_menu()
        if stage.journal.game_id != self._game_id:
            self._game_id, self._menu = stage.journal.game_id, None
        if (line_up := stage.line_up) and line_up != self._line_up:
            self._take_from_a_phone(line_up)
        for call in stage.journal.after(self._heard):
            self._heard, fields = call.id, call.model_dump()
            if not fields.get("private"):  # what is shown stays in a log
                self._show(call.text)
            self._speaker.announce(fields, stage.language)
            if fields.get("reason") == "new-game":
                self.open_menu()
            elif (call.kind, fields.get("reason")) == ("score", "game-over"):
                self.say("way-back")
        self._remember(rate=self._speaker.rate, language=stage.language)

    @property
    def _session(self) -> Session | None:
        try:
            return self._stage.session
        except Refusal:
            return None

    @property
    def _is_playing(self) -> bool:
        session = self._session
        over = session is None or session.state == "ended" or (session.game and not session.game.resumable)
        return not over and self._stage.settings.kit.rules is not None

    def _press_in_menu(self, key: str, menu: Cursor) -> None:
        command = command_of(key, DEFAULT_GAME)
        if key in DIGITS and int(key) in menu.numbers:
            if line := menu.choose(int(key)):
                self._obey(*shlex.split(line))
                return
        elif command == "back" and menu.begun:
            menu.back()
        elif command == "back" and self._spelling:
            seat, letters = self._spelling
            self._change_seat("spell" if letters else "leave", seat, letters[:-1])
            return
        elif command == "back" and menu.root.topic == SEATS:
            self.open_menu()
            return
        elif command == "back" and self._session:
            self._carry_on()
            return
        elif command == "menu":
            self.open_menu()
            return
        elif command == "keys":
            self.say("help")
        self._read_menu()

    def _obey(self, word: str, *words: str) -> None:
        """Unless a game then goes on, the menu is read again."""
        self._menu = None
        if word in ("spell", "name", "sheet"):
            self._change_seat(word, *words)
            return
        try:
            if self._play(word, words):
                return
        except UnusableSource:
            self.say("no-camera")
        except RecordError as error:
            self._speak(render(error.message, self._stage.language))
        except (UnusableSetting, Refusal) as error:
            self.say(
                "cannot-start", cause=error.cause if isinstance(error, UnusableSetting) else error.detail
            )
        self._arrange(word, words)
        if not self.switched_off:
            self.open_menu()

    def _play(self, word: str, words: Sequence[str]) -> bool:
        match word, words:
            case "carry-on", _:
                self._carry_on()
            case "resume", [number]:
                self._resume(GameStore().open(int(number)))
            case "start", [game, way]:
                return self._start(game, way)
            case "loudspeaker", _:
                return self._try_another_loudspeaker()
            case "aim", _:
                if self._session is None or self._session.source is None:
                    self._with_a_camera(lambda offer: self._stage.start(offer, Settings()))
                self._stage.session.command("aim")
            case _:
                return False
        return True

    def _arrange(self, word: str, words: Sequence[str]) -> None:
        match word, words:
            case "resume", []:
                self.say("nothing-saved")
            case "count", [count]:
                self._remember(players=(), count=int(count), paper=())
            case "players", _:
                self._remember(players=tuple(words), paper=())
            case "language", [language]:
                self._stage.set_language(language)
                self._remember(language=language)
            case "faster" | "slower", _:
                self._speaker.rate = next_rate(self._speaker.rate, word == "faster")
            case "invite" | "release", _ if self._host is None:
                self.say("no-phones")
            case "invite", _ if self._host:
                self._speak(self._host.invitation(self._stage.language))
            case "release", _ if self._host:
                self._host.release_seats()
                self.say("released")
            case "off", _:
                self._switch_off()
            case _:
                pass

    def _change_seat(self, word: str, seat: str, text: str) -> None:
        names, at = self._last.names, int(seat)
        if word == "spell":
            self._open(spelling_menu(at, text), (seat, text))
            return
        if word == "sheet":
            self._remember(paper=tuple(sorted({*self._last.paper} ^ {at})))
        elif word == "name":
            try:
                self._remember(players=Settings(players=(*names[:at], text, *names[at + 1 :])).players)
            except UnusableSetting:
                self.say("name-taken")
        self._open(seats_of(self._last, self._saved()))

    def _take_from_a_phone(self, line_up: LineUp) -> None:
        self._line_up = line_up
        paper = tuple(seat for seat, player in enumerate(line_up) if player.paper)
        self._remember(players=tuple(player.name for player in line_up), paper=paper)
        self.say("next-players", players=self._last.players)
        if self._menu:
            self.open_menu()

    def _try_another_loudspeaker(self) -> bool:
        card = self._loudspeaker.try_next()
        if card:
            self._menu = Cursor(main_menu(self._last, self._saved(), self._is_playing))  # for after the trial
            self.say("loudspeaker-trial", kind=card.kind)
        else:
            self.say("one-loudspeaker")
        return card is not None

    def _carry_on(self) -> None:
        self._menu = None
        if self._stage.checking:  # a page has started it, and may be gone
            self._stage.end_check()
        self._stage.session.command("options")

    def _start(self, game: str, way_name: str) -> bool:
        way = api_kit_of(game).ways[way_name]
        counts, count = (
            GAMES[game].player_counts if game in GAMES else None,
            len(players_of(self._last, way)),
        )
        if counts and count not in counts and not (way.lesson and way.mode == "screen"):
            self.say("player-count", fewest=counts[0], most=counts[-1], count=count)
            return False
        settings = settings_for(game, way, self._last, self._saved())
        if way.mode == "camera":
            self._with_a_camera(lambda offer: self._stage.start(offer, settings))
        else:
            self._stage.start(None, settings)
        if self._stage.players:
            self.say("started", players=self._stage.players)
        if settings.paper and not way.paper:
            self.say("on-paper", players=settings.paper)
        if rules := [rule_in_words(*rule) for rule in settings.rules.items() if not way.lesson]:
            self.say("house-rules", rules=rules)
        self.say("way-back")
        return True

    def _resume(self, record: GameRecord) -> None:
        if settings_of(record).mode != "camera":
            self._stage.resume(record, None)
            return
        self._with_a_camera(lambda offer: self._stage.resume(record, offer))

    def _with_a_camera(self, begin: Callable[[Offer], None]) -> None:
        """The one in use comes first. Raises `UnusableSource` if none works."""
        known = [offer for offer in self._stage.offers() if offer.kind in ("camera", "phone")]
        known.sort(key=lambda offer: self._stage.offer is None or offer.id != self._stage.offer.id)
        fault = UnusableSource("camera", "none is connected")
        for offer in [offers.named(self._source)] if self._source else known:
            try:
                begin(offer)
            except UnusableSource as error:
                self._show(str(fault := error))
            else:
                return
        raise fault

    def _switch_off(self) -> None:
        self.say("goodbye")
        self._speaker.finish()
        try:
            subprocess.run(self._shutdown, stdin=subprocess.DEVNULL, timeout=SHUTDOWN_SECONDS, check=True)
            self.switched_off = True
        except (OSError, subprocess.SubprocessError) as error:
            self._show(f"{self._shutdown[0]}: {error}")
            self.say("still-on")

    def _saved(self) -> list[GameRecord]:
        try:
            return recent(GameStore())
        except RecordError as error:
            self._speak(render(error.message, self._stage.language))
            return []

    def _remember(self, **changes: object) -> None:
        if (last_choices := replace(self._last, **changes)) != self._last:
            self._last = last_choices
            save_last_choices(last_choices)
            if (line_up := _line_up(last_choices)) != self._line_up:
                self._line_up = self._stage.line_up = line_up

    def _open(self, menu: Question, spelling: tuple[str, str] | None = None) -> None:
        self._menu, self._spelling = Cursor(menu), spelling
        self._read_menu()

    def _read_menu(self) -> None:
        if self._menu:
            self._speak(render(self._menu.reading(), self._stage.language))

    def _speak(self, text: str) -> None:
        self._show(text)
        self._speaker.say(Sentence(text, self._stage.language))


def _line_up(last_choices: LastChoices) -> LineUp:
    return [
        NextPlayer(name=name, paper=seat in last_choices.paper)
        for seat, name in enumerate(last_choices.names)
    ]

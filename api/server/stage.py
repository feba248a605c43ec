"""The one table that this server referees. Every page sees and steers the same game."""

import logging
import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from ...engine.table import Point
from ...vision.sources import Frame, SharedSource, UnusableSource
from ..decks import load_deck
from ..home import data_folder
from ..recording.folder import free_folder
from ..recording.recorder import Recorder
from ..session import Announcement, Session, Settings, UnusableSetting, settings_of
from ..store.record import GameRecord, GameStore
from ..words import system_language
from . import offers
from .journal import Journal
from .offers import Offer, Opened
from .refusal import CONFLICT, Refusal
from .schemas import LineUp, NumberedCall, Problem, State
from .views.play import PlayView, play_view
from .views.table import TableView, table_view

STOP_SECONDS = 5
"""How long a camera gets to let go. One that hangs for longer is left behind."""
REAL_TABLES = ("camera", "browser", "phone")


@dataclass
class _Game:
    id: int
    asked: Settings
    """The session's own may differ: the demo and a lesson bring seats, and a camera check has none."""
    offer: Offer | None = None
    session: Session | None = None
    checking: bool = False
    """The game waits for its first camera check, which has a session of its own."""
    paused: bool = False
    """The game has begun, and stands still for another camera check."""
    chosen: bool = False
    thread: threading.Thread | None = None
    problem: Problem | None = None
    views: dict[str | None, tuple[object, PlayView]] = field(
        default_factory=dict[str | None, tuple[object, PlayView]]
    )
    """Each seat's, with what it was made from. Every page asks ten times a second."""


class Stage:
    """May be called from any thread."""

    saves_videos = False
    """Whether a game that is watched in a video file is saved too."""
    line_up: LineUp | None = None
    """Who plays the next game, at a table without a screen. Phones may change it."""

    def __init__(self, game: str, language: str | None = None, recorder: Recorder | None = None) -> None:
        self.journal = Journal()
        self._recorder = recorder
        self.language = language or system_language()
        self.held: Callable[[], Collection[str]] = frozenset
        """The seats that phones hold."""
        self.more_offers: Callable[[], Sequence[Offer]] = tuple
        self._language_chosen = language is not None
        self._changing = threading.RLock()
        self._game = _Game(self.journal.game_id, Settings(game, dice_only=True))
        self._used: dict[str, Offer] = {}

    @property
    def session(self) -> Session:
        if self._game.session is None:
            raise Refusal(CONFLICT, "not-watching", "no table is being watched; start a game first")
        return self._game.session

    @property
    def session_if_any(self) -> Session | None:
        return self._game.session

    def unfinished_session(self) -> Session | None:
        """None once its source has ended and all is said. A change of game is waited for."""
        with self._changing:
            return self._game.session if self._game.thread and self._game.thread.is_alive() else None

    @property
    def offer(self) -> Offer | None:
        return self._game.offer

    @property
    def settings(self) -> Settings:
        """During a camera check, those of the game that follows it."""
        return _settings(self._game)

    @property
    def players(self) -> tuple[str, ...]:
        return self.settings.seats

    @property
    def checking(self) -> bool:
        """Whether a camera check is on, before the game or during it."""
        return self._game.checking or self._game.paused

    def offers(self) -> list[Offer]:
        """Those used before come first: a camera that is in use may be missing from the system's list."""
        listed = [*self._used.values(), *offers.cameras(), *self.more_offers(), offers.BROWSER, offers.DEMO]
        return list({offer.id: offer for offer in listed}.values())

    def preview(self, offer: Offer) -> Frame | None:
        """Of a camera that is not in use. A game that wants it waits until it has been let go."""
        with self._changing:
            return offers.first_frame(offer) if not self.offer or self.offer.id != offer.id else None

    def start(
        self,
        offer: Offer | None,
        settings: Settings,
        record: GameRecord | None = None,
        check: bool = False,
        paused: bool = False,
    ) -> None:
        """A new game, or with `check` first a camera check. If it cannot start, the old game goes on."""
        with self._changing:
            if settings.deck is not None:
                load_deck(settings.deck)
            same_source = offer is not None and self.offer is not None and self.offer.id == offer.id
            same_table = offer and same_source and offer.kind in REAL_TABLES
            tray = self._game.session.given_tray if same_table and self._game.session else None
            asked = replace(settings, tray=settings.tray or tray, language=self.language)
            paused = paused and offer is not None
            self._begin(_Game(0, asked, offer, checking=check, paused=paused, chosen=True), record)

    def resume(self, record: GameRecord, offer: Offer | None, paused: bool = False) -> None:
        """With no camera, a camera's game goes on by entering its throws and cards."""
        settings = replace(
            settings_of(record, self.language), detail=self.settings.detail, details=self.settings.details
        )
        if settings.mode == "screen":
            offer = None
        elif offer and offer.kind == "demo":
            raise Refusal(CONFLICT, "not-live", "a saved game goes on at a real table, not in the demo")
        else:
            settings = _through(offer, settings)
        self.start(offer, settings, record, paused=paused)

    def move_to(self, offer: Offer | None) -> None:
        """The same game, through another camera or none."""
        with self._changing:
            game = self._game
            session, settings = game.session, replace(game.asked, tray=None)
            if settings.mode == "screen":
                raise Refusal(CONFLICT, "on-screen", "a game on the screen has no camera")
            if session and session.record_id is not None:
                self.resume(GameStore().open(session.record_id), offer, game.paused)
            elif session and _is_saved(session) and len(session.moves) > len(settings.paper_seats):
                raise Refusal(CONFLICT, "not-stored", "the game could not be saved, and so cannot be moved")
            else:
                check = game.checking and offer is not None
                self.start(offer, _through(offer, settings), check=check, paused=game.paused)
                self._game.chosen = game.chosen

    def delete(self, record_id: int) -> None:
        """Deletes a saved game. If it is being played, that ends first, or a move would save it anew."""
        with self._changing:
            session = self._game.session
            if session and session.record_id == record_id:
                self.stop()
                self.journal.open_game()
                self._game = _Game(self.journal.game_id, Settings(self.settings.game, dice_only=True))
                self.journal.ring()
            GameStore().delete(record_id)

    def begin_check(self) -> None:
        """Starts a camera check in the middle of a game. Until `end_check`, nothing on the table counts."""
        with self._changing:
            if self.session.source is None:
                raise Refusal(CONFLICT, "no-picture", "this game has no camera")
            if not self.checking:
                self._game.paused = True
                _pause(self.session)
                self.journal.ring()

    def end_check(self) -> None:
        """Starts the game that waited, or goes on from the table as it now lies."""
        with self._changing:
            if self._game.paused:
                self._game.paused = False
                self.session.play_on()
                self.journal.ring()
            elif self._game.checking:
                self.start(self.offer, replace(self._game.asked, detail=self.session.settings.detail))
            else:
                raise Refusal(CONFLICT, "not-checking", "no game is waiting for a camera check")

    def start_on_first_camera(self) -> Problem | None:
        """Until the players choose a game. Gives the fault of a camera that is there but does not work."""
        for offer in offers.cameras():
            try:
                self.start(offer, self.settings)
                self._game.chosen = False
                break
            except UnusableSource as error:
                self._game.problem = Problem(reason="unusable-source", error=str(error))
        return self._game.problem

    def stop(self) -> None:
        with self._changing:
            if self._game.session and self._game.thread:
                self._game.session.stop()
                self._game.thread.join(STOP_SECONDS)

    def set_language(self, language: str) -> None:
        with self._changing:
            self.language, self._language_chosen = language, True
            if self._game.session:
                self._game.session.language = language

    def set_detail(self, detail: str) -> None:
        with self._changing:
            self._game.asked = replace(self._game.asked, detail=detail)
            if self._game.session:
                self._game.session.set_detail(detail)

    def set_tray(self, outline: Sequence[Point] | None) -> None:
        """It is kept for the next game on the same camera."""
        with self._changing:
            self.session.set_tray(outline)

    @property
    def recording(self) -> bool:
        return self._recorder is not None and self._recorder.on

    def switch_recording(self, on: bool) -> None:
        """It holds for the next games too. Raises `UnusableRecording` or `UnusableSetting`."""
        with self._changing:
            if on == self.recording:
                return
            if on:
                name = f"{datetime.now():%Y-%m-%d-%H%M}"
                self._recorder = Recorder(free_folder(data_folder() / "recordings" / name))
            assert self._recorder
            try:
                if self._game.session:
                    self._game.session.record(self._recorder.tape() if on else None)
            except UnusableSetting:  # the game's deck has been removed
                on = False
                raise
            finally:
                if not on:
                    self._recorder.close()
                self.journal.ring()

    def recalled(self, last_id: int, seat: str | None = None) -> list[NumberedCall]:
        """What was said. In a memory game, a seat without the aid gets only the latest moment."""
        calls, session = self.journal.after(last_id, seat), self._game.session
        if session and session.hides_the_past(seat):
            return [call for call in calls if call.t == calls[-1].t]
        return calls

    def state(self, seat: str | None = None) -> State:
        game = self._game
        session, settings = game.session, _settings(game)
        kept = session.game if session else None
        return State(
            game_id=game.id,
            game=settings.game,
            players=list(settings.players),
            seats=list(settings.seats),
            robots=settings.robot_seats,
            mode=settings.mode,
            lesson=settings.lesson,
            rules=kept.rules if kept else dict(settings.rules),
            detail=settings.detail,
            details=settings.seat_details,
            memory_aid=list(settings.seats_of(settings.memory_aid)),
            chosen=game.chosen,
            checking=game.checking or game.paused,
            record_id=session.record_id if session else None,
            recording=self.recording,
            recording_folder=str(self._recorder.folder) if self._recorder and seat is None else None,
            language=self.language,
            language_chosen=self._language_chosen,
            source=game.offer.entry if game.offer else None,
            problem=game.problem,
            **dict(table_view(session) if session else TableView()),
            **dict(self._view(game, session, seat) if session else PlayView()),
        )

    def _view(self, game: _Game, session: Session, seat: str | None) -> PlayView:
        key = (self.journal.newest, self.language, frozenset(self.held()), session.game)
        made = game.views.get(seat)
        if made is None or made[0] != key:
            made = game.views[seat] = key, play_view(session, seat)
        return made[1]

    def _open(self, offer: Offer, settings: Settings) -> Opened:
        """The camera in use is shared, not opened anew: its game goes on if the next one is refused."""
        if offer.kind != "camera":
            return offer.open(settings)
        in_use = self._game.session.source if self._game.session else None
        same = self.offer is not None and self.offer.id == offer.id
        if same and isinstance(in_use, SharedSource) and (shared := in_use.share()):
            return shared, settings
        source, settings = offer.open(settings)
        return SharedSource.of(source), settings

    def _begin(self, game: _Game, record: GameRecord | None) -> None:
        asked, offer = game.asked, game.offer
        settings = asked
        if game.checking:
            settings = Settings(asked.game, tray=asked.tray, language=asked.language, deck=asked.deck)
        source, settings = self._open(offer, settings) if offer else (None, settings)
        saved = (source is None or source.live or self.saves_videos) and not game.checking
        # The journal turns to this game only once it is sure to start.
        listeners: list[Callable[[Announcement], None]] = []
        try:
            game.session = session = Session(
                source,
                settings,
                lambda announcement: listeners[0](announcement),
                store=GameStore() if saved else None,
                record=record,
                held=lambda: self.held(),
            )
        except BaseException:
            if source:
                source.close()
            raise
        self.stop()
        listeners.append(self.journal.open_game())
        if offer and offer.kind in ("camera", "video"):
            self._used[offer.id] = offer
        if follow := getattr(source, "follow", None):
            follow(session)  # the demo's players do what the game asks of them
        if self._recorder and self._recorder.on:
            session.record(self._recorder.tape())
        session.start()
        if game.paused:
            _pause(session)
        game.id = self.journal.game_id
        game.thread = threading.Thread(target=_watch, args=(game, session), name="referee", daemon=True)
        game.thread.start()
        self._game = game
        self.journal.ring()


def _settings(game: _Game) -> Settings:
    return game.session.settings if game.session and not game.checking else game.asked


def _through(offer: Offer | None, settings: Settings) -> Settings:
    """The settings of a game with real pieces, under this camera or under none."""
    without_camera = "entry" if settings.mode == "camera" else settings.mode
    return replace(settings, mode="camera" if offer else without_camera)


def _pause(session: Session) -> None:
    """A video or the demo does not wait, so there every throw still counts."""
    if session.source and session.source.live:
        session.pause()


def _is_saved(session: Session) -> bool:
    return session.source is None or session.source.live


def _watch(game: _Game, session: Session) -> None:
    try:
        session.run()
    except UnusableSource as error:
        game.problem = Problem(reason="unusable-source", error=error.cause)
    except Exception as error:  # A fault of ours must not leave the players waiting for a call.
        logging.getLogger(__name__).exception("The referee has stopped")
        game.problem = Problem(reason="stopped", error=f"the referee has stopped ({error!r})")

"""Keeps a stored game equal to the referee's, and finds the way back into it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from ...engine.events import Event
from ...engine.game import Game
from ...engine.message import Message
from ...engine.refusal import Refusal
from ...engine.snapshot import Notes, Snapshot
from ..names import names_to_save, saved_names
from ..store.entries import Setup
from ..store.errors import RecordError
from ..store.record import GameRecord, GameStore
from ..store.summary import Summary
from ..words import DEFAULT_LANGUAGE
from .settings import Settings, UnusableSetting

SETUP_VERSION = 1


def unfinished(store: GameStore, most: int | None = None) -> Iterator[tuple[int, Summary, Settings]]:
    """The games that can go on, each with its id, the one played last first. Raises `RecordError`."""
    return listed(store.summaries(only_resumable=True, most=most))


def recent(store: GameStore, most: int = 8) -> list[GameRecord]:
    """The one played last first. Raises `RecordError`."""
    return list(opened(store, (game_id for game_id, _, _ in listed(store.summaries(most=most)))))


def listed(summaries: Mapping[int, Summary]) -> Iterator[tuple[int, Summary, Settings]]:
    """Leaves out a game from a newer tableref, or one imported with a name that has nothing to see."""
    for game_id, summary in summaries.items():
        with suppress(RecordError, UnusableSetting):
            yield game_id, summary, _settings(summary, DEFAULT_LANGUAGE)


def opened(store: GameStore, game_ids: Iterable[int]) -> Iterator[GameRecord]:
    """One damaged game does not stand in the way of the others."""
    for game_id in game_ids:
        try:
            yield store.open(game_id)
        except RecordError as error:
            if error.reason not in ("game-damaged", "no-such-game"):
                raise


def settings_of(record: GameRecord, language: str = DEFAULT_LANGUAGE) -> Settings:
    """As the game was last played; a camera's game may go on as `entry`, and back. Raises `RecordError`."""
    return _settings(record.summary, language)


def _settings(summary: Summary, language: str) -> Settings:
    setup = summary.setup
    if setup.get("version", SETUP_VERSION) > SETUP_VERSION:
        raise RecordError("newer", found=setup["version"], known=SETUP_VERSION)
    return Settings(
        summary.game,
        tuple(saved_names(setup).get(seat, seat) for seat in summary.players),
        language=language,
        paper=tuple(summary.paper_players),
        rules=summary.rules,
        mode=setup.get("mode", "camera"),
        robots=setup.get("robots", {}),
        lesson=setup.get("lesson", False),
        seed=setup.get("seed"),
        deck=setup.get("deck"),
        memory_aid=tuple(setup.get("memory_aid", ())),
    )


def _setup(settings: Settings) -> Setup:
    return {
        "version": SETUP_VERSION,
        "mode": settings.mode,
        "robots": settings.robot_seats,
        "lesson": settings.lesson,
        "seed": settings.seed,
        "deck": settings.deck,
        "memory_aid": list(settings.memory_aid),
        **names_to_save(settings.players),
    }


class Saver:
    """A game that cannot be saved is still refereed, and is saved whole as soon as it can be."""

    def __init__(self, store: GameStore | None, record: GameRecord | None) -> None:
        self.record = record
        self._store = store
        self._failing = False
        self._first_notes: Notes | None = None
        self._parted: tuple[str, int] | None = None
        """Why this game can no longer be saved under its number, and that number."""

    def save(self, game: Game | None, snapshot: Snapshot, settings: Settings) -> list[Event]:
        """Nothing is stored while the game is as it began, but for who keeps a paper sheet."""
        self._first_notes = snapshot.notes if self._first_notes is None else self._first_notes
        begun = len(snapshot.moves) > len(settings.paper_seats) or snapshot.notes != self._first_notes
        if game is None or (self.record is None and not begun):
            return []
        try:
            events = self._save(game, snapshot, _setup(settings))
        except (RecordError, Refusal) as fault:
            known, self._failing = self._failing, True
            warning = Event("status", Message("status-not-saved", {"why": fault.message}), reason="not-saved")
            return [] if known else [warning]
        mended, self._failing = self._failing, False
        return events + [Event("status", Message("status-saved-again"), reason="saved-again")] * mended

    def _save(self, game: Game, snapshot: Snapshot, setup: Setup) -> list[Event]:
        try:
            if self.record:
                self.record.become(game, snapshot, setup)
                return []
        except RecordError as error:
            if error.reason not in ("changed-elsewhere", "no-such-game") or not (self._store and self.record):
                raise
            # That game was played on elsewhere, or deleted. It stays so, and this one is saved anew.
            self._parted, self.record = (error.reason, self.record.id), None
        if self._store:
            self.record = self._store.create(game, snapshot.moves, setup, snapshot.notes)
        if self.record is None or self._parted is None:
            return []
        (why, old), self._parted = self._parted, None
        message = Message(f"status-saved-apart-{why}", {"old": str(old), "new": str(self.record.id)})
        return [Event("status", message, reason="saved-apart")]

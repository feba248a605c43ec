"""Referees a recording again, through the same session as when it was made."""

import contextlib
import os
import tempfile
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ...engine.game import Move
from ...engine.snapshot import Snapshot
from ...vision.cards.deck import Deck
from ...vision.sources import Frame, Outage
from ..camera_notes import MIRRORS
from ..decks import DEMO_DECK, save_deck
from ..palettes import save_palette
from ..session import Announcement, Session, StaleQuestion, UnusableSetting
from ..session.taping import Position
from ..trays import save_tray
from .entries import INPUTS, Entry, FrameEntry, GameEntry, InputEntry, OutageEntry, PhonesEntry
from .folder import UnusableRecording
from .reading import Recording, summary

DECK = "recorded"


def replay(recording: Recording, listener: Callable[[Announcement], None]) -> None:
    """Raises `UnusableRecording`, once all before the fault has been said.

    Meanwhile the process has an empty data folder, so nothing of the user's is read or written.
    """
    with contextlib.ExitStack() as game_scope:
        game: _ReplayedGame | None = None
        said: list[Announcement] = []
        for entry in recording.entries():
            try:
                if isinstance(entry, GameEntry):
                    game_scope.close()
                    game_scope.enter_context(_empty_data_folder())
                    game = _ReplayedGame(entry, said.append)
                elif game:
                    game.take(entry, recording)
            except UnusableRecording:
                raise
            except ValidationError as error:
                raise recording.damaged(summary(error)) from error
            except Exception as error:  # A referee trusts its notes, and these may be anything.
                raise recording.damaged(f"the referee stops at it with {error!r}") from error
            while said:
                listener(said.pop(0))


class _ReplayedGame:
    def __init__(self, entry: GameEntry, listener: Callable[[Announcement], None]) -> None:
        position, source = entry.position, _Source(entry.live)
        settings = position.settings
        if entry.deck is not None:
            save_deck(Deck(DECK, Deck.from_bytes(entry.deck.encode()).faces))
        if settings.deck != DEMO_DECK:
            settings = replace(settings, deck=None if entry.deck is None else DECK)
        if position.colours:
            save_palette(position.colours)
        if position.tray:
            save_tray(source.name, position.tray)
        MIRRORS.save(source.name, position.mirrored)
        game, moves = settings.opening, list[Move]()
        for line in position.moves:
            assert game, "moves need players"
            moves.append(game.parse_saved(line))
            game = game.play(moves[-1])
        self._phones: Collection[str] = ()
        snapshot = Snapshot(tuple(moves), position.notes)
        self._session = Session(source, settings, listener, snapshot=snapshot, held=lambda: self._phones)
        if position.scripted:
            self._session.set_scripted()
        if position.paused:
            self._session.pause()
        self._session.record(_NoTape())

    def take(self, entry: Entry, recording: Recording) -> None:
        match entry:
            case FrameEntry():
                self._session.see(recording.frame(entry))
            case OutageEntry():
                self._session.see(Outage(entry.t, entry.reason))
            case PhonesEntry():
                self._phones = entry.seats
            case InputEntry() if entry.name not in INPUTS:
                raise recording.damaged(f"there is no input {entry.name!r}")
            case InputEntry():
                self._obey(entry.name, list(_arguments_of(entry.name).validate_python(entry.arguments)))
            case _:
                pass

    def _obey(self, name: str, arguments: list[Any]) -> None:
        if name in ("answer", "back"):
            ids = dict(enumerate(question.id for question in self._session.questions(arguments[-1])))
            arguments[0] = ids.get(arguments[0], "")
        with contextlib.suppress(StaleQuestion, UnusableSetting):  # it was refused at the table too
            getattr(self._session, name)(*arguments)


@cache
def _arguments_of(name: str) -> TypeAdapter[tuple[Any, ...]]:
    return TypeAdapter(INPUTS[name])


@contextlib.contextmanager
def _empty_data_folder() -> Generator[None]:
    own = os.environ.get("TABLEREF_HOME", "")
    with tempfile.TemporaryDirectory(prefix="tableref-replay-") as folder:
        os.environ["TABLEREF_HOME"] = folder
        try:
            yield
        finally:
            os.environ["TABLEREF_HOME"] = own


class _Source:
    """The session is handed its frames, between the inputs."""

    name = "recording"

    def __init__(self, live: bool) -> None:
        self.live = live

    def frames(self) -> Iterator[Frame]:
        return iter(())

    def close(self) -> None:
        pass


class _NoTape:
    """Keeps nothing. With it, the session has the menu and the words that it had while it was recorded."""

    failed = False

    def begin(self, position: Position) -> None:
        pass

    def wants_position(self, t: float, calm: bool) -> bool:
        return False

    def keep_position(self, position: Position, t: float) -> None:
        pass

    def keep_arrival(self, arrival: Frame | Outage, held: Collection[str]) -> Frame | Outage:
        return arrival

    def keep_input(self, name: str, arguments: Sequence[object], t: float, held: Collection[str]) -> None:
        pass

    def keep_said(self, said: Sequence[Announcement]) -> None:
        pass

"""Saved games. A game's state is a replay of its log, and a change is on disk before anyone can see it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from ...engine import transcript
from ...engine.game import Game, Move
from ...engine.refusal import Refusal
from ...engine.snapshot import Notes, Snapshot
from ..home import data_folder
from .entries import Logged, Setup, changes, header_text, moves_text, stages
from .errors import LaterMoveRefused, RecordError
from .log import Entry, Log, Stored
from .summary import Summary, summarise, summary_from

FILE_NAME = "games.sqlite"

Clock = Callable[[], datetime]


class _State(NamedTuple):
    game: Game
    moves: tuple[Move, ...]
    """Private looks included."""
    entries: tuple[Entry, ...]
    setup: Setup
    notes: Notes

    @property
    def summary(self) -> Summary:
        return summarise(
            self.game, self.moves, self.setup, self.entries[-1].time.isoformat(timespec="seconds")
        )

    @property
    def stored(self) -> Stored:
        return Stored(len(self.entries), self.game.resumable, self.summary.as_text())


class GameStore:
    """All the user's games. Every method may raise `RecordError`."""

    def __init__(self, folder: Path | None = None, clock: Clock = lambda: datetime.now(UTC)) -> None:
        self.path = (folder or data_folder()) / FILE_NAME
        self._log = Log(self.path)
        self._clock = clock

    def ids(self) -> list[int]:
        """The game changed last comes first."""
        return self._log.games()

    def summaries(self, only_resumable: bool = False, most: int | None = None) -> dict[int, Summary]:
        """By id, the game changed last first. One that has no summary and cannot be opened is left out."""
        found, made = dict[int, Summary](), dict[int, Stored]()
        for game_id, text in self._log.summaries(only_resumable, most):
            if len(found) == most:
                break
            if text is None:
                try:
                    made[game_id] = _loaded(self._log, game_id).stored
                except RecordError as error:
                    if error.reason in ("game-damaged", "no-such-game"):
                        continue
                    raise
            summary = summary_from(text or made[game_id].text)
            if summary.resumable or not only_resumable:
                found[game_id] = summary
        if made:
            # On a full or read-only disk the list is only slower.
            with suppress(RecordError):
                self._log.keep_summaries(made)
        return found

    def damaged_ids(self) -> set[int]:
        return self._log.damaged_games()

    def create(
        self,
        game: Game,
        moves: Iterable[Move | str] = (),
        setup: Setup | None = None,
        notes: Notes | None = None,
    ) -> "GameRecord":
        """A new game with the players and rules of `game`, and these moves from its start."""
        after, played = _played(_opening(game), moves)
        now = self._clock()
        entries = [
            Entry("header", 0, header_text(game, setup or {}), now),
            Entry("play", 0, moves_text(played, notes), now),
        ]
        entries = [entry for entry in entries if entry.text]
        state = _State(after, tuple(played), tuple(entries), setup or {}, notes or {})
        return self.open(self._log.create(entries, state.stored))

    def open(self, game_id: int | None = None) -> "GameRecord":
        """With None, the game changed last."""
        if game_id is None:
            game_id = next(iter(self.ids()), None)
        if game_id is None:
            raise RecordError("no-games")
        return GameRecord(self._log, game_id, self._clock)

    def delete(self, game_id: int) -> None:
        self._log.delete(game_id)


class GameRecord:
    """One saved game. A change happens whole or not at all. Moves count from 1, private looks left out."""

    def __init__(self, log: Log, game_id: int, clock: Clock) -> None:
        self.id = game_id
        self._log = log
        self._clock = clock
        self._state = _loaded(self._log, self.id)

    @property
    def game(self) -> Game:
        """Holds every seat's private looks: hand out `game.view(player)`."""
        return self._state.game

    @property
    def moves(self) -> list[Move]:
        return _public(self._state.moves)

    @property
    def snapshot(self) -> Snapshot:
        """For a referee that goes on with the game. Never show it: it holds the private looks."""
        return Snapshot(self._state.moves, self._state.notes)

    def stages(self) -> Iterator[Logged]:
        """The game as it stood after each change, the oldest first. These hold the private looks too."""
        return stages(self._state.entries)

    @property
    def setup(self) -> Setup:
        return self._state.setup

    @property
    def changed(self) -> datetime:
        return self._state.entries[-1].time

    @property
    def summary(self) -> Summary:
        return self._state.summary

    def export(self) -> str:
        state = self._state
        return transcript.write(state.game, state.moves)

    def reload(self) -> None:
        """Catches up with what another process has recorded."""
        self._state = _loaded(self._log, self.id)

    def play(self, *moves: Move | str) -> list[Move]:
        """Returns the moves in full, once they are safe on disk. Raises a `Refusal`."""
        state = self._state
        game, played = _played(state.game, moves)
        if played:
            self._save(state, "play", game, len(state.moves), played)
        return played

    def undo(self, count: int = 1) -> list[Move]:
        """Takes back the last moves, with the looks that followed them, and returns those moves."""
        state = self._state
        kept = _position(state.moves, count, from_end=True)
        game, _ = _played(_opening(state.game), state.moves[:kept])
        self._save(state, "undo", game, kept, [])
        return _public(state.moves[kept:])

    def correct(self, number: int, *moves: Move | str, drop_later: bool = False) -> list[Move]:
        """Puts any number of moves in the place of one, and plays the later ones again.

        If one of those is no longer legal, it raises `LaterMoveRefused`, or with `drop_later` takes back that
        move and the rest, and returns them.
        """
        state = self._state
        kept = _position(state.moves, number)
        before, _ = _played(_opening(state.game), state.moves[:kept])
        game, added = _played(before, moves)
        game, again, dropped = _played_again(game, state.moves[kept + 1 :], number + 1, drop_later)
        self._save(state, "correct", game, kept, added + again)
        return dropped

    def become(self, game: Game, snapshot: Snapshot, setup: Setup) -> None:
        """Takes on a referee's game, by logging what differs. Raises a `Refusal`."""
        state, moves, now = self._state, snapshot.moves, self._clock()
        pairs = enumerate(zip(state.moves, moves, strict=False))
        same = min(len(state.moves), len(moves))
        kept = next((at for at, (old, new) in pairs if old != new and str(old) != str(new)), same)
        goes_on = kept == len(state.moves) and game.rules == state.game.rules
        before = state.game if goes_on else _played(_opening(game), moves[:kept])[0]
        after, added = _played(before, moves[kept:])
        entries: list[Entry] = []
        if (game.rules, setup) != (state.game.rules, state.setup):
            entries.append(Entry("header", 0, header_text(game, setup), now))
        noted = changes(state.notes, snapshot.notes)
        if entries or added or noted or not goes_on:
            kind = "play" if kept == len(state.moves) else "correct" if added else "undo"
            entries.append(Entry(kind, kept, moves_text(added, noted), now))
            moves = (*state.moves[:kept], *added)
            self._append(state._replace(game=after, moves=moves, setup=setup, notes=snapshot.notes), *entries)

    def change_rules(self, rules: Mapping[str, str]) -> None:
        """Plays the whole game again under other rule options. Raises `LaterMoveRefused`."""
        state = self._state
        game = under_rules(state.game, state.moves, rules)
        entry = Entry("header", 0, header_text(game, state.setup), self._clock())
        self._append(state._replace(game=game), entry)

    def _save(self, state: _State, kind: str, game: Game, kept: int, added: Sequence[Move]) -> None:
        entry = Entry(kind, kept, moves_text(added), self._clock())
        notes = _last(stages([*state.entries, entry])).notes if state.notes else state.notes
        self._append(state._replace(game=game, moves=(*state.moves[:kept], *added), notes=notes), entry)

    def _append(self, state: _State, *entries: Entry) -> None:
        """`state` is what the entries lead to."""
        state = state._replace(entries=(*state.entries, *entries))
        try:
            self._log.append(self.id, list(entries), state.stored)
        except RecordError as error:
            if error.reason == "changed-elsewhere":
                self.reload()
            raise
        self._state = state


def _loaded(log: Log, game_id: int) -> _State:
    entries = log.entries(game_id)
    try:
        last = _last(stages(entries))
        game, moves = _replayed(last)
        return _State(game, tuple(moves), tuple(entries), last.setup, last.notes)
    except (transcript.MalformedTranscript, Refusal, ValueError, IndexError) as error:
        raise RecordError("game-damaged", id=str(game_id)) from error


def snapshot_of(stage: Logged) -> Snapshot:
    """Raises a `Refusal` if its lines are no game."""
    return Snapshot(tuple(_replayed(stage)[1]), stage.notes)


def under_rules(game: Game, moves: Sequence[Move], rules: Mapping[str, str]) -> Game:
    """The game of these moves, had some options been otherwise. Raises `LaterMoveRefused` or a `Refusal`."""
    opening = game.new(game.players, {**game.rules, **rules})
    return _played_again(opening, moves, 1, drop_later=False)[0]


def _last(logged: Iterable[Logged]) -> Logged:
    return deque(logged, maxlen=1)[0]


def _opening(game: Game) -> Game:
    return game.new(game.players, game.rules)


def _replayed(stage: Logged) -> tuple[Game, list[Move]]:
    """The game and the moves of lines that were saved, perhaps by an earlier version."""
    game, moves = stage.opening, list[Move]()
    for line in stage.lines:
        moves.append(game.parse_saved(line))
        game = game.play(moves[-1])
    return game, moves


def _played(game: Game, moves: Iterable[Move | str]) -> tuple[Game, list[Move]]:
    """Each move goes through its line, so that nothing is recorded that would not be read back."""
    played: list[Move] = []
    for move in moves:
        played.append(game.parse(str(move)))
        game = game.play(played[-1])
    return game, played


def _played_again(
    game: Game, moves: Sequence[Move], first_number: int, drop_later: bool
) -> tuple[Game, list[Move], list[Move]]:
    """The state, the moves that stand, and those that were dropped."""
    standing: list[Move] = []
    for position, move in enumerate(moves):
        try:
            game, _ = _played(game, [move])
        except Refusal as refusal:
            if drop_later:
                return game, standing, _public(moves[position:])
            shown = "…" if move.private else str(move)
            raise LaterMoveRefused(first_number + len(_public(standing)), shown, refusal) from None
        standing.append(move)
    return game, standing, []


def _position(moves: Sequence[Move], number: int, from_end: bool = False) -> int:
    """Where a numbered move stands among the moves and looks."""
    positions = [position for position, move in enumerate(moves) if not move.private]
    if not 1 <= number <= len(positions):
        raise RecordError("no-such-move", count=len(positions))
    return positions[-number if from_end else number - 1]


def _public(moves: Iterable[Move]) -> list[Move]:
    return [move for move in moves if not move.private]

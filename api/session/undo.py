"""Takes back the last thing done, whatever it was, and says what that was."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from ...engine.events import Event, status, undone
from ...engine.message import Message
from ...engine.refusal import Refusal
from ...engine.snapshot import Snapshot
from ..store.record import GameRecord
from .announcement import Reply, refused
from .camera_guide import CameraGuide
from .open_questions import OpenQuestions
from .play import Play
from .question_steps import Seat
from .undo_history import ANSWER, LOOK, SEEN, Deed, Deeds, Position


class Undo:
    """The session calls `begin` before each input, and `end` after each input and each table."""

    def __init__(
        self, play: Play, questions: OpenQuestions, guide: CameraGuide, record: GameRecord | None
    ) -> None:
        self._play, self._questions, self._guide = play, questions, guide
        self._deeds = Deeds(record)
        self._before = self._position()
        self._doing: Deed | None = None

    @property
    def snapshot(self) -> Snapshot:
        """All that is saved of the game, as of the last `end`."""
        snapshot = self._before[1]
        return replace(snapshot, notes={**snapshot.notes, **self._deeds.notes})

    def begin(self, seat: Seat) -> None:
        before = self._before = self._position()
        self._doing = Deed(ANSWER, seat, lambda: before)

    def name(self, kind: str, revert: Callable[[], list[Event]] | None = None) -> None:
        """Says what the input under way is, if it is no answer."""
        self._doing = self._doing and replace(self._doing, kind=kind, revert=revert)

    def end(self, seen: bool = False) -> None:
        """With `seen`, a throw or move that has come since the last call is a deed too."""
        before, doing = self._before, self._doing
        self._before, self._doing = self._position(), None
        (old_rules, old), (rules, now) = before, self._before
        if seen and old != now and self._play.referee.taken_back(old):
            self._deeds.add(Deed(SEEN, None, lambda: before))
        elif doing and rules != old_rules:
            self._deeds.add(replace(doing, kind="rules"))
        elif doing and (doing.revert or _without_entering(old) != _without_entering(now)):
            looked = any(move.private for move in now.moves[len(old.moves) :]) and self._real_cards
            self._deeds.add(replace(doing, kind=LOOK) if looked else doing)

    def forget(self) -> None:
        """A new game has begun."""
        self._deeds = Deeds(None)

    def take_back(self, seat: Seat) -> list[Event]:
        self._doing = None
        if step := self._questions.step_back(seat):
            cursor, answer = step
            said = undone(Message("undone-step", {"answer": answer}))
            return [
                Reply(
                    "status",
                    said.message,
                    reason=said.reason,
                    private=cursor.root.private,
                    player=cursor.root.player,
                )
            ]
        for count, deed, said in self._undoable(seat):
            if seat is not None and seat != (deed.by or said[0].player):
                return [refused("not-your-move", Message("status-not-your-move"))]
            self._deeds.drop(count)
            return [*said, *self._go_back(deed)]
        return [status("nothing-to-undo")]

    def _undoable(self, seat: Seat) -> Iterator[tuple[int, Deed, list[Event]]]:
        """Each deed that still stands, with how many go with it and what is said. Then the last move."""
        referee, deeds = self._play.referee, self._deeds.newest_first()
        for count, deed in enumerate(deeds, 1):
            said = referee.taken_back(deed.before()[1]) if deed.kind in (SEEN, ANSWER) else []
            # A look is the business of the device that entered it. What was seen may have been put back.
            if (deed.kind == LOOK and deed.by != seat) or (deed.kind == SEEN and not said):
                continue
            yield count, deed, said or [undone(Message(f"undone-{deed.kind}"))]
        if before := referee.step_back():
            position = self._before[0], before
            said = referee.taken_back(before) or [undone(Message(f"undone-{ANSWER}"))]
            yield len(deeds), Deed(ANSWER, None, lambda: position), said

    def _go_back(self, deed: Deed) -> list[Event]:
        play = self._play
        events = deed.revert() if deed.revert else []
        rules, before = deed.before()
        # Whoever has looked at a real card still knows it.
        looks = [
            move for move in play.referee.moves[len(before.moves) :] if move.private and self._real_cards
        ]
        old = play.go_to(rules, before)
        events += self._guide.hand_over(old)
        for look in looks[deed.kind == LOOK :]:
            with suppress(Refusal):
                play.referee.tell(str(look))
        self._questions.follow(play.referee.questions)
        return [*events, *self._questions.take_up(before, blanks_only=True)]

    @property
    def _real_cards(self) -> bool:
        return self._play.settings.mode != "screen"

    def _position(self) -> Position:
        referee = self._play.referee
        moves = tuple(referee.moves)
        notes = {**referee.notes, **self._questions.notes(len(moves))}
        return referee.game.rules if referee.game else self._play.settings.rules, Snapshot(moves, notes)


def _without_entering(snapshot: Snapshot) -> Snapshot:
    """A question that is half answered is stepped back in, and is no deed."""
    return replace(snapshot, notes={key: note for key, note in snapshot.notes.items() if key != "entering"})

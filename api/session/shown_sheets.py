"""A paper sheet that is held under the table's camera: aiming by voice, then checking it by number."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...engine.events import Event
from ...engine.message import Message
from ...engine.paper import SCORE_TOPIC, SheetCheck
from ...engine.questions import Answer, Question
from ..paper import checking
from .announcement import Reply, refused, reply
from .camera_guide import CameraGuide
from .open_questions import OpenQuestions
from .play import Play
from .question_steps import Seat
from .told_moves import ToldMoves

if TYPE_CHECKING:
    from ...vision.sources import Frame
    from ..paper.reading import NoSheet, ReadSheet

HOLD = Question("paper-photo", Message("photo-hold"), (Answer(Message("photo-stop"), checking.DONE),))
"""It stands open for as long as a seat is aiming."""
LOOK_SECONDS = 1  # between looks, each of which takes a good part of that
ADVICE_SECONDS = 5  # before the same advice is given again, and before the first "I see no sheet"
PATIENCE_SECONDS = 90


@dataclass
class _Aim:
    player: str | None
    began: float
    advised: float
    fault: Message | None = None
    checks: list[SheetCheck] = field(default_factory=list[SheetCheck])


class ShownSheets:
    def __init__(self, play: Play, questions: OpenQuestions, guide: CameraGuide, moves: ToldMoves) -> None:
        self._play = play
        self._questions = questions
        self._guide = guide
        self._moves = moves
        self._aims: dict[Seat, _Aim] = {}
        self._t = 0.0
        self._looked = float("-inf")

    def begin(self, words: Sequence[str], seat: Seat) -> list[Event]:
        """`photo [PLAYER]`."""
        player = self._play.player_named(words[0]) if words else None
        if self._guide.camera is None:
            return [reply("no-camera")]
        if words and player is None:
            return [refused("no-such-player", Message("photo-no-such-player", {"name": words[0]}))]
        self._aims[seat] = _Aim(player, began=self._t, advised=self._t)
        self._questions.offer(HOLD, seat, lambda _line, _seat: [reply("closed")])
        return []

    def waiting(self, t: float) -> list[Seat]:
        """The seats for which a look is due: the one that has been aiming longest, or none."""
        self._t = t
        self._aims = {seat: aim for seat, aim in self._aims.items() if self._is_aiming(seat)}
        if not self._aims or t - self._looked < LOOK_SECONDS:
            return []
        self._looked = t
        return list(self._aims)[:1]

    def look(self, frame: "Frame", seat: Seat) -> "ReadSheet | NoSheet":
        """Slow, and changes nothing: the session does not hold its lock for it."""
        from ..paper.reading import read_sheet

        settings, game = self._play.settings, self._play.referee.game
        paper = checking.paper_kit(settings.game)
        viewpoint, view = self._guide.aiming_viewpoint(seat), self._guide.table.view

        def heading(step: complex) -> str:
            return viewpoint.direction(view.place(0.5 + step.real, 0.5 + step.imag) - view.place(0.5, 0.5))

        return read_sheet(paper, frame.picture, game.rules if game else {}, heading)

    def take(self, read: "ReadSheet | NoSheet", seat: Seat) -> list[Event]:
        from ..paper.reading import NoSheet

        aim = self._aims.get(seat)
        if aim is None or not self._is_aiming(seat):
            return []
        if not isinstance(read, NoSheet):
            aim.checks.append(read.check)
        best = min(aim.checks, key=checking.doubt_count, default=None)
        out_of_time = self._t - aim.began > PATIENCE_SECONDS
        if best and (
            out_of_time or not checking.doubt_count(best) or len(aim.checks) >= checking.PICTURES_TO_COMPARE
        ):
            self._ask(best, aim.player, seat)
            moves = [str(move) for move in self._play.referee.moves]
            return [_told(checking.first_words(best, self._play.seats, moves))]
        if out_of_time:
            self._questions.close_own(seat)
            return [reply("photo-given-up")]
        return self._advice(aim, read) if isinstance(read, NoSheet) else []

    def _advice(self, aim: _Aim, read: "NoSheet") -> list[Event]:
        is_news = read.advice != aim.fault and read.fault != "no-sheet"
        if not is_news and self._t - aim.advised < ADVICE_SECONDS:
            return []
        aim.fault, aim.advised = read.advice, self._t
        return [Reply("status", read.advice, reason=read.fault)]

    def _is_aiming(self, seat: Seat) -> bool:
        cursor = self._questions.in_front_of(seat)
        return cursor is not None and cursor.root is HOLD

    def _ask(self, check: SheetCheck, player: str | None, seat: Seat) -> None:
        def obey(line: str, _: Seat) -> list[Event]:
            verb, _space, scorer = line.partition(" ")
            if verb == checking.AGAIN:
                return self.begin([player] if player else [], seat)
            if verb == checking.DONE:
                return [reply("closed")]
            if verb == checking.ENTER:
                events = self._moves.tell(check.score_line(scorer), seat)
                if any(isinstance(event, Reply) and event.refused for event in events):
                    self._ask(check, player, seat)
                return events
            after, said = check.obey(line)
            self._ask(after, player, seat)
            return [_told(said)] if said else []

        asked = (cursor.root for cursor in self._questions.open_to(seat))
        due = [each.player for each in asked if each.topic == SCORE_TOPIC and each.player]
        own = [each for each in due if player in (None, each)]
        self._questions.offer(checking.next_question(check, own), seat, obey)


def _told(message: Message) -> Reply:
    return Reply("status", message, reason="paper-sheet")

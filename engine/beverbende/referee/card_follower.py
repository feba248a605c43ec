"""Follows Beverbende's cards from one deal to the next: finds the rows, and gives them to a `Judge`."""

from collections.abc import Mapping

from ...events import Event
from ...refereeing.fouls import Foul, OpenFouls
from ...table import Table
from .. import moves as m
from ..rules import Beverbende, Stage
from .announcer import MENDED, doubt
from .dealing import Dealing, seat_name
from .handling import Handling
from .judge import Judge
from .record import Record, way_on
from .row_finding import Dealt

# In card lengths: rows that are found further than this from where they were show that the camera has moved.
SAME_ROWS = 0.3


class CardFollower:
    """The course of a game at the table: waiting for a deal, judging the round, and waiting again."""

    def __init__(self, record: Record, rules_if_unseated: Mapping[str, str] | None) -> None:
        self.record, self._rules = record, rules_if_unseated
        self.table, self.t = Table(), 0.0
        self.judge: Judge | None = None
        self.by_phone = {move.player for move in record.moves if isinstance(move, m.Sees)}
        """The players who read their cards with a phone."""
        self._dealing: Dealing | None = None
        """The search for rows, while there are none."""
        self._deal_fouls = OpenFouls[Foul](MENDED)
        self._complaint: str | None = None
        """The reason of the last thing that was said against the deal."""
        self._events: list[Event] = []

    @property
    def seated(self) -> bool:
        """Whether the players are known. If none were named, the first deal shows how many there are."""
        return self._rules is None

    @property
    def playing(self) -> Judge | None:
        """The judge of the rows that lie on the table now."""
        return self.judge if self._dealing is None and self.record.game.stage is not Stage.DEAL else None

    @property
    def round_unread(self) -> bool:
        """Whether the cards were gathered before all that scores had been seen."""
        closed = self.judge is not None and self.judge.showdown.closed
        return closed and self.record.game.stage in (Stage.REVEAL, Stage.REPLACE)

    @property
    def open_fouls(self) -> list[Event]:
        return self._deal_fouls.events + (self.judge.fouls.events if self.judge else [])

    def events(self) -> list[Event]:
        """Gives the events that have arisen since this was last asked."""
        events, self._events = self._events + (self.judge.events() if self.judge else []), []
        return events

    def see(self) -> None:
        """Follows the cards to `table`, which has just been set."""
        judge = self.playing
        if judge and self.table.interrupted:
            self._find_rows_again(judge)
        elif judge:
            judge.see(self.table, self.t)
        if self.playing is None or _is_gathered(self.playing.handling, self.record.game, self.t):
            self._look_for_rows()

    def go_on(self) -> None:
        """Draws the conclusions that the time now allows."""
        if self._dealing:
            self._await_deal(self._dealing)
        if judge := self.playing:
            judge.go_on(self.t, self.by_phone)

    def let_fouls_stand(self) -> None:
        self._deal_fouls.let_pass(*self._deal_fouls)
        if self.judge:
            self.judge.let_stand(self.t)

    def forget_rows(self) -> None:
        self.judge = self._dealing = self.record.knocker_to_ask = None

    def take_over(self, old: "CardFollower") -> None:
        """Goes on at another follower's table. A row that was taken back is not read again."""
        self.table, self.t = old.table, old.t
        if old.judge and self.record.game.stage is not Stage.DEAL:
            self.judge = Judge(self.record, Handling(old.judge.handling.layout, self.table, self.t))
            rows = {move for move in old.record.moves[len(self.record.moves) :] if isinstance(move, m.Reveal)}
            self.judge.showdown.undone = old.judge.showdown.undone | rows
            self.judge.await_top(self.t)
        elif old._dealing:
            self._look_for_rows()

    def _look_for_rows(self) -> None:
        if self._dealing is None:
            if self.judge:
                self.judge.close_round(self.t)
            game = self.record.game
            self._dealing = Dealing(len(game.slots), game.players if self.seated else ())
        self._dealing.see(self.table, self.t, face_down=self.record.game.stage is Stage.DEAL)

    def _await_deal(self, dealing: Dealing) -> None:
        dealt = dealing.dealt(self.t)
        if dealt and self.round_unread and dealt.face_down:
            self._complain(doubt("unread-round"))
        elif dealt:
            self._events += map(self._deal_fouls.mend, self._deal_fouls)
            self._begin(dealt)
        elif fault := dealing.fault(self.t):
            self._complain(fault)

    def _complain(self, fault: Event) -> None:
        if fault.reason != self._complaint:
            self._complaint = fault.reason
            self._deal_fouls.let_pass(*self._deal_fouls)
            self._events += self._deal_fouls.call(Foul(fault)) if fault.kind == "foul" else [fault]

    def _find_rows_again(self, judge: Judge) -> None:
        """Looks for the rows after an interruption, since the camera may point elsewhere now."""
        dealing = Dealing(len(self.record.game.slots), self.record.game.players)
        dealing.see(self.table, self.t, face_down=False)
        dealt, old = dealing.dealt(self.t), judge.handling.layout
        if dealt and any(
            old.spot_near(at, SAME_ROWS) != spot for spot, at in dealt.layout(old).places.items()
        ):
            judge.judge_turns(self.t, now=True)
            self._begin(dealt)
        else:
            judge.see(self.table, self.t)

    def _begin(self, dealt: Dealt) -> None:
        if not self.seated:
            players = [seat_name(seat) for seat in range(len(dealt.rows))]
            self.record, self._rules = Record(Beverbende.new(players, self._rules)), None
        record, top = self.record, dealt.discard.face or ""
        layout = dealt.layout(self.judge.handling.layout if self.judge else None)
        self._dealing = self._complaint = None
        self.judge = Judge(record, Handling(layout, self.table, self.t))
        if record.game.stage is Stage.DEAL:
            record.kept_knock = record.knocker_to_ask = None
            for move in (m.Start(top), *record.early_looks):
                record.play(move)
        elif top != record.game.deal.top and record.game.stage is Stage.PLAY:
            self._events.append(doubt("lost-track"))
            record.add(way_on(record.game, top))
        record.early_looks.clear()


def _is_gathered(handling: Handling, game: Beverbende, t: float) -> bool:
    """The rows have gone, or new ones lie in the place of those that were turned up."""
    in_rows = sum(spot.seat >= 0 for spot in handling.placed.cards)
    faces = [card.face for seat in game.revealed for card in handling.row_cards(seat)]
    dealt_again = len(faces) >= len(game.slots) and set(faces) == {"back"} and bool(handling.were_up)
    return handling.rested(t) >= 0 and (in_rows < len(handling.layout.seats) or dealt_again)

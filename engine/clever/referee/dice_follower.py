"""Follows Clever's dice from one settled table to the next. It knows no sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...events import Event, status
from ...table import Die, Table
from . import odds
from .announcer import Announcer
from .changes import BEFORE_ANY_TABLE, Step
from .closed_throws import ClosedThrows
from .dice_events import as_counted
from .histories import advance
from .mismatch import Mismatch, fitting, relocated
from .moment import Moment
from .recorded_turn import FROM_THE_RECORD
from .rereading import (
    REMEMBERED,
    Reading,
    RecentTables,
    clever_dice,
    recounted,
    rereadings_between,
    with_readings,
)
from .rulings import overruled, taken_as_it_lies
from .seating import Seating
from .state import History, Layout, Limits, Throw, TurnState, colours_of
from .whereabouts import Where, whereabouts

# Seconds before a die that is out of view counts as picked or lost: it may be on its way to the tray.
PATIENCE = 0.5
PATIENCE_WITH_HAND = 1.5
# Seconds before two dice that are out of view count as two picks, and dice found lying get their options.
LINGERING = 1.5


class DiceFollower:
    """Keeps every history that fits what it has seen, and calls a foul only if no legal one is left."""

    def __init__(self, seating: Seating, turn: TurnState, rulings: int = 0) -> None:
        """`turn` is how far the game has come, with any pick from its last throw in `told_pick`."""
        self._seating = seating
        self._announcer = Announcer(seating)
        # A throw is known by its table's serial, so the tables of a resumed game count on.
        self._now = Moment(replace(BEFORE_ANY_TABLE, serial=turn.throw_serial), (), turn.throw_serial + 1)
        self._closed = ClosedThrows()
        self._hold(turn)
        self._mismatch = Mismatch(turn) if turn.roll else None
        self.rulings = rulings
        """How often the players have overruled the referee, or said how the game stands."""
        self._before_ruling: tuple[Moment, str | None] | None = None
        """With the pick that had been called."""
        self._table = Table()
        self._recent = RecentTables(maxlen=REMEMBERED)
        self._since = 0.0
        self._patient = False
        self._found_heaped = False

    @property
    def open_fouls(self) -> list[Event]:
        return self._announcer.fouls.events

    @property
    def has_seen(self) -> bool:
        return self._now.has_seen

    @property
    def turn(self) -> TurnState:
        return self._followed.turn

    @property
    def turn_announced(self) -> int:
        """The next turn is announced as soon as the rolls are over, before its first throw."""
        return self._announcer.turn_announced

    @property
    def throws(self) -> tuple[Throw, ...]:
        """The game's throws and picks, as far as they have been called."""
        turn = self.turn
        if turn.throw_serial > self._announcer.throw_serial:
            throws = turn.earlier
        else:
            throws = turn.throws(turn.counted(self._announcer.pick))
        return tuple(map(self._closed.as_it_lay, throws))

    @property
    def throw(self) -> tuple[Die, ...]:
        """The dice that can still be picked from, or thrown again, with the numbers that count."""
        put_away = (*self._followed.layout.on_tray, self.turn.counted(self._announcer.pick))
        return as_counted((die for die in self.turn.thrown if die not in put_away), self._now.step)

    @property
    def on_tray(self) -> tuple[Die, ...]:
        return as_counted(self._followed.layout.on_tray, self._now.step)

    @property
    def options(self) -> Event | None:
        """What was said of the last throw, while a pick from it is still to be made."""
        return None if self._announcer.pick or self._announcer.closed else self._announcer.options

    @property
    def tray_places(self) -> list[complex]:
        """Where lower dice were put and left while play went on. That is where the tray is."""
        history = self._followed
        turn = history.turn
        if history.faults or (turn.passive and not self._table.tray_known):
            return []
        dice = history.layout.on_tray if history.layout.over else turn.tray
        sightings = (
            (die, self._now.step.changes[die.colour].seen) for die in dice if die in history.layout.on_tray
        )
        return [
            sighting.place
            for die, sighting in sightings
            if sighting and die.place is not None and sighting.place != die.place
        ]

    @property
    def _followed(self) -> History:
        return self._announcer.followed or self._now.histories[0]

    def see(self, table: Table, t: float) -> list[Event]:
        table = clever_dice(table)
        if self._mismatch:
            self._table, self._since, self._patient = table, t, False
            return self._await_fit(self._mismatch, self._now.step.then(table))
        # A die that has not moved has not changed colour: the earlier reading was wrong.
        self._reread(
            {old: new for old, new in rereadings_between(self._table, table).items() if old[1] == new[1]}
        )
        before = self._now
        self._recent.append((before, table))
        self._now, self._table = before.then(table), table
        self._since, self._patient = t, False
        if not before.has_seen:
            self._found_heaped = self._now.step.heaped
            found = [status("on-table", table.dice)] if table.dice else []
            return found + self._seating.before(self._now.histories[0].turn.number)
        return self._speak()

    def wait(self, t: float) -> list[Event]:
        if not self.has_seen:
            return []
        hand = self._table.hand_in_view
        if not self._patient and t - self._since >= (PATIENCE_WITH_HAND if hand else PATIENCE):
            self._patient = True
        elif not self._now.step.lingering and not hand and t - self._since >= LINGERING:
            if self._mismatch:
                return self._await_fit(self._mismatch, self._now.step.unchanged(lingering=True))
            self._judge_again(self._now.histories, lingering=True)
        else:
            return []
        return self._speak()

    def overrule(self) -> list[Event]:
        history = self._followed
        if not history.faults:
            return [status("no-foul")]
        self._note_ruling()
        histories = overruled(history, self._now.step)
        said = self._announcer.fouls.overrule()
        self._recent.clear()
        self._announcer.heard_throw(histories[0].turn)
        self._judge_again(histories)

        return (said or [status("overruled")]) + self._speak()

    def take_as_it_lies(self) -> list[Event]:
        self._note_ruling()
        if not self._play_on_as_they_lie():
            self._start_from(taken_as_it_lies(self._followed, self._now.step))
        return [status("taken-as-it-lies"), *self._speak()]

    def correct(self, table: Table) -> list[Event]:
        table = clever_dice(table)
        self._play_on_as_they_lie()
        rereadings = rereadings_between(self._table, table, with_doubts=True)
        self._reread(rereadings)
        corrected = [die for die in table.dice if (die.colour, die.value) in rereadings.values()]
        said = [event for event in self._speak() if event.reason != "corrected"]
        return [status("corrected" if corrected else "on-table", corrected or table.dice), *said]

    def limit(self, roll: int, limits: Limits) -> list[Event]:
        """A kept sheet knows which roll the last throw was, and what may be done with it."""
        turn, pick = self.turn, self._followed.layout.pick
        alike = [h for h in self._now.histories if _same_throw(h.turn, turn)]
        if self._mismatch or all((h.turn.roll, h.turn.limits) == (roll, limits) for h in alike):
            return []
        limited = [
            replace(h, turn=replace(h.turn, roll=roll, limits=limits)) if h in alike else h
            for h in self._now.histories
        ]
        if roll == turn.roll and not (pick and pick.colour in limits.misfits ^ turn.limits.misfits):
            self._now = replace(self._now, histories=limited)
            self._announcer.followed = replace(self._followed, turn=replace(turn, limits=limits))
            return []
        self._recent.clear()
        self._judge_again(limited, self._now.step.lingering)
        return self._speak()

    def pick_by_key(self, colour: str | None) -> list[Event]:
        """Fixes the throw's numbers and starts the guidance. With None, the pick is withdrawn."""
        followed = self._followed
        turn = replace(followed.turn, told_pick=colour, guided=followed.turn.guided or bool(colour))
        if not self.has_seen:
            self._mismatch = Mismatch(turn)
            return self._hold(turn)
        if self._mismatch:
            turn, self._mismatch = relocated(turn, self._now.step), None
        # The key does not tell whether a paper seat has rerolled or passed before.
        other_rolls = [
            History(
                replace(turn, roll=h.turn.roll, earlier=h.turn.earlier), cost=max(h.total - followed.total, 0)
            )
            for h in self._now.histories
            if _same_throw(h.turn, turn) and h.turn.roll != turn.roll
        ]
        self._recent.clear()
        self._closed.reopen(turn.throw_serial)
        self._announcer.forget_pick()
        self._judge_again([History(turn), *other_rolls])
        return self._speak()

    def go_to(self, turn: TurnState) -> list[Event]:
        """The players say how far the game is, and the dice are taken as they lie."""
        self._note_ruling()
        self._closed.forget_from(turn.number)
        self._start_from([History(turn)])
        return self._seating.before(turn.number) + self._speak()

    def go_back(self, turn: TurnState, rulings: int) -> list[Event]:
        """The game is at this turn again, with any pick in `told_pick`. The dice may have to follow."""
        ruled, before_ruling = rulings < self.rulings, self._before_ruling
        self.rulings, self._before_ruling = rulings, None
        if ruled and before_ruling and before_ruling[0].step.serial == self._now.step.serial:
            moment, pick = before_ruling
            self._start_from(moment.histories)
            self._announcer.pick = pick
            return self._speak()
        wanted, have = turn.throws(turn.told_die), self.throws
        same_throws = [throw.serial for throw in wanted] == [throw.serial for throw in have]
        if same_throws and not ruled and (not have or wanted[-1].pick == have[-1].pick):
            return []
        if same_throws and not ruled and self.turn.told_pick and not self._mismatch:
            return self.pick_by_key(turn.told_pick)
        lying = self._mismatch.lying if self._mismatch else self._now.histories
        self._recent.clear()
        self._mismatch = mismatch = Mismatch(turn, lying)
        options = self._hold(turn)
        if turn.throw_serial == FROM_THE_RECORD and (found := fitting(turn, self._now.step)):
            self._now, self._mismatch = replace(self._now, histories=found), None
            return options + self._speak()
        return [mismatch.advice(), *options]

    def _hold(self, turn: TurnState) -> list[Event]:
        """The game stands at this turn, whatever the dice show."""
        history = History(turn, Layout(on_tray=turn.tray))
        self._now = replace(self._now, histories=[history])
        self._closed.forget_from(0)
        return self._announcer.hold(history, turn.told_pick, self._now.step)

    def _await_fit(self, mismatch: Mismatch, step: Step) -> list[Event]:
        before, resumed = self._now.step, [] if self.has_seen else [status("resumed")]
        if resumed:
            step = step.unchanged()
        found = mismatch.then(before, step)
        self._now = replace(self._now, step=step, histories=found or self._now.histories)
        if found:
            self._mismatch = None
            return resumed + self._speak()
        return [*resumed, mismatch.advice(), *self._hold(mismatch.turn)] if resumed else []

    def _play_on_as_they_lie(self) -> bool:
        """Ends a mismatch. False if there was none, or if no throw lies there."""
        lying, self._mismatch = self._mismatch.lying if self._mismatch else (), None
        self._now = replace(self._now, histories=lying or self._now.histories)
        return bool(lying)

    def _note_ruling(self) -> None:
        self.rulings += 1
        self._before_ruling = None if self._mismatch else (self._now, self._announcer.pick)

    def _speak(self) -> list[Event]:
        if self._mismatch:
            return []
        events = self._announcer.speak(self._now.histories, self._now.step, self._patient)
        if self.turn.roll and self.turn.throw_serial == self._announcer.throw_serial:
            self._closed.note(self._followed, self._announcer.pick, self._announcer.closed, self._now.step)
        if any(event.kind in ("roll", "pick") for event in events):
            self._now = replace(self._now, histories=_after_call(self._now.histories, self.turn))
        if not self.turn.faults:
            # A move that got the benefit of the doubt keeps it, unless the doubt is whether play has begun.
            begun = self.turn.throw_serial >= self._now.first
            doubted = begun and self._now.histories[0].faults and not self._followed.faults
            legal = [h for h in self._now.histories if not (h.faults if doubted else h.turn.faults)]
            self._now = replace(self._now, histories=legal or self._now.histories)
        return events + self._offer_found_dice()

    def _offer_found_dice(self) -> list[Event]:
        """Scattered dice that nobody gathers up for a throw may be waiting for a pick."""
        step = self._now.step
        if not step.lingering or self._found_heaped or self.turn.roll:
            return []
        for history in self._now.histories:
            turn = history.turn
            found = turn.roll and turn.throw_serial == self._now.first
            if found and all(at is Where.LYING for at in whereabouts(turn, step).values()):
                return self._announcer.offer(turn, step)
        return []

    def _judge_again(self, histories: Sequence[History], lingering: bool = False) -> None:
        step = self._now.step.unchanged(lingering=lingering)
        self._now = replace(self._now, step=step, histories=advance(histories, step))

    def _start_from(self, histories: Sequence[History]) -> None:
        self._recent.clear()
        self._mismatch = None
        self._announcer.start_over(histories[0].turn)
        self._judge_again(histories)

    def _reread(self, rereadings: Mapping[Reading, Reading]) -> None:
        """Judges the last tables again as if those dice had been read rightly since their throw."""
        if rereadings and self._recent:
            self._now, self._table = self._recent.replayed(self._now, rereadings)
        elif rereadings:
            self._table = with_readings(self._table, rereadings)
            step = replace(self._now.step.then(self._table).unchanged(), serial=self._now.step.serial)
            self._now = replace(self._now, step=step)
            self._judge_again([recounted(history, rereadings) for history in self._now.histories])


def _same_throw(one: TurnState, other: TurnState) -> bool:
    alike = (one.number, one.throw_serial) == (other.number, other.throw_serial)
    return alike and colours_of(one.fields) == colours_of(other.fields) and one.roll > 0


def _after_call(histories: Sequence[History], called: TurnState) -> list[History]:
    return [
        replace(
            history,
            cost=history.cost
            + odds.called_in_vain(history) * (history.turn.throw_serial < called.throw_serial)
            + odds.CALLED_FOR_ANOTHER * (history.turn.roll > 0 and history.turn.number != called.number),
        )
        for history in histories
    ]

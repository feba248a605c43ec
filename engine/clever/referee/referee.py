"""Follows a game of Clever from one settled table to the next."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...events import Event, status
from ...table import CLEVER_COLOURS, Die, Table
from ..turn import FIELDS, TRAY, LyingDie
from . import odds
from .announcer import Announcer
from .changes import BEFORE_ANY_TABLE, Lie, Step
from .histories import advance, as_it_lies
from .layouts import Where, whereabouts
from .seating import MOST_PLAYERS, Seating
from .turn import Counted, History, Turn

# Seconds before a die that is out of view counts as picked or lost: it may be on its way to the tray.
PATIENCE = 0.5
PATIENCE_WITH_HAND = 1.5
# Seconds before two dice that are out of view count as two picks, and dice found lying get their options.
LINGERING = 1.5
# Tables kept for corrections, and throws for undo. A turn has about twenty of the first.
REMEMBERED = 60
# Dice that lie there from the start may be a throw, and are called as one as soon as a pick shows it.
FOUND_LYING = 0.05
FIRST_TABLE = BEFORE_ANY_TABLE.serial + 1

# Die sides. The watcher gives an untouched die exactly the same place.
UNMOVED = 0.02

Reading = tuple[str, int]


@dataclass(frozen=True)
class FinishedTurn:
    number: int
    """Turns played before it."""
    dice: tuple[LyingDie, ...]


@dataclass(frozen=True)
class _Moment:
    step: Step
    histories: Sequence[History]

    def then(self, table: Table) -> "_Moment":
        step = self.step.then(table)
        if self.step is not BEFORE_ANY_TABLE and not self._shows_more_of_the_first(step):
            return _Moment(step, advance(self.histories, step))
        found = as_it_lies(self.histories[0].turn, replace(step.unchanged(), serial=FIRST_TABLE))
        found = [replace(history, cost=history.cost + FOUND_LYING) for history in found if history.turn.roll]
        if all(change.in_open for change in step.changes.values()):
            found = found[:1]
        return _Moment(step, [self.histories[0], *found])

    def _shows_more_of_the_first(self, step: Step) -> bool:
        """A hand hid one of the dice that were found lying, or it was overlooked."""
        serials = [history.turn.throw_serial for history in self.histories]
        changed = [change for change in step.changes.values() if change.stirred or change.vanished]
        only_more = bool(changed) and all(change.before is None for change in changed)
        return only_more and serials[0] < FIRST_TABLE and FIRST_TABLE in serials


class CleverReferee:
    """Keeps every history that fits what it has seen, and calls a foul only if no legal one is left."""

    def __init__(self, players: Sequence[str] = (), turns_played: int = 0) -> None:
        if len(players) > MOST_PLAYERS:
            raise ValueError(f"Clever is for 1 to {MOST_PLAYERS} players")
        self._seating = Seating(tuple(players))
        self._announcer = Announcer(self._seating)
        self._now: _Moment = _Moment(BEFORE_ANY_TABLE, [History(Turn(turns_played, self._seating.solo))])
        self._announcer.start_over(self._now.histories[0].turn)
        self._table = Table()
        self._journal: deque[tuple[_Moment, Table]] = deque(maxlen=REMEMBERED)
        self._before_throws: deque[_Moment] = deque(maxlen=REMEMBERED)
        self._since = 0.0
        self._patient = False
        self._found_heaped = False

    @property
    def open_fouls(self) -> list[Event]:
        return list(self._announcer.fouls.values())

    @property
    def finished_turn(self) -> FinishedTurn | None:
        """While the rolls are over and every die is in its place."""
        history = self._followed
        turn, layout = history.turn, history.layout
        if not layout.over or layout.owed or history.faults or (layout.pick and layout.pick_shows == "not"):
            return None
        on_tray = {die.colour for die in layout.on_tray}
        picked = [die for die in (*turn.fields, *turn.thrown) if die.colour not in on_tray]
        spots = [*((die, TRAY) for die in layout.on_tray), *zip(picked, FIELDS, strict=False)]
        dice = {die.colour: LyingDie(die.colour, die.value, spot) for die, spot in spots if die.value}
        whole = len(dice) == len(CLEVER_COLOURS)
        return FinishedTurn(turn.number, tuple(dice[colour] for colour in CLEVER_COLOURS)) if whole else None

    @property
    def tray_places(self) -> list[complex]:
        """Where lower dice were put and left while play went on. That is where the tray is."""
        history = self._followed
        turn = history.turn
        if history.faults or (turn.passive and not self._table.tray_known):
            return []
        dice = history.layout.on_tray if history.layout.over else turn.tray
        lies = (
            (die, self._now.step.changes[die.colour].seen) for die in dice if die in history.layout.on_tray
        )
        return [lie.place for die, lie in lies if lie and die.place is not None and lie.place != die.place]

    @property
    def _followed(self) -> History:
        return self._announcer.followed or self._now.histories[0]

    def see(self, table: Table, t: float) -> list[Event]:
        table = _clever_dice(table)
        # A die that has not moved has not changed colour: the earlier reading was wrong.
        self._reread({old: new for old, new in _rereadings(self._table, table).items() if old[1] == new[1]})
        before = self._now
        self._journal.append((before, table))
        self._now, self._table = before.then(table), table
        self._since, self._patient = t, False
        if before.step is BEFORE_ANY_TABLE:
            self._found_heaped = self._now.step.heaped
            opening = self._seating.before(self._now.histories[0].turn.number)
            return [
                *([status("on-table", table.dice)] if table.dice else []),
                *([opening] if opening else []),
            ]
        events = self._speak()
        if any(event.kind == "roll" for event in events):
            self._before_throws.append(before)
        return events

    def wait(self, t: float) -> list[Event]:
        hand = self._table.hand_in_view
        if not self._patient and t - self._since >= (PATIENCE_WITH_HAND if hand else PATIENCE):
            self._patient = True
        elif not self._now.step.lingering and not hand and t - self._since >= LINGERING:
            self._judge_again(self._now.histories, lingering=True)
        else:
            return []
        return self._speak()

    def overrule(self) -> list[Event]:
        history = self._followed
        if not history.faults:
            return [status("no-foul")]
        waived = history.turn.waived | {fault.die.colour for fault in history.layout.faults}
        if history.turn.faults and len(history.turn.cast) == len(CLEVER_COLOURS) and history.turn.roll > 1:
            # Six dice were thrown, and the players say that is right: the next turn has begun.
            histories = as_it_lies(history.turn.following(), self._now.step)
        else:
            histories = [replace(history, turn=replace(history.turn.with_faults_accepted(), waived=waived))]
        fouls, self._announcer.fouls = self.open_fouls, {}
        self._journal.clear()
        self._announcer.heard_throw(histories[0].turn)
        self._judge_again(histories)
        said = [
            replace(status("overruled", foul.dice), kind="resolved", reason=foul.reason) for foul in fouls
        ]
        return (said or [status("overruled")]) + self._speak()

    def take_as_it_lies(self) -> list[Event]:
        step, turn = self._now.step, self._followed.turn
        # With nothing on the tray or a sheet after some were, a new turn has begun.
        all_in_open = all(change.in_open for change in step.changes.values())
        if all_in_open and (turn.tray or turn.fields) and len(turn.cast) == len(CLEVER_COLOURS):
            turn = turn.following()
        self._start_from(as_it_lies(turn, step))
        return [status("taken-as-it-lies"), *self._speak()]

    def undo(self) -> list[Event]:
        if not self._before_throws:
            return [status("nothing-to-undo")]
        self._start_from(self._before_throws.pop().histories, judge=False)
        turn = self._now.histories[0].turn
        # The dice have moved on, so the throw that counts again is taken to lie where they lie now.
        lies = {colour: change.now for colour, change in self._now.step.changes.items()}
        moved_on = [
            replace(history, turn=replace(history.turn, thrown=_lying_at(history.turn, lies)))
            for history in self._now.histories
            if history.turn.throw_serial == turn.throw_serial
        ]
        self._judge_again(moved_on)
        return [status("undone"), *self._speak()]

    def correct(self, table: Table) -> list[Event]:
        table = _clever_dice(table)
        rereadings = _rereadings(self._table, table, with_doubts=True)
        self._reread(rereadings)
        corrected = [die for die in table.dice if (die.colour, die.value) in rereadings.values()]
        return [status("corrected" if corrected else "on-table", corrected or table.dice), *self._speak()]

    def _speak(self) -> list[Event]:
        events = self._announcer.speak(self._now.histories, self._now.step, self._patient)
        if any(event.kind in ("roll", "pick") for event in events):
            self._now = replace(self._now, histories=_after_call(self._now.histories, self._followed.turn))
        if not self._followed.turn.faults:
            # A move that got the benefit of the doubt keeps it, unless the doubt is whether play has begun.
            begun = self._followed.turn.throw_serial >= FIRST_TABLE
            doubted = begun and self._now.histories[0].faults and not self._followed.faults
            legal = [h for h in self._now.histories if not (h.faults if doubted else h.turn.faults)]
            self._now = replace(self._now, histories=legal or self._now.histories)
        return events + self._offer_found_dice()

    def _offer_found_dice(self) -> list[Event]:
        """Scattered dice that nobody gathers up for a throw may be waiting for a pick."""
        step = self._now.step
        if not step.lingering or self._found_heaped or self._followed.turn.roll:
            return []
        for history in self._now.histories:
            turn = history.turn
            found = turn.roll and turn.throw_serial == FIRST_TABLE
            if found and all(at is Where.LYING for at in whereabouts(turn, step).values()):
                return self._announcer.offer(turn, step)
        return []

    def _judge_again(self, histories: Sequence[History], lingering: bool = False) -> None:
        step = self._now.step.unchanged(lingering=lingering)
        self._now = _Moment(step, advance(histories, step))

    def _start_from(self, histories: Sequence[History], judge: bool = True) -> None:
        self._journal.clear()
        self._announcer.start_over(histories[0].turn)
        self._now = replace(self._now, histories=histories)
        if judge:
            self._judge_again(histories)

    def _reread(self, rereadings: Mapping[Reading, Reading]) -> None:
        """Plays the last tables again as if those dice had been read rightly since their throw."""
        if not rereadings:
            return
        if not self._journal:
            self._table = _with_readings(self._table, rereadings)
            step = replace(self._now.step.then(self._table).unchanged(), serial=self._now.step.serial)
            self._now = _Moment(step, [_recounted(history, rereadings) for history in self._now.histories])
            self._judge_again(self._now.histories)
            return
        replay: list[Table] = []
        since_thrown = dict(rereadings)
        while self._journal and since_thrown:
            self._now, table = self._journal.pop()
            for die in table.dice:
                for old in [old for old in since_thrown if old[0] == die.colour and old[1] != die.value]:
                    del since_thrown[old]
            replay.append(_with_readings(table, since_thrown))
        for table in reversed(replay):
            self._journal.append((self._now, table))
            self._now, self._table = self._now.then(table), table


def _after_call(histories: Sequence[History], called: Turn) -> list[History]:
    return [
        replace(
            history,
            cost=history.cost + odds.CALLED_IN_VAIN * (history.turn.throw_serial < called.throw_serial),
        )
        for history in histories
    ]


def _clever_dice(table: Table) -> Table:
    """One die of each of the six colours, at most. A hidden one gives way to one in view."""
    dice = {die.colour: die for die in sorted(table.dice, key=lambda die: (not die.hidden, die.sure))}
    return replace(table, dice=tuple(dice[colour] for colour in CLEVER_COLOURS if colour in dice))


def _rereadings(before: Table, now: Table, with_doubts: bool = False) -> dict[Reading, Reading]:
    def same_place(old: Die, new: Die) -> bool:
        return abs(before.view.place(old.x, old.y) - now.view.place(new.x, new.y)) < UNMOVED * new.size

    return {
        (old.colour, old.value): (new.colour, new.value)
        for old in before.dice
        for new in now.dice
        if same_place(old, new)
        and ((old.colour, old.value) != (new.colour, new.value) or (with_doubts and old.sure != new.sure))
    }


def _with_readings(table: Table, rereadings: Mapping[Reading, Reading]) -> Table:
    def reread(die: Die) -> Die:
        colour, value = rereadings[die.colour, die.value]
        return replace(die, colour=colour, value=value, sure=True)

    untouched = [die for die in table.dice if (die.colour, die.value) not in rereadings]
    changed = [reread(die) for die in table.dice if die not in untouched]
    return _clever_dice(replace(table, dice=(*untouched, *changed)))


def _recounted(history: History, rereadings: Mapping[Reading, Reading]) -> History:
    def reread(dice: tuple[Counted, ...]) -> tuple[Counted, ...]:
        readings = ((die, rereadings.get((die.colour, die.value or 0))) for die in dice)
        return tuple(
            replace(die, colour=new[0], value=new[1], sure=True) if new else die for die, new in readings
        )

    turn = history.turn
    turn = replace(turn, thrown=reread(turn.thrown), fields=reread(turn.fields), tray=reread(turn.tray))
    return replace(history, turn=turn)


def _lying_at(turn: Turn, lies: Mapping[str, Lie | None]) -> tuple[Counted, ...]:
    pairs = ((die, lies[die.colour]) for die in turn.thrown)
    return tuple(
        replace(die, place=lie.place) if lie and lie.die.zone == "open" else die for die, lie in pairs
    )

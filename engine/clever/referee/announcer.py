"""Turns the likeliest history into events, saying each thing once."""

from collections.abc import Sequence
from dataclasses import replace

from ...events import Event, Kind, status
from ...message import Message, colour_name
from ...refereeing.evidence import BEYOND_DOUBT, FOUL
from ...refereeing.fouls import Foul, OpenFouls
from ...refereeing.questions import SaidOnce
from ...table import Die
from .changes import Step
from .dice_events import about, as_counted, highest_first, pick_options, solo_prompt, tray_options
from .guide import Guide
from .seating import Seating
from .state import THROWN_WRONGLY, Counted, Fault, History, TurnState
from .whereabouts import Where, whereabouts

AFTER_A_PICK = ("wrong-die-on-tray", "pick-fits-nowhere")


class Announcer:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.fouls = OpenFouls[Foul](Message("paper-resolved"))
        self.followed: History | None = None
        self.throw_serial = 0
        self.pick: str | None = None
        self.options: Event | None = None
        self._said = SaidOnce()
        """What has been said since the last throw."""
        self.turn_announced = 0
        self._guide = Guide()

    @property
    def closed(self) -> bool:
        """It has been said that the rolls are over."""
        return ("over", self.pick) in self._said

    def speak(self, histories: Sequence[History], step: Step, patient: bool) -> list[Event]:
        """`patient`: the table has lain still long enough to speak of dice that are not in view."""
        history, doubt = self._choose(histories)
        self.followed = history
        turn = history.turn
        events = self._end_fouls(history)
        unseen = [die for die in turn.thrown if die.value is None and not turn.fault_of(die.colour)]
        if turn.throw_serial > self.throw_serial or turn.roll == 0:
            events += self._late_pick(turn, step)
        if turn.throw_serial > self.throw_serial and turn.roll:
            if unseen and not history.faults and history.layout.pick_shows != "rests":
                return events + (self._cannot_see(unseen) if patient else [])
            events += self._throw(turn, step)
        if doubt:
            events += self._said.say(doubt.faults, self._doubt(doubt, step))
        if history.faults:
            return (
                events
                if doubt
                else events + self._lead_up(history, step) + self._new_fouls(history, step, patient)
            )
        if turn.roll == 0:
            return events + self._next_turn(turn.number)
        if turn.throw_serial < self.throw_serial or any(
            _is_clearing_up(other, history) for other in histories
        ):
            return events
        return events + self._layout(history, step, patient)

    def offer(self, turn: TurnState, step: Step) -> list[Event]:
        """The options of dice that nobody saw being thrown."""
        return [
            replace(event, message=Message("paper-if-thrown", {"options": event.message}))
            for event in self._say_options(turn, step)
            if event.reason != "corrected"
        ]

    def start_over(self, turn: TurnState) -> None:
        """After an undo or the like: the options are said again."""
        self.fouls.let_pass(*self.fouls)
        self.options = None
        self.forget_pick()
        self.throw_serial, self.turn_announced = turn.throw_serial, turn.number

    def hold(self, history: History, pick: str | None, step: Step) -> list[Event]:
        """The game stands at this history, whatever the dice show. Gives its options, if a pick is due."""
        self.start_over(history.turn)
        self.followed, self.pick = history, pick
        due = history.turn.roll and not pick and as_counted(history.turn.thrown, step)
        return self._say_options(history.turn, step) if due else []

    def forget_pick(self) -> None:
        self.pick, self._said, self._guide = None, SaidOnce(), Guide()

    def heard_throw(self, turn: TurnState) -> None:
        """This turn's last throw has been called already."""
        self.throw_serial = max(self.throw_serial, turn.throw_serial)

    def _choose(self, histories: Sequence[History]) -> tuple[History, History | None]:
        """The history to follow and, if a foul is likelier but not certain, the one that holds it."""
        best = histories[0]
        if {fault.reason for fault in best.faults} <= {foul.event.reason for foul in self.fouls}:
            return best, None
        legal = next((history for history in histories if not history.faults), None)
        if legal and legal.total < best.total + BEYOND_DOUBT:
            return legal, best
        turn = best.turn
        involved = [die for fault in best.faults for die in (fault.die, turn.counted(fault.die.colour))]
        involved += [best.layout.pick, turn.prior_pick if turn.faults else None]
        if turn.passive:
            involved += turn.thrown
        return best, None if all(die is None or die.sure for die in involved) else best

    def _end_fouls(self, history: History) -> list[Event]:
        """Ends the fouls that this history no longer holds, as mended or as let pass."""
        turn = history.turn
        still_open = {fault.reason for fault in (*turn.faults, *history.layout.faults)}
        ended = [foul for foul in self.fouls if foul.event.reason not in still_open]
        if ended and turn.let_pass and turn.throw_serial > self.throw_serial:
            self.fouls.let_pass(*ended)
            return [status("played-on")]
        return [*map(self.fouls.mend, ended)]

    def _lead_up(self, history: History, step: Step) -> list[Event]:
        """Some fouls make sense only after their pick, which may have come in the same move."""
        turn, layout = history.turn, history.layout
        if turn.faults or any(fault.reason not in AFTER_A_PICK for fault in layout.faults):
            return []
        options = [] if self.options else self._say_options(turn, step)
        return options + self._say_pick(layout.pick if layout.shown_pick else None, turn, step)

    def _new_fouls(self, history: History, step: Step, patient: bool) -> list[Event]:
        events: list[Event] = []
        for reason in dict.fromkeys(fault.reason for fault in history.faults):
            if reason == "die-turned" and not patient:
                continue  # a passing finger can hide a pip
            events += self.fouls.call(Foul(self._foul(history, reason, step)))
        return events

    def _foul(self, history: History, reason: str, step: Step) -> Event:
        turn = history.turn
        at_fault = [_as_it_counts(turn, fault) for fault in history.faults if fault.reason == reason]
        pick = turn.prior_pick if turn.faults else history.layout.pick
        if reason == "two-dice-picked" and not turn.faults and pick:
            at_fault.insert(0, pick)
        elif reason == "two-dice-picked":
            key = "paper-foul-second-pick-kept"
            return self._about("foul", key, as_counted(at_fault, step), turn, reason)
        return self._about("foul", f"paper-foul-{reason}", as_counted(at_fault, step), turn, reason)

    def _doubt(self, history: History, step: Step) -> Event:
        dice = as_counted([fault.die for fault in history.faults], step)
        reason = history.faults[0].reason
        key = (
            "paper-doubt-thrown"
            if reason in (*THROWN_WRONGLY, "die-left-out", "no-reroll-left")
            else "paper-doubt-placed"
        )
        return self._about("unsure", key, dice, history.turn, reason)

    def _cannot_see(self, unseen: Sequence[Counted]) -> list[Event]:
        arguments = {"colours": [colour_name(die.colour) for die in unseen], "count": len(unseen)}
        event = Event("unsure", Message("paper-cannot-see", arguments), reason="die-missing")
        return self._said.say(("unseen", tuple(unseen)), event)

    def _late_pick(self, turn: TurnState, step: Step) -> list[Event]:
        if turn.roll > 1:
            return self._say_pick(turn.prior_pick, turn, step)
        picker = replace(turn, number=turn.number - 1)
        return [] if self.pick else self._say_pick(turn.prior_pick, picker, step)

    def _say_pick(self, pick: Counted | None, turn: TurnState, step: Step) -> list[Event]:
        if pick is None or pick.colour == self.pick:
            return []
        self.pick = pick.colour
        return [self._about("pick", "paper-pick", as_counted([pick], step), turn)]

    def _throw(self, turn: TurnState, step: Step) -> list[Event]:
        strays = [fault.die for fault in turn.faults if fault.die.colour in turn.cast]
        in_play = [die for die in turn.thrown if die.colour in turn.cast - {each.colour for each in strays}]
        self.throw_serial, self.options, self._said = turn.throw_serial, None, SaidOnce()
        self.pick, self._guide = None if in_play else self.pick, Guide()
        self.turn_announced = max(self.turn_announced, turn.number)
        dice = highest_first(as_counted([*in_play, *strays], step))
        events = [self._about("roll", "paper-roll", dice, turn)]
        if unclear := [die for die in dice if not die.sure]:
            events.append(self._about("unsure", "unsure-reading", unclear, turn, "unclear-die"))
        return events

    def _layout(self, history: History, step: Step, patient: bool) -> list[Event]:
        turn, layout = history.turn, history.layout
        if turn.told_pick:
            return self._guidance(history, step, patient)
        events: list[Event] = []
        pick = layout.pick if layout.pick_is_placed(patient) else None
        back = (Where.LYING, Where.SHIFTED, *[Where.TRAY] * (layout.over and not layout.pick))
        if self.pick and not pick and whereabouts(turn, step).get(self.pick) in back:
            self.pick = None
            events.append(status("pick-taken-back"))
        if self.options is None or not (self.pick or pick):
            events += self._say_options(turn, step)
        events += self._say_pick(pick, turn, step)

        owed = [die for die in layout.owed if pick or die in turn.tray]
        if not self.closed:
            events += self._prompt("dice-to-tray", owed, turn, step)
            events += self._prompt("dice-off-tray", layout.to_fetch, turn, step)
        for die in turn.thrown if turn.guided else (*turn.thrown, *turn.fields, *turn.tray):
            sighting = step.changes[die.colour].seen
            if sighting and sighting.die.sure and die.value not in (None, sighting.die.value):
                events += self._prompt("turn-back", [die], turn, step)
        if layout.over and not layout.owed and (pick or not layout.pick):
            events += self._close(history, step)
        return events

    def _guidance(self, history: History, step: Step, patient: bool) -> list[Event]:
        turn, layout = history.turn, history.layout
        events = self._say_pick(layout.pick, turn, step)
        if self.closed:
            return events
        placed = layout.pick_is_placed(patient)
        events += self._guide.speak(history, step, placed, self._player(turn))
        return events + (self._close(history, step) if layout.over and placed and not layout.owed else [])

    def _close(self, history: History, step: Step) -> list[Event]:
        events = self._said.say(("over", self.pick), tray_options(history, step))
        return events + self._next_turn(history.turn.number + 1)

    def _say_options(self, turn: TurnState, step: Step) -> list[Event]:
        player = self._player(turn)
        event = solo_prompt(turn, step, player) if turn.passive else pick_options(turn, step, player)
        before, self.options = self.options, event
        same = (
            before and before.choices == event.choices and (event.choices or before.message == event.message)
        )
        if same:
            return []
        # An unclear die that is now read otherwise: the options alone would not give its number.
        called = {die.colour: die.value for die in before.dice} if before else {}
        reread = [die for die in event.dice if called.get(die.colour, die.value) != die.value]
        return [status("corrected", reread), event] if reread else [event]

    def _next_turn(self, number: int) -> list[Event]:
        if number <= self.turn_announced:
            return []
        self.turn_announced = number
        return self._seating.before(number)

    def _prompt(self, reason: str, dice: Sequence[Counted], turn: TurnState, step: Step) -> list[Event]:
        """Not for dice that are on their way already, nor twice for the same ones."""
        lying = [die for die in dice if (sighting := step.changes[die.colour].now) and not sighting.gone]
        keys = {(reason, self.pick if reason != "turn-back" else None, die.colour) for die in lying}
        if keys <= self._said:
            return []
        self._said |= keys
        return [self._about("prompt", f"paper-prompt-{reason}", as_counted(lying, step), turn, reason)]

    def _about(
        self, kind: Kind, key: str, dice: Sequence[Die], turn: TurnState, reason: str | None = None
    ) -> Event:
        return about(kind, key, dice, self._player(turn), reason)

    def _player(self, turn: TurnState) -> str | None:
        return self._seating.active(turn.number)


def _is_clearing_up(other: History, followed: History) -> bool:
    """Whether another history, nearly as likely, has the turn over and the dice being gathered."""
    later = other.turn.number > followed.turn.number and other.turn.throw_serial >= followed.turn.throw_serial
    return other.turn.roll == 0 and later and other.total < followed.total + FOUL


def _as_it_counts(turn: TurnState, fault: Fault) -> Counted:
    counted = turn.counted(fault.die.colour)
    return counted if counted and counted.value else fault.die

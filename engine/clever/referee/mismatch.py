"""Waits for the dice to fit the game again, after an undo or a restart.

The players may lay the dice as the game has them, throw the dice that are due, or play on with the dice as
they lie. Until a table shows which, nothing is recorded and no foul is called.
"""

from collections.abc import Sequence
from dataclasses import replace

from ...events import Event
from ...message import Message, Series, colour_name
from ..colours import CLEVER_COLOURS
from ..turn import ROLLS
from .changes import Step
from .histories import advance
from .rulings import as_it_lies
from .state import Counted, History, Limits, TurnState


class Mismatch:
    def __init__(self, turn: TurnState, lying: Sequence[History] = ()) -> None:
        """`turn` is as the game has it, with any pick in `told_pick`. `lying` tells how the dice lie."""
        self.turn = turn
        self.lying = lying
        self._at_first = lying[0] if lying else None

    @property
    def only_the_pick(self) -> bool:
        """The throw is the one that lies there."""
        first = self._at_first
        return bool(first and first.turn.roll and first.turn.throw_serial == self.turn.throw_serial)

    def advice(self) -> Event:
        """What the players can do now."""
        turn = self.turn
        values = [
            Message("call-die", {"colour": colour_name(d.colour), "value": d.value or "?"})
            for d in turn.thrown
        ]
        way = "pick" if self.only_the_pick else "lay" if turn.roll and not turn.told_pick else "throw"
        return Event(
            "prompt", Message(f"paper-mismatch-{way}", {"dice": Series(values)}), reason="dice-differ"
        )

    def then(self, before: Step, step: Step) -> Sequence[History] | None:
        """The histories to go on with, once this step settles it."""
        first = self._at_first
        if first is None:
            return self._first_look(before, step)
        self.lying = advance(self.lying, step)
        best = self.lying[0]
        moved_on = _gist(best) != _gist(first)
        if self.only_the_pick:
            return self.lying if moved_on else None
        if step.touched and (laid := _laid_as_thrown(self.turn, step)).issuperset(step.touched):
            return fitting(self.turn, step) if len(laid) == len(self.turn.thrown) else None
        if moved_on and not best.faults and (best.layout.pick_shows == "rests" or best.layout.put_away):
            return self.lying
        if thrown := self._due_dice_thrown(before, step):
            return thrown
        threw_on = step.touched and not best.faults and best.turn.throw_serial == step.serial
        return [_without_unpicked(each, first.turn.throw_serial) for each in self.lying] if threw_on else None

    def _first_look(self, before: Step, step: Step) -> Sequence[History] | None:
        """Nobody saw how the dice came to lie so. With none in the open, the next table is a first look."""
        laid = _laid_as_thrown(self.turn, step)
        if step.touched and laid.issuperset(step.touched) and len(laid) < len(self.turn.thrown):
            return None
        if found := fitting(self.turn, step) or self._due_dice_thrown(before, step):
            return found
        turn, still = self.turn, step.unchanged()
        lying = as_it_lies(replace(turn, thrown=()), still)
        if lying[0].turn.roll:
            earlier = turn.throws(turn.told_die) if turn.told_pick else turn.earlier
            self.lying = [replace(each, turn=replace(each.turn, earlier=earlier)) for each in lying]
            self._at_first = self.lying[0]
        return None

    def _due_dice_thrown(self, before: Step, step: Step) -> Sequence[History] | None:
        """Takes the dice that are due as a throw where they lay, so that throwing them is its reroll."""
        turn, pick = self.turn, self.turn.told_die
        if not step.touched:
            return None
        due = turn.due_after(pick)
        start = replace(turn, told_pick=None)
        if pick and (not due or turn.roll == ROLLS):
            start = replace(turn.following(pick), prior_pick=None)
        elif turn.roll:
            start = replace(
                start,
                roll=turn.roll + bool(pick),
                thrown=tuple(Counted.of(c, before.changes[c].now) for c in CLEVER_COLOURS if c in due),
                fields=(*turn.fields, *([pick] if pick else [])),
                tray=(*turn.tray, *(turn.sent_to_tray(pick) if pick else ())),
                limits=Limits(passing=not pick),
                earlier=turn.throws(pick) if pick else turn.earlier,
            )
        found = [
            each if each.turn.earlier == start.earlier else _with_earlier(each, turn, pick)
            for each in advance([History(start)], step)
        ]
        best = found[0]
        thrown = best.turn.roll and best.turn.throw_serial == step.serial
        return found if thrown and not best.faults and not best.turn.prior_pick else None


def fitting(turn: TurnState, step: Step) -> Sequence[History] | None:
    """The turn as its dice lie now, if those on the open table still show their numbers."""
    still, pick = step.unchanged(lingering=True), turn.told_die
    sightings = [(die, sighting) for die in turn.thrown if (sighting := step.changes[die.colour].seen)]
    in_open = [(die, sighting) for die, sighting in sightings if sighting.die.zone == "open"]
    if any(die.value not in (None, sighting.die.value) for die, sighting in in_open) or not (in_open or pick):
        return None
    placed = relocated(turn, step)
    seen = advance([History(replace(placed, told_pick=None))], still)
    pick_shows = seen[0].layout.pick == placed.counted(turn.told_pick) and not seen[0].faults
    # A pick that the table does not bear out still stands, as one by key does.
    return seen if pick_shows and not turn.guided else advance([History(placed)], step.unchanged())


def relocated(turn: TurnState, step: Step) -> TurnState:
    """Takes the dice that are still in play to have landed where they lie now."""
    pick = turn.told_die
    in_play = turn.due_after(pick)

    def placed(die: Counted) -> Counted:
        sighting = step.changes[die.colour].now
        stays = sighting and sighting.die.zone == "open" and die.colour in in_play
        return replace(die, place=sighting.place if sighting and stays else None, zone="open")

    return replace(turn, thrown=tuple(map(placed, turn.thrown)))


def _laid_as_thrown(turn: TurnState, step: Step) -> set[str]:
    """The dice of a throw without a pick that lie on the open table with their numbers."""
    sightings = ((die, step.changes[die.colour].seen) for die in turn.thrown if not turn.told_pick)
    return {
        die.colour
        for die, sighting in sightings
        if sighting and (sighting.die.zone, sighting.die.value) == ("open", die.value)
    }


def _gist(history: History) -> object:
    return history.turn.number, history.turn.throw_serial, history.layout.shown_pick


def _with_earlier(history: History, turn: TurnState, pick: Counted | None) -> History:
    return replace(history, turn=replace(history.turn, earlier=turn.throws(pick)))


def _without_unpicked(history: History, serial: int) -> History:
    """A throw that was taken back, and then thrown again, does not count."""
    earlier = tuple(throw for throw in history.turn.earlier if throw.serial != serial or throw.pick)
    return replace(history, turn=replace(history.turn, earlier=earlier))

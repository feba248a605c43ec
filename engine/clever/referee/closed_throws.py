"""How each turn left the dice, and which of a sheet's three fields is which."""

from collections.abc import Sequence
from dataclasses import replace

from .changes import Sighting, Step
from .state import Counted, History, Throw
from .whereabouts import WELL_OUTSIDE

# In die sides: how near its field's middle a die lies, and the next field is at most.
ON_A_FIELD, NEXT_FIELD = 0.5, 1.5


class ClosedThrows:
    """Each turn's last throw, as it lay before the dice were cleared up."""

    def __init__(self) -> None:
        self._by_serial: dict[int, Throw] = {}
        self._fields = _FieldOrder()

    def as_it_lay(self, throw: Throw) -> Throw:
        return self._by_serial.get(throw.serial, throw)

    def reopen(self, serial: int) -> None:
        self._by_serial.pop(serial, None)

    def forget_from(self, turn_number: int) -> None:
        self._by_serial = {
            each.serial: each for each in self._by_serial.values() if each.number < turn_number
        }

    def note(self, history: History, pick: str | None, said_over: bool, step: Step) -> None:
        """Keeps the history's last throw, if its rolls were said to be over and every die has its place."""
        turn, layout = history.turn, history.layout
        if not said_over:
            self.reopen(turn.throw_serial)
        elif layout.over and not layout.owed and not history.faults:
            throw = replace(turn.throws(turn.counted(pick))[-1], closed=True)
            if turn.passive:
                fields = [die for die in turn.thrown if die not in layout.on_tray]
                ordered = self._fields.in_order(fields, step, self.as_it_lay(throw).fields)
                throw = replace(throw, tray=layout.on_tray, fields=ordered)
            else:
                self._fields.learn(
                    [*(each for each in turn.earlier if each.number == turn.number), throw], step
                )
            self._by_serial[throw.serial] = throw


class _FieldOrder:
    """The order of a sheet's fields, from which the solo turn's dice get their yellow rows.

    It is learned from where the active turns' picks lay: an earlier pick lies nearer to field I.
    """

    def __init__(self) -> None:
        self._downwards: complex | None = None
        self._first: complex | None = None

    def learn(self, throws: Sequence[Throw], step: Step) -> None:
        places = _on_sheet(
            [die for throw in throws for die in throw.thrown if die.colour == throw.pick], step
        )
        if len(places) > 1:
            self._downwards = places[-1] - places[0]
        if places and (throws[0].pick or self._first is None):
            self._first = places[0]

    def in_order(self, dice: Sequence[Counted], step: Step, before: Sequence[Counted]) -> tuple[Counted, ...]:
        """Where that cannot be seen, the order that they had `before` stands."""
        colours = [die.colour for die in dice]
        places = _on_sheet(dice, step)
        if places and self._downwards:
            ranks = [(place / self._downwards).real for place in places]
        elif around_a_gap := self._with_one_unseen(dice, step):
            ranks = around_a_gap
        elif places and self._first is not None:
            ranks = [abs(place - self._first) for place in places]
        else:
            old = [die.colour for die in before]
            ranks = [old.index(colour) if {*old} == {*colours} else 0 for colour in colours]
        return tuple(sorted(dice, key=lambda die: ranks[dice.index(die)]))

    def _with_one_unseen(self, dice: Sequence[Counted], step: Step) -> list[float]:
        """A die that is hard to see on the sheet lies on the field that the other two leave free."""
        seen = {die.colour: sighting for die in dice if (sighting := _laid_down(die, step))}
        if self._first is None or len(seen) != len(dice) - 1 or len(seen) != 2:
            return []
        ranks = {colour: sighting.distance(self._first) for colour, sighting in seen.items()}
        near, far = sorted(ranks.values())
        free = -1 if near > ON_A_FIELD else (near + far) / 2 if far - near > NEXT_FIELD else far + 1
        return [ranks.get(die.colour, free) for die in dice]


def _on_sheet(dice: Sequence[Counted], step: Step) -> list[complex]:
    """Their places, if all lie on a sheet."""
    places = [sighting.place for die in dice if (sighting := _laid_down(die, step))]
    return places if len(places) == len(dice) else []


def _laid_down(die: Counted, step: Step) -> Sighting | None:
    """On a sheet, or taken out of its throw to one that was not recognised."""
    sighting = step.changes[die.colour].seen
    if sighting is None or sighting.die.zone == "tray":
        return None
    carried = die.place is not None and sighting.distance(die.place) >= WELL_OUTSIDE
    return sighting if carried or sighting.die.zone == "sheet" else None

"""Which of a sheet's three fields is which. The solo turn's dice get their yellow rows from it."""

from collections.abc import Sequence

from .changes import Sighting, Step
from .layout import WELL_OUTSIDE
from .state import Counted, Throw

# In die sides: how near its field's middle a die lies, and the next field is at most.
ON_A_FIELD, NEXT_FIELD = 0.5, 1.5


class FieldOrder:
    """Learned from where the active turns' picks lay: an earlier pick lies nearer to field I."""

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

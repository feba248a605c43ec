"""Where each die of a throw has got to: still in it, on a sheet, on the tray or out of view."""

from collections.abc import Sequence
from enum import Enum, auto

from ...distances import NUDGED
from .changes import Sighting, Step
from .state import Counted, TurnState

# In die sides. "Well out of the throw" is this far outside it, or just outside after a long way.
WELL_OUTSIDE = 3.0
JUST_OUTSIDE = 1.2
LONG_WAY = 4.0
# The three fields of a sheet, or the dice on a tray, lie within this of each other.
BESIDE = 2.7


class Where(Enum):
    LYING = auto()
    HIDDEN = auto()
    SHIFTED = auto()
    """Moved about within the throw."""
    APART = auto()
    SHEET = auto()
    TRAY = auto()
    GONE = auto()


def whereabouts(turn: TurnState, step: Step) -> dict[str, Where]:
    """Where each die of the last throw has got to."""
    landed = [die.place for die in turn.thrown if die.place is not None]
    on_fields, on_tray = carried_off(turn.fields, step), carried_off(turn.tray, step)

    def where(die: Counted) -> Where:
        sighting = step.changes[die.colour].now
        if sighting is None or die.value is None:
            return Where.HIDDEN
        if sighting.gone:
            return Where.GONE
        way = LONG_WAY if die.place is None else sighting.distance(die.place)
        if way < (NUDGED if sighting.die.zone == die.zone else NUDGED / 2):
            return Where.HIDDEN if sighting.die.hidden else Where.LYING
        if sighting.die.zone != "open":
            return Where.TRAY if sighting.die.zone == "tray" else Where.SHEET
        outside = sighting.distance_to_group(landed)
        if outside < (JUST_OUTSIDE if way >= LONG_WAY else WELL_OUTSIDE):
            return Where.SHIFTED
        if not step.tray_known and is_beside(sighting, on_tray):
            return Where.TRAY
        return Where.SHEET if is_beside(sighting, on_fields) else Where.APART

    return {die.colour: where(die) for die in turn.thrown}


def is_on_tray(die: Counted, step: Step) -> bool:
    """Where the tray is not known, any place that a die was carried to may be it."""
    sighting = step.changes[die.colour].now
    if sighting is None or sighting.die.zone == "tray":
        return True
    was_carried = sighting.gone or die.place is None or sighting.distance(die.place) >= WELL_OUTSIDE
    return was_carried and not step.tray_known and (sighting.gone or sighting.die.zone == "open")


def carried_off(dice: Sequence[Counted], step: Step) -> list[Sighting]:
    """Those of these dice that have been put away from where they landed."""
    sightings = ((die, step.changes[die.colour].now) for die in dice)
    return [
        sighting
        for die, sighting in sightings
        if sighting and (die.place is None or sighting.distance(die.place) >= WELL_OUTSIDE)
    ]


def is_beside(sighting: Sighting, others: Sequence[Sighting | None]) -> bool:
    return any(other and not other.gone and sighting.distance(other.place) < BESIDE for other in others)

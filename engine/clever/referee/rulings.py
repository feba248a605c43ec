"""The histories to go on with when nobody saw how the dice got there, or the players overrule the referee."""

from dataclasses import replace

from ..colours import CLEVER_COLOURS
from ..turn import ROLLS
from . import odds
from .changes import Step
from .layout import laid_out
from .state import Counted, History, Layout, TurnState
from .whereabouts import WELL_OUTSIDE


def overruled(history: History, step: Step) -> list[History]:
    """Accepts the faults of this history as fair play."""
    turn = history.turn
    if turn.faults and len(turn.cast) == len(CLEVER_COLOURS) and turn.roll > 1:
        # Six dice were thrown, and the players say that is right: the next turn has begun.
        return as_it_lies(turn.following(), step)
    return [replace(history, turn=replace(turn.with_faults_accepted(), waived=_waived(history)))]


def taken_as_it_lies(history: History, step: Step) -> list[History]:
    """Goes on from the dice as they lie: with the same throw, with the next, or with the next turn."""
    turn = history.turn
    if _rest_of_the_throw_lies(turn, step):
        return [History(replace(turn, waived=_waived(history)))]
    # With nothing on the tray or a sheet after some were, a new turn has begun.
    all_in_open = all(change.in_open for change in step.changes.values())
    new_turn = all_in_open and (turn.tray or turn.fields) and len(turn.cast) == len(CLEVER_COLOURS)
    return as_it_lies(turn.following() if new_turn else turn, step)


def as_it_lies(turn: TurnState, step: Step) -> list[History]:
    """Dice on the tray were sent there, dice on a sheet or out of view were picked, the rest is the throw."""
    sightings = {colour: change.now for colour, change in step.changes.items()}
    here = [
        Counted.of(colour, sighting)
        for colour, sighting in sightings.items()
        if sighting and not sighting.gone
    ]
    tray = tuple(replace(die, place=None) for die in here if die.zone == "tray")
    # A pick that lies apart, on a sheet that was not recognised, stays a pick.
    picked = {die.colour for die in turn.fields}
    thrown = tuple(die for die in here if die.zone == "open" and die.colour not in picked)
    if tray and not turn.passive and len(tray) + len(thrown) == len(CLEVER_COLOURS):
        # Some pick sent those dice to the tray.
        thrown = _without_outlier(thrown, step)
    taken = {die.colour for die in (*tray, *thrown)}
    fields = tuple(
        replace(Counted.of(c, sighting), place=None) for c, sighting in sightings.items() if c not in taken
    )
    pick = next((die for die in turn.thrown if die.colour not in taken and not turn.passive), None)
    if not thrown or len(fields) >= ROLLS:
        return [History(replace(turn.following(pick), prior_pick=None) if turn.roll else turn)]
    cast = frozenset(die.colour for die in thrown)
    lying = TurnState(turn.number, turn.solo, 1, thrown, fields, tray, throw_serial=step.serial, cast=cast)
    # With no pick since, these dice take the last throw's place.
    lying = replace(lying, earlier=turn.throws(pick) if pick else turn.earlier)
    rolls = [1] if turn.passive else range(len(fields) + 1, ROLLS + 1)
    return [
        laid_out(replace(lying, roll=roll), Layout(), step, index * odds.PASS)
        for index, roll in enumerate(rolls)
    ]


def _without_outlier(dice: tuple[Counted, ...], step: Step) -> tuple[Counted, ...]:
    """Leaves out the die that lies furthest from the others, if it is well out of their throw."""

    def outside(die: Counted) -> float:
        sighting = step.changes[die.colour].now
        others = [other.place for other in dice if other is not die and other.place is not None]
        return sighting.distance_to_group(others) if sighting and len(others) > 1 else 0

    outlier = max(dice, key=outside, default=None)
    return tuple(die for die in dice if die is not outlier or outside(die) < WELL_OUTSIDE)


def _rest_of_the_throw_lies(turn: TurnState, step: Step) -> bool:
    """What lies in the open is left over from the last throw, so it is not the next one."""
    counted = {(die.colour, die.value) for die in turn.thrown}
    in_open = [change.seen.die for change in step.changes.values() if change.seen and change.in_open]
    return bool(in_open) and not turn.faults and counted >= {(die.colour, die.value) for die in in_open}


def _waived(history: History) -> frozenset[str]:
    return history.turn.waived | {fault.die.colour for fault in history.layout.faults}

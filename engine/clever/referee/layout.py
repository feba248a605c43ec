"""Reads the pick and the tray from where the dice lie, between two throws."""

from collections.abc import Mapping
from dataclasses import replace

from ...refereeing.evidence import BEYOND_DOUBT
from . import odds
from .changes import Step
from .pick_guess import PickGuess
from .state import Counted, Fault, History, Layout, TurnState, colours_of
from .whereabouts import Where, is_on_tray, whereabouts

SOLO_TRAY = 3


def laid_out(turn: TurnState, before: Layout, step: Step, cost: float) -> History:
    layout = read_layout(turn, before, step)
    if layout.pick_shows != "not" and not layout.faults and not turn.excused >= colours_of(layout.on_tray):
        carried = (colour for colour, at in whereabouts(turn, step).items() if at is not Where.LYING)
        turn = replace(turn, excused=turn.excused | (colours_of(layout.on_tray) & set(carried)))
    return History(turn, layout, cost)


def read_layout(turn: TurnState, before: Layout, step: Step) -> Layout:
    """The likeliest reading. A legal one wins from a foul that is not beyond doubt."""
    if turn.roll == 0:
        return Layout()
    where = whereabouts(turn, step)
    if turn.passive:
        return _solo_layout(turn, where, step)
    if pick := turn.told_die:
        return _guided_layout(turn, pick, where, step)
    # A die that has not moved can only be the pick if other dice have gone to the tray for it.
    untouched = all(at in (Where.LYING, Where.HIDDEN) for at in where.values())
    on_tray = {colour for colour, at in where.items() if at is Where.TRAY} | _cleared_off_the_tray(step)
    picks = (None, *(die for die in turn.thrown if die.colour not in on_tray and not untouched))
    layouts = [PickGuess(turn, pick, where, before, step).layout() for pick in picks]
    layout = min(layouts, key=lambda layout: layout.cost + (BEYOND_DOUBT if layout.faults else 0))
    misfit = layout.shown_pick in turn.limits.misfits - turn.waived
    if layout.pick and misfit and layout.pick_is_placed(step.lingering) and not layout.faults:
        # It costs nothing: what the sheet forbids says little about what the hand did.
        return replace(layout, faults=(Fault("pick-fits-nowhere", layout.pick),))
    return layout


def _cleared_off_the_tray(step: Step) -> set[str]:
    """Several dice that leave the tray together are being cleared up, and none of them is a pick."""
    sightings = {colour: change.now for colour, change in step.changes.items()}
    gone = {
        colour
        for colour, sighting in sightings.items()
        if sighting and sighting.gone and sighting.die.zone == "tray"
    }
    return gone if len(gone) > 2 else set()


def _guided_layout(turn: TurnState, pick: Counted, where: Mapping[str, Where], step: Step) -> Layout:
    """With the pick known, a die in the wrong place is only a step still to be made."""
    sent = turn.sent_to_tray(pick)
    staying = [die for die in turn.thrown if die is not pick and die not in sent]
    at = where[pick.colour]
    return Layout(
        pick=pick,
        pick_shows="rests" if at in (Where.SHEET, Where.APART) else "gone" if at is Where.GONE else "not",
        owed=tuple(die for die in (*turn.tray, *sent) if not is_on_tray(die, step)),
        to_fetch=tuple(die for die in staying if where[die.colour] in (Where.TRAY, Where.SHEET)),
        on_tray=(*turn.tray, *(die for die in sent if is_on_tray(die, step))),
        over=not staying,
    )


def solo_split(turn: TurnState) -> tuple[tuple[Counted, ...], tuple[Counted, ...]]:
    """The dice that must go on the tray in the solo turn, and the tied ones that fill it up."""
    dice = sorted(turn.thrown, key=lambda die: die.value or 0)
    last_on, first_off = dice[SOLO_TRAY - 1], dice[SOLO_TRAY]
    must = tuple(die for die in dice if die.lower_than(first_off))
    return must, tuple(die for die in dice if die not in must and die.value == last_on.value)


def _solo_layout(turn: TurnState, where: Mapping[str, Where], step: Step) -> Layout:
    if len(turn.thrown) <= SOLO_TRAY or any(die.value is None for die in turn.thrown):
        return Layout()
    must, tied = solo_split(turn)
    laid = [die for die in turn.thrown if where[die.colour] is Where.TRAY]
    wrong = [die for die in laid if die not in must and die not in tied]
    if len(must) + len(too_many := [die for die in laid if die in tied]) > SOLO_TRAY:
        wrong += too_many
    wrong += [die for die in must if where[die.colour] is Where.SHEET]
    faults = tuple(Fault("wrong-solo-tray", die) for die in wrong if die.colour not in turn.waived)
    there = [die for die in (*must, *tied) if is_on_tray(die, step)]
    on_tray = tuple(laid if turn.waived else there[:SOLO_TRAY])
    over = (
        len(on_tray) >= SOLO_TRAY and not faults and (bool(turn.waived) or all(die in there for die in must))
    )
    return Layout(cost=odds.fouls(len(faults)), on_tray=on_tray, faults=faults, over=over)

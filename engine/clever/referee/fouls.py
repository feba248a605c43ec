"""How a turn stands once the dice have moved, whether or not they were thrown."""

from collections.abc import Iterable
from dataclasses import replace

from .changes import Change, Step
from .layout import Where, is_on_tray, read_layout, whereabouts
from .state import THROWN_WRONGLY, Counted, Fault, History, Layout, TurnState


def due_after(turn: TurnState, pick: Counted | None) -> frozenset[str]:
    """The dice of the next throw."""
    return colours_of(turn.thrown) - colours_of((pick, *turn.sent_to_tray(pick)) if pick else ())


def laid_out(turn: TurnState, before: Layout, step: Step, cost: float) -> History:
    layout = read_layout(turn, before, step)
    if layout.pick_shows != "not" and not layout.faults and not turn.excused >= colours_of(layout.on_tray):
        carried = (colour for colour, at in whereabouts(turn, step).items() if at is not Where.LYING)
        turn = replace(turn, excused=turn.excused | (colours_of(layout.on_tray) & set(carried)))
    return History(turn, layout, cost)


def mended(turn: TurnState, fault: Fault, change: Change, step: Step) -> TurnState:
    """The turn without this fault, if the die has been put right."""
    colour = fault.die.colour
    others = replace(turn, faults=tuple(each for each in turn.faults if each is not fault))
    put_away = bool(change.now and change.now.gone and (step.lingering or step.hands_gone))
    if fault.reason in ("die-turned", "no-reroll-left"):
        counted, sighting = turn.counted(colour), change.seen
        given_up = (
            fault.reason == "no-reroll-left" and sighting and sighting.die.zone == "tray" and change.far
        )
        return others if given_up or (sighting and counted and sighting.die.value == counted.value) else turn
    if fault.reason == "picked-die-thrown":
        return others if put_away or (change.far and change.seen and change.seen.die.zone != "tray") else turn
    if fault.reason in THROWN_WRONGLY:
        return others if (change.seen or put_away) and is_on_tray(fault.die, step) else turn
    if not change.seen or not (change.far or change.renumbered) or not (change.in_open or change.renumbered):
        return turn
    if change.by_hand and not change.renumbered:
        return turn
    thrown = others.recounted(Counted.of(colour, change.seen))
    return replace(thrown, throw_serial=step.serial, cast=frozenset([colour]), prior_pick=None)


def colours_of(dice: Iterable[Counted]) -> frozenset[str]:
    return frozenset(die.colour for die in dice)

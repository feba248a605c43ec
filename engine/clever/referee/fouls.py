"""Which foul a wrongly thrown die is, and when a foul has been mended."""

from dataclasses import replace

from ..turn import ROLLS
from .changes import Change, Step
from .state import THROWN_WRONGLY, Counted, Fault, Reason, TurnState, colours_of
from .whereabouts import Where, is_on_tray


def mended(turn: TurnState, fault: Fault, change: Change, step: Step) -> TurnState:
    """The turn without this fault, if the die has been put right."""
    others = replace(turn, faults=tuple(each for each in turn.faults if each is not fault))
    if fault.reason in (*THROWN_WRONGLY, "die-turned", "no-reroll-left"):
        return others if _is_put_right(turn, fault, change, step) else turn
    # The die was kept out of its throw, so it has to be thrown.
    if change.renumbered or (change.far and change.loose):
        colour = fault.die.colour
        return others.recounted(Counted.of(colour, change.seen)).thrown_again(step.serial, [colour])
    return turn


def _is_put_right(turn: TurnState, fault: Fault, change: Change, step: Step) -> bool:
    """Whether a die that was thrown or turned wrongly has its place or its number back."""
    seen, counted = change.seen, turn.counted(fault.die.colour)
    if fault.reason in ("die-turned", "no-reroll-left"):
        given_up = fault.reason == "no-reroll-left" and seen and seen.die.zone == "tray" and change.far
        return bool(given_up or (seen and counted and seen.die.value == counted.value))
    put_away = bool(change.now and change.now.gone and (step.lingering or step.hands_gone))
    if fault.reason == "picked-die-thrown":
        return put_away or bool(change.far and seen and seen.die.zone != "tray")
    return bool(seen or put_away) and is_on_tray(fault.die, step)


def reason_for(turn: TurnState, pick: Counted | None, colour: str, thrown: bool, at: Where | None) -> Reason:
    if not thrown:
        if at is Where.TRAY:
            return "wrong-die-on-tray"
        return "two-dice-picked" if pick and at is Where.SHEET else "die-left-out"
    if colour in colours_of(turn.fields) or (pick and colour == pick.colour):
        return "picked-die-thrown"
    if colour in colours_of(turn.tray) or (colour in turn.excused and turn.roll < ROLLS):
        return "tray-die-thrown"
    return "no-roll-left" if turn.roll == ROLLS else "lower-die-thrown"

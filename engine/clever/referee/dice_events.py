"""The events that name dice, and say what can be done with them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...brevity import explained, shortened
from ...events import Choice, Event, Kind, called, die_name
from ...menus import sentences
from ...message import AnyOf, Message, colour_name
from ...table import Die
from ..turn import ROLLS
from .changes import Step
from .layout import SOLO_TRAY, solo_split
from .state import Counted, History, TurnState


def about(kind: Kind, key: str, dice: Sequence[Die], player: str | None, reason: str | None = None) -> Event:
    arguments = {
        "dice": called(dice) if kind == "roll" else [die_name(die) for die in dice],
        "colours": [colour_name(die.colour) for die in dice],
        "values": [die.value for die in dice],
        "count": len(dice),
    }
    return Event(kind, Message(key, arguments), tuple(dice), reason, player=player)


def pick_options(turn: TurnState, step: Step, player: str | None) -> Event:
    read = sorted((die for die in turn.thrown if die.value), key=lambda die: -(die.value or 0))
    choices = tuple(
        Choice(die.colour, die.value or 0, tuple(sent.colour for sent in turn.sent_to_tray(die)))
        for die in read
    )
    said: list[Message] = []
    if turn.roll == ROLLS or len(read) == 1:
        said.append(Message("paper-options-last", {"count": len(read)}))
    else:
        for value in sorted({choice.value for choice in choices}):
            equal = [choice for choice in choices if choice.value == value]
            sent = [colour_name(colour) for colour in equal[0].to_tray]
            ends = len(sent) == len(turn.thrown) - 1
            key = "paper-option-all" if ends else "paper-option-some" if sent else "paper-option-none"
            colours = AnyOf([colour_name(choice.colour) for choice in equal])
            said.append(Message(key, {"colours": colours, "sent": sent}))
    said += _sums(turn, read, turn.fields)
    message = shortened(sentences(*said), _any_die(turn, len(read)))
    return Event("options", message, as_counted(read, step), choices=choices, player=player)


def solo_prompt(turn: TurnState, step: Step, player: str | None) -> Event:
    must, tied = solo_split(turn) if len(turn.thrown) > SOLO_TRAY else ((), ())
    key = "paper-solo-tray" if not tied else "paper-solo-tray-tied" if must else "paper-solo-tray-all-tied"
    arguments = {
        "colours": [colour_name(die.colour) for die in must],
        "tied": [colour_name(die.colour) for die in tied],
        "count": SOLO_TRAY - len(must),
    }
    dice = as_counted([*must, *tied], step)
    return Event("prompt", Message(key, arguments), dice, "solo-tray", player=player)


def tray_options(history: History, step: Step) -> Event | None:
    """What the passive players may pick from."""
    turn, on_tray = history.turn, history.layout.on_tray
    if turn.solo and not turn.passive:
        return None
    dice = highest_first(as_counted(on_tray, step))
    sums = shortened(sentences(*_sums(turn, on_tray, on_tray)))
    message = sentences(Message("paper-tray-options", {"dice": called(dice)}), sums)
    return Event("options", message, dice, "passive", tuple(Choice(die.colour, die.value) for die in dice))


def as_counted(counted: Iterable[Counted], step: Step) -> tuple[Die, ...]:
    """Where they lie now, with the numbers that count."""
    pairs = ((die, step.changes[die.colour].now) for die in counted)
    return tuple(
        replace(sighting.die, value=die.value, sure=die.sure)
        for die, sighting in pairs
        if sighting and die.value
    )


def highest_first(dice: Iterable[Die]) -> tuple[Die, ...]:
    return tuple(sorted(dice, key=lambda die: -die.value))


def _any_die(turn: TurnState, count: int) -> Message:
    """The options of a paper sheet, on which any die may fit."""
    if count == 1:
        return Message("paper-options-last", {"count": count})
    if turn.roll == ROLLS:
        return Message("paper-any-last")
    return sentences(Message("paper-any"), explained("lower-dice", Message("paper-lower-dice")))


def _sums(turn: TurnState, open_to_pick: Sequence[Counted], matching: Sequence[Counted]) -> list[Message]:
    """Blue plus white, and the further crosses that turquoise would give, if those dice can be picked."""
    said: list[Message] = []
    pickable = {die.colour: die for die in open_to_pick}
    blue, white = turn.counted("blue"), turn.counted("white")
    if pickable.keys() & {"blue", "white"} and blue and white and blue.value and white.value:
        said.append(Message("paper-blue-sum", {"sum": blue.value + white.value}))
    if turquoise := pickable.get("turquoise"):
        matches = sum(die.value == turquoise.value and die.colour != "turquoise" for die in matching)
        if matches:
            said.append(Message("paper-turquoise-crosses", {"count": matches + 1}))
    return said

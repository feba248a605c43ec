"""Leads a player who has picked by key through the moving of the dice, one die at a time."""

from ...events import Event
from .changes import Step
from .dice_events import about, as_counted
from .state import Counted, History
from .whereabouts import Where, whereabouts


class Guide:
    """For one pick."""

    def __init__(self) -> None:
        self._named: set[str] = set()
        self._asked: object = None

    def speak(self, history: History, step: Step, placed: bool, player: str | None) -> list[Event]:
        """`placed`: the pick lies on a sheet, or has been out of view for a while."""
        layout, where = history.layout, whereabouts(history.turn, step)
        events = self._name(history, where, step, player)
        if layout.pick and not placed:
            reason, dice = "guide-pick", [layout.pick]
        elif layout.to_fetch:
            reason, dice = "guide-fetch", layout.to_fetch[:1]
        elif layout.owed:
            # A die in the hand is on its way, and nothing is asked until it is down.
            reason, dice = "guide-tray", sorted(layout.owed, key=lambda die: not _gone(die, step))[:1]
        else:
            reason = "guide-throw"
            dice = [die for die in history.turn.thrown if die != layout.pick and die not in layout.on_tray]
        lying = as_counted(dice, step)
        # A die that the hand has pushed elsewhere is asked for again, since its place is said too.
        asked = reason if reason == "guide-throw" else (reason, *(_spot(die, step) for die in dice))
        if not lying or asked == self._asked or (reason != "guide-throw" and _gone(dice[0], step)):
            return events
        self._asked = asked
        return [*events, about("prompt", f"kept-{reason}", lying, player, reason)]

    def _name(self, history: History, where: dict[str, Where], step: Step, player: str | None) -> list[Event]:
        """A die that is lifted or set apart by itself, and where it belongs."""
        turn, layout = history.turn, history.layout
        taken = [die for die in turn.thrown if where[die.colour] in (Where.GONE, Where.APART)]
        new = [die for die in taken if die.colour not in self._named]
        self._named = {die.colour for die in taken}
        if len(new) != 1 or layout.pick is None:
            return []
        sent = turn.sent_to_tray(layout.pick)
        goal = "pick" if new[0] == layout.pick else "tray" if new[0] in sent else "stays"
        return [about("status", f"kept-named-{goal}", as_counted(new, step), player, "die-named")]


def _gone(die: Counted, step: Step) -> bool:
    sighting = step.changes[die.colour].now
    return sighting is None or sighting.gone


def _spot(die: Counted, step: Step) -> object:
    """The die's place, to about two of its sides."""
    sighting = step.changes[die.colour].now
    spot = sighting.place / (2 * sighting.side) if sighting else 0j
    return die.colour, round(spot.real), round(spot.imag)

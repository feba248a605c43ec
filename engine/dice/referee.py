"""Calls each throw once."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ..distances import NUDGED, STIRRED
from ..events import Event, Referee, called, status
from ..game import Move
from ..message import Message, Series, colour_name
from ..questions import Question
from ..refusal import IllegalMove
from ..snapshot import Notes, Snapshot
from ..table import Die, Table

# Seconds. A die that turns up this soon after a call belongs to that throw: nobody throws twice so fast.
STRAGGLER_WITHIN = 0.8
# Die sides. A thrown die moves a kept one no further than this.
BUMPED = 0.8
# Seconds for which one die is gone before it is named. A hand that gathers dice has taken the next by then.
LIFTED_FOR = 1.0


@dataclass(frozen=True, eq=False)
class _Lying:
    die: Die
    place: complex
    side: float

    def distance(self, other: "_Lying") -> float:
        return abs(self.place - other.place) / self.side


Pair = tuple[_Lying, _Lying]
"""A die as it lies now, and as it lay."""


class DiceReferee:
    def __init__(self) -> None:
        self._lying: list[_Lying] | None = None
        self._lifted: list[_Lying] = []
        """Dice that have left the table since the last throw."""
        self._throw: list[_Lying] = []
        self._thrown_at = self._changed_at = -STRAGGLER_WITHIN
        self._to_name: _Lying | None = None
        self._named: _Lying | None = None
        """The one die that is lifted, before and after it has been named."""

    @property
    def game(self) -> None:
        return None

    @property
    def moves(self) -> Sequence[Move]:
        return ()

    @property
    def questions(self) -> Sequence[Question]:
        return ()

    @property
    def throw(self) -> tuple[Die, ...]:
        return _in_order(self._throw)

    def tell(self, line: str) -> list[Event]:
        raise IllegalMove("only-throws")

    @property
    def open_fouls(self) -> list[Event]:
        return []

    @property
    def tray_places(self) -> list[complex]:
        return []

    def see(self, table: Table, t: float) -> list[Event]:
        now = _lying(table)
        before, self._lying = self._lying, now
        if before is None:
            # Nobody saw these being thrown.
            return [status("on-table", _in_order(now))] if now else []

        if table.interrupted and not _pair(now, before, math.inf)[1]:
            # The same numbers are no throw, wherever the camera shows them now.
            self._throw = [die for die, _ in _pair(now, self._throw, math.inf)[0]]
            return []

        stayed, new, left = _pair(now, before, STIRRED, same_value=True)
        reread = [pair for pair in _pair(new, left, STIRRED, same_value=False)[0] if not _both_sure(*pair)]
        for die, old in reread:
            new.remove(die)
            left.remove(old)
        amended = [self._amend(die, old) for die, old in reread if _pair(self._throw, [old], NUDGED)[0]]
        events = self._judge(stayed + reread, new, left, t)
        return events or (amended[-1] if amended else [])

    def _judge(self, stayed: list[Pair], new: list[_Lying], left: list[_Lying], t: float) -> list[Event]:
        nudged, new, left = _pair(new, left, NUDGED, same_value=True)
        turned, arrived, left = _pair(new, left, 2 * STIRRED, same_value=False)
        self._lifted += left
        if left or new:
            self._to_name = (
                left[0] if len(left) == 1 and not new and len(self._lifted) == 1 and stayed else None
            )
            self._changed_at = t
        if not new:
            return []
        if len(turned) == 1 and not arrived and (stayed or not _both_sure(*turned[0])):
            return self._amend(turned[0][0], turned[0][1])
        if not turned and self._were_carried(arrived, [old for die, old in stayed if die.die.hidden]):
            named, self._named = self._named, None
            return [_named(arrived[0])] if len(arrived) == 1 and stayed and not named else []
        if t - self._thrown_at < STRAGGLER_WITHIN and len(stayed) + len(nudged) >= len(self._throw):
            self._throw += new
            return [_amended(self._throw)]

        # In a throw, a die that lies near where its number lay is mostly there by chance.
        by_chance = [die for die, old in nudged if not stayed or not _bumped(die, old)]
        self._throw = new + by_chance
        self._thrown_at, self._lifted, self._named = t, [], None
        doubtful = tuple(die for die in _in_order(self._throw) if not die.sure)
        doubt = Event(
            "unsure", Message("unsure-reading", {"dice": called(doubtful)}), doubtful, "unclear-die"
        )
        return [_call(self._throw), *([doubt] if doubtful else [])]

    def wait(self, t: float) -> list[Event]:
        lifted = self._to_name
        if lifted is None or t - self._changed_at < LIFTED_FOR:
            return []
        self._to_name, self._named = None, lifted
        return [_named(lifted)]

    def overrule(self) -> list[Event]:
        return [status("no-foul")]

    def take_as_it_lies(self) -> list[Event]:
        self._throw, self._lifted = list(self._lying or ()), []
        return [status("on-table" if self._throw else "no-dice", _in_order(self._throw))]

    @property
    def notes(self) -> Notes:
        return {}

    def taken_back(self, before: Snapshot) -> list[Event]:
        return []

    def step_back(self) -> None:
        return None

    def take_over(self, before: Referee) -> list[Event]:
        vars(self).update(vars(before))
        return []

    def correct(self, table: Table) -> list[Event]:
        self._lying = _lying(table)
        pairs, _, _ = _pair(self._lying, self._throw, NUDGED, same_value=False)
        self._throw = [die for die, _ in pairs]
        return [_amended(self._throw or self._lying)]

    def _were_carried(self, arrived: Sequence[_Lying], hidden: Sequence[_Lying]) -> bool:
        """Dice that a hand lays down with the numbers they had are set aside, not thrown.

        The place that one came from may still be covered.
        """
        pairs, unexplained, others = _pair(arrived, [*self._lifted, *hidden], math.inf, same_value=True)
        if unexplained or not all(die.die.by_hand for die, _ in pairs):
            return False
        self._lifted = [die for die in others if die in self._lifted]
        return True

    def _amend(self, die: _Lying, old: _Lying) -> list[Event]:
        """One die shows another number where it lay: it tipped over, was turned, or is now read better."""
        replaced, kept, _ = _pair(self._throw, [old], NUDGED, same_value=True)
        self._throw = [*kept, die] if replaced else self._throw
        return [_amended(self._throw if replaced else [die])]


def _lying(table: Table) -> list[_Lying]:
    view = table.view
    return [_Lying(die, view.place(die.x, die.y), view.length(die.size)) for die in table.dice]


def _bumped(die: _Lying, old: _Lying) -> bool:
    return die.die.colour == old.die.colour and die.distance(old) < BUMPED


def _both_sure(one: _Lying, other: _Lying) -> bool:
    return one.die.sure and other.die.sure


def _pair(
    now: Sequence[_Lying], before: Sequence[_Lying], within: float, *, same_value: bool = True
) -> tuple[list[Pair], list[_Lying], list[_Lying]]:
    """Pairs dice, nearest first. Also gives those of `now` and of `before` that are left over."""
    candidates = [
        (new, old)
        for new in now
        for old in before
        if new.distance(old) < within and (new.die.value == old.die.value or not same_value)
    ]
    pairs: list[Pair] = []
    new_left, old_left = list(now), list(before)
    for new, old in sorted(candidates, key=lambda pair: pair[0].distance(pair[1])):
        if new in new_left and old in old_left:
            pairs.append((new, old))
            new_left.remove(new)
            old_left.remove(old)
    return pairs, new_left, old_left


def _in_order(lying: Sequence[_Lying]) -> tuple[Die, ...]:
    return tuple(sorted((each.die for each in lying), key=lambda die: (-die.value, die.colour, die.x)))


def _call(throw: Sequence[_Lying]) -> Event:
    """Colours are said only where they tell dice apart."""
    dice = _in_order(throw)
    colours = {die.colour for die in dice}
    names = [
        Message("call-die", {"colour": colour_name(die.colour), "value": die.value})
        if len(colours) > 1 and "other" not in colours
        else die.value
        for die in dice
    ]
    arguments = {"dice": Series(names), "count": len(dice), "total": sum(die.value for die in dice)}
    return Event("roll", Message("dice-throw", arguments), dice)


def _named(lying: _Lying) -> Event:
    return status("die-named", [lying.die])


def _amended(throw: Sequence[_Lying]) -> Event:
    call = _call(throw)
    return Event("status", Message("dice-amended", {"throw": call.message}), call.dice, "throw-amended")

"""Random turns of Clever's dice, legal or with a foul that is then mended.

It knows the rules of the dice by itself, so that it can test the referee.
"""

import itertools
import math
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from ....engine.clever.colours import CLEVER_COLOURS
from .script import (
    CLEARANCE,
    SHEETS,
    TRAY,
    TRAY_SPOTS,
    Action,
    Call,
    Point,
    Spot,
    field_point,
    free_point,
    roll_call,
)

FOULS = (
    "lower-die-thrown",
    "wrong-die-on-tray",
    "tray-die-thrown",
    "picked-die-thrown",
    "die-left-out",
    "die-turned",
    "two-dice-picked",
    "wrong-solo-tray",
    "no-roll-left",
)
NO_FOULS = (
    "reroll",
    "pass",
    "handed-on",
    "cocked",
    "fallen",
    "lands-on-tray",
    "lands-on-sheet",
    "taken-back",
    "tumbles",
    "nudge",
    "touch",
    "tray-first",
)
BY_KEY = "by-key"
"""No foul either, where someone tells the picks: a hand that then searches knocks other dice over."""
ROLLS = 3
# Seconds for which a misplaced die stays. One that is out of view may at first be on its way to the tray.
UNTIL_CALLED = 3.0
TRAY_EDGE = (TRAY[0] - 44, TRAY[1] + 4)
HEAP = ((-11, -22), (11, -22), (-11, 0), (11, 0), (-11, 22), (11, 22))


class CleverPlay:
    """Random turns of Clever with all seats on paper. Each of the `no_fouls` has this `chance`."""

    def __init__(
        self, rng: Random, players: int = 2, no_fouls: Collection[str] = (), chance: float = 0.12
    ) -> None:
        self._rng, self._players, self._no_fouls, self._chance = rng, players, no_fouls, chance
        self._lying: dict[str, Spot] = {}
        self._turns = 0
        self._foul: str | None = None
        self._tray: list[str] = []
        self._fields: list[str] = []

    def turns(self, fouls: Iterable[str | None]) -> Iterator[Action]:
        """Plays a turn for each entry, and plants its foul if the dice give an opening for it."""
        for foul in fouls:
            self._foul, self._tray, self._fields = foul, [], []
            yield from self._passive_turn() if self._players == 1 and self._turns % 2 else self._active_turn()
            yield from self._end_turn()
            self._turns += 1
            if self._happens("handed-on"):
                yield self._hand_on()

    def _active_turn(self) -> Iterator[Action]:
        due, stray = list(CLEVER_COLOURS), None
        for roll in range(1, ROLLS + 1):
            yield from self._throw(due, stray)
            stray = None
            yield from self._thrown(due)
            yield from self._rerolls(due, roll)
            yield from self._fiddle(due)
            pick = yield from self._choose(due, roll)
            if pick is None:
                if roll == ROLLS:
                    yield from self._to_tray(due)
                continue
            yield from self._pick(pick, due, roll)
            lower = self._sent(due, pick, roll)
            if lower and len(self._fields) == ROLLS and self._plants("no-roll-left"):
                yield from self._throw_leftovers(lower)
            due = [name for name in due if name != pick and name not in lower]
            # One that has landed on the tray would be a tray die.
            if lower and due and not self._on_tray(lower[-1]) and self._plants("lower-die-thrown"):
                stray = "lower-die-thrown", lower.pop()
            yield from self._to_tray(lower)
            if not due:
                return
            if self._plants("wrong-die-on-tray"):
                yield from self._and_back(self._rng.choice(due), self._tray_point(), "wrong-die-on-tray")
            elif self._tray and self._plants("tray-die-thrown"):
                stray = "tray-die-thrown", self._rng.choice(self._tray)
            elif (self._tray or len(self._fields) > 1) and self._plants("picked-die-thrown"):
                stray = "picked-die-thrown", self._fields[0] if len(self._fields) > 1 or lower else pick
            elif len(due) > 1 and self._plants("die-left-out"):
                stray = "die-left-out", self._rng.choice(due)

    def _passive_turn(self) -> Iterator[Action]:
        yield from self._throw(CLEVER_COLOURS)
        yield from self._thrown(CLEVER_COLOURS)
        order = sorted(self._rng.sample(CLEVER_COLOURS, 6), key=self._value)
        low, high = order[:3], order[3:]
        yield from self._to_tray(low[:2])
        if self._value(high[-1]) > self._value(low[-1]) and self._plants("wrong-solo-tray"):
            yield from self._and_back(high[-1], self._tray_point(), "wrong-solo-tray")
        yield from self._to_tray(low[2:])
        for roll, name in enumerate(high, 1):
            yield self._carry(name, self._field(roll))
        self._share_out(low, high)

    # What a kept sheet changes.

    def _thrown(self, due: Sequence[str]) -> Iterator[Action]:
        yield from ()

    def _rerolls(self, due: Sequence[str], roll: int) -> Iterator[Action]:
        if self._happens("reroll"):
            yield from self._throw(due)

    def _fitting(self, due: Sequence[str]) -> list[str]:
        return list(due)

    def _choose(self, due: Sequence[str], roll: int) -> Generator[Action, None, str | None]:
        """Returns the die to pick, or None for a pass."""
        yield from ()
        fitting = self._fitting(due)
        if (self._happens("pass") and not self._foul) or not fitting:
            return None
        # Low dice more often, as players do, so that turns have several rolls.
        pick = min(self._rng.choices(fitting, k=2 + bool(self._foul)), key=self._value)
        if self._foul in ("lower-die-thrown", "tray-die-thrown", "picked-die-thrown") and len(fitting) > 3:
            return sorted(fitting, key=self._value)[1]
        return min(fitting, key=self._value) if self._foul in ("no-roll-left", "no-reroll-left") else pick

    def _enter(self, name: str, roll: int, by_key: bool) -> Iterator[Action]:
        yield from ()

    def _share_out(self, low: Sequence[str], high: Sequence[str]) -> None:
        """Records which dice of the solo turn went to the tray, and which to the fields."""

    def _end_turn(self) -> Iterator[Action]:
        yield from ()

    # The dice.

    def _throw(self, due: Sequence[str], stray: tuple[str, str] | None = None) -> Iterator[Action]:
        if stray:
            yield from self._faulty_throw(due, *stray)
            return
        taken = self._points()
        dice = self._land(due)
        odd = self._rng.choice(due)
        if len(due) > 1 and self._happens("fallen"):
            del self._lying[odd]
            yield Action("throw", {**dice, odd: None}, rest=2.0)
            yield Action("throw", self._land([odd]), (roll_call({name: self._lying[name] for name in due}),))
            return
        if len(due) > 1 and self._happens("cocked"):
            dice[odd] = self._lying[odd] = replace(dice[odd], cocked=True)
            yield Action("throw", dice, (roll_call(dice),))
            dice = self._land([odd])
        elif TRAY_EDGE not in taken and self._happens("lands-on-tray"):
            dice[odd] = self._lying[odd] = Spot(dice[odd].value, *TRAY_EDGE)
        elif self._happens("lands-on-sheet"):
            x, y = SHEETS[0]
            point = free_point(self._rng, self._points(), (x - 30, y, x + 30, y + 55))
            dice[odd] = self._lying[odd] = Spot(dice[odd].value, *point)
        yield Action("throw", dice, (roll_call(dice),), self._rng.uniform(1.0, 2.0))

    def _faulty_throw(self, due: Sequence[str], reason: str, name: str) -> Iterator[Action]:
        before = self._lying[name]
        foul, resolved = Call("foul", self._named(name), reason), Call("resolved", reason=reason)
        if reason == "die-left-out":
            dice = self._land([each for each in due if each != name])
            yield Action("throw", dice, (roll_call(dice), foul), 1.5)
            dice = self._land([name])
            yield Action("throw", dice, (resolved, roll_call(dice)))
            return
        dice = self._land([*due, name])
        yield Action("throw", dice, (roll_call(dice), foul), 1.5)
        if reason == "lower-die-thrown":
            before = Spot(before.value, *self._tray_point())
            self._tray.append(name)
        self._lying[name] = before
        yield Action("carry", {name: before}, (resolved,))

    def _throw_leftovers(self, names: Sequence[str]) -> Iterator[Action]:
        before, foul = dict(self._lying), Call("foul", self._named(*names), "no-roll-left")
        dice = self._land(names)
        yield Action("throw", dice, (roll_call(dice), foul), 1.5)
        self._lying = before
        self._tray += names
        back = {name: self._carry(name, self._tray_point()).dice[name] for name in names}
        yield Action("carry", back, (Call("resolved", reason=foul.reason),))

    def _fiddle(self, due: Sequence[str]) -> Iterator[Action]:
        name = self._rng.choice(due)
        spot = self._lying[name]
        if self._plants("die-turned"):
            foul = Call("foul", self._named(name), "die-turned")
            yield Action("carry", {name: replace(spot, value=self._other_value(name))}, (foul,), 1.5)
            yield Action("carry", {name: spot}, (Call("resolved", reason="die-turned"),))
        if self._happens("touch"):
            yield Action("touch", {name: spot}, rest=0.5)
        nudged = replace(spot, x=spot.x + self._rng.uniform(-12, 12), y=spot.y + self._rng.uniform(-9, 9))
        if self._happens("nudge") and self._has_room(nudged.point, name):
            self._lying[name] = nudged
            yield Action("carry", {name: nudged}, rest=0.5)

    def _pick(self, pick: str, due: Sequence[str], roll: int) -> Iterator[Action]:
        others = [name for name in due if name != pick]
        if not self._foul and self._happens(BY_KEY):
            yield from self._pick_by_key(pick, due, roll)
            return
        if (second_best := [name for name in self._fitting(due) if name != pick]) and self._happens(
            "taken-back"
        ):
            first = self._rng.choice(second_best)
            home = self._lying[first].point
            yield self._carry(first, self._field(roll), Call("pick", self._named(first)))
            yield self._carry(first, home)
        lower = self._sent(due, pick, roll)
        if lower and roll < ROLLS and not self._foul and self._happens("tray-first"):
            yield from self._to_tray(lower)
        yield from self._carry_clumsily(pick, self._field(roll), Call("pick", self._named(pick)))
        self._fields.append(pick)
        yield from self._enter(pick, roll, by_key=False)
        if others and roll < ROLLS and self._plants("two-dice-picked"):
            yield from self._and_back(
                self._rng.choice(others), self._field(roll + 1), "two-dice-picked", pick
            )

    def _pick_by_key(self, pick: str, due: Sequence[str], roll: int) -> Iterator[Action]:
        yield Action("wait", calls=(Call("pick", self._named(pick)),), rest=0)
        yield from self._enter(pick, roll, by_key=True)
        for name in self._rng.sample(due, min(2, len(due))):
            spot = self._lying[name]
            knocked = replace(spot, value=self._other_value(name), x=spot.x + self._rng.uniform(-15, 15))
            if self._has_room(knocked.point, name):
                self._lying[name] = replace(knocked, value=spot.value)
                yield Action("carry", {name: knocked}, rest=0.5)
        yield self._carry(pick, self._field(roll))
        self._fields.append(pick)

    def _and_back(
        self, name: str, point: Point, reason: str, *also: str, before: tuple[Call, ...] = ()
    ) -> Iterator[Action]:
        home, foul = free_point(self._rng, self._points()), Call("foul", self._named(name, *also), reason)
        yield replace(self._carry(name, point, *before, foul), rest=UNTIL_CALLED)
        yield self._carry(name, home, Call("resolved", reason=reason))

    def _to_tray(self, names: Sequence[str]) -> Iterator[Action]:
        waiting = [name for name in names if name not in self._tray]
        self._tray += waiting
        waiting = [name for name in waiting if not self._on_tray(name)]
        if len(waiting) > 1 and self._rng.random() < 0.6:
            yield Action(
                "carry", {name: self._carry(name, self._tray_point()).dice[name] for name in waiting}
            )
            return
        for name in waiting:
            yield from self._carry_clumsily(name, self._tray_point())

    def _carry_clumsily(self, name: str, point: Point, *calls: Call) -> Iterator[Action]:
        if self._happens("tumbles"):
            yield Action("carry", {name: Spot(self._other_value(name), *point)}, calls)
            calls = ()
        yield self._carry(name, point, *calls)

    def _carry(self, name: str, point: Point, *calls: Call) -> Action:
        self._lying[name] = Spot(self._value(name), *point, self._rng.uniform(-8, 8))
        return Action("carry", {name: self._lying[name]}, calls, self._rng.uniform(0.6, 1.2))

    def _hand_on(self) -> Action:
        x, y = self._rng.uniform(-50, 50), self._rng.choice((-85, 85))
        for name, (across, down) in zip(CLEVER_COLOURS, HEAP, strict=True):
            self._lying[name] = Spot(
                self._rng.randint(1, 6), x + across, y + down, self._rng.uniform(-10, 10)
            )
        return Action("carry", dict(self._lying))

    def _land(self, names: Sequence[str]) -> dict[str, Spot]:
        """Gives these dice new numbers and places, perhaps even where they lay before."""
        for name in names:
            self._lying.pop(name, None)
        for name in names:
            point = free_point(self._rng, self._points())
            self._lying[name] = Spot(self._rng.randint(1, 6), *point, self._rng.uniform(0, 90))
        return {name: self._lying[name] for name in names}

    def _sent(self, due: Sequence[str], pick: str, roll: int) -> list[str]:
        return [
            name for name in due if name != pick and (roll == ROLLS or self._value(name) < self._value(pick))
        ]

    def _tray_point(self) -> Point:
        return next(itertools.filterfalse(self._points().__contains__, TRAY_SPOTS))

    def _field(self, roll: int) -> Point:
        return field_point(self._turns % self._players % len(SHEETS), roll)

    def _points(self) -> list[Point]:
        return [spot.point for spot in self._lying.values()]

    def _has_room(self, point: Point, name: str) -> bool:
        others = (spot for other, spot in self._lying.items() if other != name)
        return not self._on_tray(name) and all(math.dist(point, spot.point) > CLEARANCE for spot in others)

    def _on_tray(self, name: str) -> bool:
        return self._lying[name].point in (*TRAY_SPOTS, TRAY_EDGE)

    def _value(self, name: str) -> int:
        return self._lying[name].value

    def _other_value(self, name: str) -> int:
        return self._rng.choice([value for value in range(1, 7) if value != self._value(name)])

    def _named(self, *names: str) -> frozenset[tuple[str, int]]:
        return frozenset((name, self._value(name)) for name in names)

    def _happens(self, case: str) -> bool:
        return case in self._no_fouls and self._rng.random() < self._chance

    def _plants(self, foul: str) -> bool:
        planted = self._foul == foul
        self._foul = None if planted else self._foul
        return planted

"""The six dice during one turn: what each shows, where it lies, and what is due."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from ..refusal import IllegalMove
from .colours import CLEVER_COLOURS as DICE

ROLLS = 3
FIELDS = range(1, ROLLS + 1)
HAND = 0
"""Where a die lies: `HAND` while it is still rolled, a field's number, or `TRAY`."""
TRAY = 4

_INDEX = {die: index for index, die in enumerate(DICE)}


class Stage(StrEnum):
    THROW = "throw"
    CHOOSE = "choose"
    PLACE = "place"
    """The solo passive turn, between its roll and its `place`."""
    OVER = "over"
    """The rolls are over: passive picks and extras follow."""


class LyingDie(NamedTuple):
    die: str
    value: int
    spot: int

    def __str__(self) -> str:
        spot = " tray" if self.spot == TRAY else f" field {self.spot}" if self.spot in FIELDS else ""
        return f"{self.die}={self.value}{spot}"


@dataclass(frozen=True, slots=True)
class Turn:
    number: int = 0
    """How many turns the game has had before this one."""
    stage: Stage = Stage.THROW
    roll: int = 1
    values: tuple[int, ...] = (0,) * len(DICE)
    """In the order of `CLEVER_COLOURS`, as are `spots`; 0 before the first roll."""
    spots: tuple[int, ...] = (HAND,) * len(DICE)
    answered: frozenset[int] = frozenset()
    """The passive seats that have picked or passed."""
    extras: frozenset[tuple[int, str]] = frozenset()
    """Each seat and die of the extras used."""

    def value(self, die: str) -> int:
        return self.values[_INDEX[die]]

    def spot(self, die: str) -> int:
        return self.spots[_INDEX[die]]

    def dice_at(self, *spots: int) -> list[str]:
        return [die for die, spot in zip(DICE, self.spots, strict=True) if spot in spots]

    def lower_than(self, picked: str) -> list[str]:
        """The dice that picking this one sends to the tray for being lower."""
        value = self.value(picked)
        return [die for die in self.dice_at(HAND) if self.value(die) < value]

    def thrown(self, values: Mapping[str, int], stage: Stage) -> "Turn":
        shown = tuple(values.get(die, old) for die, old in zip(DICE, self.values, strict=True))
        return replace(self, stage=stage, values=shown)

    def picking(self, picked: str) -> "Turn":
        spots = list(self.spots)
        for die in self.lower_than(picked):
            spots[_INDEX[die]] = TRAY
        spots[_INDEX[picked]] = self.roll
        return self._next_roll(tuple(spots))

    def passing(self) -> "Turn":
        return self._next_roll(self.spots)

    def as_it_lies(self, stage: Stage, roll: int, dice: Sequence[LyingDie]) -> "Turn":
        """However the dice got there, if play can go on from it. Dice about to be thrown need no mention."""
        lying = {each.die: each for each in dice}
        if stage is not Stage.THROW and len(lying) < len(DICE):
            raise IllegalMove("table-die-missing")
        spots = tuple(lying[die].spot if die in lying else HAND for die in DICE)
        filled = [spot for spot in spots if spot in FIELDS]
        if len(set(filled)) < len(filled) or (stage is not Stage.OVER and max(filled, default=0) >= roll):
            raise IllegalMove("table-fields")
        if (HAND in spots) == (stage is Stage.OVER):
            raise IllegalMove("table-loose-dice")
        return replace(self.thrown({each.die: each.value for each in dice}, stage), roll=roll, spots=spots)

    def _next_roll(self, spots: tuple[int, ...]) -> "Turn":
        if self.roll < ROLLS and HAND in spots:
            return replace(self, stage=Stage.THROW, roll=self.roll + 1, spots=spots)
        return replace(self, stage=Stage.OVER, spots=tuple(TRAY if spot == HAND else spot for spot in spots))

"""One account of the game so far. The camera leaves several open, and the referee keeps them all."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from ...table import Zone
from ..turn import ROLLS
from .changes import Sighting

Reason = Literal[
    "lower-die-thrown",
    "wrong-die-on-tray",
    "tray-die-thrown",
    "picked-die-thrown",
    "die-left-out",
    "die-turned",
    "two-dice-picked",
    "wrong-solo-tray",
    "no-roll-left",
    "no-reroll-left",
    "pick-fits-nowhere",
]
THROWN_WRONGLY: tuple[Reason, ...] = (
    "lower-die-thrown",
    "tray-die-thrown",
    "picked-die-thrown",
    "no-roll-left",
)


@dataclass(frozen=True)
class Counted:
    """A die as its throw left it. That number counts, whatever it shows later."""

    colour: str
    value: int | None = None
    """None until it has been seen."""
    place: complex | None = None
    zone: Zone = "open"
    sure: bool = True

    @classmethod
    def of(cls, colour: str, sighting: Sighting | None) -> "Counted":
        return (
            cls(colour, sighting.die.value, sighting.place, sighting.die.zone, sighting.die.sure)
            if sighting
            else cls(colour)
        )

    def lower_than(self, other: "Counted") -> bool | None:
        return None if self.value is None or other.value is None else self.value < other.value


def colours_of(dice: Iterable[Counted]) -> frozenset[str]:
    return frozenset(die.colour for die in dice)


@dataclass(frozen=True)
class Fault:
    reason: Reason
    die: Counted
    """As it lay when the fault arose."""


@dataclass(frozen=True)
class Limits:
    """What a kept sheet allows with the last throw. Paper allows all."""

    reroll: bool = True
    passing: bool = True
    misfits: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Throw:
    """One throw and what was picked from it: all that the record needs of the camera."""

    number: int
    """Of its turn."""
    roll: int
    serial: int
    thrown: tuple[Counted, ...]
    fields: tuple[Counted, ...]
    tray: tuple[Counted, ...]
    pick: str | None = None
    closed: bool = False
    """The dice were seen to lie as the turn leaves them. In the solo turn, `fields` and `tray` say how."""


@dataclass(frozen=True)
class TurnState:
    """The state as of the last throw. What has been moved since is a `Layout`, and can be taken back."""

    number: int = 0
    """Turns played before this one. A solo round has two."""
    solo: bool = False
    roll: int = 0
    """0 between two turns, while the dice are gathered and handed on."""
    thrown: tuple[Counted, ...] = ()
    fields: tuple[Counted, ...] = ()
    tray: tuple[Counted, ...] = ()
    faults: tuple[Fault, ...] = ()
    """Those that stand until they are mended, however the other dice lie."""
    waived: frozenset[str] = frozenset()
    """Dice about which the players have overruled the referee, until the next throw."""
    excused: frozenset[str] = frozenset()
    """Dice that went to the tray rightly, for a pick that may since have been taken back."""
    throw_serial: int = 0
    cast: frozenset[str] = frozenset()
    """The dice of the last throw, wrongly thrown ones included."""
    prior_pick: Counted | None = None
    """The pick that came just before the last throw."""
    let_pass: bool = False
    """Play went on over a foul that was never mended."""
    limits: Limits = Limits()
    told_pick: str | None = None
    """A pick by key. The throw's numbers are fixed, and the player is guided."""
    guided: bool = False
    """The player has picked by key in this turn, and may find dice by touch."""
    earlier: tuple[Throw, ...] = field(default=(), compare=False, repr=False)
    """The game's throws before the last. Of two histories that have come to the same, the likelier tells."""

    @property
    def passive(self) -> bool:
        return self.solo and self.number % 2 == 1

    @property
    def told_die(self) -> Counted | None:
        return self.counted(self.told_pick)

    def counted(self, colour: str | None) -> Counted | None:
        return next((die for die in (*self.thrown, *self.fields, *self.tray) if die.colour == colour), None)

    def recounted(self, die: Counted) -> "TurnState":
        def put(dice: tuple[Counted, ...]) -> tuple[Counted, ...]:
            return tuple(die if each.colour == die.colour else each for each in dice)

        return replace(self, thrown=put(self.thrown), fields=put(self.fields), tray=put(self.tray))

    def fault_of(self, colour: str) -> Fault | None:
        return next((fault for fault in self.faults if fault.die.colour == colour), None)

    def sent_to_tray(self, pick: Counted) -> tuple[Counted, ...]:
        """Lower dice go; after the last roll, all do."""
        others = (die for die in self.thrown if die.colour != pick.colour)
        return tuple(die for die in others if self.roll == ROLLS or die.lower_than(pick))

    def due_after(self, pick: Counted | None) -> frozenset[str]:
        """The dice of the next throw."""
        return colours_of(self.thrown) - colours_of((pick, *self.sent_to_tray(pick)) if pick else ())

    def thrown_again(self, serial: int, cast: Iterable[str]) -> "TurnState":
        """The same roll, after a throw of these dice that followed no pick."""
        return replace(self, throw_serial=serial, cast=frozenset(cast), prior_pick=None)

    def ends_with(self, pick: Counted) -> bool:
        return len(self.sent_to_tray(pick)) == len(self.thrown) - 1

    def throws(self, pick: Counted | None = None) -> tuple[Throw, ...]:
        """All of the game's so far, with this pick from the last."""
        if not self.roll:
            return self.earlier
        dice = self.thrown, self.fields, self.tray
        return *self.earlier, Throw(self.number, self.roll, self.throw_serial, *dice, pick and pick.colour)

    def following(self, pick: Counted | None = None) -> "TurnState":
        rethrown = any(fault.reason == "no-reroll-left" for fault in self.faults)
        earlier = (self.with_faults_accepted() if rethrown else self).throws(pick)
        return TurnState(
            self.number + 1, self.solo, throw_serial=self.throw_serial, prior_pick=pick, earlier=earlier
        )

    def with_faults_accepted(self) -> "TurnState":
        """Wrongly thrown dice stay in play, and dice that were kept back stay where they are."""
        turn = replace(self, faults=(), let_pass=True)
        for fault in self.faults:
            die = fault.die
            if fault.reason == "die-turned" and (counted := turn.counted(die.colour)):
                turn = turn.recounted(replace(counted, value=die.value))
                continue
            thrown, fields, tray = (
                tuple(each for each in dice if each.colour != die.colour)
                for dice in (turn.thrown, turn.fields, turn.tray)
            )
            if fault.reason == "wrong-die-on-tray":
                tray += (die,)
            elif fault.reason == "two-dice-picked":
                fields += (die,)
            else:
                thrown += (die,)
            turn = replace(turn, thrown=thrown, fields=fields, tray=tray)
        return turn


@dataclass(frozen=True)
class Layout:
    """What the dice say as they lie now, between two throws."""

    cost: float = 0
    pick: Counted | None = None
    pick_shows: Literal["not", "gone", "rests"] = "not"
    """`not` when it is only implied, by lower dice on the tray."""
    put_away: bool = False
    """The pick has been gone with no hand in view, so it probably lies on a sheet outside the picture."""
    owed: tuple[Counted, ...] = ()
    """Dice that belong on the tray and are not there."""
    to_fetch: tuple[Counted, ...] = ()
    """Dice that are still on the tray for a pick that was taken back."""
    on_tray: tuple[Counted, ...] = ()
    faults: tuple[Fault, ...] = ()
    over: bool = False
    """The rolls are over, or the solo dice are shared out."""

    def pick_is_placed(self, waited: bool) -> bool:
        """Whether the pick rests somewhere, or is out of view and has been `waited` for long enough."""
        return self.pick_shows == "rests" or (self.pick_shows == "gone" and waited)

    @property
    def shown_pick(self) -> str | None:
        """The colour of the pick, unless it is only implied."""
        return self.pick.colour if self.pick and self.pick_shows != "not" else None


@dataclass(frozen=True)
class History:
    turn: TurnState
    layout: Layout = Layout()
    cost: float = 0
    """How unlikely the steps so far are; see `odds`."""

    @property
    def total(self) -> float:
        return self.cost + self.layout.cost

    @property
    def faults(self) -> tuple[Fault, ...]:
        return self.turn.faults or self.layout.faults

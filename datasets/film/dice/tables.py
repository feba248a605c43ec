"""Turns simulated play with dice into the tables that a camera would give, without drawing a picture."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from ....engine.table import Die, Table
from ..film import Cue
from .script import SHEETS, TABLE_WIDTH, TRAY, Action, Call, Spot

SIDE = 20 / TABLE_WIDTH
# Millimetres: the picture's lower edge, and how far around the dice that it holds a hand hides others.
PICTURE_BOTTOM, HAND_REACH = 160, 45
# Seconds for which a table with a hand at work stands.
GLIMPSE = 0.4


@dataclass(frozen=True)
class DiceCamera:
    """What the camera recognises, and the chance of each of its faults. By default it has none."""

    hands: bool = True
    sheets: bool = True
    tray: bool = True
    hand_stays: bool = False
    """A hand is in view all the time."""
    skips: float = 0
    """The players move on before the table has been seen at rest."""
    hand_missed: float = 0
    """A die is laid down, and seems to have rolled there."""
    hand_imagined: float = 0
    """A die rolls, and seems to have been laid down."""
    misread: float = 0
    """A die is read wrongly. In a throw it is then not sure; on the tray or a sheet it may be."""
    late: float = 0
    """A die of a throw is found only on the next table."""
    overlooked: float = 0
    """A die on the tray or a sheet is not found for as long as it lies there."""
    dropout: float = 0
    """A die beside a hand seems to be gone, and not just hidden."""


FLAWLESS = DiceCamera()
# The hands' rates are those of the networks in simulated films. The other faults are rarer there.
FLAWED = DiceCamera(
    skips=0.15, hand_missed=0.07, hand_imagined=0.01, misread=0.005, late=0.01, overlooked=0.02, dropout=0.1
)


class DiceTables:
    """Plays actions out in time. `cues` holds the calls that have been due so far."""

    def __init__(self, seed: int, camera: DiceCamera = FLAWLESS) -> None:
        self._rng, self._camera = Random(seed), camera
        self._spots: dict[str, Spot] = {}
        self._seen: dict[str, Die] = {}
        self.table, self.t = Table(), 0.0
        self.cues: list[Cue[Call]] = []

    def sights(self, actions: Iterable[Action]) -> Iterator[tuple[float, Table | Call | None]]:
        """Gives each table, then None for as long as it stays, and then the calls of its action."""
        yield from self._show(1)
        for action in actions:
            if self._camera.hands and action.kind in ("throw", "carry") and self._happens(0.5):
                yield from self._lift(action)
            self._move(action)
            if late := [name for name in action.dice if action.kind == "throw" and self._comes_late()]:
                yield from self._show(GLIMPSE, without=late)
            self.cues += [Cue(self.t, call) for call in action.calls]
            ordinary = action.kind == "carry" and all(call.kind == "pick" for call in action.calls)
            if action.kind != "wait" and not (ordinary and self._happens(self._camera.skips)):
                yield from self._show(action.rest)
            yield from ((self.t, call) for call in action.calls)
        yield from self._show(2)

    def correct(self, die: Die, value: int) -> Table:
        """The last table again, after a player has said what one of its dice shows."""
        right = self._seen[die.colour] = replace(self._seen[die.colour], value=value, sure=True)
        self.table = replace(
            self.table, dice=tuple(right if each == die else each for each in self.table.dice)
        )
        return self.table

    def _happens(self, chance: float) -> bool:
        return bool(chance) and self._rng.random() < chance

    def _comes_late(self) -> bool:
        return self._happens(self._camera.late)

    def _lift(self, action: Action) -> Iterator[tuple[float, Table | None]]:
        """A hand holds some of the action's dice, and hides those beside them."""
        lifted = self._rng.sample(sorted(action.dice), self._rng.randint(1, len(action.dice)))
        hand = [complex(*self._spots[name].point) for name in lifted if name in self._spots]
        beside = [
            name
            for name, spot in self._spots.items()
            if self._camera.dropout and any(abs(complex(*spot.point) - at) < HAND_REACH for at in hand)
        ]
        dropped = [name for name in beside if self._happens(self._camera.dropout)]
        yield from self._show(GLIMPSE, without=lifted + dropped, hidden=beside, hand=True)

    def _move(self, action: Action) -> None:
        for name, spot in action.dice.items() if action.kind != "touch" else ():
            self._spots.pop(name, None)
            self._seen.pop(name, None)
            if spot and spot.y < PICTURE_BOTTOM:
                self._spots[name], die = spot, self._read(name, spot, action.kind == "carry")
                if die.zone == "open" or not self._happens(self._camera.overlooked):
                    self._seen[name] = die

    def _read(self, name: str, spot: Spot, carried: bool) -> Die:
        camera = self._camera
        on_tray = abs(spot.x - TRAY[0]) < 55 and abs(spot.y - TRAY[1]) < 36
        on_sheet = any(abs(spot.x - x) < 52 and abs(spot.y - y) < 75 for x, y in SHEETS)
        zone = "tray" if on_tray and camera.tray else "sheet" if on_sheet and camera.sheets else "open"
        mistaken = self._happens(camera.hand_missed if carried else camera.hand_imagined)
        x, y = 0.5 + spot.x / TABLE_WIDTH, 0.5 + spot.y / TABLE_WIDTH
        die = Die(
            spot.value, name, x, y, SIDE, not spot.cocked, zone, by_hand=camera.hands and carried != mistaken
        )
        if not self._happens(camera.misread):
            return die
        other = self._rng.choice([value for value in range(1, 7) if value != spot.value])
        return replace(die, value=other, sure=carried and zone != "open" and self._happens(0.5))

    def _show(
        self, seconds: float, without: Collection[str] = (), hidden: Collection[str] = (), hand: bool = False
    ) -> Iterator[tuple[float, Table | None]]:
        dice = (die for name, die in self._seen.items() if name not in without)
        dice = tuple(replace(die, hidden=True) if die.colour in hidden else die for die in dice)
        self.table = Table(dice, tray_known=self._camera.tray, hand_in_view=hand or self._camera.hand_stays)
        yield self.t, self.table
        yield self.t + seconds / 2, None
        self.t += seconds
        yield self.t, None

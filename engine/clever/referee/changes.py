"""What became of each die between two settled tables, before any rule is applied.

Distances are in sides of a die's box.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement

from ...distances import NUDGED, STIRRED
from ...table import Die, Table
from ..colours import CLEVER_COLOURS

# Dice pushed together lie within this of their middle; thrown ones scatter further.
# A hand sets them down more loosely.
HEAP_RADIUS = 2.0
LAID_HEAP_RADIUS = 3.5
# Two dice this close touch, or nearly.
PAIR_RADIUS = 0.75


@dataclass(frozen=True)
class Sighting:
    """How a die was last seen."""

    die: Die
    place: complex
    side: float
    gone: bool = False
    """That place is in plain view, and empty."""

    def distance(self, place: complex) -> float:
        return abs(self.place - place) / self.side

    def distance_to_group(self, places: Sequence[complex]) -> float:
        """To the nearest line between two of the places, which is near enough to their convex hull."""
        lines = combinations_with_replacement(places, 2)
        return min((self.distance(_nearest_on_line(self.place, *line)) for line in lines), default=math.inf)


@dataclass(frozen=True)
class Change:
    before: Sighting | None
    now: Sighting | None

    @cached_property
    def seen(self) -> Sighting | None:
        """The die, if it is in view."""
        return self.now if self.now and not self.now.gone and not self.now.die.hidden else None

    @cached_property
    def distance(self) -> float:
        if not self.seen:
            return 0
        return self.seen.distance(self.before.place) if self.before else math.inf

    @cached_property
    def renumbered(self) -> bool:
        return bool(self.seen and (not self.before or self.before.die.value != self.seen.die.value))

    @property
    def far(self) -> bool:
        return self.distance >= NUDGED

    @property
    def stirred(self) -> bool:
        return self.distance >= STIRRED or self.renumbered

    @property
    def vanished(self) -> bool:
        return bool(self.now and self.now.gone and self.before and not self.before.gone)

    @property
    def returned(self) -> bool:
        return bool(self.seen and self.before and self.before.gone)

    @property
    def touched(self) -> bool:
        """Whether it has moved, or may have while it was out of view."""
        return self.stirred or self.returned

    @property
    def by_hand(self) -> bool:
        return bool(self.seen and self.seen.die.by_hand)

    @property
    def in_open(self) -> bool:
        return bool(self.seen and self.seen.die.zone == "open")

    @property
    def loose(self) -> bool:
        """On the open table, and no hand laid it there."""
        return self.in_open and not self.by_hand

    @property
    def was_in_open(self) -> bool:
        return not self.before or self.before.die.zone == "open"

    @property
    def put_away(self) -> bool:
        return self.far and self.was_in_open and not self.in_open and not self.renumbered

    @property
    def from_tray_to_sheet(self) -> bool:
        zones = [sighting.die.zone for sighting in (self.before, self.seen) if sighting]
        return zones == ["tray", "sheet"]


@dataclass(frozen=True)
class Step:
    """One settled table, set against the one before."""

    serial: int
    changes: Mapping[str, Change]
    tray_known: bool = False
    hands_show: bool = False
    """This camera has seen a hand lay a die down, so a die that arrived without one was probably thrown."""
    hand_in_view: bool = False
    hand_was_seen: bool = False
    put_away: int = 0
    """Dice so far that went from the open table to the tray or a sheet, and kept their number."""
    put_away_by_hand: int = 0
    lingering: bool = False
    """The table has lain like this for a while, with no hand in view."""
    left_behind: frozenset[str] = frozenset()
    """Dice that came to where they lie on the open table just as others went out of sight."""

    def then(self, table: Table) -> "Step":
        view = table.view
        seen = {
            die.colour: Sighting(die, view.place(die.x, die.y), view.length(die.size)) for die in table.dice
        }
        changes: dict[str, Change] = {}
        for colour in CLEVER_COLOURS:
            before = self.changes[colour].now
            changes[colour] = Change(before, seen.get(colour) or (before and replace(before, gone=True)))
        hands_show = self.hands_show or any(die.by_hand for die in table.dice)
        hand = table.hand_in_view
        put_away = [change.by_hand for change in changes.values() if change.put_away]
        left_behind = {colour for colour in self.left_behind if not changes[colour].stirred}
        if any(change.vanished for change in changes.values()):
            left_behind |= {colour for colour, change in changes.items() if change.far and change.in_open}
        return Step(
            self.serial + 1,
            changes,
            table.tray_known,
            hands_show,
            hand,
            hand_was_seen=hand or self.hand_was_seen,
            put_away=self.put_away + len(put_away),
            put_away_by_hand=self.put_away_by_hand + sum(put_away),
            left_behind=frozenset(left_behind),
        )

    def unchanged(self, *, lingering: bool = False) -> "Step":
        changes = {colour: Change(change.now, change.now) for colour, change in self.changes.items()}
        return replace(self, changes=changes, lingering=lingering)

    @property
    def hands_gone(self) -> bool:
        return self.hands_show and not self.hand_in_view

    @cached_property
    def moved(self) -> dict[str, Sighting]:
        return {
            colour: change.seen
            for colour, change in self.changes.items()
            if change.seen and (change.far or change.renumbered)
        }

    @cached_property
    def touched(self) -> list[str]:
        """Those that moved, and those that may have."""
        return [colour for colour, change in self.changes.items() if change.touched]

    def rolled_alone(self, colours: Collection[str]) -> bool:
        """These dice, and no others, have come to rest on the open table with no hand on them."""
        changes = [self.changes[colour] for colour in colours]
        free = all(change.loose for change in changes)
        return self.hands_show and bool(changes) and free and {*colours} == {*self.touched}

    @cached_property
    def heaped(self) -> bool:
        """The dice that moved to the open table lie together, as gathered dice do."""
        sightings = [sighting for sighting in self.moved.values() if sighting.die.zone == "open"]
        # Two or three dice often land together by chance.
        by_chance = (
            len(sightings) <= 3
            and self.hands_show
            and not any(sighting.die.by_hand for sighting in sightings)
        )
        if len(sightings) < 2 or by_chance:
            return False
        middle = sum(sighting.place for sighting in sightings) / len(sightings)
        laid = sum(sighting.die.by_hand for sighting in sightings) > 0.8 * len(sightings)
        radius = (
            LAID_HEAP_RADIUS
            if laid
            else HEAP_RADIUS
            if len(sightings) > 3
            else PAIR_RADIUS * (len(sightings) - 1)
        )
        return all(sighting.distance(middle) < radius for sighting in sightings)

    @cached_property
    def landings(self) -> list[complex]:
        """Where dice came down with a new number."""
        return [sighting.place for colour, sighting in self.moved.items() if self.changes[colour].renumbered]


BEFORE_ANY_TABLE = Step(0, dict.fromkeys(CLEVER_COLOURS, Change(None, None)))


def _nearest_on_line(point: complex, start: complex, end: complex) -> complex:
    if start == end:
        return start
    along = ((point - start) / (end - start)).real
    return start + min(max(along, 0), 1) * (end - start)

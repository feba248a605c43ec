"""One settled table of Clever, with every history that fits it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...table import Table
from .changes import Step
from .histories import advance
from .mismatch import fitting
from .rulings import as_it_lies
from .state import History

# Dice that lie there from the start may be a throw, and are called as one as soon as a pick shows it.
FOUND_LYING = 0.05


@dataclass(frozen=True)
class Moment:
    step: Step
    histories: Sequence[History]
    first: int
    """The serial of the first table that this camera gives."""

    @property
    def has_seen(self) -> bool:
        return self.step.serial >= self.first

    def then(self, table: Table) -> "Moment":
        step = self.step.then(table)
        if self.has_seen and not self._shows_more_of_the_first(step):
            histories = self._after_gap(step) if table.interrupted else advance(self.histories, step)
            return Moment(step, histories, self.first)
        found = as_it_lies(self.histories[0].turn, replace(step.unchanged(), serial=self.first))
        found = [replace(history, cost=history.cost + FOUND_LYING) for history in found if history.turn.roll]
        if all(change.in_open for change in step.changes.values()):
            found = found[:1]
        return Moment(step, [self.histories[0], *found], self.first)

    def _after_gap(self, step: Step) -> Sequence[History]:
        """What nobody watched is no foul, and dice that have all moved with their numbers were not thrown."""
        before, usual = self.histories[0], advance(self.histories, step)
        seen = [change for change in step.changes.values() if change.seen]
        camera_moved = bool(seen) and all(change.stirred and not change.renumbered for change in seen)
        if not camera_moved and set(usual[0].faults) <= set(before.faults):
            return usual
        if not before.turn.roll:
            return [History(before.turn)]
        as_before = fitting(replace(before.turn, told_pick=before.layout.shown_pick), step)
        return as_before or as_it_lies(before.turn, step.unchanged())

    def _shows_more_of_the_first(self, step: Step) -> bool:
        """A hand hid one of the dice that were found lying, or it was overlooked."""
        serials = [history.turn.throw_serial for history in self.histories]
        changed = [change for change in step.changes.values() if change.stirred or change.vanished]
        only_more = bool(changed) and all(change.before is None for change in changed)
        return (
            only_more
            and serials[0] < self.first
            and self.first in serials
            and not self.histories[0].turn.roll
        )

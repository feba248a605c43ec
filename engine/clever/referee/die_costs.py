"""What it costs each die to have been in a throw, and to have been kept out of it."""

from collections.abc import Collection, Mapping

from ...refereeing.evidence import IMPOSSIBLE
from . import odds
from .changes import Change, Step
from .pick_guess import AS_PICK
from .state import Counted, Layout, TurnState, colours_of
from .whereabouts import Where

# A die goes against the rules in a foul's account only where that explains it this much better.
CLEARLY_BETTER = 1.5


class DieCosts:
    """The costs by colour, if this step is the throw that follows `pick`."""

    def __init__(
        self, turn: TurnState, pick: Counted | None, before: Layout, where: Mapping[str, Where], step: Step
    ) -> None:
        self._turn, self._before, self._where, self._step = turn, before, where, step
        self._sent = colours_of(turn.sent_to_tray(pick) if pick else ())
        self.due = turn.due_after(pick)
        self.expected = pick is not None and pick.colour == before.shown_pick
        """Whether this pick was seen before the step, so that a throw was to come."""
        self.thrown: dict[str, float] = {}
        self.kept: dict[str, float] = {}
        for colour, change in step.changes.items():
            if pick and colour == pick.colour:
                costs = self._of_pick(pick, change)
            elif colour in self.due:
                costs = self._of_due(colour, change)
            else:
                costs = odds.thrown(change, step), self._kept_out_of_play(colour, change)
            self.thrown[colour], self.kept[colour] = costs

    def total(self, cast: Collection[str]) -> float:
        """The cost if just these dice were thrown."""
        return sum((self.thrown if colour in cast else self.kept)[colour] for colour in self.thrown)

    def against_the_rules(self, due: Collection[str]) -> set[str]:
        """Finds the dice that clearly did the opposite of what was due, and any that went with them."""
        step, wrong = self._step, set[str]()
        for colour, change in step.changes.items():
            rightly, wrongly = (self.thrown, self.kept) if colour in due else (self.kept, self.thrown)
            if change.seen and wrongly[colour] + CLEARLY_BETTER < rightly[colour]:
                wrong.add(colour)
        if (
            not due
            and step.landings
            and any(each in wrong or step.changes[each].returned for each in self._sent)
        ):
            # Leftovers are thrown together, so one that lands near its old place went with the rest.
            for colour in self._sent - wrong:
                if step.changes[colour].touched and step.changes[colour].loose:
                    wrong.add(colour)
                    self.thrown[colour] = min(self.thrown[colour], self.kept[colour], odds.NEAR_ITS_OLD_PLACE)
        return wrong

    def _of_pick(self, pick: Counted, change: Change) -> tuple[float, float]:
        """The pick's two costs. Only one that was seen at rest can be said to have been thrown."""
        step, at = self._step, self._where[pick.colour]
        if self.expected and self._before.pick_shows == "rests":
            return odds.thrown(change, step), odds.kept_back(change, pick, step)
        kept = (odds.kept_back if at is Where.SHIFTED else odds.carried)(change, pick, step)
        if not self.expected:
            # A die that was never moved is a pick only if the tray bears that out.
            borne_out = at is not Where.LYING or any(self._where[each] is Where.TRAY for each in self._sent)
            kept += (AS_PICK[at] if borne_out else IMPOSSIBLE) + odds.picked_unseen(change, self._turn, step)
        return IMPOSSIBLE, kept + odds.picked_without_a_hand(change, step)

    def _of_due(self, colour: str, change: Change) -> tuple[float, float]:
        """The two costs of a die that should be thrown."""
        step, counted = self._step, self._turn.counted(colour)
        thrown, kept = odds.thrown_along(change, step, self.expected), odds.kept_back(change, counted, step)
        if self.expected:
            thrown = min(thrown, odds.landed_earlier(change, counted, step))
        if change.touched and change.loose:
            kept = max(kept, thrown)
        elif change.far and change.in_open and step.tray_known:
            kept = max(kept, odds.LAID_ASIDE)
        return thrown + (self._taken_back(change) if colour == self._before.shown_pick else 0), kept

    def _taken_back(self, change: Change) -> float:
        """The cost that a die which was seen to be picked went back into the hand."""
        before = self._before
        if before.pick_shows == "gone":
            return (
                0 if change.seen else odds.TAKEN_BACK_FROM_TRAY_UNSEEN if before.put_away else odds.PLAYED_ON
            )
        tray_was_used = len(before.on_tray) > len(self._turn.tray)
        return odds.TAKEN_BACK_FROM_TRAY_UNSEEN if tray_was_used else odds.TAKEN_BACK_UNSEEN

    def _kept_out_of_play(self, colour: str, change: Change) -> float:
        """The cost that a die which belongs on the tray or a sheet was not thrown."""
        before, at = self._before, self._where.get(colour)
        kept = odds.kept_back(change, self._turn.counted(colour), self._step)
        if colour == before.shown_pick and self._step.tray_known and at in (Where.GONE, Where.SHEET):
            # It would have had to go to the tray for the other pick.
            return kept + (odds.TAKEN_BACK_FROM_TRAY_UNSEEN if before.put_away else odds.TAKEN_BACK_UNSEEN)
        if self._turn.fault_of(colour):
            return min(kept, odds.PLAYED_ON)
        left_lying = not self.expected and colour in self._sent and at in (Where.LYING, Where.SHIFTED)
        return kept + odds.NOT_PUT_ON_THE_TRAY * left_lying

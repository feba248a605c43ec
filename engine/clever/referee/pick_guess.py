"""Weighs one guess at the pick against where the dice lie between two throws."""

from collections.abc import Mapping, Sequence
from typing import Literal

from ...refereeing.evidence import FOUL, HOPELESS, IMPOSSIBLE
from ..turn import ROLLS
from . import odds
from .changes import Sighting, Step
from .state import Counted, Fault, Layout, TurnState
from .whereabouts import Where, carried_off, is_beside, is_on_tray

AS_PICK = {
    Where.SHEET: 0.0,
    Where.APART: 0.4,
    Where.GONE: 1.0,
    Where.SHIFTED: 1.5,
    Where.HIDDEN: 2.0,
    Where.LYING: 3.0,
    Where.TRAY: IMPOSSIBLE,
}
STILL_IN_PLAY = {Where.SHIFTED: 1.3, Where.GONE: 1.3, Where.APART: 3.0}
# With the pick in its place, the other dice are expected to be picked up, or pushed together.
AFTER_THE_PICK = {Where.SHIFTED: 1.3, Where.GONE: 0.1, Where.APART: 1.5}
ALL_GATHERED = 0.5
# The earlier picks lie on a sheet, and this one does not.
BESIDE_THE_SHEET = 1.2
STILL_TO_FETCH = 0.4
# The pick has not been touched, and a lower die was carried out of the picture instead of to the tray.
LOWER_DIE_KEPT = 2.5
SAME_PICK_BONUS = 0.3


class PickGuess:
    """The guess that `pick` was picked from the last throw, or with None that nothing was as yet."""

    def __init__(
        self, turn: TurnState, pick: Counted | None, where: Mapping[str, Where], before: Layout, step: Step
    ) -> None:
        self._turn, self._pick, self._where, self._before, self._step = turn, pick, where, before, step
        self._at = where[pick.colour] if pick else None
        self._others = [die for die in turn.thrown if die is not pick]
        self._sent = turn.sent_to_tray(pick) if pick else turn.thrown if turn.roll == ROLLS else ()
        self._gone = [
            die for die in turn.thrown if where[die.colour] is Where.GONE and die.colour not in turn.waived
        ]
        self._same_pick = bool(pick and before.pick and before.pick.colour == pick.colour)

        # The pick of the table before may rest on a sheet that is out of view.
        out_of_view = bool(before.pick and where.get(before.pick.colour) is Where.GONE)
        self._rested_unseen = out_of_view and before.pick_shows == "rests"
        self._was_put_away = out_of_view and before.put_away
        self._placed = self._at in (Where.SHEET, Where.APART) or (self._rested_unseen and self._same_pick)
        self._put_away = self._at is Where.GONE and (
            step.hands_gone or (self._was_put_away and self._same_pick)
        )

        self._cost = self._cost_of_pick()
        self._faults: list[Fault] = []
        self._to_fetch: list[Counted] = []

    def layout(self) -> Layout:
        turn, pick, step = self._turn, self._pick, self._step
        for die in self._others:
            if (sighting := step.changes[die.colour].now) and die.colour not in turn.waived:
                self._weigh_other(die, self._meant_for(die, sighting))
        self._weigh_dice_out_of_view()
        if not pick and len(self._others) > 1 and self._all_at(self._others, *STILL_IN_PLAY):
            was_picked = self._before.pick_shows == "rests" or self._was_put_away
            self._cost = ALL_GATHERED + odds.REROLL * was_picked
        due_on_tray = (*turn.tray, *(self._sent if pick else ()))
        return Layout(
            cost=self._cost + odds.fouls(len(self._faults)) - SAME_PICK_BONUS * self._same_pick,
            pick=pick,
            pick_shows=self._pick_shows(),
            put_away=self._put_away,
            owed=tuple(
                die for die in due_on_tray if not is_on_tray(die, step) and die.colour not in turn.waived
            ),
            to_fetch=tuple(self._to_fetch),
            on_tray=(*turn.tray, *(die for die in self._sent if is_on_tray(die, step))),
            faults=tuple(self._faults)
            if pick
            else _whatever_the_pick(self._faults, self._others, self._where),
            over=turn.ends_with(pick)
            if pick
            else turn.roll == ROLLS and self._all_at(self._others, Where.TRAY),
        )

    def _cost_of_pick(self) -> float:
        """What it costs that the pick lies where it does, and that an earlier one was taken back for it."""
        if self._at is None:
            return 0
        cost = AS_PICK[self._at]
        if self._at is Where.APART and any(
            each.die.zone == "sheet" for each in carried_off(self._turn.fields, self._step)
        ):
            cost += BESIDE_THE_SHEET
        if self._rested_unseen:
            return AS_PICK[Where.APART] if self._same_pick else cost + odds.TAKEN_BACK_UNSEEN
        if self._was_put_away and not self._same_pick and self._at is Where.GONE:
            cost += odds.TAKEN_BACK_FROM_TRAY_UNSEEN if self._step.lingering else odds.TAKEN_BACK_UNSEEN
        return cost

    def _meant_for(self, die: Counted, sighting: Sighting) -> Where:
        """Where a die has got to. One that lies apart shares the place of the pick or lower die beside it."""
        where, step = self._where, self._step
        if where[die.colour] is not Where.APART:
            return where[die.colour]
        if (
            self._pick
            and self._at in (Where.APART, Where.SHEET)
            and is_beside(sighting, [step.changes[self._pick.colour].now])
        ):
            return Where.SHEET
        lower = carried_off([each for each in self._sent if where[each.colour] is Where.APART], step)
        on_unknown_tray = not step.tray_known and die not in self._sent and is_beside(sighting, lower)
        return Where.TRAY if on_unknown_tray else Where.APART

    def _weigh_other(self, die: Counted, at: Where) -> None:
        """Adds the cost or the fault of a die that is not the pick."""
        pick, sent = self._pick, die in self._sent
        if at is Where.SHEET:
            self._faults.append(Fault("two-dice-picked", die))
            self._cost += 0 if self._at in (Where.SHEET, Where.APART, Where.GONE) else HOPELESS
        elif at is Where.TRAY and not sent and not (pick and die.lower_than(pick) is None):
            if die.colour in self._turn.excused:
                self._to_fetch.append(die)
                self._cost += STILL_TO_FETCH
            else:
                self._faults.append(Fault("wrong-die-on-tray", die))
        elif at in STILL_IN_PLAY and not (pick and sent and is_on_tray(die, self._step)):
            self._cost += (AFTER_THE_PICK if self._pick_is_made() else STILL_IN_PLAY)[at]

    def _pick_is_made(self) -> bool:
        """Whether the pick has its place, so that a hand may be gathering the others for the next throw."""
        staying = [die for die in self._others if die not in self._sent]
        in_hand = self._was_put_away and self._same_pick and self._all_at(staying, Where.GONE)
        return self._placed or (self._put_away and (self._step.hand_in_view or in_hand))

    def _weigh_dice_out_of_view(self) -> None:
        """Adds the cost or the fault of one or two dice that have left the picture and are not the pick."""
        gone = self._gone
        if self._at is Where.LYING and len(gone) == 1 and self._is_on_unseen_sheet(gone[0]):
            self._cost += LOWER_DIE_KEPT
        if not (self._step.lingering and len(gone) == 2 < len(self._turn.thrown)):
            return
        second = gone[gone[0] is self._pick]
        if self._pick not in gone:
            self._cost += FOUL
        elif not self._may_be_in_a_hand(second):
            self._faults.append(Fault("two-dice-picked", second))
            self._cost -= STILL_IN_PLAY[Where.GONE]

    def _is_on_unseen_sheet(self, die: Counted) -> bool:
        """Whether a die that is gone lies on a sheet, rather than in a hand on its way to the tray."""
        before, step = self._before, self._step
        was_the_pick = before.pick_shows == "gone" and before.shown_pick == die.colour
        return step.lingering or (was_the_pick and (bool(before.faults) or not step.hand_in_view))

    def _may_be_in_a_hand(self, die: Counted) -> bool:
        """Whether a second die that is gone is the last one for the tray, or all that is left to throw."""
        if die in self._sent:
            return not self._step.tray_known or self._all_at(
                [d for d in self._sent if d is not die], Where.TRAY
            )
        return len(self._others) - len(self._sent) == 1

    def _pick_shows(self) -> Literal["not", "gone", "rests"]:
        at, same_pick, gone = self._at, self._same_pick, self._gone
        left_the_throw = at is Where.SHIFTED or (at is Where.GONE and same_pick and len(gone) == 1)
        if self._placed or (
            left_the_throw and any(self._where[die.colour] is Where.TRAY for die in self._sent)
        ):
            return "rests"
        alone = all(die is self._pick or die in self._sent for die in gone)
        return "gone" if at is Where.GONE and (same_pick or alone) else "not"

    def _all_at(self, dice: Sequence[Counted], *places: Where) -> bool:
        return all(self._where[die.colour] in places for die in dice)


def _whatever_the_pick(
    faults: Sequence[Fault], thrown: Sequence[Counted], where: Mapping[str, Where]
) -> tuple[Fault, ...]:
    """Before the pick is made, a die on the tray is not blamed if some pick would send it there."""
    left = [die for die in thrown if where[die.colour] is not Where.TRAY]
    beyond_excuse = [
        fault
        for fault in faults
        if fault.reason != "wrong-die-on-tray" or not any(map(fault.die.lower_than, left))
    ]
    return tuple(beyond_excuse or faults)

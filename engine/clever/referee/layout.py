"""Reads the pick and the tray from where the dice lie, between two throws."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto

from ...distances import NUDGED
from ..turn import ROLLS
from . import odds
from .changes import Sighting, Step
from .state import Counted, Fault, Layout, TurnState

# In die sides. "Well out of the throw" is this far outside it, or just outside after a long way.
WELL_OUTSIDE = 3.0
JUST_OUTSIDE = 1.2
LONG_WAY = 4.0
# The three fields of a sheet, or the dice on a tray, lie within this of each other.
BESIDE = 2.7
SOLO_TRAY = 3


class Where(Enum):
    LYING = auto()
    HIDDEN = auto()
    SHIFTED = auto()
    """Moved about within the throw."""
    APART = auto()
    SHEET = auto()
    TRAY = auto()
    GONE = auto()


AS_PICK = {
    Where.SHEET: 0.0,
    Where.APART: 0.4,
    Where.GONE: 1.0,
    Where.SHIFTED: 1.5,
    Where.HIDDEN: 2.0,
    Where.LYING: 3.0,
    Where.TRAY: odds.IMPOSSIBLE,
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


def whereabouts(turn: TurnState, step: Step) -> dict[str, Where]:
    """Where each die of the last throw has got to."""
    landed = [die.place for die in turn.thrown if die.place is not None]
    on_fields, on_tray = _sightings(turn.fields, step), _sightings(turn.tray, step)

    def where(die: Counted) -> Where:
        sighting = step.changes[die.colour].now
        if sighting is None or die.value is None:
            return Where.HIDDEN
        if sighting.gone:
            return Where.GONE
        way = LONG_WAY if die.place is None else sighting.distance(die.place)
        if way < (NUDGED if sighting.die.zone == die.zone else NUDGED / 2):
            return Where.HIDDEN if sighting.die.hidden else Where.LYING
        if sighting.die.zone != "open":
            return Where.TRAY if sighting.die.zone == "tray" else Where.SHEET
        outside = sighting.distance_to_group(landed)
        if outside < (JUST_OUTSIDE if way >= LONG_WAY else WELL_OUTSIDE):
            return Where.SHIFTED
        if not step.tray_known and _beside(sighting, on_tray):
            return Where.TRAY
        return Where.SHEET if _beside(sighting, on_fields) else Where.APART

    return {die.colour: where(die) for die in turn.thrown}


def read_layout(turn: TurnState, before: Layout, step: Step) -> Layout:
    """The likeliest reading. A legal one wins from a foul that is not beyond doubt."""
    if turn.roll == 0:
        return Layout()
    where = whereabouts(turn, step)
    if turn.passive:
        return _solo_layout(turn, where, step)
    if pick := turn.counted(turn.told_pick or ""):
        return _guided_layout(turn, pick, where, step)
    # A die that has not moved can only be the pick if other dice have gone to the tray for it.
    untouched = all(at in (Where.LYING, Where.HIDDEN) for at in where.values())
    on_tray = {colour for colour, at in where.items() if at is Where.TRAY} | _cleared_off_the_tray(step)
    picks = (None, *(die for die in turn.thrown if die.colour not in on_tray and not untouched))
    layouts = [_with_pick(turn, pick, where, before, step) for pick in picks]
    layout = min(layouts, key=lambda layout: layout.cost + (odds.BEYOND_DOUBT if layout.faults else 0))
    settled = layout.pick_shows == "rests" or (layout.pick_shows == "gone" and step.lingering)
    if (
        layout.pick
        and settled
        and not layout.faults
        and layout.pick.colour in turn.limits.misfits - turn.waived
    ):
        # It costs nothing: what the sheet forbids says little about what the hand did.
        return replace(layout, faults=(Fault("pick-fits-nowhere", layout.pick),))
    return layout


def _cleared_off_the_tray(step: Step) -> set[str]:
    """Several dice that leave the tray together are being cleared up, and none of them is a pick."""
    sightings = {colour: change.now for colour, change in step.changes.items()}
    gone = {
        colour
        for colour, sighting in sightings.items()
        if sighting and sighting.gone and sighting.die.zone == "tray"
    }
    return gone if len(gone) > 2 else set()


def is_on_tray(die: Counted, step: Step) -> bool:
    """Where the tray is not known, any place that a die was carried to may be it."""
    sighting = step.changes[die.colour].now
    if sighting is None or sighting.die.zone == "tray":
        return True
    carried_off = sighting.gone or die.place is None or sighting.distance(die.place) >= WELL_OUTSIDE
    return carried_off and not step.tray_known and (sighting.gone or sighting.die.zone == "open")


def _with_pick(
    turn: TurnState, pick: Counted | None, where: Mapping[str, Where], before: Layout, step: Step
) -> Layout:
    others = [die for die in turn.thrown if die is not pick]
    sent = turn.sent_to_tray(pick) if pick else tuple(others) if turn.roll == ROLLS else ()
    pick_sighting = step.changes[pick.colour].now if pick else None
    pick_at = where[pick.colour] if pick else None
    cost = AS_PICK[pick_at] if pick_at else 0
    if pick_at is Where.APART and any(
        sighting and sighting.die.zone == "sheet" for sighting in _sightings(turn.fields, step)
    ):
        cost += BESIDE_THE_SHEET
    same_pick = bool(pick and before.pick and before.pick.colour == pick.colour)
    # A pick may rest on a sheet that is out of view.
    stays_away = bool(
        before.pick and before.pick_shows == "rests" and where.get(before.pick.colour) is Where.GONE
    )
    if stays_away and pick:
        cost = AS_PICK[Where.APART] if same_pick else cost + odds.TAKEN_BACK_UNSEEN
    was_put_away = bool(before.pick and before.put_away and where.get(before.pick.colour) is Where.GONE)
    if was_put_away and not stays_away and not same_pick and pick_at is Where.GONE:
        cost += odds.TAKEN_BACK_FROM_TRAY_UNSEEN if step.lingering else odds.TAKEN_BACK_UNSEEN
    placed = pick_at in (Where.SHEET, Where.APART) or (stays_away and same_pick)
    put_away = pick_at is Where.GONE and (step.hands_gone or (was_put_away and same_pick))
    presumed_tray = (
        [] if step.tray_known else _sightings([d for d in sent if where[d.colour] is Where.APART], step)
    )
    in_hand = (
        was_put_away and same_pick and all(where[d.colour] is Where.GONE for d in others if d not in sent)
    )
    picked = placed or (put_away and (step.hand_in_view or in_hand))
    faults: list[Fault] = []
    to_fetch: list[Counted] = []

    for die in others:
        at, sighting = where[die.colour], step.changes[die.colour].now
        if sighting is None or die.colour in turn.waived:
            continue
        if at is Where.APART and pick_at in (Where.APART, Where.SHEET) and _beside(sighting, [pick_sighting]):
            at = Where.SHEET
        elif at is Where.APART and die not in sent and _beside(sighting, presumed_tray):
            at = Where.TRAY
        if at is Where.SHEET:
            faults.append(Fault("two-dice-picked", die))
            cost += 0 if pick_at in (Where.SHEET, Where.APART, Where.GONE) else odds.HOPELESS
        elif at is Where.TRAY and die not in sent and not (pick and die.lower_than(pick) is None):
            if die.colour in turn.excused:
                to_fetch.append(die)
                cost += STILL_TO_FETCH
            else:
                faults.append(Fault("wrong-die-on-tray", die))
        elif not (pick and die in sent and is_on_tray(die, step)):
            cost += (AFTER_THE_PICK if picked else STILL_IN_PLAY).get(at, 0)

    gone = [die for die in turn.thrown if where[die.colour] is Where.GONE and die.colour not in turn.waived]
    if pick_at is Where.LYING and len(gone) == 1 and _put_away(gone[0], before, step):
        cost += LOWER_DIE_KEPT
    if step.lingering and len(gone) == 2 < len(turn.thrown):
        if pick not in gone:
            cost += odds.FOUL
        elif (second := gone[gone[0] is pick]) and not _in_a_hand(second, others, sent, where, step):
            faults.append(Fault("two-dice-picked", second))
            cost -= STILL_IN_PLAY[Where.GONE]
    if not pick and len(others) > 1 and all(where[die.colour] in STILL_IN_PLAY for die in others):
        cost = ALL_GATHERED + (odds.REROLL if before.pick_shows == "rests" or was_put_away else 0)

    on_tray = (*turn.tray, *(die for die in sent if is_on_tray(die, step)))
    owed = tuple(die for die in (*turn.tray, *(sent if pick else ())) if not is_on_tray(die, step))
    passed = not pick and turn.roll == ROLLS and all(where[die.colour] is Where.TRAY for die in others)
    layout = Layout(
        cost=cost + odds.fouls(len(faults)) - SAME_PICK_BONUS * same_pick,
        pick=pick,
        put_away=put_away,
        owed=tuple(die for die in owed if die.colour not in turn.waived),
        to_fetch=tuple(to_fetch),
        on_tray=on_tray,
        faults=tuple(faults) if pick else _whatever_the_pick(faults, others, where),
        over=passed or bool(pick and turn.ends_with(pick)),
    )
    left_the_throw = pick_at is Where.SHIFTED or (pick_at is Where.GONE and same_pick and len(gone) == 1)
    if placed or (left_the_throw and any(where[die.colour] is Where.TRAY for die in sent)):
        return replace(layout, pick_shows="rests")
    if pick_at is Where.GONE and (same_pick or all(die is pick or die in sent for die in gone)):
        return replace(layout, pick_shows="gone")
    return layout


def _guided_layout(turn: TurnState, pick: Counted, where: Mapping[str, Where], step: Step) -> Layout:
    """With the pick known, a die in the wrong place is only a step still to be made."""
    sent = turn.sent_to_tray(pick)
    staying = [die for die in turn.thrown if die is not pick and die not in sent]
    at = where[pick.colour]
    return Layout(
        pick=pick,
        pick_shows="rests" if at in (Where.SHEET, Where.APART) else "gone" if at is Where.GONE else "not",
        owed=tuple(die for die in (*turn.tray, *sent) if not is_on_tray(die, step)),
        to_fetch=tuple(die for die in staying if where[die.colour] in (Where.TRAY, Where.SHEET)),
        on_tray=(*turn.tray, *(die for die in sent if is_on_tray(die, step))),
        over=not staying,
    )


def _put_away(die: Counted, before: Layout, step: Step) -> bool:
    """A die that is gone lies on a sheet out of view, rather than in a hand on its way to the tray."""
    was_the_pick = (
        before.pick_shows == "gone" and before.pick is not None and before.pick.colour == die.colour
    )
    return step.lingering or (was_the_pick and (bool(before.faults) or not step.hand_in_view))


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


def _in_a_hand(
    die: Counted, others: Sequence[Counted], sent: Sequence[Counted], where: Mapping[str, Where], step: Step
) -> bool:
    """A second die may be gone if it is the last one for the tray, or all that is left to throw."""
    if die in sent:
        return not step.tray_known or all(each is die or where[each.colour] is Where.TRAY for each in sent)
    return len(others) - len(sent) == 1


def solo_split(turn: TurnState) -> tuple[tuple[Counted, ...], tuple[Counted, ...]]:
    """The dice that must go on the tray in the solo turn, and the tied ones that fill it up."""
    dice = sorted(turn.thrown, key=lambda die: die.value or 0)
    last_on, first_off = dice[SOLO_TRAY - 1], dice[SOLO_TRAY]
    must = tuple(die for die in dice if die.lower_than(first_off))
    return must, tuple(die for die in dice if die not in must and die.value == last_on.value)


def _solo_layout(turn: TurnState, where: Mapping[str, Where], step: Step) -> Layout:
    if len(turn.thrown) <= SOLO_TRAY or any(die.value is None for die in turn.thrown):
        return Layout()
    must, tied = solo_split(turn)
    laid = [die for die in turn.thrown if where[die.colour] is Where.TRAY]
    wrong = [die for die in laid if die not in must and die not in tied]
    if len(must) + len(too_many := [die for die in laid if die in tied]) > SOLO_TRAY:
        wrong += too_many
    wrong += [die for die in must if where[die.colour] is Where.SHEET]
    faults = tuple(Fault("wrong-solo-tray", die) for die in wrong if die.colour not in turn.waived)
    there = [die for die in (*must, *tied) if is_on_tray(die, step)]
    on_tray = tuple(laid if turn.waived else there[:SOLO_TRAY])
    over = (
        len(on_tray) >= SOLO_TRAY and not faults and (bool(turn.waived) or all(die in there for die in must))
    )
    return Layout(cost=odds.fouls(len(faults)), on_tray=on_tray, faults=faults, over=over)


def _sightings(dice: Sequence[Counted], step: Step) -> list[Sighting | None]:
    """Those of these dice that have been put away from where they landed."""
    sightings = ((die, step.changes[die.colour].now) for die in dice)
    return [
        sighting
        for die, sighting in sightings
        if sighting and (die.place is None or sighting.distance(die.place) >= WELL_OUTSIDE)
    ]


def _beside(sighting: Sighting, others: Sequence[Sighting | None]) -> bool:
    return any(other and not other.gone and sighting.distance(other.place) < BESIDE for other in others)

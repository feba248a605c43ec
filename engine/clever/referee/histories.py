"""Every way in which a history can go on to the next settled table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...table import CLEVER_COLOURS
from ..turn import ROLLS
from . import odds
from .changes import Change, Sighting, Step
from .fouls import colours_of, due_after, laid_out, mended
from .layout import AS_PICK, WELL_OUTSIDE, Where
from .state import Counted, Fault, History, Layout, Limits, TurnState
from .throws import later_throws

# Roll counts times seats that can be in doubt at once; more only slows a long game.
MOST_HISTORIES = 16
# A foul needs most of a first throw: fewer dice on the move are a hand-over in stages.
FEWEST_IN_FIRST_THROW = 4


def advance(histories: Sequence[History], step: Step) -> list[History]:
    """The histories that fit, likeliest first, with the best one's cost brought back to 0."""
    found: list[History] = []
    limit = odds.IMPOSSIBLE
    for before in histories:
        for after in _continue(before, step, limit):
            found.append(after)
            limit = min(limit, after.total + odds.HOPELESS)
    found.sort(key=lambda history: history.total)
    # A wrong throw that is not the likeliest story now will not be called later either.
    still_open = {fault for history in histories[:1] for fault in history.turn.faults}
    found = [
        history
        for history in found
        if still_open.issuperset(history.turn.faults) or history.total < found[0].total + odds.BEYOND_DOUBT
    ]
    kept: dict[TurnState, History] = {}
    for history in found:
        if history.total < limit and len(kept) < MOST_HISTORIES:
            kept.setdefault(_as_seen(history.turn), replace(history, cost=history.cost - found[0].cost))
    return list(kept.values())


def _as_seen(turn: TurnState) -> TurnState:
    """All that later tables can bear out. Whose turn it is does not show, so the likelier account stands."""
    return replace(turn, number=int(turn.passive), limits=Limits())


def as_it_lies(turn: TurnState, step: Step) -> list[History]:
    """Dice on the tray were sent there, dice on a sheet or out of view were picked, the rest is the throw."""
    sightings = {colour: change.now for colour, change in step.changes.items()}
    here = [
        Counted.of(colour, sighting)
        for colour, sighting in sightings.items()
        if sighting and not sighting.gone
    ]
    tray = tuple(replace(die, place=None) for die in here if die.zone == "tray")
    # A pick that lies apart, on a sheet that was not recognised, stays a pick.
    picked = {die.colour for die in turn.fields}
    thrown = tuple(die for die in here if die.zone == "open" and die.colour not in picked)
    if tray and not turn.passive and len(tray) + len(thrown) == len(CLEVER_COLOURS):
        # Some pick sent those dice to the tray.
        thrown = _without_outlier(thrown, step)
    taken = {die.colour for die in (*tray, *thrown)}
    fields = tuple(
        replace(Counted.of(c, sighting), place=None) for c, sighting in sightings.items() if c not in taken
    )
    pick = next((die for die in turn.thrown if die.colour not in taken and not turn.passive), None)
    if not thrown or len(fields) >= ROLLS:
        return [History(replace(turn.following(pick), prior_pick=None) if turn.roll else turn)]
    cast = frozenset(die.colour for die in thrown)
    lying = TurnState(turn.number, turn.solo, 1, thrown, fields, tray, throw_serial=step.serial, cast=cast)
    # With no pick since, these dice take the last throw's place.
    lying = replace(lying, earlier=turn.throws(pick) if pick else turn.earlier)
    rolls = [1] if turn.passive else range(len(fields) + 1, ROLLS + 1)
    return [
        laid_out(replace(lying, roll=roll), Layout(), step, index * odds.PASS)
        for index, roll in enumerate(rolls)
    ]


def _without_outlier(dice: tuple[Counted, ...], step: Step) -> tuple[Counted, ...]:
    """Leaves out the die that lies furthest from the others, if it is well out of their throw."""

    def outside(die: Counted) -> float:
        sighting = step.changes[die.colour].now
        others = [other.place for other in dice if other is not die and other.place is not None]
        return sighting.distance_to_group(others) if sighting and len(others) > 1 else 0

    outlier = max(dice, key=outside, default=None)
    return tuple(die for die in dice if die is not outlier or outside(die) < WELL_OUTSIDE)


def _continue(history: History, step: Step, limit: float) -> Iterator[History]:
    """May leave out those that would cost more than `limit`."""
    turn, cost = history.turn, history.cost
    if turn.roll == 0:
        yield from _between_turns(turn, step, cost)
        return
    if turn.told_pick and (searched := _only_searched(history, step)):
        yield searched
        return
    unthrown = _without_throw(history, step)
    yield unthrown
    limit = min(limit, unthrown.total + odds.HOPELESS)
    if not step.touched and not any(change.vanished for change in step.changes.values()):
        return
    yield from _turn_ends(history, step)
    if any(
        cost + odds.thrown_along(step.changes[colour], step, expected=True) < limit for colour in step.touched
    ):
        yield from later_throws(turn, history.layout, step, cost, limit)
        if turn.faults and not turn.passive:
            accepted = turn.with_faults_accepted()
            yield from later_throws(accepted, Layout(), step, cost + odds.PLAYED_ON, limit, let_pass=True)


def _only_searched(history: History, step: Step) -> History | None:
    """After a pick by key, whatever falls short of a plain throw is a hand feeling for the dice."""
    turn, before = history.turn, history.layout
    for fault in turn.faults:
        turn = mended(turn, fault, step.changes[fault.die.colour], step)
    searched = laid_out(turn, before, step, history.cost)
    layout = searched.layout
    ready = before.pick_shows != "not" and not before.owed
    rolled = {colour for colour, change in step.changes.items() if change.far and not change.by_hand}
    if layout.over:
        if ready or len(rolled) >= FEWEST_IN_FIRST_THROW:
            return None
        scattered = sum(change.loose and (change.far or change.returned) for change in step.changes.values())
        return replace(searched, cost=searched.cost + odds.SCATTERED_BY_A_SEARCH * scattered)
    due = due_after(turn, layout.pick)
    if ready:
        thrown = 2 * len(due & rolled) > len(due) or (due <= step.moved.keys() and not step.heaped)
        # A die that fell off the table comes back after the others have landed.
        in_view = {colour for colour in due if step.changes[colour].seen}
        thrown = thrown or step.rolled_alone(in_view)
    else:
        thrown = due <= rolled and layout.pick_shows != "not" and (len(due) > 1 or not layout.owed)
    return None if thrown else searched


def _without_throw(history: History, step: Step) -> History:
    turn, cost, layout = history.turn, history.cost, history.layout
    if layout.pick_shows != "not" and not history.faults and step.rolled_alone(due_after(turn, layout.pick)):
        cost += odds.STIRRED_WHEN_DUE
    for colour in CLEVER_COLOURS:
        turn, further = _not_thrown(turn, colour, step)
        cost += further
    for die in turn.thrown:
        if sighting := _put_back(die, turn, history.layout, step):
            turn = turn.recounted(replace(die, place=sighting.place, zone="open"))
    after = laid_out(turn, layout, step, cost)
    return replace(after, cost=cost + odds.PICK_LEFT_LYING * _pick_left_lying(layout, after.layout, step))


def _pick_left_lying(before: Layout, after: Layout, step: Step) -> bool:
    if not before.pick or not after.pick or before.pick.colour == after.pick.colour:
        return False
    change = step.changes[before.pick.colour]
    return before.pick_shows == after.pick_shows == "rests" and change.in_open and not change.stirred


def _put_back(die: Counted, turn: TurnState, before: Layout, step: Step) -> Sighting | None:
    """A die that returns to the open table is in the throw again, wherever it is laid."""
    change = step.changes[die.colour]
    if not (change.far and change.in_open and change.before and die.value):
        return None
    left = change.before.die.zone
    blamed = any(
        fault.die.colour == die.colour and fault.reason != "two-dice-picked" for fault in before.faults
    )
    from_its_place = left != die.zone and (left == "sheet" or (left == "tray" and step.tray_known))
    refused = before.put_away and before.pick == die and die.colour in turn.limits.misfits
    # Of two dice that were taken out of the picture, the one that stays away is the pick.
    away = before.pick and step.changes[before.pick.colour].now
    second = change.returned and before.pick_shows == "gone" and away and away.gone and step.hands_gone
    return change.seen if from_its_place or refused or ((blamed or second) and step.tray_known) else None


def _not_thrown(turn: TurnState, colour: str, step: Step) -> tuple[TurnState, float]:
    """What it means for the turn that this die lies as it does, and how unlikely that is."""
    change, counted = step.changes[colour], turn.counted(colour)
    sighting = change.seen
    if fault := turn.fault_of(colour):
        return mended(turn, fault, change, step), 0
    if counted is None or sighting is None:
        return turn, 0
    if counted.value is None:
        return _came_into_view(turn, colour, change), 0
    if turn.told_pick or (turn.guided and counted not in turn.thrown):
        return turn, odds.carried(change, counted, step) if turn.told_pick else 0
    if _was_turned(counted, change, step) and colour not in turn.waived:
        if counted in turn.thrown and counted.place is None:
            # It was first seen after it had been carried, so this may put a tumble right.
            return turn.recounted(replace(counted, value=sighting.die.value)), 0
        return replace(
            turn, faults=(*turn.faults, Fault("die-turned", Counted.of(colour, sighting)))
        ), odds.FOUL
    cost = odds.carried(change, counted, step)
    if change.far and not change.renumbered and counted.sure and sighting.die.value != counted.value:
        cost += odds.NOT_TURNED_BACK
    if counted in turn.fields and change.far and change.was_in_open and sighting.die.zone != "open":
        cost += odds.PICK_MOVED_LATE
    if not counted.sure and (sighting.die.sure or not change.far):
        return turn.recounted(replace(counted, value=sighting.die.value, sure=sighting.die.sure)), cost
    return turn, cost


def _was_turned(counted: Counted, change: Change, step: Step) -> bool:
    if not change.seen or not change.before or not change.renumbered or change.far:
        return False
    if odds.was_dropped(change, step):
        return False
    showed_its_number = change.before.die.value == counted.value
    return counted.sure and change.seen.die.sure and showed_its_number


def _came_into_view(turn: TurnState, colour: str, change: Change) -> TurnState:
    die = Counted.of(colour, change.seen)
    if not change.stirred and not change.returned and any(each.colour == colour for each in turn.thrown):
        return replace(turn, faults=(*turn.faults, Fault("die-left-out", die)))
    carried_first = change.by_hand and not change.in_open
    return turn.recounted(replace(die, place=None) if carried_first else die)


def _turn_ends(history: History, step: Step) -> Iterator[History]:
    turn, layout = history.turn, history.layout
    following = replace(turn.following(_last_pick(turn, layout)), let_pass=bool(history.faults))
    if layout.over or turn.roll == ROLLS:
        if _clearing_up(turn, layout, step):
            far_fetched = 0 if layout.faults else max(layout.cost - AS_PICK[Where.GONE], 0)
            far_fetched += odds.CLEARING_UP_BY_ONE * _may_be_picking(turn, layout, step)
            yield from _between_turns(following, step, history.cost + odds.CLEARING_UP + far_fetched)
        elif not turn.limits.reroll and len(turn.thrown) == len(CLEVER_COLOURS):
            # After three passes no die need have moved before the next player throws.
            yield from _first_throws(following, step, history.cost + odds.LAST_PICK_UNSEEN)
        return
    picked = layout.pick_shows == "rests" or (layout.pick_shows == "gone" and layout.put_away)
    if turn.passive:
        unlikely = odds.PLAYED_ON
        yield from _first_throws(
            TurnState(turn.number, turn.solo, earlier=turn.earlier), step, history.cost + odds.PASS
        )
    elif not picked and turn.fields and any(map(turn.ends_with, turn.thrown)):
        unlikely, following = odds.LAST_PICK_UNSEEN, turn.following()
    else:
        unlikely, following = odds.ROLLS_MISSED, replace(following, let_pass=True)
    if not turn.passive and layout.pick_shows != "rests":
        # A reroll throws these too, so how they came down speaks no more against that than this.
        again = colours_of(turn.thrown).intersection(step.moved)
        unlikely += sum(odds.thrown_along(step.changes[colour], step) for colour in again)
    yield from _first_throws(following, step, history.cost + unlikely)


def _last_pick(turn: TurnState, layout: Layout) -> Counted | None:
    """A last die that was thrown onto the tray, and is gathered from there, was passed."""
    pick = layout.pick
    from_the_tray = pick and pick.zone == "tray" and layout.pick_shows != "rests" and len(turn.thrown) == 1
    return None if from_the_tray and turn.roll == ROLLS and turn.limits.passing else pick


def _may_be_picking(turn: TurnState, layout: Layout, step: Step) -> bool:
    gone = [colour for colour, change in step.changes.items() if change.vanished]
    placed = colours_of((*turn.fields, *turn.tray)).intersection(gone)
    return step.hand_in_view and not layout.over and not step.moved and len(placed) == 1 and len(gone) <= 2


def _clearing_up(turn: TurnState, layout: Layout, step: Step) -> bool:
    """A die that had found its place has left it, or the leftovers are swept up by hand."""
    settled = colours_of(
        (
            *turn.fields,
            *(die for die in layout.on_tray if die.zone != "tray" or die not in turn.thrown or layout.over),
            *([layout.pick] if layout.pick and layout.pick_shows == "rests" else []),
        )
    )
    for colour, change in step.changes.items():
        if (colour in settled or turn.passive) and (change.vanished or change.far):
            return True
        swept_up = change.far and change.in_open and (step.heaped or (change.by_hand and step.tray_known))
        if swept_up and layout.over and layout.pick_shows == "rests":
            return True
    return False


def _between_turns(turn: TurnState, step: Step, cost: float) -> Iterator[History]:
    yield from _first_throws(turn, step, cost)
    cost += odds.gathered(step)
    yield History(turn, Layout(), cost)
    # One die that moves among six is a pick from the throw before, rather than a throw of its own.
    laid_out = len(step.moved) > 1 or not all(
        change.was_in_open and not change.returned for change in step.changes.values()
    )
    if step.moved and laid_out and all(change.in_open for change in step.changes.values()):
        yield _first_roll(turn, step, cost + odds.THROW_UNSEEN, [])


def _first_throws(turn: TurnState, step: Step, cost: float) -> Iterator[History]:
    cost += odds.first_throw(step)
    if cost == odds.IMPOSSIBLE:
        return
    lying = {
        colour: change for colour, change in step.changes.items() if change.seen and colour not in step.moved
    }
    yield _first_roll(
        turn, step, cost + sum(odds.thrown_along(change, step) for change in lying.values()), []
    )
    if lying and len(step.moved) >= FEWEST_IN_FIRST_THROW:
        yield _first_roll(turn, step, cost + odds.fouls(len(lying)), list(lying))


def _first_roll(turn: TurnState, step: Step, cost: float, left_out: Sequence[str]) -> History:
    dice = [Counted.of(colour, step.changes[colour].seen) for colour in CLEVER_COLOURS]
    rolled = replace(
        turn,
        roll=1,
        thrown=tuple(Counted(die.colour) if die.colour in left_out else die for die in dice),
        faults=tuple(Fault("die-left-out", die) for die in dice if die.colour in left_out),
        throw_serial=step.serial,
        cast=frozenset(CLEVER_COLOURS) - set(left_out),
    )
    return laid_out(rolled, Layout(), step, cost)

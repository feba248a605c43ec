"""Every way in which a history can go on to the next settled table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...refereeing.evidence import BEYOND_DOUBT, FOUL, HOPELESS, IMPOSSIBLE
from ..colours import CLEVER_COLOURS
from . import odds
from .changes import Change, Sighting, Step
from .fouls import mended
from .layout import laid_out
from .state import Counted, Fault, History, Layout, Limits, TurnState
from .throws import later_throws
from .turn_ends import FEWEST_IN_FIRST_THROW, between_turns, turn_ends

# Roll counts times seats that can be in doubt at once; more only slows a long game.
MOST_HISTORIES = 16


def advance(histories: Sequence[History], step: Step) -> list[History]:
    """The histories that fit, likeliest first, with the best one's cost brought back to 0."""
    found: list[History] = []
    limit = IMPOSSIBLE
    for before in histories:
        for after in _continue(before, step, limit):
            found.append(after)
            limit = min(limit, after.total + HOPELESS)
    found.sort(key=lambda history: history.total)
    # A wrong throw that is not the likeliest story now will not be called later either.
    still_open = {fault for history in histories[:1] for fault in history.turn.faults}
    found = [
        history
        for history in found
        if still_open.issuperset(history.turn.faults) or history.total < found[0].total + BEYOND_DOUBT
    ]
    kept: dict[TurnState, History] = {}
    for history in found:
        if history.total < limit and len(kept) < MOST_HISTORIES:
            kept.setdefault(_as_seen(history.turn), replace(history, cost=history.cost - found[0].cost))
    return list(kept.values())


def _as_seen(turn: TurnState) -> TurnState:
    """All that later tables can bear out. Whose turn it is does not show, so the likelier account stands."""
    return replace(turn, number=int(turn.passive), limits=Limits())


def _continue(history: History, step: Step, limit: float) -> Iterator[History]:
    """May leave out those that would cost more than `limit`."""
    turn, cost = history.turn, history.cost
    if turn.roll == 0:
        yield from between_turns(turn, step, cost)
        return
    if turn.told_pick and (searched := _only_searched(history, step)):
        yield searched
        return
    unthrown = _without_throw(history, step)
    yield unthrown
    limit = min(limit, unthrown.total + HOPELESS)
    if not step.touched and not any(change.vanished for change in step.changes.values()):
        return
    yield from turn_ends(history, step)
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
    ready = before.shown_pick and not before.owed
    rolled = {colour for colour, change in step.changes.items() if change.far and not change.by_hand}
    if layout.over:
        if ready or len(rolled) >= FEWEST_IN_FIRST_THROW:
            return None
        scattered = sum(change.loose and (change.far or change.returned) for change in step.changes.values())
        return replace(searched, cost=searched.cost + odds.SCATTERED_BY_A_SEARCH * scattered)
    due = turn.due_after(layout.pick)
    if ready:
        thrown = 2 * len(due & rolled) > len(due) or (due <= step.moved.keys() and not step.heaped)
        # A die that fell off the table comes back after the others have landed.
        in_view = {colour for colour in due if step.changes[colour].seen}
        thrown = thrown or step.rolled_alone(in_view)
    else:
        thrown = due <= rolled and layout.shown_pick and (len(due) > 1 or not layout.owed)
    return None if thrown else searched


def _without_throw(history: History, step: Step) -> History:
    turn, cost, layout = history.turn, history.cost, history.layout
    if layout.shown_pick and not history.faults and step.rolled_alone(turn.due_after(layout.pick)):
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
        return replace(turn, faults=(*turn.faults, Fault("die-turned", Counted.of(colour, sighting)))), FOUL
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
    if not change.touched and any(each.colour == colour for each in turn.thrown):
        return replace(turn, faults=(*turn.faults, Fault("die-left-out", die)))
    carried_first = change.by_hand and not change.in_open
    return turn.recounted(replace(die, place=None) if carried_first else die)

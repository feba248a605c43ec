"""The ways in which a step can be a throw within a turn: legal ones, and the foul that fits best."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...distances import NUDGED
from ...table import CLEVER_COLOURS
from ..turn import ROLLS
from . import odds
from .changes import Change, Step
from .fouls import colours_of, due_after, laid_out, mended
from .layout import AS_PICK, Where, whereabouts
from .state import Counted, Fault, History, Layout, Reason, TurnState

# A die goes against the rules in a foul's account only where that explains it this much better.
CLEARLY_BETTER = 1.5


def later_throws(
    turn: TurnState, before: Layout, step: Step, cost: float, limit: float, let_pass: bool = False
) -> Iterator[History]:
    where = whereabouts(turn, step)
    if not turn.told_pick:
        yield from _thrown_alone(turn, before, where, step, cost)
    if turn.passive:
        return
    turn = replace(turn, let_pass=let_pass)
    picks = sorted((None, *turn.thrown), key=lambda pick: pick != before.pick)
    if turn.told_pick:
        picks = [turn.counted(turn.told_pick)]
    elif before.pick and before.pick_shows == "rests" and not before.faults:
        change = step.changes[before.pick.colour]
        picks = picks[:1] if change.seen and not change.stirred else picks
    for pick in picks:
        if pick is None or pick.value is not None:
            for history in _throws_after(turn, pick, before, where, step, cost, limit):
                limit = min(limit, history.total + odds.HOPELESS)
                yield history


def _thrown_alone(
    turn: TurnState, before: Layout, where: dict[str, Where], step: Step, cost: float
) -> Iterator[History]:
    """A cocked or fallen die, before anything else has happened to the throw."""
    if len(step.moved) != 1 or len(turn.thrown) < 2:
        return
    [(colour, sighting)] = step.moved.items()
    counted, change = turn.counted(colour), step.changes[colour]
    if colour not in where or counted is None or counted.value is None or turn.fault_of(colour):
        return
    if any(at in (Where.SHEET, Where.TRAY, Where.APART) for other, at in where.items() if other != colour):
        return
    if any(other.returned for other in step.changes.values() if other is not change):
        return
    rolled = step.rolled_alone([colour]) and change.was_in_open and change.distance > 2 * NUDGED
    if not change.renumbered and (change.by_hand or (counted.sure and not rolled)):
        return
    alone = odds.THROWN_ALONE if change.renumbered else odds.SAME_THROWN_ALONE
    cost += odds.thrown(change, step) + (alone if counted.sure else odds.UNCLEAR_THROWN_ALONE)
    if before.pick_shows != "not" and before.pick and before.pick.colour != colour:
        cost += odds.FOUL
    if change.by_hand and where[colour] is Where.APART:
        cost += odds.WITHOUT_A_HAND
    again = turn.recounted(Counted.of(colour, sighting))
    again = replace(again, throw_serial=step.serial, cast=frozenset([colour]), prior_pick=None)
    yield laid_out(again, Layout(), step, cost)


def _throws_after(
    turn: TurnState,
    pick: Counted | None,
    before: Layout,
    where: dict[str, Where],
    step: Step,
    cost: float,
    limit: float,
) -> Iterator[History]:
    """With this pick, or none: the legal throw, and the foul that fits best."""
    sent = turn.sent_to_tray(pick) if pick else ()
    due = due_after(turn, pick)
    shown_pick = before.pick.colour if before.pick and before.pick_shows != "not" else None
    expected = pick is not None and pick.colour == shown_pick
    costs: dict[str, tuple[float, float]] = {}
    for colour, change in step.changes.items():
        as_thrown = odds.thrown_along(change, step, expected) if colour in due else odds.thrown(change, step)
        as_kept = odds.kept_back(change, turn.counted(colour), step)
        if expected and colour in due:
            as_thrown = min(as_thrown, odds.landed_earlier(change, turn.counted(colour), step))
        if colour in due and (change.stirred or change.returned) and change.loose:
            as_kept = max(as_kept, as_thrown)
        elif colour in due and change.far and change.in_open and step.tray_known:
            as_kept = max(as_kept, odds.LAID_ASIDE)
        if pick and colour == pick.colour:
            rested = colour == shown_pick and before.pick_shows == "rests"
            as_kept = (
                as_kept if rested or where[colour] is Where.SHIFTED else odds.carried(change, pick, step)
            )
            if colour != shown_pick:
                as_kept += _as_pick(where[colour], sent, where) + odds.picked_unseen(change, turn, step)
            as_kept += 0 if rested else odds.picked_without_a_hand(change, step)
            as_thrown = as_thrown if rested else odds.IMPOSSIBLE
        elif colour == shown_pick and colour in due:
            as_thrown += _taking_back(turn, before, change)
        elif colour == shown_pick and step.tray_known and where[colour] in (Where.GONE, Where.SHEET):
            # It would have had to go to the tray for the other pick.
            as_kept += odds.TAKEN_BACK_FROM_TRAY_UNSEEN if before.put_away else odds.TAKEN_BACK_UNSEEN
        elif turn.fault_of(colour) and colour not in due:
            as_kept = min(as_kept, odds.PLAYED_ON)
        elif not expected and colour in colours_of(sent) and where[colour] in (Where.LYING, Where.SHIFTED):
            as_kept += odds.NOT_PUT_ON_THE_TRAY
        costs[colour] = (as_thrown, as_kept)

    # An unread die, or one that the players vouch for, may go either way.
    free = {die.colour for die in turn.thrown if pick and die.value is None} | turn.waived
    cost += odds.PLAYED_WITHOUT_A_DIE * any(pick and die.value is None for die in turn.thrown)
    due = {c for c in costs if (costs[c][0] < costs[c][1] if c in free else c in due)}
    wrong = {
        colour
        for colour, (as_thrown, as_kept) in costs.items()
        if step.changes[colour].seen
        and (as_kept + CLEARLY_BETTER < as_thrown if colour in due else as_thrown + CLEARLY_BETTER < as_kept)
    }
    if not due and any(colour in wrong or step.changes[colour].returned for colour in colours_of(sent)):
        # Leftovers are thrown together, so one that lands near its old place went with the rest.
        for colour in colours_of(sent) & set(step.touched) - wrong:
            change = step.changes[colour]
            if step.landings and change.loose:
                wrong.add(colour)
                costs[colour] = (min(*costs[colour], odds.NEAR_ITS_OLD_PLACE), costs[colour][1])
    unshown = pick and pick.colour != shown_pick and odds.came_down_among(step.changes[pick.colour], step)
    for cast in (due, due ^ wrong) if wrong else (due,):
        total = cost + sum(costs[colour][colour not in cast] for colour in costs)
        total += odds.FOUL_BY_AN_UNSHOWN_PICK if unshown and cast != due else 0
        if total + odds.fouls(len(cast ^ due) if due else 1) < limit and any(
            colour in (step.touched if expected else step.moved) for colour in cast
        ):
            yield from _after_throw(turn, pick, frozenset(due), frozenset(cast), before, where, step, total)


def _as_pick(at: Where, sent: Sequence[Counted], where: dict[str, Where]) -> float:
    """A die that was never moved is a pick only if the tray bears that out."""
    if at is Where.LYING and not any(where[die.colour] is Where.TRAY for die in sent):
        return odds.IMPOSSIBLE
    return AS_PICK[at]


def _taking_back(turn: TurnState, before: Layout, change: Change) -> float:
    if before.pick_shows == "gone":
        return 0 if change.seen else odds.TAKEN_BACK_FROM_TRAY_UNSEEN if before.put_away else odds.PLAYED_ON
    tray_was_used = len(before.on_tray) > len(turn.tray)
    return odds.TAKEN_BACK_FROM_TRAY_UNSEEN if tray_was_used else odds.TAKEN_BACK_UNSEEN


def _after_throw(
    turn: TurnState,
    pick: Counted | None,
    due: frozenset[str],
    cast: frozenset[str],
    before: Layout,
    where: dict[str, Where],
    step: Step,
    cost: float,
) -> Iterator[History]:
    def fault(colour: str) -> Fault:
        die = Counted.of(colour, step.changes[colour].seen)
        return Fault(_reason(turn, pick, colour, colour in cast, where.get(colour)), die)

    faults = tuple(fault(colour) for colour in CLEVER_COLOURS if colour in cast ^ due)
    # To throw on after the last roll is one slip, however many dice are left.
    cost += odds.fouls(len(faults) if due or turn.roll < ROLLS else 1)
    if not cast & due:
        # Only dice that were out of play have been thrown, so the roll is still the same.
        leftovers = colours_of((*before.owed, *(die for die in turn.thrown if before.owed and die != pick)))
        if not (before.over and cast - leftovers) and not cast & colours_of(f.die for f in turn.faults):
            stray = tuple(fault for fault in faults if fault.die.colour in cast)
            kept = replace(turn, faults=(*turn.faults, *stray), throw_serial=step.serial, cast=cast)
            if pick or not cast & colours_of(turn.thrown):
                held = before if pick is None else replace(before, pick=pick)
                yield History(replace(kept, prior_pick=None), replace(held, cost=0), cost)
        return

    same_numbers = len(cast) > 2 and not any(step.changes[colour].renumbered for colour in cast)
    cost += odds.THROWN_ALONE * same_numbers
    may_reroll = pick is None and turn.limits.reroll
    may_go_on = turn.roll < ROLLS and (pick is not None or turn.limits.passing)
    if pick is None and not may_reroll and not may_go_on:
        yield _thrown_once_too_often(turn, cast, step, cost)
        return
    thrown = tuple(
        Counted.of(c, step.changes[c].seen if c in cast else None) for c in CLEVER_COLOURS if c in due
    )
    fields = tuple(die for die in (*turn.fields, *([pick] if pick else [])) if die.colour not in due)
    elsewhere = due | colours_of(fields)
    tray = tuple(die for die in (*turn.tray, *turn.thrown) if die.colour not in elsewhere)
    after = TurnState(turn.number, turn.solo, turn.roll, thrown, fields, tray, faults)
    misfit = any(fault.reason == "pick-fits-nowhere" and fault.die == pick for fault in before.faults)
    after = replace(after, throw_serial=step.serial, cast=cast, prior_pick=pick, guided=turn.guided)
    after = replace(after, let_pass=turn.let_pass or misfit, earlier=turn.throws(pick))
    for old in turn.faults:
        if old.die.colour not in due | cast and mended(turn, old, step.changes[old.die.colour], step) is turn:
            after = replace(after, let_pass=True) if pick else replace(after, faults=(*after.faults, old))
    if may_reroll:
        yield laid_out(after, Layout(), step, cost + odds.REROLL)
    if may_go_on:
        yield laid_out(replace(after, roll=turn.roll + 1), Layout(), step, cost + (0 if pick else odds.PASS))


def _thrown_once_too_often(turn: TurnState, cast: frozenset[str], step: Step, cost: float) -> History:
    """The numbers of the throw before still count, wherever its dice lie now."""
    landed = [Counted.of(d.colour, step.changes[d.colour].seen) for d in turn.thrown if d.colour in cast]
    for die in landed:
        before = turn.counted(die.colour)
        turn = turn.recounted(replace(die, value=before.value, sure=before.sure) if before else die)
    faults = tuple(Fault("no-reroll-left", die) for die in landed)
    again = replace(turn, faults=faults, throw_serial=step.serial, cast=cast, prior_pick=None)
    return laid_out(again, Layout(), step, cost + odds.FOUL)


def _reason(turn: TurnState, pick: Counted | None, colour: str, thrown: bool, at: Where | None) -> Reason:
    if not thrown:
        if at is Where.TRAY:
            return "wrong-die-on-tray"
        return "two-dice-picked" if pick and at is Where.SHEET else "die-left-out"
    if colour in colours_of(turn.fields) or (pick and colour == pick.colour):
        return "picked-die-thrown"
    if colour in colours_of(turn.tray) or (colour in turn.excused and turn.roll < ROLLS):
        return "tray-die-thrown"
    return "no-roll-left" if turn.roll == ROLLS else "lower-die-thrown"

"""The ways in which a step can end a turn: the dice are cleared up, or the next player throws."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...refereeing.evidence import IMPOSSIBLE
from ..colours import CLEVER_COLOURS
from ..turn import ROLLS
from . import odds
from .changes import Step
from .layout import laid_out
from .pick_guess import AS_PICK
from .state import Counted, Fault, History, Layout, TurnState, colours_of
from .whereabouts import Where

# A foul needs most of a first throw: fewer dice on the move are a hand-over in stages.
FEWEST_IN_FIRST_THROW = 4


def turn_ends(history: History, step: Step) -> Iterator[History]:
    turn, layout = history.turn, history.layout
    following = replace(turn.following(_last_pick(turn, layout)), let_pass=bool(history.faults))
    if layout.over or turn.roll == ROLLS:
        if _clearing_up(turn, layout, step):
            far_fetched = 0 if layout.faults else max(layout.cost - AS_PICK[Where.GONE], 0)
            far_fetched += odds.CLEARING_UP_BY_ONE * _may_be_picking(turn, layout, step)
            yield from between_turns(following, step, history.cost + odds.CLEARING_UP + far_fetched)
        elif not turn.limits.reroll and len(turn.thrown) == len(CLEVER_COLOURS):
            # After three passes no die need have moved before the next player throws.
            yield from _first_throws(following, step, history.cost + odds.LAST_PICK_UNSEEN)
        return
    picked = layout.pick_is_placed(layout.put_away)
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


def between_turns(turn: TurnState, step: Step, cost: float) -> Iterator[History]:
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
    if cost == IMPOSSIBLE:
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

"""The ways in which a step can be a throw within a turn: legal ones, and the foul that fits best."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...distances import NUDGED
from ...refereeing.evidence import FOUL, HOPELESS
from ..colours import CLEVER_COLOURS
from ..turn import ROLLS
from . import odds
from .changes import Step
from .die_costs import DieCosts
from .fouls import mended, reason_for
from .layout import laid_out
from .state import Counted, Fault, History, Layout, TurnState, colours_of
from .whereabouts import Where, whereabouts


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
        picks = [turn.told_die]
    elif before.pick and before.pick_shows == "rests" and not before.faults:
        change = step.changes[before.pick.colour]
        picks = picks[:1] if change.seen and not change.stirred else picks
    for pick in picks:
        if pick is None or pick.value is not None:
            for history in _NextThrow(turn, pick, before, where, step).histories(cost, limit):
                limit = min(limit, history.total + HOPELESS)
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
    if before.shown_pick not in (None, colour):
        cost += FOUL
    if change.by_hand and where[colour] is Where.APART:
        cost += odds.WITHOUT_A_HAND
    again = turn.recounted(Counted.of(colour, sighting)).thrown_again(step.serial, [colour])
    yield laid_out(again, Layout(), step, cost)


class _NextThrow:
    """The guess that a step is the throw after this pick, or with None after a reroll or a pass."""

    def __init__(
        self, turn: TurnState, pick: Counted | None, before: Layout, where: dict[str, Where], step: Step
    ) -> None:
        self._turn, self._pick, self._before, self._where, self._step = turn, pick, before, where, step
        self._costs = costs = DieCosts(turn, pick, before, where, step)
        # An unread die, or one that the players vouch for, may go either way.
        self._unread = {die.colour for die in turn.thrown if pick and die.value is None}
        free = self._unread | turn.waived
        self._due = costs.due - free | {
            colour for colour in free if costs.thrown[colour] < costs.kept[colour]
        }

    def histories(self, cost: float, limit: float) -> Iterator[History]:
        """Gives the legal throw, and the foul that fits best, unless they would cost more than `limit`."""
        due, pick, costs, step = self._due, self._pick, self._costs, self._step
        cost += odds.PLAYED_WITHOUT_A_DIE * bool(self._unread)
        wrong = costs.against_the_rules(due)
        pick_in_throw = pick and not costs.expected and odds.came_down_among(step.changes[pick.colour], step)
        for cast in (due, due ^ wrong) if wrong else (due,):
            total = cost + costs.total(cast)
            total += odds.FOUL_BY_AN_UNSHOWN_PICK if pick_in_throw and cast != due else 0
            shows = not cast.isdisjoint(step.touched if costs.expected else step.moved)
            if shows and total + odds.fouls(len(cast ^ due) if due else 1) < limit:
                yield from self._after(cast, total)

    def _after(self, cast: frozenset[str], cost: float) -> Iterator[History]:
        """Gives what may follow if just the dice in `cast` were thrown."""
        turn, pick, step, due = self._turn, self._pick, self._step, self._due
        faults = tuple(self._fault(colour, cast) for colour in CLEVER_COLOURS if colour in cast ^ due)
        # To throw on after the last roll is one slip, however many dice are left.
        cost += odds.fouls(len(faults) if due or turn.roll < ROLLS else 1)
        if not cast & due:
            yield from self._only_strays(cast, faults, cost)
            return
        same_numbers = len(cast) > 2 and not any(step.changes[colour].renumbered for colour in cast)
        cost += odds.THROWN_ALONE * same_numbers
        may_reroll = pick is None and turn.limits.reroll
        may_go_on = turn.roll < ROLLS and (pick is not None or turn.limits.passing)
        after = self._turn_after(cast, faults)
        if may_reroll:
            yield laid_out(after, Layout(), step, cost + odds.REROLL)
        if may_go_on:
            yield laid_out(
                replace(after, roll=turn.roll + 1), Layout(), step, cost + (0 if pick else odds.PASS)
            )
        if pick is None and not may_reroll and not may_go_on:
            yield _thrown_once_too_often(turn, cast, step, cost)

    def _fault(self, colour: str, cast: frozenset[str]) -> Fault:
        reason = reason_for(self._turn, self._pick, colour, colour in cast, self._where.get(colour))
        return Fault(reason, Counted.of(colour, self._step.changes[colour].seen))

    def _only_strays(self, cast: frozenset[str], faults: Sequence[Fault], cost: float) -> Iterator[History]:
        """Gives the foul in which only dice that were out of play are thrown, so that the roll stays."""
        turn, pick, before = self._turn, self._pick, self._before
        leftovers = colours_of((*before.owed, *(die for die in turn.thrown if before.owed and die != pick)))
        clearing_up = before.over and cast - leftovers
        if clearing_up or any(map(turn.fault_of, cast)) or (not pick and cast & colours_of(turn.thrown)):
            return
        strays = (fault for fault in faults if fault.die.colour in cast)
        after = replace(turn, faults=(*turn.faults, *strays)).thrown_again(self._step.serial, cast)
        yield History(after, replace(before, pick=pick or before.pick, cost=0), cost)

    def _turn_after(self, cast: frozenset[str], faults: tuple[Fault, ...]) -> TurnState:
        """The turn with this as its last throw. Older faults stay open, unless a pick has let them pass."""
        turn, pick, step, due = self._turn, self._pick, self._step, self._due
        fields = tuple(die for die in (*turn.fields, *([pick] if pick else [])) if die.colour not in due)
        unmended = tuple(
            old
            for old in turn.faults
            if old.die.colour not in due | cast
            and mended(turn, old, step.changes[old.die.colour], step) is turn
        )
        misfit = any(
            fault.reason == "pick-fits-nowhere" and fault.die == pick for fault in self._before.faults
        )
        return TurnState(
            turn.number,
            turn.solo,
            turn.roll,
            tuple(
                Counted.of(c, step.changes[c].seen if c in cast else None) for c in CLEVER_COLOURS if c in due
            ),
            fields,
            tuple(die for die in (*turn.tray, *turn.thrown) if die.colour not in due | colours_of(fields)),
            faults if pick else faults + unmended,
            throw_serial=step.serial,
            cast=cast,
            prior_pick=pick,
            let_pass=turn.let_pass or misfit or bool(pick and unmended),
            guided=turn.guided,
            earlier=turn.throws(pick),
        )


def _thrown_once_too_often(turn: TurnState, cast: frozenset[str], step: Step, cost: float) -> History:
    """The numbers of the throw before still count, wherever its dice lie now."""
    landed = [Counted.of(d.colour, step.changes[d.colour].seen) for d in turn.thrown if d.colour in cast]
    for die in landed:
        before = turn.counted(die.colour)
        turn = turn.recounted(replace(die, value=before.value, sure=before.sure) if before else die)
    faults = tuple(Fault("no-reroll-left", die) for die in landed)
    again = replace(turn, faults=faults).thrown_again(step.serial, cast)
    return laid_out(again, Layout(), step, cost + FOUL)

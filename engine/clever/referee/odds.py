"""What each explanation of Clever's dice costs, on the scale of `refereeing/evidence.py`.

The costs are set by judgement, and held in place by the seeded games in the tests.
"""

import math

from ...distances import NUDGED, STIRRED
from ...refereeing.evidence import BEYOND_DOUBT, FOUL, IMPOSSIBLE, learned_cost
from .changes import Change, Step
from .state import Counted, History, TurnState

EACH_FURTHER_FAULT = 1.0
# The throw is only wrong if a die that lies in the middle of it is the pick.
FOUL_BY_AN_UNSHOWN_PICK = 2.0
# A legal story at this cost makes the referee ask, and not accuse.
IN_DOUBT = FOUL + BEYOND_DOUBT / 2

REROLL = 1.0
PASS = 1.2
# A cocked or fallen die, thrown again alone. One that could not be read was probably cocked.
THROWN_ALONE = 2.8
UNCLEAR_THROWN_ALONE = 0.3
# The same, with the number that it had. Only the hand that was not on it tells that from a pick.
SAME_THROWN_ALONE = 1.4
# A die that was due is put down elsewhere on the open table, while the others are thrown.
LAID_ASIDE = 2.7
# A pick that was seen at rest is in the next throw. With lower dice on the tray, it was surely meant.
TAKEN_BACK_UNSEEN = 2.6
TAKEN_BACK_FROM_TRAY_UNSEEN = 4.5
# A die that was taken for a pick goes from the open table to the tray, or only now to a sheet.
PICK_MOVED_LATE = 2.0
# Another die is picked, and the one that was taken for the pick has not been put back.
PICK_LEFT_LYING = 2.0
# After a last pick by key, a die rolls across the table. That is no foul, but a roll may have been left.
SCATTERED_BY_A_SEARCH = 2.0
# A die that seemed to tumble on its way is moved on, and still shows its new number.
NOT_TURNED_BACK = 1.5
# Six dice are thrown although the last pick was never seen, or although whole rolls must have been missed.
LAST_PICK_UNSEEN = 2.5
ROLLS_MISSED = 7.0
PLAYED_ON = 1.5
# A die of the throw has never been in view, and a pick is made all the same.
PLAYED_WITHOUT_A_DIE = 2.5
# The next throw is made while a lower die still lies in the last, and no pick was seen.
NOT_PUT_ON_THE_TRAY = 1.5
# A throw was called, and nobody objected, although it never took place.
CALLED_IN_VAIN = 1.5
# A throw or a pick was called for the wrong player, and nobody objected.
CALLED_FOR_ANOTHER = 1.0
CLEARING_UP = 0.8
# Only one die that had its place is out of sight, beside a hand that may be laying the last pick down.
CLEARING_UP_BY_ONE = 1.0
# Dice roll over the table, with no hand on them, before the picks are cleared from the sheet.
TOSSED_ASIDE = 6.5
# Dice that were gathered, or lay there from the start, turn out to be a throw after all.
THROW_UNSEEN = 1.0
# One die leaves six that lay in the open, and it is no pick.
ONE_DIE_TAKEN = 1.5

OUT_OF_SIGHT = 2.5
NOT_ON_THE_SHEET = 3.0
SAME_NUMBER = 1.2
NEAR_ITS_OLD_PLACE = 1.5
# A die is laid down, and the hand is missed: at first, and at most on a camera that always shows it.
WITHOUT_A_HAND, NEVER_WITHOUT_A_HAND = 1.5, 3.0
# After a pick, just the dice that are due have stirred, with no hand on them, and that was no throw.
STIRRED_WHEN_DUE = 2.5
# A set-aside die comes down among a throw, and was not part of it.
AMONG_THE_THROWN = 7.0
# In die sides: how near to the throw that is, and how far a die can be knocked by it.
AMONG_WITHIN = 2.5
KNOCKED_WITHIN = 2.0


def thrown(change: Change, step: Step) -> float:
    """That this die was thrown."""
    if not change.seen:
        return OUT_OF_SIGHT
    if not change.stirred:
        return 2 * OUT_OF_SIGHT if change.returned else IMPOSSIBLE
    rolled = step.hands_show and change.renumbered and not change.by_hand
    left = change.distance > (STIRRED if rolled else 2 * STIRRED) or (rolled and change.returned)
    cost = 0 if change.far else 2.0 if left else 4.5
    if not change.in_open:
        cost += 2.0
    if change.by_hand:
        cost += 0.7
    if step.heaped:
        cost += 0.7
    if not change.renumbered:
        cost += SAME_NUMBER + (0 if change.in_open else 2.0) + (2.2 if change.by_hand else 0)
    return cost


def thrown_along(change: Change, step: Step, expected: bool = False) -> float:
    """That this die was thrown, as it was due to be. Beside dice that plainly were, less proof will do,
    and likewise when the pick has been made, so that the throw is `expected`."""
    cost = thrown(change, step)
    # A die that seems to lie as before still bears the mark of the hand that laid it there.
    if not change.seen or (change.by_hand and change.touched):
        return cost
    if expected and change.in_open and change.touched:
        return min(cost, NEAR_ITS_OLD_PLACE + (0 if change.renumbered else SAME_NUMBER / 2))
    if not any(place != change.seen.place for place in step.landings):
        return cost
    if change.far and not change.in_open:
        return min(cost, OUT_OF_SIGHT if step.hands_show else IN_DOUBT)
    if change.touched:
        return min(cost, OUT_OF_SIGHT)
    return IN_DOUBT if change.distance > STIRRED / 3 else cost


def landed_earlier(change: Change, counted: Counted | None, step: Step) -> float:
    """That a die which lay still in this step was thrown, and came down before the others."""
    if not change.seen or change.stirred or not counted or counted.place is None:
        return IMPOSSIBLE
    if change.seen.distance(counted.place) < STIRRED:
        return IMPOSSIBLE
    if step.hands_show and change.loose:
        return SAME_NUMBER
    # Under the hand, it may as well have been laid aside.
    return IN_DOUBT if counted.colour in step.left_behind else IMPOSSIBLE


def carried(change: Change, counted: Counted | None, step: Step) -> float:
    """That this die stayed, or was moved without a throw."""
    if not change.seen or not change.stirred:
        return 0
    handled = change.by_hand or step.heaped
    if not change.renumbered or (counted and counted.value == change.seen.die.value):
        went = change.distance > 2 * NUDGED or (change.returned and change.in_open)
        return hand_missed(step) if went and step.hands_show and not handled else 0
    if not change.seen.die.sure or (counted and not counted.sure):
        return 0.7 if not change.far else 2.0 if handled or not change.in_open else 5.5
    # It tumbled on the way.
    if not change.in_open:
        return 2.0 if change.by_hand else 2.5
    return 6.5 if (change.far or was_dropped(change, step)) and not handled else 3.0


def hand_missed(step: Step) -> float:
    """That a die was laid down by a hand that did not show. Earlier dice tell how often that is."""
    missed = step.put_away - step.put_away_by_hand
    learned = learned_cost(missed, step.put_away, math.exp(-WITHOUT_A_HAND), math.exp(WITHOUT_A_HAND))
    return min(max(learned, WITHOUT_A_HAND), NEVER_WITHOUT_A_HAND)


def was_dropped(change: Change, step: Step) -> bool:
    """The die has left its place and come to rest with no hand on it, and no other die knocked it."""
    left = change.returned or (change.distance >= STIRRED and len(step.moved) == 1)
    return left and (step.hands_show or step.hand_was_seen) and not change.by_hand


def kept_back(change: Change, counted: Counted | None, step: Step) -> float:
    """That this die was no part of a throw that the step holds."""
    cost = carried(change, counted, step)
    if not change.seen or not change.loose:
        return cost
    tipped_within = 0 if change.returned else 2 * STIRRED
    if change.distance < (tipped_within if change.renumbered and change.seen.die.sure else KNOCKED_WITHIN):
        return cost
    among = change.seen.distance_to_group(step.landings) < AMONG_WITHIN
    plain = step.tray_known or step.hands_show
    return AMONG_THE_THROWN if among or (plain and step.landings) or not change.was_in_open else cost


def came_down_among(change: Change, step: Step) -> bool:
    """The die has come to lie in a throw, with no hand on it."""
    if not change.seen or not change.far or not change.loose:
        return False
    return change.seen.distance_to_group(step.landings) < AMONG_WITHIN


def picked_without_a_hand(change: Change, step: Step) -> float:
    """That a die which came down with a throw is the pick: with a new number, or on the open table."""
    if change.renumbered and not change.by_hand and len(step.landings) > 1:
        return WITHOUT_A_HAND if step.hands_show else WITHOUT_A_HAND / 2
    landed = change.stirred and change.loose and step.hands_show
    return WITHOUT_A_HAND + SAME_NUMBER if landed or came_down_among(change, step) else 0


def picked_unseen(change: Change, turn: TurnState, step: Step) -> float:
    """That a die which is nowhere to be seen is the pick, although the sheet is in plain view."""
    earlier = (step.changes[die.colour].seen for die in turn.fields)
    sheet_shows = step.hands_gone and any(sighting and sighting.die.zone == "sheet" for sighting in earlier)
    return NOT_ON_THE_SHEET * (sheet_shows and bool(change.now and change.now.gone))


def gathered(step: Step) -> float:
    """That the dice which moved between two turns were only being cleared up."""
    changes = [step.changes[colour] for colour in step.moved]
    if not changes and sum(change.in_open for change in step.changes.values()) == len(step.changes) - 1:
        return ONE_DIE_TAKEN * any(change.vanished for change in step.changes.values())
    picks_lie = any(change.seen and change.seen.die.zone == "sheet" for change in step.changes.values())
    if picks_lie and step.landings and len(changes) <= 3 and step.rolled_alone(step.touched):
        return TOSSED_ASIDE
    if not any(change.renumbered for change in changes) or len(changes) < 3:
        laid_out = sum((each.was_in_open and not each.in_open) or each.from_tray_to_sheet for each in changes)
        packed_away = all(change.seen and change.seen.die.zone == "tray" for change in step.changes.values())
        return (0.5 if changes else 0) + (0 if packed_away else 4.0 * laid_out)
    if step.heaped:
        return 0.5
    if sum(change.by_hand for change in changes) > len(changes) / 2:
        return 2.5
    return {3: 1.0, 4: 2.5, 5: 6.0, 6: 8.0}[len(changes)]


def first_throw(step: Step) -> float:
    """That the dice which moved between two turns were thrown."""
    changes = [step.changes[colour] for colour in step.moved]
    if len(changes) < 3:
        return IMPOSSIBLE
    unseen = sum(not change.seen for change in step.changes.values())
    cost = unseen * (0.9 if step.hands_show else 0.6) + (3.0 if step.heaped else 0)
    return cost if any(change.renumbered for change in changes) else cost + 4.0


def called_in_vain(history: History) -> float:
    """That the throw just called never took place. A foul that nobody called will hardly be mended."""
    return CALLED_IN_VAIN + FOUL * bool(history.layout.faults)


def fouls(count: int) -> float:
    return FOUL + EACH_FURTHER_FAULT * (count - 1) if count else 0

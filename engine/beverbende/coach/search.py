"""Values a seat's moves as its expected final total, and decides on the knock."""

from statistics import fmean

from ...coaching.adviser import Rated
from ...refusal import IllegalMove
from ..moves import Knock
from ..rules import Beverbende, Stage
from .expectations import Expectations
from .move_values import MoveValues

POINTS_A_CARD = 3.0
"""What a card counts on average when a round ends, for the rounds still to be played."""

# The reasons to knock, each in points. They are weighed against what the seat's own next turn would gain,
# and were fitted on rounds that were played out both ways.
OTHERS_GAIN_WEIGHT = 0.5
LEAD_WEIGHT = 0.05
EXPOSED_WEIGHT = 0.07
"""For each point that a card which everyone knows lies under `EXPOSED_POINTS`: a ruil would take it."""
EXPOSED_POINTS = 6
LAP_WEIGHT = 0.1
"""Also makes sure that every round ends."""
RELUCTANCE = 0.75


def rate(game: Beverbende, seat: int) -> list[Rated]:
    """Best first, which is lowest first. Not knocking is None."""
    if game.stage is not Stage.PLAY:
        return []
    player = game.players[seat]
    if game.to_move in (seat, None):
        expected = Expectations(game, seat)
        values, held = MoveValues(game, seat, expected, expected.turns_left), game.drawn_card(player)
        changes = [*values.uses(held)] if held else [*values.openings()]
        row = expected.row(seat, expected.turns_left)
    elif _may_knock(game, player):
        expected = Expectations(game, seat)
        changes = [(None, _knock_advantage(game, seat, expected)), (Knock(player), 0.0)]
        row = expected.row(seat, 0)
    else:
        return []
    rounds_to_come = int(game.variant.rounds) - len(game.results) - 1
    total = game.scores()[player].total + row + rounds_to_come * len(game.slots) * POINTS_A_CARD
    return sorted((Rated(move, total + change) for move, change in changes), key=lambda each: each.value)


def _may_knock(game: Beverbende, player: str) -> bool:
    try:
        game.play(Knock(player))
    except IllegalMove:
        return False
    return True


def _knock_advantage(game: Beverbende, seat: int, expected: Expectations) -> float:
    others = [each for each in range(len(game.players)) if each != seat]
    now, later = (fmean(expected.row(other, turns) for other in others) for turns in (0, 1))
    public = (expected.points[card.public] for card in game.deal.rows[seat] if card.public)
    reasons = (
        OTHERS_GAIN_WEIGHT * (now - later)
        + LEAD_WEIGHT * (later - expected.row(seat, 0))
        + EXPOSED_WEIGHT * sum(max(EXPOSED_POINTS - points, 0) for points in public)
        + LAP_WEIGHT * expected.laps
    )
    return reasons - RELUCTANCE + MoveValues(game, seat, expected, 0).draw()

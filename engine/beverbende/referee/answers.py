"""Takes what the players tell Beverbende's referee: knocks, answers, moves and corrected cards."""

from ...events import Event
from ...game import Move
from ...refusal import IllegalMove, Refusal
from .. import moves as m
from ..rules import Stage, TurnMove
from .card_follower import CardFollower
from .histories import player_due
from .layout import DISCARD_PILE, Lying
from .record import discard_of, is_legal

# Seconds of rest after which a knock is no longer kept for the turn that seemed to be under way.
KNOCK_KEPT = 2.0


def play(cards: CardFollower, move: Move) -> None:
    """Takes a told move as the answer about a doubtful turn, as the next move, or in place of the last."""
    record, judge = cards.record, cards.playing
    if record.settle(move) or (judge and judge.turns.settle(move)):
        return
    if judge:
        judge.judge_turns(cards.t, now=True)
    if is_legal(record.game, move) or not record.amend(move):
        record.play(move)
        if isinstance(move, m.Start):
            cards.forget_rows()
        elif judge and discard_of(move):
            judge.mended("top-restored", "swapped-back", "next-move")
            judge.top_unread = False
            judge.await_top(cards.t)
    elif judge and isinstance(move, TurnMove | m.Start) and (top := judge.handling.top):
        judge.turns.note_misreading(top.face, record.game.deal.top)


def no_move(cards: CardFollower) -> None:
    if not cards.record.settle_as_no_move() and not (cards.judge and cards.judge.turns.settle(None)):
        raise IllegalMove("no-question")


def look(cards: CardFollower, move: m.Sees) -> None:
    cards.by_phone.add(move.player)
    if cards.record.game.stage is Stage.DEAL:
        cards.record.early_looks.append(move)
    else:
        cards.record.play(move)


def correct_top(cards: CardFollower, face: str) -> None:
    if judge := cards.playing:
        judge.correct_top(face, cards.t)
    else:
        cards.record.correct_top(face)


def correct_card(cards: CardFollower, card: Lying) -> None:
    """Amends the record for a card that was misread, if it is the top discard or in a row that is up."""
    judge, record = cards.judge, cards.record
    if judge is None or card.face is None:
        return
    spot = judge.handling.layout.spot_near(card.place)
    if spot == DISCARD_PILE and not judge.top_unread:
        correct_top(cards, card.face)
        judge.handling.read_top_as(card)
    elif spot and spot.seat in record.game.revealed:
        player = record.game.players[spot.seat]
        row = record.game.known_rows()[player]
        if not record.amend(m.Replace(player, spot.slot, card.face)):
            record.amend(m.Reveal(player, (*row[: spot.slot - 1], card.face, *row[spot.slot :])))


def knock(cards: CardFollower, player: str | None) -> None:
    """Records a knock, by the last to play if no player is named, or keeps it for the turn under way."""
    record, judge = cards.record, cards.playing
    if record.knocker_to_ask is not None and record.game.knocker is not None:
        # The rows have been scored meanwhile, with the likeliest knocker.
        record.knocker_to_ask = None
        if player and record.game.players.index(player) != record.game.knocker:
            record.change_knocker(player)
        return
    if (
        judge
        and judge.turns.pending
        and player in (None, judge.turns.next and judge.turns.next.account.player)
    ):
        judge.judge_turns(cards.t, now=True)
    game = record.game
    mid_round = judge and game.stage is Stage.PLAY and game.knocker is None and not judge.showdown.rows_up
    if judge and mid_round and judge.turns.under_way and player_due(game) in (None, player):
        record.kept_knock = player or ""
        return
    if judge and judge.turns.starter_unknown:
        judge.judge_turns(cards.t, now=True)
    last = record.game.just_played
    record.knock(player or game.players[(record.game.to_move or 1) - 1 if last is None else last])
    if judge:
        record.knocker_to_ask = None


def give_kept_knock(cards: CardFollower) -> list[Event]:
    """Records a knock that came while a hand hid the discard, once that turn is over. Says why it cannot."""
    record, judge, player = cards.record, cards.playing, cards.record.kept_knock
    if not judge or player is None or (judge.turns.under_way and judge.handling.rested(cards.t) < KNOCK_KEPT):
        return []
    record.kept_knock = None
    judge.judge_turns(cards.t, now=True)
    try:
        record.knock(player or record.game.players[record.game.just_played or 0])
    except Refusal as refusal:
        return [Event("status", refusal.message, reason=refusal.reason)]
    return []

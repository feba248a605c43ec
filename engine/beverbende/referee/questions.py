"""The questions of the referee at the table, and the lines of its own that answer some of them."""

from dataclasses import replace
from functools import lru_cache

from ...game import Move
from ...menus import phrase
from ...message import Message
from ...questions import NO_KEY, Answer, Blank, Question
from ...refereeing.questions import pressing_first
from .. import menu
from .. import moves as m
from ..cards import FACES
from ..fixed_keys import MOVE_KEYS, seat_key
from ..rules import Beverbende, Stage
from .card_follower import CardFollower
from .histories import SURE, Entry
from .record import Record, discard_of

NO_MOVE, TOP, KNOCK = "no move", "top", "knock"
# Rivals that cost this much more are still offered.
OFFERED = 2 * SURE


def open_questions(cards: CardFollower) -> list[Question]:
    """All that the players can answer now, the most pressing first."""
    record, game = cards.record, cards.record.game
    asked = doubts(record)
    if cards.judge and (entry := cards.judge.turns.undecided):
        asked.append(_which_move(entry, cards.judge.turns.starter_unknown))
    if record.knocker_to_ask is not None:
        asked.append(_who_knocked(game, record.knocker_to_ask))
    if judge := cards.playing:
        asked += [_which_top()] * judge.top_unread
        asked += [_which_row(game, *row) for row in judge.showdown.unread.items()]
    return (
        [*asked, *menu.questions(game)] if cards.round_unread else pressing_first([*asked, *_on_offer(game)])
    )


def doubts(record: Record) -> list[Question]:
    """The questions about recorded turns that another move fits as well."""
    return [] if record.game.stage is Stage.DEAL else [*map(_which_move, record.doubtful)]


def _which_move(entry: Entry, pressing: bool = True) -> Question:
    """Its topic is `spiek` or `ruil` for those cards, since a camera often cannot see their use."""
    game, face = entry.before, entry.landing.face if entry.landing else ""
    close = [entry.account, *(each for each in entry.rivals if each.cost - entry.account.cost < OFFERED)]
    moves: list[Move] = [account.moves[0] for account in close if account.moves]
    players = list(dict.fromkeys(move.player for move in moves if isinstance(move, m.PlayerMove)))
    action = face in ("spiek", "ruil")
    if action and len(players) == 1:
        uses = [
            move for move in game.options() if isinstance(move, m.Spiek | m.Ruil) and move.player in players
        ]
        moves += [move for move in uses if discard_of(move) == face] + [m.Discard(players[0], face)]
    player = players[0] if len(players) == 1 else None
    question = menu.question(game, dict.fromkeys(moves), face if action else "which-move", player)
    if any(not account.moves for account in close):
        no_move = Answer(Message("table-no-move"), NO_MOVE, number=NO_KEY)
        question = replace(question, answers=(*question.answers, no_move))
    return replace(question, pressing=pressing)


def _who_knocked(game: Beverbende, likeliest: int) -> Question:
    players = game.players[likeliest:] + game.players[:likeliest]
    answers = tuple(
        Answer(phrase(player), str(m.Knock(player)), number=seat_key(game, player)) for player in players
    )
    return Question("who-knocked", Message("table-ask-who-knocked"), answers)


def _which_top() -> Question:
    answer = Answer(Message("table-enter-top"), f"{TOP} ?", (Blank(Message("beverbende-top"), FACES),))
    return Question("unread-top", Message("table-ask-top"), (answer,))


def _which_row(game: Beverbende, player: str, faces: tuple[str | None, ...]) -> Question:
    """Asks for the places that the camera could not read, and says first which those are."""
    unread = [slot for slot, face in enumerate(faces, 1) if face is None]
    question = menu.question(game, [m.Reveal(player, faces)], "unread-row", player)
    asked = Message("table-ask-places", {"player": player, "slots": unread, "count": len(unread)})
    return replace(question, message=asked) if unread else question


@lru_cache(maxsize=1)
def _on_offer(game: Beverbende) -> list[Question]:
    """The knock, which may come late, and all else that could be entered if the camera misses it."""
    entered = [
        replace(each, message=Message("table-if-missed", {"question": each.message}), pressing=False)
        for each in menu.questions(game)
        if each.topic != KNOCK
    ]
    last = game.just_played if game.just_played is not None or not game.turns else (game.to_move or 0) - 1
    if game.stage is not Stage.PLAY or game.knocker is not None or last is None:
        return entered
    lap = len(game.players) if game.variant.knock == "after-lap" else 1
    late = range(min(game.turns - lap + 1, len(game.players) - bool(game.draws_due)))
    players = [game.players[(last - back) % len(game.players)] for back in late]
    # The knock's own key is for whoever has just played.
    numbers = [seat_key(game, name) if back else MOVE_KEYS["knock"] for back, name in enumerate(players)]
    answers = tuple(
        Answer(Message("table-knocks", {"player": name}), str(m.Knock(name)), number=number)
        for name, number in zip(players, numbers, strict=True)
    )
    return [Question(KNOCK, Message("table-ask-knock"), answers, pressing=False)] * bool(answers) + entered

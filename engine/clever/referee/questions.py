"""What the players are asked, and what is on offer to them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...brevity import shortened
from ...events import die_name
from ...menus import sentences, whose
from ...message import Message, colour_name
from ...questions import Answer, Blank, FixedKeys, Question
from ...refereeing.questions import pressing_first
from ...table import Die
from .. import menu
from ..areas import NUMBERS
from ..fixed_keys import COLOUR_KEYS, why_not_thrown
from ..moves import Extra
from ..offers import keys_explained
from ..rules import Clever
from .record import Record
from .recorded_turn import RecordedTurn, Wait, options_of

_LEADS = ("passive", "reroll-or-pass", "unseen-pick")


def record_questions(record: Record) -> list[Question]:
    """The oldest first, and offers last."""
    players, last = record.start.players, record.turns()[-1]
    due = [(last, wait) for wait in last.waits if wait.seat is None]
    offers: list[Question] = []
    for seat in record.kept:
        recorded = record.turns(seat)[-1]
        due += [(recorded, wait) for wait in recorded.waits if wait.seat == seat]
        if open_turn := turn_open_for_extras(record, seat):
            game = open_turn.ending or open_turn.game
            offers.append(menu.question(game, _extras(game, seat), "extra", players[seat]))
    due.sort(key=lambda each: (each[0].number, each[0].slot, each[1].topic != "bonus"))
    asked = [_question(record, recorded, wait) for recorded, wait in due]
    return pressing_first([*asked, *offers, *_paper_scores(record)])


def turn_open_for_extras(record: Record, seat: int) -> RecordedTurn | None:
    """A seat's extras stay open after the next throw, until it answers for that turn."""
    *earlier, recorded = record.turns(seat)
    if not recorded.ended and _extras(recorded.game, seat):
        return recorded
    player = record.start.players[seat]
    answered = any(
        t.number == recorded.number and getattr(t.move, "player", None) == player for t in record.told
    )
    ending = earlier[-1].ending if earlier and not (answered or recorded.ended or recorded.ending) else None
    return earlier[-1] if ending and _extras(ending, seat) else None


def paper_pick_question(dice: Sequence[Die], player: str | None) -> Question:
    start = f"{player} paper pick" if player else "pick"
    answers = tuple(
        Answer(die_name(die), f"{start} {die.colour}", number=COLOUR_KEYS[die.colour]) for die in dice
    )
    asked = sentences(whose(player), Message("clever-ask-die"))
    return Question("pick", asked, answers, player, pressing=False, keys=FixedKeys(why_not_thrown))


def _extras(game: Clever, seat: int) -> list[Extra]:
    if not game.sheets[seat].extra.left:
        return []
    return [move for move in options_of(game, seat) if isinstance(move, Extra)]


def _question(record: Record, recorded: RecordedTurn, wait: Wait) -> Question:
    if wait.topic == "end":
        answer = Answer(Message("kept-answer-end"), "next")
        return Question("end", Message("kept-ask-end"), (answer,))
    if wait.seat is None:
        unread = [colour_name(word.partition("=")[0]) for word in wait.line.split() if word.endswith("=?")]
        answer = Answer(
            Message("kept-answer-unread"), wait.line, tuple(Blank(die, NUMBERS) for die in unread)
        )
        message = Message("kept-ask-unread", {"colours": unread})
        return Question(wait.topic, message, (answer,), pressing=bool(record.kept))
    player = recorded.game.players[wait.seat]
    question = menu.question(recorded.game, wait.moves, wait.topic, player)
    if wait.topic in _LEADS and not (wait.topic == "passive" and len(recorded.game.players) == 1):
        arguments = {
            "player": player,
            "active": recorded.game.players[recorded.number % len(recorded.game.players)],
        }
        asked = Message(f"kept-ask-{wait.topic}", arguments)
        question = replace(
            question, message=shortened(asked, question.message) if wait.topic == "passive" else asked
        )
    # The dice of an earlier throw are gone from the table, and have to be read out again.
    keys = (
        replace(question.keys, offered=None)
        if question.keys and record.is_behind(recorded)
        else question.keys
    )
    message = sentences(keys_explained(), question.message)
    return replace(question, message=message, pressing=wait.topic != "pick", keys=keys)


def _paper_scores(record: Record) -> Iterator[Question]:
    game = record.game
    if not game.finished and not any(wait.topic == "end" for wait in record.turns()[-1].waits):
        return
    # Nobody is asked until the table has begun to enter its scores.
    yield from menu.paper_score_questions(game, pressing=game.finished and game.resumable)

"""Clever's moves as numbered choices: die, then area, then place. Also the sentence for a move made."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations

from ..events import Event, status
from ..game import Move
from ..menus import Route, Step, phrase, tree
from ..message import Message, Series, colour_name
from ..questions import Answer, Blank, Question
from .areas import AREAS, NUMBERS, PINK_FACTOR_AND_BONUS, TIMES
from .colours import CLEVER_COLOURS as DICE
from .effects import effects, gains, losses
from .moves import Bonus, DieEntry, Extra, Next, PaperPick, PaperScore, Pass, Place, Reroll, Roll
from .notation import PAPER_FOXES, PAPER_POINTS
from .paper_scores import why_not_points
from .rules import Clever
from .turn import HAND, Stage

_SOLO_TRAY_DICE = 3
_DICE_FOR_YELLOW = ("white", "yellow")


def questions(game: Clever) -> list[Question]:
    """All that can be played now: `bonus`, `pick`, `roll`, `place`, `next`, `extra`, `paper-score`."""
    if game.finished:
        return paper_score_questions(game, pressing=True)
    options = game.options()
    due: list[Question] = []
    offers: list[Question] = []
    for player in game.players:
        own = [move for move in options if getattr(move, "player", None) == player]
        if own and isinstance(own[0], Extra):
            offers.append(replace(question(game, own, "extra", player), pressing=False))
        elif own:
            due.append(question(game, own, "bonus" if isinstance(own[0], Bonus) else "pick", player))
    due.sort(key=lambda asked: asked.topic != "bonus")
    if game.turn.stage is Stage.THROW and not due:
        due.append(_roll_question(game))
    if game.turn.stage is Stage.PLACE:
        due.append(question(game, placements(game), "place", None))
    if Next() in options:
        due.append(question(game, [Next()], "next", None))
    return due + offers


def question(game: Clever, moves: Iterable[Move], topic: str, player: str | None) -> Question:
    """A tree over some of the moves that are legal in `game`; there must be one at least."""
    ordered = sorted(moves, key=_menu_order)
    return tree((Route(tuple(_steps(game, move)), str(move)) for move in ordered), topic, player)


def paper_score_questions(game: Clever, pressing: bool) -> list[Question]:
    """A question, or only an offer, to each paper seat that has not given its points yet."""
    blanks = (*map(_points_blank, AREAS), Blank(Message("clever-fox-count"), PAPER_FOXES))
    asked: list[Question] = []
    for player in game.scores_due:
        line = " ".join([f"{player} paper score", *(f"{part}=?" for part in (*AREAS, "foxes"))])
        answers = (Answer(Message("clever-answer-score"), line, blanks),)
        again = game.players.index(player) in game.withdrawn
        key = "clever-ask-points-again" if again else "clever-ask-points" if pressing else "clever-ask-score"
        asked.append(Question("paper-score", Message(key, {"player": player}), answers, player, pressing))
    return asked


@cache
def _points_blank(area: str) -> Blank:
    refusals = {str(points): why.message for points in PAPER_POINTS if (why := why_not_points(area, points))}
    return Blank(colour_name(area), PAPER_POINTS, refusals)


def paper_total(move: PaperScore) -> Event:
    """What one paper sheet adds up to."""
    if move.score is None:
        return status("noted")
    arguments = {"player": move.player, "total": move.score.total, "foxes": move.score.foxes}
    return Event("score", Message("kept-paper-total", arguments), reason="paper-total", player=move.player)


def placements(game: Clever) -> list[Place]:
    """The ways to share out the dice of the solo passive turn."""
    value = game.turn.value
    lowest = sorted(game.turn.values)[:_SOLO_TRAY_DICE]
    trays = [tray for tray in combinations(DICE, _SOLO_TRAY_DICE) if sorted(map(value, tray)) == lowest]
    return [Place(tray, rest) for tray in trays for rest in permutations(d for d in DICE if d not in tray)]


def told(game: Clever, move: Move) -> Message:
    """`game` is the state before the move."""
    match move:
        case Roll():
            return Message("clever-told-roll", {"dice": dice_called(game.play(move), dict(move.values))})
        case Place():
            return Message("clever-told-place", {"dice": dice_called(game, move.tray)})
        case DieEntry() | Bonus():
            key = f"clever-told-{move.verb if isinstance(move, DieEntry) else 'bonus'}"
            given = gains(effects(game, move))
            return Message(key, {"player": move.player, "entry": named(game, move), "gains": given})
        case PaperPick():
            return Message("clever-told-paper", {"player": move.player, "die": die_called(game, move.die)})
        case Pass() | Reroll():
            return Message(f"clever-told-{type(move).__name__.lower()}", {"player": move.player})
        case Next():
            return Message("clever-told-next")
        case _:
            return Message("menu-told-line", {"line": str(move)})


def named(game: Clever, move: DieEntry | Bonus) -> Message:
    """Reads "white 4, as a 6, in brown, cell 6"."""
    if isinstance(move, Bonus):
        number = Message("call-die", {"colour": colour_name(move.area), "value": move.number})
        return phrase(colour_name("blue") if move.area == "blue" else number, place(game, move))
    joker = Message("clever-as-number", {"number": move.joker}) if move.joker else None
    area = _in_area(move.area) if move.die == "white" else None
    return phrase(die_called(game, move.die), joker, area, place(game, move))


def die_called(game: Clever, die: str) -> Message:
    return Message("call-die", {"colour": colour_name(die), "value": game.turn.value(die)})


def dice_called(game: Clever, dice: Iterable[str]) -> Series:
    return Series([die_called(game, die) for die in dice])


def _roll_question(game: Clever) -> Question:
    dice = game.turn.dice_at(HAND)
    line = " ".join(("roll", *(f"{die}=?" for die in dice)))
    blanks = tuple(Blank(colour_name(die), NUMBERS) for die in dice)
    message = Message("clever-ask-roll", {"count": len(dice), "dice": [colour_name(die) for die in dice]})
    return Question("roll", message, (Answer(Message("clever-answer-roll"), line, blanks),))


def _menu_order(move: Move) -> tuple[int, ...]:
    """Plain picks come first, and the most turquoise crosses first among those of one die."""
    if isinstance(move, DieEntry):
        crosses = len(move.where.numbers) if move.where and move.area == "turquoise" else 1
        return bool(move.joker), DICE.index(move.die), move.joker or 0, DICE.index(move.area), -crosses
    return (2 if isinstance(move, Pass | Reroll | Next) else 0,)


def _steps(game: Clever, move: Move) -> Iterator[Step]:
    which_die = Message("clever-ask-extra" if isinstance(move, Extra) else "clever-ask-die")
    which_area, which_number = Message("clever-ask-area"), Message("clever-ask-number")
    match move:
        case DieEntry() | Bonus():
            given = effects(game, move)
            if isinstance(move, Bonus):
                yield Step(Message("clever-ask-bonus"), Message(f"clever-reward-{move.area}"))
                if move.area != "blue":
                    yield Step(which_number, phrase(move.number))
            else:
                if move.joker:
                    yield Step(which_die, Message("clever-answer-joker"))
                yield Step(which_die, die_called(game, move.die), losses(given))
                if move.joker:
                    yield Step(which_number, Message("clever-as-number", {"number": move.joker}))
                if move.die == "white":
                    yield Step(which_area, _in_area(move.area))
            asked = Message("clever-ask-pink" if move.area == "pink" else "clever-ask-place")
            yield Step(asked, phrase(place(game, move), gains(given)))
        case PaperPick():
            yield Step(which_die, die_called(game, move.die), losses(effects(game, move)))
        case Place():
            yield Step(Message("clever-ask-tray"), phrase(dice_called(game, move.tray)))
            # The fields' order matters only for the row of a yellow entry.
            for die in (die for die in _DICE_FOR_YELLOW if die in move.fields):
                field = Message("clever-answer-field", {"field": move.fields.index(die) + 1})
                yield Step(Message("clever-ask-field", {"die": colour_name(die)}), field)
        case Next():
            yield Step(Message("clever-ask-next"), Message("clever-answer-next"))
        case Pass() | Reroll():
            yield Step(which_die, Message(f"clever-answer-{type(move).__name__.lower()}"))
        case _:
            yield Step(which_die, phrase(str(move)))


def _in_area(area: str) -> Message:
    return Message("clever-in-area", {"area": colour_name(area)})


def place(game: Clever, move: DieEntry | Bonus) -> Message:
    number, where = game.judged(move)
    if where == TIMES:
        cell = len(game.sheets[game.players.index(move.player)].pink.written) + 1
        return Message("clever-place-times", {"factor": PINK_FACTOR_AND_BONUS[cell][0]})
    if move.area in ("yellow", "turquoise"):
        return Message("clever-place-rows", {"rows": where.numbers, "count": len(where.numbers)})
    return Message(f"clever-place-{where.word}", {"number": where.numbers[0] if where.numbers else number})

"""Clever's moves as numbered choices: die, then area, then place. Also the sentence for a move made."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, permutations

from ..brevity import one_of_the_numbers, shortened
from ..events import Event, status
from ..game import Move
from ..menus import Route, Step, phrase, sentences, tree
from ..message import Message, Series, colour_name
from ..questions import NO_KEY, Answer, Blank, FixedKeys, Question
from . import fixed_keys, offers
from .areas import AREAS, NUMBERS, PINK_FACTOR_AND_BONUS, TIMES
from .colours import CLEVER_COLOURS as DICE
from .effects import effects, gains, losses, reward_name
from .fixed_keys import COLOUR_KEYS, JOKER_KEY, REROLL_KEY, WAY_KEYS
from .moves import Bonus, DieEntry, Extra, Next, PaperPick, PaperScore, Pass, Place, Reroll, Roll
from .notation import PAPER_FOXES, PAPER_POINTS
from .paper_scores import why_not_points
from .rules import Clever
from .turn import HAND, TRAY, Stage

_SOLO_TRAY_DICE = 3
_DICE_FOR_YELLOW = ("white", "yellow")


def questions(game: Clever) -> list[Question]:
    """All that can be played now: `bonus`, `pick`, `roll`, `place`, `next`, `extra`, `paper-score`."""
    if game.finished:
        return paper_score_questions(game, pressing=True)
    options = game.options()
    due: list[Question] = []
    extras: list[Question] = []
    for player in game.players:
        own = [move for move in options if getattr(move, "player", None) == player]
        if own and isinstance(own[0], Extra):
            extras.append(question(game, own, "extra", player))
        elif own:
            due.append(question(game, own, "bonus" if isinstance(own[0], Bonus) else "pick", player))
    due.sort(key=lambda asked: asked.topic != "bonus")
    if game.turn.stage is Stage.THROW and not due:
        due.append(_roll_question(game))
    if game.turn.stage is Stage.PLACE:
        due.append(question(game, placements(game), "place", None))
    if Next() in options:
        due.append(question(game, [Next()], "next", None))
    return due + extras


def question(game: Clever, moves: Iterable[Move], topic: str, player: str | None) -> Question:
    """A tree over some of the moves that are legal in `game`; there must be one at least."""
    routes = [Route(steps, str(move)) for move in moves for steps in _ways_to(game, move)]
    return tree(routes, topic, player, pressing=topic != "extra")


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
            given = effects(game, move)
            entry = {"player": move.player, "entry": named(game, move)}
            rewards = [*map(reward_name, given.rewards)]
            earned = Message("clever-said-earns", {"rewards": rewards}) if rewards else None
            short = sentences(Message(key.replace("told", "said"), entry), earned)
            return shortened(Message(key, {**entry, "gains": gains(given)}), short)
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
    return Series([die_called(game, die) for die in highest_first(game, dice)])


def highest_first(game: Clever, dice: Iterable[str]) -> list[str]:
    """In this order a listener can tell what a pick sends to the tray: all that comes after it."""
    return sorted(dice, key=lambda die: -game.turn.value(die))


def dice_offered(game: Clever, player: str, extra: bool, keys: Collection[int]) -> Message:
    """The valid options of a pick, given their keys."""
    active = game.players.index(player) == game.active
    called = highest_first(game, DICE if extra else game.turn.dice_at(HAND if active else TRAY))
    # With nothing on the tray that fits, a passive player picks from the die fields.
    fields = [die for die, key in COLOUR_KEYS.items() if key in keys and die not in called]
    if not fields:
        return offers.dice(called, keys)
    return sentences(
        Message("clever-offer-fields", {"dice": dice_called(game, fields)}), offers.dice(fields, keys)
    )


def _roll_question(game: Clever) -> Question:
    dice = game.turn.dice_at(HAND)
    line = " ".join(("roll", *(f"{die}=?" for die in dice)))
    blanks = tuple(Blank(colour_name(die), NUMBERS) for die in dice)
    message = Message("clever-ask-roll", {"count": len(dice), "dice": [colour_name(die) for die in dice]})
    return Question("roll", message, (Answer(Message("clever-answer-roll"), line, blanks),))


def _ways_to(game: Clever, move: Move) -> list[tuple[Step, ...]]:
    """Several turquoise rows may be given in any order."""
    if not isinstance(move, DieEntry | Bonus):
        return [tuple(_plain_steps(game, move))]
    given = effects(game, move)
    start = _bonus_steps(game, move) if isinstance(move, Bonus) else _die_steps(game, move, losses(given))
    return [(*start, *end) for end in _place_steps(game, move, gains(given))]


def _plain_steps(game: Clever, move: Move) -> Iterator[Step]:
    match move:
        case PaperPick():
            step = _first_step(game, move, die_called(game, move.die), COLOUR_KEYS[move.die])
            yield replace(step, note=losses(effects(game, move)))
        case Pass():
            yield _first_step(game, move, Message("clever-answer-pass"), NO_KEY)
        case Reroll():
            yield _first_step(game, move, Message("clever-answer-reroll"), REROLL_KEY)
        case Place():
            yield Step(Message("clever-ask-tray"), phrase(dice_called(game, move.tray)))
            # The fields' order matters only for the row of a yellow entry.
            for die in (die for die in _DICE_FOR_YELLOW if die in move.fields):
                field = move.fields.index(die) + 1
                asked = Message("clever-ask-field", {"die": colour_name(die)})
                yield Step(asked, Message("clever-answer-field", {"field": field}), field, names_number=True)
        case Next():
            yield Step(Message("clever-ask-next"), Message("clever-answer-next"))
        case _:
            yield Step(Message("clever-ask-die"), phrase(str(move)))


def _first_step(
    game: Clever, move: DieEntry | PaperPick | Pass | Reroll, label: Message, number: int
) -> Step:
    extra = isinstance(move, Extra)
    asking = game, move.player, extra
    keys = FixedKeys(partial(fixed_keys.why_not_die, *asking), partial(dice_offered, *asking))
    asked = Message("clever-ask-extra") if extra else shortened(Message("clever-ask-die"))
    return Step(asked, label, number, keys)


def _die_steps(game: Clever, move: DieEntry, lost: Message | None) -> list[Step]:
    die = replace(_first_step(game, move, die_called(game, move.die), COLOUR_KEYS[move.die]), note=lost)
    steps = [die]
    if move.joker:
        extra = isinstance(move, Extra)
        why_not = partial(fixed_keys.why_not_with_joker, game, move, extra)
        keys = FixedKeys(why_not, partial(dice_offered, game, move.player, extra))
        steps = [
            _first_step(game, move, Message("clever-answer-joker"), JOKER_KEY),
            replace(die, asked=Message("clever-ask-die"), keys=keys),
            _number_step(game, move, Message("clever-as-number", {"number": move.joker}), move.joker),
        ]
    if move.die == "white":
        steps.append(_area_step(game, move, Message("clever-ask-area"), _in_area(move.area)))
    return steps


def _bonus_steps(game: Clever, move: Bonus) -> list[Step]:
    # The bonus has just been named, as it was earned.
    label = shortened(reward_name(move.area), _in_area(move.area))
    area = _area_step(game, move, Message("clever-ask-bonus"), label)
    # A brown cell has only one number.
    return (
        [area] if move.area == "brown" else [area, _number_step(game, move, phrase(move.number), move.number)]
    )


def _area_step(game: Clever, move: DieEntry | Bonus, asked: Message, label: Message) -> Step:
    keys = FixedKeys(partial(fixed_keys.why_not_area, game, move), offers.areas)
    return Step(asked, label, COLOUR_KEYS[move.area], keys)


def _number_step(game: Clever, move: DieEntry | Bonus, label: Message, number: int) -> Step:
    keys = FixedKeys(partial(fixed_keys.why_not_number, game, move), one_of_the_numbers)
    return Step(Message("clever-ask-number"), label, number, keys, names_number=True)


def _place_steps(game: Clever, move: DieEntry | Bonus, gained: Message) -> list[tuple[Step, ...]]:
    where = game.judged(move)[1]
    if move.area in ("yellow", "turquoise"):
        more = move.area == "turquoise" and len(where.numbers) < game.most_crosses(move)
        return [tuple(_row_steps(move.area, rows, more, gained)) for rows in permutations(where.numbers)]
    asked = Message(f"clever-ask-{move.area}", {"factor": _pink_factor(game, move.player)})
    if move.area == "brown":
        keys = FixedKeys(partial(fixed_keys.why_not_cell, game, move.player), one_of_the_numbers)
        return [(Step(asked, phrase(place(game, move), gained), where.numbers[0], keys, names_number=True),)]
    side_alone = isinstance(move, Bonus) and move.area == "blue"
    label = Message(f"clever-way-{where.word}") if side_alone else place(game, move)
    keys = FixedKeys(offered=partial(offers.ways, move.area))
    return [(Step(asked, phrase(label, gained), WAY_KEYS[where.word], keys),)]


def _row_steps(area: str, rows: tuple[int, ...], more: bool, gained: Message) -> Iterator[Step]:
    """One row at a time. With `more` a further cross is allowed, and this move does without it."""

    def step(at: int, label: Message, number: int) -> Step:
        asked = Message("clever-ask-another-row" if at else "clever-ask-row")
        keys = FixedKeys(partial(fixed_keys.why_not_row, area, rows[:at]), offers.rows)
        return Step(asked, label, number, keys, names_number=number != NO_KEY)

    for at, row in enumerate(rows):
        last = at == len(rows) - 1 and not more
        label = Message("clever-place-rows", {"rows": row, "count": 1})
        yield step(at, phrase(label, gained if last else None), row)
    if more:
        yield step(len(rows), phrase(Message("clever-answer-no-more"), gained), NO_KEY)


def _pink_factor(game: Clever, player: str) -> int:
    """That of the player's next pink cell, or 1 where there is none."""
    cell = len(game.sheets[game.players.index(player)].pink.written) + 1
    return PINK_FACTOR_AND_BONUS[cell][0] if cell in PINK_FACTOR_AND_BONUS else 1


def _in_area(area: str) -> Message:
    return Message("clever-in-area", {"area": colour_name(area)})


def place(game: Clever, move: DieEntry | Bonus) -> Message:
    number, where = game.judged(move)
    if where == TIMES:
        return Message("clever-place-times", {"factor": _pink_factor(game, move.player)})
    if move.area in ("yellow", "turquoise"):
        return Message("clever-place-rows", {"rows": where.numbers, "count": len(where.numbers)})
    return Message(f"clever-place-{where.word}", {"number": where.numbers[0] if where.numbers else number})

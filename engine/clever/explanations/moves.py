"""Why a die or a move of Clever is not allowed, and what one would give."""

from collections.abc import Sequence

from ...game import Move
from ...menus import sentences
from ...message import AnyOf, Message, colour_name
from ...questions import Answer, Question
from ...refusal import AmbiguousMove, IllegalMove
from .. import menu
from ..areas import AREAS, NUMBERS
from ..colours import CLEVER_COLOURS as DICE
from ..effects import chain, effects, gains
from ..moves import Bonus, DieEntry, Extra, PaperPick, Pass, Pick, Reroll
from ..notation import KEYWORDS
from ..rules import Clever
from ..turn import ROLLS, TRAY, Stage
from .cells import cell_menu, why_cell
from .refusals import die_refusal, refusal_of

_ALLOWED = Message("explain-allowed")
_ACTIONS = ("reroll", "pass", "joker", "extra")


def why(game: Clever, player: str, words: Sequence[str]) -> Message:
    """May raise the `Refusal` that is the answer."""
    seat = game.players.index(player)
    match words:
        case []:
            reasons = [why_not_die(game, seat, die) for die in DICE]
            return (
                sentences(*dict.fromkeys(filter(None, reasons))) if any(reasons) else Message("why-all-fit")
            )
        case [die] | ["pick", die] if die in DICE:
            return why_not_die(game, seat, die) or sentences(_ALLOWED, _die_gives(game, seat, die))
        case ["cell", *cell]:
            return why_cell(game, seat, " ".join(cell))
        case ["joker"]:
            return _jokers(game, seat)
        case ["extra"]:
            refusals = [
                refusal_of(game, Extra(player, die, AREAS[0] if die == "white" else die, None))
                for die in DICE
            ]
            open_now = any(isinstance(move, Extra) for move in game.options_of(seat))
            return (
                _ALLOWED if open_now else sentences(*dict.fromkeys(each.message for each in refusals if each))
            )
        case _:
            try:
                return sentences(_ALLOWED, _gives(game, _read(game, player, words)))
            except AmbiguousMove as several:
                return sentences(_ALLOWED, several.message)


def what(game: Clever, player: str, words: Sequence[str]) -> Message:
    seat = game.players.index(player)
    match words:
        case [die] | ["pick", die] if die in DICE:
            return why_not_die(game, seat, die) or _die_gives(game, seat, die)
        case _:
            return _gives(game, _read(game, player, words))


def why_not_die(game: Clever, seat: int, die: str) -> Message | None:
    """None if the die can be entered as it is: as a pick, or as an extra once the pick is made."""
    player = game.players[seat]
    if seat in game.paper:
        if _picks_from_the_tray(game, seat):
            return (
                None if game.turn.spot(die) == TRAY else Message("why-paper-field", {"die": colour_name(die)})
            )
        refusal = refusal_of(game, PaperPick(player, die))
        return refusal.message if refusal else None
    refusals = [die_refusal(game, seat, die, area) for area in (AREAS if die == "white" else [die])]
    if not all(refusals):
        return None
    reasons = dict.fromkeys(each.message for each in refusals if each)
    is_sum = any(each and each.reason == "blue-wrong-number" for each in refusals)
    jokers = sorted({move.joker or 0 for move in _entries_of(game, seat, die)})
    return sentences(
        blue_plus_white(game) if is_sum else None,
        *reasons,
        Message("why-joker-helps", {"numbers": AnyOf(jokers)}) if jokers else None,
    )


def blue_plus_white(game: Clever) -> Message:
    blue, white = game.turn.value("blue"), game.turn.value("white")
    return Message("why-blue-sum", {"blue": blue, "white": white, "sum": blue + white})


def why_menu(player: str) -> Question:
    def level(key: str, *answers: Answer) -> Question:
        return Question("why", Message(key), answers, player, pressing=False)

    dice = [Answer(colour_name(die), f"why {player} {die}") for die in DICE]
    actions = [Answer(Message(f"term-{action}"), f"why {player} {action}") for action in _ACTIONS]
    return level(
        "why-ask",
        Answer(Message("why-answer-all"), f"why {player}"),
        Answer(Message("why-answer-die"), then=level("clever-ask-die", *dice)),
        Answer(Message("why-answer-cell"), then=level("clever-ask-area", *cell_menu(player))),
        *actions,
    )


def moves_menu(game: Clever, player: str) -> Question | None:
    moves = list(game.options_of(game.players.index(player)))
    return menu.question(game, moves, "what", player) if moves else None


def _read(game: Clever, player: str, words: Sequence[str]) -> Move:
    first = words[0] if words else ""
    start = [] if first in KEYWORDS else [player, "pick"] if first in DICE else [player]
    return game.parse(" ".join((*start, *words)))


def _picks_from_the_tray(game: Clever, seat: int) -> bool:
    return seat != game.active and game.turn.stage is Stage.OVER


def _entries_of(game: Clever, seat: int, die: str) -> list[DieEntry]:
    return [move for move in game.options_of(seat) if isinstance(move, DieEntry) and move.die == die]


def _jokers(game: Clever, seat: int) -> Message:
    sheet, player = game.sheets[seat], game.players[seat]
    if seat in game.paper or not sheet.joker_slots:
        return IllegalMove("sheet-on-paper" if seat in game.paper else "no-joker", player=player).message
    return Message("why-jokers", {"numbers": AnyOf([n for n in NUMBERS if sheet.joker_slot(n) is not None])})


def _die_gives(game: Clever, seat: int, die: str) -> Message:
    """Its best entry by rewards and points, as there can be dozens."""
    if seat in game.paper and _picks_from_the_tray(game, seat):
        return Message("what-on-paper")
    if seat in game.paper:
        return _gives(game, PaperPick(game.players[seat], die))
    entries = [(move, effects(game, move)) for move in _entries_of(game, seat, die) if not move.joker]
    best, _ = max(entries, key=lambda entry: (len(entry[1].rewards), entry[1].points))
    ways = Message("what-ways", {"count": len(entries)}) if entries[1:] else None
    return sentences(ways, _gives(game, best))


def _gives(game: Clever, move: Move) -> Message:
    given = effects(game, move)
    active = game.active is not None and getattr(move, "player", None) == game.players[game.active]
    if isinstance(move, Reroll):
        return Message("what-reroll")
    if isinstance(move, Pass):
        return Message("what-pass-roll" if active and game.turn.roll < ROLLS else "what-pass")
    if not isinstance(move, DieEntry | Bonus | PaperPick):
        return menu.told(game, move)
    lost = None
    if active and isinstance(move, Pick | PaperPick) and game.turn.roll < ROLLS:
        lost = Message(
            "what-to-tray", {"dice": [*map(colour_name, given.to_tray)], "count": len(given.to_tray)}
        )
    no_rolls = Message("what-rolls-lost", {"count": given.rolls_lost}) if given.rolls_lost else None
    if isinstance(move, PaperPick):
        return sentences(lost, no_rolls, Message("what-on-paper"))
    links = chain(game, move)
    said = [Message("what-entry", {"entry": menu.named(game, move), "gains": gains(given)})]
    state = game.play(move)
    for bonus, more in links:
        said.append(Message("what-link", {"entry": menu.named(state, bonus), "gains": gains(more)}))
        state = state.play(bonus)
    if links:
        said.append(Message("what-in-all", {"points": given.points + sum(more.points for _, more in links)}))
    return sentences(*said, lost, no_rolls)

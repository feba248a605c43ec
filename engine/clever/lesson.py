"""The lessons of Clever."""

from collections.abc import Callable

from ..lessons.course import FIRST_FOUL, Check, Course, Lessons, Moment, Step, at_rest, heard
from ..lessons.staged_dealer import StagedDealer
from .effects import effects
from .moves import Bonus, DieEntry, PaperPick, Pick
from .rules import Clever
from .sheet import Sheet
from .turn import Stage

_Moment = Moment[Clever]
_Step = Step[Clever]
_When = Callable[[_Moment], bool]

_TURN_STARTS = ("next-turn", "next-round", "last-round", "solo-turn")

_EQUAL = Check("equal", answers=2, right=2)
_TURQUOISE = Check("turquoise", answers=2, right=2, example=True)
_BLUE = Check("blue", answers=3, right=3, example=True)
_GREY = Check("grey", answers=3, right=2, example=True)
_BROWN = Check("brown", answers=2, right=1, example=True)
_PINK = Check("pink", answers=3, right=2, example=True)
_FOXES = Check("foxes", answers=3, right=3)

# White, yellow, turquoise, blue, brown, pink. The checks' words name these numbers.
DEALER = StagedDealer(
    seed=1,
    throws={
        (0, 0): (4, 2, 2, 3, 5, 6),
        (0, 1): (3, 1, 2, 5, 4, 6),
        (0, 2): (5, 1, 1, 3, 1, 4),
        (1, 0): (6, 3, 1, 5, 4, 2),
        (2, 0): (4, 5, 6, 6, 1, 3),
        (2, 1): (5, 4, 6, 3, 1, 3),
        (2, 2): (5, 4, 2, 4, 1, 1),
    },
)


def _at(turn: int, roll: int) -> _When:
    return lambda now: at_rest(now) and (now.game.turn.number, now.game.turn.roll) == (turn, roll)


def _using(colour: str) -> _When:
    """The die was picked at the table, or an entry was made in its area."""

    def when(now: _Moment) -> bool:
        move = now.played[1] if now.played else None
        if isinstance(move, DieEntry | Bonus):
            return colour in (move.area, getattr(move, "die", None))
        if isinstance(move, PaperPick):
            return move.die == colour
        return bool(now.said and now.said.kind == "pick" and any(d.colour == colour for d in now.said.dice))

    return when


def _having(what: Callable[[Sheet], object]) -> _When:
    def when(now: _Moment) -> bool:
        sheets = (now.game.sheets[now.game.players.index(learner)] for learner in now.learners)
        return at_rest(now) and any(map(what, sheets))

    return when


def _lost_rolls(now: _Moment) -> bool:
    if now.played is None:
        return False
    before, move = now.played
    own = isinstance(move, Pick | PaperPick) and move.player in now.learners
    return own and effects(before, move).rolls_lost > 0


def _passive(now: _Moment, solo: bool) -> bool:
    if solo != (len(now.game.players) == 1):
        return False
    if solo:
        return bool(now.said and now.said.reason == "solo-turn")
    return at_rest(now) and (now.game.turn.stage is Stage.OVER or now.game.turn.number > 0)


def _from_turn(now: _Moment, number: int) -> bool:
    starting = now.coming is None or now.coming.reason in _TURN_STARTS
    return starting and now.game.turn.number >= number


_WHEN_THEY_COME = (
    _Step("lesson-bonus", when=_having(lambda sheet: sheet.waiting)),
    _Step("lesson-extra", when=lambda now: at_rest(now) and "extra" in now.asked),
    _Step("lesson-joker", when=_having(lambda sheet: sheet.joker_slots)),
    _Step("lesson-foxes", _FOXES),
    _Step("lesson-lost-rolls", when=_lost_rolls, essential=False, mistake=True),
)

ON_THE_SCREEN = Course(
    setting_up=(
        _Step("lesson-clever-welcome", pause="lesson-go-on"),
        _Step("lesson-clever-box-on-screen", pause="lesson-start"),
    ),
    steps=(
        _Step("lesson-picking", Check("first", answers=2, right=2), _at(0, 1), ("pick yellow row 1",)),
        _Step("lesson-yellow", _EQUAL, _using("yellow")),
        _Step("lesson-turquoise", _TURQUOISE, _at(0, 2), ("pick turquoise rows 1 2",)),
        _Step("lesson-blue", _BLUE, _at(0, 3), ("pick blue right",)),
        _Step("lesson-passive-solo", when=lambda now: _passive(now, solo=True)),
        _Step("lesson-grey", _GREY, _at(1, 1), ("pick yellow row 2",)),
        _Step("lesson-brown", _BROWN, _at(2, 1), ("pick brown cell 1",)),
        _Step("lesson-pink", _PINK, _at(2, 2), ("pick pink half",)),
        _Step("lesson-white", when=_at(2, 3)),
        _Step("lesson-reroll", when=_at(2, 3)),
        _Step("lesson-your-choice", when=_at(2, 3), essential=False),
        *_WHEN_THEY_COME,
    ),
    over=lambda now: _from_turn(now, 3),
    farewell="lesson-clever-done",
)

AT_THE_TABLE = Course(
    setting_up=(
        _Step("lesson-clever-welcome", pause="lesson-go-on"),
        _Step("lesson-clever-box", pause="lesson-done-that"),
        _Step("lesson-picking", Check("high", answers=2, right=2)),
        _Step("lesson-dice-in-hand", pause="lesson-start"),
    ),
    steps=(
        FIRST_FOUL,
        _Step("lesson-laying", _EQUAL, lambda now: heard(now, "roll")),
        _Step("lesson-white", when=_using("white")),
        _Step("lesson-yellow", when=_using("yellow")),
        _Step("lesson-turquoise", _TURQUOISE, _using("turquoise")),
        _Step("lesson-blue", _BLUE, _using("blue")),
        _Step("lesson-brown", _BROWN, _using("brown")),
        _Step("lesson-pink", _PINK, _using("pink")),
        _Step("lesson-reroll", when=lambda now: heard(now, "roll") and now.game.turn.roll > 1),
        _Step("lesson-passive-solo", when=lambda now: _passive(now, solo=True), essential=False),
        _Step("lesson-passive", when=lambda now: _passive(now, solo=False), essential=False),
        _Step("lesson-grey", _GREY, lambda now: at_rest(now) and now.game.turn.stage is Stage.OVER),
        *_WHEN_THEY_COME,
    ),
    over=lambda now: _from_turn(now, 2),
    farewell="lesson-clever-done",
    too_early=lambda game, event: event.kind == "options" and not game.turn.number and not event.reason,
)

# It teaches the default rules.
LESSONS = Lessons[Clever](
    opening=lambda players, real_table, _: Clever.new(players[: None if real_table else 1] or ["P1"]),
    at_the_table=lambda _: AT_THE_TABLE,
    on_the_screen=lambda _: ON_THE_SCREEN,
    dealer=lambda _: DEALER,
)

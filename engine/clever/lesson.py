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
_WHITE = Check("white", answers=3, right=2, example=True)
_JOKER = Check("joker", answers=2, right=1, example=True)
_BONUS = Check("bonus", answers=2, right=1)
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
        (2, 1): (5, 6, 6, 5, 1, 3),
        (2, 2): (5, 1, 4, 2, 1, 3),
        (3, 0): (5, 6, 1, 4, 3, 2),
    },
)


def _open(line: str, turn: int) -> _When:
    """The learner can play this line now, in this turn."""

    def when(now: _Moment) -> bool:
        due = at_rest(now) and now.game.turn.number == turn
        return due and f"{now.learners[0]} {line}" in map(str, now.game.options())

    return when


def _playing(text: str, check: Check, turn: int, line: str) -> _Step:
    """A step whose right answer makes a move with the dice that were laid ready."""
    return _Step(text, check, _open(line, turn), (line,))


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


_HAS_BONUS = _having(lambda sheet: sheet.waiting)
_HAS_JOKER = _having(lambda sheet: sheet.joker_slots)
_FIRST_MOVE, _JOKER_MOVE, _EXTRA_MOVE = "pick yellow row 1", "pick yellow joker 3 row 3", "extra pink half"
_EXTRA = _Step("lesson-extra", when=lambda now: at_rest(now) and "extra" in now.asked)
_LAST_STEPS = (
    _Step("lesson-foxes", _FOXES),
    _Step("lesson-lost-rolls", when=_lost_rolls, essential=False, mistake=True),
)

# Round 2 is one chain: two brown crosses earn a joker, and the joker earns a blue bonus.
ON_THE_SCREEN = Course(
    setting_up=(
        _Step("lesson-clever-welcome", pause="lesson-go-on"),
        _Step("lesson-clever-box-on-screen", pause="lesson-start"),
    ),
    steps=(
        _Step("lesson-picking", Check("first", answers=2, right=2), _open(_FIRST_MOVE, 0)),
        _playing("lesson-yellow", _EQUAL, 0, _FIRST_MOVE),
        _playing("lesson-turquoise", _TURQUOISE, 0, "pick turquoise rows 1 2"),
        _playing("lesson-blue", _BLUE, 0, "pick blue right"),
        _Step("lesson-passive-solo", when=lambda now: _passive(now, solo=True), pause="lesson-go-on"),
        _playing("lesson-grey", _GREY, 1, "pick yellow row 2"),
        _playing("lesson-brown", _BROWN, 2, "pick brown cell 1"),
        _playing("lesson-white", _WHITE, 2, "pick white as brown cell 2"),
        _Step("lesson-joker", when=_HAS_JOKER),
        _Step(
            "lesson-use-joker",
            when=_open(_JOKER_MOVE, 2),
            plays=(_JOKER_MOVE,),
            pause="lesson-answer-joker",
            tried_first=True,
            essential=False,
        ),
        _Step("lesson-bonus", when=_HAS_BONUS),
        _Step("lesson-use-bonus", when=_open("bonus blue 9 right", 2), essential=False),
        _EXTRA,
        _Step("lesson-use-extra", when=_open(_EXTRA_MOVE, 2), essential=False),
        _playing("lesson-pink", _PINK, 2, _EXTRA_MOVE),
        _Step(
            "lesson-your-choice", when=lambda now: at_rest(now) and now.game.turn.number == 3, essential=False
        ),
        _Step("lesson-reroll"),
        *_LAST_STEPS,
    ),
    over=lambda now: _from_turn(now, 4),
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
        _Step("lesson-bonus", _BONUS, _HAS_BONUS),
        _EXTRA,
        _Step("lesson-joker", _JOKER, _HAS_JOKER),
        *_LAST_STEPS,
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
